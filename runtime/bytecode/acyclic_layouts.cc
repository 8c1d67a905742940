// Finds the types whose values can be in no cycle of references. The collector never sees those.

#include <cstddef>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "wick/runtime/bytecode/statics.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

// Whether a value of this type may hold what the type doesn't mention.
bool isOpen(const Type& type) {
  switch (type.kind()) {
    case TypeKind::AnyType:
    case TypeKind::ObjectType:
    case TypeKind::AbstractType:
    case TypeKind::AnyListType:
    case TypeKind::AnyTupleType:
    case TypeKind::AnyClassType:
    case TypeKind::FunctionType:
    case TypeKind::VarType:
    case TypeKind::WildcardType:
      return true;
    case TypeKind::ClassType:
      return type.expect<ClassType>()->isInterface() || containerBaseOf(type);
    default:
      return false;
  }
}

}  // namespace

// A type is acyclic once all that it refers to is: its parts, its attributes and its subclasses.
void Statics::untrackAcyclicLayouts() {
  struct Vertex {
    size_t unresolved = 0;
    std::vector<const Layout*> referrers;
  };
  absl::flat_hash_map<const Layout*, Vertex> graph;
  const auto addEdge = [&](const Layout& from, const Layout& to) {
    ++graph[&from].unresolved;
    graph[&to].referrers.push_back(&from);
  };
  // Parts and attributes add layouts as the loop goes.
  for (size_t i = 0; i < layouts_.size(); ++i) {
    const Layout& layout = layouts_[i];
    if (isOpen(*layout.type)) addEdge(layout, layout);
    for (const TypePtr& part : layout.type->containedTypes()) addEdge(layout, layoutOf(*part));
    if (layout.base != nullptr) addEdge(*layout.base, layout);
    if (const auto* type = layout.type->cast<ClassType>()) {
      for (const ClassTypePtr& mixin : type->mixins()) addEdge(layoutOf(*mixin), layout);
      for (const auto& attribute : type->attributes()) addEdge(layout, layoutOf(*attribute.type));
    }
  }

  // Any list, dict or set may be of a class that derives from it, and hold what its attributes do.
  absl::flat_hash_set<TypeKind> with_attributes;
  for (const Layout& layout : layouts_) {
    const TypePtr container = containerBaseOf(*layout.type);
    if (container && layout.slot_count != 0) with_attributes.insert(container->kind());
  }
  for (const Layout& layout : layouts_) {
    if (with_attributes.contains(layout.type->kind())) addEdge(layout, layout);
  }
  std::vector<const Layout*> acyclic;
  for (const Layout& layout : layouts_) {
    if (graph[&layout].unresolved == 0) acyclic.push_back(&layout);
  }
  while (!acyclic.empty()) {
    const Layout* layout = acyclic.back();
    acyclic.pop_back();
    by_type_.at(layout->type.get())->tracked = false;
    for (const Layout* referrer : graph.at(layout).referrers) {
      if (--graph.at(referrer).unresolved == 0) acyclic.push_back(referrer);
    }
  }
}

}  // namespace wick::runtime
