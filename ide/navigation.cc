// Questions about the name at a place.

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "wick/frontend/check/module/module.h"
#include "wick/ide/columns.h"
#include "wick/ide/entity.h"
#include "wick/ide/questions.h"
#include "wick/ide/wording.h"
#include "wick/source/library_source.h"

namespace wick::ide {
namespace {

struct Named {
  const Mention* mention;
  Entity entity;
};

std::optional<Named> namedAt(CheckedScript& script, uint32_t offset) {
  const Mention* mention = script.names().mentionAt(offset);
  std::optional<Entity> entity = mention != nullptr ? entityOf(script, *mention) : std::nullopt;
  if (!entity) return std::nullopt;
  return Named{mention, *std::move(entity)};
}

std::string whyFixed(CheckedScript& script, const Entity& entity, std::string_view name) {
  if (!entity.origin.valid()) return "no script defines it";
  if (isInLibrary(script.result().sources(), entity.origin)) return "it is Wick's own";
  if (entity.origin.size() == 0) return "a module is named by its file";
  // The checker makes no class of a TypedDict, whose members are used as strings.
  if (const NameBinding* binding = entity.binding; binding != nullptr &&
                                                   binding->scope->form == NameScope::Form::Class &&
                                                   script.classOf(*binding->scope) == nullptr) {
    return "it is a key of a `TypedDict`, or its class is never checked, so its uses are not known";
  }
  return name.starts_with("__") && name.ends_with("__") ? "Python gives that name a meaning" : "";
}

std::vector<Named> mentionsOf(CheckedScript& script, const Target& target) {
  std::vector<Named> found;
  const NameIndex& names = script.names();
  const ast::Symbol symbol = script.module().ast().find(target.name);
  for (const Mention& mention : names.mentions()) {
    if (!symbol || mention.name.symbol != symbol) continue;
    std::optional<Entity> entity = entityOf(script, mention);
    if (entity && identityOf(script, *entity) == target.identity)
      found.push_back({&mention, *std::move(entity)});
  }
  std::ranges::sort(found, {}, [](const Named& named) { return named.mention->name.range.begin; });
  return found;
}

}  // namespace

std::optional<Hover> findHover(CheckedScript& script, uint32_t offset) {
  const std::optional<Named> named = namedAt(script, offset);
  if (!named) return std::nullopt;
  return Hover{script.rangeOf(named->mention->name.range), declarationOf(script, named->entity),
               docstringOf(script, named->entity)};
}

std::optional<Location> findDefinition(CheckedScript& script, uint32_t offset) {
  const std::optional<Named> named = namedAt(script, offset);
  if (!named) return std::nullopt;
  const Entity& entity = named->entity;
  if (entity.definition.valid()) return script.locationOf(entity.definition);
  const Remark& remark = remarkOn(script, entity);
  if (remark.file.empty()) return std::nullopt;
  const Position begin = {remark.line - 1, remark.column - 1};
  const std::string_view name = std::string_view(entity.name).substr(entity.name.rfind('.') + 1);
  return Location{remark.file,
                  {begin, {begin.line, begin.column + columnsIn(name, script.encoding())}}};
}

std::optional<Target> findTarget(CheckedScript& script, uint32_t offset) {
  const std::optional<Named> named = namedAt(script, offset);
  if (!named) return std::nullopt;
  const NameBinding* binding = named->entity.binding;
  const std::string_view name = script.module().name(named->mention->name);
  // Another file can pass a parameter by keyword.
  const bool is_local =
      binding != nullptr &&
      (binding->scope->form == NameScope::Form::Expression ||
       (binding->scope->form == NameScope::Form::Function && !binding->is_parameter));
  const bool is_member = binding != nullptr ? binding->scope->form == NameScope::Form::Class
                                            : named->entity.kind == Kind::Attribute;
  return Target{.name = std::string(name),
                .identity = identityOf(script, named->entity),
                .range = script.rangeOf(named->mention->name.range),
                .is_local = is_local,
                .is_member = is_member,
                .is_keyword = (binding != nullptr && binding->is_parameter) ||
                              (is_member && binding != nullptr && binding->annotation != nullptr),
                .why_fixed = whyFixed(script, named->entity, name)};
}

std::vector<Reference> findReferences(CheckedScript& script, const Target& target) {
  std::vector<Reference> references;
  for (const auto& [mention, entity] : mentionsOf(script, target)) {
    const SourceRange range = mention->name.range;
    references.push_back({script.rangeOf(range), mention->is_write,
                          range == entity.definition || range == entity.origin});
  }
  return references;
}

}  // namespace wick::ide
