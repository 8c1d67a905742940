// A static method, a class method or an inner class, reached through an object or a class whose
// real class may be one of several.

#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

class OwnClassMember final : public SugaredValue {
 public:
  OwnClassMember(ScriptClass& seen, Members& members, Value* self, std::string_view name)
      : seen_(seen), members_(members), self_(self), name_(name) {}

  std::string kind() const override { return absl::StrCat("method `", name_, "`"); }
  Role role() const override { return Role::Function; }
  bool keepIdentity(absl::FunctionRef<SugaredValuePtr()>) override { return false; }
  std::vector<Value**> heldValues() override { return {&self_}; }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    Value* own = isAbstract(*self_->type(), Abstract::Class) ? self_ : emitTypeOf(emitter, self_);
    const SugaredValuePtr usual = seen_.member(name_);
    const Variable result = emitter.declare();
    emitter.scope([&](Emitter::Label& done) {
      for (ScriptClass* other : std::vector(seen_.subclasses())) {
        if (emitter.mustStop() || other->member(name_) == usual) continue;
        emitter.ifThen(other->testIs(emitter, own), [&] {
          emitter.assign(result, valueOf(emitter, other->attr(emitter, name_), expected));
          emitter.exit(done);
        });
      }
      emitter.assign(result, valueOf(emitter, usual, expected));
    });
    return emitter.take(result);
  }

  Operand attr(Emitter& emitter, std::string_view name) override {
    return emitGetAttr(emitter, emitSelector(emitter, {Selector::Use::Get, name_}, {self_}), name,
                       emitter.range());
  }
  Operand call(Emitter& emitter, const Call& call) override {
    return members_.callMethod(emitter, self_, name_, call);
  }
  TypePtr parameterType(size_t position, std::string_view keyword) override {
    return members_.parameterType(self_->type(), name_, position, keyword);
  }
  bool acceptsRest() const override { return members_.acceptsRest(self_->type(), name_); }

 private:
  ScriptClass& seen_;
  Members& members_;
  Value* self_;
  std::string name_;
};

}  // namespace

SugaredValuePtr memberOfOwnClass(ScriptClass& seen, Members& members, Value* self,
                                 std::string_view name) {
  return std::make_shared<OwnClassMember>(seen, members, self, name);
}

}  // namespace wick::check
