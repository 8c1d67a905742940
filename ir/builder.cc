#include "wick/ir/builder.h"

#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/types/ivalue.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The member of `hint` that has this kind, or else the constant's own type.
TypePtr containerType(const IValue& value, const TypePtr& hint, TypeKind kind) {
  if (hint) {
    for (const TypePtr& member : alternativesOf(hint)) {
      if (member->kind() == kind && !member->hasFreeVariables()) return member;
    }
  }
  return value.type();
}

std::vector<Value*> tupleElements(Builder& builder, const IValue& tuple, const TypePtr& type) {
  const size_t size = tuple.elements().size();
  TypePtr shape;
  for (const TypePtr& one : type ? alternativesOf(type) : TypeArrayRef()) {
    if (one->is<VarTupleType>() || (one->is<TupleType>() && one->containedTypeSize() == size))
      shape = one;
  }
  if (shape && tuple.type()->isSubtypeOf(type)) shape = nullptr;
  std::vector<Value*> elements;
  elements.reserve(size);
  for (size_t i = 0; i < size; ++i) {
    elements.push_back(
        builder.constant(tuple.elements()[i],
                         shape ? shape->containedType(shape->is<TupleType>() ? i : 0) : nullptr));
  }
  return elements;
}

}  // namespace

Value* Builder::emit(Op op, Inputs inputs, TypePtr type, Payload payload) {
  return graph_.appendValue(*block_, op, range_, inputs, std::move(type), payload);
}

void Builder::perform(Op op, Inputs inputs, Payload payload) {
  graph_.append(*block_, op, range_, inputs, payload);
}

void Builder::terminate(Op op, Inputs inputs) {
  perform(op, inputs);
  becomeUnreachable();
}

Value* Builder::none() { return emit(Op::Constant, {}, NoneType::get()); }

Value* Builder::boolean(bool value) {
  return emit(Op::Constant, {}, BoolType::get(), {.integer = value ? 1 : 0});
}

Value* Builder::integer(int64_t value) {
  return emit(Op::Constant, {}, IntType::get(), {.integer = value});
}

Value* Builder::real(double value) {
  return emit(Op::Constant, {}, FloatType::get(), {.real = value});
}

Value* Builder::string(std::string_view text) {
  return emit(Op::Constant, {}, StringType::get(), graph_.keep(text));
}

Value* Builder::constant(const IValue& value, const TypePtr& type) {
  if (type && (value.isBool() || value.isInt() || value.isBigInt() || value.isDouble()))
    return promote(constant(value), type);
  const auto elements = [&](const TypePtr& element_type) {
    std::vector<Value*> result;
    for (const IValue& element : value.elements())
      result.push_back(constant(element, element_type));
    return result;
  };
  switch (value.tag()) {
    case IValue::Tag::None:
      return none();
    case IValue::Tag::Bool:
      return boolean(value.toBool());
    case IValue::Tag::Int:
      return integer(value.toInt());
    case IValue::Tag::BigInt:
      return bigInteger(value.toBigIntText());
    case IValue::Tag::Double:
      return real(value.toDouble());
    case IValue::Tag::String:
      return emit(Op::Constant, {}, StringType::get(), graph_.keepText(value));
    case IValue::Tag::Bytes: {
      Value* bytes =
          emit(Op::Constant, {}, BytesType::get(), graph_.keep(IValue::bytes(value.toBytesRef())));
      return value.type()->is<BytesType>() ? bytes : emit(Op::BytesFrom, {bytes}, value.type());
    }
    case IValue::Tag::Enum:
      return emit(Op::Constant, {}, value.classType(),
                  {.integer = static_cast<int64_t>(value.enumIndex())});
    case IValue::Tag::Tuple:
      return tuple(tupleElements(*this, value, type));
    case IValue::Tag::List: {
      const TypePtr list = containerType(value, type, TypeKind::ListType);
      return emit(Op::ListConstruct, elements(list->containedType(0)), list);
    }
    case IValue::Tag::Set: {
      if (value.isFrozenSet()) {
        const TypePtr element = value.type()->containedType(0);
        return emit(Op::SetFreeze, {emit(Op::SetConstruct, elements(element), setOf(element))},
                    value.type());
      }
      const TypePtr set = containerType(value, type, TypeKind::SetType);
      return emit(Op::SetConstruct, elements(set->containedType(0)), set);
    }
    case IValue::Tag::Dict: {
      const TypePtr dict = containerType(value, type, TypeKind::DictType);
      std::vector<Value*> inputs;
      for (const auto& [key, item] : value.toDictRef()) {
        inputs.push_back(constant(key, dict->containedType(0)));
        inputs.push_back(constant(item, dict->containedType(1)));
      }
      return emit(Op::DictConstruct, inputs, dict);
    }
    default:
      return emit(Op::Constant, {}, value.type(), graph_.keep(value));
  }
}

Value* Builder::bigInteger(std::string_view literal) {
  return emit(Op::StrToInt, {string(literal), integer(0)}, IntType::get());
}

Value* Builder::promote(Value* number, const TypePtr& type) {
  if (number->type()->isSubtypeOf(type)) return number;
  TypePtr wider = promotionIn(type, *number->type());
  return wider ? emit(Op::Promote, {number}, std::move(wider)) : number;
}

Value* Builder::tuple(Inputs elements) {
  absl::InlinedVector<TypePtr, 6> types;
  for (const Value* element : elements) types.push_back(element->type());
  return emit(Op::TupleConstruct, elements, TupleType::create({types.data(), types.size()}));
}

}  // namespace wick
