// What names, attributes and expressions refer to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/frontend/syntax/ast.h"
#include "wick/ide/answers.h"
#include "wick/ide/checked_script.h"
#include "wick/ide/name_index.h"
#include "wick/resolver/documentation.h"

namespace wick::ide {

// Each pointer may be null, and each range nowhere.
struct Entity {
  Kind kind = Kind::Variable;
  std::string name;
  // Of what a script defines.
  const NameBinding* binding = nullptr;
  SourceRange definition;
  // What its mentions share: the definition, that in the method or the member that it overrides, or
  // an import's `as`.
  SourceRange origin;
  // A module, a class, a function or a constant.
  SugaredValuePtr value;
  TypePtr type;
  // The type of the object that it is a member of.
  TypePtr receiver;
  // It is `super()` in this class.
  check::ScriptClass* subclass = nullptr;
  Documentation documentation;
  // Of a method whose documentation gives no types.
  TypePtr first_parameter;
};

std::optional<Entity> entityOf(CheckedScript& script, const Mention& mention);
std::optional<Entity> entityOf(CheckedScript& script, const NameScope& scope,
                               const ast::Expr& expr);
Entity entityOf(CheckedScript& script, const NameBinding& binding);
// What `name` would mean if it were written at `range`.
std::optional<Entity> entityNamed(CheckedScript& script, const NameScope& scope,
                                  std::string_view name, SourceRange range);
// By its full dotted name.
std::optional<Entity> moduleNamed(CheckedScript& script, std::string_view name);
// The package that `level` dots lead to from the script, with a dot after it unless it is the top.
std::string packageAt(const CheckedScript& script, uint32_t level);

std::optional<Entity> memberOf(CheckedScript& script, const Entity& owner, std::string_view name);
// What a keyword means in a call of `callee`.
std::optional<Entity> parameterOf(CheckedScript& script, const Entity& callee,
                                  std::string_view name);
// The names to offer after `owner.`. One may come twice, and memberOf() may give nothing for one.
std::vector<std::string> memberNamesOf(CheckedScript& script, const Entity& owner);

// A text that is the same for all the mentions of one thing, in whichever file they are.
std::string identityOf(CheckedScript& script, const Entity& entity);

// The script's class that it is, or null.
check::ScriptClass* scriptClassOf(const Entity& entity);
// The script behind a module, or null.
check::Module* scriptModuleOf(const Entity& entity);
// The `def` that calls of it run, or a property's getter; null if it has none.
const ast::FunctionDef* functionOf(const Entity& entity);

}  // namespace wick::ide
