#include "wick/torch/tensor_members.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/torch/arrays.h"
#include "wick/torch/operator_members.h"
#include "wick/torch/operators.h"
#include "wick/torch/tensor_data.h"
#include "wick/torch/tensor_indexing.h"
#include "wick/torch/tensor_operators.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

using Alias = OperatorMembers::Alias;

constexpr Alias kAttributes[] = {
    {"H", "aten::matrix_H"},
    {"T", "aten::numpy_T"},
    {"data", "prim::data"},
    {"device", "prim::device"},
    {"dtype", "prim::dtype"},
    {"grad", "prim::grad"},
    {"imag", "aten::imag"},
    {"is_cpu", "prim::is_cpu"},
    {"is_cuda", "prim::is_cuda"},
    {"is_ipu", "prim::is_ipu"},
    {"is_leaf", "aten::is_leaf"},
    {"is_maia", "prim::is_maia"},
    {"is_meta", "prim::is_meta"},
    {"is_mkldnn", "prim::is_mkldnn"},
    {"is_mps", "prim::is_mps"},
    {"is_mtia", "prim::is_mtia"},
    {"is_nested", "prim::is_nested"},
    {"is_quantized", "prim::is_quantized"},
    {"is_sparse", "prim::is_sparse"},
    {"is_sparse_csr", "prim::is_sparse_csr"},
    {"is_vulkan", "prim::is_vulkan"},
    {"is_xla", "prim::is_xla"},
    {"is_xpu", "prim::is_xpu"},
    {"itemsize", "prim::itemsize"},
    {"layout", "prim::layout"},
    {"mH", "aten::mH"},
    {"mT", "aten::mT"},
    {"name", "prim::name"},
    {"nbytes", "prim::nbytes"},
    {"ndim", "aten::dim"},
    {"real", "aten::real"},
    {"requires_grad", "prim::requires_grad"},
    {"retains_grad", "aten::retains_grad"},
    {"shape", "aten::size"},
};

constexpr Alias kRenamedMethods[] = {
    {"__abs__", "aten::abs"},
    {"__bool__", "aten::is_nonzero"},
    {"__invert__", "aten::bitwise_not"},
    {"__iter__", "aten::unbind"},
    {"__neg__", "aten::neg"},
    {"__pos__", "aten::positive"},
    {"__round__", "aten::round"},
    {"ndimension", "aten::dim"},
    {"nelement", "aten::numel"},
    {"type", "aten::to"},
};

// These take no argument, and their operators don't call the tensor `self`.
constexpr Alias kConversions[] = {
    {"__complex__", "aten::ComplexImplicit"},
    {"__float__", "aten::Float"},
    {"__index__", "aten::IntImplicit"},
    {"__int__", "aten::Int"},
    {"__len__", "aten::len"},
};

// Each is `self.to(torch.NAME)`.
struct Cast {
  std::string_view name;
  ScalarType dtype;
};

constexpr Cast kCasts[] = {
    {"bfloat16", ScalarType::BFloat16},   {"bool", ScalarType::Bool},
    {"byte", ScalarType::Byte},           {"cdouble", ScalarType::ComplexDouble},
    {"cfloat", ScalarType::ComplexFloat}, {"char", ScalarType::Char},
    {"double", ScalarType::Double},       {"float", ScalarType::Float},
    {"half", ScalarType::Half},           {"int", ScalarType::Int},
    {"long", ScalarType::Long},           {"short", ScalarType::Short},
};

bool checkArgumentCount(Emitter& emitter, std::string_view name, const Call& call, size_t count) {
  if (call.positional.size() == count && call.keywords.empty()) return true;
  constexpr std::string_view kCounts[] = {"no arguments", "one argument", "two arguments"};
  emitter.error(Code::ArgumentMismatch, absl::StrCat("`Tensor.", name, "` takes ", kCounts[count]));
  return false;
}

// A dtype is an int, so only the way it is written tells `x.view(torch.int32)` from `x.view(3)`.
bool isWrittenAsDtype(Emitter& emitter, const Operand& operand) {
  if (operand.value == nullptr) return false;
  if (const Node* node = definedBy(operand.value, Op::Operator)) {
    return node->schema().name() == "prim::dtype";
  }
  const std::optional<int64_t> number = constantInt(operand.value);
  if (!number) return false;
  const std::string_view text =
      emitter.function().unit().sources().text(operand.value->node()->range());
  return findScalarType(text.substr(text.rfind('.') + 1)) == static_cast<ScalarType>(*number);
}

class TensorMembers final : public OperatorMembers {
 public:
  explicit TensorMembers(Catalog& catalog)
      : OperatorMembers(catalog.registry(), TensorType::get(), kAttributes, kRenamedMethods),
        catalog_(catalog) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (name != "grad") return OperatorMembers::get(emitter, self, name);
    // Its type is Tensor, as in TorchScript. A test for None looks through the cast.
    return emitter.emit(Op::CheckedCast, {callOperator(emitter, "wick::grad", {self})},
                        TensorType::get(), emitter.graph().keep(std::string_view(".grad")));
  }

  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    if (name != "requires_grad" && name != "data") return false;
    callOperator(emitter, name == "data" ? "aten::set_data" : "aten::requires_grad_",
                 {self, value});
    return true;
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return methodOf(name).kind != Kind::Missing;
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    const Method method = methodOf(name);
    if (method.argument_count && !checkArgumentCount(emitter, name, call, *method.argument_count)) {
      return emitter.poison();
    }
    switch (method.kind) {
      case Kind::Binary:
        return emitBinaryMethod(emitter, *method.binary, method.member->overloads, self,
                                call.positional[0]);
      case Kind::Cast:
        return callOperator(emitter, "aten::to",
                            {self, emitter.integer(static_cast<int64_t>(method.dtype))});
      case Kind::Contains: {
        Value* equal = callMethod(emitter, self, "__eq__", call).value;
        if (isPoison(equal->type())) return equal;
        return callOperator(emitter, "aten::is_nonzero",
                            {callOperator(emitter, "aten::any", {equal})});
      }
      case Kind::Conversion:
        return callOperator(emitter, method.conversion, {self});
      case Kind::Functional:
        return callFunctional(emitter, self, name, call);
      case Kind::GetItem:
        return emitTensorGetItem(emitter, self, call.positional[0]);
      case Kind::NumPy:
        return asArray(self);
      case Kind::SetItem:
        emitTensorSetItem(emitter, self, call.positional[0], call.positional[1]);
        return emitter.none();
      case Kind::ToList:
        return emitToList(emitter, self, call);
      case Kind::View:
        if (call.positional.size() == 1 && isWrittenAsDtype(emitter, call.positional[0])) {
          return emitOperator(emitter, "Tensor.view", {registry().find("aten::view", "dtype")},
                              self, call, Conventions::Torch);
        }
        break;
      case Kind::Missing:
      case Kind::Operator:
        break;
    }
    return emitOperator(emitter, method.member->display_name, method.member->overloads, self, call,
                        Conventions::Torch);
  }

  Value* convertImplicitly(Emitter& emitter, Value* self, const TypePtr& to) override {
    switch (to->kind()) {
      case TypeKind::IntType:
        return callOperator(emitter, "aten::IntImplicit", {self});
      case TypeKind::FloatType:
        return callOperator(emitter, "aten::FloatImplicit", {self});
      case TypeKind::ComplexType:
        return callOperator(emitter, "aten::ComplexImplicit", {self});
      case TypeKind::NumberType:
        return callOperator(emitter, "aten::ScalarImplicit", {self});
      default:
        return nullptr;
    }
  }

  std::vector<std::string> names(const TypePtr& self) override {
    std::vector<std::string> names = OperatorMembers::names(self);
    for (const Cast& cast : kCasts) names.emplace_back(cast.name);
    names.insert(names.end(), {"tolist", "unique"});
    return names;
  }

 private:
  enum class Kind : uint8_t {
    Missing,
    Operator,
    Binary,
    Cast,
    Contains,
    Conversion,
    Functional,  // in `torch.functional`, where it takes more than its operator does
    GetItem,
    NumPy,
    SetItem,
    ToList,
    View,
  };

  struct Method {
    Kind kind;
    std::optional<uint8_t> argument_count = std::nullopt;  // if no signature checks it
    ScalarType dtype = ScalarType::Undefined;
    const Member* member = nullptr;
    const BinaryMethod* binary = nullptr;
    std::string_view conversion = {};
  };

  // Valid until the next call.
  const Method& methodOf(std::string_view name) {
    if (const auto known = methods_.find(name); known != methods_.end()) return known->second;
    return methods_.emplace(name, classify(name)).first->second;
  }

  Method classify(std::string_view name) {
    if (const BinaryMethod* binary = findBinaryMethod(name)) {
      return {Kind::Binary, 1, {}, &find(binary->operator_name), binary};
    }
    if (const Cast* cast = std::ranges::find(kCasts, name, &Cast::name); cast != std::end(kCasts)) {
      return {Kind::Cast, 0, cast->dtype};
    }
    if (const Alias* conversion = std::ranges::find(kConversions, name, &Alias::name);
        conversion != std::end(kConversions)) {
      return {
          .kind = Kind::Conversion, .argument_count = 0, .conversion = conversion->qualified_name};
    }
    if (name == "__contains__") return {Kind::Contains, 1};
    if (name == "__getitem__") return {Kind::GetItem, 1};
    if (name == "__setitem__") return {Kind::SetItem, 2};
    if (name == "numpy") return {Kind::NumPy, 0};
    if (name == "tolist") return {Kind::ToList};
    if (name == "norm" || name == "unique") {
      if (catalog_.library("torch.functional") != nullptr) return {Kind::Functional};
    }
    const Member& member = find(name);
    if (member.overloads.empty()) return {Kind::Missing};
    return {.kind = name == "view" ? Kind::View : Kind::Operator, .member = &member};
  }

  // `norm` is the operator, but that has no default for `p` once there is a `dim`.
  Operand callFunctional(Emitter& emitter, Value* self, std::string_view name, Call call) {
    const bool has_order =
        name == "norm" &&
        (!call.positional.empty() || std::ranges::count(call.keywords, "p", &Keyword::name) != 0);
    if (has_order) {
      return OperatorMembers::callMethod(emitter, self, name, call);
    }
    std::vector<Operand> positional = {self};
    positional.insert(positional.end(), call.positional.begin(), call.positional.end());
    call.positional = positional;
    return catalog_.find(absl::StrCat("torch.functional.", name))->call(emitter, call);
  }

  Catalog& catalog_;
  absl::flat_hash_map<std::string, Method> methods_;
};

}  // namespace

std::unique_ptr<Members> makeTensorMembers(Catalog& catalog) {
  return std::make_unique<TensorMembers>(catalog);
}

}  // namespace wick::torch
