#include "wick/semantics/general/entries.h"

#include <algorithm>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/adapter.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/has_attribute.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/types/types.h"

namespace wick {
namespace {

bool isScriptsObject(const TypePtr& type) {
  return type->is<ClassType>() && !type->expect<ClassType>()->isOpaque();
}

// The runtime asks both sides of a comparison, so an operand that the method doesn't take is no
// error. A script's method is run on it all the same, as in Python.
Value* emitComparisonEntry(Emitter& emitter, Value* self, std::string_view name, Value* other) {
  const SpecialMethod method = *SpecialMethod::find(emitter, self, name);
  const TypePtr wanted =
      findMembers(emitter, self->type())->parameterType(self->type(), name, 0, {});
  if (!wanted || AnyType::get()->isSubtypeOf(wanted)) return asAny(emitter, method.call({other}));
  return splitAny(
      emitter, other, {wanted},
      [&](const Operand& known) { return asAny(emitter, method.call({known})); },
      [&] {
        return isScriptsObject(self->type())
                   ? asAny(emitter, method.call({other}))
                   : emitter.emit(Op::Constant, {}, NotImplementedType::get());
      });
}

// `type[C]`, for which an entry is that of the one class `C`.
bool isOneClass(const TypePtr& receiver) {
  return isAbstract(*receiver, Abstract::Class) && !receiver->containedType(0)->is<AnyType>();
}

// An entry is found by the class of what an adapter wraps, and is handed the adapter.
Value* receiverOf(Emitter& emitter, Emitter::Inputs inputs, const TypePtr& type) {
  return emitter.refine(unwrapFor(emitter, inputs[0], type), type);
}

bool takesComputedName(const Selector& selector) {
  return selector.use == Selector::Use::Call && selector.keywords.empty() &&
         ((selector.name == kGetByName && selector.positional == 1) ||
          (selector.name == kSetByName && selector.positional == 2));
}

// Looks for the name in `inputs` among the class's, and goes on to that member's own entry.
Value* emitLookup(Emitter& emitter, const TypePtr& receiver, Emitter::Inputs inputs) {
  const bool is_set = inputs.size() == 3;
  Value* name = castResult(emitter, inputs[1], StringType::get(), "the name of an attribute");
  std::vector<std::string> known = findMembers(emitter, receiver)->names(receiver);
  std::erase_if(known, [](const std::string& one) {
    return one.find_first_of("<=") != std::string::npos || one.starts_with("__");
  });
  std::ranges::sort(known);
  known.erase(std::ranges::unique(known).begin(), known.end());
  const Variable result = emitter.declare();
  emitter.scope([&](FlowBuilder::Label& done) {
    for (const std::string& one : known) {
      emitter.ifThen(emitter.emit(Op::StrEq, {name, emitter.string(one)}, BoolType::get()), [&] {
        emitter.assign(
            result, is_set
                        ? emitSelector(emitter, {Selector::Use::Set, one}, {inputs[0], inputs[2]})
                        : emitSelector(emitter, {Selector::Use::Get, one}, {inputs[0]}));
        emitter.exit(done);
      });
    }
    const auto raise = [&](std::string_view kind, std::string_view before) {
      emitter.raise(kind,
                    emitter.emit(Op::StrConcat, {emitter.string(before), name, emitter.string("'")},
                                 StringType::get()));
    };
    if (const std::string_view hook = is_set ? kSetByName : "__getattr__";
        !isOneClass(receiver) && hasMember(emitter, receiver, hook)) {
      const std::vector<Operand> arguments(inputs.begin() + 1, inputs.end());
      return emitter.assign(
          result, asAny(emitter, emitMethodCall(emitter, receiverOf(emitter, inputs, receiver),
                                                hook, {arguments})));
    }
    if (is_set) return raise("NotImplementedError", "Wick can't add the attribute '");
    // Python's classes inherit names that Wick doesn't list.
    const Operand dunder = emitter.string("__");
    emitter.ifThen(emitMethodCall(emitter, name, "startswith", {{&dunder, 1}}).value,
                   [&] { raise("NotImplementedError", "Wick can't look up the special name '"); });
    raise("AttributeError",
          isOneClass(receiver)
              ? absl::StrCat("type object '", receiver->containedType(0)->annotation_str(),
                             "' has no attribute '")
              : absl::StrCat("'", receiver->annotation_str(), "' object has no attribute '"));
  });
  return emitter.reachable() ? emitter.take(result) : emitter.none();
}

}  // namespace

const std::vector<TypePtr>& builtinReceivers() {
  static const absl::NoDestructor<std::vector<TypePtr>> types([] {
    const TypePtr& any = AnyType::get();
    std::vector<TypePtr> all = {BoolType::get(),
                                IntType::get(),
                                FloatType::get(),
                                ComplexType::get(),
                                StringType::get(),
                                BytesType::get(),
                                ByteArrayType::get(),
                                ListType::create(any),
                                dictOf(any, any),
                                setOf(any),
                                VarTupleType::create(any),
                                exceptionClass(ExceptionKind::BaseException),
                                exceptionClass(ExceptionKind::StopIteration)};
    using enum Abstract;
    for (const Abstract abstract : {Generator, Range, FrozenSet, Slice, KeysView, ItemsView, Class,
                                    HostList, HostDict, HostSet}) {
      all.push_back(AbstractType::create(abstract));
    }
    return all;
  }());
  return *types;
}

bool needsEntry(Emitter& emitter, const TypePtr& receiver, const Selector& selector) {
  if (takesComputedName(selector)) {
    const auto* own =
        (isOneClass(receiver) ? receiver->containedType(0) : receiver)->cast<ClassType>();
    return own != nullptr && !own->isOpaque();
  }
  if (isOneClass(receiver)) {
    return selector.use == Selector::Use::Has
               ? offersMember(emitter, receiver, selector.name)
               : !isSpecial(selector) && hasMember(emitter, receiver, selector.name);
  }
  // The runtime itself knows the special methods of these.
  if (isBytesLike(*receiver) || isAbstract(*receiver, Abstract::FrozenSet) || isHostView(*receiver))
    return !selector.name.starts_with("__") && hasMember(emitter, receiver, selector.name);
  if (receiver->is<AbstractType>()) return hasNativeMember(receiver, selector.name);
  if (isSpecial(selector)) {
    return hasSpecialMethod(emitter, receiver, selector.name);
  }
  if (selector.use == Selector::Use::Has) return offersMember(emitter, receiver, selector.name);
  return hasMember(emitter, receiver, selector.name);
}

Value* emitEntry(Emitter& emitter, const TypePtr& receiver, const Selector& selector,
                 Emitter::Inputs inputs) {
  if (takesComputedName(selector)) return emitLookup(emitter, receiver, inputs);
  Value* self = isOneClass(receiver) ? emitClassObject(emitter, receiver->containedType(0))
                                     : receiverOf(emitter, inputs, receiver);
  const std::string_view name = selector.name;
  switch (selector.use) {
    case Selector::Use::Has:
      return testOfferedMember(emitter, self, name);
    case Selector::Use::Get:
      return asAny(emitter, emitGetAttr(emitter, self, name, {}));
    case Selector::Use::Set:
      emitSetAttr(emitter, self, name, {}, inputs[1]);
      return emitter.none();
    case Selector::Use::Call:
      break;
  }
  if (selector.is_spread) {
    Members* members = findMembers(emitter, receiver);
    const Call call = {
        .rest = emitter.refine(inputs[1], ListType::create(AnyType::get())),
        .keyword_rest = emitter.refine(inputs[2], dictOf(StringType::get(), AnyType::get()))};
    const auto call_it = [&](const Call& given) {
      return emitMethodCall(emitter, self, name, given);
    };
    const bool must_count =
        members->hasMethod(receiver, name) && !members->acceptsRest(receiver, name);
    return asAny(emitter, must_count ? emitter.callByCount(call, call_it) : call_it(call));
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
  keywords.reserve(selector.keywords.size());
  for (const std::string& keyword : selector.keywords) {
    keywords.push_back(
        {.name = keyword, .operand = inputs[1 + positional.size() + keywords.size()]});
  }
  return asAny(emitter, emitMethodCall(emitter, self, name,
                                       {positional, keywords,
                                        isOneClass(receiver) ? AnyType::get() : nullptr}));
}

}  // namespace wick
