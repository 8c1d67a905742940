#pragma once
#include "wick/types/abstract_type.h"

// Every kind of type, and what can be asked of types.

#include "wick/types/class_type.h"         // IWYU pragma: export
#include "wick/types/dict_type.h"          // IWYU pragma: export
#include "wick/types/exception_classes.h"  // IWYU pragma: export
#include "wick/types/function_type.h"      // IWYU pragma: export
#include "wick/types/future_type.h"        // IWYU pragma: export
#include "wick/types/leaf_types.h"         // IWYU pragma: export
#include "wick/types/list_type.h"          // IWYU pragma: export
#include "wick/types/tensor_type.h"        // IWYU pragma: export
#include "wick/types/tuple_type.h"         // IWYU pragma: export
#include "wick/types/type.h"               // IWYU pragma: export
#include "wick/types/unify.h"              // IWYU pragma: export
#include "wick/types/union_type.h"         // IWYU pragma: export
#include "wick/types/var_type.h"           // IWYU pragma: export
#include "wick/types/why_not.h"            // IWYU pragma: export
