// Runs a program's top level, and sees to it that no call finds half of the work of one.
//
// An initializer's flag is unset before it starts, None from then on, and 0 once it has failed.

#include <cstddef>

#include "wick/runtime/vm/machine.h"

namespace wick::runtime {

Result<> Machine::initializeSlowly() {
  const bool is_fresh = readiness_ == Readiness::Fresh;
  if (is_fresh) readiness_ = Readiness::Ready;
  const Result<> outcome = guard([&]() -> Result<> {
    if (!is_fresh) {
      return raise(ExceptionKind::ImportError,
                   "an earlier call ended in the middle of an import: make a new instance");
    }
    if (image_.top_level != nullptr) WICK_TRY(call(*image_.top_level, {}));
    return {};
  });
  if (is_fresh && !outcome.ok()) readiness_ = Readiness::Failed;
  return outcome;
}

void Machine::abandon(const Function& initializer) {
  Boxed& flag = globals_[*initializer.started_flag];
  // The program's own variables are kept until its exception has been described.
  if (&initializer == image_.top_level || !flag.isNone()) return;
  flag = Boxed::smallInt(0);
  for (size_t i = 0; i < image_.initializers.size(); ++i) {
    if (image_.initializers[i] == &initializer) heap_.replace(globals_[i], Boxed::unset());
  }
  heap_.replace(import_failure_, stopped_by_ ? Boxed::none() : retain(exception_));
}

void Machine::noteUnfinishedImport() {
  const bool was_importing = import_failure_ == (stopped_by_ ? Boxed::none() : exception_);
  if (was_importing && readiness_ == Readiness::Ready) readiness_ = Readiness::Spoiled;
}

void Machine::startAfresh() {
  releaseAllRoots();
  for (Boxed& value : globals_) heap_.replace(value, Boxed::unset());
  heap_.replace(import_failure_, Boxed::unset());
  heap_.replace(top_level_locals_, Boxed::none());
  readiness_ = Readiness::Fresh;
}

}  // namespace wick::runtime
