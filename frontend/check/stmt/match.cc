// `match`. A pattern is a run of tests that each exit to the next case, and what they prove of the
// subject holds in the case's body, or in the cases after it.

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/stmt/literal_values.h"
#include "wick/frontend/check/stmt/match_coverage.h"
#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Label = Emitter::Label;

// What a case's pattern has captured. As in CPython, the names are bound once all of it matches.
class Captures {
 public:
  explicit Captures(Context& context) : context_(context) {}

  void add(const ast::Identifier& name, Value* value) {
    const auto [entry, is_new] = by_name_.try_emplace(context_.name(name));
    if (is_new) {
      entry->second = context_.declare();
      names_.push_back(name);
    }
    context_.assign(entry->second, value);
  }

  size_t size() const { return names_.size(); }

  // Drops what an alternative that failed has captured.
  void forgetFrom(size_t first) {
    for (size_t i = first; i < names_.size(); ++i)
      context_.bind(by_name_.at(context_.name(names_[i])), {});
  }

  void bindNames() {
    for (const ast::Identifier& name : names_) {
      const Variable held = by_name_.at(context_.name(name));
      if (context_.binding(held).value != nullptr) {
        assignName(context_, name, {context_.take(held), name.range});
      } else if (context_.binding(held).set_on_some_paths) {
        context_.error(Code::InvalidSyntax, name.range,
                       "alternative patterns bind different names");
        assignName(context_, name, context_.poison());
      }
    }
  }

 private:
  Context& context_;
  std::vector<ast::Identifier> names_;
  absl::flat_hash_map<std::string_view, Variable> by_name_;
};

// Whether only the class of each value tells if it is a sequence or a mapping.
bool isOpen(const TypePtr& type) {
  return type->isTop() || type->is<AbstractType>() ||
         (type->is<ClassType>() && !isTuple(type) && seenAs(*type, Abstract::Sized));
}

// The value that a pattern is tried on.
struct Matched {
  Variable variable;
  // Its type has an `int` only for the ints that stand for its floats.
  bool hides_int = false;
  // If it is written as a tuple: the local that each element names, if it names one.
  absl::Span<const std::optional<Variable>> elements = {};
};

// Emits the tests of one pattern.
class Matcher {
 public:
  Matcher(Context& context, const Matched& subject, Captures& captures, Label& failed)
      : context_(context), subject_(subject), captures_(captures), failed_(failed) {}

  void match(const ast::Pattern& pattern) {
    if (!context_.reachable()) return;
    context_.setRange(pattern.range);
    switch (pattern.kind) {
      case ast::PatternKind::MatchValue:
        return matchValue(*pattern.as<ast::MatchValue>().value);
      case ast::PatternKind::MatchSingleton:
        return matchSingleton(*pattern.as<ast::MatchSingleton>().value);
      case ast::PatternKind::MatchSequence:
        return matchSequence(pattern.as<ast::MatchSequence>().patterns);
      case ast::PatternKind::MatchMapping:
        return matchMapping(pattern.as<ast::MatchMapping>());
      case ast::PatternKind::MatchClass:
        return matchClass(pattern.as<ast::MatchClass>());
      case ast::PatternKind::MatchStar:
        return capture(pattern.as<ast::MatchStar>().name);
      case ast::PatternKind::MatchAs:
        if (const ast::Pattern* inner = pattern.as<ast::MatchAs>().pattern) match(*inner);
        return capture(pattern.as<ast::MatchAs>().name);
      case ast::PatternKind::MatchOr:
        return matchAny(pattern.as<ast::MatchOr>().patterns);
    }
  }

 private:
  Value* value() { return readNarrowed(context_, subject_.variable); }
  const TypePtr& type() const { return context_.binding(subject_.variable).type; }

  void capture(const ast::Identifier& name) {
    if (!name || !context_.reachable()) return;
    Value* captured = value();
    if (subject_.hides_int && type()->isUnionType() && FloatType::get()->isSubtypeOf(type()))
      captured = context_.refine(captured, subtractTypes(type(), {IntType::get()}));
    captures_.add(name, captured);
  }

  void matchPart(const ast::Pattern& pattern, const Operand& part) {
    const Variable variable =
        context_.declare(valueOf(context_, finishOperand(context_, part, pattern.range)));
    Matcher(context_, {variable}, captures_, failed_).match(pattern);
    context_.bind(variable, {});
  }

  // In `match a, b:` the tests are made on the locals themselves, and so narrow them. One whose
  // type is only assumed is left alone, since reading it may raise.
  void matchElement(const ast::Pattern& pattern, size_t index, const Operand& element) {
    const std::optional<Variable> local =
        index < subject_.elements.size() ? subject_.elements[index] : std::nullopt;
    if (!local || context_.binding(*local).is_assumed) return matchPart(pattern, element);
    Matcher(context_, {*local}, captures_, failed_).match(pattern);
  }

  void require(Value* condition) { context_.exitUnless(condition, failed_); }

  void requireType(TypeArrayRef types) {
    const Test test = testIsInstance(context_, value(), {subject_.variable, type()}, types);
    context_.ifElse(
        test.condition, [] {},
        [&] {
          test.assume(context_, false);
          context_.exit(failed_);
        });
    test.assume(context_, true);
  }

  Value* isInstanceOf(const TypePtr& tested) {
    return testIsInstance(context_, value(), {}, {tested}).condition;
  }

  // Requires a sequence or a mapping of a subject whose type is open, and gives it as one.
  Value* requireAbstract(Abstract abstract) {
    const TypePtr bare = AbstractType::create(abstract);
    require(isInstanceOf(bare));
    for (const TypePtr& text : {StringType::get(), ByteArrayType::get(), BytesType::get()}) {
      if (abstract == Abstract::Sequence && context_.reachable())
        context_.exitIf(isInstanceOf(text), failed_);
    }
    if (!context_.reachable()) return nullptr;
    TypePtr known;
    for (const TypePtr& member : alternativesOf(type())) {
      const TypePtr seen = seenAs(*member, abstract);
      if (member->is<StringType>() || isBytesLike(*member) || (!seen && !isOpen(member))) continue;
      known = seen && (!known || known == seen) ? seen : bare;
    }
    return context_.refine(value(), known ? known : bare);
  }

  void matchValue(const ast::Expr& expr) {
    const Operand wanted = checkExpr(context_, expr);
    if (isPoison(wanted)) context_.tolerates_gaps = true;
    require(emitTruth(context_, emitComparison(context_, Comparison::Eq, value(), wanted)));
    if (wanted.value == nullptr || !context_.reachable()) return;
    // Only a str equals a str, and only a member a member, unless a class says otherwise.
    const TypePtr& same = wanted.value->type();
    const auto is_plain = [&](const TypePtr& one) { return hasPlainEquality(context_, one); };
    if ((same->is<StringType>() || same->is<ClassType>()) && same->isSubtypeOf(type()) &&
        std::ranges::all_of(alternativesOf(type()), is_plain)) {
      context_.narrow(subject_.variable, same);
    } else if (type()->isUnionType() && !mayEqualNone(context_, same)) {
      context_.narrow(subject_.variable, subtractTypes(type(), {NoneType::get()}));
    }
  }

  void matchSingleton(const ast::Expr& expr) {
    if (expr.is<ast::NoneLiteral>()) return requireType({NoneType::get()});
    requireType({BoolType::get()});
    if (!context_.reachable() || isPoison(type())) return;
    Value* flag = value();
    require(expr.as<ast::BoolLiteral>().value ? flag
                                              : context_.emit(Op::Not, {flag}, BoolType::get()));
  }

  void matchAny(ast::Patterns patterns) {
    const size_t first = captures_.size();
    context_.scope([&](Label& matched) {
      for (const ast::Pattern* pattern : patterns) {
        context_.scope([&](Label& next) {
          captures_.forgetFrom(first);
          Matcher(context_, subject_, captures_, next).match(*pattern);
          context_.exit(matched);
        });
      }
      context_.exit(failed_);
    });
  }

  void poisonCaptures(ast::Patterns patterns) {
    for (const ast::Pattern* pattern : patterns) matchPart(*pattern, context_.poison());
  }

  Value* requireSequence(size_t named, bool has_star) {
    if (std::ranges::any_of(alternativesOf(type()), isOpen))
      return requireAbstract(Abstract::Sequence);
    std::vector<TypePtr> candidates;
    for (const TypePtr& member : alternativesOf(type())) {
      const auto fixed = staticElementTypes(member);
      if (fixed ? (has_star ? fixed->size() >= named : fixed->size() == named)
                : member->is<ListType>() || member->is<VarTupleType>()) {
        candidates.push_back(member);
      }
    }
    requireType(candidates);
    return value();
  }

  Value* requireMapping() {
    if (std::ranges::any_of(alternativesOf(type()), isOpen))
      return requireAbstract(Abstract::Mapping);
    requireType({dictOf(WildcardType::get(), WildcardType::get())});
    return value();
  }

  void matchSequence(ast::Patterns patterns) {
    const size_t star =
        std::ranges::find_if(patterns,
                             [](const ast::Pattern* p) { return p->is<ast::MatchStar>(); }) -
        patterns.begin();
    const bool has_star = star < patterns.size();
    const size_t named = patterns.size() - (has_star ? 1 : 0);
    if (isPoison(type())) return poisonCaptures(patterns);

    Value* sequence = requireSequence(named, has_star);
    if (!context_.reachable()) return;
    const std::optional<std::vector<Operand>> elements = staticElements(context_, sequence);
    if (elements && !has_star) {
      for (size_t i = 0; i < patterns.size(); ++i) matchElement(*patterns[i], i, (*elements)[i]);
      return;
    }
    if (!elements && (named > 0 || !has_star)) {
      require(context_.emit(
          has_star ? Op::IntGe : Op::IntEq,
          {emitLen(context_, sequence), context_.integer(static_cast<int64_t>(named))},
          BoolType::get()));
    }
    // Not every sequence can be sliced.
    if (has_star && patterns[star]->as<ast::MatchStar>().name && isOpen(sequence->type()))
      sequence = collectList(context_, sequence);
    const auto count = static_cast<int64_t>(patterns.size());
    for (size_t i = 0; i < patterns.size(); ++i) {
      const auto at = static_cast<int64_t>(i);
      if (i != star) {
        matchPart(*patterns[i],
                  emitGetItem(context_, sequence, context_.integer(i < star ? at : at - count)));
      } else if (patterns[i]->as<ast::MatchStar>().name) {
        auto slice = std::make_shared<SliceValue>();
        slice->start = context_.integer(at);
        if (at + 1 < count) slice->stop = context_.integer(at + 1 - count);
        matchPart(*patterns[i], collectList(context_, emitGetItem(context_, sequence, slice)));
      }
    }
  }

  void matchMapping(const ast::MatchMapping& mapping) {
    Value* dict = requireMapping();
    if (!context_.reachable()) return;
    std::vector<Operand> keys;
    for (const ast::MappingPatternItem& item : mapping.items) {
      keys.push_back(checkExpr(context_, *item.key));
      require(emitContains(context_, keys.back(), dict));
      matchPart(*item.pattern, emitGetItem(context_, dict, keys.back()));
    }
    if (!mapping.rest) return;
    const Operand rest = emitCall(context_, context_.session.builtin("dict"), {{Operand(dict)}});
    for (const Operand& key : keys) emitDelItem(context_, rest, key);
    captures_.add(mapping.rest, valueOf(context_, rest));
  }

  void matchClass(const ast::MatchClass& pattern) {
    const std::vector<TypePtr> classes = checkClassInfo(context_, *pattern.cls);
    requireType(classes);
    if (!context_.reachable()) return;
    const ScriptClass* script_class = context_.session.classOf(classes[0]);
    // Every attribute is read before any is matched.
    std::vector<std::pair<const ast::Pattern*, Operand>> parts;
    if (!classes[0]->is<ClassType>() &&
        (!classes[0]->is<AbstractType>() || isAbstract(*classes[0], Abstract::FrozenSet)) &&
        pattern.patterns.size() == 1) {
      match(*pattern.patterns[0]);  // `int(n)`
    } else if (const auto names = script_class ? script_class->positionalFields()
                                               : std::vector<std::string_view>();
               pattern.patterns.size() <= names.size()) {
      for (size_t i = 0; i < pattern.patterns.size(); ++i)
        parts.emplace_back(pattern.patterns[i], readAttribute(names[i], pattern.range));
    } else {
      if (!classes[0]->hasError()) {
        context_
            .error(Code::ArgumentMismatch, pattern.range,
                   absl::StrCat(quoted(classes[0]), " takes ", names.size(),
                                " positional patterns, not ", pattern.patterns.size()))
            .help("name the attributes, as in `Point(x=0)`");
      }
      poisonCaptures(pattern.patterns);
    }
    for (const ast::KeywordPattern& keyword : pattern.keywords) {
      parts.emplace_back(keyword.pattern,
                         readAttribute(context_.name(keyword.name), keyword.name.range));
    }
    for (const auto& [wanted, part] : parts) {
      if (context_.reachable()) matchPart(*wanted, part);
    }
  }

  // A property that raises AttributeError fails the pattern.
  Operand readAttribute(std::string_view name, SourceRange range) {
    if (!context_.reachable()) return {};
    Value* object = value();
    const auto read = [&] { return valueOf(context_, emitGetAttr(context_, object, name, range)); };
    Members* members = findMembers(context_, object->type());
    return members != nullptr && members->isProperty(name)
               ? fetchUntil(context_, ExceptionKind::AttributeError, failed_, read)
               : read();
  }

  Context& context_;
  Matched subject_;
  Captures& captures_;
  Label& failed_;
};

// Whether `expr` is a name that the scanned code binds.
bool isRebound(const ast::Expr& expr, const Scan& scan) {
  const auto* name = expr.dynCast<ast::Name>();
  return name != nullptr && std::ranges::any_of(scan.names, [&](const Scan::Name& bound) {
           return bound.identifier.symbol == name->symbol;
         });
}

// See Matched::elements. `scan` is of the whole statement.
std::vector<std::optional<Variable>> localsInTuple(Context& context, const ast::Expr& subject,
                                                   const Scan& scan) {
  const auto* tuple = subject.dynCast<ast::Tuple>();
  if (tuple == nullptr) return {};
  std::vector<std::optional<Variable>> locals;
  for (const ast::Expr* element : tuple->elements) {
    if (element->is<ast::Starred>()) return {};
    const bool is_steady = element->is<ast::Name>() && !isRebound(*element, scan);
    locals.push_back(is_steady ? registerOf(context, *element) : std::nullopt);
  }
  return locals;
}

}  // namespace

void checkMatch(Context& context, const ast::Match& statement) {
  Subject named;
  Value* value = valueOf(context, checkSubject(context, *statement.subject, named));
  // An int that stands for a float fails `case float()`. It needs no case, but may meet one.
  const TypePtr declared = value->type();
  const bool hides_int = declared->isUnionType() && FloatType::get()->isSubtypeOf(declared) &&
                         !IntType::get()->isSubtypeOf(declared);
  const auto shown = [&](const TypePtr& type) {
    return hides_int && type->isUnionType() ? subtractTypes(type, {IntType::get()}) : type;
  };
  const Variable subject = context.declare(
      hides_int ? context.refine(value, unionOf({declared, IntType::get()})) : value);
  Scan scan;
  scan.add(statement);
  // What is proved of the subject holds of its name too, unless the cases assign that.
  if (isRebound(*statement.subject, scan)) named.variable.reset();
  const std::vector<std::optional<Variable>> elements =
      localsInTuple(context, *statement.subject, scan);
  const auto share = [&] {
    if (!named.variable || !context.reachable()) return;
    const TypePtr known = context.binding(subject).type;
    if (shown(known) != declared || !hides_int)
      context.narrow(*named.variable, shown(known),
                     context.binding(subject).is_assumed ||
                         (shown(known) != known && !FloatType::get()->isSubtypeOf(known)));
  };

  Coverage coverage(context, literalValuesOf(context, *statement.subject));
  context.scope([&](Label& done) {
    for (const ast::MatchCase& match_case : statement.cases) {
      context.scope([&](Label& failed) {
        Captures captures(context);
        Matcher(context, {subject, hides_int, elements}, captures, failed)
            .match(*match_case.pattern);
        if (context.reachable()) captures.bindNames();
        share();
        if (match_case.guard != nullptr) exitWhen(context, *match_case.guard, false, failed);
        checkBlock(context, match_case.body);
        context.exit(done);
      });
      if (!context.reachable()) return;
      if (match_case.guard == nullptr) coverage.add(*match_case.pattern);
      const TypePtr left = coverage.whatIsLeft(context.binding(subject).type);
      if (left->is<NeverType>()) return context.terminate(Op::Unreachable);
      context.narrow(subject, left);
    }
    share();
    const TypePtr left = shown(context.binding(subject).type);
    if ((hides_int && left->is<IntType>()) || coverage.takesAllOf(left)) {
      return context.raise(
          "RuntimeError",
          context.string("no case matches, although the subject's type says that one must"));
    }
    coverage.reportGaps(left, statement.subject->range);
  });
  context.bind(subject, {});
}

}  // namespace wick::check
