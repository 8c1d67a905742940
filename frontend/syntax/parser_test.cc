#include "wick/frontend/syntax/parser.h"

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/printer.h"
#include "wick/frontend/syntax/test_support.h"
#include "wick/frontend/syntax/visitor.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"

namespace wick::ast {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Case {
  const char* text;
  const char* tree;
};

void expectModules(std::initializer_list<Case> cases) {
  for (const auto& [text, tree] : cases) {
    const Parsed parsed(text);
    EXPECT_EQ(parsed.complaint(), "") << text;
    EXPECT_EQ(parsed.tree(), tree) << text;
  }
}

void expectExpressions(std::initializer_list<Case> cases) {
  for (const auto& [text, tree] : cases) {
    SourceMap sources;
    Diagnostics diagnostics;
    const auto ast = parseExpression(**sources.add("expr", text), diagnostics);
    EXPECT_EQ(printExpr(*ast, *ast->expression()), tree) << text;
    EXPECT_EQ(diagnostics.size(), std::string_view(tree) == "(error)" ? 1 : 0) << text;
  }
}

TEST(Parser, Operators) {
  expectExpressions({
      {"a - b - c * d", "(- (- a b) (* c d))"},
      {"-a ** -b ** c", "(- (** a (- (** b c))))"},
      {"a | b ^ c & d << e + f @ g", "(| a (^ b (& c (<< d (+ e (@ f g))))))"},
      {"a or b or not c == d and e", "(or a b (and (not (compare c == d)) e))"},
      {"a < b is not c not in d", "(compare a < b is not c not in d)"},
      {"a if b else c if d else e", "(if-else b a (if-else d c e))"},
      {"lambda a, *, b=1: a or b", "(lambda (param a) (keyword-only b (= 1)) (or a b))"},
      {"await a.b ** 2", "(** (await (. a b)) 2)"},
      {"(x := 1), (yield), (yield from a)", "(tuple (:= x 1) (yield) (yield-from a))"},
  });
}

TEST(Parser, Brackets) {
  expectExpressions({
      {"(), (a), (a,), [], {}", "(tuple (tuple) a (tuple a) (list) (dict))"},
      {"[*a, b,], {a}, {a: b, **c}", "(tuple (list (* a) b) (set a) (dict (: a b) (** c)))"},
      {"[a for a, b in c if d if e]", "(list-comp a (for (tuple a b) c (if d e)))"},
      {"{a: b async for a in c for b in a}", "(dict-comp a b (async-for a c) (for b a))"},
      {"f(a, k=1, *b, **c)", "(call f a (= k 1) (* b) (** c))"},
      {"f(a for a in b)", "(call f (generator a (for a b)))"},
      {"a[1:, ::2, ...]", "(index a (tuple (slice (from 1)) (slice (step 2)) ...))"},
      {"a[*b]", "(index a (tuple (* b)))"},
  });
}

TEST(Parser, Literals) {
  expectExpressions({
      {"0x_fF, 0o17, 0B10, 1_000, 00", "(tuple 255 15 2 1000 0)"},
      {"18446744073709551615, 18446744073709551616", "(tuple 18446744073709551615 (too-big))"},
      {"1_0.5e-1, .5, 1e999, 2J", "(tuple (float 1.05) (float 0.5) (float inf) (imaginary 2))"},
      {"1if a else 2", "(if-else a 1 2)"},
      {R"('a' "b" '''c''' r'\n')", R"("abc\\n")"},
      {R"('\x41\101\u00e9\U0001F56F\q\n')", R"("AAé🕯\\q\n")"},
      {"'a\\\nb'", R"("ab")"},
      {R"(b'\xff\u0041' Rb'\0')", R"(b"\377\\u0041\\0")"},
      {"ﬁ + größe", "(+ fi größe)"},
  });
}

TEST(Parser, FStrings) {
  expectExpressions({
      {"'a' f'{{{b}}}' 'c'", R"((fstring "a{" (field b) "}c"))"},
      {"f'{a!r:>{w}}'", R"((fstring (field a !r (spec (fstring ">" (field w))))))"},
      {"f'x{a = }{b=:3}'", R"((fstring "xa = " (field a !r) "b=" (field b (spec (fstring "3")))))"},
      {"f'{f'{'a'}'}'", R"((fstring (field (fstring (field "a")))))"},
      {"f'{a != b}{c:=5}'",
       R"((fstring (field (compare a != b)) (field c (spec (fstring "=5")))))"},
      {"f'{a  # why\n}'", "(fstring (field a))"},
      {R"(rf'\{a}')", R"((fstring "\\" (field a)))"},
  });
}

TEST(Parser, AnExpressionIsTheWholeText) {
  expectExpressions(
      {{"  f(1)\n\n", "(call f 1)"}, {"", "(error)"}, {"a = 1", "(error)"}, {"(a", "(error)"}});
}

TEST(Parser, SimpleStatements) {
  expectModules({
      {"", ""},
      {"a = b, *c = d; e //= 1;", "(assign a (tuple b (* c)) d) (update // e 1)"},
      {"a.b: int = 1\nc: str", "(declare (. a b) int 1) (declare c str)"},
      {"del a, (b, c[0])", "(del a (tuple b (index c 0)))"},
      {"raise a from b; raise; return *a, b", "(raise a b) (raise) (return (tuple (* a) b))"},
      {"global a, b; assert a, b", "(global a b) (assert a b)"},
      {"import a.b as c, d", "(import (name a b (as c)) (name d))"},
      {"from ....a import (b as c,)", "(from .... a (name b (as c)))"},
      {"from . import *", "(from . *)"},
      {"type T[A: int, *B] = A", "(type T (generic (type-var A int) (* B)) A)"},
      {"type = match(case)\nmatch[a]: int",
       "(assign type (call match case)) (declare (index match a) int)"},
  });
}

TEST(Parser, CompoundStatements) {
  expectModules({
      {"if a: b\nelif c: d\nelse:\n if e: f",
       "(if (when a (expr b)) (when c (expr d)) (else (if (when e (expr f)))))"},
      {"while a: break\nelse: pass", "(while a (break) (else (pass)))"},
      {"async for a, in b, c: continue", "(async-for (tuple a) (tuple b c) (continue))"},
      {"with (a as b, c): pass", "(with (item a (as b)) (item c) (pass))"},
      {"with (a, b) as c: pass", "(with (item (tuple a b) (as c)) (pass))"},
      {"try: a\nexcept* E as e: b\nelse: c\nfinally: d",
       "(try* (expr a) (except E (as e) (expr b)) (else (expr c)) (finally (expr d)))"},
      {"@d\ndef f(a, /, b: int = 1, *c, e, **g) -> R: pass",
       "(def f (@ d) (positional-only a) (param b (: int) (= 1)) (* c) (keyword-only e) (** g) "
       "(-> R) (pass))"},
      {"class A[T](B, m=1): pass", "(class A (generic (type-var T)) B (= m 1) (pass))"},
      {"match a:\n case [-1, *r] | (None) as b if c: pass",
       "(match a (case (as (| (sequence (== (- 1)) (* r)) (is None)) b) (if c) (pass)))"},
      {"match a, b:\n case P.Q(_, x=y), {'k': E.V, **r}: pass",
       "(match (tuple a b) (case (sequence (instance (. P Q) _ (= x (as y))) "
       "(mapping (: \"k\" (== (. E V))) (** r))) (pass)))"},
  });
}

TEST(Parser, LayoutDoesNotChangeTheTree) {
  const std::string text = "def f(a):\n    if a and b:\n        return '''x\ny'''\n\n    pass\n";
  const auto with = [&](std::string_view from, std::string_view to) {
    return absl::StrReplaceAll(text, {{from, to}});
  };
  for (const std::string& variant :
       {with("\n", "\r\n"), with("\n", "\r"), "\xEF\xBB\xBF" + text, with("    ", "\t"),
        with("pass\n", "pass"), with("\n\n", "\n\f\n"), with(":\n", ": # é\n \t\n# c\n"),
        with(" and ", " \\\n and "), text + "   "}) {
    const Parsed parsed(variant);
    EXPECT_EQ(parsed.complaint(), "") << variant;
    EXPECT_EQ(parsed.tree(), Parsed(text).tree()) << variant;
  }
}

TEST(Parser, TypeComments) {
  const char* const typed = "(def f (param a (: int)) (param b (: str)) (-> bool) (pass))";
  expectModules({
      {"def f(a, b):  # type: (int, str) -> bool\n pass", typed},
      {"def f(a, b):\n # type: (int, str) -> bool  # noqa\n pass", typed},
      {"def f(a,  # type: int\n b  # type: str\n):\n # type: (...) -> bool\n pass", typed},
      {"def f(a):\n 'doc'\n # type: (int) -> R\n pass",
       "(def f (param a (: int)) (-> R) (expr \"doc\") (pass))"},
      {"class A:\n def f(me, a):  # type: (int) -> R\n  pass",
       "(class A (def f (param me) (param a (: int)) (-> R) (pass)))"},
      {"class A:\n def f(me, *a):  # type: (A, *int) -> R\n  pass",
       "(class A (def f (param me (: A)) (* a (: int)) (-> R) (pass)))"},
      {"x = []  # type: List[int]", "(declare x (index List int) (list))"},
      {"x = 1  # type: ignore[misc]\n# type: int\ny = 2", "(assign x 1) (assign y 2)"},
      {"x = 1  # type: not sure yet", "(declare x (error) 1)"},
      {"def f(a):  # type: (int -> R\n pass", "(def f (param a (: (error))) (-> (error)) (pass))"},
  });
}

TEST(Parser, ValidPythonThatHasNoTreeIsReportedLater) {
  const Parsed parsed("'\\N{BULLET}'\nf'{a}\\ud800'\ndef f(a):  # type: () -> int\n pass");
  EXPECT_TRUE(parsed.diagnostics.empty());
  EXPECT_FALSE(parsed.ast->flags().has_error);
  const auto& named = parsed.stmt(0).as<ExprStmt>().value->as<ErrorExpr>();
  EXPECT_EQ(named.deferred_code, Code::Unsupported);
  EXPECT_EQ(parsed.sources.text(named.range), "\\N{BULLET}");
  EXPECT_THAT(parsed.stmt(1).as<ExprStmt>().value->as<ErrorExpr>().deferred_message,
              HasSubstr("surrogate"));
  EXPECT_EQ(parsed.stmt(2).as<FunctionDef>().returns->as<ErrorExpr>().deferred_message,
            "this type comment has 0 parameter types, but `f` needs 1");
}

TEST(Parser, StringAnnotations) {
  Parsed parsed("'''\n List[Node]'''\n'List['\n'\\0'\n''");
  const auto parse = [&](size_t index) {
    return parseAnnotation(*parsed.ast,
                           parsed.stmt(index).as<ExprStmt>().value->as<StringLiteral>(),
                           parsed.diagnostics);
  };
  EXPECT_FALSE(parsed.ast->find("Node"));
  const Expr& element = *parse(0)->as<Subscript>().index;
  EXPECT_EQ(element.as<Name>().symbol, parsed.ast->find("Node"));
  EXPECT_EQ(parsed.sources.text(element.range), "Node");
  for (size_t index = 1; index <= 3; ++index) {
    EXPECT_TRUE(parse(index)->is<ErrorExpr>());
    ASSERT_EQ(parsed.diagnostics.size(), index);
    EXPECT_EQ(parsed.source->line(parsed.diagnostics.all().back().range.begin), index + 2);
  }
}

TEST(Parser, FlagsCoverNestedStatementsOnly) {
  const Parsed parsed(
      "def f():\n if (a := 1): yield\ndef g():\n def h(): global x\nb = lambda: 0\nif a: +\npass");
  const auto flags = [&](size_t index) {
    const StmtFlags set = parsed.stmt(index).flags;
    return absl::StrCat(set.has_walrus ? "w" : "", set.has_nested_scope ? "n" : "",
                        set.has_yield ? "y" : "", set.has_global_or_nonlocal ? "g" : "",
                        set.has_error ? "e" : "");
  };
  EXPECT_THAT((std::vector{flags(0), flags(1), flags(2), flags(3), flags(4)}),
              ElementsAre("wy", "ng", "n", "e", ""));
}

TEST(Parser, FlagsAssignmentsToAttributes) {
  const auto is_flagged = [](const char* text) -> bool {
    return Parsed(text).stmt(0).flags.has_attribute_assignment;
  };
  EXPECT_TRUE(is_flagged("a = f.b = 1"));
  EXPECT_TRUE(is_flagged("f.b: int = 1"));
  EXPECT_TRUE(is_flagged("def f():\n if a:\n  f.b = 1\n c = 2"));
  EXPECT_FALSE(is_flagged("a = f.b\nf.b = 1"));
  EXPECT_FALSE(is_flagged("f.b[0] = 1"));
}

TEST(Parser, NamesKeepTheirSymbolsAmongManyOthers) {
  constexpr size_t kNames = 5000;
  std::string text;
  for (size_t i = 0; i < 2 * kNames; ++i) absl::StrAppend(&text, "v", i % kNames, "\n");
  const Parsed parsed(text);
  for (size_t i = 0; i < 2 * kNames; ++i) {
    const Symbol symbol = parsed.stmt(i).as<ExprStmt>().value->as<Name>().symbol;
    ASSERT_EQ(parsed.ast->name(symbol), absl::StrCat("v", i % kNames));
  }
}

TEST(Parser, SymbolsAreDense) {
  std::string text;
  for (int i = 0; i < 1000; ++i) absl::StrAppend(&text, "v", i, " = v", i / 2, "\n");
  const Parsed parsed(text);
  EXPECT_EQ(parsed.ast->symbolCount(), Parsed("").ast->symbolCount() + 1000);
  EXPECT_EQ(parsed.ast->name(parsed.ast->find("v999")), "v999");
  EXPECT_FALSE(parsed.ast->find(""));
}

TEST(Parser, ANameIsOneSymbolWhateverItsLengthAndPlace) {
  const std::string letters = "aZ_09zA_bcdefghijklmnopqrstuvwxy";
  for (size_t size = 1; size <= letters.size(); ++size) {
    const std::string name = letters.substr(0, size);
    // With different text after it each time, and at the very end.
    const Parsed parsed(absl::StrCat("{", name, ":", name, "[", name, "@", name, "/", name, "^",
                                     name, "_]}\n", name));
    EXPECT_FALSE(parsed.diagnostics.hasErrors()) << name;
    EXPECT_EQ(parsed.ast->symbolCount(), Parsed("").ast->symbolCount() + 2) << name;
    EXPECT_EQ(parsed.ast->name(parsed.ast->find(name)), name);
  }
}

TEST(Visitor, MeetsNodesInWrittenOrderWithTheirRanges) {
  struct Recorder : Visitor {
    void record(SourceRange range) { seen.push_back(source->text(range)); }
    void visitStmt(const Stmt& stmt) override { record(stmt.range), visitChildren(stmt); }
    void visitExpr(const Expr& expr) override { record(expr.range), visitChildren(expr); }
    void visitPattern(const Pattern& node) override { record(node.range), visitChildren(node); }

    const Source* source = nullptr;
    std::vector<std::string_view> seen;
  };
  const Parsed parsed("match (a) + b:\n case [1]: c if d else (e,)  # end\n\n");
  Recorder recorder;
  recorder.source = parsed.source;
  recorder.visitBlock(parsed.ast->body());
  EXPECT_THAT(recorder.seen,
              ElementsAre("match (a) + b:\n case [1]: c if d else (e,)", "(a) + b", "a", "b", "[1]",
                          "1", "1", "c if d else (e,)", "c if d else (e,)", "c", "d", "(e,)", "e"));
}

TEST(Printer, GivesEachStatementAndTokenALine) {
  Parsed parsed("if é:\n  f'\x1b'\n");
  EXPECT_EQ(printAst(*parsed.ast),
            "(module\n  (if\n    (when é\n      (expr (fstring \"\\x1b\")))))\n");
  EXPECT_EQ(printTokens(*parsed.source, parsed.diagnostics),
            "1:1 keyword if\n1:4 name é\n1:5 punctuator :\n1:6 newline\n2:3 fstring-start f'\n"
            "2:5 fstring-text \\x1b\n2:6 fstring-end '\n2:7 newline\n3:1 end\n");
}

}  // namespace
}  // namespace wick::ast
