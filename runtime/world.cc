#include "wick/runtime/world.h"

#include <ctime>
#include <random>
#include <stdexcept>
#include <thread>

namespace wick::runtime {
namespace {

LocalZone systemZoneAt(std::chrono::sys_seconds moment) {
  const std::time_t seconds = moment.time_since_epoch().count();
  std::tm local = {};
  if (localtime_r(&seconds, &local) == nullptr) throw std::range_error("the time is out of range");
  return {std::chrono::seconds(local.tm_gmtoff), local.tm_zone, local.tm_isdst > 0};
}

uint64_t systemSeed() {
  std::random_device device;
  return std::uniform_int_distribution<uint64_t>()(device);
}

}  // namespace

World World::system() {
  return {.wall_clock = [] { return std::chrono::system_clock::now(); },
          .steady_clock = [] { return std::chrono::steady_clock::now(); },
          .sleep = [](std::chrono::nanoseconds time) { std::this_thread::sleep_for(time); },
          .local_zone = systemZoneAt,
          .seed = systemSeed};
}

}  // namespace wick::runtime
