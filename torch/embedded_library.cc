#include "wick/torch/embedded_library.h"

#include "wick/frontend/check/embedded_module.h"

namespace wick {
namespace {

constexpr EmbeddedModule kLibraries[] = {
#include "wick/torch/libraries.inc"
};

}  // namespace

SugaredValuePtr addEmbeddedLibrary(Checker& checker, std::string_view name) {
  const EmbeddedModule* library = findEmbeddedModule(kLibraries, name);
  Checker::Module* module = library != nullptr ? addEmbeddedModule(checker, *library) : nullptr;
  return module != nullptr ? checker.valueOf(*module) : nullptr;
}

}  // namespace wick
