#include "wick/torch/archive/code_loader.h"

#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "wick/torch/archive/foreign_classes.h"
#include "wick/torch/archive/namespace_value.h"
#include "wick/types/class_type.h"

namespace wick::archive {
namespace {

constexpr std::string_view kRoot = "__torch__";

std::string pathOf(std::string_view module) {
  return absl::StrCat("code/", absl::StrReplaceAll(module, {{".", "/"}}));
}

}  // namespace

CodeLoader::CodeLoader(Container& container, Checker& checker, ResolverPtr names)
    : container_(container),
      checker_(checker),
      names_(chainResolvers({ResolverPtr(ResolverPtr(), this), std::move(names)})),
      root_(makePackage(std::string(kRoot))) {}

SugaredValuePtr CodeLoader::resolveValue(std::string_view name, GraphFunction& function,
                                         SourceRange range) {
  return find(name);
}

ClassTypePtr CodeLoader::findClass(std::string_view qualified_name) {
  const SugaredValuePtr value = find(qualified_name);
  const TypePtr type = value != nullptr ? value->asType() : nullptr;
  const auto* as_class = type ? type->cast<ClassType>() : nullptr;
  // Another name for a class could lead outside the archive, to one of the host's.
  return as_class != nullptr && as_class->qualifiedName() == qualified_name ? as_class : nullptr;
}

TypePtr CodeLoader::parseAnnotation(std::string_view annotation) {
  if (const auto known = annotations_.find(annotation); known != annotations_.end()) {
    return known->second;
  }
  Checker::Module* module = addCode("<type>", absl::StrCat("type T = ", annotation), "<type>");
  const SugaredValuePtr alias =
      module != nullptr ? checker_.valueOf(*module)->member("T") : nullptr;
  return annotations_[annotation] = alias != nullptr ? alias->asType() : nullptr;
}

Checker::Module& CodeLoader::moduleOf(const ClassType& type) const {
  const std::string_view name = type.qualifiedName();
  return *modules_.at(name.substr(0, name.rfind('.')));
}

void CodeLoader::importAll() {
  for (std::string_view path : container_.namesIn("code")) {
    if (absl::ConsumePrefix(&path, "code/") && absl::ConsumeSuffix(&path, ".py")) {
      import(absl::StrReplaceAll(path, {{"/", "."}}));
    }
  }
}

SugaredValuePtr CodeLoader::find(std::string_view dotted_name) {
  if (!absl::ConsumePrefix(&dotted_name, kRoot)) return nullptr;
  if (dotted_name.empty()) return root_;
  if (!absl::ConsumePrefix(&dotted_name, ".")) return nullptr;
  SugaredValuePtr value = root_;
  for (const std::string_view part : absl::StrSplit(dotted_name, '.')) {
    value = value->member(part);
    if (value == nullptr) break;
  }
  return value;
}

// One name may be both a file and a folder. The file's definitions come first.
SugaredValuePtr CodeLoader::makePackage(const std::string& name) {
  return std::make_shared<NamespaceValue>(name, [this, name](std::string_view member) {
    if (Checker::Module* module = import(name)) {
      if (SugaredValuePtr definition = checker_.valueOf(*module)->member(member)) return definition;
    }
    std::string inner = absl::StrCat(name, ".", member);
    if (inner == kForeignClasses) return makeForeignClasses();
    const std::string path = pathOf(inner);
    const bool exists = container_.find(path + ".py") || container_.hasFolder(path) ||
                        inner == kForeignClasses.substr(0, kForeignClasses.rfind('.'));
    return exists ? makePackage(inner) : nullptr;
  });
}

Checker::Module* CodeLoader::import(const std::string& name) {
  if (const auto known = modules_.find(name); known != modules_.end()) return known->second;
  const std::string path = pathOf(name) + ".py";
  Checker::Module* module = nullptr;
  if (container_.find(path)) {
    absl::StatusOr<std::string> text = container_.readText(path);
    if (text.ok()) {
      module = addCode(path, *std::move(text), name);
    } else {
      checker_.unit().diagnostics().error(Code::InvalidArchive, {},
                                          std::string(text.status().message()));
    }
  }
  if (module != nullptr) imported_.push_back(module);
  return modules_[name] = module;
}

Checker::Module* CodeLoader::addCode(const std::string& file, std::string text,
                                     std::string module_name) {
  CompilationUnit& unit = checker_.unit();
  const absl::StatusOr<const Source*> source =
      unit.sources().add(absl::StrCat(container_.name(), "/", file), std::move(text));
  if (!source.ok()) {
    unit.diagnostics().error(Code::TooComplex, {}, std::string(source.status().message()));
    return nullptr;
  }
  return &checker_.addModule(**source, {.name = std::move(module_name),
                                        .is_archive_code = true,
                                        .is_library = true,
                                        .resolver = names_});
}

}  // namespace wick::archive
