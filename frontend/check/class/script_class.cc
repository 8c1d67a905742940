#include "wick/frontend/check/class/script_class.h"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// For an annotation that the code can do without, so that a mistake in it is not reported.
TypePtr evaluateQuietly(Module& module, const ast::Expr& annotation, const TypePtr& self) {
  Diagnostics& diagnostics = module.session().diagnostics();
  const size_t reported = diagnostics.size();
  TypePtr type = evaluateAnnotation(module, annotation, self);
  diagnostics.truncate(reported);
  return type;
}

}  // namespace

ScriptClass::ScriptClass(Module& module, const ClassHeader& header)
    : module_(module),
      type_(ClassType::create(
          absl::StrCat(header.module.empty() ? module.options().name : header.module, ".",
                       header.path, header.name),
          header.flavor)),
      definition_(module.session().unit().addClass(type_)),
      path_(header.path),
      range_(header.range),
      index_(header.index),
      health_(header.health),
      enforces_abstract_methods_(header.enforces_abstract_methods),
      required_methods_(header.required_methods),
      has_total_ordering_(header.has_total_ordering),
      has_computed_doc_(header.has_computed_doc),
      doc_(header.doc),
      keywords_(header.keywords),
      lineage_{this},
      promised_(header.promised),
      type_parameters_(header.type_parameters),
      written_bases_(header.written_bases) {
  std::vector<Variance> variances;
  variances.reserve(type_parameters_.all.size());
  for (const TypeBindings::Binding& parameter : type_parameters_.all)
    variances.push_back(parameter.variable->variance);
  type_->setVariances(std::move(variances));
  type_->setMethodLookup(
      [this](std::string_view name, const TypePtr& wanted) { return offerMethod(name, wanted); });
  type_->setBuiltinBase(header.flavor == ClassFlavor::Enum ? header.acts_as : nullptr);
  type_->setContainerBase(header.container);
  for (const Abstract abstract : header.abstract_bases) type_->addAbstractBase(abstract);
  if (header.base) inherit(header);
  if (header.has_slots) slots_range_ = range_;
}

Diagnostic& ScriptClass::error(Code code, SourceRange range, std::string message) {
  health_ = std::max(health_, ClassHealth::Broken);
  return module_.session().diagnostics().error(code, range, std::move(message));
}

const std::vector<ScriptClass*>& ScriptClass::subclasses() {
  were_subclasses_asked_for_ = true;
  return subclasses_;
}

ScriptFunction* ScriptClass::findOwnMethod(std::string_view name) const {
  const auto found = method_by_name_.find(name);
  return found != method_by_name_.end() ? found->second : nullptr;
}

ScriptFunction* ScriptClass::findInheritedMethod(std::string_view name) const {
  for (const ScriptClass* base : lineage_ | std::views::drop(1)) {
    if (ScriptFunction* method = base->findOwnMethod(name)) return method;
  }
  return nullptr;
}

ScriptFunction* ScriptClass::findMethod(std::string_view name) const {
  ScriptFunction* own = findOwnMethod(name);
  return own != nullptr ? own : findInheritedMethod(name);
}

bool ScriptClass::writesMethod(std::string_view name) const {
  const ScriptFunction* method = findMethod(name);
  return method != nullptr && method->def() != nullptr;
}

ScriptFunction* ScriptClass::methodOfClass(std::string_view name) {
  ScriptFunction* method = findMethod(name);
  if (method == nullptr || method->flavor() != ScriptFunction::Flavor::ClassMethod ||
      method->owner() == this)
    return method;
  return &method->declaration().specialize({this});
}

ClassAttribute* ScriptClass::findAttribute(std::string_view name) const {
  for (const ScriptClass* owner = this; owner != nullptr; owner = owner->base_) {
    const auto found = owner->attribute_by_name_.find(name);
    if (found != owner->attribute_by_name_.end()) return found->second;
  }
  return nullptr;
}

const ScriptClass* ScriptClass::binderOf(std::string_view name) const {
  const auto found = std::ranges::find_if(lineage_, [&](const ScriptClass* owner) {
    return owner->bindsInBody(name) || owner->inner_classes_.contains(name);
  });
  return found != lineage_.end() ? *found : nullptr;
}

const ClassVariable* ScriptClass::findVariable(std::string_view name) const {
  const ScriptClass* owner = binderOf(name);
  return owner != nullptr && owner->variables_.contains(name) ? &owner->variables_.at(name)
                                                              : nullptr;
}

SugaredValuePtr ScriptClass::findFieldDefault(std::string_view name) const {
  const ScriptClass* owner = binderOf(name);
  return owner != nullptr && owner->field_defaults_.contains(name) ? owner->field_defaults_.at(name)
                                                                   : nullptr;
}

std::vector<std::string_view> ScriptClass::positionalFields() const {
  for (const ScriptClass* owner : lineage_) {
    if (owner->match_arguments_) return *owner->match_arguments_;
  }
  return {};
}

void ScriptClass::declareMatchArguments(std::vector<std::string_view> names) {
  if (!match_arguments_) match_arguments_ = std::move(names);
}

ScriptClass* ScriptClass::findInnerClass(std::string_view name) const {
  for (const ScriptClass* owner : lineage_) {
    const auto found = owner->inner_classes_.find(name);
    if (found != owner->inner_classes_.end()) return found->second;
    if (owner->findOwnMethod(name) != nullptr) break;
  }
  return nullptr;
}

bool ScriptClass::hasMember(std::string_view name) const {
  return findAttribute(name) != nullptr || findMethod(name) != nullptr ||
         findInnerClass(name) != nullptr;
}

ClassAttribute& ScriptClass::declareAttribute(std::string_view name, SourceRange range) {
  if (ClassAttribute* known = findAttribute(name)) return *known;
  return *(attribute_by_name_[name] =
               &attributes_.emplace_back(ClassAttribute{*this, name, range, slot_count_++}));
}

void ScriptClass::annotateAttribute(ClassAttribute& attribute, const ast::Expr& annotation) {
  if (&attribute.owner == this && attribute.original == nullptr) {
    attribute.annotation = &annotation;
  } else {
    redeclarations_[attribute.name] = {&annotation};
  }
}

TypePtr ScriptClass::redeclaredType(std::string_view name) {
  for (ScriptClass* owner : lineage_) {
    const auto found = owner->redeclarations_.find(name);
    if (found == owner->redeclarations_.end()) continue;
    auto& [annotation, type] = found->second;
    if (!type) type = evaluateQuietly(owner->module_, *annotation, owner->instanceType({}));
    return type;
  }
  return nullptr;
}

void ScriptClass::gainAttributesOf(ScriptClass& protocol) {
  // The slots of a subclass come after this class's, and those of a dataclass are its fields.
  if (type_->flavor() != ClassFlavor::Object || type_->isDataclass() || hasSlots() ||
      module_.options().is_library || !subclasses_.empty())
    return;
  for (ClassAttribute& theirs : protocol.attributes_) {
    if (theirs.declarer == nullptr || hasMember(theirs.name)) continue;
    declareAttribute(theirs.name, theirs.range).original = &theirs;
    module_.session().checkEverythingAgain();
  }
}

void ScriptClass::addMethod(ScriptFunction& method) {
  ScriptFunction*& entry = method_by_name_[method.lookupName()];
  if (entry != nullptr) std::erase(methods_, entry);
  // A property that is written again starts with no setter.
  if (entry != nullptr && method.def() != nullptr &&
      method.flavor() != ScriptFunction::Flavor::Setter) {
    if (const auto setter = method_by_name_.extract(absl::StrCat(method.name(), "=")))
      std::erase(methods_, setter.mapped());
  }
  methods_.push_back(entry = &method);
}

Parameter ScriptClass::parameter(std::string_view name, TypePtr type) const {
  return {name, range_, ast::ParameterKind::Normal, std::move(type)};
}

ScriptFunction& ScriptClass::synthesize(std::string_view name, std::vector<Parameter> parameters,
                                        TypePtr result, ScriptFunction::Body body,
                                        ScriptFunction::Flavor flavor) {
  parameters.insert(
      parameters.begin(),
      Parameter{"self", range_, ast::ParameterKind::PositionalOnly, instanceType({})});
  ScriptFunction& method = ScriptFunction::synthesize(
      *this, name, range_, flavor, std::move(parameters), std::move(result), std::move(body));
  addMethod(method);
  return method;
}

void ScriptClass::declareMember(const MemberDeclaration& member) {
  const auto& [name, range, annotation, value, compute] = member;
  if (value == nullptr) return annotateAttribute(declareAttribute(name, range), *annotation);
  const bool is_final = annotation != nullptr && isFinal(module_, *annotation);
  const TypePtr type =
      annotation != nullptr ? evaluateDeclaredType(module_, *annotation, type_) : nullptr;
  std::optional<IValue> constant =
      is_final && !isNamedIn(*value)
          ? evaluateConstant(module_, *value, module_.options().is_archive_code)
          : std::nullopt;
  if (constant) requireDefinedEarlier(module_, *value);
  if (constant && type && module_.options().is_archive_code) constant = constantAs(*constant, type);
  // A constant has no type but its own, so an int that stands for a `float` is a variable.
  if (constant && type && !constant->type()->isSubtypeOf(type)) constant.reset();
  std::string shown = absl::StrCat(this->name(), ".", name);
  TopLevel& top_level = module_.topLevel();
  GlobalVariable& variable =
      compute ? top_level.addComputedVariable(std::move(shown), *value, *this, compute)
              : top_level.addHiddenVariable(std::move(shown), *value, type, index_, this);
  bindInBody(name, value->range.end,
             constant ? std::make_shared<ConstantValue>(*constant) : unowned(variable));
  variables_[name] = {this, &variable, std::move(constant), type ? annotation : nullptr, value};
}

void ScriptClass::finishBody(const ast::ClassDef&) {
  std::vector<std::string_view> names;
  for (const auto& [name, variable] : variables_) names.push_back(name);
  std::ranges::sort(names);
  for (const std::string_view name : names) {
    if (findAttribute(name) == nullptr) addVariableGetter(name);
  }
  checkSlots();
  if (!keywords_.empty() && findInheritedMethod("__init_subclass__") == nullptr && !isBroken()) {
    error(Code::InvalidClass, range_,
          absl::StrCat("no base has an `__init_subclass__` to take `", keywords_[0].first, "`"));
  }
  if (has_total_ordering_) completeOrdering();
  // The first class with either method decides whether there is a hash.
  const auto decider = std::ranges::find_if(lineage_, [](const ScriptClass* owner) {
    return owner->findOwnMethod("__hash__") != nullptr || owner->findOwnMethod("__eq__") != nullptr;
  });
  if (hasMixins() && decider != lineage_.end() && !type_->isDataclass() &&
      ((*decider)->type().disablesHash() || (*decider)->findOwnMethod("__hash__") == nullptr)) {
    disableHash();
  }
}

void ScriptClass::complete() {
  // The objects that an archive holds are read before any code is checked.
  if (module_.options().is_archive_code) {
    type_->clearAttributes();
    for (ClassAttribute& attribute : attributes_)
      type_->addAttribute(attribute.name, attribute.declaredType());
  }
  overrideProperties();
}

TypePtr ScriptClass::knownAttributeType(std::string_view name) const {
  const ClassAttribute* attribute = findAttribute(name);
  return attribute != nullptr ? attribute->type : nullptr;
}

TypePtr ScriptClass::typeForStoring(Context& context, std::string_view name) const {
  ClassAttribute* attribute = findAttribute(name);
  return attribute != nullptr ? attribute->typeForStoring(context) : nullptr;
}

void ScriptClass::forgetTypesDeclaredBy(const ScriptFunction& method) {
  if (!method.declares_attributes) return;
  for (ClassAttribute& attribute : attributes_) {
    if (attribute.declarer == &method && attribute.annotation == nullptr && !attribute.is_pinned) {
      attribute.type = nullptr;
    }
  }
}

void ScriptClass::forgetInferredTypes() {
  for (ClassAttribute& attribute : attributes_) {
    // One with no declarer copies its class variable's type at each use.
    const bool is_stale = attribute.declarer != nullptr
                              ? attribute.declarer->state == Task::State::Idle
                              : attribute.type && attribute.type->hasFreeVariables();
    if (!is_stale) continue;
    if (attribute.annotation == nullptr) attribute.type = nullptr;
    attribute.is_pinned = false;
  }
}

void ScriptClass::publish() {
  checkAssumptions();
  checkPromises();
  type_->clearAttributes();
  for (ClassAttribute& attribute : attributes_) {
    if (attribute.original != nullptr) attribute.type = attribute.original->type;
    // No code uses it, but a host may need its type to convert an object.
    if (!attribute.type && attribute.annotation != nullptr)
      attribute.type = evaluateQuietly(module_, *attribute.annotation, type_);

    const bool is_known = attribute.type && !attribute.type->hasError();
    type_->addAttribute(attribute.name, is_known ? attribute.type : AnyType::get());
  }
  for (ScriptFunction* method : methods_) {
    if (!method->takesSelf()) continue;
    const GraphFunction& function = method->dispatchedVersion().function;
    if (function.graph() != nullptr)
      definition_.methods.emplace_back(method->lookupName(), &function);
    if (!type_->isInterface() && method->dispatchedVersion().hasKnownSignature())
      type_->addMethod(signatureOf(method->dispatchedVersion()));
  }
  publishMethodsOfMixins();
  if (!module_.session().keeps(Keep::Graphs)) return;
  for (const std::string& name : module_.session().bound_methods) {
    const ScriptFunction* method = findMethod(name);
    if (method != nullptr && method->declaration().decorated == nullptr &&
        method->closureNames().is_scripts)
      module_.session().unit().setQualifiedName(*type_, name,
                                                method->declaration().qualifiedName());
  }
}

}  // namespace wick::check
