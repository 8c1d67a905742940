// Finds cycles that nothing else refers to, by trial deletion: take away the references that some
// objects hold to each other, and whichever still has a count is held from outside. That is right
// for any group of objects, and needs no roots and no help from the interpreter. So all the rest of
// this file only chooses small groups that are worth the trouble:
//
// - What was made since the last step, because most garbage is young.
// - What a survey finds. It does the same sum over all the older objects, a slice at a time and on
//   the side. The script runs in between, so its answer is only a guess.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <unordered_map>
#include <utility>

#include "absl/functional/function_ref.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/heap.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"

namespace wick::runtime {
namespace {

// A step is due each time that the heap has grown by this much.
constexpr size_t kBytesBetweenSteps = 32 << 10;
// A heap that is no larger is collected as a whole.
constexpr size_t kSmallHeapBytes = 1 << 20;
constexpr size_t kMinGrowthBeforeSurvey = 256 << 10;

// Work is counted in objects and slots. The survey keeps pace with what outlives a step, so as to
// end before the heap has doubled again.
constexpr size_t kBytesPerUnitOfWork = 2;
constexpr size_t kMaxWorkOfStep = 16'384;
// Of one trial deletion, unless a cycle is larger.
constexpr size_t kWorkOfGroup = 2'048;
constexpr int kMaxPasses = 4;

// How many places of it may hold a reference.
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

template <typename Visit>
void forEachChildIn(const Container& container, size_t first, size_t end, Visit visit) {
  const auto consider = [&](Boxed child) {
    if (child.isPointer()) visit(*child.pointer());
  };
  if (first == 0 && isDerivable(container.kind))
    consider(static_cast<const Derivable&>(container).instance);
  if (container.kind == Kind::List) {
    const Word* items = static_cast<const List&>(container).items;
    for (size_t i = first; i < end; ++i) consider(items[i].boxed);
  } else if (container.kind == Kind::Dict) {
    const Dict::Entry* entries = static_cast<const Dict&>(container).entries;
    for (size_t i = first; i < end; ++i) {
      if (entries[i].key.isUnset()) continue;
      consider(entries[i].key);
      consider(entries[i].value);
    }
  } else if (container.kind == Kind::Set) {
    const auto* slots = static_cast<const Set&>(container).slots;
    for (size_t i = first; i < end; ++i) consider(slots[i].item);
  } else {
    const Boxed* items = static_cast<const Record&>(container).data();
    for (size_t i = first; i < end; ++i) consider(items[i]);
  }
}

template <typename Visit>
void forEachChild(const Container& container, Visit visit) {
  forEachChildIn(container, 0, slotCountOf(container), visit);
}

}  // namespace

// One trial deletion. It allocates nothing.
class Heap::Trial {
 public:
  explicit Trial(Heap& heap) : heap_(heap) {}

  size_t work() const { return work_; }

  void add(Container& object) {
    move(object, group_, kOnTrial);
    work_ += 1 + slotCountOf(object);
  }
  void addAll(Link& ring) {
    while (!ring.isAlone()) add(objectOf(*ring.next));
  }
  // With all the doubted objects that it can reach.
  void addDoubted(Container& first) {
    add(first);
    for (Link* link = &linkOf(first); link != &group_; link = link->next) {
      forEachChild(objectOf(*link), [&](HeapObject& child) {
        if (child.tracking == kDoubted) add(static_cast<Container&>(child));
      });
    }
  }

  // Frees the garbage, and moves the rest to just before `place`, in the state `tracking`.
  void run(Link& place, uint8_t tracking) {
    forEachIn(group_, [](Container& object) {
      forEachChild(object, [](HeapObject& child) {
        if (child.tracking == kOnTrial) --child.count;
      });
    });
    separateGarbage(*group_.next);
    if (heap_.defers_deaths_) spareGenerators();
    // An extra reference keeps each dead object in place until all have been emptied.
    forEachIn(garbage_, [](Container& object) {
      ++object.count;
      forEachChild(object, [](HeapObject& child) {
        if (isOnTrial(child)) ++child.count;
      });
    });
    for (; spared_ > 0; --spared_) heap_.addToDying(objectOf(*last_live_->next));
    forEachIn(group_, [&](Container& object) { object.tracking = tracking; });
    group_.moveAllBefore(place);
    forEachIn(garbage_, [&](Container& object) { heap_.releaseContents(object); });
    while (!garbage_.isAlone()) heap_.destroy(&objectOf(*garbage_.next));
  }

  static void move(HeapObject& object, Link& ring, uint8_t tracking) {
    linkOf(object).moveBefore(ring);
    object.tracking = tracking;
  }

 private:
  template <typename Visit>
  static void forEachIn(Link& ring, Visit visit) {
    for (Link* link = ring.next; link != &ring; link = link->next) visit(objectOf(*link));
  }

  static bool isOnTrial(const HeapObject& object) {
    return object.tracking == kOnTrial || object.tracking == kSuspect;
  }

  // Each live object gives its references back, which shows its children to be live. One that was
  // suspected too soon returns to the end of the group, where this loop will come to it.
  void separateGarbage(Link& first) {
    for (Link* link = &first; link != &group_;) {
      Container& object = objectOf(*link);
      if (object.count == 0) {
        link = link->next;
        move(object, garbage_, kSuspect);
        continue;
      }
      forEachChild(object, [&](HeapObject& child) {
        if (!isOnTrial(child)) return;
        ++child.count;
        if (child.tracking == kSuspect) move(child, group_, kOnTrial);
      });
      link = link->next;
    }
  }

  // A generator that has yet to be closed lives on until then, and so does all that it can reach.
  void spareGenerators() {
    last_live_ = group_.previous;
    for (Link* link = garbage_.next; link != &garbage_;) {
      Container& object = objectOf(*std::exchange(link, link->next));
      if (!heap_.awaitsClosing(object)) continue;
      ++object.count;
      ++spared_;
      move(object, group_, kOnTrial);
    }
    separateGarbage(*last_live_->next);
  }

  Heap& heap_;
  Link group_;
  Link garbage_;
  size_t work_ = 0;
  // The generators that are spared follow this link.
  Link* last_live_ = nullptr;
  size_t spared_ = 0;
};

// Each phase empties one ring into another, so an object that dies meanwhile just drops out.
class Heap::Survey {
 public:
  explicit Survey(Heap& heap) : heap_(heap), live_bytes_(heap.used_) {
    heap.rings_[kOld].moveAllBefore(source());
  }

  // What was in use at the start, less what has been freed.
  size_t liveBytes() const { return live_bytes_; }

  // False once it is over.
  bool advance(size_t work) {
    for (work_left_ = static_cast<int64_t>(work); work_left_ > 0;) {
      if (!source().isAlone()) {
        takeNext(objectOf(*source().next));
      } else if (!startNextPhase()) {
        return false;
      }
    }
    return true;
  }

 private:
  enum class Phase : uint8_t {
    Enlist,  // marks the objects that take part
    Tally,   // counts the references to each from the others
    Sort,    // clears those that have more than that, and all that they reach; doubts the rest
    Try,     // frees the doubted ones that are really dead
  };

  // A tally lies above the state in `tracking`. What doesn't fit there is in `large_tallies_`.
  static constexpr uint8_t kTallyUnit = 8;
  static constexpr uint8_t kFullTally = 0xFF / kTallyUnit;

  static bool isEnlisted(const HeapObject& object) {
    return object.tracking % kTallyUnit == kEnlisted;
  }

  Link& source() { return heap_.rings_[kSurveyed]; }
  Link& done() { return heap_.rings_[kSurveyedNext]; }

  void takeNext(Container& object) {
    --work_left_;
    switch (phase_) {
      case Phase::Enlist:
        ++enlisted_;
        return Trial::move(object, done(), kEnlisted);
      case Phase::Tally:
        if (scan(object, [this](HeapObject& child) { addToTally(child); }))
          linkOf(object).moveBefore(done());
        return;
      case Phase::Sort:
        return sort(object);
      case Phase::Try:
        return tryGroup();
    }
  }

  // Visits as many children as there is time for. True if that was the last of them.
  template <typename Visit>
  bool scan(const Container& object, Visit visit) {
    const size_t count = slotCountOf(object);
    const size_t first = &object == scanned_ ? std::min(next_slot_, count) : 0;
    next_slot_ = std::min(count, first + static_cast<size_t>(work_left_) + 1);
    work_left_ -= static_cast<int64_t>(next_slot_ - first);
    forEachChildIn(object, first, next_slot_, visit);
    scanned_ = next_slot_ < count ? &object : nullptr;
    return scanned_ == nullptr;
  }

  void addToTally(HeapObject& object) {
    if (!isEnlisted(object)) return;
    if (object.tracking / kTallyUnit < kFullTally) {
      object.tracking += kTallyUnit;
    } else {
      ++large_tallies_[&object];
    }
  }

  size_t tallyOf(const HeapObject& object) const {
    const size_t tally = object.tracking / kTallyUnit;
    if (tally < kFullTally) return tally;
    const auto more = large_tallies_.find(&object);
    return tally + (more != large_tallies_.end() ? more->second : 0);
  }

  // To forget an object's tally is to make it look held from outside.
  void sort(Container& object) {
    if (isEnlisted(object) && object.count <= tallyOf(object)) {
      ++doubted_;
      return Trial::move(object, done(), kDoubted);
    }
    object.tracking = kTracked;
    const auto clear = [this](HeapObject& child) {
      if (isEnlisted(child)) {
        child.tracking = kEnlisted;
      } else if (child.tracking == kDoubted) {
        --doubted_;
        Trial::move(child, source(), kEnlisted);
      }
    };
    if (scan(object, clear)) linkOf(object).moveBefore(heap_.rings_[kOld]);
  }

  // What survives may be held by the dead of a later group, so it is tried again, in the other
  // order. The last pass takes all that is left at once.
  void tryGroup() {
    Trial trial(heap_);
    const bool is_last = pass_ == kMaxPasses;
    while (!source().isAlone() && (is_last || trial.work() < kWorkOfGroup))
      trial.addDoubted(objectOf(*source().next));
    work_left_ -= static_cast<int64_t>(2 * trial.work());
    const size_t before = heap_.used_;
    is_last ? trial.run(heap_.rings_[kOld], kTracked) : trial.run(*done().next, kDoubted);
    live_bytes_ -= std::min(live_bytes_, before - std::min(before, heap_.used_));
  }

  bool startNextPhase() {
    if (done().isAlone()) return false;
    done().moveAllBefore(source());
    scanned_ = nullptr;
    switch (phase_) {
      case Phase::Enlist:
        phase_ = Phase::Tally;
        break;
      case Phase::Tally:
        phase_ = Phase::Sort;
        break;
      case Phase::Sort:
        reviewDoubts();
        break;
      case Phase::Try:
        ++pass_;
    }
    return true;
  }

  // One reference that moved at the wrong time can put much that is alive in doubt. So many doubts
  // are surveyed again by themselves, until that changes little.
  void reviewDoubts() {
    const bool is_settled = pass_ > 1 && doubted_ + kWorkOfGroup > enlisted_;
    const bool is_over = doubted_ < kWorkOfGroup || is_settled || pass_ == kMaxPasses;
    phase_ = is_over ? Phase::Try : Phase::Enlist;
    pass_ = is_over ? 1 : pass_ + 1;
    enlisted_ = doubted_ = 0;
    large_tallies_.clear();
  }

  Heap& heap_;
  size_t live_bytes_;
  Phase phase_ = Phase::Enlist;
  int pass_ = 1;
  int64_t work_left_ = 0;
  size_t enlisted_ = 0;
  size_t doubted_ = 0;
  // The object whose scan was cut short. It is only compared, since it may be gone.
  const Container* scanned_ = nullptr;
  size_t next_slot_ = 0;
  std::unordered_map<const HeapObject*, size_t> large_tallies_;
};

void Heap::SurveyDeleter::operator()(Survey* survey) const { delete survey; }

// When the heap has doubled, or has used half of the room that is left.
void Heap::scheduleSurvey(size_t live_bytes) {
  const size_t room_then = limit_ - std::min(limit_, live_bytes);
  const size_t growth = survey_ ? 3 * live_bytes : std::max(live_bytes, kMinGrowthBeforeSurvey);
  survey_at_ = live_bytes + std::min(growth, std::max(room_then / 2, live_bytes / 32));
  scheduleStep();
}

void Heap::scheduleStep() {
  used_after_step_ = used_;
  collect_at_ = std::min(used_ + kBytesBetweenSteps, survey_at_);
}

void Heap::collectYoung() {
  Link& young = rings_[kYoung];
  // What there is no time for is left to the survey, and so is each large container.
  Link* first = &young;
  for (size_t work = 0; first->previous != &young && work < kMaxWorkOfStep;) {
    first = first->previous;
    work += 1 + std::min(slotCountOf(objectOf(*first)), kWorkOfGroup);
  }
  Trial trial(*this);
  while (first != &young) {
    Container& object = objectOf(*std::exchange(first, first->next));
    if (slotCountOf(object) <= kWorkOfGroup) trial.add(object);
  }
  young.moveAllBefore(rings_[kOld]);
  trial.run(rings_[kOld], kTracked);
}

void Heap::collectSome(absl::FunctionRef<void()> before_whole_heap) {
  const bool is_whole_due = used_ > survey_at_;
  if (is_whole_due) before_whole_heap();
  // A survey that is still under way has been outrun, or the limit is near.
  if (is_whole_due && (survey_ || used_ < kSmallHeapBytes)) {
    collect();
    return;
  }
  is_collecting_ = true;
  collectYoung();
  const size_t growth = used_ - std::min(used_, used_after_step_);
  const size_t work = std::clamp(growth / kBytesPerUnitOfWork, kWorkOfGroup, kMaxWorkOfStep);
  try {
    if (is_whole_due) {
      survey_.reset(new Survey(*this));
      scheduleSurvey(used_);
    }
    if (survey_ && !survey_->advance(work)) {
      const size_t live_bytes = std::min(survey_->liveBytes(), used_);
      survey_.reset();
      scheduleSurvey(live_bytes);
    }
  } catch (const std::bad_alloc&) {
    collect();
  }
  is_collecting_ = false;
  scheduleStep();
}

size_t Heap::collect() {
  is_collecting_ = true;
  survey_.reset();
  Trial trial(*this);
  for (size_t ring = 0; ring < kDying; ++ring) trial.addAll(rings_[ring]);
  trial.run(rings_[kOld], kTracked);
  is_collecting_ = false;
  scheduleSurvey(used_);
  return trial.work();
}

size_t Heap::collectAll() {
  size_t work = 0;
  for (size_t before = 0; used_ != before;) {
    before = used_;
    work += collect();
  }
  return work;
}

}  // namespace wick::runtime
