#include "wick/ir/op.h"

#include <atomic>
#include <iterator>
#include <memory>

#include "wick/types/schema/function_schema.h"
#include "wick/types/schema/schema_parser.h"

namespace wick {
namespace {

struct OpInfo {
  const char* text;  // a name, or a signature that begins with one
  Effects effects;
  bool has_signature;
};

constexpr OpInfo kOps[] = {
#define WICK_FORM(id, name, effects) {name, Effects::effects, false},
#define WICK_PRIMITIVE(id, signature, effects) {signature, Effects::effects, true},
#define WICK_NATIVE_OP(id, python_name, signature, effects) {signature, Effects::effects, true},
#include "wick/ir/ops.def"
// In the order of the enumerators.
#include "wick/ir/natives.def"
#undef WICK_FORM
#undef WICK_PRIMITIVE
#undef WICK_NATIVE_OP
};

constinit std::atomic<const FunctionSchema*> parsed_signatures[std::size(kOps)];

const OpInfo& infoOf(Op op) { return kOps[static_cast<size_t>(op)]; }

}  // namespace

size_t opCount() { return std::size(kOps); }

std::string_view opName(Op op) {
  const std::string_view text = infoOf(op).text;
  return text.substr(0, text.find_first_of(".("));
}

Effects effectsOf(Op op) { return infoOf(op).effects; }

const FunctionSchema* signatureOf(Op op) {
  if (!infoOf(op).has_signature) return nullptr;
  std::atomic<const FunctionSchema*>& slot = parsed_signatures[static_cast<size_t>(op)];
  const FunctionSchema* known = slot.load(std::memory_order_acquire);
  if (known != nullptr) return known;
  // A test parses every row, so this can't fail.
  auto parsed = std::make_unique<FunctionSchema>(parseSchema(infoOf(op).text).value());
  if (!slot.compare_exchange_strong(known, parsed.get(), std::memory_order_acq_rel)) return known;
  return parsed.release();
}

}  // namespace wick
