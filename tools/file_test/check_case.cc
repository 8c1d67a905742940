#include "wick/tools/file_test/check_case.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/ir/verifier.h"
#include "wick/runtime/test_peer.h"
#include "wick/tools/file_test/erase.h"
#include "wick/tools/file_test/support.h"
#include "wick/types/repr.h"

namespace wick::file_test {
namespace {

constexpr std::string_view kScriptName = "script.py";
// Far more than any case needs, so that a miscompiled loop fails and doesn't hang.
constexpr uint64_t kMaxSteps = 200'000'000;

void checkErrors(const CheckResult& result, const Case& expected) {
  std::set<uint32_t> lines;
  std::string said;
  for (const Diagnostic& diagnostic : result.diagnostics()) {
    absl::StrAppend(&said, diagnostic.message, "\n");
    for (const auto& note : diagnostic.notes) absl::StrAppend(&said, note.text, "\n");
    for (const auto& label : diagnostic.labels) absl::StrAppend(&said, label.text, "\n");
    if (const auto& fix = diagnostic.suggested_fix) absl::StrAppend(&said, fix->description, "\n");
    if (diagnostic.severity != Severity::Error) continue;
    const Source* source = result.sources().find(diagnostic.range);
    lines.insert(source != nullptr ? source->line(diagnostic.range.begin) : 0);
  }
  EXPECT_EQ(std::vector(lines.begin(), lines.end()), expected.error_lines) << result.report();
  for (const std::string& mention : expected.mentions) {
    EXPECT_THAT(said, testing::HasSubstr(mention));
  }
}

void checkSchemas(const CheckResult& result, const Case& expected) {
  std::vector<std::string> schemas;
  for (const GraphFunction* function : result.functions()) {
    schemas.push_back(function->schema()->str());
  }
  for (const std::string& schema : expected.schemas) {
    EXPECT_THAT(schemas, testing::Contains(schema));
  }
}

void checkRun(const CompileResult& result, const ExpectedCall& call, double tolerance) {
  ASSERT_TRUE(result.ok()) << result.report();
  std::string printed;
  const auto print = [&](std::string_view text) {
    printed += text;
    return absl::OkStatus();
  };
  Instance instance(*result.program(), {.limits = {.steps = kMaxSteps}, .print = print});
  const absl::StatusOr<std::string> shown = instance.run();

  std::string printed_repr;
  appendStringRepr(printed_repr, printed);
  EXPECT_EQ(printed_repr, call.prints);
  if (call.raises) {
    ASSERT_FALSE(shown.ok()) << "it gives " << *shown << ", but should raise " << *call.raises;
    EXPECT_EQ(instance.error().class_name, *call.raises) << instance.traceback();
    return;
  }
  ASSERT_TRUE(shown.ok()) << instance.traceback();
  const std::string value = shown->empty() ? "None" : *shown;
  EXPECT_TRUE(sameRepr(value, call.gives.value_or(""), tolerance))
      << "it gives " << value << ", not " << call.gives.value_or("");
}

// Refuses each of a call's first allocations in turn. That must be a MemoryError, which a script
// can't catch, until the call needs no more. The heap itself asserts that nothing leaks.
void checkFailedAllocations(const Program& program, const ExpectedCall& call) {
  constexpr uint64_t kAllocationsTried = 100;
  for (uint64_t n = 1; n <= kAllocationsTried; ++n) {
    Instance instance(program, {.limits = {.steps = kMaxSteps}});
    runtime::TestPeer::failAllocation(instance, n);
    const std::string raised = instance.run().ok() ? "" : instance.error().class_name;
    if (raised == "MemoryError") continue;
    EXPECT_EQ(raised, call.raises.value_or("")) << "with allocation " << n << " refused";
    return;
  }
}

void checkCall(const Environment& environment, const Case& expected, const ExpectedCall& call) {
  SCOPED_TRACE(call.expression);
  const CheckResult checked = environment.check({std::string(kScriptName), expected.source},
                                                {.expression = call.expression});
  ASSERT_TRUE(checked.ok()) << checked.report();
  ASSERT_EQ(verify(checked.unit()), absl::OkStatus());
  for (const auto& [name, options] : kWaysToRun) {
    SCOPED_TRACE(name);
    checkRun(environment.link(checked, options), call, expected.needs_tensors ? 1e-4 : 1e-12);
    if (testing::Test::HasFailure()) return;
  }
  if (!expected.needs_tensors) checkFailedAllocations(*environment.link(checked).program(), call);
}

}  // namespace

void checkCase(const Environment& environment, const Case& expected, bool has_backend) {
  const CheckResult result = environment.check({std::string(kScriptName), expected.source});
  checkErrors(result, expected);
  if (testing::Test::HasFailure()) return;
  if (result.ok()) {
    ASSERT_EQ(verify(result.unit()), absl::OkStatus());
    checkSchemas(result, expected);
    const CompileResult linked = environment.link(result, {.allow_missing_operators = true});
    ASSERT_TRUE(linked.ok()) << linked.report();
  }
  if (expected.needs_tensors && !has_backend) return;
  for (const ExpectedCall& call : expected.calls) checkCall(environment, expected, call);
}

void checkCaseOnAny(const Environment& environment, const Case& expected) {
  const std::string erased = eraseParameterTypes(expected.source);
  if (erased == expected.source) return;
  for (const ExpectedCall& call : expected.calls) {
    SCOPED_TRACE(call.expression);
    const CheckResult checked =
        environment.check({std::string(kScriptName), erased}, {.expression = call.expression});
    const CompileResult result = environment.link(checked);
    // Only types show that a `match` leaves nothing out, or that an operator needs no backend.
    const auto needs_types = [](const Diagnostic& one) {
      return one.code == Code::MissingReturn || one.code == Code::MissingOperator;
    };
    if (std::ranges::any_of(result.diagnostics(), needs_types)) continue;
    checkRun(result, call, 1e-12);
    checkRun(environment.link(checked, {.native = false}), call, 1e-12);
  }
}

}  // namespace wick::file_test
