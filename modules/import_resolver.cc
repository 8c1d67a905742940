#include "wick/modules/import_resolver.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/emitter.h"

namespace wick {
namespace {

class ImportResolver final : public Resolver {
 public:
  ImportResolver(Checker& checker, std::shared_ptr<const SourceLoader> loader)
      : checker_(checker), loader_(std::move(loader)) {}

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    return find(name, range);
  }
  TypePtr resolveType(std::string_view name, SourceRange range) override { return nullptr; }

  // Null if there is no such module, or it can't be read, which is reported at `range`.
  SugaredValuePtr find(std::string_view name, SourceRange range) {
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

 private:
  absl::StatusOr<SugaredValuePtr> load(std::string_view name);

  Checker& checker_;
  std::shared_ptr<const SourceLoader> loader_;
  absl::flat_hash_map<std::string, absl::StatusOr<SugaredValuePtr>> modules_;
};

// The definitions of a package's `__init__.py`, and after them its submodules.
class Package final : public SugaredValue {
 public:
  Package(ImportResolver& imports, std::string_view name, SugaredValuePtr definitions)
      : imports_(imports), name_(name), definitions_(std::move(definitions)) {}

  std::string kind() const override { return absl::StrCat("package `", name_, "`"); }
  Role role() const override { return Role::Module; }
  std::vector<std::string> memberNames() override { return definitions_->memberNames(); }

  SugaredValuePtr member(std::string_view name) override {
    // `from . import square` in `__init__.py` asks for the very name that it defines.
    if (being_resolved_.emplace(name).second) {
      SugaredValuePtr definition = definitions_->member(name);
      being_resolved_.erase(name);
      if (definition != nullptr) return definition;
    }
    return imports_.find(absl::StrCat(name_, ".", name), {});
  }

  void setAttr(Emitter& emitter, std::string_view name, const Operand& value) override {
    definitions_->setAttr(emitter, name, value);
  }

 private:
  ImportResolver& imports_;
  std::string name_;
  SugaredValuePtr definitions_;
  absl::flat_hash_set<std::string> being_resolved_;
};

absl::StatusOr<SugaredValuePtr> ImportResolver::load(std::string_view name) {
  absl::StatusOr<ModuleSource> found = loader_->load(name);
  if (!found.ok()) return found.status();
  const absl::StatusOr<const Source*> source =
      checker_.unit().sources().add(std::move(found->file_name), std::move(found->text));
  if (!source.ok()) return source.status();
  SugaredValuePtr module = checker_.valueOf(
      checker_.addModule(**source, {.name = std::string(name), .is_package = found->is_package}));
  if (!found->is_package) return module;
  return std::make_shared<Package>(*this, name, std::move(module));
}

}  // namespace

ResolverPtr makeImportResolver(Checker& checker, std::shared_ptr<const SourceLoader> loader) {
  return std::make_shared<ImportResolver>(checker, std::move(loader));
}

}  // namespace wick
