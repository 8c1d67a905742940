#include "wick/api/handle.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/no_such_name.h"
#include "wick/ir/exports.h"
#include "wick/runtime/handles.h"
#include "wick/runtime/program.h"
#include "wick/types/types.h"

namespace wick::internal {
namespace {

absl::Status unboundType() {
  return absl::InvalidArgumentError(
      "the host asks for a C++ class or enum that the environment doesn't bind");
}

}  // namespace

// What one operation needs of an instance: its handles, and what its program exports.
class HandleAccess::Use {
 public:
  explicit Use(Instance& instance)
      : handles(instance), instance_(instance), exports_(instance.program().exports()) {}

  template <typename T>
  absl::StatusOr<T> outcome(std::optional<T> result) const {
    if (!result) return instance_.failure();
    return *std::move(result);
  }

  absl::StatusOr<IValue> bind(const GraphFunction& function, const IValue* self,
                              uint32_t closure_id) {
    const absl::StatusOr<const runtime::Function*> code = instance_.codeOf(function);
    if (!code.ok()) return code.status();
    return outcome(handles.bind(**code, self, closure_id));
  }

  // It raises if the object is another instance's.
  absl::Status checkOwner(const IValue& object) {
    if (handles.canUse(object)) return absl::OkStatus();
    return outcome(handles.read(object, ObjectType::get())).status();
  }

  // The method or property of this name in the object's real class; null if there is none.
  const Exports::Member* findMember(const IValue& object, std::string_view name) const {
    for (const ClassType* owner : lineageOf(object)) {
      const auto& members = exports_.classes.at(owner).members;
      if (const auto found = members.find(name); found != members.end()) return &found->second;
    }
    return nullptr;
  }

  // For when findMember() has given nothing that can be called.
  absl::Status refuseMember(const IValue& object, std::string_view name,
                            std::string_view what) const {
    const std::string type = absl::StrCat("`", object.type()->annotation_str(), "`");
    if (findMember(object, name) != nullptr) {
      return absl::FailedPreconditionError(
          absl::StrCat("the host can't call `", name, "` of ", type,
                       ": it is static, decorated or overloaded, or was not compiled"));
    }
    std::vector<std::string_view> names;
    for (const ClassType* owner : lineageOf(object)) {
      for (const auto& member : exports_.classes.at(owner).members) names.push_back(member.first);
      for (const auto& attribute : owner->attributes()) names.push_back(attribute.name);
    }
    std::erase(names, name);
    return noSuchName(type, what, name, names);
  }

  const Exports& exports() const { return exports_; }

  runtime::Handles handles;

 private:
  std::span<const ClassType* const> lineageOf(const IValue& object) const {
    const auto own = exports_.classes.find(object.type()->cast<ClassType>());
    if (own == exports_.classes.end()) return {};
    return own->second.lineage;
  }

  Instance& instance_;
  const Exports& exports_;
};

bool Handle::belongsTo(const Instance& instance) const {
  return HandleAccess::Use(const_cast<Instance&>(instance)).handles.canUse(value_);
}

bool operator==(const Handle& a, const Handle& b) {
  return runtime::Handles::areSame(a.value_, b.value_) || a.value_ == b.value_;
}

bool HandleAccess::isHandle(const IValue& value) { return runtime::Handles::isHandle(value); }

bool HandleAccess::areSame(const IValue& a, const IValue& b) {
  return runtime::Handles::areSame(a, b);
}

absl::StatusOr<IValue> HandleAccess::call(Instance& instance, const IValue& closure,
                                          Values arguments, const TypePtr& type) {
  Use use(instance);
  return use.outcome(use.handles.call(closure, arguments, type));
}

absl::StatusOr<IValue> HandleAccess::call(Instance& instance, const GraphFunction& function,
                                          Values arguments, const TypePtr& type) {
  Use use(instance);
  const absl::StatusOr<const runtime::Function*> code = instance.codeOf(function);
  if (!code.ok()) return code.status();
  return use.outcome(use.handles.call(*code, arguments, type));
}

std::optional<absl::Status> HandleAccess::callScalar(Instance& instance, const IValue& closure,
                                                     std::string_view kinds,
                                                     const RawScalar* arguments,
                                                     RawScalar& result) {
  using Outcome = runtime::Handles::RawOutcome;
  const Outcome outcome = runtime::Handles(instance).callScalar(closure, kinds, arguments, result);
  if (outcome == Outcome::Unsuited) return std::nullopt;
  return outcome == Outcome::Returned ? absl::OkStatus() : instance.failure();
}

absl::StatusOr<IValue> HandleAccess::construct(Instance& instance, std::string_view name,
                                               Values arguments) {
  const absl::StatusOr<const GraphFunction*> function =
      instance.program().findCallee(name, arguments.size());
  if (!function.ok()) return function.status();
  return call(instance, **function, arguments, ObjectType::get());
}

absl::StatusOr<IValue> HandleAccess::read(Instance& instance, const IValue& value,
                                          const TypePtr& type) {
  if (type->hasError()) return unboundType();
  Use use(instance);
  return use.outcome(use.handles.read(value, type));
}

absl::StatusOr<IValue> HandleAccess::variable(Instance& instance, std::string_view name,
                                              const TypePtr& type) {
  if (type->hasError()) return unboundType();
  Use use(instance);
  const Exports& exports = use.exports();
  for (const Exports::Variable& variable : exports.variables) {
    if (variable.name == name)
      return use.outcome(use.handles.readGlobal(variable.global->id, type));
  }
  if (const auto found = exports.constants.find(name); found != exports.constants.end())
    return read(instance, found->second, type);
  if (const absl::StatusOr<const GraphFunction*> function = instance.program().find(name);
      function.ok()) {
    const absl::StatusOr<IValue> closure =
        use.bind(**function, nullptr, (*function)->closureIdentity().id);
    return closure.ok() ? read(instance, *closure, type) : closure;
  }
  std::vector<std::string_view> names;
  names.reserve(exports.variables.size() + exports.constants.size());
  for (const Exports::Variable& variable : exports.variables) names.push_back(variable.name);
  for (const auto& constant : exports.constants) names.push_back(constant.first);
  return noSuchName("the program", "variable", name, names);
}

absl::StatusOr<IValue> HandleAccess::attribute(Instance& instance, const IValue& object,
                                               std::string_view name, const TypePtr& type) {
  if (type->hasError()) return unboundType();
  Use use(instance);
  if (absl::Status status = use.checkOwner(object); !status.ok()) return status;
  const Exports::Member* member = use.findMember(object, name);
  const bool can_call = member != nullptr && member->function != nullptr;
  if (can_call && member->is_property) return call(instance, *member->function, {&object, 1}, type);
  const auto* own = isHandle(object) ? object.statedType()->cast<ClassType>() : nullptr;
  if (const std::optional<size_t> slot = own != nullptr ? own->findAttribute(name) : std::nullopt)
    return use.outcome(use.handles.readAttribute(object, *slot, type));
  if (!can_call) return use.refuseMember(object, name, "attribute");
  const absl::StatusOr<IValue> closure = use.bind(*member->function, &object, member->closure_id);
  return closure.ok() ? read(instance, *closure, type) : closure;
}

absl::StatusOr<IValue> HandleAccess::method(Instance& instance, const IValue& object,
                                            std::string_view name,
                                            std::span<const TypePtr> arguments,
                                            const TypePtr& result) {
  Use use(instance);
  if (absl::Status status = use.checkOwner(object); !status.ok()) return status;
  const Exports::Member* member = use.findMember(object, name);
  if (member == nullptr || member->function == nullptr)
    return use.refuseMember(object, name, "method");
  const FunctionSchema* schema = member->function->schema();
  if (member->is_property || schema == nullptr)
    return absl::InvalidArgumentError(absl::StrCat("`", name, "` is an attribute, and no method"));
  std::vector<TypePtr> all = {schema->arguments().front().type()};
  all.insert(all.end(), arguments.begin(), arguments.end());
  if (absl::Status status = checkSignature(*schema, all, result); !status.ok()) return status;
  return use.bind(*member->function, &object, member->closure_id);
}

absl::StatusOr<IValue> HandleAccess::start(Instance& instance, const IValue& closure,
                                           Values arguments) {
  Use use(instance);
  return use.outcome(use.handles.start(closure, arguments));
}

absl::StatusOr<IValue> HandleAccess::start(Instance& instance, const GraphFunction& function,
                                           Values arguments) {
  Use use(instance);
  const absl::StatusOr<const runtime::Function*> code = instance.codeOf(function);
  if (!code.ok()) return code.status();
  return use.outcome(use.handles.start(*code, arguments));
}

absl::StatusOr<runtime::TaskState> HandleAccess::resume(Instance& instance, const IValue& task,
                                                        uint64_t steps) {
  Use use(instance);
  return use.outcome(use.handles.resume(task, steps));
}

absl::Status HandleAccess::answer(Instance& instance, const IValue& task,
                                  const absl::StatusOr<IValue>& answer) {
  return Use(instance).handles.answer(task, answer) ? absl::OkStatus() : instance.failure();
}

absl::StatusOr<IValue> HandleAccess::valueOfTask(Instance& instance, const IValue& task,
                                                 const TypePtr& type) {
  if (type->hasError()) return unboundType();
  Use use(instance);
  return use.outcome(use.handles.readTask(task, type));
}

IValue HandleAccess::runningTask(Instance& instance) { return Use(instance).handles.runningTask(); }

}  // namespace wick::internal
