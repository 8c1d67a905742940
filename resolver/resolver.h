#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "wick/ir/function.h"
#include "wick/resolver/sugared_value.h"
#include "wick/source/source_range.h"
#include "wick/types/type.h"

namespace wick {

// Gives meaning to the names that a script uses but doesn't define. Null means unknown.
//
// One that is shared between compilations must be safe to use from several threads.
class Resolver {
 public:
  virtual ~Resolver() = default;

  // `function` is the one being compiled: Emitter::of(function) can add code to it, and its unit
  // takes diagnostics. The checker remembers an answer for the rest of the file, unless its role is
  // Value and it has no constant().
  virtual SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                                       SourceRange range) = 0;
  // For a name in an annotation. If it is unknown, the checker tries resolveValue()'s asType().
  virtual TypePtr resolveType(std::string_view name, SourceRange range) = 0;
};

using ResolverPtr = std::shared_ptr<Resolver>;

// Asks each resolver in turn. The first answer wins.
ResolverPtr chainResolvers(std::vector<ResolverPtr> resolvers);

}  // namespace wick
