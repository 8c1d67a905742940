#include "wick/types/schema/function_schema.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "types/schema/default_value.h"
#include "wick/types/types.h"

namespace wick {
namespace {

TypePtr asScriptSeesIt(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::SymIntType:
    case TypeKind::ScalarTypeType:
    case TypeKind::LayoutType:
    case TypeKind::MemoryFormatType:
      return IntType::get();
    case TypeKind::SymFloatType:
      return FloatType::get();
    case TypeKind::SymBoolType:
      return BoolType::get();
    default:
      break;
  }
  if (type->containedTypeSize() == 0) return type;
  absl::InlinedVector<TypePtr, 8> parts;
  for (const TypePtr& part : type->containedTypes()) parts.push_back(asScriptSeesIt(part));
  return type->withContained(parts);
}

std::string resultsText(const FunctionSchema& schema) {
  std::vector<std::string> results;
  for (const Argument& result : schema.returns()) results.push_back(result.str());
  if (schema.is_varret()) results.emplace_back("...");
  // A lone result goes without parentheses, unless it would then read as a list of results.
  if (results.size() == 1 && !results[0].starts_with('(')) return results[0];
  return absl::StrCat("(", absl::StrJoin(results, ", "), ")");
}

}  // namespace

Argument::Argument(std::string name, TypePtr type, std::optional<int32_t> n,
                   std::optional<IValue> default_value, bool kwarg_only,
                   std::optional<AliasInfo> alias_info)
    : name_(std::move(name)),
      type_(asScriptSeesIt(type)),
      real_type_(std::move(type)),
      n_(n),
      kwarg_only_(kwarg_only),
      default_value_(std::move(default_value)),
      alias_info_(alias_info ? std::make_shared<AliasInfo>(*std::move(alias_info)) : nullptr) {}

// The alias annotations go inside the type: `Tensor(a)[](b)?`.
std::string Argument::str() const {
  const auto* optional = real_type_->cast<OptionalType>();
  const Type& type = optional != nullptr ? *optional->getElementType() : *real_type_;
  std::string text;
  if (const auto* list = type.cast<ListType>()) {
    text = list->getElementType()->str();
    if (alias_info_ && !alias_info_->contained.empty()) text += alias_info_->contained[0].str();
    text += n_ ? absl::StrCat("[", *n_, "]") : "[]";
  } else {
    text = type.str();
  }
  if (alias_info_) text += alias_info_->str();
  if (optional != nullptr) text += '?';
  if (!name_.empty()) absl::StrAppend(&text, " ", name_);
  if (default_value_) {
    text += '=';
    appendDefault(text, *this);
  }
  return text;
}

bool operator==(const Argument& a, const Argument& b) {
  const bool same_aliases = a.alias_info_ && b.alias_info_ ? *a.alias_info_ == *b.alias_info_
                                                           : a.alias_info_ == b.alias_info_;
  return same_aliases && a.name_ == b.name_ && a.real_type_ == b.real_type_ && a.n_ == b.n_ &&
         a.kwarg_only_ == b.kwarg_only_ && a.default_value_ == b.default_value_;
}

bool FunctionSchema::is_mutable() const {
  return std::ranges::any_of(arguments_, [](const Argument& argument) {
    return argument.alias_info() != nullptr && argument.alias_info()->isWrite();
  });
}

std::optional<size_t> FunctionSchema::argumentIndexWithName(std::string_view name) const {
  const auto found = std::ranges::find(arguments_, name, &Argument::name);
  if (found == arguments_.end()) return std::nullopt;
  return found - arguments_.begin();
}

TypePtr FunctionSchema::resultType() const {
  if (returns_.empty()) return NoneType::get();
  if (returns_.size() == 1) return returns_[0].type();
  absl::InlinedVector<TypePtr, 8> types;
  absl::InlinedVector<std::string, 4> names;
  for (const Argument& result : returns_) {
    types.push_back(result.type());
    if (!result.name().empty()) names.push_back(result.name());
  }
  return names.size() == types.size() ? TupleType::createNamed("", names, types)
                                      : TupleType::create(types);
}

std::string FunctionSchema::str() const {
  std::vector<std::string> parameters;
  bool is_after_star = false;
  for (const Argument& argument : arguments_) {
    if (argument.kwarg_only() && !std::exchange(is_after_star, true)) parameters.emplace_back("*");
    parameters.push_back(argument.str());
  }
  if (is_vararg_) parameters.emplace_back("...");
  return absl::StrCat(name_, overload_name_.empty() ? "" : ".", overload_name_, "(",
                      absl::StrJoin(parameters, ", "), ") -> ", resultsText(*this));
}

std::ostream& operator<<(std::ostream& out, const Argument& argument) {
  return out << argument.str();
}

std::ostream& operator<<(std::ostream& out, const FunctionSchema& schema) {
  return out << schema.str();
}

}  // namespace wick
