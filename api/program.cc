#include "wick/api/program.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/host_linker.h"
#include "wick/api/no_such_name.h"
#include "wick/api/out_of_memory.h"
#include "wick/ir/exports.h"
#include "wick/runtime/program.h"

namespace wick {

struct Program::State {
  std::shared_ptr<const HostLinker> linker;
  std::shared_ptr<const runtime::Program> code;
  std::vector<const GraphFunction*> functions;
  absl::flat_hash_map<std::string_view, const GraphFunction*> functions_by_name;
  const GraphFunction* entry = nullptr;
  std::shared_ptr<const Exports> exports;
};

Program::Program(std::shared_ptr<const runtime::Program> code, const CheckResult& checked,
                 std::shared_ptr<const HostLinker> linker) {
  auto state = std::make_shared<State>();
  state->linker = std::move(linker);
  state->code = std::move(code);
  state->functions.assign(checked.functions().begin(), checked.functions().end());
  // Of two definitions with one name, the later counts.
  for (const GraphFunction* function : state->functions) {
    state->functions_by_name[function->name()] = function;
  }
  state->entry = checked.entry();
  state->exports = checked.exports_ ? checked.exports_ : std::make_shared<const Exports>();
  state_ = std::move(state);
}

std::span<const GraphFunction* const> Program::functions() const { return state_->functions; }

absl::StatusOr<const GraphFunction*> Program::find(std::string_view name) const {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<const GraphFunction*> {
    const auto found = state_->functions_by_name.find(name);
    if (found != state_->functions_by_name.end()) return found->second;

    std::vector<std::string_view> names;
    names.reserve(state_->functions.size());
    for (const GraphFunction* function : state_->functions) names.emplace_back(function->name());
    return internal::noSuchName("the program", "function", name, names);
  });
}

absl::StatusOr<const GraphFunction*> Program::findCallee(std::string_view name,
                                                         size_t arguments) const {
  const auto found = exports().constructors.find(name);
  if (found == exports().constructors.end()) return find(name);
  const auto& [versions, problem] = found->second;
  if (versions.empty())
    return absl::InvalidArgumentError(
        absl::StrCat("the host can't make a `", name, "`: ", problem));
  for (const GraphFunction* version : versions) {
    if (version->schema()->arguments().size() >= arguments) return version;
  }
  return versions.back();
}

const Exports& Program::exports() const { return *state_->exports; }

const GraphFunction* Program::entry() const { return state_->entry; }
const CompilationUnit& Program::unit() const { return code()->unit(); }
std::string Program::disassemble() const { return code()->disassemble(); }

const std::shared_ptr<const runtime::Program>& Program::code() const { return state_->code; }

const HostTypes& Program::types() const { return state_->linker->types(); }

}  // namespace wick
