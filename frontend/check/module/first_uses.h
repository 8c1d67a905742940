#pragma once

#include <cstdint>
#include <vector>

#include "wick/frontend/check/module/module.h"

namespace wick::check {

// For each symbol, the first top-level statement that may use it as it runs, by itself or through
// the functions and classes that it names. It goes by names alone, and errs on the side of a use.
class FirstUses {
 public:
  // Looks only at the statements before `end`.
  FirstUses(Module& module, uint32_t end);

  bool isUsedBefore(ast::Symbol symbol, uint32_t index) const {
    return symbol.id < first_.size() && first_[symbol.id] < index;
  }

 private:
  void addStatement(Module& module, const ast::Stmt& statement, uint32_t index);
  void addName(Module& module, ast::Symbol symbol, uint32_t index);

  std::vector<uint32_t> first_;  // by symbol; empty until something is used
  std::vector<const ast::Stmt*> pending_;
};

// Whether it is a function or a class that stands in an `if` or the like, and so may never be made.
bool isBoundInBlock(const Module& module, const Definition& definition);

// Reports each name in `expr` that the top level defines only further down. For what is worked out
// while compiling, although Python would evaluate it where it stands.
void requireDefinedEarlier(Module& module, const ast::Expr& expr);

}  // namespace wick::check
