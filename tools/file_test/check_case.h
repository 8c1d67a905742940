#pragma once

#include "wick/tools/file_test/case_file.h"
#include "wick/wick.h"

namespace wick::file_test {

// Holds the environment to all that a case expects, as GoogleTest failures. Clean IR goes through
// the verifier, and each call runs with the optimiser and machine code on and off.
void checkCase(const Environment& environment, const Case& expected, bool has_backend);

// Its calls must do the same with `Any` for the annotation of each parameter.
void checkCaseOnAny(const Environment& environment, const Case& expected);

}  // namespace wick::file_test
