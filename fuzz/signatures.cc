// The target whose input is an operator's signature.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "wick/fuzz/promises.h"
#include "wick/fuzz/target.h"
#include "wick/types/schema/operator_registry.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/schema/schema_report.h"

namespace wick::fuzz {
namespace {

// PyTorch's operators, and the notation that only Wick has.
std::vector<std::string> signatures() {
  std::vector<std::string> seeds = {"a::b(Set(t) c, Callable((t, int), u) d) -> Tuple(u, ...)"};
  const OperatorRegistry& registry = OperatorRegistry::builtin();
  for (const std::string_view name : registry.names()) {
    for (const FunctionSchema* schema : registry.overloads(name)) seeds.push_back(schema->str());
  }
  return seeds;
}

void parseSignature(std::string_view input) {
  const absl::StatusOr<FunctionSchema> schema = parseSchema(input);
  if (!schema.ok()) return;
  require(schema->resultType() != nullptr, "a call has a type");

  const std::string printed = schema->str();
  // Defaults are printed as PyTorch prints them, which for some is not how they are written.
  if (!absl::StrContains(printed, '=')) {
    const absl::StatusOr<FunctionSchema> again = parseSchema(printed);
    require(again.ok() && again->str() == printed, "a printed signature reads back", printed);
  }

  const absl::StatusOr<std::string> report =
      schemaReport(OperatorRegistry::builtin(), input, {}, SchemaReportFormat::Json);
  require(report.ok(), "a signature can be analysed", report.status().message());
}

}  // namespace

const Target kSchema = {"schema", parseSignature, signatures};

}  // namespace wick::fuzz
