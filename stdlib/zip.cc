#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/lazy_iterable.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Label = FlowBuilder::Label;
using Elements = std::optional<std::vector<Operand>>;

// `earlier` counts the arguments before the one whose length is different.
std::string describeMismatch(size_t earlier, std::string_view comparison) {
  return absl::StrCat("zip() argument ", earlier + 1, " is ", comparison, " than argument",
                      earlier == 1 ? " " : "s 1-", earlier);
}

class Zip final : public LazyIterable {
 public:
  // `strict` is a bool.
  Zip(absl::Span<const Operand> sources, Value* strict)
      : LazyIterable("zip", sources, {strict}), may_be_strict_(constantBool(strict) != false) {}

  Elements asTuple(Emitter& emitter) override {
    if (sources_.empty()) return std::vector<Operand>();
    const auto may_be_static = [](const Operand& source) {
      return source.value == nullptr || tupleLength(source.value->type());
    };
    if (may_be_strict_ || !std::ranges::all_of(sources_, may_be_static)) return std::nullopt;
    std::vector<std::vector<Operand>> columns;
    bool must_unroll = false;
    for (const Operand& source : sources_) {
      Elements column = unrolledElements(emitter, source);
      must_unroll |= column.has_value();
      if (!column && source.value != nullptr) column = staticElements(emitter, source);
      if (!column) return std::nullopt;
      columns.push_back(*std::move(column));
    }
    if (!must_unroll) return std::nullopt;
    std::vector<Operand> rows(std::ranges::min(columns, {}, &std::vector<Operand>::size).size());
    for (size_t i = 0; i < rows.size(); ++i) {
      std::vector<Operand> row;
      row.reserve(columns.size());
      for (const std::vector<Operand>& column : columns) row.push_back(column[i]);
      rows[i] = emitTuple(emitter, row);
    }
    return rows;
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    if (sources_.empty()) return emitIter(emitter, emitter.tuple({}));
    return std::make_unique<Steps>(emitter, sources_,
                                   may_be_strict_ ? arguments_[0].value : nullptr);
  }

 private:
  class Steps final : public CompoundIterator {
   public:
    Steps(Emitter& emitter, absl::Span<const Operand> sources, Value* strict)
        : CompoundIterator(emitter, sources), strict_(strict) {}

    Value* next(Emitter& emitter, Label& exhausted) override {
      return emitTuple(emitter, strict_ != nullptr ? nextStrictly(emitter, exhausted)
                                                   : nextOfEach(emitter, exhausted));
    }

   private:
    // Each source is asked once, and the loop ends only if all have run out together.
    std::vector<Operand> nextStrictly(Emitter& emitter, Label& exhausted) {
      const Variable has_ended = emitter.declare(emitter.boolean(false));
      std::vector<Slot*> slots;
      for (const auto& source : sources_) {
        const size_t earlier = slots.size();
        const bool is_first = earlier == 0;
        const auto report = [&](std::string_view comparison) {
          emitter.exitUnless(strict_, exhausted);
          emitter.raise("ValueError", emitter.string(describeMismatch(earlier, comparison)));
        };
        emitter.scope([&](Label& fetched) {
          emitter.scope([&](Label& ended) {
            Value* item = source->next(emitter, ended);
            if (!is_first) emitter.ifThen(emitter.read(has_ended), [&] { report("longer"); });
            slots.push_back(emitter.graph().addSlot(item->type()));
            emitter.perform(Op::StoreSlot, {item}, {.slot = slots.back()});
            emitter.exit(fetched);
          });
          if (is_first) {
            emitter.exitUnless(strict_, exhausted);
            emitter.assign(has_ended, emitter.boolean(true));
          } else {
            emitter.exitIf(emitter.read(has_ended), fetched);
            report("shorter");
          }
        });
      }
      emitter.exitIf(emitter.take(has_ended), exhausted);
      std::vector<Operand> items;
      items.reserve(slots.size());
      for (const Slot* slot : slots) {
        items.emplace_back(emitter.emit(Op::LoadSlot, {}, slot->type, {.slot = slot}));
      }
      return items;
    }

    Value* strict_;
  };

  bool may_be_strict_;
};

// A tuple of the item at `index` of each row.
Value* emitColumn(Emitter& emitter, Value* rows, Value* index) {
  Collector column(emitter, TypeKind::ListType, nullptr);
  forEach(emitter, rows, {},
          [&](const Operand& row) { column.add(emitGetItem(emitter, row, index)); });
  return emitArgumentTuple(emitter, {}, column.finish());
}

// `zip(*rows)`, where `rows` is a list of iterables.
class Transpose final : public LazyIterable {
 public:
  Transpose(Value* rows, Value* iterators) : LazyIterable("zip", {}, {rows, iterators}) {}

  // Rows such as `Tuple[str, int]` have columns of different types, if there are any rows.
  Elements asTuple(Emitter& emitter) override {
    Value* rows = arguments_[0].value;
    const std::optional<std::vector<TypePtr>> types =
        staticElementTypes(rows->type()->containedType(0));
    if (!types || std::ranges::adjacent_find(*types, std::not_equal_to()) == types->end())
      return std::nullopt;
    emitter.ifElse(
        emitTruth(emitter, rows), [] {},
        [&] {
          emitter.raise("ValueError",
                        emitter.string("not enough values to unpack: zip() has no rows"));
        });
    std::vector<Operand> columns(types->size());
    for (size_t i = 0; i < columns.size(); ++i) {
      columns[i] = emitColumn(emitter, rows, emitter.integer(static_cast<int64_t>(i)));
    }
    return columns;
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(arguments_[1].value);
  }

 private:
  class Steps final : public Iterator {
   public:
    explicit Steps(Value* iterators) : iterators_(iterators) {}

    void addState(std::vector<FlowBuilder::Carried>& carried) const override {}
    Value* next(Emitter& emitter, Label& exhausted) override {
      emitter.exitUnless(emitTruth(emitter, iterators_), exhausted);
      Collector column(emitter, TypeKind::ListType, nullptr);
      wick::forEach(emitter, iterators_, {}, [&](const Operand& iterator) {
        column.add(iterateByNext(emitter, iterator.value)->next(emitter, exhausted));
      });
      return emitArgumentTuple(emitter, {}, column.finish());
    }
    void advance(Emitter& emitter) override {}

   private:
    Value* iterators_;
  };
};

Operand transpose(Emitter& emitter, Value* rows) {
  Collector iterators(emitter, TypeKind::ListType, nullptr);
  forEach(emitter, rows, {},
          [&](const Operand& row) { iterators.add(emitIteratorValue(emitter, row)); });
  Value* list = iterators.finish();
  if (isReported(list) || isPoison(rows->type()->containedType(0))) return emitter.poison();
  return std::make_shared<Transpose>(rows, list);
}

Operand zip(Emitter& emitter, const Arguments& arguments) {
  Value* strict =
      arguments.find(0) != nullptr ? emitTruth(emitter, arguments[0]) : emitter.boolean(false);
  if (arguments.call.rest == nullptr) return std::make_shared<Zip>(arguments.gathered, strict);
  if (arguments.gathered.empty() && constantBool(strict) == false) {
    return transpose(emitter, arguments.call.rest);
  }
  emitter.error(Code::Unsupported, "`zip(*rows)` with other arguments is not supported");
  return emitter.poison();
}

}  // namespace

constexpr Builtin kZip = {"zip(*iterables, strict=False)", zip, /*accepts_rest=*/true};

}  // namespace wick
