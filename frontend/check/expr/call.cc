#include <algorithm>
#include <memory>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

constexpr size_t kNamesComparedPerStep = 8;

// Whether an expected type can change what the expression means. Asking for one costs a look at the
// callee's signatures, which most arguments have no use for.
bool takesHint(const ast::Expr& expr) {
  using enum ast::ExprKind;
  switch (expr.kind) {
    case Tuple:
    case List:
    case Set:
    case Dict:
    case Comprehension:
    case Call:
    case BoolOp:
    case IfExp:
      return true;
    case BinOp:
      return expr.as<ast::BinOp>().op == ast::BinaryOperator::Pow ||
             expr.as<ast::BinOp>().left->is<ast::List>();
    default:
      return false;
  }
}

// What is being called: `operand`, or else its method.
class Target {
 public:
  Target(Context& context, Operand operand, std::string_view method = "")
      : context_(context), operand_(std::move(operand)), method_(method) {}

  const Operand& operand() const { return operand_; }
  bool isMethod() const { return !method_.empty(); }

  TypePtr parameterType(size_t position, std::string_view keyword) const {
    if (isPoison(operand_)) return ErrorType::get();
    if (operand_.value == nullptr)
      return isMethod() ? nullptr : operand_.sugar->parameterType(position, keyword);
    const TypePtr& type = operand_.value->type();
    if (const auto* function = type->cast<FunctionType>()) {
      return keyword.empty() && position < function->parameters().size()
                 ? function->parameters()[position]
                 : nullptr;
    }
    Members* members = owner();
    return members != nullptr ? members->parameterType(type, name(), position, keyword) : nullptr;
  }

  bool acceptsRest() const {
    if (isPoison(operand_)) return true;
    if (operand_.value == nullptr) return !isMethod() && operand_.sugar->acceptsRest();
    if (!isMethod() && seenAs(*operand_.value->type(), Abstract::Callable) &&
        !operand_.value->type()->is<ClassType>())
      return true;
    Members* members = owner();
    return members != nullptr && members->acceptsRest(operand_.value->type(), name());
  }

  Operand emit(const Call& call) const {
    const auto emit_as_it_is = [&](const Call& given) {
      return isMethod() ? emitMethodCall(context_, operand_, method_, given)
                        : emitCall(context_, operand_, given);
    };
    return call.isSpread() && !acceptsRest() ? context_.callByCount(call, emit_as_it_is)
                                             : emit_as_it_is(call);
  }

 private:
  std::string_view name() const { return isMethod() ? method_ : "__call__"; }

  Members* owner() const {
    Members* members = findMembers(context_, operand_.value->type());
    return members != nullptr && members->hasMethod(operand_.value->type(), name()) ? members
                                                                                    : nullptr;
  }

  Context& context_;
  Operand operand_;
  std::string_view method_;
};

Target checkTarget(Context& context, const ast::Expr& callee) {
  const auto* attribute = callee.dynCast<ast::Attribute>();
  if (attribute == nullptr) return {context, checkExpr(context, callee)};
  Operand object = checkExpr(context, *attribute->value);
  const std::string_view name = context.module.mangled(attribute->attr);
  if (object.value == nullptr) return {context, checkAttribute(context, *attribute, object)};
  // An attribute that holds a function is read before the arguments, and may have been narrowed.
  const TypePtr& type = object.value->type();
  Members* members = type->is<ClassType>() ? context.membersOf(type) : nullptr;
  if (members != nullptr && members->hasAttribute(type, name)) {
    return {context, checkAttribute(context, *attribute, object)};
  }
  return {context, std::move(object), name};
}

class ArgumentList {
 public:
  ArgumentList(Context& context, const Target& target, bool unpacks_late)
      : context_(context), target_(target), unpacks_late_(unpacks_late) {}

  void add(const ast::Argument& argument) {
    // Each keyword is compared with the others, here and when it is bound.
    context_.session.budget().spend(keywords_.size() / kNamesComparedPerStep);
    if (context_.mustStop()) {
      is_broken_ = true;
      return;
    }
    switch (argument.kind) {
      case ast::ArgumentKind::Positional:
        return addPositional(check(*argument.value, ""));
      case ast::ArgumentKind::Keyword: {
        const std::string_view name = context_.name(argument.name);
        if (keyword_rest_ != nullptr)
          return addToDict(context_.string(name), check(*argument.value, name));
        if (std::ranges::count(keywords_, name, &Keyword::name) != 0) {
          context_.error(Code::ArgumentMismatch, argument.name.range,
                         absl::StrCat("`", name, "` is given twice"));
          is_broken_ = true;
        }
        return keywords_.push_back({name, argument.name.range, check(*argument.value, name)});
      }
      case ast::ArgumentKind::Star:
        late_ = checkExpr(context_, *argument.value);
        if (!unpacks_late_) addSpread(late_);
        return;
      case ast::ArgumentKind::DoubleStar:
        return addMapping(checkExpr(context_, *argument.value));
    }
  }

  Operand call(const TypePtr& expected, SourceRange name_range) {
    if (unpacks_late_ && !is_broken_) addSpread(late_);
    Value* rest = rest_ ? rest_->finish() : nullptr;
    if (is_broken_ || (rest != nullptr && isPoison(rest->type()))) return context_.poison();
    Operand result =
        target_.emit({positional_, keywords_, expected, rest, name_range, keyword_rest_});
    if (result.value != nullptr) return result;
    return limitNesting(context_, std::move(result), positional_, keywords_);
  }

 private:
  Operand check(const ast::Expr& value, std::string_view keyword) {
    if (!takesHint(value)) return checkExpr(context_, value);
    const TypePtr type = target_.parameterType(positional_.size(), keyword);
    return checkExpr(context_, value, {type, type && !type->hasFreeVariables()});
  }

  void addPositional(Operand operand) {
    rest_ ? rest_->add(operand) : positional_.push_back(std::move(operand));
  }

  void addToDict(const Operand& key, const Operand& value) {
    Value* name = convert(context_, key, StringType::get(), [] { return "a keyword"; });
    Value* is_repeated = emitContains(context_, name, keyword_rest_);
    for (const Keyword& earlier : keywords_) {
      is_repeated = context_.emit(
          Op::BoolOr,
          {is_repeated,
           context_.emit(Op::StrEq, {name, context_.string(earlier.name)}, BoolType::get())},
          BoolType::get());
    }
    context_.ifThen(is_repeated, [&] {
      context_.raise("TypeError", context_.string("got multiple values for a keyword argument"));
    });
    emitSetItem(context_, keyword_rest_, name, value);
  }

  [[gnu::noinline]] void addMapping(const Operand& given) {
    const Operand mapping(valueOf(context_, given), given.range);
    is_broken_ = is_broken_ || isPoison(mapping);
    if (is_broken_) return;
    if (keyword_rest_ == nullptr) keyword_rest_ = emitKeywordDict(context_, {}, AnyType::get());
    forEach(context_, emitMethodCall(context_, mapping, "keys", {}), {},
            [&](const Operand& key) { addToDict(key, emitGetItem(context_, mapping, key)); });
  }

  // Out of line, so that each level of nested calls takes less stack.
  [[gnu::noinline]] void addSpread(const Operand& iterable) {
    if (isPoison(iterable)) {
      is_broken_ = true;
    } else if (auto elements = staticElements(context_, iterable)) {
      for (Operand& element : *elements) {
        element.range = iterable.range;
        addPositional(std::move(element));
      }
    } else {
      if (!rest_) rest_ = std::make_unique<Collector>(context_, TypeKind::ListType, nullptr);
      forEach(context_, iterable, {}, [&](const Operand& item) { rest_->add(item); });
    }
  }

  Context& context_;
  const Target& target_;
  bool unpacks_late_;
  Operand late_;  // the latest `*xs`
  absl::InlinedVector<Operand, 4> positional_;
  absl::InlinedVector<Keyword, 2> keywords_;
  std::unique_ptr<Collector> rest_;
  Value* keyword_rest_ = nullptr;
  bool is_broken_ = false;
};

// Python takes the items of a `*xs` that is the only positional argument after the keywords'
// values.
bool unpacksLate(const ast::Call& call) {
  const auto count = [&](ast::ArgumentKind kind) {
    return std::ranges::count(call.args, kind, &ast::Argument::kind);
  };
  return call.args.size() > 1 && count(ast::ArgumentKind::Star) == 1 &&
         count(ast::ArgumentKind::Positional) == 0;
}

// `object.__setattr__(self, "name", value)` is how a frozen dataclass sets its own field.
bool storesPastFreezing(Context& context, const ast::Call& call) {
  const auto* callee = call.args.size() == 3 ? call.func->dynCast<ast::Attribute>() : nullptr;
  return callee != nullptr && context.name(callee->attr) == "__setattr__" &&
         namesBuiltin(context, *callee->value, "object") &&
         std::ranges::count(call.args, ast::ArgumentKind::Positional, &ast::Argument::kind) == 3 &&
         call.args[1].value->is<ast::StringLiteral>();
}

[[gnu::noinline]] Value* storePastFreezing(Context& context, const ast::Call& call) {
  Value* object = checkValue(context, *call.args[0].value);
  if (isPoison(object)) return object;
  const std::string_view name = call.args[1].value->as<ast::StringLiteral>().value;
  const ScriptClass* owner = context.session.classOf(object->type());
  ClassAttribute* field =
      owner != nullptr && owner->type().isDataclass() ? owner->findAttribute(name) : nullptr;
  if (field == nullptr)
    return context.unsupported(call.range, "`object.__setattr__` but for a field of a dataclass");
  field->store(context, object,
               checkExpr(context, *call.args[2].value, {field->typeForStoring(context)}));
  forgetFacts(context, context.module.ast().find(name));
  return context.none();
}

}  // namespace

Operand checkCall(Context& context, const ast::Call& call, const Expected& expected) {
  if (storesPastFreezing(context, call)) return storePastFreezing(context, call);
  const Target target = checkTarget(context, *call.func);
  if (!target.isMethod() && target.operand().sugar &&
      infoOf(target.operand().sugar->intrinsic()).use == IntrinsicInfo::Use::Call) {
    return checkIntrinsicCall(context, call, target.operand());
  }
  ArgumentList arguments(context, target, unpacksLate(call));
  // Python evaluates a `*xs` before the keywords, even if it follows one.
  for (const bool takes_keywords : {false, true}) {
    for (const ast::Argument& argument : call.args) {
      const bool is_keyword = argument.kind == ast::ArgumentKind::Keyword ||
                              argument.kind == ast::ArgumentKind::DoubleStar;
      if (is_keyword == takes_keywords) arguments.add(argument);
    }
  }
  context.setRange(call.range);
  forgetItems(context, call);
  const auto* attribute = call.func->dynCast<ast::Attribute>();
  return arguments.call(expected.type,
                        attribute != nullptr ? attribute->attr.range : call.func->range);
}

}  // namespace wick::check
