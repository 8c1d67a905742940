#pragma once

#include <string_view>
#include <vector>

#include "wick/frontend/check/class/fields.h"
#include "wick/frontend/check/class/object_class.h"
#include "wick/semantics/operators.h"

namespace wick::check {

// A class under `@dataclass`, or one that derives from such a class.
class Dataclass final : public ObjectClass {
 public:
  // `base` is null unless the base is one too.
  Dataclass(Module& module, const ClassHeader& header, const Dataclass* base);

  void declareMember(const MemberDeclaration& member) override;
  void finishBody(const ast::ClassDef& def) override;
  void complete() override;
  SugaredValuePtr member(std::string_view name) override;
  bool declaresFields() const override { return is_decorated_; }
  bool isFrozen(std::string_view attribute) const override;
  // Whether its decorator sets `__hash__` to None.
  bool lacksHash() const;

 private:
  void mergeFieldsOfBases();
  void checkOptions();
  void initialize(Context& context) const;
  void addSpecialMethods();
  Value* emitQualifiedName(Context& context, Value* object) const;
  void emitRepr(Context& context) const;
  void emitCompare(Context& context, Comparison op) const;
  Value* comparedFields(Context& context, Value* object) const;

  // dataclass_reflection.cc
  Value* emitFieldList(Context& context) const;

  const Dataclass* base_;
  bool is_decorated_;
  bool is_keyword_only_;
  bool generates_init_;
  bool generates_repr_;
  bool has_unsafe_hash_;
  bool slots_are_fields_;
  bool has_special_methods_ = false;
  absl::flat_hash_map<std::string, ScriptFunction*> reflections_;
  std::vector<Field> fields_;  // the base's first
};

}  // namespace wick::check
