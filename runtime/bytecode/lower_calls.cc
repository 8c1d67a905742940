#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <variant>

#include "wick/ir/builder.h"
#include "wick/ir/selector.h"
#include "wick/runtime/bytecode/lowering.h"
#include "wick/types/function_type.h"
#include "wick/types/leaf_types.h"

namespace wick::runtime {
namespace {

// Whether the native changes a container whose own type may be more precise than its static one.
bool changesLooseContainer(const Node& node, Op op) {
  if (node.inputs().empty() || !node.input(0)->type()->hasAny()) return false;
  const AliasInfo* alias = signatureOf(op)->arguments()[0].alias_info();
  return alias != nullptr && alias->isWrite();
}

std::vector<Store> storesOf(const FunctionSchema& schema) {
  const std::vector<Argument>& parameters = schema.arguments();
  const TypeArrayRef parts = parameters[0].type()->containedTypes();
  std::vector<Store> stores;
  for (size_t i = 1; i < parameters.size(); ++i) {
    if (parameters[i].alias_info() == nullptr) continue;
    const auto* part = std::ranges::find(parts, parameters[i].type());
    stores.push_back({static_cast<uint8_t>(i), part != parts.end()
                                                   ? static_cast<uint8_t>(part - parts.begin())
                                                   : Store::kAllParts});
  }
  return stores;
}

// The instruction that answers the commonest cases of a general operation by itself, if any.
std::optional<Opcode> shortcutFor(const Node& node, Op op) {
  if (op == Op::AnyGetItem) return Opcode::AnyItem;
  if (op == Op::AnySetItem) return Opcode::AnySetItem;
  if (op == Op::AnyLen) return Opcode::AnyLen;
  if (op == Op::Truth && node.input(0)->type()->is<AnyType>()) return Opcode::AnyTruth;
  if (op != Op::AnyBinary && op != Op::AnyInPlace && op != Op::AnyCompare) return std::nullopt;
  static constexpr std::pair<Special, Opcode> kOperators[] = {
      {Special::Add, Opcode::AnyAdd}, {Special::Sub, Opcode::AnySub},
      {Special::Mul, Opcode::AnyMul}, {Special::FloorDiv, Opcode::AnyFloorDiv},
      {Special::Mod, Opcode::AnyMod}, {Special::Eq, Opcode::AnyEq},
      {Special::Ne, Opcode::AnyNe},   {Special::Lt, Opcode::AnyLt},
      {Special::Le, Opcode::AnyLe},   {Special::Gt, Opcode::AnyGt},
      {Special::Ge, Opcode::AnyGe}};
  for (const auto& [method, opcode] : kOperators) {
    if (constantInt(node.input(2)) == static_cast<int64_t>(method)) return opcode;
  }
  return std::nullopt;
}

}  // namespace

CallSite& Lowering::newSite(std::span<const Temp> arguments, std::optional<Storage> result) {
  Arena& arena = compiler_.image().arena;
  const std::span storages = arena.makeArray<Storage>(arguments.size());
  std::ranges::transform(arguments, storages.begin(),
                         [&](Temp temp) { return code_.temps[temp].storage; });
  const size_t room = std::max(arguments.size(), CallSite::kMinArguments);
  void* memory = arena.allocate(sizeof(CallSite) + room * sizeof(uint16_t), alignof(CallSite));
  CallSite& site = *new (memory) CallSite();
  std::uninitialized_fill_n(site.arguments(), room, 0);
  site.convention = Convention(storages, result);
  site.count = arguments.size();
  return site;
}

// Gives the result, or kAbsent if the site has none.
Temp Lowering::emitSite(Opcode opcode, CallSite& site, std::span<const Temp> arguments) {
  const Temp result = site.convention.result ? newTemp(*site.convention.result) : kAbsent;
  attach(emit(opcode, result, kAbsent, kAbsent, {.site = &site}), arguments);
  return result;
}

Lowering::Temps Lowering::useAll(Inputs inputs, std::span<const Storage> storages) {
  assert(inputs.size() == storages.size());
  Temps temps;
  for (size_t i = 0; i < inputs.size(); ++i) temps.push_back(use(inputs[i], storages[i]));
  return temps;
}

// Without a storage, each stays as it is.
Lowering::Temps Lowering::useAll(Inputs inputs, std::optional<Storage> storage) {
  Temps temps;
  for (const Value* input : inputs) {
    temps.push_back(storage ? use(input, *storage) : inRegister(tempOf(input)));
  }
  return temps;
}

void Lowering::lowerCall(const Node& node, const GraphFunction& callee) {
  const Function* function = compiler_.image().find(&callee);
  if (function == nullptr) {
    emit(Opcode::Unreachable);
  } else {
    const Temps arguments = useAll(node.inputs(), function->convention.parameters);
    CallSite& site = newSite(arguments, function->convention.result);
    site.function = function;
    define(node, emitSite(Opcode::Call, site, arguments));
  }
}

void Lowering::lowerIndirectCall(const Node& node) {
  const Type& receiver = *node.input(0)->type();
  const std::optional<Storage> result = resultStorageOf(*node.output()->type());
  if (node.op() == Op::CallValue) {
    const auto* type = receiver.cast<FunctionType>();
    Temps arguments = {boxed(node.input(0))};
    for (size_t i = 1; i < node.inputs().size(); ++i) {
      const Value* input = node.input(i);
      arguments.push_back(
          use(input, storageOf(type ? *type->parameters()[i - 1] : *input->type())));
    }
    CallSite& site = newSite(arguments, result);
    site.convention = Convention(site.convention.parameters.subspan(1), result);
    return define(node, emitSite(Opcode::CallClosure, site, arguments));
  }

  if (const GraphFunction* only = compiler_.hierarchy().onlyMethod(receiver, node.text())) {
    return lowerCall(node, *only);
  }
  // The arguments are passed as the first method wants them, and the VM adapts for any other.
  const MethodTable& table = compiler_.methodTable(receiver, node.text());
  const auto likely = std::ranges::find_if(table.methods, [&](const Function* method) {
    return method != nullptr && method->convention.parameters.size() == node.inputs().size();
  });
  Temps arguments;
  for (size_t i = 0; i < node.inputs().size(); ++i) {
    const bool wants_boxed =
        likely != table.methods.end() && (*likely)->convention.parameters[i] == Storage::Boxed;
    arguments.push_back(wants_boxed ? boxed(node.input(i)) : use(node.input(i)));
  }
  CallSite& site = newSite(arguments, result);
  site.methods = &table;
  define(node, emitSite(Opcode::CallMethod, site, arguments));
}

void Lowering::lowerOperator(const Node& node) {
  // An entry is there in case a value of its class turns up.
  const LinkedOperator& linked = compiler_.link(
      node.schema(), node.range(), function_.source->form() != GraphFunction::Form::Entry);
  const Type& type = *node.output()->type();
  const bool is_scalar = std::holds_alternative<ScalarOperator>(linked.implementation);
  Temps arguments;
  for (size_t i = 0; i < node.inputs().size(); ++i) {
    arguments.push_back(is_scalar
                            ? use(node.input(i), storageOf(*node.schema().arguments()[i].type()))
                            : inRegister(tempOf(node.input(i))));
  }
  CallSite& site =
      newSite(arguments, is_scalar ? resultStorageOf(*node.schema().resultType()) : Storage::Boxed);
  site.host_operator = &linked;
  site.layout = &layoutOf(type);
  const bool is_owned = site.convention.result == Storage::Boxed;
  define(node,
         emitSite(is_owned ? Opcode::CallOperator : Opcode::CallScalarOperator, site, arguments));
}

void Lowering::lowerNative(const Node& node, Op op) {
  const Native& native = *nativeFor(op);
  const Temps arguments = useAll(node.inputs(), native.parameters);
  CallSite& site = newSite(arguments, native.result);
  site.native = native.entry;
  site.layout = &layoutOf(node.outputs().empty() ? *NoneType::get() : *node.output()->type());
  site.is_harmless = effectsOf(op) != Effects::Anything;
  if (!site.is_harmless && changesLooseContainer(node, op)) {
    Arena& arena = compiler_.image().arena;
    site.checked = arena.make<CheckedNative>(
        &native, arena.copy(std::span<const Store>(storesOf(*signatureOf(op)))));
    return define(node, emitSite(Opcode::CallCheckedNative, site, arguments));
  }
  if (const std::optional<Opcode> shortcut = shortcutFor(node, op)) {
    const Temp result = emitSite(*shortcut, site, arguments);
    std::copy_n(arguments.begin(), std::min<size_t>(arguments.size(), 2),
                &code_.steps.back().operands[1]);
    return define(node, result);
  }
  const Opcode opcode = !native.result                    ? Opcode::CallNativeVoid
                        : native.result == Storage::Boxed ? Opcode::CallNativeOwned
                                                          : Opcode::CallNative;
  define(node, emitSite(opcode, site, arguments));
}

void Lowering::lowerClosure(const Node& node) {
  const Function* function = compiler_.image().find(&node.function());
  if (function == nullptr) {
    emit(Opcode::Unreachable);
    return;
  }
  if (node.inputs().empty()) {
    return define(node, constant(compiler_.functionObject(*function, node.output()->type())));
  }
  const Temps bound = useAll(node.inputs(), std::nullopt);
  CallSite& site = newSite(bound, Storage::Boxed);
  site.layout = &compiler_.closureLayout(*function, bound.size(), node.output()->type());
  site.record_layout = site.layout;
  define(node, emitSite(Opcode::NewClosure, site, bound));
}

void Lowering::lowerUseMember(const Node& node) {
  const Temps arguments = useAll(node.inputs(), Storage::Boxed);
  CallSite& site = newSite(arguments, Storage::Boxed);
  site.entries = &compiler_.entryTable(node.text());
  define(node, emitSite(Opcode::CallEntry, site, arguments));
}

void Lowering::lowerGenerator(const Node& node) {
  const Function* body = compiler_.image().find(&node.function());
  if (body == nullptr) {
    emit(Opcode::Unreachable);
    return;
  }
  const Temps arguments = useAll(node.inputs(), body->convention.parameters);
  CallSite& site = newSite(arguments, Storage::Boxed);
  site.layout = &compiler_.closureLayout(*body, 0, node.output()->type());
  define(node, emitSite(Opcode::NewGenerator, site, arguments));
}

}  // namespace wick::runtime
