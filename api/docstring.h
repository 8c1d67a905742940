#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wick {
namespace ast {
struct Stmt;
}

// The text without its blank ends, and without the indentation that its place in the source gave
// it.
std::string cleanDocstring(std::string_view text);

// The string that is the first of these statements, cleaned. It is empty if they start otherwise.
std::string docstringIn(std::span<const ast::Stmt* const> statements);

}  // namespace wick
