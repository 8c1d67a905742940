#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "wick/ir/selector.h"
#include "wick/runtime/objects/vm.h"

// Arithmetic on ints of any size. Each operand is a bool or an int, and each result an int. They
// are slow for small ones, so callers first try 64 bits. Work is charged before it is done, in
// pieces small enough for a time limit to be noticed, and all memory comes from the heap.
namespace wick::runtime::big {

// `op` is an arithmetic or a bitwise operator. A divisor is not zero, and an exponent or a shift's
// count is not negative. `Div` gives a float.
Owned<> calculate(Vm& vm, Special op, Boxed a, Boxed b);

// `modulus` is not zero.
Owned<> modularPower(Vm& vm, Boxed base, Boxed exponent, Boxed modulus);
// To the nearest multiple of `10 ** places`, and a tie to even.
Owned<> roundOff(Vm& vm, Boxed n, uint64_t places);

Owned<> greatestCommonDivisor(Vm& vm, Boxed a, Boxed b);
// No operand of these three is negative.
Owned<> squareRoot(Vm& vm, Boxed n);
Owned<> permutations(Vm& vm, Boxed n, Boxed k);
Owned<> combinations(Vm& vm, Boxed n, Boxed k);

// `x` is finite. The fraction is dropped.
Owned<> fromFloat(Vm& vm, double x);
// `digits` has only digits of `base`, in either case.
Owned<> fromDigits(Vm& vm, std::string_view digits, int base, bool is_negative);
// The digits of the magnitude, in lower case. `base` is 2, 8, 10 or 16.
Result<> toDigits(Vm& vm, Boxed n, int base, std::string& digits);

}  // namespace wick::runtime::big
