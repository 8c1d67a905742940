#pragma once

// Python 3.12 has Unicode 15.0, and utf8proc may have a later one. These undo the difference.
namespace wick {

// Whether one of the versions up to 17.0 added the character, so that Python takes it as
// unassigned.
bool isNewerThanPython(char32_t c);

// A `utf8proc_category_t`.
int pythonCategoryOf(char32_t c);

}  // namespace wick
