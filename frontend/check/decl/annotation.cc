#include "wick/frontend/check/decl/annotation.h"

#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/decl/type_arguments.h"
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

using WrittenArguments = std::span<const ast::Expr* const>;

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

// What is done through a generic protocol is resolved as the script runs.
TypePtr instanceOf(const ScriptClass& named, TypeArrayRef arguments) {
  return named.type().isInterface() ? AnyType::get() : named.instanceType(arguments);
}

// A function fits a protocol that asks only for `__call__`. Calls of it are checked as they run, so
// a strict check leaves functions out.
TypePtr withFittingFunctions(const ScriptClass& named) {
  const bool is_callback = named.type().isInterface() && named.lineage().size() == 1 &&
                           !named.hasAttributes() && named.methods().size() == 1 &&
                           named.methods()[0]->name() == "__call__";
  if (!is_callback || named.module().session().isStrict()) return &named.type();
  ScriptFunction& method = *named.methods()[0];
  const bool says_result = method.def() == nullptr || method.def()->returns != nullptr;
  const TypePtr result = says_result ? method.declaredResult() : nullptr;
  return unionOf({&named.type(),
                  AbstractType::create(Abstract::Callable, {result ? result : AnyType::get()})});
}

class AnnotationEvaluator {
 public:
  AnnotationEvaluator(Module& module, TypePtr self, const Scope* scope, TypeBindings* bindings)
      : module_(module), self_(std::move(self)), scope_(scope), bindings_(bindings) {
    for (const Scope* around = scope; around != nullptr && !self_; around = around->parent) {
      if (around->function != nullptr) self_ = around->function->selfType();
    }
  }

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
        if (const std::optional<Binding> local = localVariable(expr)) return local->type;
        if (TypePtr type = module_.lookupType(expr.as<ast::Name>().symbol, expr.range))
          return bare(type);
        return evaluateReference(expr);
      case ast::ExprKind::Attribute:
        // `P.args` and `P.kwargs`.
        return standsForParameters(*expr.as<ast::Attribute>().value) ? AnyType::get()
                                                                     : evaluateReference(expr);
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

  using Binding = TypeBindings::Binding;

  // The innermost binding of a variable for which `is_it` holds.
  std::optional<Binding> findBinding(absl::FunctionRef<bool(const TypeVariable&)> is_it) const {
    std::optional<Binding> found;
    const auto search = [&](const TypeBindings& bindings) {
      for (const Binding& binding : bindings.all) {
        if (!found && is_it(*binding.variable)) found = binding;
      }
    };
    if (bindings_ != nullptr) search(*bindings_);
    for (const Scope* around = scope_; around != nullptr; around = around->parent) {
      if (around->function != nullptr) search(around->function->bindings());
    }
    const ScriptClass* owner = self_ ? module_.session().classOf(self_) : nullptr;
    if (owner != nullptr && owner->isGeneric())
      search(owner->typeParameters().with(self_->containedTypes()));
    return found;
  }

  std::optional<Binding> localVariable(const ast::Expr& name) const {
    return findBinding([&](const TypeVariable& variable) {
      return variable.is_local && &variable.module == &module_ &&
             variable.name.symbol == name.as<ast::Name>().symbol;
    });
  }

  TypePtr meaningOf(const std::shared_ptr<const TypeVariable>& variable) {
    if (const auto bound =
            findBinding([&](const TypeVariable& other) { return &other == variable.get(); }))
      return bound->type;
    if (bindings_ == nullptr || !bindings_->is_open) return AnyType::get();
    bindings_->add(variable);
    return variable->placeholder();
  }

  bool standsForParameters(const ast::Expr& expr) const {
    if (const auto* subscript = expr.dynCast<ast::Subscript>())
      return intrinsicOf(module_, *subscript->value) == Intrinsic::Concatenate;
    if (const auto local = expr.is<ast::Name>() ? localVariable(expr) : std::nullopt)
      return local->variable->stands_for_parameters;
    const auto variable =
        std::dynamic_pointer_cast<const TypeVariable>(evaluateStatic(module_, expr));
    return variable && variable->stands_for_parameters;
  }

  // What a name for this type means with no arguments.
  TypePtr bare(const TypePtr& type) const {
    const ScriptClass* named =
        type->containedTypeSize() == 0 ? module_.session().classOf(type) : nullptr;
    if (named == nullptr) return type;
    return named->isGeneric() ? instanceOf(*named, {}) : withFittingFunctions(*named);
  }

  // Null unless `head` is a script's generic class or alias.
  TypePtr evaluateApplication(const ast::Subscript& subscript, SugaredValue& head,
                              WrittenArguments arguments) {
    const TypePtr instances = head.role() == SugaredValue::Role::Function ? head.asType() : nullptr;
    const ScriptClass* named = instances ? module_.session().classOf(instances) : nullptr;
    const auto* alias = dynamic_cast<const GenericAlias*>(&head);
    const TypeBindings* variables = named != nullptr   ? &named->typeParameters()
                                    : alias != nullptr ? &alias->variables
                                                       : nullptr;
    if (variables == nullptr || variables->all.empty()) return nullptr;
    if (arguments.size() != variables->all.size())
      return reportArgumentCount(subscript, variables->all.size(), arguments.size());
    std::vector<TypePtr> types;
    for (const Binding& parameter : variables->all) {
      const ast::Expr& argument = *arguments[types.size()];
      types.push_back(parameter.variable->stands_for_parameters ? AnyType::get()
                                                                : evaluate(argument));
      if (!fitTypeArgument(*parameter.variable, types.back(), argument.range))
        return ErrorType::get();
    }
    return named != nullptr ? instanceOf(*named, types)
                            : variables->with(types).apply(alias->pattern);
  }

  TypePtr reportArgumentCount(const ast::Subscript& subscript, size_t wanted, size_t given) {
    error(Code::InvalidAnnotation, subscript.range,
          absl::StrCat("`", text(*subscript.value), "` takes ", counted(wanted, "type argument"),
                       ", not ", given));
    return ErrorType::get();
  }

  TypePtr localAlias(ast::Symbol symbol) const {
    const Local* local = scope_ != nullptr ? findLocal(module_, scope_, symbol) : nullptr;
    return local != nullptr && local->static_value ? local->static_value->asType() : nullptr;
  }

  TypePtr evaluateReference(const ast::Expr& expr) {
    const SugaredValuePtr value = evaluateStatic(module_, expr);
    if (!value) return reportUnknown(expr);
    if (const auto variable = std::dynamic_pointer_cast<const TypeVariable>(value))
      return meaningOf(variable);
    if (TypePtr type = value->asType()) return bare(type);
    const Intrinsic form = value->intrinsic();
    if (form == Intrinsic::Self && self_) return self_;
    if (form == Intrinsic::Object) return ObjectType::get();
    if (form == Intrinsic::Enum || form == Intrinsic::IntEnum || form == Intrinsic::StrEnum)
      return AnyType::get();
    if (TypePtr type = bareType(form)) return type;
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

  // For a name that stands for something that Wick lacks.
  bool refuseUnsupported(const ast::Expr& expr, SugaredValue& value) {
    if (value.role() != SugaredValue::Role::Value || value.constant()) return false;
    const Definition* definition =
        expr.is<ast::Name>() ? module_.definition(expr.as<ast::Name>().symbol) : nullptr;
    if (definition != nullptr && definition->variable != nullptr) return false;
    error(Code::Unsupported, expr.range,
          absl::StrCat("Wick doesn't support the type `", text(expr), "`"));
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
    if (!explainUnknownName(report, module_.ast(), range, text(expr)))
      suggestName(report, range, module_.ast().source().text(range), candidates);
    return ErrorType::get();
  }

  TypePtr evaluateGeneric(const ast::Subscript& subscript) {
    const SugaredValuePtr head = evaluateStatic(module_, *subscript.value);
    if (!head) return reportUnknown(*subscript.value);
    if (head == poisonValue() || refuseUnsupported(*subscript.value, *head))
      return ErrorType::get();
    const auto* tuple = subscript.index->dynCast<ast::Tuple>();
    const WrittenArguments arguments =
        tuple != nullptr ? tuple->elements.subspan(0) : WrittenArguments(&subscript.index, 1);
    const Intrinsic form = head->intrinsic();
    if (form == Intrinsic::None) {
      if (TypePtr applied = evaluateApplication(subscript, *head, arguments)) return applied;
    }
    if (form == Intrinsic::Abstract) return evaluateAbstract(subscript, head->asType(), arguments);
    // With no import, the name is PyTorch's, whose generators take no arguments.
    if (head->asType() == GeneratorType::get())
      return evaluateAbstract(subscript, AbstractType::create(Abstract::Generator), arguments);
    if (!isGeneric(form)) {
      error(Code::InvalidAnnotation, subscript.range,
            absl::StrCat("`", text(*subscript.value), "` takes no type arguments"));
      return ErrorType::get();
    }
    if (form == Intrinsic::TypeGuard) return BoolType::get();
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
                           WrittenArguments arguments) {
    std::vector<TypePtr> types = evaluateAll(arguments);
    if (isAbstract(*bare, Abstract::Generator) && !types.empty() && types.size() < 3)
      types.resize(3, NoneType::get());
    if (types.size() == bare->containedTypeSize()) return bare->withContained(types);
    return reportArgumentCount(subscript, bare->containedTypeSize(), types.size());
  }

  TypePtr hashable(const TypePtr& type, const ast::Expr& expr, std::string_view place) {
    if (isHashable(type)) return type;
    Diagnostic& report =
        error(Code::InvalidKeyType, expr.range, absl::StrCat(quoted(type), " can't be ", place));
    report.note("its value can change, so it has no hash");
    if (type->is<ListType>()) report.help("use a tuple, such as `Tuple[int, ...]`");
    return ErrorType::get();
  }

  TypePtr evaluateTuple(WrittenArguments arguments) {
    if (arguments.size() == 2 && arguments[1]->is<ast::EllipsisLiteral>()) {
      return VarTupleType::create(evaluate(*arguments[0]));
    }
    return TupleType::create(evaluateAll(arguments));
  }

  TypePtr evaluateLiteral(WrittenArguments arguments) {
    std::vector<TypePtr> types;
    for (const ast::Expr* argument : arguments) {
      const std::optional<IValue> value = evaluateConstant(module_, *argument);
      if (!value) error(Code::InvalidAnnotation, argument->range, "`Literal` takes only constants");
      types.push_back(value ? value->type() : ErrorType::get());
    }
    return unionOf(types);
  }

  TypePtr evaluateCallable(const ast::Expr& parameters, const ast::Expr& result) {
    if (parameters.is<ast::EllipsisLiteral>() || standsForParameters(parameters))
      return AbstractType::create(Abstract::Callable, {evaluate(result)});
    const auto* list = parameters.dynCast<ast::List>();
    if (list == nullptr) {
      error(Code::InvalidAnnotation, parameters.range, "`Callable` needs a list of parameter types")
          .help("write, for example, `Callable[[int, int], str]`");
      return ErrorType::get();
    }
    return FunctionType::create(evaluateAll(list->elements.subspan(0)), evaluate(result));
  }

  std::vector<TypePtr> evaluateAll(WrittenArguments arguments) {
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
  TypePtr self_;
  const Scope* scope_;
  TypeBindings* bindings_;
};

}  // namespace

TypePtr evaluateAnnotation(Module& module, const ast::Expr& annotation, const TypePtr& self,
                           const Scope* scope, TypeBindings* bindings) {
  return AnnotationEvaluator(module, self, scope, bindings).evaluate(annotation);
}

TypePtr evaluateDeclaredType(Module& module, const ast::Expr& annotation, const TypePtr& self,
                             const Scope* scope) {
  if (isQualifier(intrinsicOf(module, annotation))) return nullptr;
  return evaluateAnnotation(module, annotation, self, scope);
}

Intrinsic qualifierOf(Module& module, const ast::Expr& annotation) {
  const ast::Expr* written = &annotation;
  if (const auto* quoted = annotation.dynCast<ast::StringLiteral>()) {
    // A mistake in the text is reported when the annotation is evaluated.
    Diagnostics& diagnostics = module.session().diagnostics();
    const size_t reported = diagnostics.size();
    written = parseAnnotation(module.ast(), *quoted, diagnostics);
    diagnostics.truncate(reported);
  }
  const auto* subscript = written->dynCast<ast::Subscript>();
  const ast::Expr& head = subscript != nullptr ? *subscript->value : *written;
  // A quoted name may be that of a class which is still being declared.
  const SugaredValuePtr named =
      written != &annotation ? peekStatic(module, head) : evaluateStatic(module, head);
  return named && isQualifier(named->intrinsic()) ? named->intrinsic() : Intrinsic::None;
}

bool looksLikeType(Module& module, const ast::Expr& expr) {
  if (const auto* subscript = expr.dynCast<ast::Subscript>()) {
    const SugaredValuePtr head = evaluateStatic(module, *subscript->value);
    const auto* named = dynamic_cast<const ScriptClass*>(head.get());
    return head && (isGeneric(head->intrinsic()) || (named != nullptr && named->isGeneric()) ||
                    dynamic_cast<const GenericAlias*>(head.get()) != nullptr);
  }
  const auto* binary = expr.dynCast<ast::BinOp>();
  if (binary == nullptr || binary->op != ast::BinaryOperator::BitOr) return false;
  const SugaredValuePtr right = evaluateStatic(module, *binary->right);
  return (right &&
          (right->asType() || dynamic_cast<const TypeVariable*>(right.get()) != nullptr)) ||
         binary->right->is<ast::NoneLiteral>() || looksLikeType(module, *binary->right);
}

int broadcastLength(Module& module, const ast::Expr& annotation) {
  const auto* subscript = annotation.dynCast<ast::Subscript>();
  const Intrinsic form = intrinsicOf(module, subscript != nullptr ? *subscript->value : annotation);
  if (form == Intrinsic::Optional && subscript != nullptr)
    return broadcastLength(module, *subscript->index);
  return isGeneric(form) ? infoOf(form).count : 0;
}

}  // namespace wick::check
