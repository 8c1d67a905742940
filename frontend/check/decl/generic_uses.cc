// This goes by the syntax, and keeps to what is sure: a parameter that the body may narrow or bind
// again is left alone, and so is one whose bound is more than a plain class.

#include "wick/frontend/check/decl/generic_uses.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/type_arguments.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/syntax/visitor.h"
#include "wick/resolver/members.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/python_names.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// In the order of ast::BinaryOperator.
constexpr std::string_view kOperatorStems[] = {"add",      "sub", "mul", "matmul", "truediv",
                                               "floordiv", "mod", "pow", "lshift", "rshift",
                                               "or",       "xor", "and"};

bool isNumberLiteral(const ast::Expr& expr) {
  return expr.is<ast::IntLiteral>() || expr.is<ast::FloatLiteral>();
}

bool isPlainBuiltin(const Type& type) {
  return type.is<IntType>() || type.is<FloatType>() || type.is<BoolType>() || type.is<StringType>();
}

// `object` if it has none; null if it is not a plain class. It declares nothing, and so reports
// nothing.
TypePtr plainBoundOf(const TypeVariable& variable) {
  if (!variable.constraints.empty() || variable.stands_for_parameters) return nullptr;
  if (variable.bound == nullptr) return ObjectType::get();
  Module& home = variable.module;
  const auto* quoted_name = variable.bound->dynCast<ast::StringLiteral>();
  const Definition* own = home.definitionNamed(
      quoted_name != nullptr ? quoted_name->value
                             : home.ast().source().text(variable.bound->range));
  if (own != nullptr) {
    const ScriptClass* named = own->script_class;
    const auto is_plain = [](const ScriptClass* one) {
      return !one->isBroken() && !one->module().options().is_library &&
             !one->type().containerBase() &&
             (one->type().flavor() == ClassFlavor::Object || one->type().isInterface());
    };
    return named != nullptr && std::ranges::all_of(named->lineage(), is_plain) ? &named->type()
                                                                               : nullptr;
  }
  const SugaredValuePtr builtin = peekStatic(home, *variable.bound);
  const TypePtr type = builtin ? builtin->asType() : nullptr;
  return type && isPlainBuiltin(*type) ? type : nullptr;
}

class GenericUses {
 public:
  explicit GenericUses(ScriptFunction& function)
      : function_(function), module_(function.module), def_(*function.def()) {}

  void check() {
    for (const Parameter& parameter : function_.parameters()) {
      const TypeVariable* variable = variableOf(parameter.pattern);
      if (TypePtr bound = variable != nullptr ? plainBoundOf(*variable) : nullptr)
        opaque_.push_back({module_.ast().find(parameter.name), variable, std::move(bound)});
    }
    Scan scan;
    scan.add(def_.body);
    for (const Scan::Name& bound : scan.names) forget(bound.identifier.symbol);
    forEachStmt(def_, [&](const ast::Stmt& statement) { forgetNarrowedBy(statement); });
    forEachExpr(def_, [&](const ast::Expr& expr) {
      if (expr.is<ast::BoolOp>() || expr.is<ast::IfExp>()) forgetTestedIn(expr);
    });
    for (const ast::Stmt* statement : def_.body) visit(*statement);
  }

 private:
  struct Opaque {
    ast::Symbol symbol;
    const TypeVariable* variable;
    TypePtr bound;
  };

  const TypeVariable* variableOf(const TypePtr& pattern) const {
    const auto& all = function_.typeVariables().all;
    const auto found = std::ranges::find(all, pattern, &TypeBindings::Binding::type);
    return found != all.end() ? found->variable.get() : nullptr;
  }

  const Opaque* find(const ast::Expr& expr) const {
    if (!expr.is<ast::Name>()) return nullptr;
    const auto found = std::ranges::find(opaque_, expr.as<ast::Name>().symbol, &Opaque::symbol);
    return found != opaque_.end() ? &*found : nullptr;
  }

  void forget(ast::Symbol symbol) {
    std::erase_if(opaque_, [&](const Opaque& one) { return one.symbol == symbol; });
  }

  static bool isOrdering(const ast::Comparison& link) {
    using enum ast::CompareOperator;
    return link.op == Lt || link.op == LtE || link.op == Gt || link.op == GtE;
  }

  // A test may narrow what it passes to a function, or compares for equality, identity or
  // membership.
  void forgetTestedIn(const ast::Expr& test) {
    const auto forget_name = [&](const ast::Expr& part) {
      if (part.is<ast::Name>()) forget(part.as<ast::Name>().symbol);
    };
    forEachExpr(test, [&](const ast::Expr& expr) {
      const auto* compare = expr.dynCast<ast::Compare>();
      if (expr.is<ast::Call>() || expr.is<ast::NamedExpr>() ||
          (compare != nullptr && !std::ranges::all_of(compare->comparisons, isOrdering)))
        ast::forEachChild(expr, forget_name);
      if (const auto* member = expr.dynCast<ast::Attribute>();
          member != nullptr && module_.name(member->attr) == "__class__")
        forget_name(*member->value);
    });
  }

  void forgetNarrowedBy(const ast::Stmt& statement) {
    const auto forget_in = [&](const ast::Expr& expr) {
      if (!statement.is<ast::Match>()) return forgetTestedIn(expr);
      forEachName(expr, [&](const ast::Name& name) { forget(name.symbol); });
    };
    if (statement.is<ast::If>() || statement.is<ast::While>() || statement.is<ast::Assert>() ||
        statement.is<ast::Match>())
      ast::forEachChild(statement, forget_in, [](const ast::Stmt&) {}, [](const ast::Pattern&) {});
  }

  bool has(const Opaque& subject, std::string_view member) const {
    if (const ScriptClass* bound = module_.session().classOf(subject.bound))
      return bound->hasMember(member) || isImpliedMember(bound->type(), member);
    // The special methods of builtins are not listed.
    if (member.starts_with("__")) return !subject.bound->isTop();
    Members* members = subject.bound->isTop() ? nullptr : builtinMembers(subject.bound);
    if (members != nullptr &&
        (members->hasMethod(subject.bound, member) || members->hasAttribute(subject.bound, member)))
      return true;
    const auto is_bound = [&](const TypePtr& builtin) {
      return builtin->kind() == subject.bound->kind();
    };
    return std::ranges::any_of(builtinsThatHave(member), is_bound);
  }

  void report(Code code, SourceRange range, const TypeVariable& variable,
              std::string message) const {
    Diagnostics& diagnostics = module_.session().diagnostics();
    const Source& source = module_.ast().source();
    const SourceRange line = source.lineRange(source.line(range.begin));
    const auto is_on_line = [&](const Diagnostic& other) {
      return line.begin <= other.range.begin && other.range.begin < line.end;
    };
    module_.session().budget().spend(diagnostics.size());
    if (module_.session().budget().isExhausted() ||
        absl::StrContains(source.text(line), "type: ignore") ||
        std::ranges::any_of(diagnostics.all(), is_on_line))
      return;
    diagnostics
        .add({function_.isCalled() ? Severity::Warning : Severity::Error, code, range,
              std::move(message)})
        .label(variable.name.range, "declared here")
        .help(
            "give the type variable a bound that allows this, or test the value with `isinstance`");
  }

  static std::string describeType(const Opaque& subject) {
    return absl::StrCat(subject.variable->kind(), " may be any ", quoted(subject.bound));
  }

  // Reports `use` unless its operand has one of the methods.
  void require(const ast::Expr& operand, std::initializer_list<std::string_view> methods,
               const ast::Expr& use, Code code) const {
    const Opaque* subject = find(operand);
    if (subject == nullptr ||
        std::ranges::any_of(methods, [&](std::string_view one) { return has(*subject, one); }))
      return;
    report(code, use.range, *subject->variable,
           absl::StrCat(describeType(*subject), ", which has no `", *methods.begin(), "`"));
  }

  // Any other operand might have a reflected method that takes anything.
  bool leavesItTo(const ast::Expr& operand, const ast::Expr& other) const {
    return isNumberLiteral(other) || (find(operand) != nullptr && find(other) != nullptr &&
                                      find(operand)->bound == find(other)->bound);
  }

  void visit(const ast::Expr& expr) const {
    if (expr.is<ast::Lambda>() || expr.is<ast::Comprehension>()) return;
    if (const auto* member = expr.dynCast<ast::Attribute>()) {
      const std::string_view name = module_.mangled(member->attr);
      if (member->attr && !name.starts_with("__"))
        require(*member->value, {name}, expr, Code::UnknownAttribute);
    } else if (const auto* subscript = expr.dynCast<ast::Subscript>()) {
      require(*subscript->value, {"__getitem__", "__setitem__", "__delitem__"}, expr,
              Code::NotIndexable);
    } else if (const auto* call = expr.dynCast<ast::Call>()) {
      require(*call->func, {"__call__"}, expr, Code::NotCallable);
    } else if (const auto* unary = expr.dynCast<ast::UnaryOp>();
               unary != nullptr && unary->op == ast::UnaryOperator::USub) {
      require(*unary->operand, {"__neg__"}, expr, Code::UnsupportedOperator);
    } else if (const auto* binary = expr.dynCast<ast::BinOp>()) {
      const std::string_view stem = kOperatorStems[static_cast<size_t>(binary->op)];
      const std::string own = absl::StrCat("__", stem, "__");
      const std::string reflected = absl::StrCat("__r", stem, "__");
      if (leavesItTo(*binary->left, *binary->right))
        require(*binary->left, {own, reflected}, expr, Code::UnsupportedOperator);
      if (isNumberLiteral(*binary->left))
        require(*binary->right, {reflected, own}, expr, Code::UnsupportedOperator);
    } else if (const auto* compare = expr.dynCast<ast::Compare>();
               compare != nullptr && isOrdering(compare->comparisons[0])) {
      const Opaque* subject = find(*compare->left);
      if (subject != nullptr && subject->bound->isTop() &&
          leavesItTo(*compare->left, *compare->comparisons[0].right))
        report(Code::UnsupportedOperator, expr.range, *subject->variable,
               absl::StrCat(describeType(*subject), ", which has no order"));
    }
    ast::forEachChild(expr, [&](const ast::Expr& child) { visit(child); });
  }

  void checkReturned(const ast::Expr& value) const {
    const TypePtr& result = function_.resultPattern();
    if (!result || def_.flags.has_yield) return;
    const TypeVariable* wanted = variableOf(result);
    if (wanted != nullptr && wanted->constraints.empty() &&
        (isNumberLiteral(value) || value.is<ast::StringLiteral>()))
      report(Code::TypeMismatch, value.range, *wanted,
             absl::StrCat("the caller chooses ", wanted->kind(), ", so this may not be one"));
    const Opaque* subject = find(value);
    const bool is_nominal = isPlainBuiltin(*result) || result->is<ListType>() ||
                            result->is<DictType>() ||
                            (result->is<ClassType>() && result->containedTypeSize() == 0 &&
                             !result->expect<ClassType>()->isInterface());
    if (subject != nullptr && is_nominal && !mayStandFor(subject->bound, result))
      report(Code::TypeMismatch, value.range, *subject->variable,
             absl::StrCat("expected ", quoted(result), " for the result, but ",
                          describeType(*subject)));
  }

  void visit(const ast::Stmt& statement) const {
    if (isFunctionOrClass(statement)) return;
    if (const auto* loop = statement.dynCast<ast::For>())
      require(*loop->iter, {"__iter__", "__getitem__"}, *loop->iter, Code::NotIterable);
    ast::forEachChild(
        statement, [&](const ast::Expr& expr) { visit(expr); },
        [&](const ast::Stmt& inner) { visit(inner); }, [](const ast::Pattern&) {});
    if (const auto* end = statement.dynCast<ast::Return>(); end != nullptr && end->value != nullptr)
      checkReturned(*end->value);
  }

  ScriptFunction& function_;
  Module& module_;
  const ast::FunctionDef& def_;
  std::vector<Opaque> opaque_;
};

}  // namespace

void checkUsesOfTypeVariables(ScriptFunction& function) {
  if (function.typeVariables().all.empty() || function.specialization != 0 ||
      function.module.options().is_library || !(function.is_reached || function.isCalled()))
    return;
  const ast::FunctionDef& def = *function.def();
  // An annotation of `self` may say what the class's type variables are.
  const bool is_restricted =
      function.takesSelf() && !def.params.empty() && def.params[0].annotation != nullptr;
  if (!is_restricted && !def.flags.has_error && function.declaration().decorated == nullptr)
    GenericUses(function).check();
}

}  // namespace wick::check
