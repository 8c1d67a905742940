#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "absl/status/statusor.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {

// A container of the host's that a script works on in place. It is the handle of an opaque value
// whose type isHostView().
//
// Keys and items have the types that hostTypeOf() gives for that. A list's key is an index in
// range. Each method may throw, and those that have nothing to give give None.
class HostContainer {
 public:
  using Answer = absl::StatusOr<IValue>;

  virtual ~HostContainer() = default;

  virtual Answer size() = 0;
  // Of a dict or a set.
  virtual Answer contains(const IValue& key) = 0;
  // Of a list or a dict, which has the key.
  virtual Answer get(const IValue& key) = 0;
  virtual Answer set(const IValue& key, const IValue& item) = 0;
  // Of a list or a set.
  virtual Answer insert(int64_t index, const IValue& item) = 0;
  virtual Answer remove(const IValue& key) = 0;
  // A list, a dict or a set. Unless it is deep, it has views for the containers in this one.
  virtual Answer copy(bool is_deep) = 0;
  virtual Answer assign(const IValue& contents) = 0;

  // The steps that the methods have taken since this was last asked.
  size_t takeSteps() { return std::exchange(steps_, 0); }

 protected:
  void addSteps(size_t steps) { steps_ += steps; }

 private:
  size_t steps_ = 0;
};

}  // namespace wick::runtime
