// The wording of syntax errors, and guesses at what was meant.

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source_range.h"
#include "wick/source/suggest.h"

namespace wick::ast {
namespace {

// Operators of other languages. Each is two tokens to Python.
struct ForeignOperator {
  std::string_view text;
  std::string_view replacement;
};

constexpr std::array<ForeignOperator, 9> kForeignOperators = {{
    {"&&", "and"},
    {"||", "or"},
    {"<>", "!="},
    {"===", "=="},
    {"!==", "!="},
    {"=<", "<="},
    {"=>", ">="},
    {"++", "+= 1"},
    {"--", "-= 1"},
}};

// What other languages write before a new variable's name.
constexpr std::array<std::string_view, 10> kForeignDeclarers = {
    "auto", "bool", "const", "double", "float", "int", "let", "str", "string", "var"};

constexpr std::array<std::string_view, 21> kStatementKeywords = {
    "assert", "async", "class",  "def",      "del",    "elif",  "else",
    "except", "for",   "from",   "finally",  "global", "if",    "import",
    "match",  "raise", "return", "nonlocal", "try",    "while", "with"};

}  // namespace

Diagnostic& Parser::report(Code code, SourceRange range, std::string_view message) {
  flags_.has_error = true;
  if (line_.has_error) return discarded_ = {};
  line_.has_error = true;
  return diagnostics_.error(code, range, std::string(message));
}

void Parser::abandonLine() {
  failed_ = true;
  if (atEndOfText()) return;
  if (!line_.has_error) ended_early_ = at(TokenKind::Newline);
  token_ = &line_.tokens.back();
}

Diagnostic& Parser::fail(Code code, SourceRange range, std::string_view message) {
  abandonLine();
  return report(code, range, message);
}

void Parser::fail(SourceRange range, std::string_view message, std::string_view help) {
  Diagnostic& diagnostic = fail(Code::InvalidSyntax, range, message);
  if (!help.empty()) diagnostic.help(std::string(help));
}

// The current token. For the Newline, the place where something is missing, before any comment.
SourceRange Parser::rangeOfUnexpected() const {
  return at(TokenKind::Newline) ? endOfPrevious() : token_->range;
}

std::string Parser::describeToken() const {
  constexpr size_t kLongestQuoted = 40;
  if (at(TokenKind::Newline)) return "the end of the line";
  if (at(TokenKind::String) || at(TokenKind::FStringStart)) return "a string";
  if (token_->range.size() > kLongestQuoted) return at(TokenKind::Name) ? "a name" : "a number";
  return absl::StrCat("`", text(*token_), "`");
}

void Parser::failExpected(std::string_view what, std::string_view help) {
  if (failed_ || failIfForeignOperator()) return;
  if (at(TokenKind::ColonEqual)) {
    help = "`:=` assigns only to a plain name, and here it needs parentheses: `(name := value)`";
  }
  fail(rangeOfUnexpected(), absl::StrCat("expected ", what, ", but found ", describeToken()), help);
}

void Parser::failExpected(TokenKind kind) { failExpected(absl::StrCat("`", spelling(kind), "`")); }

void Parser::failExpectedName(std::string_view what) {
  failExpected(what, isKeyword(token_->kind)
                         ? absl::StrCat(describeToken(), " is a keyword, so it can't be a name")
                         : "");
}

// The rest of the expression is still parsed: in `[x. for x in xs]`, it says what `x` is.
Identifier Parser::reportMissingAttribute() {
  const Identifier missing = {.range = endOfPrevious()};
  const Token* const next = token_;
  failExpectedName("an attribute's name");
  if (next != token_) {
    token_ = next;
    failed_ = false;
    lacks_attribute_ = true;
  }
  return missing;
}

// Offers Python's operator in place of the one at `range`, with the spaces that it needs.
void Parser::failWithOperator(SourceRange range, std::string_view replacement) {
  const auto gap = [&](uint32_t offset, std::string_view tight) {
    const bool is_inside = offset >= lexer_.range().begin && offset < lexer_.range().end;
    const std::string_view next = is_inside ? lexer_.text({offset, offset + 1}) : " ";
    return absl::StrContains(tight, next) ? "" : " ";
  };
  fail(Code::InvalidSyntax, range,
       absl::StrCat("Python has no `", lexer_.text(range), "` operator"))
      .fix(range,
           absl::StrCat(gap(range.begin - 1, " \t\n([{"), replacement, gap(range.end, " \t\n;")),
           absl::StrCat("write `", replacement, "`"));
}

// The mistake shows at the operator's second token, or just after it.
bool Parser::failIfForeignOperator() {
  const Token* const last = at(TokenKind::Newline) && token_ != line_begin_ ? token_ - 1 : token_;
  if (last == line_begin_) return false;
  const SourceRange range = last[-1].range.to(last->range);
  const auto* const foreign =
      std::ranges::find(kForeignOperators, lexer_.text(range), &ForeignOperator::text);
  if (foreign == kForeignOperators.end()) return false;
  failWithOperator(range, foreign->replacement);
  return true;
}

const Expr* Parser::failExpectedExpression() {
  const SourceRange range = rangeOfUnexpected();
  const bool is_first = token_ == line_begin_;
  if (at(TokenKind::Bang)) {
    failWithOperator(range, "not");
  } else if (is_first && (at(TokenKind::DoubleSlash) || at(TokenKind::Slash))) {
    failExpected("a statement", "a comment begins with `#`");
  } else if (at(TokenKind::Not) || at(TokenKind::Lambda) || at(TokenKind::Yield)) {
    fail(range, absl::StrCat(describeToken(), " needs parentheses here"),
         absl::StrCat("write `(", text(*token_), " ...)`"));
  } else if (isKeyword(token_->kind) && peek() == TokenKind::Equal) {
    failExpectedName("a name");
  } else if (!is_first && (isPunctuator(token_[-1].kind) || isKeyword(token_[-1].kind))) {
    failExpected(absl::StrCat("an expression after `", text(token_[-1]), "`"));
  } else {
    failExpected("an expression");
  }
  return errorExpr(range);
}

void Parser::failExpectedCloser(const Token& open) {
  if (failed_) return;
  const std::string expected = absl::StrCat("`,` or `", spelling(closerOf(open.kind)), "`");
  if (at(TokenKind::Equal)) {
    failExpected(expected, "to compare two values, write `==`");
  } else if (atComprehension()) {
    failExpected(expected, "put the tuple or the generator in parentheses of its own");
  } else if (atExpression()) {
    // The comma belongs to the line of the item before.
    const SourceRange gap = endOfPrevious();
    const bool same_line = lexer_.text({gap.end, here()}).find('\n') == std::string_view::npos;
    fail(Code::InvalidSyntax, same_line ? token_->range : gap,
         absl::StrCat("expected ", expected, " before ", describeToken()))
        .fix(gap, ",", "if these are separate items, put a comma between them");
  } else {
    failExpected(expected);
  }
}

void Parser::failExpectedColon(const Token& keyword) {
  if (failed_) return;
  if (at(TokenKind::Newline)) {
    // The header is whole, so parsing goes on as if the colon were there.
    report(Code::InvalidSyntax, endOfPrevious(),
           absl::StrCat("expected `:` at the end of this `", text(keyword), "` line"))
        .fix(endOfPrevious(), ":", "add a colon");
  } else if (keyword.kind == TokenKind::Def && token_[-1].kind == TokenKind::RightParen) {
    failExpected("`:`", "the type of a function's result is written `def f() -> int:`");
  } else if (at(TokenKind::LeftBrace)) {
    failExpected("`:`", "a block is a `:` and then indented lines, with no braces");
  } else if (keyword.kind == TokenKind::Else && at(TokenKind::If)) {
    const SourceRange range = keyword.range.to(token_->range);
    fail(Code::InvalidSyntax, range, "Python has no `else if`").fix(range, "elif", "write `elif`");
  } else if (keyword.kind == TokenKind::Else && lineEndsWithColon()) {
    failExpected("`:`", "`else` takes no condition; to test one, write `elif`");
  } else if (at(TokenKind::Equal) &&
             (keyword.kind == TokenKind::If || keyword.kind == TokenKind::Elif ||
              keyword.kind == TokenKind::While)) {
    if (peek() == TokenKind::Less || peek() == TokenKind::Greater) advance();
    if (failIfForeignOperator()) return;
    const SourceRange equal = token_->range;
    fail(Code::InvalidSyntax, equal, "`=` assigns, so it can't stand in a condition")
        .fix(equal, "==", "to compare two values, write `==`");
  } else {
    failExpected("`:`");
  }
}

// The statement that begins at `first` is followed by something other than `;` or the Newline.
void Parser::failExpectedEnd(const Token* first) {
  if (token_ == first + 1 && first->kind == TokenKind::Name &&
      (atExpression() || at(TokenKind::Colon))) {
    const std::string_view word = text(*first);
    if (word == "print") {
      const Token* last = token_;
      while (last[1].kind != TokenKind::Newline && last[1].kind != TokenKind::Semicolon) ++last;
      const SourceRange arguments = token_->range.to(last->range);
      fail(Code::InvalidSyntax, first->range,
           "`print` is a function, so its arguments need parentheses")
          .fix({first->range.end, arguments.end}, absl::StrCat("(", lexer_.text(arguments), ")"),
               "write `print(...)`");
      return;
    }
    if (word == "case") {
      line_.has_error |= after_bad_header_;
      fail(first->range, "`case` may stand only directly within a `match` statement");
      return;
    }
    if (at(TokenKind::Name) && peek() == TokenKind::Equal &&
        std::ranges::count(kForeignDeclarers, word) != 0) {
      fail(first->range, absl::StrCat("Python doesn't declare a variable with `", word, "`"),
           absl::StrCat("write `", text(*token_), " = ...`, or with its type `", text(*token_),
                        ": int = ...`"));
      return;
    }
    if (word == "throw") {
      fail(Code::InvalidSyntax, first->range, "Python has no `throw`")
          .fix(first->range, "raise", "write `raise`");
      return;
    }
    if (closestName(word, kStatementKeywords)) {
      Diagnostic& diagnostic =
          fail(Code::InvalidSyntax, first->range, absl::StrCat("`", word, "` is not a keyword"));
      suggestName(diagnostic, first->range, word, kStatementKeywords);
      return;
    }
  }
  if (at(TokenKind::Equal) && first->kind == TokenKind::Assert) {
    failExpected("the end of the statement", "to compare two values, write `==`");
  } else if (at(TokenKind::Equal) && token_ == first + 1) {
    token_ = first;
    failExpectedName("a name");
  } else {
    failExpected("the end of the statement");
  }
}

void Parser::failInvalidTarget(const Expr& target, std::string_view action) {
  Diagnostic& diagnostic =
      fail(Code::InvalidTarget, target.range, absl::StrCat("can't ", action, " ", describe(target)))
          .note("a target is a variable (`x`), an attribute (`x.y`) or an item (`x[i]`)");
  if (action == "assign to" && line_begin_->kind != TokenKind::For) {
    diagnostic.help("to compare two values, write `==`");
  }
}

void Parser::failLoneStar(const Expr& starred) {
  fail(starred.range, "`*` unpacks only within a tuple, a list, a set or a call",
       "to make a tuple, add a comma after it");
}

void Parser::failBareGenerator() {
  fail(token_->range, "a generator beside other items needs parentheses of its own",
       "write `f((x for x in xs), y)`");
}

void Parser::failLatePositional(const Expr& argument) {
  fail(argument.range, "a positional argument can't follow a keyword argument",
       "move it before the keyword arguments, or pass it by name too");
}

void Parser::failInvalidString(SourceRange range, std::string_view message) {
  Diagnostic& diagnostic = fail(Code::InvalidLiteral, range, message);
  if (lexer_.text(range).starts_with('\\')) {
    diagnostic.help("for a plain backslash write `\\\\`, or put `r` before the string");
  }
}

const Expr* Parser::failTooDeep() {
  is_too_deep_ = true;
  const SourceRange range = rangeOfUnexpected();
  fail(Code::TooComplex, range, "this expression is nested too deeply")
      .note(absl::StrCat("the limit is ", kMaxExpressionDepth,
                         " levels, and each operator, call or attribute of a chain is one"))
      .help("keep parts of it in variables");
  return errorExpr(range);
}

void Parser::failStrayClause() {
  if (accept(TokenKind::Async)) {
    failExpected("`def`, `for` or `with` after `async`");
    return;
  }
  // Its statement may be one that has been reported.
  line_.has_error |= after_bad_header_ || misindented_;
  const std::string_view owner = at(TokenKind::Elif)   ? "`if`"
                                 : at(TokenKind::Else) ? "`if`, loop or `try`"
                                                       : "`try`";
  fail(token_->range, absl::StrCat("this ", describeToken(), " belongs to no ", owner),
       "it must directly follow that statement's block, and line up with its keyword");
}

void Parser::reportMissingHandler(SourceRange keyword, bool has_else) {
  // The handler may be there, but broken or misplaced.
  if (flags_.has_error) return;
  report(Code::InvalidSyntax, keyword,
         has_else ? "a `try` with an `else` needs an `except` before it"
                  : "this `try` has no `except` or `finally`")
      .help("add `except Exception:` after its block, lined up with `try`");
}

// The parser is past that line, so the current one is left free for an error of its own.
void Parser::reportEarlyCatchAll(const MatchAs& pattern) {
  flags_.has_error = true;
  const std::string_view name = lexer_.text(pattern.range);
  Diagnostic& diagnostic = diagnostics_.error(
      Code::InvalidSyntax, pattern.range,
      absl::StrCat("`", name, "` matches anything, so the cases after it can't be reached"));
  if (name == "_") {
    diagnostic.help("move this case to the end");
    return;
  }
  diagnostic.note("a bare name in a pattern is assigned to, and not compared with")
      .help(absl::StrCat("write a dotted name such as `Color.", name,
                         "`, or `case x if x == ", name, ":`"));
}

void Parser::reportBlocksTooDeep(SourceRange range) {
  report(Code::TooComplex, range, "blocks are nested too deeply")
      .note(absl::StrCat("the limit is ", max_block_depth_, " levels"))
      .help("move the inner part into a function");
}

void Parser::reportMissingBlock(SourceRange keyword) {
  Diagnostic& diagnostic =
      report(Code::BadIndentation, atEndOfText() ? keyword : token_->range,
             absl::StrCat("expected an indented block after `", lexer_.text(keyword), "`"))
          .help("indent the body, or write `pass` if it has nothing to do");
  if (!atEndOfText()) diagnostic.label(keyword, "this needs a body");
}

// The line should line up with `block`, or be indented further in both measures.
void Parser::reportBadIndent(Indent block) {
  const Indent line = line_.indent;
  if ((line.width <=> block.width) != (line.characters <=> block.characters)) {
    report(Code::BadIndentation, token_->range,
           "this line and those before it mix tabs and spaces in their indentation")
        .help("indent with spaces only");
  } else if (line.width > block.width) {
    report(Code::BadIndentation, token_->range, "unexpected indentation: no block begins here")
        .help("line it up with the statement before it");
  } else {
    report(Code::BadIndentation, token_->range, "this line's indentation matches no open block")
        .help("line it up with the other statements of the block that it belongs to");
  }
}

}  // namespace wick::ast
