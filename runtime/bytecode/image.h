#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/compilation_unit.h"
#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/bytecode/statics.h"
#include "wick/runtime/code_generator.h"
#include "wick/runtime/linker.h"
#include "wick/source/arena.h"

namespace wick::runtime {

// All that a Program holds. Compiler fills it in, and after that it is only read.
struct Image {
  // Null if the function has no graph.
  const Function* find(const GraphFunction* source) const {
    const auto found = by_source.find(source);
    return found != by_source.end() ? found->second : nullptr;
  }

  std::shared_ptr<const CompilationUnit> unit;
  std::shared_ptr<const Linker> linker;       // may be null
  std::unique_ptr<MachineCode> machine_code;  // null if it is only ever interpreted

  Statics statics;
  Arena arena;
  std::deque<Function> functions;
  absl::flat_hash_map<const GraphFunction*, Function*> by_source;
  std::deque<ClosureLayout> closure_layouts;
  std::deque<LinkedOperator> operators;
  std::map<std::string, EntryTable, std::less<>> entry_tables;  // by selector

  // What runs before any call; null if nothing does.
  const Function* top_level = nullptr;
  // Of each module-level variable; null if it has none.
  std::vector<const Function*> initializers;
  // The variables, then a flag for each initializer.
  size_t global_count = 0;
};

std::string disassemble(const Image& image);

}  // namespace wick::runtime
