// The only file that includes Boost.Multiprecision.

#include "wick/runtime/objects/big_arithmetic.h"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <iterator>
#include <limits>
#include <new>
#include <utility>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/number_parsing.h"
#include "wick/runtime/objects/number.h"

namespace wick::runtime::big {
namespace {

namespace mp = boost::multiprecision;

// The instance that pays for this thread's calculation. The library's allocators have no state.
thread_local Vm* payer = nullptr;

// Unwinds a calculation whose Vm holds a failure.
struct Stopped {};

template <typename T>
struct HeapAllocator {
  using value_type = T;

  HeapAllocator() = default;
  template <typename U>
  explicit HeapAllocator(const HeapAllocator<U>& /*other*/) {}

  T* allocate(size_t count) {
    void* block =
        count < Heap::kNoLimit / sizeof(T) ? payer->heap().allocate(count * sizeof(T)) : nullptr;
    if (block == nullptr) throw std::bad_alloc();
    return static_cast<T*>(block);
  }
  void deallocate(T* block, size_t count) { payer->heap().free(block, count * sizeof(T)); }
  bool operator==(const HeapAllocator&) const = default;
};

using Integer = mp::number<
    mp::cpp_int_backend<0, 0, mp::signed_magnitude, mp::unchecked, HeapAllocator<mp::limb_type>>,
    mp::et_off>;
static_assert(sizeof(mp::limb_type) == sizeof(uint64_t));

// How many operations on limbs the library may do at a time: some milliseconds' worth.
constexpr uint64_t kMostWorkAtOnce = uint64_t{1} << 24U;

uint64_t limbsOf(const Integer& n) { return n.backend().size(); }
uint64_t bitsOf(const Integer& n) {
  return limbsOf(n) * BigInt::kLimbBits - std::countl_zero(n.backend().limbs()[limbsOf(n) - 1]);
}

void chargeForLimbs(uint64_t count) {
  if (!payer->charge(1 + count / (Vm::kBytesPerStep / sizeof(uint64_t))).ok()) throw Stopped();
}

[[noreturn]] void fail(Fault fault) {
  std::ignore = payer->raise(fault);
  throw Stopped();
}

Integer load(Boxed value) {
  const auto* big = value.cast<BigInt>();
  if (big == nullptr) return value.asInt();
  chargeForLimbs(big->size);
  Integer n;
  n.backend().resize(big->size, big->size);
  std::ranges::copy(big->limbs(), n.backend().limbs());
  n.backend().sign(big->is_negative);
  return n;
}

Owned<> store(const Integer& n) {
  const std::span limbs(reinterpret_cast<const uint64_t*>(n.backend().limbs()), limbsOf(n));
  const Outcome<int64_t> narrow = withSign(limbs[0], n.sign() < 0);
  if (limbs.size() == 1 && narrow.ok()) return payer->box(*narrow);
  return BigInt::make(*payer, n.sign() < 0, limbs);
}

// Every Integer lives within a `body`.
template <typename Body>
auto paidBy(Vm& vm, Body body) -> decltype(body()) {
  Vm* const outer = std::exchange(payer, &vm);
  auto result = vm.guard([&]() -> decltype(body()) {
    try {
      return body();
    } catch (const Stopped&) {
      return Failure{};
    }
  });
  payer = outer;
  return result;
}

Integer shiftedLeft(const Integer& n, uint64_t count) {
  if (n.is_zero()) return n;
  if (count > Heap::kNoLimit) fail({ExceptionKind::OverflowError, "too many digits in integer"});
  chargeForLimbs(limbsOf(n) + count / BigInt::kLimbBits);
  return n << count;
}

// Rounds down, as Python does.
Integer shiftedRight(const Integer& n, uint64_t count) {
  if (n.sign() < 0) return -shiftedRight(-n - 1, count) - 1;
  return count < bitsOf(n) ? n >> count : 0;
}

// `n` as `high * 2**bits + low`, where both have its sign.
std::pair<Integer, Integer> halves(const Integer& n, uint64_t bits) {
  chargeForLimbs(limbsOf(n));
  Integer high = (abs(n) >> bits) * n.sign();
  Integer low = n - (high << bits);
  return {std::move(high), std::move(low)};
}

Integer product(const Integer& a, const Integer& b) {
  if (limbsOf(a) < limbsOf(b)) return product(b, a);
  if (limbsOf(a) > kMostWorkAtOnce / limbsOf(b)) {
    const uint64_t bits = bitsOf(a) / 2;
    const auto [high, low] = halves(a, bits);
    return shiftedLeft(product(high, b), bits) + product(low, b);
  }
  chargeForLimbs(limbsOf(a) * limbsOf(b));
  return a * b;
}

// Rounds towards zero, as C++ does.
Division<Integer> truncatedDivision(const Integer& a, const Integer& b) {
  if (limbsOf(a) < limbsOf(b)) return {0, a};
  // The library passes over the whole dividend for each limb of the quotient.
  const uint64_t passes = limbsOf(b) == 1 ? 1 : limbsOf(a) - limbsOf(b) + 1;
  if (passes > 4 && passes > kMostWorkAtOnce / limbsOf(a)) {
    const uint64_t bits = passes / 2 * BigInt::kLimbBits;
    const auto [high, low] = halves(a, bits);
    const Division<Integer> upper = truncatedDivision(high, b);
    Division<Integer> lower = truncatedDivision(shiftedLeft(upper.remainder, bits) + low, b);
    lower.quotient += shiftedLeft(upper.quotient, bits);
    return lower;
  }
  chargeForLimbs(passes * limbsOf(a));
  Division<Integer> division;
  mp::divide_qr(a, b, division.quotient, division.remainder);
  return division;
}

Division<Integer> floorDivision(const Integer& a, const Integer& b) {
  Division<Integer> division = truncatedDivision(a, b);
  if (division.remainder.sign() * b.sign() < 0) {
    --division.quotient;
    division.remainder += b;
  }
  return division;
}

// To the nearest, and a tie to even. `b` is positive.
Integer roundedQuotient(const Integer& a, const Integer& b) {
  const auto [quotient, remainder] = floorDivision(a, b);
  const int excess = (remainder * 2).compare(b);
  return excess > 0 || (excess == 0 && mp::bit_test(quotient, 0)) ? quotient + 1 : quotient;
}

double trueQuotient(const Integer& a, const Integer& b) {
  using Limits = std::numeric_limits<double>;
  constexpr Fault kTooLarge = {ExceptionKind::OverflowError,
                               "integer division result too large for a float"};
  const auto in_units = [&](int64_t unit) {
    return std::pair(shiftedLeft(abs(a), std::max<int64_t>(-unit, 0)),
                     shiftedLeft(abs(b), std::max<int64_t>(unit, 0)));
  };
  // The quotient is at least 2**(exponent - 1), and below 2**exponent.
  auto exponent = static_cast<int64_t>(bitsOf(a) - bitsOf(b));
  if (const auto [x, y] = in_units(exponent); x >= y) ++exponent;
  if (exponent > Limits::max_exponent) fail(kTooLarge);
  const int64_t unit = std::max<int64_t>(exponent, Limits::min_exponent) - Limits::digits;
  const auto [x, y] = in_units(unit);
  const auto units = static_cast<double>(roundedQuotient(x, y).convert_to<uint64_t>());
  const double magnitude = std::ldexp(units, static_cast<int>(unit));
  if (std::isinf(magnitude)) fail(kTooLarge);
  return (a.sign() < 0) != (b.sign() < 0) ? -magnitude : magnitude;
}

// `reduce` is applied to each product.
template <typename Reduce>
Integer powerBySquaring(const Integer& base, const Integer& exponent, Reduce reduce) {
  Integer result = reduce(1);
  for (uint64_t bit = bitsOf(exponent); bit-- > 0;) {
    result = reduce(product(result, result));
    if (mp::bit_test(exponent, bit)) result = reduce(product(result, base));
  }
  return result;
}

Integer powerOf(const Integer& base, const Integer& exponent) {
  // What can't fit is refused at once, rather than after a long time.
  if (bitsOf(base) > 1 && exponent * (bitsOf(base) - 1) / 8 > payer->heap().room())
    throw std::bad_alloc();
  if (base == 2) return shiftedLeft(1, exponent.convert_to<uint64_t>());
  return powerBySquaring(base, exponent, [](Integer n) { return n; });
}

// By Euclid's extended algorithm. `modulus` is positive.
Integer inverseOf(Integer a, const Integer& modulus) {
  Integer x = 1;
  Integer next_x = 0;
  for (Integer b = modulus; !b.is_zero();) {
    Division<Integer> division = floorDivision(a, b);
    x = std::exchange(next_x, x - product(division.quotient, next_x));
    a = std::exchange(b, std::move(division.remainder));
  }
  if (a != 1) fail(kNotInvertible);
  return x;
}

// The product of the `count` ints that end with `last`. Halving keeps the factors alike in size.
Integer fallingProduct(const Integer& last, uint64_t count) {
  if (count < 2) return count == 0 ? 1 : last;
  return product(fallingProduct(last, count / 2),
                 fallingProduct(last - count / 2, count - count / 2));
}

uint64_t countOfFactors(const Integer& k) {
  if (bitsOf(k) >= BigInt::kLimbBits) fail(kTooLargeFor64Bits);
  return k.convert_to<uint64_t>();
}

Integer apply(Special op, const Integer& a, const Integer& b) {
  const auto count = [&] {
    return bitsOf(b) <= BigInt::kLimbBits ? b.convert_to<uint64_t>() : ~uint64_t{0};
  };
  switch (op) {
      // clang-format off
    case Special::Add:        return a + b;
    case Special::Sub:        return a - b;
    case Special::Mul:        return product(a, b);
    case Special::FloorDiv:   return floorDivision(a, b).quotient;
    case Special::Mod:        return floorDivision(a, b).remainder;
    case Special::Pow:        return powerOf(a, b);
    case Special::ShiftLeft:  return shiftedLeft(a, count());
    case Special::ShiftRight: return shiftedRight(a, count());
    case Special::And:        return a & b;
    case Special::Or:         return a | b;
    default:                  return a ^ b;
      // clang-format on
  }
}

}  // namespace

Owned<> calculate(Vm& vm, Special op, Boxed a, Boxed b) {
  return paidBy(vm, [&] {
    return op == Special::Div ? vm.box(trueQuotient(load(a), load(b)))
                              : store(apply(op, load(a), load(b)));
  });
}

Owned<> modularPower(Vm& vm, Boxed base, Boxed exponent, Boxed modulus) {
  return paidBy(vm, [&] {
    const Integer divisor = load(modulus);
    const auto reduce = [&](const Integer& n) { return floorDivision(n, divisor).remainder; };
    const Integer factor =
        clampToInt(exponent) < 0 ? inverseOf(load(base), abs(divisor)) : load(base);
    return store(powerBySquaring(reduce(factor), abs(load(exponent)), reduce));
  });
}

Owned<> roundOff(Vm& vm, Boxed n, uint64_t places) {
  return paidBy(vm, [&] {
    const Integer exact = load(n);
    if (places > bitsOf(exact)) return store(0);
    const Integer unit = powerOf(10, places);
    return store(product(roundedQuotient(exact, unit), unit));
  });
}

Owned<> greatestCommonDivisor(Vm& vm, Boxed a, Boxed b) {
  return paidBy(vm, [&] {
    Integer x = load(a);
    for (Integer y = load(b); !y.is_zero();)
      x = std::exchange(y, truncatedDivision(x, y).remainder);
    return store(abs(x));
  });
}

// Newton's method, from above.
Owned<> squareRoot(Vm& vm, Boxed n) {
  return paidBy(vm, [&] {
    const Integer square = load(n);
    Integer root = shiftedLeft(1, (bitsOf(square) + 1) / 2);
    while (product(root, root) > square)
      root = (root + truncatedDivision(square, root).quotient) >> 1;
    return store(root);
  });
}

Owned<> permutations(Vm& vm, Boxed n, Boxed k) {
  return paidBy(vm, [&] {
    return store(load(k) > load(n) ? 0 : fallingProduct(load(n), countOfFactors(load(k))));
  });
}

Owned<> combinations(Vm& vm, Boxed n, Boxed k) {
  return paidBy(vm, [&] {
    const Integer rest = load(n) - load(k);
    if (rest.sign() < 0) return store(0);
    const uint64_t count = countOfFactors(std::min(load(k), rest));
    return store(
        truncatedDivision(fallingProduct(load(n), count), fallingProduct(count, count)).quotient);
  });
}

Owned<> fromFloat(Vm& vm, double x) {
  return paidBy(vm, [&] { return store(Integer(std::trunc(x))); });
}

Owned<> fromDigits(Vm& vm, std::string_view digits, int base, bool is_negative) {
  const auto read = [base](auto& self, std::string_view text) -> Integer {
    // So many digits of any base fit in a limb.
    if (text.size() <= 12) {
      uint64_t value = 0;
      for (const char c : text) value = value * base + digitValue(c);
      return value;
    }
    const size_t low = text.size() / 2;
    const Integer high = self(self, text.substr(0, text.size() - low));
    const auto radix = static_cast<unsigned>(base);
    return (std::has_single_bit(radix) ? shiftedLeft(high, low * std::countr_zero(radix))
                                       : product(high, powerOf(base, low))) +
           self(self, text.substr(text.size() - low));
  };
  return paidBy(vm, [&] { return store(read(read, digits) * (is_negative ? -1 : 1)); });
}

Result<> toDigits(Vm& vm, Boxed n, int base, std::string& digits) {
  return paidBy(vm, [&]() -> Result<> {
    Integer rest = abs(load(n));
    const int bits_per_digit = std::bit_width(static_cast<unsigned>(base)) - 1;
    Reservation text(vm.heap());
    WICK_TRY(text.add(bitsOf(rest) / bits_per_digit));
    digits.clear();
    if (base != 10)
      mp::export_bits(rest, std::back_inserter(digits), bits_per_digit, /*msv_first=*/false);
    while (base == 10 && !rest.is_zero()) {
      constexpr int kDigitsPerLimb = 19;
      Division<Integer> division = truncatedDivision(rest, uint64_t{10'000'000'000'000'000'000U});
      auto group = division.remainder.convert_to<uint64_t>();
      for (int i = 0; i < kDigitsPerLimb; ++i, group /= 10) digits += static_cast<char>(group % 10);
      rest = std::move(division.quotient);
    }
    digits.resize(std::max<size_t>(digits.find_last_not_of('\0') + 1, 1));
    std::ranges::reverse(digits);
    for (char& digit : digits) digit = "0123456789abcdef"[static_cast<unsigned char>(digit)];
    return {};
  });
}

}  // namespace wick::runtime::big
