#include "wick/stdlib/namespace.h"

#include <memory>

#include "absl/strings/str_cat.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/native_function.h"

namespace wick {
namespace {

class TypeName final : public SugaredValue {
 public:
  TypeName(std::string_view name, TypePtr type) : name_(name), type_(std::move(type)) {}

  std::string kind() const override { return absl::StrCat("type `", name_, "`"); }
  TypePtr asType() override { return type_; }

 private:
  std::string_view name_;
  TypePtr type_;
};

// Its role is Value, so that the checker asks for its value wherever it is named.
class UnsupportedName final : public SugaredValue {
 public:
  UnsupportedName(std::string_view name, std::string_view help) : name_(name), help_(help) {}

  std::string kind() const override { return absl::StrCat("the unsupported `", name_, "`"); }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    Diagnostic& diagnostic =
        emitter.error(Code::Unsupported, absl::StrCat("`", name_, "` is not supported"));
    if (!help_.empty()) diagnostic.help(std::string(help_));
    return emitter.poison();
  }
  void document(Documentation& out) override { out.is_unsupported = true; }

 private:
  std::string_view name_;
  std::string_view help_;
};

}  // namespace

void Namespace::add(std::string_view name, SugaredValuePtr value) {
  SugaredValuePtr& member = members_[name];
  if (member != nullptr) return;
  member = std::move(value);
  names_.push_back(name);
}

void Namespace::addFunctions(absl::Span<const Builtin> builtins) {
  for (const Builtin& builtin : builtins) {
    add(builtin.signature.name, std::make_shared<BuiltinFunction>(builtin));
  }
}

void Namespace::addNatives(std::string_view owner) {
  for (const NativeRow& row : nativeRowsOf(owner)) {
    add(row.name, std::make_shared<NativeFunctionValue>(NativeFunction(owner, row.name)));
  }
}

void Namespace::addConstants(std::initializer_list<std::pair<std::string_view, IValue>> constants) {
  for (const auto& [name, value] : constants) add(name, std::make_shared<ConstantValue>(value));
}

void Namespace::addIntrinsics(
    std::initializer_list<std::pair<std::string_view, Intrinsic>> intrinsics) {
  for (const auto& [name, intrinsic] : intrinsics) {
    add(name, std::make_shared<IntrinsicValue>(std::string(name), intrinsic));
  }
}

void Namespace::addType(std::string_view name, TypePtr type) {
  add(name, std::make_shared<TypeName>(name, std::move(type)));
}

void Namespace::addUnsupported(std::initializer_list<std::string_view> names,
                               std::string_view help) {
  for (const std::string_view name : names) {
    members_.try_emplace(name, std::make_shared<UnsupportedName>(name, help));
  }
}

std::string Namespace::kind() const { return absl::StrCat("module `", name_, "`"); }

SugaredValuePtr Namespace::member(std::string_view name) {
  const auto found = members_.find(name);
  return found != members_.end() ? unowned(*found->second) : nullptr;
}

}  // namespace wick
