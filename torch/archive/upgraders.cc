#include "wick/torch/archive/upgraders.h"

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::archive {
namespace {

// An old call, whose arguments are being changed so that today's operator does the same.
struct OldCall {
  // Null if it is left out, or is not a value.
  Operand* find(size_t position, std::string_view name) {
    const auto keyword = std::ranges::find(keywords, name, &Keyword::name);
    Operand* found = position < positional.size() ? &positional[position]
                     : keyword != keywords.end()  ? &keyword->operand
                                                  : nullptr;
    return found != nullptr && found->value != nullptr ? found : nullptr;
  }
  Operand* find(std::string_view keyword) { return find(positional.size(), keyword); }

  Value* callAten(std::string_view name, Value* argument) {
    return aten.member(name)->call(emitter, {.positional = {argument}}).value;
  }

  Emitter& emitter;
  SugaredValue& aten;
  std::vector<Operand> positional;
  std::vector<Keyword> keywords;
};

// Whether a tensor or a number is a float or a complex.
Value* isInexact(OldCall& call, Value* value) {
  Emitter& emitter = call.emitter;
  if (value->type()->is<TensorType>()) {
    return emitter.emit(
        Op::BoolOr, {call.callAten("is_floating_point", value), call.callAten("is_complex", value)},
        BoolType::get());
  }
  Value* is_int =
      emitter.emit(Op::IsInstance, {value}, BoolType::get(), emitter.graph().keep(IntType::get()));
  return emitter.emit(Op::Not, {is_int}, BoolType::get());
}

// Dividing integer tensors gave integers.
void truncateIntegers(OldCall& call) {
  const Operand* left = call.find(0, "self");
  const Operand* right = call.find(1, "other");
  if (left == nullptr || right == nullptr || !left->value->type()->is<TensorType>() ||
      call.find("rounding_mode") != nullptr) {
    return;
  }
  Emitter& emitter = call.emitter;
  Value* is_inexact = emitter.emit(
      Op::BoolOr, {isInexact(call, left->value), isInexact(call, right->value)}, BoolType::get());
  if (const Operand* out = call.find("out")) {
    is_inexact =
        emitter.emit(Op::BoolOr, {is_inexact, isInexact(call, out->value)}, BoolType::get());
  }
  Value* mode = emitter.select(
      is_inexact, [&] { return emitter.none(); }, [&] { return emitter.string("trunc"); });
  call.keywords.push_back({.name = "rounding_mode", .operand = mode});
}

// Without a dtype, the result held floats whatever it was filled with.
void fillWithFloat(OldCall& call) {
  Operand* fill = call.find(1, "fill_value");
  if (fill == nullptr || call.find("out") != nullptr) return;
  Emitter& emitter = call.emitter;
  const Operand* dtype = call.find("dtype");
  Value* given = fill->value;
  fill->value = emitter.select(
      dtype != nullptr ? emitIs(emitter, *dtype, emitter.none()) : emitter.boolean(true),
      [&] { return call.callAten("Float", given); },
      [&] {
        // As a `number`, an int stays an int when the two paths meet.
        return given->type()->is<IntType>() ? emitter.refine(given, NumberType::get()) : given;
      });
}

// `steps` could be None or left out.
void supplySteps(OldCall& call) {
  constexpr int kDefaultSteps = 100;
  Emitter& emitter = call.emitter;
  Operand* steps = call.find(2, "steps");
  if (steps == nullptr) {
    call.keywords.push_back({.name = "steps", .operand = emitter.integer(kDefaultSteps)});
  } else if (Value* given = steps->value;
             given->type()->isSubtypeOf(OptionalType::create(IntType::get()))) {
    steps->value = emitter.select(
        emitIs(emitter, given, emitter.none()), [&] { return emitter.integer(kDefaultSteps); },
        [&] { return emitter.refine(given, IntType::get()); });
  }
}

struct Upgrader {
  std::string_view name;
  int changed_in;  // the first version with today's meaning
  void (*upgrade)(OldCall& call);
};

// These are the changes in PyTorch's operator version map. The one other, in version 10, only gave
// `gelu` a parameter with a default.
constexpr Upgrader kUpgraders[] = {
    {"div", 4, truncateIntegers}, {"div_", 4, truncateIntegers}, {"full", 5, fillWithFloat},
    {"linspace", 8, supplySteps}, {"logspace", 9, supplySteps},
};

class OldOperator final : public SugaredValue {
 public:
  OldOperator(const Upgrader& upgrader, SugaredValue& aten) : upgrader_(upgrader), aten_(aten) {}

  std::string kind() const override {
    return absl::StrCat("function `torch.", upgrader_.name, "`");
  }

  Operand call(Emitter& emitter, const Call& call) override {
    OldCall old = {emitter,
                   aten_,
                   {call.positional.begin(), call.positional.end()},
                   {call.keywords.begin(), call.keywords.end()}};
    upgrader_.upgrade(old);
    Call upgraded = call;
    upgraded.positional = old.positional;
    upgraded.keywords = old.keywords;
    return aten_.member(upgrader_.name)->call(emitter, upgraded);
  }

 private:
  const Upgrader& upgrader_;
  SugaredValue& aten_;
};

}  // namespace

SugaredValuePtr findUpgrader(std::string_view name, int version, SugaredValue& aten) {
  const Upgrader* upgrader = std::ranges::find(kUpgraders, name, &Upgrader::name);
  if (upgrader == std::end(kUpgraders) || version >= upgrader->changed_in) return nullptr;
  return std::make_shared<OldOperator>(*upgrader, aten);
}

}  // namespace wick::archive
