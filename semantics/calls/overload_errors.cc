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
#include "wick/source/suggest.h"
#include "wick/source/wording.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr size_t kMaxOverloadsShown = 3;

struct Candidate {
  const Misfit& first() const { return misfits.front(); }
  bool hasRightShape() const { return first().kind == Misfit::Kind::WrongType; }

  const FunctionSchema* schema;
  CallMatcher::Misfits misfits;  // never empty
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

void suggestCure(Diagnostic& diagnostic, const Misfit& misfit) {
  const Operand& operand = *misfit.operand;
  if (isDtype(*misfit.parameter)) {
    const TypePtr named = operand.sugar != nullptr ? operand.sugar->asType() : nullptr;
    std::string_view dtype = "float64";
    if (named == IntType::get()) dtype = "int64";
    if (named == BoolType::get()) dtype = "bool";
    diagnostic.help(absl::StrCat("write one of PyTorch's, such as `torch.", dtype, "`"));
  } else if (operand.value != nullptr) {
    const TypePtr& type = operand.value->type();
    const TypePtr& declared = misfit.parameter->type();
    if (type->is<TensorType>() && misfit.wanted == ListType::ofTensors()) {
      diagnostic.help("put the tensors in a list: `[a, b]`");
    } else if (type == declared && misfit.wanted != declared) {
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
        reportMisfit(candidates_[0]);
      } else {
        reportClosest();
      }
    }
  }

 private:
  void rank(Overloads overloads) {
    for (const FunctionSchema* schema : overloads) {
      Candidate candidate{.schema = schema};
      if (Misfit misfit = matcher_.bind(*schema)) {
        if (misfit.kind == Misfit::Kind::NoReceiver) continue;
        candidate.misfits.push_back(std::move(misfit));
      } else {
        matcher_.checkTypes(MatchRound::AllConversions, &candidate.misfits);
      }
      CallMatcher::Misfits inexact;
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
        keywords_.push_back(parameter.name());
      }
    }
    if (!std::ranges::all_of(candidates_, is_unasked_out)) {
      std::erase_if(candidates_, is_unasked_out);
    }
    std::ranges::stable_sort(candidates_, {}, [](const Candidate& candidate) {
      return std::tuple(!candidate.hasRightShape(), candidate.misfits.size(), candidate.inexact);
    });
  }

  bool isPlainWhichWasMeant() const {
    if (candidates_.size() == 1) return true;
    return candidates_[0].hasRightShape() && !candidates_[1].hasRightShape();
  }

  bool wouldFitWithoutNone(const Misfit& misfit) {
    if (misfit.kind != Misfit::Kind::WrongType || misfit.operand->value == nullptr) return false;
    Value* value = misfit.operand->value;
    if (!value->type()->isUnionType() || !NoneType::get()->isSubtypeOf(value->type())) return false;
    const Operand present = emitter_.refine(value, subtractTypes(value->type(), {NoneType::get()}));
    return fits(present, misfit.wanted, Leniency::Argument) ||
           matcher_.isBroadcast(present, *misfit.parameter);
  }

  bool reportOptionals() {
    for (const Candidate& candidate : candidates_) {
      if (!std::ranges::all_of(candidate.misfits,
                               [&](const Misfit& misfit) { return wouldFitWithoutNone(misfit); })) {
        continue;
      }
      for (const Misfit& misfit : candidate.misfits) {
        reportMaybeNone(emitter_, *misfit.operand,
                        candidates_.size() == 1 ? placeOf(misfit)
                                                : absl::StrCat("an argument of `", name_, "`"));
      }
      return true;
    }
    return false;
  }

  // A keyword that no overload has.
  bool reportUnknownKeyword() {
    for (const Keyword& keyword : call_.keywords) {
      const bool is_known = std::ranges::any_of(keywords_, [&](std::string_view parameter) {
        return keyword.name == parameter || (matcher_.conventions() == Conventions::Torch &&
                                             isKeywordAlias(keyword.name, parameter));
      });
      if (is_known) continue;
      Diagnostic& diagnostic =
          emitter_.error(Code::ArgumentMismatch, keyword.name_range,
                         absl::StrCat("`", name_, "` has no parameter `", keyword.name, "`"));
      if (!suggestName(diagnostic, keyword.name_range, keyword.name, keywords_)) {
        noteSignature(diagnostic, *candidates_[0].schema);
      }
      return true;
    }
    return false;
  }

  void reportMisfit(const Candidate& candidate) {
    for (const Misfit& misfit : candidate.misfits) {
      if (misfit.kind == Misfit::Kind::WrongType) {
        Diagnostic& diagnostic = reportWrongType(misfit);
        noteSignature(diagnostic, *candidate.schema);
        suggestCure(diagnostic, misfit);
        continue;
      }
      SourceRange range;
      if (misfit.keyword != nullptr) range = misfit.keyword->name_range;
      if (misfit.operand != nullptr) range = misfit.operand->range;
      noteSignature(emitter_.error(Code::ArgumentMismatch, range,
                                   absl::StrCat("`", name_, "` ", reasonOf(candidate))),
                    *candidate.schema);
    }
  }

  Diagnostic& reportWrongType(const Misfit& misfit) {
    if (!isDtype(*misfit.parameter)) {
      return reportMismatch(emitter_, *misfit.operand, misfit.wanted, placeOf(misfit),
                            Code::InvalidArgument);
    }
    return emitter_.error(Code::InvalidArgument, misfit.operand->range,
                          absl::StrCat("expected a dtype for ", placeOf(misfit), ", found ",
                                       describe(*misfit.operand)));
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
      suggestCure(diagnostic, candidates_[0].first());
      emitter_.explainType(diagnostic, *candidates_[0].first().operand);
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
  std::string_view nameOf(const Argument& parameter) const {
    const bool is_input = matcher_.conventions() == Conventions::Torch &&
                          matcher_.self() == nullptr && parameter.name() == "self";
    return is_input ? "input" : std::string_view(parameter.name());
  }

  std::string placeOf(const Misfit& misfit) const {
    return absl::StrCat("argument `", nameOf(*misfit.parameter), "` of `", name_, "`");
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
        parts.push_back(absl::StrCat(nameOf(*parameter), "=", parameter->default_value()->repr()));
      } else {
        parts.push_back(absl::StrCat(nameOf(*parameter), ": ", annotationOf(*parameter)));
      }
    }
    if (schema.is_vararg()) parts.emplace_back("...");
    return absl::StrCat(name_, "(", absl::StrJoin(parts, ", "), ")");
  }

  // It continues a sentence whose subject is the function.
  std::string reasonOf(const Candidate& candidate) const {
    const Misfit& misfit = candidate.first();
    switch (misfit.kind) {
      case Misfit::Kind::TooMany: {
        if (misfit.operand == nullptr) return "can't take these arguments from a list";
        const size_t most = static_cast<size_t>(misfit.operand - call_.positional.data());
        return absl::StrCat("takes ", most == 0 ? "" : "at most ",
                            counted(most, "positional argument"), ", not ",
                            call_.positional.size());
      }
      case Misfit::Kind::UnknownKeyword:
        return absl::StrCat("has no parameter `", misfit.keyword->name, "`");
      case Misfit::Kind::Repeated:
        return absl::StrCat("is given `", misfit.keyword->name, "` twice");
      case Misfit::Kind::Missing:
        return absl::StrCat("needs an argument for `", nameOf(*misfit.parameter), "`");
      default:
        return absl::StrCat(
            "wants ", isDtype(*misfit.parameter) ? "a dtype" : quoted(misfit.wanted), " for `",
            nameOf(*misfit.parameter), "`, not ", describe(*misfit.operand));
    }
  }

  Emitter& emitter_;
  std::string_view name_;
  CallMatcher& matcher_;
  const Call& call_;
  std::vector<Candidate> candidates_;       // the closest first
  std::vector<std::string_view> keywords_;  // of all the overloads
};

}  // namespace

void reportNoOverloadFits(Emitter& emitter, std::string_view name, Overloads overloads,
                          CallMatcher& matcher) {
  Reporter(emitter, name, matcher).report(overloads);
}

}  // namespace wick
