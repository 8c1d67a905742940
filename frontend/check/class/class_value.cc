// A class as a script names it: `Shape.count`, `Shape.area`.

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {

namespace {

// A class variable that is found as the script runs.
class SearchedVariable final : public SugaredValue {
 public:
  explicit SearchedVariable(std::function<Value*(Context&)> read) : read_(std::move(read)) {}

  std::string kind() const override { return "a class variable"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr&) override { return read_(Context::of(emitter)); }

 private:
  std::function<Value*(Context&)> read_;
};

}  // namespace

Value* bindClassVariable(Context& context, const ClassVariable& variable, Value* held,
                         Value* object) {
  if (!held->type()->is<FunctionType>() && !isAbstract(*held->type(), Abstract::Callable))
    return held;
  const SugaredValuePtr known = evaluateStatic(variable.owner->module(), *variable.value);
  const auto* function = dynamic_cast<const ScriptFunction*>(known.get());
  const bool binds = known ? function != nullptr && !function->module.options().is_library &&
                                 function->flavor() != ScriptFunction::Flavor::ClassMethod
                           : variable.value->is<ast::Lambda>();
  if (!binds && (!known || known->role() == SugaredValue::Role::Value)) {
    return context.unsupported(variable.value->range, "reading this function through an object",
                               "write a `def`, or read it through the class");
  }
  if (!binds) return held;
  Value* closure = context.closure(AbstractType::create(Abstract::Callable),
                                   "a function bound to an object", {context.none(), object, held},
                                   [](Emitter& inner, Emitter::Inputs captures, const Call& call) {
                                     const Operand self = captures[1];
                                     Call bound = call;
                                     bound.positional = {&self, 1};
                                     return emitGeneralCall(inner, captures[2], "__call__", bound);
                                   });
  GraphFunction& made = functionOf(*closure);
  const ClosureIdentity plain = made.closureIdentity();
  made.setClosureIdentity({plain.id, plain.first_capture + 1, ClosureIdentity::Kind::Method});
  return closure;
}

std::string ScriptClass::identity() const { return absl::StrCat(name(), " at ", absl::Hex(this)); }

Value* ScriptClass::testIs(Emitter& emitter, Value* class_object) const {
  return emitter.emit(Op::Is, {class_object, emitClassObject(emitter, type_)}, BoolType::get());
}

std::string ScriptClass::kind() const {
  return absl::StrCat(type_->isEnum() ? "enum `" : "class `", name(), "`");
}

bool ScriptClass::isShadowed(std::string_view name) const {
  return std::ranges::any_of(
      lineage_, [&](const ScriptClass* owner) { return owner->shadows_.contains(name); });
}

ClassAttribute* ScriptClass::findUnsetVariable(std::string_view name) {
  ClassAttribute* attribute = findAttribute(name);
  if (attribute == nullptr || attribute->annotation == nullptr || binderOf(name) != nullptr ||
      hasSlots())
    return nullptr;
  const auto binds_it = [&](const ScriptClass* other) { return other->binderOf(name) != nullptr; };
  const bool may_be_given =
      attribute->reads_class_until_set ||
      qualifierOf(attribute->owner.module(), *attribute->annotation) == Intrinsic::ClassVar ||
      std::ranges::any_of(subclasses(), binds_it);
  return may_be_given && attribute->canLieInClass() ? attribute : nullptr;
}

SugaredValuePtr ScriptClass::member(std::string_view name) {
  if (ScriptClass* inner = findInnerClass(name)) return unowned(*inner);
  const ClassVariable* found = findVariable(name);
  if (found != nullptr ? isShadowed(name) : findUnsetVariable(name) != nullptr) {
    return std::make_shared<SearchedVariable>(
        [this, key = std::string(name)](Context& context) { return readVariable(context, key); });
  }
  if (found != nullptr) {
    return found->final_value ? std::make_shared<ConstantValue>(*found->final_value)
                              : unowned(*found->variable);
  }
  if (SugaredValuePtr value = findFieldDefault(name)) return value;
  if (name == "__name__") return std::make_shared<ConstantValue>(this->name());
  if (name == "__qualname__")
    return std::make_shared<ConstantValue>(absl::StrCat(path_, this->name()));
  // Python writes a docstring for a NamedTuple or a dataclass that has none.
  const bool has_no_doc = !type_->isNamedTuple() && !type_->isDataclass() && !has_computed_doc_;
  if (name == "__doc__" && (doc_ || has_no_doc) && !module_.options().is_library)
    return std::make_shared<ConstantValue>(doc_ ? IValue(*doc_) : IValue());
  ScriptFunction* method = methodOfClass(name);
  return method != nullptr && method->flavor() != ScriptFunction::Flavor::Getter ? unowned(*method)
                                                                                 : nullptr;
}

void ScriptClass::bindInBody(std::string_view name, uint32_t from, SugaredValuePtr meaning) {
  body_names_[name].push_back({from, std::move(meaning)});
  variables_.erase(name);
  field_defaults_.erase(name);
}

SugaredValuePtr ScriptClass::nameInBody(const ast::Name& name) const {
  const auto found = body_names_.find(module_.mangled({name.symbol, name.range}));
  if (found == body_names_.end()) return nullptr;
  const auto* later =
      std::ranges::upper_bound(found->second, name.range.begin, {}, &BodyName::from);
  return later != found->second.begin() ? (later - 1)->meaning : nullptr;
}

bool ScriptClass::isNamedIn(const ast::Expr& expr) const {
  bool found = false;
  forEachName(expr, [&](const ast::Name& name) { found = found || nameInBody(name); });
  return found;
}

std::vector<std::string> ScriptClass::memberNames() {
  std::vector<std::string> names;
  for (const ScriptClass* owner : lineage_) {
    for (const auto& [name, method] : owner->method_by_name_) names.push_back(name);
  }
  return names;
}

Operand ScriptClass::attr(Emitter& emitter, std::string_view name) {
  if (SugaredValuePtr found = member(name)) return found;
  if (isBroken()) return emitter.poison();
  if (!hasMember(name)) return SugaredValue::attr(emitter, name);
  emitter.error(Code::UnknownAttribute, absl::StrCat("`", name, "` belongs to each `", this->name(),
                                                     "` object, and not to the class"));
  return emitter.poison();
}

bool ScriptClass::hasAttr(Emitter& emitter, std::string_view name) {
  if (findUnsetVariable(name) != nullptr) {
    if (isShadowed(name)) {
      Context::of(emitter).unsupported(
          {}, absl::StrCat("asking whether a class has been given its `", name, "` yet"),
          "give it a first value, such as None, in the class's body");
    }
    return false;
  }
  if (member(name) || writesMethod(name)) return true;
  // Python has a descriptor there for a NamedTuple's field, or for one that is a slot.
  if (findAttribute(name) != nullptr && (type_->isDataclass() || type_->isNamedTuple()))
    Context::of(emitter).unsupported({}, "asking a class, and not an object, for a field");
  return false;
}

void ScriptClass::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  Context& context = Context::of(emitter);
  if (name == "__module__") {
    convert(emitter, value, StringType::get(), [] { return "`__module__`"; });
    return type_->noteModuleAssigned();
  }
  const ClassVariable* found = findVariable(name);
  ClassAttribute* unset = binderOf(name) == nullptr ? findAttribute(name) : nullptr;
  if (found != nullptr ? found->final_value.has_value()
                       : unset == nullptr || hasSlots() || !unset->canLieInClass())
    return SugaredValue::setAttr(emitter, name, value);
  std::vector<ScriptClass*> affected = subclasses();
  affected.push_back(this);
  for (const ScriptClass* one : affected) {
    ClassAttribute* attribute = one->findAttribute(name);
    if (attribute == nullptr) continue;
    const bool can_read_class = attribute->owner.findVariable(name) != nullptr
                                    ? !attribute->owner.type().isInterface()
                                    : attribute->canLieInClass() && !one->findFieldDefault(name);
    if (!can_read_class) {
      context.unsupported(
          {}, absl::StrCat("assigning `", name, "` both on the class and on its objects"),
          absl::StrCat("give it a value in `", attribute->owner.name(), "`"));
      return;
    }
    if (!std::exchange(attribute->reads_class_until_set, true))
      context.session.checkEverythingAgain();
  }
  found != nullptr && found->owner == this ? found->variable->store(context, value)
                                           : assignInheritedVariable(context, name, value);
}

TypePtr ScriptClass::typeOfVariable(Context& context, std::string_view name) const {
  if (const ClassVariable* found = findVariable(name)) return found->variable->type(context);
  ClassAttribute* attribute = findAttribute(name);
  return attribute != nullptr && attribute->canLieInClass() ? attribute->declaredType() : nullptr;
}

// Reading a class variable through an object is a call, since a subclass may have its own.
void ScriptClass::addVariableGetter(std::string_view name) {
  const auto read = [this, name](Context& context) {
    context.emitReturn(bindClassVariable(context, *findVariable(name), readVariable(context, name),
                                         context.graph().inputs().data()));
  };
  synthesize(name, {}, nullptr, read, ScriptFunction::Flavor::Getter);
}

Value* ScriptClass::readVariable(Context& context, std::string_view name, size_t first) const {
  for (size_t i = first; i < lineage_.size(); ++i) {
    const ScriptClass& owner = *lineage_[i];
    if (const auto own = owner.variables_.find(name); own != owner.variables_.end()) {
      return own->second.variable->asValue(context, nullptr);
    }
    const auto shadow = owner.shadows_.find(name);
    if (shadow == owner.shadows_.end()) continue;
    const Shadow& globals = shadow->second;
    return context.select(
        context.emit(Op::LoadGlobal, {}, BoolType::get(), {.global = globals.is_set}),
        [&] {
          Value* held = context.emit(Op::LoadGlobal, {}, AnyType::get(), {.global = globals.value});
          return context.refine(held, owner.typeOfVariable(context, name));
        },
        [&] { return readVariable(context, name, i + 1); });
  }
  context.raise("AttributeError", context.string(absl::StrCat("type object '", this->name(),
                                                              "' has no attribute '", name, "'")));
  return context.poison();
}

void ScriptClass::assignInheritedVariable(Context& context, std::string_view name,
                                          const Operand& value) {
  if (module_.options().is_library) return SugaredValue::setAttr(context, name, value);
  const auto [entry, is_new] = shadows_.try_emplace(std::string(name));
  auto& [key, shadow] = *entry;
  if (is_new) {
    const auto add = [&](const TypePtr& type) {
      Global& global = context.session.unit().addGlobal(std::string(this->name()),
                                                        module_.topLevel().function());
      global.type = type;
      return &global;
    };
    shadow = {add(BoolType::get()), add(AnyType::get())};
    if (findAttribute(key) == nullptr) addVariableGetter(key);
    context.session.checkEverythingAgain();
  }
  for (ScriptClass* other : subclassesWithMixins()) {
    if (other->findOwnMethod(key) != nullptr || other->findVariable(key) == nullptr ||
        other->findAttribute(key) != nullptr)
      continue;
    other->addVariableGetter(key);
    context.session.checkEverythingAgain();
  }
  Value* converted = convert(context, value, typeOfVariable(context, name),
                             [&] { return absl::StrCat(this->name(), ".", name); });
  context.perform(Op::StoreGlobal, {converted}, {.global = shadow.value});
  context.perform(Op::StoreGlobal, {context.boolean(true)}, {.global = shadow.is_set});
}

void ScriptClass::emitCreation(Context& context) {
  for (const auto& [name, shadow] : shadows_) {
    context.perform(Op::StoreGlobal, {context.boolean(false)}, {.global = shadow.is_set});
  }
  context.setRange(range_);
  if (ScriptFunction* hook = findInheritedMethod("__init_subclass__")) {
    std::vector<Keyword> keywords;
    keywords.reserve(keywords_.size());
    for (const auto& [name, value] : keywords_)
      keywords.push_back({name, range_, {context.constant(value), range_}});
    hook->declaration().specialize({this}).invoke(context, nullptr, {.keywords = keywords});
  }
}

}  // namespace wick::check
