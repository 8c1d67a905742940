#pragma once

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/scope.h"

// Locals that may be read while they have no value. Once a pass has met such a read, the next has
// the local hold a placeholder until it is set. That flows through branches, loops and handlers as
// any value does, and a read that may find it is checked as it runs.
namespace wick::check {

// Asks for another pass, in which the read at `use` is checked.
void requireCheckedRead(Context& context, const Local& local, SourceRange use);
// For a local that has just been declared: gives it the placeholder, if an earlier pass asked.
void prepareForCheckedReads(Context& context, Local& local);

Value* emitPlaceholder(Context& context);
bool isPlaceholder(const TypePtr& type);

// Reads a local that `may_be_unset`, and that has a value on some path to here.
Value* readChecked(Context& context, const Local& local, SourceRange use);
void raiseUnboundLocal(Context& context, const Local& local);

// Once a local is deleted, nested functions find the placeholder in its scope's environment.
void deleteCaptured(Context& context, Local& local);
// Reads a local from that environment, and raises if it has been deleted.
Value* readCaptured(Context& context, Local& local);

}  // namespace wick::check
