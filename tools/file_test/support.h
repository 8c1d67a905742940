#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// For test programs whose tests come from files.
#include "wick/api/environment.h"

namespace wick::file_test {

struct WayToRun {
  std::string_view name;
  LinkOptions options;
};

// All must give the same. Each is run with machine code made at once, or not at all.
inline constexpr WayToRun kWaysToRun[] = {
    {"interpreted, verifying types", {.optimize = false, .native = false, .verify_types = true}},
    {"as machine code", {.optimize = false}},
    {"optimised and interpreted", {.native = false}},
    {"optimised, as machine code", {}},
};

std::string contentsOf(const std::filesystem::path& file);
// Makes its folder too.
void writeFile(const std::filesystem::path& file, std::string_view text);

// All that is under a folder, in order; or a file itself; or nothing.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& path);

// Registers `suite.name` with GoogleTest, with `_` for what can't be in an identifier.
void addTest(std::string suite, std::string name, const std::filesystem::path& file, int line,
             const std::function<void()>& body);

}  // namespace wick::file_test
