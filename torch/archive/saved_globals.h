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
// objects, under its own limits, and they keep their state from call to call.
class SavedGlobals {
 public:
  // The compiled `__setstate__` of each class that has to be restored.
  using SetStateMethods = absl::flat_hash_map<const ClassType*, const GraphFunction*>;

  // With `copies_tensors`, each instance asks the TensorLoader for tensors of its own.
  SavedGlobals(CompilationUnit& unit, bool copies_tensors)
      : unit_(unit), copies_tensors_(copies_tensors) {}

  // Any other value can be a constant of the program.
  static bool mustBeBuilt(const IValue& value) {
    return value.isList() || value.isDict() || value.isTuple() || value.isObject();
  }

  // `value` is a part of `saved`, which must last until emitInitializers().
  const Global& add(std::string name, const SavedValue& saved, const IValue& value);
  // The same, but a function that builds the value anew at each call, and adds 1 to the int
  // `calls`.
  const GraphFunction& addBuilder(std::string name, const SavedValue& saved, const IValue& value,
                                  const Global& calls);

  // Call it once, after the code has been checked.
  void emitInitializers(const SetStateMethods& set_state);

  // A function that calls `method` on the value of `global`, and has its other parameters.
  const GraphFunction& bind(const Global& global, const GraphFunction& method, std::string name);

 private:
  struct Pending {
    const Global* global;  // null for a builder
    GraphFunction* initializer;
    const SavedValue* saved;
    IValue value;
    const Global* calls = nullptr;  // of a builder
  };

  CompilationUnit& unit_;
  bool copies_tensors_;
  std::vector<Pending> pending_;
};

}  // namespace wick::archive
