#include "wick/semantics/operations/special_methods.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Members* membersWithMethod(Emitter& emitter, const TypePtr& type, std::string_view name) {
  if (!isObjectType(type) && !type->is<AnyType>() && !type->is<AbstractType>() &&
      !isBytesLike(*type))
    return nullptr;
  Members* members = findMembers(emitter, type);
  return members != nullptr && members->hasMethod(type, name) ? members : nullptr;
}

}  // namespace

bool isObjectType(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::ClassType:
    case TypeKind::TensorType:
    case TypeKind::DeviceObjType:
    case TypeKind::GeneratorType:
    case TypeKind::StreamObjType:
    case TypeKind::StorageType:
    case TypeKind::FutureType:
    case TypeKind::AwaitType:
    case TypeKind::RRefType:
      return true;
    default:
      return false;
  }
}

std::optional<SpecialMethod> SpecialMethod::find(Emitter& emitter, const Operand& object,
                                                 std::string_view name) {
  if (object.value == nullptr) return std::nullopt;
  Members* members = membersWithMethod(emitter, object.value->type(), name);
  if (members == nullptr) return std::nullopt;
  return SpecialMethod(emitter, *members, object.value, name);
}

bool SpecialMethod::accepts(const Operand& argument) const {
  const TypePtr parameter = members_->parameterType(self_->type(), name_, 0, {});
  return parameter ? fits(argument, parameter, Leniency::Argument) : !isUnion(argument);
}

Value* SpecialMethod::call(absl::Span<const Operand> arguments, const TypePtr& expected) const {
  const Call call{.positional = arguments, .expected = expected};
  return valueOf(*emitter_, members_->callMethod(*emitter_, self_, name_, call), expected);
}

Value* SpecialMethod::callFor(const TypePtr& result) const {
  return convert(*emitter_, call(), result,
                 [&] { return absl::StrCat("the result of `", name_, "`"); });
}

TypePtr SpecialMethod::resultType() const {
  const TypePtr method = members_->boundMethodType(self_->type(), name_);
  const TypePtr result =
      method && method->is<FunctionType>() ? method->expect<FunctionType>()->result() : nullptr;
  return result && !result->hasFreeVariables() ? result : AnyType::get();
}

bool hasSpecialMethod(Emitter& emitter, const TypePtr& type, std::string_view name) {
  return membersWithMethod(emitter, type, name) != nullptr;
}

bool subclassMayAdd(Emitter& emitter, const Operand& operand, std::string_view name) {
  // A tuple that is made on the spot has just the class of its type.
  return operand.value != nullptr && definedBy(operand.value, Op::TupleConstruct) == nullptr &&
         !hasSpecialMethod(emitter, operand.value->type(), name) &&
         emitter.subclassMayDefine(operand.value->type(), name);
}

bool mayHaveMethod(Emitter& emitter, const Operand& operand, std::string_view name) {
  return std::ranges::any_of(alternativesOf(operand.value->type()), [&](const TypePtr& type) {
    return type->isTop() || type->is<AbstractType>() || hasSpecialMethod(emitter, type, name) ||
           emitter.subclassMayDefine(type, name);
  });
}

bool mayBeRelated(const Operand& a, const Operand& b) {
  const auto is_interface = [](const TypePtr& type) {
    return type->is<AbstractType>() ||
           (type->is<ClassType>() && type->expect<ClassType>()->isInterface());
  };
  for (const TypePtr& x : alternativesOf(a.value->type())) {
    for (const TypePtr& y : alternativesOf(b.value->type())) {
      if (is_interface(x) || is_interface(y) || x->isSubtypeOf(y) || y->isSubtypeOf(x)) return true;
    }
  }
  return false;
}

bool isOfScriptClass(const Operand& operand) {
  const auto* type = operand.value != nullptr ? operand.value->type()->cast<ClassType>() : nullptr;
  return type != nullptr && !type->isOpaque();
}

Value* unlessDeclined(Emitter& emitter, Value* answer, absl::FunctionRef<Value*()> declined,
                      absl::FunctionRef<Value*(Value*)> accepted) {
  const TypePtr& refusal = NotImplementedType::get();
  Value* given = withoutAssumption(answer);
  if (isPoison(given) || !refusal->isSubtypeOf(given->type())) return accepted(answer);
  // The method's overloads may have promised more than its declared result.
  const TypePtr& promised = answer->type();
  const TypePtr declared =
      given->type()->isTop() ? promised : subtractTypes(given->type(), {refusal});
  const bool is_proved = declared->isSubtypeOf(promised);
  Value* result = emitter.select(emitIsInstance(emitter, given, refusal), declined, [&] {
    return accepted(emitter.refine(given, is_proved ? promised : declared));
  });
  if (is_proved || !promised->isSubtypeOf(result->type())) return result;
  return emitter.emit(Op::CheckedCast, {result}, promised,
                      emitter.graph().keep(std::string_view("this operator")));
}

Value* numberByMethod(Emitter& emitter, const Operand& operand, std::string_view method,
                      const TypePtr& type) {
  if (isAny(operand)) {
    const auto as_it_is = [&] { return operand.value; };
    return splitAny(
        emitter, operand, {FloatType::get()}, [&](const Operand&) { return as_it_is(); },
        [&] {
          return emitter.select(
              emitHasMember(emitter, operand.value, method),
              [&] { return emitGeneralCall(emitter, operand.value, method, {}); }, as_it_is);
        });
  }
  if (const auto found = SpecialMethod::find(emitter, operand, method)) return found->callFor(type);
  const auto has_method = [&](const TypePtr& one) {
    return hasSpecialMethod(emitter, one, method);
  };
  if (!isUnion(operand) || std::ranges::none_of(alternativesOf(operand.value->type()), has_method))
    return nullptr;
  return forEachAlternative(emitter, operand.value, [&](Value* member) {
    Value* number = numberByMethod(emitter, {member, operand.range}, method, type);
    return number != nullptr ? number : member;
  });
}

std::string defineMethodHelp(const Operand& object, std::string_view name) {
  const auto* type = object.value != nullptr ? object.value->type()->cast<ClassType>() : nullptr;
  if (type == nullptr || type->isOpaque() || type->isEnum()) return {};
  return absl::StrCat("define a method `", name, "` in class `", type->name(), "`");
}

Value* callWith(Emitter& emitter, const Operand& function, absl::Span<const Operand> arguments) {
  const RangeScope scope(emitter, function.range.valid() ? function.range : emitter.range());
  return valueOf(emitter, emitCall(emitter, function, {.positional = arguments}));
}

}  // namespace wick
