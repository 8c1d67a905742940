#include "wick/torch/operator_members.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/resolver/documentation.h"
#include "wick/torch/operators.h"

namespace wick::torch {

const OperatorMembers::Member& OperatorMembers::find(std::string_view name) {
  if (const auto known = members_.find(name); known != members_.end()) return known->second;
  return members_.emplace(name, describeMember(name)).first->second;
}

OperatorMembers::Member OperatorMembers::describeMember(std::string_view name) const {
  Member member = {.display_name = absl::StrCat(type_->annotation_str(), ".", name)};
  if (const auto attribute = std::ranges::find(attributes_, name, &Alias::name);
      attribute != attributes_.end()) {
    for (const FunctionSchema* schema : registry_.overloads(attribute->qualified_name)) {
      if (schema->arguments().size() == 1 && schema->arguments()[0].type() == type_) {
        member.getter = schema;
        break;
      }
    }
    return member;
  }
  const auto alias = std::ranges::find(renamed_, name, &Alias::name);
  member.overloads =
      callableOverloads(registry_, alias != renamed_.end() ? std::string(alias->qualified_name)
                                                           : absl::StrCat("aten::", name));
  std::erase_if(member.overloads, [&](const FunctionSchema* schema) {
    const std::optional<size_t> self = schema->argumentIndexWithName("self");
    return !self || schema->arguments()[*self].type()->kind() != type_->kind();
  });
  return member;
}

std::optional<Operand> OperatorMembers::get(Emitter& emitter, Value* self, std::string_view name) {
  const FunctionSchema* getter = find(name).getter;
  if (getter == nullptr) return std::nullopt;
  return emitter.emit(Op::Operator, {self}, getter->resultType(), {.schema = getter});
}

bool OperatorMembers::hasAttribute(const TypePtr& self, std::string_view name) {
  return find(name).getter != nullptr;
}

bool OperatorMembers::hasMethod(const TypePtr& self, std::string_view name) {
  return !find(name).overloads.empty();
}

Operand OperatorMembers::callMethod(Emitter& emitter, Value* self, std::string_view name,
                                    const Call& call) {
  const Member& method = find(name);
  return emitOperator(emitter, method.display_name, method.overloads, self, call,
                      Conventions::Torch);
}

TypePtr OperatorMembers::parameterType(const TypePtr& self, std::string_view method,
                                       size_t position, std::string_view keyword) {
  return commonParameterType(find(method).overloads, self, position, keyword);
}

bool OperatorMembers::acceptsRest(const TypePtr& self, std::string_view method) {
  return anyOverloadGathers(find(method).overloads, Conventions::Torch);
}

void OperatorMembers::documentMember(const TypePtr& self, std::string_view name,
                                     Documentation& out) {
  const Member& member = find(name);
  out.overloads = member.getter != nullptr ? std::vector{member.getter} : member.overloads;
}

// This parses every signature, so it is only for a report.
std::vector<std::string> OperatorMembers::names(const TypePtr& self) {
  constexpr std::string_view kPrefix = "aten::";
  std::vector<std::string> names;
  for (const Alias& alias : attributes_) names.emplace_back(alias.name);
  for (const Alias& alias : renamed_) names.emplace_back(alias.name);
  for (const std::string_view name : registry_.names(kPrefix)) {
    const std::string_view method = name.substr(kPrefix.size());
    if (!find(method).overloads.empty()) names.emplace_back(method);
  }
  return names;
}

}  // namespace wick::torch
