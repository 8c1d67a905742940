// Which places a rename changes, and when it is refused because it might break the script.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/api/declarations.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/ide/entity.h"
#include "wick/ide/questions.h"
#include "wick/source/library_source.h"
#include "wick/types/types.h"

namespace wick::ide {
namespace {

// Whether giving this mention the new name would make it mean something that exists already.
bool collides(CheckedScript& script, const Mention& mention, std::string_view name) {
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

// Whether `written` is the private `name` as code outside its class spells it: `_Class__name`.
bool isMangled(std::string_view written, std::string_view name) {
  return name.starts_with("__") && written != name && written.starts_with('_') &&
         written.ends_with(name);
}

// The types of the script's classes whose objects a value of this type may be. An object passes for
// a protocol without deriving from it.
std::vector<TypePtr> possibleClassesOf(CheckedScript& script, const TypePtr& type) {
  std::vector<TypePtr> types;
  for (const TypePtr& alternative : alternativesOf(type)) {
    types.push_back(alternative);
    const auto* protocol = alternative->cast<ClassType>();
    if (protocol == nullptr || !protocol->isInterface()) continue;
    for (const auto& other : script.session().classes()) {
      if (other->type().isSubtypeOf(*alternative)) types.emplace_back(&other->type());
    }
  }
  return types;
}

// Whether a member or a keyword means the target for some of the classes that its object may have,
// and something else for others.
bool isShared(CheckedScript& script, const Mention& mention, const Target& target) {
  const bool is_keyword = mention.role == Mention::Role::Keyword;
  const auto* method = is_keyword ? mention.expr->dynCast<ast::Attribute>() : nullptr;
  if (mention.role != Mention::Role::Attribute && method == nullptr) return false;
  const std::optional<Entity> owner =
      entityOf(script, *mention.scope, is_keyword ? *method->value : *mention.expr);
  if (!owner || !owner->type) return false;
  bool is_ours = false;
  bool is_others = false;
  for (const TypePtr& type : possibleClassesOf(script, owner->type)) {
    std::optional<Entity> meant = memberOf(
        script, {.type = type}, is_keyword ? script.module().name(method->attr) : target.name);
    if (meant && is_keyword) meant = parameterOf(script, *meant, target.name);
    if (meant) (identityOf(script, *meant) == target.identity ? is_ours : is_others) = true;
  }
  return is_ours && is_others;
}

// Whether a mention that leads to no definition may turn out to be of the target.
bool mayReach(CheckedScript& script, const Mention& mention, const Target& target) {
  const bool is_keyword = mention.role == Mention::Role::Keyword;
  if (is_keyword ? !target.is_keyword
                 : mention.role != Mention::Role::Attribute || !target.is_member) {
    return false;
  }
  const std::optional<Entity> owner = entityOf(script, *mention.scope, *mention.expr);
  if (!owner) return true;
  if (is_keyword) {
    // What no script defines passes no keyword on to a script.
    return owner->origin.valid() || (owner->kind != Kind::Function && owner->kind != Kind::Method &&
                                     owner->kind != Kind::Class);
  }
  if (owner->type && owner->type->isTop()) return true;
  return owner->kind != Kind::Module && !memberOf(script, *owner, target.name);
}

// A class must keep the members of each protocol that it fits, whether or not the script uses them.
const check::ScriptClass* protocolThatShares(CheckedScript& script, const Target& target) {
  if (!target.is_member) return nullptr;
  const auto is_target = [&](const TypePtr& type) {
    const std::optional<Entity> member = memberOf(script, {.type = type}, target.name);
    return member && identityOf(script, *member) == target.identity;
  };
  std::vector<check::ScriptClass*> protocols;
  for (const auto& each : script.session().classes()) {
    if (each->type().isInterface() && each->hasMember(target.name)) protocols.push_back(&*each);
  }
  for (check::ScriptClass* protocol : protocols) {
    const std::vector<TypePtr> types = possibleClassesOf(script, &protocol->type());
    if (std::ranges::any_of(types, is_target) && !std::ranges::all_of(types, is_target))
      return protocol;
  }
  return nullptr;
}

}  // namespace

absl::StatusOr<std::vector<Range>> findRenamed(CheckedScript& script, const Target& target,
                                               std::string_view name) {
  const auto refuse = [&](const auto&... reason) {
    return absl::FailedPreconditionError(
        absl::StrCat("`", target.name, "` can't be renamed: ", reason...));
  };
  const auto line_of = [&](SourceRange range) {
    return absl::StrCat("line ", script.rangeOf(range).begin.line + 1, " of ",
                        script.source().name());
  };
  if (!target.why_fixed.empty()) return refuse(target.why_fixed);
  if (!isIdentifier(name))
    return absl::InvalidArgumentError(absl::StrCat("`", name, "` can't be a name"));
  // A class mangles a private name, and Python itself looks for one such as `__len__`.
  if (name.starts_with("__") && (name.ends_with("__") || !target.name.starts_with("__")))
    return refuse("a name such as `", name, "` has a meaning of its own in Python");
  if (const check::ScriptClass* protocol = protocolThatShares(script, target))
    return refuse("the protocol `", protocol->name(), "` shares it with a class that fits it");
  if (target.is_member || !(target.is_local || target.is_keyword)) {
    for (const ast::StringLiteral* quoted : script.names().quotedNames()) {
      const std::vector<std::string_view> parts =
          absl::StrSplit(quoted->value, absl::ByAnyChar(".,|[] "));
      if (std::ranges::count(parts, target.name) != 0)
        return refuse(line_of(quoted->range), " may name it in a string");
    }
  }

  std::vector<const Mention*> mentions;
  const ast::Symbol symbol = script.module().ast().find(target.name);
  for (const Mention& mention : script.names().mentions()) {
    if (mention.name && isMangled(script.text(mention.name.range), target.name))
      return refuse(line_of(mention.name.range), " may use it with its class's name in front");
    if (!symbol || mention.name.symbol != symbol) continue;
    if (isShared(script, mention, target))
      return refuse(line_of(mention.name.range), " also uses it for another class's");
    const std::optional<Entity> entity = entityOf(script, mention);
    if (entity && identityOf(script, *entity) == target.identity) {
      mentions.push_back(&mention);
    } else if ((!entity || !entity->origin.valid()) && mayReach(script, mention, target)) {
      return refuse(line_of(mention.name.range), " may use it, but the types there don't tell");
    }
  }
  std::ranges::sort(mentions, {}, [](const Mention* mention) { return mention->name.range.begin; });
  std::vector<Range> ranges;
  for (const Mention* mention : mentions) {
    if (name != target.name && collides(script, *mention, name)) {
      return absl::FailedPreconditionError(
          absl::StrCat("`", name, "` has a meaning already, at ", line_of(mention->name.range)));
    }
    ranges.push_back(script.rangeOf(mention->name.range));
  }
  return ranges;
}

}  // namespace wick::ide
