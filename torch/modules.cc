#include "wick/torch/modules.h"

#include <algorithm>
#include <limits>
#include <memory>
#include <numbers>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/emitter.h"
#include "wick/torch/classes.h"
#include "wick/torch/flag_dispatch.h"
#include "wick/torch/helpers.h"
#include "wick/torch/operator_function.h"
#include "wick/torch/operators.h"
#include "wick/types/scalar_type.h"

namespace wick::torch {
namespace {

struct ModuleSpec {
  std::string_view name;
  // A member `x` that nothing else defines is the operator of this prefix and `x`, if there is one.
  std::string_view operator_prefix = {};
};

constexpr ModuleSpec kModules[] = {
    {"torch", "aten::"},
    {"torch._C", "aten::"},
    {"torch._C._VariableFunctions", "aten::"},
    {"torch._C._fft", "aten::"},
    {"torch._C._linalg", "aten::"},
    {"torch._C._nn", "aten::"},
    {"torch._C._special", "aten::"},
    {"torch._VF", "aten::"},
    {"torch._jit_internal"},
    {"torch.amp"},
    {"torch.autograd"},
    {"torch.autograd.profiler"},
    {"torch.backends"},
    {"torch.backends.cudnn"},
    {"torch.compiler"},
    {"torch.cpu"},
    {"torch.cpu.amp"},
    {"torch.cuda", "wick::cuda_"},
    {"torch.cuda.amp"},
    {"torch.fft", "aten::fft_"},
    {"torch.distributed"},
    {"torch.distributed.rpc"},
    {"torch.functional", "aten::"},
    {"torch.futures"},
    {"torch.fx"},
    {"torch.jit"},
    {"torch.jit.annotations"},
    {"torch.linalg", "aten::linalg_"},
    {"torch.nn"},
    {"torch.nn._reduction"},
    {"torch.nn.common_types"},
    {"torch.nn.functional"},
    {"torch.nn.init"},
    {"torch.nn.modules"},
    {"torch.nn.modules.utils"},
    {"torch.nn.parameter"},
    {"torch.nn.utils"},
    {"torch.nn.utils.rnn"},
    {"torch.onnx"},
    {"torch.ops"},
    {"torch.overrides"},
    {"torch.profiler"},
    {"torch.sparse", "aten::_sparse_"},
    {"torch.special", "aten::special_"},
};

// A name for something that has another dotted name, or for an operator.
struct ModuleAlias {
  std::string_view name;
  std::string_view target;
};

constexpr ModuleAlias kAliases[] = {
    {"torch.Future", "torch.jit.Future"},
    {"torch._C.Future", "torch.jit.Future"},
    {"torch._C.Generator", "torch.Generator"},
    {"torch._C._get_tracing_state", "torch.jit.is_tracing"},
    {"torch.amp.autocast", "torch.autocast"},
    {"torch.autograd.backward", "aten::backward"},
    {"torch.autograd.enable_grad", "torch.enable_grad"},
    {"torch.autograd.grad", "aten::grad"},
    {"torch.autograd.no_grad", "torch.no_grad"},
    {"torch.autograd.set_grad_enabled", "torch.set_grad_enabled"},
    {"torch.backends.cudnn.is_acceptable", "aten::cudnn_is_acceptable"},
    {"torch.cdist", "torch.functional.cdist"},
    {"torch.compiler.is_compiling", "torch.jit.is_tracing"},
    {"torch.compiler.is_dynamo_compiling", "torch.jit.is_tracing"},
    {"torch.compiler.is_exporting", "torch.jit.is_tracing"},
    {"torch.fork", "torch.jit.fork"},
    {"torch.futures.Future", "torch.jit.Future"},
    {"torch.get_default_dtype", "wick::get_default_dtype"},
    {"torch.jit._fork", "torch.jit.fork"},
    {"torch.jit._unwrap_optional", "aten::_unwrap_optional"},
    {"torch.jit._wait", "torch.jit.wait"},
    {"torch.lu", "torch.functional.lu"},
    {"torch.nn.Parameter", "torch.Tensor"},
    {"torch.nn.functional.logsigmoid", "aten::log_sigmoid"},
    {"torch.nn.parameter.Parameter", "torch.Tensor"},
    {"torch.nn.utils.rnn.pad_sequence", "aten::pad_sequence"},
    {"torch.norm", "torch.functional.norm"},
    {"torch.onnx.is_in_onnx_export", "torch.jit.is_tracing"},
    {"torch.overrides.has_torch_function", "aten::has_torch_function"},
    {"torch.overrides.has_torch_function_unary", "aten::has_torch_function"},
    {"torch.overrides.has_torch_function_variadic", "aten::has_torch_function"},
    {"torch.profiler.record_function", "torch.autograd.profiler.record_function"},
    {"torch.stft", "torch.functional.stft"},
    {"torch.tensordot", "torch.functional.tensordot"},
    {"torch.unique", "torch.functional.unique"},
    {"torch.unique_consecutive", "torch.functional.unique_consecutive"},
    {"torch.wait", "torch.jit.wait"},
};

// The members of `torch.nn.functional` that are just the operator of the same name.
constexpr std::string_view kFunctionalOperators[] = {
    "adaptive_avg_pool1d",
    "adaptive_avg_pool2d",
    "adaptive_avg_pool3d",
    "avg_pool1d",
    "avg_pool2d",
    "avg_pool3d",
    "bilinear",
    "celu_",
    "channel_shuffle",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_tbc",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "cosine_similarity",
    "elu_",
    "gelu",
    "glu",
    "group_norm",
    "hardshrink",
    "hardtanh_",
    "layer_norm",
    "leaky_relu_",
    "linear",
    "native_channel_shuffle",
    "one_hot",
    "pad",
    "pairwise_distance",
    "pdist",
    "pixel_shuffle",
    "pixel_unshuffle",
    "prelu",
    "relu_",
    "rms_norm",
    "rrelu_",
    "scaled_dot_product_attention",
    "selu_",
    "sigmoid",
    "softplus",
    "softshrink",
    "tanh",
    "threshold_",
};

struct NamedIntrinsic {
  std::string_view name;
  Intrinsic intrinsic;
};

constexpr NamedIntrinsic kIntrinsics[] = {
    {"torch.jit.BroadcastingList1", Intrinsic::Broadcasting1},
    {"torch.jit.BroadcastingList2", Intrinsic::Broadcasting2},
    {"torch.jit.BroadcastingList3", Intrinsic::Broadcasting3},
    {"torch.jit.Dict", Intrinsic::Dict},
    {"torch.jit.Final", Intrinsic::Final},
    {"torch.jit.List", Intrinsic::List},
    {"torch.jit.Optional", Intrinsic::Optional},
    {"torch.jit.Tuple", Intrinsic::Tuple},
    {"torch.jit.Union", Intrinsic::Union},
    {"torch.jit._overload", Intrinsic::Overload},
    {"torch.jit._overload_method", Intrinsic::Overload},
    {"torch.jit._script_if_tracing", Intrinsic::Script},
    {"torch.jit.annotate", Intrinsic::Annotate},
    {"torch.jit.export", Intrinsic::NoEffect},
    {"torch.jit.ignore", Intrinsic::Unused},
    {"torch.jit.interface", Intrinsic::Interface},
    {"torch.jit.isinstance", Intrinsic::JitIsInstance},
    {"torch.jit.script_if_tracing", Intrinsic::Script},
    {"torch.jit.script_method", Intrinsic::ScriptMethod},
    {"torch.jit.unused", Intrinsic::Unused},
};

// Layouts, memory formats and quantisation schemes are ints, with PyTorch's numbering.
struct NamedInt {
  std::string_view name;
  int value;
};

constexpr NamedInt kEnumerators[] = {
    {"torch.strided", 0},
    {"torch.sparse_coo", 1},
    {"torch.sparse_csr", 2},
    {"torch._mkldnn", 3},
    {"torch.sparse_csc", 4},
    {"torch.sparse_bsr", 5},
    {"torch.sparse_bsc", 6},
    {"torch.jagged", 7},
    {"torch.contiguous_format", 0},
    {"torch.legacy_contiguous_format", 0},
    {"torch.preserve_format", 1},
    {"torch.channels_last", 2},
    {"torch.channels_last_3d", 3},
    {"torch.per_tensor_affine", 0},
    {"torch.per_channel_affine", 1},
    {"torch.per_tensor_symmetric", 2},
    {"torch.per_channel_symmetric", 3},
    {"torch.per_channel_affine_float_qparams", 4},
};

// Parts of PyTorch that people reach for and that scripts can't use.
constexpr std::string_view kUnsupported[] = {
    "torch.compile", "torch.distributed", "torch.distributions", "torch.finfo",
    "torch.iinfo",   "torch.jit.save",    "torch.jit.trace",     "torch.load",
    "torch.optim",   "torch.utils",       "torch.vmap",
};

template <typename Row, size_t N>
const Row* findRow(const Row (&table)[N], std::string_view name) {
  const Row* row = std::ranges::find(table, name, &Row::name);
  return row != std::end(table) ? row : nullptr;
}

std::optional<IValue> findConstant(std::string_view name) {
  if (const NamedInt* row = findRow(kEnumerators, name)) return IValue(row->value);
  if (name == "torch.pi") return IValue(std::numbers::pi);
  if (name == "torch.e") return IValue(std::numbers::e);
  if (name == "torch.inf") return IValue(std::numeric_limits<double>::infinity());
  if (name == "torch.nan") return IValue(std::numeric_limits<double>::quiet_NaN());
  if (name == "torch.newaxis") return IValue();
  if (name == "torch.backends.cudnn.enabled") return IValue(true);
  if (const std::optional<ScalarType> dtype = findScalarType(name.substr(sizeof("torch")))) {
    return IValue(static_cast<int>(*dtype));
  }
  return std::nullopt;
}

class Module final : public SugaredValue {
 public:
  Module(Catalog& catalog, std::string name, std::string_view operator_prefix)
      : catalog_(catalog), name_(std::move(name)), operator_prefix_(operator_prefix) {}

  std::string kind() const override { return absl::StrCat("module `", name_, "`"); }
  Role role() const override { return Role::Module; }

  SugaredValuePtr member(std::string_view name) override {
    if (const auto known = members_.find(name); known != members_.end()) return known->second;
    SugaredValuePtr value = makeMember(name, absl::StrCat(name_, ".", name));
    if (value != nullptr) members_.emplace(name, value);
    return value;
  }

  Operand attr(Emitter& emitter, std::string_view name) override {
    if (SugaredValuePtr value = member(name)) return value;
    const std::string dotted_name = absl::StrCat(name_, ".", name);
    const bool is_layer = name_ == "torch.nn" && !name.empty() && absl::ascii_isupper(name.front());
    if (is_layer || std::ranges::find(kUnsupported, dotted_name) != std::end(kUnsupported)) {
      Diagnostic& error = emitter.error(Code::Unsupported,
                                        absl::StrCat("Wick doesn't support `", dotted_name, "`"));
      if (is_layer) {
        error.help(
            "use `torch.nn.functional`, or save the model with `torch.jit.save` and give Wick the "
            "`.pt` file");
      }
      return emitter.poison();
    }
    if (name_.starts_with("torch.ops.") && catalog_.registry().names(operator_prefix_).empty()) {
      emitter
          .error(Code::UnknownAttribute,
                 absl::StrCat("there is no operator `", operator_prefix_, name, "`"))
          .help("put its signature in a file, and pass that with `--ops FILE`");
      return emitter.poison();
    }
    return SugaredValue::attr(emitter, name);
  }

  void document(Documentation& out) override { out.script = catalog_.library(name_); }

  std::vector<std::string> memberNames() override {
    std::vector<std::string> names;
    if (const SugaredValuePtr library = catalog_.library(name_)) names = library->memberNames();
    const std::string prefix = name_ + ".";
    const auto add = [&](std::string_view dotted_name) {
      if (dotted_name.starts_with(prefix) && dotted_name.rfind('.') == name_.size()) {
        names.emplace_back(dotted_name.substr(prefix.size()));
      }
    };
    for (const ModuleSpec& row : kModules) add(row.name);
    for (const ModuleAlias& row : kAliases) add(row.name);
    for (const NamedIntrinsic& row : kIntrinsics) add(row.name);
    for (const NamedInt& row : kEnumerators) add(row.name);
    for (const std::string_view name : classNames()) add(name);
    for (const std::string_view name : helperNames()) add(name);
    for (const ScalarType dtype : allScalarTypes()) add(absl::StrCat("torch.", dtypeName(dtype)));
    for (const std::string_view name : kFunctionalOperators) {
      add(absl::StrCat("torch.nn.functional.", name));
    }
    if (!operator_prefix_.empty()) {
      for (const std::string_view name : catalog_.registry().names(operator_prefix_)) {
        names.emplace_back(name.substr(operator_prefix_.size()));
      }
    }
    return names;
  }

 private:
  SugaredValuePtr makeMember(std::string_view name, const std::string& dotted_name) {
    if (name_ == "torch.ops") {
      // A namespace that nothing is in still exists, so that the error names the operator.
      return std::make_shared<Module>(catalog_, dotted_name, absl::StrCat(name, "::"));
    }
    if (name_ == "torch._jit_internal" || name_ == "torch.jit.annotations") {
      return catalog_.find(absl::StrCat("torch.jit.", name));
    }
    if (const ModuleSpec* row = findRow(kModules, dotted_name)) {
      return std::make_shared<Module>(catalog_, dotted_name, row->operator_prefix);
    }
    if (const ModuleAlias* row = findRow(kAliases, dotted_name)) {
      return row->target.starts_with("torch.") ? catalog_.find(row->target)
                                               : makeFunction(dotted_name, row->target);
    }
    if (const NamedIntrinsic* row = findRow(kIntrinsics, dotted_name)) {
      return std::make_shared<IntrinsicValue>(dotted_name, row->intrinsic);
    }
    if (std::optional<IValue> constant = findConstant(dotted_name)) {
      return std::make_shared<ConstantValue>(*std::move(constant));
    }
    if (SugaredValuePtr value = makeClass(catalog_, dotted_name)) return value;
    if (SugaredValuePtr value = makeHelper(dotted_name)) return value;
    if (name_ == "torch.nn.functional" &&
        std::ranges::find(kFunctionalOperators, name) != std::end(kFunctionalOperators)) {
      return makeFunction(dotted_name, absl::StrCat("aten::", name));
    }
    if (const SugaredValuePtr library = catalog_.library(name_)) {
      if (SugaredValuePtr value = library->member(name)) {
        return withFlagDispatch(*library, name, std::move(value));
      }
    }
    if (operator_prefix_.empty()) return nullptr;
    return makeFunction(dotted_name, absl::StrCat(operator_prefix_, name));
  }

  SugaredValuePtr makeFunction(const std::string& dotted_name, std::string_view qualified_name) {
    SugaredValuePtr function =
        makeOperatorFunction(catalog_.registry(), dotted_name, qualified_name);
    return function ? function : makeOperatorFunction(ownOperators(), dotted_name, qualified_name);
  }

  Catalog& catalog_;
  std::string name_;
  std::string operator_prefix_;
  absl::flat_hash_map<std::string, SugaredValuePtr> members_;
};

}  // namespace

SugaredValuePtr makeRootModule(Catalog& catalog) {
  return std::make_shared<Module>(catalog, "torch", kModules[0].operator_prefix);
}

}  // namespace wick::torch
