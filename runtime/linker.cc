#include "wick/runtime/linker.h"

#include <exception>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/cord.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"

namespace wick::runtime {
namespace {

constexpr std::string_view kKindPayload = "wick/exception-kind";
constexpr std::string_view kNotYetPayload = "wick/not-yet";

}  // namespace

absl::Status scriptException(ExceptionKind kind, std::string_view message) {
  absl::Status status = absl::UnknownError(message);
  status.SetPayload(kKindPayload,
                    absl::Cord(std::string_view(absl::StrCat(static_cast<int>(kind)))));
  return status;
}

ExceptionKind exceptionKindOf(const absl::Status& status) {
  const auto payload = status.GetPayload(kKindPayload);
  int kind = 0;
  if (payload && absl::SimpleAtoi(std::string(*payload), &kind)) {
    return static_cast<ExceptionKind>(kind);
  }
  return ExceptionKind::RuntimeError;
}

absl::Status notYet() {
  absl::Status status = absl::UnavailableError("not yet");
  status.SetPayload(kNotYetPayload, absl::Cord());
  return status;
}

bool isNotYet(const absl::Status& status) { return status.GetPayload(kNotYetPayload).has_value(); }

std::string describeOpaque(const IValue& opaque, bool as_repr) {
  return opaque.isDevice() && !as_repr ? opaque.toDeviceName() : opaque.repr();
}

std::string Linker::describe(const IValue& opaque, bool as_repr) const {
  return describeOpaque(opaque, as_repr);
}

absl::Status statusOfCurrentException() {
  try {
    throw;
  } catch (const absl::BadStatusOrAccess& exception) {
    return exception.status();
  } catch (const std::bad_alloc&) {
    return scriptException(ExceptionKind::MemoryError, "the host is out of memory");
  } catch (const std::invalid_argument& exception) {
    return scriptException(ExceptionKind::ValueError, exception.what());
  } catch (const std::domain_error& exception) {
    return scriptException(ExceptionKind::ValueError, exception.what());
  } catch (const std::out_of_range& exception) {
    return scriptException(ExceptionKind::IndexError, exception.what());
  } catch (const std::overflow_error& exception) {
    return scriptException(ExceptionKind::OverflowError, exception.what());
  } catch (const std::exception& exception) {
    return scriptException(ExceptionKind::RuntimeError, exception.what());
  } catch (...) {
    return scriptException(ExceptionKind::RuntimeError, "the host threw a C++ exception");
  }
}

}  // namespace wick::runtime
