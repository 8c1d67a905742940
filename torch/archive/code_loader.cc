#include "wick/torch/archive/code_loader.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "absl/strings/substitute.h"
#include "wick/torch/archive/foreign_classes.h"
#include "wick/torch/archive/namespace_value.h"
#include "wick/torch/archive/origins.h"
#include "wick/types/class_type.h"

namespace wick::archive {
namespace {

constexpr std::string_view kRoot = "__torch__";

std::string pathOf(std::string_view module) {
  return absl::StrCat("code/", absl::StrReplaceAll(module, {{".", "/"}}));
}

// TorchScript knows these classes by name, and casts in the code that they enclose: what is saved
// of them does nothing. So they are replaced by classes that tell the backend.
struct AutocastClass {
  std::string_view module;
  std::string_view parameters;
  std::string_view device_type;
};

constexpr AutocastClass kAutocastClasses[] = {
    {"__torch__.torch.amp.autocast_mode",
     "device_type: str, dtype: Optional[int]=None, enabled: bool=True", "device_type"},
    {"__torch__.torch.autocast_mode",
     "device_type: str, dtype: Optional[int]=None, enabled: bool=True", "device_type"},
    {"__torch__.torch.cpu.amp.autocast_mode", "enabled: bool=True, dtype: Optional[int]=None",
     "'cpu'"},
    {"__torch__.torch.cuda.amp.autocast_mode", "enabled: bool=True, dtype: Optional[int]=None",
     "'cuda'"},
};

constexpr std::string_view kAutocastCode = R"(class autocast:
  device : str
  fast_dtype : Optional[int]
  _enabled : bool
  outer : List[int]
  def __init__(self, $0, cache_enabled: Optional[bool]=None) -> NoneType:
    self.device = $1
    self.fast_dtype = dtype
    self._enabled = enabled
  def __enter__(self):
    self.outer = ops.wick.enter_autocast(self.device, self.fast_dtype, self._enabled, None)
    return self
  def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> NoneType:
    ops.wick.leave_autocast(self.device, self.outer)
)";

const AutocastClass* findAutocastClass(std::string_view module) {
  const AutocastClass* found = std::ranges::find(
      kAutocastClasses, module.substr(0, module.find(".___torch_mangle_")), &AutocastClass::module);
  return found != std::end(kAutocastClasses) ? found : nullptr;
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
  const AutocastClass* autocast = findAutocastClass(name);
  if (container_.find(path) && autocast != nullptr) {
    module = addCode(
        path, absl::Substitute(kAutocastCode, autocast->parameters, autocast->device_type), name);
  } else if (container_.find(path)) {
    absl::StatusOr<std::string> text = container_.readText(path);
    if (text.ok()) {
      // Old archives import what they name. As a comment of the same length, such a line leaves
      // `__torch__` to mean this archive's, among all that a script loads.
      absl::StrReplaceAll({{"\nimport __torch__", "\n#mport __torch__"}}, &*text);
      if (text->starts_with("import __torch__")) text->front() = '#';
      absl::StatusOr<std::string> debug = container_.readText(path + ".debug_pkl");
      module = addCode(path, *std::move(text), name,
                       debug.ok() ? originsIn(*std::move(debug)) : nullptr);
    } else {
      checker_.unit().diagnostics().error(Code::InvalidArchive, {},
                                          std::string(text.status().message()));
    }
  }
  if (module != nullptr) imported_.push_back(module);
  return modules_[name] = module;
}

Checker::Module* CodeLoader::addCode(const std::string& file, std::string text,
                                     std::string module_name, OriginLookup origins) {
  CompilationUnit& unit = checker_.unit();
  const absl::StatusOr<const Source*> source = unit.sources().add(
      absl::StrCat(container_.name(), "/", file), std::move(text), std::move(origins));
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
