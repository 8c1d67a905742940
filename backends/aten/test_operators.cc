// A library of custom operators, for the tests to load.

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "ATen/core/Tensor.h"
#include "torch/library.h"

namespace {

at::Tensor twice(const at::Tensor& x) { return x.mul(2); }

std::tuple<std::vector<std::string>, bool> repeat(const std::string& word, int64_t count) {
  TORCH_CHECK_VALUE(count >= 0, "the count is negative");
  return {std::vector<std::string>(count, word), count == 0};
}

}  // namespace

TORCH_LIBRARY(demo, library) {
  library.def("twice(Tensor x) -> Tensor", twice);
  library.def("repeat(str word, int count=2) -> (str[], bool)", repeat);
}
