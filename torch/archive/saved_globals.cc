#include "wick/torch/archive/saved_globals.h"

#include <memory>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/builder.h"
#include "wick/ir/graph.h"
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

  Value* emit(const IValue& value) {
    if (!SavedGlobals::mustBeBuilt(value)) return builder_.constant(value);
    if (const auto known = built_.find(value.identity()); known != built_.end()) {
      return known->second;
    }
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

void SavedGlobals::emitInitializers(const SetStateMethods& set_state) {
  for (const Pending& pending : pending_) {
    auto graph = std::make_unique<Graph>();
    Builder builder(*graph);
    Value* value = ValueEmitter(builder, *pending.saved, set_state).emit(pending.value);
    builder.perform(Op::StoreGlobal, {value}, {.global = pending.global});
    builder.terminate(Op::Return, {builder.none()});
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
