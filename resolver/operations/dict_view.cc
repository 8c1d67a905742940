#include "wick/resolver/operations/dict_view.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/resolver/access.h"
#include "wick/resolver/iteration.h"
#include "wick/resolver/operations/containers.h"
#include "wick/resolver/operations/iterators.h"
#include "wick/resolver/operations/operands.h"
#include "wick/resolver/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The positions of a dict's entries, in order.
Value* positionsIn(Emitter& emitter, Value* dict, Value* size) {
  Collector positions(emitter, TypeKind::ListType, ListType::ofInts());
  const Counter cursor(emitter, emitter.integer(0));
  std::vector<FlowBuilder::Carried> carried;
  cursor.addState(carried);
  emitter.loop(carried, [&](FlowBuilder::Label& done) {
    Value* found = emitter.emit(Op::DictNext, {dict, cursor.read(emitter), size}, IntType::get());
    emitter.exitUnless(emitter.emit(Op::IntGe, {found, emitter.integer(0)}, BoolType::get()), done);
    positions.add(found);
    cursor.set(emitter, found);
    cursor.step(emitter, emitter.integer(1));
  });
  return positions.finish();
}

// A dict's table can be walked only forwards, so this goes back through a list of its positions.
class BackwardViewIterator final : public Iterator {
 public:
  BackwardViewIterator(Emitter& emitter, Value* dict, DictPart part)
      : dict_(dict),
        part_(part),
        size_(emitLen(emitter, dict)),
        positions_(iterateBackwards(emitter, positionsIn(emitter, dict, size_), size_)) {}

  void addState(std::vector<FlowBuilder::Carried>& carried) const override {
    positions_->addState(carried);
  }
  Value* next(Emitter& emitter, FlowBuilder::Label& exhausted) override {
    emitter.ifThen(emitter.emit(Op::IntNe, {emitLen(emitter, dict_), size_}, BoolType::get()), [&] {
      emitter.raise("RuntimeError", emitter.string("dictionary changed size during iteration"));
    });
    Value* position = positions_->next(emitter, exhausted);
    const auto read = [&](Op op, size_t part) {
      return emitter.emit(op, {dict_, position}, dict_->type()->containedType(part));
    };
    if (part_ == DictPart::Values) return read(Op::DictValueAt, 1);
    Value* key = read(Op::DictKeyAt, 0);
    return part_ == DictPart::Keys ? key : emitter.tuple({key, read(Op::DictValueAt, 1)});
  }
  void advance(Emitter& emitter) override { positions_->advance(emitter); }

 private:
  Value* dict_;
  DictPart part_;
  Value* size_;
  std::unique_ptr<Iterator> positions_;
};

}  // namespace

std::string_view DictView::partName() const {
  constexpr std::string_view kNames[] = {"keys", "values", "items"};
  return kNames[static_cast<size_t>(part_)];
}

TypePtr DictView::itemType() const {
  const TypeArrayRef parts = dict_->type()->containedTypes();
  if (part_ == DictPart::Items) return TupleType::create(parts);
  return parts[part_ == DictPart::Keys ? 0 : 1];
}

std::string DictView::kind() const {
  return absl::StrCat("the ", partName(), " of a ", quoted(dict_->type()));
}

Value* DictView::asValue(Emitter& emitter, const TypePtr& expected) {
  return collect(emitter, TypeKind::ListType, unowned(*this), expected);
}

TypePtr DictView::valueType() const { return ListType::create(itemType()); }

std::unique_ptr<Iterator> DictView::iter(Emitter& emitter) {
  return iterateTable(emitter, dict_, part_);
}

std::unique_ptr<Iterator> DictView::iterBackwards(Emitter& emitter) {
  return std::make_unique<BackwardViewIterator>(emitter, dict_, part_);
}

Value* DictView::len(Emitter& emitter) { return emitLen(emitter, dict_); }

// TorchScript's views are lists, which can be indexed.
Operand DictView::getitem(Emitter& emitter, const Operand& index) {
  return emitGetItem(emitter, asValue(emitter, nullptr), index);
}

Value* DictView::contains(Emitter& emitter, const Operand& item) {
  return emitContains(emitter, item, part_ == DictPart::Keys ? dict_ : asValue(emitter, nullptr));
}

Operand viewAsSet(Emitter& emitter, const Operand& operand) {
  const auto* view = sugarAs<DictView>(operand);
  if (view == nullptr) return operand;
  if (view->part() != DictPart::Values) {
    return {collect(emitter, TypeKind::SetType, operand, nullptr), operand.range};
  }
  return refuseOperand(emitter, Code::UnsupportedOperator, operand,
                       "can't be compared or combined as they are",
                       "make a list or a set of them first, as in `list(d.values())`");
}

}  // namespace wick
