#include "wick/torch/torch_resolver.h"

#include <memory>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_split.h"
#include "wick/torch/catalog.h"
#include "wick/torch/modules.h"
#include "wick/types/types.h"

namespace wick {
namespace {

class TorchResolver final : public Resolver, private torch::Catalog {
 public:
  TorchResolver(const OperatorRegistry& registry, LibraryLookup find_library)
      : registry_(registry), find_library_(std::move(find_library)) {}

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    if (name == "Tensor") return find("torch.Tensor");
    if (name == "Device") return find("torch.device");
    if (name == "Generator") return find("torch.Generator");
    if (name == "Future") return find("torch.jit.Future");
    if (name == "RRef") return find("torch.distributed.rpc.RRef");
    if (name != "torch" && !name.starts_with("torch.")) return nullptr;
    SugaredValuePtr module = find(name);
    return module != nullptr && module->role() == SugaredValue::Role::Module ? module : nullptr;
  }

  TypePtr resolveType(std::string_view name, SourceRange range) override {
    if (name == "Tensor") return TensorType::get();
    if (name == "Device") return DeviceObjType::get();
    if (name == "Generator") return GeneratorType::get();
    return nullptr;
  }

 private:
  const OperatorRegistry& registry() const override { return registry_; }

  SugaredValuePtr find(std::string_view dotted_name) override {
    if (root_ == nullptr) root_ = torch::makeRootModule(*this);
    SugaredValuePtr value;
    for (const std::string_view part : absl::StrSplit(dotted_name, '.')) {
      value = value == nullptr ? root_ : value->member(part);
      if (value == nullptr) break;
    }
    return value;
  }

  SugaredValuePtr library(std::string_view module) override {
    if (find_library_ == nullptr) return nullptr;
    if (const auto known = libraries_.find(module); known != libraries_.end()) return known->second;
    SugaredValuePtr library = find_library_(module);
    libraries_.emplace(module, library);
    return library;
  }

  const OperatorRegistry& registry_;
  LibraryLookup find_library_;
  SugaredValuePtr root_;
  absl::flat_hash_map<std::string, SugaredValuePtr> libraries_;
};

}  // namespace

ResolverPtr makeTorchResolver(const OperatorRegistry& registry, LibraryLookup libraries) {
  return std::make_shared<TorchResolver>(registry, std::move(libraries));
}

}  // namespace wick
