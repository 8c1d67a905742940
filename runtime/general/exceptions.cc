// What an exception holds besides its attributes.

#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/record.h"

namespace wick::runtime {

WICK_NATIVE(ExceptionCause, [](Vm& vm, Boxed exception) {
  const Boxed cause = hiddenSlot(exception, HiddenSlot::Cause);
  return vm.own(cause.is<Object>() ? cause : Boxed::none());
});

}  // namespace wick::runtime
