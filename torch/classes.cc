#include "wick/torch/classes.h"

#include <memory>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/torch/futures.h"
#include "wick/torch/operator_function.h"
#include "wick/torch/operator_members.h"
#include "wick/torch/operators.h"
#include "wick/torch/tensor_data.h"
#include "wick/torch/tensor_members.h"
#include "wick/types/scalar_type.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

class Class final : public SugaredValue {
 public:
  struct Parts {
    TypePtr type;
    SugaredValuePtr constructor = nullptr;
    std::unique_ptr<Members> members = nullptr;
    Intrinsic intrinsic = Intrinsic::None;
  };

  Class(std::string_view name, Parts parts) : name_(name), parts_(std::move(parts)) {}

  std::string kind() const override { return absl::StrCat("class `", name_, "`"); }
  TypePtr asType() override { return parts_.type; }
  Intrinsic intrinsic() const override { return parts_.intrinsic; }
  Members* instanceMembers() override { return parts_.members.get(); }

  Operand call(Emitter& emitter, const Call& call) override {
    if (parts_.constructor != nullptr) return parts_.constructor->call(emitter, call);
    if (parts_.type != TensorType::get()) return SugaredValue::call(emitter, call);
    emitter.error(Code::NotCallable, "a script can't make a tensor by calling its class")
        .help("use `torch.tensor(data)`, or a function such as `torch.zeros(size)`");
    return emitter.poison();
  }

  TypePtr parameterType(size_t position, std::string_view keyword) override {
    if (parts_.constructor == nullptr) return nullptr;
    return parts_.constructor->parameterType(position, keyword);
  }

 private:
  std::string name_;
  Parts parts_;
};

// `torch.LongTensor` and its kin, which take data, a tensor or sizes.
class TypedConstructor final : public SugaredValue {
 public:
  explicit TypedConstructor(ScalarType dtype) : dtype_(dtype) {}

  std::string kind() const override { return "a class of tensors"; }

  Operand call(Emitter& emitter, const Call& call) override {
    const Keyword dtype = {.name = "dtype",
                           .operand = emitter.integer(static_cast<int64_t>(dtype_))};
    std::vector<Value*> sizes;
    for (const Operand& operand : call.positional) {
      if (operand.value != nullptr && operand.value->type()->is<IntType>())
        sizes.push_back(operand.value);
    }
    if (call.keywords.empty() && sizes.size() == call.positional.size()) {
      if (sizes.empty()) sizes.push_back(emitter.integer(0));
      return callOperator(emitter, "aten::zeros",
                          {emitter.emit(Op::ListConstruct, sizes, ListType::ofInts())}, {dtype});
    }
    // Python takes a `torch.Size` for sizes and a list for data, and here the two have one type.
    const Value* data = call.positional.size() == 1 ? call.positional[0].value : nullptr;
    const Node* made_by = data != nullptr ? definedBy(data, Op::Operator) : nullptr;
    if (!call.keywords.empty() || call.positional.size() != 1 || isNumber(call.positional[0]) ||
        (made_by != nullptr && made_by->schema().name() == "aten::size")) {
      emitter.error(Code::InvalidArgument,
                    "this class takes a list of data, or an int for each size");
      return emitter.poison();
    }
    return emitAsTensor(emitter, {.positional = call.positional, .keywords = {dtype}});
  }

 private:
  ScalarType dtype_;
};

constexpr std::pair<std::string_view, ScalarType> kTypedTensors[] = {
    {"torch.BFloat16Tensor", ScalarType::BFloat16}, {"torch.BoolTensor", ScalarType::Bool},
    {"torch.ByteTensor", ScalarType::Byte},         {"torch.CharTensor", ScalarType::Char},
    {"torch.DoubleTensor", ScalarType::Double},     {"torch.FloatTensor", ScalarType::Float},
    {"torch.HalfTensor", ScalarType::Half},         {"torch.IntTensor", ScalarType::Int},
    {"torch.LongTensor", ScalarType::Long},         {"torch.ShortTensor", ScalarType::Short},
};

// Each is `BroadcastingListN[int]`.
constexpr std::pair<std::string_view, Intrinsic> kSizeAnnotations[] = {
    {"torch.nn.common_types._size_1_t", Intrinsic::Broadcasting1},
    {"torch.nn.common_types._size_2_t", Intrinsic::Broadcasting2},
    {"torch.nn.common_types._size_3_t", Intrinsic::Broadcasting3},
    {"torch.nn.common_types._size_4_t", Intrinsic::Broadcasting4},
    {"torch.nn.common_types._size_5_t", Intrinsic::Broadcasting5},
    {"torch.nn.common_types._size_6_t", Intrinsic::Broadcasting6},
};

constexpr OperatorMembers::Alias kDeviceAttributes[] = {{"index", "prim::index"},
                                                        {"type", "prim::type"}};

class DeviceMembers final : public OperatorMembers {
 public:
  explicit DeviceMembers(const OperatorRegistry& registry)
      : OperatorMembers(registry, DeviceObjType::get(), kDeviceAttributes) {}

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return name == "__eq__" || name == "__ne__";
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    std::vector<Operand> operands = {self};
    operands.insert(operands.end(), call.positional.begin(), call.positional.end());
    const FunctionSchema* schema =
        registry().find(name == "__eq__" ? "aten::eq" : "aten::ne", "device");
    return emitOperator(emitter, absl::StrCat("Device.", name), {schema}, nullptr,
                        {.positional = operands, .keywords = call.keywords}, Conventions::Torch);
  }

  // Here `self` is the str that is passed for a Device.
  Value* convertImplicitly(Emitter& emitter, Value* self, const TypePtr& to) override {
    return self->type()->is<StringType>() ? callOperator(emitter, "aten::device", {self}) : nullptr;
  }

  std::vector<std::string> names(const TypePtr& self) override { return {"index", "type"}; }
};

}  // namespace

SugaredValuePtr makeClass(Catalog& catalog, std::string_view dotted_name) {
  const OperatorRegistry& registry = catalog.registry();
  const auto make = [&](Class::Parts parts) {
    return std::make_shared<Class>(dotted_name, std::move(parts));
  };
  const auto constructor = [&](std::string_view qualified_name) {
    return makeOperatorFunction(registry, std::string(dotted_name), qualified_name);
  };

  if (dotted_name == "torch.Tensor") {
    return make({.type = TensorType::get(), .members = makeTensorMembers(catalog)});
  }
  for (const auto& [name, dtype] : kTypedTensors) {
    if (name == dotted_name)
      return make({TensorType::get(), std::make_shared<TypedConstructor>(dtype)});
  }
  for (const auto& [name, intrinsic] : kSizeAnnotations) {
    if (name == dotted_name) return make({.type = ListType::ofInts(), .intrinsic = intrinsic});
  }
  if (dotted_name == "torch.device") {
    return make({DeviceObjType::get(), constructor("aten::device"),
                 std::make_unique<DeviceMembers>(registry)});
  }
  if (dotted_name == "torch.Generator") {
    return make({GeneratorType::get(), constructor("aten::Generator"),
                 std::make_unique<OperatorMembers>(registry, GeneratorType::get())});
  }
  if (dotted_name == "torch.jit.Future") {
    return make({.members = makeFutureMembers(), .intrinsic = Intrinsic::Future});
  }
  if (dotted_name == "torch.distributed.rpc.RRef") {
    return make(
        {.members = std::make_unique<OperatorMembers>(registry, RRefType::create(AnyType::get())),
         .intrinsic = Intrinsic::RRef});
  }
  if (dotted_name == "torch.Size") return make({ListType::ofInts(), constructor("aten::Size")});
  if (dotted_name == "torch.dtype" || dotted_name == "torch.layout" ||
      dotted_name == "torch.memory_format") {
    return make({IntType::get()});
  }
  if (dotted_name == "torch.qscheme") return make({IntType::get(), constructor("aten::qscheme")});
  if (dotted_name == "torch.Stream") return make({StreamObjType::get()});
  return nullptr;
}

std::vector<std::string_view> classNames() {
  return {"torch.Generator",
          "torch.Size",
          "torch.Stream",
          "torch.Tensor",
          "torch.device",
          "torch.dtype",
          "torch.jit.Future",
          "torch.layout",
          "torch.memory_format",
          "torch.qscheme",
          "torch.distributed.rpc.RRef"};
}

}  // namespace wick::torch
