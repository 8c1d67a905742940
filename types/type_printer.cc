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
  switch (type.kind()) {
    case TypeKind::NoneType:
      return "NoneType";
    case TypeKind::BoolType:
      return "bool";
    case TypeKind::IntType:
      return "int";
    case TypeKind::FloatType:
      return "float";
    case TypeKind::ComplexType:
      return "complex";
    case TypeKind::NumberType:
      return "Scalar";
    case TypeKind::StringType:
      return "str";
    case TypeKind::AnyType:
      return "Any";
    case TypeKind::NeverType:
      return "Never";
    case TypeKind::DeviceObjType:
      return "Device";
    case TypeKind::GeneratorType:
      return "Generator";
    case TypeKind::StreamObjType:
      return "Stream";
    case TypeKind::StorageType:
      return "Storage";
    case TypeKind::QSchemeType:
      return "QScheme";
    case TypeKind::QuantizerType:
      return "Quantizer";
    case TypeKind::CapsuleType:
      return "Capsule";
    case TypeKind::PyObjectType:
      return "PyObject";
    case TypeKind::AnyListType:
      return "list";
    case TypeKind::AnyTupleType:
      return "tuple";
    case TypeKind::AnyClassType:
      return "AnyClassType";
    case TypeKind::AnyEnumType:
      return "AnyEnumType";
    case TypeKind::SymIntType:
      return "SymInt";
    case TypeKind::SymFloatType:
      return "SymFloat";
    case TypeKind::SymBoolType:
      return "SymBool";
    case TypeKind::ScalarTypeType:
      return "ScalarType";
    case TypeKind::LayoutType:
      return "Layout";
    case TypeKind::MemoryFormatType:
      return "MemoryFormat";
    case TypeKind::ErrorType:
      return "<error>";
    case TypeKind::TensorType:
      return "Tensor";
    case TypeKind::ListType:
      return "List";
    case TypeKind::DictType:
      return "Dict";
    case TypeKind::SetType:
      return "Set";
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return "Tuple";
    case TypeKind::OptionalType:
      return "Optional";
    case TypeKind::UnionType:
      return "Union";
    case TypeKind::FutureType:
      return "Future";
    case TypeKind::AwaitType:
      return "Await";
    case TypeKind::RRefType:
      return "RRef";
    case TypeKind::FunctionType:
      return "Callable";
    case TypeKind::VarType:
      return type.expect<VarType>()->name();
    case TypeKind::ClassType:
      return type.expect<ClassType>()->qualifiedName();
  }
  return {};
}

// Writes the notation of signatures.
class SchemaNotation {
 public:
  void write(const Type& type) {
    switch (type.kind()) {
      case TypeKind::ListType:
      case TypeKind::OptionalType:
        write(*type.containedType(0));
        text += type.is<ListType>() ? "[]" : "?";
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
        text += ')';
        return;
      case TypeKind::ClassType:
        if (!type.expect<ClassType>()->isEnum()) break;
        absl::StrAppend(&text, "Enum<", baseName(type), ">");
        return;
      default:
        break;
    }
    text += baseName(type);
    if (type.containedTypeSize() != 0) writeList("(", type.containedTypes(), ")");
  }

  std::string text;

 private:
  void writeList(std::string_view open, TypeArrayRef types, std::string_view close) {
    text += open;
    for (const TypePtr& type : types) {
      if (&type != types.begin()) text += ", ";
      write(*type);
    }
    text += close;
  }
};

// Writes the notation of scripts.
class AnnotationNotation {
 public:
  void write(const Type& type) {
    if (printer != nullptr && *printer) {
      if (const std::optional<std::string> renamed = (*printer)(type)) {
        text += *renamed;
        return;
      }
    }
    switch (type.kind()) {
      case TypeKind::NoneType:
        text += "None";
        return;
      case TypeKind::NumberType:
        text += "number";
        return;
      case TypeKind::ClassType:
        text += type.expect<ClassType>()->name();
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
        text += ']';
        return;
      default:
        text += baseName(type);
        if (type.containedTypeSize() != 0) writeList("[", type.containedTypes(), "]");
    }
  }

  const TypePrinter* printer = nullptr;
  bool shows_tensor_details = false;
  std::string text;

 private:
  void writeList(std::string_view open, TypeArrayRef types, std::string_view close) {
    text += open;
    for (const TypePtr& type : types) {
      if (&type != types.begin()) text += ", ";
      write(*type);
    }
    text += close;
  }

  // None comes last, where people write it.
  void writeUnion(const UnionType& type) {
    std::vector<TypePtr> members = type.getTypes().vec();
    std::ranges::stable_partition(members, [](const TypePtr& m) { return !m->is<NoneType>(); });
    writeList("Union[", members, "]");
  }

  void writeTensor(const TensorType& tensor) {
    text += "Tensor";
    if (!shows_tensor_details || TensorType::get() == &tensor) return;
    const std::optional<ScalarType> dtype = tensor.scalarType();
    const std::optional<bool> requires_grad = tensor.requiresGrad();
    text += '(';
    if (dtype) absl::StrAppend(&text, "dtype=", dtypeName(*dtype), requires_grad ? ", " : "");
    if (requires_grad) absl::StrAppend(&text, "requires_grad=", *requires_grad ? "True" : "False");
    text += ')';
  }
};

template <typename Notation>
std::string spell(Notation notation, const Type& type) {
  notation.write(type);
  return std::move(notation.text);
}

}  // namespace

std::string Type::str() const { return spell(SchemaNotation(), *this); }

std::string Type::annotation_str() const { return spell(AnnotationNotation(), *this); }

std::string Type::annotation_str(const TypePrinter& printer) const {
  return spell(AnnotationNotation{.printer = &printer}, *this);
}

std::string Type::repr_str() const {
  return spell(AnnotationNotation{.shows_tensor_details = true}, *this);
}

std::ostream& operator<<(std::ostream& out, const Type& type) { return out << type.str(); }

}  // namespace wick
