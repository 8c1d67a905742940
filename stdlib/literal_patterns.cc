#include "wick/stdlib/literal_patterns.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "wick/resolver/emitter.h"
#include "wick/runtime/regex/pattern.h"

namespace wick {
namespace {

constexpr std::string_view kPatternFunctions[] = {
    "compile", "findall", "finditer", "fullmatch", "match", "search", "split", "sub", "subn"};

std::optional<std::string> whyUnsupported(std::string_view pattern, uint32_t flags) {
  const auto parsed = runtime::regex::parse(pattern, flags);
  const auto* refusal = std::get_if<runtime::regex::Refusal>(&parsed);
  return refusal != nullptr && refusal->is_unsupported ? std::optional(refusal->message)
                                                       : std::nullopt;
}

void checkLiteralPattern(Emitter& emitter, const Operand& operand) {
  const std::optional<std::string_view> pattern =
      operand.value != nullptr ? constantString(operand.value) : std::nullopt;
  if (!pattern) return;
  // The flags are known only as the script runs, and they may make a part of it a comment.
  const std::optional<std::string> reason = whyUnsupported(*pattern, 0);
  if (!reason || !whyUnsupported(*pattern, runtime::regex::kVerbose)) return;
  emitter.error(Code::Unsupported, operand.range, *reason)
      .note("`re` runs on RE2, so that no pattern can take exponential time");
}

class PatternFunction final : public SugaredValue {
 public:
  explicit PatternFunction(SugaredValuePtr function) : function_(std::move(function)) {}

  std::string kind() const override { return function_->kind(); }
  Role role() const override { return function_->role(); }
  std::string identity() const override { return function_->identity(); }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    return function_->asValue(emitter, expected);
  }
  TypePtr valueType() const override { return function_->valueType(); }
  TypePtr parameterType(size_t position, std::string_view keyword) override {
    return function_->parameterType(position, keyword);
  }
  Operand call(Emitter& emitter, const Call& call) override {
    if (!call.positional.empty()) checkLiteralPattern(emitter, call.positional.front());
    return function_->call(emitter, call);
  }

 private:
  SugaredValuePtr function_;
};

}  // namespace

SugaredValuePtr checkingLiteralPatterns(std::string_view name, SugaredValuePtr member) {
  if (std::ranges::count(kPatternFunctions, name) == 0) return member;
  return std::make_shared<PatternFunction>(std::move(member));
}

}  // namespace wick
