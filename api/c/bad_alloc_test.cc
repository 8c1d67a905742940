// Makes `new` fail under the C++ and C APIs. It replaces the global operator, so it is a program of
// its own.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

namespace {

constexpr int64_t kPlenty = INT64_MAX;
// Once it is spent, every allocation fails.
int64_t allocations_left = kPlenty;

}  // namespace

[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t&) noexcept {
  return allocations_left-- > 0 ? std::malloc(size) : nullptr;
}
[[gnu::noinline]] void* operator new(size_t size) {
  void* block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, size_t) noexcept { std::free(block); }

namespace wick {
namespace {

using Strings = std::vector<std::string>;

constexpr const char* kScript = R"(
class Box:
    def __init__(self, value: int):
        self.value = value
def check(n: int) -> int:
    if n > 1:
        raise ValueError(f"{n} is rather too large for this") from KeyError(n)
    return n
def words(n: int) -> List[str]:
    result = twice(["a word that is too long for a small string"])
    for i in range(n):
        try:
            result.append(str({i: Box(check(i)).value / 3}))
        except ValueError as error:
            print(error)
    return result
)";

Environment environment() {
  EnvironmentBuilder builder;
  builder.def("twice", [](const Strings& words) { return Strings{words[0], words[0]}; });
  return builder.build().value();
}

// Gives `attempt` ever more allocations. Until it has all that it needs, it must say so.
void starve(absl::FunctionRef<absl::Status()> attempt) {
  const absl::Status expected = attempt();
  for (int64_t allowed = 0;; ++allowed) {
    absl::Status status;
    bool had_enough = false;
    {
      const absl::Cleanup restore = [] { allocations_left = kPlenty; };
      allocations_left = allowed;
      status = attempt();
      had_enough = allocations_left >= 0;
    }
    if (had_enough) {
      EXPECT_EQ(status.code(), expected.code()) << status;
      return;
    }
    ASSERT_TRUE(absl::IsResourceExhausted(status) || status.code() == expected.code())
        << status << " after " << allowed << " allocations";
  }
}

// What `attempt` gives when nothing can be allocated.
absl::Status withoutMemory(absl::FunctionRef<absl::Status()> attempt) {
  const absl::Cleanup restore = [] { allocations_left = kPlenty; };
  allocations_left = 0;
  return attempt();
}

// Compiling isn't starved at every point, as Abseil's tables don't survive a failure to grow.
TEST(BadAlloc, DoesNotLeaveCompiling) {
  const EnvironmentBuilder builder;
  const Environment host = environment();
  Script script = kScript;
  CheckResult checked = host.check(kScript);
  EXPECT_TRUE(absl::IsResourceExhausted(withoutMemory([&] { return builder.build().status(); })));
  EXPECT_TRUE(absl::IsResourceExhausted(
      withoutMemory([&] { return host.compile(std::move(script)).program().status(); })));
  EXPECT_TRUE(absl::IsResourceExhausted(
      withoutMemory([&] { return host.link(std::move(checked)).status(); })));
  EXPECT_TRUE(absl::IsResourceExhausted(
      withoutMemory([&] { return host.parseType("List[int]").status(); })));
}

TEST(BadAlloc, InTheMiddleOfCheckingIsReported) {
  class Greedy final : public Resolver {
   public:
    SugaredValuePtr resolveValue(std::string_view, GraphFunction&, SourceRange) override {
      throw std::bad_alloc();
    }
    TypePtr resolveType(std::string_view, SourceRange) override { return nullptr; }
  };
  const CompileResult result =
      environment().compile({"rules.py", kScript}, {.resolver = std::make_shared<Greedy>()});
  EXPECT_TRUE(result.isOutOfMemory());
  EXPECT_TRUE(absl::IsResourceExhausted(result.program().status()));
  EXPECT_THAT(result.report(), testing::HasSubstr("out of memory"));
}

TEST(BadAlloc, DoesNotLeaveCalls) {
  const Program program = environment().compile(kScript).program().value();
  starve([&] { return program.function<Strings(int)>("words").status(); });
  starve([&] { return program.find("wards").status(); });

  const auto words = program.function<Strings(int)>("words").value();
  const auto check = program.function<int(int)>("check").value();
  const std::vector<IValue> arguments = {3};
  Instance instance(program);
  starve([&] { return words(instance, 3).status(); });
  starve([&] { return check(instance, 3).status(); });
  starve([&] { return instance.call("words", arguments).status(); });
  starve([&] { return Instance(program).call("check", arguments).status(); });
  EXPECT_EQ(words(instance, 3).value().size(), 4);
}

TEST(BadAlloc, DoesNotReachC) {
  wick_environment* const host = wick_environment_new(nullptr, 0, nullptr);
  const std::string_view text = "def f() -> List[str]: return ['a word'] * 3";
  allocations_left = 0;
  const wick_program* const starved = wick_compile(host, "f.py", text.data(), text.size());
  allocations_left = kPlenty;
  EXPECT_EQ(starved, nullptr);
  wick_program* const program = wick_compile(host, "f.py", text.data(), text.size());
  starve([&] {
    wick_instance* const instance = wick_instance_new(program, nullptr);
    wick_error* error = nullptr;
    wick_value* const result =
        instance != nullptr ? wick_call(instance, "f", nullptr, 0, &error) : nullptr;
    const bool is_whole = result != nullptr && wick_value_size(result) == 3;
    wick_value_free(result);
    wick_error_free(error);
    wick_instance_free(instance);
    return is_whole ? absl::OkStatus() : absl::ResourceExhaustedError("");
  });
  wick_program_free(program);
  wick_environment_free(host);
}

TEST(BadAlloc, AFailedTopLevelAlwaysSetsItsError) {
  wick_environment* const host = wick_environment_new(nullptr, 0, nullptr);
  const std::string_view text = "raise ValueError('a message that needs memory')";
  wick_program* const program = wick_compile(host, "f.py", text.data(), text.size());
  wick_instance* const instance = wick_instance_new(program, nullptr);
  char unset = 0;
  auto* error = reinterpret_cast<wick_error*>(&unset);
  allocations_left = 0;
  const bool is_ready = wick_instance_initialize(instance, &error);
  allocations_left = kPlenty;
  EXPECT_FALSE(is_ready);
  EXPECT_EQ(error, nullptr);
  wick_instance_free(instance);
  wick_program_free(program);
  wick_environment_free(host);
}

}  // namespace
}  // namespace wick
