// Wick's side of compare.py. Usage: timer MODEL.pt EXPRESSION
//
// For each `load` or `call` on standard input, it does that once and prints the CPU seconds taken.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "c10/core/GradMode.h"
#include "wick/backends/aten/backend.h"
#include "wick/wick.h"

namespace {

template <typename T>
T orExit(absl::StatusOr<T> result) {
  if (result.ok()) return *std::move(result);
  std::cerr << result.status().message() << "\n";
  std::exit(EXIT_FAILURE);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: timer MODEL.pt EXPRESSION\n";
    return EXIT_FAILURE;
  }
  const c10::NoGradGuard no_gradients;
  wick::EnvironmentBuilder builder;
  wick::aten::install(builder);
  const wick::Environment environment = orExit(builder.build());
  const auto load = [&](const wick::CheckOptions& options) {
    return wick::Instance(
        orExit(environment.compile(orExit(wick::Archive::open(argv[1])), options).program()));
  };

  wick::Instance instance = load({.expression = argv[2]});
  for (std::string command; std::cin >> command;) {
    std::optional<wick::Instance> loaded;
    std::string result;
    const std::clock_t start = std::clock();
    if (command == "load") {
      loaded = load({});
    } else {
      result = orExit(instance.run());
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::cout << seconds << " " << result << "\n" << std::flush;
  }
}
