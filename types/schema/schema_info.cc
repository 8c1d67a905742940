#include "wick/types/schema/schema_info.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr std::string_view kNondeterministic =
#include "types/schema/nondeterministic.inc"
    ;

// These update `running_mean` and `running_var` in training, though no annotation says so.
constexpr std::string_view kNormsWithStatistics[] = {
    "aten::_batch_norm_impl_index", "aten::batch_norm",        "aten::cudnn_batch_norm",
    "aten::instance_norm",          "aten::miopen_batch_norm", "aten::native_batch_norm",
    "aten::native_batch_norm.out"};

std::string fullName(const FunctionSchema& schema) {
  return absl::StrCat(schema.name(), schema.overload_name().empty() ? "" : ".",
                      schema.overload_name());
}

// Whether two sorted lists have an element in common.
template <typename T>
bool intersect(const std::vector<T>& a, const std::vector<T>& b) {
  for (auto left = a.begin(), right = b.begin(); left != a.end() && right != b.end();) {
    if (*left == *right) return true;
    ++(*left < *right ? left : right);
  }
  return false;
}

template <typename T>
void sortWithoutRepeats(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

// Adds the types that a value of `type` may be and whose contents can change. A tuple is one if it
// holds one.
void addChangeable(const Type& type, std::vector<const Type*>& found) {
  if (type.is<TensorType>()) {
    found.push_back(TensorType::get().get());
  } else if (type.is<ListType>() || type.is<DictType>() || type.is<SetType>() ||
             type.is<ClassType>() || type.isTop()) {
    found.push_back(&type);
  } else if (type.isUnionType()) {
    for (const TypePtr& member : type.containedTypes()) addChangeable(*member, found);
  } else if (type.is<TupleType>() || type.is<VarTupleType>()) {
    std::vector<const Type*> held;
    for (const TypePtr& element : type.containedTypes()) addChangeable(*element, held);
    if (!held.empty()) found.push_back(&type);
  }
}

// Adds the types that a value of `type` holds, at any depth.
void addInner(const Type& type, std::vector<const Type*>& found) {
  if (type.is<ClassType>()) found.push_back(CapsuleType::get().get());  // Its unseen state.
  for (const TypePtr& part : type.containedTypes()) {
    found.push_back(part->is<TensorType>() ? TensorType::get().get() : part.get());
    addInner(*part, found);
  }
}

// Of what a tuple holds directly, only the changeable counts.
void addInnerOfTuple(const Type& tuple, std::vector<const Type*>& found) {
  std::vector<const Type*> held;
  for (const TypePtr& element : tuple.containedTypes()) addChangeable(*element, held);
  for (const Type* type : held) {
    found.push_back(type);
    (type->isSubtypeOf(AnyTupleType::get()) ? addInnerOfTuple : addInner)(*type, found);
  }
}

// libtorch makes a composite type or a type variable anew for each mention in a signature, and then
// compares by address, so that two arguments never share one.
void keepShareable(std::vector<const Type*>& types) {
  std::erase_if(types, [](const Type* type) {
    return type->containedTypeSize() != 0 || type->is<VarType>() || type->is<TupleType>();
  });
  sortWithoutRepeats(types);
}

bool shareStorage(const IValue& a, const IValue& b) {
  return a.storage() != nullptr && a.storage() == b.storage();
}

// The storages of all that `value` holds, at any depth.
absl::flat_hash_set<const void*> heldBy(const IValue& value) {
  absl::flat_hash_set<const void*> held;
  std::vector<const IValue*> waiting = {&value};
  const auto visit = [&](const IValue& part) {
    if (part.storage() != nullptr && held.insert(part.storage()).second) waiting.push_back(&part);
  };
  while (!waiting.empty()) {
    const IValue& next = *waiting.back();
    waiting.pop_back();
    if (next.isList() || next.isTuple() || next.isSet() || next.isObject()) {
      std::ranges::for_each(next.elements(), visit);
    } else if (next.isDict()) {
      for (const auto& [key, mapped] : next.toDictRef()) {
        visit(key);
        visit(mapped);
      }
    }
  }
  return held;
}

absl::Status noSuchArgument(const FunctionSchema& schema, std::string_view name) {
  return absl::InvalidArgumentError(
      absl::StrCat("`", fullName(schema), "` has no argument `", name, "`"));
}

}  // namespace

SchemaInfo::SchemaInfo(FunctionSchema schema)
    : schema_(std::move(schema)), values_(schema_.arguments().size()) {
  for (const Argument& input : schema_.arguments()) inputs_.push_back(factsFromSignature(input));
  for (const Argument& output : schema_.returns()) outputs_.push_back(factsFromSignature(output));
  deriveAliases();
}

absl::StatusOr<SchemaInfo> SchemaInfo::create(std::string_view signature) {
  absl::StatusOr<FunctionSchema> schema = parseSchema(signature);
  if (!schema.ok()) return schema.status();
  return SchemaInfo(*std::move(schema));
}

SchemaInfo::Facts SchemaInfo::factsFromSignature(const Argument& argument) {
  Facts facts;
  addChangeable(*argument.type(), facts.own_types);
  for (const Type* type : facts.own_types) {
    (type->isSubtypeOf(AnyTupleType::get()) ? addInnerOfTuple : addInner)(*type, facts.inner_types);
  }
  facts.is_changeable = !facts.own_types.empty();
  facts.is_container = !facts.inner_types.empty();
  keepShareable(facts.own_types);
  keepShareable(facts.inner_types);
  if (const AliasInfo* alias = argument.alias_info()) {
    facts.sets = alias->after_sets;
    sortWithoutRepeats(facts.sets);
    facts.is_annotated_wildcard = alias->isWildcardAfter();
  }
  return facts;
}

void SchemaInfo::deriveAliases() {
  // A set that two arguments share, or two results, says too little: its members are wildcards.
  absl::flat_hash_set<std::string_view> shared;
  for (const std::vector<Facts>* side : {&inputs_, &outputs_}) {
    absl::flat_hash_set<std::string_view> seen;
    for (const Facts& facts : *side) {
      if (facts.is_annotated_wildcard) continue;
      for (const std::string& set : facts.sets) {
        if (!seen.insert(set).second) shared.insert(set);
      }
    }
  }
  for (std::vector<Facts>* side : {&inputs_, &outputs_}) {
    for (Facts& facts : *side) {
      const auto is_shared = [&](const std::string& set) { return shared.contains(set); };
      facts.is_wildcard = facts.is_annotated_wildcard || std::ranges::any_of(facts.sets, is_shared);
      facts.same_as_inputs.clear();
    }
  }

  deriveFromValues();

  for (Facts& output : outputs_) {
    for (const Facts& input : inputs_) {
      if (!shareAliasSet(input, output)) continue;
      output.is_wildcard |= input.is_wildcard;
      output.same_as_inputs.insert(output.same_as_inputs.end(), input.same_as_inputs.begin(),
                                   input.same_as_inputs.end());
    }
    sortWithoutRepeats(output.same_as_inputs);
  }
}

void SchemaInfo::deriveFromValues() {
  for (size_t i = 0; i < inputs_.size(); ++i) {
    Facts& input = inputs_[i];
    if (!values_[i]) {
      input.same_as_inputs = {i};
      continue;
    }
    for (size_t j = 0; j < inputs_.size(); ++j) {
      if (i != j && !(values_[j] && shareStorage(*values_[i], *values_[j]))) continue;
      input.same_as_inputs.push_back(j);
      input.is_wildcard |= inputs_[j].is_wildcard;
    }
  }

  // A value that is inside another argument has escaped.
  for (const std::optional<IValue>& container : values_) {
    if (!container) continue;
    const absl::flat_hash_set<const void*> held = heldBy(*container);
    for (size_t i = 0; i < inputs_.size(); ++i) {
      if (values_[i] && held.contains(values_[i]->storage())) inputs_[i].is_wildcard = true;
    }
  }
}

const SchemaInfo::Facts* SchemaInfo::factsOf(const SchemaArgument& argument) const {
  const std::vector<Facts>& side = argument.type == SchemaArgType::input ? inputs_ : outputs_;
  return argument.index < side.size() ? &side[argument.index] : nullptr;
}

bool SchemaInfo::shareAliasSet(const Facts& a, const Facts& b) {
  return intersect(a.own_types, b.own_types) && intersect(a.sets, b.sets);
}

bool SchemaInfo::isBoundToFalse(std::string_view name) const {
  const std::optional<size_t> index = schema_.argumentIndexWithName(name);
  return index && values_[*index] == IValue(false);
}

bool SchemaInfo::writesTo(size_t input) const {
  const Argument& argument = schema_.arguments()[input];
  if (argument.alias_info() != nullptr && argument.alias_info()->isWrite()) return true;
  if (argument.name() != "running_mean" && argument.name() != "running_var") return false;
  return std::ranges::count(kNormsWithStatistics, fullName(schema_)) != 0 &&
         !isBoundToFalse("training") && !isBoundToFalse("use_input_stats");
}

bool SchemaInfo::is_mutable() const {
  for (size_t input = 0; input < inputs_.size(); ++input) {
    if (writesTo(input)) return true;
  }
  return false;
}

bool SchemaInfo::is_mutable(const SchemaArgument& argument) const {
  const Facts* facts = factsOf(argument);
  return facts != nullptr &&
         std::ranges::any_of(facts->same_as_inputs, [this](size_t i) { return writesTo(i); });
}

bool SchemaInfo::is_mutable(std::string_view name) const {
  const std::optional<size_t> index = schema_.argumentIndexWithName(name);
  return index && is_mutable({SchemaArgType::input, *index});
}

bool SchemaInfo::hasInputArgumentNamed(std::string_view name) const {
  return schema_.argumentIndexWithName(name).has_value();
}

bool SchemaInfo::is_nondeterministic() const {
  const std::string name = fullName(schema_);
  if (name == "aten::dropout" && isBoundToFalse("train")) return false;
  return kNondeterministic.find(absl::StrCat("\n", name, "\n")) != std::string_view::npos;
}

bool SchemaInfo::may_alias(const SchemaArgument& lhs, const SchemaArgument& rhs) const {
  const Facts* a = factsOf(lhs);
  const Facts* b = factsOf(rhs);
  if (a == nullptr || b == nullptr || !a->is_changeable || !b->is_changeable) return false;
  if (shareAliasSet(*a, *b) || intersect(a->same_as_inputs, b->same_as_inputs)) return true;
  return a->is_wildcard && b->is_wildcard && intersect(a->own_types, b->own_types);
}

bool SchemaInfo::may_contain_alias(const SchemaArgument& lhs, const SchemaArgument& rhs,
                                   bool bidirectional) const {
  const Facts* a = factsOf(lhs);
  const Facts* b = factsOf(rhs);
  if (a == nullptr || b == nullptr) return false;
  if (may_alias(lhs, rhs) || intersect(a->inner_types, b->inner_types)) return true;
  if (a == b) return a->is_container;
  // What the signature itself says counts in both directions, as in libtorch.
  const bool rhs_may_hold_lhs = bidirectional ? a->is_wildcard : a->is_annotated_wildcard;
  return (b->is_wildcard && intersect(a->inner_types, b->own_types)) ||
         (rhs_may_hold_lhs && intersect(b->inner_types, a->own_types));
}

absl::Status SchemaInfo::addArgumentValue(std::string_view name, IValue value) {
  const std::optional<size_t> index = schema_.argumentIndexWithName(name);
  if (!index) return noSuchArgument(schema_, name);
  values_[*index] = std::move(value);
  deriveAliases();
  return absl::OkStatus();
}

absl::Status SchemaInfo::addArgumentValues(const std::vector<std::optional<IValue>>& values) {
  if (values.size() > values_.size()) {
    return absl::InvalidArgumentError(absl::StrCat("too many values for `", fullName(schema_),
                                                   "`, which takes ", values_.size()));
  }
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i]) values_[i] = values[i];
  }
  deriveAliases();
  return absl::OkStatus();
}

absl::Status SchemaInfo::addArgumentValues(const std::unordered_map<std::string, IValue>& values) {
  std::vector<std::optional<IValue>> positional(values_.size());
  for (const auto& [name, value] : values) {
    const std::optional<size_t> index = schema_.argumentIndexWithName(name);
    if (!index) return noSuchArgument(schema_, name);
    positional[*index] = value;
  }
  return addArgumentValues(positional);
}

}  // namespace wick
