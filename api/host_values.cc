#include "wick/api/host_values.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/api/host_error.h"
#include "wick/types/host_struct.h"
#include "wick/types/leaf_types.h"

namespace wick {
namespace {

using internal::HeldObject;
using internal::HostClass;

// The nearest bound class to the one that the object really has. It changes `address` to suit.
const HostClass* dynamicClassOf(const HostClass* type, void*& address) {
  while (!type->derived.empty()) {
    const void* const real = type->derived.front()->link.dynamic_class_of(address);
    const auto is_real = [&](const HostClass* one) { return one->link.dynamic_class == real; };
    const auto fits = [&](const HostClass* one) { return one->link.from_base(address) != nullptr; };
    auto found = std::ranges::find_if(type->derived, is_real);
    if (found == type->derived.end()) found = std::ranges::find_if(type->derived, fits);
    void* const derived =
        found != type->derived.end() ? (*found)->link.from_base(address) : nullptr;
    if (derived == nullptr) break;
    address = derived;
    type = *found;
  }
  return type;
}

}  // namespace

bool HostTypes::add(TypeKey key, const ClassTypePtr& type, const internal::BaseLink& link) {
  const auto [entry, is_new] = types_.try_emplace(key, HostClass{key, type, types_.size(), link});
  if (is_new && link.base != nullptr) {
    HostClass& base = types_.at(link.base);
    entry->second.base = &base;
    if (link.from_base != nullptr) base.derived.push_back(&entry->second);
  }
  return is_new;
}

TypePtr HostTypes::find(TypeKey key) const {
  const HostClass* found = findClass(key);
  return found != nullptr ? found->type : ErrorType::get();
}

const HostClass* HostTypes::findClass(TypeKey key) const {
  const auto found = types_.find(key);
  return found != types_.end() ? &found->second : nullptr;
}

void Conversion::fail(ExceptionKind kind, std::string_view message) {
  fail(scriptException(kind, message));
}

std::shared_ptr<HeldObject> Conversion::hold(TypeKey key, HostObject object) {
  const HostClass* type = types_.findClass(key);
  if (object.address == nullptr || type == nullptr) {
    fail(ExceptionKind::TypeError, type == nullptr ? "the object's class is not bound"
                                                   : "the host gave a null pointer for an object");
    return nullptr;
  }
  type = dynamicClassOf(type, object.address);
  return std::make_shared<HeldObject>(std::move(object), type);
}

IValue Conversion::wrap(std::shared_ptr<HeldObject> object) {
  if (!object) return {};
  const HeldObject& held = *object;
  return IValue::opaque(held.type()->type, std::move(object), held.identity());
}

IValue Conversion::wrap(TypeKey key, HostObject object) {
  return wrap(hold(key, std::move(object)));
}

bool Conversion::addLoan(std::shared_ptr<HeldObject> object) {
  if (loans_allowed_) {
    loans_.push_back(std::move(object));
  } else {
    fail(ExceptionKind::TypeError, "the host gave a pointer without saying who owns the object");
  }
  return loans_allowed_;
}

IValue Conversion::lend(TypeKey key, void* address, bool is_const) {
  std::shared_ptr<HeldObject> object = hold(key, {.address = address, .is_const = is_const});
  return object && addLoan(object) ? wrap(std::move(object)) : IValue();
}

bool Conversion::admitPart(const HeldObject::Part& part) {
  if (part.whole->depth() < HeldObject::kMaxDepth) return true;
  fail(ExceptionKind::RecursionError, "the host's objects lie too deep in one another");
  return false;
}

IValue Conversion::wrapPart(TypeKey key, HeldObject::Part part) {
  if (!admitPart(part)) return {};
  return wrap(std::make_shared<HeldObject>(std::move(part), types_.findClass(key)));
}

IValue Conversion::enumMember(TypeKey key, int64_t value) {
  const TypePtr type = types_.find(key);
  if (const auto* as_enum = type->cast<ClassType>()) {
    for (size_t index = 0; index < as_enum->enumMembers().size(); ++index) {
      if (as_enum->enumMembers()[index].value.toInt() == value) {
        return IValue::enumMember(as_enum, index);
      }
    }
  }
  fail(ExceptionKind::ValueError, absl::StrCat(value, " is not a valid ", type->annotation_str()));
  return {};
}

void* Conversion::address(const IValue& value, bool for_writing, TypeKey key) {
  const auto& object = *static_cast<const HeldObject*>(value.toOpaque().get());
  const auto refuse = [&](ExceptionKind kind, std::string_view problem) {
    fail(kind, absl::StrCat("this `", value.type()->annotation_str(), "` ", problem));
    return nullptr;
  };
  void* address = object.address();
  if (address == nullptr) return refuse(ExceptionKind::ReferenceError, object.whyGone());
  if (for_writing && object.isConst()) return refuse(ExceptionKind::TypeError, "is read-only");
  for (const HostClass* type = object.type(); key != nullptr && type->key != key;
       type = type->base) {
    if (type->base == nullptr) return refuse(ExceptionKind::TypeError, "is of another class");
    address = type->link.to_base(address);
  }
  return address;
}

std::shared_ptr<void> Conversion::share(const IValue& value, bool for_writing, TypeKey key) {
  void* object = address(value, for_writing, key);
  std::shared_ptr<void> owner = static_cast<const HeldObject*>(value.toOpaque().get())->owner();
  if (object != nullptr && owner) return {std::move(owner), object};
  fail(ExceptionKind::TypeError, absl::StrCat("this `", value.type()->annotation_str(),
                                              "` is only borrowed, so it can't be kept"));
  return nullptr;
}

namespace internal {

bool isAlternative(const IValue& value, const TypePtr& alternative) {
  const TypePtr own = value.type();
  if (std::string why_not; isStruct(*alternative))
    return structFor(value, alternative, why_not).has_value();
  return own->isSubtypeOf(alternative) ||
         ((own->hasAny() || holdsStructs(*alternative)) && canBeTakenAs(value, alternative));
}

absl::Status integerOverflow(int64_t value) {
  return scriptException(ExceptionKind::OverflowError,
                         absl::StrCat(value, " is out of range for the host's integer type"));
}

absl::Status integerOverflow(uint64_t value) {
  return scriptException(ExceptionKind::OverflowError,
                         absl::StrCat(value, " is out of range for a 64-bit `int`"));
}

}  // namespace internal
}  // namespace wick
