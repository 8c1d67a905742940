#pragma once

#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/operators.h"
#include "wick/types/abstract_type.h"

// A live view of a host's container can do all that a list, a dict or a set can. What touches one
// item does so in place. The rest works on a copy, which goes back to the host if it may have
// changed.
namespace wick {

inline bool isHostView(const Operand& operand) {
  return operand.value != nullptr && isHostView(*operand.value->type());
}

// The operand itself, or else a copy of the view that it is. Unless that is deep, the containers in
// it are still views.
Operand withoutHostView(Emitter& emitter, const Operand& operand, bool is_deep = false);

// `view += other` and the like.
void updateHostView(Emitter& emitter, BinaryOperator op, Value* view, const Operand& other);

Members& hostViewMembers();

}  // namespace wick
