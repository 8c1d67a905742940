#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/class/script_class.h"

namespace wick::check {

// An enum whose values are all constants. Its members are constants too.
class EnumClass final : public ScriptClass {
 public:
  EnumClass(Module& module, const ClassHeader& header);

  // In place of a body: gives each name the value that `auto()` would.
  void declareAutoMembers(const std::vector<std::string_view>& names, SourceRange where);

  bool hasConstant(std::string_view name) const { return index_by_name_.contains(name); }
  Value* emitValueOf(Emitter& emitter, Value* member) const;

  void declareMember(const MemberDeclaration& member) override;
  void finishBody(const ast::ClassDef& def) override;
  // The type of the values of an IntEnum, a StrEnum or their like; null for any other enum.
  const TypePtr& actsAs() const { return acts_as_; }

  Operand call(Emitter& emitter, const Call& call) override;
  Value* contains(Emitter& emitter, const Operand& item) override;
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;
  Operand attr(Emitter& emitter, std::string_view name) override;
  Operand getitem(Emitter& emitter, const Operand& index) override;
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;
  Members* instanceMembers() override { return members_.get(); }

 private:
  std::optional<IValue> evaluateMember(std::string_view name, const ast::Expr& expr);
  // Nothing if it is out of Wick's reach.
  std::optional<IValue> autoValue(std::string_view name) const;
  void noteForAuto(const IValue& value);
  // Reports a `constant` that is missing.
  void addConstant(std::string_view name, std::optional<IValue> constant, SourceRange where);
  void addMethodsOfValue();

  Intrinsic base_;
  TypePtr acts_as_;
  TypePtr value_type_;
  // `auto()` counts on from the highest value, or from the last number if not all are numbers.
  std::optional<IValue> highest_;
  std::optional<IValue> last_number_;
  bool has_only_numbers_ = true;
  absl::flat_hash_map<std::string_view, size_t> index_by_name_;  // aliases too
  absl::flat_hash_map<std::string, size_t> index_by_value_;
  std::vector<std::string_view> names_;  // the same, in order
  std::unique_ptr<Members> members_;
};

// A member's value as a constant, if it is one. `named` gives those of the earlier members.
std::optional<IValue> evaluateEnumValue(
    Module& module, const ast::Expr& expr,
    absl::FunctionRef<const std::optional<IValue>*(std::string_view)> named);
bool isAuto(Module& module, const ast::Expr& expr);
// The one argument of a call of an enum's class; null if the call is wrong, which is reported.
Value* bindEnumValue(Context& context, const ScriptClass& owner, const Call& call);
// Wraps a dict from names to members in the read-only view that `__members__` is.
Operand emitMemberProxy(Context& context, Value* by_name);

// What the members of `owner` can do: they have a `name` and a `value`, and may act as that value.
std::unique_ptr<Members> makeEnumMembers(EnumClass& owner);

}  // namespace wick::check
