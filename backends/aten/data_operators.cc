// Between tensors and a script's own data: `torch.tensor`, `tolist`, subscripts and text.

// Without this, TensorIndexing.h includes the header of every operator.
#define AT_PER_OPERATOR_HEADERS

#include <algorithm>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "ATen/TensorIndexing.h"
#include "ATen/ops/einsum.h"
#include "ATen/ops/empty.h"
#include "ATen/ops/scalar_tensor.h"
#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "c10/util/safe_numerics.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/tensor_text.h"
#include "wick/backends/aten/values.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

using Complex = c10::complex<double>;

template <typename T>
using ScriptNumber = std::conditional_t<std::is_same_v<T, Complex>, std::complex<double>, T>;

// The dtype that holds any element of `dtype` as a script's number does.
c10::ScalarType widest(c10::ScalarType dtype) {
  if (dtype == at::kBool || dtype == at::kUInt64) return dtype;
  if (c10::isIntegralType(dtype, /*includeBool=*/false)) return at::kLong;
  return c10::isComplexType(dtype) ? at::kComplexDouble : at::kDouble;
}

// Calls `visit` with a value of the C++ type of `dtype`, which widest() gave.
template <typename Visit>
auto withElementType(c10::ScalarType dtype, const Visit& visit) {
  if (dtype == at::kBool) return visit(false);
  if (dtype == at::kLong) return visit(int64_t{});
  if (dtype == at::kUInt64) return visit(uint64_t{});
  return dtype == at::kDouble ? visit(0.0) : visit(Complex());
}

// The elements in order, in the CPU's memory and of the widest dtype.
at::Tensor readable(const at::Tensor& tensor) {
  return tensor.detach()
      .to(at::kCPU, widest(tensor.scalar_type()))
      .resolve_conj()
      .resolve_neg()
      .contiguous();
}

// torch.tensor

// Reads a number, or lists that are nested equally deep.
class DataReader {
 public:
  explicit DataReader(const IValue& data) {
    for (const IValue* first = &data; first->isList(); first = first->elements().data()) {
      shape_.push_back(std::ssize(first->elements()));
      if (shape_.back() == 0) break;
    }
    // Rows can be shared, so small data may describe more than fits in memory.
    uint64_t count = 0;
    TORCH_CHECK(!c10::safe_multiplies_u64(shape_, &count), "the data has too many elements");
    elements_.reserve(count);
    read(data, 0);
  }

  at::Tensor toTensor(std::optional<c10::ScalarType> wanted) const {
    const c10::ScalarType found = dtype_.value_or(c10::get_default_dtype_as_scalartype());
    const c10::ScalarType dtype = wanted.value_or(found);
    const at::Tensor wide = at::empty(shape_, widest(found));
    withElementType(wide.scalar_type(), [&]<typename T>(T) {
      std::ranges::transform(elements_, wide.mutable_data_ptr<T>(),
                             [](const c10::Scalar& element) { return element.to<T>(); });
    });
    if (dtype != wide.scalar_type() && c10::isIntegralType(dtype, false) && wide.numel() > 0) {
      // A cast would wrap round, where storing a number is checked.
      at::scalar_tensor(wide.min().item(), dtype);
      at::scalar_tensor(wide.max().item(), dtype);
    }
    return wide.to(dtype);
  }

 private:
  void read(const IValue& data, size_t depth) {
    TORCH_CHECK_TYPE(data.isList() == (depth < shape_.size()), "the lists are nested unevenly");
    if (!data.isList()) return add(data);
    TORCH_CHECK_VALUE(std::ssize(data.elements()) == shape_[depth], "expected sequence of length ",
                      shape_[depth], " at dim ", depth, " (got ", data.elements().size(), ")");
    for (const IValue& each : data.elements()) read(each, depth + 1);
  }

  void add(const IValue& element) {
    c10::ScalarType dtype = at::kLong;
    if (element.isTensor()) {
      const at::Tensor& tensor = aten::toTensor(element);
      TORCH_CHECK_VALUE(tensor.numel() == 1,
                        "only tensors of one element can be data; `torch.stack` joins others");
      elements_.push_back(tensor.item());
      dtype = tensor.scalar_type();
    } else {
      elements_.push_back(toScalar(element));
      if (element.isBool()) dtype = at::kBool;
      if (element.isDouble()) dtype = c10::get_default_dtype_as_scalartype();
      if (element.isComplexDouble()) dtype = c10::get_default_complex_dtype().toScalarType();
    }
    dtype_ = dtype_ ? c10::promoteTypes(*dtype_, dtype) : dtype;
  }

  std::vector<int64_t> shape_;
  std::vector<c10::Scalar> elements_;
  std::optional<c10::ScalarType> dtype_;
};

// Takes the data, a dtype and a device, and for `torch.tensor` also `requires_grad`.
IValue makeTensor(Args a) {
  const std::optional<c10::ScalarType> dtype = a.optional(1, toDtype);
  at::Tensor tensor = a[0].isTensor() ? a.tensor(0) : DataReader(a[0]).toTensor(dtype);
  tensor = tensor.to(a.optional(2, toDevice).value_or(tensor.device()),
                     dtype.value_or(tensor.scalar_type()));
  if (a.size() > 3 && a[3].toBool()) tensor.set_requires_grad(true);
  return fromTensor(std::move(tensor));
}

IValue numberToTensor(Args a) {
  const c10::Scalar number = toScalar(a[0]);
  return fromTensor(at::scalar_tensor(number, number.type()));
}

// tolist

template <typename T>
IValue nest(const T*& next, c10::IntArrayRef shape) {
  if (shape.empty()) {
    if constexpr (std::is_same_v<T, uint64_t>)
      return fromScalar(*next++);
    else
      return ScriptNumber<T>(*next++);
  }
  std::vector<IValue> rows;
  rows.reserve(shape[0]);
  for (int64_t i = 0; i < shape[0]; ++i) rows.push_back(nest(next, shape.slice(1)));
  return IValue::list(std::move(rows));
}

IValue toList(const at::Tensor& tensor, int64_t dimensions, const std::string& element) {
  TORCH_CHECK(tensor.dim() == dimensions && dimensions <= int64_t{kMaxTypeDepth},
              "the annotation of `tolist` is for ", dimensions, " dimensions, but the tensor has ",
              tensor.dim());
  const c10::ScalarType dtype = widest(tensor.scalar_type());
  const char* actual = dtype == at::kBool                  ? "bool"
                       : c10::isIntegralType(dtype, false) ? "int"
                       : dtype == at::kDouble              ? "float"
                                                           : "complex";
  TORCH_CHECK(element == actual, "the annotation of `tolist` says `", element,
              "`, but the tensor's elements are `", actual, "`");
  const at::Tensor data = readable(tensor);
  return withElementType(dtype, [&]<typename T>(T) {
    const T* next = data.const_data_ptr<T>();
    return nest(next, data.sizes());
  });
}

// Subscripts. torch/operators.cc describes the arguments.

using at::indexing::TensorIndex;

TensorIndex tensorIndex(const IValue& index) {
  if (index.isNone()) return at::indexing::None;
  const at::Tensor& tensor = toTensor(index);
  // An empty list of positions becomes a tensor of floats.
  return tensor.is_floating_point() && tensor.numel() == 0 ? tensor.to(at::kLong) : tensor;
}

absl::InlinedVector<TensorIndex, 4> readIndices(Args a) {
  ArrayRef<IValue> ints = a[2].elements();
  ArrayRef<IValue> tensors = a[3].elements();
  const auto take = [](ArrayRef<IValue>& parts) -> const IValue& {
    TORCH_CHECK_VALUE(!parts.empty(), "the pattern has more indices than were given");
    return std::exchange(parts, parts.slice(1)).front();
  };
  const auto takeBound = [&]() -> std::optional<c10::SymInt> {
    const IValue& bound = take(ints);
    if (bound.isNone()) return std::nullopt;
    // SymInt keeps the lowest numbers for itself, and no dimension is that long.
    return std::max(bound.toInt(), c10::SymInt::min_representable_int());
  };

  absl::InlinedVector<TensorIndex, 4> indices;
  for (const char kind : a[1].toStringRef()) {
    if (kind == 'i') {
      indices.emplace_back(toInt(take(ints)));
    } else if (kind == 'b') {
      indices.emplace_back(toInt(take(ints)) != 0);
    } else if (kind == ':') {
      indices.emplace_back(at::indexing::Slice{takeBound(), takeBound(), takeBound()});
    } else if (kind == 't') {
      indices.push_back(tensorIndex(take(tensors)));
    } else if (kind == 'n') {
      indices.emplace_back(at::indexing::None);
    } else {
      indices.emplace_back(at::indexing::Ellipsis);
    }
  }
  if (indices.empty()) indices.emplace_back(at::indexing::Ellipsis);
  return indices;
}

IValue getItem(Args a) {
  const auto indices = readIndices(a);
  return fromTensor(a.tensor(0).index(c10::ArrayRef(indices.data(), indices.size())));
}

IValue setItem(Args a) {
  const auto indices = readIndices(a);
  const c10::ArrayRef view(indices.data(), indices.size());
  at::Tensor self = a.tensor(0);
  a[4].isTensor() ? self.index_put_(view, a.tensor(4)) : self.index_put_(view, toScalar(a[4]));
  return {};
}

// `einsum(a, [0, 1], b, [1, 2], [0, 2])`, in which numbers name the dimensions.
IValue einsumWithLists(Args a) {
  std::string equation;
  std::vector<at::Tensor> operands;
  const auto addLetters = [&](const IValue& list) {
    if (!list.isList()) throwExpected("List[int]", list);
    for (const IValue& each : list.elements()) {
      const int64_t label = toInt(each);
      TORCH_CHECK_VALUE(label >= 0 && label < 52, "an einsum subscript must be from 0 to 51");
      equation += static_cast<char>(label < 26 ? 'A' + label : 'a' + label - 26);
    }
  };
  for (size_t i = 0; i + 1 < a.size(); i += 2) {
    if (i > 0) equation += ',';
    operands.push_back(a.tensor(i));
    addLetters(a[i + 1]);
  }
  if (a.size() % 2 == 1) {
    equation += "->";
    addLetters(a[a.size() - 1]);
  }
  return fromTensor(at::einsum(equation, operands));
}

// Text

std::string dtypeNote(c10::ScalarType dtype) {
  return absl::StrCat("dtype=torch.", std::string(c10::getDtypeNames(dtype).first));
}

// Keeps the elements that a summary shows.
at::Tensor corners(at::Tensor tensor) {
  for (int64_t dim = 0; dim < tensor.dim(); ++dim) {
    if (tensor.size(dim) <= 2 * kEdgeItems) continue;
    tensor = tensor.unfold(dim, kEdgeItems, tensor.size(dim) - kEdgeItems)
                 .movedim(-1, dim + 1)
                 .flatten(dim, dim + 1);
  }
  return tensor;
}

TensorText::Elements elementsToShow(const at::Tensor& tensor) {
  at::Tensor data = tensor.is_quantized() ? tensor.dequantize() : tensor.detach();
  data = readable(data.numel() > kSummaryThreshold ? corners(data) : data);
  return withElementType(data.scalar_type(), [&]<typename T>(T) -> TensorText::Elements {
    const T* first = data.const_data_ptr<T>();
    return std::vector<ScriptNumber<T>>(first, first + data.numel());
  });
}

std::string tensorText(const at::Tensor& tensor) {
  if (!tensor.defined()) return "None";
  if (tensor.is_nested()) return "nested_tensor(...)";
  TensorText text = {.shape = tensor.sizes().vec()};
  const bool is_strided = tensor.layout() == at::kStrided;
  if (is_strided && !tensor.is_meta() && tensor.dim() <= kMaxShownDimensions) {
    text.elements = elementsToShow(tensor);
  }

  const c10::ScalarType dtype = tensor.scalar_type();
  const bool shows_elements = text.elements.has_value() && tensor.numel() > 0;
  if (!tensor.is_cpu()) text.notes.push_back(absl::StrCat("device='", tensor.device().str(), "'"));
  if (!text.elements || tensor.is_quantized() || (tensor.numel() == 0 && tensor.dim() != 1)) {
    text.notes.push_back(sizeNote(text.shape));
  }
  const bool elements_tell_dtype =
      dtype == at::kLong || dtype == at::kBool || dtype == c10::get_default_complex_dtype();
  if (dtype != c10::get_default_dtype() && !(shows_elements && elements_tell_dtype)) {
    text.notes.push_back(dtypeNote(dtype));
  }
  if (tensor.is_quantized()) {
    text.notes.push_back("quantization_scheme=torch." + c10::toString(tensor.qscheme()));
    if (tensor.qscheme() == at::kPerTensorAffine) {
      text.notes.push_back("scale=" + IValue(tensor.q_scale()).repr());
      text.notes.push_back(absl::StrCat("zero_point=", tensor.q_zero_point()));
    }
  }
  if (!is_strided) text.notes.push_back(c10::str("layout=", tensor.layout()));
  if (const std::string name = gradFunctionName(tensor); !name.empty()) {
    text.notes.push_back(absl::StrCat("grad_fn=<", name, ">"));
  } else if (tensor.requires_grad()) {
    text.notes.emplace_back("requires_grad=True");
  }
  return text.str();
}

constexpr ScriptOperator kDataOperators[] = {
    {"aten::as_tensor.*", makeTensor},
    {"aten::tensor.*", makeTensor},
    {"prim::NumToTensor.*", numberToTensor},
    {"aten::_list_to_tensor",
     [](Args a) { return fromTensor(DataReader(a[0]).toTensor(at::kInt)); }},
    {"aten::_tensor_to_list", [](Args a) { return toList(a.tensor(0), 1, "int"); }},
    {"wick::tolist", [](Args a) { return toList(a.tensor(0), a[1].toInt(), a[2].toStringRef()); }},
    {"wick::saved_text", [](Args a) -> IValue { return c10::str(a.tensor(0)); }},
    {"wick::getitem", getItem},
    {"wick::setitem.*", setItem},
    {"aten::einsum.sublist", einsumWithLists},
    {"aten::_pack_sequence", [](Args a) { return IValue::tuple({a[0], a[1], a[2], a[3]}); }},
};

}  // namespace

ScriptOperators dataOperators() { return kDataOperators; }

std::string describeTensor(const IValue& tensor) {
  const absl::StatusOr<std::string> text = guarded([&] { return tensorText(toTensor(tensor)); });
  return text.ok() ? *text : absl::StrCat("tensor(<", text.status().message(), ">)");
}

}  // namespace wick::aten
