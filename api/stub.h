#pragma once

#include <string>

#include "absl/status/status.h"
#include "wick/api/declarations.h"
#include "wick/api/script.h"

// A `.pyi` stub describes a host to editors, and to `wick check --stub`. A namespace is written as
// a class that derives from `ModuleType`, and a variable as a name with no value.
namespace wick {

std::string writeStub(const Declarations& declarations);

// Adds what the stub declares. The message of an error is a report of all the stub's mistakes.
absl::Status readStub(const Script& stub, Declarations& declarations);

}  // namespace wick
