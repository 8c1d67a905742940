#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/types/abstract_type.h"
#include "wick/types/array_ref.h"
#include "wick/types/ivalue.h"
#include "wick/types/type.h"

namespace wick {

enum class ClassFlavor : uint8_t {
  Object,
  Module,
  Interface,  // Any class with its members is a subtype.
  Enum,
  NamedTuple,  // A subtype of the tuple of its attributes.
  Exception,
  Opaque,  // A host's class, or another library's class in a signature.
};

class ClassType;
using ClassTypePtr = TypeRef<const ClassType>;
using MutableClassTypePtr = TypeRef<ClassType>;

// A class. It is nominal: each `create` makes a new type, whatever its name. It is also the one
// mutable kind: its owner fills it in on one thread, and then shares it read-only.
class ClassType final : public TypeOfKind<TypeKind::ClassType> {
 public:
  using Flavor = ClassFlavor;

  struct Attribute {
    std::string name;
    TypePtr type;
  };
  struct EnumMember {
    std::string name;
    IValue value;
  };
  // A method without its `self`. An attribute `x` is read by the accessor `x`, and assigned by
  // `x=`.
  struct Method {
    std::string name;
    std::vector<std::string> parameter_names;
    TypePtr type;  // A `FunctionType`, or `ErrorType`.
    bool is_accessor = false;
  };
  // `wanted` is the type that an interface requires, or null. A lookup that can't tell the method's
  // type yet gives `ErrorType`, which fits anything, and must compare the two later.
  using MethodLookup =
      std::function<std::optional<Method>(std::string_view name, const TypePtr& wanted)>;
  struct DataclassOptions {
    bool eq = true;
    bool order = false;
    bool frozen = false;
  };

  static MutableClassTypePtr create(std::string_view qualified_name,
                                    ClassFlavor flavor = ClassFlavor::Object);

  // `origin[arguments]`, for a generic class. Like any composite it is interned, and its contained
  // types are the arguments. It has all else from `origin`, which is the class of its objects as
  // they run: what is read from one under a type argument is checked.
  static TypePtr apply(const ClassType& origin, TypeArrayRef arguments);
  bool isApplication() const { return containedTypeSize() != 0; }
  // Itself, unless it is an application.
  const ClassType& origin() const { return isApplication() ? *base_ : *this; }
  // Of a generic class, one for each type parameter.
  const std::vector<Variance>& variances() const { return origin().variances_; }
  void setVariances(std::vector<Variance> variances) { variances_ = std::move(variances); }

  // The last component of the qualified name, as annotations show it.
  std::string_view name() const;
  const std::string& qualifiedName() const { return qualified_name_; }

  ClassFlavor flavor() const { return flavor_; }
  bool isInterface() const { return flavor_ == ClassFlavor::Interface; }
  bool isEnum() const { return flavor_ == ClassFlavor::Enum; }
  bool isNamedTuple() const { return flavor_ == ClassFlavor::NamedTuple; }
  bool isException() const { return flavor_ == ClassFlavor::Exception; }
  bool isOpaque() const { return flavor_ == ClassFlavor::Opaque; }

  // Null if there is none.
  const ClassType* base() const { return base_.get(); }
  // Also replaces the attributes by the base's present ones. Call it before the class is put in a
  // union. It refuses, with false, a base that derives from this class.
  bool setBase(ClassTypePtr base);
  // The classes that it derives from although base() doesn't lead to them, theirs included. Its
  // objects don't have their layouts.
  ArrayRef<ClassTypePtr> mixins() const { return mixins_; }
  void setMixins(std::vector<ClassTypePtr> mixins) { mixins_ = std::move(mixins); }
  // The `int` or `str` that an enum derives from; null if there is none.
  const TypePtr& builtinBase() const { return builtin_base_; }
  void setBuiltinBase(TypePtr base) { builtin_base_ = std::move(base); }
  // The list, dict or set type that it derives from; null if there is none. Each of its objects is
  // such a container as it runs, and so knows these type arguments.
  TypePtr containerBase() const;
  // In `pattern`, `parameters` stand for the class's type arguments.
  void setContainerBase(TypePtr pattern, std::vector<TypePtr> parameters = {});
  // Whether it or a base is declared to be one of these, as by `class C(Mapping)`.
  bool declaresAbstract(Abstract abstract) const;
  void addAbstractBase(Abstract abstract) { abstract_bases_.push_back(abstract); }
  // Whether `other` is this class or one of its bases.
  bool derivesFrom(const ClassType& other) const;

  // In slot order, the base's first.
  ArrayRef<Attribute> attributes() const { return origin().attributes_; }
  // The attribute's slot.
  std::optional<size_t> findAttribute(std::string_view name) const;
  // Gives the slot. An attribute that is already there keeps its slot and takes the new type.
  size_t addAttribute(std::string_view name, TypePtr type);
  // Goes back to the attributes that the base has now.
  void clearAttributes();
  // The plain tuple of the attributes' types.
  TypePtr attributeTuple() const;

  ArrayRef<EnumMember> enumMembers() const { return enum_members_; }
  std::optional<size_t> findEnumMember(std::string_view name) const;
  // Gives the index. A member that is already there keeps its index and takes the new value.
  size_t addEnumMember(std::string_view name, IValue value);

  // Some code assigns its `__module__`, so the qualified name may not be the one that Python shows.
  bool mayChangeModule() const { return origin().may_change_module_; }
  void noteModuleAssigned() { may_change_module_ = true; }

  // Its `__hash__` is None.
  bool disablesHash() const { return origin().disables_hash_; }
  void disableHash() { disables_hash_ = true; }

  bool isDataclass() const { return origin().is_dataclass_; }
  // All false unless it is a dataclass.
  const DataclassOptions& dataclassOptions() const { return origin().dataclass_; }
  void setDataclass(DataclassOptions options);

  // Those added to this class itself. An interface requires these, and those of its bases.
  ArrayRef<Method> methods() const { return methods_; }
  // Replaces a method of the same name.
  void addMethod(Method method);
  // Supplies methods that were not added, when a subtype test asks for them. Whoever sets it must
  // clear it, or `dissolve` the class, before what it refers to is gone.
  void setMethodLookup(MethodLookup lookup);
  // Tries the added methods, then the lookup, then the same in each base.
  std::optional<Method> findMethod(std::string_view name, const TypePtr& wanted = nullptr) const;

  // Drops all but the name and the bases. A class can reach itself through its attributes and
  // methods, and is never freed unless its owner calls this when done with it.
  void dissolve();

  // Rises with each class made. It orders classes of one name.
  uint64_t serial() const { return serial_; }

 private:
  friend class TypeTable;
  struct NameIndex;

  ClassType(std::string_view qualified_name, ClassFlavor flavor);
  ~ClassType();

  std::string qualified_name_;
  ClassFlavor flavor_;
  bool is_dataclass_ = false;
  bool disables_hash_ = false;
  bool may_change_module_ = false;
  DataclassOptions dataclass_ = {.eq = false};
  uint64_t serial_;
  ClassTypePtr base_;
  std::vector<ClassTypePtr> mixins_;
  TypePtr builtin_base_;
  TypePtr container_base_;
  std::vector<TypePtr> type_parameters_;
  std::vector<Abstract> abstract_bases_;
  std::vector<TypePtr> arguments_;
  std::vector<Variance> variances_;
  std::vector<Attribute> attributes_;
  std::vector<EnumMember> enum_members_;
  std::vector<Method> methods_;
  MethodLookup method_lookup_;
  std::unique_ptr<NameIndex> index_;
};

// As ClassType::containerBase(), and null for any other kind of type.
inline TypePtr containerBaseOf(const Type& type) {
  return type.is<ClassType>() ? type.expect<ClassType>()->containerBase() : nullptr;
}

}  // namespace wick
