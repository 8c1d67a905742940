#include <signal.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/base/no_destructor.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/source/render.h"
#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/input.h"

namespace wick::driver {
namespace {

// Until the end of the scope, Ctrl-C cancels the instance, so that what was printed is not lost and
// a traceback can show where the script was. A second Ctrl-C ends the process at once.
class InterruptScope {
 public:
  explicit InterruptScope(Instance& instance) {
    target_ = &instance;
    sigaction(SIGINT, nullptr, &previous_);
    // That is how a shell shields its background jobs.
    if (previous_.sa_handler == SIG_IGN) return;
    struct sigaction action = {};
    action.sa_handler = [](int) {
      interrupted_ = true;
      target_.load()->cancel();
    };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
  }
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope() { sigaction(SIGINT, &previous_, nullptr); }

  static bool interrupted() { return interrupted_; }

 private:
  static inline constinit std::atomic<Instance*> target_ = nullptr;
  static inline constinit std::atomic<bool> interrupted_ = false;

  struct sigaction previous_ = {};
};

Limits limitsFor(const Options& options) {
  const auto physical_memory = static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize());
  Limits limits;
  limits.steps = options.max_steps.value_or(Limits::kNone);
  limits.memory = options.max_memory.value_or(physical_memory);
  limits.depth = std::min<uint64_t>(options.max_depth.value_or(limits.depth),
                                    std::numeric_limits<decltype(limits.depth)>::max());
  limits.time = std::chrono::ceil<std::chrono::nanoseconds>(
      std::chrono::duration<double>(options.max_seconds.value_or(0)));
  return limits;
}

absl::StatusOr<std::string> readInputLine() {
  std::string line;
  for (int c = 0; c != '\n' && (c = getc_unlocked(stdin)) != EOF;) line += static_cast<char>(c);
  if (std::ferror(stdin) != 0) return absl::DataLossError("can't read standard input");
  return line;
}

World worldFor(const Options& options, Console& console) {
  World world = World::system();
  world.arguments = options.script_arguments;
  world.arguments.insert(world.arguments.begin(), options.file);
  world.read_line = [&console, is_interactive = isatty(STDIN_FILENO) != 0] {
    if (is_interactive) console.flush();
    return readInputLine();
  };
  world.write_error = [&console](std::string_view text) {
    console.writeError(text);
    return absl::OkStatus();
  };
  world.sleep = [&console, sleep = std::move(world.sleep)](std::chrono::nanoseconds time) {
    console.flush();
    sleep(time);
  };
  return world;
}

// As in Python, a SystemExit that has no status has a message, which is written as it is.
Exit exitAsAsked(Console& console, const RunError& error) {
  if (error.exit_status) return static_cast<Exit>(static_cast<uint8_t>(*error.exit_status));
  console.writeError(absl::StrCat(error.message, "\n"));
  return Exit::Failed;
}

// Dying of the signal tells a shell to stop its own loop too.
Exit dieOfInterrupt(Console& console, const Instance& instance, bool has_traceback) {
  if (has_traceback) {
    RunError error = instance.error();
    error.class_name = "KeyboardInterrupt";
    error.message.clear();
    console.writeError(error.traceback(instance.program().unit().sources()));
  }
  console.finish();
  raise(SIGINT);
  return Exit::Failed;
}

Exit execute(const Invocation& invocation, const Program& program, const TakeResult& take_result) {
  Console& console = invocation.console;
  // Freeing the script's heap is a waste of time when the process is about to end.
  static absl::NoDestructor<std::optional<Instance>> kept;
  Instance& instance =
      kept->emplace(program, InstanceOptions{.limits = limitsFor(invocation.options),
                                             .world = worldFor(invocation.options, console)});
  instance.setPrintSink([&](std::string_view text) {
    console.write(text);
    if (!console.failed()) return absl::OkStatus();
    instance.cancel();
    return absl::DataLossError("can't write to standard output");
  });

  absl::Status taken;
  const auto run = [&]() -> absl::StatusOr<std::string> {
    if (!take_result) return instance.run();
    const absl::StatusOr<IValue> value = instance.call(*program.entry(), {});
    if (!value.ok() && Instance::wasRaised(value.status())) return value.status();
    taken = value.ok() ? take_result(*value) : value.status();
    return "";
  };
  const bool is_fine = [&] {
    const InterruptScope scope(instance);
    const absl::StatusOr<std::string> result = run();
    if (result.ok() && !result->empty()) console.write(absl::StrCat(*result, "\n"));
    // A limit ends the script for good.
    if (!result.ok() && instance.error().is_limit) return false;
    return instance.closeGenerators() && result.ok();
  }();

  if (InterruptScope::interrupted()) return dieOfInterrupt(console, instance, !is_fine);
  if (!taken.ok()) console.error(taken.message());
  if (console.failed() || !taken.ok()) return Exit::Trouble;
  if (is_fine) return Exit::Fine;
  if (instance.error().kind == ExceptionKind::SystemExit) {
    return exitAsAsked(console, instance.error());
  }
  console.writeError(instance.traceback());
  return Exit::Failed;
}

}  // namespace

Exit runCommand(const Invocation& invocation, const TakeResult& take_result) {
  const Options& options = invocation.options;
  Console& console = invocation.console;
  absl::StatusOr<Input> input = readInput(options.file);
  if (!input.ok()) {
    console.error(input.status().message());
    return Exit::Trouble;
  }
  const bool is_archive = std::holds_alternative<Archive>(*input);
  const CompileResult result = invocation.environment.link(
      checkInput(invocation, options.file, *std::move(input),
                 {.expression = options.expression, .main = !options.expression}),
      {.optimize = !options.no_optimize,
       .native = !options.no_native,
       .verify_types = options.verify_types});
  if (!reportDiagnostics(console, result)) return Exit::Failed;

  if (result.entry() != nullptr) return execute(invocation, *result.program(), take_result);
  if (is_archive) {
    console.error(
        absl::StrCat("`", result.name(), "` is a model, so it needs an expression to run"));
    console.hint(
        "add a call of it, or of one of its methods, in quotes: `'self(torch.ones(1, 3))'`");
    console.hint("the command `inspect` lists its methods");
    return Exit::Trouble;
  }
  console.warning(
      absl::StrCat("`", result.name(), "` has no top-level statements and no `main()` to run"));
  console.hint("to call one of its functions, add the call in quotes: `'f(1, 2)'`");
  return Exit::Fine;
}

}  // namespace wick::driver
