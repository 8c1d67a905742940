#include "wick/runtime/bytecode/lowering.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "wick/ir/builder.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/number.h"
#include "wick/types/abstract_type.h"
#include "wick/types/leaf_types.h"
#include "wick/types/union_type.h"

namespace wick::runtime {
namespace {

constexpr size_t kMaxHoistedConstants = 64;

bool isNever(const Value* value) { return value->type()->is<NeverType>(); }

bool holds(Boxed value, Storage storage) {
  if (storage == Storage::Bool) return value.isBool();
  return isIntegral(value) || (storage == Storage::Float && value.isFloat());
}

}  // namespace

Lowering::Lowering(Compiler& compiler, const Function& function, const Body& body)
    : compiler_(compiler),
      function_(function),
      body_(body),
      dead_code_(body.deadCode()),
      temps_(body.graph().valueCount(), kAbsent) {}

LinearCode Lowering::run() {
  const Graph& graph = body_.graph();
  code_.steps.reserve(graph.nodeCount() + 8);
  code_.temps.reserve(graph.valueCount() + 8);
  origin_.range = function_.source->range();

  code_.slot_count = graph.slotCount();
  code_.releases_promptly = compiler_.image().unit->closesGenerators();
  for (size_t id = 0; id < graph.slotCount(); ++id) newTemp(storageOf(*graph.slot(id).type));
  Temps parameters;
  for (const Value& input : graph.inputs()) {
    const Storage storage = storageOf(*input.type());
    parameters.push_back(
        temps_[input.id()] =
            newTemp(storage, storage == Storage::Boxed && function_.source->hasFrameOfItsOwn()));
  }
  Step& entry = emit(Opcode::Label);
  entry.label = newLabel().id;
  attach(entry, parameters);
  if (function_.started_flag) {
    emit(Opcode::Start).immediate.integer = *function_.started_flag;
  }
  for (const Value& input : graph.inputs()) verify(tempOf(&input), input, "a parameter");
  lowerBlock(graph.body());
  return std::move(code_);
}

void Lowering::lowerBlock(const Block& block) {
  findLongDisplays(block);
  for (const Node& node : block) {
    if (!is_reachable_) return;
    if (dead_code_.isDead(node) || isPartOfJump(node)) continue;
    origin_.range = node.range();
    origin_.inlined_call = body_.inlinedCallOf(node);
    if (isRegion(node.op())) {
      lowerRegion(node);
    } else {
      lowerNode(node);
    }
    if (!awaited_by_.empty() && is_reachable_) stageWaiting(node.outputs());
  }
}

void Lowering::lowerNode(const Node& node) {
  if (isTerminator(node.op())) return lowerTerminator(node);
  if (node.op() != Op::Refine && std::ranges::any_of(node.inputs(), isNever)) {
    emit(Opcode::Unreachable);
    return;
  }
  switch (node.op()) {
    case Op::Constant:
      return lowerConstant(node);
    case Op::StrToInt:
      return lowerStrToInt(node);
    case Op::CallFunction:
      return lowerCall(node, node.function());
    case Op::CallMethod:
    case Op::CallValue:
      return lowerIndirectCall(node);
    case Op::Operator:
      return lowerOperator(node);
    case Op::Closure:
      return lowerClosure(node);
    case Op::UseMember:
      return lowerUseMember(node);
    case Op::Generator:
      return lowerGenerator(node);
    case Op::Yield:
      return define(node, compute(Opcode::Yield, Storage::Boxed, kAbsent, boxed(node.input(0))));
    case Op::Next:
      return define(node, compute(Opcode::Next, Storage::Boxed, kAbsent, boxed(node.input(0))));
    case Op::ClassObject:
      return define(node, constant(compiler_.image().statics.classOf(node.testedType())));
    case Op::ListConstruct:
    case Op::TupleConstruct:
    case Op::DictConstruct:
    case Op::SetConstruct:
    case Op::StrConcat:
      return lowerDisplay(node);
    default:
      if (lowerAccess(node)) return;
      if (const Temp result = lowerArithmetic(node); result != kAbsent) return define(node, result);
      return lowerNative(node, node.op());
  }
}

void Lowering::lowerConstant(const Node& node) {
  const Type& type = *node.output()->type();
  Statics& statics = compiler_.image().statics;
  if (const Storage storage = storageOf(type); storage != Storage::Boxed) {
    const Word word = storage == Storage::Float ? Word{.real = withoutPayload(node.real())}
                                                : statics.intWord(node.integer(), Storage::Int);
    return define(node, constant(word, storage));
  }
  std::optional<Boxed> value = Boxed::none();
  if (type.is<StringType>()) {
    value = statics.string(node.text());
  } else if (type.is<ClassType>() && type.expect<ClassType>()->isEnum()) {
    value = layoutOf(type).members[node.integer()];
  } else if (type.is<NotImplementedType>()) {
    value = notImplemented();
  } else if (!type.is<NoneType>() && !type.is<NeverType>()) {
    value = statics.constant(node.constant());
  }
  if (!value) {
    compiler_.diagnostics().error(Code::HostError, node.range(),
                                  "a constant can't hold a list, a dict, a set or an object");
  }
  define(node, constant(value.value_or(Boxed::none())));
}

// The IR has no constant past 64 bits, and spells such a literal as `int(text, 0)`.
void Lowering::lowerStrToInt(const Node& node) {
  const std::optional<std::string_view> text = constantString(node.input(0));
  const std::optional<Boxed> big = text && constantInt(node.input(1)) == 0
                                       ? compiler_.image().statics.bigInt(*text)
                                       : std::nullopt;
  big ? define(node, constant(*big)) : lowerNative(node, node.op());
}

Temp Lowering::newTemp(Storage storage, bool is_owned) {
  code_.temps.push_back({.storage = storage, .is_owned = is_owned});
  return code_.temps.size() - 1;
}

Temp Lowering::constant(Word value, Storage storage) {
  code_.temps.push_back({.storage = storage, .is_constant = true, .constant = value});
  return code_.temps.size() - 1;
}

// A value of a raw type is unboxed once, here, and not at each use.
void Lowering::define(const Node& node, Temp temp) {
  if (node.outputs().empty() || dead_code_.isDead(*node.output())) return;
  const Storage storage = storageOf(*node.output()->type());
  if (temp == kAbsent) temp = constant(Boxed::none());
  verify(temp, *node.output(), opName(node.op()));
  temps_[node.output()->id()] = storage == Storage::Boxed ? temp : convert(temp, storage);
}

// A raw value was checked as it was unboxed.
void Lowering::verify(Temp temp, const Value& value, std::string_view source) {
  const TempInfo& info = code_.temps[temp];
  if (!compiler_.verifiesTypes() || info.storage != Storage::Boxed || info.is_constant) return;
  // The class of an object doesn't say whether it can be called, which is checked by each call.
  const auto is_callable = [](const TypePtr& one) { return isAbstract(*one, Abstract::Callable); };
  if (std::ranges::any_of(alternativesOf(value.type()), is_callable)) return;
  emit(Opcode::VerifyType, temp).immediate.cast =
      compiler_.image().arena.make<Cast>(Shape{&layoutOf(*value.type())}, source);
}

Temp Lowering::converted(const Value* value, Storage storage) {
  return isNever(value) ? constant(Word{}, storage) : convert(tempOf(value), storage);
}

Temp Lowering::convert(Temp temp, Storage storage) {
  const TempInfo from = code_.temps[temp];
  if (from.storage == storage) return temp;
  if (storage == Storage::Boxed) {
    if (from.is_constant) {
      return constant(compiler_.image().statics.constant(from.constant, from.storage));
    }
    return compute(Opcode::BoxInt + static_cast<int>(from.storage), storage, temp);
  }
  if (from.is_constant) {
    // Inlining can leave a cast that a test will never let run, such as of None to an int.
    Statics& statics = compiler_.image().statics;
    const Boxed value = statics.constant(from.constant, from.storage);
    return constant(holds(value, storage) ? statics.unbox(value, storage) : Word{}, storage);
  }
  if (from.storage == Storage::Int && storage == Storage::Float)
    return compute(Opcode::IntAsFloat, storage, temp);
  return compute(Opcode::UnboxInt + static_cast<int>(storage), storage,
                 convert(temp, Storage::Boxed));
}

Temp Lowering::inRegister(Temp temp) {
  const TempInfo info = code_.temps[temp];
  if (!info.is_constant) return temp;
  const std::pair key(info.constant.integer, info.storage);
  if (const auto known = hoisted_constants_.find(key); known != hoisted_constants_.end()) {
    return known->second;
  }
  const Temp loaded =
      compute(Opcode::Load, info.storage, kAbsent, kAbsent, {.bits = info.constant});
  code_.steps.back().storage = info.storage;
  if (is_in_loop_ && hoisted_.size() < kMaxHoistedConstants) {
    hoisted_.push_back(code_.steps.back());
    code_.steps.pop_back();
    hoisted_constants_[key] = loaded;
  }
  return loaded;
}

std::optional<Word> Lowering::constantOf(const Value* value) const {
  const Temp temp = tempOf(value);
  if (temp == kAbsent || !code_.temps[temp].is_constant) return std::nullopt;
  return code_.temps[temp].constant;
}

Step& Lowering::emit(Opcode opcode, Temp a, Temp b, Temp c, Immediate immediate) {
  is_reachable_ = fallsThrough(opcode);
  code_.steps.push_back(
      {.opcode = opcode, .operands = {a, b, c}, .immediate = immediate, .origin = origin_});
  return code_.steps.back();
}

Temp Lowering::compute(Opcode opcode, Storage storage, Temp b, Temp c, Immediate immediate) {
  const Temp result = newTemp(storage, infoOf(opcode).operands[0] == OpcodeInfo::Operand::Own);
  emit(opcode, result, b, c, immediate);
  return result;
}

void Lowering::attach(Step& step, std::span<const Temp> arguments) {
  step.first_argument = code_.arguments.size();
  step.argument_count = arguments.size();
  code_.arguments.insert(code_.arguments.end(), arguments.begin(), arguments.end());
}

}  // namespace wick::runtime
