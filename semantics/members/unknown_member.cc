#include "wick/semantics/members/unknown_member.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "wick/ir/compilation_unit.h"
#include "wick/semantics/access.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/source/suggest.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Names that other languages, or other types, have for something.
struct Habit {
  std::string_view types;
  std::string_view names;
  std::string_view help;
};

constexpr std::string_view kContainers = "list str dict set tuple";

constexpr Habit kHabits[] = {
    {kContainers, "length size len", "write `len(x)`"},
    {kContainers, "contains includes has has_key containsKey", "write `item in x`"},
    {kContainers, "isEmpty is_empty empty", "write `not x`, or `len(x) == 0`"},
    {"list", "push push_back add", "to add one item, call `append`"},
    {"list", "addAll concat update", "to add several items, call `extend`"},
    {"list", "shift popleft pop_front", "to take the first item, call `pop(0)`"},
    {"list", "unshift appendleft push_front prepend",
     "to add at the front, call `insert(0, item)`"},
    {"list", "get at", "write `xs[i]`"},
    {"list", "join", "`join` is a method of the separator: `\", \".join(xs)`"},
    {"list", "sum min max sorted", "that is a function in Python: write it as `name(xs)`"},
    {"list", "map filter forEach", "write a comprehension: `[f(x) for x in xs if test(x)]`"},
    {"list tuple", "indexOf find", "call `index`"},
    {"tuple", "append extend insert pop remove sort reverse clear",
     "a tuple can't be changed: use a list, as in `list(t)`"},
    {"str", "append push insert", "a str can't be changed: build a new one, with `+`"},
    {"str", "trim", "call `strip`"},
    {"str", "toUpperCase toUpper to_upper", "call `upper`"},
    {"str", "toLowerCase toLower to_lower", "call `lower`"},
    {"str", "indexOf", "call `find`"},
    {"str", "substring substr slice", "write `s[start:stop]`"},
    {"str", "charAt", "write `s[i]`"},
    {"str", "reverse", "write `s[::-1]`"},
    {"str", "decode", "a str is text already: only bytes are decoded"},
    {"bytes", "encode", "these are bytes already: only a str is encoded"},
    {"bytes", "append extend insert pop remove reverse clear",
     "bytes can't be changed: use a `bytearray`"},
    {"frozenset", "add update remove discard pop clear",
     "a frozenset can't be changed: use a `set`"},
    {"dict", "put set add append insert", "write `d[key] = value`"},
    {"dict", "remove delete erase", "write `del d[key]`, or call `pop`"},
    {"dict", "entries iteritems", "call `items`"},
    {"set", "append push insert", "to add one item, call `add`"},
    {"set", "extend", "to add several items, call `update`"},
    {"int float", "toString to_string", "write `str(x)`"},
    {"int float", "abs round", "that is a function in Python: write it as `name(x)`"},
    {"int float", "sqrt floor ceil", "that is in the module `math`: write it as `math.name(x)`"},
    {"int float", "item", "it is a plain number already: leave out `.item()`"},
};

bool hasWord(std::string_view words, std::string_view word) {
  const std::vector<std::string_view> all = absl::StrSplit(words, ' ');
  return std::ranges::find(all, word) != all.end();
}

std::string_view familyOf(const TypePtr& type) {
  if (type->is<ListType>()) return "list";
  if (type->is<DictType>()) return "dict";
  if (type->is<SetType>()) return "set";
  if (type->is<StringType>()) return "str";
  if (type->is<BytesType>()) return "bytes";
  if (isAbstract(*type, Abstract::FrozenSet)) return "frozenset";
  if (type->is<IntType>()) return "int";
  if (type->is<FloatType>()) return "float";
  return isTuple(type) ? "tuple" : "other";
}

bool explainHabit(Diagnostic& diagnostic, const TypePtr& type, std::string_view name,
                  SourceRange name_range) {
  for (const Habit& habit : kHabits) {
    if (!hasWord(habit.types, familyOf(type)) || !hasWord(habit.names, name)) continue;
    // Help that ends "call `append`" needs only the name changed.
    const std::vector<std::string_view> parts = absl::StrSplit(habit.help, '`');
    const bool is_other_name = parts.size() == 3 && parts[0].ends_with("call ") &&
                               builtinMembers(type) != nullptr &&
                               builtinMembers(type)->hasMethod(type, parts[1]);
    if (is_other_name) {
      offerName(diagnostic, name_range, name, parts[1], std::string(habit.help));
    } else {
      diagnostic.help(absl::StrReplaceAll(habit.help, {{"name(", absl::StrCat(name, "(")}}));
    }
    return true;
  }
  return false;
}

bool noteOtherOwner(Diagnostic& diagnostic, std::string_view name) {
  const TypePtr& text = StringType::get();
  for (const TypePtr& type : {text, ListType::create(text), dictOf(text, text), setOf(text)}) {
    if (!builtinMembers(type)->hasMethod(type, name)) continue;
    diagnostic.note(absl::StrCat("`", name, "` is a method of `", familyOf(type), "`"));
    return true;
  }
  return false;
}

bool suggestMember(Diagnostic& diagnostic, const TypePtr& type, std::string_view name,
                   SourceRange name_range, std::vector<std::string> names) {
  if (type->is<ClassType>() && isTuple(type)) {
    const std::vector<std::string> more = tupleMembers().names(type);
    names.insert(names.end(), more.begin(), more.end());
  }
  return suggestName(diagnostic, name_range, name,
                     std::vector<std::string_view>(names.begin(), names.end()));
}

}  // namespace

Value* reportUnknownMember(Emitter& emitter, const Operand& object, std::string_view name,
                           SourceRange name_range, bool is_assigned) {
  const TypePtr& type = object.value->type();
  // A container lacks the member whatever it holds, and this call may have been meant to say what
  // that is.
  const bool is_container = type->is<ListType>() || type->is<SetType>() || type->is<DictType>();
  if (!is_container && isReported(object)) return emitter.poison();
  if (is_container) {
    for (const TypePtr& part : type->containedTypes()) emitter.learn(ErrorType::get(), part);
  }
  const std::string shown =
      type->hasError() ? absl::StrCat("`", familyOf(type), "`") : quoted(type);
  Members* members = findMembers(emitter, type);
  std::vector<std::string> names;
  Budget& budget = emitter.function().unit().budget();
  if (members != nullptr && budget.allowsSuggestions()) names = members->names(type);
  budget.spendOnSuggestion(names.size());

  Diagnostic& diagnostic =
      emitter.error(Code::UnknownAttribute, name_range,
                    absl::StrCat(shown, " has no attribute or method `", name, "`"));
  if (type->is<TensorType>()) {
    // It is most likely a parameter with no annotation.
    emitter.explainType(diagnostic, object);
    if (noteOtherOwner(diagnostic, name)) return emitter.poison();
  }
  const bool explained = explainHabit(diagnostic, type, name, name_range) ||
                         suggestMember(diagnostic, type, name, name_range, std::move(names));
  if (explained || type->is<TensorType>()) return emitter.poison();
  emitter.explainType(diagnostic, object);
  const auto* class_type = type->cast<ClassType>();
  if (type->is<ObjectType>()) {
    diagnostic.help("an `object` may hold anything, so test it first, with `isinstance`");
  } else if (type->is<DictType>() && type->containedType(0)->is<StringType>()) {
    diagnostic.help(absl::StrCat("an entry is read with square brackets: `d[\"", name, "\"]`"));
  } else if (class_type != nullptr && class_type->isInterface()) {
    diagnostic.note("an interface has only the members that it declares");
  } else if (is_assigned && class_type != nullptr && class_type->flavor() == ClassFlavor::Object) {
    diagnostic.note("an object has only the attributes that its class gives it")
        .help(absl::StrCat("assign `self.", name, "` in the `__init__` of class `",
                           class_type->name(), "`"));
  }
  return emitter.poison();
}

}  // namespace wick
