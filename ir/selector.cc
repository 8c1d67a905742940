#include "wick/ir/selector.h"

#include <algorithm>
#include <tuple>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace wick {

Selector Selector::parse(std::string_view text) {
  const size_t end = text.find_first_of("=(?");
  Selector selector{.name = std::string(text.substr(1, end - 1))};
  if (end == std::string_view::npos) return selector;
  selector.use = text[end] == '=' ? Use::Set : text[end] == '?' ? Use::Has : Use::Call;
  selector.is_spread = text.ends_with("(*)");
  if (selector.use != Use::Call || selector.is_spread) return selector;
  selector.keywords = absl::StrSplit(text.substr(end + 1, text.size() - end - 2), ',');
  std::ignore = absl::SimpleAtoi(selector.keywords.front(), &selector.positional);
  selector.keywords.erase(selector.keywords.begin());
  return selector;
}

std::string Selector::text() const {
  if (use != Use::Call)
    return absl::StrCat(".", name, use == Use::Set ? "=" : use == Use::Has ? "?" : "");
  if (is_spread) return absl::StrCat(".", name, "(*)");
  std::string text = absl::StrCat(".", name, "(", positional);
  for (const std::string& keyword : keywords) absl::StrAppend(&text, ",", keyword);
  return text + ")";
}

Selector selectorOf(Special method) {
  return {Selector::Use::Call, std::string(infoOf(method).name), infoOf(method).arguments};
}

bool isSpecial(const Selector& selector) {
  const auto* special = std::ranges::find(kSpecials, selector.name, &SpecialInfo::name);
  return special != kSpecials.end() && selector.use == Selector::Use::Call &&
         selector.keywords.empty() && !selector.is_spread &&
         selector.positional == special->arguments;
}

bool isOperatorMethod(std::string_view name) {
  if (!name.starts_with("__")) return false;
  const auto method = static_cast<Special>(std::ranges::find(kSpecials, name, &SpecialInfo::name) -
                                           kSpecials.begin());
  if (static_cast<size_t>(method) == kSpecials.size())
    return name == "__divmod__" || name == "__rdivmod__";
  return infoOf(method).arguments == 1 && !infoOf(method).symbol.empty();
}

}  // namespace wick
