#include <memory>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/object_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/conversion.h"

namespace wick::check {
namespace {

class SuperValue final : public SugaredValue {
 public:
  SuperValue(ScriptClass& owner, Value* self, std::string_view method = "")
      : owner_(owner), self_(self), method_(method) {}

  std::string kind() const override {
    return method_.empty() ? "`super()`" : absl::StrCat("method `", method_, "`");
  }
  Role role() const override { return method_.empty() ? SugaredValue::role() : Role::Function; }

  Operand attr(Emitter& emitter, std::string_view name) override {
    ScriptFunction* method = owner_.findInheritedMethod(name);
    // An attribute belongs to the object, and its getter is no property of a base.
    if (const ClassAttribute* attribute = owner_.findAttribute(name);
        attribute != nullptr && &attribute->owner != &owner_)
      method = nullptr;
    if (method == nullptr && owner_.isBroken()) return emitter.poison();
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
  ScriptFunction* inherited() const { return owner_.findInheritedMethod(method_); }

  ScriptClass& owner_;
  Value* self_;
  std::string_view method_;  // empty until an attribute is taken
};

}  // namespace

SugaredValuePtr superOf(ScriptClass& owner, Value* self) {
  return std::make_shared<SuperValue>(owner, self);
}

}  // namespace wick::check
