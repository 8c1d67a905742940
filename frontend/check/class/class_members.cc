// The attributes and methods of a script class's objects.

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Flavor = ScriptFunction::Flavor;

// The operators that an IntEnum or a StrEnum passes on to its value.
constexpr std::pair<std::string_view, Comparison> kComparisons[] = {
    {"__eq__", Comparison::Eq}, {"__ne__", Comparison::Ne}, {"__lt__", Comparison::Lt},
    {"__le__", Comparison::Le}, {"__gt__", Comparison::Gt}, {"__ge__", Comparison::Ge}};
constexpr std::pair<std::string_view, BinaryOperator> kArithmetic[] = {
    {"add__", BinaryOperator::Add},
    {"sub__", BinaryOperator::Sub},
    {"mul__", BinaryOperator::Mul},
    {"truediv__", BinaryOperator::Div},
    {"floordiv__", BinaryOperator::FloorDiv},
    {"mod__", BinaryOperator::Mod},
    {"and__", BinaryOperator::And},
    {"or__", BinaryOperator::Or},
    {"xor__", BinaryOperator::Xor}};

template <typename Table>
auto findOperator(const Table& table, std::string_view name) {
  const auto* found =
      std::ranges::find_if(table, [&](const auto& row) { return row.first == name; });
  return found != std::end(table) ? std::optional(found->second) : std::nullopt;
}

std::optional<BinaryOperator> arithmeticNamed(std::string_view name) {
  if (!name.starts_with("__")) return std::nullopt;
  return findOperator(kArithmetic, name.substr(name.starts_with("__r") ? 3 : 2));
}

}  // namespace

class InstanceMembers final : public Members {
 public:
  explicit InstanceMembers(ScriptClass& script_class)
      : class_(script_class), type_(script_class.type()) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    Context& context = Context::of(emitter);
    if (ScriptClass::Attribute* attribute = class_.findAttribute(name)) {
      return context.emit(type_.isNamedTuple() ? Op::TupleIndex : Op::GetAttr, {self},
                          class_.attributeType(context, *attribute), {.integer = attribute->slot});
    }
    if (const ScriptClass::ClassVariable* variable = class_.findVariable(name);
        variable && variable->final_value) {
      return context.constant(*variable->final_value);
    }
    if (ScriptFunction* getter = property(name))
      return getter->invoke(context, self, {}, class_.isDispatched());
    if (type_.isException() && name == "args")
      return context.emit(Op::GetAttr, {self}, type_.attributes()[0].type);
    if (type_.isEnum() && name == "name")
      return context.emit(Op::EnumName, {self}, StringType::get());
    if (type_.isEnum() && name == "value") return valueOfMember(context, self);
    if (class_.enum_index_by_name_.contains(name)) return valueOf(context, class_.member(name));
    if (class_.is_broken_ && class_.findMethod(name) == nullptr) return context.poison();
    if (ScriptFunction* unbound = sameForEveryObject(name)) {
      class_.static_uses_.emplace_back(unbound->name(), context.range());
      return unowned(*unbound);
    }
    return std::nullopt;
  }

  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    Context& context = Context::of(emitter);
    ScriptClass::Attribute* attribute = class_.findAttribute(name);
    if (ScriptFunction* setter =
            attribute == nullptr ? class_.findMethod(absl::StrCat(name, "=")) : nullptr) {
      setter->invoke(context, self, {{&value, 1}}, class_.isDispatched());
    } else if (attribute == nullptr && !hasAttribute(nullptr, name) &&
               class_.findMethod(name) == nullptr) {
      return false;
    } else if (attribute == nullptr || type_.dataclassOptions().frozen) {
      if (!class_.is_broken_) reportReadOnly(context, name);
    } else {
      class_.storeAttribute(context, self, *attribute, value);
    }
    return true;
  }

  bool hasAttribute(const TypePtr&, std::string_view name) override {
    return class_.findAttribute(name) != nullptr || property(name) != nullptr ||
           (type_.isException() && name == "args") ||
           (type_.isEnum() && (name == "name" || name == "value")) ||
           (class_.is_broken_ && class_.findMethod(name) == nullptr && !name.starts_with("__"));
  }

  bool isProperty(std::string_view name) override {
    const ScriptFunction* getter = property(name);
    return getter != nullptr && getter->def() != nullptr;
  }

  Value* testAttribute(Emitter& emitter, Value* self, std::string_view name) override {
    const ScriptClass::Attribute* attribute = class_.findAttribute(name);
    if (!class_.hasMember(name)) class_.static_uses_.emplace_back(name, emitter.range());
    if (attribute == nullptr || attribute->is_always_set || !class_.isDispatched()) return nullptr;
    const Variable is_set = emitter.declare(emitter.boolean(true));
    emitter.tryCatch(
        [&] { emitter.emit(Op::GetAttr, {self}, AnyType::get(), {.integer = attribute->slot}); },
        [&](Value*) { emitter.assign(is_set, emitter.boolean(false)); });
    return emitter.take(is_set);
  }

  bool hasMethod(const TypePtr&, std::string_view name) override {
    return method(name) != nullptr || passesToValue(name) || findsSubmodule(name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    Context& context = Context::of(emitter);
    if (passesToValue(name)) return callOnValue(context, self, name, call);
    if (findsSubmodule(name)) {
      return emitSubmoduleLookup(context, self,
                                 call.positional.empty() ? context.none() : call.positional[0]);
    }
    ScriptFunction* found = method(name);
    if (found->takesSelf())
      return found->invoke(context, self, call, class_.isDispatched() && name != "__init__");
    class_.static_uses_.emplace_back(found->name(), context.range());
    return callThroughObject(context, self, name, call);
  }

  TypePtr parameterType(const TypePtr&, std::string_view name, size_t position,
                        std::string_view keyword) override {
    ScriptFunction* found = passesToValue(name) ? nullptr : method(name);
    if (found == nullptr || found->versions()[0] != found) return nullptr;
    return parameterTypeAt(found->parametersAfterSelf(), position, keyword);
  }

  bool acceptsRest(const TypePtr&, std::string_view name) override {
    return method(name) != nullptr && method(name)->acceptsRest();
  }

  TypePtr boundMethodType(const TypePtr&, std::string_view name) override {
    ScriptFunction* found = method(name);
    if (found == nullptr) return nullptr;
    const TypePtr result = found->knownResult();
    return callableType(found->parametersAfterSelf(), result ? result : UnknownType::ofResult());
  }

  std::vector<std::string> names(const TypePtr&) override {
    std::vector<std::string> all = class_.memberNames();
    for (const ScriptClass* owner = &class_; owner != nullptr; owner = owner->base_) {
      for (const ScriptClass::Attribute& attribute : owner->attributes_)
        all.emplace_back(attribute.name);
    }
    if (type_.isEnum()) all.insert(all.end(), {"name", "value"});
    return all;
  }

 private:
  ScriptFunction* property(std::string_view name) const {
    ScriptFunction* found = class_.findMethod(name);
    return found != nullptr && found->flavor() == Flavor::Getter ? found : nullptr;
  }
  ScriptFunction* method(std::string_view name) const {
    ScriptFunction* found = class_.findMethod(name);
    return found != nullptr && found->flavor() != Flavor::Getter ? found : nullptr;
  }

  // A static or a class method that no subclass has its own version of; otherwise null.
  ScriptFunction* sameForEveryObject(std::string_view name) {
    if (method(name) == nullptr || method(name)->takesSelf()) return nullptr;
    ScriptFunction* own = class_.methodOfClass(name);
    const auto has_it = [&](ScriptClass* subclass) { return subclass->methodOfClass(name) == own; };
    return std::ranges::all_of(class_.subclasses(), has_it) ? own : nullptr;
  }

  // A static or a class method, which is that of the object's own class.
  Operand callThroughObject(Context& context, Value* self, std::string_view name,
                            const Call& call) {
    const std::vector<ScriptClass*> subclasses = class_.subclasses();
    if (subclasses.empty()) return class_.methodOfClass(name)->invoke(context, nullptr, call);
    const Variable result = context.declare();
    context.scope([&](Emitter::Label& done) {
      for (ScriptClass* subclass : std::views::reverse(subclasses)) {
        ScriptFunction* own = subclass->methodOfClass(name);
        if (own->owner() != subclass || own->takesSelf()) continue;
        const TypePtr type = &subclass->type();
        context.ifThen(testIsInstance(context, self, {}, {type}).condition, [&] {
          context.assign(result, own->invoke(context, nullptr, call).value);
          context.exit(done);
        });
      }
      context.assign(result, class_.methodOfClass(name)->invoke(context, nullptr, call).value);
    });
    return context.take(result);
  }

  bool findsSubmodule(std::string_view name) const {
    return type_.is_module() && name == "__getitem__" && method(name) == nullptr;
  }

  void reportReadOnly(Context& context, std::string_view name) const {
    Diagnostic& error = context.error(
        Code::ReadOnly, absl::StrCat("can't assign to `", name, "` of `", class_.name(), "`"));
    const ScriptFunction* getter = property(name);
    if (class_.findVariable(name) != nullptr) {
      error.note("it is a class variable")
          .help(absl::StrCat("assign it on the class, or set `self.", name, "` in `__init__`"));
    } else if (getter != nullptr) {
      error.label(getter->function.range(), "this property has no setter")
          .help(absl::StrCat("add one, under `@", name, ".setter`"));
    } else if (type_.dataclassOptions().frozen) {
      error.note("the dataclass is frozen");
    }
  }

  Value* valueOfMember(Context& context, Value* member) const {
    return context.emit(Op::EnumValue, {member}, class_.value_type_);
  }

  bool passesToValue(std::string_view name) const {
    const ScriptFunction* own = class_.acts_as_value_ ? class_.findMethod(name) : nullptr;
    if (!class_.acts_as_value_ || (own != nullptr && own->def() != nullptr)) return false;
    return findOperator(kComparisons, name) || arithmeticNamed(name) ||
           (class_.value_type_->is<IntType>() && (name == "__int__" || name == "__index__"));
  }

  Operand callOnValue(Context& context, Value* self, std::string_view name,
                      const Call& call) const {
    Value* own = valueOfMember(context, self);
    if (call.positional.size() != 1) return own;
    Operand other = call.positional[0];
    if (other.value != nullptr && other.value->type() == &type_)
      other.value = valueOfMember(context, other.value);
    if (const std::optional<Comparison> op = findOperator(kComparisons, name))
      return emitComparison(context, *op, own, other);
    const std::optional<BinaryOperator> op = arithmeticNamed(name);
    if (!op) return own;
    return name.starts_with("__r") ? emitBinary(context, *op, other, own)
                                   : emitBinary(context, *op, own, other);
  }

  ScriptClass& class_;
  const ClassType& type_;
};

Members* ScriptClass::instanceMembers() {
  if (!members_) members_ = std::make_unique<InstanceMembers>(*this);
  return members_.get();
}

}  // namespace wick::check
