#include "wick/resolver/operations/operands.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/access.h"
#include "wick/resolver/conversion.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The operand's text if it is a variable or a path of attributes, which a test can narrow.
std::string_view testableName(Emitter& emitter, const Operand& operand) {
  constexpr size_t kLongestShown = 60;
  if (!operand.range.valid() || operand.range.size() > kLongestShown) return {};
  const std::string_view text = emitter.function().unit().sources().text(operand.range);
  const bool is_path = std::ranges::all_of(
      text, [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '.'; });
  return is_path ? text : std::string_view();
}

Value* emitMemberTest(Emitter& emitter, Value* value, const TypePtr& member) {
  return emitter.emit(Op::IsInstance, {value}, BoolType::get(), emitter.graph().keep(member));
}

// A mistake that only one member of a union makes would be a riddle without this.
void blameMember(Diagnostics& diagnostics, size_t first, const TypePtr& whole,
                 const TypePtr& member) {
  for (Diagnostic& diagnostic : diagnostics.takeFrom(first)) {
    diagnostic.note(absl::StrCat("the value has the type ", quoted(whole),
                                 ", and this goes wrong when it holds ", quoted(member)));
    diagnostic.help("test what it holds first, with `isinstance`");
    diagnostics.add(std::move(diagnostic));
  }
}

}  // namespace

bool mayBeNone(const Operand& operand) {
  return isNone(operand) ||
         (isUnion(operand) && NoneType::get()->isSubtypeOf(operand.value->type()));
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

Value* forEachMember(Emitter& emitter, Value* value, absl::FunctionRef<Value*(Value*)> use) {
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

  const TypeArrayRef members = membersOf(whole);
  if (whole->is<OptionalType>()) {
    return emitter.select(
        emitter.emit(Op::IsNone, {value}, BoolType::get()), [&] { return use_member(members[1]); },
        [&] { return use_member(members[0]); });
  }
  const Variable result = emitter.declare();
  emitter.scope([&](FlowBuilder::Label& done) {
    for (const TypePtr& member : members.slice(0, members.size() - 1)) {
      emitter.ifThen(emitMemberTest(emitter, value, member), [&] {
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
  if (mayBeNone(operand)) {
    reportMaybeNone(emitter, operand, use);
    return emitter.poison();
  }
  return forEachMember(emitter, operand.value,
                       [&](Value* member) { return emit({member, operand.range}); });
}

void reportMaybeNone(Emitter& emitter, const Operand& operand, std::string_view use) {
  if (isReported(operand)) return;
  const std::string_view name = testableName(emitter, operand);
  const std::string subject = name.empty() ? "this" : absl::StrCat("`", name, "`");
  if (isNone(operand)) {
    Diagnostic& diagnostic =
        emitter.error(Code::MaybeNone, operand.range,
                      absl::StrCat(subject, " is always None here, and None can't be ", use));
    emitter.explainType(diagnostic, operand);
    return;
  }
  Diagnostic& diagnostic = emitter.error(
      Code::MaybeNone, operand.range, absl::StrCat(subject, " may be None, which can't be ", use));
  diagnostic.label(diagnostic.range, absl::StrCat("this has the type ", describe(operand)));
  emitter.explainType(diagnostic, operand);
  diagnostic.help(name.empty()
                      ? "put it in a variable, and test that first: `if value is not None:`"
                      : absl::StrCat("test it first: `if ", name, " is not None:`"));
}

void labelOperand(Emitter& emitter, Diagnostic& diagnostic, const Operand& operand) {
  if (operand.range.valid()) diagnostic.label(operand.range, describe(operand));
  emitter.explainType(diagnostic, operand);
  if (hasKind(operand, TypeKind::AnyType)) {
    diagnostic.help("`Any` may hold anything, so test it first, as in `if isinstance(x, int):`");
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
  if (hasKind(operand, TypeKind::AnyType)) {
    diagnostic.help("`Any` may hold anything, so test it first, with `isinstance`");
  } else if (!help.empty()) {
    diagnostic.help(std::string(help));
  }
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
