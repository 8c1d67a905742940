// Runs a saved model on an input of ones, and prints where its output is greatest.
// Usage: example MODEL.pt SIZE...

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

#include "ATen/ops/ones.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "wick/backends/aten/backend.h"
#include "wick/backends/aten/tensor.h"
#include "wick/wick.h"

namespace {

absl::StatusOr<at::Tensor> runModel(const char* path, const at::Tensor& input) {
  wick::EnvironmentBuilder builder;
  wick::aten::install(builder);
  const auto archive = wick::Archive::open(path);
  if (!archive.ok()) return archive.status();
  const auto program = builder.build()->compile(*archive).program();
  if (!program.ok()) return program.status();
  const auto forward = program->function<at::Tensor(at::Tensor)>("forward");
  if (!forward.ok()) return forward.status();
  wick::Instance instance(*program);
  return (*forward)(instance, input);
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<int64_t> shape;
  bool is_usable = argc > 2;
  for (int i = 2; i < argc; ++i) {
    is_usable &= absl::SimpleAtoi(argv[i], &shape.emplace_back()) && shape.back() > 0;
  }
  if (!is_usable) {
    std::cerr << "usage: example MODEL.pt SIZE...\n";
    return EXIT_FAILURE;
  }
  const absl::StatusOr<at::Tensor> output = runModel(argv[1], at::ones(shape));
  if (!output.ok()) {
    std::cerr << output.status().message() << "\n";
    return EXIT_FAILURE;
  }
  std::cout << output->argmax().item<int64_t>() << "\n";
}
