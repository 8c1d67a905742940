#include "wick/ide/name_index.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/frontend/syntax/visitor.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"

namespace wick::ide {
namespace {

// The strings that are passed to these, or assigned to them, are names.
constexpr std::string_view kTakersOfNames[] = {
    "getattr",      "setattr", "hasattr",        "delattr",   "attrgetter",
    "methodcaller", "__all__", "__match_args__", "__slots__", "__setattr__"};

// A string in the subscript of a class is a name, as in `List["Node"]` and `Color["RED"]`.
bool looksLikeClass(std::string_view name) {
  constexpr std::string_view kBuiltin[] = {"dict", "frozenset", "list", "set", "tuple", "type"};
  return std::ranges::count(kBuiltin, name) != 0 ||
         (!name.empty() && absl::ascii_isupper(name[0]) && name != "Literal" &&
          std::ranges::any_of(name, absl::ascii_islower));
}

// Whether `text`, which starts at the end of a statement, has only blanks and comments.
bool hasNoCode(std::string_view text) {
  for (std::string_view line : absl::StrSplit(text, '\n')) {
    line = absl::StripLeadingAsciiWhitespace(line);
    if (!line.empty() && !line.starts_with('#')) return false;
  }
  return true;
}

}  // namespace

class NameIndex::Builder final : public ast::Visitor {
 public:
  Builder(NameIndex& index, check::Module& module) : index_(index), module_(module) {
    open(NameScope::Form::Module, module.ast().source().range());
  }

  void visitStmt(const ast::Stmt& statement) override {
    const ast::Stmt* outer = std::exchange(statement_, &statement);
    visitParts(statement);
    statement_ = outer;
  }

  void visitExpr(const ast::Expr& expr) override {
    switch (expr.kind) {
      case ast::ExprKind::Name:
        return mention(Mention::Role::Name, {expr.as<ast::Name>().symbol, expr.range});
      case ast::ExprKind::Attribute:
        return visitAttribute(expr.as<ast::Attribute>(), /*is_write=*/false);
      case ast::ExprKind::Call:
        return visitCall(expr.as<ast::Call>());
      case ast::ExprKind::Subscript:
        if (looksLikeClass(lastNameOf(module_.ast(), *expr.as<ast::Subscript>().value)))
          noteStringsIn(*expr.as<ast::Subscript>().index);
        return visitChildren(expr);
      case ast::ExprKind::NamedExpr:
        return visitWalrus(expr.as<ast::NamedExpr>());
      case ast::ExprKind::Lambda:
        return visitLambda(expr.as<ast::Lambda>());
      case ast::ExprKind::Comprehension:
        return visitComprehension(expr.as<ast::Comprehension>());
      default:
        return visitChildren(expr);
    }
  }

  void visitPattern(const ast::Pattern& pattern) override {
    if (const auto* capture = pattern.dynCast<ast::MatchAs>()) bind(capture->name);
    if (const auto* star = pattern.dynCast<ast::MatchStar>()) bind(star->name);
    if (const auto* mapping = pattern.dynCast<ast::MatchMapping>()) bind(mapping->rest);
    if (const auto* object = pattern.dynCast<ast::MatchClass>()) {
      for (const ast::KeywordPattern& keyword : object->keywords)
        mention(Mention::Role::Attribute, keyword.name, object->cls);
    }
    visitChildren(pattern);
  }

 private:
  // Gives the scope that was current.
  NameScope* open(NameScope::Form form, SourceRange range) {
    NameScope& scope = index_.scopes_.emplace_back();
    scope.form = form;
    scope.module = &module_;
    scope.parent = scope_;
    scope.range = range;
    return std::exchange(scope_, &scope);
  }

  void openDefinition(NameScope::Form form, const ast::Identifier& name) {
    open(form, {name.range.end, statement_->range.end});
    scope_->definition = statement_;
    index_.scope_by_name_[name.range.begin] = scope_;
  }

  void mention(Mention::Role role, const ast::Identifier& name, const ast::Expr* expr = nullptr) {
    index_.mentions_.push_back({role, false, name, scope_, statement_, expr});
  }

  void bind(const ast::Identifier& name, const ast::Expr* annotation = nullptr,
            bool is_parameter = false) {
    if (!name) return;
    mention(Mention::Role::Name, name);
    index_.mentions_.back().is_write = true;
    if (scope_->nonlocals.contains(name.symbol)) return;
    NameScope& owner = scope_->globals.contains(name.symbol) ? index_.scopes_.front() : *scope_;
    NameBinding*& binding = owner.bindings[name.symbol];
    if (binding == nullptr) {
      binding = &index_.bindings_.emplace_back(
          NameBinding{.name = name, .scope = &owner, .is_parameter = is_parameter});
    }
    binding->statements.push_back(statement_);
    if (binding->annotation == nullptr) binding->annotation = annotation;
  }

  void visitTarget(const ast::Expr& target, const ast::Expr* annotation = nullptr) {
    if (const auto* name = target.dynCast<ast::Name>()) {
      bind({name->symbol, name->range}, annotation);
    } else if (const auto* attribute = target.dynCast<ast::Attribute>()) {
      visitAttribute(*attribute, /*is_write=*/true);
    } else if (target.is<ast::Tuple>() || target.is<ast::List>() || target.is<ast::Starred>()) {
      ast::forEachChild(target, [&](const ast::Expr& part) { visitTarget(part); });
    } else {
      visitExpr(target);
    }
  }

  void noteQuotedNames(const ast::Expr& taker, const ast::Expr& value) {
    if (std::ranges::count(kTakersOfNames, lastNameOf(module_.ast(), taker)) != 0)
      noteStringsIn(value);
  }

  void noteStringsIn(const ast::Expr& value) {
    if (const auto* quoted = value.dynCast<ast::StringLiteral>()) {
      index_.quoted_names_.push_back(quoted);
    } else if (value.is<ast::Tuple>() || value.is<ast::List>()) {
      ast::forEachChild(value, [&](const ast::Expr& part) { noteStringsIn(part); });
    }
  }

  void visitCall(const ast::Call& call) {
    visitExpr(*call.func);
    const std::string_view callee = lastNameOf(module_.ast(), *call.func);
    for (const ast::Argument& argument : call.args) {
      if (argument.name) mention(Mention::Role::Keyword, argument.name, call.func);
      noteQuotedNames(*call.func, *argument.value);
      const bool is_first = &argument == &call.args.front();
      const bool is_type = is_first ? callee == "cast" : callee == "TypeVar" || callee == "NewType";
      is_type ? visitAnnotation(argument.value) : visitExpr(*argument.value);
    }
  }

  void visitOptional(const ast::Expr* expr) {
    if (expr != nullptr) visitExpr(*expr);
  }

  void visitAnnotation(const ast::Expr* annotation) {
    if (annotation == nullptr) return;
    if (const auto* quoted = annotation->dynCast<ast::StringLiteral>()) {
      Diagnostics ignored;
      return visitExpr(*parseAnnotation(module_.ast(), *quoted, ignored));
    }
    const auto* generic = annotation->dynCast<ast::Subscript>();
    const std::string_view head =
        generic != nullptr ? lastNameOf(module_.ast(), *generic->value) : "";
    if (annotation->is<ast::Tuple>() || annotation->is<ast::List>() ||
        annotation->is<ast::BinOp>() ||
        (generic != nullptr && head != "Literal" && head != "Annotated")) {
      return ast::forEachChild(*annotation, [&](const ast::Expr& part) { visitAnnotation(&part); });
    }
    visitExpr(*annotation);
  }

  void visitAttribute(const ast::Attribute& attribute, bool is_write) {
    visitExpr(*attribute.value);
    mention(Mention::Role::Attribute, attribute.attr, attribute.value);
    index_.mentions_.back().is_write = is_write;
  }

  // It binds a name of the function round any comprehensions.
  void visitWalrus(const ast::NamedExpr& walrus) {
    visitExpr(*walrus.value);
    NameScope* inner = std::exchange(scope_, walrus_scope_ != nullptr ? walrus_scope_ : scope_);
    visitTarget(*walrus.target);
    scope_ = inner;
  }

  void visitLambda(const ast::Lambda& lambda) {
    for (const ast::Parameter& parameter : lambda.params) visitOptional(parameter.default_value);
    NameScope* outer = open(NameScope::Form::Expression, lambda.range);
    NameScope* outer_walrus_scope = std::exchange(walrus_scope_, nullptr);
    for (const ast::Parameter& parameter : lambda.params) bind(parameter.name, nullptr, true);
    visitExpr(*lambda.body);
    walrus_scope_ = outer_walrus_scope;
    scope_ = outer;
  }

  void visitComprehension(const ast::Comprehension& comprehension) {
    visitExpr(*comprehension.clauses.front().iter);
    NameScope* outer = open(NameScope::Form::Expression, comprehension.range);
    NameScope* outer_walrus_scope = walrus_scope_;
    if (walrus_scope_ == nullptr) walrus_scope_ = outer;
    for (const ast::ComprehensionClause& clause : comprehension.clauses) {
      if (&clause != comprehension.clauses.begin()) visitExpr(*clause.iter);
      visitTarget(*clause.target);
      for (const ast::Expr* condition : clause.conditions) visitExpr(*condition);
    }
    visitExpr(*comprehension.element);
    visitOptional(comprehension.value);
    walrus_scope_ = outer_walrus_scope;
    scope_ = outer;
  }

  // Binds the name, and gives the scope to go back to after the statement.
  NameScope* beginDeclaration(const ast::Identifier& name, ast::Exprs decorators,
                              ast::Span<ast::TypeParam> type_parameters) {
    for (const ast::Expr* decorator : decorators) visitExpr(*decorator);
    bind(name);
    if (type_parameters.empty()) return scope_;
    NameScope* outer = open(NameScope::Form::Expression, {name.range.end, statement_->range.end});
    for (const ast::TypeParam& parameter : type_parameters) {
      bind(parameter.name);
      visitAnnotation(parameter.bound);
    }
    return outer;
  }

  void visitFunction(const ast::FunctionDef& def) {
    NameScope* outer = beginDeclaration(def.name, def.decorators, def.type_params);
    for (const ast::Parameter& parameter : def.params) {
      visitAnnotation(parameter.annotation);
      visitOptional(parameter.default_value);
    }
    visitAnnotation(def.returns);
    openDefinition(NameScope::Form::Function, def.name);
    for (const ast::Parameter& parameter : def.params)
      bind(parameter.name, parameter.annotation, true);
    visitBlock(def.body);
    scope_ = outer;
  }

  void visitClass(const ast::ClassDef& def) {
    NameScope* outer = beginDeclaration(def.name, def.decorators, def.type_params);
    for (const ast::Argument& base : def.bases) visitExpr(*base.value);
    openDefinition(NameScope::Form::Class, def.name);
    visitBlock(def.body);
    scope_ = outer;
  }

  void visitDeclared(ast::Span<ast::Identifier> names, absl::flat_hash_set<ast::Symbol>& set) {
    for (const ast::Identifier& name : names) {
      if (scope_->parent != nullptr) set.insert(name.symbol);
      mention(Mention::Role::Name, name);
    }
  }

  void visitImport(const ast::Import& import) {
    for (const ast::ImportAlias& name : import.names) {
      for (const ast::Identifier& part : name.path.subspan(name.alias ? 0 : 1))
        mention(Mention::Role::Module, part);
      bind(name.bound());
    }
  }

  void visitImport(const ast::ImportFrom& import) {
    for (const ast::Identifier& part : import.module) mention(Mention::Role::Module, part);
    for (const ast::ImportAlias& name : import.names) {
      if (name.alias) mention(Mention::Role::Imported, name.path.front());
      bind(name.bound());
    }
  }

  void visitParts(const ast::Stmt& statement) {
    using enum ast::StmtKind;
    switch (statement.kind) {
      case FunctionDef:
        return visitFunction(statement.as<ast::FunctionDef>());
      case ClassDef:
        return visitClass(statement.as<ast::ClassDef>());
      case Import:
        return visitImport(statement.as<ast::Import>());
      case ImportFrom:
        return visitImport(statement.as<ast::ImportFrom>());
      case Global:
        return visitDeclared(statement.as<ast::Global>().names, scope_->globals);
      case Nonlocal:
        return visitDeclared(statement.as<ast::Nonlocal>().names, scope_->nonlocals);
      case TypeAlias: {
        const auto& alias = statement.as<ast::TypeAlias>();
        NameScope* outer = beginDeclaration(alias.name, {}, alias.type_params);
        visitAnnotation(alias.value);
        scope_ = outer;
        return;
      }
      case Assign:
        for (const ast::Expr* target : statement.as<ast::Assign>().targets) {
          visitTarget(*target);
          noteQuotedNames(*target, *statement.as<ast::Assign>().value);
        }
        return visitExpr(*statement.as<ast::Assign>().value);
      case AnnAssign: {
        const auto& assignment = statement.as<ast::AnnAssign>();
        visitTarget(*assignment.target, assignment.annotation);
        visitAnnotation(assignment.annotation);
        return visitOptional(assignment.value);
      }
      case AugAssign:
        visitTarget(*statement.as<ast::AugAssign>().target);
        return visitExpr(*statement.as<ast::AugAssign>().value);
      case For: {
        const auto& loop = statement.as<ast::For>();
        visitTarget(*loop.target);
        visitExpr(*loop.iter);
        visitBlock(loop.body);
        return visitBlock(loop.orelse);
      }
      case With:
        for (const ast::WithItem& item : statement.as<ast::With>().items) {
          visitExpr(*item.context);
          if (item.target != nullptr) visitTarget(*item.target);
        }
        return visitBlock(statement.as<ast::With>().body);
      case Try:
        for (const ast::ExceptHandler& handler : statement.as<ast::Try>().handlers)
          bind(handler.name);
        return visitChildren(statement);
      case Error:
        for (const ast::Identifier& name : statement.as<ast::ErrorStmt>().names) bind(name);
        return visitChildren(statement);
      default:
        return visitChildren(statement);
    }
  }

  NameIndex& index_;
  check::Module& module_;
  NameScope* scope_ = nullptr;
  NameScope* walrus_scope_ = nullptr;  // null outside a comprehension
  const ast::Stmt* statement_ = nullptr;
};

NameIndex::NameIndex(check::Module& module) {
  Builder(*this, module).visitBlock(module.ast().body());
}

const NameBinding* NameScope::find(ast::Symbol symbol) const {
  const auto found = bindings.find(symbol);
  return found != bindings.end() ? found->second : nullptr;
}

const Mention* NameIndex::mentionAt(uint32_t offset) const {
  const auto found = std::ranges::find_if(mentions_, [&](const Mention& mention) {
    return mention.name && mention.name.range.begin <= offset && offset <= mention.name.range.end;
  });
  return found != mentions_.end() ? &*found : nullptr;
}

const NameScope& NameIndex::scopeAt(uint32_t offset) const {
  const Source& source = moduleScope().module->ast().source();
  // An inner scope comes after the one round it.
  for (const NameScope& scope : std::views::reverse(scopes_)) {
    if (offset < scope.range.begin) continue;
    if (offset <= scope.range.end) return scope;
    if (scope.form == NameScope::Form::Expression) {
      // An unclosed one ends with its last token.
      const std::string_view last = source.text({scope.range.end - 1, offset});
      if (last.find_first_of(")]}") != 0 &&
          last.find_first_not_of(' ', 1) == std::string_view::npos)
        return scope;
    } else if (scope.definition != nullptr && hasNoCode(source.text({scope.range.end, offset})) &&
               source.lineColumn(offset).column >
                   source.lineColumn(scope.definition->range.begin).column) {
      return scope;
    }
  }
  return moduleScope();
}

const NameScope* NameIndex::scopeOf(SourceRange name) const {
  const auto found = scope_by_name_.find(name.begin);
  return found != scope_by_name_.end() ? found->second : nullptr;
}

const NameBinding* findBinding(const NameScope& scope, const ast::Identifier& name) {
  bool is_global = false;
  for (const NameScope* next = &scope; next != nullptr; next = next->parent) {
    const bool is_class = next->form == NameScope::Form::Class;
    if ((is_class && next != &scope) || (is_global && next->parent != nullptr)) continue;
    is_global = next->globals.contains(name.symbol);
    const NameBinding* binding = next->find(name.symbol);
    // A class's body sees the outer name until it has bound its own.
    if (binding != nullptr && (!is_class || binding->name.range == name.range ||
                               binding->statements.front()->range.end <= name.range.begin)) {
      return binding;
    }
  }
  return nullptr;
}

std::string_view lastNameOf(const Ast& ast, const ast::Expr& expr) {
  if (expr.is<ast::Attribute>()) return ast.name(expr.as<ast::Attribute>().attr);
  return expr.is<ast::Name>() ? ast.name(expr.as<ast::Name>().symbol) : "";
}

bool hasDecorator(const Ast& ast, const ast::FunctionDef& def, std::string_view name) {
  return std::ranges::any_of(def.decorators, [&](const ast::Expr* decorator) {
    return lastNameOf(ast, *decorator) == name;
  });
}

}  // namespace wick::ide
