#include "wick/stdlib/builtin_function.h"

#include <algorithm>
#include <memory>
#include <optional>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// `str.lower`: a function whose first argument is the receiver.
class UnboundMethod final : public SugaredValue {
 public:
  UnboundMethod(std::string_view owner, TypePtr receiver, std::string_view name)
      : owner_(owner), receiver_(std::move(receiver)), name_(name) {}

  std::string kind() const override { return absl::StrCat("method `", owner_, ".", name_, "`"); }
  Role role() const override { return Role::Function; }
  std::string identity() const override { return kind(); }
  TypePtr valueType() const override {
    const NativeFunction function(owner_, name_);
    return function ? function.valueType(nullptr) : nullptr;
  }

  void document(Documentation& out) override { NativeFunction(owner_, name_).document(out); }

  Operand call(Emitter& emitter, const Call& call) override {
    if (call.positional.empty()) {
      emitter.error(Code::ArgumentMismatch,
                    absl::StrCat(kind(), " needs a `", owner_, "` as its first argument"));
      return emitter.poison();
    }
    Operand self = call.positional.front();
    if (isAny(self)) {
      // The container may hold anything, and must not be narrowed by being used.
      const std::vector<TypePtr> anything(receiver_->containedTypeSize(), AnyType::get());
      const TypePtr loose = anything.empty() ? receiver_ : receiver_->createWithContained(anything);
      self.value = convert(emitter, self, loose, [&] { return kind(); });
    }
    if (!hasKind(self, receiver_->kind()) && !(isTuple(self) && isTuple(receiver_))) {
      return refuseOperand(emitter, Code::InvalidArgument, self,
                           absl::StrCat("can't be given to ", kind()));
    }
    Call rest = call;
    rest.positional.remove_prefix(1);
    return builtinMembers(receiver_)->callMethod(emitter, self.value, name_, rest);
  }

 private:
  std::string_view owner_;
  TypePtr receiver_;
  std::string name_;
};

}  // namespace

std::string BuiltinFunction::kind() const { return absl::StrCat("function `", name(), "`"); }

std::string BuiltinFunction::identity() const {
  return absl::StrCat(name(), " at ", absl::Hex(&builtin_));
}

Operand BuiltinFunction::call(Emitter& emitter, const Call& given) {
  const Call call =
      builtin_.signature.view().gathers_keywords ? given : withoutKeywordRest(emitter, given);
  // Only `dict` takes `**`, and it has to count its positional arguments like any other.
  if (call.rest != nullptr && call.keyword_rest != nullptr)
    return this->call(emitter, withoutKeywordRest(emitter, call));
  const std::optional<Arguments> arguments = bindArguments(emitter, builtin_.signature, call);
  const auto is_poison = [](const Operand& operand) { return isPoison(operand); };
  if (!arguments || std::ranges::any_of(call.positional, is_poison) ||
      (call.rest != nullptr && isPoison(call.rest))) {
    return emitter.poison();
  }
  return builtin_.emit(emitter, *arguments);
}

Value* BuiltinFunction::asValue(Emitter& emitter, const TypePtr& expected) {
  Value* value = SugaredValue::asValue(emitter, expected);
  if (definedBy(value, Op::Closure) != nullptr)
    emitter.function().nested().back()->setClosureNames({std::string(name())});
  return value;
}

std::string BuiltinClass::kind() const { return absl::StrCat("class `", name(), "`"); }

SugaredValuePtr BuiltinClass::member(std::string_view member_name) {
  if (member_name == "__name__") return std::make_shared<ConstantValue>(name());
  if (const NativeFunction function(name(), member_name); function && !function.isMethod()) {
    return std::make_shared<NativeFunctionValue>(function);
  }
  if (!builtinMembers(type_)->hasMethod(type_, member_name)) return nullptr;
  return std::make_shared<UnboundMethod>(name(), type_, member_name);
}

std::vector<std::string> BuiltinClass::memberNames() { return builtinMembers(type_)->names(type_); }

std::string NativeFunctionValue::kind() const {
  return absl::StrCat("function `", function_.fullName(), "`");
}

}  // namespace wick
