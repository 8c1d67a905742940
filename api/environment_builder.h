#pragma once

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/api/binder.h"
#include "wick/api/environment.h"
#include "wick/api/frontend.h"
#include "wick/api/source_loader.h"
#include "wick/archive/tensor_loader.h"
#include "wick/resolver/resolver.h"
#include "wick/runtime/linker.h"

namespace wick {

// Collects what scripts may use. Nothing can fail until build(), which reports the first mistake.
class EnvironmentBuilder : public Binder {
 public:
  EnvironmentBuilder();
  EnvironmentBuilder(EnvironmentBuilder&&) = default;
  EnvironmentBuilder& operator=(EnvironmentBuilder&&) = default;

  // Resolvers are asked in the order in which they were added, before what is bound and the
  // builtins. All threads that compile share them.
  EnvironmentBuilder& addResolver(ResolverPtr resolver);
  // Declares `torch.ops.ns.name` operators from signatures, one a line. The backend runs them.
  // `origin` says in an error where the text came from.
  EnvironmentBuilder& declareOperators(std::string signatures, std::string origin = "operators");
  // Declares what a `.pyi` stub does, so that scripts can be checked without their host.
  EnvironmentBuilder& declareStub(Script stub);
  // Lets scripts import other scripts. Without a loader, no file is ever read.
  EnvironmentBuilder& setLoader(std::shared_ptr<const SourceLoader> loader);
  // Implements the operators that the host doesn't, such as those on tensors.
  EnvironmentBuilder& setBackend(std::shared_ptr<const runtime::Linker> backend);
  // Makes the backend's tensors from those that an archive holds.
  EnvironmentBuilder& setTensorLoader(std::shared_ptr<const TensorLoader> loader);
  // Runs hot functions as machine code: see `nativeCode()` in wick/runtime/native/native_code.h.
  // Without one, or with null, programs are interpreted.
  EnvironmentBuilder& setCodeGenerator(std::shared_ptr<const runtime::CodeGenerator> generator);
  // Leaves out `torch` and `Tensor`.
  EnvironmentBuilder& withoutTorch();
  // Leaves out a standard module, such as "random".
  EnvironmentBuilder& withoutModule(std::string name);

  absl::StatusOr<Environment> build() const;

 private:
  struct NamedText {
    std::string origin;
    std::string text;
  };

  FrontendOptions options_;
  std::vector<NamedText> signatures_;
  std::vector<Script> stubs_;
  std::shared_ptr<const runtime::Linker> backend_;
  std::shared_ptr<const runtime::CodeGenerator> code_generator_;
};

}  // namespace wick
