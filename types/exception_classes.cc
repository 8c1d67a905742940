#include "wick/types/exception_classes.h"

#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>

#include "types/type_table.h"
#include "wick/types/leaf_types.h"
#include "wick/types/tuple_type.h"

namespace wick {
namespace {

using enum ExceptionKind;

struct Definition {
  ExceptionKind kind;
  std::string_view name;
  ExceptionKind base;  // The root names itself.
};

constexpr Definition kDefinitions[] = {
    {BaseException, "BaseException", BaseException},
    {SystemExit, "SystemExit", BaseException},
    {KeyboardInterrupt, "KeyboardInterrupt", BaseException},
    {GeneratorExit, "GeneratorExit", BaseException},
    {StepLimitError, "StepLimitError", BaseException},
    {TimeLimitError, "TimeLimitError", BaseException},
    {CancelledError, "CancelledError", BaseException},
    {Exception, "Exception", BaseException},
    {ArithmeticError, "ArithmeticError", Exception},
    {FloatingPointError, "FloatingPointError", ArithmeticError},
    {OverflowError, "OverflowError", ArithmeticError},
    {ZeroDivisionError, "ZeroDivisionError", ArithmeticError},
    {AssertionError, "AssertionError", Exception},
    {AttributeError, "AttributeError", Exception},
    {BufferError, "BufferError", Exception},
    {EOFError, "EOFError", Exception},
    {ImportError, "ImportError", Exception},
    {ModuleNotFoundError, "ModuleNotFoundError", ImportError},
    {LookupError, "LookupError", Exception},
    {IndexError, "IndexError", LookupError},
    {KeyError, "KeyError", LookupError},
    {MemoryError, "MemoryError", Exception},
    {NameError, "NameError", Exception},
    {UnboundLocalError, "UnboundLocalError", NameError},
    {OSError, "OSError", Exception},
    {ConnectionError, "ConnectionError", OSError},
    {FileExistsError, "FileExistsError", OSError},
    {FileNotFoundError, "FileNotFoundError", OSError},
    {IsADirectoryError, "IsADirectoryError", OSError},
    {NotADirectoryError, "NotADirectoryError", OSError},
    {PermissionError, "PermissionError", OSError},
    {TimeoutError, "TimeoutError", OSError},
    {ReferenceError, "ReferenceError", Exception},
    {RuntimeError, "RuntimeError", Exception},
    {NotImplementedError, "NotImplementedError", RuntimeError},
    {RecursionError, "RecursionError", RuntimeError},
    {StopIteration, "StopIteration", Exception},
    {SyntaxError, "SyntaxError", Exception},
    {SystemError, "SystemError", Exception},
    {TypeError, "TypeError", Exception},
    {ValueError, "ValueError", Exception},
    {UnicodeError, "UnicodeError", ValueError},
    {UnicodeDecodeError, "UnicodeDecodeError", UnicodeError},
    {UnicodeEncodeError, "UnicodeEncodeError", UnicodeError},
    {Warning, "Warning", Exception},
    {DeprecationWarning, "DeprecationWarning", Warning},
    {FutureWarning, "FutureWarning", Warning},
    {ImportWarning, "ImportWarning", Warning},
    {PendingDeprecationWarning, "PendingDeprecationWarning", Warning},
    {ResourceWarning, "ResourceWarning", Warning},
    {RuntimeWarning, "RuntimeWarning", Warning},
    {SyntaxWarning, "SyntaxWarning", Warning},
    {UnicodeWarning, "UnicodeWarning", Warning},
    {UserWarning, "UserWarning", Warning},
};
static_assert(std::size(kDefinitions) == static_cast<size_t>(UserWarning) + 1);

using Classes = std::array<const ClassType*, std::size(kDefinitions)>;

Classes makeClasses() {
  Classes classes = {};
  for (const auto& [kind, name, base] : kDefinitions) {
    const MutableClassTypePtr type = ClassType::create(name, ClassFlavor::Exception);
    TypeTable::makeImmortal(*type);
    if (kind == base) {
      type->addAttribute("args", VarTupleType::create(AnyType::get()));
    } else {
      type->setBase(classes[static_cast<size_t>(base)]);
    }
    classes[static_cast<size_t>(kind)] = type.get();
  }
  return classes;
}

}  // namespace

const ClassType* exceptionClass(ExceptionKind kind) {
  static const Classes kClasses = makeClasses();
  return kClasses[static_cast<size_t>(kind)];
}

const ClassType* findExceptionClass(std::string_view name) {
  if (name == "IOError" || name == "EnvironmentError") return exceptionClass(OSError);
  for (const Definition& definition : kDefinitions) {
    if (definition.name == name) return exceptionClass(definition.kind);
  }
  return nullptr;
}

}  // namespace wick
