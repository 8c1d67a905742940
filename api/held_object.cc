#include "wick/api/held_object.h"

#include <atomic>
#include <iterator>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "wick/api/host_values.h"

namespace wick::internal {
namespace {

// Addresses leave these bits free.
constexpr int kAddressBits = 48;

// An object and its first field have one address, so the root of the class goes into it too.
const void* identityAt(void* address, const HostClass* type) {
  uintptr_t salt = 0;
  for (; type != nullptr; type = type->base) {
    if (type->base != nullptr) address = type->link.to_base(address);
    salt = type->ordinal % 0x7FFF + 1;
  }
  return reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(address) ^ salt << kAddressBits);
}

// It is no object's address, and no other part's identity in any table.
const void* freshIdentity() {
  static std::atomic<uintptr_t> count = 0;
  return reinterpret_cast<const void*>(~count.fetch_add(1, std::memory_order_relaxed) << 4);
}

}  // namespace

template <typename NewKey>
size_t PartTable::rearrange(const Place& place, const PartKey& first, bool is_single,
                            NewKey new_key) {
  // Dropping a whole may take the lock again, so the wholes are kept until it has been released.
  std::vector<std::shared_ptr<HeldObject>> wholes;
  const std::scoped_lock lock(mutex_);
  const void* const identity = place.whole.identity();
  const PartKind* const kind = &place.kind;
  std::vector<HeldObject*> parts;
  for (auto slot = slots_.lower_bound({identity, kind, first});
       slot != slots_.end() && std::get<0>(slot->first) == identity &&
       std::get<1>(slot->first) == kind && (!is_single || std::get<2>(slot->first) == first);
       ++slot) {
    parts.push_back(slot->second);
  }
  wholes.reserve(parts.size());
  const HeldObject* last_detached = nullptr;
  for (HeldObject* part : parts) {
    const void* address = part->address();
    if (address == nullptr || part->anchor() != place.anchor) continue;
    if (std::optional<PartKey> moved = new_key(*part)) {
      PartKey in_slot = *moved;
      Slots::node_type node = slots_.extract(part->slot_);
      std::get<2>(node.key()) = std::move(in_slot);
      part->key_ = *std::move(moved);
      part->slot_ = slots_.insert(std::move(node));
      continue;
    }
    // Two references to one part share its copy, so that they are still one object.
    const bool is_twin = last_detached != nullptr && last_detached->identity_ == part->identity_;
    part->object_.owner = is_twin ? last_detached->object_.owner : kind->copy(address);
    part->object_.address = part->object_.owner.get();
    wholes.push_back(std::move(part->whole_));
    slots_.erase(part->slot_);
    has_detached_field_ = has_detached_field_ || kind->locate == nullptr;
    last_detached = part;
  }
  return parts.size();
}

void PartTable::detach(const Place& place, const PartKey& key) {
  rearrange(place, key, /*is_single=*/true,
            [](const HeldObject&) { return std::optional<PartKey>(); });
}

size_t PartTable::shift(const Place& place, int64_t first, int64_t by) {
  return rearrange(place, first, /*is_single=*/false, [by](const HeldObject& part) {
    return std::optional<PartKey>(std::get<int64_t>(part.key_) + by);
  });
}

size_t PartTable::replaceAll(const Place& place, std::span<const Move> kept) {
  std::unordered_map<const void*, const PartKey*> new_keys;
  for (const auto& [identity, key] : kept) new_keys.try_emplace(identity, &key);
  return rearrange(place, std::numeric_limits<int64_t>::min(), /*is_single=*/false,
                   [&](const HeldObject& part) {
                     const auto found = new_keys.find(part.identity_);
                     return found != new_keys.end() ? std::optional(*found->second) : std::nullopt;
                   });
}

HeldObject::HeldObject(HostObject object, const HostClass* type)
    : object_(std::move(object)), type_(type), identity_(identityAt(object_.address, type)) {}

HeldObject::HeldObject(Part part, const HostClass* type)
    : object_{.is_const = part.is_const || part.whole->isConst()},
      type_(type),
      whole_(std::move(part.whole)),
      kind_(&part.kind),
      key_(std::move(part.key)),
      offset_(part.offset),
      depth_(whole_->depth_ + 1) {
  PartTable& table = *part.table;
  const void* const own_anchor = anchor();
  bool stays_in_place = true;
  for (const HeldObject* link = this; link->whole_; link = link->whole_.get())
    stays_in_place = stays_in_place && link->kind_->locate == nullptr;
  const std::scoped_lock lock(table.mutex_);
  // Of equal slots, a new one goes last.
  slot_ = table.slots_.emplace(PartTable::Slot(whole_->identity_, kind_, key_), this);
  table_ = std::move(part.table);
  const auto before = slot_ != table.slots_.begin() ? std::prev(slot_) : slot_;
  if (before != slot_ && before->first == slot_->first && before->second->anchor() == own_anchor) {
    identity_ = before->second->identity_;
  } else if (stays_in_place && !table.has_detached_field_) {
    identity_ = identityAt(address(), type);
  } else {
    // Its address may come to be another's.
    identity_ = freshIdentity();
  }
}

void HeldObject::leaveTable() {
  const std::scoped_lock lock(table_->mutex_);
  if (whole_) table_->slots_.erase(slot_);
}

void* HeldObject::addressInWhole() const {
  void* whole = whole_->address();
  if (whole == nullptr) return nullptr;
  return kind_->locate != nullptr ? kind_->locate(whole, key_)
                                  : static_cast<char*>(whole) + offset_;
}

const void* HeldObject::anchor() const {
  return kind_->locate != nullptr ? whole_->address() : address();
}

const char* HeldObject::whyGone() const {
  if (!whole_) return "was lent for a call that has ended";
  return whole_->address() == nullptr ? whole_->whyGone() : "is no longer in the host's container";
}

std::shared_ptr<void> HeldObject::owner() const {
  if (!whole_) return object_.owner;
  return kind_->locate == nullptr ? whole_->owner() : nullptr;
}

}  // namespace wick::internal
