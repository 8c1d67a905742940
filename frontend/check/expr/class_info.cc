// The classes that `isinstance`, `except` and a class pattern ask about, whether they are named or
// computed.

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/protocol_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The type of the instances of a class, or of a tuple of classes, that has this type.
TypePtr instancesUnder(const TypePtr& classes) {
  if (isAbstract(*classes, Abstract::Class)) return classes->containedType(0);
  if (!classes->is<TupleType>() && !classes->is<VarTupleType>() && !classes->isUnionType())
    return AnyType::get();
  std::vector<TypePtr> types;
  for (const TypePtr& part : classes->containedTypes()) types.push_back(instancesUnder(part));
  return unionOf(types);
}

// No type stands for the members of all enums, so what passes is an `Any`.
Test testIsEnumMember(Context& context, Value* value, const Subject& subject) {
  Test test{.subject = subject};
  test.value = test.condition = context.select(
      emitIsInstance(context, value, AnyEnumType::get()), [&] { return context.boolean(true); },
      [&] { return emitHasMember(context, value, "_table_"); });
  if (value->type()->isTop() || value->type()->isUnionType()) test.if_true = AnyType::get();
  return test;
}

// In TorchScript a bool is no int, nor a number.
Test withoutBools(Context& context, Value* value, TypeArrayRef types, Test test) {
  const auto takes_bools = [](const TypePtr& type) { return type->is<BoolType>(); };
  if (isPoison(test.condition) || std::ranges::any_of(types, takes_bools) ||
      !BoolType::get()->isSubtypeOf(value->type()))
    return test;
  Value* is_bool = testIsInstance(context, value, {}, {BoolType::get()}).condition;
  test.value = test.condition = context.select(
      is_bool, [&] { return context.boolean(false); }, [&] { return test.condition; });
  test.if_false = nullptr;
  return test;
}

// Reports a name that only annotations can use, alone or beside a `|`.
bool refuseTypeName(Context& context, const ast::Expr& expr) {
  if (const auto* either = expr.dynCast<ast::BinOp>())
    return refuseTypeName(context, *either->left) || refuseTypeName(context, *either->right);
  const auto* name = expr.dynCast<ast::Name>();
  const Local* local =
      name != nullptr ? findLocal(context.module, context.current_scope, name->symbol) : nullptr;
  const SugaredValuePtr named =
      local != nullptr ? local->static_value : evaluateStatic(context.module, expr);
  if (dynamic_cast<const TypeName*>(named.get()) == nullptr) return false;
  context.error(Code::InvalidArgument, expr.range,
                absl::StrCat("expected a class, found ", named->kind()));
  return true;
}

}  // namespace

TypePtr bareContainer(Intrinsic name) {
  switch (name) {
    case Intrinsic::List:
      return ListType::create(WildcardType::get());
    case Intrinsic::Set:
      return setOf(WildcardType::get());
    case Intrinsic::Dict:
      return dictOf(WildcardType::get(), WildcardType::get());
    case Intrinsic::Tuple:
      return VarTupleType::create(WildcardType::get());
    default:
      return nullptr;
  }
}

bool computesClasses(Context& context, const ast::Expr& expr) {
  if (const auto* tuple = expr.dynCast<ast::Tuple>()) {
    return std::ranges::any_of(
        tuple->elements, [&](const ast::Expr* one) { return computesClasses(context, *one); });
  }
  if (const auto* subscript = expr.dynCast<ast::Subscript>())
    return computesClasses(context, *subscript->value);
  const auto* attribute = expr.dynCast<ast::Attribute>();
  if (attribute == nullptr && !expr.is<ast::Name>())
    return expr.is<ast::Call>() || expr.is<ast::IfExp>();
  if (isFreeOfLocals(context, expr)) {
    const SugaredValuePtr known = evaluateStatic(context.module, expr);
    if (known)
      return known->role() == SugaredValue::Role::Value && known != poisonValue() &&
             !known->constant();
    return attribute != nullptr && computesClasses(context, *attribute->value);
  }
  if (attribute != nullptr) return true;
  const Local* local =
      findLocal(context.module, context.current_scope, expr.as<ast::Name>().symbol);
  return local == nullptr || !local->static_value || !local->static_value->asType();
}

Test checkIsInstance(Context& context, Value* value, const Subject& subject,
                     const ast::Expr& classes) {
  const SourceRange range = context.range();
  const SugaredValuePtr named =
      isFreeOfLocals(context, classes) ? evaluateStatic(context.module, classes) : nullptr;
  if (named && named->identity() == kOrderedDictIdentity) {
    Test test = testIsInstance(context, value, subject, {bareContainer(Intrinsic::Dict)});
    test.value = test.condition = context.emit(Op::IsOrderedDict, {value}, BoolType::get());
    test.if_false = nullptr;
    return test;
  }
  if (isFreeOfLocals(context, classes) && intrinsicOf(context.module, classes) == Intrinsic::Enum &&
      !isPoison(value))
    return testIsEnumMember(context, value, subject);
  if (!computesClasses(context, classes)) {
    const std::vector<TypePtr> types = checkClassInfo(context, classes);
    context.setRange(range);
    const Test test = testIsInstance(context, value, subject, types);
    return context.module.options().is_archive_code ? withoutBools(context, value, types, test)
                                                    : test;
  }
  Value* wanted = checkValue(context, classes);
  context.setRange(range);
  if (isPoison(wanted) || isPoison(value))
    return testIsInstance(context, value, subject, {ErrorType::get()});
  Test test{.subject = subject};
  test.value = test.condition =
      context.emit(Op::IsSubclass, {emitTypeOf(context, value), wanted}, BoolType::get());
  // What passes is at least of the class that the computed one derives from.
  const TypePtr bound = instancesUnder(wanted->type());
  if (std::ranges::all_of(alternativesOf(bound),
                          [](const TypePtr& one) { return one->is<ClassType>(); })) {
    const Test wider = testIsInstance(context, value, subject, alternativesOf(bound));
    test.value = test.condition =
        context.emit(Op::BoolAnd, {test.condition, wider.condition}, BoolType::get());
    test.if_true = wider.if_true;
    test.is_assumed[1] = wider.is_assumed[1];
  }
  return test;
}

std::vector<TypePtr> checkClassInfo(Context& context, const ast::Expr& expr) {
  std::vector<TypePtr> types;
  if (const auto* tuple = expr.dynCast<ast::Tuple>()) {
    for (const ast::Expr* element : tuple->elements) {
      std::ranges::move(checkClassInfo(context, *element), std::back_inserter(types));
    }
    return types;
  }
  if (expr.is<ast::StringLiteral>()) {
    context.error(Code::InvalidArgument, expr.range, "expected a class, found a string")
        .help("leave out the quotes");
    return {ErrorType::get()};
  }
  if (refuseTypeName(context, expr)) return {ErrorType::get()};
  if (intrinsicOf(context.module, expr) == Intrinsic::TypedDict) {
    context.error(Code::InvalidArgument, expr.range, "a `TypedDict` can't be tested for")
        .help("its values are plain dicts, so test for `dict`");
    return {ErrorType::get()};
  }
  if (TypePtr bare = bareContainer(intrinsicOf(context.module, expr))) {
    if (evaluateStatic(context.module, expr)->identity() != kOrderedDictIdentity)
      return {std::move(bare)};
    context.unsupported(expr.range, "`OrderedDict` in a pattern or among other classes",
                        "test for it alone");
    return {ErrorType::get()};
  }
  const TypePtr type = evaluateAnnotation(context.module, expr, nullptr, context.current_scope);
  if (type->is<AnyType>())
    return {context.unsupported(expr.range, "testing for this type")->type()};
  if (expr.is<ast::Name>() && isFreeOfLocals(context, expr))
    checkIsDefined(context, expr.as<ast::Name>());
  for (const TypePtr& one : alternativesOf(type)) {
    ScriptClass* tested = context.session.classOf(one);
    if (const auto* protocol = dynamic_cast<const ProtocolClass*>(tested);
        protocol != nullptr && !protocol->isRuntimeCheckable()) {
      context
          .error(Code::InvalidArgument, expr.range,
                 absl::StrCat("the protocol `", protocol->name(), "` can't be tested for"))
          .help("put `@runtime_checkable` above it");
      return {ErrorType::get()};
    }
    if (tested != nullptr) tested->noteTest(expr.range);
  }
  return alternativesOf(type).vec();
}

}  // namespace wick::check
