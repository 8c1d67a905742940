#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"
#include "wick/types/class_type.h"

namespace wick {

// Which classes derive from which, and so what a CallMethod can reach. The unit must outlive it.
class ClassHierarchy {
 public:
  // Indices into classes().
  struct Range {
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  explicit ClassHierarchy(const CompilationUnit& unit);

  // The unit's classes and their bases. Each comes just before those that derive from it.
  const std::vector<const ClassType*>& classes() const { return classes_; }
  // Whether a class derives from this one without having its layout.
  bool isMixedIn(const Type& type) const { return mixins_.contains(&type); }
  // Those that a value of this static type may have, and perhaps more.
  Range classesUnder(const Type& receiver) const;

  // The class's own method or an inherited one; null if it has neither.
  const GraphFunction* findMethod(const ClassType& type, std::string_view name) const;
  // The method that every class under `receiver` shares, if there is just one.
  const GraphFunction* onlyMethod(const Type& receiver, std::string_view name);
  // Whether some class under `receiver` may have the method.
  bool anyHasMethod(const Type& receiver, std::string_view name);

 private:
  using MethodKey = std::pair<const Type*, std::string_view>;

  struct Dispatch {
    const GraphFunction* method = nullptr;  // the receiver's own class's
    bool is_overridden = true;
  };

  Dispatch dispatchOf(const Type& receiver, std::string_view name);

  std::vector<const ClassType*> classes_;
  absl::flat_hash_map<const Type*, Range> ranges_;
  absl::flat_hash_set<const Type*> mixins_;
  absl::flat_hash_map<MethodKey, const GraphFunction*> own_methods_;
  absl::flat_hash_map<MethodKey, Dispatch> dispatches_;
};

}  // namespace wick
