#include "wick/api/host_values.h"

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/api/host_error.h"
#include "wick/types/leaf_types.h"

namespace wick {
namespace {

const HostObject& objectOf(const IValue& value) {
  return *static_cast<const HostObject*>(value.toOpaque().get());
}

const HostObject& outermost(const HostObject& object) {
  return object.whole ? *object.whole : object;
}

}  // namespace

bool HostTypes::add(TypeKey key, ClassTypePtr type) {
  const auto [entry, is_new] = types_.try_emplace(key);
  if (is_new) entry->second = std::move(type);
  return is_new;
}

TypePtr HostTypes::find(TypeKey key) const {
  const auto found = types_.find(key);
  return found != types_.end() ? TypePtr(found->second) : ErrorType::get();
}

Conversion::~Conversion() {
  for (const std::shared_ptr<void>& loan : loans_) {
    static_cast<HostObject*>(loan.get())->address = nullptr;
  }
}

void Conversion::fail(ExceptionKind kind, std::string_view message) {
  fail(scriptException(kind, message));
}

IValue Conversion::wrap(TypeKey key, HostObject object) {
  const void* identity = object.address;
  if (identity == nullptr) {
    fail(ExceptionKind::TypeError, "the host gave a null pointer for an object");
    return {};
  }
  return IValue::opaque(types_.find(key), std::make_shared<HostObject>(std::move(object)),
                        identity);
}

IValue Conversion::lend(TypeKey key, void* address, bool is_const) {
  if (!loans_allowed_) {
    fail(ExceptionKind::TypeError, "the host gave a pointer without saying who owns the object");
    return {};
  }
  IValue value = wrap(key, {.address = address, .is_const = is_const});
  if (value.isOpaque()) loans_.push_back(value.toOpaque());
  return value;
}

IValue Conversion::wrapField(TypeKey key, void* address, bool is_const, const IValue& whole) {
  auto object = std::static_pointer_cast<const HostObject>(whole.toOpaque());
  return wrap(key, {.address = address,
                    .whole = object->whole ? object->whole : object,
                    .is_const = is_const || object->is_const});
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

void* Conversion::address(const IValue& value, bool for_writing) {
  const HostObject& object = objectOf(value);
  const auto refuse = [&](ExceptionKind kind, std::string_view problem) {
    fail(kind, absl::StrCat("this `", value.type()->annotation_str(), "` ", problem));
    return nullptr;
  };
  if (outermost(object).address == nullptr) {
    return refuse(ExceptionKind::ReferenceError, "was lent for a call that has ended");
  }
  if (for_writing && object.is_const) return refuse(ExceptionKind::TypeError, "is read-only");
  return object.address;
}

std::shared_ptr<void> Conversion::share(const IValue& value, bool for_writing) {
  void* object = address(value, for_writing);
  const std::shared_ptr<void>& owner = outermost(objectOf(value)).owner;
  if (object != nullptr && owner) return {owner, object};
  fail(ExceptionKind::TypeError, absl::StrCat("this `", value.type()->annotation_str(),
                                              "` is only borrowed, so it can't be kept"));
  return nullptr;
}

namespace internal {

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
