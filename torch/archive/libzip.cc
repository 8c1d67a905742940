#include "wick/torch/archive/libzip.h"

#include <dlfcn.h>

#include "absl/base/no_destructor.h"
#include "wick/torch/archive/problem.h"

namespace wick::archive {
namespace {

// The build records libzip's folder in the program's search path.
absl::StatusOr<Libzip> open() {
  const auto failure = [] { return problem("reading an archive needs libzip: ", dlerror()); };
  // This is dlopen(), under the name that sanitizers leave alone: their wrapper loses that path.
  void* library = dlmopen(LM_ID_BASE, "libzip.so.5", RTLD_NOW);
  if (library == nullptr) return failure();
  Libzip functions = {};
#define WICK_FIND(name)                                                                   \
  functions.name = reinterpret_cast<decltype(&zip_##name)>(dlsym(library, "zip_" #name)); \
  if (functions.name == nullptr) return failure();
  WICK_LIBZIP_FUNCTIONS(WICK_FIND)
#undef WICK_FIND
  return functions;
}

}  // namespace

const absl::StatusOr<Libzip>& Libzip::load() {
  static const absl::NoDestructor<absl::StatusOr<Libzip>> loaded(open());
  return *loaded;
}

}  // namespace wick::archive
