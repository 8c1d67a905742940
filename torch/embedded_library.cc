#include "wick/torch/embedded_library.h"

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace wick {
namespace {

struct Library {
  std::string_view name;
  std::string_view text;
};

// The files of library/, each named after its module.
constexpr Library kLibraries[] = {
#include "wick/torch/libraries.inc"
};

}  // namespace

SugaredValuePtr addEmbeddedLibrary(Checker& checker, std::string_view name) {
  for (const Library& library : kLibraries) {
    if (library.name != name) continue;
    const absl::StatusOr<const Source*> source =
        checker.unit().sources().add(absl::StrCat("<", name, ">"), std::string(library.text));
    if (!source.ok()) return nullptr;
    return checker.valueOf(
        checker.addModule(**source, {.name = std::string(name), .is_library = true}));
  }
  return nullptr;
}

}  // namespace wick
