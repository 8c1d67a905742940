#include "wick/tools/file_test/file_test.h"

#include "wick/backends/aten/backend.h"

int main(int argc, char** argv) {
  const auto install = [](wick::EnvironmentBuilder& builder) { wick::aten::install(builder); };
  return wick::fileTestMain(argc, argv, {.install_backend = install});
}
