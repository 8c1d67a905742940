#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/machine.h"
#include "wick/types/ivalue.h"

// Copies values between a host and a script. What one converter meets twice it copies once, so
// values that shared a container still do. A chain of objects may be of any length.
namespace wick::runtime {

// From a script to the host. A function is a TypeError. A value that contains itself is a
// ValueError, since the IValue would never be freed.
class Exporter {
 public:
  explicit Exporter(Vm& vm) : vm_(vm) {}

  Result<> convert(Word value, Storage storage, IValue& out);

 private:
  // A container whose contents are being converted.
  struct Pending {
    Boxed container;
    std::vector<Boxed> contents;
    std::vector<IValue> converted;
  };

  // Sets `out`, or else adds to `pending_`.
  Result<> visit(Boxed value, std::optional<IValue>& out);
  Result<> open(Boxed container);
  static IValue close(Pending& done);

  Vm& vm_;
  std::vector<Pending> pending_;
  // Nothing while it is pending.
  absl::flat_hash_map<const HeapObject*, std::optional<IValue>> shared_;
};

// From the host to a script. A value that doesn't have the expected type is a TypeError.
class Importer {
 public:
  // For messages: the function whose argument or result is being converted.
  struct Subject {
    std::string_view function;
    std::optional<size_t> argument;
  };

  Importer(Machine& machine, Subject subject) : machine_(machine), subject_(subject) {}

  void setArgument(size_t index) { subject_.argument = index; }
  Owned<> convert(const IValue& value, const Type& type);
  // If `target` is a list, a dict or a set, gives it the contents of `value`.
  Result<> copyBack(const IValue& value, Boxed target);

 private:
  Owned<> visit(const IValue& value, const Type& type);
  Owned<> visitContainer(const IValue& value, const Type& expected);
  Owned<> makeTuple(const IValue& value, const Layout& layout);
  Result<> fill(Boxed container, const IValue& value);
  Result<> fillObjects();
  Failure mismatch(const IValue& value, const Type& type);

  Machine& machine_;
  Subject subject_;
  absl::flat_hash_map<std::pair<const void*, const Type*>, Owned<>> shared_;
  // Objects whose attributes are still to be set.
  std::vector<std::pair<Object*, const IValue*>> unfilled_;
};

}  // namespace wick::runtime
