#include "wick/torch/archive/foreign_classes.h"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/resolver/members.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/torch/archive/namespace_value.h"
#include "wick/types/foreign_class.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::archive {
namespace {

// For each of these classes, the method `m` is the operator of this prefix and `m`.
constexpr std::pair<std::string_view, std::string_view> kMethodPrefixes[] = {
    {"quantized.Conv2dPackedParamsBase", "quantized::conv2d_"},
    {"quantized.Conv3dPackedParamsBase", "quantized::conv3d_"},
    {"quantized.EmbeddingPackedParamsBase", "quantized::embedding_bag_"},
    {"quantized.LinearPackedParamsBase", "quantized::linear_"},
};

class ForeignClass final : public SugaredValue, private Members {
 public:
  explicit ForeignClass(std::string name)
      : name_(std::move(name)), type_(foreignClass(absl::StrCat(kForeignClasses, ".", name_))) {}

  std::string kind() const override { return absl::StrCat("the C++ class `", name_, "`"); }
  TypePtr asType() override { return type_; }
  Members* instanceMembers() override { return this; }

 private:
  std::optional<Operand> get(Emitter&, Value*, std::string_view) override { return std::nullopt; }
  bool hasAttribute(const TypePtr&, std::string_view) override { return false; }
  bool hasMethod(const TypePtr&, std::string_view name) override { return find(name) != nullptr; }
  std::vector<std::string> names(const TypePtr&) override { return {}; }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    return emitOperator(emitter, name, {find(name)}, self, call, Conventions::Python);
  }

  const FunctionSchema* find(std::string_view method) const {
    for (const auto& [name, prefix] : kMethodPrefixes) {
      if (name == name_) return OperatorRegistry::builtin().find(absl::StrCat(prefix, method), "");
    }
    return nullptr;
  }

  std::string name_;
  TypePtr type_;
};

}  // namespace

SugaredValuePtr makeForeignClasses() {
  return std::make_shared<NamespaceValue>(std::string(kForeignClasses), [](std::string_view name) {
    return std::make_shared<NamespaceValue>(
        absl::StrCat(kForeignClasses, ".", name),
        [library = std::string(name)](std::string_view class_name) {
          return std::make_shared<ForeignClass>(absl::StrCat(library, ".", class_name));
        });
  });
}

}  // namespace wick::archive
