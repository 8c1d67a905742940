#include "wick/resolver/resolver.h"

#include <utility>

namespace wick {
namespace {

class ChainedResolver final : public Resolver {
 public:
  explicit ChainedResolver(std::vector<ResolverPtr> resolvers) : resolvers_(std::move(resolvers)) {}

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    for (const ResolverPtr& resolver : resolvers_) {
      if (SugaredValuePtr value = resolver->resolveValue(name, function, range)) return value;
    }
    return nullptr;
  }

  TypePtr resolveType(std::string_view name, SourceRange range) override {
    for (const ResolverPtr& resolver : resolvers_) {
      if (TypePtr type = resolver->resolveType(name, range)) return type;
    }
    return nullptr;
  }

 private:
  std::vector<ResolverPtr> resolvers_;
};

}  // namespace

ResolverPtr chainResolvers(std::vector<ResolverPtr> resolvers) {
  std::erase(resolvers, nullptr);
  return std::make_shared<ChainedResolver>(std::move(resolvers));
}

}  // namespace wick
