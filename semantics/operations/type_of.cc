#include "wick/semantics/operations/type_of.h"

#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Empty unless `value` is a class.
std::string className(SugaredValue& value) {
  switch (value.intrinsic()) {
    case Intrinsic::List:
      return "list";
    case Intrinsic::Dict:
      return "dict";
    case Intrinsic::Set:
      return "set";
    case Intrinsic::Tuple:
      return "tuple";
    default:
      break;
  }
  const TypePtr type = value.asType();
  if (!type) return {};
  const auto* class_type = type->cast<ClassType>();
  return class_type != nullptr ? std::string(class_type->name()) : type->annotation_str();
}

}  // namespace

Value* TypeOfValue::asValue(Emitter& emitter, const TypePtr& expected) {
  emitter.error(Code::NotAValue, "the result of `type()` is not a value")
      .help("for its name, write `type(x).__name__`; to see the static type, `reveal_type(x)`");
  return emitter.poison();
}

Operand TypeOfValue::attr(Emitter& emitter, std::string_view name) {
  return name == "__name__" ? emitName(emitter) : SugaredValue::attr(emitter, name);
}

Value* TypeOfValue::isSameAs(Emitter& emitter, const Operand& other) const {
  const TypePtr& boolean = BoolType::get();
  if (const auto* type_of = sugarAs<TypeOfValue>(other)) {
    return emitter.emit(Op::StrEq, {emitName(emitter), type_of->emitName(emitter)}, boolean);
  }
  const std::string name = other.sugar != nullptr ? className(*other.sugar) : std::string();
  if (name.empty()) return nullptr;
  Value* same_name = emitter.emit(Op::StrEq, {emitName(emitter), emitter.string(name)}, boolean);
  const TypePtr type = other.sugar->asType();
  if (!type) return same_name;
  Value* is_instance = emitter.emit(Op::IsInstance, {object_}, boolean, emitter.graph().keep(type));
  return emitter.emit(Op::BoolAnd, {same_name, is_instance}, boolean);
}

Value* TypeOfValue::emitName(Emitter& emitter) const {
  return emitter.emit(Op::TypeName, {object_}, StringType::get());
}

}  // namespace wick
