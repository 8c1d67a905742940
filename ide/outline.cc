// What is shown beside a whole file: its symbols, and the types that it leaves unsaid.

#include <algorithm>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/ide/entity.h"
#include "wick/ide/questions.h"
#include "wick/ide/wording.h"

namespace wick::ide {
namespace {

std::vector<Symbol> symbolsIn(CheckedScript& script, const NameScope& scope) {
  std::vector<Symbol> symbols;
  for (const auto& [symbol, binding] : scope.bindings) {
    if (binding->is_parameter || check::isImport(*binding->statements.front())) continue;
    for (const ast::Stmt* const& statement : binding->statements) {
      const auto* function = statement->dynCast<ast::FunctionDef>();
      const auto* type = statement->dynCast<ast::ClassDef>();
      const ast::Identifier& name = function != nullptr ? function->name
                                    : type != nullptr   ? type->name
                                                        : binding->name;
      const NameScope* body = name.symbol == symbol ? script.names().scopeOf(name.range) : nullptr;
      // A variable is listed once, and a function's are not.
      if (body == nullptr &&
          (scope.form == NameScope::Form::Function || &statement != &binding->statements.front() ||
           check::isFunctionOrClass(*statement))) {
        continue;
      }
      const SourceRange whole = {std::min(statement->range.begin, name.range.begin),
                                 std::max(statement->range.end, name.range.end)};
      symbols.push_back({std::string(script.module().name(symbol)), entityOf(script, *binding).kind,
                         script.rangeOf(whole), script.rangeOf(name.range)});
      if (body != nullptr) symbols.back().children = symbolsIn(script, *body);
    }
  }
  std::ranges::sort(symbols, {}, &Symbol::name_range);
  return symbols;
}

// Whether the statement shows the type as plainly as a hint would.
bool isObvious(CheckedScript& script, const ast::Stmt& statement, std::string_view type) {
  const auto* assignment = statement.dynCast<ast::Assign>();
  if (assignment == nullptr) return false;
  const ast::Expr& value = *assignment->value;
  if (value.is<ast::Call>())
    return lastNameOf(script.module().ast(), *value.as<ast::Call>().func) == type;
  return value.is<ast::IntLiteral>() || value.is<ast::FloatLiteral>() ||
         value.is<ast::StringLiteral>() || value.is<ast::BoolLiteral>() ||
         value.is<ast::FString>() || type == "None";
}

// Just before the colon of a `def` that declares no result.
uint32_t endOfHeader(CheckedScript& script, const ast::FunctionDef& def) {
  uint32_t start = def.name.range.end;
  for (const ast::TypeParam& parameter : def.type_params)
    start = (parameter.bound != nullptr ? parameter.bound->range : parameter.name.range).end;
  for (const ast::Parameter& parameter : def.params) {
    start = std::max(start, parameter.name.range.end);
    if (parameter.default_value != nullptr) start = parameter.default_value->range.end;
    // A type comment comes after the colon.
    if (parameter.annotation != nullptr &&
        script.text({parameter.name.range.end, parameter.annotation->range.begin})
                .find_first_of('#') == std::string_view::npos) {
      start = std::max(start, parameter.annotation->range.end);
    }
  }
  const std::string_view rest = script.text({start, def.range.end});
  size_t end = 0;
  for (size_t i = 0; i < rest.size() && rest[i] != ':'; ++i) {
    if (rest[i] == '#') i = std::min(rest.find('\n', i), rest.size() - 1);
    if (rest[i] == ')') end = i + 1;
  }
  return start + static_cast<uint32_t>(end);
}

}  // namespace

std::vector<Symbol> findSymbols(CheckedScript& script) {
  return symbolsIn(script, script.names().moduleScope());
}

std::vector<Hint> findHints(CheckedScript& script, SourceRange range) {
  std::vector<Hint> hints;
  const auto add = [&](uint32_t offset, std::string_view mark, const std::string& type) {
    if (!type.empty())
      hints.push_back({script.rangeOf({offset, offset}).begin, absl::StrCat(mark, type)});
  };
  for (const Mention& mention : script.names().mentions()) {
    const SourceRange name = mention.name.range;
    if (!mention.is_write || name.end < range.begin || name.begin > range.end ||
        mention.statement->is<ast::AnnAssign>() || script.text(name) == "_") {
      continue;
    }
    const auto* def = mention.statement->dynCast<ast::FunctionDef>();
    if (def != nullptr && def->name.range == name) {
      if (def->returns == nullptr && script.text(name) != "__init__")
        add(endOfHeader(script, *def), " -> ", spell(script.resultOf(*def)));
      continue;
    }
    const std::optional<Entity> entity = entityOf(script, mention);
    if (!entity || entity->definition != name || entity->kind == Kind::EnumMember) continue;
    if (const NameBinding* binding = entity->binding) {
      const bool is_receiver = def != nullptr && !def->params.empty() &&
                               def->params.front().name.range == name &&
                               binding->scope->parent->form == NameScope::Form::Class &&
                               !hasDecorator(script.module().ast(), *def, "staticmethod");
      if (binding->annotation != nullptr || is_receiver) continue;
    }
    const std::string type = spell(entity->type);
    if (!isObvious(script, *mention.statement, type)) add(name.end, ": ", type);
  }
  std::ranges::sort(hints, {}, &Hint::position);
  return hints;
}

}  // namespace wick::ide
