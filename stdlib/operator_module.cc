// The functions of the module `operator`.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_split.h"
#include "wick/semantics/access.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/types/types.h"

namespace wick {
namespace {

template <BinaryOperator kOp>
Operand binary(Emitter& emitter, const Arguments& arguments) {
  return emitBinary(emitter, kOp, arguments[0], arguments[1], arguments.call.expected);
}

template <UnaryOperator kOp>
Operand unary(Emitter& emitter, const Arguments& arguments) {
  return emitUnary(emitter, kOp, arguments[0]);
}

template <Comparison kOp>
Operand comparison(Emitter& emitter, const Arguments& arguments) {
  return emitComparison(emitter, kOp, arguments[0], arguments[1]);
}

Operand truth(Emitter& emitter, const Arguments& arguments) {
  return emitTruth(emitter, arguments[0]);
}

Operand negation(Emitter& emitter, const Arguments& arguments) {
  return emitter.emit(Op::Not, {emitTruth(emitter, arguments[0])}, BoolType::get());
}

Operand contains(Emitter& emitter, const Arguments& arguments) {
  return emitContains(emitter, arguments[1], arguments[0]);
}

Operand getitem(Emitter& emitter, const Arguments& arguments) {
  return emitGetItem(emitter, arguments[0], arguments[1]);
}

Operand getDottedAttribute(Emitter& emitter, const Operand& object, const Operand& path) {
  const auto text = path.value != nullptr ? constantString(path.value) : std::nullopt;
  if (!text) {
    emitter.error(Code::Unsupported, path.range, "an attribute's name must be a string literal");
    return emitter.poison();
  }
  Operand result = object;
  for (const std::string_view name : absl::StrSplit(*text, '.')) {
    result = emitGetAttr(emitter, result, name, path.range);
  }
  return result;
}

using Get = Operand (*)(Emitter&, const Operand& object, const Operand& selector);

// What `itemgetter` and `attrgetter` give.
class Getter final : public SugaredValue {
 public:
  Getter(Get get, absl::Span<const Operand> selectors)
      : get_(get), selectors_(selectors.begin(), selectors.end()) {}

  std::string kind() const override { return "a getter"; }
  Role role() const override { return Role::Function; }

  std::vector<Value**> heldValues() override {
    std::vector<Value**> places;
    for (Operand& selector : selectors_) {
      if (selector.value != nullptr) places.push_back(&selector.value);
    }
    return places;
  }

  // Its selectors belong to the function that made it, so it can't move into a closure.
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    emitter.error(Code::Unsupported, "keeping a getter as a value is not supported")
        .help("write a lambda instead, such as `lambda row: row[0]`");
    return emitter.poison();
  }

  Operand call(Emitter& emitter, const Call& call) override {
    const auto arguments = bindArguments(emitter, "getter(object, /)", call);
    if (!arguments) return emitter.poison();
    std::vector<Operand> results;
    results.reserve(selectors_.size());
    for (const Operand& selector : selectors_) {
      results.push_back(get_(emitter, (*arguments)[0], selector));
    }
    return results.size() == 1 ? results[0] : emitTuple(emitter, results);
  }

 private:
  Get get_;
  std::vector<Operand> selectors_;
};

template <Get kGet>
Operand getter(Emitter& emitter, const Arguments& arguments) {
  return std::make_shared<Getter>(kGet, arguments.call.positional);
}

constexpr Builtin kOperatorFunctions[] = {
    {"add(a, b, /)", binary<BinaryOperator::Add>},
    {"sub(a, b, /)", binary<BinaryOperator::Sub>},
    {"mul(a, b, /)", binary<BinaryOperator::Mul>},
    {"matmul(a, b, /)", binary<BinaryOperator::MatMul>},
    {"truediv(a, b, /)", binary<BinaryOperator::Div>},
    {"floordiv(a, b, /)", binary<BinaryOperator::FloorDiv>},
    {"mod(a, b, /)", binary<BinaryOperator::Mod>},
    {"pow(a, b, /)", binary<BinaryOperator::Pow>},
    {"lshift(a, b, /)", binary<BinaryOperator::ShiftLeft>},
    {"rshift(a, b, /)", binary<BinaryOperator::ShiftRight>},
    {"and_(a, b, /)", binary<BinaryOperator::And>},
    {"or_(a, b, /)", binary<BinaryOperator::Or>},
    {"xor(a, b, /)", binary<BinaryOperator::Xor>},
    {"pos(a, /)", unary<UnaryOperator::Plus>},
    {"neg(a, /)", unary<UnaryOperator::Minus>},
    {"invert(a, /)", unary<UnaryOperator::Invert>},
    {"eq(a, b, /)", comparison<Comparison::Eq>},
    {"ne(a, b, /)", comparison<Comparison::Ne>},
    {"lt(a, b, /)", comparison<Comparison::Lt>},
    {"le(a, b, /)", comparison<Comparison::Le>},
    {"gt(a, b, /)", comparison<Comparison::Gt>},
    {"ge(a, b, /)", comparison<Comparison::Ge>},
    {"truth(a, /)", truth},
    {"not_(a, /)", negation},
    {"contains(container, item, /)", contains},
    {"getitem(container, index, /)", getitem},
    {"itemgetter(index, /, *indices)", getter<emitGetItem>},
    {"attrgetter(name, /, *names)", getter<getDottedAttribute>},
};

}  // namespace

absl::Span<const Builtin> operatorBuiltins() { return kOperatorFunctions; }

}  // namespace wick
