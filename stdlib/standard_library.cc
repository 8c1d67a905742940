#include "wick/stdlib/standard_library.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/embedded_module.h"
#include "wick/resolver/documentation.h"
#include "wick/stdlib/builtin_resolver.h"
#include "wick/stdlib/known_arguments.h"
#include "wick/stdlib/literal_patterns.h"

namespace wick {
namespace {

constexpr EmbeddedModule kLibraryFiles[] = {
#include "wick/stdlib/libraries.inc"
};

constexpr std::string_view kBuiltInModules[] = {"__future__", "abc",  "builtins", "io",
                                                "itertools",  "math", "sys",      "time"};

bool isPrivateModule(std::string_view name) {
  return name.starts_with('_') && !name.starts_with("__");
}

}  // namespace

// A module as either the scripts or the library see it.
class StandardLibrary::View final : public SugaredValue {
 public:
  View(Contents& contents, bool is_for_library)
      : contents_(contents), is_for_library_(is_for_library) {}

  std::string kind() const override;
  Role role() const override { return Role::Module; }
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;
  void document(Documentation& out) override;

 private:
  Contents& contents_;
  bool is_for_library_;
};

class StandardLibrary::Contents {
 public:
  Contents(StandardLibrary& library, std::string_view name)
      : library(library),
        name(name),
        native(nativeModule(name)),
        unparsed_(findEmbeddedModule(kLibraryFiles, name)) {}

  // Null if it has no file.
  const SugaredValuePtr& file() {
    if (const EmbeddedModule* text = std::exchange(unparsed_, nullptr)) {
      // What a host defines doesn't change the meaning of a builtin here.
      if (Checker::Module* module = addEmbeddedModule(library.checker_, *text, builtinResolver())) {
        file_ = library.checker_.valueOf(*module);
        public_names_ = publicNamesOf(*module);
      }
    }
    return file_;
  }

  const std::vector<std::string>& publicNamesOfFile() {
    file();
    return public_names_;
  }

  StandardLibrary& library;
  const std::string name;
  const SugaredValuePtr native;
  View for_scripts{*this, false};
  View for_library{*this, true};

 private:
  const EmbeddedModule* unparsed_;
  SugaredValuePtr file_;
  std::vector<std::string> public_names_;
};

std::string StandardLibrary::View::kind() const {
  return absl::StrCat("module `", contents_.name, "`");
}

SugaredValuePtr StandardLibrary::View::member(std::string_view name) {
  if (SugaredValuePtr found = contents_.native ? contents_.native->member(name) : nullptr)
    return found;
  if (contents_.file() &&
      (is_for_library_ || std::ranges::count(contents_.publicNamesOfFile(), name) != 0)) {
    if (SugaredValuePtr found = contents_.file()->member(name)) {
      return contents_.name == "re" ? checkingLiteralPatterns(name, std::move(found))
                                    : usingKnownArguments(contents_.name, name, std::move(found));
    }
  }
  const std::string inner = absl::StrCat(contents_.name, ".", name);
  return is_for_library_ ? contents_.library.importForLibrary(inner)
                         : contents_.library.importForScript(inner);
}

std::vector<std::string> StandardLibrary::View::memberNames() {
  std::vector<std::string> names = contents_.publicNamesOfFile();
  if (contents_.native) {
    for (std::string& name : contents_.native->memberNames()) names.push_back(std::move(name));
  }
  return names;
}

void StandardLibrary::View::document(Documentation& out) { out.script = contents_.file(); }

std::vector<std::string_view> StandardLibrary::moduleNames() {
  std::vector<std::string_view> names = nativeModuleNames();
  for (const EmbeddedModule& file : kLibraryFiles) names.push_back(file.name);
  return names;
}

bool StandardLibrary::has(std::string_view module) {
  return findEmbeddedModule(kLibraryFiles, module) != nullptr || nativeModule(module);
}

bool StandardLibrary::isBuiltIn(std::string_view module) {
  return std::ranges::count(kBuiltInModules, module) != 0;
}

StandardLibrary::Contents* StandardLibrary::contentsOf(std::string_view module) {
  if (!has(module)) return nullptr;
  std::shared_ptr<Contents>& contents = modules_[module];
  if (!contents) contents = std::make_shared<Contents>(*this, module);
  return contents.get();
}

SugaredValuePtr StandardLibrary::importForScript(std::string_view module) {
  const auto covers = [&](const std::string& omitted) {
    return module == omitted || module.starts_with(omitted + ".");
  };
  if (isPrivateModule(module) || std::ranges::any_of(omitted_, covers)) return nullptr;
  Contents* contents = contentsOf(module);
  return contents != nullptr ? unowned(contents->for_scripts) : nullptr;
}

SugaredValuePtr StandardLibrary::importForLibrary(std::string_view module) {
  Contents* contents = contentsOf(module);
  return contents != nullptr ? unowned(contents->for_library) : nullptr;
}

SugaredValuePtr StandardLibrary::implicitName(std::string_view name) {
  if (name == "math" || name == "warnings") return importForScript(name);
  Contents* builtins = contentsOf("builtins");
  return builtins != nullptr ? builtins->for_scripts.member(name) : nullptr;
}

}  // namespace wick
