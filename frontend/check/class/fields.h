#pragma once

#include <string_view>
#include <vector>

#include "wick/frontend/check/class/script_class.h"

namespace wick::check {

// What a dataclass or a NamedTuple is constructed from.
struct Field {
  ScriptClass* owner;
  MemberDeclaration declaration;
  bool is_keyword_only = false;
  // These are set by completeFields(), the next five from the options of `field()`.
  Parameter parameter;
  bool is_parameter = true;
  bool is_shown = true;
  bool is_compared = true;
  const ast::Expr* factory = nullptr;
  SugaredValuePtr metadata;
  // An `InitVar` is a parameter that goes to `__post_init__`, and no attribute.
  bool is_stored = true;
};

// Null if there is none of this name.
const Field* findField(const std::vector<Field>& fields, std::string_view name);
// Declares the field and its attribute. One that is there already keeps its place, and with no
// annotation `member` only gives it a default.
void declareField(ScriptClass& owner, std::vector<Field>& fields, const MemberDeclaration& member,
                  bool is_keyword_only = false);
// Evaluates their types and defaults, and gives the parameters of the constructor.
std::vector<Parameter> completeFields(std::vector<Field>& fields);
// The names of those that are positional parameters.
std::vector<std::string_view> positionalNames(const std::vector<Field>& fields);

}  // namespace wick::check
