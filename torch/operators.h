#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::torch {

// The operators that the torch resolver emits besides PyTorch's, which a backend must implement
// too. operators.cc says what each does.
const OperatorRegistry& ownOperators();

// The overloads of `qualified_name` that a call may choose from.
std::vector<const FunctionSchema*> callableOverloads(const OperatorRegistry& registry,
                                                     std::string_view qualified_name);

// Calls one of PyTorch's operators or of ownOperators(), such as "aten::rsub".
Value* callOperator(Emitter& emitter, std::string_view qualified_name,
                    std::initializer_list<Operand> positional,
                    std::initializer_list<Keyword> keywords = {});

bool isTensor(const Operand& operand);
// A bool, an int, a float, a complex or a Scalar.
bool isNumber(const Operand& operand);

}  // namespace wick::torch
