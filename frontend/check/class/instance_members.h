#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/frontend/check/class/script_class.h"

namespace wick::check {

// The attributes and methods of a script class's objects.
class InstanceMembers : public Members {
 public:
  explicit InstanceMembers(ScriptClass& script_class) : class_(script_class) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override;
  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override;
  bool hasAttribute(const TypePtr& self, std::string_view name) override;
  bool isProperty(std::string_view name) override;
  Value* testAttribute(Emitter& emitter, Value* self, std::string_view name) override;
  bool hasMethod(const TypePtr& self, std::string_view name) override;
  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override;
  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override;
  bool acceptsRest(const TypePtr& self, std::string_view name) override;
  TypePtr boundMethodType(const TypePtr& self, std::string_view name) override;
  std::vector<std::string> names(const TypePtr& self) override;

 private:
  bool isDispatched() const;
  bool usesEntry(Context& context, const Value* self, std::string_view name) const;
  // Whether only a subclass with mixins has this, as a method or else as an attribute.
  bool isLeftToSubclass(std::string_view name, bool is_method) const;
  // An interface's attribute has a slot only in the classes that derive from it.
  ClassAttribute* slotOf(std::string_view name) const;
  ScriptFunction* property(std::string_view name) const;
  ScriptFunction* method(std::string_view name) const;
  // Whether the class is one of the library's with a `__getattr__`, which answers for this name.
  bool isLeftToHook(std::string_view name) const;
  const IValue* constant(std::string_view name) const;
  ScriptFunction* sameForEveryObject(std::string_view name) const;
  Operand callThroughObject(Context& context, Value* self, std::string_view name,
                            const Call& call) const;
  void reportReadOnly(Context& context, std::string_view name) const;

  ScriptClass& class_;
};

}  // namespace wick::check
