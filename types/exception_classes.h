#pragma once

#include <cstdint>
#include <string_view>

#include "wick/types/class_type.h"

namespace wick {

// Python's builtin exception classes, each after its base.
enum class ExceptionKind : uint8_t {
  BaseException,
  SystemExit,
  KeyboardInterrupt,
  GeneratorExit,
  // Wick's own, which end a run.
  StepLimitError,
  TimeLimitError,
  CancelledError,
  Exception,
  ArithmeticError,
  FloatingPointError,
  OverflowError,
  ZeroDivisionError,
  AssertionError,
  AttributeError,
  BufferError,
  EOFError,
  ImportError,
  ModuleNotFoundError,
  LookupError,
  IndexError,
  KeyError,
  MemoryError,
  NameError,
  UnboundLocalError,
  OSError,
  ConnectionError,
  FileExistsError,
  FileNotFoundError,
  IsADirectoryError,
  NotADirectoryError,
  PermissionError,
  TimeoutError,
  ReferenceError,
  RuntimeError,
  NotImplementedError,
  RecursionError,
  StopIteration,
  SyntaxError,
  SystemError,
  TypeError,
  ValueError,
  UnicodeError,
  UnicodeDecodeError,
  UnicodeEncodeError,
  Warning,
  DeprecationWarning,
  FutureWarning,
  ImportWarning,
  PendingDeprecationWarning,
  ResourceWarning,
  RuntimeWarning,
  SyntaxWarning,
  UnicodeWarning,
  UserWarning,
};

// These classes are immortal, and made on first use. `BaseException` has the one attribute, in
// slot 0: `args: Tuple[Any, ...]`.
const ClassType* exceptionClass(ExceptionKind kind);

// Null if `name` is no builtin exception. It knows the aliases `IOError` and `EnvironmentError`.
const ClassType* findExceptionClass(std::string_view name);

}  // namespace wick
