// Lists what the script on standard input changes in place, by walking its IR and asking SchemaInfo
// about each operation. It only checks, so it links no VM.

#include <cstddef>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

#include "wick/api/frontend.h"
#include "wick/ir/builder.h"
#include "wick/ir/graph.h"
#include "wick/source/render.h"
#include "wick/types/schema/schema_info.h"

namespace {

// Constant flags matter: batch_norm changes its running statistics only when it is training.
wick::SchemaInfo infoFor(const wick::Node& node, const wick::FunctionSchema& schema) {
  wick::SchemaInfo info(schema);
  for (size_t i = 0; i < schema.arguments().size(); ++i) {
    if (const std::optional<bool> flag = wick::constantBool(node.input(i))) {
      info.addArgumentValue(schema.arguments()[i].name(), *flag).IgnoreError();
    }
  }
  return info;
}

// The function's own parameters have names. Other values are known by their place in the call.
std::string nameOf(const wick::Value& value, const wick::GraphFunction& function,
                   const wick::Argument& place) {
  const auto inputs = function.graph()->inputs();
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (&inputs[i] == &value) return "parameter `" + function.schema()->arguments()[i].name() + "`";
  }
  return "its `" + place.name() + "`";
}

void listMutations(const wick::Block& block, const wick::GraphFunction& function) {
  for (const wick::Node& node : block) {
    for (const wick::Block& inner : node.blocks()) listMutations(inner, function);

    const wick::FunctionSchema* schema =
        node.op() == wick::Op::Operator ? &node.schema() : wick::signatureOf(node.op());
    if (schema == nullptr) continue;
    const wick::SchemaInfo info = infoFor(node, *schema);
    for (size_t i = 0; i < schema->arguments().size(); ++i) {
      if (!info.is_mutable({wick::SchemaArgType::input, i})) continue;
      std::cout << wick::renderLocation(function.unit().sources(), node.range()) << ": "
                << schema->name() << " changes "
                << nameOf(*node.input(i), function, schema->arguments()[i]) << "\n";
    }
  }
}

}  // namespace

int main() {
  std::ostringstream text;
  text << std::cin.rdbuf();
  const wick::CheckResult result = wick::Frontend().check({"<stdin>", text.str()});
  std::cerr << result.report();
  if (!result.ok()) return 1;
  for (const wick::GraphFunction* function : result.functions()) {
    if (function->graph() != nullptr) listMutations(function->graph()->body(), *function);
  }
}
