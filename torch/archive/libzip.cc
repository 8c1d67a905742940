#include "wick/torch/archive/libzip.h"

#include <dlfcn.h>

#include "absl/base/no_destructor.h"
#include "wick/source/platform.h"
#include "wick/torch/archive/problem.h"

namespace wick::archive {
namespace {

absl::StatusOr<Libzip> findLibzip() {
  Libzip functions = {};
#ifdef WICK_LOAD_LIBZIP
  const auto failure = [] { return problem("reading an archive needs libzip: ", dlerror()); };
  void* library = platform::loadLibrary(WICK_LOAD_LIBZIP);
  if (library == nullptr) return failure();
#define WICK_FIND(name)                                                                   \
  functions.name = reinterpret_cast<decltype(&zip_##name)>(dlsym(library, "zip_" #name)); \
  if (functions.name == nullptr) return failure();
#else
#define WICK_FIND(name) functions.name = &zip_##name;
#endif
  WICK_LIBZIP_FUNCTIONS(WICK_FIND)
#undef WICK_FIND
  return functions;
}

}  // namespace

const absl::StatusOr<Libzip>& Libzip::load() {
  static const absl::NoDestructor<absl::StatusOr<Libzip>> loaded(findLibzip());
  return *loaded;
}

}  // namespace wick::archive
