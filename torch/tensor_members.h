#pragma once

#include <memory>

#include "wick/resolver/members.h"
#include "wick/torch/catalog.h"

namespace wick::torch {

std::unique_ptr<Members> makeTensorMembers(Catalog& catalog);

}  // namespace wick::torch
