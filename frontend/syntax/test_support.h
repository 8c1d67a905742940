#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/frontend/syntax/printer.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"

namespace wick::ast {

// A parsed module, with all that it points into.
struct Parsed {
  explicit Parsed(std::string text)
      : source(*sources.add("test.py", std::move(text))), ast(parseModule(*source, diagnostics)) {}

  // The printed statements, on one line.
  std::string tree() const {
    const std::vector<std::string> words =
        absl::StrSplit(printAst(*ast), absl::ByAnyChar(" \n"), absl::SkipEmpty());
    std::string text = absl::StrJoin(words.begin() + 1, words.end(), " ");
    if (!text.empty()) text.pop_back();
    return text;
  }

  // The first diagnostic's message and notes, or nothing.
  std::string complaint() const {
    if (diagnostics.empty()) return {};
    const Diagnostic& first = diagnostics.all().front();
    std::string text = first.message;
    for (const Diagnostic::Note& note : first.notes) text += "; " + note.text;
    if (first.suggested_fix) text += "; " + first.suggested_fix->description;
    return text;
  }

  const Stmt& stmt(size_t index = 0) const { return *ast->body()[index]; }

  SourceMap sources;
  Diagnostics diagnostics;
  const Source* source;
  std::unique_ptr<Ast> ast;
};

}  // namespace wick::ast
