#include "wick/torch/tensor_indexing.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/calls/call_matcher.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/torch/operators.h"
#include "wick/torch/tensor_data.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

struct Index {
  // The characters are those of `wick::getitem`'s pattern.
  enum class Kind : char {
    Int = 'i',
    Bool = 'b',
    Slice = ':',
    NewAxis = 'n',
    Ellipsis = '.',
    Tensor = 't',
  };

  bool isWholeSlice() const { return kind == Kind::Slice && !parts[0] && !parts[1] && !parts[2]; }

  Kind kind;
  // The index itself, or a slice's start, stop and step, which are null where left out.
  std::array<Value*, 3> parts = {};
};

using Kind = Index::Kind;
using Indices = absl::InlinedVector<Index, 4>;

bool isSequence(const Type& type) {
  return type.is<ListType>() || type.is<TupleType>() || type.is<VarTupleType>();
}

// Sorts a subscript into its indices, and reports those that are none.
class IndexReader {
 public:
  explicit IndexReader(Emitter& emitter) : emitter_(emitter) {}

  std::optional<Indices> read(const Operand& subscript) {
    if (const auto* several = dynamic_cast<const IndexTupleValue*>(subscript.sugar.get())) {
      for (const Operand& index : several->indices) add(index);
    } else if (subscript.value != nullptr && subscript.value->type()->is<TupleType>()) {
      const std::optional<std::vector<Operand>> elements = staticElements(emitter_, subscript);
      for (const Operand& index : *elements) add(index);
    } else {
      add(subscript);
    }
    return finish();
  }

  // A tuple here is one index, which lists positions.
  std::optional<Indices> readOne(const Operand& index) {
    add(index);
    return finish();
  }

 private:
  std::optional<Indices> finish() {
    if (failed_) return std::nullopt;
    return std::move(indices_);
  }

  void add(const Operand& index) {
    if (index.value != nullptr) {
      addValue(index);
    } else if (const auto* slice = dynamic_cast<const SliceValue*>(index.sugar.get())) {
      indices_.push_back(
          {Kind::Slice, {readBound(slice->start), readBound(slice->stop), readBound(slice->step)}});
    } else if (dynamic_cast<const EllipsisValue*>(index.sugar.get()) == nullptr) {
      const bool is_sequence = index.sugar->role() == SugaredValue::Role::Sequence;
      addValue(
          {is_sequence ? collectList(emitter_, index) : valueOf(emitter_, index), index.range});
    } else if (std::ranges::count(indices_, Kind::Ellipsis, &Index::kind) == 0) {
      indices_.push_back({Kind::Ellipsis});
    } else {
      emitter_.error(Code::InvalidArgument, index.range, "a subscript can have only one `...`");
      failed_ = true;
    }
  }

  void addValue(const Operand& index) {
    const TypePtr& type = index.value->type();
    if (type->is<IntType>()) {
      indices_.push_back({Kind::Int, {index.value}});
    } else if (withoutOptional(type)->is<TensorType>()) {
      indices_.push_back({Kind::Tensor, {index.value}});
    } else if (type->is<NoneType>()) {
      indices_.push_back({Kind::NewAxis});
    } else if (type->is<BoolType>()) {
      indices_.push_back(
          {Kind::Bool, {emitter_.emit(Op::BoolToInt, {index.value}, IntType::get())}});
    } else if (type->is<NumberType>()) {
      indices_.push_back(
          {Kind::Int, {emitter_.emit(Op::NumberToInt, {index.value}, IntType::get())}});
    } else if (holdsPositions(*type)) {
      indices_.push_back({Kind::Tensor, {emitTensor(emitter_, {.positional = {&index, 1}}).value}});
      failed_ |= isPoison(indices_.back().parts[0]->type());
    } else {
      report(index);
    }
  }

  // Whether it is a list or a tuple of ints or bools, however nested.
  static bool holdsPositions(const Type& type) {
    if (!isSequence(type)) return false;
    return std::ranges::all_of(type.containedTypes(), [](const TypePtr& part) {
      return part->is<IntType>() || part->is<BoolType>() || isPoison(part) || holdsPositions(*part);
    });
  }

  Value* readBound(const Operand& bound) {
    if (bound.value == nullptr && bound.sugar == nullptr) return nullptr;
    if (bound.value != nullptr && bound.value->type()->is<IntType>()) return bound.value;
    if (bound.value != nullptr && bound.value->type()->is<NoneType>()) return nullptr;
    Value* value = convert(
        emitter_, bound, OptionalType::create(IntType::get()),
        [] { return std::string("a part of a slice"); }, Leniency::Argument);
    failed_ |= isPoison(value->type());
    return value;
  }

  void report(const Operand& index) {
    failed_ = true;
    if (isPoison(index)) return;
    if (withoutOptional(index.value->type())->is<IntType>()) {
      reportMaybeNone(emitter_, index, "an index");
      return;
    }
    Diagnostic& diagnostic =
        emitter_.error(Code::NotIndexable, index.range,
                       absl::StrCat("a tensor can't be indexed by ", describe(index)));
    diagnostic.note(
        "an index is an int, a slice, `None`, `...`, a tensor, or a list of ints or bools");
    if (index.value->type()->is<FloatType>()) {
      diagnostic.help("convert it with `int(...)`, or divide with `//`");
    }
    emitter_.explainType(diagnostic, index);
  }

  Emitter& emitter_;
  Indices indices_;
  bool failed_ = false;
};

// Whether each index has a dimension that is known now, counted from the front or from the back.
bool selectsPlainView(const Indices& indices) {
  bool keeps_leading_dimension = false;
  bool past_ellipsis = false;
  for (const Index& index : indices) {
    if (index.kind == Kind::Tensor || index.kind == Kind::Bool) return false;
    if (index.parts[2] != nullptr && !index.parts[2]->type()->is<IntType>()) return false;
    // With too few dimensions, the two counts would overlap rather than fail.
    if (past_ellipsis && keeps_leading_dimension) return false;
    past_ellipsis |= index.kind == Kind::Ellipsis;
    keeps_leading_dimension |= !past_ellipsis && index.kind != Kind::Int;
  }
  return true;
}

Value* emitOneView(Emitter& emitter, Value* tensor, int64_t dimension, const Index& index) {
  const OperatorRegistry& registry = OperatorRegistry::builtin();
  static const FunctionSchema* const select = registry.find("aten::select", "int");
  static const FunctionSchema* const slice = registry.find("aten::slice", "Tensor");
  static const FunctionSchema* const unsqueeze = registry.find("aten::unsqueeze", "");

  const auto emit = [&](const FunctionSchema* schema, Builder::Inputs inputs) {
    return emitter.emit(Op::Operator, inputs, TensorType::get(), {.schema = schema});
  };
  Value* dim = emitter.integer(dimension);
  const auto [first, stop, step] = index.parts;
  if (index.kind == Kind::Int) return emit(select, {tensor, dim, first});
  if (index.kind == Kind::NewAxis) return emit(unsqueeze, {tensor, dim});
  return emit(slice, {tensor, dim, first != nullptr ? first : emitter.none(),
                      stop != nullptr ? stop : emitter.none(),
                      step != nullptr ? step : emitter.integer(1)});
}

// Applies the indices to the dimensions `dimension`, `dimension + direction` and so on.
template <typename Iterator>
Value* emitViews(Emitter& emitter, Value* tensor, Iterator index, const Iterator& end,
                 int64_t dimension, int64_t direction) {
  for (; index != end; ++index) {
    // A bare `:` only checks that its dimension exists, which the next index does too.
    if (!index->isWholeSlice() || std::next(index) == end) {
      tensor = emitOneView(emitter, tensor, dimension, *index);
    }
    if (index->kind != Kind::Int) dimension += direction;
  }
  return tensor;
}

// The arguments by which `wick::getitem` and `wick::setitem` know a subscript.
struct PackedIndices {
  Value* pattern;
  Value* ints;
  Value* tensors;
};

PackedIndices pack(Emitter& emitter, const Indices& indices) {
  std::string pattern;
  absl::InlinedVector<Value*, 8> ints;
  absl::InlinedVector<Value*, 4> tensors;
  for (const Index& index : indices) {
    pattern += static_cast<char>(index.kind);
    if (index.kind == Kind::Slice) {
      for (Value* part : index.parts) ints.push_back(part != nullptr ? part : emitter.none());
    } else if (index.kind == Kind::Tensor) {
      tensors.push_back(index.parts[0]);
    } else if (index.parts[0] != nullptr) {
      ints.push_back(index.parts[0]);
    }
  }
  return {
      emitter.string(pattern),
      emitter.emit(Op::ListConstruct, ints, ListType::create(OptionalType::create(IntType::get()))),
      emitter.emit(Op::ListConstruct, tensors, ListType::create(OptionalType::ofTensor()))};
}

// Whether a subscript has an index for each of its items, and so only a run can count them. That is
// so of a tuple of any length. PyTorch also takes a short list of sequences for such a tuple.
bool hasIndexPerItem(const Operand& subscript) {
  if (subscript.value == nullptr) return false;
  const TypePtr& type = subscript.value->type();
  return type->is<VarTupleType>() || (type->is<ListType>() && isSequence(*type->containedType(0)));
}

std::optional<PackedIndices> packItems(Emitter& emitter, const Operand& subscript) {
  Collector kinds(emitter, TypeKind::ListType, ListType::ofStrings());
  PackedIndices all = pack(emitter, {});
  bool failed = false;
  const auto append = [&](const Operand& index) {
    const std::optional<Indices> read =
        failed ? std::nullopt
               : IndexReader(emitter).readOne({valueOf(emitter, index), subscript.range});
    failed = !read;
    if (!read) return;
    const PackedIndices one = pack(emitter, *read);
    kinds.add(one.pattern);
    emitMethodCall(emitter, all.ints, "extend", {.positional = {one.ints}});
    emitMethodCall(emitter, all.tensors, "extend", {.positional = {one.tensors}});
  };

  Value* is_tuple = emitter.boolean(true);
  if (subscript.value->type()->is<ListType>()) {
    constexpr int kTooLongForTuple = 32;
    Value* length = emitLen(emitter, subscript);
    const auto less = [&](Value* a, Value* b) {
      return emitter.emit(Op::IntLt, {a, b}, BoolType::get());
    };
    is_tuple = emitter.emit(
        Op::BoolAnd,
        {less(emitter.integer(0), length), less(length, emitter.integer(kTooLongForTuple))},
        BoolType::get());
  }
  emitter.ifElse(
      is_tuple, [&] { forEach(emitter, subscript, {}, append); }, [&] { append(subscript); });
  Value* pieces = kinds.finish();
  if (failed) return std::nullopt;
  all.pattern = emitMethodCall(emitter, emitter.string(""), "join", {.positional = {pieces}}).value;
  return all;
}

std::optional<PackedIndices> packSubscript(Emitter& emitter, const Operand& subscript) {
  if (hasIndexPerItem(subscript)) return packItems(emitter, subscript);
  const std::optional<Indices> indices = IndexReader(emitter).read(subscript);
  return indices ? std::optional(pack(emitter, *indices)) : std::nullopt;
}

Value* emitPackedGetItem(Emitter& emitter, Value* self, const PackedIndices& packed) {
  return callOperator(emitter, "wick::getitem",
                      {self, packed.pattern, packed.ints, packed.tensors});
}

}  // namespace

Value* emitTensorGetItem(Emitter& emitter, Value* self, const Operand& index) {
  if (hasIndexPerItem(index)) {
    const std::optional<PackedIndices> packed = packItems(emitter, index);
    return packed ? emitPackedGetItem(emitter, self, *packed) : emitter.poison();
  }
  const std::optional<Indices> indices = IndexReader(emitter).read(index);
  if (!indices) return emitter.poison();
  if (!selectsPlainView(*indices)) return emitPackedGetItem(emitter, self, pack(emitter, *indices));
  const auto ellipsis = std::ranges::find(*indices, Kind::Ellipsis, &Index::kind);
  Value* view = emitViews(emitter, self, indices->begin(), ellipsis, 0, 1);
  if (ellipsis != indices->end()) {
    view = emitViews(emitter, view, indices->rbegin(), std::make_reverse_iterator(ellipsis + 1), -1,
                     -1);
  }
  return view != self ? view : callOperator(emitter, "aten::alias", {self});
}

void emitTensorSetItem(Emitter& emitter, Value* self, const Operand& index, const Operand& value) {
  const std::optional<PackedIndices> packed = packSubscript(emitter, index);
  if (!packed) return;
  const auto store = [&](Value* stored) {
    return callOperator(emitter, "wick::setitem",
                        {self, packed->pattern, packed->ints, packed->tensors, stored});
  };
  if (isTensor(value) || isNumber(value)) {
    store(value.value);
    return;
  }
  Value* stored = convert(emitter, value, unionOf({TensorType::get(), NumberType::get()}),
                          [] { return std::string("a value to store in a tensor"); });
  if (!isPoison(stored->type())) forEachAlternative(emitter, stored, store);
}

}  // namespace wick::torch
