// A class as a script names it: `Point(1, 2)`, `Color.RED`, `Shape.count`, `super()`.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// An exception keeps the arguments that it was given, in slot 0.
void setExceptionArguments(Context& context, Value* exception, const Call& call) {
  ValueList values;
  for (const Operand& argument : call.positional) values.push_back(valueOf(context, argument));
  context.perform(Op::SetAttr, {exception, context.tuple(values)});
}

}  // namespace

class SuperValue final : public SugaredValue {
 public:
  SuperValue(ScriptClass& owner, Value* self, std::string_view method = "")
      : owner_(owner), self_(self), method_(method) {}

  std::string kind() const override {
    return method_.empty() ? "`super()`" : absl::StrCat("method `", method_, "`");
  }
  Role role() const override { return method_.empty() ? SugaredValue::role() : Role::Function; }

  Operand attr(Emitter& emitter, std::string_view name) override {
    ScriptFunction* method = owner_.base_ != nullptr ? owner_.base_->findMethod(name) : nullptr;
    if (method == nullptr && owner_.is_broken_) return emitter.poison();
    if (method == nullptr && name != "__init__") return SugaredValue::attr(emitter, name);
    if (method != nullptr && method->flavor() == ScriptFunction::Flavor::ClassMethod) {
      return unowned(method->declaration().specialize({&owner_}));
    }
    if (method != nullptr && (self_ == nullptr || !method->takesSelf())) return unowned(*method);
    if (method != nullptr && method->flavor() == ScriptFunction::Flavor::Getter) {
      return method->invoke(Context::of(emitter), self_, {});
    }
    return std::make_shared<SuperValue>(owner_, self_, name);
  }

  Operand call(Emitter& emitter, const Call& call) override {
    if (method_.empty() || self_ == nullptr) return SugaredValue::call(emitter, call);
    Context& context = Context::of(emitter);
    if (ScriptFunction* method = inherited()) return method->invoke(context, self_, call);
    // The `__init__` of `object`, or of a builtin exception.
    if (owner_.type().isException()) {
      setExceptionArguments(context, self_, call);
    } else {
      ValueList none;
      bindArguments(context, {"object", {}}, {}, call, none);
    }
    return context.none();
  }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    ScriptFunction* method = inherited();
    if (method == nullptr || self_ == nullptr) return SugaredValue::asValue(emitter, expected);
    TypePtr type = expectedOfKind(expected, TypeKind::FunctionType);
    if (!type) {
      type = callableType(method->parametersAfterSelf(), method->result(Context::of(emitter)));
    }
    return emitter.closure(type, method->identity(), {self_},
                           [&](Emitter& inner, Emitter::Inputs held, const Call& call) {
                             return method->invoke(Context::of(inner), held[0], call);
                           });
  }

  TypePtr parameterType(size_t position, std::string_view keyword) override {
    ScriptFunction* method = inherited();
    return method != nullptr ? parameterTypeAt(method->parametersAfterSelf(), position, keyword)
                             : nullptr;
  }
  bool acceptsRest() const override { return inherited() != nullptr && inherited()->acceptsRest(); }

 private:
  ScriptFunction* inherited() const {
    return owner_.base_ != nullptr ? owner_.base_->findMethod(method_) : nullptr;
  }

  ScriptClass& owner_;
  Value* self_;
  std::string_view method_;  // empty until an attribute is taken
};

SugaredValuePtr superOf(ScriptClass& owner, Value* self) {
  return std::make_shared<SuperValue>(owner, self);
}

std::string ScriptClass::identity() const { return absl::StrCat(name(), " at ", absl::Hex(this)); }

std::string ScriptClass::kind() const {
  return absl::StrCat(type_->isEnum() ? "enum `" : "class `", name(), "`");
}

Operand ScriptClass::call(Emitter& emitter, const Call& call) {
  Context& context = Context::of(emitter);
  ValueList arguments;
  if (type_->isNamedTuple()) {
    if (!bindArguments(context, {name(), range_}, field_parameters_, call, arguments))
      return context.poison();
    return context.emit(Op::TupleConstruct, arguments, type_);
  }
  if (type_->isEnum()) {
    const Parameter value{"value", range_, ast::ParameterKind::Normal, AnyType::get()};
    if (!bindArguments(context, {name(), range_}, {&value, 1}, call, arguments))
      return context.poison();
    return context.emit(Op::EnumFromValue, arguments, type_);
  }
  if (type_->isInterface()) {
    context.error(Code::NotCallable,
                  absl::StrCat("`", name(), "` is an interface, and has no objects of its own"));
    return context.poison();
  }
  for (const ScriptClass* owner = this; owner != nullptr && is_abstract_base_;
       owner = owner->base_) {
    for (const ScriptFunction* method : owner->methods_) {
      if (!method->isAbstract() || findMethod(method->lookupName()) != method) continue;
      context
          .error(Code::InvalidClass,
                 absl::StrCat("`", name(), "` is abstract, because it doesn't define `",
                              method->name(), "`"))
          .label(method->function.range(), "declared abstract here");
      return construct(context, call);
    }
  }
  return construct(context, call);
}

Operand ScriptClass::construct(Context& context, const Call& call) {
  Value* object = context.emit(Op::CreateObject, {}, type_);
  for (const ScriptClass* owner = this; owner != nullptr; owner = owner->base_) {
    for (const Attribute& attribute : owner->attributes_) {
      const ClassVariable* initial =
          variables_.empty() && base_ == nullptr ? nullptr : findVariable(attribute.name);
      if (initial == nullptr) continue;
      storeAttribute(context, object, *findAttribute(attribute.name),
                     initial->variable->asValue(context, nullptr));
    }
  }
  if (type_->isException()) setExceptionArguments(context, object, call);
  if (ScriptFunction* initializer = findMethod("__init__");
      initializer != nullptr && initializer->takesSelf()) {
    initializer->invoke(context, object, call);
  } else if (!is_broken_) {
    ValueList none;
    bindArguments(context, {name(), range_}, {},
                  type_->isException() ? Call{.keywords = call.keywords} : call, none);
  }
  return object;
}

TypePtr ScriptClass::parameterType(size_t position, std::string_view keyword) {
  if (type_->isNamedTuple()) return parameterTypeAt(field_parameters_, position, keyword);
  ScriptFunction* initializer = findMethod("__init__");
  return initializer != nullptr
             ? parameterTypeAt(initializer->parametersAfterSelf(), position, keyword)
             : nullptr;
}

bool ScriptClass::acceptsRest() const {
  const ScriptFunction* initializer = findMethod("__init__");
  return initializer != nullptr && initializer->acceptsRest() && !type_->isException();
}

ScriptFunction* ScriptClass::methodOfClass(std::string_view name) {
  ScriptFunction* method = findMethod(name);
  if (method == nullptr || method->flavor() != ScriptFunction::Flavor::ClassMethod ||
      method->owner() == this)
    return method;
  return method_by_name_[name] = &method->declaration().specialize({this});
}

SugaredValuePtr ScriptClass::member(std::string_view name) {
  if (const auto found = enum_index_by_name_.find(name); found != enum_index_by_name_.end()) {
    return std::make_shared<ConstantValue>(IValue::enumMember(type_, found->second));
  }
  if (const ClassVariable* found = findVariable(name)) {
    return found->final_value ? std::make_shared<ConstantValue>(*found->final_value)
                              : unowned(*found->variable);
  }
  if (name == "__new__" && module_.options().is_archive_code &&
      type_->flavor() == ClassFlavor::Object) {
    return allocatorOf(type_);
  }
  if (name == "__name__") return std::make_shared<ConstantValue>(this->name());
  if (name == "_fields" && type_->isNamedTuple()) {
    const std::vector<std::string_view> names = positionalFields();
    return std::make_shared<ConstantValue>(IValue::tuple({names.begin(), names.end()}));
  }
  ScriptFunction* method = methodOfClass(name);
  return method != nullptr && method->flavor() != ScriptFunction::Flavor::Getter ? unowned(*method)
                                                                                 : nullptr;
}

SugaredValuePtr ScriptClass::nameInBody(std::string_view name) {
  return variables_.contains(name) || enum_index_by_name_.contains(name) ? member(name) : nullptr;
}

bool ScriptClass::isNamedIn(const ast::Expr& expr) const {
  bool found = false;
  forEachName(expr, [&](const ast::Name& name) {
    const std::string_view text = module_.mangled({name.symbol, name.range});
    found = found || variables_.contains(text) || enum_index_by_name_.contains(text);
  });
  return found;
}

std::vector<std::string> ScriptClass::memberNames() {
  std::vector<std::string> names;
  for (const ScriptClass* owner = this; owner != nullptr; owner = owner->base_) {
    for (const auto& [name, index] : owner->enum_index_by_name_) names.emplace_back(name);
    for (const auto& [name, method] : owner->method_by_name_) names.push_back(name);
  }
  return names;
}

Operand ScriptClass::attr(Emitter& emitter, std::string_view name) {
  if (SugaredValuePtr found = member(name)) return found;
  if (is_broken_) return emitter.poison();
  if (!hasMember(name)) return SugaredValue::attr(emitter, name);
  emitter.error(Code::UnknownAttribute, absl::StrCat("`", name, "` belongs to each `", this->name(),
                                                     "` object, and not to the class"));
  return emitter.poison();
}

void ScriptClass::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  const auto own = variables_.find(name);
  if (own == variables_.end() || own->second.final_value)
    return SugaredValue::setAttr(emitter, name, value);
  if (findAttribute(name) != nullptr) {
    Context::of(emitter).unsupported(
        {}, absl::StrCat("assigning `", name, "` both on the class and on its objects"));
    return;
  }
  own->second.variable->store(Context::of(emitter), value);
}

Value* ScriptClass::allMembers(Emitter& emitter) {
  std::vector<Value*> members;
  for (size_t i = 0; i < type_->enumMembers().size(); ++i)
    members.push_back(emitter.constant(IValue::enumMember(type_, i)));
  return emitter.emit(Op::ListConstruct, members, ListType::create(type_));
}

std::unique_ptr<Iterator> ScriptClass::iter(Emitter& emitter) {
  return type_->isEnum() ? emitIter(emitter, allMembers(emitter)) : SugaredValue::iter(emitter);
}

Value* ScriptClass::len(Emitter& emitter) {
  return type_->isEnum() ? emitter.integer(static_cast<int64_t>(type_->enumMembers().size()))
                         : SugaredValue::len(emitter);
}

Operand ScriptClass::getitem(Emitter& emitter, const Operand& index) {
  if (!type_->isEnum()) return SugaredValue::getitem(emitter, index);
  Value* name = convert(emitter, index, StringType::get(), [] { return "the name of a member"; });
  // The runtime knows each member by its first name only.
  const Variable first_name = emitter.declare(name);
  std::vector<std::pair<std::string_view, size_t>> names(enum_index_by_name_.begin(),
                                                         enum_index_by_name_.end());
  std::ranges::sort(names);
  for (const auto& [alias, member] : names) {
    const std::string& first = type_->enumMembers()[member].name;
    if (alias == first) continue;
    emitter.ifThen(emitter.emit(Op::StrEq, {name, emitter.string(alias)}, BoolType::get()),
                   [&] { emitter.assign(first_name, emitter.string(first)); });
  }
  return emitter.emit(Op::EnumFromName, {emitter.take(first_name)}, type_);
}

}  // namespace wick::check
