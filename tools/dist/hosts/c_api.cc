// A C++ host of the C API. Its libstdc++ and Wick's hidden one each throw and catch their own.

#include <iostream>
#include <stdexcept>
#include <string>

#include "wick/wick_c.h"

int main() {
  const std::string script = "def fail() -> int:\n    return int('x')\n";
  wick_environment* environment = wick_environment_new(nullptr, 0, nullptr);
  wick_program* program = wick_compile(environment, "fail.py", script.data(), script.size());
  wick_instance* instance = wick_instance_new(program, nullptr);
  wick_error* error = nullptr;
  try {
    if (wick_call(instance, "fail", nullptr, 0, &error) == nullptr) {
      throw std::runtime_error(wick_error_class(error));
    }
  } catch (const std::runtime_error& caught) {
    std::cout << caught.what() << "\n";
  }
  wick_error_free(error);
  wick_instance_free(instance);
  wick_program_free(program);
  wick_environment_free(environment);
}
