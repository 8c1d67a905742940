#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wick/ir/graph.h"
#include "wick/source/source_range.h"
#include "wick/types/schema/function_schema.h"

namespace wick {

class Builder;
class CompilationUnit;

// What a compilation keeps of each function. Each level includes those before it, and all of them
// do the same checks and emit the same IR.
enum class Keep : uint8_t { Diagnostics, Schemas, Graphs };

// Each mention of a method or a nested function makes a closure. Two are equal all the same if they
// have one non-zero id, and hold the same values from `first_capture` on.
struct ClosureIdentity {
  enum class Kind : uint8_t {
    Function,  // those that are equal are one object to a script
    Method,    // its one capture is its object, and before that is a mark or None
    Adapter,   // it stands for its one capture, whose calls it checks
  };

  uint32_t id = 0;
  uint32_t first_capture = 0;
  Kind kind = Kind::Function;
};

// A script's function: its name, its signature, and its body once that is compiled. A method's
// first parameter is its object; a nested function's is the scope around it.
class GraphFunction {
 public:
  enum class Form : uint8_t {
    Plain,
    Entry,            // answers a Selector. Tracebacks leave it out.
    Adapter,          // calls its last capture, and checks what passes. Tracebacks leave it out.
    Generator,        // is never called, but started by an Op::Generator
    BuiltinIterator,  // the same for `map` or the like. Tracebacks leave it out.
  };

  GraphFunction(CompilationUnit& unit, std::string name, SourceRange range)
      : unit_(unit), name_(std::move(name)), range_(range) {}

  CompilationUnit& unit() const { return unit_; }
  // As a traceback shows it: `area`, `Square.area`, `<lambda>`, `<module>`.
  const std::string& name() const { return name_; }
  SourceRange range() const { return range_; }

  // Has one result. Only a function that is defined with `def` has a schema.
  const FunctionSchema* schema() const { return schema_.get(); }
  void setSchema(FunctionSchema schema) {
    schema_ = std::make_unique<FunctionSchema>(std::move(schema));
  }

  // Null unless the function was reached, and its body was kept.
  Graph* graph() const { return graph_.get(); }
  const TypePtr& resultType() const { return result_type_; }
  void setResultType(TypePtr type) { result_type_ = std::move(type); }
  void setGraph(std::unique_ptr<Graph> graph) { graph_ = std::move(graph); }

  ClosureIdentity closureIdentity() const { return closure_identity_; }
  void setClosureIdentity(ClosureIdentity identity) { closure_identity_ = identity; }

  // Of a closure's function: its `__name__`, and the keyword for each parameter that is not
  // captured. A parameter has none if that is empty or missing.
  struct Names {
    std::string own;
    std::vector<std::string> keywords = {};
    std::string qualified = {};  // empty if it is not known
    bool knows_doc = false;
    std::optional<std::string> doc = {};
    // It is the script's own, so `repr` may show it as a function that Python has compiled.
    bool is_scripts = false;
    // Its last capture is a dict of the attributes that the script has given it.
    bool has_attributes = false;
  };
  const Names* closureNames() const { return closure_names_.get(); }
  void setClosureNames(Names names) { closure_names_ = std::make_unique<Names>(std::move(names)); }

  Form form() const { return form_; }
  void setForm(Form form) { form_ = form; }
  bool hasFrameOfItsOwn() const {
    return form_ == Form::Generator || form_ == Form::BuiltinIterator;
  }

  // Functions and lambdas defined in this one, and adapters made for it.
  const std::vector<std::unique_ptr<GraphFunction>>& nested() const { return nested_; }
  GraphFunction& addNested(std::string name, SourceRange range) {
    return *nested_.emplace_back(std::make_unique<GraphFunction>(unit_, std::move(name), range));
  }
  void clearNested() { nested_.clear(); }

  // Where the body is being written, so that a Resolver can add to it; null at other times.
  Builder* builder() const { return builder_; }
  void setBuilder(Builder* builder) { builder_ = builder; }

 private:
  CompilationUnit& unit_;
  std::string name_;
  SourceRange range_;
  Form form_ = Form::Plain;
  ClosureIdentity closure_identity_;
  std::unique_ptr<Names> closure_names_;
  std::unique_ptr<FunctionSchema> schema_;
  TypePtr result_type_;
  std::unique_ptr<Graph> graph_;
  std::vector<std::unique_ptr<GraphFunction>> nested_;
  Builder* builder_ = nullptr;
};

}  // namespace wick
