#pragma once

#include <string_view>
#include <vector>

#include "wick/frontend/check/class/fields.h"
#include "wick/frontend/check/class/instance_members.h"

namespace wick::check {

class NamedTupleClass final : public ScriptClass {
 public:
  using ScriptClass::ScriptClass;

  void declareMember(const MemberDeclaration& member) override;
  // A field that holds anything, as those of `namedtuple()` do. `value` is its default, or null.
  void declareUntypedField(std::string_view name, SourceRange range, const ast::Expr* value);
  void complete() override;
  bool declaresFields() const override { return true; }

  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override;
  bool acceptsRest() const override { return true; }
  SugaredValuePtr member(std::string_view name) override;
  Members* instanceMembers() override { return &members_; }

 private:
  std::vector<Field> fields_;
  std::vector<Parameter> parameters_;
  InstanceMembers members_{*this};
};

}  // namespace wick::check
