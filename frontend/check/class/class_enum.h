#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/resolver/intrinsic.h"

namespace wick::check {

// Reads the members of an enum, and gives it the methods that its base implies.
class EnumReader {
 public:
  // `base` is Enum, IntEnum or StrEnum.
  EnumReader(ScriptClass& script_class, Intrinsic base) : class_(script_class), base_(base) {}

  void readMember(std::string_view name, const ast::Expr& expr);
  // After the last member and method.
  void finish();

 private:
  void error(Code code, SourceRange range, std::string message);
  // Unless the class defines it.
  void addMethod(std::string_view name, std::vector<Parameter> parameters, const TypePtr& result,
                 ScriptFunction::Body body);

  ScriptClass& class_;
  Intrinsic base_;
  int64_t next_auto_ = 1;
  absl::flat_hash_map<std::string, size_t> index_by_value_;
};

}  // namespace wick::check
