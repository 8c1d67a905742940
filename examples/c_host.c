// The C API: a host function, limits, a call and an exception.

#include <stdio.h>
#include <string.h>

#include "wick/wick_c.h"

static const char kScript[] =
    "def gross(net: float) -> float:\n"
    "    return net + tax(net)\n";

static wick_value* tax(void* rate, wick_instance* caller, const wick_value* const* arguments,
                       size_t count) {
  const double net = wick_value_float(arguments[0]);
  if (net < 0) return wick_raise(caller, "ValueError", "a price can't be negative");
  return wick_float(net * *(const double*)rate);
}

static void printGross(wick_instance* instance, double net) {
  wick_value* argument = wick_float(net);
  const wick_value* arguments[] = {argument};
  wick_error* error = NULL;
  wick_value* result = wick_call(instance, "gross", arguments, 1, &error);
  if (result != NULL) {
    printf("%g\n", wick_value_float(result));
  } else {
    printf("%s\n", wick_error_message(error));
  }
  wick_value_free(result);
  wick_error_free(error);
  wick_value_free(argument);
}

int main(void) {
  double rate = 0.25;
  const wick_function functions[] = {{"tax(float net) -> float", tax, &rate}};
  wick_environment* environment = wick_environment_new(functions, 1, NULL);
  wick_program* program = wick_compile(environment, "gross.py", kScript, strlen(kScript));
  fputs(wick_program_report(program), stderr);

  const wick_instance_options options = {.max_steps = 1000, .max_memory_bytes = 1 << 20};
  wick_instance* instance = wick_instance_new(program, &options);
  wick_program_free(program);
  wick_environment_free(environment);
  if (instance == NULL) return 1;

  printGross(instance, 100);
  printGross(instance, -1);
  wick_instance_free(instance);
  return 0;
}
