// What a machine keeps for its host: the values behind handles, and memory that it is charged for.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/machine.h"
#include "wick/runtime/vm/roots.h"
#include "wick/types/types.h"

namespace wick::runtime {

IValue Machine::hold(Boxed value) {
  releaseDropped();
  absl::InlinedVector<int64_t, 2> key = {withoutAdapter(value).bits()};
  if (const auto* closure = withoutAdapter(value).cast<Closure>();
      closure != nullptr && closure->layout->closure_id != 0) {
    // No address is negative.
    key = {-int64_t{closure->layout->closure_id}};
    for (const Boxed capture : closure->captures()) key.push_back(capture.bits());
  }
  const Layout* layout = value.is<Closure>() ? value.as<Closure>().layout : classOf(value);
  const bool is_iterator = value.is<Generator>() || value.is<Cursor>();
  IValue handle = roots_.add(layout != nullptr ? layout->type
                             : is_iterator     ? AbstractType::create(Abstract::Iterator)
                                               : ObjectType::get(),
                             key);
  roots_.find(handle)->value = retain(value);
  return handle;
}

Result<Root*> Machine::rootOf(const IValue& handle) {
  if (Root* root = roots_.find(handle)) return root;
  if (!RootTable::isHandle(handle))
    return raise(ExceptionKind::TypeError, "the handle refers to no function, object or task");
  return raise(ExceptionKind::ReferenceError,
               "the handle is of another instance, or of a top level that failed");
}

Result<> Machine::holdMemory(size_t bytes, IValue& handle) {
  releaseDropped();
  auto memory = std::make_unique<Reservation>(heap_);
  WICK_TRY(memory->add(bytes));
  handle = roots_.add(ObjectType::get(), {});
  roots_.find(handle)->memory = std::move(memory);
  return {};
}

Owned<Closure> Machine::bind(const Function& function, std::span<const Boxed> bound,
                             uint32_t closure_id) {
  ClosureLayout& layout = bound_layouts_[{&function, bound.size()}];
  if (layout.function == nullptr) {
    std::vector<TypePtr> parameters;
    for (const Value& input : function.source->graph()->inputs().subspan(bound.size()))
      parameters.push_back(input.type());
    layout.type = FunctionType::create(parameters, function.source->resultType());
    layout.convention = Convention(function.convention.parameters.subspan(bound.size()),
                                   function.convention.result);
    layout.function = &function;
    layout.closure_id = closure_id;
  }
  WICK_ASSIGN(Owned<Closure> closure,
              allocate<Closure>(bound.size() * sizeof(Boxed), /*tracked=*/true));
  closure->layout = &layout;
  closure->size = 0;
  for (const Boxed value : bound) (*closure)[closure->size++] = retain(value);
  return closure;
}

Failure Machine::abort(std::string reason) {
  if (!stopped_by_) abort_reason_ = std::move(reason);
  return stop(ExceptionKind::CancelledError);
}

void Machine::releaseRoot(Root root) {
  if (root.call != nullptr) discard(*root.call);
  heap_.release(root.value);
}

void Machine::releaseDroppedSlowly() {
  while (std::optional<Root> root = roots_.takeDropped()) releaseRoot(*std::move(root));
}

void Machine::releaseAllRoots() {
  roots_.takeAll([this](Root root) { releaseRoot(std::move(root)); });
}

}  // namespace wick::runtime
