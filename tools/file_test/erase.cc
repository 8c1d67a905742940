#include "wick/tools/file_test/erase.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "wick/frontend/syntax/parser.h"
#include "wick/frontend/syntax/visitor.h"
#include "wick/source/source.h"

namespace wick::file_test {
namespace {

struct AnnotationFinder final : ast::Visitor {
  void visitStmt(const ast::Stmt& statement) override {
    if (const auto* def = statement.dynCast<ast::FunctionDef>()) {
      for (const ast::Parameter& parameter : def->params) {
        if (parameter.annotation != nullptr) found.push_back(parameter.annotation->range);
      }
    }
    visitChildren(statement);
  }

  std::vector<SourceRange> found;
};

}  // namespace

std::string eraseParameterTypes(const std::string& script) {
  SourceMap sources;
  const Source& source = *sources.add("script.py", script).value();
  Diagnostics diagnostics;
  AnnotationFinder finder;
  finder.visitBlock(parseModule(source, diagnostics)->body());
  std::ranges::sort(finder.found, std::greater(), &SourceRange::begin);
  std::string erased(source.text());
  for (const SourceRange range : finder.found)
    erased.replace(range.begin - source.range().begin, range.size(), "Any");
  return erased;
}

}  // namespace wick::file_test
