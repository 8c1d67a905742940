// A value that exists only while compiling, such as the result of `map`, holds those that it was
// made from. Using it and destroying it both recurse through them, so their depth has a limit.

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"

namespace wick::check {

Operand limitNesting(Context& context, Operand made, absl::Span<const Operand> operands,
                     absl::Span<const Keyword> keywords) {
  constexpr uint32_t kMaxLazyDepth = 100;
  auto& known = context.pass.lazy_nesting;
  Pass::Nesting nesting;
  const auto add = [&](const Operand& operand) {
    if (!operand.sugar) return;
    const auto found = known.find(operand.sugar);
    const Pass::Nesting inner = found != known.end() ? found->second : Pass::Nesting();
    nesting.depth = std::max(nesting.depth, inner.depth + 1);
    nesting.parts += inner.parts;
  };
  for (const Operand& operand : operands) add(operand);
  for (const Keyword& keyword : keywords) add(keyword.operand);
  if (nesting.depth == 1) return made;

  // `zip(g, g)` doubles the work of each use, so that is paid for before any is made.
  context.session.budget().spend(nesting.parts);
  if (context.session.budget().isExhausted()) return context.poison();
  if (nesting.depth > kMaxLazyDepth) {
    context
        .error(Code::TooComplex,
               absl::StrCat("this is built on a chain of more than ", kMaxLazyDepth, " iterators"))
        .help("make a list of one of them, with `list(...)`");
    return context.poison();
  }
  known.try_emplace(made.sugar, nesting);
  return made;
}

}  // namespace wick::check
