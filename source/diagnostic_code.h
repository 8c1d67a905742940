#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace wick {

// The kind of mistake that a diagnostic reports.
enum class Code : uint8_t {
#define WICK_CODE(enumerator, name, summary) enumerator,
#include "wick/source/diagnostic_code.def"
};

// The stable name, such as "undefined-name".
std::string_view codeName(Code code);
std::string_view codeSummary(Code code);
std::optional<Code> codeFromName(std::string_view name);
std::span<const Code> allCodes();

}  // namespace wick
