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
  // For `reversed`.
  std::unique_ptr<Iterator> iterBackwards(Emitter& emitter);

  std::string kind() const override;
  Role role() const override { return Role::View; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;
  Operand getitem(Emitter& emitter, const Operand& index) override;
  Value* contains(Emitter& emitter, const Operand& item) override;

 private:
  Value* dict_;
  DictPart part_;
};

// A set of a view's keys or items, which is how Python compares them. Any other operand as it is.
Operand viewAsSet(Emitter& emitter, const Operand& operand);

}  // namespace wick
