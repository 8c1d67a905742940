// Numbers, strings and f-strings.

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/literal_value.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"

namespace wick::ast {
namespace {

// The text between the quotes.
SourceRange bodyOf(const Token& token) {
  if (token.kind == TokenKind::FStringText) return token.range;
  const uint32_t quotes = token.style.quoteSize();
  return {token.range.begin + token.style.prefix_size + quotes, token.range.end - quotes};
}

bool beginsString(TokenKind kind) {
  return kind == TokenKind::String || kind == TokenKind::FStringStart;
}

}  // namespace

const Expr* Parser::parseNumber() {
  const std::string_view digits = text(*token_);
  if (at(TokenKind::Int)) {
    auto* literal = makeFromToken<IntLiteral>();
    if (digits.size() == 1) {
      literal->magnitude = digits[0] - '0';
      return literal;
    }
    const std::optional<uint64_t> value = integerValue(digits);
    literal->too_big = !value;
    literal->magnitude = value.value_or(std::numeric_limits<uint64_t>::max());
    return literal;
  }
  if (at(TokenKind::Float)) {
    auto* literal = makeFromToken<FloatLiteral>();
    literal->value = floatValue(digits);
    return literal;
  }
  auto* literal = makeFromToken<ImaginaryLiteral>();
  literal->value = floatValue(digits);
  return literal;
}

// One string, or several side by side.
const Expr* Parser::parseStrings() {
  const StringStyle style = token_->style;
  if (at(TokenKind::String) && !style.bytes && !beginsString(peek())) {
    // Most strings are their own value, and need no copy.
    const std::string_view body = lexer_.text(bodyOf(*token_));
    if (style.raw || body.find('\\') == std::string_view::npos) {
      auto* literal = makeFromToken<StringLiteral>();
      literal->value = body;
      return literal;
    }
  }

  const uint32_t begin = here();
  const Expr* unsupported = nullptr;
  bool is_formatted = false;
  SpanBuilder<FStringPart> parts(scratch_);
  while (beginsString(token_->kind)) {
    const Token& token = advance();
    if (token.style.bytes != style.bytes) {
      fail(token.range, "a bytes literal and a string can't be joined");
    } else if (token.kind == TokenKind::String) {
      decodeString(token, unsupported);
    } else {
      is_formatted = true;
      parseFStringParts(parts, unsupported);
      expect(TokenKind::FStringEnd);
    }
  }

  const Expr* result = nullptr;
  if (is_formatted) {
    result = finishFString(parts, begin);
  } else if (style.bytes) {
    auto* literal = make<BytesLiteral>();
    literal->value = takeStringValue();
    result = finish(literal, begin);
  } else {
    auto* literal = make<StringLiteral>();
    literal->value = takeStringValue();
    result = finish(literal, begin);
  }
  return unsupported != nullptr ? unsupported : result;
}

// Appends to `string_value_`. Sets `unsupported` to a deferred error if the value can't be had.
void Parser::decodeString(const Token& token, const Expr*& unsupported) {
  const SourceRange body = bodyOf(token);
  const std::optional<StringProblem> problem =
      appendStringValue(lexer_.text(body), token.style, string_value_);
  if (!problem) return;
  const uint32_t begin = body.begin + static_cast<uint32_t>(problem->offset);
  const SourceRange range{begin, begin + static_cast<uint32_t>(problem->size)};
  if (!problem->is_valid_python) {
    failInvalidString(range, problem->message);
  } else if (unsupported == nullptr) {
    unsupported = deferredError(range, Code::Unsupported, problem->message);
  }
}

std::string_view Parser::takeStringValue() {
  const std::string_view value = ast_.arena_.copy(string_value_);
  string_value_.clear();
  return value;
}

// Text after the last field stays in `string_value_`, for the next string may add to it.
void Parser::parseFStringParts(SpanBuilder<FStringPart>& parts, const Expr*& unsupported) {
  while (true) {
    if (at(TokenKind::FStringText)) {
      decodeString(advance(), unsupported);
    } else if (at(TokenKind::LeftBrace)) {
      parseField(parts, unsupported);
    } else {
      return;
    }
  }
}

void Parser::parseField(SpanBuilder<FStringPart>& parts, const Expr*& unsupported) {
  if (expression_depth_ == kMaxExpressionDepth) {
    failTooDeep();
    return;
  }
  ++expression_depth_;
  const Token& open = advance();
  FStringPart before{.text = takeStringValue()};
  FStringPart field;
  field.value = parseYieldOrExprList();

  const bool shows_source = accept(TokenKind::Equal);
  if (shows_source) {
    for (const Token* token = &open; token != token_ && unsupported == nullptr; ++token) {
      const SourceRange gap = {token->range.end, token[1].range.begin};
      // Python leaves a comment out of the text, and at times more with it.
      if (gap.begin < gap.end && lexer_.text(gap).find('#') != std::string_view::npos)
        unsupported =
            deferredError(gap, Code::Unsupported, "a comment inside `{x=}` is not supported");
    }
    string_value_.append(before.text).append(lexer_.text({open.range.end, here()}));
    before.text = takeStringValue();
  }
  if (at(TokenKind::Bang)) field.conversion = parseConversion();
  if (accept(TokenKind::Colon)) {
    const uint32_t begin = previousEnd();
    SpanBuilder<FStringPart> spec(scratch_);
    parseFStringParts(spec, unsupported);
    field.spec = finishFString(spec, begin);
  } else if (shows_source && field.conversion == Conversion::None) {
    field.conversion = Conversion::Repr;
  }
  expect(TokenKind::RightBrace);

  if (!before.text.empty()) parts.add(before);
  parts.add(field);
  --expression_depth_;
}

Conversion Parser::parseConversion() {
  const SourceRange bang = advance().range;
  Conversion conversion = Conversion::None;
  if (atName("s")) conversion = Conversion::Str;
  if (atName("r")) conversion = Conversion::Repr;
  if (atName("a")) conversion = Conversion::Ascii;
  if (conversion != Conversion::None && here() == bang.end) {
    advance();
  } else {
    fail(bang, "a conversion in an f-string is `!r`, `!s` or `!a`");
  }
  return conversion;
}

const FString* Parser::finishFString(SpanBuilder<FStringPart>& parts, uint32_t begin) {
  if (!string_value_.empty()) parts.add({.text = takeStringValue()});
  auto* string = make<FString>();
  string->parts = parts.finish();
  return finish(string, begin);
}

}  // namespace wick::ast
