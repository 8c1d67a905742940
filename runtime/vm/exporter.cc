#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/objects/big_arithmetic.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

// Copying a shorter string again is quicker than remembering it.
constexpr size_t kMinSharedLength = 64;
// About what an IValue that is not a number takes, besides its text or its items.
constexpr size_t kCellBytes = 64;

IValue fromRaw(Word word, Storage storage) {
  if (storage == Storage::Float) return word.real;
  return storage == Storage::Int ? IValue(word.integer) : IValue(word.integer != 0);
}

bool isLazy(Boxed value) {
  const Kind kind = value.kind();
  return kind == Kind::Range || kind == Kind::View || kind == Kind::Cursor ||
         kind == Kind::Generator;
}

// What the host's copy of a value takes, without the copies of its items' own contents.
size_t copiedSizeOf(Boxed value) {
  switch (value.kind()) {
    case Kind::Complex:
    case Kind::EnumMember:
      return kCellBytes;
    case Kind::Str:
      return kCellBytes + value.as<Str>().size;
    case Kind::Bytes:
      return kCellBytes + value.as<Bytes>().size;
    case Kind::List:
      return kCellBytes + value.as<List>().size * sizeof(IValue);
    case Kind::Dict:
      return kCellBytes + value.as<Dict>().size * sizeof(IValue::DictEntry);
    case Kind::Set:
      return kCellBytes + value.as<Set>().size * sizeof(IValue);
    case Kind::Tuple:
    case Kind::Object:
      return kCellBytes + static_cast<const Record*>(value.pointer())->size * sizeof(IValue);
    default:
      return isLazy(value) ? kCellBytes : 0;
  }
}

// Nothing unless it is quick to convert.
std::optional<IValue> fromSmall(Boxed value) {
  switch (value.kind()) {
    case Kind::None:
      return IValue();
    case Kind::Bool:
      return IValue(value.asBool());
    case Kind::Int:
      return IValue(value.asInt());
    case Kind::Float:
      return IValue(value.asFloat());
    case Kind::Complex:
      return IValue(value.as<Complex>().value);
    case Kind::Opaque:
      return value.as<Opaque>().value;
    case Kind::EnumMember: {
      const auto& member = value.as<EnumMember>();
      return IValue::enumMember(member.layout->type->expect<ClassType>(), member.index);
    }
    case Kind::Str:
      if (value.as<Str>().length < kMinSharedLength) return IValue(value.as<Str>().view());
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace

Result<> Exporter::convert(Word value, Storage storage, IValue& out) {
  if (storage != Storage::Boxed) return convertRaw(value, storage, out);
  std::optional<IValue> done;
  WICK_TRY(visit(value.boxed, done));
  while (!pending_.empty()) {
    Pending& top = pending_.back();
    if (done.has_value()) top.converted.push_back(*std::move(done));
    done.reset();
    if (top.converted.size() < top.contents.size()) {
      WICK_TRY(visit(top.contents[top.converted.size()].get(), done));
      continue;
    }
    done.emplace(close(top));
    Copy& copy = shared_.at(top.container.pointer());
    copy.value = done;
    copy.bytes = copied_.size() - top.copied_before;
    pending_.pop_back();
  }
  out = *std::move(done);
  return {};
}

Result<> Exporter::convertRaw(Word value, Storage storage, IValue& out) {
  if (!isRare(value, storage)) {
    out = fromRaw(value, storage);
    return {};
  }
  WICK_ASSIGN(const Owned<> number, vm_.box(value, storage));
  std::optional<IValue> copy;
  WICK_TRY(visit(number.get(), copy));
  out = std::move(copy).value_or(IValue());
  return {};
}

Result<> Exporter::visit(Boxed value, std::optional<IValue>& out) {
  if (isHostView(value)) {
    WICK_ASSIGN(const Owned<> copy, withoutHostView(vm_, value, /*is_deep=*/true));
    return visit(copy.get(), out);
  }
  if (const auto* big = value.cast<BigInt>()) {
    std::string digits;
    WICK_TRY(big::toDigits(vm_, value, 10, digits));
    out = IValue::bigInt(absl::StrCat(big->is_negative ? "-" : "", digits));
    return copied_.add(kCellBytes + digits.size());
  }
  const size_t bytes = copiedSizeOf(value);
  if (out = fromSmall(value); out.has_value()) return bytes == 0 ? Result<>() : copied_.add(bytes);
  if (!value.is<Str>() && copiedSizeOf(value) == 0) {
    return vm_.raiseJoined(ExceptionKind::TypeError,
                           {"a ", typeName(value), " can't be passed to the host"});
  }
  const auto [entry, is_new] = shared_.try_emplace(value.pointer(), Copy{vm_.own(value)});
  Copy& copy = entry->second;
  if (is_new) {
    WICK_TRY(copied_.add(bytes));
    copy.bytes = bytes;
    if (const auto* text = value.cast<Str>()) {
      copy.value.emplace(text->view());
    } else if (const auto* data = value.cast<Bytes>()) {
      copy.value = (data->isArray() ? IValue::byteArray : IValue::bytes)(std::string(data->view()));
    } else if (const auto* list = value.cast<List>(); list != nullptr && !list->isBoxed()) {
      std::vector<IValue> items(list->size);
      for (size_t i = 0; i < list->size; ++i)
        WICK_TRY(convertRaw(list->items[i], list->storage(), items[i]));
      copy.value = IValue::list(std::move(items), list->layout->type->containedType(0));
    } else {
      return open(value);
    }
  } else if (!copy.value.has_value()) {
    return vm_.raise(
        ExceptionKind::ValueError,
        absl::StrCat("a '", typeName(value), "' that contains itself can't be passed to the host"));
  } else if (sharing_ == Sharing::Lost) {
    WICK_TRY(copied_.add(copy.bytes));
  }
  out = copy.value;
  return {};
}

Result<> Exporter::open(Boxed container) {
  Pending& opened = pending_.emplace_back(container, copied_.size() - copiedSizeOf(container));
  const auto add = [&](Boxed item) { opened.contents.push_back(vm_.own(item)); };
  if (const auto* list = container.cast<List>()) {
    for (const Word item : list->words()) add(item.boxed);
  } else if (const auto* dict = container.cast<Dict>()) {
    WICK_TRY(dict->chargeForWalk(vm_));
    for (int64_t at = dict->next(0); at >= 0; at = dict->next(at + 1)) {
      add(dict->keyAt(at));
      add(dict->valueAt(at));
    }
  } else if (const auto* set = container.cast<Set>()) {
    WICK_TRY(set->chargeForWalk(vm_));
    for (int64_t at = set->next(0); at >= 0; at = set->next(at + 1)) add(set->itemAt(at));
  } else if (const auto* tuple = container.cast<Tuple>()) {
    for (const Boxed item : tuple->items()) add(item);
  } else if (isLazy(container)) {
    WICK_TRY(allItemsOf(vm_, container, [&](Boxed item) -> Result<bool> {
      WICK_TRY(copied_.add(sizeof(IValue)));
      add(item);
      return true;
    }));
  } else {
    for (const Boxed attribute : container.as<Object>().attributes()) {
      if (attribute.isUnset())
        return raiseUnset(vm_, container.as<Object>(), opened.contents.size());
      add(attribute);
    }
  }
  opened.converted.reserve(opened.contents.size());
  return {};
}

IValue Exporter::close(Pending& done) {
  if (isLazy(done.container)) return IValue::list(std::move(done.converted));
  // Of a list, a dict or a set only the items have been converted, whatever its class.
  const Layout* layout = isDerivable(done.container.kind()) ? nullptr : classOf(done.container);
  if (layout != nullptr)
    return IValue::object(layout->type->expect<ClassType>(), std::move(done.converted));
  if (done.container.is<Tuple>()) return IValue::tuple(std::move(done.converted));
  const TypeArrayRef types =
      static_cast<const Container*>(done.container.pointer())->layout->type->containedTypes();
  if (done.container.is<List>()) return IValue::list(std::move(done.converted), types[0]);
  if (const auto* set = done.container.cast<Set>())
    return (set->isFrozen() ? IValue::frozenSet : IValue::set)(std::move(done.converted), types[0]);
  std::vector<IValue::DictEntry> entries;
  for (size_t i = 0; i < done.converted.size(); i += 2) {
    entries.emplace_back(std::move(done.converted[i]), std::move(done.converted[i + 1]));
  }
  return IValue::dict(std::move(entries), types[0], types[1]);
}

}  // namespace wick::runtime
