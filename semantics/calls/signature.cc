#include "wick/semantics/calls/signature.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/source/suggest.h"
#include "wick/source/wording.h"

namespace wick {
namespace {

Diagnostic& report(Emitter& emitter, const Signature& signature, SourceRange range,
                   std::string_view problem) {
  return emitter
      .error(Code::ArgumentMismatch, range, absl::StrCat("`", signature.name, "` ", problem))
      .note(absl::StrCat("it is called as `", signature.text, "`"));
}

void reportTooMany(Emitter& emitter, const Signature& signature, const Call& call) {
  const size_t most = signature.positional;
  const std::string limit =
      most == 0 ? "no" : absl::StrCat(signature.required < most ? "at most " : "", most);
  Diagnostic& diagnostic =
      report(emitter, signature, call.positional[most].range,
             takesButWasGiven(absl::StrCat(limit, most < signature.count ? " positional" : "",
                                           most == 1 ? " argument" : " arguments"),
                              call.positional.size()));
  if (most < signature.count) {
    diagnostic.help(
        absl::StrCat("pass the others by name, as in `", signature.names[most], "=...`"));
  }
}

bool bindKeyword(Emitter& emitter, const Signature& signature, const Keyword& keyword,
                 Arguments& arguments) {
  const std::span<const std::string_view> names =
      std::span(signature.names).first(signature.count).subspan(signature.positional_only);
  const auto found = std::ranges::find(names, keyword.name);
  if (found == names.end()) {
    if (signature.gathers_keywords) return true;
    suggestName(report(emitter, signature, keyword.name_range,
                       absl::StrCat("takes no keyword argument `", keyword.name, "`")),
                keyword.name_range, keyword.name, names);
    return false;
  }
  const Operand*& slot = arguments.named[signature.positional_only + (found - names.begin())];
  if (std::exchange(slot, &keyword.operand) == nullptr) return true;
  report(emitter, signature, keyword.name_range,
         absl::StrCat("is given `", keyword.name, "` twice"));
  return false;
}

}  // namespace

std::optional<Arguments> bindArguments(Emitter& emitter, const Signature& signature,
                                       const Call& call) {
  if (call.positional.size() > signature.positional && !signature.gathers_positional) {
    reportTooMany(emitter, signature, call);
    return std::nullopt;
  }
  Arguments arguments{.call = call};
  const size_t by_position = std::min(call.positional.size(), signature.positional);
  for (size_t i = 0; i < by_position; ++i) arguments.named[i] = &call.positional[i];
  arguments.gathered = call.positional.subspan(by_position);
  for (const Keyword& keyword : call.keywords) {
    if (!bindKeyword(emitter, signature, keyword, arguments)) return std::nullopt;
  }
  for (size_t i = by_position; i < signature.required; ++i) {
    if (arguments.named[i] != nullptr) continue;
    report(emitter, signature, {},
           absl::StrCat("is missing the argument `", signature.names[i], "`"));
    return std::nullopt;
  }
  return arguments;
}

}  // namespace wick
