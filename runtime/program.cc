#include "wick/runtime/program.h"

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "wick/runtime/bytecode/compiler.h"
#include "wick/runtime/bytecode/image.h"

namespace wick::runtime {

std::shared_ptr<const Program> Program::create(std::shared_ptr<const CompilationUnit> unit,
                                               const ProgramOptions& options,
                                               Diagnostics& diagnostics) {
  auto image = std::make_unique<Image>();
  image->unit = std::move(unit);
  image->linker = options.linker;
  if (options.code_generator != nullptr)
    image->machine_code = options.code_generator->startProgram();
  const size_t errors_before = diagnostics.errorCount();
  Compiler(*image, {options.optimize, options.allow_missing_operators, options.verify_types},
           diagnostics)
      .run();
  if (diagnostics.errorCount() != errors_before) return nullptr;
  return std::shared_ptr<const Program>(new Program(std::move(image)));
}

Program::Program(std::unique_ptr<const Image> image) : image_(std::move(image)) {}

Program::~Program() = default;

const CompilationUnit& Program::unit() const { return *image_->unit; }

const Function* Program::find(const GraphFunction& function) const {
  return image_->find(&function);
}

std::string Program::disassemble() const { return runtime::disassemble(*image_); }

}  // namespace wick::runtime
