#include "wick/semantics/general/entries.h"

#include <algorithm>

#include "absl/base/no_destructor.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Value* emitHasAttr(Emitter& emitter, Value* self, std::string_view name) {
  Value* found = findMembers(emitter, self->type())->testAttribute(emitter, self, name);
  return found != nullptr ? found : emitter.boolean(true);
}

// The runtime asks both sides of a comparison, so an operand that the method doesn't take is no
// error.
Value* emitComparisonEntry(Emitter& emitter, Value* self, std::string_view name, Value* other) {
  const SpecialMethod method = *SpecialMethod::find(emitter, self, name);
  const TypePtr wanted =
      findMembers(emitter, self->type())->parameterType(self->type(), name, 0, {});
  if (!wanted || AnyType::get()->isSubtypeOf(wanted)) return method.call({other});
  return splitAny(
      emitter, other, {wanted}, [&](const Operand& known) { return method.call({known}); },
      [&] { return emitter.emit(Op::Constant, {}, NotImplementedType::get()); });
}

}  // namespace

const std::vector<TypePtr>& builtinReceivers() {
  static const absl::NoDestructor<std::vector<TypePtr>> types([] {
    const TypePtr& any = AnyType::get();
    std::vector<TypePtr> all = {
        BoolType::get(),           IntType::get(),
        FloatType::get(),          ComplexType::get(),
        StringType::get(),         ListType::create(any),
        dictOf(any, any),          setOf(any),
        VarTupleType::create(any), exceptionClass(ExceptionKind::BaseException)};
    using enum Abstract;
    for (const Abstract abstract : {Generator, Range, Slice, KeysView, ItemsView, Class}) {
      all.push_back(AbstractType::create(abstract));
    }
    return all;
  }());
  return *types;
}

bool needsEntry(Emitter& emitter, const TypePtr& receiver, const Selector& selector) {
  if (receiver->is<AbstractType>()) return hasNativeMember(receiver, selector.name);
  if (isSpecial(selector)) {
    return hasSpecialMethod(emitter, receiver, selector.name);
  }
  return hasMember(emitter, receiver, selector.name);
}

Value* emitEntry(Emitter& emitter, const TypePtr& receiver, const Selector& selector,
                 Emitter::Inputs inputs) {
  Value* self = emitter.refine(inputs[0], receiver);
  const std::string_view name = selector.name;
  switch (selector.use) {
    case Selector::Use::Has:
      return emitHasAttr(emitter, self, name);
    case Selector::Use::Get:
      return asAny(emitter, emitGetAttr(emitter, self, name, {}));
    case Selector::Use::Set:
      emitSetAttr(emitter, self, name, {}, inputs[1]);
      return emitter.none();
    case Selector::Use::Call:
      break;
  }
  using enum Special;
  for (const Special comparison : {Eq, Ne, Lt, Le, Gt, Ge}) {
    if (infoOf(comparison).name == name && inputs.size() == 2)
      return emitComparisonEntry(emitter, self, name, inputs[1]);
  }
  if (isSpecial(selector) && name == infoOf(Iter).name) return emitIteratorValue(emitter, self);
  const std::vector<Operand> positional(inputs.begin() + 1,
                                        inputs.begin() + 1 + selector.positional);
  std::vector<Keyword> keywords;
  for (const std::string& keyword : selector.keywords) {
    keywords.push_back(
        {.name = keyword, .operand = inputs[1 + positional.size() + keywords.size()]});
  }
  return asAny(emitter, emitMethodCall(emitter, self, name, {positional, keywords}));
}

}  // namespace wick
