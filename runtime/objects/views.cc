#include "wick/runtime/objects/views.h"

#include <array>

#include "wick/runtime/objects/protocols.h"

namespace wick::runtime {

Owned<Range> Range::make(Vm& vm, int64_t start, int64_t stop, int64_t step) {
  if (step == 0) return vm.raise(ExceptionKind::ValueError, "range() arg 3 must not be zero");
  WICK_ASSIGN(Owned<Range> range, vm.allocate<Range>());
  range->start = start;
  range->stop = stop;
  range->step = step;
  return range;
}

Owned<> View::itemAt(Vm& vm, int64_t position) const {
  if (part() == Part::Keys) return vm.own(dict().keyAt(position));
  if (part() == Part::Values) return vm.own(dict().valueAt(position));
  return Tuple::make(vm, std::array{dict().keyAt(position), dict().valueAt(position)});
}

Result<bool> View::contains(Vm& vm, Boxed item) const {
  if (part() == Part::Values) {
    WICK_TRY(dict().chargeForWalk(vm));
    for (int64_t at = dict().next(0); at >= 0; at = dict().next(at + 1)) {
      WICK_ASSIGN(const bool same, isSameOrEqual(vm, vm.own(dict().valueAt(at)).get(), item));
      if (same) return true;
    }
    return false;
  }
  const auto* pair = item.cast<Tuple>();
  if (part() == Part::Items && (pair == nullptr || pair->size != 2)) return false;
  WICK_ASSIGN(const Dict::Entry* const entry,
              dict().find(vm, part() == Part::Keys ? item : (*pair)[0]));
  if (entry == nullptr || part() == Part::Keys) return entry != nullptr;
  return isSameOrEqual(vm, vm.own(entry->value).get(), (*pair)[1]);
}

}  // namespace wick::runtime
