#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

namespace wick {

// `range(start, stop, step)`.
class RangeValue final : public SugaredValue {
 public:
  // The three are ints. It emits the check that the step is not zero.
  RangeValue(Emitter& emitter, Value* start, Value* stop, Value* step);

  std::string kind() const override { return "a `range`"; }
  Role role() const override { return Role::Sequence; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;

  Value* contains(Emitter& emitter, const Operand& item) override;

  std::unique_ptr<Iterator> iterBackwards(Emitter& emitter);

 private:
  Value* start_;
  Value* stop_;
  Value* step_;
  Value* length_ = nullptr;  // known if the step had to be checked
};

}  // namespace wick
