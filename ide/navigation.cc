// Questions about the name at a place.

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/api/declarations.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/ide/columns.h"
#include "wick/ide/entity.h"
#include "wick/ide/questions.h"
#include "wick/ide/wording.h"
#include "wick/source/library_source.h"
#include "wick/types/types.h"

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

std::string identityOf(CheckedScript& script, const Entity& entity) {
  if (const Source* source = script.result().sources().find(entity.origin))
    return absl::StrCat(source->name(), ":", entity.origin.begin - source->base());
  if (const Remark& remark = remarkOn(script, entity); !remark.file.empty())
    return absl::StrCat(remark.file, ":", remark.line, ":", remark.column);
  if (!entity.receiver) return entity.value ? entity.value->kind() : entity.name;
  const std::string owner = entity.receiver->annotation_str();
  return absl::StrCat(owner.substr(0, owner.find('[')), ".", entity.name);
}

std::string whyFixed(CheckedScript& script, const Entity& entity, std::string_view name) {
  if (!entity.origin.valid()) return "no script defines it";
  if (isInLibrary(script.result().sources(), entity.origin)) return "it is Wick's own";
  if (entity.origin.size() == 0) return "a module is named by its file";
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

// Whether giving this mention the new name would make it mean something that exists already.
bool collides(CheckedScript& script, const Named& named, std::string_view name) {
  const Mention& mention = *named.mention;
  if (mention.role == Mention::Role::Attribute) {
    const std::optional<Entity> owner = entityOf(script, *mention.scope, *mention.expr);
    return owner && memberOf(script, *owner, name);
  }
  if (mention.role != Mention::Role::Name) return false;
  const ast::Symbol symbol = script.module().ast().find(name);
  const NameBinding* own = findBinding(*mention.scope, mention.name);
  const NameScope* home = own != nullptr ? own->scope : &script.names().moduleScope();
  if (home->form == NameScope::Form::Class) {
    check::ScriptClass* owner = script.classOf(*home);
    if (home->find(symbol) != nullptr) return true;
    return owner != nullptr &&
           std::ranges::any_of(script.session().classes(), [&](const auto& other) {
             const bool is_related =
                 &*other == owner || std::ranges::count(other->lineage(), owner) != 0;
             return is_related && other->hasMember(name);
           });
  }
  for (const NameScope* scope = mention.scope; scope != home->parent; scope = scope->parent) {
    const bool is_seen = scope->form != NameScope::Form::Class || scope == mention.scope;
    if (is_seen && scope->find(symbol) != nullptr) return true;
  }
  if (!mention.is_write) return false;
  // It would hide the outer name from code that uses that.
  return std::ranges::any_of(script.names().mentions(), [&](const Mention& other) {
    if (other.role != Mention::Role::Name || other.name.symbol != symbol) return false;
    const NameBinding* meant = findBinding(*other.scope, other.name);
    for (const NameScope* scope = other.scope; scope != nullptr; scope = scope->parent) {
      if (meant != nullptr && scope == meant->scope) break;
      if (scope == home) return true;
    }
    return false;
  });
}

// A use through a union that means both the target and another class's member; null if none does.
const Mention* sharedUse(CheckedScript& script, const Target& target) {
  for (const Mention& mention : script.names().mentions()) {
    if (mention.role != Mention::Role::Attribute || !mention.name ||
        script.module().name(mention.name) != target.name)
      continue;
    const std::optional<Entity> owner = entityOf(script, *mention.scope, *mention.expr);
    if (!owner || !owner->type) continue;
    bool is_ours = false;
    bool is_others = false;
    for (const TypePtr& type : alternativesOf(owner->type)) {
      if (const auto member = memberOf(script, {.type = type}, target.name))
        (identityOf(script, *member) == target.identity ? is_ours : is_others) = true;
    }
    if (is_ours && is_others) return &mention;
  }
  return nullptr;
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
  return Target{std::string(name), identityOf(script, named->entity),
                script.rangeOf(named->mention->name.range), is_local,
                whyFixed(script, named->entity, name)};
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

absl::StatusOr<std::vector<Range>> findRenamed(CheckedScript& script, const Target& target,
                                               std::string_view name) {
  if (!target.why_fixed.empty()) {
    return absl::FailedPreconditionError(
        absl::StrCat("`", target.name, "` can't be renamed: ", target.why_fixed));
  }
  if (!isIdentifier(name))
    return absl::InvalidArgumentError(absl::StrCat("`", name, "` can't be a name"));
  if (const Mention* shared = sharedUse(script, target)) {
    return absl::FailedPreconditionError(
        absl::StrCat("`", target.name, "` can't be renamed: line ",
                     script.rangeOf(shared->name.range).begin.line + 1, " of ",
                     script.source().name(), " also uses it for another class's"));
  }
  std::vector<Range> ranges;
  for (const Named& named : mentionsOf(script, target)) {
    const Range range = script.rangeOf(named.mention->name.range);
    if (name != target.name && collides(script, named, name)) {
      return absl::FailedPreconditionError(
          absl::StrCat("`", name, "` has a meaning already, at line ", range.begin.line + 1, " of ",
                       script.source().name()));
    }
    ranges.push_back(range);
  }
  return ranges;
}

}  // namespace wick::ide
