#include "wick/frontend/check/embedded_module.h"

#include <algorithm>
#include <utility>

#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/module/star_imports.h"
#include "wick/frontend/check/scan.h"
#include "wick/source/library_source.h"

namespace wick {

const EmbeddedModule* findEmbeddedModule(std::span<const EmbeddedModule> modules,
                                         std::string_view name) {
  const auto found = std::ranges::find(modules, name, &EmbeddedModule::name);
  return found != modules.end() ? &*found : nullptr;
}

Checker::Module* addEmbeddedModule(Checker& checker, const EmbeddedModule& module,
                                   ResolverPtr names) {
  const absl::StatusOr<const Source*> source =
      checker.unit().sources().add(librarySourceName(module.name), std::string(module.text));
  if (!source.ok()) return nullptr;
  return &checker.addModule(
      **source,
      {.name = std::string(module.name), .is_library = true, .resolver = std::move(names)});
}

std::vector<std::string> publicNamesOf(Checker::Module& module) {
  if (const check::Definition* all = module.definitionNamed("__all__")) {
    if (const auto listed = check::listedNames(module, *all)) {
      std::vector<std::string> names(listed->begin(), listed->end());
      std::ranges::sort(names);
      return names;
    }
  }
  std::vector<std::string> names;
  for (const check::Definition& definition : module.definitions()) {
    const std::string_view name = module.name(definition.name);
    if (name.starts_with('_') || definition.binders.empty()) continue;
    if (!check::isImport(*definition.binders[0].statement)) names.emplace_back(name);
  }
  return names;
}

}  // namespace wick
