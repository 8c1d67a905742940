// enumerate, map, filter, reversed, iter and next.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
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
  Enumerate(Operand source, Value* start)
      : LazyIterable("enumerate"), source_(std::move(source)), start_(start) {}

  Elements asTuple(Emitter& emitter) override {
    Elements elements = unrolledElements(emitter, source_);
    if (!elements) return std::nullopt;
    int64_t offset = 0;
    for (Operand& element : *elements) {
      Value* count = emitBinary(emitter, BinaryOperator::Add, start_, emitter.integer(offset++));
      element = emitTuple(emitter, {count, element});
    }
    return elements;
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, source_, start_);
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

  Operand source_;
  Value* start_;
};

class Map final : public LazyIterable {
 public:
  Map(Operand function, absl::Span<const Operand> sources)
      : LazyIterable("map"),
        function_(std::move(function)),
        sources_(sources.begin(), sources.end()) {}

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, sources_, function_);
  }

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    if (sources_.size() > 1) return LazyIterable::forEach(emitter, loop, body);
    wick::forEach(emitter, sources_[0], {.carried = loop.carried},
                  [&](const Operand& item) { body(callWith(emitter, function_, {item})); });
  }

 private:
  class Steps final : public CompoundIterator {
   public:
    Steps(Emitter& emitter, absl::Span<const Operand> sources, Operand function)
        : CompoundIterator(emitter, sources), function_(std::move(function)) {}

    Value* next(Emitter& emitter, Label& exhausted) override {
      return callWith(emitter, function_, nextOfEach(emitter, exhausted));
    }

   private:
    Operand function_;
  };

  Operand function_;
  std::vector<Operand> sources_;
};

// Emits `keep` for an item that passes. With None for a test, that is one that is true.
void emitFilter(Emitter& emitter, const Operand& test, const Operand& operand,
                absl::FunctionRef<void(Value*)> keep) {
  Value* item = valueOf(emitter, operand);
  if (!isNone(test)) {
    emitter.ifThen(emitTruth(emitter, callWith(emitter, test, {item})), [&] { keep(item); });
  } else if (!isNone(item)) {
    const TypePtr type =
        item->type()->isUnionType() ? subtractTypes(item->type(), {NoneType::get()}) : item->type();
    emitter.ifThen(emitTruth(emitter, item), [&] { keep(emitter.refine(item, type)); });
  }
}

class Filter final : public LazyIterable {
 public:
  Filter(Operand test, Operand source)
      : LazyIterable("filter"), test_(std::move(test)), source_(std::move(source)) {}

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, absl::MakeConstSpan(&source_, 1), test_);
  }

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    wick::forEach(emitter, source_, {.carried = loop.carried}, [&](const Operand& item) {
      emitFilter(emitter, test_, item, [&](Value* kept) { body(kept); });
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
        emitFilter(emitter, test_, sources_[0]->next(emitter, exhausted), [&](Value* kept) {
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

  Operand test_;
  Operand source_;
};

class Reversed final : public LazyIterable {
 public:
  // `source` is a range, a dict's view, or a sequence of this length.
  Reversed(Operand source, Value* length)
      : LazyIterable("reversed"), source_(std::move(source)), length_(length) {}

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    if (auto* range = sugarAs<RangeValue>(source_)) return range->iterBackwards(emitter);
    if (auto* view = sugarAs<DictView>(source_)) return view->iterBackwards(emitter);
    return iterateBackwards(emitter, source_.value, length_);
  }

 private:
  Operand source_;
  Value* length_;
};

// `iter(source)`. Over a sequence it keeps its place in a slot, so any code that follows can step
// it.
class Cursor final : public LazyIterable {
 public:
  Cursor(Emitter& emitter, Operand source) : LazyIterable("iter"), source_(std::move(source)) {
    if (!hasKind(source_, TypeKind::ListType) && !hasKind(source_, TypeKind::StringType) &&
        !isTuple(source_)) {
      return;
    }
    position_ = emitter.graph().addSlot(IntType::get());
    emitter.perform(Op::StoreSlot, {emitter.integer(0)}, {.slot = position_});
  }

  Role role() const override { return position_ != nullptr ? Role::Sequence : Role::Iterator; }
  // What `__iter__` returns is a list.
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    return collect(emitter, TypeKind::ListType, unowned(*this), expected);
  }
  TypePtr valueType() const override {
    const TypePtr item = itemTypeOf(source_);
    return item ? ListType::create(item) : nullptr;
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    if (position_ == nullptr) return emitIter(emitter, source_);
    return std::make_unique<Steps>(source_.value, position_);
  }
  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    if (position_ == nullptr) return wick::forEach(emitter, source_, loop, body);
    LazyIterable::forEach(emitter, loop, body);
  }

 private:
  class Steps final : public Iterator {
   public:
    Steps(Value* sequence, const Slot* position) : sequence_(sequence), position_(position) {}

    void addState(std::vector<FlowBuilder::Carried>& carried) const override {}
    Value* next(Emitter& emitter, Label& exhausted) override {
      const TypePtr& type = IntType::get();
      Value* index = emitter.emit(Op::LoadSlot, {}, type, {.slot = position_});
      // Once it has ended it stays so, even if the list grows.
      emitter.perform(Op::StoreSlot, {emitter.integer(INT64_MAX)}, {.slot = position_});
      emitter.exitUnless(
          compareNumbers(emitter, Comparison::Lt, index, emitLen(emitter, sequence_)), exhausted);
      emitter.perform(Op::StoreSlot, {emitter.emit(Op::IntStep, {index, emitter.integer(1)}, type)},
                      {.slot = position_});
      return valueOf(emitter, emitGetItem(emitter, sequence_, index));
    }
    void advance(Emitter& emitter) override {}

   private:
    Value* sequence_;
    const Slot* position_;
  };

  Operand source_;
  const Slot* position_ = nullptr;
};

Operand enumerate(Emitter& emitter, const Arguments& arguments) {
  Value* start = arguments.find(1) != nullptr
                     ? emitIndex(emitter, arguments[1], "the start of `enumerate`")
                     : emitter.integer(0);
  return std::make_shared<Enumerate>(arguments[0], isPoison(start) ? emitter.integer(0) : start);
}

Operand map(Emitter& emitter, const Arguments& arguments) {
  return std::make_shared<Map>(arguments[0], arguments.call.positional.subspan(1));
}

Operand filter(Emitter& emitter, const Arguments& arguments) {
  return std::make_shared<Filter>(arguments[0], arguments[1]);
}

Operand reversed(Emitter& emitter, const Arguments& arguments) {
  Operand source = settle(emitter, arguments[0]);
  if (hasKind(source, TypeKind::DictType)) {
    source = {std::make_shared<DictView>(source.value, DictPart::Keys), source.range};
  }
  if (sugarAs<RangeValue>(source) != nullptr || sugarAs<DictView>(source) != nullptr) {
    return std::make_shared<Reversed>(source, nullptr);
  }
  if (const auto method = SpecialMethod::find(emitter, source, "__reversed__"))
    return method->call();
  if (Elements elements = unrolledElements(emitter, source)) {
    std::ranges::reverse(*elements);
    return emitTuple(emitter, *elements);
  }
  if (hasKind(source, TypeKind::SetType) || hasRole(source, SugaredValue::Role::Iterator)) {
    return refuseOperand(emitter, Code::InvalidArgument, source, "can't be reversed",
                         "put its items in a list first: `reversed(list(...))`");
  }
  const bool is_sequence = hasKind(source, TypeKind::ListType) ||
                           hasKind(source, TypeKind::StringType) || isTuple(source) ||
                           SpecialMethod::find(emitter, source, "__getitem__");
  if (!is_sequence) source = {collectList(emitter, source), source.range};
  Value* length = emitLen(emitter, source);
  if (isReported(source) || isPoison(length)) return emitter.poison();
  return std::make_shared<Reversed>(source, length);
}

Operand iter(Emitter& emitter, const Arguments& arguments) {
  const Operand source = settle(emitter, arguments[0]);
  if (const auto method = SpecialMethod::find(emitter, source, "__iter__")) {
    Value* iterator = method->call();
    if (!hasKind(iterator, TypeKind::ListType)) return iterator;
    return std::make_shared<Cursor>(emitter, iterator);
  }
  return std::make_shared<Cursor>(emitter, source);
}

Operand next(Emitter& emitter, const Arguments& arguments) {
  const Operand& iterator = arguments[0];
  const Operand* fallback = arguments.find(1);
  const auto method = SpecialMethod::find(emitter, iterator, "__next__");
  if (method && fallback == nullptr) return method->call();
  if (!method && !hasRole(iterator, SugaredValue::Role::Iterator) && !sugarAs<Cursor>(iterator)) {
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
      forEach(emitter, *iterateByNext(iterator.value), {}, take_item);
    } else {
      forEach(emitter, iterator, {}, take_item);
    }
    if (fallback == nullptr) return emitter.raise("StopIteration", nullptr);
    emitter.assign(result, emitFallback(emitter, *fallback, item_type));
  });
  return emitter.take(result);
}

constexpr Builtin kIteratorBuiltins[] = {
    {"enumerate(iterable, start=0)", enumerate},
    {"map(function, iterable, /, *iterables)", map},
    {"filter(function, iterable, /)", filter},
    {"reversed(sequence, /)", reversed},
    {"iter(iterable, /)", iter},
    {"next(iterator, default=..., /)", next},
};

}  // namespace

absl::Span<const Builtin> iteratorBuiltins() { return kIteratorBuiltins; }

}  // namespace wick
