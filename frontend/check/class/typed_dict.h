#pragma once

#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/sugared_value.h"

// A `TypedDict` is a plain dict as the script runs, and its type is `Dict[str, Any]`. A call of the
// class is checked against its keys.
namespace wick::check {

class Module;

// Each gives null for anything else. The second is for `TypedDict("Name", {...})`.
SugaredValuePtr declareTypedDict(Module& module, const ast::ClassDef& def);
SugaredValuePtr declareTypedDict(Module& module, const ast::Expr& expr);

}  // namespace wick::check
