#pragma once

namespace wick::check {

class ScriptFunction;

// Reports what the body of a generic function does with a parameter of type `T` that not every `T`
// allows. It is an error if nothing calls the function. Otherwise each specialisation has been
// checked for its own types, and it is a warning. Call it once all code is checked.
void checkUsesOfTypeVariables(ScriptFunction& function);

}  // namespace wick::check
