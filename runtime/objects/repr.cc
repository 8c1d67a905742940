#include "wick/types/repr.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "wick/ir/function.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/exception_text.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/int_text.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/special_method.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/views.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/class_type.h"
#include "wick/types/exception_classes.h"
#include "wick/types/tuple_type.h"

namespace wick::runtime {
namespace {

// Marks a container while it is being shown, so that one which holds itself can be cut short. The
// marks are the thread's, because the way back to a container may lead through a `__repr__`.
class Showing {
 public:
  explicit Showing(const HeapObject& object)
      : object_(object), outer_(std::exchange(innermost_, this)) {}
  Showing(const Showing&) = delete;
  Showing& operator=(const Showing&) = delete;
  ~Showing() { innermost_ = outer_; }

  bool isNested() const {
    const Showing* other = outer_;
    while (other != nullptr && &other->object_ != &object_) other = other->outer_;
    return other != nullptr;
  }

 private:
  static inline thread_local const Showing* innermost_ = nullptr;

  const HeapObject& object_;
  const Showing* outer_;
};

std::string_view separatorBefore(size_t index) { return index == 0 ? "" : ", "; }

const ClassType& classTypeOf(Boxed value) { return *classOf(value)->type->expect<ClassType>(); }

Result<> appendEscape(TextBuilder& out, char32_t c) {
  if (c == '\n') return out.append("\\n");
  if (c == '\r') return out.append("\\r");
  if (c == '\t') return out.append("\\t");
  return out.append(numericEscape(c));
}

Result<> appendQuoted(TextBuilder& out, std::string_view text) {
  const auto has = [text](char c) { return text.find(c) != std::string_view::npos; };
  const char32_t quote = has('\'') && !has('"') ? '"' : '\'';
  WICK_TRY(out.appendCodePoint(quote));
  for (size_t at = 0; at < text.size();) {
    const char32_t c = utf8::next(text, at);
    if (c == quote || c == '\\') WICK_TRY(out.append("\\"));
    WICK_TRY(isPrintable(c) ? out.appendCodePoint(c) : appendEscape(out, c));
  }
  return out.appendCodePoint(quote);
}

Result<> appendNumber(TextBuilder& out, Boxed value) {
  if (value.isInt()) return out.append(absl::AlphaNum(value.asInt()).Piece());
  if (value.is<BigInt>()) {
    NumberText digits;
    WICK_TRY(spellInt(out.vm(), value, {}, digits));
    return out.append(digits.sign, digits.whole);
  }
  std::string text;
  if (value.isFloat()) {
    appendFloatRepr(text, value.asFloat());
  } else {
    appendComplexRepr(text, value.as<Complex>().value);
  }
  return out.append(text);
}

Result<> appendOpaque(TextBuilder& out, const Opaque& opaque, bool as_repr) {
  if (isHostView(opaque)) {
    WICK_ASSIGN(const Owned<> copy, withoutHostView(out.vm(), opaque));
    return appendRepr(out, copy.get());
  }
  WICK_ASSIGN(const Owned<Str> text, Str::make(out.vm(), out.vm().describe(opaque.value, as_repr)));
  return out.append(text->view());
}

Result<> appendList(TextBuilder& out, const List& list) {
  const Showing showing(list);
  if (showing.isNested()) return out.append("[...]");
  WICK_TRY(out.append("["));
  for (size_t i = 0; i < list.size; ++i) {
    WICK_ASSIGN(const Owned<> item, list.get(out.vm(), i));
    WICK_TRY(out.append(separatorBefore(i)));
    WICK_TRY(appendRepr(out, item.get()));
  }
  return out.append("]");
}

Result<> appendDict(TextBuilder& out, const Dict& dict) {
  const Showing showing(dict);
  if (showing.isNested()) return out.append(dict.isOrdered() ? "..." : "{...}");
  if (dict.isOrdered()) WICK_TRY(out.append(typeName(dict), "("));
  if (dict.isOrdered() && dict.size == 0) return out.append(")");
  WICK_TRY(dict.chargeForWalk(out.vm()));
  WICK_TRY(out.append("{"));
  size_t shown = 0;
  for (int64_t at = dict.next(0); at >= 0; at = dict.next(at + 1)) {
    const Owned<> key = out.vm().own(dict.keyAt(at));
    const Owned<> value = out.vm().own(dict.valueAt(at));
    WICK_TRY(out.append(separatorBefore(shown++)));
    WICK_TRY(appendRepr(out, key.get()));
    WICK_TRY(out.append(": "));
    WICK_TRY(appendRepr(out, value.get()));
  }
  return out.append(dict.isOrdered() ? "})" : "}");
}

Result<> appendSet(TextBuilder& out, const Set& set) {
  const Showing showing(set);
  if (showing.isNested()) return out.append(typeName(set), "(...)");
  if (set.size == 0) return out.append(typeName(set), "()");
  WICK_TRY(set.chargeForWalk(out.vm()));
  const bool is_named = set.isFrozen() || classOf(set) != nullptr;
  WICK_TRY(is_named ? out.append(typeName(set), "({") : out.append("{"));
  size_t shown = 0;
  for (int64_t at = set.next(0); at >= 0; at = set.next(at + 1)) {
    WICK_TRY(out.append(separatorBefore(shown++)));
    WICK_TRY(appendRepr(out, out.vm().own(set.itemAt(at)).get()));
  }
  return out.append(is_named ? "})" : "}");
}

Result<> appendBytes(TextBuilder& out, const Bytes& bytes) {
  Reservation scratch(out.vm().heap());
  WICK_TRY(scratch.add(4 * bytes.size));
  std::string text;
  appendBytesRepr(text, bytes.view(), bytes.isArray());
  return out.append(text);
}

// `name(a, b)`, with whatever `label(i)` gives and `=` before an item.
template <typename Label>
Result<> appendCall(TextBuilder& out, std::string_view name, std::span<const Boxed> items,
                    Label label) {
  WICK_TRY(out.append(name, "("));
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string_view text = label(i);
    WICK_TRY(out.append(separatorBefore(i), text, text.empty() ? "" : "="));
    WICK_TRY(appendRepr(out, items[i]));
  }
  return out.append(name.empty() && items.size() == 1 ? ",)" : ")");
}

std::string_view noLabel(size_t /*index*/) { return ""; }

Result<> appendTuple(TextBuilder& out, const Tuple& tuple) {
  const Type* type = tuple.layout != nullptr ? tuple.layout->type.get() : nullptr;
  if (const auto* named = type != nullptr ? type->cast<ClassType>() : nullptr) {
    return appendCall(out, named->name(), tuple.items(),
                      [&](size_t i) -> std::string_view { return named->attributes()[i].name; });
  }
  if (const auto* named = type != nullptr ? type->cast<TupleType>() : nullptr;
      named != nullptr && !named->name().empty()) {
    return appendCall(out, named->name(), tuple.items(),
                      [&](size_t i) -> std::string_view { return named->fieldNames()[i]; });
  }
  const Showing showing(tuple);
  if (showing.isNested()) return out.append("(...)");
  return appendCall(out, "", tuple.items(), noLabel);
}

Result<> appendFields(TextBuilder& out, const Object& object, const ClassType& dataclass) {
  const Showing showing(object);
  if (showing.isNested()) return out.append("...");
  WICK_TRY(out.append(classTypeOf(object).name(), "("));
  for (size_t slot = 0; slot < dataclass.attributes().size(); ++slot) {
    WICK_ASSIGN(const Owned<> field, readField(out.vm(), object, slot));
    WICK_TRY(out.append(separatorBefore(slot), dataclass.attributes()[slot].name, "="));
    WICK_TRY(appendRepr(out, field.get()));
  }
  return out.append(")");
}

Result<> appendQualifiedName(TextBuilder& out, const ClassType& type) {
  if (type.mayChangeModule()) {
    return out.vm().raise(ExceptionKind::NotImplementedError,
                          "Wick doesn't show a class whose `__module__` is assigned");
  }
  // TorchScript's name for the main module.
  return out.append(absl::StrReplaceAll(type.qualifiedName(), {{"__torch__.", "__main__."}}));
}

Result<> appendObject(TextBuilder& out, const Object& object) {
  const ClassType& type = classTypeOf(object);
  if (!type.isException()) {
    WICK_TRY(out.append("<"));
    WICK_TRY(appendQualifiedName(out, type));
    return out.append(absl::StrCat(" object at 0x", absl::Hex(&object), ">"));
  }
  WICK_ASSIGN(const Owned<Tuple> arguments, shownArgumentsOf(out.vm(), object));
  return appendCall(out, type.name(), arguments->items(), noLabel);
}

Result<> appendView(TextBuilder& out, const View& view) {
  const Showing showing(view);
  if (showing.isNested()) return out.append("...");
  WICK_TRY(view.dict().chargeForWalk(out.vm()));
  WICK_TRY(out.append(builtinClassName(view), "(["));
  size_t shown = 0;
  for (int64_t at = view.dict().next(0); at >= 0; at = view.dict().next(at + 1)) {
    WICK_ASSIGN(const Owned<> item, view.itemAt(out.vm(), at));
    WICK_TRY(out.append(separatorBefore(shown++)));
    WICK_TRY(appendRepr(out, item.get()));
  }
  return out.append("])");
}

// How the repr of a class starts if it is an enum; otherwise empty. The library has the bases of
// those whose members are objects.
std::string_view enumPrefixOf(const ClassType& type) {
  const auto derives_from = [&](std::string_view name) {
    for (const ClassType* above = &type; above != nullptr; above = above->base()) {
      if (above->qualifiedName() == name) return true;
    }
    return std::ranges::any_of(
        type.mixins(), [&](const ClassTypePtr& mixin) { return mixin->qualifiedName() == name; });
  };
  if (derives_from("enum.Flag") || derives_from("re.RegexFlag")) return "<flag '";
  return type.isEnum() || derives_from("enum._Member") ? "<enum '" : "";
}

Result<> appendClass(TextBuilder& out, const Class& type) {
  WICK_ASSIGN(const Owned<Str> name, nameOf(out.vm(), type));
  const auto* own = type.layout != nullptr ? type.layout->type->cast<ClassType>() : nullptr;
  if (own == nullptr) {
    return out.append("<class '", name->view() == "OrderedDict" ? "collections." : "", name->view(),
                      "'>");
  }
  if (const std::string_view prefix = enumPrefixOf(*own); !prefix.empty())
    return out.append(prefix, name->view(), "'>");
  WICK_TRY(out.append("<class '"));
  WICK_TRY(appendQualifiedName(out, *own));
  return out.append("'>");
}

Result<> appendFunction(TextBuilder& out, const Closure& function) {
  std::string_view name = function.qualifiedName();
  if (const Dict* attributes = function.attributes()) {
    WICK_ASSIGN(const Owned<Str> key, Str::make(out.vm(), "__qualname__"));
    WICK_ASSIGN(const Dict::Entry* const given, attributes->find(out.vm(), key.get()));
    if (given != nullptr) name = given->value.is<Str>() ? given->value.as<Str>().view() : "";
  }
  if (name.empty()) {
    return out.vm().raise(ExceptionKind::NotImplementedError,
                          "Wick shows only the script's own functions and methods");
  }
  if (!function.isMethod())
    return out.append("<function ", name, " at 0x", absl::StrCat(absl::Hex(function.address())),
                      ">");
  WICK_TRY(out.append("<bound method ", name, " of "));
  WICK_TRY(appendRepr(out, function.captures()[0]));
  return out.append(">");
}

Result<> appendIterator(TextBuilder& out, Boxed iterator) {
  // This raises for a builtin iterator, which Python shows by a class of its own.
  WICK_TRY(nameOf(out.vm(), typeOf(out.vm(), iterator)));
  const GraphFunction::Names* names =
      iterator.as<Generator>().layout->closure_source->closureNames();
  if (names == nullptr || !names->is_scripts || names->qualified.empty()) {
    return out.vm().raise(ExceptionKind::NotImplementedError,
                          "Wick doesn't know the name by which Python shows this generator");
  }
  return out.append("<generator object ", names->qualified, " at 0x",
                    absl::StrCat(absl::Hex(iterator.pointer())), ">");
}

Result<> appendResultOf(TextBuilder& out, const Function& method, std::string_view name,
                        Boxed self) {
  WICK_ASSIGN(const Owned<> result, out.vm().call(method, {&self, 1}));
  if (result.get().is<Str>()) return out.append(result.get().as<Str>().view());
  return out.vm().raise(ExceptionKind::TypeError, absl::StrCat(name, " returned non-string (type ",
                                                               typeName(result.get()), ")"));
}

}  // namespace

std::string numericEscape(char32_t c) {
  const uint32_t code = c;
  if (c <= 0xFF) return absl::StrCat("\\x", absl::Hex(code, absl::kZeroPad2));
  if (c <= 0xFFFF) return absl::StrCat("\\u", absl::Hex(code, absl::kZeroPad4));
  return absl::StrCat("\\U", absl::Hex(code, absl::kZeroPad8));
}

Result<> appendRepr(TextBuilder& out, Boxed value) {
  WICK_TRY(out.vm().checkStack(" while getting the repr of an object"));
  WICK_TRY(out.vm().charge(1));
  const SpecialMethod method = findSpecialMethod(out.vm(), value, Special::Repr);
  if (method.function != nullptr) return appendResultOf(out, *method.function, "__repr__", value);
  if (method.dataclass != nullptr) return appendFields(out, value.as<Object>(), *method.dataclass);
  switch (value.kind()) {
    case Kind::None:
      return out.append("None");
    case Kind::Bool:
      return out.append(value.asBool() ? "True" : "False");
    case Kind::Int:
    case Kind::BigInt:
    case Kind::Float:
    case Kind::Complex:
      return appendNumber(out, value);
    case Kind::Str:
      return appendQuoted(out, value.as<Str>().view());
    case Kind::Bytes:
      return appendBytes(out, value.as<Bytes>());
    case Kind::EnumMember:
      WICK_TRY(out.append("<", classTypeOf(value).name(), ".", value.as<EnumMember>().name->view(),
                          ": "));
      WICK_TRY(appendRepr(out, value.as<EnumMember>().value));
      return out.append(">");
    case Kind::Opaque:
      return appendOpaque(out, value.as<Opaque>(), /*as_repr=*/true);
    case Kind::List:
      return appendList(out, value.as<List>());
    case Kind::Dict:
      return appendDict(out, value.as<Dict>());
    case Kind::Set:
      return appendSet(out, value.as<Set>());
    case Kind::Tuple:
      return appendTuple(out, value.as<Tuple>());
    case Kind::Object:
      return appendObject(out, value.as<Object>());
    case Kind::Range: {
      const auto& range = value.as<Range>();
      return out.append(absl::StrCat("range(", range.start, ", ", range.stop,
                                     range.step != 1 ? absl::StrCat(", ", range.step) : "", ")"));
    }
    case Kind::Slice:
      return appendCall(out, "slice", value.as<SliceObject>().items(), noLabel);
    case Kind::View:
      return appendView(out, value.as<View>());
    case Kind::Class:
      return appendClass(out, value.as<Class>());
    case Kind::NotImplemented:
      return out.append("NotImplemented");
    case Kind::Cursor:
    case Kind::Generator:
      return appendIterator(out, value);
    case Kind::Closure:
      if (value != withoutAdapter(value)) return appendRepr(out, withoutAdapter(value));
      break;
  }
  return appendFunction(out, value.as<Closure>());
}

Result<> appendStr(TextBuilder& out, Boxed value) {
  if (value.is<Str>()) return out.append(value.as<Str>().view());
  if (const Function* method = findMethod(out.vm(), value, Special::Str)) {
    return appendResultOf(out, *method, "__str__", value);
  }
  if (const auto* member = value.cast<EnumMember>()) {
    return out.append(classTypeOf(value).name(), ".", member->name->view());
  }
  if (value.is<Opaque>()) return appendOpaque(out, value.as<Opaque>(), /*as_repr=*/false);
  if (value.is<Object>() && classTypeOf(value).isException()) {
    return appendMessage(out, value.as<Object>());
  }
  return appendRepr(out, value);
}

Owned<Str> toStr(Vm& vm, Boxed value) {
  if (value.is<Str>()) return vm.own(value.as<Str>());
  TextBuilder out(vm);
  WICK_TRY(appendStr(out, value));
  return out.finish();
}

Owned<Str> toRepr(Vm& vm, Boxed value) {
  TextBuilder out(vm);
  WICK_TRY(appendRepr(out, value));
  return out.finish();
}

Owned<Str> toAscii(Vm& vm, Boxed value) {
  WICK_ASSIGN(Owned<Str> text, toRepr(vm, value));
  if (text->isAscii()) return text;
  TextBuilder out(vm);
  for (size_t at = 0; at < text->size;) {
    const char32_t c = utf8::next(text->view(), at);
    WICK_TRY(c < 0x80 ? out.appendCodePoint(c) : appendEscape(out, c));
  }
  return out.finish();
}

}  // namespace wick::runtime
