#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/purpose.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/resolver.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/type.h"

namespace wick {

// One name that a host offers to scripts.
struct Declaration {
  enum class Kind : uint8_t {
    Namespace,
    Class,
    Enum,
    Constant,
    Variable,  // its value is asked of the host at each read
    Function,
    // These two belong to a class's objects. Their schemas start with `self`.
    Method,
    Field,
  };

  // The last part of the qualified name.
  std::string_view name() const;
  bool isInterface() const {
    return kind == Kind::Class && type->expect<ClassType>()->isInterface();
  }

  Kind kind;
  std::string qualified_name;
  TypePtr type;  // of a class, an enum or a constant
  IValue value;  // of a constant
  // The overloads of a function, a method or a class's constructor; or a getter, then any setter.
  std::vector<const FunctionSchema*> schemas;
  // Of a class: null if it has no base.
  const Declaration* base = nullptr;
  std::vector<const Declaration*> subclasses;
  // In the order in which they were declared.
  std::vector<const Declaration*> members;
  Remark remark;
};

// What a host offers, with no implementation: all that checking needs. The binder and the stub
// reader fill it in. Names are qualified with dots, and what holds a name is declared before it.
class Declarations {
 public:
  using Purpose = internal::Purpose;

  Declarations() = default;
  Declarations(const Declarations&) = delete;
  Declarations& operator=(const Declarations&) = delete;

  ~Declarations();

  absl::Status addNamespace(std::string_view name);
  // `base` is null, or a class that was added before.
  absl::StatusOr<ClassTypePtr> addClass(std::string_view name, const ClassType* base = nullptr);
  // A class that has only methods, which scripts' classes supply.
  absl::StatusOr<ClassTypePtr> addInterface(std::string_view name);
  absl::StatusOr<ClassTypePtr> addEnum(std::string_view name,
                                       const std::vector<ClassType::EnumMember>& members);
  absl::Status addConstant(std::string_view name, TypePtr type, IValue value);
  // The schema lives as long as this does. Functions of one name are overloads.
  absl::StatusOr<const FunctionSchema*> addSchema(Purpose purpose, FunctionSchema schema);

  // For `torch.ops.ns.name`. The schema belongs to a registry, which must outlive this.
  void addOperator(const FunctionSchema& schema);
  // Gives a docstring and a place to the name that was declared last. If overloads have given it
  // some already, the docstrings are joined and the first place stays.
  void remarkOnLast(const Remark& remark);

  // A *sketch* is a stub's function with a default such as `...`, whose value is not known. Calls
  // of it can be checked, but not run.
  const std::vector<const FunctionSchema*>& sketches() const { return sketches_; }
  void markAsSketch(const FunctionSchema& schema) { sketches_.push_back(&schema); }
  // What addOperator() has added, by names such as `ns::name`.
  const std::map<std::string, Declaration>& operators() const { return operators_; }
  // Null if there is none.
  const Declaration* find(std::string_view qualified_name) const;
  // A member of a namespace or a class, or else of that class's nearest base that has one.
  const Declaration* findMember(const Declaration& scope, std::string_view name) const;
  // Holds the names that have no dot.
  const Declaration& root() const { return root_; }

 private:
  absl::StatusOr<Declaration*> declare(Declaration::Kind kind, std::string_view name);
  absl::StatusOr<Declaration*> placeFor(Purpose purpose, const FunctionSchema& schema);
  absl::Status requireOfInterface(const Declaration& interface, Purpose purpose,
                                  const FunctionSchema& schema);
  std::optional<ClassType::Method> offerMethod(const Declaration& owner, std::string_view name,
                                               const TypePtr& wanted) const;

  std::vector<MutableClassTypePtr> classes_;
  Declaration root_ = {.kind = Declaration::Kind::Namespace};
  absl::flat_hash_map<std::string_view, std::unique_ptr<Declaration>> by_name_;
  std::deque<FunctionSchema> schemas_;
  std::vector<const FunctionSchema*> sketches_;
  std::map<std::string, Declaration> operators_;
  Declaration* last_ = &root_;
};

// Whether a script can write it as a name.
bool isIdentifier(std::string_view name);

// `scope.name`, where either may be empty.
std::string qualify(std::string_view scope, std::string_view name);

// A default or a constant as a value of `type`, to which an int may convert. Nothing if it is none.
std::optional<IValue> asValueOf(const TypePtr& type, IValue value);

// Gives scripts the declared names. Threads may share it once nothing more is declared.
ResolverPtr makeDeclarationResolver(std::shared_ptr<const Declarations> declarations);

}  // namespace wick
