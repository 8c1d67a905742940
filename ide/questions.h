// The answers of an Analysis, which documents them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/ide/answers.h"
#include "wick/ide/checked_script.h"

namespace wick::ide {

// problems.cc
std::vector<Problem> findProblems(CheckedScript& script);

// completion.cc
Completions findCompletions(CheckedScript& script, uint32_t offset);
std::optional<SignatureHelp> findSignatureHelp(CheckedScript& script, uint32_t offset);

// navigation.cc
std::optional<Hover> findHover(CheckedScript& script, uint32_t offset);
std::optional<Location> findDefinition(CheckedScript& script, uint32_t offset);
std::optional<Target> findTarget(CheckedScript& script, uint32_t offset);
std::vector<Reference> findReferences(CheckedScript& script, const Target& target);

// rename.cc
absl::StatusOr<std::vector<Range>> findRenamed(CheckedScript& script, const Target& target,
                                               std::string_view name);

// outline.cc
std::vector<Symbol> findSymbols(CheckedScript& script);
std::vector<Hint> findHints(CheckedScript& script, SourceRange range);

}  // namespace wick::ide
