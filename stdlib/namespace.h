#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_map.h"
#include "absl/types/span.h"
#include "wick/resolver/sugared_value.h"
#include "wick/stdlib/builtin_function.h"

namespace wick {

// A module that is part of Wick. It is filled once and never destroyed, so threads share its
// members with no lock and no count. Every name must be a string literal.
class Namespace final : public SugaredValue {
 public:
  using Fill = void (*)(Namespace& module);

  Namespace(std::string_view name, Fill fill) : name_(name) { fill(*this); }

  // The first value given to a name stays.
  void add(std::string_view name, SugaredValuePtr value);
  void addFunctions(absl::Span<const Builtin> builtins);
  // The library's rows for this owner.
  void addNatives(std::string_view owner);
  void addConstants(std::initializer_list<std::pair<std::string_view, IValue>> constants);
  void addIntrinsics(std::initializer_list<std::pair<std::string_view, Intrinsic>> intrinsics);
  void addType(std::string_view name, TypePtr type);
  // Names that Python has. Any use of one is refused, with `help` if that is not empty.
  void addUnsupported(std::initializer_list<std::string_view> names, std::string_view help = {});

  // Without those that are unsupported.
  const std::vector<std::string_view>& names() const { return names_; }

  std::string kind() const override;
  Role role() const override { return Role::Module; }
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override { return {names_.begin(), names_.end()}; }

 private:
  std::string_view name_;
  absl::flat_hash_map<std::string_view, SugaredValuePtr> members_;
  std::vector<std::string_view> names_;
};

// The one module that `kFill` fills, made on first use.
template <Namespace::Fill kFill>
Namespace& sharedNamespace(std::string_view name) {
  static absl::NoDestructor<Namespace> module(name, kFill);
  return *module;
}

// A builtin function or class.
SugaredValuePtr builtinValue(std::string_view name);

// The names of `typing` that a script can use with no import.
void addTypingNames(Namespace& module);

}  // namespace wick
