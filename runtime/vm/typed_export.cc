#include "wick/runtime/vm/typed_export.h"

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/general/items.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/types/host_type.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

// About what a handle takes on both sides.
constexpr size_t kHandleBytes = 192;

bool needsHandle(Boxed value) {
  const Kind kind = value.kind();
  return isContainer(kind) || kind == Kind::Range || kind == Kind::Class;
}

class TypedExporter {
 public:
  explicit TypedExporter(Machine& machine)
      : machine_(machine), copier_(machine, Sharing::Lost), copied_(machine.heap()) {}

  Result<> visit(Boxed value, const TypePtr& type, IValue& out) {
    WICK_ASSIGN(const bool fits, isInstance(machine_, value, *type));
    if (fits && isHandleType(*type) && needsHandle(value)) {
      WICK_TRY(copied_.add(kHandleBytes));
      out = machine_.hold(value);
      return {};
    }
    if (fits && (isHandleType(*type) || !holdsHandles(*type)))
      return copier_.convert({.boxed = value}, Storage::Boxed, out);
    if (type->isUnionType()) return visitUnion(value, type, out);
    if (!mayBecome(value, *type)) return refuse(value, *type);
    return type->is<DictType>() ? visitEntries(value, *type, out) : visitItems(value, *type, out);
  }

 private:
  Failure refuse(Boxed value, const Type& type) {
    return machine_.raiseJoined(
        ExceptionKind::TypeError,
        {"the host expects `", type.annotation_str(), "`, but found a '", typeName(value), "'"});
  }

  // Whether the value has items from which a container of this type can be made.
  bool mayBecome(Boxed value, const Type& type) {
    const auto has = [&](Special method) { return findMethod(machine_, value, method) != nullptr; };
    switch (type.kind()) {
      case TypeKind::ListType:
        return has(Special::Iter) || (needsHandle(value) && !value.is<Object>() &&
                                      !value.is<Dict>() && !value.is<Closure>());
      case TypeKind::SetType:
        return value.is<Set>();
      case TypeKind::DictType:
        return value.is<Dict>() || (has(Special::Iter) && has(Special::GetItem));
      case TypeKind::VarTupleType:
        return value.is<Tuple>();
      case TypeKind::TupleType:
        return value.is<Tuple>() && value.as<Tuple>().size == type.containedTypeSize();
      default:
        return false;
    }
  }

  Result<> visitUnion(Boxed value, const TypePtr& type, IValue& out) {
    TypePtr container;
    for (const TypePtr& member : alternativesOf(type)) {
      WICK_ASSIGN(const bool fits, isInstance(machine_, value, *member));
      if (fits) return visit(value, member, out);
      if (!container && mayBecome(value, *member)) container = member;
    }
    if (!container) return refuse(value, *type);
    return visit(value, container, out);
  }

  Result<> visitItems(Boxed container, const Type& type, IValue& out) {
    std::vector<IValue> items;
    WICK_TRY(allItemsOf(machine_, container, [&](Boxed item) -> Result<bool> {
      const size_t part = type.is<TupleType>() ? items.size() : 0;
      if (part == type.containedTypeSize()) return refuse(container, type);
      WICK_TRY(copied_.add(sizeof(IValue)));
      WICK_TRY(visit(item, type.containedType(part), items.emplace_back()));
      return true;
    }));
    if (type.is<TupleType>() && items.size() != type.containedTypeSize())
      return refuse(container, type);
    out = type.is<ListType>()  ? IValue::list(std::move(items), type.containedType(0))
          : type.is<SetType>() ? IValue::set(std::move(items), type.containedType(0))
                               : IValue::tuple(std::move(items));
    return {};
  }

  Result<> visitEntries(Boxed mapping, const Type& type, IValue& out) {
    std::vector<IValue::DictEntry> entries;
    WICK_TRY(allItemsOf(machine_, mapping, [&](Boxed key) -> Result<bool> {
      WICK_ASSIGN(const Owned<> item, getItem(machine_, mapping, key));
      WICK_TRY(copied_.add(sizeof(IValue::DictEntry)));
      IValue::DictEntry& entry = entries.emplace_back();
      WICK_TRY(visit(key, type.containedType(0), entry.first));
      WICK_TRY(visit(item.get(), type.containedType(1), entry.second));
      return true;
    }));
    out = IValue::dict(std::move(entries), type.containedType(0), type.containedType(1));
    return {};
  }

  Machine& machine_;
  Exporter copier_;
  Reservation copied_;
};

}  // namespace

Result<> exportAs(Machine& machine, Boxed value, const TypePtr& type, IValue& out) {
  return TypedExporter(machine).visit(value, type, out);
}

}  // namespace wick::runtime
