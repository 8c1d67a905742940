#pragma once

#include <memory>

#include "wick/api/source_loader.h"
#include "wick/frontend/check/checker.h"
#include "wick/resolver/resolver.h"

namespace wick {

// For Checker::setImportResolver(). It adds each module that `loader` has to `checker` once, when
// it is first named. A package has its submodules as members.
ResolverPtr makeImportResolver(Checker& checker, std::shared_ptr<const SourceLoader> loader);

}  // namespace wick
