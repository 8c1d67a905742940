#include "wick/frontend/check/decl/decorators.h"

#include <algorithm>
#include <memory>
#include <ranges>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

Intrinsic meaningOf(Module& module, const ast::Expr& decorator) {
  const auto* attribute = decorator.dynCast<ast::Attribute>();
  if (attribute != nullptr && module.name(attribute->attr) == "setter") return Intrinsic::Property;
  const Intrinsic intrinsic = intrinsicOf(module, calleeOf(decorator));
  return infoOf(intrinsic).use == IntrinsicInfo::Use::Decorator ? intrinsic : Intrinsic::None;
}

Value* testIsFunction(Context& context, Value* value) {
  Value* is_closure = context.emit(Op::IsInstance, {value}, BoolType::get(),
                                   context.graph().keep(AbstractType::create(Abstract::Callable)));
  return context.select(
      is_closure, [&] { return context.boolean(true); },
      [&] { return emitHasMember(context, value, "_is_bound_like_a_function_"); });
}

bool mayCatch(const ast::FunctionDef& def) {
  bool found = !def.flags.has_yield;
  forEachStmt(def, [&](const ast::Stmt& statement) {
    const auto* guarded = statement.dynCast<ast::Try>();
    found = found || statement.is<ast::With>() || statement.is<ast::Return>() ||
            (guarded != nullptr && !guarded->handlers.empty());
  });
  return found;
}

bool isRegistration(const Context& context, const ast::Expr& decorator) {
  return decorator.is<ast::Attribute>() &&
         context.name(decorator.as<ast::Attribute>().attr) == "register";
}

// `singledispatch` registers a function by the annotation of its first parameter. The library finds
// those classes in an attribute whose name no script can spell.
void noteClassesOfFirstParameter(Context& context, ScriptFunction& function, const Operand& value) {
  const Parameters parameters = function.parametersAfterSelf();
  if (parameters.empty() || !parameters[0].is_annotated || isPoison(value)) return;
  ValueList classes;
  for (const TypePtr& type : alternativesOf(parameters[0].type)) {
    if (!type->is<NoneType>() && (type->isTop() || !context.session.classNamedBy(type))) return;
    classes.push_back(
        type->is<NoneType>()
            ? emitTypeOf(context, context.none())
            : emitClassObject(context, instancesOf(*context.session.classNamedBy(type))));
  }
  emitSelector(context, {Selector::Use::Set, "<classes>"}, {value, context.tuple(classes)});
}

// From the `def` upwards, the order must be: the likes of `@torch.no_grad()`, then the script's own
// decorators, then the one that says what kind of method it is.
void refuseUnusualOrder(Context& context, const ast::FunctionDef& def) {
  bool has_own_above = false;
  bool has_manager_above = false;
  for (const ast::Expr* decorator : def.decorators) {
    const Intrinsic meaning = meaningOf(context.module, *decorator);
    const bool is_kind = meaning == Intrinsic::Property || meaning == Intrinsic::StaticMethod ||
                         meaning == Intrinsic::ClassMethod || meaning == Intrinsic::CachedProperty;
    if ((is_kind && has_own_above) || (meaning == Intrinsic::None && has_manager_above)) {
      context.unsupported(decorator->range, "this decorator together with the others");
    }
    has_own_above = has_own_above || meaning == Intrinsic::None;
    has_manager_above = has_manager_above || meaning == Intrinsic::Manager;
  }
}

// The function that a decorator surely is: a `def` of a module, or the one inside it that it
// returns when it is called. Null if that is not so plain.
const ast::FunctionDef* definitionOfDecorator(const SugaredValue& named, bool is_called) {
  const auto* function = dynamic_cast<const ScriptFunction*>(&named);
  if (function == nullptr || function->def() == nullptr || function->module.options().is_library)
    return nullptr;
  const ast::FunctionDef* def = function->def();
  if (!is_called) return def;
  const auto* last = def->body.empty() ? nullptr : def->body.back()->dynCast<ast::Return>();
  if (last == nullptr || last->value == nullptr || !last->value->is<ast::Name>()) return nullptr;
  for (const ast::Stmt* statement : def->body) {
    const auto* inner = statement->dynCast<ast::FunctionDef>();
    if (inner != nullptr && inner->name.symbol == last->value->as<ast::Name>().symbol) return inner;
  }
  return nullptr;
}

// A factory may declare that its decorator takes and gives one `Callable[..., R]`, with no argument
// to say what `R` is. The function under it does, and this is then the decorator's type. Otherwise
// it is null.
TypePtr expectedOfFactory(Context& context, const ast::Expr& decorator, ScriptFunction& function) {
  if (!decorator.is<ast::Call>() || function.declaration().isOperator()) return nullptr;
  const SugaredValuePtr named = evaluateStatic(context.module, calleeOf(decorator));
  auto* factory = dynamic_cast<ScriptFunction*>(named.get());
  if (factory == nullptr || factory->module.options().is_library || !factory->isTemplate())
    return nullptr;
  const TypePtr& made = factory->resultPattern();
  if (!made || !made->is<FunctionType>() || made->containedTypeSize() != 2 ||
      made->containedType(0) != made->containedType(1) ||
      !isAbstract(*made->containedType(0), Abstract::Callable) || !function.declaredResult() ||
      !function.typeVariables().all.empty())
    return nullptr;
  const TypePtr own = AbstractType::create(Abstract::Callable, {function.declaredResult()});
  return FunctionType::create({own}, own);
}

// Whether it ends by returning a function of its own, or an object of the class that it is given.
bool returnsReplacement(const ast::FunctionDef& def) {
  const auto* last = def.body.empty() ? nullptr : def.body.back()->dynCast<ast::Return>();
  if (last == nullptr || last->value == nullptr || def.params.empty()) return false;
  if (last->value->is<ast::Lambda>()) return true;
  const auto* name = calleeOf(*last->value).dynCast<ast::Name>();
  if (name == nullptr) return false;
  if (last->value->is<ast::Call>()) return name->symbol == def.params[0].name.symbol;
  return std::ranges::any_of(def.body, [&](const ast::Stmt* statement) {
    return statement->is<ast::FunctionDef>() &&
           statement->as<ast::FunctionDef>().name.symbol == name->symbol;
  });
}

}  // namespace

bool isDecorated(Module& module, const ast::FunctionDef& def) {
  return std::ranges::any_of(def.decorators, [&](const ast::Expr* decorator) {
    return meaningOf(module, *decorator) == Intrinsic::None;
  });
}

std::vector<Operand> checkDecorators(Context& context, ast::Exprs written,
                                     ScriptFunction* function) {
  std::vector<Operand> decorators;
  for (const ast::Expr* decorator : written) {
    if (meaningOf(context.module, *decorator) != Intrinsic::None) continue;
    const bool is_given_function = function != nullptr && decorator == written.back();
    decorators.push_back(checkExpr(
        context, *decorator,
        {is_given_function ? expectedOfFactory(context, *decorator, *function) : nullptr}));
  }
  return decorators;
}

bool onlyKeepsClass(Module& module, const ast::Expr& decorator) {
  const SugaredValuePtr named = evaluateStatic(module, calleeOf(decorator));
  const ast::FunctionDef* def =
      named ? definitionOfDecorator(*named, decorator.is<ast::Call>()) : nullptr;
  if (def == nullptr || def->params.empty()) return false;
  const Module& home = static_cast<const ScriptFunction&>(*named).module;
  int other_uses = 0;
  const auto count = [&](const ast::Expr* expr, int step) {
    const auto* name = expr != nullptr ? expr->dynCast<ast::Name>() : nullptr;
    if (name != nullptr && name->symbol == def->params[0].name.symbol) other_uses += step;
  };
  forEachExpr(*def, [&](const ast::Expr& expr) {
    count(&expr, 1);
    const auto* member = calleeOf(expr).dynCast<ast::Attribute>();
    const std::string_view attribute = member != nullptr ? home.name(member->attr) : "";
    if (const auto* call = expr.dynCast<ast::Call>()) {
      if (attribute == "append" && call->args.size() == 1) count(call->args[0].value, -1);
    } else if (attribute == "__name__") {
      count(member->value, -1);
    }
  });
  forEachStmt(*def, [&](const ast::Stmt& statement) {
    if (const auto* result = statement.dynCast<ast::Return>()) count(result->value, -1);
    const auto* plain = statement.dynCast<ast::Assign>();
    if (plain != nullptr && std::ranges::all_of(plain->targets, &ast::Expr::is<ast::Subscript>))
      count(plain->value, -1);
  });
  return other_uses == 0;
}

bool isReplaced(Module& module, const ast::ClassDef& def) {
  return std::ranges::any_of(def.decorators, [&](const ast::Expr* decorator) {
    const SugaredValuePtr named = evaluateStatic(module, calleeOf(*decorator));
    if (!named) return false;
    if (!decorator->is<ast::Call>() && dynamic_cast<const ScriptClass*>(named.get()) != nullptr)
      return true;
    const ast::FunctionDef* function = definitionOfDecorator(*named, decorator->is<ast::Call>());
    return function != nullptr && returnsReplacement(*function);
  });
}

Value* applyToClass(Context& context, const std::vector<Operand>& decorators, ScriptClass& made,
                    bool is_replaced) {
  constexpr std::string_view kWhat = "this way of replacing a class";
  Value* result = nullptr;
  for (const Operand& decorator : std::views::reverse(decorators)) {
    context.setRange(decorator.range);
    const Operand given(is_replaced && result != nullptr ? result : made.asValue(context, nullptr),
                        decorator.range);
    result = valueOf(context, emitCall(context, decorator, {{&given, 1}}));
    if (isPoison(result)) return result;
    if (is_replaced) continue;
    if (!mayStandFor(result->type(), AbstractType::create(Abstract::Class)) &&
        !result->type()->isTop())
      return context.unsupported(decorator.range, kWhat,
                                 "call it below the class, and name its result");
    context.ifElse(
        context.emit(Op::Is, {result, given.value}, BoolType::get()), [] {},
        [&] {
          context.raise("NotImplementedError",
                        context.string(absl::StrCat("Wick doesn't support ", kWhat)));
        });
  }
  return result;
}

Value* emitDecorated(Context& context, ScriptFunction& function, std::vector<Operand> decorators) {
  const ast::FunctionDef& def = *function.def();
  refuseUnusualOrder(context, def);

  // `contextmanager` has a form for a generator that can't suppress an exception.
  if (!decorators.empty() && decorators.back().sugar && !mayCatch(def)) {
    if (SugaredValuePtr simpler = decorators.back().sugar->member("without_handlers"))
      decorators.back().sugar = std::move(simpler);
  }
  const bool may_hint = !decorators.empty() && decorators.back().sugar;
  context.setRange(def.name.range);
  Operand result(function.undecoratedValue(
                     context, may_hint ? decorators.back().sugar->parameterType(0, "") : nullptr),
                 def.name.range);
  if (std::ranges::any_of(def.decorators,
                          [&](const ast::Expr* one) { return isRegistration(context, *one); }))
    noteClassesOfFirstParameter(context, function, result);
  for (const Operand& decorator : std::views::reverse(decorators)) {
    context.setRange(decorator.range);
    result = {valueOf(context, emitCall(context, decorator, {{&result, 1}})), decorator.range};
  }
  return result.value;
}

Operand ScriptFunction::invokeForClassArgument(Context& context, const Call& spread) {
  Value* given = emitGetItem(context, spread.rest, context.integer(0)).value;
  const auto tail = std::make_shared<SliceValue>();
  tail->start = context.integer(1);
  Call rest = spread;
  rest.rest = emitGetItem(context, spread.rest, tail).value;
  std::vector<ScriptClass*> classes = owner()->subclasses();
  classes.push_back(owner());
  const Variable result = context.declare();
  context.scope([&](Emitter::Label& done) {
    for (ScriptClass* one : classes) {
      context.ifThen(one->testIs(context, given), [&] {
        ScriptFunction& version = declaration_->specialize({one});
        context.assign(result, version.invokeUndecorated(context, nullptr, rest, false).value);
        context.exit(done);
      });
    }
    context.raise("NotImplementedError",
                  context.string("this class method was given another class"));
  });
  return context.reachable() ? context.take(result) : context.none();
}

Operand ScriptFunction::invokeDecorated(Context& context, Value* self, const Call& call) {
  Value* wrapper = declaration_->decorated->asValue(context, nullptr);
  const bool takes_class = flavor() == Flavor::ClassMethod;
  if (takes_class) self = owner()->asValue(context, nullptr);
  if (self == nullptr || !(takesSelf() || takes_class) || isPoison(wrapper))
    return emitCall(context, wrapper, call);
  // Python passes the object only to a function, which is what the library's wrappers stand for.
  if (!wrapper->type()->is<FunctionType>()) {
    context.ifThen(context.emit(Op::Not, {testIsFunction(context, wrapper)}, BoolType::get()), [&] {
      context.raise(
          "NotImplementedError",
          context.string("Wick supports only functions as what a method's decorator gives"));
    });
  }
  std::vector<Operand> positional = {self};
  positional.insert(positional.end(), call.positional.begin(), call.positional.end());
  Call bound = call;
  bound.positional = positional;
  // Otherwise each `__call__` would need an entry for one more argument than the last.
  if (name() == "__call__" && !bound.isSpread())
    bound.keyword_rest = emitKeywordDict(context, {}, AnyType::get());
  Value* result = valueOf(context, emitCall(context, wrapper, bound));
  const TypePtr required = requiredResult(name());
  return required ? castResult(context, result, required, "what this method's decorator returns")
                  : result;
}

}  // namespace wick::check
