#pragma once

#include <string>
#include <string_view>

#include "wick/frontend/syntax/ast.h"
#include "wick/source/diagnostic.h"

namespace wick::check {

// Adds help for a name that people bring from another language, or forget to import. False if
// `name` is none of those.
bool explainUnknownName(Diagnostic& diagnostic, const Ast& ast, SourceRange range,
                        std::string_view name);

// Adds `help`, with a fix that puts `statement` first in `block`, after any docstring.
void offerFirstStatement(Diagnostic& diagnostic, const Ast& ast, ast::Block block,
                         std::string_view statement, std::string help);

}  // namespace wick::check
