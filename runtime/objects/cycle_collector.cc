#include <cstddef>
#include <cstdint>

#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/heap.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"

namespace wick::runtime {
namespace {

template <typename Visit>
void forEachTrackedChild(const Container& container, Visit visit) {
  const auto consider = [&](Boxed child) {
    if (child.isPointer() && child.pointer()->tracking != 0) visit(*child.pointer());
  };
  if (isDerivable(container.kind)) consider(static_cast<const Derivable&>(container).instance);
  if (container.kind == Kind::List) {
    const auto& list = static_cast<const List&>(container);
    if (!list.isBoxed()) return;
    for (const Word item : list.words()) consider(item.boxed);
  } else if (container.kind == Kind::Dict) {
    const auto& dict = static_cast<const Dict&>(container);
    for (int64_t at = dict.next(0); at >= 0; at = dict.next(at + 1)) {
      consider(dict.keyAt(at));
      consider(dict.valueAt(at));
    }
  } else if (container.kind == Kind::Set) {
    const auto& set = static_cast<const Set&>(container);
    for (int64_t at = set.next(0); at >= 0; at = set.next(at + 1)) consider(set.itemAt(at));
  } else {
    for (const Boxed item : static_cast<const Record&>(container).items()) consider(item);
  }
}

// How many places forEachTrackedChild() looks in.
size_t slotCountOf(const Container& container) {
  switch (container.kind) {
    case Kind::List: {
      const auto& list = static_cast<const List&>(container);
      return list.isBoxed() ? list.size : 0;
    }
    case Kind::Dict:
      return static_cast<const Dict&>(container).used;
    case Kind::Set:
      return static_cast<const Set&>(container).slot_count;
    default:
      return static_cast<const Record&>(container).size;
  }
}

}  // namespace

// Trial deletion: take away the references that tracked objects hold to each other, and whatever
// still has a count is held from outside. It needs no roots, and allocates nothing.
class CycleCollector {
 public:
  explicit CycleCollector(Heap& heap) : heap_(heap) {}

  size_t run() {
    size_t work = 0;
    forEachIn(heap_.tracked_, [&](Container& object) {
      work += 1 + slotCountOf(object);
      forEachTrackedChild(object, [](HeapObject& child) { --child.count; });
    });
    separateGarbage(*heap_.tracked_.next);
    if (heap_.defers_deaths_) spareGenerators();
    freeGarbage();
    return work;
  }

 private:
  using Link = Heap::Link;

  template <typename Visit>
  static void forEachIn(Link& list, Visit visit) {
    for (Link* link = list.next; link != &list; link = link->next) visit(Heap::objectOf(*link));
  }

  static void move(HeapObject& object, Link& list, uint8_t tracking) {
    Heap::linkOf(object).moveBefore(list);
    object.tracking = tracking;
  }

  // Each live object gives its references back, which shows its children to be live. One that was
  // suspected too soon returns to the end of the list, where this loop will come to it.
  void separateGarbage(Link& first) {
    Link& live = heap_.tracked_;
    for (Link* link = &first; link != &live;) {
      Container& object = Heap::objectOf(*link);
      if (object.count == 0) {
        link = link->next;
        move(object, garbage_, Heap::kSuspect);
        continue;
      }
      forEachTrackedChild(object, [&](HeapObject& child) {
        ++child.count;
        if (child.tracking == Heap::kSuspect) move(child, live, Heap::kTracked);
      });
      link = link->next;
    }
  }

  // A generator that has yet to be closed lives on until then, and so does all that it can reach.
  void spareGenerators() {
    Link& last_live = *heap_.tracked_.previous;
    size_t spared = 0;
    for (Link* link = garbage_.next; link != &garbage_;) {
      Container& object = Heap::objectOf(*std::exchange(link, link->next));
      if (!heap_.awaitsClosing(object)) continue;
      ++object.count;
      ++spared;
      move(object, heap_.tracked_, Heap::kTracked);
    }
    separateGarbage(*last_live.next);
    for (; spared > 0; --spared) heap_.addToDying(Heap::objectOf(*last_live.next));
  }

  // An extra reference keeps each object in place until all have been emptied.
  void freeGarbage() {
    forEachIn(garbage_, [](Container& object) {
      ++object.count;
      forEachTrackedChild(object, [](HeapObject& child) { ++child.count; });
    });
    forEachIn(garbage_, [&](Container& object) { heap_.releaseContents(object); });
    while (garbage_.next != &garbage_) heap_.destroy(&Heap::objectOf(*garbage_.next));
  }

  Heap& heap_;
  Link garbage_ = {&garbage_, &garbage_};
};

size_t Heap::collect() {
  is_collecting_ = true;
  const size_t work = CycleCollector(*this).run();
  is_collecting_ = false;
  scheduleCollection();
  return work;
}

size_t Heap::collectAll() {
  size_t work = 0;
  for (size_t before = 0; tracked_.next != &tracked_ && used_ != before;) {
    before = used_;
    work += collect();
  }
  return work;
}

}  // namespace wick::runtime
