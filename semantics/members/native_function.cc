#include "wick/semantics/members/native_function.h"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/semantics/calls/signature.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/comparable.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr NativeRow makeRow(std::string_view full_name, Op op) {
  const size_t dot = full_name.find('.');
  if (dot == std::string_view::npos) return {full_name, "", full_name, op};
  return {full_name, full_name.substr(0, dot), full_name.substr(dot + 1), op};
}

// Sorted as it is compiled, so that a look-up needs no set-up and no lock.
constexpr auto kRows = [] {
  constexpr auto kAll = std::to_array<NativeRow>({
#define WICK_NATIVE_OP(id, python_name, signature, effects) makeRow(python_name, Op::id),
#include "wick/ir/natives.def"
#undef WICK_NATIVE_OP
  });
  constexpr auto kIsNamed = [](const NativeRow& row) { return !row.name.empty(); };
  std::array<NativeRow, std::ranges::count_if(kAll, kIsNamed)> named;
  std::ranges::copy_if(kAll, named.begin(), kIsNamed);
  std::ranges::sort(named, {},
                    [](const NativeRow& row) { return std::tie(row.owner, row.name, row.op); });
  return named;
}();

absl::Span<const NativeRow> rowsWith(absl::Span<const NativeRow> rows,
                                     std::string_view NativeRow::* field, std::string_view value) {
  const auto found = std::ranges::equal_range(rows, value, {}, field);
  return {found.begin(), found.size()};
}

using Schemas = absl::InlinedVector<const FunctionSchema*, 4>;

Schemas schemasOf(absl::Span<const NativeRow> rows) {
  Schemas schemas;
  for (const NativeRow& row : rows) schemas.push_back(signatureOf(row.op));
  return schemas;
}

// What the overloads, taken together, ask of one argument.
struct Demand {
  bool takes_float = false;
  bool takes_set = false;
  bool reads_list = false;
  TypePtr element;  // of that list, if they agree on it
};

Demand demandOn(const Schemas& schemas, Value* self, size_t position) {
  Demand demand;
  if (self != nullptr) ++position;
  for (const FunctionSchema* schema : schemas) {
    if (position >= schema->arguments().size()) continue;
    const Argument& parameter = schema->arguments()[position];
    demand.takes_float |= parameter.type()->is<FloatType>();
    demand.takes_set |= parameter.type()->is<SetType>();
    if (!parameter.type()->is<ListType>() || parameter.alias_info() != nullptr) continue;
    TypePtr element = parameter.type()->containedType(0);
    if (element->hasFreeVariables()) {
      element = self != nullptr ? self->type()->containedType(0) : nullptr;
    }
    demand.element = !demand.reads_list || demand.element == element ? element : nullptr;
    demand.reads_list = true;
  }
  return demand;
}

// What Python would make of an argument that matching doesn't convert; null to leave it alone.
Value* adapt(Emitter& emitter, const Operand& argument, const Demand& demand, Value* self) {
  if (demand.takes_float) return numberByMethod(emitter, argument, "__float__", FloatType::get());
  if (!demand.reads_list || !isIterable(emitter, argument)) return nullptr;
  // What is only read is not narrowed.
  const bool is_loose = argument.value != nullptr && argument.value->type()->hasAny();
  if (is_loose && demand.element && itemTypeOf(argument) != demand.element)
    return collectList(emitter, argument, demand.element);
  if (demand.takes_set && !isAny(argument) && fits(argument, self->type(), Leniency::Implicit))
    return nullptr;
  const bool is_list = hasKind(argument, TypeKind::ListType);
  if (!demand.element) return is_list ? nullptr : collectList(emitter, argument);
  const TypePtr item = itemTypeOf(argument);
  if (is_list && (item == demand.element || !item->isSubtypeOf(demand.element))) return nullptr;
  return collectList(emitter, argument, demand.element);
}

bool looksFor(const FunctionSchema& method) {
  const std::vector<Argument>& parameters = method.arguments();
  return parameters.size() > 1 && parameters[1].type()->is<VarType>() &&
         parameters[1].alias_info() == nullptr;
}

bool mayNeedAdapting(const Operand& argument) {
  if (argument.value == nullptr) return true;
  const TypePtr& type = argument.value->type();
  return type->numberRank() == NumberRank::None && !type->is<NoneType>();
}

}  // namespace

absl::Span<const NativeRow> nativeRowsOf(std::string_view owner) {
  return rowsWith(kRows, &NativeRow::owner, owner);
}

NativeFunction::NativeFunction(std::string_view owner, std::string_view name)
    : rows_(rowsWith(nativeRowsOf(owner), &NativeRow::name, name)) {}

bool NativeFunction::isMethod() const {
  return signatureOf(rows_.front().op)->arguments().front().name() == "self";
}

Operand NativeFunction::call(Emitter& emitter, Value* self, const Call& given) const {
  const Call call = withoutKeywordRest(emitter, given);
  const Schemas schemas = schemasOf(rows_);
  absl::InlinedVector<Operand, 4> arguments(call.positional.begin(), call.positional.end());
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!mayNeedAdapting(arguments[i])) continue;
    if (Value* adapted = adapt(emitter, arguments[i], demandOn(schemas, self, i), self)) {
      arguments[i] = {adapted, arguments[i].range};
    }
  }
  // What is only looked for need not have the type of what is there.
  const bool is_search = self != nullptr && !arguments.empty() && looksFor(*schemas[0]);
  Value* sought = is_search && isSoughtAsItIs(emitter, arguments[0], self->type()->containedType(0))
                      ? emitter.refine(asAny(emitter, arguments[0]), AnyType::get())
                      : nullptr;
  if (sought != nullptr) arguments[0].value = emitter.emit(Op::Constant, {}, NeverType::get());
  Call adapted_call = call;
  adapted_call.positional = arguments;
  if (Value* result = splitByOverloads(
          emitter, schemas, self, adapted_call, Conventions::Python,
          [&](const Call& narrower) { return this->call(emitter, self, narrower).value; })) {
    return result;
  }
  std::optional<Match> match =
      matchOverloads(emitter, fullName(), schemas, self, adapted_call, Conventions::Python);
  // The stand-in is poison, which has kept the mistake from being reported.
  if (!match && sought != nullptr) {
    arguments[0].value = sought;
    matchOverloads(emitter, fullName(), schemas, self, adapted_call, Conventions::Python);
  }
  if (!match) return emitter.poison();
  if (sought != nullptr) match->inputs[1] = sought;
  const Op op = rows_[match->index].op;
  if (match->schema->returns().empty()) {
    emitter.perform(op, match->inputs);
    return emitter.none();
  }
  Operand result = emitter.emit(op, match->inputs, std::move(match->result));
  // A container that the operation makes is spelled out in its signature; one that it finds is `t`.
  const TypePtr& declared = match->schema->returns().front().type();
  result.fresh = declared->is<ListType>() || declared->is<SetType>() || declared->is<DictType>();
  return result;
}

TypePtr NativeFunction::parameterType(const TypePtr& self, size_t position,
                                      std::string_view keyword) const {
  return commonParameterType(schemasOf(rows_), self, position, keyword);
}

bool NativeFunction::acceptsRest() const {
  return anyOverloadGathers(schemasOf(rows_), Conventions::Python);
}

void NativeFunction::document(Documentation& out) const {
  for (const NativeRow& row : rows_) out.overloads.push_back(signatureOf(row.op));
}

TypePtr NativeFunction::valueType(const TypePtr& self) const {
  if (rows_.size() != 1) return nullptr;
  const FunctionSchema& schema = *signatureOf(rows_.front().op);
  TypeEnv variables;
  std::vector<TypePtr> parameters;
  for (const Argument& parameter : schema.arguments()) {
    if (self && parameter.name() == "self") {
      matchTypeVariables(parameter.type(), self, variables);
    } else if (!parameter.default_value()) {
      parameters.push_back(parameter.type());
    }
  }
  TypePtr type = substitute(FunctionType::create(parameters, schema.resultType()), variables);
  return type->hasFreeVariables() ? nullptr : type;
}

}  // namespace wick
