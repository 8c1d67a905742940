// `"%s and %r" % (a, b)`, which CPython compiles as an f-string: each item becomes text before the
// next is evaluated.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/text.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Where the letter of each field is; nothing unless all are `s`, `r` or `a`.
std::optional<std::vector<size_t>> findTextFields(std::string_view format) {
  std::vector<size_t> letters;
  for (size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
    if (format.substr(++at).starts_with('%')) continue;
    at = format.find_first_not_of("-+ #.0123456789", at);
    if (at == std::string_view::npos || !absl::StrContains("sra", format[at])) return std::nullopt;
    letters.push_back(at);
  }
  return letters;
}

}  // namespace

Value* checkPercentOfDisplay(Context& context, const ast::BinOp& binary) {
  const auto* literal = binary.left->dynCast<ast::StringLiteral>();
  const auto* items = binary.right->dynCast<ast::Tuple>();
  if (binary.op != ast::BinaryOperator::Mod || literal == nullptr || items == nullptr)
    return nullptr;
  const std::optional<std::vector<size_t>> letters = findTextFields(literal->value);
  const auto is_starred = [](const ast::Expr* item) { return item->is<ast::Starred>(); };
  if (!letters || letters->size() != items->elements.size() ||
      std::ranges::any_of(items->elements, is_starred))
    return nullptr;
  std::string format(literal->value);
  ValueList texts;
  for (const size_t at : *letters) {
    const Operand item = checkExpr(context, *items->elements[texts.size()]);
    texts.push_back(emitFormatField(context, item, std::exchange(format[at], 's'), nullptr));
  }
  context.setRange(binary.range);
  return context.emit(Op::StrPercent, {context.string(format), context.tuple(texts)},
                      StringType::get());
}

}  // namespace wick::check
