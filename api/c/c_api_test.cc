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

}  // namespace
