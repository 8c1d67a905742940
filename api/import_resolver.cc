#include "wick/api/import_resolver.h"

#include <string>
#include <string_view>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/stdlib/standard_library.h"

namespace wick {
namespace {

class ImportResolver final : public Resolver {
 public:
  ImportResolver(Checker& checker, std::shared_ptr<const SourceLoader> loader)
      : checker_(checker), loader_(std::move(loader)) {}

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    auto entry = modules_.find(name);
    if (entry == modules_.end()) entry = modules_.emplace(name, load(name)).first;
    const absl::StatusOr<SugaredValuePtr>& module = entry->second;
    if (module.ok()) return *module;
    if (!absl::IsNotFound(module.status())) {
      checker_.unit().diagnostics().error(
          Code::UnknownImport, range,
          absl::StrCat("can't import `", name, "`: ", module.status().message()));
    }
    return nullptr;
  }

  TypePtr resolveType(std::string_view name, SourceRange range) override { return nullptr; }

 private:
  absl::StatusOr<SugaredValuePtr> load(std::string_view name) {
    absl::StatusOr<ModuleSource> found = loader_->load(name);
    if (!found.ok()) return found.status();
    // As in Python, a folder with no `__init__.py` hides no standard module.
    if (found->is_package && found->text.empty() && !found->file_name.ends_with(".py") &&
        StandardLibrary::has(name)) {
      return absl::NotFoundError("");
    }
    const absl::StatusOr<const Source*> source =
        checker_.unit().sources().add(std::move(found->file_name), std::move(found->text));
    if (!source.ok()) return source.status();
    return checker_.valueOf(
        checker_.addModule(**source, {.name = std::string(name), .is_package = found->is_package}));
  }

  Checker& checker_;
  std::shared_ptr<const SourceLoader> loader_;
  absl::flat_hash_map<std::string, absl::StatusOr<SugaredValuePtr>> modules_;
};

}  // namespace

ResolverPtr makeImportResolver(Checker& checker, std::shared_ptr<const SourceLoader> loader) {
  return std::make_shared<ImportResolver>(checker, std::move(loader));
}

}  // namespace wick
