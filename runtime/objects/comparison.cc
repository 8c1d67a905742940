#include <algorithm>
#include <array>
#include <compare>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/plain_order.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/special_method.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/views.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

// Nothing stands for Python's NotImplemented.
using Verdict = std::optional<Result<bool>>;

bool holds(std::partial_ordering order, Special relation) {
  switch (relation) {
    case Special::Lt:
      return std::is_lt(order);
    case Special::Le:
      return std::is_lteq(order);
    case Special::Gt:
      return std::is_gt(order);
    case Special::Ge:
      return std::is_gteq(order);
    case Special::Ne:
      return !std::is_eq(order);
    default:
      return std::is_eq(order);
  }
}

// `order` is known.
bool holds(Order order, Special relation) { return holds(static_cast<int>(order) <=> 0, relation); }

Special reflected(Special relation) {
  switch (relation) {
    case Special::Lt:
      return Special::Gt;
    case Special::Le:
      return Special::Ge;
    case Special::Gt:
      return Special::Lt;
    case Special::Ge:
      return Special::Le;
    default:
      return relation;
  }
}

std::partial_ordering orderAgainst(Boxed real, double x) {
  if (real.isFloat()) return real.asFloat() <=> x;
  return real.is<BigInt>() ? real.as<BigInt>().compare(x) : compareExactly(real.asInt(), x);
}

std::partial_ordering orderOfReals(Boxed a, Boxed b) {
  if (b.isFloat()) return orderAgainst(a, b.asFloat());
  if (a.isFloat()) return 0 <=> orderAgainst(b, a.asFloat());
  if (a.is<BigInt>() && b.is<BigInt>()) return a.as<BigInt>().compare(b.as<BigInt>());
  if (a.is<BigInt>()) return clampToInt(a) <=> 0;
  return b.is<BigInt>() ? 0 <=> clampToInt(b) : a.asInt() <=> b.asInt();
}

bool equalsComplex(Boxed number, std::complex<double> z) {
  if (number.is<Complex>()) return number.as<Complex>().value == z;
  return z.imag() == 0 && std::is_eq(orderAgainst(number, z.real()));
}

Verdict compareNumbers(Vm& vm, Boxed a, Special relation, Boxed b) {
  for (const Boxed side : {a, b}) {
    if (side.is<BigInt>()) WICK_TRY(vm.chargeBytes(side.as<BigInt>().limbs().size_bytes()));
  }
  if (isReal(a) && isReal(b)) return holds(orderOfReals(a, b), relation);
  if (relation != Special::Eq || !isNumber(b) || !a.is<Complex>()) return std::nullopt;
  return equalsComplex(b, a.as<Complex>().value);
}

Result<bool> compareStrs(Vm& vm, const Str& a, Special relation, const Str& b) {
  WICK_TRY(vm.chargeBytes(std::min(a.size, b.size)));
  return relation == Special::Eq ? a.equals(b) : holds(a.view() <=> b.view(), relation);
}

// Sequences are decided by their first items that differ. Nothing if these two do not.
Verdict compareItems(Vm& vm, Boxed a, Special relation, Boxed b) {
  if (a == b) return std::nullopt;
  const Order order = plainOrder(a, b);
  if (order == Order::Equal) return std::nullopt;
  if (order != Order::Unknown) return holds(order, relation);
  WICK_ASSIGN(const bool same, compare(vm, a, Special::Eq, b));
  if (same) return std::nullopt;
  return relation == Special::Eq ? false : compare(vm, a, relation, b);
}

// Charges for a container's items, before they are compared.
Result<> descend(Vm& vm, size_t items) {
  WICK_TRY(vm.checkStack(" in comparison"));
  return vm.charge(items);
}

Result<bool> compareTuples(Vm& vm, const Record& a, Special relation, const Record& b) {
  const size_t common = std::min(a.size, b.size);
  WICK_TRY(descend(vm, common));
  for (size_t i = 0; i < common; ++i) {
    if (a[i] == b[i]) continue;
    if (const Verdict verdict = compareItems(vm, a[i], relation, b[i])) return *verdict;
  }
  return holds(a.size <=> b.size, relation);
}

Result<bool> compareLists(Vm& vm, const List& a, Special relation, const List& b) {
  if (relation == Special::Eq && a.size != b.size) return false;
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
  const bool minds_order = a.isOrdered() && b.isOrdered();
  int64_t previous = -1;
  for (int64_t at = a.next(0); at >= 0; at = a.next(at + 1)) {
    const Owned<> key = vm.own(a.keyAt(at));
    const Owned<> value = vm.own(a.valueAt(at));
    WICK_ASSIGN(const Dict::Entry* const other, b.find(vm, key.get(), a.entries[at].hash));
    if (other == nullptr) return false;
    const int64_t position = other - &b.entries[0];
    if (minds_order && position < std::exchange(previous, position)) return false;
    WICK_ASSIGN(const bool same, isSameOrEqual(vm, value.get(), vm.own(other->value).get()));
    if (!same) return false;
  }
  return true;
}

Result<bool> compareSets(Vm& vm, const Set& a, Special relation, const Set& b) {
  if (!holds(a.size <=> b.size, relation)) return false;
  WICK_TRY(descend(vm, 0));
  return a.size <= b.size ? a.isSubsetOf(vm, b) : b.isSubsetOf(vm, a);
}

Result<bool> compareFields(Vm& vm, size_t count, const Object& a, Special relation,
                           const Object& b) {
  WICK_TRY(descend(vm, count));
  for (size_t slot = 0; slot < count; ++slot) {
    const Order order = plainOrder(a[slot], b[slot]);
    if (order == Order::Equal) continue;
    if (order != Order::Unknown) return holds(order, relation);
    WICK_ASSIGN(const Owned<> x, readField(vm, a, slot));
    WICK_ASSIGN(const Owned<> y, readField(vm, b, slot));
    if (const Verdict verdict = compareItems(vm, x.get(), relation, y.get())) return *verdict;
  }
  return holds(std::partial_ordering::equivalent, relation);
}

// The size of a set, or of a view that acts as one.
std::optional<size_t> sizeAsSet(Boxed value) {
  if (const auto* set = value.cast<Set>()) return set->size;
  const auto* view = value.cast<View>();
  return view != nullptr && view->part() != View::Part::Values ? std::optional(view->dict().size)
                                                               : std::nullopt;
}

// Each is a set or a view.
Result<bool> isWithin(Vm& vm, Boxed part, Boxed whole) {
  const auto has = [&](Boxed item, int64_t /*hash*/ = 0) {
    return whole.is<Set>() ? whole.as<Set>().contains(vm, item)
                           : whole.as<View>().contains(vm, item);
  };
  if (part.is<Set>()) return part.as<Set>().all(vm, has);
  const View& view = part.as<View>();
  WICK_TRY(descend(vm, view.dict().used));
  for (int64_t at = view.dict().next(0); at >= 0; at = view.dict().next(at + 1)) {
    WICK_ASSIGN(const Owned<> item, view.itemAt(vm, at));
    const Result<bool> found = has(item.get());
    if (!found.ok() || !*found) return found;
  }
  return true;
}

Verdict compareViews(Vm& vm, Boxed a, Special relation, Boxed b) {
  const std::optional<size_t> left = sizeAsSet(a);
  const std::optional<size_t> right = sizeAsSet(b);
  if (!left || !right) return std::nullopt;
  if (!holds(*left <=> *right, relation)) return false;
  return *left <= *right ? isWithin(vm, a, b) : isWithin(vm, b, a);
}

// Whether only the backend could tell if they are equal. A container takes an item to equal itself.
bool needsTensorOperator(Boxed a, Boxed b) {
  const auto is_tensor = [](Boxed one) {
    return one.is<Opaque>() && one.as<Opaque>().value.isTensor();
  };
  return is_tensor(a) &&
         (isNumber(b) || (is_tensor(b) && !a.as<Opaque>().value.isAliasOf(b.as<Opaque>().value)));
}

Verdict compareByKind(Vm& vm, Boxed a, Special relation, Boxed b) {
  if (a.is<View>()) return compareViews(vm, a, relation, b);
  if (isNumber(a)) return compareNumbers(vm, a, relation, b);
  if (relation == Special::Eq && needsTensorOperator(a, b)) {
    return vm.raise(ExceptionKind::NotImplementedError,
                    "Wick can't compare a tensor that is inside this value: compare it by itself");
  }
  if (a.kind() != b.kind()) return std::nullopt;
  switch (a.kind()) {
    case Kind::Bytes:
      WICK_TRY(vm.chargeBytes(std::min(a.as<Bytes>().size, b.as<Bytes>().size)));
      return holds(a.as<Bytes>().view() <=> b.as<Bytes>().view(), relation);
    case Kind::Tuple:
      return compareTuples(vm, a.as<Tuple>(), relation, b.as<Tuple>());
    case Kind::List:
      return compareLists(vm, a.as<List>(), relation, b.as<List>());
    case Kind::Set:
      return compareSets(vm, a.as<Set>(), relation, b.as<Set>());
    case Kind::Dict:
      if (relation != Special::Eq) return std::nullopt;
      return areEqualDicts(vm, a.as<Dict>(), b.as<Dict>());
    case Kind::Slice:
      return compareTuples(vm, a.as<SliceObject>(), relation, b.as<SliceObject>());
    case Kind::Range:
      if (relation != Special::Eq) return std::nullopt;
      return a.as<Range>().equals(b.as<Range>());
    case Kind::Closure:
      if (relation != Special::Eq) return std::nullopt;
      return a.as<Closure>().equals(b.as<Closure>());
    case Kind::Opaque:
      if (relation != Special::Eq) return std::nullopt;
      return a.as<Opaque>().value == b.as<Opaque>().value;
    default:
      return std::nullopt;
  }
}

// Python's `a.__lt__(b)` and its like, which may give NotImplemented.
Owned<> ask(Vm& vm, Boxed a, Special relation, Boxed b) {
  const SpecialMethod method = findSpecialMethod(vm, a, relation);
  if (method.function != nullptr) return vm.call(*method.function, std::array{a, b});
  if (relation == Special::Ne) {
    WICK_ASSIGN(Owned<> equal, ask(vm, a, Special::Eq, b));
    if (equal.get() == notImplemented()) return equal;
    WICK_ASSIGN(const bool is_equal, isTrue(vm, equal.get()));
    return vm.box(!is_equal);
  }
  Verdict verdict;
  if (method.dataclass == nullptr) {
    verdict = compareByKind(vm, a, relation, b);
  } else if (classOf(a) == classOf(b)) {
    verdict = compareFields(vm, method.dataclass->attributes().size(), a.as<Object>(), relation,
                            b.as<Object>());
  }
  if (!verdict) return vm.own(notImplemented());
  WICK_TRY(*verdict);
  return vm.box(**verdict);
}

// Whether both are objects, tuples or enum members, and have one class or none.
bool areOfOneClass(Boxed a, Boxed b) {
  if (a.is<Object>() && b.is<Object>()) return a.as<Object>().layout == b.as<Object>().layout;
  if (a.is<Tuple>() && b.is<Tuple>()) return a.as<Tuple>().layout == b.as<Tuple>().layout;
  return a.is<EnumMember>() && b.is<EnumMember>() &&
         a.as<EnumMember>().layout == b.as<EnumMember>().layout;
}

Result<bool> truthOf(Vm& vm, const Owned<>& answer) {
  WICK_TRY(answer);
  return answer.get().isBool() ? answer.get().asBool() : isTrue(vm, answer.get());
}

// compare(), where one look at the class settles who answers. `relation` is not Ne.
Result<bool> compareWithinClass(Vm& vm, Boxed a, Special relation, Boxed b) {
  const SpecialMethod method = findSpecialMethod(vm, a, relation);
  if (method.function != nullptr) {
    const Owned<> answer = vm.call(*method.function, std::array{a, b});
    if (answer.get() != notImplemented()) return truthOf(vm, answer);
  } else if (method.dataclass != nullptr) {
    return compareFields(vm, method.dataclass->attributes().size(), a.as<Object>(), relation,
                         b.as<Object>());
  } else if (a.is<Tuple>()) {
    return compareTuples(vm, a.as<Tuple>(), relation, b.as<Tuple>());
  } else if (relation == Special::Eq) {
    return a == b;
  }
  return truthOf(vm, resumeComparison(vm, a, relation, b, /*both_declined=*/false));
}

}  // namespace

Owned<> richCompare(Vm& vm, Boxed a, Special relation, Boxed b) {
  if (const Order order = plainOrder(a, b); order != Order::Unknown)
    return vm.box(holds(order, relation));
  if (a.is<Str>() && b.is<Str>()) {
    WICK_ASSIGN(const bool answer, compareStrs(vm, a.as<Str>(), relation, b.as<Str>()));
    return vm.box(answer);
  }
  if (isHostView(a) || isHostView(b)) {
    WICK_ASSIGN(const Owned<> left, withoutHostView(vm, a));
    WICK_ASSIGN(const Owned<> right, withoutHostView(vm, b));
    return richCompare(vm, left.get(), relation, right.get());
  }
  a = withoutAdapter(a);
  b = withoutAdapter(b);
  const bool right_first = isOfSubclass(vm, b, a);
  for (const bool from_right : {right_first, !right_first}) {
    Owned<> answer = from_right ? ask(vm, b, reflected(relation), a) : ask(vm, a, relation, b);
    if (answer.get() != notImplemented()) return answer;
  }
  return resumeComparison(vm, a, relation, b, /*both_declined=*/true);
}

Owned<> resumeComparison(Vm& vm, Boxed a, Special relation, Boxed b, bool both_declined) {
  if (!both_declined) {
    Owned<> answer = ask(vm, b, reflected(relation), a);
    if (answer.get() != notImplemented()) return answer;
  }
  if (relation == Special::Eq || relation == Special::Ne)
    return vm.box((a == b) == (relation == Special::Eq));
  return vm.raiseJoined(ExceptionKind::TypeError,
                        {"'", infoOf(relation).symbol, "' not supported between instances of '",
                         typeName(a), "' and '", typeName(b), "'"});
}

Result<bool> compare(Vm& vm, Boxed a, Special relation, Boxed b) {
  if (const Order order = plainOrder(a, b); order != Order::Unknown) return holds(order, relation);
  if (relation != Special::Ne && areOfOneClass(a, b)) return compareWithinClass(vm, a, relation, b);
  return truthOf(vm, richCompare(vm, a, relation, b));
}

}  // namespace wick::runtime
