// A small game. Monsters walk towards a gate, and a script's behaviours send them and shoot them.
// Each script on the command line is loaded into the running game, and plays a few frames.

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/wick.h"

namespace {

constexpr int kFramesPerScript = 8;
constexpr uint64_t kStepsPerTurn = 10'000;

struct Monster {
  std::string name;
  int health;
  int distance;
};

enum class Event : uint8_t { Death, Arrival };

// A script's object that has a `run` method.
struct Behaviour : wick::Object {};

class Game {
 public:
  Game() : environment_(bind().build().value()) {}

  std::string stub() const { return environment_.stub(); }

  // If the script is wrong, the one before it plays on.
  void load(const std::string& path) {
    std::ostringstream text;
    if (!(text << std::ifstream(path).rdbuf())) {
      std::cout << "can't read " << path << "\n";
      return;
    }
    const wick::CompileResult compiled = environment_.compile({path, text.str()});
    if (!compiled.ok()) {
      std::cout << "refused " << compiled.report({.format = wick::DiagnosticFormat::Concise});
      return;
    }

    std::cout << "loading " << path << "\n";
    const auto print = [this](std::string_view line) {
      std::cout << "  " << frame_ << ": " << line;
      return absl::OkStatus();
    };
    wick::Instance next(*compiled.program(), {.limits = {.steps = 1'000'000}, .print = print});
    if (instance_ ? keepState(next) : next.initialize().ok()) {
      instance_ = std::move(next);
    } else {
      std::cout << next.traceback();
    }

    // Both scripts have subscribed by now, and only one goes on.
    const auto is_stale = [this](const auto& entry) {
      return !instance_ || !entry.second.belongsTo(*instance_);
    };
    std::erase_if(listeners_, is_stale);
    std::erase_if(sleepers_, is_stale);
  }

  void playFrame() {
    ++frame_;
    while (!sleepers_.empty() && sleepers_.begin()->first <= frame_) {
      const wick::Task task = std::move(sleepers_.extract(sleepers_.begin()).mapped());
      const absl::StatusOr<wick::Task::State> state = task.resume(*instance_, kStepsPerTurn);
      if (!state.ok()) std::cout << instance_->traceback();
      // One that thinks for too long goes on in the next frame.
      if (state.ok() && *state == wick::Task::State::Paused) sleepers_.emplace(frame_ + 1, task);
    }
    for (const std::shared_ptr<Monster>& monster : std::vector(monsters_)) {
      if (monster->health > 0 && --monster->distance > 0) continue;
      std::erase(monsters_, monster);
      announce(monster->health > 0 ? Event::Arrival : Event::Death, monster);
    }
  }

 private:
  using Listener = wick::Callback<void(std::shared_ptr<Monster>)>;

  wick::EnvironmentBuilder bind() {
    wick::EnvironmentBuilder builder;
    builder.bindClass<Monster>("Monster")
        .readOnlyField("name", &Monster::name)
        .field("health", &Monster::health)
        .readOnlyField("distance", &Monster::distance);
    builder.bindEnum<Event>("Event", {{"DEATH", Event::Death}, {"ARRIVAL", Event::Arrival}});
    builder.bindInterface<Behaviour>("Behaviour").method<void()>("run");

    const auto attach = [this](wick::Instance& caller, const Behaviour& behaviour) {
      const absl::StatusOr<wick::Callback<void()>> run = behaviour.method<void()>(caller, "run");
      const absl::StatusOr<wick::Task> task =
          run.ok() ? wick::Task::start(caller, *run) : run.status();
      if (task.ok()) sleepers_.emplace(frame_ + 1, *task);
      return task.status();
    };
    const auto wait = [this](wick::Instance& caller, int frames) {
      if (const std::optional<wick::Task> task = wick::Task::current(caller))
        sleepers_.emplace(frame_ + std::max(frames, 1), *task);
      return wick::notYet();
    };
    const auto subscribe = [this](Event event, Listener listener) {
      listeners_.emplace(event, std::move(listener));
    };
    const auto spawn = [this](std::string name, int health, int distance) {
      monsters_.push_back(std::make_shared<Monster>(std::move(name), health, distance));
    };
    builder.def("attach", attach, {"behaviour"})
        .def("wait", wait, {{"frames", 1}})
        .def("subscribe", subscribe, {"event", "listener"})
        .def("spawn", spawn, {"name", "health", "distance"})
        .def("monsters", [this] { return monsters_; });
    return builder;
  }

  bool keepState(wick::Instance& next) {
    const absl::StatusOr<wick::ReloadReport> report = next.reloadFrom(*instance_);
    if (!report.ok()) return false;
    for (const std::string& name : report->kept) std::cout << "  kept " << name << "\n";
    for (const auto& [name, reason] : report->dropped)
      std::cout << "  dropped " << name << ": " << reason << "\n";
    return true;
  }

  void announce(Event event, const std::shared_ptr<Monster>& monster) {
    // A listener may subscribe others.
    for (const auto& [wanted, listener] : std::multimap(listeners_)) {
      if (wanted == event && !listener(*instance_, monster).ok())
        std::cout << instance_->traceback();
    }
  }

  int64_t frame_ = 0;
  std::vector<std::shared_ptr<Monster>> monsters_;
  std::multimap<Event, Listener> listeners_;
  std::multimap<int64_t, wick::Task> sleepers_;  // by the frame in which they wake
  wick::Environment environment_;
  std::optional<wick::Instance> instance_;
};

}  // namespace

int main(int argc, char** argv) {
  Game game;
  if (argc == 1) std::cout << game.stub();
  for (const char* path : std::span(argv, argc).subspan(1)) {
    game.load(path);
    for (int i = 0; i < kFramesPerScript; ++i) game.playFrame();
  }
}
