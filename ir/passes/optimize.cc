#include "wick/ir/passes/optimize.h"

#include "wick/ir/passes/hoist_invariants.h"
#include "wick/ir/passes/inline_generators.h"
#include "wick/ir/passes/remove_objects.h"
#include "wick/ir/passes/reuse_loads.h"
#include "wick/ir/passes/simplify.h"

namespace wick {
namespace {

// How deep objects may lie in one another and still be removed.
constexpr int kMaxRoundsOfRemoval = 3;

}  // namespace

void optimize(Body& body, Inliner& inliner, bool keeps_lifetimes) {
  inliner.run(body);
  simplify(body);
  if (keeps_lifetimes) return;

  // There may now be calls of known closures, and those in generators' bodies.
  const bool has_generators_inlined = inlineGenerators(body);
  if (inliner.run(body) || has_generators_inlined) simplify(body);
  for (int round = 0; round < kMaxRoundsOfRemoval && removeObjects(body); ++round) simplify(body);
  reuseLoads(body);
  hoistInvariants(body);
}

}  // namespace wick
