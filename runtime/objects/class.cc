#include "wick/runtime/objects/class.h"

#include <algorithm>

#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/views.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

constexpr Class named(std::string_view name) { return {{.kind = Kind::Class}, name, nullptr}; }

constexpr Class kNone = named("NoneType");
constexpr Class kBool = named("bool");
constexpr Class kInt = named("int");
constexpr Class kFloat = named("float");
constexpr Class kComplex = named("complex");
constexpr Class kStr = named("str");
constexpr Class kBytesClass = named("bytes");
constexpr Class kByteArray = named("bytearray");
constexpr Class kFrozenSet = named("frozenset");
constexpr Class kList = named("list");
constexpr Class kDict = named("dict");
constexpr Class kSet = named("set");
constexpr Class kTuple = named("tuple");
constexpr Class kFunction = named("function");
constexpr Class kMethod = named("method");
constexpr Class kRange = named("range");
constexpr Class kSlice = named("slice");
constexpr Class kViews[] = {named("dict_keys"), named("dict_values"), named("dict_items")};
constexpr Class kOrderedViews[] = {named("odict_keys"), named("odict_values"),
                                   named("odict_items")};
constexpr Class kHostViews[] = {named("HostList"), named("HostDict"), named("HostSet")};
constexpr Class kIterator = named("iterator");
constexpr Class kGenerator = named("generator");
constexpr Class kType = named("type");
constexpr Class kOrderedDict = named("OrderedDict");
constexpr Class kObject = named("object");
constexpr Class kNotImplementedType = named("NotImplementedType");

constexpr HeapObject kNotImplemented = {.kind = Kind::NotImplemented};

const Class& classOfHostView(Abstract abstract) {
  return kHostViews[static_cast<size_t>(abstract) - static_cast<size_t>(Abstract::HostList)];
}

const Class& classOfKind(Boxed value) {
  if (isHostView(value)) return classOfHostView(typeOfHostView(value).abstract());
  switch (value.kind()) {
    case Kind::None:
      return kNone;
    case Kind::Bool:
      return kBool;
    case Kind::Int:
    case Kind::BigInt:
      return kInt;
    case Kind::Float:
      return kFloat;
    case Kind::Complex:
      return kComplex;
    case Kind::Str:
      return kStr;
    case Kind::Bytes:
      return value.as<Bytes>().isArray() ? kByteArray : kBytesClass;
    case Kind::List:
      return kList;
    case Kind::Dict:
      return value.as<Dict>().isOrdered() ? kOrderedDict : kDict;
    case Kind::Set:
      return value.as<Set>().isFrozen() ? kFrozenSet : kSet;
    case Kind::Tuple:
      return kTuple;
    case Kind::Closure:
      return value.as<Closure>().isMethod() ? kMethod : kFunction;
    case Kind::Range:
      return kRange;
    case Kind::Slice:
      return kSlice;
    case Kind::View:
      return (value.as<View>().dict().isOrdered() ? kOrderedViews
                                                  : kViews)[value.pointer()->variant];
    case Kind::Cursor:
      return kIterator;
    case Kind::Generator:
      return value.as<Generator>().isBuiltinIterator() ? kIterator : kGenerator;
    case Kind::Class:
      return kType;
    case Kind::NotImplemented:
      return kNotImplementedType;
    case Kind::EnumMember:
    case Kind::Opaque:
    case Kind::Object:
      break;
  }
  return kObject;
}

const Class* classOfAbstract(Abstract abstract) {
  switch (abstract) {
    case Abstract::Range:
      return &kRange;
    case Abstract::FrozenSet:
      return &kFrozenSet;
    case Abstract::Slice:
      return &kSlice;
    case Abstract::KeysView:
      return &kViews[static_cast<size_t>(View::Part::Keys)];
    case Abstract::ValuesView:
      return &kViews[static_cast<size_t>(View::Part::Values)];
    case Abstract::ItemsView:
      return &kViews[static_cast<size_t>(View::Part::Items)];
    case Abstract::Iterator:
      return &kIterator;
    case Abstract::Generator:
      return &kGenerator;
    case Abstract::Class:
      return &kType;
    case Abstract::HostList:
    case Abstract::HostDict:
    case Abstract::HostSet:
      return &classOfHostView(abstract);
    default:
      return nullptr;
  }
}

bool derivesFromBuiltin(const Class& type, const Class& builtin) {
  if (&type == &builtin || &builtin == &kObject) return true;
  const auto* own = type.layout != nullptr ? type.layout->type->cast<ClassType>() : nullptr;
  if (own == nullptr)
    return (&type == &kBool && &builtin == &kInt) || (&type == &kOrderedDict && &builtin == &kDict);
  if (const TypePtr container = own->containerBase()) return builtinClassOf(*container) == &builtin;
  if (own->isNamedTuple()) return &builtin == &kTuple;
  return own->builtinBase() && builtinClassOf(*own->builtinBase()) == &builtin;
}

}  // namespace

const Class& typeOf(Vm& vm, Boxed value) {
  value = withoutAdapter(value);
  if (const Layout* layout = classOf(vm, value)) return *layout->class_object;
  return classOfKind(value);
}

const Class* builtinClassOf(const Type& type) {
  switch (type.kind()) {
    case TypeKind::NoneType:
      return &kNone;
    case TypeKind::BoolType:
      return &kBool;
    case TypeKind::IntType:
      return &kInt;
    case TypeKind::FloatType:
      return &kFloat;
    case TypeKind::ComplexType:
      return &kComplex;
    case TypeKind::StringType:
      return &kStr;
    case TypeKind::BytesType:
      return &kBytesClass;
    case TypeKind::ByteArrayType:
      return &kByteArray;
    case TypeKind::ListType:
      return &kList;
    case TypeKind::DictType:
      return &kDict;
    case TypeKind::SetType:
      return &kSet;
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return &kTuple;
    case TypeKind::FunctionType:
      return &kFunction;
    case TypeKind::ObjectType:
      return &kObject;
    case TypeKind::NotImplementedType:
      return &kNotImplementedType;
    case TypeKind::AbstractType:
      return classOfAbstract(type.expect<AbstractType>()->abstract());
    default:
      return nullptr;
  }
}

bool makesInstancesOf(const Class& type, const Type& wanted) {
  if (wanted.isTop()) return true;
  if (const auto* alternatives = wanted.cast<UnionType>()) {
    return std::ranges::any_of(alternatives->getTypes(),
                               [&](const TypePtr& one) { return makesInstancesOf(type, *one); });
  }
  if (const Class* builtin = builtinClassOf(wanted)) return derivesFromBuiltin(type, *builtin);
  return type.layout != nullptr && type.layout->type->isSubtypeOf(wanted);
}

Result<bool> isSubclass(Vm& vm, Boxed type, Boxed wanted) {
  const auto* own = type.cast<Class>();
  if (own == nullptr)
    return vm.raise(ExceptionKind::TypeError, "issubclass() arg 1 must be a class");
  if (const auto* base = wanted.cast<Class>()) {
    // One class stands for all the builtin iterators, and asking for its name says so.
    if (base == &kIterator) WICK_TRY(nameOf(vm, *base));
    if (base->layout == nullptr) return derivesFromBuiltin(*own, *base);
    return vm.guard([&]() -> Result<bool> { return makesInstancesOf(*own, *base->layout->type); });
  }
  const auto* choices = wanted.cast<Tuple>();
  if (choices == nullptr) {
    return vm.raise(ExceptionKind::TypeError,
                    "isinstance() arg 2 must be a type, a tuple of types, or a union");
  }
  WICK_TRY(vm.checkStack(" in __subclasscheck__"));
  WICK_TRY(vm.charge(choices->size));
  for (const Boxed choice : choices->items()) {
    WICK_ASSIGN(const bool is_one, isSubclass(vm, type, choice));
    if (is_one) return true;
  }
  return false;
}

Owned<Str> nameOf(Vm& vm, const Class& type) {
  if (&type != &kIterator) return Str::make(vm, type.name);
  return vm.raise(ExceptionKind::NotImplementedError,
                  "Wick doesn't tell the classes of builtin iterators apart");
}

std::string_view builtinClassName(Boxed value) { return classOfKind(value).name; }

Boxed notImplemented() { return &kNotImplemented; }

}  // namespace wick::runtime
