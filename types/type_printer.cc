// The three spellings of a type: `str`, `annotation_str` and `repr_str`.

#include <algorithm>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/types/scalar_type.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// What a type is called, apart from its parts, where both notations agree.
std::string_view baseName(const Type& type) {
  if (const auto* variable = type.cast<VarType>()) return variable->name();
  if (const auto* class_type = type.cast<ClassType>()) return class_type->qualifiedName();
  if (const auto* abstract = type.cast<AbstractType>()) return abstract->name();
  return infoOf(type.kind()).name;
}

class Notation {
 public:
  std::string spell(const Type& type) && {
    write(type);
    return std::move(text_);
  }

 protected:
  ~Notation() = default;

  virtual void write(const Type& type) = 0;

  void writeList(std::string_view open, TypeArrayRef types, std::string_view close) {
    text_ += open;
    for (const TypePtr& type : types) {
      if (&type != types.begin()) text_ += ", ";
      write(*type);
    }
    text_ += close;
  }

  std::string text_;
};

// That of signatures.
class SchemaNotation final : public Notation {
  void write(const Type& type) override {
    switch (type.kind()) {
      case TypeKind::ListType:
      case TypeKind::OptionalType:
        write(*type.containedType(0));
        text_ += type.is<ListType>() ? "[]" : "?";
        return;
      case TypeKind::TupleType:
        writeList("(", type.containedTypes(), ")");
        return;
      case TypeKind::VarTupleType:
        writeList("Tuple(", type.containedTypes(), ", ...)");
        return;
      case TypeKind::FunctionType:
        writeList("Callable((", type.expect<FunctionType>()->parameters(), "), ");
        write(*type.expect<FunctionType>()->result());
        text_ += ')';
        return;
      case TypeKind::AbstractType:
        // TorchScript knows these as lists and dicts.
        if (const TypePtr container = containerFor(*type.expect<AbstractType>()))
          return write(*container);
        break;
      case TypeKind::ClassType:
        if (!type.expect<ClassType>()->isEnum()) break;
        absl::StrAppend(&text_, "Enum<", baseName(type), ">");
        return;
      default:
        break;
    }
    text_ += baseName(type);
    if (type.containedTypeSize() != 0) writeList("(", type.containedTypes(), ")");
  }
};

// That of scripts.
class AnnotationNotation final : public Notation {
 public:
  enum class Tensors : bool { Plain, Detailed };

  explicit AnnotationNotation(Tensors tensors, const TypePrinter* printer = nullptr)
      : tensors_(tensors), printer_(printer) {}

 private:
  void write(const Type& type) override {
    if (printer_ != nullptr && *printer_) {
      if (const std::optional<std::string> renamed = (*printer_)(type)) {
        text_ += *renamed;
        return;
      }
    }
    switch (type.kind()) {
      case TypeKind::NoneType:
        text_ += "None";
        return;
      case TypeKind::NumberType:
        text_ += "number";
        return;
      case TypeKind::ObjectType:
        text_ += "object";
        return;
      case TypeKind::AbstractType:
        text_ += baseName(type);
        if (type.containedTypeSize() == 0) return;
        return writeList(isAbstract(type, Abstract::Callable) ? "[..., " : "[",
                         type.containedTypes(), "]");
      case TypeKind::ClassType:
        text_ += type.expect<ClassType>()->name();
        if (type.containedTypeSize() != 0) writeList("[", type.containedTypes(), "]");
        return;
      case TypeKind::TensorType:
        writeTensor(*type.expect<TensorType>());
        return;
      case TypeKind::TupleType:
        writeList("Tuple[", type.containedTypes(), type.containedTypeSize() == 0 ? "()]" : "]");
        return;
      case TypeKind::VarTupleType:
        writeList("Tuple[", type.containedTypes(), ", ...]");
        return;
      case TypeKind::UnionType:
        writeUnion(*type.expect<UnionType>());
        return;
      case TypeKind::FunctionType:
        writeList("Callable[[", type.expect<FunctionType>()->parameters(), "], ");
        write(*type.expect<FunctionType>()->result());
        text_ += ']';
        return;
      default:
        text_ += baseName(type);
        if (type.containedTypeSize() != 0) writeList("[", type.containedTypes(), "]");
    }
  }

  // None comes last, where people write it.
  void writeUnion(const UnionType& type) {
    std::vector<TypePtr> members = type.getTypes().vec();
    std::ranges::stable_partition(members, [](const TypePtr& m) { return !m->is<NoneType>(); });
    writeList("Union[", members, "]");
  }

  void writeTensor(const TensorType& tensor) {
    text_ += "Tensor";
    if (tensors_ == Tensors::Plain || TensorType::get() == &tensor) return;
    const std::optional<ScalarType> dtype = tensor.scalarType();
    const std::optional<bool> requires_grad = tensor.requiresGrad();
    text_ += '(';
    if (dtype) absl::StrAppend(&text_, "dtype=", dtypeName(*dtype), requires_grad ? ", " : "");
    if (requires_grad) text_ += *requires_grad ? "requires_grad=True" : "requires_grad=False";
    text_ += ')';
  }

  Tensors tensors_;
  const TypePrinter* printer_;
};

using Tensors = AnnotationNotation::Tensors;

}  // namespace

std::string Type::str() const { return SchemaNotation().spell(*this); }

std::string Type::annotation_str() const { return AnnotationNotation(Tensors::Plain).spell(*this); }

std::string Type::annotation_str(const TypePrinter& printer) const {
  return AnnotationNotation(Tensors::Plain, &printer).spell(*this);
}

std::string Type::repr_str() const { return AnnotationNotation(Tensors::Detailed).spell(*this); }

std::ostream& operator<<(std::ostream& out, const Type& type) { return out << type.str(); }

}  // namespace wick
