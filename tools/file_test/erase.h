#pragma once

#include <string>

namespace wick::file_test {

// The script with `Any` for the annotation of each parameter that has one.
std::string eraseParameterTypes(const std::string& script);

}  // namespace wick::file_test
