#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"
#include "wick/types/schema/operator_registry.h"

namespace wick::torch {

// What the parts of one compilation's torch resolver share. It outlives their use.
class Catalog {
 public:
  virtual const OperatorRegistry& registry() const = 0;
  // What a dotted name such as "torch.functional.norm" stands for; null if nothing.
  virtual SugaredValuePtr find(std::string_view dotted_name) = 0;
  // The part of a module that is written in Wick's language; null if it has none.
  virtual SugaredValuePtr library(std::string_view module) = 0;

 protected:
  ~Catalog() = default;
};

}  // namespace wick::torch
