#include "wick/semantics/operations/special_methods.h"

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Members* membersWithMethod(Emitter& emitter, const TypePtr& type, std::string_view name) {
  if (!isObjectType(type) && !type->is<AnyType>() && !type->is<AbstractType>()) return nullptr;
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

bool hasSpecialMethod(Emitter& emitter, const TypePtr& type, std::string_view name) {
  return membersWithMethod(emitter, type, name) != nullptr;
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
