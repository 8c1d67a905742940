#include "wick/api/host_error.h"

#include <exception>
#include <new>
#include <stdexcept>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/types/exception_classes.h"

namespace wick::internal {

absl::Status currentExceptionToScriptError() {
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

}  // namespace wick::internal
