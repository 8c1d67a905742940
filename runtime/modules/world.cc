// What the host lets a script see of the world.

#include "wick/runtime/world.h"

#include <array>
#include <chrono>
#include <string>

#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {
namespace {

using std::chrono::nanoseconds;

absl::Status notGiven(std::string_view what) {
  return absl::UnavailableError(absl::StrCat("the host gives this script no ", what));
}

Owned<Str> readLine(Vm& vm) {
  std::string line;
  WICK_TRY(vm.reachWorld([&](const World& world) {
    if (!world.read_line) return absl::OkStatus();
    absl::StatusOr<std::string> read = world.read_line();
    if (!read.ok()) return read.status();
    line = *std::move(read);
    return absl::OkStatus();
  }));
  return Str::make(vm, line);
}

Result<> writeError(Vm& vm, const Str& text) {
  WICK_TRY(vm.chargeBytes(text.size));
  return vm.reachWorld([&](const World& world) {
    return world.write_error ? world.write_error(text.view()) : absl::OkStatus();
  });
}

Owned<List> scriptArguments(Vm& vm, const Layout& result) {
  std::span<const std::string> arguments;
  WICK_TRY(vm.reachWorld([&](const World& world) {
    arguments = world.arguments;
    return absl::OkStatus();
  }));
  WICK_ASSIGN(Owned<List> list, List::make(vm, result));
  for (const std::string& argument : arguments) {
    WICK_ASSIGN(const Owned<Str> text, Str::make(vm, argument));
    WICK_TRY(list->append(vm, text.get()));
  }
  return list;
}

template <auto kClock>
Result<int64_t> readClock(Vm& vm) {
  nanoseconds now = {};
  WICK_TRY(vm.reachWorld([&](const World& world) {
    if (!(world.*kClock)) return notGiven("clock");
    now = (world.*kClock)().time_since_epoch();
    return absl::OkStatus();
  }));
  return now.count();
}

Result<> sleepFor(Vm& vm, int64_t time) {
  constexpr int64_t kLongestPart = 20'000'000;
  for (; time > 0; time -= kLongestPart) {
    WICK_TRY(vm.charge(1));
    WICK_TRY(vm.reachWorld([&](const World& world) {
      if (!world.sleep) return notGiven("way to sleep");
      world.sleep(nanoseconds(std::min(time, kLongestPart)));
      return absl::OkStatus();
    }));
  }
  return {};
}

Owned<Tuple> localZoneAt(Vm& vm, int64_t seconds) {
  LocalZone zone;
  WICK_TRY(vm.reachWorld([&](const World& world) {
    if (world.local_zone)
      zone = world.local_zone(std::chrono::sys_seconds(std::chrono::seconds(seconds)));
    return absl::OkStatus();
  }));
  WICK_ASSIGN(const Owned<> offset, vm.box(int64_t{zone.offset.count()}));
  WICK_ASSIGN(const Owned<Str> name, Str::make(vm, zone.name));
  return Tuple::make(vm,
                     std::array{offset.get(), name.get(), Boxed::boolean(zone.is_daylight_saving)});
}

// The low 61 bits, which any int can hold.
Result<int64_t> freshSeed(Vm& vm) {
  uint64_t seed = 0;
  WICK_TRY(vm.reachWorld([&](const World& world) {
    if (!world.seed) return notGiven("seed, so it must call `random.seed` with one");
    seed = world.seed();
    return absl::OkStatus();
  }));
  return static_cast<int64_t>(seed % (uint64_t{1} << 61U));
}

}  // namespace

WICK_NATIVE(ReadLine, readLine);
WICK_NATIVE(WriteError, writeError);
WICK_NATIVE(ScriptArguments, scriptArguments);
WICK_NATIVE(WallClock, readClock<&World::wall_clock>);
WICK_NATIVE(SteadyClock, readClock<&World::steady_clock>);
WICK_NATIVE(Sleep, sleepFor);
WICK_NATIVE(LocalZone, localZoneAt);
WICK_NATIVE(FreshSeed, freshSeed);

}  // namespace wick::runtime
