// Indentation, and the blocks that it makes. A line that fits no block is reported and then taken
// to belong to the innermost block that it could.

#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/parser_impl.h"
#include "wick/frontend/syntax/span_builder.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/source_range.h"

namespace wick::ast {

// The statements that are indented further than `parent`.
Block Parser::parseStatements(Indent parent) {
  const Indent indent = parent.width < 0 ? Indent() : line_.indent;
  bool is_lost = false;
  SpanBuilder<const Stmt*> block(scratch_);
  while (atDeeperThan(parent)) {
    is_lost = checkIndent(indent, is_lost);
    if (atCompoundStatement()) {
      const Stmt* stmt = withOwnFlags([this] { return parseCompoundStatement(); });
      block.add(stmt);
      after_bad_header_ = stmt->flags.has_error;
    } else {
      parseSimpleStatements(block);
      is_lost |= failed_;
      after_bad_header_ = is_lost;
      endSimpleLine();
    }
  }
  return block.finish();
}

// Returns whether the line is out of place. A run of such lines is one mistake. Nor is the
// indentation blamed just after a broken line, which may have been meant to open a block.
bool Parser::checkIndent(Indent block, bool is_lost) {
  if (line_.indent == block) return false;
  if (!is_lost && !after_bad_line_) reportBadIndent(block);
  misindented_ = true;
  return true;
}

// A broken line that ends in a colon was meant as a header. Its block is checked and dropped.
void Parser::endSimpleLine() {
  const Indent indent = line_.indent;
  const bool is_bad_header = failed_ && lineEndsWithColon();
  endLine();
  if (is_bad_header && atDeeperThan(indent)) {
    parseNestedStatements(indent);
    after_bad_header_ = true;
  }
}

Block Parser::parseNestedStatements(Indent header) {
  if (block_depth_ >= max_block_depth_) {
    const SourceRange range = token_->range;
    reportBlocksTooDeep(range);
    skipDeeperThan(header);
    return errorBlock(range);
  }
  ++block_depth_;
  const Block block = parseStatements(header);
  --block_depth_;
  return block;
}

// The body of a clause, whose colon has been parsed. Never empty.
Block Parser::parseSuite(SourceRange keyword) {
  if (!at(TokenKind::Newline)) {
    SpanBuilder<const Stmt*> block(scratch_);
    parseSimpleStatements(block);
    endLine();
    return block.finish();
  }
  const Indent header = line_.indent;
  return beginIndentedBlock(keyword) ? parseNestedStatements(header) : errorBlock(keyword);
}

// Ends a header's line, and returns whether an indented one follows.
bool Parser::beginIndentedBlock(SourceRange keyword) {
  const Indent header = line_.indent;
  endLine();
  if (!atDeeperThan(header)) {
    // It may look indented in an editor whose tabs are narrower.
    const bool mixes_tabs = !atEndOfText() && line_.indent.characters > header.characters;
    if (!after_bad_line_) mixes_tabs ? reportBadIndent(header) : reportMissingBlock(keyword);
    return false;
  }
  if (line_.indent.characters <= header.characters && !after_bad_line_) reportBadIndent(header);
  return true;
}

void Parser::expectColon(const Token& keyword) {
  if (!accept(TokenKind::Colon)) failExpectedColon(keyword);
}

// Whether the line continues the statement that is indented by `statement`.
bool Parser::atClause(TokenKind keyword, Indent statement) {
  if (!at(keyword) || line_.indent.width != statement.width) return false;
  if (line_.indent != statement && !after_bad_line_) reportBadIndent(statement);
  return true;
}

void Parser::skipDeeperThan(Indent header) {
  while (atDeeperThan(header)) nextLine();
}

Block Parser::errorBlock(SourceRange range) {
  flags_.has_error = true;
  Stmt* error = make<ErrorStmt>();
  error->range = range;
  error->flags.has_error = true;
  return Block::copy(ast_.arena_, &error, 1);
}

bool Parser::lineEndsWithColon() const { return line_.tokens.rbegin()[1].kind == TokenKind::Colon; }

}  // namespace wick::ast
