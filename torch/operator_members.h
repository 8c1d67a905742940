#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/node_hash_map.h"
#include "absl/types/span.h"
#include "wick/resolver/members.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::torch {

// The members of a type whose methods are the `aten::` operators that take it as `self`.
class OperatorMembers : public Members {
 public:
  struct Alias {
    std::string_view name;
    std::string_view qualified_name;  // of an operator
  };

  // The tables must outlive this. Each attribute is an operator with one parameter, and `renamed`
  // are the methods whose operator has another name.
  OperatorMembers(const OperatorRegistry& registry, TypePtr type,
                  absl::Span<const Alias> attributes = {}, absl::Span<const Alias> renamed = {})
      : registry_(registry), type_(std::move(type)), attributes_(attributes), renamed_(renamed) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override;
  bool hasAttribute(const TypePtr& self, std::string_view name) override;
  bool hasMethod(const TypePtr& self, std::string_view name) override;
  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override;
  TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                        std::string_view keyword) override;
  bool acceptsRest(const TypePtr& self, std::string_view method) override;
  std::vector<std::string> names(const TypePtr& self) override;
  void documentMember(const TypePtr& self, std::string_view name, Documentation& out) override;

 protected:
  // What a name means. It is worked out once, as a script uses few names many times.
  struct Member {
    std::string display_name;
    const FunctionSchema* getter = nullptr;
    std::vector<const FunctionSchema*> overloads;
  };

  const Member& find(std::string_view name);
  const OperatorRegistry& registry() const { return registry_; }

 private:
  Member describeMember(std::string_view name) const;

  const OperatorRegistry& registry_;
  TypePtr type_;
  absl::Span<const Alias> attributes_;
  absl::Span<const Alias> renamed_;
  absl::node_hash_map<std::string, Member> members_;
};

}  // namespace wick::torch
