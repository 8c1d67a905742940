#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/objects/heap.h"
#include "wick/runtime/task_state.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {

// What a task owns while it is not running.
struct PausedCall {
  TaskState state = TaskState::Paused;
  // What it is to call, with `value` for the tuple of arguments. Null if it steps an iterator.
  const Function* function = nullptr;
  // The tuple of arguments at first. Later it is the result, the latest item, or the answer for
  // which the task has waited.
  Boxed value = Boxed::unset();
  // The answer is an exception to raise.
  bool is_thrown = false;

  // None, or a Generator with no items whose words are a chain of frames, the outermost first.
  Boxed frames = Boxed::none();
  size_t innermost = 0;  // how many words lie between the first frame and the last
  int64_t depth = 0;     // how many frames there are
  const Instruction* pc = nullptr;
  bool is_at_host_call = false;    // `pc` is the call that was told "not yet"
  Boxed returned = Boxed::none();  // see Vm::setReturned()
};

// What one handle keeps alive.
struct Root {
  Boxed value = Boxed::none();
  std::unique_ptr<PausedCall> call;
  std::unique_ptr<Reservation> memory;
};

// An instance's roots. A handle is an opaque IValue with an index into this table, and the table's
// generation. Dropping its last copy only notes the index, so any thread may, at any time.
class RootTable {
 public:
  // The handle to a new root, which is empty. `key` decides which other handles it equals; if it is
  // empty, none does.
  IValue add(TypePtr type, std::span<const int64_t> key);
  // Null if the handle is of another table or generation. It lasts until the next add().
  Root* find(const IValue& handle);

  bool hasDropped() const {
    return mailbox_ != nullptr && mailbox_->has_mail.load(std::memory_order_relaxed);
  }
  // Ends the reservations of the roots that have been dropped, and leaves their values.
  void refundDropped();
  // Each of these hands over roots, for the caller to release. The second spoils every handle.
  std::optional<Root> takeDropped();
  template <typename Release>
  void takeAll(Release release) {
    ++generation_;
    for (size_t i = 0; i < roots_.size(); ++i) release(std::exchange(roots_[i], {}));
  }

  static bool isHandle(const IValue& value);
  // Whether two handles are to one object, or to closures that a script finds equal.
  static bool areSame(const IValue& a, const IValue& b);

 private:
  struct Ticket;
  // It lasts as long as any handle does, and always has room for every index.
  struct Mailbox {
    std::mutex mutex;
    std::vector<uint32_t> dropped;
    std::atomic<bool> has_mail = false;
  };

  static const Ticket* ticketOf(const IValue& value);

  std::vector<Root> roots_;
  std::vector<uint32_t> unused_;
  uint64_t generation_ = 0;
  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace wick::runtime
