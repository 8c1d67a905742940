// `container[index]`, read, written and deleted, and `len`.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/comparable.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Each is an Optional[int].
struct Bounds {
  Value* start;
  Value* stop;
  Value* step;
};

Value* emitBound(Emitter& emitter, const Operand& bound) {
  if (bound.value == nullptr && bound.sugar == nullptr) return emitter.none();
  constexpr std::string_view kPlace = "a bound of a slice";
  if (!mayBeNone(bound) && !isAny(bound)) return emitIndex(emitter, bound, kPlace);
  return convert(emitter, bound, OptionalType::create(IntType::get()),
                 [&] { return std::string(kPlace); });
}

Bounds emitBounds(Emitter& emitter, const SliceValue& slice) {
  return {emitBound(emitter, slice.start), emitBound(emitter, slice.stop),
          emitBound(emitter, slice.step)};
}

Value* emitSlice(Emitter& emitter, Op op, Value* sequence, const Bounds& bounds, TypePtr type) {
  return emitter.emit(op, {sequence, bounds.start, bounds.stop, bounds.step}, std::move(type));
}

Value* emitPosition(Emitter& emitter, const Operand& index) {
  if (sugarAs<IndexTupleValue>(index) == nullptr && !hasKind(index, TypeKind::TupleType)) {
    return emitIndex(emitter, index, "an index");
  }
  emitter.error(Code::TypeMismatch, index.range, "only a Tensor takes several indices at once")
      .help("give each its own brackets: `rows[i][j]`");
  return emitter.poison();
}

// The positions that a slice picks from `length` items; nothing unless its bounds are constants.
std::optional<std::vector<size_t>> constantPositions(const Bounds& bounds, int64_t length) {
  for (const Value* bound : {bounds.start, bounds.stop, bounds.step}) {
    if (!bound->type()->is<NoneType>() && !constantInt(bound)) return std::nullopt;
  }
  const int64_t step = std::clamp(constantInt(bounds.step).value_or(1), -length - 1, length + 1);
  if (step == 0) return std::nullopt;
  const int64_t lowest = step > 0 ? 0 : -1;
  const int64_t highest = length + lowest;
  const auto resolve = [&](const Value* bound, int64_t if_absent) {
    const std::optional<int64_t> given = constantInt(bound);
    if (!given) return if_absent;
    return std::clamp(*given < 0 ? *given + length : *given, lowest, highest);
  };
  const int64_t stop = resolve(bounds.stop, step > 0 ? highest : lowest);
  std::vector<size_t> positions;
  for (int64_t i = resolve(bounds.start, step > 0 ? lowest : highest);
       step > 0 ? i < stop : i > stop; i += step) {
    positions.push_back(static_cast<size_t>(i));
  }
  return positions;
}

Value* sliceTuple(Emitter& emitter, Value* tuple, const Bounds& bounds) {
  const std::optional<size_t> length = tupleLength(tuple->type());
  const auto positions =
      length ? constantPositions(bounds, static_cast<int64_t>(*length)) : std::nullopt;
  if (!positions) {
    return emitSlice(emitter, Op::TupleSlice, tuple, bounds,
                     VarTupleType::create(tupleItemType(tuple->type())));
  }
  std::vector<Operand> elements;
  elements.reserve(positions->size());
  for (const size_t position : *positions) {
    elements.emplace_back(emitTupleElement(emitter, tuple, position));
  }
  return emitTuple(emitter, elements);
}

Value* indexTuple(Emitter& emitter, const Operand& tuple, const Operand& index) {
  const TypePtr& type = tuple.value->type();
  Value* position = emitPosition(emitter, index);
  if (isPoison(position)) return position;
  const std::optional<size_t> fixed_length = tupleLength(type);
  const std::optional<int64_t> constant = constantInt(position);
  if (!fixed_length || !constant) {
    return emitter.emit(Op::TupleItem, {tuple.value, position}, tupleItemType(type));
  }
  const auto length = static_cast<int64_t>(*fixed_length);
  if (*constant >= -length && *constant < length) {
    return emitTupleElement(emitter, tuple.value,
                            static_cast<size_t>(*constant < 0 ? *constant + length : *constant));
  }
  if (isReported(tuple)) return emitter.poison();
  Diagnostic& diagnostic =
      emitter.error(Code::IndexOutOfRange, index.range,
                    absl::StrCat("index ", *constant, " is out of range for ", quoted(type)));
  diagnostic.note(length == 0 ? "the tuple is empty"
                              : absl::StrCat("its indices run from 0 to ", length - 1, ", or from ",
                                             -length, " to -1 counting from the end"));
  return emitter.poison();
}

bool isSliceObject(const Operand& index) {
  return index.value != nullptr && isAbstract(*index.value->type(), Abstract::Slice);
}

// An `Any` of another type than the keys' is a key that is not there.
Value* keyToFind(Emitter& emitter, Value* dict, const Operand& key) {
  return isSoughtAsItIs(emitter, key, dict->type()->containedType(0))
             ? emitter.refine(asAny(emitter, key), AnyType::get())
             : asKeyOf(emitter, dict, key);
}

std::string immutableHelp(const Operand& container, std::string_view method) {
  if (hasKind(container, TypeKind::StringType)) {
    return "build a new str from slices, as in `s[:i] + \"x\" + s[i + 1:]`";
  }
  if (hasKind(container, TypeKind::BytesType)) return "use a `bytearray`";
  if (isTuple(container)) return "build a new tuple, or use a list";
  return defineMethodHelp(container, method);
}

void refuseChange(Emitter& emitter, const Operand& container, std::string_view method) {
  const bool is_immutable = hasKind(container, TypeKind::StringType) ||
                            hasKind(container, TypeKind::BytesType) || isTuple(container);
  refuseOperand(emitter, is_immutable ? Code::ReadOnly : Code::NotIndexable, container,
                is_immutable ? "can't be changed" : "has no items that can be changed by index",
                immutableHelp(container, method));
}

// Emits `change` for each member, if the container is a union or None.
bool changeEachMember(Emitter& emitter, const Operand& container,
                      absl::FunctionRef<void(const Operand&)> change) {
  if (!isUnion(container) && !isNone(container)) return false;
  splitUnion(emitter, container, "indexed", [&](const Operand& member) {
    change(member);
    return emitter.none();
  });
  return true;
}

// Emits `plain`, unless the class of the dict, which comes first, has a `method` of its own.
void changeDict(Emitter& emitter, Special method, absl::Span<const Operand> operands,
                Emitter::Body plain) {
  if (!mayOverride(emitter, operands[0], infoOf(method).name)) return plain();
  emitter.ifElse(
      emitter.emit(Op::IsDerived, {operands[0].value}, BoolType::get()),
      [&] { emitGeneral(emitter, method, operands); }, plain);
}

bool mayBeSliceObject(const Operand& index) {
  return index.value != nullptr &&
         std::ranges::any_of(alternativesOf(index.value->type()),
                             [](const TypePtr& one) { return isAbstract(*one, Abstract::Slice); });
}

}  // namespace

Value* emitDictItem(Emitter& emitter, Value* dict, const Operand& index) {
  Value* key = keyToFind(emitter, dict, index);
  const TypePtr& item = dict->type()->containedType(1);
  if (!mayOverride(emitter, dict, "__missing__") || isPoison(key))
    return emitter.emit(Op::DictItem, {dict, key}, item);
  emitter.dispatchOn(selectorOf(Special::Missing));
  Value* found = emitter.emit(Op::DictGet, {dict, key}, AnyType::get());
  return emitter.select(
      emitter.emit(Op::IsNone, {found}, BoolType::get()),
      [&] {
        return castResult(emitter, emitter.emit(Op::DictItemOrMissing, {dict, key}, AnyType::get()),
                          item, "the result of `__missing__`");
      },
      [&] { return emitter.refine(found, item); });
}

void emitDictStore(Emitter& emitter, Value* dict, const Operand& key, const Operand& value) {
  emitter.perform(Op::DictSetItem,
                  {dict, asKeyOf(emitter, dict, key), asValueOf(emitter, dict, value)});
}

void emitDictDelete(Emitter& emitter, Value* dict, const Operand& key) {
  emitter.perform(Op::DictDeleteItem, {dict, keyToFind(emitter, dict, key)});
}

Operand emitGetItem(Emitter& emitter, const Operand& container, const Operand& index) {
  if (container.value == nullptr) {
    return standsForValue(container) ? emitGetItem(emitter, materialize(emitter, container), index)
                                     : container.sugar->getitem(emitter, index);
  }
  Value* value = container.value;
  const TypePtr& type = value->type();
  if (isTuple(type) && subclassMayAdd(emitter, container, "__getitem__"))
    return emitGeneral(emitter, Special::GetItem, {container, index});
  const auto* slice = sugarAs<SliceValue>(index);
  if (isSliceObject(index) && (type->is<ListType>() || type->is<StringType>() || isTuple(type))) {
    const TypePtr part = isTuple(type) ? VarTupleType::create(tupleItemType(type)) : type;
    return castResult(emitter, emitGeneral(emitter, Special::GetItem, {container, index}), part,
                      "a slice");
  }
  if (mayBeSliceObject(index) &&
      (type->is<ListType>() || type->is<StringType>() || isTuple(type))) {
    return forEachAlternative(emitter, index.value, [&](Value* member) {
      return valueOf(emitter, emitGetItem(emitter, container, {member, index.range}));
    });
  }
  if (type->is<ListType>()) {
    if (slice == nullptr) {
      return emitter.emit(Op::ListItem, {value, emitPosition(emitter, index)},
                          type->containedType(0));
    }
    return freshOperand(
        emitSlice(emitter, Op::ListSlice, value, emitBounds(emitter, *slice), type));
  }
  if (type->is<DictType>()) {
    if (!mayOverride(emitter, container, "__getitem__")) return emitDictItem(emitter, value, index);
    return splitByClass(
        emitter, container, [&] { return emitDictItem(emitter, value, index); },
        [&] { return emitGeneral(emitter, Special::GetItem, {container, index}); });
  }
  if (type->is<StringType>()) {
    return slice != nullptr
               ? emitSlice(emitter, Op::StrSlice, value, emitBounds(emitter, *slice), type)
               : emitter.emit(Op::StrItem, {value, emitPosition(emitter, index)}, type);
  }
  if (isBytesLike(*type) && slice != nullptr)
    return emitSlice(emitter, Op::BytesSlice, value, emitBounds(emitter, *slice), type);
  if (const auto method = SpecialMethod::find(emitter, container, "__getitem__")) {
    return method->call({index});
  }
  if (isTuple(type)) {
    return slice != nullptr ? sliceTuple(emitter, value, emitBounds(emitter, *slice))
                            : indexTuple(emitter, container, index);
  }
  if (isUnion(container) || isNone(container)) {
    return splitUnion(emitter, container, "indexed", [&](const Operand& member) {
      return valueOf(emitter, emitGetItem(emitter, member, index));
    });
  }
  std::string help = defineMethodHelp(container, "__getitem__");
  if (isGeneral(container)) help = "put its items in a list first, with `list(...)`";
  if (type->is<SetType>()) help = "a set has no order: index `sorted(items)` instead";
  if (const auto name = index.value != nullptr ? constantString(index.value) : std::nullopt;
      name && hasAttr(emitter, container, *name)) {
    help = absl::StrCat("an attribute is read with a dot: `.", *name, "`");
  }
  return refuseOperand(emitter, Code::NotIndexable, container, "can't be indexed", help);
}

void emitSetItem(Emitter& emitter, const Operand& container, const Operand& index,
                 const Operand& value) {
  Value* target = container.value;
  if (hasKind(container, TypeKind::ListType) && (mayBeSliceObject(index) || isAny(index))) {
    emitGeneral(emitter, Special::SetItem, {container, index, value});
  } else if (hasKind(container, TypeKind::ListType)) {
    if (const auto* slice = sugarAs<SliceValue>(index)) {
      const Bounds bounds = emitBounds(emitter, *slice);
      const bool is_loose = value.value != nullptr && value.value->type()->hasAny();
      Value* items =
          is_loose ? nullptr : tryConvert(emitter, value, target->type(), Leniency::Implicit);
      if (items == nullptr) items = collectList(emitter, value, target->type()->containedType(0));
      emitter.perform(Op::ListSetSlice, {target, bounds.start, bounds.stop, bounds.step, items});
    } else {
      emitter.perform(Op::ListSetItem,
                      {target, emitPosition(emitter, index), asElementOf(emitter, target, value)});
    }
  } else if (hasKind(container, TypeKind::DictType)) {
    changeDict(emitter, Special::SetItem, {container, index, value},
               [&] { emitDictStore(emitter, target, index, value); });
  } else if (const auto method = SpecialMethod::find(emitter, container, "__setitem__")) {
    method->call({index, value});
  } else if (!changeEachMember(emitter, container, [&](const Operand& member) {
               emitSetItem(emitter, member, index, value);
             })) {
    refuseChange(emitter, container, "__setitem__");
  }
}

void emitDelItem(Emitter& emitter, const Operand& container, const Operand& index) {
  Value* target = container.value;
  if (hasKind(container, TypeKind::ListType) && (mayBeSliceObject(index) || isAny(index))) {
    emitGeneral(emitter, Special::DelItem, {container, index});
  } else if (hasKind(container, TypeKind::ListType)) {
    if (const auto* slice = sugarAs<SliceValue>(index)) {
      const Bounds bounds = emitBounds(emitter, *slice);
      emitter.perform(Op::ListDeleteSlice, {target, bounds.start, bounds.stop, bounds.step});
    } else {
      emitter.perform(Op::ListDeleteItem, {target, emitPosition(emitter, index)});
    }
  } else if (hasKind(container, TypeKind::DictType)) {
    changeDict(emitter, Special::DelItem, {container, index},
               [&] { emitDictDelete(emitter, target, index); });
  } else if (const auto method = SpecialMethod::find(emitter, container, "__delitem__")) {
    method->call({index});
  } else if (!changeEachMember(emitter, container, [&](const Operand& member) {
               emitDelItem(emitter, member, index);
             })) {
    refuseChange(emitter, container, "__delitem__");
  }
}

Value* emitLen(Emitter& emitter, const Operand& container) {
  if (container.value == nullptr) {
    return hasRole(container, SugaredValue::Role::Value)
               ? emitLen(emitter, settle(emitter, container))
               : container.sugar->len(emitter);
  }
  const TypePtr& type = container.value->type();
  const auto measure = [&](Op op) { return emitter.emit(op, {container.value}, IntType::get()); };
  if (type->is<ListType>()) return measure(Op::ListLen);
  if (type->is<StringType>()) return measure(Op::StrLen);
  if (type->is<DictType>()) return measure(Op::DictLen);
  if (type->is<SetType>()) return measure(Op::SetLen);
  if (isTuple(type) && subclassMayAdd(emitter, container, "__len__"))
    return emitGeneral(emitter, Special::Len, {container});
  if (type->is<VarTupleType>()) return measure(Op::TupleLen);
  if (const auto method = SpecialMethod::find(emitter, container, "__len__")) {
    Value* length = method->callFor(IntType::get());
    if (!isOfScriptClass(container) || isPoison(length)) return length;
    emitter.ifThen(compareNumbers(emitter, Comparison::Lt, length, emitter.integer(0)), [&] {
      emitter.raise("ValueError", emitter.string("__len__() should return >= 0"));
    });
    return length;
  }
  if (const std::optional<size_t> length = tupleLength(type)) {
    return emitter.integer(static_cast<int64_t>(*length));
  }
  if (isUnion(container) || isNone(container)) {
    return splitUnion(emitter, container, "measured with `len`",
                      [&](const Operand& member) { return emitLen(emitter, member); });
  }
  return refuseOperand(emitter, Code::InvalidArgument, container, "has no length",
                       type->is<IntType>() ? "to count its digits, write `len(str(n))`"
                                           : defineMethodHelp(container, "__len__"));
}

}  // namespace wick
