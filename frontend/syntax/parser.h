#pragma once

#include <memory>

#include "wick/frontend/syntax/ast.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"

namespace wick {

// Parses Python 3.12. There is always a tree: each mistake is reported once and leaves an error
// node. Rules about scopes (`break` outside a loop, a repeated parameter) are left to the checker.
std::unique_ptr<Ast> parseModule(const Source& source, Diagnostics& diagnostics);

// The same for what `torch.jit.save` writes, where any word may name an attribute, and where each
// `elif` and early `return` has become one more level of blocks.
std::unique_ptr<Ast> parseSavedModule(const Source& source, int max_block_depth,
                                      Diagnostics& diagnostics);

// Parses a source that is one expression, as `eval` does. It is the Ast's `expression()`, and an
// ErrorExpr after a mistake.
std::unique_ptr<Ast> parseExpression(const Source& source, Diagnostics& diagnostics);

// Parses the text of a string annotation such as "List[int]", which is a node of `ast`. The new
// nodes go in the same Ast, which may gain symbols, and their ranges lie within the literal. Gives
// an ErrorExpr after reporting a mistake.
const ast::Expr* parseAnnotation(Ast& ast, const ast::StringLiteral& literal,
                                 Diagnostics& diagnostics);

}  // namespace wick
