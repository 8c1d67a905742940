// Choosing the specialisation that a call goes to. Its type variables, its unannotated parameters
// and its abstract ones all take their types from the arguments.

#include <algorithm>
#include <ranges>

#include "absl/hash/hash.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/semantics/conversion.h"

namespace wick::check {
namespace {

// Past either of these, calls share one copy over `Any`. So `f([x])` inside `f` ends.
constexpr size_t kMaxCopies = 32;
constexpr size_t kMaxArgumentDepth = 8;

bool isTooDeep(const TypePtr& type) { return type->depth() > kMaxArgumentDepth; }

bool isEnumOfValues(const TypePtr& type) {
  return type->is<ClassType>() && type->expect<ClassType>()->builtinBase();
}

// Whether `given` fits `declared` only because a member of an IntEnum is an int, or one of a
// StrEnum a str. It must stay that member, so the function is compiled again for it.
bool passesAsValueOfEnum(const TypePtr& given, const TypePtr& declared) {
  const TypeArrayRef members = alternativesOf(given);
  return std::ranges::any_of(members, isEnumOfValues) && !mayStandFor(given, declared) &&
         std::ranges::all_of(members, [&](const TypePtr& one) {
           return mayStandFor(isEnumOfValues(one) ? one->expect<ClassType>()->builtinBase() : one,
                              declared);
         });
}

// The type `type[E]`, if `given` is the class of an enum, and `declared` an `Iterable` of its
// members; otherwise null. Only code that is compiled for that type can loop over it.
TypePtr asClassOfEnum(const Session& session, const Operand& given, const TypePtr& declared) {
  if (!isAbstract(*declared, Abstract::Iterable)) return nullptr;
  const auto* named = dynamic_cast<const ScriptClass*>(given.sugar.get());
  if (given.value != nullptr && isAbstract(*given.value->type(), Abstract::Class))
    named = session.classOf(given.value->type()->containedType(0));
  if (named == nullptr || !isEnumClass(*named) ||
      !mayStandFor(&named->type(), declared->containedType(0)))
    return nullptr;
  return AbstractType::create(Abstract::Class, {&named->type()});
}

}  // namespace

bool ScriptFunction::isTemplate() {
  if (!has_signature_) readSignature();
  return is_template_;
}

bool ScriptFunction::isGivenEnumAsValue(const Value* self, const Call& call) {
  if (def() == nullptr) return false;
  const Session& session = module.session();
  const Parameters formal = self != nullptr ? parametersAfterSelf() : parameters();
  const auto passes = [&](const Operand& given, size_t position, std::string_view keyword) {
    const bool may_be_class =
        given.value == nullptr || wick::isAbstract(*given.value->type(), Abstract::Class);
    if (!may_be_class && session.classesWithSeveralBases().empty()) return false;
    const TypePtr declared = parameterTypeAt(formal, position, keyword);
    if (!declared) return false;
    return may_be_class ? !module.options().is_library && asClassOfEnum(session, given, declared)
                        : passesAsValueOfEnum(given.value->type(), declared);
  };
  for (size_t i = 0; i < call.positional.size(); ++i) {
    if (passes(call.positional[i], i, "")) return true;
  }
  return std::ranges::any_of(call.keywords,
                             [&](const Keyword& one) { return passes(one.operand, 0, one.name); });
}

std::vector<TypePtr> ScriptFunction::inferVariables(Context& context, Value* self,
                                                    Parameters formal, OwnedCall& call) {
  if (variables_.all.empty()) return {};
  TypeArguments arguments(context, variables_);
  if (const TypePtr instance = self != nullptr ? owner()->asInstance(self->type()) : nullptr) {
    for (size_t i = 0; i < instance->containedTypeSize(); ++i)
      arguments.fix(i, instance->containedType(i));
  }
  arguments.matchArguments(formal, call);
  arguments.prefer(result_pattern_, call.call().expected);
  std::vector<TypePtr> types = arguments.finish();
  std::ranges::replace(types, TypePtr(), AnyType::get());
  return types;
}

// `argument` is null if it is left out.
TypePtr ScriptFunction::typeFromArgument(Context& context, const Parameter& parameter,
                                         Operand* argument) {
  const TypePtr& written = parameter.type;
  if (!parameter.is_open) {
    if (argument == nullptr) return written;
    if (TypePtr named = module.options().is_library
                            ? nullptr
                            : asClassOfEnum(context.session, *argument, written))
      return named;
    if (argument->value == nullptr) return written;
    const TypePtr& given = argument->value->type();
    if (declaration_->isOperator() && given->is<AnyType>()) return given;
    if (passesAsValueOfEnum(given, written)) return given;
    // A list is quicker to use as what it is.
    const bool is_container =
        given->is<ListType>() || given->is<DictType>() || given->is<SetType>();
    const bool is_exact = is_container && owner() == nullptr && written->is<AbstractType>() &&
                          seenAs(*given, written->expect<AbstractType>()->abstract()) == written;
    return is_exact ? given : written;
  }
  if (argument == nullptr && !parameter.hasDefault()) return written;
  if (argument != nullptr && argument->sugar)
    *argument = {valueOf(context, *argument), argument->range};
  const TypePtr given =
      (argument != nullptr ? argument->value : openDefaultOf(context, parameter))->type();
  // None says nothing of what else the parameter may be.
  if (given->is<NoneType>() || isPoison(given) || written->isTop())
    return written->isTop() ? written : given;
  context.session.inference().loosen(given);
  return given->isSubtypeOf(written) ? written : given;
}

Operand ScriptFunction::invokeTemplate(Context& context, Value* self, const Call& call) {
  const size_t first = self != nullptr && takesSelf() ? 1 : 0;
  const Parameters formal = parameters().subspan(first);
  OwnedCall owned(call);
  std::vector<TypePtr> types = inferVariables(context, first != 0 ? self : nullptr, formal, owned);
  const TypeBindings bindings = variables_.with(types);
  const std::vector<std::vector<Operand*>> sorted = owned.sortBy(formal);
  for (size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    const absl::Span<Operand* const> given =
        i < first ? absl::Span<Operand* const>() : sorted[i - first];
    if (parameter.pattern) {
      const TypePtr& type = types.emplace_back(bindings.apply(parameter.pattern));
      for (const Operand* operand : given) {
        if (operand->value != nullptr)
          context.learn(operand->value->type(),
                        parameter.gathers() ? type->containedTypes().back() : type);
      }
    } else {
      types.push_back(typeFromArgument(context, parameter,
                                       given.empty() || parameter.gathers() ? nullptr : given[0]));
    }
  }

  if (std::ranges::any_of(
          types, [](const TypePtr& type) { return type->hasError() || type->is<NeverType>(); })) {
    // It is not known to be unused, so it is not checked for Tensors.
    if (context.session.diagnostics().hasErrors() && !context.session.isBlocked()) supersede();
    return context.poison();
  }
  if (std::ranges::any_of(types, &Type::hasFreeVariables)) {
    // A later pass will know them all.
    const TypePtr result = result_pattern_ ? bindings.apply(result_pattern_) : declared_result_;
    return context.refine(context.poison(), result ? result : UnknownType::ofResult());
  }
  ScriptFunction& version = versionWith(std::move(types));
  noteCallOf(version, context.pass.task.function.form() == GraphFunction::Form::Entry);
  return version.invokeAsSeen(context, self, owned.call(), false);
}

ScriptFunction& ScriptFunction::versionWith(std::vector<TypePtr> types) {
  std::vector<TypePtr> written = bindings_.types();
  for (const Parameter& parameter : parameters_) written.push_back(parameter.type);
  if (types == written) return *this;
  const auto known = std::ranges::find(
      copies_, types,
      [](const ScriptFunction* copy) -> const auto& { return copy->variant_.types; });
  if (known != copies_.end()) return **known;
  const auto is_shared = [&](size_t i) {
    return types[i] == written[i] || types[i]->is<AnyType>();
  };
  if ((copies_.size() >= kMaxCopies || std::ranges::any_of(types, isTooDeep)) &&
      !std::ranges::all_of(std::views::iota(size_t{0}, types.size()), is_shared)) {
    return loosestVersion();
  }
  ScriptFunction& copy = declaration_->specialize({owner(), variant_.overload, std::move(types)});
  copy.copySignature(*this);
  return *copies_.emplace_back(&copy);
}

ScriptFunction& ScriptFunction::loosestVersion() {
  std::vector<TypePtr> types = bindings_.types();
  for (const Parameter& parameter : parameters_)
    types.push_back(parameter.is_open ? AnyType::get() : parameter.type);
  return versionWith(std::move(types));
}

void ScriptFunction::copySignature(ScriptFunction& written) {
  const TypeArrayRef types = variant_.types;
  has_signature_ = true;
  bindings_ = written.variables_.with(types);
  is_loose_ = bindings_.types() != written.bindings_.types();
  parameters_ = written.parameters_;
  for (size_t i = 0; i < parameters_.size(); ++i) {
    Parameter& parameter = parameters_[i];
    const TypePtr& type = types[bindings_.all.size() + i];
    is_loose_ = is_loose_ || (parameter.is_open && !type->isSubtypeOf(parameter.type));
    // Its variable may be given anything that the annotation allows.
    if (!parameter.pattern && type != parameter.type) parameter.is_annotated = false;
    parameter.type = type;
  }
  self_type_ = written.self_type_ && owner() == declaration_->owner
                   ? owner()->instanceType(types.slice(
                         0, std::min(types.size(), written.self_type_->containedTypeSize())))
                   : written.self_type_;
  declared_result_ = written.result_pattern_ && !written.declared_result_->hasError()
                         ? bindings_.apply(written.result_pattern_)
                         : written.declared_result_;
  inherited_facts_ = written.inherited_facts_;
  is_fallback = true;
  if (!isNested()) return;
  // It must be the same in each pass.
  hint_version_ = declaration_->enclosing->version;
  for (const TypePtr& type : types)
    hint_version_ = static_cast<uint32_t>(absl::HashOf(hint_version_, type->annotation_str()));
}

void ScriptFunction::noteCallOf(ScriptFunction& version, bool is_by_entry) {
  if (&version == this) {
    is_called_ = true;
    return;
  }
  if (!is_by_entry) version.is_fallback = false;
  // The first types that it is given are those that its attributes start from.
  if (is_template_ && std::exchange(declares_attributes, false)) {
    version.declares_attributes = true;
    for (ClassAttribute& attribute : owner()->attributes()) {
      if (attribute.declarer != this) continue;
      attribute.declarer = &version;
      if (attribute.annotation == nullptr) attribute.type = nullptr;
    }
    if (state != State::Idle) module.session().checkEverythingAgain();
  }
  if (version.is_loose_ && !is_by_entry) supersede();
}

void ScriptFunction::supersede() {
  if (std::exchange(is_superseded, true)) return;
  if (declaration_->hasOpenParameters()) module.session().notePlainPython();
  if (is_presumed && is_reached && !is_called_) module.session().checkEverythingAgain();
}

bool ScriptFunction::withdraw() {
  if (declaration_->isUnannotated() && !declaration_->hasOpenParameters())
    return !std::exchange(is_loose_, true);
  if (!variant_.types.empty() || is_called_ || is_superseded ||
      !declaration_->hasOpenParameters() || (is_reached && !is_presumed))
    return false;
  ScriptFunction& loosest = loosestVersion();
  if (&loosest == this) return false;
  noteCallOf(loosest, true);
  is_superseded = true;
  if (is_presumed) module.session().presume(loosest);
  return true;
}

bool ScriptFunction::isWorthChecking() {
  if (is_reached || !variant_.types.empty()) return is_reached;
  return !isTemplate() ||
         (copies_.empty() && !is_superseded &&
          !(declaration_->hasOpenParameters() && module.session().inference().is_loose));
}

const ScriptFunction& ScriptFunction::shownVersion() const {
  const auto used =
      std::ranges::find_if(copies_, [](const ScriptFunction* copy) { return copy->is_reached; });
  return is_reached || used == copies_.end() ? *this : **used;
}

ScriptFunction& ScriptFunction::versionForInterface(const TypePtr& wanted) {
  if (dispatched_version_ != nullptr) return *dispatched_version_;
  if (!isTemplate()) return *this;
  const auto* signature = wanted ? wanted->cast<FunctionType>() : nullptr;
  if (signature == nullptr || signature->parameters().size() + 1 != parameters_.size())
    return loosestVersion();
  std::vector<TypePtr> types = bindings_.types();
  // A type variable is what the interface has in its place. Attributes are checked as they are
  // read.
  for (size_t v = 0; v < types.size(); ++v) {
    if (result_pattern_ == variables_.all[v].type) types[v] = signature->result();
    for (size_t i = 1; i < parameters_.size(); ++i) {
      if (parameters_[i].pattern == variables_.all[v].type)
        types[v] = signature->parameters()[i - 1];
    }
  }
  const TypeBindings adapted = variables_.with(types);
  for (size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    if (i > 0 && parameter.pattern) {
      types.push_back(adapted.apply(parameter.pattern));
      continue;
    }
    const bool adapts =
        i > 0 && (parameter.is_open ||
                  (declaration_->isOperator() && signature->parameters()[i - 1]->is<AnyType>()));
    types.push_back(adapts ? signature->parameters()[i - 1] : parameter.type);
  }
  dispatched_version_ = &versionWith(std::move(types));
  noteCallOf(*dispatched_version_, false);
  return *dispatched_version_;
}

}  // namespace wick::check
