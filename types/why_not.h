#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/types/type.h"

namespace wick {

// Why one type is not a subtype of another: where the two part ways, and the rule that fails there.
struct WhyNot {
  // One move from a pair of types to a pair of their parts.
  struct Step {
    enum class Kind : uint8_t {
      Element,       // Of a List, Set, Future and the like.
      Key,           // Of a Dict.
      Value,         // Of a Dict.
      TupleElement,  // Number `index`, from 0.
      Parameter,     // Number `index`, from 0. From here on the two sides are swapped.
      Result,        // Of a function.
      Method,        // Called `name`.
      Attribute,     // Called `name`.
    };

    Kind kind;
    size_t index = 0;
    std::string name = {};
  };

  enum class Rule : uint8_t {
    Unrelated,         // No rule relates the two.
    Invariant,         // They are parts of a `container`, so they must be the same type.
    MayBeNone,         // `sub` holds None, and `super` doesn't.
    UnionMember,       // `member` of the union `sub` doesn't fit.
    NoMemberFits,      // `sub` fits no member of the union `super`.
    TupleLength,       // Tuples of different, or unknown, lengths.
    TupleNames,        // `super` has field names that `sub` lacks.
    ParameterCount,    // Functions with different numbers of parameters.
    TensorDetail,      // `super` promises a dtype or `requires_grad` that `sub` doesn't.
    NotAbstract,       // `sub` lacks something that all values of the abstract type `super` have.
    NotDerived,        // Classes, of which `super` is no base of `sub`.
    MissingMethod,     // The interface `super` has a method `name`, and `sub` doesn't.
    MissingAttribute,  // Likewise for an attribute or a property.
    ReadOnly,  // `name` is assigned through the interface `super`, and that of `sub` can't be.
    AssignedAttribute,  // It is assigned a `super`, and holds only a `sub`.
    ParameterName,      // The interface's method calls a parameter `name`, and `sub`'s doesn't.
    TooDeep,            // Interfaces that lead to more interfaces than can be followed.
  };

  struct Explanation {
    std::vector<std::string> reasons;  // Where it fails and the rule; then what could go wrong.
    std::string cure = {};             // What to type. It may be empty.
  };

  // In plain words. `variable` is the value's name in the script, if it has one.
  Explanation explain(std::string_view variable = {}) const;
  // The reasons and then the cure, a line each.
  std::vector<std::string> describe() const;

  std::vector<Step> path;  // Outermost first; empty if the whole types fail.
  TypePtr sub;             // The two types at the end of the path.
  TypePtr super;
  Rule rule = Rule::Unrelated;
  TypePtr container;  // For `Invariant`: the outermost invariant type on the path, as expected.
  TypePtr member;
  std::string name;
};

// Nothing if `sub` is a subtype of `super`.
std::optional<WhyNot> whyNotSubtype(const Type& sub, const Type& super);
inline std::optional<WhyNot> whyNotSubtype(const TypePtr& sub, const TypePtr& super) {
  return whyNotSubtype(*sub, *super);
}

}  // namespace wick
