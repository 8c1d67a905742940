// An `Any` has every member, until the script runs.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/type_of.h"

namespace wick {
namespace {

class AnyMembers final : public Members {
 public:
  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (name == "__class__") return std::make_shared<TypeOfValue>(self);
    note(emitter, name);
    return emitSelector(emitter, {Selector::Use::Get, std::string(name)}, {self});
  }

  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    note(emitter, name);
    emitSelector(emitter, {Selector::Use::Set, std::string(name)}, {self, value});
    return true;
  }

  Value* testAttribute(Emitter& emitter, Value* self, std::string_view name) override {
    return emitHasMember(emitter, self, name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    note(emitter, name);
    return callGenerally(emitter, self, name, call);
  }

  TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                        std::string_view keyword) override {
    return AnyType::get();
  }

  bool acceptsRest(const TypePtr& self, std::string_view method) override { return true; }
  bool hasAttribute(const TypePtr& self, std::string_view name) override { return true; }
  bool hasMethod(const TypePtr& self, std::string_view name) override { return true; }
  std::vector<std::string> names(const TypePtr& self) override { return {}; }

 private:
  static void note(Emitter& emitter, std::string_view name) {
    // Every value can be shown.
    if (name == "__str__" || name == "__repr__" || name == "__format__") return;
    emitter.noteDynamic(name.starts_with("__") ? "this operation" : absl::StrCat("`.", name, "`"));
  }
};

}  // namespace

Value* callGenerally(Emitter& emitter, Value* self, std::string_view name, const Call& call) {
  // The methods of operators are left out: by itself, one of those may give NotImplemented.
  using enum Special;
  for (const Special method : {Hash, Bool, Len, Str, Repr, Format, Iter, Reversed, Next, Contains,
                               GetItem, SetItem, DelItem, Index, Pos, Neg, Invert}) {
    if (infoOf(method).name != name || call.isSpread() ||
        infoOf(method).arguments != call.positional.size())
      continue;
    absl::InlinedVector<Operand, 3> operands = {self};
    operands.insert(operands.end(), call.positional.begin(), call.positional.end());
    return emitGeneral(emitter, method, operands);
  }
  return emitGeneralCall(emitter, self, name, call);
}

Members& anyMembers() {
  static absl::NoDestructor<AnyMembers> members;
  return *members;
}

}  // namespace wick
