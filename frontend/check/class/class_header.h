#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/frontend/check/decl/type_variable.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/intrinsic.h"
#include "wick/types/class_type.h"

namespace wick::check {

class Module;

// How much of a class can be relied on, once mistakes in it have been reported.
enum class ClassHealth : uint8_t {
  Sound,
  Broken,       // A missing member is not reported.
  UnknownBase,  // Nothing in its methods can be made sense of either.
};

// What a class's decorators and bases say about it.
struct ClassHeader {
  std::string_view name;
  std::string module;  // its `__module__`, if its body gives one
  std::string path;    // what comes before the name in its `__qualname__`
  SourceRange range;
  uint32_t index = 0;  // of the top-level statement
  ClassFlavor flavor = ClassFlavor::Object;
  ClassHealth health = ClassHealth::Sound;
  // The objects have the layout of `base`. `ancestors` are all that the class derives from, in the
  // order in which Python searches them. Each is a script's class or a builtin exception.
  ClassTypePtr base;
  std::vector<const ClassType*> ancestors;
  // The list, dict or set that it derives from, however indirectly, with `Any` for what it holds.
  TypePtr container;
  bool is_ordered_dict = false;
  std::vector<Abstract> abstract_bases;
  // The host's interfaces among its bases. They give it nothing, but it must fit them.
  std::vector<ClassTypePtr> promised;
  bool enforces_abstract_methods = false;
  // The methods that a base such as `Sized` leaves abstract.
  std::vector<std::string_view> required_methods;
  bool is_runtime_checkable = false;
  TypeBindings type_parameters;
  // The bases that are classes, as they are written, with any type arguments.
  std::vector<const ast::Expr*> written_bases;

  // The keywords among its bases, which go to a base's `__init_subclass__`.
  std::vector<std::pair<std::string_view, IValue>> keywords;

  std::optional<ClassType::DataclassOptions> dataclass;
  bool has_slots = false;
  bool is_keyword_only = false;
  bool generates_init = true;
  bool generates_repr = true;
  bool has_unsafe_hash = false;
  bool has_total_ordering = false;
  std::optional<std::string_view> doc;
  bool has_computed_doc = false;
  // An enum whose members are made as the script runs: see ObjectEnumClass.
  bool is_object_enum = false;

  // Of an enum: Enum, IntEnum or StrEnum, and `int` or `str` if its members are those too.
  Intrinsic enum_base = Intrinsic::None;
  TypePtr acts_as;
};

// Reports a combination of bases whose objects would have no one layout, and leaves a valid one.
ClassHeader readClassHeader(Module& module, const ast::ClassDef& def, uint32_t index);

}  // namespace wick::check
