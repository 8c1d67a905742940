#include "wick/torch/futures.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

class FutureMembers final : public Members {
 public:
  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    return std::nullopt;
  }
  bool hasAttribute(const TypePtr& self, std::string_view name) override { return false; }
  bool hasMethod(const TypePtr& self, std::string_view name) override { return name == "wait"; }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (!call.positional.empty() || !call.keywords.empty()) {
      emitter.error(Code::ArgumentMismatch, "`wait` takes no arguments");
    }
    return emitWait(emitter, self);
  }

  std::vector<std::string> names(const TypePtr& self) override { return {"wait"}; }
};

}  // namespace

Operand emitFork(Emitter& emitter, const Call& call) {
  if (call.positional.empty()) {
    emitter.error(Code::ArgumentMismatch, "`torch.jit.fork` needs a function to call")
        .help("write `torch.jit.fork(function, arguments...)`");
    return emitter.poison();
  }
  const Call forwarded = {.positional = call.positional.subspan(1),
                          .keywords = call.keywords,
                          .name_range = call.positional[0].range};
  Value* result = valueOf(emitter, emitCall(emitter, call.positional[0], forwarded));
  if (isPoison(result->type())) return result;
  return emitter.emit(Op::TupleConstruct, {result}, FutureType::create(result->type()));
}

Value* emitWait(Emitter& emitter, Value* future) {
  if (!future->type()->is<FutureType>()) return emitter.poison();
  return emitter.emit(Op::TupleIndex, {future}, future->type()->containedType(0), {.integer = 0});
}

std::unique_ptr<Members> makeFutureMembers() { return std::make_unique<FutureMembers>(); }

}  // namespace wick::torch
