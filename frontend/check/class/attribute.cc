#include "wick/frontend/check/class/attribute.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {

namespace {

// Whether the object may keep the attribute in another slot.
bool mayHaveMoved(Context& context, const Value* object, std::string_view name) {
  const ScriptClass* seen = context.session.classOf(object->type());
  return seen != nullptr && seen->needsEntryFor(name) && !isOfExactClass(context, object);
}

// What has the slots. For a container of a derived class that is another object.
Value* holderOf(Context& context, Value* object) {
  if (!containerBaseOf(*object->type())) return object;
  return context.refine(context.emit(Op::InstanceOf, {object}, AnyType::get()), object->type());
}

// Where no one type will do for an attribute that nothing annotates, it takes a wider one. True if
// it has, so that all code must be checked again.
bool widenFor(ClassAttribute& attribute, Context& context, const TypePtr& held,
              const Operand& value) {
  if (attribute.annotation != nullptr || attribute.declarer == nullptr ||
      !(attribute.declarer->isLoose() || context.session.inference().is_loose))
    return false;
  const TypePtr given = value.value != nullptr ? value.value->type() : AnyType::get();
  if (held->isTop() || held->hasFreeVariables() || isPoison(given) || given->hasError())
    return false;
  if (!isAny(value) && fits(value, held, Leniency::Implicit)) return false;
  const TypePtr both =
      attribute.widened || given->hasFreeVariables() ? nullptr : unifyTypes(held, given);
  attribute.widened = both ? both : AnyType::get();
  context.session.checkEverythingAgain();
  return true;
}

}  // namespace

const TypePtr& ClassAttribute::declaredType() {
  if (!type) {
    const Session::Declaring declaring(owner.module().session());
    type = evaluateAnnotation(owner.module(), *annotation,
                              owner.instanceType(owner.typeParameters().types()));
    if (type->hasFreeVariables()) pattern = std::exchange(type, AnyType::get());
  }
  return type;
}

TypePtr ClassAttribute::genericTypeIn(const TypePtr& object) {
  if (annotation == nullptr || !owner.isGeneric() || !declaredType() || !pattern) return nullptr;
  const TypePtr instance = owner.asInstance(object);
  return owner.typeParameters()
      .with(instance ? instance->containedTypes() : TypeArrayRef())
      .apply(pattern);
}

TypePtr ClassAttribute::resolveType(Context& context) {
  if (original != nullptr) return original->resolveType(context);
  if (holds_anything) return AnyType::get();
  if (widened) return type = widened;
  if (annotation != nullptr) return declaredType();
  if (declarer == nullptr) {
    TypePtr initial = owner.findVariable(name)->variable->type(context);
    if (!context.session.isBlocked()) type = initial;
    return initial;
  }
  if (declarer != &context.pass.task) {
    const Session::Readiness readiness = context.session.await(*declarer);
    if (readiness == Session::Readiness::Later) return ErrorType::get();
    if (readiness == Session::Readiness::Circular && type) is_pinned = true;
    // If its assignment was in code that is wrong, that has been reported.
    if (!type && !declarer->diagnostics.empty()) return ErrorType::get();
  }
  if (type) return type;
  if (context.session.isBlocked()) return ErrorType::get();
  context.error(Code::CannotInfer, absl::StrCat("`", name, "` is used before it has a value"))
      .label(range, "it is first set here")
      .help("set it earlier, or declare its type in the class's body");
  return ErrorType::get();
}

TypePtr ClassAttribute::typeForStoring(Context& context) {
  return declarer == &context.pass.task && annotation == nullptr && !widened ? type
                                                                             : resolveType(context);
}

bool ClassAttribute::isAlwaysSetIn(ScriptClass& seen) const {
  const ScriptFunction* setter = isSetFirstByInit(*this) ? owner.findMethod("__init__") : nullptr;
  const auto has_it = [&](const ScriptClass* one) {
    return one->findVariable(name) != nullptr ||
           (setter != nullptr && one->findMethod("__init__") == setter);
  };
  return !owner.module().options().is_archive_code && has_it(&seen) &&
         std::ranges::all_of(seen.subclasses(), has_it);
}

bool ClassAttribute::canLieInClass() {
  const ClassFlavor flavor = owner.type().flavor();
  if (annotation == nullptr || owner.hasSlots() || owner.module().options().is_library ||
      (flavor != ClassFlavor::Object && flavor != ClassFlavor::Exception))
    return false;
  // Python would bind a function to the object that it is read through.
  const auto may_be_function = [](const TypePtr& one) {
    return one->isTop() || one->is<FunctionType>() || isAbstract(*one, Abstract::Callable);
  };
  return std::ranges::none_of(alternativesOf(declaredType()), may_be_function) && !pattern;
}

Value* ClassAttribute::testIsSet(Context& context, Value* object) const {
  if (mayHaveMoved(context, object, name)) return emitHasMember(context, object, name);
  const Variable is_set = context.declare(context.boolean(true));
  const auto read = [&] {
    context.emit(Op::GetAttr, {holderOf(context, object)}, AnyType::get(), {.integer = slot});
  };
  context.tryCatch(read, [&](Value*) { context.assign(is_set, context.boolean(false)); });
  return context.take(is_set);
}

Value* ClassAttribute::load(Context& context, Value* object) {
  const auto place = [&] { return absl::StrCat("the attribute `", name, "`"); };
  const TypePtr held = resolveType(context);
  const auto from_slot = [&] {
    return context.emit(owner.type().isNamedTuple() ? Op::TupleIndex : Op::GetAttr,
                        {holderOf(context, object)}, held, {.integer = slot});
  };
  const auto from_class = [&] {
    const Operand own =
        emitCall(context, context.session.builtin("type"), {.positional = {object}});
    Value* shared = valueOf(context, emitGetAttr(context, own, name, {}));
    if (const ClassVariable* variable = owner.findVariable(name))
      shared = bindClassVariable(context, *variable, shared, object);
    return convert(context, shared, held, place);
  };
  Value* value = nullptr;
  if (mayHaveMoved(context, object, name)) {
    value = castResult(context,
                       emitSelector(context, {Selector::Use::Get, std::string(name)}, {object}),
                       held, place());
  } else {
    value = reads_class_until_set
                ? context.select(testIsSet(context, object), from_slot, from_class)
                : from_slot();
  }
  const TypePtr wanted = genericTypeIn(object->type());
  // What may be None only by inference is left for the script to know.
  const bool is_doubtful = annotation == nullptr && declarer != nullptr && declarer->isLoose() &&
                           value->type()->isUnionType();
  if (!wanted) return is_doubtful ? context.refine(value, AnyType::get()) : value;
  const bool is_function =
      expectedOfKind(wanted, TypeKind::FunctionType) && !wanted->hasFreeVariables();
  return is_function ? emitCast(context, value, wanted, place)
                     : castResult(context, value, wanted, place());
}

void ClassAttribute::store(Context& context, Value* object, const Operand& value) {
  TypePtr wanted = genericTypeIn(object->type());
  if (!wanted) wanted = typeForStoring(context);
  if (wanted && widenFor(*this, context, wanted, value)) return;
  Operand stored = value;
  if (!wanted) {
    stored = {valueOf(context, value), value.range};
    const TypePtr& first = stored.value->type();
    wanted = is_given_none && !first->is<NoneType>() ? OptionalType::create(first) : first;
    if (!wanted->hasError() || !context.session.isBlocked()) {
      wanted = type = context.typeToKeep(wanted, range);
    }
  }
  Value* converted = tryConvert(context, stored, wanted, Leniency::Implicit);
  if (converted == nullptr) {
    const bool is_declared = annotation != nullptr;
    Diagnostic& error = reportMismatch(
        context, stored, wanted,
        absl::StrCat("the attribute `", name, "` of `", object->type()->annotation_str(), "`"));
    error.label(range, is_declared ? "declared here" : "it takes its type from here");
    if (!is_declared && stored.value != nullptr) {
      const TypePtr both = stored.value->type()->is<FloatType>() && wanted->is<IntType>()
                               ? FloatType::get()
                               : joinTypes(wanted, stored.value->type());
      error.help(absl::StrCat("to hold both, declare it there: `self.", name, ": ",
                              both->annotation_str(), " = ...`"));
    }
    return;
  }
  if (mayHaveMoved(context, object, name)) {
    emitSelector(context, {Selector::Use::Set, std::string(name)}, {object, converted});
    return;
  }
  context.perform(Op::SetAttr, {holderOf(context, object), converted}, {.integer = slot});
}

}  // namespace wick::check
