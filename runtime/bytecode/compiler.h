#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/passes/class_hierarchy.h"
#include "wick/ir/passes/inline_calls.h"
#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/bytecode/image.h"
#include "wick/source/diagnostic.h"

namespace wick::runtime {

// Turns a unit into an Image. Each function goes through these stages:
//
//   ir/passes            optimise the graph, and find its dead code
//   lower                choose instructions, over as many temporaries as it takes
//   fuseAppends          let a string grow in the attribute, item or variable that holds it
//   borrowLoads          spare the counting of references that something else keeps alive
//   allocateRegisters    give temporaries registers, and turn the edges' values into moves
//   tidyJumps            thread jumps, and put each loop's test at its end
//   encode               write the 16-byte instructions
//
// This class also links: it gives the stages whatever lies outside one function.
class Compiler {
 public:
  struct Options {
    bool optimize = true;
    bool allow_missing_operators = false;
    bool verify_types = false;
  };

  // `image` has its unit and its linker.
  Compiler(Image& image, Options options, Diagnostics& diagnostics);

  void run();

  bool verifiesTypes() const { return options_.verify_types; }
  Image& image() const { return image_; }
  Diagnostics& diagnostics() const { return diagnostics_; }
  ClassHierarchy& hierarchy() { return hierarchy_; }

  const MethodTable& methodTable(const Type& receiver, std::string_view name);
  const ClosureLayout& closureLayout(const Function& function, size_t bound, const TypePtr& type);
  // A function that captures nothing is one object, wherever it is named.
  Boxed functionObject(const Function& function, const TypePtr& type);
  EntryTable& entryTable(std::string_view selector);
  // One that is missing raises when it is called. If it `is_required` it is reported too, once.
  const LinkedOperator& link(const FunctionSchema& schema, SourceRange use, bool is_required);

 private:
  void declare(const GraphFunction& source);
  void linkGlobals();
  void linkClasses();
  void linkEntries();
  void compile(Function& function);

  Image& image_;
  Options options_;
  Diagnostics& diagnostics_;
  ClassHierarchy hierarchy_;
  Inliner inliner_;
  absl::flat_hash_map<std::pair<const Type*, std::string_view>, const MethodTable*> method_tables_;
  absl::flat_hash_map<std::pair<const FunctionSchema*, bool>, const LinkedOperator*> operators_;
  absl::flat_hash_map<const Function*, Boxed> function_objects_;
};

// How a result of this type is passed.
inline std::optional<Storage> resultStorageOf(const Type& type) {
  if (type.kind() == TypeKind::NoneType) return std::nullopt;
  return storageOf(type);
}

// The implementation of a row of natives.def; null for any other operation.
const Native* nativeFor(Op op);

}  // namespace wick::runtime
