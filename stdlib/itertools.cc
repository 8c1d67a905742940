// The functions of the module `itertools`, each as loops round the code that takes its items.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/fold.h"
#include "wick/stdlib/lazy_iterable.h"
#include "wick/stdlib/namespace.h"
#include "wick/stdlib/range.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Each is a loop inside the one before.
constexpr int64_t kMaxFactors = 8;

// Items that come from loops of its own. Where one item at a time is wanted, as by `zip`, those run
// in an iterator's frame.
class Loops final : public LazyIterable {
 public:
  using Operands = absl::Span<const Operand>;
  using Emit = std::function<void(Emitter&, Operands sources, Operands arguments, const LoopSpec&,
                                  LoopBody)>;

  Loops(std::string_view function, Operands sources, Operands arguments, Emit emit)
      : LazyIterable(function, sources, arguments), emit_(std::move(emit)) {}

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    emit_(emitter, sources_, arguments_, {.carried = loop.carried}, body);
  }
  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return emitIter(emitter, asValue(emitter, nullptr));
  }

 private:
  Emit emit_;
};

using Operands = Loops::Operands;

Operand loops(std::string_view function, Operands sources, Operands arguments, Loops::Emit emit) {
  return std::make_shared<Loops>(function, sources, arguments, std::move(emit));
}

// forEach(), with a bool that says whether an item is the first.
void forEachWithFlag(Emitter& emitter, const Operand& iterable, const LoopSpec& loop,
                     absl::FunctionRef<void(Value* item, Value* is_first)> body) {
  const Variable flag = emitter.declare(emitter.boolean(true));
  std::vector<FlowBuilder::Carried> carried(loop.carried.begin(), loop.carried.end());
  carried.push_back({flag});
  forEach(emitter, iterable, {.carried = carried}, [&](const Operand& item) {
    Value* is_first = emitter.read(flag);
    emitter.assign(flag, emitter.boolean(false));
    body(valueOf(emitter, item), is_first);
  });
  emitter.bind(flag, {});
}

Operand chain(Emitter& emitter, const Arguments& arguments) {
  std::vector<Operand> rest;
  if (arguments.call.rest != nullptr) rest.emplace_back(arguments.call.rest);
  return loops(
      "chain", arguments.gathered, rest,
      [](Emitter& inner, Operands sources, Operands lists, const LoopSpec& loop, LoopBody body) {
        const auto run = [&](const Operand& source) { forEach(inner, source, loop, body); };
        for (const Operand& source : sources) run(source);
        for (const Operand& list : lists) forEach(inner, list, loop, run);
      });
}

Operand chainFromIterable(Emitter& emitter, const Arguments& arguments) {
  return loops("chain", {arguments[0]}, {},
               [](Emitter& inner, Operands sources, Operands, const LoopSpec& loop, LoopBody body) {
                 forEach(inner, sources[0], loop,
                         [&](const Operand& source) { forEach(inner, source, loop, body); });
               });
}

Operand pairwise(Emitter& emitter, const Arguments& arguments) {
  return loops("pairwise", {arguments[0]}, {},
               [](Emitter& inner, Operands sources, Operands, const LoopSpec& loop, LoopBody body) {
                 RunningValue previous;
                 forEachWithFlag(inner, sources[0], loop, [&](Value* given, Value* is_first) {
                   Value* item = previous.admit(inner, given);
                   inner.ifElse(
                       is_first, [] {},
                       [&] { body(emitTuple(inner, {previous.load(inner), item})); });
                   previous.store(inner, item);
                 });
               });
}

Operand accumulate(Emitter& emitter, const Arguments& arguments) {
  const auto or_none = [&](size_t i) {
    return arguments.find(i) != nullptr ? arguments[i] : Operand(emitter.none());
  };
  return loops(
      "accumulate", {arguments[0]}, {or_none(1), or_none(2)},
      [](Emitter& inner, Operands sources, Operands given, const LoopSpec& loop, LoopBody body) {
        const Operand& function = given[0];
        const Operand& initial = given[1];
        RunningValue total;
        const auto keep = [&](const Operand& value) {
          total.store(inner, total.admit(inner, value));
        };
        const auto combine = [&](const Operand& item) {
          keep(isNone(function) ? emitBinary(inner, BinaryOperator::Add, total.load(inner), item)
                                : callWith(inner, function, {total.load(inner), item}));
        };
        if (!isNone(initial)) {
          keep(initial);
          body(total.load(inner));
        }
        forEachWithFlag(inner, sources[0], loop, [&](Value* item, Value* is_first) {
          inner.ifElse(
              isNone(initial) ? is_first : inner.boolean(false), [&] { keep(item); },
              [&] { combine(item); });
          if (total.type()) body(total.load(inner));
        });
      });
}

// The length of the tuples, which is part of their type. Reported unless it is a small constant.
std::optional<size_t> tupleLengthFrom(Emitter& emitter, const Operand* given, size_t times) {
  const auto length =
      given != nullptr && given->value != nullptr ? constantInt(given->value) : std::nullopt;
  if (length && *length >= 0 && *length <= kMaxFactors && *length * times <= kMaxFactors) {
    return *length * times;
  }
  emitter
      .error(Code::Unsupported, given != nullptr ? given->range : SourceRange(),
             absl::StrCat("the length of the tuples must be given as a number from 0 to ",
                          kMaxFactors))
      .note("each place in them is compiled as a loop");
  return std::nullopt;
}

enum class Choice : uint8_t { Any, Distinct, Ascending, NotDescending };

// A loop over the positions of each pool after those that are `chosen`.
void choose(Emitter& emitter, Operands pools, Choice choice, std::vector<Value*>& chosen,
            const LoopSpec& loop, LoopBody body) {
  if (chosen.size() == pools.size()) {
    std::vector<Operand> items;
    items.reserve(pools.size());
    for (size_t i = 0; i < pools.size(); ++i) {
      items.push_back(emitGetItem(emitter, pools[i], chosen[i]));
    }
    return body(emitTuple(emitter, items));
  }
  Value* one = emitter.integer(1);
  const bool is_ordered = choice == Choice::Ascending || choice == Choice::NotDescending;
  Value* first = is_ordered && !chosen.empty() ? chosen.back() : emitter.integer(0);
  if (!chosen.empty() && choice == Choice::Ascending) {
    first = emitBinary(emitter, BinaryOperator::Add, first, one);
  }
  RangeValue positions(emitter, first, emitLen(emitter, pools[chosen.size()]), one);
  positions.forEach(emitter, loop, [&](const Operand& position) {
    Value* is_taken = choice == Choice::Distinct && !chosen.empty()
                          ? emitContains(emitter, position, emitter.tuple(chosen))
                          : emitter.boolean(false);
    chosen.push_back(position.value);
    emitter.ifElse(is_taken, [] {}, [&] { choose(emitter, pools, choice, chosen, loop, body); });
    chosen.pop_back();
  });
}

Operand choices(Emitter& emitter, std::string_view function, absl::Span<const Operand> iterables,
                const Operand* repeats, Choice choice) {
  const std::optional<size_t> length = tupleLengthFrom(emitter, repeats, iterables.size());
  if (!length) return emitter.poison();
  std::vector<Operand> pools;
  pools.reserve(*length);
  for (size_t i = 0; i < *length; ++i) {
    pools.emplace_back(i < iterables.size() ? collectList(emitter, iterables[i])
                                            : pools[i - iterables.size()].value);
    if (isPoison(pools.back())) return emitter.poison();
  }
  return loops(
      function, {}, pools,
      [choice](Emitter& inner, Operands, Operands lists, const LoopSpec& loop, LoopBody body) {
        std::vector<Value*> chosen;
        choose(inner, lists, choice, chosen, loop, body);
      });
}

Operand product(Emitter& emitter, const Arguments& arguments) {
  const Operand repeats = arguments.find(0) != nullptr ? arguments[0] : Operand(emitter.integer(1));
  return choices(emitter, "product", arguments.gathered, &repeats, Choice::Any);
}

template <Choice kChoice>
Operand selections(Emitter& emitter, const Arguments& arguments) {
  return choices(emitter, kChoice == Choice::Distinct ? "permutations" : "combinations",
                 {&arguments[0], 1}, arguments.find(1), kChoice);
}

// `count(start, step)`, and `repeat(start)` if there is no step.
class Endless final : public LazyIterable {
 public:
  // `count` has a step after its start, and `repeat` has none.
  Endless(std::string_view function, Operands arguments) : LazyIterable(function, {}, arguments) {}

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter.declare(arguments_[0].value),
                                   arguments_.size() > 1 ? arguments_[1].value : nullptr);
  }

 private:
  class Steps final : public Iterator {
   public:
    Steps(Variable current, Value* step) : current_(current), step_(step) {}

    void addState(std::vector<FlowBuilder::Carried>& carried) const override {
      carried.push_back({current_});
    }
    Value* next(Emitter& emitter, FlowBuilder::Label& exhausted) override {
      return emitter.read(current_);
    }
    void advance(Emitter& emitter) override {
      if (step_ == nullptr) return;
      emitter.assign(current_,
                     emitBinary(emitter, BinaryOperator::Add, emitter.read(current_), step_));
    }

   private:
    Variable current_;
    Value* step_;
  };
};

Operand count(Emitter& emitter, const Arguments& arguments) {
  Value* start = arguments.find(0) != nullptr ? valueOf(emitter, arguments[0]) : emitter.integer(0);
  Value* step = arguments.find(1) != nullptr ? valueOf(emitter, arguments[1]) : emitter.integer(1);
  return std::make_shared<Endless>("count", Operands{start, step});
}

// The items of `source` whose positions are in `range(start, stop)`. It takes none after those.
Operand sliceOf(std::string_view function, const Operand& source, Value* start, Value* stop) {
  return loops(
      function, {source}, {start, stop},
      [](Emitter& emitter, Operands sources, Operands bounds, const LoopSpec& loop, LoopBody body) {
        const Counter position(emitter, emitter.integer(0));
        std::vector<FlowBuilder::Carried> carried(loop.carried.begin(), loop.carried.end());
        position.addState(carried);
        emitter.scope([&](FlowBuilder::Label& done) {
          const auto stop_if_past = [&] {
            emitter.exitIf(
                compareNumbers(emitter, Comparison::Ge, position.read(emitter), bounds[1].value),
                done);
          };
          stop_if_past();
          forEach(emitter, sources[0], {.carried = carried}, [&](const Operand& item) {
            emitter.ifThen(
                compareNumbers(emitter, Comparison::Ge, position.read(emitter), bounds[0].value),
                [&] { body(item); });
            position.step(emitter, emitter.integer(1));
            stop_if_past();
          });
        });
      });
}

Operand repeat(Emitter& emitter, const Arguments& arguments) {
  Operand endless = std::make_shared<Endless>("repeat", Operands{valueOf(emitter, arguments[0])});
  if (arguments.find(1) == nullptr) return endless;
  Value* times = emitIndex(emitter, arguments[1], "a number of repeats");
  return isPoison(times) ? times : sliceOf("repeat", endless, emitter.integer(0), times);
}

Operand islice(Emitter& emitter, const Arguments& arguments) {
  const auto bound = [&](const Operand& given, int64_t if_none) {
    if (isNone(given)) return emitter.integer(if_none);
    Value* index = emitIndex(emitter, given, "a bound of `islice`");
    emitter.ifThen(emitComparison(emitter, Comparison::Lt, index, emitter.integer(0)), [&] {
      emitter.raise("ValueError", emitter.string("indices for islice() must not be negative"));
    });
    return index;
  };
  const bool has_start = arguments.find(2) != nullptr;
  Value* start = has_start ? bound(arguments[1], 0) : emitter.integer(0);
  Value* stop = bound(arguments[has_start ? 2 : 1], INT64_MAX);
  if (isPoison(start) || isPoison(stop)) return emitter.poison();
  return sliceOf("islice", arguments[0], start, stop);
}

constexpr Builtin kChain = {"chain(*iterables)", chain, /*accepts_rest=*/true};
constexpr Builtin kChainFromIterable = {"from_iterable(iterables, /)", chainFromIterable};

class Chain final : public BuiltinFunction {
 public:
  Chain() : BuiltinFunction(kChain) {}

  SugaredValuePtr member(std::string_view name) override {
    return name == from_iterable_.name() ? unowned(from_iterable_) : nullptr;
  }

 private:
  BuiltinFunction from_iterable_{kChainFromIterable};
};

constexpr Builtin kItertools[] = {
    {"accumulate(iterable, func=None, *, initial=None)", accumulate},
    {"combinations(iterable, r)", selections<Choice::Ascending>},
    {"combinations_with_replacement(iterable, r)", selections<Choice::NotDescending>},
    {"count(start=0, step=1)", count},
    {"islice(iterable, start_or_stop, stop=..., /)", islice},
    {"pairwise(iterable, /)", pairwise},
    {"permutations(iterable, r=None)", selections<Choice::Distinct>},
    {"product(*iterables, repeat=1)", product},
    {"repeat(object, times=...)", repeat},
};

}  // namespace

void fillItertools(Namespace& module) {
  module.addFunctions(kItertools);
  module.add("chain", std::make_shared<Chain>());
  module.addUnsupported({"batched", "compress", "cycle", "dropwhile", "filterfalse", "groupby",
                         "starmap", "takewhile", "tee", "zip_longest"},
                        "write a loop or a comprehension");
}

}  // namespace wick
