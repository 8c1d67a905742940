#include "wick/frontend/check/class/script_class.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The runtime calls these itself, to compare, hash, test and print objects.
constexpr std::array<std::string_view, 11> kProtocolMethods = {
    "__format__", "__eq__",   "__lt__",  "__le__",  "__gt__",  "__ge__",
    "__hash__",   "__bool__", "__len__", "__str__", "__repr__"};

}  // namespace

ScriptClass::ScriptClass(Module& module, std::string_view name, SourceRange range,
                         ClassFlavor flavor, uint32_t index)
    : module_(module),
      type_(ClassType::create(absl::StrCat(module.options().name, ".", name), flavor)),
      definition_(module.session().unit().addClass(type_)),
      range_(range),
      index_(index) {
  type_->setMethodLookup([this](std::string_view wanted) -> std::optional<ClassType::Method> {
    const auto found = method_by_name_.find(wanted);
    if (found == method_by_name_.end() || !found->second->takesSelf()) return std::nullopt;
    return found->second->asMethod();
  });
}

ScriptClass::~ScriptClass() = default;

ScriptFunction* ScriptClass::findMethod(std::string_view name) const {
  for (const ScriptClass* owner = this; owner != nullptr; owner = owner->base_) {
    if (const auto found = owner->method_by_name_.find(name);
        found != owner->method_by_name_.end()) {
      return found->second;
    }
  }
  return nullptr;
}

ScriptClass::Attribute& ScriptClass::declareAttribute(std::string_view name, SourceRange range) {
  if (Attribute* known = findAttribute(name)) return *known;
  return *(attribute_by_name_[name] =
               &attributes_.emplace_back(Attribute{name, range, slot_count_++, this}));
}

ScriptClass::Attribute* ScriptClass::findAttribute(std::string_view name) const {
  for (const ScriptClass* owner = this; owner != nullptr; owner = owner->base_) {
    if (const auto found = owner->attribute_by_name_.find(name);
        found != owner->attribute_by_name_.end()) {
      return found->second;
    }
  }
  return nullptr;
}

const ScriptClass::ClassVariable* ScriptClass::findVariable(std::string_view name) const {
  for (const ScriptClass* owner = this; owner != nullptr; owner = owner->base_) {
    if (const auto found = owner->variables_.find(name); found != owner->variables_.end())
      return &found->second;
  }
  return nullptr;
}

ScriptFunction* ScriptClass::overriddenBy(const ScriptFunction& method) const {
  const std::string_view name = method.name();
  if (base_ == nullptr || name == "__init__") return nullptr;
  ScriptFunction* inherited = base_->findMethod(method.lookupName());
  return inherited != nullptr && (inherited->takesSelf() || method.takesSelf()) ? inherited
                                                                                : nullptr;
}

bool ScriptClass::hasMember(std::string_view name) const {
  return findAttribute(name) != nullptr || findMethod(name) != nullptr;
}

const std::vector<ScriptClass*>& ScriptClass::subclasses() {
  were_subclasses_asked_for_ = true;
  return subclasses_;
}

bool ScriptClass::isDispatched() const {
  const ClassFlavor flavor = type_->flavor();
  return flavor == ClassFlavor::Object || flavor == ClassFlavor::Exception ||
         flavor == ClassFlavor::Interface;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the map takes the string.
ScriptFunction& ScriptClass::addMethod(std::string name, ScriptFunction& method) {
  ScriptFunction*& entry = method_by_name_[std::move(name)];
  if (entry != nullptr) std::erase(methods_, entry);
  return *methods_.emplace_back(entry = &method);
}

Parameter ScriptClass::selfParameter() const {
  return {"self", range_, ast::ParameterKind::PositionalOnly, type_};
}

std::vector<std::string_view> ScriptClass::positionalFields() const {
  std::vector<std::string_view> names;
  for (const Field& field : fields_) {
    if (field.is_parameter) names.push_back(field.name);
  }
  return names;
}

TypePtr ScriptClass::knownAttributeType(std::string_view name) const {
  const Attribute* attribute = findAttribute(name);
  return attribute != nullptr ? attribute->type : nullptr;
}

TypePtr ScriptClass::typeForStoring(Context& context, std::string_view name) {
  Attribute* attribute = findAttribute(name);
  if (attribute == nullptr) return nullptr;
  const bool is_deciding =
      attribute->declarer == &context.pass.task && attribute->annotation == nullptr;
  return is_deciding ? attribute->type : attributeType(context, *attribute);
}

TypePtr ScriptClass::attributeType(Context& context, Attribute& attribute) {
  ScriptClass& owner = *attribute.owner;
  if (attribute.annotation != nullptr) {
    if (!attribute.type) {
      const Session::Declaring declaring(context.session);
      attribute.type = evaluateAnnotation(owner.module_, *attribute.annotation, owner.type_);
    }
    return attribute.type;
  }
  if (attribute.declarer == nullptr) {
    TypePtr type = owner.findVariable(attribute.name)->variable->type(context);
    if (!context.session.isBlocked()) attribute.type = type;
    return type;
  }
  if (attribute.declarer != &context.pass.task) {
    const Session::Readiness readiness = context.session.await(*attribute.declarer);
    if (readiness == Session::Readiness::Later) return ErrorType::get();
    if (readiness == Session::Readiness::Circular && attribute.type) attribute.is_pinned = true;
    // If its assignment was in code that is wrong, that has been reported.
    if (!attribute.type && !attribute.declarer->diagnostics.empty()) return ErrorType::get();
  }
  if (attribute.type) return attribute.type;
  if (context.session.isBlocked()) return ErrorType::get();
  context
      .error(Code::CannotInfer,
             absl::StrCat("`", attribute.name, "` is used before it has a value"))
      .label(attribute.range, "it is first set here")
      .help("set it earlier, or declare its type in the class's body");
  return ErrorType::get();
}

void ScriptClass::storeAttribute(Context& context, Value* self, Attribute& attribute,
                                 const Operand& value) {
  TypePtr type = typeForStoring(context, attribute.name);
  Operand stored = value;
  if (!type) {
    stored = {valueOf(context, value), value.range};
    const TypePtr& first = stored.value->type();
    type = attribute.is_given_none && !first->is<NoneType>() ? OptionalType::create(first) : first;
    if (!type->hasError() || !context.session.isBlocked()) {
      type = attribute.type = context.typeToKeep(type, attribute.range);
    }
  }
  Value* converted = tryConvert(context, stored, type, Leniency::Implicit);
  if (converted == nullptr) {
    const bool is_declared = attribute.annotation != nullptr;
    Diagnostic& error =
        reportMismatch(context, stored, type,
                       absl::StrCat("the attribute `", attribute.name, "` of `", name(), "`"));
    error.label(attribute.range, is_declared ? "declared here" : "it takes its type from here");
    if (!is_declared && stored.value != nullptr) {
      const TypePtr both = stored.value->type()->is<FloatType>() && type->is<IntType>()
                               ? FloatType::get()
                               : joinTypes(type, stored.value->type());
      error.help(absl::StrCat("to hold both, declare it there: `self.", attribute.name, ": ",
                              both->annotation_str(), " = ...`"));
    }
    return;
  }
  context.perform(Op::SetAttr, {self, converted}, {.integer = attribute.slot});
}

void ScriptClass::forgetTypesDeclaredBy(const ScriptFunction& method) {
  if (!method.declares_attributes) return;
  for (Attribute& attribute : attributes_) {
    if (attribute.declarer == &method && attribute.annotation == nullptr && !attribute.is_pinned) {
      attribute.type = nullptr;
    }
  }
}

void ScriptClass::forgetInferredTypes() {
  for (Attribute& attribute : attributes_) {
    // One with no declarer copies its class variable's type at each use.
    const bool is_stale = attribute.declarer != nullptr
                              ? attribute.declarer->state == Task::State::Idle
                              : attribute.type && attribute.type->hasFreeVariables();
    if (!is_stale) continue;
    if (attribute.annotation == nullptr) attribute.type = nullptr;
    attribute.is_pinned = false;
  }
}

void ScriptClass::addDispatchedMethods(std::vector<Task*>& tasks) {
  if (type_->isInterface()) return;
  for (ScriptFunction* method : methods_) {
    if (method->is_reached || !method->takesSelf()) continue;
    bool is_needed = std::ranges::count(kProtocolMethods, method->name()) != 0;
    for (const ScriptClass* base = base_; base != nullptr && !is_needed; base = base->base_) {
      const ScriptFunction* inherited = base->findMethod(method->lookupName());
      is_needed = inherited != nullptr && inherited->is_dispatched;
    }
    if (is_needed) tasks.push_back(method);
  }
}

void ScriptClass::addImplementation(const ClassType& interface, std::string_view method,
                                    std::vector<Task*>& tasks) {
  ScriptFunction* implementation = type_->isInterface() ? nullptr : findMethod(method);
  if (implementation != nullptr && implementation->selector() != method) {
    const Session::Declaring declaring(module_.session());
    module_.session()
        .diagnostics()
        .error(
            Code::InvalidOverride, implementation->function.range(),
            absl::StrCat("`", method, "` must keep the parameters and defaults that it overrides"))
        .note(absl::StrCat("a method of this name is called through the interface `",
                           interface.name(), "`"));
  }
  if (implementation != nullptr && !implementation->is_reached && type_->isSubtypeOf(interface)) {
    tasks.push_back(implementation);
  }
}

void ScriptClass::publish() {
  Session& session = module_.session();
  type_->clearAttributes();
  for (Attribute& attribute : attributes_) {
    if (!attribute.type && attribute.annotation != nullptr) {
      // A host may need it to convert an object. Nothing reaches it, so a mistake in it is no
      // matter.
      const size_t reported = session.diagnostics().size();
      attribute.type = evaluateAnnotation(module_, *attribute.annotation, type_);
      session.diagnostics().truncate(reported);
    }
    const bool is_known = attribute.type && !attribute.type->hasError();
    type_->addAttribute(attribute.name, is_known ? attribute.type : AnyType::get());
  }
  for (ScriptFunction* method : methods_) {
    if (!method->takesSelf()) continue;
    if (method->function.graph() != nullptr) {
      definition_.methods.emplace_back(method->selector(), &method->function);
    }
    if (!type_->isInterface() && method->hasKnownSignature()) type_->addMethod(method->asMethod());
  }
  for (const ScriptClass* base = base_; base != nullptr; base = base->base_) {
    for (const auto& [method, range] : base->static_uses_) {
      if (base->hasMember(method) ? findAttribute(method) == nullptr : !hasMember(method)) continue;
      session.diagnostics()
          .error(Code::Unsupported, range,
                 absl::StrCat("`", method, "` differs in the subclass `", name(),
                              "`, so Wick can't use it in this way"))
          .help(base->hasMember(method) ? absl::StrCat("call it on a class, as in `", base->name(),
                                                       ".", method, "(...)`")
                                        : absl::StrCat("test `isinstance(..., ", name(), ")`"));
    }
  }
}

}  // namespace wick::check
