#pragma once

#include <string>
#include <string_view>

#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"

namespace wick {

// `type(x)` and `x.__class__`. It spares the class from becoming a value where it is only
// named or compared.
class TypeOfValue final : public SugaredValue {
 public:
  explicit TypeOfValue(Value* object) : object_(object) {}

  std::string kind() const override { return "the result of `type()`"; }
  Role role() const override { return Role::Function; }
  std::vector<Value**> heldValues() override { return {&object_}; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;
  Operand attr(Emitter& emitter, std::string_view name) override;
  bool hasAttr(Emitter& emitter, std::string_view name) override;
  void setAttr(Emitter& emitter, std::string_view name, const Operand& value) override;
  Operand call(Emitter& emitter, const Call& call) override;

  // `this is other`; null, with nothing emitted, unless `other` is a class.
  Value* isSameAs(Emitter& emitter, const Operand& other);

 private:
  Value* object_;
};

// Whether the two are one class. Null unless one side is `type(x)` and the other a class.
Value* compareTypes(Emitter& emitter, const Operand& left, const Operand& right);

}  // namespace wick
