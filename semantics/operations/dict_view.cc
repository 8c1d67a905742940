#include "wick/semantics/operations/dict_view.h"

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {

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
  return emitter.emit(Op::MakeView, {dict_, emitter.integer(static_cast<int64_t>(part_))},
                      valueType());
}

TypePtr DictView::valueType() const {
  if (part_ == DictPart::Items)
    return AbstractType::create(Abstract::ItemsView, dict_->type()->containedTypes());
  return AbstractType::create(part_ == DictPart::Keys ? Abstract::KeysView : Abstract::ValuesView,
                              {itemType()});
}

std::unique_ptr<Iterator> DictView::iter(Emitter& emitter) {
  return iterateTable(emitter, dict_, part_);
}

Value* DictView::len(Emitter& emitter) { return emitLen(emitter, dict_); }

Value* DictView::contains(Emitter& emitter, const Operand& item) {
  // A view takes no notice of the `__contains__` of a class that derives from `dict`.
  const bool is_same = part_ == DictPart::Keys && !mayOverride(emitter, dict_, "__contains__");
  return emitContains(emitter, item, is_same ? dict_ : asValue(emitter, nullptr));
}

}  // namespace wick
