#include <algorithm>
#include <memory>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/object_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/text.h"
#include "wick/types/exception_classes.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Flavor = ScriptFunction::Flavor;

// What the builtin exceptions give for `str(self)`.
Value* emitExceptionText(Context& context, Value* self) {
  const auto is_a = [&](const TypePtr& type) {
    return context.emit(Op::IsInstance, {self}, BoolType::get(), context.graph().keep(type));
  };
  Value* arguments = emitGetAttr(context, self, "args", {}).value;
  const auto of_one = [&] {
    const Operand only = emitGetItem(context, arguments, context.integer(0));
    return context.select(
        is_a(exceptionClass(ExceptionKind::KeyError)),
        [&] { return emitFormatField(context, only, 'r', nullptr); },
        [&] { return emitStr(context, only); });
  };
  const auto of_others = [&] {
    const TypePtr has_own_text =
        unionOf({exceptionClass(ExceptionKind::OSError), exceptionClass(ExceptionKind::SyntaxError),
                 exceptionClass(ExceptionKind::UnicodeError)});
    context.ifThen(is_a(has_own_text), [&] {
      context.raise("NotImplementedError",
                    context.string("Wick supports this `__str__` only for one argument"));
    });
    return context.select(
        emitTruth(context, arguments), [&] { return emitStr(context, arguments); },
        [&] { return context.string(""); });
  };
  return context.select(
      context.emit(Op::IntEq, {emitLen(context, arguments), context.integer(1)}, BoolType::get()),
      of_one, of_others);
}

// Finds what comes after `home`, the class whose body it stands in, in the lineage of the object's
// own class. That is `seen` or a subclass.
class SuperValue final : public SugaredValue {
 public:
  SuperValue(const ScriptClass& home, ScriptClass& seen, Value* self, std::string_view name = "")
      : home_(home), seen_(seen), self_(self), name_(name) {}

  std::string kind() const override {
    return name_.empty() ? "`super()`" : absl::StrCat("method `", name_, "`");
  }
  Role role() const override { return name_.empty() ? SugaredValue::role() : Role::Function; }
  std::vector<Value**> heldValues() override {
    return self_ != nullptr ? std::vector{&self_} : std::vector<Value**>();
  }

  Operand attr(Emitter& emitter, std::string_view name) override {
    if (!name_.empty()) return SugaredValue::attr(emitter, name);
    const auto member = std::make_shared<SuperValue>(home_, seen_, self_, name);
    ScriptFunction* method = member->anyTarget();
    if (method == nullptr && seen_.isBroken()) return emitter.poison();
    if (method == nullptr && !member->isMethodOfObject()) return SugaredValue::attr(emitter, name);
    if (method != nullptr && self_ == nullptr) return unowned(*method);
    if (method != nullptr && method->flavor() == Flavor::Getter) return member->call(emitter, {});
    return SugaredValuePtr(member);
  }

  Operand call(Emitter& emitter, const Call& call) override {
    if (name_.empty()) return SugaredValue::call(emitter, call);
    Context& context = Context::of(emitter);
    const std::vector<ScriptClass*> others = classesThatDiffer();
    if (others.empty()) return callFor(context, seen_, call, /*is_sure=*/true);
    const Variable result = context.declare();
    Value* own = emitTypeOf(context, self_);
    context.scope([&](Emitter::Label& done) {
      for (ScriptClass* other : others) {
        context.ifThen(other->testIs(context, own), [&] {
          context.assign(result, callFor(context, *other, call, false));
          context.exit(done);
        });
      }
      context.assign(result, callFor(context, seen_, call, false));
    });
    return context.take(result);
  }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    ScriptFunction* method = anyTarget();
    if (method == nullptr || self_ == nullptr) return SugaredValue::asValue(emitter, expected);
    TypePtr type = expectedOfKind(expected, TypeKind::FunctionType);
    if (!type) type = callableType(method->parametersAfterSelf(), UnknownType::ofResult());
    const bool is_known = classesThatDiffer().empty() && method->declaration().decorated == nullptr;
    if (is_known && !method->takesSelf()) return method->asValue(emitter, expected);
    return emitBoundClosure(
        emitter, type,
        {method->identity(), is_known ? method->closureNames() : GraphFunction::Names(), self_,
         mark_},
        [&](Emitter& inner, Value* self, const Call& call) {
          return SuperValue(home_, seen_, self, name_).call(inner, call);
        });
  }
  bool keepIdentity(absl::FunctionRef<SugaredValuePtr()> mark) override {
    if (anyTarget() != nullptr && anyTarget()->flavor() == Flavor::ClassMethod) return false;
    if (!mark_) mark_ = mark();
    return true;
  }
  TypePtr parameterType(size_t position, std::string_view keyword) override {
    ScriptFunction* method = anyTarget();
    return method != nullptr ? parameterTypeAt(method->parametersAfterSelf(), position, keyword)
                             : nullptr;
  }

  bool acceptsRest() const override { return anyTarget() != nullptr && anyTarget()->acceptsRest(); }

 private:
  bool isMethodOfContainer() const {
    const TypePtr container = seen_.type().containerBase();
    return container && self_ != nullptr &&
           (name_ == "__repr__" || inheritsMethod(container, name_));
  }

  bool isMethodOfObject() const {
    if (isMethodOfContainer()) return true;
    if (self_ == nullptr) return name_ == "__init_subclass__";
    const ClassFlavor flavor = seen_.type().flavor();
    return name_ == "__init__" || (name_ == "__str__" && (flavor == ClassFlavor::Object ||
                                                          flavor == ClassFlavor::Exception));
  }

  // For an object of the class `actual`. Null if no script's class has it.
  ScriptFunction* targetFor(ScriptClass& actual) const {
    const std::vector<ScriptClass*>& lineage = actual.lineage();
    for (auto next = std::ranges::find(lineage, &home_) + 1; next != lineage.end(); ++next) {
      // An attribute belongs to the object, and its getter is no property of a base.
      ScriptFunction* method =
          (*next)->findAttribute(name_) == nullptr ? (*next)->findOwnMethod(name_) : nullptr;
      if (method == nullptr) continue;
      return method->flavor() == Flavor::ClassMethod ? &method->declaration().specialize({&actual})
                                                     : method;
    }
    return nullptr;
  }

  std::vector<ScriptClass*> classesThatDiffer() const {
    if (self_ == nullptr) return {};
    const ScriptFunction* usual = targetFor(seen_);
    std::vector<ScriptClass*> others = usual != nullptr && usual->flavor() == Flavor::ClassMethod
                                           ? seen_.subclasses()
                                           : seen_.subclassesWithMixins();
    std::erase_if(others, [&](ScriptClass* other) {
      return targetFor(*other) == usual &&
             (usual != nullptr || other->type().isException() == seen_.type().isException());
    });
    return others;
  }

  ScriptFunction* anyTarget() const {
    if (name_.empty()) return nullptr;
    if (ScriptFunction* usual = targetFor(seen_)) return usual;
    for (ScriptClass* other : classesThatDiffer()) {
      if (ScriptFunction* method = targetFor(*other)) return method;
    }
    return nullptr;
  }

  // Unless it `is_sure` that the object is of this class, a mistake is left to be raised.
  Value* callFor(Context& context, ScriptClass& actual, const Call& call, bool is_sure) const {
    // Its type arguments are kept, where they can be.
    Value* self = self_ == nullptr || self_->type()->isSubtypeOf(actual.type())
                      ? self_
                      : context.refine(self_, &actual.type());
    if (ScriptFunction* method = targetFor(actual))
      return method->invoke(context, method->takesSelf() ? self : nullptr, call).value;
    if (isMethodOfContainer()) return valueOf(context, callInherited(context, self, name_, call));
    if (!isMethodOfObject()) {
      context.raise("AttributeError",
                    context.string(absl::StrCat("'super' object has no attribute '", name_, "'")));
    } else if (name_ == "__str__") {
      bindNoArguments(context, call);
      return actual.type().isException() ? emitExceptionText(context, self)
                                         : emitFormatField(context, self, 'r', nullptr);
    } else if (self != nullptr && actual.type().isException()) {
      if (!call.keywords.empty()) {
        context.raise("TypeError",
                      context.string(absl::StrCat(actual.name(), "() takes no keyword arguments")));
        return context.none();
      }
      setExceptionArguments(context, self, call);
    } else if (!is_sure && call.positional.size() + call.keywords.size() != 0) {
      context.raise(
          "TypeError",
          context.string(
              "object.__init__() takes exactly one argument (the instance to initialize)"));
    } else {
      bindNoArguments(context, call);
    }
    return context.none();
  }

  static void bindNoArguments(Context& context, const Call& call) {
    ValueList none;
    bindArguments(context, {"object", {}}, {}, call, none);
  }

  const ScriptClass& home_;
  ScriptClass& seen_;
  Value* self_;
  std::string_view name_;  // empty until an attribute is taken
  SugaredValuePtr mark_;
};

}  // namespace

SugaredValuePtr superOf(const ScriptFunction& method, Value* self) {
  return std::make_shared<SuperValue>(*method.declaration().owner, *method.owner(), self);
}

}  // namespace wick::check
