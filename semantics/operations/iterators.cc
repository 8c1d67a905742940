#include "wick/semantics/operations/iterators.h"

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using State = std::vector<FlowBuilder::Carried>;
using Label = FlowBuilder::Label;

void exitUnless(Emitter& emitter, Op comparison, Value* left, Value* right, Label& label) {
  emitter.exitUnless(emitter.emit(comparison, {left, right}, BoolType::get()), label);
}

Value* itemAt(Emitter& emitter, Value* sequence, Value* index) {
  return valueOf(emitter, emitGetItem(emitter, sequence, index));
}

bool mayChangeLength(const Value* sequence) {
  return sequence->type()->is<ListType>() || isBytesLike(*sequence->type());
}

class SequenceIterator final : public Iterator {
 public:
  SequenceIterator(Emitter& emitter, Value* sequence)
      : sequence_(sequence),
        fixed_length_(mayChangeLength(sequence) ? nullptr : emitLen(emitter, sequence)),
        index_(emitter, emitter.integer(0)) {}

  void addState(State& carried) const override { index_.addState(carried); }
  Value* next(Emitter& emitter, Label& exhausted) override {
    Value* index = index_.read(emitter);
    Value* length = fixed_length_ != nullptr ? fixed_length_ : emitLen(emitter, sequence_);
    exitUnless(emitter, Op::IntLt, index, length, exhausted);
    return itemAt(emitter, sequence_, index);
  }
  void advance(Emitter& emitter) override { index_.step(emitter, emitter.integer(1)); }

 private:
  Value* sequence_;
  Value* fixed_length_;  // null if the loop may change it
  Counter index_;
};

class BackwardIterator final : public Iterator {
 public:
  BackwardIterator(Emitter& emitter, Value* sequence, Value* length)
      : sequence_(sequence),
        index_(emitter, emitter.emit(Op::IntStep, {length, emitter.integer(-1)}, IntType::get())) {}

  void addState(State& carried) const override { index_.addState(carried); }
  Value* next(Emitter& emitter, Label& exhausted) override {
    Value* index = index_.read(emitter);
    exitUnless(emitter, Op::IntGt, index, emitter.integer(-1), exhausted);
    if (mayChangeLength(sequence_)) {
      exitUnless(emitter, Op::IntLt, index, emitLen(emitter, sequence_), exhausted);
    }
    return itemAt(emitter, sequence_, index);
  }
  void advance(Emitter& emitter) override { index_.step(emitter, emitter.integer(-1)); }

 private:
  Value* sequence_;
  Counter index_;
};

// The key, the value or both, at a position in a dict or a set.
Value* entryAt(Emitter& emitter, Value* table, DictPart part, Value* position) {
  const auto read = [&](Op op, size_t contained) {
    return emitter.emit(op, {table, position}, table->type()->containedType(contained));
  };
  if (part == DictPart::Values) return read(Op::DictValueAt, 1);
  Value* key = read(table->type()->is<SetType>() ? Op::SetItemAt : Op::DictKeyAt, 0);
  return part == DictPart::Keys ? key : emitTuple(emitter, {key, read(Op::DictValueAt, 1)});
}

class TableIterator final : public Iterator {
 public:
  TableIterator(Emitter& emitter, Value* table, DictPart part)
      : table_(table),
        part_(part),
        size_(emitLen(emitter, table)),
        position_(emitter, emitter.integer(0)) {}

  void addState(State& carried) const override { position_.addState(carried); }
  Value* next(Emitter& emitter, Label& exhausted) override {
    const bool is_set = table_->type()->is<SetType>();
    Value* position = emitter.emit(is_set ? Op::SetNext : Op::DictNext,
                                   {table_, position_.read(emitter), size_}, IntType::get());
    exitUnless(emitter, Op::IntGe, position, emitter.integer(0), exhausted);
    position_.set(emitter, position);
    return entryAt(emitter, table_, part_, position);
  }
  void advance(Emitter& emitter) override { position_.step(emitter, emitter.integer(1)); }

 private:
  Value* table_;
  DictPart part_;
  Value* size_;
  Counter position_;
};

// A NamedTuple is iterated by what it holds, even if it has a `__len__` or a `__getitem__`.
class TupleIterator final : public Iterator {
 public:
  TupleIterator(Emitter& emitter, Value* tuple)
      : tuple_(tuple), length_(lengthOf(emitter, tuple)), index_(emitter, emitter.integer(0)) {}

  void addState(State& carried) const override { index_.addState(carried); }
  Value* next(Emitter& emitter, Label& exhausted) override {
    Value* index = index_.read(emitter);
    exitUnless(emitter, Op::IntLt, index, length_, exhausted);
    return emitter.emit(Op::TupleItem, {tuple_, index}, tupleItemType(tuple_->type()));
  }
  void advance(Emitter& emitter) override { index_.step(emitter, emitter.integer(1)); }

 private:
  static Value* lengthOf(Emitter& emitter, Value* tuple) {
    const std::optional<size_t> fixed = tupleLength(tuple->type());
    return fixed ? emitter.integer(static_cast<int64_t>(*fixed))
                 : emitter.emit(Op::TupleLen, {tuple}, IntType::get());
  }

  Value* tuple_;
  Value* length_;
  Counter index_;
};

class NextIterator final : public Iterator {
 public:
  explicit NextIterator(Value* object) : object_(object) {}

  void addState(State& carried) const override {}
  Value* next(Emitter& emitter, Label& exhausted) override {
    return fetchUntil(emitter, ExceptionKind::StopIteration, exhausted, [&] {
      return valueOf(emitter, emitMethodCall(emitter, object_, "__next__", {}));
    });
  }
  void advance(Emitter& emitter) override {}

 private:
  Value* object_;
};

class GeneralIterator final : public Iterator {
 public:
  GeneralIterator(Value* iterator, TypePtr item) : iterator_(iterator), item_(std::move(item)) {}

  void addState(State& carried) const override {}
  Value* next(Emitter& emitter, Label& exhausted) override {
    Value* item = emitter.emit(Op::Next, {iterator_}, AnyType::get());
    emitter.exitIf(emitter.emit(Op::IsExhausted, {item}, BoolType::get()), exhausted);
    return castResult(emitter, item, item_, "an item of this iterator");
  }
  void advance(Emitter& emitter) override {}

 private:
  Value* iterator_;
  TypePtr item_;
};

class GetItemIterator final : public Iterator {
 public:
  GetItemIterator(Emitter& emitter, Value* object)
      : object_(object), index_(emitter, emitter.integer(0)) {}

  void addState(State& carried) const override { index_.addState(carried); }
  Value* next(Emitter& emitter, Label& exhausted) override {
    Value* index = index_.read(emitter);
    return fetchUntil(emitter, ExceptionKind::IndexError, exhausted,
                      [&] { return itemAt(emitter, object_, index); });
  }
  void advance(Emitter& emitter) override { index_.step(emitter, emitter.integer(1)); }

 private:
  Value* object_;
  Counter index_;
};

}  // namespace

Value* fetchUntil(Emitter& emitter, ExceptionKind end, Label& exhausted,
                  absl::FunctionRef<Value*()> fetch) {
  const Variable item = emitter.declare();
  emitter.tryCatch([&] { emitter.assign(item, fetch()); },
                   [&](Value* exception) {
                     emitter.exitIf(emitIsInstance(emitter, exception, exceptionClass(end)),
                                    exhausted);
                     emitter.terminate(Op::Reraise, {exception});
                   });
  return emitter.take(item);
}

void Counter::step(Emitter& emitter, Value* by) const {
  set(emitter, emitter.emit(Op::IntStep, {read(emitter), by}, IntType::get()));
}

std::unique_ptr<Iterator> iterateSequence(Emitter& emitter, Value* sequence) {
  if (isTuple(sequence->type())) return std::make_unique<TupleIterator>(emitter, sequence);
  return std::make_unique<SequenceIterator>(emitter, sequence);
}

std::unique_ptr<Iterator> iterateBackwards(Emitter& emitter, Value* sequence, Value* length) {
  return std::make_unique<BackwardIterator>(emitter, sequence, length);
}

std::unique_ptr<Iterator> iterateTable(Emitter& emitter, Value* table, DictPart part) {
  return std::make_unique<TableIterator>(emitter, table, part);
}

std::unique_ptr<Iterator> iterateByNext(Emitter& emitter, Value* iterator) {
  if (isPoison(iterator)) return iteratePoison();
  if (!isGeneral(iterator)) return std::make_unique<NextIterator>(iterator);
  emitter.dispatchOn(selectorOf(Special::Next));
  return std::make_unique<GeneralIterator>(iterator, itemTypeOf(iterator));
}

std::unique_ptr<Iterator> iterateByGetItem(Emitter& emitter, Value* object) {
  return std::make_unique<GetItemIterator>(emitter, object);
}

}  // namespace wick
