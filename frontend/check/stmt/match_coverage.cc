#include "wick/frontend/check/stmt/match_coverage.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/check/stmt/literal_values.h"
#include "wick/semantics/iteration.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// A type that has few values, and the index of one.
using Choice = std::pair<const Type*, size_t>;

// Zero for a type whose values can't be listed.
size_t countValues(const TypePtr& type) {
  if (const auto* enumeration = type->cast<ClassType>()) return enumeration->enumMembers().size();
  if (type->is<BoolType>()) return 2;
  return type->is<NoneType>() ? 1 : 0;
}

std::optional<IValue> constantOf(Context& context, const ast::Pattern& pattern) {
  if (!pattern.is<ast::MatchValue>() && !pattern.is<ast::MatchSingleton>()) return std::nullopt;
  const ast::Expr& expr = pattern.is<ast::MatchValue>() ? *pattern.as<ast::MatchValue>().value
                                                        : *pattern.as<ast::MatchSingleton>().value;
  if (expr.is<ast::Attribute>() && !isFreeOfLocals(context, expr)) return std::nullopt;
  return evaluateConstant(context.module, expr);
}

std::optional<Choice> choiceOf(Context& context, const ast::Pattern& pattern) {
  const std::optional<IValue> value = constantOf(context, pattern);
  if (value && value->isEnum()) return Choice(value->classType(), value->enumIndex());
  if (value && value->isBool()) return Choice(BoolType::get().get(), value->toBool() ? 1 : 0);
  if (value && value->isNone()) return Choice(NoneType::get().get(), 0);
  return std::nullopt;
}

// Visits the patterns inside `|` and `as`. Null stands for one that matches anything.
void forEachAlternative(const ast::Pattern* pattern,
                        absl::FunctionRef<void(const ast::Pattern*)> visit) {
  if (pattern != nullptr && pattern->is<ast::MatchAs>())
    return forEachAlternative(pattern->as<ast::MatchAs>().pattern, visit);
  if (pattern == nullptr || !pattern->is<ast::MatchOr>()) return visit(pattern);
  for (const ast::Pattern* inner : pattern->as<ast::MatchOr>().patterns)
    forEachAlternative(inner, visit);
}

bool isCapture(const ast::Pattern* pattern) {
  return pattern->is<ast::MatchAs>() && pattern->as<ast::MatchAs>().pattern == nullptr;
}

// The size if there is no star.
size_t findStar(ast::Patterns parts) {
  return std::ranges::find_if(parts,
                              [](const ast::Pattern* p) { return p->is<ast::MatchStar>(); }) -
         parts.begin();
}

// A `Sequence[str]` may be a str, which no sequence pattern matches.
bool isUniformSequence(const TypePtr& type) {
  return type->is<ListType>() || type->is<VarTupleType>() ||
         isAbstract(*type, Abstract::MutableSequence) ||
         (isAbstract(*type, Abstract::Sequence) && !StringType::get()->isSubtypeOf(type));
}

// Maranget's test: rows of patterns cover some columns of types if, for each shape that the last
// column's value can have, the rows that allow that shape cover its parts and the other columns.
class Table {
 public:
  using Row = std::vector<const ast::Pattern*>;
  using Rows = std::vector<Row>;

  explicit Table(Context& context) : context_(context) {}

  bool covers(const Rows& rows, std::vector<TypePtr> columns, int depth = 0) {
    if (rows.empty() || columns.empty()) return !rows.empty();
    if (depth > kMaxDepth || cells_ > kMaxCells) return false;
    const TypePtr type = columns.back();
    columns.pop_back();
    return std::ranges::all_of(alternativesOf(type), [&](const TypePtr& member) {
      return coversMember(rows, columns, member, depth + 1);
    });
  }

 private:
  static constexpr int kMaxDepth = 32;
  static constexpr size_t kMaxCells = 100'000;

  // Extends a row with the patterns for a shape's parts; false if `head` doesn't allow the shape.
  using Allows = absl::FunctionRef<bool(const ast::Pattern& head, Row& row)>;

  bool coversMember(const Rows& rows, const std::vector<TypePtr>& columns, const TypePtr& member,
                    int depth) {
    const auto covers_shape = [&](const std::vector<TypePtr>& parts, Allows allows) {
      std::vector<TypePtr> all = columns;
      all.insert(all.end(), parts.begin(), parts.end());
      return covers(select(rows, member, parts.size(), allows), std::move(all), depth);
    };
    const auto covers_sequence = [&](const std::vector<TypePtr>& parts) {
      return covers_shape(parts, [&](const ast::Pattern& head, Row& row) {
        return spread(head, parts.size(), row) || spreadFields(head, member, row);
      });
    };
    if (const auto parts = staticElementTypes(member)) return covers_sequence(*parts);
    if (hasClassPattern(rows, member)) {
      std::vector<TypePtr> fields;
      ScriptClass& script_class = *context_.session.classOf(member);
      fields.resize(script_class.slotCount(), AnyType::get());
      for (ScriptClass* owner : script_class.lineage()) {
        for (const ClassAttribute& field : owner->attributes()) {
          // A mixin's attribute has another slot in each class.
          const ClassAttribute* own = script_class.findAttribute(field.name);
          const TypePtr known = script_class.knownAttributeType(field.name);
          if (own != nullptr && known) fields[own->slot] = known;
        }
      }
      return covers_shape(fields, [&](const ast::Pattern& head, Row& row) {
        return spreadFields(head, member, row);
      });
    }
    if (isUniformSequence(member)) {
      const size_t longest = lengthThatStandsForLonger(rows);
      for (size_t length = 0; length <= longest; ++length) {
        if (!covers_sequence(std::vector(length, member->containedType(0)))) return false;
      }
      return true;
    }
    for (size_t i = 0; i < std::max<size_t>(countValues(member), 1); ++i) {
      const auto is_it = [&](const ast::Pattern& head, Row&) {
        return choiceOf(context_, head) == Choice(member.get(), i);
      };
      if (!covers_shape({}, is_it)) return false;
    }
    return true;
  }

  Rows select(const Rows& rows, const TypePtr& member, size_t part_count, Allows allows) {
    Rows selected;
    for (const Row& row : rows) {
      forEachAlternative(row.back(), [&](const ast::Pattern* head) {
        cells_ += row.size() + part_count;
        if (cells_ > kMaxCells) return;
        Row rest(row.begin(), row.end() - 1);
        const bool takes_all = head == nullptr || takesAllOfClass(*head, member);
        if (takes_all) rest.resize(rest.size() + part_count);
        if (takes_all || allows(*head, rest)) selected.push_back(std::move(rest));
      });
    }
    return selected;
  }

  // The class pattern that `head` is, if all values of `member` are of its class.
  const ast::MatchClass* classPatternFor(const ast::Pattern& head, const TypePtr& member) {
    const auto* pattern = head.dynCast<ast::MatchClass>();
    if (pattern == nullptr || !isFreeOfLocals(context_, *pattern->cls)) return nullptr;
    const SugaredValuePtr named = evaluateStatic(context_.module, *pattern->cls);
    return named && named->asType() && member->isSubtypeOf(named->asType()) ? pattern : nullptr;
  }

  bool takesAllOfClass(const ast::Pattern& head, const TypePtr& member) {
    const ast::MatchClass* pattern = classPatternFor(head, member);
    return pattern != nullptr && std::ranges::all_of(pattern->patterns, isCapture) &&
           std::ranges::all_of(pattern->keywords, isCapture, &ast::KeywordPattern::pattern);
  }

  bool hasClassPattern(const Rows& rows, const TypePtr& member) {
    if (context_.session.classOf(member) == nullptr || countValues(member) != 0) return false;
    bool found = false;
    for (const Row& row : rows) {
      forEachAlternative(row.back(), [&](const ast::Pattern* head) {
        found = found || (head != nullptr && classPatternFor(*head, member) != nullptr);
      });
    }
    return found;
  }

  // An object's parts are its attributes, by their slots.
  bool spreadFields(const ast::Pattern& head, const TypePtr& member, Row& row) {
    const ast::MatchClass* pattern = classPatternFor(head, member);
    const ScriptClass* type = context_.session.classOf(member);
    if (pattern == nullptr || type == nullptr) return false;
    const ScriptClass* named =
        context_.session.classOf(evaluateStatic(context_.module, *pattern->cls)->asType());
    if (named == nullptr) return false;
    const size_t first = row.size();
    row.resize(first + type->slotCount());
    const auto place = [&](std::string_view name, const ast::Pattern* part) {
      const ClassAttribute* field = type->findAttribute(name);
      if (field != nullptr) row[first + field->slot] = part;
      return field != nullptr || isCapture(part);
    };
    const std::vector<std::string_view> names = named->positionalFields();
    for (size_t i = 0; i < pattern->patterns.size(); ++i) {
      if (i >= names.size() || !place(names[i], pattern->patterns[i])) return false;
    }
    return std::ranges::all_of(pattern->keywords, [&](const ast::KeywordPattern& keyword) {
      return place(context_.name(keyword.name), keyword.pattern);
    });
  }

  static bool spread(const ast::Pattern& head, size_t length, Row& row) {
    if (!head.is<ast::MatchSequence>()) return false;
    const ast::Patterns parts = head.as<ast::MatchSequence>().patterns;
    const size_t star = findStar(parts);
    if (star == parts.size() ? length != parts.size() : length + 1 < parts.size()) return false;
    for (size_t i = 0; i < parts.size(); ++i) {
      i == star ? row.resize(row.size() + length + 1 - parts.size()) : row.push_back(parts[i]);
    }
    return true;
  }

  // No pattern can tell a longer sequence from one of this length.
  static size_t lengthThatStandsForLonger(const Rows& rows) {
    size_t before = 0;
    size_t after = 0;
    for (const Row& row : rows) {
      forEachAlternative(row.back(), [&](const ast::Pattern* head) {
        if (head == nullptr || !head->is<ast::MatchSequence>()) return;
        const ast::Patterns parts = head->as<ast::MatchSequence>().patterns;
        const size_t star = findStar(parts);
        before = std::max(before, star == parts.size() ? star + 1 : star);
        if (star < parts.size()) after = std::max(after, parts.size() - star - 1);
      });
    }
    return before + after;
  }

  Context& context_;
  size_t cells_ = 0;
};

}  // namespace

void Coverage::add(const ast::Pattern& pattern) {
  forEachAlternative(&pattern, [&](const ast::Pattern* one) {
    if (one == nullptr) return;
    if (one->is<ast::MatchSequence>() || one->is<ast::MatchClass>()) structures_.push_back(one);
    if (const std::optional<IValue> constant = constantOf(context_, *one)) {
      std::erase_if(literals_, [&](const IValue& left) { return isSameLiteral(left, *constant); });
    }
    if (const std::optional<Choice> choice = choiceOf(context_, *one)) taken_.insert(*choice);
  });
}

std::optional<std::vector<std::string>> Coverage::missing(const TypePtr& member) const {
  const size_t count = countValues(member);
  if (count == 0) return std::nullopt;
  std::vector<std::string> left;
  for (size_t i = 0; i < count; ++i) {
    if (taken_.contains(Choice(member.get(), i))) continue;
    if (const auto* enumeration = member->cast<ClassType>()) {
      left.push_back(absl::StrCat(enumeration->name(), ".", enumeration->enumMembers()[i].name));
    } else {
      left.emplace_back(member->is<NoneType>() ? "None" : i == 0 ? "False" : "True");
    }
  }
  return left;
}

TypePtr Coverage::whatIsLeft(const TypePtr& type) const {
  if (taken_.empty()) return type;
  std::vector<TypePtr> left;
  for (const TypePtr& member : alternativesOf(type)) {
    if (const auto values = missing(member); !values || !values->empty()) left.push_back(member);
  }
  return unionOf(left);
}

bool Coverage::takesAllOf(const TypePtr& type) const {
  if (has_literals_ && literals_.empty()) return true;
  Table::Rows rows;
  rows.reserve(structures_.size());
  for (const ast::Pattern* pattern : structures_) rows.push_back({pattern});
  return Table(context_).covers(rows, {type});
}

void Coverage::reportGaps(const TypePtr& left, SourceRange subject) const {
  std::vector<std::string> gaps;
  gaps.reserve(literals_.size());
  for (const IValue& literal : literals_) gaps.push_back(literal.repr());
  for (const TypePtr& member : alternativesOf(left)) {
    const auto values = missing(member);
    if (values && !member->is<BoolType>() && !has_literals_)
      gaps.insert(gaps.end(), values->begin(), values->end());
  }
  if (gaps.empty())
    return context_.incomplete_matches.push_back({subject, "it may be that no case matches this"});
  const std::string message = absl::StrCat("no case matches `", absl::StrJoin(gaps, "`, `"), "`");
  context_.incomplete_matches.push_back({subject, message});
  context_.session.diagnostics()
      .warning(Code::IncompleteMatch, subject, message)
      .help(absl::StrCat("add `case ", gaps[0], ":`, or `case _:` for all the rest"));
}

}  // namespace wick::check
