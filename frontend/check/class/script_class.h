#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "wick/frontend/check/class/attribute.h"
#include "wick/frontend/check/class/class_header.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/members.h"
#include "wick/resolver/sugared_value.h"

namespace wick::check {

class GlobalVariable;

struct ClassVariable {
  ScriptClass* owner;
  GlobalVariable* variable;
  std::optional<IValue> final_value;
  const ast::Expr* annotation;  // null unless it gives a type
  const ast::Expr* value;
};

// `name: annotation = value` in a class's body. One of the two may be null.
struct MemberDeclaration {
  std::string_view name;
  SourceRange range;
  const ast::Expr* annotation;
  const ast::Expr* value;
  // Emits what the name is given, if that is only worked out from `value`.
  std::function<Operand(Context&)> compute = nullptr;
};

// A class that a script defines: its members by name, and the class as a value. They are found
// from its syntax when it is declared, and their types are worked out when something uses them.
//
// What depends on the kind of class is in ObjectClass, Dataclass, NamedTupleClass, EnumClass and
// ProtocolClass. What its objects can do is in InstanceMembers.
class ScriptClass : public SugaredValue {
 public:
  // `index` is that of the top-level statement.
  static ScriptClass& declare(Module& module, const ast::ClassDef& def, uint32_t index);
  // In a function or a class, whose code lies in `scope`. `path` is as in ClassHeader.
  static ScriptClass& declareInner(Module& module, const ast::ClassDef& def, uint32_t index,
                                   SourceRange scope, std::string path);
  // For a call of `NamedTuple`, `namedtuple` or `Enum` whose arguments are written out; null for
  // any other expression.
  static ScriptClass* declareByCall(Module& module, const ast::Expr& expr, uint32_t index);

  ScriptClass(Module& module, const ClassHeader& header);

  Module& module() const { return module_; }
  ClassType& type() const { return *type_; }
  std::string_view name() const { return type_->name(); }
  const std::string& path() const { return path_; }
  SourceRange range() const { return range_; }
  uint32_t index() const { return index_; }
  bool isBroken() const { return health_ != ClassHealth::Sound; }
  bool hasUnknownBase() const { return health_ == ClassHealth::UnknownBase; }
  bool enforcesAbstractMethods() const { return enforces_abstract_methods_; }
  // See ClassHeader.
  const std::vector<std::string_view>& requiredMethods() const { return required_methods_; }
  virtual bool isOrderedDict() const { return false; }
  // Reports a mistake in its definition, which leaves it broken.
  Diagnostic& error(Code code, SourceRange range, std::string message);

  // Its type parameters are bound to their placeholders.
  const TypeBindings& typeParameters() const { return type_parameters_; }
  bool isGeneric() const { return !type_parameters_.all.empty(); }
  // The type of its objects. Arguments that are left out are `Any`.
  TypePtr instanceType(TypeArrayRef arguments) const;
  // `type` as an instance of this class; null unless it is one by derivation.
  TypePtr asInstance(const TypePtr& type) const;
  // The type of the object that a call of this class makes.
  TypePtr inferInstanceType(Context& context, OwnedCall& call);

  // This class and then its bases, in the order in which they are searched.
  const std::vector<ScriptClass*>& lineage() const { return lineage_; }
  // The same without this class, but with the builtin exceptions.
  const std::vector<const ClassType*>& ancestors() const { return ancestors_; }
  // See inheritance.h.
  bool hasMixins() const { return !type_->mixins().empty(); }
  // Whether `other` is this class, its main base, that one's, and so on.
  bool extends(const ClassType& other) const;
  // At any depth. Declaring such a class has everything checked again.
  std::vector<ScriptClass*> subclassesWithMixins() const;
  // Whether a subclass has this member where code for this class would not find it.
  virtual bool needsEntryFor(std::string_view name) const;
  // At any depth, each after its bases. One that is declared later has everything checked again.
  const std::vector<ScriptClass*>& subclasses();

  // Its own, in source order.
  const std::vector<ScriptFunction*>& methods() const { return methods_; }
  std::deque<ClassAttribute>& attributes() { return attributes_; }
  bool hasAttributes() const { return slot_count_ != 0; }
  int64_t slotCount() const { return slot_count_; }

  // These find inherited members too, and give null if there is none. A property's setter is
  // `name=`.
  ScriptFunction* findMethod(std::string_view name) const;
  ClassAttribute* findAttribute(std::string_view name) const;
  const ClassVariable* findVariable(std::string_view name) const;
  // The default of a dataclass's field, which Python leaves in the class as it would a variable.
  SugaredValuePtr findFieldDefault(std::string_view name) const;
  // An attribute that the body only annotates, but that this class or a subclass may have a value
  // for. Reading it through a class that has none raises AttributeError.
  ClassAttribute* findUnsetVariable(std::string_view name);
  ScriptClass* findInnerClass(std::string_view name) const;
  bool hasMember(std::string_view name) const;
  ScriptFunction* findOwnMethod(std::string_view name) const;
  ScriptFunction* findInheritedMethod(std::string_view name) const;
  // Whether findMethod() gives one that the script wrote.
  bool writesMethod(std::string_view name) const;
  // A class method that is inherited is compiled again, with `cls` meaning this class.
  ScriptFunction* methodOfClass(std::string_view name);
  // What a dispatched call of `name` runs. For an attribute that is a getter or a setter, which is
  // written on first use.
  ScriptFunction* implementationOf(std::string_view name);
  // The base's method that `method` must be able to stand in for, or null.
  ScriptFunction* overriddenBy(const ScriptFunction& method) const;

  // From the offset `from` on, the name has this meaning in the class's own body. It replaces a
  // variable or a field's default that the body has given that name.
  void bindInBody(std::string_view name, uint32_t from, SugaredValuePtr meaning);
  bool bindsInBody(std::string_view name) const { return body_names_.contains(name); }
  // What a name means where it stands in that body; null if the class has not bound it by then.
  SugaredValuePtr nameInBody(const ast::Name& name) const;
  // Whether an expression in that body uses such a name, so that the module's is not what it means.
  bool isNamedIn(const ast::Expr& expr) const;
  // The attributes that the positional parts of a class pattern stand for: its `__match_args__`.
  std::vector<std::string_view> positionalFields() const;
  // The first call counts, so those that the body lists come before those of its fields.
  void declareMatchArguments(std::vector<std::string_view> names);
  // Whether the annotations in its own body declare fields.
  virtual bool declaresFields() const { return false; }
  // Whether assigning this attribute of one of its objects is forbidden by a frozen dataclass.
  virtual bool isFrozen(std::string_view attribute) const { return false; }
  // Tests whether `class_object` is this very class.
  Value* testIs(Emitter& emitter, Value* class_object) const;

  // That of a class variable; null if there is none of this name.
  TypePtr typeOfVariable(Context& context, std::string_view name) const;
  // The type with which this class or a base annotates an attribute that it inherits; or null.
  TypePtr redeclaredType(std::string_view name);
  // The attribute's type if it is known by now. It never waits and never reports.
  TypePtr knownAttributeType(std::string_view name) const;
  // Null for an attribute whose type this very assignment decides.
  TypePtr typeForStoring(Context& context, std::string_view name) const;
  void forgetTypesDeclaredBy(const ScriptFunction& method);
  // Those that were found by a task that is now idle.
  void forgetInferredTypes();

  // The steps of a definition, in order. By default a name with a value is a class variable, and
  // one without is an attribute.
  virtual void declareMember(const MemberDeclaration& member);
  virtual void finishBody(const ast::ClassDef& def);
  // Evaluates the annotations that subtyping needs. The session calls it once.
  virtual void complete();
  // Once all code is checked, tests what was taken on trust, and writes the attributes and the
  // compiled methods into the unit.
  virtual void publish();

  // What Python does once the body has run, such as calling a base's `__init_subclass__`.
  virtual void emitCreation(Context& context);
  // Python would make another class each time that the statement runs, so a second time raises.
  void emitSingleCreationCheck(Context& context);
  virtual bool hasCreationHook() const {
    return findInheritedMethod("__init_subclass__") != nullptr;
  }

  // Gives the one that the class or a base already has, if there is one.
  ClassAttribute& declareAttribute(std::string_view name, SourceRange range);
  // An inherited attribute keeps the type of its slot, and the annotation only narrows reads of it.
  void annotateAttribute(ClassAttribute& attribute, const ast::Expr& annotation);
  void addFieldDefault(std::string_view name, SugaredValuePtr value) {
    field_defaults_[name] = std::move(value);
  }
  // For when a method of `protocol` is called with an object of this class, which doesn't derive
  // from it. The class gains the attributes that the protocol's methods assign.
  void gainAttributesOf(ScriptClass& protocol);
  // `listed` is the value of its `__slots__`, if that is a constant.
  void declareSlots(const std::optional<IValue>& listed, SourceRange range);
  bool hasSlots() const { return slots_range_.valid(); }
  virtual void addMethod(ScriptFunction& method);
  void addInnerClass(ScriptClass& inner) { inner_classes_[inner.name()] = &inner; }
  // Adds a method that the checker writes. `parameters` follow `self`; a null `result` is inferred.
  ScriptFunction& synthesize(std::string_view name, std::vector<Parameter> parameters,
                             TypePtr result, ScriptFunction::Body body,
                             ScriptFunction::Flavor flavor = ScriptFunction::Flavor::Method);
  Parameter parameter(std::string_view name, TypePtr type) const;
  // `compute` is a getter that is to run only while the object has no value for it.
  void addCachedProperty(ScriptFunction& compute);
  // As `__hash__ = None` does.
  void disableHash();

  // Code at `use` has assumed that no subclass has another member under `name`. If one turns out
  // to, publish() reports that.
  void assumeSameMember(std::string_view name, SourceRange use);
  // Scripts test whether objects are of this class, at `use`.
  virtual void noteTest(SourceRange use) {}
  // Comes before such a test. It raises for a value that Python would give another answer for.
  virtual void guardTest(Context& context, Value* value) const {}
  // The methods that run although no call names them.
  virtual void addDispatchedMethods(std::vector<Task*>& tasks);
  void addImplementation(const ClassType& interface, std::string_view method,
                         std::vector<Task*>& tasks);

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override;
  Operand attr(Emitter& emitter, std::string_view name) override;
  void setAttr(Emitter& emitter, std::string_view name, const Operand& value) override;
  bool hasAttr(Emitter& emitter, std::string_view name) override;
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;
  TypePtr asType() override { return type_; }

 protected:
  // The other classes whose objects may have this one's type.
  virtual std::vector<ScriptClass*> substitutes() const { return subclasses_; }
  const std::vector<const ast::Expr*>& writtenBases() const { return written_bases_; }
  // What subtyping sees of a method.
  static ClassType::Method signatureOf(ScriptFunction& method);

 private:
  std::optional<ClassType::Method> offerMethod(std::string_view name, const TypePtr& wanted);
  // The first in the lineage whose body binds the name; null if none does.
  const ScriptClass* binderOf(std::string_view name) const;
  // Whether this class or a base has been assigned a variable that its body doesn't bind.
  bool isShadowed(std::string_view name) const;
  void checkSlots();
  void inherit(const ClassHeader& header);
  void adoptAttributes();
  void checkImpliedMethods(bool is_dataclass);
  void publishMethodsOfMixins();
  void addVariableGetter(std::string_view name);
  // Searches the lineage from `first` on.
  Value* readVariable(Context& context, std::string_view name, size_t first = 0) const;
  void assignInheritedVariable(Context& context, std::string_view name, const Operand& value);
  void overrideProperties();
  void completeOrdering();
  void checkAssumptions();
  void checkPromises();

  Module& module_;
  MutableClassTypePtr type_;
  ClassDefinition& definition_;
  std::string path_;
  SourceRange range_;
  uint32_t index_;
  ClassHealth health_;
  bool enforces_abstract_methods_;
  std::vector<std::string_view> required_methods_;
  bool has_total_ordering_;
  bool has_computed_doc_;
  std::optional<std::string_view> doc_;
  std::vector<std::pair<std::string_view, IValue>> keywords_;  // see ClassHeader
  std::optional<std::vector<std::string_view>> match_arguments_;
  SourceRange slots_range_;
  // Nothing unless they are known, and leave out `__dict__`.
  std::optional<std::vector<std::string>> slots_;

  ScriptClass* base_ = nullptr;  // the main one
  std::vector<ScriptClass*> lineage_;
  std::vector<const ClassType*> ancestors_;
  std::vector<ClassTypePtr> promised_;  // see ClassHeader
  TypeBindings type_parameters_;
  std::vector<const ast::Expr*> written_bases_;
  mutable std::vector<TypePtr> base_patterns_;  // once they are needed
  std::vector<ScriptClass*> subclasses_;
  bool were_subclasses_asked_for_ = false;

  int64_t slot_count_ = 0;
  std::deque<ClassAttribute> attributes_;
  std::vector<ScriptFunction*> methods_;
  absl::flat_hash_map<std::string_view, ClassAttribute*> attribute_by_name_;
  absl::flat_hash_map<std::string, ScriptFunction*> method_by_name_;
  absl::flat_hash_map<std::string_view, ClassVariable> variables_;
  absl::flat_hash_map<std::string_view, SugaredValuePtr> field_defaults_;
  struct Redeclaration {
    const ast::Expr* annotation;
    TypePtr type = nullptr;  // once it is needed
  };
  std::map<std::string_view, Redeclaration> redeclarations_;
  struct BodyName {
    uint32_t from;
    SugaredValuePtr meaning;
  };
  absl::flat_hash_map<std::string_view, absl::InlinedVector<BodyName, 1>> body_names_;
  // A variable that the body doesn't bind is assigned on this class, which has its own from then
  // on.
  struct Shadow {
    Global* is_set;
    Global* value;
  };
  std::map<std::string, Shadow, std::less<>> shadows_;
  std::deque<std::string> hidden_names_;
  absl::flat_hash_map<std::string_view, ScriptClass*> inner_classes_;
  Global* was_created_ = nullptr;

  std::vector<std::pair<std::string, SourceRange>> assumed_members_;
  // What interfaces asked of methods whose results were still being inferred.
  std::vector<std::pair<std::string, TypePtr>> assumed_signatures_;
};

// What `object` gives for a class variable that holds `held`. As in Python, a function gets the
// object as its first argument.
Value* bindClassVariable(Context& context, const ClassVariable& variable, Value* held,
                         Value* object);

// A `class` statement in a function.
void checkLocalClass(Context& context, const ast::ClassDef& def);

// `super()` in `method`. `self` is null in a class method.
SugaredValuePtr superOf(const ScriptFunction& method, Value* self);

// The static method, class method or inner class `name` of the real class of `self`, which is an
// object or a class, and is `seen` or derives from it. `members` are those of `self`.
SugaredValuePtr memberOfOwnClass(ScriptClass& seen, Members& members, Value* self,
                                 std::string_view name);

// Whether the object's class is sure to be that of its type, and no subclass.
bool isOfExactClass(Context& context, const Value* object);

// Calls a member by its entry. `seen` is the method that the receiver's type has, or null.
Value* callByEntry(Context& context, Value* receiver, std::string_view name, const Call& call,
                   ScriptFunction* seen);
// `value`, under the narrower type that a subclass promises for `member`. That is checked where it
// is relied on. A promise that is no narrower, or that takes more than a test of a class, is
// ignored.
Value* assumeSubclass(Context& context, Value* value, const TypePtr& promised,
                      std::string_view member);
// An entry has given `result` in place of the method `seen`. Checks it against the type that `seen`
// declares, if there is one.
Value* asResultOf(Context& context, Value* result, ScriptFunction* seen);

}  // namespace wick::check
