#include "wick/ir/passes/class_hierarchy.h"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"

namespace wick {

ClassHierarchy::ClassHierarchy(const CompilationUnit& unit) {
  // The classes with no base are listed under null.
  absl::flat_hash_map<const ClassType*, std::vector<const ClassType*>> derived;
  for (const ClassDefinition& definition : unit.classes()) {
    for (const ClassTypePtr& mixin : definition.type->mixins()) mixins_.insert(mixin.get());
    for (const auto& [name, method] : definition.methods) {
      own_methods_[{definition.type.get(), name}] = method;
    }
    for (const ClassType* type = definition.type.get();
         type != nullptr && ranges_.try_emplace(type).second; type = type->base()) {
      derived[type->base()].push_back(type);
    }
  }

  std::vector<const ClassType*> pending(derived[nullptr].rbegin(), derived[nullptr].rend());
  while (!pending.empty()) {
    const ClassType* type = pending.back();
    pending.pop_back();
    const auto index = static_cast<uint32_t>(classes_.size());
    ranges_[type] = {index, index + 1};
    classes_.push_back(type);
    const std::vector<const ClassType*>& below = derived[type];
    pending.insert(pending.end(), below.rbegin(), below.rend());
  }
  for (const ClassType* type : std::views::reverse(classes_)) {
    if (type->base() == nullptr) continue;
    uint32_t& end = ranges_.at(type->base()).end;
    end = std::max(end, ranges_.at(type).end);
  }
}

ClassHierarchy::Range ClassHierarchy::classesUnder(const Type& receiver) const {
  const auto* type = receiver.is<ClassType>() ? &receiver.expect<ClassType>()->origin() : nullptr;
  if (type == nullptr || type->isInterface() || isMixedIn(*type))
    return {0, static_cast<uint32_t>(classes_.size())};
  const auto found = ranges_.find(type);
  return found != ranges_.end() ? found->second : Range{};
}

const GraphFunction* ClassHierarchy::findMethod(const ClassType& type,
                                                std::string_view name) const {
  for (const ClassType* owner = &type; owner != nullptr; owner = owner->base()) {
    const auto found = own_methods_.find(MethodKey{owner, name});
    if (found != own_methods_.end()) return found->second;
  }
  return nullptr;
}

const GraphFunction* ClassHierarchy::onlyMethod(const Type& receiver, std::string_view name) {
  const Dispatch dispatch = dispatchOf(receiver, name);
  return dispatch.is_overridden ? nullptr : dispatch.method;
}

bool ClassHierarchy::anyHasMethod(const Type& receiver, std::string_view name) {
  const Dispatch dispatch = dispatchOf(receiver, name);
  return dispatch.is_overridden || dispatch.method != nullptr;
}

ClassHierarchy::Dispatch ClassHierarchy::dispatchOf(const Type& receiver, std::string_view name) {
  const auto* type = receiver.is<ClassType>() ? &receiver.expect<ClassType>()->origin() : nullptr;
  if (type == nullptr || type->isInterface() || isMixedIn(*type)) return {};
  const auto [entry, is_new] = dispatches_.try_emplace(MethodKey{type, name});
  if (!is_new) return entry->second;
  const Range range = classesUnder(receiver);
  for (uint32_t index = range.begin + 1; index < range.end; ++index) {
    if (own_methods_.contains(MethodKey{classes_[index], name})) return {};
  }
  return entry->second = {.method = findMethod(*type, name), .is_overridden = false};
}

}  // namespace wick
