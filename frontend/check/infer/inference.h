#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "wick/source/source_range.h"
#include "wick/types/type.h"

// The checker walks a function once, from the top, so it sometimes needs a type before it has seen
// the code that decides it. It then guesses, notes what it learns, and walks the function again.
// Most functions need one pass. This file holds what is carried from one pass to the next.
namespace wick::check {

class Task;

// Types that turned out wider than they were first taken to be: those of a loop's variables, of
// captured variables, and of the results of recursive functions.
struct Hints {
  struct Key {
    // Where the thing is in the source, and two numbers that tell it from others there.
    uint32_t offset;
    uint32_t depth = UINT32_MAX;
    uint32_t index = 0;
    uint32_t version = 0;  // see Context::version

    auto operator<=>(const Key&) const = default;
  };
  static Key keyOf(SourceRange range, uint32_t version = 0) {
    return {.offset = range.begin, .version = version};
  }

  // A null type says that a loop's variable may have been deleted.
  std::map<Key, TypePtr> types;
  // A lambda is used as a value, so the variables that it sees can't just stay in registers.
  bool lambdas_escape = false;
  // What fails `isinstance(x, float)` for a `float` is an int. TorchScript never compiles that
  // branch, so a function that is in error with it is checked again, and raises in its place.
  bool has_branch_for_int = false;
  bool omits_branch_for_int = false;
  // Where this pass last learned something; invalid if it has learned nothing.
  SourceRange changed_at;
};

// The unknown types in `[]`, `{}` and `self.x = None`. Each is an `UnknownType` until a pass has
// seen its uses and it is settled. One that gets into the type of an attribute or a global is
// shared: any function may use it, so it is settled only after all have been checked.
class Inference {
 public:
  // The settled type, or else the variable. Each specialisation of a function has its own.
  TypePtr unknownAt(Task& task, SourceRange range, int ordinal, const TypePtr& fallback);

  // A `from` goes where a `to` is wanted.
  void learn(const TypePtr& from, const TypePtr& to);
  void share(const TypePtr& type);
  // A value of this type goes where anything may be done with it.
  void loosen(const TypePtr& type);

  // What a variable is believed to be so far; itself if nothing is known.
  TypePtr bestGuess(const TypePtr& variable) const;
  TypePtr withSettled(const TypePtr& type) const;

  // Each settles what it can. This one is false if nothing was left to settle.
  bool settleLocal() { return settle(local_); }
  // Gives the tasks in whose code the newly settled unknowns arose.
  std::vector<Task*> settleShared();
  void forgetLocalGuesses();
  void forgetLocal();
  void forgetSharedGuesses();

  // The code being checked doesn't say its types. There an unknown is `Any` if no one type will do.
  bool is_loose = false;

 private:
  // The specialisation, the two ends of the expression, and which of its unknowns this is.
  using Key = std::tuple<uint32_t, uint32_t, uint32_t, int>;

  struct Unknown {
    Key key;
    TypePtr variable;
    TypePtr fallback;
    TypePtr guess;
    TypePtr settled;
    bool guess_is_exact = false;
    bool is_shared = false;
    absl::InlinedVector<Task*, 1> origins = {};
  };

  Unknown* find(const TypePtr& type) const;
  void offer(Unknown& unknown, const TypePtr& type, bool exact);
  TypePtr widen(const Unknown& unknown, const TypePtr& a, const TypePtr& b) const;
  void equate(const TypePtr& a, const TypePtr& b);
  TypePtr expand(const TypePtr& type, bool use_guesses, int depth) const;
  bool mentionsUnsettled(const TypePtr& type, bool shared) const;
  bool settle(const std::vector<Unknown*>& group);

  std::map<Key, Unknown> unknowns_;
  absl::flat_hash_map<const Type*, Unknown*> by_variable_;
  std::vector<Unknown*> local_;
  std::vector<Unknown*> shared_;
  uint32_t count_ = 0;
};

}  // namespace wick::check
