#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "wick/resolver/members.h"
#include "wick/semantics/calls/signature.h"

namespace wick {

// A method that takes more than one operation of the library.
struct Method {
  SpelledSignature signature;
  Operand (*emit)(Emitter& emitter, Value* self, const Arguments& arguments);
  // The type wanted of the first positional argument, given that of the receiver. May be null.
  TypePtr (*first_parameter)(const TypePtr& self) = nullptr;
};

// The members of a builtin type: `methods`, and then the library's rows for `owner`.
class NativeMembers : public Members {
 public:
  NativeMembers(std::string_view owner, absl::Span<const Method> methods)
      : owner_(owner), methods_(methods) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    return std::nullopt;
  }
  bool hasAttribute(const TypePtr& self, std::string_view name) override { return false; }
  bool hasMethod(const TypePtr& self, std::string_view name) override;
  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override;
  TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                        std::string_view keyword) override;
  bool acceptsRest(const TypePtr& self, std::string_view method) override;
  TypePtr boundMethodType(const TypePtr& self, std::string_view method) override;
  std::vector<std::string> names(const TypePtr& self) override;
  void documentMember(const TypePtr& self, std::string_view name, Documentation& out) override;

 private:
  const Method* findMethod(const TypePtr& self, std::string_view name) const;

  std::string_view owner_;
  absl::Span<const Method> methods_;
};

}  // namespace wick
