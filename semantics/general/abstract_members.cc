// What a value of an abstract type can do. A call is checked against the type, made by a general
// operation, and its result is checked as it runs.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/general/entries.h"
#include "wick/semantics/members/native_function.h"
#include "wick/semantics/operations/operands.h"
#include "wick/source/wording.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// A type in a method's signature. First, Second and Third are the owner's type arguments.
enum class Part : uint8_t {
  End,
  Any,
  None,
  Bool,
  Int,
  Exception,
  First,
  Second,
  Third,
  Items,
  AnIterator,
  Pair,
  Keys,
  Values,
  Entries,
  Indices,
  // These two also depend on the call: on whether the index is a slice, and on the default.
  ItemOrSlice,
  SecondOrDefault,
};

struct AbstractMethod {
  Abstract owner;
  std::string_view name;
  Part result;
  Part parameters[3] = {};
  size_t optional = 0;  // of the last parameters
};

// clang-format off
constexpr auto kAbstractMethods = [] {
  using enum Part;
  using enum Abstract;
  return std::to_array<AbstractMethod>({
      {Sized, "__len__", Int},
      {Hashable, "__hash__", Int},
      {Container, "__contains__", Bool, {Any}},
      {Iterable, "__contains__", Bool, {Any}},
      {Iterable, "__iter__", AnIterator},
      {Reversible, "__reversed__", AnIterator},
      {Abstract::Iterator, "__next__", First},
      {Generator, "send", First, {Second}},
      {Generator, "throw", First, {Exception}},
      {Generator, "close", None},
      {Sequence, "__getitem__", ItemOrSlice, {Any}},
      {Sequence, "index", Int, {Any, Int, Int}, 2},
      {Sequence, "count", Int, {Any}},
      {MutableSequence, "__setitem__", None, {Any, Any}},
      {MutableSequence, "__delitem__", None, {Any}},
      {MutableSequence, "append", None, {First}},
      {MutableSequence, "insert", None, {Int, First}},
      {MutableSequence, "extend", None, {Items}},
      {MutableSequence, "pop", First, {Int}, 1},
      {MutableSequence, "remove", None, {Any}},
      {MutableSequence, "reverse", None},
      {MutableSequence, "clear", None},
      {Set, "isdisjoint", Bool, {Any}},
      {MutableSet, "add", None, {First}},
      {MutableSet, "discard", None, {Any}},
      {MutableSet, "remove", None, {Any}},
      {MutableSet, "pop", First},
      {MutableSet, "clear", None},
      {Mapping, "__getitem__", Second, {Any}},
      {Mapping, "get", SecondOrDefault, {Any, Any}, 1},
      {Mapping, "keys", Keys},
      {Mapping, "values", Values},
      {Mapping, "items", Entries},
      {MutableMapping, "__setitem__", None, {First, Second}},
      {MutableMapping, "__delitem__", None, {Any}},
      {MutableMapping, "pop", SecondOrDefault, {Any, Any}, 1},
      {MutableMapping, "popitem", Pair},
      {MutableMapping, "setdefault", Second, {First, Second}},
      {MutableMapping, "update", None, {Any}},
      {MutableMapping, "clear", None},
      {Slice, "indices", Indices, {Int}},
  });
}();
// clang-format on

// The class whose natives are the members of the only values that have this type; else empty.
std::string_view nativeOwnerOf(const AbstractType& type) {
  switch (type.abstract()) {
    case Abstract::Generator:
      return "generator";
    case Abstract::Range:
      return "range";
    case Abstract::Slice:
      return "slice";
    case Abstract::KeysView:
    case Abstract::ItemsView:
      return "view";
    case Abstract::Class:
      return "type";
    default:
      return "";
  }
}

bool isNativeAttribute(std::string_view name) {
  return name == "start" || name == "stop" || name == "step" || name == "__name__";
}

class FoundMethod {
 public:
  static std::optional<FoundMethod> in(const TypePtr& self, std::string_view name) {
    for (const AbstractMethod& method : kAbstractMethods) {
      if (method.name == name && self->expect<AbstractType>()->derivesFrom(method.owner)) {
        return FoundMethod(self, method);
      }
    }
    return std::nullopt;
  }

  size_t mostArguments() const {
    return std::ranges::find(method_.parameters, Part::End) - method_.parameters;
  }
  size_t fewestArguments() const { return mostArguments() - method_.optional; }
  TypePtr parameter(size_t position) const {
    return position < mostArguments() ? typeOf(method_.parameters[position]) : nullptr;
  }

  TypePtr result(absl::Span<const Operand> arguments) const {
    if (method_.result == Part::ItemOrSlice) {
      if (isAny(arguments[0])) return AnyType::get();
      if (!isAbstract(*arguments[0].value->type(), Abstract::Slice)) return typeOf(Part::First);
      return self_;
    }
    if (method_.result != Part::SecondOrDefault) return typeOf(method_.result);
    if (arguments.size() == 2) return joinTypes(typeOf(Part::Second), arguments[1].value->type());
    return method_.name == "get" ? OptionalType::create(typeOf(Part::Second))
                                 : typeOf(Part::Second);
  }

 private:
  FoundMethod(const TypePtr& self, const AbstractMethod& method)
      : self_(self), method_(method), owner_(seenAs(*self, method.owner)) {}

  TypePtr typeOf(Part part) const {
    const TypeArrayRef arguments = owner_->containedTypes();
    switch (part) {
      case Part::None:
        return NoneType::get();
      case Part::Bool:
        return BoolType::get();
      case Part::Int:
        return IntType::get();
      case Part::Exception:
        return exceptionClass(ExceptionKind::BaseException);
      case Part::First:
        return arguments[0];
      case Part::Second:
        return arguments[1];
      case Part::Third:
        return arguments[2];
      case Part::Items:
        return AbstractType::create(Abstract::Iterable, arguments);
      case Part::AnIterator:
        return AbstractType::create(Abstract::Iterator, arguments);
      case Part::Pair:
        return TupleType::create(arguments);
      case Part::Keys:
        return AbstractType::create(Abstract::KeysView, {arguments[0]});
      case Part::Values:
        return AbstractType::create(Abstract::ValuesView, {arguments[1]});
      case Part::Entries:
        return AbstractType::create(Abstract::ItemsView, arguments);
      case Part::Indices:
        return TupleType::create({IntType::get(), IntType::get(), IntType::get()});
      default:
        return AnyType::get();
    }
  }

  TypePtr self_;
  const AbstractMethod& method_;
  TypePtr owner_;
};

// `generator.throw(ValueError)` makes the exception itself.
Operand instantiateClass(Emitter& emitter, const Operand& operand) {
  if (operand.value != nullptr || !operand.sugar->asType()) return operand;
  return {valueOf(emitter, emitCall(emitter, operand, {})), operand.range};
}

class AbstractMembers final : public Members {
 public:
  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (!hasAttribute(self->type(), name)) return std::nullopt;
    return nativeOf(self->type(), name).call(emitter, self, {});
  }

  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return isNativeAttribute(name) && nativeOf(self, name);
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return (name == "__call__" && isAbstract(*self, Abstract::Callable)) ||
           FoundMethod::in(self, name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (name == "__call__") {
      emitter.noteDynamic("this call");
      return castResult(emitter, emitGeneralCall(emitter, self, name, call),
                        self->type()->containedType(0), "the result of this call");
    }
    const FoundMethod method = *FoundMethod::in(self->type(), name);
    const size_t count = call.positional.size();
    if (!call.keywords.empty() || count < method.fewestArguments() ||
        count > method.mostArguments()) {
      emitter.error(
          Code::ArgumentMismatch,
          absl::StrCat("`", name, "` of ", quoted(self->type()), " takes ",
                       count < method.fewestArguments() ? "at least " : "at most ",
                       counted(std::clamp(count, method.fewestArguments(), method.mostArguments()),
                               "positional argument"),
                       ", and no others"));
      return emitter.poison();
    }
    absl::InlinedVector<Operand, 3> arguments;
    for (size_t i = 0; i < count; ++i) {
      const Operand given =
          name == "throw" ? instantiateClass(emitter, call.positional[i]) : call.positional[i];
      // To send None is to ask for the next item.
      const TypePtr wanted =
          name == "send" ? OptionalType::create(method.parameter(i)) : method.parameter(i);
      arguments.emplace_back(
          convert(emitter, given, wanted,
                  [&] { return absl::StrCat("argument ", i + 1, " of `", name, "`"); }),
          given.range);
      if (isPoison(arguments.back())) return emitter.poison();
    }
    const NativeFunction native = nativeOf(self->type(), name);
    Value* result = native ? native.call(emitter, self, {arguments}).value
                           : callGenerally(emitter, self, name, {arguments});
    const TypePtr type = method.result(arguments);
    // An iterator's items are checked as they are read.
    if (name == "__iter__" || name == "__reversed__") return emitter.refine(result, type);
    return castResult(emitter, result, type,
                      absl::StrCat("what this ", quoted(self->type()), " gives"));
  }

  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override {
    if (name == "__call__") return AnyType::get();
    const std::optional<FoundMethod> method = FoundMethod::in(self, name);
    TypePtr type = method && keyword.empty() ? method->parameter(position) : nullptr;
    return type && type->is<AnyType>() ? nullptr : type;
  }

  std::vector<std::string> names(const TypePtr& self) override {
    std::vector<std::string> all;
    for (const AbstractMethod& method : kAbstractMethods) {
      if (self->expect<AbstractType>()->derivesFrom(method.owner)) all.emplace_back(method.name);
    }
    return all;
  }

  static NativeFunction nativeOf(const TypePtr& self, std::string_view name) {
    const std::string_view owner = nativeOwnerOf(*self->expect<AbstractType>());
    return {owner, owner.empty() ? "" : name};
  }
};

}  // namespace

Members& abstractMembers() {
  static absl::NoDestructor<AbstractMembers> members;
  return *members;
}

bool hasNativeMember(const TypePtr& abstract, std::string_view name) {
  return static_cast<bool>(AbstractMembers::nativeOf(abstract, name));
}

}  // namespace wick
