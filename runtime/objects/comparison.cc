#include <algorithm>
#include <array>
#include <compare>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/special_method.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

// Nothing stands for Python's NotImplemented.
using Verdict = std::optional<Result<bool>>;

bool holds(std::partial_ordering order, Protocol relation) {
  switch (relation) {
    case Protocol::Lt:
      return std::is_lt(order);
    case Protocol::Le:
      return std::is_lteq(order);
    case Protocol::Gt:
      return std::is_gt(order);
    case Protocol::Ge:
      return std::is_gteq(order);
    default:
      return std::is_eq(order);
  }
}

Protocol reflected(Protocol relation) {
  switch (relation) {
    case Protocol::Lt:
      return Protocol::Gt;
    case Protocol::Le:
      return Protocol::Ge;
    case Protocol::Gt:
      return Protocol::Lt;
    case Protocol::Ge:
      return Protocol::Le;
    default:
      return relation;
  }
}

std::string_view symbolOf(Protocol ordering) {
  if (ordering == Protocol::Lt) return "<";
  if (ordering == Protocol::Le) return "<=";
  return ordering == Protocol::Gt ? ">" : ">=";
}

std::partial_ordering orderOfReals(Boxed a, Boxed b) {
  if (a.isFloat() && b.isFloat()) return a.asFloat() <=> b.asFloat();
  if (a.isFloat()) return 0 <=> compareExactly(widenToInt(b), a.asFloat());
  if (b.isFloat()) return compareExactly(widenToInt(a), b.asFloat());
  return widenToInt(a) <=> widenToInt(b);
}

bool equalsComplex(Boxed number, std::complex<double> z) {
  if (!isIntegral(number)) return widenToComplex(number) == z;
  return z.imag() == 0 && std::is_eq(compareExactly(widenToInt(number), z.real()));
}

Verdict compareNumbers(Boxed a, Protocol relation, Boxed b) {
  if (isReal(a) && isReal(b)) return holds(orderOfReals(a, b), relation);
  if (relation != Protocol::Eq || !isNumber(b) || !a.is<Complex>()) return std::nullopt;
  return equalsComplex(b, a.as<Complex>().value);
}

Result<bool> compareStrs(Vm& vm, const Str& a, Protocol relation, const Str& b) {
  WICK_TRY(vm.chargeBytes(std::min(a.size, b.size)));
  return relation == Protocol::Eq ? a.equals(b) : holds(a.view() <=> b.view(), relation);
}

// Sequences are decided by their first items that differ. Nothing if these two do not.
Verdict compareItems(Vm& vm, Boxed a, Protocol relation, Boxed b) {
  if (a == b) return std::nullopt;
  if (a.isSmallInt() && b.isSmallInt()) return holds(a.bits() <=> b.bits(), relation);
  WICK_ASSIGN(const bool same, compare(vm, a, Protocol::Eq, b));
  if (same) return std::nullopt;
  return relation == Protocol::Eq ? false : compare(vm, a, relation, b);
}

// Charges for a container's items, before they are compared.
Result<> descend(Vm& vm, size_t items) {
  WICK_TRY(vm.checkStack(" in comparison"));
  return vm.charge(items);
}

Result<bool> compareTuples(Vm& vm, const Tuple& a, Protocol relation, const Tuple& b) {
  const size_t common = std::min(a.size, b.size);
  WICK_TRY(descend(vm, common));
  for (size_t i = 0; i < common; ++i) {
    if (const Verdict verdict = compareItems(vm, a[i], relation, b[i])) return *verdict;
  }
  return holds(a.size <=> b.size, relation);
}

Result<bool> compareLists(Vm& vm, const List& a, Protocol relation, const List& b) {
  if (relation == Protocol::Eq && a.size != b.size) return false;
  WICK_TRY(descend(vm, std::min(a.size, b.size)));
  const bool stored_alike = a.storage() == b.storage();
  // Comparing items may change either list.
  for (size_t i = 0; i < a.size && i < b.size; ++i) {
    if (stored_alike && a.items[i].integer == b.items[i].integer) continue;
    WICK_ASSIGN(const Owned<> x, a.get(vm, i));
    WICK_ASSIGN(const Owned<> y, b.get(vm, i));
    if (const Verdict verdict = compareItems(vm, x.get(), relation, y.get())) return *verdict;
  }
  return holds(a.size <=> b.size, relation);
}

Result<bool> areEqualDicts(Vm& vm, const Dict& a, const Dict& b) {
  if (a.size != b.size) return false;
  WICK_TRY(descend(vm, a.used));
  for (int64_t at = a.next(0); at >= 0; at = a.next(at + 1)) {
    const Owned<> key = vm.own(a.keyAt(at));
    const Owned<> value = vm.own(a.valueAt(at));
    WICK_ASSIGN(const Dict::Entry* const other, b.find(vm, key.get(), a.entries[at].hash));
    if (other == nullptr) return false;
    WICK_ASSIGN(const bool same, isSameOrEqual(vm, value.get(), vm.own(other->value).get()));
    if (!same) return false;
  }
  return true;
}

Result<bool> compareSets(Vm& vm, const Set& a, Protocol relation, const Set& b) {
  if (!holds(a.size <=> b.size, relation)) return false;
  WICK_TRY(descend(vm, 0));
  return a.size <= b.size ? a.isSubsetOf(vm, b) : b.isSubsetOf(vm, a);
}

Result<bool> compareFields(Vm& vm, size_t count, const Object& a, Protocol relation,
                           const Object& b) {
  WICK_TRY(descend(vm, count));
  for (size_t slot = 0; slot < count; ++slot) {
    WICK_ASSIGN(const Owned<> x, readField(vm, a, slot));
    WICK_ASSIGN(const Owned<> y, readField(vm, b, slot));
    if (const Verdict verdict = compareItems(vm, x.get(), relation, y.get())) return *verdict;
  }
  return holds(std::partial_ordering::equivalent, relation);
}

Verdict compareByKind(Vm& vm, Boxed a, Protocol relation, Boxed b) {
  if (isNumber(a)) return compareNumbers(a, relation, b);
  if (a.kind() != b.kind()) return std::nullopt;
  switch (a.kind()) {
    case Kind::Tuple:
      return compareTuples(vm, a.as<Tuple>(), relation, b.as<Tuple>());
    case Kind::List:
      return compareLists(vm, a.as<List>(), relation, b.as<List>());
    case Kind::Set:
      return compareSets(vm, a.as<Set>(), relation, b.as<Set>());
    case Kind::Dict:
      if (relation != Protocol::Eq) return std::nullopt;
      return areEqualDicts(vm, a.as<Dict>(), b.as<Dict>());
    case Kind::Closure:
      if (relation != Protocol::Eq) return std::nullopt;
      return a.as<Closure>().equals(b.as<Closure>());
    case Kind::Opaque:
      if (relation != Protocol::Eq) return std::nullopt;
      return a.as<Opaque>().value == b.as<Opaque>().value;
    default:
      return std::nullopt;
  }
}

// Python's `a.__lt__(b)` and its like.
Verdict ask(Vm& vm, Boxed a, Protocol relation, Boxed b) {
  const SpecialMethod method = findSpecialMethod(a, relation);
  if (method.function != nullptr) {
    const std::array arguments = {a, b};
    if (!vm.accepts(*method.function, arguments)) return std::nullopt;
    WICK_ASSIGN(const Owned<> answer, vm.call(*method.function, arguments));
    return isTrue(vm, answer.get());
  }
  if (method.dataclass == nullptr) return compareByKind(vm, a, relation, b);
  if (classOf(a) != classOf(b)) return std::nullopt;
  return compareFields(vm, method.dataclass->attributes().size(), a.as<Object>(), relation,
                       b.as<Object>());
}

bool isOfSubclass(Boxed value, Boxed other) {
  const Layout* layout = classOf(value);
  if (layout == nullptr) return false;
  const Layout* const wanted = classOf(other);
  if (wanted == nullptr) return value.is<Tuple>() && other.is<Tuple>();
  do {
    layout = layout->base;
  } while (layout != nullptr && layout != wanted);
  return layout != nullptr;
}

bool isPlainTuple(Boxed value) { return value.is<Tuple>() && value.as<Tuple>().layout == nullptr; }

}  // namespace

Result<bool> compare(Vm& vm, Boxed a, Protocol relation, Boxed b) {
  if (a.is<Str>() && b.is<Str>()) return compareStrs(vm, a.as<Str>(), relation, b.as<Str>());
  if (a.isSmallFloat() && b.isSmallFloat()) return holds(a.asFloat() <=> b.asFloat(), relation);
  if (isPlainTuple(a) && isPlainTuple(b)) {
    return compareTuples(vm, a.as<Tuple>(), relation, b.as<Tuple>());
  }
  const bool right_first = isOfSubclass(b, a);
  for (const bool from_right : {right_first, !right_first}) {
    const Verdict verdict =
        from_right ? ask(vm, b, reflected(relation), a) : ask(vm, a, relation, b);
    if (verdict) return *verdict;
  }
  if (relation == Protocol::Eq) return a == b;
  return vm.raise(ExceptionKind::TypeError,
                  absl::StrCat("'", symbolOf(relation), "' not supported between instances of '",
                               typeName(a), "' and '", typeName(b), "'"));
}

}  // namespace wick::runtime
