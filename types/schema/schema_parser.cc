#include "wick/types/schema/schema_parser.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "types/schema/default_value.h"
#include "types/schema/schema_cursor.h"
#include "wick/source/suggest.h"
#include "wick/types/foreign_class.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// On the arguments, and on the results. `SchemaInfo` relates each to each.
constexpr size_t kMaxArguments = 256;
// On the N of `int[N]`.
constexpr int32_t kMaxListSize = 1024;

struct NamedLeaf {
  std::string_view name;
  TypeKind kind;
};

constexpr NamedLeaf kLeaves[] = {
    {"Tensor", TypeKind::TensorType},
    {"int", TypeKind::IntType},
    {"bool", TypeKind::BoolType},
    {"SymInt", TypeKind::SymIntType},
    {"Scalar", TypeKind::NumberType},
    {"float", TypeKind::FloatType},
    {"str", TypeKind::StringType},
    {"bytes", TypeKind::BytesType},
    {"bytearray", TypeKind::ByteArrayType},
    {"complex", TypeKind::ComplexType},
    {"ScalarType", TypeKind::ScalarTypeType},
    {"Layout", TypeKind::LayoutType},
    {"MemoryFormat", TypeKind::MemoryFormatType},
    {"Device", TypeKind::DeviceObjType},
    {"DeviceIndex", TypeKind::IntType},
    {"Generator", TypeKind::GeneratorType},
    {"Stream", TypeKind::StreamObjType},
    {"Storage", TypeKind::StorageType},
    {"QScheme", TypeKind::QSchemeType},
    {"Quantizer", TypeKind::QuantizerType},
    {"Capsule", TypeKind::CapsuleType},
    {"PyObject", TypeKind::PyObjectType},
    {"SymFloat", TypeKind::SymFloatType},
    {"SymBool", TypeKind::SymBoolType},
    {"None", TypeKind::NoneType},
    {"NoneType", TypeKind::NoneType},
    {"Never", TypeKind::NeverType},
    {"Any", TypeKind::AnyType},
    {"AnyClassType", TypeKind::AnyClassType},
    {"AnyEnumType", TypeKind::AnyEnumType},
    {"list", TypeKind::AnyListType},
    {"tuple", TypeKind::AnyTupleType},
};

// The kinds that are written `Name(T)`, and take any `T`.
constexpr std::pair<std::string_view, TypePtr (*)(const TypePtr&)> kHandles[] = {
    {"Future", FutureType::create}, {"Await", AwaitType::create}, {"RRef", RRefType::create}};

std::string unknownTypeProblem(std::string_view name) {
  std::string problem = absl::StrCat("unknown type `", name, "`");
  if (name == "List") return problem + "; a signature writes a list as `int[]`";
  if (name == "Optional") return problem + "; a signature writes an Optional as `int?`";
  std::vector<std::string_view> names;
  for (const NamedLeaf& leaf : kLeaves) names.push_back(leaf.name);
  if (const auto close = closestName(name, names)) {
    absl::StrAppend(&problem, "; did you mean `", *close, "`?");
  }
  return problem;
}

// After an error the methods give `ErrorType` and the like, which nobody gets to see.
class Parser {
 public:
  Parser(std::string_view text, const SchemaTypeLookup& lookup) : in_(text), lookup_(lookup) {}

  absl::StatusOr<FunctionSchema> wholeSchema() {
    std::string name(in_.readName("an operator's name"));
    if (in_.accept("::")) absl::StrAppend(&name, "::", in_.readName("an operator's name"));
    std::string overload_name(in_.accept(".") ? in_.readName("an overload's name") : "");
    ArgumentList parameters = argumentList(Role::Parameter);
    in_.expect("->");
    ArgumentList returns = results();
    return in_.finish(FunctionSchema(std::move(name), std::move(overload_name),
                                     std::move(parameters.arguments), std::move(returns.arguments),
                                     parameters.is_open, returns.is_open));
  }

  absl::StatusOr<TypePtr> wholeType() { return in_.finish(plainType()); }

 private:
  enum class Role : uint8_t { Parameter, Result };

  struct ArgumentList {
    std::vector<Argument> arguments;
    bool is_open = false;  // It ends in `...`.
  };

  struct AnnotatedType {
    TypePtr type;
    std::optional<AliasInfo> alias;
    std::optional<int32_t> n;
  };

  ArgumentList results() {
    if (in_.accept("...")) return {.is_open = true};
    if (in_.sees("(")) {
      const size_t start = in_.position();
      ArgumentList list = argumentList(Role::Result);
      if (!in_.sees("[") && !in_.sees("?")) return list;
      in_.rewind(start);  // That was a tuple type, as in `(int, str)[]`.
    }
    return {.arguments = {argument(Role::Result, false)}};
  }

  ArgumentList argumentList(Role role) {
    ArgumentList list;
    bool kwarg_only = false;
    in_.expect("(");
    if (in_.accept(")")) return list;
    do {
      const size_t start = in_.position();
      if (in_.accept("...")) {
        list.is_open = true;
        break;
      }
      if (role == Role::Parameter && !kwarg_only && in_.accept("*")) {
        kwarg_only = true;
        continue;
      }
      if (list.arguments.size() == kMaxArguments) {
        in_.failAt(start, absl::StrCat("a signature may list at most ", kMaxArguments, " values"));
      }
      list.arguments.push_back(argument(role, kwarg_only));
    } while (in_.accept(","));
    if (!in_.accept(")")) in_.failExpecting(list.is_open ? "`)` after `...`" : "`,` or `)`");
    return list;
  }

  Argument argument(Role role, bool kwarg_only) {
    auto [type, alias, n] = annotatedType();
    std::string name;
    if (role == Role::Parameter || in_.seesName()) name = in_.readName("an argument's name");
    if (role == Role::Result || !in_.accept("=")) {
      return {std::move(name), std::move(type), n, std::nullopt, kwarg_only, std::move(alias)};
    }

    const size_t start = in_.position();
    const IValue literal = in_.readLiteral();
    std::optional<IValue> value = conformLiteral(literal, Argument("", type).type(), n);
    if (!value) {
      in_.failAt(start,
                 absl::StrCat("the default of `", name, "` is not of type `", type->str(), "`"));
    }
    return {std::move(name), std::move(type), n, std::move(value), kwarg_only, std::move(alias)};
  }

  // A type inside another. As in PyTorch, its alias annotations are read and not kept.
  TypePtr plainType() {
    const size_t start = in_.position();
    AnnotatedType annotated = annotatedType();
    if (annotated.n) in_.failAt(start, "only an argument's own list can have a size");
    return std::move(annotated.type);
  }

  AnnotatedType annotatedType() {
    const size_t start = in_.position();
    if (depth_ >= kMaxTypeDepth) in_.failAt(start, "this type is nested too deeply");
    ++depth_;
    AnnotatedType result = {.type = baseType()};
    --depth_;
    result.alias = aliasAnnotation();
    while (in_.ok() && result.type != ErrorType::tooLarge()) {
      if (in_.accept("?")) {
        result.type = OptionalType::create(result.type);
        if (!result.alias) result.alias = aliasAnnotation();
      } else if (!result.n && in_.accept("[")) {
        listSuffix(result);
      } else {
        break;
      }
    }
    if (result.type == ErrorType::tooLarge()) {
      in_.failAt(start, "this type is too large, or nested too deeply");
    }
    return result;
  }

  // Makes `result` the list of what it was. Writing to the elements counts as writing to the list.
  void listSuffix(AnnotatedType& result) {
    const size_t start = in_.position();
    if (const std::string_view digits = in_.readDigits(); !digits.empty()) {
      int32_t n = 0;
      if (absl::SimpleAtoi(digits, &n) && n <= kMaxListSize) {
        result.n = n;
      } else {
        in_.failAt(start, absl::StrCat("a list's size may be at most ", kMaxListSize));
      }
    }
    in_.expect("]");
    result.type = ListType::create(result.type);
    std::optional<AliasInfo> element = std::exchange(result.alias, aliasAnnotation());
    if (!element) return;
    if (!result.alias) result.alias = AliasInfo{.is_write = element->is_write};
    result.alias->contained.push_back(*std::move(element));
  }

  std::optional<AliasInfo> aliasAnnotation() {
    if (in_.accept("!")) {  // Short for a set of its own.
      return AliasInfo{.before_sets = {absl::StrCat("$", unnamed_sets_++)}, .is_write = true};
    }
    if (!in_.accept("(")) return std::nullopt;
    AliasInfo alias;
    alias.before_sets = aliasSets();
    alias.is_write = in_.accept("!");
    if (!in_.accept("->")) {
      alias.after_sets = alias.before_sets;
    } else if (!in_.sees(")")) {
      alias.after_sets = aliasSets();
    }
    in_.expect(")");
    return alias;
  }

  std::vector<std::string> aliasSets() {
    std::vector<std::string> sets;
    do {
      if (in_.accept(AliasInfo::kWildcard)) {
        sets.emplace_back(AliasInfo::kWildcard);
      } else if (in_.accept("$")) {
        sets.push_back(absl::StrCat("$", in_.readDigits()));
      } else {
        sets.emplace_back(in_.readName("an alias set, such as `a` or `*`"));
      }
    } while (in_.accept("|"));
    return sets;
  }

  TypePtr baseType() {
    if (in_.sees("(")) return TupleType::create(typeList());
    const size_t start = in_.position();
    const std::string_view name = in_.readDottedName("a type");
    if (!in_.ok()) return ErrorType::get();
    for (const NamedLeaf& leaf : kLeaves) {
      if (leaf.name == name) return internal::kLeafTable[leaf.kind];
    }
    for (const auto& [handle, create] : kHandles) {
      if (handle == name) return create(typeList(1)[0]);
    }
    if (name == "Union") return unionOf(typeList());
    if (name == "Dict" || name == "Set") return hashedContainer(name == "Dict", start);
    if (name == "Tuple") return varTuple();
    if (name == "Callable") return callable();
    if (name == "Enum" && in_.accept("<")) {
      TypePtr type = namedType(in_.readDottedName("an enum's name"), start);
      in_.expect(">");
      return type;
    }
    return namedType(name, start);
  }

  TypePtr namedType(std::string_view name, size_t start) {
    if (!in_.ok()) return ErrorType::get();
    if (TypePtr type = lookup_ ? lookup_(name) : nullptr) return type;
    if (name.find('.') != std::string_view::npos) return foreignClass(name);
    if (absl::ascii_islower(name[0])) return VarType::create(name);
    in_.failAt(start, unknownTypeProblem(name));
    return ErrorType::get();
  }

  // Types in parentheses: exactly `count` of them, if that is given.
  std::vector<TypePtr> typeList(std::optional<size_t> count = std::nullopt) {
    std::vector<TypePtr> types;
    const size_t start = in_.position();
    in_.expect("(");
    while (in_.ok() && !in_.accept(")")) {
      types.push_back(plainType());
      if (!in_.sees(")") && !in_.accept(",")) in_.failExpecting("`,` or `)`");
    }
    if (count && types.size() != *count) {
      in_.failAt(start, *count == 1 ? "expected one type here" : "expected two types here");
      types.resize(*count, ErrorType::get());
    }
    return types;
  }

  TypePtr hashedContainer(bool is_dict, size_t start) {
    const std::vector<TypePtr> parts = typeList(is_dict ? 2 : 1);
    if (!isHashable(parts[0])) {
      in_.failAt(start, absl::StrCat("`", parts[0]->str(), "` has no hash, so it can't be a key"));
    }
    return is_dict ? dictOf(parts[0], parts[1]) : setOf(parts[0]);
  }

  TypePtr varTuple() {
    in_.expect("(");
    const TypePtr element = plainType();
    for (const std::string_view token : {",", "...", ")"}) in_.expect(token);
    return VarTupleType::create(element);
  }

  TypePtr callable() {
    in_.expect("(");
    const std::vector<TypePtr> parameters = typeList();
    in_.expect(",");
    const TypePtr result = plainType();
    in_.expect(")");
    return FunctionType::create(parameters, result);
  }

  SchemaCursor in_;
  const SchemaTypeLookup& lookup_;
  size_t depth_ = 0;
  size_t unnamed_sets_ = 0;
};

}  // namespace

absl::StatusOr<FunctionSchema> parseSchema(std::string_view text, const SchemaTypeLookup& lookup) {
  return Parser(text, lookup).wholeSchema();
}

absl::StatusOr<TypePtr> parseSchemaType(std::string_view text, const SchemaTypeLookup& lookup) {
  return Parser(text, lookup).wholeType();
}

absl::StatusOr<IValue> parseSchemaLiteral(std::string_view text) {
  SchemaCursor in(text);
  return in.finish(in.readLiteral());
}

}  // namespace wick
