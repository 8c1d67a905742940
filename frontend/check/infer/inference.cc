#include "wick/frontend/check/infer/inference.h"

#include <algorithm>

#include "wick/frontend/check/task.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Guesses may mention each other, even in a circle, as after `xs.append(xs)`.
constexpr int kMaxGuessDepth = 8;

bool isInvariant(const TypePtr& type) {
  return type->is<ListType>() || type->is<DictType>() || type->is<SetType>() ||
         type->is<ClassType>();
}

bool haveOneShape(const TypePtr& a, const TypePtr& b) {
  return a->containedTypeSize() == 0 ? a->kind() == b->kind() && b->containedTypeSize() == 0
                                     : areBuiltAlike(*a, *b);
}

}  // namespace

TypePtr Inference::unknownAt(Task& task, SourceRange range, int ordinal, const TypePtr& fallback) {
  const Key key = {task.specialization, range.begin, range.end, ordinal};
  const auto [entry, is_new] = unknowns_.try_emplace(key);
  Unknown& unknown = entry->second;
  if (is_new) {
    unknown = {key, UnknownType::create(++count_),
               is_loose && !fallback->is<NeverType>() ? AnyType::get() : fallback};
    by_variable_[unknown.variable.get()] = &unknown;
    local_.push_back(&unknown);
  }
  if (unknown.settled) return unknown.settled;
  if (unknown.origins.empty() || unknown.origins.back() != &task) unknown.origins.push_back(&task);
  return unknown.variable;
}

Inference::Unknown* Inference::find(const TypePtr& type) const {
  if (!type->is<UnknownType>()) return nullptr;
  const auto found = by_variable_.find(type.get());
  return found != by_variable_.end() ? found->second : nullptr;
}

void Inference::learn(const TypePtr& from, const TypePtr& to) {
  if (from == to || (!from->hasFreeVariables() && !to->hasFreeVariables())) return;
  if (Unknown* unknown = find(to)) return offer(*unknown, from, false);
  if (Unknown* unknown = find(from)) {
    // A use says less than a store does.
    if (!to->hasFreeVariables() && !to->isTop()) unknown->fallback = to;
  } else if (to->is<AnyType>()) {
    loosen(from);
  } else if (const auto* abstract = to->cast<AbstractType>();
             abstract != nullptr && !isAbstract(*from, abstract->abstract()) &&
             !from->isUnionType()) {
    if (const TypePtr seen = seenAs(*from, abstract->abstract())) learn(seen, to);
  } else if (from->isUnionType()) {
    for (const TypePtr& member : alternativesOf(from)) learn(member, to);
  } else if (to->isUnionType()) {
    if (from->isSubtypeOf(to)) return;
    const TypeArrayRef members = alternativesOf(to);
    const auto* match = std::ranges::find_if(members, [&](const TypePtr& member) {
      return haveOneShape(from, member) || member->is<UnknownType>() || member->is<AbstractType>();
    });
    if (match != members.end()) learn(from, *match);
  } else if (haveOneShape(from, to)) {
    for (size_t i = 0; i < from->containedTypeSize(); ++i) {
      isInvariant(from) ? equate(from->containedType(i), to->containedType(i))
                        : learn(from->containedType(i), to->containedType(i));
    }
  }
}

void Inference::equate(const TypePtr& a, const TypePtr& b) {
  if (a == b) return;
  Unknown* left = find(a);
  Unknown* right = find(b);
  if (left != nullptr && right != nullptr) {
    // Point at the one that knows more, so that the two never point at each other.
    if (left->guess == b || right->guess == a) return;
    return left->guess ? offer(*right, a, true) : offer(*left, b, true);
  }
  if (left != nullptr) return offer(*left, b, true);
  if (right != nullptr) return offer(*right, a, true);
  if (!haveOneShape(a, b)) return;
  for (size_t i = 0; i < a->containedTypeSize(); ++i) {
    equate(a->containedType(i), b->containedType(i));
  }
}

// A type for a container that is given both, if a reader would expect there to be one.
TypePtr Inference::widen(const Unknown& unknown, const TypePtr& a, const TypePtr& b) const {
  if (TypePtr unified = unifyTypes(a, b)) return unified;
  const TypePtr numeric = OptionalType::create(NumberType::get());
  if (a->isSubtypeOf(numeric) && b->isSubtypeOf(numeric)) return unionOf({a, b});
  return is_loose || unknown.fallback->is<AnyType>() ? AnyType::get() : a;
}

void Inference::offer(Unknown& unknown, const TypePtr& type, bool exact) {
  Unknown* target = &unknown;
  for (int i = 0; i < kMaxGuessDepth && target->guess && find(target->guess) != nullptr; ++i) {
    target = find(target->guess);
  }
  if (type == target->variable) return;
  if (type->hasError()) {
    target->fallback = ErrorType::get();
    return;
  }
  if (target->is_shared) share(type);
  const TypePtr guess = target->guess;
  // What is given an `Any` may hold anything, whatever else it is given.
  if (type->is<AnyType>()) {
    target->guess = type;
    target->guess_is_exact = true;
    return;
  }
  if (guess && (guess->hasFreeVariables() || type->hasFreeVariables())) {
    // Without the guess in place, a circle of guesses can't come back here.
    target->guess = nullptr;
    type->is<UnknownType>() ? equate(type, guess) : learn(type, guess);
    const bool keep =
        haveOneShape(guess, type) || type->is<UnknownType>() || target->guess_is_exact;
    target->guess = keep ? guess : widen(*target, guess, type);
  } else if (!target->guess_is_exact) {
    target->guess = guess && !exact ? widen(*target, guess, type) : type;
    target->guess_is_exact = exact;
  }
}

void Inference::loosen(const TypePtr& type) {
  if (!type->hasFreeVariables()) return;
  for (const TypePtr& part : type->containedTypes()) loosen(part);
  if (Unknown* unknown = find(type)) unknown->fallback = AnyType::get();
}

void Inference::share(const TypePtr& type) {
  if (!type->hasFreeVariables()) return;
  for (const TypePtr& part : type->containedTypes()) share(part);
  Unknown* unknown = find(type);
  if (unknown == nullptr || unknown->is_shared) return;
  unknown->is_shared = true;
  std::erase(local_, unknown);
  shared_.push_back(unknown);
  if (unknown->guess) share(unknown->guess);
}

TypePtr Inference::bestGuess(const TypePtr& variable) const {
  TypePtr type = variable;
  for (int i = 0; i < kMaxGuessDepth; ++i) {
    const Unknown* unknown = find(type);
    if (unknown == nullptr || !unknown->guess) break;
    type = unknown->guess;
  }
  return type;
}

TypePtr Inference::withSettled(const TypePtr& type) const { return expand(type, false, 0); }

TypePtr Inference::expand(const TypePtr& type, bool use_guesses, int depth) const {
  if (!type->hasFreeVariables()) return type;
  if (const Unknown* unknown = find(type)) {
    if (unknown->settled) return unknown->settled;
    const bool follow = use_guesses && unknown->guess && depth < kMaxGuessDepth;
    return follow ? expand(unknown->guess, true, depth + 1) : type;
  }
  std::vector<TypePtr> parts;
  for (const TypePtr& part : type->containedTypes()) {
    parts.push_back(expand(part, use_guesses, depth));
  }
  return type->withContained(parts);
}

bool Inference::mentionsUnsettled(const TypePtr& type, bool shared) const {
  if (!type->hasFreeVariables()) return false;
  if (const Unknown* unknown = find(type)) return unknown->is_shared == shared;
  return std::ranges::any_of(type->containedTypes(),
                             [&](const TypePtr& part) { return mentionsUnsettled(part, shared); });
}

// What is known is settled first, since the next pass may learn more from it. Fallbacks are for
// when nothing is.
bool Inference::settle(const std::vector<Unknown*>& group) {
  const auto settle_each = [&](auto choose) {
    bool any = false;
    for (Unknown* unknown : group) {
      if (unknown->settled) continue;
      unknown->settled = choose(*unknown);
      any = any || unknown->settled;
    }
    return any;
  };
  const auto by_guess = [&](const Unknown& unknown) -> TypePtr {
    if (!unknown.guess) return nullptr;
    const TypePtr type = expand(unknown.guess, true, 0);
    return mentionsUnsettled(type, unknown.is_shared) ? nullptr : type;
  };
  if (settle_each(by_guess)) return true;
  // An error may have come only from another unknown, so those that were given one wait.
  for (const bool takes_errors : {false, true}) {
    const auto by_fallback = [&](const Unknown& unknown) -> TypePtr {
      return unknown.guess || unknown.fallback->hasError() != takes_errors ? nullptr
                                                                           : unknown.fallback;
    };
    if (!settle_each(by_fallback)) continue;
    settle_each(by_guess);
    return true;
  }
  return settle_each([](const Unknown& unknown) { return unknown.fallback; });
}

std::vector<Task*> Inference::settleShared() {
  settle(shared_);
  std::vector<Task*> origins;
  for (Unknown* unknown : shared_) {
    if (!unknown->settled) continue;
    origins.insert(origins.end(), unknown->origins.begin(), unknown->origins.end());
    unknown->origins.clear();
  }
  std::erase_if(shared_, [](const Unknown* unknown) { return unknown->settled != nullptr; });
  return origins;
}

void Inference::forgetLocalGuesses() {
  for (Unknown* unknown : local_) {
    unknown->guess = nullptr;
    unknown->guess_is_exact = false;
  }
}

void Inference::forgetSharedGuesses() {
  for (Unknown* unknown : shared_) {
    unknown->guess = nullptr;
    unknown->guess_is_exact = false;
  }
}

void Inference::forgetLocal() {
  for (const Unknown* unknown : local_) {
    by_variable_.erase(unknown->variable.get());
    unknowns_.erase(Key(unknown->key));
  }
  local_.clear();
}

}  // namespace wick::check
