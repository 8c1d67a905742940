#include "wick/ir/compilation_unit.h"

#include <memory>

namespace wick {
namespace {

void visitWithNested(const GraphFunction& function,
                     absl::FunctionRef<void(const GraphFunction&)> visit) {
  if (function.graph() != nullptr) visit(function);
  for (const std::unique_ptr<GraphFunction>& nested : function.nested()) {
    visitWithNested(*nested, visit);
  }
}

}  // namespace

CompilationUnit::~CompilationUnit() {
  for (const ClassDefinition& definition : classes_) {
    // The unit owns its classes, which everyone else sees as const.
    const_cast<ClassType&>(*definition.type).dissolve();
  }
}

GraphFunction& CompilationUnit::addFunction(std::string name, SourceRange range) {
  return functions_.emplace_back(*this, std::move(name), range);
}

ClassDefinition& CompilationUnit::addClass(ClassTypePtr type) {
  return classes_.emplace_back(ClassDefinition{std::move(type), {}});
}

Global& CompilationUnit::addGlobal(std::string name, const GraphFunction& initializer) {
  const auto id = static_cast<uint32_t>(globals_.size());
  return globals_.emplace_back(Global{id, std::move(name), nullptr, &initializer});
}

std::string_view CompilationUnit::qualifiedNameOf(const Type& receiver,
                                                  std::string_view method) const {
  const auto methods = qualified_names_.find(&receiver);
  if (methods == qualified_names_.end()) return {};
  const auto found = methods->second.find(method);
  return found != methods->second.end() ? found->second : std::string_view();
}

void CompilationUnit::setQualifiedName(const Type& receiver, std::string_view method,
                                       std::string name) {
  qualified_names_[&receiver][std::string(method)] = std::move(name);
}

uint32_t CompilationUnit::closureId(std::string_view identity) {
  if (identity.empty()) return 0;
  return closure_ids_.emplace(identity, closure_ids_.size() + 1).first->second;
}

void CompilationUnit::forEachFunction(absl::FunctionRef<void(const GraphFunction&)> visit) const {
  for (const GraphFunction& function : functions_) visitWithNested(function, visit);
}

}  // namespace wick
