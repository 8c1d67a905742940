#include "wick/runtime/objects/exception_text.h"

#include <cstddef>
#include <cstdint>
#include <string>

#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/str.h"
#include "wick/types/class_type.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

bool isOfKind(const Object& exception, ExceptionKind kind) {
  return exception.layout->type->expect<ClassType>()->derivesFrom(*exceptionClass(kind));
}

// What it was constructed with.
Owned<Tuple> argumentsOf(Vm& vm, const Object& exception) {
  return exception[0].is<Tuple>() ? vm.own(exception[0].as<Tuple>()) : Tuple::make(vm, {});
}

// Whether these are a codec, what it was given, where the fault starts and ends, and a reason.
bool describesCodecFault(const Tuple& arguments) {
  return arguments.size == 5 && arguments[0].is<Str>() &&
         (arguments[1].is<Str>() || arguments[1].is<Bytes>()) && arguments[2].isSmallInt() &&
         arguments[3].isSmallInt() && arguments[4].is<Str>();
}

Result<> appendCodecFault(TextBuilder& out, const Tuple& arguments) {
  const int64_t start = arguments[2].asInt();
  const int64_t last = arguments[3].asInt() - 1;
  const auto at = static_cast<size_t>(start);
  const auto* text = arguments[1].cast<Str>();
  const auto* bytes = arguments[1].cast<Bytes>();
  std::string culprit;
  if (start != last || at >= (text != nullptr ? text->length : bytes->size)) {
    culprit = absl::StrCat(text != nullptr ? "encode characters" : "decode bytes", " in position ",
                           start, "-", last);
  } else if (text == nullptr) {
    culprit = absl::StrCat("decode byte 0x", absl::Hex((*bytes)[at], absl::kZeroPad2),
                           " in position ", start);
  } else {
    size_t offset = text->offsetOf(at);
    culprit = absl::StrCat("encode character '", numericEscape(utf8::next(text->view(), offset)),
                           "' in position ", start);
  }
  return out.append("'", arguments[0].as<Str>().view(), "' codec can't ", culprit, ": ",
                    arguments[4].as<Str>().view());
}

// Whether these are a number and a reason, and perhaps a file, a code of Windows' and a second
// file.
bool describesSystemFault(const Object& exception, const Tuple& arguments) {
  return isOfKind(exception, ExceptionKind::OSError) && arguments.size >= 2 && arguments.size <= 5;
}

bool namesFile(const Tuple& arguments, size_t index) {
  return index < arguments.size && !arguments[index].isNone();
}

Result<> appendSystemFault(TextBuilder& out, const Tuple& arguments) {
  WICK_TRY(out.append("[Errno "));
  WICK_TRY(appendStr(out, arguments[0]));
  WICK_TRY(out.append("] "));
  WICK_TRY(appendStr(out, arguments[1]));
  if (!namesFile(arguments, 2)) return {};
  WICK_TRY(out.append(": "));
  WICK_TRY(appendRepr(out, arguments[2]));
  if (!namesFile(arguments, 4)) return {};
  WICK_TRY(out.append(" -> "));
  return appendRepr(out, arguments[4]);
}

}  // namespace

Result<> appendMessage(TextBuilder& out, const Object& exception) {
  WICK_TRY(out.vm().checkStack(" while getting the str of an object"));
  WICK_ASSIGN(const Owned<Tuple> arguments, argumentsOf(out.vm(), exception));
  if (arguments->size == 0) return {};
  if (arguments->size == 1) {
    const Boxed only = (*arguments)[0];
    return isOfKind(exception, ExceptionKind::KeyError) ? appendRepr(out, only)
                                                        : appendStr(out, only);
  }
  const bool is_of_codec = isOfKind(exception, ExceptionKind::UnicodeDecodeError) ||
                           isOfKind(exception, ExceptionKind::UnicodeEncodeError);
  if (is_of_codec && describesCodecFault(*arguments)) return appendCodecFault(out, *arguments);
  if (describesSystemFault(exception, *arguments)) return appendSystemFault(out, *arguments);
  return appendRepr(out, arguments.get());
}

Owned<Tuple> shownArgumentsOf(Vm& vm, const Object& exception) {
  WICK_ASSIGN(Owned<Tuple> arguments, argumentsOf(vm, exception));
  if (!describesSystemFault(exception, *arguments) || !namesFile(*arguments, 2)) return arguments;
  return Tuple::make(vm, arguments->items().first(2));
}

}  // namespace wick::runtime
