// How objects die in a program whose generators must be closed when they are dropped.

#include <span>

#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/heap.h"

namespace wick::runtime {

bool Heap::awaitsClosing(const Container& object) const {
  if (!defers_deaths_ || object.kind != Kind::Generator) return false;
  const auto& generator = static_cast<const Generator&>(object);
  return generator.state() == Generator::State::Suspended && !generator.isBuiltinIterator();
}

void Heap::addToDying(Container& object) {
  linkOf(object).moveBefore(rings_[kDying]);
  object.tracking = kTracked;
}

void Heap::condemnGenerators() {
  for (Link& ring : std::span(rings_).first(kDying)) {
    for (Link* link = ring.next; link != &ring;) {
      Container& object = objectOf(*std::exchange(link, link->next));
      if (!awaitsClosing(object)) continue;
      ++object.count;
      addToDying(object);
    }
  }
}

// The order is CPython's: depth first, and a tuple from its end, as List::clear() does a list.
void Heap::buryDying(absl::FunctionRef<void(Generator&)> close) {
  // What `close` runs comes here again, and must find only what it has dropped itself.
  Link waiting;
  Link& dying = rings_[kDying];
  bool is_backward = false;
  while (true) {
    while (hasDying()) (is_backward ? dying.next : dying.previous)->moveBefore(*waiting.next);
    if (waiting.isAlone()) return;
    Container& object = objectOf(*waiting.next);
    is_backward = object.kind == Kind::Tuple;
    if (awaitsClosing(object)) close(static_cast<Generator&>(object));
    if (object.count == 1) {
      releaseContents(object);
      freeDying(object);
    } else {
      --object.count;
      linkOf(object).moveBefore(rings_[kYoung]);
    }
  }
}

}  // namespace wick::runtime
