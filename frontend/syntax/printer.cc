#include "wick/frontend/syntax/printer.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "fmt/format.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/lexer.h"
#include "wick/frontend/syntax/span.h"
#include "wick/frontend/syntax/token.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"
#include "wick/source/terminal_text.h"
#include "wick/source/utf8.h"

namespace wick {
namespace ast {
namespace {

// A child that is printed as `(head child)`, and not at all if it is missing.
template <typename T>
struct Tagged {
  std::string_view head;
  T child;
};

template <typename T>
Tagged(std::string_view, T) -> Tagged<T>;

bool isMissing(const void* node) { return node == nullptr; }
bool isMissing(const Identifier& name) { return !name; }
template <typename T>
bool isMissing(Span<T> items) {
  return items.empty();
}

class Printer {
 public:
  explicit Printer(const Ast& ast) : ast_(ast) {}

  std::string take() { return std::move(out_); }

  // `(head child child ...)`
  template <typename... Children>
  void form(std::string_view head, const Children&... children) {
    word("(");
    out_ += head;
    (print(children), ...);
    out_ += ')';
  }

  void print(const Expr* expr);

 private:
  void word(std::string_view text) {
    if (!out_.empty() && out_.back() != ' ') out_ += ' ';
    out_ += text;
  }

  template <typename T>
  void print(Span<T> items) {
    for (const T& item : items) print(item);
  }

  template <typename T>
  void print(const Tagged<T>& tagged) {
    if (!isMissing(tagged.child)) form(tagged.head, tagged.child);
  }

  // A clause of a compound statement gets a line of its own.
  void print(const Tagged<Block>& clause) {
    if (!clause.child.empty()) lineForm(clause.head, clause.child);
  }

  template <typename... Children>
  void lineForm(std::string_view head, const Children&... children) {
    beginLine();
    form(head, children...);
    --depth_;
  }

  void beginLine() {
    out_ += '\n';
    out_.append(2 * ++depth_, ' ');
  }

  void print(Block block) {
    for (const Stmt* stmt : block) {
      beginLine();
      print(*stmt);
      --depth_;
    }
  }

  void print(std::string_view text) {
    if (!text.empty()) word(text);
  }
  void print(const Identifier& name) { print(ast_.name(name)); }
  void print(const Stmt& stmt);
  void print(const Pattern* pattern);
  void printLiteral(const Expr& expr);

  void printString(std::string_view value) {
    word("\"");
    out_ += escapeForTerminal(absl::StrReplaceAll(value, {{"\\", "\\\\"}, {"\"", "\\\""}}));
    out_ += '"';
  }

  void print(const FStringPart& part) {
    static constexpr std::array<std::string_view, 4> kConversions = {"", "!s", "!r", "!a"};
    if (part.value == nullptr) return printString(part.text);
    form("field", part.value, kConversions[static_cast<size_t>(part.conversion)],
         Tagged{"spec", part.spec});
  }

  void print(const DictItem& item) {
    item.key == nullptr ? form("**", item.value) : form(":", item.key, item.value);
  }

  void print(const ComprehensionClause& clause) {
    form(clause.is_async ? "async-for" : "for", clause.target, clause.iter,
         Tagged{"if", clause.conditions});
  }

  void print(const Argument& argument) {
    static constexpr std::array<std::string_view, 4> kHeads = {"", "=", "*", "**"};
    if (argument.kind == ArgumentKind::Positional) return print(argument.value);
    form(kHeads[static_cast<size_t>(argument.kind)], argument.name, argument.value);
  }

  void print(const Comparison& comparison) {
    word(spelling(comparison.op));
    print(comparison.right);
  }

  void print(const Parameter& param) {
    static constexpr std::array<std::string_view, 5> kHeads = {"positional-only", "param", "*",
                                                               "keyword-only", "**"};
    form(kHeads[static_cast<size_t>(param.kind)], param.name, Tagged{":", param.annotation},
         Tagged{"=", param.default_value});
  }

  void print(const TypeParam& param) {
    static constexpr std::array<std::string_view, 3> kHeads = {"type-var", "*", "**"};
    form(kHeads[static_cast<size_t>(param.kind)], param.name, param.bound);
  }

  void print(const MappingPatternItem& item) { form(":", item.key, item.pattern); }
  void print(const KeywordPattern& keyword) { form("=", keyword.name, keyword.pattern); }
  void print(const ImportAlias& name) { form("name", name.path, Tagged{"as", name.alias}); }
  void print(const WithItem& item) { form("item", item.context, Tagged{"as", item.target}); }
  void print(const IfArm& arm) { lineForm("when", arm.test, arm.body); }

  void print(const ExceptHandler& handler) {
    lineForm("except", handler.type, Tagged{"as", handler.name}, handler.body);
  }

  void print(const MatchCase& clause) {
    lineForm("case", clause.pattern, Tagged{"if", clause.guard}, clause.body);
  }

  const Ast& ast_;
  std::string out_;
  size_t depth_ = 0;
};

// Apart from `print`, so that its temporary strings take no room in a recursive frame.
void Printer::printLiteral(const Expr& expr) {
  if (const auto* integer = expr.dynCast<IntLiteral>()) {
    word(integer->too_big ? "(too-big)" : absl::StrCat(integer->magnitude));
  } else if (const auto* real = expr.dynCast<FloatLiteral>()) {
    form("float", fmt::to_string(real->value));
  } else if (const auto* imaginary = expr.dynCast<ImaginaryLiteral>()) {
    form("imaginary", fmt::to_string(imaginary->value));
  } else if (const auto* bytes = expr.dynCast<BytesLiteral>()) {
    word(absl::StrCat("b\"", absl::CEscape(bytes->value), "\""));
  } else {
    printString(expr.as<StringLiteral>().value);
  }
}

void Printer::print(const Expr* expr) {
  if (expr == nullptr) return;
  switch (expr->kind) {
    case ExprKind::Error:
      return word("(error)");
    case ExprKind::Name:
      return word(ast_.name(expr->as<Name>().symbol));
    case ExprKind::IntLiteral:
    case ExprKind::FloatLiteral:
    case ExprKind::ImaginaryLiteral:
    case ExprKind::StringLiteral:
    case ExprKind::BytesLiteral:
      return printLiteral(*expr);
    case ExprKind::BoolLiteral:
      return word(expr->as<BoolLiteral>().value ? "True" : "False");
    case ExprKind::NoneLiteral:
      return word("None");
    case ExprKind::EllipsisLiteral:
      return word("...");
    case ExprKind::FString:
      return form("fstring", expr->as<FString>().parts);
    case ExprKind::Tuple:
      return form("tuple", expr->as<Tuple>().elements);
    case ExprKind::List:
      return form("list", expr->as<List>().elements);
    case ExprKind::Set:
      return form("set", expr->as<Set>().elements);
    case ExprKind::Dict:
      return form("dict", expr->as<Dict>().items);
    case ExprKind::Comprehension: {
      static constexpr std::array<std::string_view, 4> kHeads = {"list-comp", "set-comp",
                                                                 "dict-comp", "generator"};
      const auto& node = expr->as<Comprehension>();
      return form(kHeads[static_cast<size_t>(node.comprehension_kind)], node.element, node.value,
                  node.clauses);
    }
    case ExprKind::Attribute:
      return form(".", expr->as<Attribute>().value, expr->as<Attribute>().attr);
    case ExprKind::Subscript:
      return form("index", expr->as<Subscript>().value, expr->as<Subscript>().index);
    case ExprKind::Slice: {
      const auto& node = expr->as<Slice>();
      return form("slice", Tagged{"from", node.lower}, Tagged{"to", node.upper},
                  Tagged{"step", node.step});
    }
    case ExprKind::Call:
      return form("call", expr->as<Call>().func, expr->as<Call>().args);
    case ExprKind::Starred:
      return form("*", expr->as<Starred>().value);
    case ExprKind::UnaryOp:
      return form(spelling(expr->as<UnaryOp>().op), expr->as<UnaryOp>().operand);
    case ExprKind::BinOp: {
      const auto& node = expr->as<BinOp>();
      return form(spelling(node.op), node.left, node.right);
    }
    case ExprKind::BoolOp:
      return form(spelling(expr->as<BoolOp>().op), expr->as<BoolOp>().values);
    case ExprKind::Compare:
      return form("compare", expr->as<Compare>().left, expr->as<Compare>().comparisons);
    case ExprKind::IfExp: {
      const auto& node = expr->as<IfExp>();
      return form("if-else", node.test, node.body, node.orelse);
    }
    case ExprKind::NamedExpr:
      return form(":=", expr->as<NamedExpr>().target, expr->as<NamedExpr>().value);
    case ExprKind::Lambda:
      return form("lambda", expr->as<Lambda>().params, expr->as<Lambda>().body);
    case ExprKind::Await:
      return form("await", expr->as<Await>().value);
    case ExprKind::Yield:
      return form("yield", expr->as<Yield>().value);
    case ExprKind::YieldFrom:
      return form("yield-from", expr->as<YieldFrom>().value);
  }
}

void Printer::print(const Pattern* pattern) {
  if (pattern == nullptr) return;
  switch (pattern->kind) {
    case PatternKind::MatchValue:
      return form("==", pattern->as<MatchValue>().value);
    case PatternKind::MatchSingleton:
      return form("is", pattern->as<MatchSingleton>().value);
    case PatternKind::MatchSequence:
      return form("sequence", pattern->as<MatchSequence>().patterns);
    case PatternKind::MatchMapping: {
      const auto& node = pattern->as<MatchMapping>();
      return form("mapping", node.items, Tagged{"**", node.rest});
    }
    case PatternKind::MatchClass: {
      const auto& node = pattern->as<MatchClass>();
      return form("instance", node.cls, node.patterns, node.keywords);
    }
    case PatternKind::MatchStar:
      return form("*", pattern->as<MatchStar>().name);
    case PatternKind::MatchAs: {
      const auto& node = pattern->as<MatchAs>();
      return node.name ? form("as", node.pattern, node.name) : word("_");
    }
    case PatternKind::MatchOr:
      return form("|", pattern->as<MatchOr>().patterns);
  }
}

void Printer::print(const Stmt& stmt) {
  switch (stmt.kind) {
    case StmtKind::Error:
      return form("error", stmt.as<ErrorStmt>().names);
    case StmtKind::Expr:
      return form("expr", stmt.as<ExprStmt>().value);
    case StmtKind::Assign:
      return form("assign", stmt.as<Assign>().targets, stmt.as<Assign>().value);
    case StmtKind::AnnAssign: {
      const auto& node = stmt.as<AnnAssign>();
      return form("declare", node.target, node.annotation, node.value);
    }
    case StmtKind::AugAssign: {
      const auto& node = stmt.as<AugAssign>();
      return form("update", spelling(node.op), node.target, node.value);
    }
    case StmtKind::Delete:
      return form("del", stmt.as<Delete>().targets);
    case StmtKind::TypeAlias: {
      const auto& node = stmt.as<TypeAlias>();
      return form("type", node.name, Tagged{"generic", node.type_params}, node.value);
    }
    case StmtKind::Pass:
      return form("pass");
    case StmtKind::Break:
      return form("break");
    case StmtKind::Continue:
      return form("continue");
    case StmtKind::Return:
      return form("return", stmt.as<Return>().value);
    case StmtKind::Raise:
      return form("raise", stmt.as<Raise>().exception, stmt.as<Raise>().cause);
    case StmtKind::Assert:
      return form("assert", stmt.as<Assert>().test, stmt.as<Assert>().message);
    case StmtKind::Global:
      return form("global", stmt.as<Global>().names);
    case StmtKind::Nonlocal:
      return form("nonlocal", stmt.as<Nonlocal>().names);
    case StmtKind::Import:
      return form("import", stmt.as<Import>().names);
    case StmtKind::ImportFrom: {
      const auto& node = stmt.as<ImportFrom>();
      return form("from", std::string(node.level, '.'), node.module, node.names,
                  std::string_view(node.is_star ? "*" : ""));
    }
    case StmtKind::If:
      return form("if", stmt.as<If>().arms, Tagged{"else", stmt.as<If>().orelse});
    case StmtKind::While: {
      const auto& node = stmt.as<While>();
      return form("while", node.test, node.body, Tagged{"else", node.orelse});
    }
    case StmtKind::For: {
      const auto& node = stmt.as<For>();
      return form(node.is_async ? "async-for" : "for", node.target, node.iter, node.body,
                  Tagged{"else", node.orelse});
    }
    case StmtKind::With: {
      const auto& node = stmt.as<With>();
      return form(node.is_async ? "async-with" : "with", node.items, node.body);
    }
    case StmtKind::Try: {
      const auto& node = stmt.as<Try>();
      return form(node.is_star ? "try*" : "try", node.body, node.handlers,
                  Tagged{"else", node.orelse}, Tagged{"finally", node.finalbody});
    }
    case StmtKind::Match:
      return form("match", stmt.as<Match>().subject, stmt.as<Match>().cases);
    case StmtKind::FunctionDef: {
      const auto& node = stmt.as<FunctionDef>();
      return form(node.is_async ? "async-def" : "def", node.name, Tagged{"@", node.decorators},
                  Tagged{"generic", node.type_params}, node.params, Tagged{"->", node.returns},
                  node.body);
    }
    case StmtKind::ClassDef: {
      const auto& node = stmt.as<ClassDef>();
      return form("class", node.name, Tagged{"@", node.decorators},
                  Tagged{"generic", node.type_params}, node.bases, node.body);
    }
  }
}

std::string_view categoryOf(TokenKind kind) {
  if (isKeyword(kind)) return "keyword";
  return isPunctuator(kind) ? "punctuator" : spelling(kind);
}

}  // namespace
}  // namespace ast

std::string printAst(const Ast& ast) {
  ast::Printer printer(ast);
  printer.form(ast.expression() == nullptr ? "module" : "expression", ast.expression(), ast.body());
  return printer.take() + '\n';
}

std::string printExpr(const Ast& ast, const ast::Expr& expr) {
  ast::Printer printer(ast);
  printer.print(&expr);
  return printer.take();
}

std::string printTokens(const Source& source, Diagnostics& diagnostics) {
  std::string out;
  // Counting on from the previous token keeps a very long line linear.
  LineColumn position{1, 1};
  uint32_t counted = source.base();
  const auto print = [&](SourceRange range, std::string_view category) {
    for (std::string_view gap = source.text({counted, range.begin}); !gap.empty();) {
      position = gap[0] == '\n' ? LineColumn{position.line + 1, 1}
                                : LineColumn{position.line, position.column + 1};
      gap.remove_prefix(decodeUtf8(gap).size);
    }
    counted = range.begin;
    absl::StrAppend(&out, position.line, ":", position.column, " ", category,
                    range.size() == 0 ? "" : " ", escapeForTerminal(source.text(range)), "\n");
  };

  ast::Lexer lexer(source.text(), source.base(), ast::Lexer::Mode::Module, diagnostics);
  for (ast::LogicalLine line = lexer.nextLine(); !line.tokens.empty(); line = lexer.nextLine()) {
    for (const ast::Token& token : line.tokens) print(token.range, ast::categoryOf(token.kind));
  }
  print({source.range().end, source.range().end}, "end");
  return out;
}

}  // namespace wick
