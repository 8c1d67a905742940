#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/types/exception_classes.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"

namespace wick::runtime {

class Instance;

// Takes what a script prints, as UTF-8. A failure is raised in the script as an OSError.
using PrintSink = std::function<absl::Status(std::string_view text)>;

// An int, a float, or a bool as the integer 0 or 1; or else a reference into the instance, for
// which see raw_values.h. Its signature says which.
union RawScalar {
  int64_t integer;
  double real;
};

// What the host does with a part that a value holds many times, as `[text] * 1000` does. An IValue
// holds it once, but a `std::vector<std::string>` has a copy for each, and is charged for them all.
enum class Sharing : uint8_t { Kept, Lost };

// Implements any operator. It gets a value for each of the schema's parameters, then the varargs.
// What it changes in a list, a dict or a set that the schema marks `(a!)` is copied back. Several
// results make a tuple, and none makes None. A result of the wrong type is a TypeError.
using GeneralOperator =
    std::function<absl::StatusOr<IValue>(Instance& caller, std::span<IValue> arguments)>;

// Implements an operator that takes at most kMaxParameters numbers, bools, strs and objects of the
// host's, and gives one or nothing. Calling it copies no argument.
struct ScalarOperator {
  static constexpr size_t kMaxParameters = 8;

  absl::Status (*call)(void* state, Instance& caller, const RawScalar* arguments,
                       RawScalar* result);
  std::shared_ptr<void> state;
};

// All the instances of a Program call it, each on its own thread. It may call back into the
// instance; a limit that is passed there ends the outer call too. It throws nothing but
// std::bad_alloc.
using Operator = std::variant<GeneralOperator, ScalarOperator>;

// The status with which an operator raises a chosen exception. Any other raises RuntimeError.
absl::Status scriptException(ExceptionKind kind, std::string_view message);
ExceptionKind exceptionKindOf(const absl::Status& status);
// The status with which an operator pauses the task that called it, until the host gives the
// result.
absl::Status notYet();
bool isNotYet(const absl::Status& status);
// What a script gets for the C++ exception that is being handled.
absl::Status statusOfCurrentException();

// The text of an opaque value for which the host has none.
std::string describeOpaque(const IValue& opaque, bool as_repr);

// Supplies what a script's host has to: the operators, and the text of values that are opaque.
class Linker {
 public:
  virtual ~Linker() = default;

  // Called once for each schema that a Program uses, while it is made. A failure's message is the
  // reason that the `missing-operator` diagnostic gives.
  virtual absl::StatusOr<Operator> link(const FunctionSchema& schema) const = 0;

  // What `str` or `repr` gives for a tensor or another opaque value. Any thread may call it.
  virtual std::string describe(const IValue& opaque, bool as_repr) const;
};

}  // namespace wick::runtime
