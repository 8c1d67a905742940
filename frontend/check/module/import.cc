#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/source/suggest.h"

namespace wick::check {
namespace {

void appendPart(std::string& path, std::string_view part) {
  absl::StrAppend(&path, path.empty() ? "" : ".", part);
}

// The full name of the module in a `from`. A script that is in no package imports its neighbours
// with one dot. Nothing if the dots lead further up than that.
std::optional<std::string> absoluteName(Module& module, const ast::ImportFrom& statement) {
  std::string path;
  if (statement.level > 0) {
    path = module.options().name;
    for (uint32_t up = module.options().is_package ? 1 : 0; up < statement.level; ++up) {
      if (path.empty()) return std::nullopt;
      const size_t dot = path.rfind('.');
      path.resize(dot == std::string::npos ? 0 : dot);
    }
  }
  for (const ast::Identifier& part : statement.module) appendPart(path, module.name(part));
  return path;
}

// Imports each package on the way, as Python does.
SugaredValuePtr importPath(Session& session, std::string_view path, SourceRange range) {
  for (size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1)) {
    session.import(path.substr(0, dot), range);
  }
  return path.empty() ? nullptr : session.import(path, range);
}

SugaredValuePtr reportUnknownModule(Module& module, std::string_view path, SourceRange range) {
  module.session()
      .diagnostics()
      .error(Code::UnknownImport, range, absl::StrCat("can't find the module `", path, "`"))
      .note("a script can import other scripts, its host's modules and a few of Python's own");
  return poisonValue();
}

const ast::ImportAlias& aliasBinding(ast::Span<ast::ImportAlias> aliases, ast::Symbol name) {
  const ast::ImportAlias* last = aliases.begin();
  for (const ast::ImportAlias& alias : aliases) {
    if (alias.bound().symbol == name) last = &alias;
  }
  return *last;
}

std::string pathOf(const Module& module, const ast::ImportAlias& alias) {
  std::string path;
  for (const ast::Identifier& part : alias.path) appendPart(path, module.name(part));
  return path;
}

// A script may have the name of a module that the library imports.
Module* scriptNamed(const Session& session, std::string_view path) {
  Module* library = nullptr;
  for (const std::unique_ptr<Module>& module : session.modules()) {
    if (module->options().name != path) continue;
    if (!module->options().is_library) return module.get();
    library = module.get();
  }
  return library;
}

SugaredValuePtr resolvePlainImport(Module& module, const ast::ImportAlias& alias) {
  const SourceRange range = alias.path.front().range.to(alias.path.back().range);
  const std::string path = pathOf(module, alias);
  SugaredValuePtr imported = importPath(module.session(), path, range);
  SugaredValuePtr top = module.session().import(module.name(alias.path.front()), range);
  // `import a.b` binds `a`, which may be all that is used.
  if (!alias.alias && top && (imported || path.starts_with("torch."))) return top;
  return imported ? imported : reportUnknownModule(module, path, range);
}

// Names lead to one another, perhaps in a circle, and `steps` counts down.
SugaredValuePtr peekExpr(Module& module, const ast::Expr& expr, int steps);
SugaredValuePtr peekDefinition(Module& module, const Definition& definition, int steps);

SugaredValuePtr peekMember(const SugaredValuePtr& owner, std::string_view name, int steps) {
  auto* script = dynamic_cast<Module*>(owner.get());
  const Definition* own = script != nullptr ? script->definitionNamed(name) : nullptr;
  if (own != nullptr) return peekDefinition(*script, *own, steps);
  return owner ? owner->member(name) : nullptr;
}

SugaredValuePtr peekDefinition(Module& module, const Definition& definition, int steps) {
  if (steps == 0 || definition.binders.empty()) return nullptr;
  const ast::Stmt& statement = *definition.binders[0].statement;
  Session& session = module.session();
  if (statement.is<ast::Import>()) {
    return importPath(session, importedPath(module, statement, definition.name.symbol),
                      statement.range);
  }
  if (const auto* from = statement.dynCast<ast::ImportFrom>()) {
    std::optional<std::string> path = absoluteName(module, *from);
    if (!path) return nullptr;
    const std::string_view wanted =
        module.name(aliasBinding(from->names, definition.name.symbol).path.front());
    if (auto member = peekMember(importPath(session, *path, from->range), wanted, steps - 1)) {
      return member;
    }
    appendPart(*path, wanted);
    return session.import(*path, from->range);
  }
  const auto* alias = statement.dynCast<ast::Assign>();
  const bool is_alias = alias != nullptr && definition.binders.size() == 1 &&
                        alias->targets[0]->range == definition.name.range;
  return is_alias ? peekExpr(module, *alias->value, steps - 1) : nullptr;
}

SugaredValuePtr peekExpr(Module& module, const ast::Expr& expr, int steps) {
  if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
    return peekMember(peekExpr(module, *attribute->value, steps), module.name(attribute->attr),
                      steps / 2);
  }
  const auto* name = expr.dynCast<ast::Name>();
  if (name == nullptr) return nullptr;
  const Definition* definition = module.definition(name->symbol);
  return definition != nullptr ? peekDefinition(module, *definition, steps)
                               : module.lookup(name->symbol, name->range);
}

}  // namespace

std::string importedPath(Module& module, const ast::Stmt& statement, ast::Symbol name) {
  if (const auto* plain = statement.dynCast<ast::Import>()) {
    const ast::ImportAlias& alias = aliasBinding(plain->names, name);
    return alias.alias ? pathOf(module, alias) : std::string(module.name(alias.bound()));
  }
  const auto& from = statement.as<ast::ImportFrom>();
  std::optional<std::string> path = absoluteName(module, from);
  if (path) appendPart(*path, module.name(aliasBinding(from.names, name).path.front()));
  return path.value_or("");
}

bool refuseImportOfReassigned(Module& source, std::string_view name, SourceRange range) {
  Definition* definition = source.definitionNamed(name);
  if (definition == nullptr || !source.isReassigned(*definition)) return false;
  source.session()
      .diagnostics()
      .error(Code::Unsupported, range,
             absl::StrCat("Wick can't import `", name, "` by name, because other code assigns it"))
      .help(absl::StrCat("import the module, and write `", source.options().name, ".", name, "`"));
  return true;
}

std::optional<std::vector<Module*>> scriptsImportedBy(Module& module, const ast::Stmt& statement) {
  Session& session = module.session();
  std::vector<Module*> scripts;
  const auto add = [&](std::string_view path) {
    const bool found = importPath(session, path, statement.range) != nullptr;
    for (size_t end = 0; end != std::string_view::npos;) {
      end = path.find('.', end + 1);
      if (Module* script = scriptNamed(session, path.substr(0, end))) scripts.push_back(script);
    }
    return found;
  };
  if (const auto* plain = statement.dynCast<ast::Import>()) {
    for (const ast::ImportAlias& alias : plain->names) {
      if (!add(pathOf(module, alias))) return std::nullopt;
    }
    return scripts;
  }
  const auto& from = statement.as<ast::ImportFrom>();
  const std::optional<std::string> path = absoluteName(module, from);
  if (!path || (!path->empty() && !add(*path))) return std::nullopt;
  const Module* source = scriptNamed(session, *path);
  if (source != nullptr && !source->options().is_package) return scripts;
  for (const ast::ImportAlias& alias : from.names) {
    std::string submodule = *path;
    appendPart(submodule, module.name(alias.path.front()));
    add(submodule);
  }
  return scripts;
}

SugaredValuePtr peekStatic(Module& module, const ast::Expr& expr) {
  constexpr int kMaxSteps = 16;
  return peekExpr(module, expr, kMaxSteps);
}

SugaredValuePtr findImportedModule(Module& module, const ast::ImportFrom& statement) {
  const std::optional<std::string> path = absoluteName(module, statement);
  return path ? importPath(module.session(), *path, statement.range) : nullptr;
}

SugaredValuePtr resolveImport(Module& module, const ast::Stmt& statement, ast::Symbol name) {
  if (const auto* plain = statement.dynCast<ast::Import>()) {
    return resolvePlainImport(module, aliasBinding(plain->names, name));
  }
  const auto& from = statement.as<ast::ImportFrom>();
  Session& session = module.session();
  const SourceRange range =
      from.module.empty() ? from.range : from.module.front().range.to(from.module.back().range);
  const std::optional<std::string> path = absoluteName(module, from);
  if (!path) {
    session.diagnostics().error(Code::UnknownImport, range,
                                "this relative import leads out of the top package");
    return poisonValue();
  }
  SugaredValuePtr source = importPath(session, *path, range);
  if (!name) return source ? source : reportUnknownModule(module, *path, range);

  const ast::Identifier& wanted = aliasBinding(from.names, name).path.front();
  if (Module* script = scriptNamed(session, *path);
      script != nullptr && refuseImportOfReassigned(*script, module.name(wanted), wanted.range))
    return poisonValue();

  if (SugaredValuePtr member = source ? source->member(module.name(wanted)) : nullptr)
    return member;
  std::string submodule = *path;
  appendPart(submodule, module.name(wanted));
  if (SugaredValuePtr found = session.import(submodule, wanted.range)) return found;
  if (!source) return reportUnknownModule(module, path->empty() ? submodule : *path, range);

  const std::vector<std::string> names = source->memberNames();
  Diagnostic& error = session.diagnostics().error(
      Code::UnknownImport, wanted.range,
      absl::StrCat(source->kind(), " has no `", module.name(wanted), "` that Wick knows"));
  suggestName(error, wanted.range, module.name(wanted),
              std::vector<std::string_view>(names.begin(), names.end()));
  return poisonValue();
}

}  // namespace wick::check
