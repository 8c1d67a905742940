#pragma once

#include <memory>
#include <string>

#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"
#include "wick/runtime/code_generator.h"
#include "wick/runtime/linker.h"
#include "wick/source/diagnostic.h"

namespace wick::runtime {

struct Function;
struct Image;

struct ProgramOptions {
  // Whether to run the passes of ir/passes. Results are the same either way.
  bool optimize = true;
  // Without one, every operator is missing.
  std::shared_ptr<const Linker> linker;
  // If set, a missing operator is no error until it is called, when it raises NotImplementedError.
  bool allow_missing_operators = false;
  // Has the VM check each boxed value against its static type.
  bool verify_types = false;
  // Without one, the program is interpreted.
  const CodeGenerator* code_generator = nullptr;
};

// A compilation's bytecode, classes and constants. It is immutable, and threads may share it.
class Program {
 public:
  // Compiles each function of `unit`, which has no errors. Gives null, and says why in
  // `diagnostics`, if an operator is missing or a function is too large.
  static std::shared_ptr<const Program> create(std::shared_ptr<const CompilationUnit> unit,
                                               const ProgramOptions& options,
                                               Diagnostics& diagnostics);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  const CompilationUnit& unit() const;

  // What an Instance can call. It lives as long as the program. Null if `function` has no graph,
  // or is of another unit.
  const Function* find(const GraphFunction& function) const;

  // The text of `wick compile --emit=bytecode`. It is for people, and may change.
  std::string disassemble() const;

 private:
  friend class Instance;
  explicit Program(std::unique_ptr<const Image> image);

  std::unique_ptr<const Image> image_;
};

}  // namespace wick::runtime
