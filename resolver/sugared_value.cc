#include "wick/resolver/sugared_value.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/emitter.h"
#include "wick/source/suggest.h"
#include "wick/types/types.h"

namespace wick {

TypePtr instancesOf(SugaredValue& value) {
  if (value.identity() == kOrderedDictIdentity) return nullptr;
  const TypePtr& any = AnyType::get();
  switch (value.intrinsic()) {
    case Intrinsic::List:
      return ListType::create(any);
    case Intrinsic::Dict:
      return dictOf(any, any);
    case Intrinsic::Set:
      return setOf(any);
    case Intrinsic::Tuple:
      return VarTupleType::create(any);
    case Intrinsic::Object:
      return ObjectType::get();
    default:
      break;
  }
  TypePtr type = value.asType();
  if (!type || type->hasError()) return nullptr;
  // An alias of `Any` or of `Sized` names no class.
  const bool is_plain =
      type->containedTypeSize() == 0 && !type->isTop() && !type->is<AbstractType>();
  return is_plain || value.role() == SugaredValue::Role::Function ? type : nullptr;
}

Value* SugaredValue::asValue(Emitter& emitter, const TypePtr& expected) {
  if (const std::optional<IValue> known = constant()) return emitter.constant(*known);
  if (const TypePtr instances = instancesOf(*this)) {
    emitter.noteClassValue(instances, /*is_exact=*/true);
    Value* own =
        emitter.emit(Op::ClassObject, {}, AbstractType::create(Abstract::Class, {instances}),
                     emitter.graph().keep(instances));
    const TypePtr function = expectedOfKind(expected, TypeKind::FunctionType);
    if (!function || function->hasFreeVariables()) return own;
    return emitter.closure(function, kAdapterIdentity, {own},
                           [this](Emitter& inner, Emitter::Inputs, const Call& arguments) {
                             return call(inner, arguments);
                           });
  }
  if (role() != Role::Function) {
    Diagnostic& error = emitter.error(Code::NotAValue, absl::StrCat(kind(), " is not a value"));
    if (role() == Role::Sequence || role() == Role::Iterator) {
      error.note("it can only be iterated").help("make a list of it with `list(...)`");
    }
    return emitter.poison();
  }
  TypePtr type = expectedOfKind(expected, TypeKind::FunctionType);
  if (!type ||
      std::ranges::any_of(type->expect<FunctionType>()->parameters(), &Type::hasFreeVariables))
    type = valueType();
  // Where nothing says how it will be called, it takes any arguments.
  if (!type) type = AbstractType::create(Abstract::Callable, {UnknownType::ofResult()});
  return emitter.closure(
      type, identity(), {}, [this](Emitter& inner, Emitter::Inputs, const Call& arguments) {
        const auto call_it = [&](const Call& given) { return call(inner, given); };
        return arguments.isSpread() && !acceptsRest() ? inner.callByCount(arguments, call_it)
                                                      : call_it(arguments);
      });
}

TypePtr SugaredValue::valueType() const {
  if (const std::optional<IValue> known = constant()) return known->type();
  const TypePtr instances = instancesOf(const_cast<SugaredValue&>(*this));
  return instances ? AbstractType::create(Abstract::Class, {instances}) : nullptr;
}

Operand SugaredValue::attr(Emitter& emitter, std::string_view name) {
  if (SugaredValuePtr found = member(name)) return found;
  Diagnostic& error =
      emitter.error(Code::UnknownAttribute, absl::StrCat(kind(), " has no attribute `", name, "`"));
  Budget& budget = emitter.function().unit().budget();
  if (!budget.allowsSuggestions()) return emitter.poison();
  const std::vector<std::string> names = memberNames();
  budget.spendOnSuggestion(names.size());
  suggestName(error, emitter.range(), name,
              std::vector<std::string_view>(names.begin(), names.end()));
  return emitter.poison();
}

bool SugaredValue::hasAttr(Emitter& emitter, std::string_view name) {
  return member(name) != nullptr;
}

void SugaredValue::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  emitter.error(Code::ReadOnly, absl::StrCat("can't assign to `", name, "` of ", kind()));
}

Operand SugaredValue::call(Emitter& emitter, const Call& call) {
  emitter.error(Code::NotCallable, absl::StrCat(kind(), " can't be called"));
  return emitter.poison();
}

std::unique_ptr<Iterator> SugaredValue::iter(Emitter& emitter) {
  emitter.error(Code::NotIterable, absl::StrCat(kind(), " can't be iterated"));
  return iteratePoison();
}

void SugaredValue::forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) {
  wick::forEach(emitter, *iter(emitter), loop, body);
}

Value* SugaredValue::len(Emitter& emitter) {
  emitter.error(Code::InvalidArgument, absl::StrCat(kind(), " has no length"));
  return emitter.poison();
}

Operand SugaredValue::getitem(Emitter& emitter, const Operand& index) {
  emitter.error(Code::NotIndexable, absl::StrCat(kind(), " can't be indexed"));
  return emitter.poison();
}

Value* SliceValue::asValue(Emitter& emitter, const TypePtr& expected) {
  const auto part = [&](const Operand& given) {
    if (given.sugar) return given.sugar->asValue(emitter, nullptr);
    return given.value != nullptr ? given.value : emitter.none();
  };
  return emitter.emit(Op::MakeSlice, {part(start), part(stop), part(step)}, valueType());
}

TypePtr SliceValue::valueType() const { return AbstractType::create(Abstract::Slice); }

Value* IndexTupleValue::asValue(Emitter& emitter, const TypePtr& expected) {
  std::vector<Value*> values;
  values.reserve(indices.size());
  for (const Operand& index : indices)
    values.push_back(index.sugar ? index.sugar->asValue(emitter, nullptr) : index.value);
  return emitter.tuple(values);
}

}  // namespace wick
