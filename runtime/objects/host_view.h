#pragma once

#include "wick/runtime/host_container.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/abstract_type.h"

// Live views of the host's containers. Whatever only reads all of one works on a copy, and so means
// what it does for a list, a dict or a set.
namespace wick::runtime {

inline bool isHostView(Boxed value) { return value.is<Opaque>() && value.pointer()->variant != 0; }

inline const AbstractType& typeOfHostView(Boxed view) {
  return *view.as<Opaque>().value.statedType()->expect<AbstractType>();
}

// Runs `ask` on the view's HostContainer, and gives the script's copy of its answer.
template <typename Ask>
Owned<> askHostView(Vm& vm, Boxed view, Ask ask) {
  auto& container = *static_cast<HostContainer*>(view.as<Opaque>().value.toOpaque().get());
  Owned<> answer = vm.askHost([&] { return ask(container); });
  WICK_TRY(vm.charge(1 + container.takeSteps()));
  return answer;
}

inline Result<int64_t> lengthOfHostView(Vm& vm, Boxed view) {
  WICK_ASSIGN(const Owned<> size, askHostView(vm, view, [](auto& host) { return host.size(); }));
  return size.get().asInt();
}

// The value itself, or else a copy of the view that it is.
inline Owned<> withoutHostView(Vm& vm, Boxed value, bool is_deep = false) {
  if (!isHostView(value)) return vm.own(value);
  return askHostView(vm, value, [&](HostContainer& host) { return host.copy(is_deep); });
}

}  // namespace wick::runtime
