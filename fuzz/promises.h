#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"
#include "wick/wick.h"

// What must hold whatever the input. Each of these aborts if it doesn't.
namespace wick::fuzz {

void require(bool holds, std::string_view promise, std::string_view evidence = {});

// Each diagnostic lies within a source. As text they are safe for a terminal, and as JSON valid.
void requireSoundDiagnostics(const SourceMap& sources, std::span<const Diagnostic> diagnostics);

// The same, and if there is no error the IR passes the verifier.
void requireSoundResult(const CheckResult& checked);

// Runs something in an instance, and gives its result as text.
using Call = std::function<absl::StatusOr<std::string>(Instance&)>;

// Links what has checked with the optimiser and without, and makes the call in each under small
// limits. Unless it reaches one of those, both print the same and end in the same way.
void requireSameRuns(const Environment& environment, const CheckResult& checked, const Call& call);

}  // namespace wick::fuzz
