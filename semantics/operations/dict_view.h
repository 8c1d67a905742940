#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

namespace wick {

enum class DictPart : uint8_t { Keys, Values, Items };

// `d.keys()`, `d.values()` or `d.items()`.
class DictView final : public SugaredValue {
 public:
  DictView(Value* dict, DictPart part) : dict_(dict), part_(part) {}

  DictPart part() const { return part_; }
  // "keys", "values" or "items".
  std::string_view partName() const;
  TypePtr itemType() const;

  std::string kind() const override;
  Role role() const override { return Role::View; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;

  Value* contains(Emitter& emitter, const Operand& item) override;

 private:
  Value* dict_;
  DictPart part_;
};

}  // namespace wick
