#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/api/check_result.h"  // IWYU pragma: export
#include "wick/api/script.h"        // IWYU pragma: export
#include "wick/api/source_loader.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/resolver.h"
#include "wick/torch/archive/archive.h"  // IWYU pragma: export
#include "wick/torch/archive/summary.h"  // IWYU pragma: export
#include "wick/types/schema/operator_registry.h"
#include "wick/types/type.h"

namespace wick {

class TensorLoader;

struct FrontendOptions {
  // Asked about names in this order, before the builtins.
  std::vector<ResolverPtr> resolvers;
  // The names that they know, for "did you mean".
  std::vector<std::string> known_names;
  // Their classes and enums, whose objects a script may meet in an `Any`.
  std::vector<TypePtr> classes;
  // What `torch` and `torch.ops` offer. Null means PyTorch's own operators.
  std::shared_ptr<const OperatorRegistry> operators;
  // What an editor shows of the host's own, by names such as `ns::name`.
  std::map<std::string, Remark> operator_remarks;
  // Finds imported scripts. Without one, no file is ever read.
  std::shared_ptr<const SourceLoader> loader;
  // Whether scripts know `torch` and `Tensor`.
  bool torch = true;
  // The standard modules that scripts can't import.
  std::vector<std::string> omitted_modules;
  // Whether an operator can run. A top-level statement that needs one that can't may be left out.
  // Null means that all can.
  std::function<bool(const FunctionSchema&)> can_link;
  // Reads the weights of the models that scripts load. Without one, they can only be checked.
  std::shared_ptr<const TensorLoader> tensor_loader;
};

struct Inspection {
  // An unknown operator is an error here, with the code MissingOperator.
  CheckResult checked;
  // Absent if the archive can't be read.
  std::optional<ArchiveSummary> summary;
};

// Checks scripts and emits their IR. It is all that a host needs if it runs nothing, and it links
// no VM. It is immutable and cheap to copy, and threads may share it.
class Frontend {
 public:
  explicit Frontend(FrontendOptions options = {});

  CheckResult check(Script script, const CheckOptions& options = {}) const;
  // Checks an archive's code and saved values, and reads none of its weights. The options' names
  // and expression are about the root module's methods.
  CheckResult check(const Archive& archive, const CheckOptions& options = {}) const;
  Inspection inspect(const Archive& archive) const;

  // The type that an annotation such as `Dict[str, int]` stands for in a script.
  absl::StatusOr<TypePtr> parseType(std::string_view annotation) const;

  const OperatorRegistry& operators() const;

 private:
  friend class CheckSession;

  std::shared_ptr<const FrontendOptions> options_;
};

}  // namespace wick
