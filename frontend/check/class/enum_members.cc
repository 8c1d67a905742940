#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "wick/frontend/check/class/enum_class.h"
#include "wick/frontend/check/class/instance_members.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The operators that an IntEnum or a StrEnum passes on to its value.
constexpr std::pair<std::string_view, Comparison> kComparisons[] = {
    {"__eq__", Comparison::Eq}, {"__ne__", Comparison::Ne}, {"__lt__", Comparison::Lt},
    {"__le__", Comparison::Le}, {"__gt__", Comparison::Gt}, {"__ge__", Comparison::Ge}};
constexpr std::pair<std::string_view, BinaryOperator> kArithmetic[] = {
    {"add__", BinaryOperator::Add},
    {"sub__", BinaryOperator::Sub},
    {"mul__", BinaryOperator::Mul},
    {"truediv__", BinaryOperator::Div},
    {"floordiv__", BinaryOperator::FloorDiv},
    {"mod__", BinaryOperator::Mod},
    {"pow__", BinaryOperator::Pow},
    {"lshift__", BinaryOperator::ShiftLeft},
    {"rshift__", BinaryOperator::ShiftRight},
    {"and__", BinaryOperator::And},
    {"or__", BinaryOperator::Or},
    {"xor__", BinaryOperator::Xor}};

constexpr std::pair<std::string_view, UnaryOperator> kSigns[] = {
    {"__neg__", UnaryOperator::Minus},
    {"__pos__", UnaryOperator::Plus},
    {"__invert__", UnaryOperator::Invert}};

bool isReflected(std::string_view name) { return name.starts_with("__r") && name != "__rshift__"; }

template <typename Table>
auto findOperator(const Table& table, std::string_view name) {
  const auto* found =
      std::ranges::find_if(table, [&](const auto& row) { return row.first == name; });
  return found != std::end(table) ? std::optional(found->second) : std::nullopt;
}

std::optional<BinaryOperator> arithmeticNamed(std::string_view name) {
  if (!name.starts_with("__")) return std::nullopt;
  return findOperator(kArithmetic, name.substr(isReflected(name) ? 3 : 2));
}

class EnumMembers final : public InstanceMembers {
 public:
  explicit EnumMembers(EnumClass& owner) : InstanceMembers(owner), enum_(owner) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (enum_.writesMethod(name)) return InstanceMembers::get(emitter, self, name);
    if (name == "name" || name == "_name_")
      return emitter.emit(Op::EnumName, {self}, StringType::get());
    if (name == "value" || name == "_value_") return enum_.emitValueOf(emitter, self);
    if (enum_.hasConstant(name)) return valueOf(emitter, enum_.member(name));
    return InstanceMembers::get(emitter, self, name);
  }

  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return name == "name" || name == "value" || name == "_name_" || name == "_value_" ||
           InstanceMembers::hasAttribute(self, name);
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return InstanceMembers::hasMethod(self, name) || passesToValue(name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (!passesToValue(name)) return InstanceMembers::callMethod(emitter, self, name, call);
    Value* own = enum_.emitValueOf(emitter, self);
    if (!name.starts_with("__") || isOfText(name)) return emitMethodCall(emitter, own, name, call);
    if (const std::optional<UnaryOperator> sign = findOperator(kSigns, name))
      return emitUnary(emitter, *sign, own);
    if (call.positional.size() != 1) return own;
    Operand other = call.positional[0];
    if (other.value != nullptr && other.value->type() == &enum_.type())
      other.value = enum_.emitValueOf(emitter, other.value);
    if (const std::optional<Comparison> op = findOperator(kComparisons, name))
      return emitComparison(emitter, *op, own, other);
    const std::optional<BinaryOperator> op = arithmeticNamed(name);
    if (!op) return own;
    return isReflected(name) ? emitBinary(emitter, *op, other, own)
                             : emitBinary(emitter, *op, own, other);
  }

  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override {
    return passesToValue(name) ? nullptr
                               : InstanceMembers::parameterType(self, name, position, keyword);
  }

  std::vector<std::string> names(const TypePtr& self) override {
    std::vector<std::string> all = InstanceMembers::names(self);
    all.insert(all.end(), {"name", "value"});
    return all;
  }

 private:
  static bool isOfText(std::string_view name) {
    return name == "__len__" || name == "__getitem__" || name == "__contains__";
  }

  bool passesToValue(std::string_view name) const {
    if (!enum_.actsAs() || enum_.writesMethod(name)) return false;
    if (!name.starts_with("__") || isOfText(name))
      return builtinMembers(enum_.actsAs())->hasMethod(enum_.actsAs(), name);
    return findOperator(kComparisons, name) || arithmeticNamed(name) ||
           (enum_.actsAs()->is<IntType>() &&
            (name == "__int__" || name == "__index__" || findOperator(kSigns, name)));
  }

  EnumClass& enum_;
};

}  // namespace

std::unique_ptr<Members> makeEnumMembers(EnumClass& owner) {
  return std::make_unique<EnumMembers>(owner);
}

}  // namespace wick::check
