#include "wick/runtime/objects/vm.h"

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "absl/strings/str_join.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {

Owned<> Vm::boxBig(Kind kind, uint64_t bits) {
  HeapObject* object = heap_.allocateObject(kind, sizeof(BigScalar), /*tracked=*/false);
  if (object == nullptr) return outOfMemory();
  static_cast<BigScalar*>(object)->bits = bits;
  return {heap_, object};
}

Owned<> Vm::boxRare(Word word) {
  if (holdsShortInt(word)) return box(shortIntOf(word));
  const Boxed value = referentOf(word);
  const std::optional<int64_t> narrow =
      value.is<BigInt>() ? value.as<BigInt>().toInt() : std::nullopt;
  return narrow ? box(*narrow) : own(value);
}

Result<Word> Vm::unboxSlowly(Boxed number, Storage storage) {
  if (number.isFloat()) return Word{.real = number.asFloat()};
  if (!number.isInt()) {
    if (auto* big = number.cast<BigInt>()) lent_ints_.add(*big);
    return wordReferringTo(number, storage);
  }
  const int64_t n = number.asInt();
  if (storage == Storage::Int) return intWord(n);
  return isShortInt(n) ? shortIntWord(n) : lend(n, storage);
}

Result<Word> Vm::lend(int64_t value, Storage storage) {
  WICK_ASSIGN(const Owned<BigInt> big,
              BigInt::make(*this, value < 0, std::array{magnitudeOf(value)}));
  lent_ints_.add(*big);
  return wordReferringTo(big.get(), storage);
}

Result<Word> Vm::plainWord(Word word, Storage storage) {
  if (!isRare(word, storage)) return word;
  WICK_ASSIGN(const Owned<> number, boxRare(word));
  if (storage == Storage::Float) {
    WICK_ASSIGN(word.real, toFloat(*this, number.get()));
  } else if (number.get().is<BigInt>()) {
    return raise(kTooLargeFor64Bits);
  } else {
    word.integer = number.get().asInt();
  }
  return word;
}

Failure Vm::raise(ExceptionKind kind, std::string_view message) {
  WICK_ASSIGN(const Owned<Str> text, Str::make(*this, message));
  return raise(kind, text.get());
}

Failure Vm::raiseJoined(ExceptionKind kind, std::initializer_list<std::string_view> pieces) {
  return guard([&] { return raise(kind, absl::StrJoin(pieces, "")); });
}

Failure Vm::raiseRecursionError(std::string_view where) {
  return raiseJoined(ExceptionKind::RecursionError, {"maximum recursion depth exceeded", where});
}

}  // namespace wick::runtime
