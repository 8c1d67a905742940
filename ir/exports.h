#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wick/ir/compilation_unit.h"
#include "wick/ir/function.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"

namespace wick {

// What a host can reach of a compiled script besides its functions. It points into the unit.
struct Exports {
  struct Variable {
    // That of an imported script starts with its module's.
    std::string name;
    const Global* global;
    TypePtr type;
    bool is_final;
    // Whether a call could make it differ from what the top level gave it.
    bool may_change;
  };
  struct Member {
    // Null if no one function stands for it, or that was not compiled.
    const GraphFunction* function;
    bool is_property;
    // Of the method when it is bound: see ClosureIdentity.
    uint32_t closure_id;
  };
  struct Class {
    // Its own.
    std::map<std::string, Member, std::less<>> members;
    // It and its bases, in the order in which they are searched.
    std::vector<const ClassType*> lineage;
  };
  // Each of the functions makes an object of one class, and has more parameters than the one
  // before.
  struct Constructor {
    std::vector<const GraphFunction*> versions;
    // Why there are none.
    std::string problem;
  };

  // In the order of their definitions, imported scripts first.
  std::vector<Variable> variables;
  std::map<std::string, IValue, std::less<>> constants;
  std::map<const ClassType*, Class> classes;
  std::map<std::string, Constructor, std::less<>> constructors;
};

}  // namespace wick
