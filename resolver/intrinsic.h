#pragma once

#include <cstdint>

namespace wick {

// Names whose meaning depends on the syntax round them. A resolver says which name is which, and
// the checker does the rest.
enum class Intrinsic : uint8_t {
  None,

  // In annotations. isinstance() takes the first four bare, for any list, dict, set or tuple.
  List,
  Dict,
  Set,
  Tuple,
  Optional,
  Union,
  Callable,
  Future,
  Await,
  RRef,
  Final,    // and ClassVar, Annotated: the first argument is the type
  Literal,  // the type of its arguments
  TypeAlias,
  Self,
  Sequence,       // and Iterable, Collection: a list
  Mapping,        // a dict
  Broadcasting1,  // BroadcastingList1[int], and the next two
  Broadcasting2,
  Broadcasting3,

  // Bases of classes.
  Object,  // and ABC
  NamedTuple,
  Enum,
  IntEnum,
  StrEnum,
  Protocol,
  Module,  // in an archive's code

  // Decorators.
  StaticMethod,
  ClassMethod,
  Property,
  AbstractMethod,
  Dataclass,
  Script,
  Interface,
  Unused,    // and ignore: the body is not compiled, and calling it raises
  Overload,  // a signature for a later definition
  Manager,   // the body runs inside `with` the decorator
  NoEffect,  // export, final, override

  // Calls.
  Auto,
  Field,
  Super,
  IsInstance,
  JitIsInstance,
  Annotate,       // torch.jit.annotate(T, value)
  Cast,           // typing.cast(T, value), and an archive's unchecked_cast: checked as it runs
  Uninitialized,  // an archive's uninitialized(T)
  RevealType,
};

}  // namespace wick
