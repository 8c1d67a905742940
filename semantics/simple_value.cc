#include "wick/semantics/simple_value.h"

#include "wick/semantics/access.h"
#include "wick/semantics/iteration.h"

namespace wick {

std::string SimpleValue::kind() const { return quoted(value_->type()); }

Operand SimpleValue::attr(Emitter& emitter, std::string_view name) {
  return emitGetAttr(emitter, value_, name, emitter.range());
}

bool SimpleValue::hasAttr(Emitter& emitter, std::string_view name) {
  return wick::hasAttr(emitter, value_, name);
}

void SimpleValue::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  emitSetAttr(emitter, value_, name, emitter.range(), value);
}

Operand SimpleValue::call(Emitter& emitter, const Call& call) {
  return emitCall(emitter, value_, call);
}

std::optional<std::vector<Operand>> SimpleValue::asTuple(Emitter& emitter) {
  return staticElements(emitter, value_);
}

std::unique_ptr<Iterator> SimpleValue::iter(Emitter& emitter) { return emitIter(emitter, value_); }

Value* SimpleValue::len(Emitter& emitter) { return emitLen(emitter, value_); }

Operand SimpleValue::getitem(Emitter& emitter, const Operand& index) {
  return emitGetItem(emitter, value_, index);
}

}  // namespace wick
