#include "wick/torch/archive/saved_globals.h"

#include <memory>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/builder.h"
#include "wick/ir/graph.h"
#include "wick/torch/saved_code.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/types.h"

namespace wick::archive {
namespace {

// Emits the code that builds a saved value. What was shared is built once.
class ValueEmitter {
 public:
  ValueEmitter(Builder& builder, const SavedValue& saved,
               const SavedGlobals::SetStateMethods& set_state)
      : builder_(builder), saved_(saved), set_state_(set_state) {}

  // All at once, so that those which share a storage go on doing so.
  void copyTensorsOf(const IValue& root) {
    std::vector<const IValue*> tensors;
    std::vector<Value*> originals;
    absl::flat_hash_set<const void*> seen;
    for (std::vector<const IValue*> pending = {&root}; !pending.empty();) {
      const IValue& value = *pending.back();
      pending.pop_back();
      if (!seen.insert(value.identity()).second) continue;
      if (value.isTensor()) {
        tensors.push_back(&value);
        originals.push_back(builder_.constant(value));
      } else if (value.isDict()) {
        for (const auto& [key, item] : value.toDictRef())
          pending.insert(pending.end(), {&key, &item});
      } else if (const IValue* state = saved_.stateOf(value)) {
        pending.push_back(state);
      } else if (SavedGlobals::mustBeBuilt(value)) {
        for (const IValue& element : value.elements()) pending.push_back(&element);
      }
    }
    if (tensors.empty()) return;

    const TypePtr list = ListType::ofTensors();
    Value* copies = builder_.emit(Op::Operator, {builder_.emit(Op::ListConstruct, originals, list)},
                                  list, {.schema = &torch::copySavedSchema()});
    for (size_t i = 0; i < tensors.size(); ++i) {
      built_[tensors[i]->identity()] = builder_.emit(
          Op::ListItem, {copies, builder_.integer(static_cast<int64_t>(i))}, TensorType::get());
    }
  }

  Value* emit(const IValue& value) {
    if (const auto known = built_.find(value.identity()); known != built_.end()) {
      return known->second;
    }
    if (!SavedGlobals::mustBeBuilt(value)) return builder_.constant(value);
    Value* built = value.isObject() && !value.classType()->isNamedTuple() ? emitObject(value)
                                                                          : emitDisplay(value);
    built_.emplace(value.identity(), built);
    return built;
  }

 private:
  Value* emitDisplay(const IValue& value) {
    std::vector<Value*> inputs;
    if (value.isDict()) {
      for (const auto& [key, item] : value.toDictRef()) {
        inputs.push_back(emit(key));
        inputs.push_back(emit(item));
      }
      return builder_.emit(Op::DictConstruct, inputs, value.type());
    }
    for (const IValue& element : value.elements()) inputs.push_back(emit(element));
    if (value.isTuple()) return builder_.tuple(inputs);
    return builder_.emit(value.isList() ? Op::ListConstruct : Op::TupleConstruct, inputs,
                         value.type());
  }

  Value* emitObject(const IValue& value) {
    const ClassType& type = *value.classType();
    const IValue* state = saved_.stateOf(value);
    Value* object = builder_.emit(Op::CreateObject, {}, &type);
    for (size_t slot = 0; slot < type.attributes().size(); ++slot) {
      // An optional attribute that `__setstate__` leaves alone is None.
      if (state != nullptr && !NoneType::get()->isSubtypeOf(type.attributes()[slot].type)) continue;
      Value* field = state != nullptr ? builder_.none() : emit(value.elements()[slot]);
      builder_.perform(Op::SetAttr, {object, field}, {.integer = static_cast<int64_t>(slot)});
    }
    if (state != nullptr) {
      const GraphFunction& set_state = *set_state_.at(&type);
      builder_.emit(Op::CallFunction, {object, emit(*state)}, set_state.resultType(),
                    {.function = &set_state});
    }
    return object;
  }

  Builder& builder_;
  const SavedValue& saved_;
  const SavedGlobals::SetStateMethods& set_state_;
  absl::flat_hash_map<const void*, Value*> built_;
};

}  // namespace

const Global& SavedGlobals::add(std::string name, const SavedValue& saved, const IValue& value) {
  GraphFunction& initializer = unit_.addFunction(absl::StrCat("<restore ", name, ">"), {});
  initializer.setResultType(NoneType::get());
  Global& global = unit_.addGlobal(std::move(name), initializer);
  global.type = value.type();
  pending_.push_back({&global, &initializer, &saved, value});
  return global;
}

const GraphFunction& SavedGlobals::addBuilder(std::string name, const SavedValue& saved,
                                              const IValue& value, const Global& calls) {
  GraphFunction& builder = unit_.addFunction(std::move(name), {});
  builder.setResultType(value.type());
  pending_.push_back({nullptr, &builder, &saved, value, &calls});
  return builder;
}

void SavedGlobals::emitInitializers(const SetStateMethods& set_state) {
  for (const Pending& pending : pending_) {
    auto graph = std::make_unique<Graph>();
    Builder builder(*graph);
    ValueEmitter emitter(builder, *pending.saved, set_state);
    if (copies_tensors_) emitter.copyTensorsOf(pending.value);
    Value* value = emitter.emit(pending.value);
    if (pending.global != nullptr) {
      builder.perform(Op::StoreGlobal, {value}, {.global = pending.global});
      builder.terminate(Op::Return, {builder.none()});
    } else {
      Value* before = builder.emit(Op::LoadGlobal, {}, IntType::get(), {.global = pending.calls});
      builder.perform(Op::StoreGlobal,
                      {builder.emit(Op::IntAdd, {before, builder.integer(1)}, IntType::get())},
                      {.global = pending.calls});
      builder.terminate(Op::Return, {value});
    }
    pending.initializer->setGraph(std::move(graph));
  }
}

const GraphFunction& SavedGlobals::bind(const Global& global, const GraphFunction& method,
                                        std::string name) {
  GraphFunction& bound = unit_.addFunction(std::move(name), {});
  bound.setResultType(method.resultType());
  if (const FunctionSchema* schema = method.schema()) {
    const std::vector<Argument>& parameters = schema->arguments();
    bound.setSchema(
        {schema->name(), "", {parameters.begin() + 1, parameters.end()}, schema->returns()});
  }

  std::vector<TypePtr> types;
  for (const Value& parameter : method.graph()->inputs().subspan(1)) {
    types.push_back(parameter.type());
  }
  auto graph = std::make_unique<Graph>();
  graph->setParameters(graph->body(), types);
  Builder builder(*graph);
  std::vector<Value*> arguments = {
      builder.emit(Op::LoadGlobal, {}, global.type, {.global = &global})};
  for (Value& parameter : graph->inputs()) arguments.push_back(&parameter);
  builder.terminate(Op::Return, {builder.emit(Op::CallFunction, arguments, method.resultType(),
                                              {.function = &method})});
  bound.setGraph(std::move(graph));
  return bound;
}

}  // namespace wick::archive
