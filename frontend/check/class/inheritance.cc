#include "wick/frontend/check/class/inheritance.h"

#include <algorithm>
#include <deque>
#include <ranges>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"

namespace wick::check {
namespace {

using SearchOrder = std::deque<const ClassType*>;

SearchOrder orderFrom(Session& session, const ClassType* type) {
  SearchOrder order;
  if (const ScriptClass* script_class = session.classOf(type)) {
    order.assign(script_class->ancestors().begin(), script_class->ancestors().end());
    order.push_front(type);
    return order;
  }
  for (; type != nullptr; type = type->base()) order.push_back(type);
  return order;
}

// The methods that Python gives such a class, and that Wick's runtime supplies last of all.
std::vector<std::string_view> impliedMethodsOf(const ClassType& type, bool is_builtin) {
  if (is_builtin) return {"__init__", "__str__", "__repr__"};
  if (!type.isDataclass()) return {};
  return {"__repr__", "__eq__", "__hash__", "__lt__", "__le__", "__gt__", "__ge__"};
}

}  // namespace

std::optional<std::vector<const ClassType*>> searchOrderOf(
    Session& session, const std::vector<const ClassType*>& bases) {
  std::vector<SearchOrder> pending = {{bases.begin(), bases.end()}};
  for (const ClassType* base : bases) pending.insert(pending.end() - 1, orderFrom(session, base));
  const auto can_come_next = [&](const SearchOrder& candidate) {
    session.budget().spend(pending.size());
    return std::ranges::none_of(pending, [&](const SearchOrder& other) {
      return std::find(other.begin() + 1, other.end(), candidate.front()) != other.end();
    });
  };
  std::vector<const ClassType*> merged;
  while (!pending.empty()) {
    const auto found = std::ranges::find_if(pending, can_come_next);
    if (found == pending.end() || session.budget().isExhausted()) return std::nullopt;
    merged.push_back(found->front());
    for (SearchOrder& order : pending) {
      if (order.front() == merged.back()) order.pop_front();
    }
    std::erase_if(pending, [](const SearchOrder& order) { return order.empty(); });
  }
  return merged;
}

// The runtime relies on the layouts of the first two kinds. After that, slots are quickest.
const ClassType* mainBaseOf(Session& session, const std::vector<const ClassType*>& bases) {
  return std::ranges::max(bases, {}, [&](const ClassType* type) {
    const ScriptClass* base = session.classOf(type);
    return std::tuple(type->isException(), type->isDataclass(), !type->isInterface(),
                      base != nullptr && !type->isDataclass() ? base->slotCount() : 0);
  });
}

void ScriptClass::inherit(const ClassHeader& header) {
  Session& session = module_.session();
  type_->setBase(header.base);
  base_ = session.classOf(header.base);
  slot_count_ = base_ != nullptr ? base_->slot_count_ : std::ssize(header.base->attributes());
  ancestors_ = header.ancestors;
  std::vector<ClassTypePtr> mixins;
  for (const ClassType* ancestor : ancestors_) {
    if (!extends(*ancestor)) mixins.emplace_back(ancestor);
    ScriptClass* above = session.classOf(ancestor);
    if (above == nullptr) continue;
    health_ = std::max(health_, above->health_);
    enforces_abstract_methods_ = enforces_abstract_methods_ || above->enforces_abstract_methods_;
    lineage_.push_back(above);
    above->subclasses_.push_back(this);
    if (std::exchange(above->were_subclasses_asked_for_, false)) session.checkEverythingAgain();
  }
  type_->setMixins(std::move(mixins));
  if (!hasMixins()) return;
  adoptAttributes();
  checkImpliedMethods(header.dataclass.has_value());
}

bool ScriptClass::extends(const ClassType& other) const {
  const ClassType* ancestor = type_.get();
  while (ancestor != nullptr && ancestor != &other) ancestor = ancestor->base();
  return ancestor != nullptr;
}

void ScriptClass::adoptAttributes() {
  for (ScriptClass* above : lineage_ | std::views::drop(1)) {
    for (ClassAttribute& theirs : above->attributes_) {
      const ScriptFunction* method = findMethod(theirs.name);
      if (method != nullptr && method->def() != nullptr &&
          !above->type().derivesFrom(method->owner()->type())) {
        error(Code::Unsupported, range_,
              absl::StrCat("`", theirs.name,
                           "` is an attribute of one base, and a method or a property of another"))
            .label(theirs.range, "the attribute");
      }
      if (findAttribute(theirs.name) == nullptr)
        declareAttribute(theirs.name, theirs.range).original = &theirs;
    }
  }
}

void ScriptClass::checkImpliedMethods(bool is_dataclass) {
  Session& session = module_.session();
  for (const ClassType* ancestor : ancestors_) {
    const bool is_builtin = session.classOf(ancestor) == nullptr;
    if (ancestor->isDataclass() && is_dataclass) continue;
    if (ancestor->isDataclass() && !type_->base()->isDataclass()) {
      error(Code::Unsupported, range_,
            "Wick doesn't support a class that derives from both a dataclass and an exception");
      return;
    }
    for (const std::string_view name : impliedMethodsOf(*ancestor, is_builtin)) {
      if (!writesMethod(name)) continue;
      const ClassType& writer = findMethod(name)->owner()->type();
      if (ancestor->derivesFrom(writer) ||
          std::ranges::find(ancestors_, &writer) <= std::ranges::find(ancestors_, ancestor))
        continue;
      error(Code::Unsupported, range_,
            absl::StrCat("Wick can't let `", ancestor->name(), "` hide the `", name, "` of `",
                         writer.name(), "`"))
          .help(absl::StrCat("name `", writer.name(), "` first, or remove that method"));
      return;
    }
  }
}

std::vector<ScriptClass*> ScriptClass::subclassesWithMixins() const {
  std::vector<ScriptClass*> found;
  if (module_.session().classesWithSeveralBases().empty()) return found;
  module_.session().budget().spend(subclasses_.size());
  std::ranges::copy_if(subclasses_, std::back_inserter(found), &ScriptClass::hasMixins);
  return found;
}

bool ScriptClass::needsEntryFor(std::string_view name) const {
  if (type_->isInterface()) return false;
  return std::ranges::any_of(subclassesWithMixins(), [&](const ScriptClass* other) {
    const ClassAttribute* attribute = findAttribute(name);
    if (other->findAttribute(name) != attribute) return true;
    const ScriptFunction* own = findMethod(name);
    const ScriptFunction* theirs = other->findMethod(name);
    if (attribute != nullptr || theirs == own) return false;
    // Only an override along the main bases has been checked against the method that it replaces.
    return own == nullptr || !other->extends(*type_) || !extends(own->owner()->type()) ||
           !other->extends(theirs->owner()->type());
  });
}

// The runtime looks for a method only along the main bases.
void ScriptClass::publishMethodsOfMixins() {
  for (const ScriptClass* mixin : lineage_) {
    if (extends(mixin->type())) continue;
    const auto is_inherited = [&](std::string_view selector) {
      const ScriptFunction* found = findMethod(selector.substr(0, selector.find_first_of(" ([")));
      return found != nullptr && found->owner() == mixin;
    };
    for (const auto& method : mixin->definition_.methods) {
      if (is_inherited(method.first)) definition_.methods.push_back(method);
    }
    for (const ClassType::Method& method : mixin->type().methods()) {
      if (!type_->isInterface() && is_inherited(method.name)) type_->addMethod(method);
    }
  }
}

}  // namespace wick::check
