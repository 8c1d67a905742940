#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/types/ivalue.h"
#include "wick/types/schema/alias_info.h"
#include "wick/types/type.h"

namespace wick {

// A parameter or a result of a `FunctionSchema`. A result's name may be empty.
class Argument {
 public:
  // `type` is the type as written, which becomes `real_type()`.
  Argument(std::string name, TypePtr type, std::optional<int32_t> n = std::nullopt,
           std::optional<IValue> default_value = std::nullopt, bool kwarg_only = false,
           std::optional<AliasInfo> alias_info = std::nullopt);

  const std::string& name() const { return name_; }
  // As a script sees it: SymInt, ScalarType, Layout and MemoryFormat are all `int`.
  const TypePtr& type() const { return type_; }
  const TypePtr& real_type() const { return real_type_; }
  // The 2 of `int[2]`: a single int may be passed for that many.
  std::optional<int32_t> N() const { return n_; }
  const std::optional<IValue>& default_value() const { return default_value_; }
  bool kwarg_only() const { return kwarg_only_; }
  // Null if it has no annotation.
  const AliasInfo* alias_info() const { return alias_info_.get(); }
  // Whether the operator writes its result here.
  bool is_out() const { return kwarg_only_ && alias_info_ && alias_info_->isWrite(); }

  // As a signature spells it: `int[2] stride=1`.
  std::string str() const;

  friend bool operator==(const Argument& a, const Argument& b);

 private:
  std::string name_;
  TypePtr type_;
  TypePtr real_type_;
  std::optional<int32_t> n_;
  bool kwarg_only_;
  std::optional<IValue> default_value_;
  std::shared_ptr<const AliasInfo> alias_info_;
};

// The signature of an operator or a function. A script's function has exactly one result, which may
// be a tuple or None; an operator has any number.
class FunctionSchema {
 public:
  FunctionSchema() = default;
  FunctionSchema(std::string name, std::string overload_name, std::vector<Argument> arguments,
                 std::vector<Argument> returns, bool is_vararg = false, bool is_varret = false)
      : name_(std::move(name)),
        overload_name_(std::move(overload_name)),
        arguments_(std::move(arguments)),
        returns_(std::move(returns)),
        is_vararg_(is_vararg),
        is_varret_(is_varret) {}

  // `aten::add` and `Tensor`, for `aten::add.Tensor`.
  const std::string& name() const { return name_; }
  const std::string& overload_name() const { return overload_name_; }
  const std::vector<Argument>& arguments() const { return arguments_; }
  const std::vector<Argument>& returns() const { return returns_; }
  // Whether the arguments, or the results, end in `...`.
  bool is_vararg() const { return is_vararg_; }
  bool is_varret() const { return is_varret_; }

  // Whether an argument is annotated as written to. `SchemaInfo` knows the special cases too.
  bool is_mutable() const;
  std::optional<size_t> argumentIndexWithName(std::string_view name) const;

  // The type of a call: None for no result, the one result's type, or else a tuple, which has
  // field names if every result has a name. It may have type variables.
  TypePtr resultType() const;

  // As PyTorch prints it.
  std::string str() const;

  friend bool operator==(const FunctionSchema&, const FunctionSchema&) = default;

 private:
  std::string name_;
  std::string overload_name_;
  std::vector<Argument> arguments_;
  std::vector<Argument> returns_;
  bool is_vararg_ = false;
  bool is_varret_ = false;
};

inline std::string toString(const FunctionSchema& schema) { return schema.str(); }
std::ostream& operator<<(std::ostream& out, const Argument& argument);
std::ostream& operator<<(std::ostream& out, const FunctionSchema& schema);

}  // namespace wick
