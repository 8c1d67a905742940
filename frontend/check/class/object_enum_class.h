#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/class/object_class.h"

namespace wick::check {

// The static method that gives `auto()` its values.
inline constexpr std::string_view kNextValueHook = "_generate_next_value_";

// An enum whose members are objects, made where the class stands: a `Flag`, or one that has an
// `__init__` or a value that is no constant. What they do is in the library's enum.py, from whose
// `_Member` it derives.
class ObjectEnumClass final : public ObjectClass {
 public:
  ObjectEnumClass(Module& module, const ClassHeader& header);

  void declareMember(const MemberDeclaration& member) override;
  void finishBody(const ast::ClassDef& def) override;
  void emitCreation(Context& context) override;
  bool hasCreationHook() const override { return true; }

  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override { return nullptr; }
  bool acceptsRest() const override { return false; }
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;
  Operand getitem(Emitter& emitter, const Operand& index) override;
  Value* contains(Emitter& emitter, const Operand& item) override;
  Operand attr(Emitter& emitter, std::string_view name) override;
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;

 private:
  struct Member {
    std::string_view name;
    SourceRange range;
    std::optional<IValue> constant;
    SugaredValuePtr value;  // as the class's body sees it
    Global* object = nullptr;
  };

  bool derivesFromLibrary(std::string_view name) const;
  std::optional<IValue> nextAuto() const;
  // What `auto()` stands for, in a class with a `_generate_next_value_`.
  Operand generateValue(Context& context, ScriptFunction& hook, size_t position) const;
  Global& addGlobal(std::string_view name, TypePtr type);
  Value* loadTable(Emitter& emitter) const;
  Value* askTable(Emitter& emitter, std::string_view method, const Operand& argument) const;

  std::vector<Member> enum_members_;
  absl::flat_hash_map<std::string_view, size_t> position_by_name_;
  Global* table_ = nullptr;
  bool has_counted_ = false;  // an `auto()` has been given the usual value
};

// Whether it is an enum of either kind.
bool isEnumClass(const ScriptClass& script_class);
// Whether a class that derives from `Enum` needs its members to be objects, and not constants.
bool needsObjectEnum(Module& module, const ast::ClassDef& def);
// A class of the library's enum.py; null if the host has left that out.
ScriptClass* enumLibraryClass(Module& user, std::string_view name);

}  // namespace wick::check
