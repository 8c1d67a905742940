#pragma once

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/source/source.h"

namespace wick {

inline constexpr std::string_view kLibrarySourcePrefix = "<library ";

// The name of the source of a module that is built into Wick.
inline std::string librarySourceName(std::string_view module) {
  return absl::StrCat(kLibrarySourcePrefix, module, ">");
}

// Whether `range` lies in such a source. Diagnostics and tracebacks point at the script instead.
inline bool isInLibrary(const SourceMap& sources, SourceRange range) {
  const Source* source = sources.find(range);
  return source != nullptr && source->name().starts_with(kLibrarySourcePrefix);
}

}  // namespace wick
