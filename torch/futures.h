#pragma once

#include <memory>

#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/resolver/operand.h"

// `fork` runs its function at once, as it does in eager PyTorch. So a Future is a finished value,
// and is held as a tuple of one element.
namespace wick::torch {

// `torch.jit.fork(function, *args, **kwargs)`.
Operand emitFork(Emitter& emitter, const Call& call);
Value* emitWait(Emitter& emitter, Value* future);

std::unique_ptr<Members> makeFutureMembers();

}  // namespace wick::torch
