#include "wick/semantics/calls/host_copy.h"

#include <vector>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/types/host_type.h"
#include "wick/types/types.h"

namespace wick {

Value* emitHostCopy(Emitter& emitter, Value* value) {
  const TypePtr wanted = hostTypeOf(value->type());
  if (wanted == value->type() || wanted->isTop()) return value;
  if (isHostView(value)) return withoutHostView(emitter, value, /*is_deep=*/true).value;
  if (value->type()->isUnionType())
    return forEachAlternative(emitter, value,
                              [&](Value* member) { return emitHostCopy(emitter, member); });
  const auto copy_of = [&](const Operand& part) {
    return emitHostCopy(emitter, valueOf(emitter, part));
  };
  if (const auto elements = staticElements(emitter, value)) {
    std::vector<Value*> parts;
    for (const Operand& element : *elements) parts.push_back(copy_of(element));
    return emitter.tuple(parts);
  }
  const TypePtr gathered =
      wanted->is<VarTupleType>() ? ListType::create(wanted->containedType(0)) : wanted;
  Collector copy(emitter, gathered->kind(), gathered);
  forEach(emitter, value, {}, [&](const Operand& item) {
    if (wanted->is<DictType>()) return copy.add(item, copy_of(emitGetItem(emitter, value, item)));
    copy.add(wanted->is<SetType>() ? item : Operand(copy_of(item)));
  });
  Value* result = copy.finish();
  return gathered == wanted ? result : emitter.emit(Op::ListToTuple, {result}, wanted);
}

}  // namespace wick
