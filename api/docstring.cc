#include "wick/api/docstring.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "wick/frontend/syntax/ast.h"

namespace wick {

std::string cleanDocstring(std::string_view text) {
  std::vector<std::string_view> lines = absl::StrSplit(text, '\n');
  size_t margin = std::string_view::npos;
  for (size_t i = 1; i < lines.size(); ++i)
    margin = std::min(margin, lines[i].find_first_not_of(" \t"));
  for (size_t i = 1; i < lines.size(); ++i)
    lines[i].remove_prefix(std::min(margin, lines[i].size()));
  return std::string(absl::StripAsciiWhitespace(absl::StrJoin(lines, "\n")));
}

std::string docstringIn(std::span<const ast::Stmt* const> statements) {
  const auto* first = statements.empty() ? nullptr : statements.front()->dynCast<ast::ExprStmt>();
  const auto* text = first != nullptr ? first->value->dynCast<ast::StringLiteral>() : nullptr;
  return text != nullptr ? cleanDocstring(text->value) : "";
}

}  // namespace wick
