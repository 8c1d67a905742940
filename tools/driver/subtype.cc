#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"
#include "wick/tools/driver/commands.h"
#include "wick/types/why_not.h"

namespace wick::driver {
namespace {

TypePtr parseAnnotation(const Invocation& invocation, const std::string& annotation) {
  const absl::StatusOr<TypePtr> type = invocation.environment.parseType(annotation);
  if (type.ok()) return *type;
  invocation.console.error(
      absl::StrCat("`", annotation, "` is not a type: ", type.status().message()));
  return nullptr;
}

}  // namespace

Exit subtypeCommand(const Invocation& invocation) {
  const TypePtr sub = parseAnnotation(invocation, invocation.options.subtype);
  const TypePtr super = parseAnnotation(invocation, invocation.options.supertype);
  if (!sub || !super) return Exit::Failed;

  const std::optional<WhyNot> why_not = whyNotSubtype(sub, super);
  const std::vector<std::string> reasons =
      why_not ? why_not->describe() : std::vector<std::string>();
  Console& console = invocation.console;
  if (console.isStructured()) {
    const nlohmann::json answer = {{"is_subtype", !why_not}, {"why_not", reasons}};
    console.write(answer.dump() + "\n");
  } else {
    const std::string verdict =
        absl::StrCat("`", sub->annotation_str(), why_not ? "` is not" : "` is", " a subtype of `",
                     super->annotation_str(), "`");
    console.write(verdict + "\n");
    for (const std::string& reason : reasons) {
      if (reason != verdict) console.write(absl::StrCat("  ", reason, "\n"));
    }
  }
  return why_not ? Exit::Failed : Exit::Fine;
}

}  // namespace wick::driver
