#pragma once

#include "wick/resolver/sugared_value.h"
#include "wick/torch/catalog.h"

namespace wick::torch {

// The module `torch`. It and those inside it make each member when it is first named.
SugaredValuePtr makeRootModule(Catalog& catalog);

}  // namespace wick::torch
