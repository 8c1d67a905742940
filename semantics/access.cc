#include "wick/semantics/access.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/members.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/unknown_member.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operations/type_of.h"
#include "wick/source/wording.h"
#include "wick/types/types.h"

namespace wick {
namespace {

bool isNamedTuple(const TypePtr& type) { return type->is<ClassType>() && isTuple(type); }

// A NamedTuple has the methods of its class, and then those of any tuple.
Members* ownerOfMethod(Emitter& emitter, const TypePtr& type, std::string_view name) {
  Members* members = findMembers(emitter, type);
  if (members != nullptr && members->hasMethod(type, name)) return members;
  return isNamedTuple(type) && tupleMembers().hasMethod(type, name) ? &tupleMembers() : nullptr;
}

bool isMethodOfEveryMember(Emitter& emitter, const TypePtr& type, std::string_view name) {
  return std::ranges::all_of(alternativesOf(type), [&](const TypePtr& member) {
    return ownerOfMethod(emitter, member, name) != nullptr;
  });
}

Operand callMethodOf(Emitter& emitter, Members& owner, Value* self, std::string_view name,
                     const Call& call) {
  if (!mayOverride(emitter, self, name)) return owner.callMethod(emitter, self, name, call);
  return splitByClass(
      emitter, self,
      [&] { return valueOf(emitter, owner.callMethod(emitter, self, name, call), call.expected); },
      [&] { return callGenerally(emitter, self, name, call); });
}

// A script can give a function attributes, so only the function knows which it has.
bool mayBeAttributeOfFunction(const TypePtr& type, std::string_view name) {
  return (type->is<FunctionType>() || isAbstract(*type, Abstract::Callable)) &&
         (!name.starts_with("__") || name == "__name__" || name == "__qualname__" ||
          name == "__doc__" || name == "__wrapped__");
}

class BoundMethod final : public SugaredValue {
 public:
  // `members` is null if the receiver is a union.
  BoundMethod(Value* self, Members* members, std::string_view name)
      : self_(self), members_(members), name_(name) {}

  std::string kind() const override { return boundMethodIdentity(name_); }
  Role role() const override { return Role::Function; }

  TypePtr valueType() const override {
    return members_ != nullptr ? members_->boundMethodType(self_->type(), name_) : nullptr;
  }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    TypePtr type = expectedOfKind(expected, TypeKind::FunctionType);
    if (!type) type = valueType();
    if (!type) {
      emitter.error(Code::NotAValue, absl::StrCat(kind(), " is named here, but not called"))
          .help(absl::StrCat("call it, as in `.", name_,
                             "()`; to keep it for later, annotate it as a `Callable`"));
      return emitter.poison();
    }
    emitter.noteBoundMethod(name_);
    return emitBoundClosure(emitter, type, {kind(), {name_}, self_, mark_},
                            [&](Emitter& inner, Value* self, const Call& call) {
                              return emitMethodCall(inner, self, name_, call);
                            });
  }
  bool keepIdentity(absl::FunctionRef<SugaredValuePtr()> mark) override {
    if (!mark_) mark_ = mark();
    return true;
  }
  // It has the attributes of the function in its class.
  Operand attr(Emitter& emitter, std::string_view name) override {
    if (isAbstract(*self_->type(), Abstract::Class)) {
      Value* function = emitSelector(emitter, {Selector::Use::Get, name_}, {self_});
      return emitGetAttr(emitter, function, name, emitter.range());
    }
    if (!self_->type()->is<ClassType>()) return SugaredValue::attr(emitter, name);
    return emitGetAttr(emitter, TypeOfValue(self_).attr(emitter, name_), name, emitter.range());
  }

  Operand call(Emitter& emitter, const Call& call) override {
    return members_ != nullptr ? callMethodOf(emitter, *members_, self_, name_, call)
                               : emitMethodCall(emitter, self_, name_, call);
  }
  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    return emitIter(emitter, refuseOperand(emitter, Code::NotIterable, unowned(*this),
                                           "has no items to loop over"));
  }
  Operand getitem(Emitter& emitter, const Operand& index) override {
    emitter.error(Code::NotIndexable, absl::StrCat(kind(), " can't be indexed"))
        .help(absl::StrCat("call it with parentheses: `.", name_, "(...)`"));
    return emitter.poison();
  }
  Value* len(Emitter& emitter) override {
    return refuseOperand(emitter, Code::InvalidArgument, unowned(*this), "has no length");
  }

  TypePtr parameterType(size_t position, std::string_view keyword) override {
    if (members_ == nullptr) return nullptr;
    return members_->parameterType(self_->type(), name_, position, keyword);
  }
  std::vector<Value**> heldValues() override { return {&self_}; }
  bool acceptsRest() const override {
    return members_ != nullptr && members_->acceptsRest(self_->type(), name_);
  }

 private:
  Value* self_;
  Members* members_;
  std::string name_;
  SugaredValuePtr mark_;
};

// In this form, reportMaybeNone() takes a use for a member that None lacks.
std::string askedFor(std::string_view name) { return absl::StrCat("`.", name, "`"); }

Operand callFunctionValue(Emitter& emitter, const Operand& callee, const Call& call) {
  const auto* type = callee.value->type()->expect<FunctionType>();
  const TypeArrayRef parameters = type->parameters();
  if (!call.keywords.empty() || call.isSpread()) {
    // Only the function knows what its parameters are called.
    emitter.noteDynamic("what this function takes");
    return emitCast(emitter, emitGeneralCall(emitter, callee.value, "__call__", call),
                    type->result(), [] { return "this function's result"; });
  }
  if (call.positional.size() != parameters.size()) {
    Diagnostic& diagnostic = emitter.error(
        Code::ArgumentMismatch,
        absl::StrCat(
            describe(callee), " ",
            takesButWasGiven(counted(parameters.size(), "argument"), call.positional.size())));
    emitter.explainType(diagnostic, callee);
    return emitter.poison();
  }
  absl::InlinedVector<Value*, 8> inputs = {callee.value};
  for (size_t i = 0; i < parameters.size(); ++i) {
    const auto place = [&] {
      return absl::StrCat("argument ", i + 1, " of this ", describe(callee));
    };
    inputs.push_back(
        convert(emitter, call.positional[i], parameters[i], place, Leniency::Argument));
  }
  return emitter.emit(Op::CallValue, inputs, type->result());
}

std::string notCallableHelp(const Operand& callee, const Call& call) {
  if (call.positional.size() == 1 && (hasKind(callee, TypeKind::ListType) ||
                                      hasKind(callee, TypeKind::DictType) || isTuple(callee))) {
    return "to get an item, use square brackets: `xs[0]`";
  }
  std::string help = defineMethodHelp(callee, "__call__");
  return help.empty() ? "to use the value itself, leave out the parentheses" : help;
}

}  // namespace

std::string boundMethodIdentity(std::string_view name) {
  return absl::StrCat("method `", name, "`");
}

Members* findMembers(Emitter& emitter, const TypePtr& type) {
  if (isAbstract(*type, Abstract::Class)) return emitter.membersOf(type);
  if (Members* members = builtinMembers(type)) return members;
  return isObjectType(type) ? emitter.membersOf(type) : nullptr;
}

bool hasMember(Emitter& emitter, const TypePtr& type, std::string_view name) {
  Members* members = findMembers(emitter, type);
  return (members != nullptr && members->hasAttribute(type, name)) ||
         (isNamedTuple(type) && tupleMembers().hasAttribute(type, name)) ||
         ownerOfMethod(emitter, type, name) != nullptr;
}

Operand emitGetAttr(Emitter& emitter, const Operand& object, std::string_view name,
                    SourceRange name_range) {
  if (object.value == nullptr) {
    if (standsForValue(object)) {
      return emitGetAttr(emitter, materialize(emitter, object), name, name_range);
    }
    const RangeScope scope(emitter, name_range.valid() ? name_range : emitter.range());
    return object.sugar->attr(emitter, name);
  }
  const TypePtr& type = object.value->type();
  if (isPoison(type)) return emitter.poison();
  if (isNamedTuple(type)) {
    if (auto field = tupleMembers().get(emitter, object.value, name)) return *std::move(field);
  }
  if (Members* members = findMembers(emitter, type)) {
    if (auto attribute = members->get(emitter, object.value, name)) return *std::move(attribute);
  }
  if (Members* owner = ownerOfMethod(emitter, type, name)) {
    return std::make_shared<BoundMethod>(object.value, owner, name);
  }
  if (name == "__class__") return std::make_shared<TypeOfValue>(object.value);
  if (mayBeAttributeOfFunction(type, name)) {
    const bool is_name = name == "__name__" || name == "__qualname__";
    if (!is_name) emitter.noteDynamic(askedFor(name));
    return castResult(emitter,
                      emitSelector(emitter, {Selector::Use::Get, std::string(name)}, {object}),
                      is_name ? StringType::get() : AnyType::get(), "this name");
  }
  if (!isUnion(object) && !isNone(object)) {
    return reportUnknownMember(emitter, object, name, name_range);
  }
  if (isMethodOfEveryMember(emitter, type, name)) {
    return std::make_shared<BoundMethod>(object.value, nullptr, name);
  }
  return splitUnion(emitter, object, askedFor(name), [&](const Operand& member) {
    return valueOf(emitter, emitGetAttr(emitter, member, name, name_range));
  });
}

void emitSetAttr(Emitter& emitter, const Operand& object, std::string_view name,
                 SourceRange name_range, const Operand& value) {
  if (object.value == nullptr) {
    const RangeScope scope(emitter, name_range.valid() ? name_range : emitter.range());
    return object.sugar->setAttr(emitter, name, value);
  }
  const TypePtr& type = object.value->type();
  if (isPoison(type)) return;
  if (isUnion(object) || isNone(object)) {
    splitUnion(emitter, object, askedFor(name), [&](const Operand& member) {
      emitSetAttr(emitter, member, name, name_range, value);
      return emitter.none();
    });
    return;
  }
  Members* members = isTuple(type) ? nullptr : findMembers(emitter, type);
  if (members != nullptr && members->set(emitter, object.value, name, value)) return;
  if (mayBeAttributeOfFunction(type, name)) {
    emitter.noteDynamic(askedFor(name));
    emitSelector(emitter, {Selector::Use::Set, std::string(name)}, {object, value});
    return;
  }
  if (!hasMember(emitter, type, name)) {
    reportUnknownMember(emitter, object, name, name_range, /*is_assigned=*/true);
    return;
  }
  Diagnostic& diagnostic =
      emitter.error(Code::ReadOnly, name_range,
                    absl::StrCat("`", name, "` of ", quoted(type), " can't be assigned to"));
  if (isNamedTuple(type)) {
    diagnostic.note("a NamedTuple can't be changed")
        .help(absl::StrCat("make a changed copy, with `._replace(", name, "=...)`"));
  }
}

bool hasAttr(Emitter& emitter, const Operand& object, std::string_view name) {
  if (object.value == nullptr) return object.sugar->hasAttr(emitter, name);
  return std::ranges::all_of(alternativesOf(object.value->type()), [&](const TypePtr& member) {
    return hasMember(emitter, member, name);
  });
}

Value* emitBoundClosure(Emitter& emitter, const TypePtr& type, BoundClosure method,
                        absl::FunctionRef<Operand(Emitter&, Value* self, const Call&)> emit_body) {
  Value* mark = method.mark ? method.mark->asValue(emitter, nullptr) : emitter.none();
  Value* closure = emitter.closure(type, method.identity, {mark, method.self},
                                   [&](Emitter& inner, Emitter::Inputs captures, const Call& call) {
                                     return emit_body(inner, captures[1], call);
                                   });
  if (definedBy(closure, Op::Closure) == nullptr) return closure;
  auto& function = const_cast<GraphFunction&>(closure->node()->function());
  const ClosureIdentity plain = function.closureIdentity();
  function.setClosureIdentity({plain.id, plain.first_capture + 1, ClosureIdentity::Kind::Method});
  function.setClosureNames(std::move(method.names));
  return closure;
}

Operand emitCall(Emitter& emitter, const Operand& callee, const Call& call) {
  if (callee.value == nullptr) {
    return hasRole(callee, SugaredValue::Role::Value)
               ? emitCall(emitter, settle(emitter, callee), call)
               : callee.sugar->call(emitter, call);
  }
  const TypePtr& type = callee.value->type();
  if (type->is<FunctionType>()) return callFunctionValue(emitter, callee, call);
  if (Members* owner = ownerOfMethod(emitter, type, "__call__")) {
    return owner->callMethod(emitter, callee.value, "__call__", call);
  }
  if (isUnion(callee) || isNone(callee)) {
    return splitUnion(emitter, callee, "called", [&](const Operand& member) {
      return valueOf(emitter, emitCall(emitter, member, call), call.expected);
    });
  }
  return refuseOperand(emitter, Code::NotCallable, callee, "can't be called",
                       notCallableHelp(callee, call));
}

Operand emitMethodCall(Emitter& emitter, const Operand& object, std::string_view name,
                       const Call& call) {
  if (object.value != nullptr) {
    if (Members* owner = ownerOfMethod(emitter, object.value->type(), name)) {
      return callMethodOf(emitter, *owner, object.value, name, call);
    }
    if (isUnion(object)) {
      return splitUnion(emitter, object, askedFor(name), [&](const Operand& member) {
        return valueOf(emitter, emitMethodCall(emitter, member, name, call), call.expected);
      });
    }
  }
  Operand callee = emitGetAttr(emitter, object, name, call.name_range);
  callee.range = object.range.to(call.name_range);
  return emitCall(emitter, callee, call);
}

}  // namespace wick
