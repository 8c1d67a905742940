#include "wick/frontend/check/decl/annotation.h"

#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/expr/unknown_name.h"
#include "wick/frontend/check/scope.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/resolver/emitter.h"
#include "wick/source/suggest.h"
#include "wick/source/wording.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using TypeArguments = std::span<const ast::Expr* const>;

bool isQualifier(Intrinsic form) { return infoOf(form).use == IntrinsicInfo::Use::Qualifier; }

bool isGeneric(Intrinsic form) {
  return infoOf(form).use == IntrinsicInfo::Use::Generic || isQualifier(form);
}

std::string_view exampleOf(Intrinsic form) {
  switch (form) {
    case Intrinsic::Dict:
      return "[str, int]";
    case Intrinsic::Tuple:
    case Intrinsic::Union:
      return "[int, str]";
    case Intrinsic::Callable:
      return "[[int, int], str]";
    default:
      return "[int]";
  }
}

// What a generic means without its arguments; null if it needs them.
TypePtr bareType(Intrinsic form) {
  if (form == Intrinsic::Tuple) return VarTupleType::create(AnyType::get());
  if (form == Intrinsic::Callable) return AbstractType::create(Abstract::Callable);
  if (form == Intrinsic::List) return ListType::create(AnyType::get());
  if (form == Intrinsic::Set) return setOf(AnyType::get());
  return form == Intrinsic::Dict ? dictOf(AnyType::get(), AnyType::get()) : nullptr;
}

class AnnotationEvaluator {
 public:
  AnnotationEvaluator(Module& module, const TypePtr& self, const Scope* scope)
      : module_(module), self_(self), scope_(scope) {}

  TypePtr evaluate(const ast::Expr& expr) {
    TypePtr type = evaluateUnlimited(expr);
    if (type != ErrorType::tooLarge()) return type;
    error(Code::TooComplex, expr.range, "this type is too large");
    return ErrorType::get();
  }

 private:
  TypePtr evaluateUnlimited(const ast::Expr& expr) {
    switch (expr.kind) {
      case ast::ExprKind::Name:
        if (TypePtr type = localAlias(expr.as<ast::Name>().symbol)) return type;
        if (TypePtr type = module_.lookupType(expr.as<ast::Name>().symbol, expr.range)) return type;
        return evaluateReference(expr);
      case ast::ExprKind::Attribute:
        return evaluateReference(expr);
      case ast::ExprKind::NoneLiteral:
        return NoneType::get();
      case ast::ExprKind::StringLiteral:
        return evaluate(*parseAnnotation(module_.ast(), expr.as<ast::StringLiteral>(),
                                         module_.session().diagnostics()));
      case ast::ExprKind::Subscript:
        return evaluateGeneric(expr.as<ast::Subscript>());
      case ast::ExprKind::BinOp:
        if (const auto& binary = expr.as<ast::BinOp>(); binary.op == ast::BinaryOperator::BitOr) {
          return unionOf({evaluate(*binary.left), evaluate(*binary.right)});
        }
        break;
      case ast::ExprKind::Error:
        if (const auto& broken = expr.as<ast::ErrorExpr>(); !broken.deferred_message.empty()) {
          error(broken.deferred_code, expr.range, std::string(broken.deferred_message));
        }
        return ErrorType::get();
      case ast::ExprKind::Tuple:
        // An archive's code spells the empty tuple so.
        if (module_.options().is_archive_code) return TupleType::create({});
        break;
      default:
        break;
    }
    Diagnostic& report = error(Code::InvalidAnnotation, expr.range,
                               absl::StrCat("expected a type, found ", ast::describe(expr)));
    if (expr.is<ast::List>()) report.help("the type of a list is written `List[int]`");
    if (expr.is<ast::Dict>()) report.help("the type of a dict is written `Dict[str, int]`");
    if (expr.is<ast::Call>())
      report.help("type arguments go in square brackets, as in `List[int]`");
    if (expr.is<ast::BoolOp>())
      report.help("a choice of types is written with `|`, as in `int | None`");
    if (expr.is<ast::Tuple>()) report.help("the type of a tuple is written `Tuple[int, str]`");
    return ErrorType::get();
  }

  TypePtr localAlias(ast::Symbol symbol) const {
    const Local* local = scope_ != nullptr ? findLocal(module_, scope_, symbol) : nullptr;
    return local != nullptr && local->static_value ? local->static_value->asType() : nullptr;
  }

  TypePtr evaluateReference(const ast::Expr& expr) {
    const SugaredValuePtr value = evaluateStatic(module_, expr);
    if (!value) return reportUnknown(expr);
    if (TypePtr type = value->asType()) return type;
    const Intrinsic form = value->intrinsic();
    if (form == Intrinsic::Self && self_) return self_;
    if (form == Intrinsic::Object) return ObjectType::get();
    if (TypePtr bare = bareType(form)) return bare;
    if (refuseUnsupported(expr, *value)) return ErrorType::get();
    if (isGeneric(form)) {
      error(Code::InvalidAnnotation, expr.range,
            absl::StrCat("`", text(expr), "` needs type arguments"))
          .help(absl::StrCat("write, for example, `", text(expr), exampleOf(form), "`"));
    } else {
      error(Code::InvalidAnnotation, expr.range,
            absl::StrCat("expected a type, found ", value->kind()));
    }
    return ErrorType::get();
  }

  // For the likes of `bytes`, and of `T` after `T = TypeVar("T")`.
  bool refuseUnsupported(const ast::Expr& expr, SugaredValue& value) {
    if (value.role() != SugaredValue::Role::Value || value.constant()) return false;
    const Definition* definition =
        expr.is<ast::Name>() ? module_.definition(expr.as<ast::Name>().symbol) : nullptr;
    if (definition == nullptr || definition->variable == nullptr) {
      error(Code::Unsupported, expr.range,
            absl::StrCat("Wick doesn't support the type `", text(expr), "`"));
      return true;
    }
    const auto* assignment = definition->binders.empty()
                                 ? nullptr
                                 : definition->binders[0].statement->dynCast<ast::Assign>();
    const auto* call = assignment != nullptr ? assignment->value->dynCast<ast::Call>() : nullptr;
    const SugaredValuePtr callee = call != nullptr ? evaluateStatic(module_, *call->func) : nullptr;
    const SugaredValuePtr typing = callee ? module_.session().import("typing", {}) : nullptr;
    if (!typing || callee != typing->member("TypeVar")) return false;
    error(Code::Unsupported, call->func->range, "Wick doesn't support type variables")
        .help("write a function for each type, or use a `Union`");
    return true;
  }

  TypePtr reportUnknown(const ast::Expr& expr) {
    std::vector<std::string> members;
    std::vector<std::string_view> candidates;
    SourceRange range = expr.range;
    if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
      const SugaredValuePtr owner = evaluateStatic(module_, *attribute->value);
      if (!owner) return reportUnknown(*attribute->value);
      members = owner->memberNames();
      candidates.assign(members.begin(), members.end());
      range = attribute->attr.range;
    } else {
      module_.addVisibleNames(candidates);
    }
    Diagnostic& report = error(Code::UndefinedName, expr.range,
                               absl::StrCat("there is no type named `", text(expr), "`"));
    if (!explainUnknownName(report, range, text(expr)))
      suggestName(report, range, module_.ast().source().text(range), candidates);
    return ErrorType::get();
  }

  TypePtr evaluateGeneric(const ast::Subscript& subscript) {
    const SugaredValuePtr head = evaluateStatic(module_, *subscript.value);
    if (!head) return reportUnknown(*subscript.value);
    if (head == poisonValue() || refuseUnsupported(*subscript.value, *head))
      return ErrorType::get();
    const auto* tuple = subscript.index->dynCast<ast::Tuple>();
    const TypeArguments arguments =
        tuple != nullptr ? tuple->elements.subspan(0) : TypeArguments(&subscript.index, 1);
    const Intrinsic form = head->intrinsic();
    if (form == Intrinsic::Abstract) return evaluateAbstract(subscript, head->asType(), arguments);
    // With no import, the name is PyTorch's, whose generators take no arguments.
    if (head->asType() == GeneratorType::get())
      return evaluateAbstract(subscript, AbstractType::create(Abstract::Generator), arguments);
    if (!isGeneric(form)) {
      error(Code::InvalidAnnotation, subscript.range,
            absl::StrCat("`", text(*subscript.value), "` takes no type arguments"));
      return ErrorType::get();
    }
    if (form == Intrinsic::Tuple) return evaluateTuple(arguments);
    if (form == Intrinsic::Literal) return evaluateLiteral(arguments);
    if (form == Intrinsic::Union && !arguments.empty()) return unionOf(evaluateAll(arguments));
    if (isQualifier(form) && !arguments.empty()) return evaluate(*arguments[0]);

    const bool takes_two = form == Intrinsic::Dict || form == Intrinsic::Callable;
    if (arguments.size() != (takes_two ? 2 : 1)) {
      Diagnostic& report = error(Code::InvalidAnnotation, subscript.range,
                                 absl::StrCat("`", text(*subscript.value), "` takes ",
                                              takes_two ? "2 type arguments" : "1 type argument",
                                              ", not ", arguments.size()));
      report.help(
          absl::StrCat("write, for example, `", text(*subscript.value), exampleOf(form), "`"));
      return ErrorType::get();
    }
    if (form == Intrinsic::Callable) return evaluateCallable(*arguments[0], *arguments[1]);

    const TypePtr first = evaluate(*arguments[0]);
    switch (form) {
      case Intrinsic::Dict:

        return dictOf(hashable(first, *arguments[0], "a dict's key"), evaluate(*arguments[1]));
      case Intrinsic::Set:
        return setOf(hashable(first, *arguments[0], "an element of a set"));
      case Intrinsic::Optional:
        return OptionalType::create(first);
      case Intrinsic::Future:
        return FutureType::create(first);
      case Intrinsic::Await:
        return AwaitType::create(first);
      case Intrinsic::RRef:
        return RRefType::create(first);
      default:
        return ListType::create(first);
    }
  }

  TypePtr evaluateAbstract(const ast::Subscript& subscript, const TypePtr& bare,
                           TypeArguments arguments) {
    std::vector<TypePtr> types = evaluateAll(arguments);
    if (isAbstract(*bare, Abstract::Generator) && !types.empty() && types.size() < 3)
      types.resize(3, NoneType::get());
    if (types.size() == bare->containedTypeSize()) return bare->withContained(types);
    error(
        Code::InvalidAnnotation, subscript.range,
        absl::StrCat("`", text(*subscript.value), "` takes ",
                     counted(bare->containedTypeSize(), "type argument"), ", not ", types.size()));
    return ErrorType::get();
  }

  TypePtr hashable(const TypePtr& type, const ast::Expr& expr, std::string_view place) {
    if (isHashable(type)) return type;
    Diagnostic& report =
        error(Code::InvalidKeyType, expr.range, absl::StrCat(quoted(type), " can't be ", place));
    report.note("its value can change, so it has no hash");
    if (type->is<ListType>()) report.help("use a tuple, such as `Tuple[int, ...]`");
    return ErrorType::get();
  }

  TypePtr evaluateTuple(TypeArguments arguments) {
    if (arguments.size() == 2 && arguments[1]->is<ast::EllipsisLiteral>()) {
      return VarTupleType::create(evaluate(*arguments[0]));
    }
    return TupleType::create(evaluateAll(arguments));
  }

  TypePtr evaluateLiteral(TypeArguments arguments) {
    std::vector<TypePtr> types;
    for (const ast::Expr* argument : arguments) {
      const std::optional<IValue> value = evaluateConstant(module_, *argument);
      if (!value) error(Code::InvalidAnnotation, argument->range, "`Literal` takes only constants");
      types.push_back(value ? value->type() : ErrorType::get());
    }
    return unionOf(types);
  }

  TypePtr evaluateCallable(const ast::Expr& parameters, const ast::Expr& result) {
    if (parameters.is<ast::EllipsisLiteral>())
      return AbstractType::create(Abstract::Callable, {evaluate(result)});
    const auto* list = parameters.dynCast<ast::List>();
    if (list == nullptr) {
      error(Code::InvalidAnnotation, parameters.range, "`Callable` needs a list of parameter types")
          .help("write, for example, `Callable[[int, int], str]`");
      return ErrorType::get();
    }
    return FunctionType::create(evaluateAll(list->elements.subspan(0)), evaluate(result));
  }

  std::vector<TypePtr> evaluateAll(TypeArguments arguments) {
    std::vector<TypePtr> types;
    types.reserve(arguments.size());
    for (const ast::Expr* argument : arguments) types.push_back(evaluate(*argument));
    return types;
  }

  std::string_view text(const ast::Expr& expr) const {
    return module_.ast().source().text(expr.range);
  }

  Diagnostic& error(Code code, SourceRange range, std::string message) {
    return module_.session().diagnostics().error(code, range, std::move(message));
  }

  Module& module_;
  const TypePtr& self_;
  const Scope* scope_;
};

}  // namespace

TypePtr evaluateAnnotation(Module& module, const ast::Expr& annotation, const TypePtr& self,
                           const Scope* scope) {
  return AnnotationEvaluator(module, self, scope).evaluate(annotation);
}

TypePtr evaluateDeclaredType(Module& module, const ast::Expr& annotation, const TypePtr& self,
                             const Scope* scope) {
  if (isQualifier(intrinsicOf(module, annotation))) return nullptr;
  return evaluateAnnotation(module, annotation, self, scope);
}

Intrinsic qualifierOf(Module& module, const ast::Expr& annotation) {
  const auto* subscript = annotation.dynCast<ast::Subscript>();
  const Intrinsic head = intrinsicOf(module, subscript != nullptr ? *subscript->value : annotation);
  return infoOf(head).use == IntrinsicInfo::Use::Qualifier ? head : Intrinsic::None;
}

bool looksLikeType(Module& module, const ast::Expr& expr) {
  if (const auto* subscript = expr.dynCast<ast::Subscript>()) {
    return isGeneric(intrinsicOf(module, *subscript->value));
  }
  const auto* binary = expr.dynCast<ast::BinOp>();
  if (binary == nullptr || binary->op != ast::BinaryOperator::BitOr) return false;
  const SugaredValuePtr right = evaluateStatic(module, *binary->right);
  return (right && right->asType()) || binary->right->is<ast::NoneLiteral>() ||
         looksLikeType(module, *binary->right);
}

int broadcastLength(Module& module, const ast::Expr& annotation) {
  const auto* subscript = annotation.dynCast<ast::Subscript>();
  if (subscript == nullptr) return 0;
  const Intrinsic form = intrinsicOf(module, *subscript->value);
  if (form == Intrinsic::Optional) return broadcastLength(module, *subscript->index);
  return isGeneric(form) ? infoOf(form).count : 0;
}

}  // namespace wick::check
