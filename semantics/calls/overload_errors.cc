#include "wick/semantics/calls/overload_errors.h"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr size_t kMaxOverloadsShown = 3;

struct Candidate {
  bool hasRightShape() const { return !misfit; }

  const FunctionSchema* schema;
  Misfit misfit;
  CallMatcher::WrongTypes wrong;  // empty unless it has the right shape
  // How many arguments it would take only after a conversion, or not at all.
  size_t inexact = 0;
};

std::string annotationOf(const Argument& parameter) {
  return parameter.real_type()->annotation_str([](const Type& type) -> std::optional<std::string> {
    switch (type.kind()) {
      case TypeKind::SymIntType:
        return "int";
      case TypeKind::SymFloatType:
        return "float";
      case TypeKind::SymBoolType:
        return "bool";
      case TypeKind::ScalarTypeType:
        return "dtype";
      case TypeKind::LayoutType:
        return "layout";
      case TypeKind::MemoryFormatType:
        return "memory_format";
      default:
        return std::nullopt;
    }
  });
}

bool isDtype(const Argument& parameter) {
  return withoutOptional(parameter.real_type())->is<ScalarTypeType>() ||
         (parameter.name() == "dtype" && withoutOptional(parameter.type())->is<IntType>());
}

void suggestCure(Diagnostic& diagnostic, const WrongType& wrong) {
  const Operand& operand = *wrong.operand;
  if (isDtype(*wrong.parameter)) {
    const TypePtr named = operand.sugar != nullptr ? operand.sugar->asType() : nullptr;
    std::string_view dtype = "float64";
    if (named == IntType::get()) dtype = "int64";
    if (named == BoolType::get()) dtype = "bool";
    diagnostic.help(absl::StrCat("write one of PyTorch's, such as `torch.", dtype, "`"));
  } else if (operand.value != nullptr) {
    const TypePtr& type = operand.value->type();
    const TypePtr& declared = wrong.parameter->type();
    if (type->is<TensorType>() && wrong.wanted == ListType::ofTensors()) {
      diagnostic.help("put the tensors in a list: `[a, b]`");
    } else if (type == declared && wrong.wanted != declared) {
      diagnostic.help("unpack the list with `*`");
    }
  }
}

class Reporter {
 public:
  Reporter(Emitter& emitter, std::string_view name, CallMatcher& matcher)
      : emitter_(emitter), name_(name), matcher_(matcher), call_(matcher.call()) {}

  void report(Overloads overloads) {
    rank(overloads);
    if (candidates_.empty()) {
      emitter_.error(Code::NotCallable, absl::StrCat("`", name_, "` is not a method"));
    } else if (!reportOptionals() && !reportUnknownKeyword()) {
      if (isPlainWhichWasMeant()) {
        reportMistakes(candidates_[0]);
      } else {
        reportClosest();
      }
    }
  }

 private:
  void rank(Overloads overloads) {
    for (const FunctionSchema* schema : overloads) {
      Candidate candidate{.schema = schema, .misfit = matcher_.bind(*schema)};
      if (matcher_.lacksReceiver()) continue;
      if (candidate.hasRightShape())
        matcher_.checkTypes(MatchRound::AllConversions, &candidate.wrong);
      CallMatcher::WrongTypes inexact;
      matcher_.checkTypes(MatchRound::Exact, &inexact);
      candidate.inexact = inexact.size();
      candidates_.push_back(std::move(candidate));
    }
    // A form that writes to `out=` is of no interest to a call that doesn't pass it.
    const auto is_unasked_out = [&](const Candidate& candidate) {
      return std::ranges::any_of(candidate.schema->arguments(), [&](const Argument& parameter) {
        return parameter.is_out() && std::ranges::none_of(call_.keywords, [&](const Keyword& key) {
                 return key.name == parameter.name();
               });
      });
    };
    for (const Candidate& candidate : candidates_) {
      for (const Argument& parameter : candidate.schema->arguments()) {
        const bool has_alias = matcher_.conventions() == Conventions::Torch;
        every_parameter_.push_back({.name = parameter.name(),
                                    .is_required = false,
                                    .alias = has_alias ? keywordAlias(parameter.name()) : ""});
      }
    }
    if (!std::ranges::all_of(candidates_, is_unasked_out)) {
      std::erase_if(candidates_, is_unasked_out);
    }
    std::ranges::stable_sort(candidates_, {}, [](const Candidate& candidate) {
      return std::tuple(!candidate.hasRightShape(), candidate.wrong.size(), candidate.inexact);
    });
  }

  bool isPlainWhichWasMeant() const {
    if (candidates_.size() == 1) return true;
    return candidates_[0].hasRightShape() && !candidates_[1].hasRightShape();
  }

  bool wouldFitWithoutNone(const WrongType& wrong) {
    if (wrong.operand->value == nullptr) return false;
    Value* value = wrong.operand->value;
    if (!value->type()->isUnionType() || !NoneType::get()->isSubtypeOf(value->type())) return false;
    const Operand present = emitter_.refine(value, subtractTypes(value->type(), {NoneType::get()}));
    return fits(present, wrong.wanted, Leniency::Argument) ||
           matcher_.isBroadcast(present, *wrong.parameter);
  }

  bool reportOptionals() {
    for (const Candidate& candidate : candidates_) {
      if (!candidate.hasRightShape() ||
          !std::ranges::all_of(candidate.wrong, [&](const WrongType& wrong) {
            return wouldFitWithoutNone(wrong);
          })) {
        continue;
      }
      for (const WrongType& wrong : candidate.wrong) {
        reportMaybeNone(emitter_, *wrong.operand,
                        candidates_.size() == 1 ? placeOf(wrong)
                                                : absl::StrCat("an argument of `", name_, "`"));
      }
      return true;
    }
    return false;
  }

  // A keyword that no overload has.
  bool reportUnknownKeyword() {
    const Signature any_overload = {name_, every_parameter_};
    for (const Keyword& keyword : call_.keywords) {
      const Call alone = {.keywords = {&keyword, 1}};
      Arguments arguments{alone};
      if (const Misfit unknown = arguments.bind(any_overload)) {
        Diagnostic& diagnostic = reportMisfit(emitter_, any_overload, arguments, unknown);
        if (diagnostic.notes.empty()) noteSignature(diagnostic, *candidates_[0].schema);
        return true;
      }
    }
    return false;
  }

  void reportMistakes(const Candidate& candidate) {
    if (!candidate.hasRightShape()) {
      const Signature signature = bindAgain(candidate);
      noteSignature(reportMisfit(emitter_, signature, matcher_.arguments(), candidate.misfit),
                    *candidate.schema);
    }
    for (const WrongType& wrong : candidate.wrong) {
      Diagnostic& diagnostic = reportWrongType(wrong);
      noteSignature(diagnostic, *candidate.schema);
      suggestCure(diagnostic, wrong);
    }
  }

  // Leaves the matcher with the candidate's arguments, and gives its signature as a script sees it.
  Signature bindAgain(const Candidate& candidate) {
    matcher_.bind(*candidate.schema);
    Signature signature = matcher_.signature(name_);
    shown_parameters_.assign(signature.parameters.begin(), signature.parameters.end());
    for (Signature::Parameter& parameter : shown_parameters_)
      parameter.name = shownName(parameter.name);
    signature.parameters = shown_parameters_;
    return signature;
  }

  Diagnostic& reportWrongType(const WrongType& wrong) {
    if (!isDtype(*wrong.parameter)) {
      return reportMismatch(emitter_, *wrong.operand, wrong.wanted, placeOf(wrong),
                            Code::InvalidArgument);
    }
    return emitter_.error(Code::InvalidArgument, wrong.operand->range,
                          absl::StrCat("expected a dtype for ", placeOf(wrong), ", found ",
                                       describe(*wrong.operand)));
  }

  void reportClosest() {
    Diagnostic& diagnostic =
        emitter_.error(Code::NoMatchingOverload,
                       absl::StrCat("no form of `", name_, "` takes ", describeArguments()));
    std::vector<std::string> shown;
    for (const Candidate& candidate : candidates_) {
      std::string text =
          absl::StrCat("`", signatureOf(*candidate.schema), "` ", reasonOf(candidate));
      if (std::ranges::find(shown, text) == shown.end()) shown.push_back(std::move(text));
      if (shown.size() == kMaxOverloadsShown) break;
    }
    for (std::string& text : shown) diagnostic.note(std::move(text));
    if (candidates_[0].hasRightShape()) {
      suggestCure(diagnostic, candidates_[0].wrong.front());
      emitter_.explainType(diagnostic, *candidates_[0].wrong.front().operand);
    }
  }

  void noteSignature(Diagnostic& diagnostic, const FunctionSchema& schema) const {
    diagnostic.note(
        absl::StrCat(candidates_.size() == 1 ? "its signature is `" : "the closest form is `",
                     signatureOf(schema), "`"));
  }

  std::string describeArguments() const {
    std::vector<std::string> parts;
    const auto spell = [](const Operand& operand) {
      return operand.value != nullptr ? operand.value->type()->annotation_str()
                                      : absl::StrReplaceAll(operand.sugar->kind(), {{"`", ""}});
    };
    for (const Operand& operand : call_.positional) parts.push_back(spell(operand));
    if (call_.rest != nullptr) parts.push_back("*" + spell(call_.rest));
    for (const Keyword& keyword : call_.keywords) {
      parts.push_back(absl::StrCat(keyword.name, "=", spell(keyword.operand)));
    }
    return parts.empty() ? "no arguments" : absl::StrCat("`(", absl::StrJoin(parts, ", "), ")`");
  }

  // A script passes an operator's `self` as `input`.
  std::string_view shownName(std::string_view parameter) const {
    const bool is_function =
        matcher_.conventions() == Conventions::Torch && matcher_.self() == nullptr;
    return is_function && parameter == "self" ? "input" : parameter;
  }

  std::string placeOf(const WrongType& wrong) const {
    return absl::StrCat("argument `", shownName(wrong.parameter->name()), "` of `", name_, "`");
  }

  // The parameters that a call writes between its brackets.
  std::vector<const Argument*> writtenParameters(const FunctionSchema& schema) const {
    std::vector<const Argument*> written;
    bool needs_receiver = matcher_.self() != nullptr;
    for (const Argument& parameter : schema.arguments()) {
      if (needs_receiver &&
          (matcher_.conventions() == Conventions::Python || parameter.name() == "self")) {
        needs_receiver = false;
      } else {
        written.push_back(&parameter);
      }
    }
    return written;
  }

  std::string signatureOf(const FunctionSchema& schema) const {
    std::vector<std::string> parts;
    bool keyword_only = false;
    for (const Argument* parameter : writtenParameters(schema)) {
      if (parameter->kwarg_only() && !std::exchange(keyword_only, true)) parts.emplace_back("*");
      const size_t index = static_cast<size_t>(parameter - schema.arguments().data());
      if (canGather(schema, index, Conventions::Python)) {
        parts.push_back("*args: " + parameter->type()->containedType(0)->annotation_str());
      } else if (parameter->default_value()) {
        parts.push_back(
            absl::StrCat(shownName(parameter->name()), "=", parameter->default_value()->repr()));
      } else {
        parts.push_back(absl::StrCat(shownName(parameter->name()), ": ", annotationOf(*parameter)));
      }
    }
    if (schema.is_vararg()) parts.emplace_back("...");
    return absl::StrCat(name_, "(", absl::StrJoin(parts, ", "), ")");
  }

  // It continues a sentence whose subject is the function.
  std::string reasonOf(const Candidate& candidate) {
    if (!candidate.hasRightShape()) {
      const Signature signature = bindAgain(candidate);
      return describeMisfit(signature, matcher_.arguments(), candidate.misfit);
    }
    const WrongType& wrong = candidate.wrong.front();
    return absl::StrCat("wants ", isDtype(*wrong.parameter) ? "a dtype" : quoted(wrong.wanted),
                        " for `", shownName(wrong.parameter->name()), "`, not ",
                        describe(*wrong.operand));
  }

  Emitter& emitter_;
  std::string_view name_;
  CallMatcher& matcher_;
  const Call& call_;
  std::vector<Candidate> candidates_;       // the closest first
  Signature::Parameters every_parameter_;   // of all the overloads
  Signature::Parameters shown_parameters_;  // of the last bindAgain()
};

}  // namespace

void reportNoOverloadFits(Emitter& emitter, std::string_view name, Overloads overloads,
                          CallMatcher& matcher) {
  Reporter(emitter, name, matcher).report(overloads);
}

}  // namespace wick
