#include <string>

#include "absl/status/statusor.h"
#include "wick/tools/driver/commands.h"
#include "wick/types/schema/schema_report.h"

namespace wick::driver {

Exit schemaCommand(const Invocation& invocation) {
  Console& console = invocation.console;
  const absl::StatusOr<std::string> report = schemaReport(
      invocation.environment.operators(), invocation.options.signature, invocation.options.bindings,
      console.isStructured() ? SchemaReportFormat::Json : SchemaReportFormat::Text);
  if (!report.ok()) {
    console.error(report.status().message());
    return Exit::Failed;
  }
  console.write(*report);
  return Exit::Fine;
}

}  // namespace wick::driver
