#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "wick/frontend/check/class/protocol_members.h"
#include "wick/frontend/check/class/script_class.h"

namespace wick::check {

// A `Protocol` or a `@torch.jit.interface`, which any class with its members fits.
//
// Those classes keep an attribute in different slots, or compute it, so to a protocol each one is a
// getter that is found by name. It requires a setter too once some code assigns the attribute
// through it.
class ProtocolClass final : public ScriptClass {
 public:
  ProtocolClass(Module& module, const ClassHeader& header)
      : ScriptClass(module, header), is_runtime_checkable_(header.is_runtime_checkable) {}

  // Whether Python lets `isinstance` test for it.
  bool isRuntimeCheckable() const;

  void finishBody(const ast::ClassDef& def) override;
  void complete() override;
  void addMethod(ScriptFunction& method) override;
  bool needsEntryFor(std::string_view name) const override { return has_unfit_substitute_; }
  void noteTest(SourceRange use) override;
  void guardTest(Context& context, Value* value) const override;
  void addDispatchedMethods(std::vector<Task*>& tasks) override;
  void publish() override;

  Operand call(Emitter& emitter, const Call& call) override;
  Members* instanceMembers() override { return &members_; }

 private:
  std::vector<ScriptClass*> substitutes() const override;
  void require(ScriptFunction& method);
  void settle();
  void findUnfitSubstitute();
  void findDoubtfulAttributes();
  void checkIsSettled(ScriptFunction& method);
  // Its own and its bases'.
  std::vector<ScriptFunction*> requirements() const;
  // Visits each method that is called through it, with each that such a call may land in.
  void forEachImplementation(absl::FunctionRef<void(ScriptFunction&, ScriptFunction&)> visit);
  void checkCallsOf(ScriptFunction& required, ScriptFunction& implementation) const;
  void checkTestOf(const ClassType& other) const;

  bool is_runtime_checkable_;
  bool is_complete_ = false;
  // Some class doesn't fit as it is, and yet its objects can get this type through a base or `Any`.
  bool has_unfit_substitute_ = false;
  // Those that it requires, and that an object of a fitting class may lack. Only if it is tested.
  std::vector<std::pair<const ScriptClass*, std::string_view>> doubtful_attributes_;
  SourceRange tested_at_;
  ProtocolMembers members_{*this};
};

}  // namespace wick::check
