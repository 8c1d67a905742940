#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"

namespace wick {

enum class SchemaArgType : uint8_t { input, output };

// An argument or a result, by position.
struct SchemaArgument {
  friend bool operator==(const SchemaArgument&, const SchemaArgument&) = default;

  SchemaArgType type;
  size_t index;
};

// What a call may change and what may share memory, from a signature and from whichever argument
// values are known. Its answers are libtorch's. A question about an argument that the signature
// lacks is answered with false.
class SchemaInfo {
 public:
  explicit SchemaInfo(FunctionSchema schema);
  static absl::StatusOr<SchemaInfo> create(std::string_view signature);

  const FunctionSchema& schema() const { return schema_; }

  // Whether the call may write to any argument, or to the given one. The running statistics of the
  // batch and instance norms count as written unless a bound value says that it is not training.
  bool is_mutable() const;
  bool is_mutable(const SchemaArgument& argument) const;
  bool is_mutable(std::string_view name) const;

  bool has_argument(std::string_view name) const { return hasInputArgumentNamed(name); }
  bool hasInputArgumentNamed(std::string_view name) const;

  // Whether two calls with the same arguments may differ. Dropout doesn't once `train` is false.
  bool is_nondeterministic() const;

  // Whether the two may be the same memory. As in libtorch, annotations link only tensors, `Any`
  // and objects: two lists or dicts alias only when they are bound to one value.
  bool may_alias(const SchemaArgument& lhs, const SchemaArgument& rhs) const;
  // Whether one may be or hold what the other is or holds. With `bidirectional` false, it is not
  // enough that bound values put `lhs` inside `rhs`.
  bool may_contain_alias(const SchemaArgument& lhs, const SchemaArgument& rhs,
                         bool bidirectional = true) const;

  // Makes arguments' values known. These fail, and bind nothing, if there is no such argument.
  absl::Status addArgumentValue(std::string_view name, IValue value);
  absl::Status addArgumentValues(const std::vector<std::optional<IValue>>& values);
  absl::Status addArgumentValues(const std::unordered_map<std::string, IValue>& values);

 private:
  // What is known about one argument or result.
  struct Facts {
    // The changeable types that it may be, and the types that it may hold at any depth. Only those
    // that count as the same in two arguments are listed. Both are sorted, as is `sets`.
    std::vector<const Type*> own_types;
    std::vector<const Type*> inner_types;
    std::vector<std::string> sets;
    bool is_changeable = false;
    bool is_container = false;
    bool is_annotated_wildcard = false;

    // These two also follow from the bound values.
    bool is_wildcard = false;
    std::vector<size_t> same_as_inputs;  // Sorted.
  };

  static Facts factsFromSignature(const Argument& argument);
  // Null if there is no such argument.
  const Facts* factsOf(const SchemaArgument& argument) const;
  static bool shareAliasSet(const Facts& a, const Facts& b);
  void deriveAliases();
  void deriveFromValues();
  bool isBoundToFalse(std::string_view name) const;
  bool writesTo(size_t input) const;

  FunctionSchema schema_;
  std::vector<Facts> inputs_;
  std::vector<Facts> outputs_;
  std::vector<std::optional<IValue>> values_;  // One for each argument.
};

}  // namespace wick
