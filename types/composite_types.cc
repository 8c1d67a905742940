// The factories of the kinds whose every form is canonical.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "types/type_table.h"
#include "wick/types/foreign_class.h"
#include "wick/types/function_type.h"
#include "wick/types/future_type.h"
#include "wick/types/leaf_types.h"
#include "wick/types/list_type.h"
#include "wick/types/tuple_type.h"

namespace wick {

TypePtr ListType::create(const TypePtr& element) { return TypeTable::listOf(element); }

TypePtr TupleType::create(TypeArrayRef elements) { return TypeTable::intern({Kind, elements}); }

TypePtr TupleType::createNamed(std::string_view name, ArrayRef<std::string> field_names,
                               TypeArrayRef elements) {
  if (field_names.size() != elements.size()) return ErrorType::get();
  std::vector<std::string> labels = {std::string(name)};
  labels.insert(labels.end(), field_names.begin(), field_names.end());
  return TypeTable::intern({Kind, elements, labels});
}

std::optional<size_t> TupleType::findField(std::string_view field_name) const {
  const ArrayRef<std::string> names = fieldNames();
  const auto* found = std::find(names.begin(), names.end(), field_name);
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

TypePtr VarTupleType::create(const TypePtr& element) {
  return TypeTable::intern({Kind, {&element, 1}});
}

TypePtr FunctionType::create(TypeArrayRef parameters, const TypePtr& result) {
  absl::InlinedVector<TypePtr, 8> parts(parameters.begin(), parameters.end());
  parts.push_back(result);
  return TypeTable::intern({Kind, parts});
}

TypePtr foreignClass(std::string_view qualified_name) {
  return TypeTable::intern({.kind = TypeKind::ClassType, .name = qualified_name});
}

template <TypeKind K>
TypePtr HandleType<K>::create(const TypePtr& element) {
  return TypeTable::intern({K, {&element, 1}});
}

template class HandleType<TypeKind::FutureType>;
template class HandleType<TypeKind::AwaitType>;
template class HandleType<TypeKind::RRefType>;

}  // namespace wick
