#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/special_method.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/types.h"

namespace wick::runtime {

// How a general operation hands its work on, once it knows the class of a value.

// Runs the native for a builtin class. The arguments have the types that its row asks for, and
// `result` is the type of what it gives.
template <typename... Arguments>
Owned<> callNative(Vm& vm, const Native& native, const TypePtr& result, Arguments... arguments) {
  static constexpr uint16_t kInOrder[] = {0, 1, 2, 3, 4};
  std::array words = {Word{.boxed = Boxed(arguments)}...};
  for (size_t i = 0; i < words.size(); ++i) {
    WICK_ASSIGN(words[i], vm.unbox(words[i].boxed, native.parameters[i]));
  }
  WICK_ASSIGN(const Word word, native.entry(vm, words.data(), kInOrder, vm.layoutOf(*result)));
  if (!native.result) return vm.own(Boxed::none());
  return native.result == Storage::Boxed ? Owned<>(vm.heap(), word.boxed)
                                         : vm.box(word, *native.result);
}

// Nothing if the class of `self` has no such method.
template <typename... Arguments>
std::optional<Owned<>> callSpecial(Vm& vm, Special method, Boxed self, Arguments... arguments) {
  const Function* function = findMethod(vm, self, method);
  if (function == nullptr) return std::nullopt;
  return vm.call(*function, std::array{self, Boxed(arguments)...});
}

// The types of the containers that general operations make, which can hold anything.
inline TypePtr anyList() { return ListType::create(AnyType::get()); }
inline TypePtr anyDict() { return dictOf(AnyType::get(), AnyType::get()); }
inline TypePtr anySet() { return setOf(AnyType::get()); }
inline TypePtr anyTuple() { return VarTupleType::create(AnyType::get()); }

}  // namespace wick::runtime
