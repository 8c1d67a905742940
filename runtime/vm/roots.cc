#include "wick/runtime/vm/roots.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "wick/types/types.h"

namespace wick::runtime {

// It is the deleter of the opaque value's pointer, which tells a handle from a host's own object.
struct RootTable::Ticket {
  void operator()(void*) const {
    const std::scoped_lock lock(mailbox->mutex);
    mailbox->dropped.push_back(index);
    mailbox->has_mail.store(true, std::memory_order_relaxed);
  }

  std::shared_ptr<Mailbox> mailbox;
  uint32_t index;
  uint64_t generation;
  absl::InlinedVector<int64_t, 2> key;
};

IValue RootTable::add(TypePtr type, std::span<const int64_t> key) {
  if (mailbox_ == nullptr) mailbox_ = std::make_shared<Mailbox>();
  if (unused_.empty()) {
    if (roots_.size() == roots_.capacity()) {
      const size_t room = std::max<size_t>(8, 2 * roots_.size());
      const std::scoped_lock lock(mailbox_->mutex);
      mailbox_->dropped.reserve(room);
      unused_.reserve(room);
      roots_.reserve(room);
    }
    unused_.push_back(static_cast<uint32_t>(roots_.size()));
    roots_.emplace_back();
  }
  Ticket ticket = {mailbox_, unused_.back(), generation_, {key.begin(), key.end()}};
  unused_.pop_back();
  std::shared_ptr<void> owner(mailbox_.get(), std::move(ticket));
  const void* identity = std::get_deleter<Ticket>(owner);
  return IValue::opaque(std::move(type), std::move(owner), identity);
}

const RootTable::Ticket* RootTable::ticketOf(const IValue& value) {
  if (!value.isOpaque()) return nullptr;
  // These are common, and quicker to tell by their types.
  const Type& type = *value.statedType();
  if (type.is<TensorType>() || (type.is<ClassType>() && type.expect<ClassType>()->isOpaque()))
    return nullptr;
  return std::get_deleter<Ticket>(value.toOpaque());
}

Root* RootTable::find(const IValue& handle) {
  const Ticket* ticket = ticketOf(handle);
  if (ticket == nullptr || ticket->mailbox != mailbox_ || ticket->generation != generation_)
    return nullptr;
  return &roots_[ticket->index];
}

void RootTable::refundDropped() {
  if (!hasDropped()) return;
  const std::scoped_lock lock(mailbox_->mutex);
  for (const uint32_t index : mailbox_->dropped) roots_[index].memory.reset();
}

std::optional<Root> RootTable::takeDropped() {
  if (!hasDropped()) return std::nullopt;
  const std::scoped_lock lock(mailbox_->mutex);
  unused_.push_back(mailbox_->dropped.back());
  mailbox_->dropped.pop_back();
  mailbox_->has_mail.store(!mailbox_->dropped.empty(), std::memory_order_relaxed);
  return std::exchange(roots_[unused_.back()], {});
}

bool RootTable::isHandle(const IValue& value) { return ticketOf(value) != nullptr; }

bool RootTable::areSame(const IValue& a, const IValue& b) {
  const Ticket* left = ticketOf(a);
  const Ticket* right = ticketOf(b);
  if (left == nullptr || right == nullptr) return false;
  return left == right || (left->mailbox == right->mailbox && !left->key.empty() &&
                           left->generation == right->generation && left->key == right->key);
}

}  // namespace wick::runtime
