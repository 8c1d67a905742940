// Reads JSON, with the messages and the positions of Python's `json` for a mistake.

#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "wick/runtime/algorithms/number_parsing.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/general/delegate.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"

namespace wick::runtime {
namespace {

class JsonReader {
 public:
  // What the hook is asked to make a value of: the text of a number or of `NaN` or the like, a
  // dict, or a list of pairs. library/json.py has the same numbers.
  enum Part : uint8_t { kInt = 1, kFloat = 2, kConstant = 4, kObject = 8, kPairs = 16 };

  // The hook gets the `hooked` parts, and also constants and long ints.
  JsonReader(Vm& vm, const Str& source, bool is_strict, int64_t hooked, const Closure& hook)
      : vm_(vm),
        source_(source),
        text_(source.view()),
        is_strict_(is_strict),
        hooked_(hooked),
        hook_(hook),
        list_layout_(vm.layoutOf(*anyList())),
        dict_layout_(vm.layoutOf(*anyDict())) {}

  // Gives the value at `start`, its end and ""; or else None, a position and a message.
  Owned<Tuple> run(int64_t start) {
    at_ = source_.offsetOf(std::min(static_cast<size_t>(start), source_.length));
    const size_t first = charged_up_to_ = at_;
    const Owned<> value = readValue();
    if (!value.ok() && mistake_.empty()) return Failure{};
    WICK_TRY(chargeForText());
    const size_t stop = value.ok() ? at_ : mistake_at_;
    const auto length = static_cast<int64_t>(utf8::length(text_.substr(first, stop - first)));
    WICK_ASSIGN(const Owned<> end, vm_.box(start + length));
    WICK_ASSIGN(const Owned<Str> message, Str::copyAscii(vm_, mistake_));
    return Tuple::make(
        vm_, std::array{value.ok() ? value.get() : Boxed::none(), end.get(), message.get()});
  }

 private:
  // Charges for the text that has been read since it was last called.
  Result<> chargeForText() { return vm_.chargeBytes(at_ - std::exchange(charged_up_to_, at_)); }

  // Notes a mistake in the document. Unlike other failures, it raises nothing.
  Failure refuse(std::string_view mistake, size_t where) {
    mistake_ = mistake;
    mistake_at_ = where;
    return {};
  }

  char peek(size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  bool take(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }
  bool take(std::string_view word) {
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }
  void skipSpace() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\t' || peek() == '\r') ++at_;
  }
  void skipDigits() {
    while (absl::ascii_isdigit(peek())) ++at_;
  }

  Owned<> askHook(Part part, const Owned<>& value) {
    WICK_TRY(value);
    WICK_TRY(chargeForText());
    return vm_.call(hook_, std::array{Boxed::smallInt(part), value.get()});
  }

  Owned<> readValue() {
    WICK_TRY(vm_.charge(1));
    const size_t start = at_;
    if (take('"')) return readString();
    if (take('{')) return readObject();
    if (take('[')) return readArray();
    if (absl::ascii_isdigit(peek(peek() == '-' ? 1 : 0))) return readNumber();
    if (take("true")) return vm_.box(true);
    if (take("false")) return vm_.box(false);
    if (take("null")) return vm_.own(Boxed::none());
    if (!take("NaN") && !take("Infinity") && !take("-Infinity"))
      return refuse("Expecting value", start);
    return askHook(kConstant, Str::copyAscii(vm_, text_.substr(start, at_ - start)));
  }

  Owned<> readNumber() {
    const size_t start = at_;
    take('-');
    if (!take('0')) skipDigits();
    const size_t whole_end = at_;
    if (absl::ascii_isdigit(peek(1)) && take('.')) skipDigits();
    if (const size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
        absl::ascii_tolower(peek()) == 'e' && absl::ascii_isdigit(peek(1 + sign))) {
      at_ += 1 + sign;
      skipDigits();
    }
    const std::string_view text = text_.substr(start, at_ - start);
    const Part part = at_ == whole_end ? kInt : kFloat;
    constexpr size_t kLongestPlainInt = 18;
    if ((hooked_ & part) != 0 || (part == kInt && text.size() > kLongestPlainInt)) {
      return askHook(part, Str::copyAscii(vm_, text));
    }
    if (part == kFloat) return vm_.box(parseFloat(text).value);
    int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return vm_.box(value);
  }

  // Up to the next quote, backslash or forbidden control character.
  std::string_view takePlainText() {
    const size_t start = at_;
    const unsigned char least = is_strict_ ? ' ' : 0;
    while (at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\\' &&
           static_cast<unsigned char>(text_[at_]) >= least)
      ++at_;
    return text_.substr(start, at_ - start);
  }

  // The four digits at `offset`, after which the text must go on.
  std::optional<char32_t> hexAt(size_t offset) const {
    if (offset + 4 >= text_.size()) return std::nullopt;
    uint32_t value = 0;
    const char* end = &text_[offset + 4];
    if (std::from_chars(&text_[offset], end, value, 16).ptr != end) return std::nullopt;
    return value;
  }

  // After the backslash.
  Result<char32_t> readEscape() {
    constexpr std::string_view kLetters = "\"\\/bfnrt";
    constexpr std::u32string_view kMeanings = U"\"\\/\b\f\n\r\t";
    if (const size_t index = kLetters.find(peek()); index != std::string_view::npos) {
      ++at_;
      return kMeanings[index];
    }
    if (peek() != 'u') return refuse("Invalid \\escape", at_ - 1);
    const std::optional<char32_t> high = hexAt(at_ + 1);
    if (!high) return refuse("Invalid \\uXXXX escape", at_);
    at_ += 5;
    if (*high >> 10U != 0xD800 >> 10U || peek() != '\\' || peek(1) != 'u') return *high;
    const std::optional<char32_t> low = hexAt(at_ + 2);
    if (!low || *low >> 10U != 0xDC00 >> 10U) return *high;
    at_ += 6;
    return 0x10000 + ((*high & 0x3FFU) << 10U) + (*low & 0x3FFU);
  }

  // After the quote.
  Owned<Str> readString() {
    const size_t quote = at_ - 1;
    std::string_view plain = takePlainText();
    if (take('"')) return source_.part(vm_, plain);
    TextBuilder out(vm_);
    for (;; plain = takePlainText()) {
      WICK_TRY(out.append(plain));
      if (take('"')) return out.finish();
      const bool is_escape = take('\\');
      if (at_ == text_.size()) return refuse("Unterminated string starting at", quote);
      if (!is_escape) return refuse("Invalid control character at", at_);
      WICK_ASSIGN(const char32_t c, readEscape());
      WICK_TRY(out.appendCodePoint(c));
    }
  }

  // Reads what `read_one` does, between commas, up to `close`.
  template <typename ReadOne>
  Result<> readItems(char close, ReadOne read_one) {
    WICK_TRY(chargeForText());
    WICK_TRY(vm_.checkStack(" while decoding a JSON document"));
    skipSpace();
    if (take(close)) return {};
    do {
      skipSpace();
      WICK_TRY(read_one());
      skipSpace();
    } while (take(','));
    return take(close) ? Result<>() : refuse("Expecting ',' delimiter", at_);
  }

  Owned<> readArray() {
    WICK_ASSIGN(Owned<List> list, List::make(vm_, list_layout_));
    WICK_TRY(readItems(']', [&]() -> Result<> {
      WICK_ASSIGN(const Owned<> item, readValue());
      return list->append(vm_, item.get());
    }));
    return list;
  }

  template <typename Add>
  Result<> readMembers(Add add) {
    return readItems('}', [&]() -> Result<> {
      if (!take('"')) return refuse("Expecting property name enclosed in double quotes", at_);
      WICK_ASSIGN(const Owned<Str> key, readString());
      skipSpace();
      if (!take(':')) return refuse("Expecting ':' delimiter", at_);
      skipSpace();
      WICK_ASSIGN(const Owned<> value, readValue());
      return add(key.get(), value.get());
    });
  }

  Owned<> readObject() {
    if ((hooked_ & kPairs) != 0) {
      WICK_ASSIGN(Owned<List> pairs, List::make(vm_, list_layout_));
      WICK_TRY(readMembers([&](Boxed key, Boxed value) -> Result<> {
        WICK_ASSIGN(const Owned<Tuple> pair, Tuple::make(vm_, std::array{key, value}));
        return pairs->append(vm_, pair.get());
      }));
      return askHook(kPairs, std::move(pairs));
    }
    WICK_ASSIGN(Owned<Dict> dict, Dict::make(vm_, dict_layout_));
    WICK_TRY(readMembers([&](Boxed key, Boxed value) { return dict->set(vm_, key, value); }));
    if ((hooked_ & kObject) != 0) return askHook(kObject, std::move(dict));
    return dict;
  }

  Vm& vm_;
  const Str& source_;
  std::string_view text_;
  bool is_strict_;
  int64_t hooked_;
  const Closure& hook_;
  const Layout& list_layout_;
  const Layout& dict_layout_;
  size_t at_ = 0;
  size_t charged_up_to_ = 0;
  std::string_view mistake_;
  size_t mistake_at_ = 0;
};

}  // namespace

WICK_NATIVE(JsonDecode, [](Vm& vm, const Str& text, int64_t start, bool is_strict, int64_t hooked,
                           const Closure& hook) {
  return JsonReader(vm, text, is_strict, hooked, hook).run(start);
});

}  // namespace wick::runtime
