#include "wick/source/diagnostic_code.h"

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace wick {
namespace {

constexpr std::array kCodes = {
#define WICK_CODE(enumerator, name, summary) Code::enumerator,
#include "wick/source/diagnostic_code.def"
};

constexpr std::array kNames = {
#define WICK_CODE(enumerator, name, summary) std::string_view(name),
#include "wick/source/diagnostic_code.def"
};

constexpr std::array kSummaries = {
#define WICK_CODE(enumerator, name, summary) std::string_view(summary),
#include "wick/source/diagnostic_code.def"
};

}  // namespace

std::string_view codeName(Code code) { return kNames[static_cast<size_t>(code)]; }

std::string_view codeSummary(Code code) { return kSummaries[static_cast<size_t>(code)]; }

std::optional<Code> codeFromName(std::string_view name) {
  for (const Code code : kCodes) {
    if (codeName(code) == name) return code;
  }
  return std::nullopt;
}

std::span<const Code> allCodes() { return kCodes; }

}  // namespace wick
