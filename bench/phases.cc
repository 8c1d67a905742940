// Each phase of the compiler, and each way across the boundary with a host.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "benchmark/benchmark.h"
#include "wick/bench/corpus.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/runtime/instance.h"
#include "wick/runtime/program.h"
#include "wick/wick.h"

namespace wick::bench {
namespace {

// Many different files, so that the processor can't learn one.
constexpr size_t kFileCount = 32;
constexpr size_t kLinesPerFile = 1000;

const std::vector<std::string>& files() {
  static const auto* const kFiles = [] {
    auto* texts = new std::vector<std::string>();
    for (uint32_t seed = 0; seed < kFileCount; ++seed) {
      texts->push_back(generateCorpus(kLinesPerFile, seed));
    }
    return texts;
  }();
  return *kFiles;
}

void require(const absl::Status& status) {
  if (status.ok()) return;
  std::cerr << status.message() << "\n";
  std::exit(1);
}

// Calls `work` with the index of each file in turn, and reports the rates.
template <typename Work>
void overFiles(benchmark::State& state, Work work) {
  int64_t bytes = 0;
  size_t lines = 0;
  std::vector<size_t> line_counts;
  for (const std::string& text : files()) line_counts.push_back(std::ranges::count(text, '\n'));
  size_t index = 0;
  for (auto _ : state) {
    work(index);
    bytes += std::ssize(files()[index]);
    lines += line_counts[index];
    index = (index + 1) % kFileCount;
  }
  state.SetBytesProcessed(bytes);
  state.counters["lines"] = {static_cast<double>(lines), benchmark::Counter::kIsRate};
}

void parse(benchmark::State& state) {
  SourceMap sources;
  for (const std::string& text : files()) require(sources.add("file", text).status());
  overFiles(state, [&](size_t index) {
    Diagnostics diagnostics;
    benchmark::DoNotOptimize(parseModule(sources[index], diagnostics));
  });
}
BENCHMARK(parse);

void parseAndCheck(benchmark::State& state) {
  const Environment environment;
  overFiles(state, [&](size_t index) { require(environment.check(files()[index]).status()); });
}
BENCHMARK(parseAndCheck);

void generateBytecode(benchmark::State& state) {
  const Environment environment;
  std::vector<CheckResult> checked;
  for (const std::string& text : files()) checked.push_back(environment.check(text));
  const LinkOptions options = {.optimize = state.range(0) != 0, .allow_missing_operators = true};
  overFiles(state,
            [&](size_t index) { require(environment.link(checked[index], options).status()); });
}
BENCHMARK(generateBytecode)->ArgName("optimize")->Arg(0)->Arg(1);

constexpr std::string_view kSignatures = R"(
bench::scalar(int x) -> int
bench::general(int x) -> int
)";
constexpr std::string_view kScript = R"(
def increment(x: int) -> int:
    return x + 1

def call_scalar(n: int) -> int:
    for _ in range(n):
        n = torch.ops.bench.scalar(n)
    return n

def call_general(n: int) -> int:
    for _ in range(n):
        n = torch.ops.bench.general(n)
    return n

def loop(n: int) -> int:
    total = 0
    for i in range(n):
        total += i % 7
    return total
)";

// Both operators give their argument back, each by its own convention.
class Echo final : public runtime::Linker {
 public:
  absl::StatusOr<runtime::Operator> link(const FunctionSchema& schema) const override {
    if (schema.name() == "bench::scalar") return runtime::ScalarOperator{.call = scalar};
    return runtime::GeneralOperator(
        [](runtime::Instance&, std::span<IValue> arguments) { return arguments[0]; });
  }

 private:
  static absl::Status scalar(void*, runtime::Instance&, const runtime::RawScalar* arguments,
                             runtime::RawScalar* result) {
    *result = arguments[0];
    return absl::OkStatus();
  }
};

// The script above, as the runtime sees it.
struct Host {
  Host() {
    const absl::StatusOr<Environment> environment =
        EnvironmentBuilder().declareOperators(std::string(kSignatures)).build();
    require(environment.status());
    const auto checked = std::make_shared<CheckResult>(environment->check(std::string(kScript)));
    require(checked->status());
    Diagnostics diagnostics;
    program = runtime::Program::create({checked, &checked->unit()},
                                       {.linker = std::make_shared<Echo>()}, diagnostics);
    functions = checked->functions();
  }

  const runtime::Function& find(std::string_view name) const {
    return *program->find(**std::ranges::find(functions, name, &GraphFunction::name));
  }

  std::shared_ptr<const runtime::Program> program;
  std::span<const GraphFunction* const> functions;
};

void newInstance(benchmark::State& state) {
  const Host host;
  for (auto _ : state) benchmark::DoNotOptimize(runtime::Instance(host.program));
}
BENCHMARK(newInstance);

void hostCallsScriptWithScalars(benchmark::State& state) {
  const Host host;
  runtime::Instance instance(host.program);
  const runtime::Function& function = host.find("increment");
  runtime::RawScalar value = {0};
  for (auto _ : state) value = instance.callScalar(function, &value).value();
}
BENCHMARK(hostCallsScriptWithScalars);

void hostCallsScriptWithIValues(benchmark::State& state) {
  const Host host;
  runtime::Instance instance(host.program);
  const runtime::Function& function = host.find("increment");
  IValue value = 0;
  for (auto _ : state) value = instance.call(function, {&value, 1}).value();
}
BENCHMARK(hostCallsScriptWithIValues);

// The time is for one turn of the function's loop.
void scriptLoop(benchmark::State& state, std::string_view name) {
  const Host host;
  runtime::Instance instance(host.program);
  const runtime::RawScalar turns = {1000};
  while (state.KeepRunningBatch(turns.integer)) {
    benchmark::DoNotOptimize(instance.callScalar(host.find(name), &turns).value());
  }
}
BENCHMARK_CAPTURE(scriptLoop, arithmetic, "loop");
BENCHMARK_CAPTURE(scriptLoop, callsHostWithScalars, "call_scalar");
BENCHMARK_CAPTURE(scriptLoop, callsHostWithIValues, "call_general");

}  // namespace
}  // namespace wick::bench

BENCHMARK_MAIN();
