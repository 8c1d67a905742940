#include <iostream>

#include "wick/wick.h"

int main() {
  wick::EnvironmentBuilder builder;
  builder.def("tax", [](double net) { return net / 5; });
  auto compiled = builder.build()->compile("def gross(net: float): return net + tax(net)");
  wick::Instance instance(compiled.program().value());
  auto gross = instance.program().function<double(double)>("gross").value();
  std::cout << gross(instance, 100).value() << "\n";
}
