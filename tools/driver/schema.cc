#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/tools/driver/commands.h"
#include "wick/types/schema/schema_report.h"

namespace wick::driver {
namespace {

// The operator behind a name as Python spells it: `torch.add`, `torch.linalg.inv`, `F.relu` or
// `torch.ops.demo.f.default`. Nothing for a name such as `add.Tensor`, which means an overload.
std::optional<std::string> operatorBehind(const OperatorRegistry& registry, std::string_view text) {
  const auto exists = [&](const std::string& name) { return !registry.overloads(name).empty(); };
  const std::vector<std::string_view> parts = absl::StrSplit(text, '.');
  if (text.find_first_of(":(") != std::string_view::npos ||
      exists(absl::StrCat("aten::", parts[0]))) {
    return std::nullopt;
  }
  for (size_t i = 1; i < parts.size(); ++i) {
    for (const std::string& name :
         {absl::StrCat(parts[i - 1], "::", parts[i]),
          absl::StrCat("aten::", parts[i - 1], "_", parts[i]), absl::StrCat("aten::", parts[i])}) {
      if (exists(name)) return name;
    }
  }
  return std::nullopt;
}

}  // namespace

Exit schemaCommand(const Invocation& invocation) {
  Console& console = invocation.console;
  const OperatorRegistry& registry = invocation.environment.operators();
  const std::string& text = invocation.options.signature;
  if (const std::optional<std::string> meant = operatorBehind(registry, text)) {
    console.error(absl::StrCat("`", text, "` is a name in Python, not an operator's"));
    console.hint(absl::StrCat("did you mean `", *meant, "`?"));
    return Exit::Failed;
  }
  const absl::StatusOr<std::string> report =
      schemaReport(registry, text, invocation.options.bindings,
                   console.isStructured() ? SchemaReportFormat::Json : SchemaReportFormat::Text);
  if (!report.ok()) {
    console.error(report.status().message());
    return Exit::Failed;
  }
  console.write(*report);
  return Exit::Fine;
}

}  // namespace wick::driver
