#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

namespace wick {

// The parameters of a builtin that no operator signature can describe, as Python's documentation
// spells them: "sorted(iterable, /, *, key=None, reverse=False)".
struct Signature {
  static constexpr size_t kMaxParameters = 4;

  consteval Signature(const char* spelling) : text(spelling), name(text.substr(0, text.find('('))) {
    std::string_view rest = text.substr(name.size() + 1, text.size() - name.size() - 2);
    bool keyword_only = false;
    while (!rest.empty()) {
      const std::string_view parameter = rest.substr(0, rest.find(", "));
      rest = parameter.size() < rest.size() ? rest.substr(parameter.size() + 2) : "";
      if (parameter == "/") {
        positional_only = count;
      } else if (parameter.starts_with("**")) {
        gathers_keywords = true;
      } else if (parameter.starts_with('*')) {
        keyword_only = true;
        gathers_positional = parameter.size() > 1;
      } else {
        const std::string_view parameter_name = parameter.substr(0, parameter.find('='));
        names.at(count++) = parameter_name;
        if (parameter_name == parameter) required = count;
        if (!keyword_only) positional = count;
      }
    }
  }

  std::string_view text;
  std::string_view name;
  std::array<std::string_view, kMaxParameters> names = {};
  size_t count = 0;
  // How many of the first `names` are so.
  size_t required = 0;
  size_t positional_only = 0;
  size_t positional = 0;
  bool gathers_positional = false;
  bool gathers_keywords = false;
};

// A call's arguments, sorted by the parameters of a Signature.
struct Arguments {
  // Of a parameter that is required, or was given.
  const Operand& operator[](size_t parameter) const { return *named[parameter]; }
  // Null if it was left out.
  const Operand* find(size_t parameter) const { return named[parameter]; }

  const Call& call;
  std::array<const Operand*, Signature::kMaxParameters> named = {};
  absl::Span<const Operand> gathered;
};

// Reports a call that doesn't fit, and gives nothing.
std::optional<Arguments> bindArguments(Emitter& emitter, const Signature& signature,
                                       const Call& call);

}  // namespace wick
