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
  WICK_OBJECT,   // its items are its attributes
  WICK_OTHER,    // it can only be shown, and passed back
  WICK_HANDLE,   // it keeps a value of one instance's alive, and may outlive that
  WICK_POINTER,  // an object of one of the host's classes
  WICK_BYTES,    // or a bytearray
} wick_kind;

wick_value* wick_none(void);
wick_value* wick_bool(bool value);
wick_value* wick_int(int64_t value);
wick_value* wick_float(double value);
wick_value* wick_str(const char* text, size_t size);
wick_value* wick_bytes(const void* data, size_t size);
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
const void* wick_value_bytes(const wick_value* value, size_t* size);
// How many items or entries a container has. The item of a dict's entry is its value.
size_t wick_value_size(const wick_value* value);
const wick_value* wick_value_item(const wick_value* value, size_t index);
const wick_value* wick_value_key(const wick_value* value, size_t index);
void* wick_value_pointer(const wick_value* value);
// Whether two handles hold one object, or equal functions.
bool wick_value_same(const wick_value* a, const wick_value* b);
// A str, with what Python's `repr` shows.
wick_value* wick_value_repr(const wick_value* value);

// Environments.

// Gets a value of the right type for each parameter, and hands over a new value as its result. To
// fail it gives NULL, after wick_raise() or after a call whose exception is to go on. It gets a
// handle for a parameter of type `object`, a `Callable`, an `Iterator` or a protocol.
typedef wick_value* (*wick_callback)(void* data, wick_instance* caller,
                                     const wick_value* const* arguments, size_t count);

typedef struct wick_function {
  // In Python's notation, "def tax(net: float, rate: float = 0.2) -> float"; or in PyTorch's,
  // "tax(float net, float rate=0.2) -> float"; or the bare name of what the stub declares. That is
  // "Room" for a constructor, and "Room.area" for a method. An attribute's callback gets the object
  // to read it, and then the value too to assign it. Overloads of one name share a callback.
  const char* signature;
  wick_callback callback;
  void* data;
} wick_function;

// Scripts get these functions, Python's builtins, and nothing else.
wick_environment* wick_environment_new(const wick_function* functions, size_t count,
                                       wick_error** error);

typedef struct wick_module {
  const char* path;  // such as "shapes/square.py"
  const char* text;
} wick_module;

// What is zero is left out.
typedef struct wick_environment_options {
  const wick_function* functions;
  size_t function_count;
  // The text of a `.pyi` file, which declares classes, protocols, constants and functions.
  const char* stub;
  // What scripts can import: these, or else the scripts in this folder, but not both.
  const wick_module* modules;
  size_t module_count;
  const char* import_folder;
  // Runs hot functions as machine code, where Wick can generate that.
  bool native_code;
} wick_environment_options;

wick_environment* wick_environment_with(const wick_environment_options* options,
                                        wick_error** error);
// A str: the stub of all that it declares, for editors and `wick check --stub`.
wick_value* wick_environment_stub(const wick_environment* environment);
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

// For a callback, which should give NULL if one of these fails. No script can catch that.
bool wick_charge_steps(wick_instance* caller, uint64_t steps);
// The bytes count against the limit until the value and its copies are freed.
wick_value* wick_charge_memory(wick_instance* caller, size_t bytes);
// Ends the outermost call with a CancelledError. It gives NULL.
wick_value* wick_abort(wick_instance* caller, const char* message);

// An object of a class that the stub declares. `destroy` may be NULL. It is called once nothing
// holds the object, or at once if this fails.
wick_value* wick_pointer(wick_instance* instance, const char* class_name, void* pointer,
                         void (*destroy)(void* pointer));

// Runs the top level of `instance`, and gives its variables the values that they have in `old`
// where those still fit. The result is a dict: for each variable that was dropped, why.
wick_value* wick_instance_reload_from(wick_instance* instance, wick_instance* old,
                                      wick_error** error);

// Handles. These functions give a number, a str or the like as it is, and any other value as a
// handle. A handle can be passed wherever its value could, but only to its own instance.

// An attribute or a bound method of `object`; or, if that is NULL, a module-level variable or
// function.
wick_value* wick_get(wick_instance* instance, const wick_value* object, const char* name,
                     wick_error** error);
// Calls one of the script's classes or functions by name.
wick_value* wick_construct(wick_instance* instance, const char* name,
                           const wick_value* const* arguments, size_t count, wick_error** error);
wick_value* wick_invoke(wick_instance* instance, const wick_value* function,
                        const wick_value* const* arguments, size_t count, wick_error** error);
// A copy of what a handle holds, as wick_call() would give it.
wick_value* wick_read(wick_instance* instance, const wick_value* handle, wick_error** error);

// Tasks: calls that can pause. A task is a handle, and that of a generator is a task too.

typedef enum wick_task_state {
  WICK_TASK_PAUSED,   // it has spent its steps
  WICK_TASK_WAITING,  // a callback has given wick_not_yet()
  WICK_TASK_YIELDED,
  WICK_TASK_FINISHED,
  WICK_TASK_ERROR,
} wick_task_state;

// It runs none of the call.
wick_value* wick_task_start(wick_instance* instance, const wick_value* function,
                            const wick_value* const* arguments, size_t count, wick_error** error);
// Zero steps means no budget.
wick_task_state wick_task_resume(wick_instance* instance, const wick_value* task, uint64_t steps,
                                 wick_error** error);
// What the callback that it waits for is to return, or to raise.
bool wick_task_answer(wick_instance* instance, const wick_value* task, const wick_value* result,
                      wick_error** error);
bool wick_task_raise(wick_instance* instance, const wick_value* task, const char* exception_class,
                     const char* message, wick_error** error);
// What it has returned, or has just yielded.
wick_value* wick_task_value(wick_instance* instance, const wick_value* task, wick_error** error);
// For a callback: the task that is running, or None.
wick_value* wick_task_current(wick_instance* caller);
// For a callback: `return wick_not_yet(caller);` pauses that task. It gives NULL.
wick_value* wick_not_yet(wick_instance* caller);

#ifdef __cplusplus
}
#endif
