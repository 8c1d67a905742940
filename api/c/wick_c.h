// Wick's C API, which is all that libwick.so exports. docs/embedding.md is the guide.
//
// Whatever a function gives as a pointer that is not const is the caller's, to pass to the matching
// `_free` function, which also takes NULL. A const pointer lasts as long as the object it came
// from. Arguments are copied. Text is UTF-8. A function that allocates gives NULL if memory runs
// out.
//
// Threads may share environments, programs and values. An instance is for one thread at a time.

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wick_value wick_value;
typedef struct wick_error wick_error;
typedef struct wick_environment wick_environment;
typedef struct wick_program wick_program;
typedef struct wick_instance wick_instance;

const char* wick_version(void);

// Errors. A `wick_error**` may be NULL. It is set only if the call fails, and then to NULL if
// there was no memory for an error.

// Such as "ValueError: text".
const char* wick_error_message(const wick_error* error);
// The exception's class and its traceback. Both are empty unless a script raised.
const char* wick_error_class(const wick_error* error);
const char* wick_error_traceback(const wick_error* error);
void wick_error_free(wick_error* error);

// Values.

typedef enum wick_kind {
  WICK_NONE,
  WICK_BOOL,
  WICK_INT,
  WICK_FLOAT,
  WICK_STR,
  WICK_LIST,
  WICK_TUPLE,
  WICK_SET,
  WICK_DICT,
  WICK_OBJECT,  // its items are its attributes
  WICK_OTHER,   // it can only be shown, and passed back
} wick_kind;

wick_value* wick_none(void);
wick_value* wick_bool(bool value);
wick_value* wick_int(int64_t value);
wick_value* wick_float(double value);
wick_value* wick_str(const char* text, size_t size);
// `kind` is WICK_LIST, WICK_TUPLE or WICK_SET; or WICK_DICT, with keys and values by turns.
wick_value* wick_container(wick_kind kind, const wick_value* const* items, size_t count);
wick_value* wick_value_copy(const wick_value* value);
void wick_value_free(wick_value* value);

// Each of these gives false, zero or NULL for a value of another kind.
wick_kind wick_value_kind(const wick_value* value);
bool wick_value_bool(const wick_value* value);
// These two also take a narrower number. An int of more than 64 bits is a WICK_OTHER.
int64_t wick_value_int(const wick_value* value);
double wick_value_float(const wick_value* value);
// A NUL follows the text. `size` may be NULL.
const char* wick_value_str(const wick_value* value, size_t* size);
// How many items or entries a container has. The item of a dict's entry is its value.
size_t wick_value_size(const wick_value* value);
const wick_value* wick_value_item(const wick_value* value, size_t index);
const wick_value* wick_value_key(const wick_value* value, size_t index);
// A str, with what Python's `repr` shows.
wick_value* wick_value_repr(const wick_value* value);

// Environments.

// Gets a value of the right type for each parameter, and hands over a new value as its result. To
// fail it gives NULL, after wick_raise() or after a wick_call() whose exception is to go on.
typedef wick_value* (*wick_callback)(void* data, wick_instance* caller,
                                     const wick_value* const* arguments, size_t count);

typedef struct wick_function {
  const char* signature;  // such as "tax(float net, float rate=0.2) -> float"
  wick_callback callback;
  void* data;
} wick_function;

// Scripts get these functions, Python's builtins, and nothing else.
wick_environment* wick_environment_new(const wick_function* functions, size_t count,
                                       wick_error** error);
void wick_environment_free(wick_environment* environment);

// Programs. One may outlive its environment.

typedef struct wick_diagnostic {
  bool is_error;  // or else a warning
  const char* code;
  const char* message;
  const char* file;
  uint32_t line, column, end_line, end_column;  // from 1; 0 if it has no place
} wick_diagnostic;

// There is a result even if the script is wrong.
wick_program* wick_compile(const wick_environment* environment, const char* name, const char* text,
                           size_t size);
// The same, but it refuses each operation that would be resolved as the script runs, and each read
// of a local that may be unset.
wick_program* wick_compile_strict(const wick_environment* environment, const char* name,
                                  const char* text, size_t size);
bool wick_program_ok(const wick_program* program);
// NULL past the last one.
const wick_diagnostic* wick_program_diagnostic(const wick_program* program, size_t index);
// All the diagnostics, as `wick check` prints them.
const char* wick_program_report(const wick_program* program);
void wick_program_free(wick_program* program);

// Instances. One may outlive its program.

typedef void (*wick_print)(void* data, const char* text, size_t size);

// Zero means the default: no limit on steps or time, 1 GiB, 10,000 calls deep, and no printing.
typedef struct wick_instance_options {
  uint64_t max_steps;
  uint64_t max_memory_bytes;
  uint64_t max_nanoseconds;
  uint32_t max_depth;
  wick_print print;
  void* data;  // for `print`, and for wick_instance_data()
} wick_instance_options;

// NULL unless the program is ok. `options` may be NULL.
wick_instance* wick_instance_new(const wick_program* program, const wick_instance_options* options);
void* wick_instance_data(const wick_instance* instance);
// Ends the call in progress, if there is one. Any thread, or a callback, may call it.
void wick_instance_cancel(wick_instance* instance);
void wick_instance_free(wick_instance* instance);

// Runs the script's top level, unless that has been done. Otherwise the first call does. If it
// fails its work is dropped, and the next call starts it afresh.
bool wick_instance_initialize(wick_instance* instance, wick_error** error);
// NULL if it fails, after which the instance can still be used.
wick_value* wick_call(wick_instance* instance, const char* function,
                      const wick_value* const* arguments, size_t count, wick_error** error);

// For a callback: `return wick_raise(caller, "KeyError", "no such row");`. A name that is neither
// Exception nor one of its builtin subclasses means RuntimeError. It gives NULL.
wick_value* wick_raise(wick_instance* caller, const char* exception_class, const char* message);

#ifdef __cplusplus
}
#endif
