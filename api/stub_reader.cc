#include <algorithm>
#include <complex>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/docstring.h"
#include "wick/api/frontend.h"
#include "wick/api/stub.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/source/diagnostic.h"
#include "wick/source/render.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Purpose = Declarations::Purpose;

// Stands in for a default that the stub leaves out. Nothing runs it, but it must have the type.
IValue anyValueOf(const TypePtr& type) {
  if (NoneType::get()->isSubtypeOf(type)) return IValue();
  switch (type->kind()) {
    case TypeKind::BoolType:
      return IValue(false);
    case TypeKind::IntType:
    case TypeKind::NumberType:
      return IValue(0);
    case TypeKind::FloatType:
      return IValue(0.0);
    case TypeKind::ComplexType:
      return IValue(std::complex<double>());
    case TypeKind::StringType:
      return IValue("");
    case TypeKind::BytesType:
      return IValue::bytes("");
    case TypeKind::ListType:
      return IValue::list({}, type->containedType(0));
    case TypeKind::SetType:
      return IValue::set({}, type->containedType(0));
    case TypeKind::DictType:
      return IValue::dict({}, type->containedType(0), type->containedType(1));
    case TypeKind::VarTupleType:
      return IValue::tuple({});
    case TypeKind::UnionType:
      return anyValueOf(type->containedType(0));
    case TypeKind::TupleType: {
      std::vector<IValue> elements;
      for (const TypePtr& element : type->containedTypes()) {
        elements.push_back(anyValueOf(element));
      }
      return IValue::tuple(std::move(elements));
    }
    default:
      break;
  }
  const auto* as_class = type->cast<ClassType>();
  if (as_class != nullptr && as_class->isEnum()) return IValue::enumMember(as_class, 0);
  return IValue::opaque(type, nullptr);
}

// The host's structs, which a stub spells as NamedTuples. Only the stub itself can name them.
class StubStructs final : public Resolver {
 public:
  void add(std::string_view name, TypePtr type) { types_.emplace(name, std::move(type)); }

  SugaredValuePtr resolveValue(std::string_view, GraphFunction&, SourceRange) override {
    return nullptr;
  }
  TypePtr resolveType(std::string_view name, SourceRange) override {
    const auto found = types_.find(name);
    return found != types_.end() ? found->second : nullptr;
  }

 private:
  std::map<std::string, TypePtr, std::less<>> types_;
};

class StubReader {
 public:
  StubReader(const Ast& ast, Declarations& declarations, OperatorRegistry& operators,
             Diagnostics& diagnostics)
      : ast_(ast),
        declarations_(declarations),
        operators_(operators),
        diagnostics_(diagnostics),
        frontend_(
            {.resolvers = {structs_, makeDeclarationResolver({ResolverPtr(), &declarations})}}) {}

  // An annotation may name a class that comes later, so the classes go first.
  void read() {
    declareClasses(ast_.body(), declarations_.root());
    for (const ast::Stmt* statement : ast_.body()) {
      if (isStructClass(*statement)) declareStruct(statement->as<ast::ClassDef>());
    }
    if (!diagnostics_.hasErrors()) declareMembers(ast_.body(), declarations_.root());
  }

 private:
  std::string_view text(const ast::Expr& expr) const { return ast_.source().text(expr.range); }

  // `overload` for both `overload` and `typing.overload`.
  std::string_view lastName(const ast::Expr& expr) const {
    if (expr.is<ast::Attribute>()) return ast_.name(expr.as<ast::Attribute>().attr);
    return expr.is<ast::Name>() ? ast_.name(expr.as<ast::Name>().symbol) : "";
  }

  void unsupported(SourceRange range, std::string_view what) {
    diagnostics_.error(Code::Unsupported, range, absl::StrCat("a host's stub can't have ", what));
  }

  bool check(const absl::Status& status, SourceRange range, Code code = Code::HostError) {
    if (!status.ok()) diagnostics_.error(code, range, std::string(status.message()));
    return status.ok();
  }

  // Records the place and the docstring of what has just been declared under the name at `range`.
  // `next` starts with that docstring, if there is one.
  void remark(SourceRange range, std::span<const ast::Stmt* const> next) {
    const LineColumn place = ast_.source().lineColumn(range.begin);
    declarations_.remarkOnLast({docstringIn(next), ast_.source().name(), place.line, place.column});
  }

  // ErrorType after an error.
  TypePtr typeOf(const ast::Expr& annotation) {
    const absl::StatusOr<TypePtr> type = frontend_.parseType(text(annotation));
    return check(type.status(), annotation.range, Code::InvalidAnnotation) ? *type
                                                                           : ErrorType::get();
  }

  // Nothing unless it is a number, a string, a bool, None or an enum's member.
  std::optional<IValue> literalOf(const ast::Expr& expr, int sign = 1) const {
    if (expr.is<ast::UnaryOp>() && expr.as<ast::UnaryOp>().op == ast::UnaryOperator::USub) {
      return literalOf(*expr.as<ast::UnaryOp>().operand, -sign);
    }
    if (expr.is<ast::FloatLiteral>()) return sign * expr.as<ast::FloatLiteral>().value;
    if (expr.is<ast::IntLiteral>()) {
      const uint64_t magnitude = expr.as<ast::IntLiteral>().magnitude;
      const uint64_t most = uint64_t{std::numeric_limits<int64_t>::max()} + (sign < 0 ? 1 : 0);
      if (magnitude > most) return std::nullopt;
      return static_cast<int64_t>(sign < 0 ? 0 - magnitude : magnitude);
    }
    if (sign < 0) return std::nullopt;
    if (expr.is<ast::StringLiteral>()) return expr.as<ast::StringLiteral>().value;
    if (expr.is<ast::BoolLiteral>()) return expr.as<ast::BoolLiteral>().value;
    if (expr.is<ast::NoneLiteral>()) return IValue();
    if (!expr.is<ast::Attribute>()) return std::nullopt;

    const Declaration* owner = declarations_.find(text(*expr.as<ast::Attribute>().value));
    if (owner == nullptr || owner->kind != Declaration::Kind::Enum) return std::nullopt;
    const ClassType* type = owner->type->expect<ClassType>();
    const std::optional<size_t> index = type->findEnumMember(lastName(expr));
    if (!index) return std::nullopt;
    return IValue::enumMember(type, *index);
  }

  std::optional<IValue> literalOf(const ast::Expr* expr, const TypePtr& type) const {
    std::optional<IValue> value = expr != nullptr ? literalOf(*expr) : std::nullopt;
    return value ? asValueOf(type, *std::move(value)) : std::nullopt;
  }

  static bool saysNothing(const ast::Stmt& statement) {
    return statement.is<ast::Pass>() || statement.is<ast::ExprStmt>() ||
           statement.is<ast::Import>() || statement.is<ast::ImportFrom>();
  }

  // The name in `name = value`; empty for any other statement.
  std::string_view assignedName(const ast::Stmt& statement) const {
    if (!statement.is<ast::Assign>()) return "";
    const ast::Exprs targets = statement.as<ast::Assign>().targets;
    return targets.size() == 1 && targets[0]->is<ast::Name>() ? lastName(*targets[0]) : "";
  }

  void declareEnum(const ast::ClassDef& definition, const std::string& name) {
    std::vector<ClassType::EnumMember> members;
    for (const ast::Stmt* statement : definition.body) {
      if (saysNothing(*statement)) continue;
      const std::string_view member = assignedName(*statement);
      const std::optional<IValue> value =
          member.empty() ? std::nullopt : literalOf(*statement->as<ast::Assign>().value);
      if (!value) return unsupported(statement->range, "more than `NAME = literal` in an enum");
      members.push_back({std::string(member), *value});
    }
    check(declarations_.addEnum(name, members).status(), definition.name.range);
    remark(definition.name.range, definition.body);
  }

  bool isStructClass(const ast::Stmt& statement) const {
    const auto* definition = statement.dynCast<ast::ClassDef>();
    return definition != nullptr && definition->bases.size() == 1 &&
           lastName(*definition->bases[0].value) == "NamedTuple";
  }

  void declareStruct(const ast::ClassDef& definition) {
    std::vector<std::string> names;
    std::vector<TypePtr> types;
    for (const ast::Stmt* statement : definition.body) {
      if (saysNothing(*statement)) continue;
      const auto* field = statement->dynCast<ast::AnnAssign>();
      if (field == nullptr)
        return unsupported(statement->range, "more than fields in a NamedTuple");
      names.emplace_back(lastName(*field->target));
      types.push_back(typeOf(*field->annotation));
    }
    const std::string_view name = ast_.name(definition.name);
    structs_->add(name, TupleType::createNamed(name, names, types));
  }

  void declareClasses(ast::Block block, const Declaration& scope) {
    for (const ast::Stmt* statement : block) {
      if (!statement->is<ast::ClassDef>()) continue;
      if (isStructClass(*statement) && &scope == &declarations_.root()) continue;
      const auto& definition = statement->as<ast::ClassDef>();
      const std::string name = qualify(scope.qualified_name, ast_.name(definition.name));
      if (name == kStubOperatorsClass) continue;
      const std::string_view base =
          definition.bases.empty() ? "object" : lastName(*definition.bases[0].value);
      const Declaration* parent =
          definition.bases.empty() ? nullptr : declarations_.find(text(*definition.bases[0].value));
      const ClassType* base_class =
          parent != nullptr && parent->kind == Declaration::Kind::Class && !parent->isInterface()
              ? parent->type->expect<ClassType>()
              : nullptr;
      const bool is_class = base == "object" || base_class != nullptr;
      if (definition.bases.size() == 1 && !is_class && base == "Protocol") {
        if (check(declarations_.addInterface(name).status(), definition.name.range)) {
          remark(definition.name.range, definition.body);
          declareClasses(definition.body, *declarations_.find(name));
        }
      } else if (definition.bases.size() > 1 ||
                 (!is_class && base != "Enum" && base != "ModuleType")) {
        unsupported(
            definition.name.range,
            "a class with a base other than `Enum`, `Protocol`, `ModuleType` or an earlier class");
      } else if (!is_class && base == "Enum") {
        declareEnum(definition, name);
      } else if (check(is_class ? declarations_.addClass(name, base_class).status()
                                : declarations_.addNamespace(name),
                       definition.name.range)) {
        remark(definition.name.range, definition.body);
        declareClasses(definition.body, *declarations_.find(name));
      }
    }
  }

  void addSchema(Purpose purpose, const std::string& name, std::vector<Argument> parameters,
                 const TypePtr& result, SourceRange range) {
    FunctionSchema schema(name, "", std::move(parameters), {Argument("", result)});
    const absl::StatusOr<const FunctionSchema*> added =
        declarations_.addSchema(purpose, std::move(schema));
    const bool is_sketch = std::exchange(has_unknown_default_, false);
    if (check(added.status(), range) && is_sketch) declarations_.markAsSketch(**added);
  }

  Purpose purposeOf(const ast::FunctionDef& definition, const Declaration& scope) {
    Purpose purpose = scope.kind == Declaration::Kind::Class ? Purpose::Method : Purpose::Function;
    if (purpose == Purpose::Method && ast_.name(definition.name) == "__init__") {
      purpose = Purpose::Constructor;
    }
    for (const ast::Expr* decorator : definition.decorators) {
      const std::string_view name = lastName(*decorator);
      if (name == "staticmethod") {
        purpose = Purpose::Function;
      } else if (name == "property") {
        purpose = Purpose::Getter;
      } else if (name == "setter") {
        purpose = Purpose::Setter;
      } else if (name != "overload") {
        unsupported(decorator->range, "this decorator");
      }
    }
    return purpose;
  }

  void declareFunction(const ast::FunctionDef& definition, const Declaration& scope) {
    const Purpose purpose = purposeOf(definition, scope);
    const bool is_constructor = purpose == Purpose::Constructor;
    bool is_self = purpose != Purpose::Function && scope.type != nullptr;
    std::vector<Argument> parameters;
    for (const ast::Parameter& parameter : definition.params) {
      if (std::exchange(is_self, false)) {
        if (!is_constructor) parameters.emplace_back("self", scope.type);
        continue;
      }
      if (parameter.kind == ast::ParameterKind::VarArgs ||
          parameter.kind == ast::ParameterKind::KwArgs) {
        return unsupported(parameter.name.range, "`*args` or `**kwargs`");
      }
      if (parameter.annotation == nullptr) {
        return unsupported(parameter.name.range, "a parameter without an annotation");
      }
      const TypePtr type = typeOf(*parameter.annotation);
      std::optional<IValue> value = literalOf(parameter.default_value, type);
      if (!value && parameter.default_value != nullptr) {
        value = anyValueOf(type);
        has_unknown_default_ = true;
      }
      parameters.emplace_back(std::string(ast_.name(parameter.name)), type, std::nullopt,
                              std::move(value), parameter.kind == ast::ParameterKind::KeywordOnly);
    }

    const SourceRange range = definition.name.range;
    if (is_constructor) {
      return addSchema(purpose, scope.qualified_name, std::move(parameters), scope.type, range);
    }
    addSchema(purpose, qualify(scope.qualified_name, ast_.name(definition.name)),
              std::move(parameters),
              definition.returns != nullptr ? typeOf(*definition.returns) : NoneType::get(), range);
  }

  void declareValue(const ast::AnnAssign& statement, const Declaration& scope) {
    const SourceRange range = statement.target->range;
    if (!statement.target->is<ast::Name>()) return unsupported(range, "this target");
    const std::string name = qualify(scope.qualified_name, lastName(*statement.target));

    const ast::Expr* annotation = statement.annotation;
    std::string_view qualifier;
    if (annotation->is<ast::Subscript>()) {
      const std::string_view outer = lastName(*annotation->as<ast::Subscript>().value);
      if (outer == "Final" || outer == "ClassVar") {
        qualifier = outer;
        annotation = annotation->as<ast::Subscript>().index;
      }
    }
    const TypePtr type = typeOf(*annotation);

    if (scope.kind == Declaration::Kind::Class && qualifier.empty()) {
      addSchema(Purpose::Getter, name, {{"self", scope.type}}, type, range);
      addSchema(Purpose::Setter, name, {{"self", scope.type}, {"value", type}}, NoneType::get(),
                range);
    } else if (const std::optional<IValue> value = literalOf(statement.value, type)) {
      check(declarations_.addConstant(name, type, *value), range);
    } else {
      addSchema(Purpose::Variable, name, {}, type, range);
    }
  }

  void declareOperator(const ast::FunctionDef& definition) {
    const ast::Expr* result = definition.returns;
    const auto* annotated = result != nullptr ? result->dynCast<ast::Subscript>() : nullptr;
    const auto* parts = annotated != nullptr ? annotated->index->dynCast<ast::Tuple>() : nullptr;
    if (parts == nullptr || parts->elements.size() != 2 ||
        !parts->elements[1]->is<ast::StringLiteral>()) {
      return unsupported(definition.name.range,
                         "an operator whose result is not `Annotated` with its signature");
    }
    const auto& signature = parts->elements[1]->as<ast::StringLiteral>();
    const ResolverPtr names = makeDeclarationResolver({ResolverPtr(), &declarations_});
    absl::StatusOr<FunctionSchema> schema = parseSchema(
        signature.value, [&](std::string_view name) { return names->resolveType(name, {}); });
    if (!check(schema.status(), signature.range)) return;
    const absl::StatusOr<const FunctionSchema*> added = operators_.add(*std::move(schema));
    if (!check(added.status(), signature.range)) return;
    declarations_.addOperator(**added);
    remark(definition.name.range, definition.body);
  }

  void declareOperators(ast::Block block) {
    for (const ast::Stmt* statement : block) {
      if (statement->is<ast::ClassDef>()) declareOperators(statement->as<ast::ClassDef>().body);
      if (statement->is<ast::FunctionDef>()) declareOperator(statement->as<ast::FunctionDef>());
    }
  }

  void declareMembers(ast::Block block, const Declaration& scope) {
    size_t read = 0;
    for (const ast::Stmt* statement : block) {
      const std::span<const ast::Stmt* const> next = block.subspan(++read);
      const std::string_view name = assignedName(*statement);
      const std::optional<IValue> value =
          name.empty() ? std::nullopt : literalOf(*statement->as<ast::Assign>().value);
      if (value) {
        check(declarations_.addConstant(qualify(scope.qualified_name, name), value->type(), *value),
              statement->range);
        remark(statement->range, next);
      } else if (const auto* function = statement->dynCast<ast::FunctionDef>()) {
        declareFunction(*function, scope);
        remark(function->name.range, function->body);
      } else if (statement->is<ast::AnnAssign>()) {
        declareValue(statement->as<ast::AnnAssign>(), scope);
        remark(statement->range, next);
      } else if (statement->is<ast::ClassDef>()) {
        if (isStructClass(*statement)) continue;
        const auto& definition = statement->as<ast::ClassDef>();
        const std::string inner_name = qualify(scope.qualified_name, ast_.name(definition.name));
        if (inner_name == kStubOperatorsClass) {
          declareOperators(definition.body);
          continue;
        }
        const Declaration& inner = *declarations_.find(inner_name);
        if (inner.kind != Declaration::Kind::Enum) declareMembers(definition.body, inner);
      } else if (!saysNothing(*statement)) {
        unsupported(statement->range, "this statement, which declares nothing");
      }
    }
  }

  const Ast& ast_;
  Declarations& declarations_;
  OperatorRegistry& operators_;
  Diagnostics& diagnostics_;
  std::shared_ptr<StubStructs> structs_ = std::make_shared<StubStructs>();
  // Reads annotations just as it would in a script.
  Frontend frontend_;
  bool has_unknown_default_ = false;  // of the function that is being read
};

}  // namespace

absl::Status readStub(const Script& stub, Declarations& declarations, OperatorRegistry& operators) {
  SourceMap sources;
  const absl::StatusOr<const Source*> source = sources.add(stub.name, stub.text);
  if (!source.ok()) return source.status();
  Diagnostics diagnostics;
  const std::unique_ptr<Ast> ast = parseModule(**source, diagnostics);
  if (!diagnostics.hasErrors()) StubReader(*ast, declarations, operators, diagnostics).read();
  if (!diagnostics.hasErrors()) return absl::OkStatus();
  std::string report =
      renderDiagnostics(sources, diagnostics.sorted(), {.format = DiagnosticFormat::Concise});
  report.pop_back();
  return absl::InvalidArgumentError(absl::StrCat("the stub `", stub.name, "` is wrong:\n", report));
}

}  // namespace wick
