#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/sugared_value.h"

namespace wick::archive {

// A module whose members a function makes when they are first asked for.
class NamespaceValue final : public SugaredValue {
 public:
  using Lookup = std::function<SugaredValuePtr(std::string_view name)>;

  NamespaceValue(std::string name, Lookup lookup)
      : name_(std::move(name)), lookup_(std::move(lookup)) {}

  std::string kind() const override { return absl::StrCat("module `", name_, "`"); }
  Role role() const override { return Role::Module; }

  SugaredValuePtr member(std::string_view name) override {
    if (const auto known = members_.find(name); known != members_.end()) return known->second;
    SugaredValuePtr value = lookup_(name);
    if (value != nullptr) members_.emplace(name, value);
    return value;
  }

 private:
  std::string name_;
  Lookup lookup_;
  absl::flat_hash_map<std::string, SugaredValuePtr> members_;
};

}  // namespace wick::archive
