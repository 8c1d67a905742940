#pragma once

#include <cstddef>
#include <deque>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "wick/archive/tensor_loader.h"
#include "wick/torch/archive/container.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"
#include "wick/types/type.h"

namespace wick::archive {

// Limits on a pickle's value, written out as a tree. 64 bytes of text count as a value.
inline constexpr size_t kMaxValueDepth = 100;
inline constexpr size_t kMaxValueCount = size_t{1} << 23;

// The types that an archive's code defines. Null means unknown.
class SavedTypes {
 public:
  // Such as `__torch__.Net`.
  virtual ClassTypePtr findClass(std::string_view qualified_name) = 0;
  // Such as `List[__torch__.Point]`.
  virtual TypePtr parseAnnotation(std::string_view annotation) = 0;

 protected:
  ~SavedTypes() = default;
};

// What a pickle holds. It contains no cycle, and all of it has the types that the code declares.
struct SavedValue {
  // The state of an object, for `__setstate__`; null unless its class has that method. Such an
  // object has no fields here.
  const IValue* stateOf(const IValue& object) const {
    const auto found = states.find(object.identity());
    return found != states.end() ? &found->second : nullptr;
  }

  IValue value;
  absl::flat_hash_map<const void*, IValue> states;
  // The classes of those objects, each once.
  std::vector<const ClassType*> restored_classes;
  // If there was no loader, the identity of each tensor is the address of one of these.
  std::deque<TensorDescriptor> unread;
};

// Reads the record `name`.pkl, whose storages are in the folder `name`. It runs none of the
// archive's code. `loader` may be null.
absl::StatusOr<SavedValue> readSavedValue(Container& container, std::string_view name,
                                          SavedTypes& types, const TensorLoader* loader);

}  // namespace wick::archive
