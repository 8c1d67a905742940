#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "wick/frontend/check/checker.h"
#include "wick/resolver/resolver.h"
#include "wick/torch/archive/namespace_value.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::archive {

// The names that saved code uses for the language itself: `torch.len`, `ops.prim.dtype`,
// `annotate`, `inf`. There `torch.f` is always the operator `aten::f`, never a function of
// PyTorch's Python library. It serves one compilation.
class Dialect final : public Resolver {
 public:
  // For each qualified name, whether its signature is known.
  using Operators = std::map<std::string, bool, std::less<>>;

  // `constants` gives the members of `CONSTANTS`.
  Dialect(Checker& checker, const OperatorRegistry& registry, int version,
          NamespaceValue::Lookup constants);

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override;
  TypePtr resolveType(std::string_view name, SourceRange range) override;

  // Those that the code has named so far.
  const Operators& operators() const { return operators_; }

 private:
  const SugaredValuePtr& library();
  SugaredValuePtr makeOperators(std::string name, std::string_view name_space);
  SugaredValuePtr findOperator(std::string_view name_space, std::string_view name);

  Checker& checker_;
  const OperatorRegistry& registry_;
  SugaredValuePtr library_;  // see saved_code.h
  SugaredValuePtr aten_;     // today's operators
  ResolverPtr torch_resolver_;
  SugaredValuePtr torch_;  // as scripts know it
  SugaredValuePtr constants_;
  int version_;
  Operators operators_;
};

}  // namespace wick::archive
