#pragma once

#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"
#include "wick/torch/archive/value_reader.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"

namespace wick::archive {

// Makes saved values into module-level variables. So each instance of the program builds its own
// objects, under its own limits, and they keep their state from call to call. Tensors are shared.
class SavedGlobals {
 public:
  // The compiled `__setstate__` of each class that has to be restored.
  using SetStateMethods = absl::flat_hash_map<const ClassType*, const GraphFunction*>;

  explicit SavedGlobals(CompilationUnit& unit) : unit_(unit) {}

  // Any other value can be a constant of the program.
  static bool mustBeBuilt(const IValue& value) {
    return value.isList() || value.isDict() || value.isTuple() || value.isObject();
  }

  // `value` is a part of `saved`, which must last until emitInitializers().
  const Global& add(std::string name, const SavedValue& saved, const IValue& value);
  // Call it once, after the code has been checked.
  void emitInitializers(const SetStateMethods& set_state);

  // A function that calls `method` on the value of `global`, and has its other parameters.
  const GraphFunction& bind(const Global& global, const GraphFunction& method, std::string name);

 private:
  struct Pending {
    const Global* global;
    GraphFunction* initializer;
    const SavedValue* saved;
    IValue value;
  };

  CompilationUnit& unit_;
  std::vector<Pending> pending_;
};

}  // namespace wick::archive
