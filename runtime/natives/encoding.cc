// `str.encode` and `bytes.decode`, with Python's error handlers.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/codec.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/bytes_support.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/text_builder.h"

namespace wick::runtime {
namespace {

enum class OnFault : uint8_t { Strict, Ignore, Replace, Backslash, XmlReference, Escape, Pass };

Result<Codec> findCodec(Vm& vm, const Str& name) {
  if (const std::optional<Codec> codec = Codec::find(name.view())) return *codec;
  if (!Codec::mayExistInPython(name.view()))
    return vm.raiseJoined(ExceptionKind::LookupError, {"unknown encoding: ", name.view()});
  return vm.raiseJoined(ExceptionKind::NotImplementedError,
                        {"Wick has no encoding '", name.view(),
                         "': it has UTF-8, UTF-16, UTF-32, ASCII and Latin-1"});
}

// As in Python, the name is looked up only when there is a fault to handle.
Result<OnFault> findHandler(Vm& vm, const Str& errors) {
  const std::string_view name = errors.view();
  if (name == "strict") return OnFault::Strict;
  if (name == "ignore") return OnFault::Ignore;
  if (name == "replace") return OnFault::Replace;
  if (name == "backslashreplace") return OnFault::Backslash;
  if (name == "xmlcharrefreplace") return OnFault::XmlReference;
  if (name == "surrogateescape") return OnFault::Escape;
  if (name == "surrogatepass") return OnFault::Pass;
  if (name == "namereplace")
    return vm.raise(ExceptionKind::NotImplementedError, "Wick has no error handler 'namereplace'");
  return vm.raiseJoined(ExceptionKind::LookupError, {"unknown error handler name '", name, "'"});
}

Failure raiseCodecFault(Vm& vm, const Codec& codec, Boxed input, size_t start, size_t end,
                        std::string_view reason) {
  WICK_ASSIGN(const Owned<Str> name, Str::copyAscii(vm, codec.name));
  WICK_ASSIGN(const Owned<Str> why, Str::copyAscii(vm, reason));
  WICK_ASSIGN(
      const Owned<Tuple> arguments,
      Tuple::make(vm, std::array{name.get(), input, Boxed::smallInt(static_cast<int64_t>(start)),
                                 Boxed::smallInt(static_cast<int64_t>(end)), why.get()}));
  return vm.raiseWithArguments(
      input.is<Str>() ? ExceptionKind::UnicodeEncodeError : ExceptionKind::UnicodeDecodeError,
      *arguments);
}

// The bytes that stand for a code point that the codec lacks; nothing if the handler has none.
std::optional<std::string> substituteFor(const Codec& codec, OnFault handler, char32_t c) {
  const auto spell = [&](std::string_view ascii) {
    std::string bytes;
    for (const char letter : ascii) bytes += codec.encode(static_cast<unsigned char>(letter));
    return bytes;
  };
  switch (handler) {
    case OnFault::Ignore:
      return "";
    case OnFault::Replace:
      return spell("?");
    case OnFault::Backslash:
      return spell(numericEscape(c));
    case OnFault::XmlReference:
      return spell(absl::StrCat("&#", uint32_t{c}, ";"));
    case OnFault::Escape:
      if (codec.unit != 1 || c < 0xDC80 || c > 0xDCFF) return std::nullopt;
      return std::string(1, static_cast<char>(c - 0xDC00));
    case OnFault::Pass:
      return codec.isUnicode() ? std::optional(codec.encode(c)) : std::nullopt;
    default:
      return std::nullopt;
  }
}

// For one-byte units, the fault takes in the rest of the run of code points that the codec lacks.
Failure raiseUnencodable(Vm& vm, const Codec& codec, const Str& text, size_t start) {
  size_t end = start + 1;
  for (size_t at = text.offsetOf(end); codec.unit == 1 && at < text.size; ++end) {
    if (codec.canEncode(utf8::next(text.view(), at))) break;
  }
  return raiseCodecFault(vm, codec, text, start, end,
                         codec.isUnicode()
                             ? "surrogates not allowed"
                             : absl::StrCat("ordinal not in range(", uint32_t{codec.limit}, ")"));
}

Owned<Bytes> encodeText(Vm& vm, const Str& text, const Str& encoding, const Str& errors) {
  WICK_ASSIGN(const Codec codec, findCodec(vm, encoding));
  // Each surrogate starts with this byte.
  const bool is_ready =
      text.isAscii() || (codec.isUnicode() && text.view().find('\xED') == std::string_view::npos);
  if (is_ready && codec.unit == 1 && !codec.has_mark) return Bytes::make(vm, text.view());
  WICK_TRY(vm.charge(text.length / 4));
  TextBuilder out(vm);
  if (codec.has_mark) WICK_TRY(out.append(codec.encode(0xFEFF)));
  for (size_t at = 0, index = 0; at < text.size; ++index) {
    const char32_t c = utf8::next(text.view(), at);
    if (codec.canEncode(c)) {
      WICK_TRY(out.append(codec.encode(c)));
      continue;
    }
    WICK_ASSIGN(const OnFault handler, findHandler(vm, errors));
    const std::optional<std::string> substitute = substituteFor(codec, handler, c);
    if (!substitute) return raiseUnencodable(vm, codec, text, index);
    WICK_TRY(out.append(*substitute));
  }
  return Bytes::make(vm, out.view());
}

// Deals with the `size` faulty bytes that start `rest`. Gives how many it took, or 0 if it can't.
Result<size_t> recover(TextBuilder& out, const Codec& codec, OnFault handler, std::string_view rest,
                       size_t size) {
  const auto byte_at = [&](size_t i) -> char32_t { return static_cast<unsigned char>(rest[i]); };
  size_t taken = 0;
  switch (handler) {
    case OnFault::Strict:
      return taken;
    case OnFault::Ignore:
      return size;
    case OnFault::Replace:
      WICK_TRY(out.appendCodePoint(0xFFFD));
      return size;
    case OnFault::Backslash:
      for (; taken < size; ++taken) WICK_TRY(out.append(numericEscape(byte_at(taken))));
      return taken;
    case OnFault::Escape:
      for (; taken < size && byte_at(taken) >= 0x80; ++taken)
        WICK_TRY(out.appendCodePoint(0xDC00 + byte_at(taken)));
      return taken;
    case OnFault::Pass:
      if (const std::optional<Codec::Step> step = codec.decodeSurrogate(rest)) {
        WICK_TRY(out.appendCodePoint(step->code_point));
        return step->size;
      }
      return taken;
    case OnFault::XmlReference:
      break;
  }
  return raiseTypeError(out.vm(), "don't know how to handle UnicodeDecodeError in error callback");
}

Owned<Str> decodeBytes(Vm& vm, const Bytes& self, const Str& encoding, const Str& errors) {
  std::string_view bytes = self.view();
  if (bytes.empty()) return Str::copyAscii(vm, bytes);
  WICK_ASSIGN(Codec codec, findCodec(vm, encoding));
  WICK_TRY(vm.charge(bytes.size() / 8));
  size_t at = codec.readMark(bytes);
  // Positions in UTF-8 are counted from after its mark.
  if (codec.unit == 1) bytes.remove_prefix(std::exchange(at, 0));
  TextBuilder out(vm);
  while (at < bytes.size()) {
    Codec::Step step = codec.decode(bytes.substr(at));
    if (step.fault.empty()) {
      WICK_TRY(out.appendCodePoint(step.code_point));
    } else {
      WICK_ASSIGN(const OnFault handler, findHandler(vm, errors));
      WICK_ASSIGN(const size_t taken, recover(out, codec, handler, bytes.substr(at), step.size));
      if (taken == 0) {
        WICK_ASSIGN(const Owned<Bytes> input, Bytes::make(vm, bytes));
        return raiseCodecFault(vm, codec, input.get(), at, at + step.size, step.fault);
      }
      step.size = taken;
    }
    at += step.size;
  }
  return out.finish();
}

}  // namespace

Owned<Str> widenBytes(Vm& vm, std::string_view bytes) {
  TextBuilder out(vm);
  for (const char byte : bytes) WICK_TRY(out.appendCodePoint(static_cast<unsigned char>(byte)));
  return out.finish();
}

Owned<Bytes> narrowText(Vm& vm, std::string_view text, Bytes::Form form) {
  WICK_ASSIGN(Owned<Bytes> bytes, Bytes::allocate(vm, utf8::length(text), form));
  for (size_t at = 0, i = 0; at < text.size(); ++i)
    bytes->data[i] = static_cast<char>(utf8::next(text, at));
  return bytes;
}

WICK_NATIVE(StrEncode, encodeText);
WICK_NATIVE(BytesDecode, decodeBytes);

}  // namespace wick::runtime
