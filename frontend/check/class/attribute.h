#pragma once

#include <cstdint>
#include <string_view>

#include "wick/frontend/check/decl/script_function.h"

namespace wick::check {

// An attribute that each object of a class has a slot for. It is found from the class's syntax,
// and its type is worked out when something uses it.
struct ClassAttribute {
  // Its type. That is the error type while the current pass has to wait for it to be inferred.
  TypePtr resolveType(Context& context);
  // Requires an annotation.
  const TypePtr& declaredType();
  // The type that an assignment must fit; null if this very assignment decides it.
  TypePtr typeForStoring(Context& context);
  // Whether no code can get at an object of the class `seen`, or of a subclass, that lacks it.
  bool isAlwaysSetIn(ScriptClass& seen) const;
  // Whether a class can be given a value for it, although the owner's body gives it none.
  bool canLieInClass();
  Value* testIsSet(Context& context, Value* object) const;
  // Its type in an object of type `object`, if that depends on type arguments; otherwise null. The
  // slot of such an attribute is an `Any`.
  TypePtr genericTypeIn(const TypePtr& object);
  Value* load(Context& context, Value* object);
  void store(Context& context, Value* object, const Operand& value);

  ScriptClass& owner;
  std::string_view name;
  SourceRange range;
  int64_t slot = 0;
  // The mixin's attribute that this one gives a slot to, and whose type it has.
  ClassAttribute* original = nullptr;
  bool holds_anything = false;
  const ast::Expr* annotation = nullptr;
  // With no annotation, this method's first assignment gives the type, or else the class variable.
  ScriptFunction* declarer = nullptr;
  bool is_assigned = false;    // by some statement, so it is not only annotated
  bool is_given_none = false;  // somewhere in the declarer
  // The class variable of this name changes, so an object can't start with a copy of it. The slot
  // stays unset until it is assigned, and till then reads go to the object's class.
  bool reads_class_until_set = false;
  // Another method has relied on the type while the declarer was still being checked.
  bool is_pinned = false;
  TypePtr type;     // null until it is known
  TypePtr pattern;  // the annotation's type, if that has type variables
  // Code that says no types has stored more than one. This type holds them all.
  TypePtr widened;
};

// Whether the `__init__` that the attribute's own class writes sets it before it can return, and
// before any other code can see the object.
bool isSetFirstByInit(const ClassAttribute& attribute);

// Declares the attributes that the methods in `def` assign.
void declareAssignedAttributes(ScriptClass& script_class, const ast::ClassDef& def);

}  // namespace wick::check
