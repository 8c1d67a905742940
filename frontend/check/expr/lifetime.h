#pragma once

// How long a local holds its value. That shows only in a unit that closes generators. There, a
// local that may lead to one is kept in a slot, which holds the value for as long as Python would.
// It is also read from there, so that no other copy outlasts it.

namespace wick {
class Value;
}  // namespace wick

namespace wick::check {

class Context;
struct Local;

// The generator that is being checked has something to do if it is dropped.
void noteCleanup(Context& context);

// Is called as the local is given a value.
void keepValue(Context& context, Local& local, Value* value);
// Is called as it loses one.
void letGo(Context& context, const Local& local);
// Keeps a value until the function ends.
void keepToTheEnd(Context& context, Value* value);

// The value of a local that has one, under its narrowed type.
Value* readLocal(Context& context, const Local& local);

}  // namespace wick::check
