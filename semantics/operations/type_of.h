#pragma once

#include <string>
#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

namespace wick {

// `type(x)` and `x.__class__`. It has a `__name__`, and can be compared with a class.
class TypeOfValue final : public SugaredValue {
 public:
  explicit TypeOfValue(Value* object) : object_(object) {}

  std::string kind() const override { return "the result of `type()`"; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  Operand attr(Emitter& emitter, std::string_view name) override;

  // `this is other`; null, with nothing emitted, unless `other` is a class.
  Value* isSameAs(Emitter& emitter, const Operand& other);

 private:
  Value* object_;
};

}  // namespace wick
