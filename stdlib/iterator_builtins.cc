// enumerate, map, filter, reversed, iter and next.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/dict_view.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/fold.h"
#include "wick/stdlib/lazy_iterable.h"
#include "wick/stdlib/range.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Label = FlowBuilder::Label;
using Elements = std::optional<std::vector<Operand>>;

class Enumerate final : public LazyIterable {
 public:
  Enumerate(const Operand& source, Value* start) : LazyIterable("enumerate", {source}, {start}) {}

  Elements asTuple(Emitter& emitter) override {
    Elements elements = unrolledElements(emitter, sources_[0]);
    if (!elements) return std::nullopt;
    int64_t offset = 0;
    for (Operand& element : *elements) {
      Value* count =
          emitBinary(emitter, BinaryOperator::Add, arguments_[0], emitter.integer(offset++));
      element = emitTuple(emitter, {count, element});
    }
    return elements;
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, sources_[0], arguments_[0].value);
  }

 private:
  class Steps final : public CompoundIterator {
   public:
    Steps(Emitter& emitter, const Operand& source, Value* start)
        : CompoundIterator(emitter, {source}),
          count_(emitter, start),
          may_overflow_(constantInt(start).value_or(INT64_MAX) > INT32_MAX) {}

    void addState(std::vector<FlowBuilder::Carried>& carried) const override {
      CompoundIterator::addState(carried);
      count_.addState(carried);
    }
    Value* next(Emitter& emitter, Label& exhausted) override {
      Value* item = sources_[0]->next(emitter, exhausted);
      return emitTuple(emitter, {count_.read(emitter), item});
    }
    void advance(Emitter& emitter) override {
      count_.set(emitter, emitter.emit(may_overflow_ ? Op::IntAdd : Op::IntStep,
                                       {count_.read(emitter), emitter.integer(1)}, IntType::get()));
      CompoundIterator::advance(emitter);
    }

   private:
    Counter count_;
    bool may_overflow_;
  };
};

class Map final : public LazyIterable {
 public:
  Map(const Operand& function, absl::Span<const Operand> sources)
      : LazyIterable("map", sources, {function}) {}

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, sources_, arguments_[0]);
  }

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    if (sources_.size() > 1) return LazyIterable::forEach(emitter, loop, body);
    emitter.scope([&](Label& exhausted) {
      wick::forEach(emitter, sources_[0], {.carried = loop.carried}, [&](const Operand& item) {
        body(callForItem(emitter, arguments_[0], {item}, exhausted));
      });
    });
  }

 private:
  class Steps final : public CompoundIterator {
   public:
    Steps(Emitter& emitter, absl::Span<const Operand> sources, Operand function)
        : CompoundIterator(emitter, sources), function_(std::move(function)) {}

    Value* next(Emitter& emitter, Label& exhausted) override {
      return callForItem(emitter, function_, nextOfEach(emitter, exhausted), exhausted);
    }

   private:
    Operand function_;
  };
};

// Emits `keep` for an item that passes. With None for a test, that is one that is true.
void emitFilter(Emitter& emitter, const Operand& test, const Operand& operand, Label& exhausted,
                absl::FunctionRef<void(Value*)> keep) {
  Value* item = valueOf(emitter, operand);
  if (!isNone(test)) {
    emitter.ifThen(emitTruth(emitter, callForItem(emitter, test, {item}, exhausted)),
                   [&] { keep(item); });
  } else if (!isNone(item)) {
    const TypePtr type =
        item->type()->isUnionType() ? subtractTypes(item->type(), {NoneType::get()}) : item->type();
    emitter.ifThen(emitTruth(emitter, item), [&] { keep(emitter.refine(item, type)); });
  }
}

class Filter final : public LazyIterable {
 public:
  Filter(const Operand& test, const Operand& source) : LazyIterable("filter", {source}, {test}) {}

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, sources_, arguments_[0]);
  }

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    emitter.scope([&](Label& exhausted) {
      wick::forEach(emitter, sources_[0], {.carried = loop.carried}, [&](const Operand& item) {
        emitFilter(emitter, arguments_[0], item, exhausted, [&](Value* kept) { body(kept); });
      });
    });
  }

 private:
  class Steps final : public CompoundIterator {
   public:
    Steps(Emitter& emitter, absl::Span<const Operand> sources, Operand test)
        : CompoundIterator(emitter, sources), test_(std::move(test)) {}

    Value* next(Emitter& emitter, Label& exhausted) override {
      std::vector<FlowBuilder::Carried> carried;
      addState(carried);
      const Variable result = emitter.declare();
      emitter.loop(carried, [&](Label& found) {
        emitFilter(emitter, test_, sources_[0]->next(emitter, exhausted), exhausted,
                   [&](Value* kept) {
                     emitter.assign(result, kept);
                     emitter.exit(found);
                   });
        advance(emitter);
      });
      return emitter.take(result);
    }

   private:
    Operand test_;
  };
};

Value* reverseGenerally(Emitter& emitter, const Operand& source) {
  Value* iterator = emitGeneral(emitter, Special::Reversed, {source});
  return isPoison(iterator) ? iterator
                            : emitter.refine(iterator, AbstractType::create(Abstract::Iterator,
                                                                            {itemTypeOf(source)}));
}

class Reversed final : public SugaredValue {
 public:
  // `source` is a range, or a sequence of this length.
  Reversed(Operand source, Value* length) : source_(std::move(source)), length_(length) {}

  std::string kind() const override { return "the result of `reversed`"; }
  Role role() const override { return Role::Iterator; }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    if (length_ == nullptr || !isObjectType(source_.value->type()))
      return reverseGenerally(emitter, materialize(emitter, source_));
    return emitter.generator("reversed", Emitter::Generates::BuiltinIterator,
                             {source_.value, length_}, [](Emitter& inner, Emitter::Inputs held) {
                               wick::forEach(inner, *iterateBackwards(inner, held[0], held[1]), {},
                                             [&](const Operand& item) { inner.yield(item); });
                             });
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    if (auto* range = sugarAs<RangeValue>(source_)) return range->iterBackwards(emitter);
    return iterateBackwards(emitter, source_.value, length_);
  }

 private:
  Operand source_;
  Value* length_;
};

// An iterator over a tuple whose elements differ in type. A loop over it is unrolled.
class Unrolled final : public LazyIterable {
 public:
  explicit Unrolled(Value* tuple) : LazyIterable("reversed", {tuple}) {}

  Elements asTuple(Emitter& emitter) override { return unrolledElements(emitter, sources_[0]); }
  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return emitIter(emitter, sources_[0]);
  }
};

Operand enumerate(Emitter& emitter, const Arguments& arguments) {
  Value* start = arguments.find(1) != nullptr
                     ? emitIndex(emitter, arguments[1], "the start of `enumerate`")
                     : emitter.integer(0);
  return std::make_shared<Enumerate>(
      arguments[0], isPoison(start) ? emitter.integer(0) : withoutBool(emitter, start));
}

Operand map(Emitter& emitter, const Arguments& arguments) {
  return std::make_shared<Map>(arguments[0], arguments.call.positional.subspan(1));
}

Operand filter(Emitter& emitter, const Arguments& arguments) {
  return std::make_shared<Filter>(arguments[0], arguments[1]);
}

Operand emitReversed(Emitter& emitter, const Operand& source) {
  if (sugarAs<RangeValue>(source) != nullptr) return std::make_shared<Reversed>(source, nullptr);
  if (const auto method = SpecialMethod::find(emitter, source, "__reversed__"))
    return method->call();
  if (hasKind(source, TypeKind::DictType) || sugarAs<DictView>(source) != nullptr) {
    return reverseGenerally(emitter, materialize(emitter, source));
  }
  if (isUnion(source) || isNone(source)) {
    return splitUnion(emitter, source, "reversed", [&](const Operand& member) {
      return valueOf(emitter, emitReversed(emitter, member));
    });
  }
  if (Elements elements = unrolledElements(emitter, source)) {
    std::ranges::reverse(*elements);
    return std::make_shared<Unrolled>(emitTuple(emitter, *elements));
  }
  const bool is_sequence =
      hasKind(source, TypeKind::ListType) || hasKind(source, TypeKind::StringType) ||
      isTuple(source) ||
      (!isGeneral(source) && SpecialMethod::find(emitter, source, "__getitem__"));
  if (!is_sequence) {
    return refuseOperand(emitter, Code::InvalidArgument, source, "can't be reversed",
                         "put its items in a list first: `reversed(list(...))`");
  }
  if (isOfScriptClass(source) && subclassMayAdd(emitter, source, "__reversed__")) {
    const TypePtr item = SpecialMethod::find(emitter, source, "__getitem__")->resultType();
    return emitter.refine(emitGeneral(emitter, Special::Reversed, {source}),
                          AbstractType::create(Abstract::Iterator, {item}));
  }
  Value* length = emitLen(emitter, source);
  if (isReported(source) || isPoison(length)) return emitter.poison();
  return std::make_shared<Reversed>(source, length);
}

Operand reversed(Emitter& emitter, const Arguments& arguments) {
  return emitReversed(emitter, settle(emitter, arguments[0]));
}

// `iter(function, sentinel)`.
class CallUntil final : public LazyIterable {
 public:
  CallUntil(const Operand& function, Value* sentinel)
      : LazyIterable("iter", {}, {function, sentinel}) {}

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    emitter.loop(loop.carried, [&](Label& exhausted) {
      Value* item = callForItem(emitter, arguments_[0], {}, exhausted);
      emitter.exitIf(emitContains(emitter, item, emitTuple(emitter, {arguments_[1]})), exhausted);
      body(isNone(arguments_[1])
               ? emitter.refine(item, subtractTypes(item->type(), {NoneType::get()}))
               : item);
    });
  }
  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return emitIter(emitter, asValue(emitter, nullptr));
  }
};

Operand iter(Emitter& emitter, const Arguments& arguments) {
  if (const Operand* sentinel = arguments.find(1)) {
    return std::make_shared<CallUntil>(arguments[0], valueOf(emitter, *sentinel));
  }
  if (hasRole(arguments[0], SugaredValue::Role::Iterator)) return arguments[0];
  return emitIteratorValue(emitter, arguments[0]);
}

Value* emitNext(Emitter& emitter, const Operand& iterator, const Operand* fallback) {
  const auto method = SpecialMethod::find(emitter, iterator, "__next__");
  if (method && fallback == nullptr) return method->call();
  if (isUnion(iterator) || isNone(iterator)) {
    return splitUnion(emitter, iterator, "given to `next`",
                      [&](const Operand& member) { return emitNext(emitter, member, fallback); });
  }
  if (!method && !hasRole(iterator, SugaredValue::Role::Iterator)) {
    return refuseOperand(emitter, Code::InvalidArgument, iterator, "is not an iterator",
                         "for the first item of a container, write `next(iter(items))`");
  }
  const Variable result = emitter.declare();
  emitter.scope([&](Label& done) {
    TypePtr item_type;
    const auto take_item = [&](const Operand& item) {
      Value* value = valueOf(emitter, item);
      item_type = value->type();
      emitter.assign(result, value);
      emitter.exit(done);
    };
    if (method) {
      forEach(emitter, *iterateByNext(emitter, iterator.value), {}, take_item);
    } else {
      forEach(emitter, iterator, {}, take_item);
    }
    if (fallback == nullptr) return emitter.raise("StopIteration", nullptr);
    emitter.assign(result, emitFallback(emitter, *fallback, item_type));
  });
  return emitter.take(result);
}

Operand next(Emitter& emitter, const Arguments& arguments) {
  return emitNext(emitter, settle(emitter, arguments[0]), arguments.find(1));
}

constexpr Builtin kIteratorBuiltins[] = {
    {"enumerate(iterable, start=0)", enumerate}, {"map(function, iterable, /, *iterables)", map},
    {"filter(function, iterable, /)", filter},   {"reversed(sequence, /)", reversed},
    {"iter(iterable, sentinel=..., /)", iter},   {"next(iterator, default=..., /)", next},
};

}  // namespace

absl::Span<const Builtin> iteratorBuiltins() { return kIteratorBuiltins; }

}  // namespace wick
