// Lists, dicts and sets of the classes that derive from them.

#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/native.h"

namespace wick::runtime {
namespace {

Boxed& instanceIn(Boxed container) {
  return static_cast<Derivable*>(container.pointer())->instance;
}

}  // namespace

WICK_NATIVE(Derive,
            [](Boxed container, Boxed instance) { instanceIn(container) = retain(instance); });
WICK_NATIVE(IsDerived, [](Boxed container) { return !instanceIn(container).isNone(); });
WICK_NATIVE(InstanceOf, [](Vm& vm, Boxed container) { return vm.own(instanceIn(container)); });

}  // namespace wick::runtime
