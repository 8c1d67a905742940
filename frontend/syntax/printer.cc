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

  // Each kind has a stack frame of its own, so that a deep tree doesn't pay for them all at once.
  template <typename T, typename Base>
  [[gnu::noinline]] void printAs(const Base& node) {
    printNode(node.template as<T>());
  }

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

  void printNode(const IntLiteral& node) {
    word(node.too_big ? "(too-big)" : absl::StrCat(node.magnitude));
  }
  void printNode(const FloatLiteral& node) { form("float", fmt::to_string(node.value)); }
  void printNode(const ImaginaryLiteral& node) { form("imaginary", fmt::to_string(node.value)); }
  void printNode(const StringLiteral& node) { printString(node.value); }
  void printNode(const BytesLiteral& node) {
    word(absl::StrCat("b\"", absl::CEscape(node.value), "\""));
  }
  void printNode(const ErrorExpr& /*node*/) { word("(error)"); }
  void printNode(const Name& node) { word(ast_.name(node.symbol)); }
  void printNode(const BoolLiteral& node) { word(node.value ? "True" : "False"); }
  void printNode(const NoneLiteral& /*node*/) { word("None"); }
  void printNode(const EllipsisLiteral& /*node*/) { word("..."); }
  void printNode(const FString& node) { form("fstring", node.parts); }
  void printNode(const Tuple& node) { form("tuple", node.elements); }
  void printNode(const List& node) { form("list", node.elements); }
  void printNode(const Set& node) { form("set", node.elements); }
  void printNode(const Dict& node) { form("dict", node.items); }
  void printNode(const Comprehension& node) {
    static constexpr std::array<std::string_view, 4> kHeads = {"list-comp", "set-comp", "dict-comp",
                                                               "generator"};
    form(kHeads[static_cast<size_t>(node.comprehension_kind)], node.element, node.value,
         node.clauses);
  }
  void printNode(const Attribute& node) { form(".", node.value, node.attr); }
  void printNode(const Subscript& node) { form("index", node.value, node.index); }
  void printNode(const Slice& node) {
    form("slice", Tagged{"from", node.lower}, Tagged{"to", node.upper}, Tagged{"step", node.step});
  }
  void printNode(const Call& node) { form("call", node.func, node.args); }
  void printNode(const Starred& node) { form("*", node.value); }
  void printNode(const UnaryOp& node) { form(spelling(node.op), node.operand); }
  void printNode(const BinOp& node) { form(spelling(node.op), node.left, node.right); }
  void printNode(const BoolOp& node) { form(spelling(node.op), node.values); }
  void printNode(const Compare& node) { form("compare", node.left, node.comparisons); }
  void printNode(const IfExp& node) { form("if-else", node.test, node.body, node.orelse); }
  void printNode(const NamedExpr& node) { form(":=", node.target, node.value); }
  void printNode(const Lambda& node) { form("lambda", node.params, node.body); }
  void printNode(const Await& node) { form("await", node.value); }
  void printNode(const Yield& node) { form("yield", node.value); }
  void printNode(const YieldFrom& node) { form("yield-from", node.value); }
  void printNode(const MatchValue& node) { form("==", node.value); }
  void printNode(const MatchSingleton& node) { form("is", node.value); }
  void printNode(const MatchSequence& node) { form("sequence", node.patterns); }
  void printNode(const MatchMapping& node) { form("mapping", node.items, Tagged{"**", node.rest}); }
  void printNode(const MatchClass& node) {
    form("instance", node.cls, node.patterns, node.keywords);
  }
  void printNode(const MatchStar& node) { form("*", node.name); }
  void printNode(const MatchAs& node) {
    node.name ? form("as", node.pattern, node.name) : word("_");
  }
  void printNode(const MatchOr& node) { form("|", node.patterns); }
  void printNode(const ErrorStmt& node) { form("error", node.names); }
  void printNode(const ExprStmt& node) { form("expr", node.value); }
  void printNode(const Assign& node) { form("assign", node.targets, node.value); }
  void printNode(const AnnAssign& node) {
    form("declare", node.target, node.annotation, node.value);
  }
  void printNode(const AugAssign& node) {
    form("update", spelling(node.op), node.target, node.value);
  }
  void printNode(const Delete& node) { form("del", node.targets); }
  void printNode(const TypeAlias& node) {
    form("type", node.name, Tagged{"generic", node.type_params}, node.value);
  }
  void printNode(const Pass& /*node*/) { form("pass"); }
  void printNode(const Break& /*node*/) { form("break"); }
  void printNode(const Continue& /*node*/) { form("continue"); }
  void printNode(const Return& node) { form("return", node.value); }
  void printNode(const Raise& node) { form("raise", node.exception, node.cause); }
  void printNode(const Assert& node) { form("assert", node.test, node.message); }
  void printNode(const Global& node) { form("global", node.names); }
  void printNode(const Nonlocal& node) { form("nonlocal", node.names); }
  void printNode(const Import& node) { form("import", node.names); }
  void printNode(const ImportFrom& node) {
    form("from", std::string(node.level, '.'), node.module, node.names,
         std::string_view(node.is_star ? "*" : ""));
  }
  void printNode(const If& node) { form("if", node.arms, Tagged{"else", node.orelse}); }
  void printNode(const While& node) {
    form("while", node.test, node.body, Tagged{"else", node.orelse});
  }
  void printNode(const For& node) {
    form(node.is_async ? "async-for" : "for", node.target, node.iter, node.body,
         Tagged{"else", node.orelse});
  }
  void printNode(const With& node) {
    form(node.is_async ? "async-with" : "with", node.items, node.body);
  }
  void printNode(const Try& node) {
    form(node.is_star ? "try*" : "try", node.body, node.handlers, Tagged{"else", node.orelse},
         Tagged{"finally", node.finalbody});
  }
  void printNode(const Match& node) { form("match", node.subject, node.cases); }
  void printNode(const FunctionDef& node) {
    form(node.is_async ? "async-def" : "def", node.name, Tagged{"@", node.decorators},
         Tagged{"generic", node.type_params}, node.params, Tagged{"->", node.returns}, node.body);
  }
  void printNode(const ClassDef& node) {
    form("class", node.name, Tagged{"@", node.decorators}, Tagged{"generic", node.type_params},
         node.bases, node.body);
  }

  const Ast& ast_;
  std::string out_;
  size_t depth_ = 0;
};

void Printer::print(const Expr* expr) {
  if (expr == nullptr) return;
  switch (expr->kind) {
    case ExprKind::Error:
      return printAs<ErrorExpr>(*expr);
    case ExprKind::Name:
      return printAs<Name>(*expr);
    case ExprKind::IntLiteral:
      return printAs<IntLiteral>(*expr);
    case ExprKind::FloatLiteral:
      return printAs<FloatLiteral>(*expr);
    case ExprKind::ImaginaryLiteral:
      return printAs<ImaginaryLiteral>(*expr);
    case ExprKind::StringLiteral:
      return printAs<StringLiteral>(*expr);
    case ExprKind::BytesLiteral:
      return printAs<BytesLiteral>(*expr);
    case ExprKind::BoolLiteral:
      return printAs<BoolLiteral>(*expr);
    case ExprKind::NoneLiteral:
      return printAs<NoneLiteral>(*expr);
    case ExprKind::EllipsisLiteral:
      return printAs<EllipsisLiteral>(*expr);
    case ExprKind::FString:
      return printAs<FString>(*expr);
    case ExprKind::Tuple:
      return printAs<Tuple>(*expr);
    case ExprKind::List:
      return printAs<List>(*expr);
    case ExprKind::Set:
      return printAs<Set>(*expr);
    case ExprKind::Dict:
      return printAs<Dict>(*expr);
    case ExprKind::Comprehension:
      return printAs<Comprehension>(*expr);
    case ExprKind::Attribute:
      return printAs<Attribute>(*expr);
    case ExprKind::Subscript:
      return printAs<Subscript>(*expr);
    case ExprKind::Slice:
      return printAs<Slice>(*expr);
    case ExprKind::Call:
      return printAs<Call>(*expr);
    case ExprKind::Starred:
      return printAs<Starred>(*expr);
    case ExprKind::UnaryOp:
      return printAs<UnaryOp>(*expr);
    case ExprKind::BinOp:
      return printAs<BinOp>(*expr);
    case ExprKind::BoolOp:
      return printAs<BoolOp>(*expr);
    case ExprKind::Compare:
      return printAs<Compare>(*expr);
    case ExprKind::IfExp:
      return printAs<IfExp>(*expr);
    case ExprKind::NamedExpr:
      return printAs<NamedExpr>(*expr);
    case ExprKind::Lambda:
      return printAs<Lambda>(*expr);
    case ExprKind::Await:
      return printAs<Await>(*expr);
    case ExprKind::Yield:
      return printAs<Yield>(*expr);
    case ExprKind::YieldFrom:
      return printAs<YieldFrom>(*expr);
  }
}

void Printer::print(const Pattern* pattern) {
  if (pattern == nullptr) return;
  switch (pattern->kind) {
    case PatternKind::MatchValue:
      return printAs<MatchValue>(*pattern);
    case PatternKind::MatchSingleton:
      return printAs<MatchSingleton>(*pattern);
    case PatternKind::MatchSequence:
      return printAs<MatchSequence>(*pattern);
    case PatternKind::MatchMapping:
      return printAs<MatchMapping>(*pattern);
    case PatternKind::MatchClass:
      return printAs<MatchClass>(*pattern);
    case PatternKind::MatchStar:
      return printAs<MatchStar>(*pattern);
    case PatternKind::MatchAs:
      return printAs<MatchAs>(*pattern);
    case PatternKind::MatchOr:
      return printAs<MatchOr>(*pattern);
  }
}

void Printer::print(const Stmt& stmt) {
  switch (stmt.kind) {
    case StmtKind::Error:
      return printAs<ErrorStmt>(stmt);
    case StmtKind::Expr:
      return printAs<ExprStmt>(stmt);
    case StmtKind::Assign:
      return printAs<Assign>(stmt);
    case StmtKind::AnnAssign:
      return printAs<AnnAssign>(stmt);
    case StmtKind::AugAssign:
      return printAs<AugAssign>(stmt);
    case StmtKind::Delete:
      return printAs<Delete>(stmt);
    case StmtKind::TypeAlias:
      return printAs<TypeAlias>(stmt);
    case StmtKind::Pass:
      return printAs<Pass>(stmt);
    case StmtKind::Break:
      return printAs<Break>(stmt);
    case StmtKind::Continue:
      return printAs<Continue>(stmt);
    case StmtKind::Return:
      return printAs<Return>(stmt);
    case StmtKind::Raise:
      return printAs<Raise>(stmt);
    case StmtKind::Assert:
      return printAs<Assert>(stmt);
    case StmtKind::Global:
      return printAs<Global>(stmt);
    case StmtKind::Nonlocal:
      return printAs<Nonlocal>(stmt);
    case StmtKind::Import:
      return printAs<Import>(stmt);
    case StmtKind::ImportFrom:
      return printAs<ImportFrom>(stmt);
    case StmtKind::If:
      return printAs<If>(stmt);
    case StmtKind::While:
      return printAs<While>(stmt);
    case StmtKind::For:
      return printAs<For>(stmt);
    case StmtKind::With:
      return printAs<With>(stmt);
    case StmtKind::Try:
      return printAs<Try>(stmt);
    case StmtKind::Match:
      return printAs<Match>(stmt);
    case StmtKind::FunctionDef:
      return printAs<FunctionDef>(stmt);
    case StmtKind::ClassDef:
      return printAs<ClassDef>(stmt);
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

  ast::SymbolTable symbols;
  ast::Lexer lexer(source.text(), source.base(), ast::Lexer::Mode::Module, symbols, diagnostics);
  ast::LogicalLine line;
  for (lexer.nextLine(line); !line.tokens.empty(); lexer.nextLine(line)) {
    for (const ast::Token& token : line.tokens) print(token.range, ast::categoryOf(token.kind));
  }
  print({source.range().end, source.range().end}, "end");
  return out;
}

}  // namespace wick
