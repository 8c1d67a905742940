// Writes JSON just as Python's `json` does.

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"

namespace wick::runtime {
namespace {

struct JsonStyle {
  const Str* indent;  // null for one line
  std::string_view comma;
  std::string_view colon;
  bool ensures_ascii;
  bool allows_nan;
  bool sorts_keys;
};

class JsonWriter {
 public:
  // What the hook is asked for. library/json.py has the same numbers.
  enum Request : uint8_t {
    kValue,       // what to write for a value that JSON lacks
    kKey,         // the str for another key, or None to skip it
    kSortedKeys,  // a dict's, as a list
  };

  JsonWriter(Vm& vm, const JsonStyle& style, const Closure& hook)
      : vm_(vm), style_(style), hook_(hook), out_(vm) {}

  Owned<Str> run(Boxed value) {
    WICK_TRY(write(value));
    return out_.finish();
  }

 private:
  Owned<> askHook(Request request, Boxed value) {
    return vm_.call(hook_, std::array{Boxed::smallInt(request), value});
  }

  Result<> write(Boxed value) {
    WICK_TRY(vm_.charge(1));
    if (const auto* text = value.cast<Str>()) return writeString(text->view());
    if (value.isNone()) return out_.append("null");
    if (value.isBool()) return out_.append(value.asBool() ? "true" : "false");
    if (value.isFloat() && !std::isfinite(value.asFloat())) return writeNonFinite(value);
    if (value.isInt() || value.kind() == Kind::BigInt || value.isFloat())
      return appendRepr(out_, value);

    WICK_TRY(vm_.checkStack(" while encoding a JSON object"));
    if (std::ranges::find(open_, value) != open_.end())
      return raiseValueError(vm_, "Circular reference detected");
    const Owned<> held = vm_.own(value);
    open_.push_back(value);
    WICK_TRY(writeCompound(value));
    open_.pop_back();
    return {};
  }

  Result<> writeCompound(Boxed value) {
    if (const auto* dict = value.cast<Dict>()) return writeDict(*dict);
    if (const auto* list = value.cast<List>()) {
      // The hook may change the list.
      return writeArray(list->size, [&](size_t index) { return list->get(vm_, index); });
    }
    if (const auto* tuple = value.cast<Tuple>()) {
      return writeArray(tuple->size, [&](size_t index) { return vm_.own((*tuple)[index]); });
    }
    WICK_ASSIGN(const Owned<> simpler, askHook(kValue, value));
    return write(simpler.get());
  }

  Result<> writeNonFinite(Boxed value) {
    if (!style_.allows_nan)
      return raiseBadValue(vm_, "Out of range float values are not JSON compliant: ", value);
    if (std::isnan(value.asFloat())) return out_.append("NaN");
    return out_.append(value.asFloat() > 0 ? "Infinity" : "-Infinity");
  }

  Result<> writeEscape(char32_t c) {
    constexpr std::u32string_view kMeanings = U"\"\\\b\f\n\r\t";
    constexpr std::string_view kLetters = "\"\\bfnrt";
    if (const size_t index = kMeanings.find(c); index != std::u32string_view::npos) {
      return out_.append("\\", kLetters.substr(index, 1));
    }
    if (c >= 0x10000) {
      WICK_TRY(writeEscape(0xD800 + ((c - 0x10000) >> 10U)));
      c = 0xDC00 + (c & 0x3FFU);
    }
    return out_.append("\\u", absl::AlphaNum(absl::Hex(uint32_t{c}, absl::kZeroPad4)).Piece());
  }

  Result<> writeString(std::string_view text) {
    WICK_TRY(out_.append("\""));
    const unsigned char last_plain = style_.ensures_ascii ? '~' : 0xFF;
    size_t written = 0;
    for (size_t at = 0; at < text.size();) {
      const auto byte = static_cast<unsigned char>(text[at]);
      if (byte >= ' ' && byte <= last_plain && byte != '"' && byte != '\\') {
        ++at;
        continue;
      }
      WICK_TRY(out_.append(text.substr(written, at - written)));
      WICK_TRY(writeEscape(utf8::next(text, at)));
      written = at;
    }
    return out_.append(text.substr(written), "\"");
  }

  Result<> startLine() {
    if (style_.indent == nullptr) return {};
    WICK_TRY(out_.append("\n"));
    for (size_t level = 0; level < depth_; ++level) WICK_TRY(out_.append(style_.indent->view()));
    return {};
  }

  Result<> open(std::string_view bracket) {
    ++depth_;
    WICK_TRY(out_.append(bracket));
    return startLine();
  }

  Result<> separate() {
    WICK_TRY(out_.append(style_.comma));
    return startLine();
  }

  Result<> close(std::string_view bracket) {
    --depth_;
    WICK_TRY(startLine());
    return out_.append(bracket);
  }

  template <typename ItemAt>
  Result<> writeArray(const size_t& size, ItemAt item_at) {
    if (size == 0) return out_.append("[]");
    WICK_TRY(open("["));
    for (size_t index = 0; index < size; ++index) {
      WICK_ASSIGN(const Owned<> item, item_at(index));
      if (index != 0) WICK_TRY(separate());
      WICK_TRY(write(item.get()));
    }
    return close("]");
  }

  Result<> writeMember(Boxed key, Boxed value, bool& is_first) {
    const Owned<> held = vm_.own(value);
    Owned<> name = vm_.own(key);
    if (!key.is<Str>()) name = askHook(kKey, key);
    WICK_TRY(name);
    if (!name.get().is<Str>()) return {};
    if (!std::exchange(is_first, false)) WICK_TRY(separate());
    WICK_TRY(writeString(name.get().as<Str>().view()));
    WICK_TRY(out_.append(style_.colon));
    return write(value);
  }

  Result<> writeDict(const Dict& dict) {
    if (dict.size == 0) return out_.append("{}");
    WICK_TRY(open("{"));
    bool is_first = true;
    if (style_.sorts_keys) {
      WICK_ASSIGN(const Owned<> sorted, askHook(kSortedKeys, dict));
      const List& keys = sorted.get().as<List>();
      for (size_t index = 0; index < keys.size; ++index) {
        WICK_ASSIGN(const Owned<> key, keys.get(vm_, index));
        WICK_ASSIGN(const Boxed value, dict.valueFor(vm_, key.get()));
        WICK_TRY(writeMember(key.get(), value, is_first));
      }
      return close("}");
    }
    WICK_TRY(dict.chargeForWalk(vm_));
    const uint32_t version = dict.version;
    for (int64_t at = dict.next(0); at >= 0; at = dict.next(at + 1)) {
      WICK_TRY(writeMember(dict.keyAt(at), dict.valueAt(at), is_first));
      if (dict.version != version)
        return vm_.raise(ExceptionKind::RuntimeError, "dictionary changed size during iteration");
    }
    return close("}");
  }

  Vm& vm_;
  JsonStyle style_;
  const Closure& hook_;
  TextBuilder out_;
  absl::InlinedVector<Boxed, 16> open_;
  size_t depth_ = 0;
};

}  // namespace

WICK_NATIVE(JsonEncode,
            [](Vm& vm, Boxed value, const Str* indent, const Str& comma, const Str& colon,
               bool ensures_ascii, bool allows_nan, bool sorts_keys, const Closure& hook) {
              const JsonStyle style = {indent,        comma.view(), colon.view(),
                                       ensures_ascii, allows_nan,   sorts_keys};
              return JsonWriter(vm, style, hook).run(value);
            });

}  // namespace wick::runtime
