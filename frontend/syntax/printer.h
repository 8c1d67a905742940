#pragma once

#include <string>

#include "wick/frontend/syntax/ast.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"

namespace wick {

// The tree as S-expressions, with a line for each statement. Never empty. Strings are escaped, so
// the result is safe for a terminal.
std::string printAst(const Ast& ast);

// One expression of `ast`, on one line: `(+ a (call f 1))`.
std::string printExpr(const Ast& ast, const ast::Expr& expr);

// A line for each token: its position, kind and text. Reports the mistakes that the lexer finds.
std::string printTokens(const Source& source, Diagnostics& diagnostics);

}  // namespace wick
