#pragma once

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "wick/types/type.h"

namespace wick::test {

// The type that `annotation` spells, or `ErrorType` with a test failure. Beside the builtin names
// it knows `<error>`, the builtin exceptions, `classes`, and `t` and `u` as type variables.
TypePtr parseType(std::string_view annotation, TypeArrayRef classes = {});

// A type at most `depth` deep, over a few leaves and `classes`, so that two are often related.
TypePtr randomType(std::mt19937& random, int depth, TypeArrayRef classes = {});

// The lines of a file among the test's data.
std::vector<std::string> readLines(const std::string& path);

}  // namespace wick::test
