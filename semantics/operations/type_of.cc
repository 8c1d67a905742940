#include "wick/semantics/operations/type_of.h"

#include "wick/semantics/general.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The type of its instances; null unless `value` is a class.
TypePtr instancesOf(SugaredValue& value) {
  switch (value.intrinsic()) {
    case Intrinsic::List:
      return ListType::create(AnyType::get());
    case Intrinsic::Dict:
      return dictOf(AnyType::get(), AnyType::get());
    case Intrinsic::Set:
      return setOf(AnyType::get());
    case Intrinsic::Tuple:
      return VarTupleType::create(AnyType::get());
    case Intrinsic::None:
      break;
    default:
      return nullptr;
  }
  TypePtr type = value.asType();
  return type && type->containedTypeSize() == 0 ? type : nullptr;
}

}  // namespace

Value* TypeOfValue::asValue(Emitter& emitter, const TypePtr& expected) {
  return emitTypeOf(emitter, object_);
}

TypePtr TypeOfValue::valueType() const { return AbstractType::create(Abstract::Class); }

Operand TypeOfValue::attr(Emitter& emitter, std::string_view name) {
  return name == "__name__"
             ? emitter.emit(Op::ClassName, {asValue(emitter, nullptr)}, StringType::get())
             : SugaredValue::attr(emitter, name);
}

Value* TypeOfValue::isSameAs(Emitter& emitter, const Operand& other) {
  Value* own = nullptr;
  if (sugarAs<TypeOfValue>(other) != nullptr) {
    own = other.sugar->asValue(emitter, nullptr);
  } else if (const TypePtr type = other.sugar != nullptr ? instancesOf(*other.sugar) : nullptr) {
    own = emitter.emit(Op::ClassObject, {}, valueType(), emitter.graph().keep(type));
  }
  return own != nullptr ? emitter.emit(Op::Is, {asValue(emitter, nullptr), own}, BoolType::get())
                        : nullptr;
}

}  // namespace wick
