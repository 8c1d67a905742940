#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <variant>

// What a script holds of a C++ object, or of a part of one: a field, or an item of a container.
namespace wick {

// An object as the host hands it over.
struct HostObject {
  void* address = nullptr;
  // Null if the host keeps the object alive.
  std::shared_ptr<void> owner;
  bool is_const = false;
};

namespace internal {

class HeldObject;
struct HostClass;

// An index, the key of a map, or the offset of a field in the class that it is bound on.
using PartKey = std::variant<int64_t, std::string>;

// What the parts of one C++ type, in wholes of one type, have in common.
struct PartKind {
  // Gives null if there is no such item. It is itself null for a field.
  void* (*locate)(void* whole, const PartKey& key);
  // Null if no script can replace such a part.
  std::shared_ptr<void> (*copy)(const void* part);
};

// The parts that one instance holds. In Python, what is taken out of an object or a list stays with
// those who hold it, so that `a[0], a[1] = a[1], a[0]` swaps. Here a part is given a copy of its
// own just before a script replaces it.
class PartTable {
 public:
  // `anchor` is the address of the container, or of the field itself.
  struct Place {
    const HeldObject& whole;
    const PartKind& kind;
    const void* anchor;
  };

  // The part at `key` is about to be replaced or removed, so those who hold it get a copy.
  void detach(const Place& place, const PartKey& key);
  // The items from the index `first` on are about to move by so many places. These two give how
  // many parts they looked at.
  size_t shift(const Place& place, int64_t first, int64_t by);
  // All the items are about to be replaced. Those that are among the new ones, by their identities,
  // go to their new keys.
  using Move = std::pair<const void*, PartKey>;
  size_t replaceAll(const Place& place, std::span<const Move> kept);

 private:
  friend class HeldObject;
  // It starts with the identity of the whole, which outlasts any move of that in memory.
  using Slot = std::tuple<const void*, const PartKind*, PartKey>;
  using Slots = std::multimap<Slot, HeldObject*>;

  // Gives each part in the range that is still there a new key, or else a copy.
  template <typename NewKey>
  size_t rearrange(const Place& place, const PartKey& first, bool is_single, NewKey new_key);

  // A part may be dropped on any thread.
  std::mutex mutex_;
  Slots slots_;
  bool has_detached_field_ = false;
};

class HeldObject : public std::enable_shared_from_this<HeldObject> {
 public:
  // A part is found anew through its whole at each use, so it never dangles.
  struct Part {
    std::shared_ptr<HeldObject> whole;
    const PartKind& kind;
    PartKey key;
    ptrdiff_t offset = 0;  // of a field
    bool is_const = false;
    std::shared_ptr<PartTable> table;
  };
  static constexpr uint32_t kMaxDepth = 200;

  // In both, `type` is null for a container.
  HeldObject(HostObject object, const HostClass* type);
  // The part's whole must have an address().
  HeldObject(Part part, const HostClass* type);
  HeldObject(const HeldObject&) = delete;
  HeldObject& operator=(const HeldObject&) = delete;
  ~HeldObject() {
    if (table_) leaveTable();
  }

  // Null once a loan has ended, or the host has removed the item.
  void* address() const { return whole_ ? addressInWhole() : object_.address; }
  // Why address() is null, as the end of a sentence such as "this `Room` ...".
  const char* whyGone() const;
  // What keeps the object alive at its address. It is null if the host does that itself, and for
  // what lies in a container, whose items may move.
  std::shared_ptr<void> owner() const;
  void endLoan() { object_.address = nullptr; }

  const HostClass* type() const { return type_; }
  bool isConst() const { return object_.is_const; }
  const void* identity() const { return identity_; }
  // How many wholes it lies in.
  uint32_t depth() const { return depth_; }
  // The table that it was entered in as a part. It is null if it never was one.
  const std::shared_ptr<PartTable>& table() const { return table_; }

 private:
  friend class PartTable;

  void* addressInWhole() const;
  const void* anchor() const;
  void leaveTable();

  HostObject object_;
  const HostClass* type_;
  const void* identity_ = nullptr;
  std::shared_ptr<HeldObject> whole_;
  const PartKind* kind_ = nullptr;
  PartKey key_;
  ptrdiff_t offset_ = 0;
  uint32_t depth_ = 0;
  std::shared_ptr<PartTable> table_;
  PartTable::Slots::iterator slot_;  // while it has a whole
};

template <typename T>
std::shared_ptr<void> copyPart(const void* part) {
  return std::make_shared<T>(*static_cast<const T*>(part));
}

// `T` is const if no script can replace the field.
template <typename T>
inline constexpr PartKind kFieldKind = {nullptr, copyPart<T>};
template <typename T>
inline constexpr PartKind kFieldKind<const T> = {nullptr, nullptr};

}  // namespace internal
}  // namespace wick
