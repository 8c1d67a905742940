#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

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

class Zip final : public LazyIterable {
 public:
  // `strict` is a bool, or null for false.
  Zip(absl::Span<const Operand> sources, Value* strict)
      : LazyIterable("zip"), sources_(sources.begin(), sources.end()), strict_(strict) {}

  Elements asTuple(Emitter& emitter) override {
    if (sources_.empty()) return std::vector<Operand>();
    const auto may_be_static = [](const Operand& source) {
      return source.value == nullptr || tupleLength(source.value->type());
    };
    if (strict_ != nullptr || !std::ranges::all_of(sources_, may_be_static)) return std::nullopt;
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
    return std::make_unique<Steps>(emitter, sources_, strict_);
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
      const auto report_mismatch = [&] {
        emitter.exitUnless(strict_, exhausted);
        emitter.raise("ValueError", emitter.string("zip() arguments have different lengths"));
      };
      const Variable has_ended = emitter.declare(emitter.boolean(false));
      std::vector<Slot*> slots;
      for (const auto& source : sources_) {
        const bool is_first = slots.empty();
        emitter.scope([&](Label& fetched) {
          emitter.scope([&](Label& ended) {
            Value* item = source->next(emitter, ended);
            if (!is_first) emitter.ifThen(emitter.read(has_ended), report_mismatch);
            slots.push_back(emitter.graph().addSlot(item->type()));
            emitter.perform(Op::StoreSlot, {item}, {.slot = slots.back()});
            emitter.exit(fetched);
          });
          if (is_first) {
            emitter.exitUnless(strict_, exhausted);
            emitter.assign(has_ended, emitter.boolean(true));
          } else {
            emitter.exitIf(emitter.read(has_ended), fetched);
            report_mismatch();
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

  std::vector<Operand> sources_;
  Value* strict_;
};

// A tuple of the item at `index` of each row.
Value* emitColumn(Emitter& emitter, Value* rows, Value* index) {
  Collector column(emitter, TypeKind::ListType, nullptr);
  forEach(emitter, rows, {},
          [&](const Operand& row) { column.add(emitGetItem(emitter, row, index)); });
  return emitArgumentTuple(emitter, {}, column.finish());
}

// `zip(*rows)`, where `rows` is a list of sequences.
class Transpose final : public LazyIterable {
 public:
  explicit Transpose(Value* rows) : LazyIterable("zip"), rows_(rows) {}

  // Rows such as `Tuple[str, int]` have columns of different types, if there are any rows.
  Elements asTuple(Emitter& emitter) override {
    const std::optional<std::vector<TypePtr>> types =
        staticElementTypes(rows_->type()->containedType(0));
    if (!types || std::ranges::adjacent_find(*types, std::not_equal_to()) == types->end()) {
      return std::nullopt;
    }
    emitter.ifElse(
        emitTruth(emitter, rows_), [] {},
        [&] {
          emitter.raise("ValueError",
                        emitter.string("not enough values to unpack: zip() has no rows"));
        });
    std::vector<Operand> columns(types->size());
    for (size_t i = 0; i < columns.size(); ++i) {
      columns[i] = emitColumn(emitter, rows_, emitter.integer(static_cast<int64_t>(i)));
    }
    return columns;
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return std::make_unique<Steps>(emitter, rows_);
  }

 private:
  class Steps final : public Iterator {
   public:
    Steps(Emitter& emitter, Value* rows) : rows_(rows), index_(emitter, emitter.integer(0)) {}

    void addState(std::vector<FlowBuilder::Carried>& carried) const override {
      index_.addState(carried);
    }
    Value* next(Emitter& emitter, Label& exhausted) override {
      Value* index = index_.read(emitter);
      emitter.exitUnless(emitTruth(emitter, rows_), exhausted);
      wick::forEach(emitter, rows_, {}, [&](const Operand& row) {
        emitter.exitUnless(emitComparison(emitter, Comparison::Lt, index, emitLen(emitter, row)),
                           exhausted);
      });
      return emitColumn(emitter, rows_, index);
    }
    void advance(Emitter& emitter) override { index_.step(emitter, emitter.integer(1)); }

   private:
    Value* rows_;
    Counter index_;
  };

  Value* rows_;
};

Operand transpose(Emitter& emitter, Value* rows) {
  const TypePtr& row = rows->type()->containedType(0);
  if (isPoison(row)) return emitter.poison();
  if (row->is<ListType>() || row->is<StringType>() || isTuple(row)) {
    return std::make_shared<Transpose>(collectList(emitter, rows));
  }
  return refuseOperand(emitter, Code::Unsupported, rows, "can't be spread into `zip`",
                       "make each row a list first");
}

Operand zip(Emitter& emitter, const Arguments& arguments) {
  Value* strict = arguments.find(0) != nullptr ? emitTruth(emitter, arguments[0]) : nullptr;
  if (strict != nullptr && constantBool(strict) == false) strict = nullptr;
  if (arguments.call.rest == nullptr) return std::make_shared<Zip>(arguments.gathered, strict);
  if (arguments.gathered.empty() && strict == nullptr) {
    return transpose(emitter, arguments.call.rest);
  }
  emitter.error(Code::Unsupported, "`zip(*rows)` with other arguments is not supported");
  return emitter.poison();
}

}  // namespace

constexpr Builtin kZip = {"zip(*iterables, strict=False)", zip, /*accepts_rest=*/true};

}  // namespace wick
