// `__slots__`. Objects never gain attributes as a script runs, so all that it can do here is to
// forbid one that the class assigns.

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"

namespace wick::check {

void ScriptClass::declareSlots(const std::optional<IValue>& listed, SourceRange range) {
  slots_range_ = range;
  slots_.reset();
  if (!listed) return;
  std::vector<std::string> names;
  const auto add = [&](const IValue& slot) {
    if (!slot.isString()) return;
    const std::string_view written = slot.toStringView();
    const size_t first = name().find_first_not_of('_');
    names.push_back(isPrivateName(written) && first != std::string_view::npos
                        ? absl::StrCat("_", name().substr(first), written)
                        : std::string(written));
  };
  if (listed->isTuple() || listed->isList()) {
    std::ranges::for_each(listed->elements(), add);
  } else {
    add(*listed);
  }
  if (std::ranges::count(names, "__dict__") == 0) slots_ = std::move(names);
}

void ScriptClass::checkSlots() {
  if (!slots_ || type_->flavor() != ClassFlavor::Object) return;
  const auto report = [&](SourceRange range, std::string_view name, std::string_view problem) {
    error(Code::InvalidClass, range, absl::StrCat("`", name, "` is ", problem))
        .label(slots_range_, "listed here");
  };
  for (const std::string& name : *slots_) {
    if (variables_.contains(name))
      report(variables_.at(name).value->range, name, "both a slot and a class variable");
  }

  // One base without slots gives the objects a dict.
  const auto has_dict = [](const ScriptClass* owner) { return !owner->slots_; };
  if (type_->containerBase() || std::ranges::any_of(lineage_, has_dict)) return;
  for (const ClassAttribute& attribute : attributes_) {
    const auto lists_it = [&](const ScriptClass* owner) {
      module_.session().budget().spend(1);
      return std::ranges::count(*owner->slots_, attribute.name) != 0;
    };
    const bool is_stored = attribute.is_assigned || attribute.holds_anything;
    if (is_stored && std::ranges::none_of(lineage_, lists_it))
      report(attribute.range, attribute.name, "not among the `__slots__` of this class");
  }
}

}  // namespace wick::check
