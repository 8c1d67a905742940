#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/verifier.h"
#include "wick/wick.h"

namespace wick {

// What an expression gives in a script's scope: its repr, the last line of its traceback, or the
// message of its first error.
inline std::string evaluate(const Environment& environment, std::string_view expression,
                            const char* script = "") {
  const CompileResult result = environment.compile(script, {.expression = std::string(expression)});
  if (!result.ok()) return absl::StrCat("error: ", result.diagnostics().front().message);
  if (const absl::Status status = verify(result.unit()); !status.ok()) return status.ToString();
  const absl::StatusOr<std::string> shown = Instance(*result.program()).run();
  return shown.ok() ? *shown : std::string(shown.status().message());
}

// An instance of a script that must compile.
inline Instance instanceOf(const EnvironmentBuilder& builder, const char* script,
                           InstanceOptions options = {}) {
  return Instance(builder.build().value().compile(script).program().value(), std::move(options));
}

template <typename T>
std::string messageOf(const absl::StatusOr<T>& result) {
  return std::string(result.status().message());
}

}  // namespace wick
