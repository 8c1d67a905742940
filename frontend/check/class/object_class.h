#pragma once

#include <memory>
#include <string_view>

#include "wick/frontend/check/class/instance_members.h"
#include "wick/frontend/check/class/script_class.h"

namespace wick::check {

// A class whose objects are made by `__init__`: a plain one, an exception, or an archive's module.
class ObjectClass : public ScriptClass {
 public:
  ObjectClass(Module& module, const ClassHeader& header);

  void declareMember(const MemberDeclaration& member) override;
  void finishBody(const ast::ClassDef& def) override;

  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override;
  bool acceptsRest() const override;
  SugaredValuePtr member(std::string_view name) override;
  Members* instanceMembers() override { return members_.get(); }

 protected:
  // An object of this type, with nothing set.
  virtual Value* allocate(Context& context, const TypePtr& instance);
  // What a call does if no script defines an `__init__`.
  virtual void initializeByDefault(Context& context, Value* object, const Call& call);

 private:
  void reportIfAbstract(Context& context) const;
  void storeDefaults(Context& context, Value* object);

  std::unique_ptr<InstanceMembers> members_;
};

// An exception keeps the arguments that it was given, as `args`.
void setExceptionArguments(Context& context, Value* exception, const Call& call);

}  // namespace wick::check
