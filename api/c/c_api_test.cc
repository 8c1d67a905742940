#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick_c.h"

namespace {

using testing::HasSubstr;
using Value = std::shared_ptr<wick_value>;

Value own(wick_value* value) { return {value, wick_value_free}; }
Value text(std::string_view text) { return own(wick_str(text.data(), text.size())); }

std::vector<const wick_value*> pointers(const std::vector<Value>& values) {
  std::vector<const wick_value*> pointers;
  pointers.reserve(values.size());
  for (const Value& value : values) pointers.push_back(value.get());
  return pointers;
}

Value container(wick_kind kind, const std::vector<Value>& items) {
  return own(wick_container(kind, pointers(items).data(), items.size()));
}

std::string repr(const wick_value* value) {
  return wick_value_str(own(wick_value_repr(value)).get(), nullptr);
}

constexpr std::string_view kScript = R"(
def total(prices: Dict[str, float], names: List[str]) -> Tuple[float, bool]:
    print(len(names))
    return sum([prices[name] for name in names]), len(names) > 1

def fails(how: int) -> str:
    try:
        host(how)
    except LookupError as e:
        return repr(e)
    return "fine"

def missing() -> int:
    return [1][1]

def spin() -> None:
    while True:
        pass
)";

wick_value* host(void*, wick_instance* caller, const wick_value* const* arguments, size_t) {
  switch (wick_value_int(arguments[0])) {
    case 0:
      return wick_none();
    case 1:
      return wick_raise(caller, "KeyError", "row");
    case 2:
      return wick_call(caller, "missing", nullptr, 0, nullptr);
    case 3:
      return wick_raise(caller, "NoSuchError", "odd");
    default:
      return nullptr;
  }
}

std::shared_ptr<wick_program> compile(std::string_view script) {
  const wick_function function = {"host(int how) -> ()", host};
  wick_environment* environment = wick_environment_new(&function, 1, nullptr);
  wick_program* program = wick_compile(environment, "rules.py", script.data(), script.size());
  wick_environment_free(environment);
  return {program, wick_program_free};
}

class CApi : public testing::Test {
 protected:
  CApi() {
    const auto print = [](void* data, const char* text, size_t size) {
      static_cast<std::string*>(data)->append(text, size);
    };
    const wick_instance_options options = {.max_steps = 10'000, .print = print, .data = &printed};
    instance = wick_instance_new(compile(kScript).get(), &options);
  }
  ~CApi() override { wick_instance_free(instance); }

  // The result's repr, or else the error's class and message.
  std::string call(const char* name, const std::vector<Value>& arguments = {}) {
    wick_error* error = nullptr;
    const Value result =
        own(wick_call(instance, name, pointers(arguments).data(), arguments.size(), &error));
    if (result) return repr(result.get());
    const std::shared_ptr<wick_error> owner(error, wick_error_free);
    traceback = wick_error_traceback(error);
    return std::string("[") + wick_error_class(error) + "] " + wick_error_message(error);
  }

  std::string printed;
  std::string traceback;
  wick_instance* instance;
};

TEST_F(CApi, PassesContainers) {
  const Value prices = container(WICK_DICT, {text("a"), own(wick_float(1.5))});
  EXPECT_EQ(call("total", {prices, container(WICK_LIST, {text("a"), text("a")})}), "(3.0, True)");
  EXPECT_EQ(call("total", {container(WICK_DICT, {}), container(WICK_LIST, {})}), "(0, False)");
  EXPECT_EQ(printed, "2\n0\n");
  EXPECT_EQ(wick_instance_data(instance), &printed);
  EXPECT_THAT(call("total", {prices, prices}), HasSubstr("[TypeError]"));
}

TEST_F(CApi, CallbacksRaise) {
  EXPECT_EQ(call("fails", {own(wick_int(0))}), "'fine'");
  EXPECT_EQ(call("fails", {own(wick_int(1))}), "\"KeyError('row')\"");
  EXPECT_THAT(call("fails", {own(wick_int(2))}), HasSubstr("IndexError("));
  EXPECT_EQ(call("fails", {own(wick_int(3))}), "[RuntimeError] RuntimeError: odd");
  EXPECT_THAT(call("fails", {own(wick_int(4))}), HasSubstr("gave no reason"));
}

TEST_F(CApi, ReportsFailures) {
  EXPECT_THAT(call("spin"), HasSubstr("[StepLimitError]"));
  EXPECT_THAT(traceback, HasSubstr("rules.py"));
  wick_instance_cancel(instance);
  EXPECT_THAT(call("spin"), HasSubstr("[StepLimitError]"));  // no call was in progress
  EXPECT_THAT(call("spun"), HasSubstr("[] the program has no function `spun`"));
  EXPECT_EQ(traceback, "");
}

TEST(CInstance, RunsTheTopLevelWhenAsked) {
  const std::shared_ptr<wick_instance> good(wick_instance_new(compile("host(0)").get(), nullptr),
                                            wick_instance_free);
  EXPECT_TRUE(wick_instance_initialize(good.get(), nullptr));
  const std::shared_ptr<wick_instance> bad(wick_instance_new(compile("host(1)").get(), nullptr),
                                           wick_instance_free);
  wick_error* error = nullptr;
  ASSERT_FALSE(wick_instance_initialize(bad.get(), &error));
  EXPECT_STREQ(wick_error_class(error), "KeyError");
  wick_error_free(error);
}

TEST(CValues, HoldBytes) {
  const Value bytes = own(wick_bytes("a\0", 2));
  size_t size = 0;
  EXPECT_EQ(wick_value_kind(bytes.get()), WICK_BYTES);
  EXPECT_STREQ(static_cast<const char*>(wick_value_bytes(bytes.get(), &size)), "a");
  EXPECT_EQ(size, 2);
  EXPECT_EQ(repr(bytes.get()), "b'a\\x00'");
  EXPECT_EQ(wick_value_bytes(text("a").get(), nullptr), nullptr);
}

TEST(CValues, AnswerForEveryKind) {
  const Value dict = container(WICK_DICT, {text(std::string_view("k\0", 2)), own(wick_bool(true))});
  size_t size = 0;
  EXPECT_EQ(wick_value_kind(own(wick_value_copy(dict.get())).get()), WICK_DICT);
  EXPECT_STREQ(wick_value_str(wick_value_key(dict.get(), 0), &size), "k");
  EXPECT_EQ(size, 2);
  EXPECT_TRUE(wick_value_bool(wick_value_item(dict.get(), 0)));
  EXPECT_EQ(wick_value_item(dict.get(), 1), nullptr);
  EXPECT_EQ(wick_value_int(dict.get()), 0);
  EXPECT_EQ(wick_value_str(dict.get(), nullptr), nullptr);
  EXPECT_EQ(wick_value_size(text("abc").get()), 0);
  EXPECT_EQ(container(WICK_DICT, {dict}), nullptr);
  EXPECT_EQ(container(WICK_INT, {}), nullptr);
}

TEST(CPrograms, HaveDiagnostics) {
  const auto program = compile("x = 1\ny = hots(x)\n");
  EXPECT_FALSE(wick_program_ok(program.get()));
  EXPECT_EQ(wick_instance_new(program.get(), nullptr), nullptr);
  const wick_diagnostic* first = wick_program_diagnostic(program.get(), 0);
  ASSERT_NE(first, nullptr);
  EXPECT_STREQ(first->code, "undefined-name");
  EXPECT_STREQ(first->file, "rules.py");
  EXPECT_THAT((std::vector{first->line, first->column, first->end_line, first->end_column}),
              testing::ElementsAre(2, 5, 2, 9));
  EXPECT_EQ(wick_program_diagnostic(program.get(), 1), nullptr);
  EXPECT_THAT(wick_program_report(program.get()), HasSubstr("y = hots(x)"));

  const wick_function malformed = {"host(int", host};
  wick_error* error = nullptr;
  EXPECT_EQ(wick_environment_new(&malformed, 1, &error), nullptr);
  EXPECT_THAT(wick_error_message(error), HasSubstr("column"));
  wick_error_free(error);
}

// An instance of a script, in an environment with more than functions.
class RichHost {
 public:
  RichHost(const wick_environment_options& options, std::string_view script)
      : environment_(wick_environment_with(&options, nullptr), wick_environment_free),
        program_(wick_compile(environment_.get(), "s.py", script.data(), script.size()),
                 wick_program_free),
        instance_(wick_instance_new(program_.get(), nullptr), wick_instance_free) {}

  wick_instance* instance() const { return instance_.get(); }
  std::string report() const { return wick_program_report(program_.get()); }
  std::string stub() const {
    return wick_value_str(own(wick_environment_stub(environment_.get())).get(), nullptr);
  }

  Value get(const Value& object, const char* name) const {
    return own(wick_get(instance(), object.get(), name, nullptr));
  }
  Value invoke(const Value& function, const std::vector<Value>& arguments = {}) const {
    return own(wick_invoke(instance(), function.get(), pointers(arguments).data(), arguments.size(),
                           nullptr));
  }
  // The result's repr, or the error's message.
  std::string call(const char* name) const {
    wick_error* error = nullptr;
    const Value result = own(wick_call(instance(), name, nullptr, 0, &error));
    std::string shown = result ? repr(result.get()) : wick_error_message(error);
    wick_error_free(error);
    return shown;
  }

 private:
  std::shared_ptr<wick_environment> environment_;
  std::shared_ptr<wick_program> program_;
  std::shared_ptr<wick_instance> instance_;
};

using Arguments = const wick_value* const*;

wick_value* product(void*, wick_instance*, Arguments arguments, size_t) {
  return wick_float(wick_value_float(arguments[0]) * wick_value_float(arguments[1]));
}

TEST(CApiRichHost, TakesPythonSignaturesAndImports) {
  const std::array<wick_function, 3> functions = {
      {{"def a(x: float, y: float = 2) -> float", product},
       {"b(x: float, y: float) -> float: ...", product},
       {"c(float x, float y=4) -> float", product}}};
  const wick_module module = {"lib/sizes.py", "def large() -> float: return a(50)"};
  const RichHost host({functions.data(), functions.size(), nullptr, &module, 1},
                      "from lib.sizes import large\ndef f(): return large(), b(y=3, x=1), c(1)");
  ASSERT_EQ(host.report(), "");
  EXPECT_EQ(host.call("f"), "(100.0, 3.0, 4.0)");
  EXPECT_THAT(host.stub(), HasSubstr("def a(x: float, y: float = 2.0) -> float: ..."));
}

TEST(CApiRichHost, RefusesWhatItCannotRun) {
  const wick_function wrong = {"def f(x: Nothing) -> int", product};
  wick_error* error = nullptr;
  EXPECT_EQ(wick_environment_new(&wrong, 1, &error), nullptr);
  EXPECT_THAT(wick_error_message(error), HasSubstr("Nothing"));
  wick_error_free(error);

  const wick_function vague = {"def f(xs: List[int] = [1]) -> int", product};
  EXPECT_THAT(RichHost({&vague, 1}, "f()").report(), HasSubstr("not a plain literal"));
  EXPECT_THAT(RichHost({.stub = "def g() -> int: ..."}, "g()").report(), HasSubstr("no callback"));
}

TEST(CApiRichHost, BindsTheClassesOfAStub) {
  static int alive = 0;
  const auto make = [](void*, wick_instance* caller, Arguments arguments, size_t) {
    ++alive;
    return wick_pointer(caller, "Room", new double(wick_value_float(arguments[0])),
                        [](void* width) {
                          --alive;
                          delete static_cast<double*>(width);
                        });
  };
  const auto width = [](void*, wick_instance*, Arguments arguments, size_t count) {
    double& held = *static_cast<double*>(wick_value_pointer(arguments[0]));
    if (count == 1) return wick_float(held);
    held = wick_value_float(arguments[1]);
    return wick_none();
  };
  const std::array<wick_function, 3> functions = {
      {{"Room", make}, {"Room.width", width}, {"Room.measure", width}}};
  const RichHost host({functions.data(), functions.size(), R"(
class Room:
    width: float
    def __init__(self, width: float) -> None: ...
    def measure(self) -> float: ...
)"},
                      "def f():\n  room = Room(2)\n  room.width += 1\n  return room.measure()");
  ASSERT_EQ(host.report(), "");
  EXPECT_EQ(host.call("f"), "3.0");
  EXPECT_EQ(alive, 0);
  EXPECT_EQ(wick_pointer(host.instance(), "int", nullptr, nullptr), nullptr);
}

TEST(CApiRichHost, HoldsObjectsAndFunctions) {
  Value listener;
  const wick_function on = {"def on(listener: Callable[[int], int]) -> None",
                            [](void* data, wick_instance*, Arguments arguments, size_t) {
                              *static_cast<Value*>(data) = own(wick_value_copy(arguments[0]));
                              return wick_none();
                            },
                            &listener};
  constexpr std::string_view kCounter = R"(
class Counter:
    def __init__(self, start: int) -> None:
        self.seen = [start]
        on(self.add)
    def add(self, n: int) -> int:
        self.seen.append(n)
        return sum(self.seen)
)";
  const RichHost host({&on, 1}, kCounter);
  const std::vector<Value> start = {own(wick_int(5))};
  const Value counter =
      own(wick_construct(host.instance(), "Counter", pointers(start).data(), 1, nullptr));
  ASSERT_EQ(wick_value_kind(counter.get()), WICK_HANDLE);
  EXPECT_EQ(repr(host.invoke(listener, {own(wick_int(2))}).get()), "7");
  EXPECT_EQ(repr(host.invoke(host.get(counter, "add"), {own(wick_int(3))}).get()), "10");
  EXPECT_EQ(host.invoke(listener, {text("x")}), nullptr);
  EXPECT_EQ(host.invoke(listener), nullptr);
  EXPECT_EQ(host.invoke(counter), nullptr);

  const Value seen = host.get(counter, "seen");
  EXPECT_TRUE(wick_value_same(seen.get(), host.get(counter, "seen").get()));
  EXPECT_EQ(repr(own(wick_read(host.instance(), seen.get(), nullptr)).get()), "[5, 2, 3]");
  EXPECT_EQ(RichHost({&on, 1}, kCounter).get(counter, "seen"), nullptr);
}

TEST(CApiRichHost, RunsTasks) {
  const wick_function ask = {
      "def ask() -> int", [](void*, wick_instance* caller, Arguments, size_t) {
        EXPECT_EQ(wick_value_kind(own(wick_task_current(caller)).get()), WICK_HANDLE);
        return wick_not_yet(caller);
      }};
  const RichHost host({&ask, 1}, R"(
def main() -> int:
    try: ask()
    except KeyError: pass
    return sum(i for i in range(ask()))
def count(): yield 7
)");
  wick_instance* instance = host.instance();
  const Value task =
      own(wick_task_start(instance, host.get({}, "main").get(), nullptr, 0, nullptr));
  ASSERT_EQ(wick_task_resume(instance, task.get(), 0, nullptr), WICK_TASK_WAITING);
  ASSERT_TRUE(wick_task_raise(instance, task.get(), "KeyError", "no", nullptr));
  ASSERT_EQ(wick_task_resume(instance, task.get(), 0, nullptr), WICK_TASK_WAITING);
  ASSERT_TRUE(wick_task_answer(instance, task.get(), own(wick_int(100)).get(), nullptr));
  ASSERT_EQ(wick_task_resume(instance, task.get(), 10, nullptr), WICK_TASK_PAUSED);
  ASSERT_EQ(wick_task_resume(instance, task.get(), 0, nullptr), WICK_TASK_FINISHED);
  EXPECT_EQ(repr(own(wick_task_value(instance, task.get(), nullptr)).get()), "4950");
  EXPECT_EQ(wick_task_resume(instance, task.get(), 0, nullptr), WICK_TASK_ERROR);

  const Value generator = host.invoke(host.get({}, "count"));
  ASSERT_EQ(wick_task_resume(instance, generator.get(), 0, nullptr), WICK_TASK_YIELDED);
  EXPECT_EQ(repr(own(wick_task_value(instance, generator.get(), nullptr)).get()), "7");
}

TEST(CApiRichHost, ChargesAndAborts) {
  const wick_function work = {
      "def work(how: int) -> None", [](void*, wick_instance* caller, Arguments arguments, size_t) {
        if (wick_value_int(arguments[0]) == 0) return wick_abort(caller, "enough");
        const bool is_paid = wick_charge_steps(caller, 5) &&
                             own(wick_charge_memory(caller, size_t{1} << 40)) != nullptr;
        return is_paid ? wick_none() : nullptr;
      }};
  const RichHost host({&work, 1}, "def a(): work(0)\ndef b(): work(1)");
  EXPECT_EQ(host.call("a"), "CancelledError: enough");
  EXPECT_THAT(host.call("b"), HasSubstr("MemoryError"));
}

TEST(CApiRichHost, Reloads) {
  const RichHost old({}, "a = [1]\nb = [1]\ndef f(): a.append(2)");
  const RichHost next({}, "a = [0]\nb = ['x']\ndef f(): return a, b");
  old.call("f");
  const Value dropped = own(wick_instance_reload_from(next.instance(), old.instance(), nullptr));
  EXPECT_EQ(repr(dropped.get()), "{'b': 'it must now be `List[str]`, and was `List[int]`'}");
  EXPECT_EQ(next.call("f"), "([1, 2], ['x'])");
}

}  // namespace
