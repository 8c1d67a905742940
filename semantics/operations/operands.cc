#include "wick/semantics/operations/operands.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// A mistake that only one member of a union makes is told as the union's, and has the union's cure.
void blameMember(Diagnostics& diagnostics, size_t first, const TypePtr& whole,
                 const TypePtr& member) {
  constexpr std::string_view kCure = "test what it holds first, with `isinstance`";
  for (Diagnostic& diagnostic : diagnostics.takeFrom(first)) {
    const bool is_blamed = !diagnostic.notes.empty() && diagnostic.notes.back().text == kCure;
    if (!is_blamed && diagnostic.code != Code::MaybeNone) {
      diagnostic.message = absl::StrCat("this ", quoted(whole), " may hold ", quoted(member),
                                        ", and ", diagnostic.message);
      std::erase_if(diagnostic.notes, [](const Diagnostic::Note& note) { return note.is_help; });
      diagnostic.suggested_fix.reset();
      diagnostic.help(std::string(kCure));
    }
    diagnostics.add(std::move(diagnostic));
  }
}

// The cure that goes with the operand's type, whatever it is used for; empty if there is none.
std::string_view cureByType(const Operand& operand) {
  if (hasKind(operand, TypeKind::ObjectType)) {
    return "an `object` may hold anything, so test it first, as in `if isinstance(x, int):`";
  }
  const bool is_function =
      hasKind(operand, TypeKind::FunctionType) || hasRole(operand, SugaredValue::Role::Function);
  return is_function ? "to call it, add `()`" : "";
}

}  // namespace

bool mayBeNone(const Operand& operand) {
  return isNone(operand) ||
         (isUnion(operand) && NoneType::get()->isSubtypeOf(operand.value->type()));
}

bool standsForValue(const Operand& operand) {
  using Role = SugaredValue::Role;
  return hasRole(operand, Role::Value) || hasRole(operand, Role::View) ||
         hasRole(operand, Role::Sequence) || hasRole(operand, Role::Iterator) ||
         (hasRole(operand, Role::Other) && sugarAs<SliceValue>(operand) != nullptr);
}

Operand materialize(Emitter& emitter, const Operand& operand) {
  if (operand.value != nullptr) return operand;
  return {valueOf(emitter, operand), operand.range};
}

Operand settle(Emitter& emitter, const Operand& operand) {
  return hasRole(operand, SugaredValue::Role::Value) ? materialize(emitter, operand) : operand;
}

Operand freshOperand(Value* container) {
  Operand operand(container);
  operand.fresh = true;
  return operand;
}

Value* forEachAlternative(Emitter& emitter, Value* value, absl::FunctionRef<Value*(Value*)> use) {
  const TypePtr whole = value->type();
  if (!whole->isUnionType()) return use(value);

  Diagnostics& diagnostics = emitter.function().unit().diagnostics();
  bool failed = false;
  const auto use_member = [&](const TypePtr& member) {
    if (failed) return emitter.poison();
    const size_t reported = diagnostics.size();
    Value* result = use(member->is<NoneType>() ? emitter.none() : emitter.refine(value, member));
    failed = diagnostics.size() > reported && result->type()->is<ErrorType>();
    if (failed) blameMember(diagnostics, reported, whole, member);
    return result;
  };

  const TypeArrayRef members = alternativesOf(whole);
  if (whole->is<OptionalType>()) {
    return emitter.select(
        emitter.emit(Op::IsNone, {value}, BoolType::get()), [&] { return use_member(members[1]); },
        [&] { return use_member(members[0]); });
  }
  const Variable result = emitter.declare();
  emitter.scope([&](FlowBuilder::Label& done) {
    for (const TypePtr& member : members.slice(0, members.size() - 1)) {
      emitter.ifThen(emitIsInstance(emitter, value, member), [&] {
        emitter.assign(result, use_member(member));
        emitter.exit(done);
      });
    }
    emitter.assign(result, use_member(members.back()));
  });
  return emitter.take(result);
}

Value* splitUnion(Emitter& emitter, const Operand& operand, std::string_view use,
                  absl::FunctionRef<Value*(const Operand&)> emit) {
  if (mayBeNone(operand) && emitter.isLoose()) {
    const bool is_member = use.starts_with("`.");
    emitter.ifThen(emitIs(emitter, operand.value, emitter.none()), [&] {
      emitter.raise(is_member ? "AttributeError" : "TypeError",
                    emitter.string(is_member ? absl::StrCat("'NoneType' object has no attribute '",
                                                            use.substr(2, use.size() - 3), "'")
                                             : absl::StrCat("None can't be ", use)));
    });
    if (!emitter.reachable()) return emitter.poison();
    Value* rest =
        emitter.refine(operand.value, subtractTypes(operand.value->type(), {NoneType::get()}));
    return emit(
        {rest->type()->isUnionType() ? emitter.refine(rest, AnyType::get()) : rest, operand.range});
  }
  // Which of the members it is at this point is for such code to know.
  if (emitter.isLoose())
    return emit({emitter.refine(operand.value, AnyType::get()), operand.range});
  if (mayBeNone(operand)) {
    reportMaybeNone(emitter, operand, use);
    return emitter.poison();
  }
  return forEachAlternative(emitter, operand.value,
                            [&](Value* member) { return emit({member, operand.range}); });
}

std::string_view testableName(Emitter& emitter, const Operand& operand) {
  constexpr size_t kLongestShown = 60;
  if (!operand.range.valid() || operand.range.size() > kLongestShown) return {};
  const std::string_view text = emitter.function().unit().sources().text(operand.range);
  const bool is_path = std::ranges::all_of(
      text, [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '.'; });
  return is_path ? text : std::string_view();
}

void reportMaybeNone(Emitter& emitter, const Operand& operand, std::string_view use) {
  if (isReported(operand)) return;
  const std::string_view name = testableName(emitter, operand);
  const bool is_member = use.starts_with("`.");
  Diagnostic& diagnostic =
      emitter.error(Code::MaybeNone, operand.range,
                    absl::StrCat(name.empty() ? "this value" : absl::StrCat("`", name, "`"),
                                 isNone(operand) ? " is always None here" : " may be None",
                                 ", and None ", is_member ? "has no " : "can't be ", use));
  emitter.explainType(diagnostic, operand);
  if (isNone(operand)) return;
  diagnostic.label(diagnostic.range, absl::StrCat("this is ", describe(operand)));
  if (!name.empty()) {
    diagnostic.help(absl::StrCat("test it first: `if ", name, " is not None:`"));
  } else if (operand.value != nullptr && definedBy(operand.value, Op::DictGet) != nullptr) {
    diagnostic.help("give `get` a default, as in `d.get(key, 0)`, or write `d[key]`");
  } else {
    diagnostic.help("put it in a variable, and test that first: `if value is not None:`");
  }
}

void labelOperand(Emitter& emitter, Diagnostic& diagnostic, const Operand& operand) {
  if (operand.range.valid()) diagnostic.label(operand.range, describe(operand));
  // Both operands may be one variable, which is explained once.
  Diagnostic explanation;
  emitter.explainType(explanation, operand);
  if (const std::string_view cure = cureByType(operand); !cure.empty()) {
    explanation.help(std::string(cure));
  }
  for (Diagnostic::Label& label : explanation.labels) {
    if (std::ranges::count(diagnostic.labels, label.text, &Diagnostic::Label::text) == 0) {
      diagnostic.labels.push_back(std::move(label));
    }
  }
  for (Diagnostic::Note& note : explanation.notes) {
    if (std::ranges::count(diagnostic.notes, note.text, &Diagnostic::Note::text) == 0) {
      diagnostic.notes.push_back(std::move(note));
    }
  }
}

Value* refuseOperand(Emitter& emitter, Code code, const Operand& operand, std::string_view problem,
                     std::string_view help) {
  if (isReported(operand)) return emitter.poison();
  Diagnostic& diagnostic =
      emitter.error(code, operand.range,
                    absl::StrCat(operand.value != nullptr ? "a value of type " : "",
                                 describe(operand), " ", problem));
  emitter.explainType(diagnostic, operand);
  const std::string_view cure = cureByType(operand).empty() ? help : cureByType(operand);
  if (!cure.empty()) diagnostic.help(std::string(cure));
  return emitter.poison();
}

TypePtr withinLimits(Emitter& emitter, TypePtr type) {
  if (type != ErrorType::tooLarge()) return type;
  emitter.error(Code::TooComplex, "the type of this value is too large")
      .note(absl::StrCat("a type may have ", kMaxTypeSize, " parts, nested ", kMaxTypeDepth,
                         " deep"));
  return ErrorType::get();
}

}  // namespace wick
