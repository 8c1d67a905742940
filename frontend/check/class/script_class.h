#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/members.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/class_type.h"

namespace wick::check {

class GlobalVariable;

// A class that a script defines. Its attributes and their slots are found from its syntax when it
// is declared. Their types, like its methods, are worked out when something uses them.
//
// class_declaration.cc reads the definition, with class_attributes.cc and class_enum.cc.
// class_fields.cc makes what dataclasses and NamedTuples are built from, class_value.cc is the
// class as a value, and class_members.cc is its instances.
class ScriptClass final : public SugaredValue {
 public:
  // `index` is that of the top-level statement.
  static ScriptClass& declare(Module& module, const ast::ClassDef& def, uint32_t index);
  // For `NamedTuple("Name", [...])`; null for any other expression.
  static ScriptClass* declareByCall(Module& module, const ast::Expr& expr, uint32_t index);

  ScriptClass(Module& module, std::string_view name, SourceRange range, ClassFlavor flavor,
              uint32_t index);
  ~ScriptClass() override;

  Module& module() const { return module_; }
  ClassType& type() const { return *type_; }
  std::string_view name() const { return type_->name(); }
  // That has been reported, and nothing in its methods can be made sense of.
  bool hasUnknownBase() const { return has_unknown_base_; }

  // The type of the values of an IntEnum, a StrEnum or their like; null for any other class.
  TypePtr actsAs() const { return acts_as_value_ ? value_type_ : nullptr; }

  // Its own, in source order.
  const std::vector<ScriptFunction*>& methods() const { return methods_; }
  // Inherited ones too. A property's setter is `name=`.
  ScriptFunction* findMethod(std::string_view name) const;
  // The base's method that `method` must be able to stand in for, or null.
  ScriptFunction* overriddenBy(const ScriptFunction& method) const;
  bool hasMember(std::string_view name) const;
  // At any depth, each after its bases. One that is declared later has everything checked again.
  const std::vector<ScriptClass*>& subclasses();
  // What a name means in the class's own body; null if it is not the class's.
  SugaredValuePtr nameInBody(std::string_view name);
  // Whether an expression in that body uses such a name, so that the module's is not what it means.
  bool isNamedIn(const ast::Expr& expr) const;
  // What the positional parts of a class pattern stand for.
  std::vector<std::string_view> positionalFields() const;

  // The attribute's type if it is known by now; these two never wait and never report.
  TypePtr knownAttributeType(std::string_view name) const;
  // Null for an attribute whose type this very assignment decides.
  TypePtr typeForStoring(Context& context, std::string_view name);

  // Evaluates the annotations that subtyping needs. The session calls it once.
  void complete();
  // The methods that run although no call names them.
  void addDispatchedMethods(std::vector<Task*>& tasks);
  void addImplementation(const ClassType& interface, std::string_view method,
                         std::vector<Task*>& tasks);
  void forgetTypesDeclaredBy(const ScriptFunction& method);
  // Those that were found by a task that is now idle.
  void forgetInferredTypes();
  // Writes the attributes and the compiled methods into the unit.
  void publish();

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override;
  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override;
  bool acceptsRest() const override;
  Operand attr(Emitter& emitter, std::string_view name) override;
  void setAttr(Emitter& emitter, std::string_view name, const Operand& value) override;
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;
  Operand getitem(Emitter& emitter, const Operand& index) override;
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;
  TypePtr asType() override { return type_; }
  Members* instanceMembers() override;

 private:
  friend class ClassReader;
  friend class AttributeFinder;
  friend class EnumReader;
  friend class InstanceMembers;
  friend class SuperValue;

  struct Attribute {
    std::string_view name;
    SourceRange range;
    int64_t slot = 0;
    ScriptClass* owner = nullptr;
    const ast::Expr* annotation = nullptr;
    // With no annotation, this method's first assignment gives the type, or else the class
    // variable.
    ScriptFunction* declarer = nullptr;
    bool is_always_set = false;  // by a statement of `__init__` that is in no block
    bool is_given_none = false;  // somewhere in the declarer
    // Another method has relied on the type while the declarer was still being checked.
    bool is_pinned = false;
    TypePtr type;
  };
  // Of a dataclass or a NamedTuple.
  struct Field {
    std::string_view name;
    SourceRange range;
    const ast::Expr* value = nullptr;
    ScriptClass* owner = nullptr;
    // The options of `field()`.
    bool is_parameter = true;
    bool is_shown = true;
    bool is_compared = true;
  };
  struct ClassVariable {
    GlobalVariable* variable;
    std::optional<IValue> final_value;
    const ast::Expr* annotation;  // null unless it gives a type
  };

  // Gives the one that the class or a base already has, if there is one.
  Attribute& declareAttribute(std::string_view name, SourceRange range);
  void findAssignedAttributes(const ast::ClassDef& def);
  Attribute* findAttribute(std::string_view name) const;
  const ClassVariable* findVariable(std::string_view name) const;
  TypePtr attributeType(Context& context, Attribute& attribute);
  void storeAttribute(Context& context, Value* self, Attribute& attribute, const Operand& value);

  bool isDispatched() const;
  Value* allMembers(Emitter& emitter);
  Operand construct(Context& context, const Call& call);
  ScriptFunction& addMethod(std::string name, ScriptFunction& method);
  // A class method that is inherited is compiled again, with `cls` meaning this class.
  ScriptFunction* methodOfClass(std::string_view name);
  Parameter selfParameter() const;
  Parameter parameterFor(Field& field);
  void synthesizeInitializer();
  void synthesizeProtocols();
  Value* comparedFields(Context& context, Value* object);

  Module& module_;
  MutableClassTypePtr type_;
  ClassDefinition& definition_;
  SourceRange range_;
  uint32_t index_;
  ScriptClass* base_ = nullptr;
  std::vector<ScriptClass*> subclasses_;
  bool were_subclasses_asked_for_ = false;
  bool has_unknown_base_ = false;
  bool is_broken_ = false;  // something was reported, so a missing member is not
  bool is_abstract_base_ = false;
  bool has_fields_ = false;  // it is constructed from them
  bool is_keyword_only_ = false;
  bool has_own_protocols_ = false;
  // Of an enum: the type of its values, and whether members act as their values do.
  TypePtr value_type_;
  bool acts_as_value_ = false;

  int64_t slot_count_ = 0;
  std::deque<Attribute> attributes_;
  std::vector<Field> fields_;  // the base's first
  std::vector<Parameter> field_parameters_;
  std::vector<ScriptFunction*> methods_;
  absl::flat_hash_map<std::string_view, Attribute*> attribute_by_name_;
  absl::flat_hash_map<std::string, ScriptFunction*> method_by_name_;
  absl::flat_hash_map<std::string_view, ClassVariable> variables_;
  absl::flat_hash_map<std::string_view, size_t> enum_index_by_name_;  // aliases too
  // Uses of an object that would be wrong if a subclass had an attribute of that name, or a method
  // that this class lacks: calls of static and class methods, and `hasattr` of what it lacks.
  std::vector<std::pair<std::string, SourceRange>> static_uses_;
  std::unique_ptr<Members> members_;
};

// `super()` in a method of `owner`. `self` is null in a class method.
SugaredValuePtr superOf(ScriptClass& owner, Value* self);

}  // namespace wick::check
