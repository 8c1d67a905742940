#pragma once

#include <cstddef>
#include <forward_list>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "absl/hash/hash.h"
#include "wick/runtime/linker.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/machine.h"
#include "wick/types/ivalue.h"

// Copies values between a host and a script. What one converter meets twice it copies once, so
// values that shared a container still do. A chain of objects may be of any length.
namespace wick::runtime {

inline Result<Word> wordOf(Vm& vm, RawScalar scalar, Storage storage) {
  return storage == Storage::Float ? Word{.real = withoutPayload(scalar.real)}
                                   : vm.intWord(scalar.integer);
}

// From a script to the host. A range, a view or an iterator becomes a list, which may run the
// script's code. A function is a TypeError. A value that contains itself is a ValueError, since the
// IValue would never be freed. The copies count against the limits for as long as the exporter
// lasts.
class Exporter {
 public:
  Exporter(Vm& vm, Sharing sharing) : vm_(vm), sharing_(sharing), copied_(vm.heap()) {}

  Result<> convert(Word value, Storage storage, IValue& out);

 private:
  // A container whose contents are being converted.
  struct Pending {
    Boxed container;
    size_t copied_before;
    std::vector<Owned<>> contents;
    std::vector<IValue> converted;
  };
  struct Copy {
    Owned<> original;             // so that no other object takes its address
    std::optional<IValue> value;  // nothing while it is pending
    size_t bytes = 0;
  };

  Result<> convertRaw(Word value, Storage storage, IValue& out);
  // Sets `out`, or else adds to `pending_`.
  Result<> visit(Boxed value, std::optional<IValue>& out);
  Result<> open(Boxed container);
  static IValue close(Pending& done);

  Vm& vm_;
  Sharing sharing_;
  Reservation copied_;
  std::vector<Pending> pending_;
  // Unlike Abseil's tables, this one and the Importer's survive a failed allocation.
  std::unordered_map<const HeapObject*, Copy> shared_;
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
  // The TypeError for a call that doesn't give the subject as many arguments as it takes.
  Failure refuseArgumentCount(size_t wanted, size_t given);

  // If `target` is a list, a dict or a set, gives it the contents of `value`.
  Result<> copyBack(const IValue& value, Boxed target);

 private:
  Owned<> visit(const IValue& value, const Type& type);
  Owned<> visitHandle(const IValue& handle, const Type& type);
  Owned<> visitContainer(const IValue& value, const Type& expected);
  Owned<> makeTuple(const IValue& value, const Layout& layout);
  Result<> fill(Boxed container, const IValue& value);
  Result<> fillObjects();
  Failure mismatch(const IValue& value, const Type& type);

  Machine& machine_;
  Subject subject_;
  using Source = std::pair<const void*, const Type*>;
  std::unordered_map<Source, Owned<>, absl::Hash<Source>> shared_;
  // What the structs have become, which must last as long as the values that were given.
  std::forward_list<IValue> records_;
  // Objects whose attributes are still to be set.
  std::vector<std::pair<Object*, const IValue*>> unfilled_;
};

}  // namespace wick::runtime
