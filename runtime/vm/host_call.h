#pragma once

#include "wick/runtime/vm/machine.h"

namespace wick::runtime {

// Runs `body` as a call from the host, and records why if that fails.
template <typename Body>
bool enter(Machine* machine, Instance& instance, Body&& body) {
  if (machine == nullptr || !machine->admitsHostCall()) return false;
  const Machine::HostCall scope(*machine, instance);
  if (machine->initialize().ok() && machine->guard(body).ok() && machine->closeDropped().ok())
    return true;
  machine->recordError();
  machine->closeAfterFailure();
  return false;
}

}  // namespace wick::runtime
