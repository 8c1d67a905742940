#pragma once

// All that a C++ host needs. docs/embedding.md is the guide.
//
//   EnvironmentBuilder  says, once, what scripts may use
//   Environment         checks and compiles scripts, on any thread
//   Program             is a compiled script, shared by threads
//   Function            is a typed handle to one of its functions
//   Instance            runs a program, with its own values and limits
//   Callback, Object    hold a function or an object of one instance's
//   Task                is a call that can pause

// IWYU pragma: begin_exports
#include "wick/api/binder.h"
#include "wick/api/callback.h"
#include "wick/api/convert.h"
#include "wick/api/convert_struct.h"
#include "wick/api/environment.h"
#include "wick/api/environment_builder.h"
#include "wick/api/frontend.h"
#include "wick/api/function.h"
#include "wick/api/host_error.h"
#include "wick/api/instance.h"
#include "wick/api/interface.h"
#include "wick/api/object.h"
#include "wick/api/program.h"
#include "wick/api/task.h"
#include "wick/api/version.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/resolver/resolver.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/simple_value.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/schema_info.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/types.h"
// IWYU pragma: end_exports
