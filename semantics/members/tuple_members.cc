#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/members/unknown_member.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

std::optional<size_t> findField(const TypePtr& type, std::string_view name) {
  if (const auto* named = type->cast<ClassType>()) return named->findAttribute(name);
  const auto* tuple = type->cast<TupleType>();
  return tuple != nullptr ? tuple->findField(name) : std::nullopt;
}

Operand replace(Emitter& emitter, Value* self, const Arguments& arguments) {
  const auto fields = self->type()->expect<ClassType>()->attributes();
  std::vector<Value*> values(fields.size());
  for (const Keyword& keyword : arguments.call.keywords) {
    const std::optional<size_t> field = findField(self->type(), keyword.name);
    if (!field) return reportUnknownMember(emitter, self, keyword.name, keyword.name_range);
    values[*field] = convert(emitter, keyword.operand, fields[*field].type,
                             [&] { return absl::StrCat("field `", keyword.name, "`"); });
  }
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i] == nullptr) values[i] = emitTupleElement(emitter, self, i);
  }
  return emitter.emit(Op::TupleConstruct, values, self->type());
}

Operand asDict(Emitter& emitter, Value* self, const Arguments& arguments) {
  const auto fields = self->type()->expect<ClassType>()->attributes();
  Collector dict(emitter, TypeKind::DictType, arguments.call.expected);
  for (size_t i = 0; i < fields.size(); ++i) {
    Value* key = emitter.string(fields[i].name);
    dict.add(key, emitTupleElement(emitter, self, i));
  }
  return dict.finish();
}

constexpr Method kNamedTupleMethods[] = {
    {"_replace(**fields)", replace},
    {"_asdict()", asDict},
};

class TupleMembers final : public NativeMembers {
 public:
  TupleMembers() : NativeMembers("tuple", kNamedTupleMethods) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (const auto field = findField(self->type(), name)) {
      return emitTupleElement(emitter, self, *field);
    }
    return std::nullopt;
  }

  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return findField(self, name).has_value();
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    const bool needs_class = name == "_replace" || name == "_asdict";
    return (!needs_class || self->is<ClassType>()) && NativeMembers::hasMethod(self, name);
  }

  std::vector<std::string> names(const TypePtr& self) override {
    std::vector<std::string> names = NativeMembers::names(self);
    std::erase_if(names, [&](const std::string& name) { return !hasMethod(self, name); });
    if (const auto* named = self->cast<ClassType>()) {
      for (const ClassType::Attribute& field : named->attributes()) names.push_back(field.name);
    } else if (const auto* tuple = self->cast<TupleType>()) {
      names.insert(names.end(), tuple->fieldNames().begin(), tuple->fieldNames().end());
    }
    return names;
  }
};

}  // namespace

Members& tupleMembers() {
  static absl::NoDestructor<TupleMembers> members;
  return *members;
}

}  // namespace wick
