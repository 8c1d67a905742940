#include "wick/runtime/objects/class.h"

#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/record.h"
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
constexpr Class kList = named("list");
constexpr Class kDict = named("dict");
constexpr Class kSet = named("set");
constexpr Class kTuple = named("tuple");
constexpr Class kFunction = named("function");
constexpr Class kRange = named("range");
constexpr Class kSlice = named("slice");
constexpr Class kViews[] = {named("dict_keys"), named("dict_values"), named("dict_items")};
constexpr Class kIterator = named("iterator");
constexpr Class kGenerator = named("generator");
constexpr Class kType = named("type");
constexpr Class kObject = named("object");
constexpr Class kNotImplementedType = named("NotImplementedType");

constexpr HeapObject kNotImplemented = {.kind = Kind::NotImplemented};

const Class& classOfKind(Boxed value) {
  switch (value.kind()) {
    case Kind::None:
      return kNone;
    case Kind::Bool:
      return kBool;
    case Kind::Int:
      return kInt;
    case Kind::Float:
      return kFloat;
    case Kind::Complex:
      return kComplex;
    case Kind::Str:
      return kStr;
    case Kind::List:
      return kList;
    case Kind::Dict:
      return kDict;
    case Kind::Set:
      return kSet;
    case Kind::Tuple:
      return kTuple;
    case Kind::Closure:
      return kFunction;
    case Kind::Range:
      return kRange;
    case Kind::Slice:
      return kSlice;
    case Kind::View:
      return kViews[value.pointer()->variant];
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
    default:
      return nullptr;
  }
}

}  // namespace

const Class& typeOf(Vm& vm, Boxed value) {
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

Owned<Str> nameOf(Vm& vm, const Class& type) {
  if (&type != &kIterator) return Str::make(vm, type.name);
  return vm.raise(ExceptionKind::NotImplementedError,
                  "Wick doesn't tell the classes of builtin iterators apart");
}

std::string_view builtinClassName(Boxed value) { return classOfKind(value).name; }

Boxed notImplemented() { return &kNotImplemented; }

}  // namespace wick::runtime
