#pragma once

#include <string>

#include "wick/source/source.h"

namespace wick::archive {

// Says which line of Python each piece of a saved file came from. `record` is that file's
// `.debug_pkl`, which is parsed only when it is asked. A damaged one knows nothing.
OriginLookup originsIn(std::string record);

}  // namespace wick::archive
