// What crossing between host and script costs.

#include "benchmark/benchmark.h"

#include <malloc.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wick/wick.h"

namespace wick {
namespace {

constexpr const char* kScript = R"(
def add(a: int, b: int) -> int:
    return a + b

def greet(name: str) -> str:
    return name

def call_numbers(n: int) -> int:
    total = 0
    for i in range(n):
        total = host_add(total, 1)
    return total

def call_text(n: int) -> int:
    total = 0
    for i in range(n):
        total += host_size("text")
    return total

def read_field(n: int) -> int:
    total = 0
    point = Point()
    for i in range(n):
        total += point.x
    return total
)";

struct Point {
  int64_t x = 1;
};

Environment makeEnvironment() {
  EnvironmentBuilder builder;
  builder.def("host_add", [](int64_t a, int64_t b) { return a + b; });
  builder.def("host_size", [](std::string_view text) { return text.size(); });
  builder.bindClass<Point>("Point").constructor().field("x", &Point::x);
  return builder.build().value();
}

Program makeProgram() { return makeEnvironment().compile(kScript).program().value(); }

void hostCallsScriptWithNumbers(benchmark::State& state) {
  Instance instance(makeProgram());
  const auto add = instance.program().function<int64_t(int64_t, int64_t)>("add").value();
  int64_t total = 0;
  while (state.KeepRunning()) total = add(instance, total, 1).value();
  benchmark::DoNotOptimize(total);
}
BENCHMARK(hostCallsScriptWithNumbers);

void hostCallsScriptWithText(benchmark::State& state) {
  Instance instance(makeProgram());
  const auto greet = instance.program().function<std::string(std::string_view)>("greet").value();
  while (state.KeepRunning()) benchmark::DoNotOptimize(greet(instance, "text").value());
}
BENCHMARK(hostCallsScriptWithText);

void hostCallsScriptByName(benchmark::State& state) {
  Instance instance(makeProgram());
  while (state.KeepRunning()) benchmark::DoNotOptimize(instance.call("add", {1, 2}).value());
}
BENCHMARK(hostCallsScriptByName);

// The time includes a turn of the script's loop.
void scriptCallsHost(benchmark::State& state, const char* name) {
  constexpr int64_t kCalls = 1000;
  Instance instance(makeProgram());
  const auto loop = instance.program().function<int64_t(int64_t)>(name).value();
  while (state.KeepRunningBatch(kCalls)) benchmark::DoNotOptimize(loop(instance, kCalls).value());
}
BENCHMARK_CAPTURE(scriptCallsHost, numbers, "call_numbers");
BENCHMARK_CAPTURE(scriptCallsHost, text, "call_text");
BENCHMARK_CAPTURE(scriptCallsHost, field, "read_field");

// Each instance makes one call, so that nothing is saved by putting it off.
void newInstance(benchmark::State& state) {
  const Program program = makeProgram();
  const auto add = program.function<int64_t(int64_t, int64_t)>("add").value();
  while (state.KeepRunning()) {
    Instance instance(program);
    benchmark::DoNotOptimize(add(instance, 1, 2).value());
  }

  constexpr size_t kInstances = 100;
  const size_t before = mallinfo().uordblks;
  std::vector<Instance> instances;
  instances.reserve(kInstances);
  while (instances.size() < kInstances) add(instances.emplace_back(program), 1, 2).IgnoreError();
  state.counters["bytes"] = static_cast<double>(mallinfo().uordblks - before) / kInstances;
}
BENCHMARK(newInstance);

void compileSmallScript(benchmark::State& state) {
  const Environment environment = makeEnvironment();
  while (state.KeepRunning()) benchmark::DoNotOptimize(environment.compile(kScript).program());
}
BENCHMARK(compileSmallScript)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace wick
