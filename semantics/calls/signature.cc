#include "wick/semantics/calls/signature.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/semantics/operators.h"
#include "wick/source/suggest.h"
#include "wick/source/wording.h"

namespace wick {
namespace {

Misfit::Kind placeKeyword(const Signature& signature, const Keyword& keyword,
                          Arguments& arguments) {
  const absl::Span<const Signature::Parameter> parameters = signature.parameters;
  const auto* found = std::ranges::find(parameters, keyword.name, &Signature::Parameter::name);
  if (found == parameters.end()) {
    found = std::ranges::find(parameters, keyword.name, &Signature::Parameter::alias);
  }
  if (found != parameters.end() && found->by_keyword) {
    const Operand*& place = arguments.named[found - parameters.begin()];
    if (place != nullptr) return Misfit::Kind::Repeated;
    place = &keyword.operand;
  } else if (signature.gathers_keywords) {
    arguments.gathered_keywords.push_back(&keyword);
  } else {
    return found != parameters.end() ? Misfit::Kind::PositionalOnly : Misfit::Kind::UnknownKeyword;
  }
  return Misfit::Kind::None;
}

// Such as "at most 2 arguments".
std::string describeLimit(absl::Span<const Signature::Parameter> parameters) {
  const size_t most = std::ranges::count_if(parameters, &Signature::Parameter::by_position);
  const std::string_view noun = most < parameters.size() ? "positional argument" : "argument";
  if (most == 0) return absl::StrCat("no ", noun, "s");
  return absl::StrCat(parameters[most - 1].is_required ? "" : "at most ", counted(most, noun));
}

}  // namespace

Misfit Arguments::bind(const Signature& signature) {
  const absl::Span<const Signature::Parameter> parameters = signature.parameters;
  const bool loses_keywords = call.keyword_rest != nullptr && !signature.gathers_keywords;
  Misfit misfit = {loses_keywords ? Misfit::Kind::KeywordRest : Misfit::Kind::None};
  named.assign(parameters.size(), nullptr);
  gathered = call.positional;
  gathered_keywords.clear();
  for (size_t i = 0; i < parameters.size() && parameters[i].by_position; ++i) {
    if (gathered.empty()) {
      if (call.rest != nullptr) misfit = {Misfit::Kind::Rest};
      break;
    }
    named[i] = &gathered.front();
    gathered.remove_prefix(1);
  }
  if (!signature.gathers_positional) {
    if (call.rest != nullptr) misfit = {Misfit::Kind::Rest};
    if (!gathered.empty()) misfit = {Misfit::Kind::TooMany};
  }
  for (const Keyword& keyword : call.keywords) {
    const Misfit placed = {placeKeyword(signature, keyword, *this), &keyword};
    if (placed && !misfit) misfit = placed;
  }
  for (size_t i = 0; i < parameters.size() && !misfit; ++i) {
    if (named[i] == nullptr && parameters[i].is_required) misfit = {Misfit::Kind::Missing};
  }
  return misfit;
}

std::string describeMisfit(const Signature& signature, const Arguments& arguments,
                           const Misfit& misfit) {
  const absl::Span<const Signature::Parameter> parameters = signature.parameters;
  const size_t given = arguments.call.positional.size();
  switch (misfit.kind) {
    case Misfit::Kind::KeywordRest:
      return "can't be given its keywords by `**`";
    case Misfit::Kind::Rest:
      if (!signature.gathers_positional) return "can't take these arguments from a list";
      return absl::StrCat("can't take `", parameters[given].name,
                          "` from a `*` that gives an unknown number of items");
    case Misfit::Kind::TooMany:
      return takesButWasGiven(describeLimit(parameters), given);
    case Misfit::Kind::UnknownKeyword:
      return absl::StrCat("has no parameter `", misfit.keyword->name, "`");
    case Misfit::Kind::PositionalOnly:
      return absl::StrCat("takes `", misfit.keyword->name, "` by position only");
    case Misfit::Kind::Repeated:
      return absl::StrCat("is given `", misfit.keyword->name, "` twice");
    default:
      std::vector<std::string_view> missing;
      for (size_t i = 0; i < parameters.size(); ++i) {
        if (arguments.named[i] == nullptr && parameters[i].is_required)
          missing.push_back(parameters[i].name);
      }
      return absl::StrCat("is missing the argument", missing.size() == 1 ? " `" : "s `",
                          absl::StrJoin(missing, "`, `"), "`");
  }
}

Diagnostic& reportMisfit(Emitter& emitter, const Signature& signature, const Arguments& arguments,
                         const Misfit& misfit) {
  SourceRange range = misfit.keyword != nullptr ? misfit.keyword->name_range : SourceRange();
  if (misfit.kind == Misfit::Kind::TooMany) range = arguments.gathered.front().range;
  Diagnostic& diagnostic = emitter.error(
      Code::ArgumentMismatch, range,
      absl::StrCat("`", signature.name, "` ", describeMisfit(signature, arguments, misfit)));
  std::vector<std::string_view> keywords;
  for (const Signature::Parameter& parameter : signature.parameters) {
    if (misfit.kind == Misfit::Kind::TooMany && !parameter.by_position) {
      return diagnostic.help(absl::StrCat("`", parameter.name,
                                          "` comes after `*`, so pass it by name: `",
                                          parameter.name, "=...`"));
    }
    if (parameter.by_keyword) keywords.push_back(parameter.name);
  }
  if (misfit.kind == Misfit::Kind::UnknownKeyword) {
    suggestName(diagnostic, range, misfit.keyword->name, keywords);
  }
  return diagnostic;
}

Call withoutKeywordRest(Emitter& emitter, const Call& call) {
  Call plain = call;
  if (Value* keywords = std::exchange(plain.keyword_rest, nullptr)) {
    emitter.ifThen(emitTruth(emitter, keywords), [&] {
      emitter.raise("NotImplementedError",
                    emitter.string("Wick can't give this builtin its keywords by `**`"));
    });
  }
  return plain;
}

std::optional<Arguments> bindArguments(Emitter& emitter, const SpelledSignature& signature,
                                       const Call& call) {
  Arguments arguments{call};
  const Misfit misfit = arguments.bind(signature.view());
  if (!misfit) return arguments;
  reportMisfit(emitter, signature.view(), arguments, misfit)
      .note(absl::StrCat("its signature is `", signature.text, "`"));
  return std::nullopt;
}

}  // namespace wick
