#include "wick/semantics/operators.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"
#include "wick/types/unify.h"

namespace wick {
namespace {

struct BinarySpelling {
  std::string_view symbol;
  std::string_view method;
  std::string_view reflected;
  std::string_view in_place;
  std::string_view use;
};

constexpr BinarySpelling kBinarySpellings[] = {
    {"+", "__add__", "__radd__", "__iadd__", "an operand of `+`"},
    {"-", "__sub__", "__rsub__", "__isub__", "an operand of `-`"},
    {"*", "__mul__", "__rmul__", "__imul__", "an operand of `*`"},
    {"@", "__matmul__", "__rmatmul__", "__imatmul__", "an operand of `@`"},
    {"/", "__truediv__", "__rtruediv__", "__itruediv__", "an operand of `/`"},
    {"//", "__floordiv__", "__rfloordiv__", "__ifloordiv__", "an operand of `//`"},
    {"%", "__mod__", "__rmod__", "__imod__", "an operand of `%`"},
    {"**", "__pow__", "__rpow__", "__ipow__", "an operand of `**`"},
    {"<<", "__lshift__", "__rlshift__", "__ilshift__", "an operand of `<<`"},
    {">>", "__rshift__", "__rrshift__", "__irshift__", "an operand of `>>`"},
    {"&", "__and__", "__rand__", "__iand__", "an operand of `&`"},
    {"|", "__or__", "__ror__", "__ior__", "an operand of `|`"},
    {"^", "__xor__", "__rxor__", "__ixor__", "an operand of `^`"},
};

struct UnarySpelling {
  std::string_view method;
  std::string_view use;
};

constexpr UnarySpelling kUnarySpellings[] = {
    {"__pos__", "the operand of `+`"},
    {"__neg__", "the operand of `-`"},
    {"__invert__", "the operand of `~`"},
};

const BinarySpelling& spellingOf(BinaryOperator op) {
  return kBinarySpellings[static_cast<size_t>(op)];
}

// What the author most likely meant; empty if there is no telling.
std::string cureFor(BinaryOperator op, const Operand& left, const Operand& right) {
  const auto either = [&](TypeKind kind) { return hasKind(left, kind) || hasKind(right, kind); };
  const auto both = [&](TypeKind kind) { return hasKind(left, kind) && hasKind(right, kind); };
  const auto is_enum = [](const Operand& operand) {
    const auto* type = operand.value->type()->cast<ClassType>();
    return type != nullptr && type->isEnum();
  };
  if (is_enum(left) || is_enum(right)) return "an enum member is not its value: write `.value`";
  if (std::string help = defineMethodHelp(left, spellingOf(op).method); !help.empty()) return help;
  if (std::string help = defineMethodHelp(right, spellingOf(op).reflected); !help.empty()) {
    return help;
  }
  if (op == BinaryOperator::Add) {
    if (both(TypeKind::ListType)) {
      return "annotate the result with an element type that holds both, such as a `Union`";
    }
    if (either(TypeKind::ListType)) {
      return isTuple(left) || isTuple(right)
                 ? "make a list of the tuple first, with `list(...)`"
                 : "`+` joins two lists: for one item, write `xs + [item]` or `xs.append(item)`";
    }
    if (either(TypeKind::StringType)) {
      return "make text of the other side with `str(...)`, or write an f-string: `f\"n={n}\"`";
    }
    if (both(TypeKind::SetType) || both(TypeKind::DictType)) return "merge them with `|`";
  }
  if (op == BinaryOperator::Mul && either(TypeKind::FloatType) &&
      (either(TypeKind::StringType) || either(TypeKind::ListType))) {
    return "the number of repeats must be an int: use `//` in place of `/`, or `int(...)`";
  }
  if (op == BinaryOperator::Sub && both(TypeKind::ListType)) {
    return "to leave items out, write `[x for x in xs if x not in ys]`";
  }
  if (op == BinaryOperator::Xor && either(TypeKind::FloatType)) return "a power is written `**`";
  if (worksOnBits(op) && isNumber(left) && isNumber(right)) {
    return "it works on the bits of ints: convert with `int(...)`";
  }
  if (either(TypeKind::StringType) && (isNumber(left) || isNumber(right))) {
    return "make a number of the text first, with `int(...)` or `float(...)`";
  }
  return {};
}

Value* reportBinary(Emitter& emitter, BinaryOperator op, const Operand& left,
                    const Operand& right) {
  if (isReported(left) || isReported(right)) return emitter.poison();
  Diagnostic& diagnostic = emitter.error(
      Code::UnsupportedOperator, absl::StrCat("`", spellingOf(op).symbol, "` doesn't work on ",
                                              describe(left), " and ", describe(right)));
  labelOperand(emitter, diagnostic, left);
  labelOperand(emitter, diagnostic, right);
  if (const std::string cure = cureFor(op, left, right); !cure.empty()) diagnostic.help(cure);
  return emitter.poison();
}

// The type of what a set operator gives for a view or another abstract set; else null.
TypePtr resultOnAbstractSets(BinaryOperator op, const Operand& left, const Operand& right) {
  const bool keeps_left = op == BinaryOperator::Sub;
  if (!keeps_left && op != BinaryOperator::And && op != BinaryOperator::Or &&
      op != BinaryOperator::Xor)
    return nullptr;
  const TypePtr first = itemTypeOf(left);
  const TypePtr second = itemTypeOf(right);
  if (!first || !second ||
      (!seenAs(*left.value->type(), Abstract::Set) && !seenAs(*right.value->type(), Abstract::Set)))
    return nullptr;
  const TypePtr item = keeps_left ? first : joinTypes(first, second);
  const auto is_view = [](const Operand& operand) {
    return isAbstract(*operand.value->type(), Abstract::KeysView) ||
           isAbstract(*operand.value->type(), Abstract::ItemsView);
  };
  if (is_view(left) || is_view(right)) return setOf(item);
  const auto is_frozen = [](const Operand& operand) {
    return isAbstract(*operand.value->type(), Abstract::FrozenSet);
  };
  if (hasKind(left, TypeKind::SetType) && is_frozen(right)) return setOf(item);
  const bool stays_frozen =
      is_frozen(left) && (is_frozen(right) || hasKind(right, TypeKind::SetType));
  return AbstractType::create(stays_frozen ? Abstract::FrozenSet : Abstract::Set, {item});
}

Special methodOf(BinaryOperator op) {
  static constexpr auto kMethods = [] {
    std::array<Special, std::size(kBinarySpellings)> methods = {};
    for (size_t i = 0; i < methods.size(); ++i) {
      const auto* found =
          std::ranges::find(kSpecials, kBinarySpellings[i].method, &SpecialInfo::name);
      methods[i] = static_cast<Special>(found - kSpecials.begin());
    }
    return methods;
  }();
  return kMethods[static_cast<size_t>(op)];
}

// One operand or both isGeneral().
Value* emitOnGeneral(Emitter& emitter, BinaryOperator op, Special method, const Operand& left,
                     const Operand& right) {
  TypePtr type = AnyType::get();
  if (isAny(left) || isAny(right)) {
    emitter.noteDynamic(absl::StrCat("`", spellingOf(op).symbol, "`"));
  } else if (method != methodOf(op) && seenAs(*left.value->type(), Abstract::MutableSequence)) {
    type = left.value->type();
  } else if (type = resultOnAbstractSets(op, left, right); !type) {
    return reportBinary(emitter, op, left, right);
  }
  return castResult(emitter, emitGeneral(emitter, method, {left, right}), type,
                    "the result of this operator");
}

// An operator on typed operands, at least one of which may have a method for it. A method is called
// directly where it is sure to be the first that Python asks.
class OperatorProtocol {
 public:
  // `written` is the operator's own method, or its in-place form.
  OperatorProtocol(Emitter& emitter, Special written, const Operand& left, const Operand& right)
      : emitter_(emitter),
        written_(written),
        op_(operatorOf(written)),
        left_(left),
        right_(right) {}

  // Null unless the operand that `method` belongs to has it, and it takes the other.
  std::optional<SpecialMethod> find(Special method) const {
    if (method == op_ && own_) return own_;
    const bool is_reflected = method == reflectionOf(op_);
    const auto found =
        SpecialMethod::find(emitter_, is_reflected ? right_ : left_, infoOf(method).name);
    if (!found || !found->accepts(is_reflected ? left_ : right_)) return std::nullopt;
    if (method == op_) own_ = found;
    return found;
  }

  // Whether the real classes may put another method before the one that the types give.
  bool dependsOnClasses() const {
    const std::string_view own = infoOf(op_).name;
    const std::string_view reflected = infoOf(reflectionOf(op_)).name;
    if (hasSpecialMethod(emitter_, left_.value->type(), own)) {
      // Python runs a script's method even on an operand that its annotation leaves out.
      if (!find(op_)) return isOfScriptClass(left_) && find(reflectionOf(op_));
      return mayBeRelated(left_, right_) &&
             emitter_.subclassMayDefine(left_.value->type(), reflected);
    }
    if (find(reflectionOf(op_)))
      return mayHaveMethod(emitter_, left_, own) ||
             (isOfScriptClass(left_) && mayBeRelated(left_, right_));
    return (isTuple(left_) && subclassMayAdd(emitter_, left_, own)) ||
           (isTuple(right_) && subclassMayAdd(emitter_, right_, reflected));
  }

  Value* emitGenerally() const { return typed(emitGeneral(emitter_, written_, {left_, right_})); }

  // Calls a method that find() gives, and leaves the rest to the runtime if it declines.
  Value* call(Special method, const TypePtr& expected) const {
    Value* answer = find(method)->call({method == reflectionOf(op_) ? left_ : right_}, expected);
    return unlessDeclined(emitter_, answer, [&] {
      emitter_.dispatchOn(selectorOf(op_));
      emitter_.dispatchOn(selectorOf(reflectionOf(op_)));
      return typed(emitter_.emit(
          Op::AnyBinaryRest,
          {asAny(emitter_, left_), asAny(emitter_, right_), number(written_), number(method)},
          AnyType::get()));
    });
  }

 private:
  Value* number(Special method) const { return emitter_.integer(static_cast<int64_t>(method)); }

  // The result must have a type that one of the methods in sight gives.
  Value* typed(Value* result) const {
    TypePtr type;
    const auto add = [&](const TypePtr& one) { type = type ? joinTypes(type, one) : one; };
    if (written_ != op_ && subclassMayAdd(emitter_, left_, infoOf(written_).name))
      add(left_.value->type());
    for (const Special method : {written_, op_, reflectionOf(op_)}) {
      if (const auto found = find(method)) add(found->resultType());
    }
    return type ? castResult(emitter_, result, type, "the result of this operator") : result;
  }

  Emitter& emitter_;
  Special written_;
  Special op_;
  const Operand& left_;
  const Operand& right_;
  mutable std::optional<SpecialMethod> own_;  // once find(op_) has given it
};

Value* emitOnValues(Emitter& emitter, BinaryOperator op, Special written, const Operand& left,
                    const Operand& right, const TypePtr& expected) {
  const BinarySpelling& spelling = spellingOf(op);
  // A str formats whatever it is given, so it is never left to the other operand.
  if (op == BinaryOperator::Mod && hasKind(left, TypeKind::StringType))
    return emitContainerOperator(emitter, op, left, right, expected);
  const Operand plain_left = asContainerUnless(emitter, left, spelling.method);
  const Operand plain_right = containerBaseOf(*plain_left.value->type())
                                  ? right
                                  : asContainerUnless(emitter, right, spelling.reflected);
  if (plain_left.value != left.value || plain_right.value != right.value)
    return emitOnValues(emitter, op, written, plain_left, plain_right, expected);
  // An object's method may well take an abstract type.
  const bool has_object = isObjectType(left.value->type()) || isObjectType(right.value->type());
  if (isAny(left) || isAny(right) || (!has_object && (isGeneral(left) || isGeneral(right))))
    return emitOnGeneral(emitter, op, methodOf(op), left, right);
  const auto split_left = [&] {
    return splitUnion(emitter, left, spelling.use, [&](const Operand& member) {
      return emitBinary(emitter, op, member, right, expected);
    });
  };
  if (isUnion(left) && !mayBeNone(left) && mayHaveMethod(emitter, left, spelling.method))
    return split_left();

  const OperatorProtocol protocol(emitter, written, left, right);
  const bool left_may = mayOverride(emitter, left, spelling.method);
  if ((left_may || mayOverride(emitter, right, spelling.reflected)) && !has_object &&
      !isUnion(left) && !isUnion(right)) {
    const auto general = [&] { return emitGeneral(emitter, written, {left, right}); };
    const auto plain = [&] {
      Value* result = emitContainerOperator(emitter, op, left, right, expected);
      return result != nullptr ? result : reportBinary(emitter, op, left, right);
    };
    const auto by_right = [&] {
      return mayOverride(emitter, right, spelling.reflected)
                 ? splitByClass(emitter, right, plain, general)
                 : plain();
    };
    return left_may ? splitByClass(emitter, left, by_right, general) : by_right();
  }
  if (protocol.dependsOnClasses()) return protocol.emitGenerally();
  if (protocol.find(methodOf(op))) return protocol.call(methodOf(op), expected);
  const auto method = SpecialMethod::find(emitter, left, spelling.method);
  const auto reflected = SpecialMethod::find(emitter, right, spelling.reflected);
  // Python asks an object before it joins or repeats a sequence.
  if (!method && !(reflected && hasKind(right, TypeKind::ClassType))) {
    if (Value* result = emitContainerOperator(emitter, op, left, right, expected)) return result;
  }
  if (protocol.find(reflectionOf(methodOf(op))))
    return protocol.call(reflectionOf(methodOf(op)), expected);

  if (isUnion(left) || isNone(left)) return split_left();
  if (isUnion(right) || isNone(right)) {
    return splitUnion(emitter, right, spelling.use, [&](const Operand& member) {
      return emitBinary(emitter, op, left, member, expected);
    });
  }
  // The call is refused, and says what the method takes.
  if (method) return method->call({right});
  if (reflected) return reflected->call({left});
  return reportBinary(emitter, op, left, right);
}

// A set is changed in place only by another set, which an abstract type or an `Any` need not be.
// And `-=` takes a set whose items this one couldn't hold.
bool needsGeneralUpdate(BinaryOperator op, const Operand& left, const Operand& right) {
  if (!hasKind(left, TypeKind::SetType) || right.value == nullptr ||
      left.value->type()->hasFreeVariables())
    return false;
  const TypePtr& other = right.value->type();
  if (isGeneral(right)) return !isAbstract(*other, Abstract::FrozenSet);
  return op == BinaryOperator::Sub && other->is<SetType>() && !other->hasFreeVariables() &&
         other != left.value->type() &&
         left.value->type()->containedType(0)->isSubtypeOf(other->containedType(0));
}

// Null unless the left operand is a container that the operator changes in place.
Value* updateContainer(Emitter& emitter, BinaryOperator op, const Operand& left,
                       const Operand& right) {
  const std::string_view method = spellingOf(op).in_place;
  const Operand container = asContainerUnless(emitter, left, method);
  if (!changesInPlace(op, container, right)) return nullptr;
  if (hasKind(container, TypeKind::ListType) && isOfScriptClass(right) &&
      !containerBaseOf(*left.value->type())) {
    // Python asks an object before it extends or repeats a list.
    const auto reflected = SpecialMethod::find(emitter, right, spellingOf(op).reflected);
    if (reflected && reflected->accepts(left)) return nullptr;
  }
  if (needsGeneralUpdate(op, container, right)) {
    return castResult(emitter, emitGeneral(emitter, inPlaceFormOf(methodOf(op)), {left, right}),
                      left.value->type(), "the result of this operator");
  }
  const auto plain = [&] {
    updateInPlace(emitter, op, container, asContainer(emitter, right));
    return left.value;
  };
  if (!mayOverride(emitter, container, method)) return plain();
  return splitByClass(emitter, container, plain, [&] {
    return emitGeneral(emitter, inPlaceFormOf(methodOf(op)), {left, right});
  });
}

}  // namespace

Value* emitBinary(Emitter& emitter, BinaryOperator op, const Operand& left, const Operand& right,
                  const TypePtr& expected) {
  if (isNumber(left) && isNumber(right)) {
    Value* result = emitArithmetic(emitter, op, left.value, right.value, expected);
    return result != nullptr ? result : reportBinary(emitter, op, left, right);
  }
  if (isPoison(left) || isPoison(right)) return emitter.poison();
  if (left.value == nullptr || right.value == nullptr) {
    const Operand first = materialize(emitter, left);
    return emitBinary(emitter, op, first, materialize(emitter, right), expected);
  }
  if (isHostView(left) || isHostView(right)) {
    const Operand first = withoutHostView(emitter, left);
    return emitBinary(emitter, op, first, withoutHostView(emitter, right), expected);
  }
  return emitOnValues(emitter, op, methodOf(op), left, right, expected);
}

Value* emitInPlace(Emitter& emitter, BinaryOperator op, const Operand& left, const Operand& right) {
  if (isNumber(left)) return emitBinary(emitter, op, left, right);
  if (isHostView(left)) {
    updateHostView(emitter, op, left.value, right);
    return left.value;
  }
  if (Value* result = updateContainer(emitter, op, left, right)) return result;
  if (isGeneral(left) || (isAny(right) && !isPoison(left) && isObjectType(left.value->type()))) {
    const Operand value = materialize(emitter, right);
    return isPoison(value) ? value.value
                           : emitOnGeneral(emitter, op, inPlaceFormOf(methodOf(op)), left, value);
  }
  const BinarySpelling& spelling = spellingOf(op);
  if (isUnion(left)) {
    return splitUnion(emitter, left, spelling.use, [&](const Operand& member) {
      return emitInPlace(emitter, op, member, right);
    });
  }
  if (!hasKind(left, TypeKind::ClassType) && !isTuple(left) &&
      !SpecialMethod::find(emitter, left, spelling.in_place))
    return emitBinary(emitter, op, left, right);
  const Operand other = materialize(emitter, right);
  if (isPoison(other)) return other.value;
  const Special written = inPlaceFormOf(methodOf(op));
  const OperatorProtocol protocol(emitter, written, left, other);
  if (subclassMayAdd(emitter, left, spelling.in_place)) return protocol.emitGenerally();
  if (protocol.find(written)) return protocol.call(written, nullptr);
  const auto method = SpecialMethod::find(emitter, left, spelling.in_place);
  if (!method) return emitOnValues(emitter, op, written, left, other, nullptr);
  if (isUnion(right)) {
    return splitUnion(emitter, right, spelling.use, [&](const Operand& member) {
      return emitInPlace(emitter, op, left, member);
    });
  }
  return method->call({right});
}

Value* emitUnary(Emitter& emitter, UnaryOperator op, const Operand& operand) {
  if (operand.value == nullptr) return emitUnary(emitter, op, materialize(emitter, operand));
  if (isNumber(operand)) {
    if (Value* result = emitArithmetic(emitter, op, operand.value)) return result;
  }
  const UnarySpelling& spelling = kUnarySpellings[static_cast<size_t>(op)];
  if (const auto method = SpecialMethod::find(emitter, operand, spelling.method)) {
    return method->call();
  }
  if (isUnion(operand) || isNone(operand)) {
    return splitUnion(emitter, operand, spelling.use,
                      [&](const Operand& member) { return emitUnary(emitter, op, member); });
  }
  const bool is_text = hasKind(operand, TypeKind::StringType);
  return refuseOperand(emitter, Code::UnsupportedOperator, operand,
                       absl::StrCat("can't be ", spelling.use),
                       is_text ? "make a number of the text first, with `int(...)` or `float(...)`"
                               : defineMethodHelp(operand, spelling.method));
}

}  // namespace wick
