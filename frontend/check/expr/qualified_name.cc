#include "wick/frontend/check/expr/qualified_name.h"

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"

namespace wick::check {

std::string qualifiedNameIn(const Scope* scope, const ScriptClass* class_scope, std::string name) {
  for (; scope != nullptr && scope->is_expression; scope = scope->parent)
    name.insert(0, scope->qualifier);
  if (class_scope != nullptr)
    return absl::StrCat(class_scope->path(), class_scope->name(), ".", name);
  if (scope == nullptr || scope->function == nullptr) return name;
  if (scope->function->def() == nullptr) return {};
  return absl::StrCat(scope->function->declaration().qualifiedName(), ".<locals>.", name);
}

}  // namespace wick::check
