#include "wick/torch/archive/models.h"

#include <optional>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/torch/archive/foreign_classes.h"
#include "wick/torch/archive/namespace_value.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/types.h"

namespace wick::archive {
namespace {

// Whether a `map_location` leaves the weights where a backend puts them.
bool keepsDevice(const Value* location) {
  if (const Node* call = definedBy(location, Op::Operator);
      call != nullptr && call->schema().name() == "aten::device") {
    location = call->input(0);
  }
  return location->type()->is<NoneType>() || constantString(location) == "cpu";
}

}  // namespace

class Models::LoadFunction final : public SugaredValue {
 public:
  explicit LoadFunction(Models& models)
      : models_(models), schema_(*parseSchema("load(str f, Any map_location=None) -> ()")) {}

  std::string kind() const override { return "function `torch.jit.load`"; }

  Operand call(Emitter& emitter, const Call& call) override {
    const std::optional<Match> match =
        matchOverloads(emitter, "torch.jit.load", {&schema_}, nullptr, call, Conventions::Python);
    if (!match || isPoison(match->inputs[0]) || isPoison(match->inputs[1])) return emitter.poison();
    const std::optional<std::string_view> path = constantString(match->inputs[0]);
    if (!path) {
      emitter.error(Code::Unsupported, "Wick supports `torch.jit.load` only of a constant path")
          .note("the model is read as the script is compiled, so that calls of it can be checked");
      return emitter.poison();
    }
    if (!keepsDevice(match->inputs[1])) {
      emitter.error(Code::Unsupported, "Wick supports only `\"cpu\"` as a `map_location`");
      return emitter.poison();
    }

    const absl::StatusOr<Model*>& model = models_.load(*path);
    if (!model.ok()) {
      reportProblem(emitter.function().unit().diagnostics(), model.status(), emitter.range());
      return emitter.poison();
    }
    const GraphFunction& builder = (*model)->rootBuilder();
    return emitter.emit(Op::CallFunction, {}, builder.resultType(), {.function = &builder});
  }

 private:
  Models& models_;
  FunctionSchema schema_;
};

Models::Models(Checker& checker, const OperatorRegistry& registry, const TensorLoader* loader,
               Open open)
    : checker_(checker), registry_(registry), loader_(loader), open_(std::move(open)) {}

absl::StatusOr<Model*> Models::add(const Archive& archive) {
  ABSL_ASSIGN_OR_RETURN(std::unique_ptr<Model> opened,
                        Model::open(archive, checker_, registry_, loader_));
  Model* model = opened_.emplace_back(std::move(opened)).get();
  ABSL_RETURN_IF_ERROR(model->read());
  return read_.emplace_back(model);
}

const absl::StatusOr<Model*>& Models::load(std::string_view path) {
  const auto [entry, is_new] =
      by_path_.try_emplace(std::string(path), absl::FailedPreconditionError("it loads itself"));
  if (!is_new) return entry->second;
  const absl::StatusOr<Archive> archive = open_(path);
  entry->second = archive.ok() ? add(*archive) : archive.status();
  if (!entry->second.ok()) {
    entry->second = absl::InvalidArgumentError(
        absl::StrCat("can't load `", path, "`: ", entry->second.status().message()));
  }
  return entry->second;
}

SugaredValuePtr Models::jitModule() {
  return std::make_shared<NamespaceValue>("torch.jit", [this](std::string_view name) {
    return name == "load" ? std::make_shared<LoadFunction>(*this) : nullptr;
  });
}

SugaredValuePtr Models::findForeignClass(std::string_view name) {
  if (!absl::ConsumePrefix(&name, kForeignClasses) || !absl::ConsumePrefix(&name, "."))
    return nullptr;
  if (foreign_classes_ == nullptr) foreign_classes_ = makeForeignClasses();
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(name, absl::MaxSplits('.', 1));
  return parts.second.empty() ? nullptr
                              : foreign_classes_->member(parts.first)->member(parts.second);
}

void Models::emitRestoration() {
  for (Model* model : read_) model->emitRestoration();
}

}  // namespace wick::archive
