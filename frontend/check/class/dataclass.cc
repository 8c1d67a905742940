#include "wick/frontend/check/class/dataclass.h"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/general.h"
#include "wick/semantics/text.h"
#include "wick/types/types.h"

namespace wick::check {

Dataclass::Dataclass(Module& module, const ClassHeader& header, const Dataclass* base)
    : ObjectClass(module, header),
      base_(base),
      is_decorated_(header.dataclass.has_value()),
      is_keyword_only_(header.is_keyword_only),
      generates_init_(header.generates_init),
      generates_repr_(header.generates_repr),
      has_unsafe_hash_(header.has_unsafe_hash),
      slots_are_fields_(header.has_slots) {
  if (base != nullptr) fields_ = base->fields_;
  if (hasMixins() && is_decorated_) mergeFieldsOfBases();
  // Each is also copied as a parameter of `__init__`.
  module.session().budget().hold(fields_.size() * (sizeof(Field) + sizeof(Parameter)));
  if (header.dataclass) {
    type().setDataclass(*header.dataclass);
  } else if (header.base->isDataclass() && !writesMethod("__repr__") && !writesMethod("__eq__") &&
             !writesMethod("__hash__")) {
    // It acts as a dataclass too, unless that would hide a method that a base defines itself.
    type().setDataclass(header.base->dataclassOptions());
  }
}

// A field has the place that the furthest base gives it, and the default of the nearest.
void Dataclass::mergeFieldsOfBases() {
  fields_.clear();
  for (const ScriptClass* above : lineage() | std::views::drop(1) | std::views::reverse) {
    const auto* dataclass = dynamic_cast<const Dataclass*>(above);
    if (dataclass == nullptr) continue;
    for (const Field& field : dataclass->fields_) {
      const Field* known = findField(fields_, field.declaration.name);
      (known != nullptr ? fields_[known - fields_.data()] : fields_.emplace_back()) = field;
    }
  }
}

void Dataclass::declareMember(const MemberDeclaration& member) {
  if (is_decorated_ && member.annotation != nullptr &&
      intrinsicOf(module(), *member.annotation) == Intrinsic::KeywordOnly) {
    is_keyword_only_ = true;
    return;
  }
  if (!is_decorated_) return ObjectClass::declareMember(member);
  const Field* known = findField(fields_, member.name);
  const bool is_own = known != nullptr && known->owner == this;
  if ((is_own && !member.compute) ||
      (member.annotation != nullptr &&
       qualifierOf(module(), *member.annotation) != Intrinsic::ClassVar))
    return declareField(*this, fields_, member, is_keyword_only_);
  // A `ClassVar` takes the place of a base's field.
  if (known != nullptr && member.annotation != nullptr)
    fields_.erase(fields_.begin() + (known - fields_.data()));
  ObjectClass::declareMember(member);
}

void Dataclass::finishBody(const ast::ClassDef& def) {
  if (is_decorated_) checkOptions();
  if (slots_are_fields_) {
    std::vector<IValue> names;
    names.reserve(fields_.size());
    for (const Field& field : fields_) names.emplace_back(field.declaration.name);
    declareSlots(IValue::list(std::move(names), StringType::get()), range());
  }
  ObjectClass::finishBody(def);
}

// Python's decorator raises `TypeError` for each of these.
void Dataclass::checkOptions() {
  const ClassType::DataclassOptions& options = type().dataclassOptions();
  const auto report = [&](std::string message) {
    error(Code::InvalidClass, range(), std::move(message));
  };
  if (options.order && !options.eq) report("a dataclass with `order=True` needs `eq=True`");
  for (const std::string_view name : {"__lt__", "__le__", "__gt__", "__ge__", "__hash__"}) {
    const bool is_generated = name == "__hash__" ? has_unsafe_hash_ : options.order;
    if (is_generated && findOwnMethod(name) != nullptr)
      report(absl::StrCat("the options of this dataclass would replace its own `", name, "`"));
  }
  bool has_dataclass_base = false;
  bool has_frozen_base = false;
  for (const ScriptClass* above : lineage() | std::views::drop(1)) {
    has_dataclass_base = has_dataclass_base || above->declaresFields();
    has_frozen_base = has_frozen_base || above->type().dataclassOptions().frozen;
  }
  if (has_dataclass_base && has_frozen_base != options.frozen)
    report("a dataclass must be frozen if, and only if, one that it derives from is");
}

// A subclass that has no decorator is free to assign attributes of its own.
bool Dataclass::isFrozen(std::string_view attribute) const {
  if (is_decorated_) return type().dataclassOptions().frozen;
  return findField(fields_, attribute) != nullptr && base_->isFrozen(attribute);
}

bool Dataclass::lacksHash() const {
  const ClassType::DataclassOptions& options = type().dataclassOptions();
  return is_decorated_ && options.eq && !options.frozen && !has_unsafe_hash_ &&
         !bindsInBody("__hash__");
}

void Dataclass::complete() {
  ObjectClass::complete();
  if (is_decorated_) {
    std::vector<Parameter> parameters = completeFields(fields_);
    declareMatchArguments(positionalNames(fields_));
    if (!generates_repr_ && !writesMethod("__repr__"))
      error(Code::Unsupported, range(), "Wick doesn't support `repr=False` without a `__repr__`");
    if (generates_init_ && findOwnMethod("__init__") == nullptr) {
      synthesize("__init__", std::move(parameters), NoneType::get(),
                 [this](Context& context) { initialize(context); });
    }
  } else {
    fields_ = base_->fields_;
  }
  // The runtime prints, compares and hashes a dataclass by all its attributes. One whose fields are
  // not just those gets methods of its own, as does one whose methods must override a base's.
  constexpr std::string_view kGenerated[] = {"__repr__", "__eq__", "__hash__", "__lt__",
                                             "__le__",   "__gt__", "__ge__"};
  const auto is_inherited = [&](std::string_view name) {
    return findInheritedMethod(name) != nullptr;
  };
  const auto is_plain = [](const Field& field) { return field.is_shown && field.is_compared; };
  has_special_methods_ =
      type().isDataclass() &&
      (slotCount() != std::ssize(fields_) || (hasMixins() && is_decorated_) || has_unsafe_hash_ ||
       !path().empty() || !std::ranges::all_of(fields_, is_plain) ||
       (base_ != nullptr && base_->has_special_methods_) ||
       (is_decorated_ && std::ranges::any_of(kGenerated, is_inherited)));
  if (has_special_methods_) addSpecialMethods();
  // A base that writes its own `__repr__` has to know this name.
  if (base_ != nullptr && !path().empty()) module().session().checkEverythingAgain();
}

void Dataclass::initialize(Context& context) const {
  Value* self = context.graph().inputs().data();
  Value* next_positional = self + 1;
  Value* next_keyword = next_positional + positionalNames(fields_).size();
  std::vector<Operand> passed_on;
  for (const Field& field : fields_) {
    Value*& next = field.is_keyword_only ? next_keyword : next_positional;
    // Such a field's plain default stays in the class, where a subclass may replace it.
    const bool is_left_to_class = field.factory == nullptr && !slots_are_fields_;
    if (!field.is_parameter && (is_left_to_class || !field.parameter.hasDefault())) continue;
    Value* value = field.is_parameter ? next++ : defaultOf(context, field.parameter);
    const Operand given(value, field.declaration.range);
    field.is_stored ? findAttribute(field.declaration.name)->store(context, self, given)
                    : passed_on.push_back(given);
  }
  if (ScriptFunction* finish = findMethod("__post_init__"))
    finish->invoke(context, self, {passed_on}, true);
}

void Dataclass::addSpecialMethods() {
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters,
                       const TypePtr& result, ScriptFunction::Body body) {
    if ((is_decorated_ ? findOwnMethod(name) : findMethod(name)) == nullptr)
      synthesize(name, std::move(parameters), result, std::move(body));
  };
  const auto add_comparison = [&](std::string_view name, Comparison op) {
    add(name, {parameter("other", AnyType::get())}, BoolType::get(),
        [this, op](Context& context) { emitCompare(context, op); });
  };
  if (generates_repr_)
    add("__repr__", {}, StringType::get(), [this](Context& context) { emitRepr(context); });
  const ClassType::DataclassOptions& options = type().dataclassOptions();
  if (options.eq) add_comparison("__eq__", Comparison::Eq);
  if ((options.eq && options.frozen) || has_unsafe_hash_) {
    add("__hash__", {}, IntType::get(), [this](Context& context) {
      Value* fields = comparedFields(context, context.graph().inputs().data());
      context.emitReturn(context.emit(Op::Hash, {fields}, IntType::get()));
    });
  }
  if (!options.order) return;
  add_comparison("__lt__", Comparison::Lt);
  add_comparison("__le__", Comparison::Le);
  add_comparison("__gt__", Comparison::Gt);
  add_comparison("__ge__", Comparison::Ge);
}

Value* Dataclass::emitQualifiedName(Context& context, Value* object) const {
  Value* own = emitTypeOf(context, object);
  const Variable shown = context.declare(context.emit(Op::ClassName, {own}, StringType::get()));
  for (const auto& other : context.session.classes()) {
    context.session.budget().spend(1);
    if (other->path().empty() || !other->type().derivesFrom(type())) continue;
    context.ifThen(other->testIs(context, own), [&] {
      context.assign(shown, context.string(absl::StrCat(other->path(), other->name())));
    });
  }
  return context.take(shown);
}

void Dataclass::emitRepr(Context& context) const {
  Value* self = context.graph().inputs().data();
  ValueList parts = {emitQualifiedName(context, self), context.string("(")};
  for (const Field& field : fields_) {
    if (!field.is_shown) continue;
    const std::string_view name = field.declaration.name;
    parts.push_back(context.string(absl::StrCat(parts.size() > 2 ? ", " : "", name, "=")));
    parts.push_back(
        emitFormatField(context, findAttribute(name)->load(context, self), 'r', nullptr));
  }
  parts.push_back(context.string(")"));
  context.emitReturn(context.emit(Op::StrConcat, parts, StringType::get()));
}

void Dataclass::emitCompare(Context& context, Comparison op) const {
  Value* self = context.graph().inputs().data();
  Value* other = self + 1;
  const TypePtr own = &type();
  Value* is_alike = context.emit(Op::Is, {emitTypeOf(context, self), emitTypeOf(context, other)},
                                 BoolType::get());
  context.ifThen(is_alike, [&] {
    Value* mine = comparedFields(context, self);
    context.emitReturn(
        emitComparison(context, op, mine, comparedFields(context, context.refine(other, own))));
  });
  context.emitReturn(context.emit(Op::Constant, {}, NotImplementedType::get()));
}

Value* Dataclass::comparedFields(Context& context, Value* object) const {
  ValueList values;
  for (const Field& field : fields_) {
    if (field.is_compared)
      values.push_back(findAttribute(field.declaration.name)->load(context, object));
  }
  return context.tuple(values);
}

}  // namespace wick::check
