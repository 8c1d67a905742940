#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "wick/api/stub.h"
#include "wick/types/host_struct.h"
#include "wick/types/host_type.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Kind = Declaration::Kind;

// What a stub has to import from `typing` to spell a type of this kind.
std::string_view typingName(TypeKind kind) {
  switch (kind) {
    case TypeKind::AnyType:
      return "Any";
    case TypeKind::FunctionType:
      return "Callable";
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

// Whether `wide` takes all that `narrow` does, and some of it only by promotion.
bool takesByPromotion(const FunctionSchema& wide, const FunctionSchema& narrow) {
  bool promotes = false;
  for (size_t i = 0; i < std::min(wide.arguments().size(), narrow.arguments().size()); ++i) {
    const TypePtr& wanted = wide.arguments()[i].type();
    for (const TypePtr& given : alternativesOf(narrow.arguments()[i].type())) {
      if (given->isSubtypeOf(wanted)) continue;
      if (!promotionIn(wanted, *given)) return false;
      promotes = true;
    }
  }
  return promotes;
}

// Wick prefers an overload that fits exactly, while other checkers take the first that fits at all.
std::vector<const FunctionSchema*> inOrderOfChoice(const Declaration& declaration) {
  std::vector<const FunctionSchema*> ordered;
  for (const FunctionSchema* schema : declaration.schemas) {
    const auto shadows = [&](const FunctionSchema* earlier) {
      return takesByPromotion(*earlier, *schema);
    };
    ordered.insert(std::ranges::find_if(ordered, shadows), schema);
  }
  return ordered;
}

void addModuleStubs(const Declaration& scope, std::map<std::string, std::string>& files) {
  const auto is_namespace = [](const Declaration* d) { return d->kind == Kind::Namespace; };
  for (const Declaration* module : scope.members | std::views::filter(is_namespace)) {
    const std::string& name = module->qualified_name;
    const size_t top = std::min(name.find('.'), name.size());
    const bool is_package = std::ranges::any_of(module->members, is_namespace);
    std::string& text = files[absl::StrCat(absl::StrReplaceAll(name, {{".", "/"}}),
                                           is_package ? "/__init__.pyi" : ".pyi")];
    text = absl::StrCat("from __builtins__ import ", name.substr(0, top), " as _host\n\n");
    for (const Declaration* member : module->members) {
      absl::StrAppend(&text, member->name(), " = _host", member->qualified_name.substr(top), "\n");
    }
    addModuleStubs(*module, files);
  }
}

class StubWriter {
 public:
  std::string write(const Declarations& declarations) && {
    bool after_function = false;
    for (const Declaration* member : declarations.root().members) {
      const bool is_function = member->kind == Kind::Function;
      if (std::exchange(after_function, is_function) != is_function) wants_gap_ = !body_.empty();
      writeDeclaration(*member);
    }
    writeOperators(declarations);
    body_ += absl::StrJoin(structs_, "");
    if (!typing_.empty()) imports_.insert("from typing import " + absl::StrJoin(typing_, ", "));
    const std::string_view gap = body_.starts_with('\n') ? "\n" : "\n\n";
    std::string head;
    for (const std::string_view rule : waived_)
      absl::StrAppend(&head, "# pyright: ", rule, "=false\n");
    return absl::StrCat(head, absl::StrJoin(imports_, "\n"), imports_.empty() ? "" : gap, body_);
  }

 private:
  template <typename... Pieces>
  void line(const Pieces&... pieces) {
    if (std::exchange(wants_gap_, false)) body_ += '\n';
    absl::StrAppend(&body_, indent_, pieces..., "\n");
  }

  // Gives its name. Each is written after the structs that it holds.
  std::string noteStruct(const TupleType& type) {
    std::string text = absl::StrCat("\nclass ", type.name(), "(NamedTuple):\n");
    for (size_t i = 0; i < type.elements().size(); ++i)
      absl::StrAppend(&text, kIndent, type.fieldNames()[i], ": ", annotation(type.elements()[i]),
                      "\n");
    typing_.insert("NamedTuple");
    if (std::ranges::count(structs_, text) == 0) structs_.push_back(std::move(text));
    return std::string(type.name());
  }

  std::string annotation(const TypePtr& type) {
    return type->annotation_str([&](const Type& part) -> std::optional<std::string> {
      // A view can do what its container can.
      if (isHostView(part)) return annotation(hostTypeOf(&part));
      if (isStruct(part)) return noteStruct(*part.expect<TupleType>());
      if (const std::string_view name = typingName(part.kind()); !name.empty()) {
        typing_.insert(name);
      }
      if (const auto* abstract = part.cast<AbstractType>();
          abstract != nullptr && absl::ascii_isupper(abstract->name()[0]))
        typing_.insert(abstract->name());
      if (part.is<TensorType>()) imports_.insert("from torch import Tensor");
      if (part.is<DeviceObjType>()) imports_.insert("from torch import device as Device");
      if (part.is<GeneratorType>()) imports_.insert("from torch import Generator");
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
      // An operator's parameter may have a name such as `from`.
      std::string& text = parts.emplace_back(parameter.name());
      if (!isIdentifier(text)) text += '_';
      if (std::exchange(has_self, false)) continue;
      absl::StrAppend(&text, ": ", annotation(parameter.type()));
      if (const auto& value = parameter.default_value()) text += " = " + stubLiteral(*value);
    }
    return absl::StrJoin(parts, ", ");
  }

  void writeDocstring(std::string_view text) {
    if (text.empty()) return;
    std::string escaped;
    for (const char c : text) {
      if (c == '\\' || c == '"') escaped += '\\';
      if (c == '\n' || !absl::ascii_iscntrl(c)) {
        escaped += c;
      } else {
        absl::StrAppend(&escaped, "\\x", absl::Hex(c, absl::kZeroPad2));
      }
    }
    const std::string quoted_text = absl::StrCat(R"(""")", escaped, R"(""")");
    for (const std::string_view part : absl::StrSplit(quoted_text, '\n')) {
      part.empty() ? body_.push_back('\n') : line(part);
    }
  }

  void writeDef(std::string_view name, std::string_view parameters, std::string_view result,
                std::string_view docstring) {
    line("def ", name, "(", parameters, ") -> ", result, docstring.empty() ? ": ..." : ":");
    indent_ += kIndent;
    writeDocstring(docstring);
    indent_.resize(indent_.size() - kIndent.size());
  }

  // Of a function, a method, an operator, or a class's constructors.
  void writeOverloads(const Declaration& declaration, std::string_view name) {
    const bool is_constructor = declaration.kind == Kind::Class;
    // The class has the docstring of its constructors.
    std::string_view docstring = is_constructor ? std::string_view() : declaration.remark.docstring;
    // These are narrower than those of Python's `object`.
    if (name == "__eq__" || name == "__ne__") waived_.insert("reportIncompatibleMethodOverride");
    for (const FunctionSchema* schema : inOrderOfChoice(declaration)) {
      if (declaration.schemas.size() > 1) {
        typing_.insert("overload");
        // Wick's overloads need not agree on their results where they overlap.
        waived_.insert("reportOverlappingOverload");
        line("@overload");
      }
      if (declaration.kind == Kind::Function && !indent_.empty()) line("@staticmethod");
      std::string parameters = parameterList(*schema, declaration.kind == Kind::Method);
      if (is_in_interface_ && schema->arguments().size() > 1) parameters += ", /";
      if (is_constructor) parameters.insert(0, parameters.empty() ? "self" : "self, ");
      std::string result = is_constructor ? "None" : annotation(schema->resultType());
      if (absl::StrContains(schema->name(), "::")) {
        typing_.insert("Annotated");
        result = absl::StrCat("Annotated[", result, ", ", IValue(schema->str()).repr(), "]");
      }
      writeDef(name, parameters, result, std::exchange(docstring, {}));
    }
  }

  void writeOperators(const Declarations& declarations) {
    std::string_view current;
    for (const auto& [name, declaration] : declarations.operators()) {
      const std::pair<std::string_view, std::string_view> parts = absl::StrSplit(name, "::");
      if (current.empty()) {
        wants_gap_ = !body_.empty();
        line("class ", kStubOperatorsClass, ":");
      }
      indent_ = kIndent;
      if (std::exchange(current, parts.first) != parts.first) line("class ", current, ":");
      indent_ += kIndent;
      writeOverloads(declaration, parts.second);
    }
  }

  void writeValue(const Declaration& declaration, std::string_view rest) {
    line(declaration.name(), ": ", rest);
    writeDocstring(declaration.remark.docstring);
  }

  void writeField(const Declaration& field) {
    const FunctionSchema& getter = *field.schemas.front();
    const FunctionSchema* setter = field.schemas.size() > 1 ? field.schemas.back() : nullptr;
    const std::string type = annotation(getter.resultType());
    if (setter != nullptr && setter->arguments().back().type() == hostTypeOf(getter.resultType()))
      return writeValue(field, type);
    line("@property");
    writeDef(field.name(), "self", type, field.remark.docstring);
    if (setter == nullptr) return;
    line("@", field.name(), ".setter");
    writeDef(field.name(), parameterList(*setter, /*has_self=*/true), "None", "");
  }

  void writeClass(const Declaration& declaration, std::string_view bases) {
    wants_gap_ = !body_.empty() && !body_.ends_with(":\n");
    const bool is_empty = declaration.kind != Kind::Enum && declaration.schemas.empty() &&
                          declaration.members.empty() && declaration.remark.docstring.empty();
    line("class ", declaration.name(), bases, is_empty ? ": ..." : ":");
    indent_ += kIndent;
    writeDocstring(declaration.remark.docstring);
    if (declaration.kind == Kind::Enum) {
      for (const auto& [name, value] : declaration.type->expect<ClassType>()->enumMembers()) {
        line(name, " = ", stubLiteral(value));
      }
    }
    writeOverloads(declaration, "__init__");
    is_in_interface_ = declaration.isInterface();
    for (const Declaration* member : declaration.members) {
      writeDeclaration(*member, declaration.kind);
    }
    is_in_interface_ = false;
    indent_.resize(indent_.size() - kIndent.size());
    wants_gap_ = true;
  }

  void writeDeclaration(const Declaration& declaration, Kind parent = Kind::Namespace) {
    switch (declaration.kind) {
      case Kind::Namespace:
        imports_.insert("from types import ModuleType");
        return writeClass(declaration, "(ModuleType)");
      case Kind::Class:
        if (declaration.isInterface()) {
          typing_.insert("Protocol");
          return writeClass(declaration, "(Protocol)");
        }
        if (declaration.base == nullptr) return writeClass(declaration, "");
        // A C++ class may hide its base's members with any others.
        waived_.insert({"reportIncompatibleMethodOverride", "reportIncompatibleVariableOverride"});
        return writeClass(declaration, absl::StrCat("(", declaration.base->qualified_name, ")"));
      case Kind::Enum:
        imports_.insert("from enum import Enum");
        return writeClass(declaration, "(Enum)");
      case Kind::Constant:
        typing_.insert("Final");
        return writeValue(declaration, absl::StrCat("Final[", annotation(declaration.type),
                                                    "] = ", stubLiteral(declaration.value)));
      case Kind::Variable: {
        const std::string type = annotation(declaration.schemas.front()->resultType());
        if (parent != Kind::Class) return writeValue(declaration, type);
        typing_.insert("ClassVar");
        return writeValue(declaration, absl::StrCat("ClassVar[", type, "]"));
      }
      case Kind::Field:
        return writeField(declaration);
      case Kind::Function:
      case Kind::Method:
        return writeOverloads(declaration, declaration.name());
    }
  }

  static constexpr std::string_view kIndent = "    ";

  std::vector<std::string> structs_;
  std::set<std::string> imports_;
  std::set<std::string_view> typing_;
  std::set<std::string_view> waived_;  // Pyright's rules
  std::string body_;
  std::string indent_;
  bool wants_gap_ = false;
  bool is_in_interface_ = false;
};

}  // namespace

std::string stubLiteral(const IValue& value) {
  if (value.isEnum()) {
    const ClassType& type = *value.classType();
    return absl::StrCat(type.qualifiedName(), ".", type.enumMembers()[value.enumIndex()].name);
  }
  const bool is_simple = value.isNone() || value.isBool() || value.isInt() || value.isString() ||
                         (value.isDouble() && std::isfinite(value.toDouble()));
  return is_simple ? value.repr() : "...";
}

std::string writeStub(const Declarations& declarations) { return StubWriter().write(declarations); }

std::map<std::string, std::string> writeStubFiles(const Declarations& declarations) {
  std::map<std::string, std::string> files = {
      {std::string(kStubFileName), writeStub(declarations)}};
  addModuleStubs(declarations.root(), files);
  return files;
}

}  // namespace wick
