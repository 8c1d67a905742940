// The operations of str that join, pad and translate.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

Owned<Str> strRepeat(Vm& vm, const Str& self, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(vm, self.size, count));
  if (size == 0) return Str::copyAscii(vm, "");
  WICK_ASSIGN(Owned<Str> text, Str::allocate(vm, size, self.length * static_cast<size_t>(count)));
  self.view().copy(text->data(), self.size);
  repeatInto(std::span(text->data(), size), self.size);
  return text;
}

Owned<Str> join(Vm& vm, const Str& self, const List& parts) {
  if (parts.size == 0) return Str::copyAscii(vm, "");
  if (parts.size == 1) return vm.own(parts.items[0].boxed.as<Str>());
  WICK_TRY(vm.chargeBytes(parts.words().size_bytes()));
  WICK_ASSIGN(size_t size, repeatedSize(vm, self.size, static_cast<int64_t>(parts.size - 1)));
  size_t length = self.length * (parts.size - 1);
  for (const Word part : parts.words()) {
    size += part.boxed.as<Str>().size;
    length += part.boxed.as<Str>().length;
    if (size > Heap::kNoLimit) return vm.outOfMemory();
  }
  WICK_ASSIGN(Owned<Str> text, Str::allocate(vm, size, length));
  char* end = parts.items[0].boxed.as<Str>().copyTo(text->data());
  for (const Word part : parts.words().subspan(1)) {
    end = part.boxed.as<Str>().copyTo(self.copyTo(end));
  }
  return text;
}

template <char kAlign>
Owned<Str> justify(Vm& vm, const Str& self, int64_t width, const Str& fill) {
  if (fill.length != 1) {
    return raiseTypeError(vm, "The fill character must be exactly one character long");
  }
  if (width <= static_cast<int64_t>(self.length)) return vm.own(self);
  const size_t padding = static_cast<size_t>(width) - self.length;
  size_t before = kAlign == '>' ? padding : 0;
  // Unlike `format`, `center` puts the odd one on the left if the width is odd.
  if (kAlign == '^') before = (padding + static_cast<size_t>(width % 2)) / 2;
  size_t at = 0;
  const char32_t c = utf8::next(fill.view(), at);
  TextBuilder out(vm);
  WICK_TRY(out.appendRepeated(c, before));
  WICK_TRY(out.append(self.view()));
  WICK_TRY(out.appendRepeated(c, padding - before));
  return out.finish();
}

Owned<Str> zeroFill(Vm& vm, const Str& self, int64_t width) {
  if (width <= static_cast<int64_t>(self.length)) return vm.own(self);
  const std::string_view text = self.view();
  const size_t sign = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
  TextBuilder out(vm);
  WICK_TRY(out.append(text.substr(0, sign)));
  WICK_TRY(out.appendRepeated('0', static_cast<size_t>(width) - self.length));
  WICK_TRY(out.append(text.substr(sign)));
  return out.finish();
}

Owned<Str> expandTabs(Vm& vm, const Str& self, int64_t tab_size) {
  if (tab_size != static_cast<int32_t>(tab_size)) return vm.raise(kTooLargeForCInt);
  WICK_TRY(vm.chargeBytes(self.size));
  TextBuilder out(vm);
  int64_t column = 0;
  for (size_t at = 0; at < self.size;) {
    const char32_t c = utf8::next(self.view(), at);
    if (c != '\t') {
      WICK_TRY(out.appendCodePoint(c));
      column = c == '\n' || c == '\r' ? 0 : column + 1;
    } else if (tab_size > 0) {
      WICK_TRY(out.appendRepeated(' ', static_cast<size_t>(tab_size - column % tab_size)));
      column = 0;
    }
  }
  return out.finish();
}

Result<> appendTranslation(TextBuilder& out, Boxed value) {
  if (value.isNone()) return {};
  if (value.is<Str>()) return out.append(value.as<Str>().view());
  if (!isIntegral(value)) {
    return raiseTypeError(out.vm(), "character mapping must return integer, None or str");
  }
  const int64_t code = clampToInt(value);
  if (code < 0 || code > unicode::kMaxCodePoint) {
    return raiseValueError(out.vm(), "character mapping must be in range(0x110000)");
  }
  return out.appendCodePoint(static_cast<char32_t>(code));
}

Owned<Str> translate(Vm& vm, const Str& self, const Dict& table) {
  // The class might have a `__missing__`, and this operation is declared to run no script.
  if (classOf(table) != nullptr) {
    return vm.raiseJoined(ExceptionKind::NotImplementedError,
                          {"`translate` takes a plain dict, not a '", typeName(table), "'"});
  }
  WICK_TRY(vm.charge(self.length));
  TextBuilder out(vm);
  for (size_t at = 0; at < self.size;) {
    const char32_t c = utf8::next(self.view(), at);
    const Boxed* value = table.findInt(c);
    WICK_TRY(value != nullptr ? appendTranslation(out, *value) : out.appendCodePoint(c));
  }
  return out.finish();
}

Boxed nextCode(const Str& text, size_t& at) { return Boxed::smallInt(utf8::next(text.view(), at)); }

Owned<Dict> makeTable(Vm& vm, const Layout& result, const Str& from, const Str& to) {
  if (from.length != to.length) {
    return raiseValueError(vm, "the first two maketrans arguments must have equal length");
  }
  WICK_TRY(vm.charge(from.length));
  WICK_ASSIGN(Owned<Dict> table, Dict::make(vm, result));
  for (size_t in_from = 0, in_to = 0; in_from < from.size;) {
    WICK_TRY(table->set(vm, nextCode(from, in_from), nextCode(to, in_to)));
  }
  return table;
}

Owned<Dict> makeDeletingTable(Vm& vm, const Layout& result, const Str& from, const Str& to,
                              const Str& deleted) {
  WICK_ASSIGN(Owned<Dict> table, makeTable(vm, result, from, to));
  WICK_TRY(vm.charge(deleted.length));
  for (size_t at = 0; at < deleted.size;) {
    WICK_TRY(table->set(vm, nextCode(deleted, at), Boxed::none()));
  }
  return table;
}

Owned<Dict> makeTableFromDict(Vm& vm, const Layout& result, const Dict& source) {
  WICK_TRY(source.chargeForWalk(vm));
  WICK_ASSIGN(Owned<Dict> table, Dict::make(vm, result));
  for (int64_t at = source.next(0); at >= 0; at = source.next(at + 1)) {
    Boxed key = source.keyAt(at);
    if (const Str* text = key.cast<Str>()) {
      if (text->length != 1) {
        return raiseValueError(vm, "string keys in translate table must be of length 1");
      }
      size_t start = 0;
      key = nextCode(*text, start);
    }
    if (!isIntegral(key)) {
      return raiseTypeError(vm, "keys in translate table must be strings or integers");
    }
    WICK_TRY(table->set(vm, key, source.valueAt(at)));
  }
  return table;
}

}  // namespace

WICK_NATIVE(StrRepeat, strRepeat);
WICK_NATIVE(StrJoin, join);
WICK_NATIVE(StrCenter, justify<'^'>);
WICK_NATIVE(StrLJust, justify<'<'>);
WICK_NATIVE(StrRJust, justify<'>'>);
WICK_NATIVE(StrZFill, zeroFill);
WICK_NATIVE(StrExpandTabs, expandTabs);
WICK_NATIVE(StrTranslate, translate);
WICK_NATIVE(StrMakeTrans, makeTable);
WICK_NATIVE(StrMakeTransDeleting, makeDeletingTable);
WICK_NATIVE(StrMakeTransFromDict, makeTableFromDict);

}  // namespace wick::runtime
