// Python makes a function once, where its `def` stands, and a bound method each time that it is
// read. Wick makes a closure wherever either is needed as a value, so identity goes by what it
// holds.

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "absl/hash/hash.h"
#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"
#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/record.h"

namespace wick::runtime {
namespace {

const GraphFunction::Names* closureNamesOf(const Closure& closure) {
  const GraphFunction* source = closure.layout->closure_source;
  return source != nullptr ? source->closureNames() : nullptr;
}

// A bound method that a name stands for has a mark, which all its closures share.
Boxed markOrSelf(const Closure& method) {
  const Boxed mark = method[method.layout->first_capture - 1];
  return mark.isNone() ? Boxed(method) : mark;
}

}  // namespace

bool Closure::isMethod() const {
  return layout->closure_source != nullptr &&
         layout->closure_source->closureIdentity().kind == ClosureIdentity::Kind::Method;
}

bool Closure::equals(const Closure& other) const {
  if (this == &other) return true;
  if (layout->closure_id == 0 || !std::ranges::equal(captures(), other.captures())) return false;
  if (layout->closure_id == other.layout->closure_id) return true;
  // One function may be found under two names, or through `super()`.
  return isMethod() && other.isMethod() && !qualifiedName().empty() &&
         qualifiedName() == other.qualifiedName();
}

int64_t Closure::hash() const {
  return finishHash(isMethod() ? absl::HashOf(captures()[0].bits()) : absl::HashOf(address()));
}

uintptr_t Closure::address() const {
  if (isMethod()) return reinterpret_cast<uintptr_t>(markOrSelf(*this).pointer());
  if (layout->closure_id == 0) return reinterpret_cast<uintptr_t>(this);
  size_t mixed = absl::HashOf(layout->closure_id);
  for (const Boxed capture : captures()) mixed = absl::HashOf(mixed, capture.bits());
  // It is odd, so that no object has it, and it is a small int.
  return (mixed >> 4U) | 1U;
}

Dict* Closure::attributes() const {
  const GraphFunction::Names* names = closureNamesOf(*this);
  return names != nullptr && names->has_attributes ? &items().back().as<Dict>() : nullptr;
}

std::string_view Closure::qualifiedName() const {
  const GraphFunction::Names* names = closureNamesOf(*this);
  if (names == nullptr) return {};
  if (names->is_scripts) return names->qualified;
  const Layout* receiver = isMethod() ? classOf(captures()[0]) : nullptr;
  if (receiver == nullptr) return {};
  return layout->closure_source->unit().qualifiedNameOf(*receiver->type, names->own);
}

bool isSameCallable(Boxed a, Boxed b) {
  a = withoutAdapter(a);
  b = withoutAdapter(b);
  if (!a.is<Closure>() || !b.is<Closure>()) return a == b;
  const Closure& first = a.as<Closure>();
  const Closure& second = b.as<Closure>();
  return first.equals(second) && (!first.isMethod() || markOrSelf(first) == markOrSelf(second));
}

}  // namespace wick::runtime
