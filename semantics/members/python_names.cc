#include "wick/semantics/members/python_names.h"

#include "absl/algorithm/container.h"
#include "absl/base/no_destructor.h"
#include "absl/strings/str_split.h"
#include "wick/types/exception_classes.h"
#include "wick/types/types.h"

namespace wick {
namespace {

bool isAmong(std::string_view name, std::string_view names) {
  return absl::c_linear_search(absl::StrSplit(names, ' '), name);
}

struct BuiltinNames {
  TypePtr type;
  std::string_view names;
};

std::vector<BuiltinNames> listBuiltinNames() {
  const TypePtr& any = AnyType::get();
  return {
      {NoneType::get(), "__bool__"},
      {unionOf({IntType::get(), BoolType::get()}),
       "__abs__ __add__ __and__ __bool__ __ceil__ __divmod__ __float__ __floor__ "
       "__floordiv__ __getnewargs__ __index__ __int__ __invert__ __lshift__ __mod__ __mul__ "
       "__neg__ __or__ __pos__ __pow__ __radd__ __rand__ __rdivmod__ __rfloordiv__ "
       "__rlshift__ __rmod__ __rmul__ __ror__ __round__ __rpow__ __rrshift__ __rshift__ "
       "__rsub__ __rtruediv__ __rxor__ __sub__ __truediv__ __trunc__ __xor__ "
       "as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag "
       "is_integer numerator real to_bytes"},
      {FloatType::get(),
       "__abs__ __add__ __bool__ __ceil__ __divmod__ __float__ __floor__ __floordiv__ "
       "__getformat__ __getnewargs__ __int__ __mod__ __mul__ __neg__ __pos__ __pow__ "
       "__radd__ __rdivmod__ __rfloordiv__ __rmod__ __rmul__ __round__ __rpow__ __rsub__ "
       "__rtruediv__ __sub__ __truediv__ __trunc__ as_integer_ratio conjugate fromhex hex "
       "imag is_integer real"},
      {ComplexType::get(),
       "__abs__ __add__ __bool__ __complex__ __getnewargs__ __mul__ __neg__ __pos__ __pow__ "
       "__radd__ __rmul__ __rpow__ __rsub__ __rtruediv__ __sub__ __truediv__ conjugate imag "
       "real"},
      {StringType::get(),
       "__add__ __contains__ __getitem__ __getnewargs__ __iter__ __len__ __mod__ __mul__ "
       "__rmod__ __rmul__ capitalize casefold center count encode endswith expandtabs find "
       "format format_map index isalnum isalpha isascii isdecimal isdigit isidentifier "
       "islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip "
       "maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition "
       "rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill"},
      {BytesType::get(),
       "__add__ __buffer__ __contains__ __getitem__ __iter__ __len__ __mod__ __mul__ __rmod__ "
       "__rmul__"},
      {AbstractType::create(Abstract::FrozenSet),
       "__and__ __class_getitem__ __contains__ __iter__ __len__ __or__ __rand__ __ror__ __rsub__ "
       "__rxor__ __sub__ __xor__"},
      {ByteArrayType::get(), "__delitem__ __iadd__ __imul__ __setitem__"},
      {ListType::create(any),
       "__add__ __class_getitem__ __contains__ __delitem__ __getitem__ __iadd__ __imul__ "
       "__iter__ __len__ __mul__ __reversed__ __rmul__ __setitem__ append clear copy count "
       "extend index insert pop remove reverse sort"},
      {dictOf(any, any),
       "__class_getitem__ __contains__ __delitem__ __getitem__ __ior__ __iter__ __len__ "
       "__or__ __reversed__ __ror__ __setitem__ clear copy fromkeys get items keys pop "
       "popitem setdefault update values"},
      {setOf(any),
       "__and__ __class_getitem__ __contains__ __iand__ __ior__ __isub__ __iter__ __ixor__ "
       "__len__ __or__ __rand__ __ror__ __rsub__ __rxor__ __sub__ __xor__ add clear copy "
       "difference difference_update discard intersection intersection_update isdisjoint "
       "issubset issuperset pop remove symmetric_difference symmetric_difference_update "
       "union update"},
      {VarTupleType::create(any),
       "__add__ __class_getitem__ __contains__ __getitem__ __getnewargs__ __iter__ __len__ "
       "__mul__ __rmul__ count index"},
      {AbstractType::create(Abstract::Range),
       "__bool__ __contains__ __getitem__ __iter__ __len__ __reversed__ count index start "
       "step stop"},
      {AbstractType::create(Abstract::Slice), "indices start step stop"},
      {unionOf(
           {AbstractType::create(Abstract::KeysView), AbstractType::create(Abstract::ItemsView)}),
       "__and__ __contains__ __iter__ __len__ __or__ __rand__ __reversed__ __ror__ __rsub__ "
       "__rxor__ __sub__ __xor__ isdisjoint mapping"},
      {AbstractType::create(Abstract::ValuesView), "__iter__ __len__ __reversed__ mapping"},
      {AbstractType::create(Abstract::Generator),
       "__del__ __iter__ __name__ __next__ __qualname__ close gi_code gi_frame gi_running "
       "gi_suspended gi_yieldfrom send throw"},
      {AbstractType::create(Abstract::Callable),
       "__annotations__ __builtins__ __call__ __closure__ __code__ __defaults__ __dict__ "
       "__get__ __globals__ __kwdefaults__ __module__ __name__ __qualname__ __type_params__"},
      {exceptionClass(ExceptionKind::BaseException),
       "__cause__ __context__ __dict__ __setstate__ __suppress_context__ __traceback__ "
       "add_note args with_traceback"},
      {AbstractType::create(Abstract::Iterator), "__iter__ __next__"},
      {AbstractType::create(Abstract::Class),
       "__base__ __bases__ __call__ __dict__ __module__ __mro__ __name__ __qualname__ mro"},
  };
}

}  // namespace

bool everyObjectHas(std::string_view name) {
  return isAmong(
      name,
      "__class__ __delattr__ __dir__ __doc__ __eq__ __format__ __ge__ __getattribute__ "
      "__getstate__ __gt__ __hash__ __init__ __init_subclass__ __le__ __lt__ __ne__ __new__ "
      "__reduce__ __reduce_ex__ __repr__ __setattr__ __sizeof__ __str__ __subclasshook__");
}

std::vector<TypePtr> builtinsThatHave(std::string_view name) {
  static const absl::NoDestructor<std::vector<BuiltinNames>> builtins(listBuiltinNames());
  std::vector<TypePtr> types;
  for (const BuiltinNames& builtin : *builtins) {
    if (isAmong(name, builtin.names)) types.push_back(builtin.type);
  }
  return types;
}

bool isImpliedMember(const ClassType& type, std::string_view name) {
  if (type.isOpaque()) return false;
  if (type.isNamedTuple())
    return isAmong(name,
                   "__annotations__ __match_args__ __module__ __slots__ _asdict _field_defaults "
                   "_fields _make _replace");
  return isAmong(name, "__dict__ __module__ __weakref__") ||
         (type.isEnum() && isAmong(name, "__objclass__ _name_ _value_")) ||
         (type.isDataclass() &&
          isAmong(name,
                  "__annotations__ __dataclass_fields__ __dataclass_params__ __match_args__"));
}

}  // namespace wick
