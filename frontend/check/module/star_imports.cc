#include "wick/frontend/check/module/star_imports.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

// What a top-level `name = value` or `name += value` assigns; null for any other statement.
const ast::Expr* valueBoundBy(Module& module, const Definition::Binder& binder) {
  const ast::Stmt& statement = *module.ast().body()[binder.index];
  const auto* plain = statement.dynCast<ast::Assign>();
  const bool unpacks =
      plain != nullptr && (plain->targets.size() != 1 || !plain->targets[0]->is<ast::Name>());
  return unpacks ? nullptr : assignedValue(statement);
}

// Whether leaving out all that binds it loses nothing, once the statement at `index` has run.
bool isReplacedAt(Module& module, const Definition& definition, uint32_t index) {
  return !definition.is_assigned_by_function &&
         std::ranges::all_of(definition.binders, [&](const Definition::Binder& binder) {
           const ast::Expr* value = valueBoundBy(module, binder);
           return binder.index < index &&
                  (isDeclaration(*binder.statement) ||
                   (value != nullptr && !binder.statement->is<ast::AugAssign>() &&
                    evaluateConstant(module, *value, true)));
         });
}

bool meanTheSame(const SugaredValuePtr& a, const SugaredValuePtr& b) {
  return a == b || a == poisonValue() || b == poisonValue() ||
         (a->intrinsic() != Intrinsic::None && a->intrinsic() == b->intrinsic()) ||
         (a->asType() && a->asType() == b->asType()) ||
         (a->constant() && a->constant() == b->constant());
}

}  // namespace

std::optional<absl::flat_hash_set<std::string>> listedNames(Module& source, const Definition& all) {
  size_t mentions = 0;
  for (const ast::Stmt* statement : source.ast().body()) {
    forEachName(*statement,
                [&](const ast::Name& name) { mentions += name.symbol == all.name.symbol ? 1 : 0; });
  }
  if (mentions != all.binders.size()) return std::nullopt;
  absl::flat_hash_set<std::string> names;
  for (const Definition::Binder& binder : all.binders) {
    const ast::Expr* value = valueBoundBy(source, binder);
    const std::optional<IValue> list =
        value != nullptr ? evaluateConstant(source, *value, true) : std::nullopt;
    if (!list || (!list->isList() && !list->isTuple())) return std::nullopt;
    if (!binder.statement->is<ast::AugAssign>()) names.clear();
    for (const IValue& name : list->elements()) {
      if (!name.isString()) return std::nullopt;
      names.insert(name.toStringRef());
    }
  }
  return names;
}

SugaredValuePtr StarImports::find(std::string_view name,
                                  absl::FunctionRef<SugaredValuePtr()> otherwise) {
  if (const auto [known, is_new] = found_.try_emplace(name); !is_new) return known->second;
  const Session::Declaring declaring(module_.session());
  SugaredValuePtr value = declaring.isTooDeep(imports_.front().statement->range)
                              ? poisonValue()
                              : search(name, otherwise);
  found_[name] = value;
  return value;
}

const ast::ImportFrom* StarImports::firstFailure() {
  for (const Import& import : imports_) {
    if (!findImportedModule(module_, *import.statement)) return import.statement;
  }
  return nullptr;
}

SugaredValuePtr StarImports::search(std::string_view name,
                                    absl::FunctionRef<SugaredValuePtr()> otherwise) {
  if (!first_uses_) first_uses_.emplace(module_, imports_.back().index);
  const ast::Symbol symbol = module_.ast().find(name);
  const Definition* own = module_.definitionNamed(name);
  const uint32_t first = own != nullptr && !own->binders.empty() ? own->binders[0].index : 0;
  SugaredValuePtr found;
  const Import* last = nullptr;
  const auto conflict = [&] {
    return refuse(*last,
                  absl::StrCat("this import changes what `", name, "` means as the script runs"),
                  "move it to the top of the file, or import each name that you use");
  };
  bool is_used_first = false;
  for (Import& import : std::views::reverse(imports_)) {
    const SugaredValuePtr value = import.index >= first ? take(import, name) : nullptr;
    if (!value) continue;
    if (found && !meanTheSame(found, value)) return conflict();
    if (!found) {
      found = value;
      last = &import;
    }
    is_used_first = first_uses_->isUsedBefore(symbol, import.index);
    const bool always_runs = module_.ast().body()[import.index] == import.statement;
    if (always_runs && !is_used_first &&
        (own == nullptr || isReplacedAt(module_, *own, import.index)))
      return found;
  }
  if (!found) return nullptr;
  const SugaredValuePtr earlier = otherwise();
  return (earlier ? meanTheSame(found, earlier) : !is_used_first) ? found : conflict();
}

SugaredValuePtr StarImports::take(Import& import, std::string_view name) {
  // One that can't be found is reported only where the whole top level is checked.
  const SugaredValuePtr source = findImportedModule(module_, *import.statement);
  auto* script = dynamic_cast<Module*>(source.get());
  if (script == nullptr) return source && !name.starts_with('_') ? source->member(name) : nullptr;
  const Definition* all = script->definitionNamed("__all__");
  if (all != nullptr && !std::exchange(import.has_read_list, true))
    import.listed = listedNames(*script, *all);
  if (import.listed ? !import.listed->contains(name) : name.starts_with('_')) return nullptr;
  SugaredValuePtr value = import.listed ? script->member(name) : script->ownMember(name);
  if (!value) return nullptr;
  const std::string& path = script->options().name;
  if (all != nullptr && !import.listed) {
    return refuse(import,
                  absl::StrCat("Wick can't tell which names the `__all__` of `", path, "` lists"),
                  "write it as one list of strings, or import each name that you use");
  }
  return refuseImportOfReassigned(*script, name, import.statement->range) ? poisonValue() : value;
}

SugaredValuePtr StarImports::refuse(const Import& import, std::string message, std::string help) {
  module_.session()
      .diagnostics()
      .error(Code::Unsupported, import.statement->range, std::move(message))
      .help(std::move(help));
  return poisonValue();
}

}  // namespace wick::check
