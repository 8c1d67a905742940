#include "wick/runtime/linker.h"

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/cord.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"

namespace wick::runtime {
namespace {

constexpr std::string_view kKindPayload = "wick/exception-kind";

}  // namespace

absl::Status scriptException(ExceptionKind kind, std::string_view message) {
  absl::Status status = absl::UnknownError(message);
  status.SetPayload(kKindPayload,
                    absl::Cord(std::string_view(absl::StrCat(static_cast<int>(kind)))));
  return status;
}

ExceptionKind exceptionKindOf(const absl::Status& status) {
  const std::optional<absl::Cord> payload = status.GetPayload(kKindPayload);
  int kind = 0;
  if (payload && absl::SimpleAtoi(std::string(*payload), &kind)) {
    return static_cast<ExceptionKind>(kind);
  }
  return ExceptionKind::RuntimeError;
}

std::string describeOpaque(const IValue& opaque, bool as_repr) {
  return opaque.isDevice() && !as_repr ? opaque.toDeviceName() : opaque.repr();
}

std::string Linker::describe(const IValue& opaque, bool as_repr) const {
  return describeOpaque(opaque, as_repr);
}

}  // namespace wick::runtime
