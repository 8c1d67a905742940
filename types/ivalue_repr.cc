#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"
#include "wick/types/leaf_types.h"
#include "wick/types/repr.h"

namespace wick {
namespace {

// A container below this many others is shown as `...`, like one that holds itself.
constexpr size_t kMaxReprDepth = 200;

class ReprWriter {
 public:
  void write(const IValue& value) {
    switch (value.tag()) {
      case IValue::Tag::List:
      case IValue::Tag::Tuple:
      case IValue::Tag::Set:
      case IValue::Tag::Dict:
      case IValue::Tag::Object:
        if (open_.size() >= kMaxReprDepth || std::ranges::count(open_, value.identity()) != 0) {
          text_ += value.isList() ? "[...]" : value.isDict() ? "{...}" : "...";
          return;
        }
        open_.push_back(value.identity());
        writeContainer(value);
        open_.pop_back();
        return;
      default:
        writeAtom(value);
    }
  }

  std::string take() { return std::move(text_); }

 private:
  void writeAtom(const IValue& value) {
    if (value.isNone()) text_ += "None";
    if (value.isBool()) text_ += value.toBool() ? "True" : "False";
    if (value.isInt()) absl::StrAppend(&text_, value.toInt());
    if (value.isBigInt()) text_ += value.toBigIntText();
    if (value.isDouble()) appendFloatRepr(text_, value.toDouble());
    if (value.isComplexDouble()) appendComplexRepr(text_, value.toComplexDouble());
    if (value.isString()) appendStringRepr(text_, value.toStringRef());
    if (value.isBytes())
      appendBytesRepr(text_, value.toBytesRef(), value.type()->is<ByteArrayType>());
    if (value.isDevice()) writeDevice(value.toDeviceName());
    if (value.isEnum()) writeEnumMember(*value.classType(), value.enumIndex());
    if (value.isOpaque()) absl::StrAppend(&text_, "<", value.type()->annotation_str(), " object>");
  }

  void writeDevice(std::string_view name) {
    const size_t colon = name.find(':');
    text_ += "device(type=";
    appendStringRepr(text_, name.substr(0, colon));
    if (colon != std::string_view::npos) {
      absl::StrAppend(&text_, ", index=", name.substr(colon + 1));
    }
    text_ += ')';
  }

  // A dissolved class no longer knows its members' names.
  void writeEnumMember(const ClassType& type, size_t index) {
    if (index < type.enumMembers().size()) {
      absl::StrAppend(&text_, type.name(), ".", type.enumMembers()[index].name);
    } else {
      absl::StrAppend(&text_, "<", type.name(), " member ", index, ">");
    }
  }

  void writeContainer(const IValue& value) {
    if (value.isDict()) {
      writeDict(value.toDictRef());
    } else if (value.isObject()) {
      writeObject(*value.classType(), value.elements());
    } else if (value.isList()) {
      writeElements("[", value.elements(), "]");
    } else if (value.isTuple()) {
      writeElements("(", value.elements(), value.elements().size() == 1 ? ",)" : ")");
    } else if (value.elements().empty()) {
      text_ += value.isFrozenSet() ? "frozenset()" : "set()";
    } else if (value.isFrozenSet()) {
      writeElements("frozenset({", value.elements(), "})");
    } else {
      writeElements("{", value.elements(), "}");
    }
  }

  void writeElements(std::string_view open, ArrayRef<IValue> elements, std::string_view close) {
    text_ += open;
    for (const IValue& element : elements) {
      if (&element != elements.begin()) text_ += ", ";
      write(element);
    }
    text_ += close;
  }

  void writeDict(ArrayRef<IValue::DictEntry> entries) {
    text_ += '{';
    for (const IValue::DictEntry& entry : entries) {
      if (&entry != entries.begin()) text_ += ", ";
      write(entry.first);
      text_ += ": ";
      write(entry.second);
    }
    text_ += '}';
  }

  void writeObject(const ClassType& type, ArrayRef<IValue> fields) {
    if (type.isException() && !fields.empty() && fields[0].isTuple()) {
      text_ += type.name();
      writeElements("(", fields[0].elements(), ")");
      return;
    }
    if (!type.isNamedTuple() && !type.isDataclass()) {
      text_.append("<").append(type.name()).append(" object>");
      return;
    }
    text_.append(type.name()).append("(");
    for (size_t slot = 0; slot < fields.size(); ++slot) {
      if (slot != 0) text_ += ", ";
      if (slot < type.attributes().size()) text_.append(type.attributes()[slot].name).append("=");
      write(fields[slot]);
    }
    text_ += ')';
  }

  std::string text_;
  std::vector<const void*> open_;
};

}  // namespace

std::string IValue::repr() const {
  ReprWriter writer;
  writer.write(*this);
  return writer.take();
}

std::ostream& operator<<(std::ostream& out, const IValue& value) { return out << value.repr(); }

}  // namespace wick
