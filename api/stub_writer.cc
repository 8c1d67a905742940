#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/api/stub.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Kind = Declaration::Kind;

// The value as Python source, or `...` if it is more than a stub should hold.
std::string literal(const IValue& value) {
  if (value.isEnum()) {
    const ClassType& type = *value.classType();
    return absl::StrCat(type.qualifiedName(), ".", type.enumMembers()[value.enumIndex()].name);
  }
  const bool is_simple = value.isNone() || value.isBool() || value.isInt() || value.isString() ||
                         (value.isDouble() && std::isfinite(value.toDouble()));
  return is_simple ? value.repr() : "...";
}

// What a stub has to import from `typing` to spell a type of this kind.
std::string_view typingName(TypeKind kind) {
  switch (kind) {
    case TypeKind::AnyType:
      return "Any";
    case TypeKind::DictType:
      return "Dict";
    case TypeKind::ListType:
      return "List";
    case TypeKind::OptionalType:
      return "Optional";
    case TypeKind::SetType:
      return "Set";
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return "Tuple";
    case TypeKind::NumberType:
    case TypeKind::UnionType:
      return "Union";
    default:
      return "";
  }
}

class StubWriter {
 public:
  std::string write(const Declaration& root) && {
    bool after_function = false;
    for (const Declaration* member : root.members) {
      const bool is_function = member->kind == Kind::Function;
      if (std::exchange(after_function, is_function) != is_function) wants_gap_ = !body_.empty();
      writeDeclaration(*member);
    }
    if (!typing_.empty()) imports_.insert("from typing import " + absl::StrJoin(typing_, ", "));
    const std::string_view gap = body_.starts_with('\n') ? "\n" : "\n\n";
    return imports_.empty() ? body_ : absl::StrCat(absl::StrJoin(imports_, "\n"), gap, body_);
  }

 private:
  template <typename... Pieces>
  void line(const Pieces&... pieces) {
    if (std::exchange(wants_gap_, false)) body_ += '\n';
    absl::StrAppend(&body_, indent_, pieces..., "\n");
  }

  std::string annotation(const TypePtr& type) {
    return type->annotation_str([&](const Type& part) -> std::optional<std::string> {
      if (const std::string_view name = typingName(part.kind()); !name.empty()) {
        typing_.insert(name);
      }
      if (const auto* abstract = part.cast<AbstractType>();
          abstract != nullptr && absl::ascii_isupper(abstract->name()[0]))
        typing_.insert(abstract->name());
      if (part.is<TensorType>()) imports_.insert("from torch import Tensor");
      if (part.is<NumberType>()) return "Union[int, float, complex]";
      if (const auto* as_class = part.cast<ClassType>()) return as_class->qualifiedName();
      return std::nullopt;
    });
  }

  std::string parameterList(const FunctionSchema& schema, bool has_self) {
    std::vector<std::string> parts;
    bool in_keywords = false;
    for (const Argument& parameter : schema.arguments()) {
      if (parameter.kwarg_only() && !std::exchange(in_keywords, true)) parts.emplace_back("*");
      std::string& text = parts.emplace_back(parameter.name());
      if (std::exchange(has_self, false)) continue;
      absl::StrAppend(&text, ": ", annotation(parameter.type()));
      if (const auto& value = parameter.default_value()) text += " = " + literal(*value);
    }
    return absl::StrJoin(parts, ", ");
  }

  void writeOverloadMark(const Declaration& declaration) {
    if (declaration.schemas.size() < 2) return;
    typing_.insert("overload");
    line("@overload");
  }

  void writeDef(std::string_view name, const FunctionSchema& schema, bool has_self) {
    line("def ", name, "(", parameterList(schema, has_self), ") -> ",
         annotation(schema.resultType()), ": ...");
  }

  void writeField(const Declaration& field) {
    const FunctionSchema& getter = *field.schemas.front();
    const FunctionSchema* setter = field.schemas.size() > 1 ? field.schemas.back() : nullptr;
    if (setter != nullptr && setter->arguments().back().type() == getter.resultType()) {
      return line(field.name(), ": ", annotation(getter.resultType()));
    }
    line("@property");
    writeDef(field.name(), getter, /*has_self=*/true);
    if (setter == nullptr) return;
    line("@", field.name(), ".setter");
    writeDef(field.name(), *setter, /*has_self=*/true);
  }

  void writeClass(const Declaration& declaration, std::string_view bases) {
    wants_gap_ = !body_.empty() && !body_.ends_with(":\n");
    const bool is_empty = declaration.kind != Kind::Enum && declaration.schemas.empty() &&
                          declaration.members.empty();
    line("class ", declaration.name(), bases, is_empty ? ": ..." : ":");
    indent_ += kIndent;
    if (declaration.kind == Kind::Enum) {
      for (const auto& [name, value] : declaration.type->expect<ClassType>()->enumMembers()) {
        line(name, " = ", literal(value));
      }
    }
    for (const FunctionSchema* constructor : declaration.schemas) {
      writeOverloadMark(declaration);
      const std::string parameters = parameterList(*constructor, /*has_self=*/false);
      line("def __init__(self", parameters.empty() ? "" : ", ", parameters, ") -> None: ...");
    }
    for (const Declaration* member : declaration.members) {
      writeDeclaration(*member, declaration.kind);
    }
    indent_.resize(indent_.size() - kIndent.size());
    wants_gap_ = true;
  }

  void writeDeclaration(const Declaration& declaration, Kind parent = Kind::Namespace) {
    const std::string_view name = declaration.name();
    switch (declaration.kind) {
      case Kind::Namespace:
        imports_.insert("from types import ModuleType");
        return writeClass(declaration, "(ModuleType)");
      case Kind::Class:
        return writeClass(declaration, "");
      case Kind::Enum:
        imports_.insert("from enum import Enum");
        return writeClass(declaration, "(Enum)");
      case Kind::Constant:
        typing_.insert("Final");
        return line(name, ": Final[", annotation(declaration.type),
                    "] = ", literal(declaration.value));
      case Kind::Variable: {
        const std::string type = annotation(declaration.schemas.front()->resultType());
        if (parent != Kind::Class) return line(name, ": ", type);
        typing_.insert("ClassVar");
        return line(name, ": ClassVar[", type, "]");
      }
      case Kind::Field:
        return writeField(declaration);
      case Kind::Function:
      case Kind::Method:
        break;
    }
    const bool is_method = declaration.kind == Kind::Method;
    for (const FunctionSchema* schema : declaration.schemas) {
      writeOverloadMark(declaration);
      if (!is_method && !indent_.empty()) line("@staticmethod");
      writeDef(name, *schema, is_method);
    }
  }

  static constexpr std::string_view kIndent = "    ";

  std::set<std::string> imports_;
  std::set<std::string_view> typing_;
  std::string body_;
  std::string indent_;
  bool wants_gap_ = false;
};

}  // namespace

std::string writeStub(const Declarations& declarations) {
  return StubWriter().write(declarations.root());
}

}  // namespace wick
