#include "wick/types/host_struct.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/types/gradual.h"
#include "wick/types/host_type.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick {
namespace {

const ClassType* asRecordClass(const Type& type) {
  const auto* as_class = type.cast<ClassType>();
  return as_class != nullptr && (as_class->isDataclass() || as_class->isNamedTuple()) ? as_class
                                                                                      : nullptr;
}

bool isRecordDict(const Type& type) {
  return &type == dictOf(StringType::get(), AnyType::get()).get();
}

bool fieldPasses(const TypePtr& from, const TypePtr& to) {
  return std::ranges::all_of(alternativesOf(from), [&](const TypePtr& one) {
    return one->is<AnyType>() || passageBetween(*one, *to) == Passage::Free ||
           promotionIn(to, *one);
  });
}

// Null if there is none. While a script is being checked, its classes tell only by their getters.
TypePtr attributeTypeOf(const ClassType& type, std::string_view name) {
  if (const std::optional<size_t> slot = type.findAttribute(name))
    return type.attributes()[*slot].type;
  const std::optional<ClassType::Method> getter = type.findMethod(name);
  if (!getter || !getter->is_accessor) return nullptr;
  const auto* function = getter->type->cast<FunctionType>();
  return function != nullptr ? function->result() : AnyType::get();
}

// Empty if they agree. The side that receives must get all its fields.
std::string disagreementOf(const TupleType& host, const ClassType& script, Towards direction) {
  const bool is_for_script = direction == Towards::Script;
  const size_t count = is_for_script ? script.attributes().size() : host.elements().size();
  for (size_t i = 0; i < count; ++i) {
    const std::string& name = is_for_script ? script.attributes()[i].name : host.fieldNames()[i];
    const std::optional<size_t> field = host.findField(name);
    const TypePtr declared = attributeTypeOf(script, name);
    if (!field || !declared) {
      return absl::StrCat(field ? "the script's `" : "the host's `",
                          field ? script.name() : host.name(), "` has no field `", name, "`");
    }
    std::string inner;
    const TypePtr own = withRecordsOf(host.elements()[*field], declared, direction, &inner);
    if (is_for_script ? fieldPasses(own, declared) : fieldPasses(hostTypeOf(declared), own))
      continue;
    if (!inner.empty()) return inner;
    return absl::StrCat("the field `", name, "` is `", own->annotation_str(),
                        "` in the host, and `", declared->annotation_str(), "` in the script");
  }
  return "";
}

const IValue* findFieldIn(const IValue& record, const TupleType& type, size_t index) {
  const std::string& name = type.fieldNames()[index];
  if (record.isTuple())
    return record.elements().size() == type.elements().size() ? &record.elements()[index] : nullptr;
  if (record.isObject()) {
    const std::optional<size_t> slot = record.classType()->findAttribute(name);
    return slot ? &record.elements()[*slot] : nullptr;
  }
  if (!record.isDict()) return nullptr;
  for (const auto& [key, value] : record.toDictRef()) {
    if (key.isString() && key.toStringRef() == name) return &value;
  }
  return nullptr;
}

}  // namespace

bool isStruct(const Type& type) {
  return type.is<TupleType>() && type.expect<TupleType>()->isNamed();
}

bool holdsStructs(const Type& type) {
  return isStruct(type) || std::ranges::any_of(type.containedTypes(), [](const TypePtr& part) {
           return holdsStructs(*part);
         });
}

TypePtr withRecordsOf(const TypePtr& host, const TypePtr& script, Towards direction,
                      std::string* why_not) {
  if (!holdsStructs(*host) || host == script) return host;
  if (host->isUnionType() || script->isUnionType()) {
    std::vector<TypePtr> forms;
    for (const TypePtr& own : alternativesOf(host)) {
      const size_t before = forms.size();
      for (const TypePtr& theirs : alternativesOf(script)) {
        TypePtr form = withRecordsOf(own, theirs, direction, why_not);
        if (form != own) forms.push_back(std::move(form));
      }
      if (forms.size() == before) forms.push_back(own);
    }
    return unionOf(forms);
  }
  if (isStruct(*host)) {
    const ClassType* record = asRecordClass(*script);
    if (record == nullptr) return isRecordDict(*script) ? script : host;
    std::string reason = disagreementOf(*host->expect<TupleType>(), *record, direction);
    if (reason.empty()) return script;
    if (why_not != nullptr) *why_not = std::move(reason);
    return host;
  }
  const TypePtr container =
      script->is<AbstractType>() ? containerFor(*script->expect<AbstractType>()) : script;
  // A view has the host's own items.
  if (!container || !areBuiltAlike(*host, *container) || host->is<FunctionType>()) return host;
  std::vector<TypePtr> parts;
  for (const TypePtr& part : host->containedTypes())
    parts.push_back(
        withRecordsOf(part, container->containedType(parts.size()), direction, why_not));
  return host->withContained(parts);
}

std::optional<IValue> recordFor(const IValue& value, const Type& wanted) {
  if (!value.isTuple() || !value.statedType() || !isStruct(*value.statedType()))
    return std::nullopt;
  const TupleType& own = *value.statedType()->expect<TupleType>();
  const TypePtr whole = &wanted;
  if (own.isSubtypeOf(wanted)) return std::nullopt;
  for (const TypePtr& one : alternativesOf(whole)) {
    if (isRecordDict(*one)) {
      std::vector<IValue::DictEntry> entries;
      for (const std::string& name : own.fieldNames())
        entries.emplace_back(name, value.elements()[entries.size()]);
      return IValue::dict(std::move(entries), StringType::get(), AnyType::get());
    }
    const ClassType* record = asRecordClass(*one);
    if (record == nullptr) continue;
    std::vector<IValue> fields;
    for (const ClassType::Attribute& attribute : record->attributes()) {
      if (const std::optional<size_t> index = own.findField(attribute.name))
        fields.push_back(value.elements()[*index]);
    }
    if (fields.size() == record->attributes().size())
      return IValue::object(record, std::move(fields));
  }
  return std::nullopt;
}

bool canBeTakenAs(const IValue& value, const TypePtr& type) {
  const TypeArrayRef parts = type->containedTypes();
  if (type->isUnionType()) {
    return std::ranges::any_of(alternativesOf(type),
                               [&](const TypePtr& one) { return canBeTakenAs(value, one); });
  }
  // Its own fields are checked when it is converted.
  if (isStruct(*type)) return value.isTuple() || value.isObject() || value.isDict();
  if ((type->is<ListType>() && value.isList()) || (type->is<SetType>() && value.isSet())) {
    return std::ranges::all_of(value.elements(),
                               [&](const IValue& item) { return canBeTakenAs(item, parts[0]); });
  }
  if (type->is<DictType>() && value.isDict()) {
    return std::ranges::all_of(value.toDictRef(), [&](const IValue::DictEntry& entry) {
      return canBeTakenAs(entry.first, parts[0]) && canBeTakenAs(entry.second, parts[1]);
    });
  }
  if (type->is<TupleType>() && value.isTuple())
    return std::ranges::equal(value.elements(), parts, canBeTakenAs);
  const TypePtr own = value.type();
  return !own->hasError() && (own->isSubtypeOf(type) || promotionIn(type, *own));
}

std::optional<IValue> structFor(const IValue& record, const TypePtr& type, std::string& why_not) {
  const TupleType& wanted = *type->expect<TupleType>();
  std::vector<IValue> fields;
  for (const TypePtr& field_type : wanted.elements()) {
    const std::string& name = wanted.fieldNames()[fields.size()];
    const IValue* found = findFieldIn(record, wanted, fields.size());
    // A TypedDict may leave out what can be None.
    IValue& field = fields.emplace_back(found != nullptr ? *found : IValue());
    const bool fits = (found != nullptr || record.isDict()) && canBeTakenAs(field, field_type);
    if (fits && convertNumbers(field, field_type)) continue;
    why_not = absl::StrCat("the field `", name, "` of `", wanted.name(), "` ",
                           found == nullptr ? "is missing"
                           : fits ? "has an int that is too large"
                                  : absl::StrCat("must be `", field_type->annotation_str(),
                                                 "`, not `", field.type()->annotation_str(), "`"));
    return std::nullopt;
  }
  return IValue::tuple(std::move(fields), type);
}

}  // namespace wick
