#include "wick/stdlib/builtin_resolver.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/namespace.h"
#include "wick/types/types.h"

namespace wick {
namespace {

class NotImplementedValue final : public SugaredValue {
 public:
  std::string kind() const override { return "`NotImplemented`"; }
  Role role() const override { return Role::Value; }
  TypePtr valueType() const override { return NotImplementedType::get(); }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    return emitter.emit(Op::Constant, {}, valueType());
  }
};

// `object`. What it makes is good only for its identity, and is compared with values of any type.
class RootClass final : public SugaredValue {
 public:
  std::string kind() const override { return "class `object`"; }
  Role role() const override { return Role::Function; }
  Intrinsic intrinsic() const override { return Intrinsic::Object; }
  Operand call(Emitter& emitter, const Call& call) override {
    static const absl::NoDestructor<TypePtr> kPlain(ClassType::create("object"));
    if (!bindArguments(emitter, "object()", call)) return emitter.poison();
    return emitter.refine(emitter.emit(Op::CreateObject, {}, *kPlain), AnyType::get());
  }
};

// `ValueError.__init__`, which a subclass calls with its own object.
class ExceptionInitializer final : public SugaredValue {
 public:
  explicit ExceptionInitializer(const ClassType& type) : type_(type) {}

  std::string kind() const override { return "method `__init__`"; }
  Role role() const override { return Role::Function; }
  bool acceptsRest() const override { return true; }
  Operand call(Emitter& emitter, const Call& call) override {
    if (call.positional.empty()) {
      emitter.error(Code::ArgumentMismatch, "`__init__` takes the exception first");
      return emitter.poison();
    }
    Value* self = convert(emitter, call.positional[0], &type_, [] { return "`self`"; });
    Call arguments = call;
    arguments.positional.remove_prefix(1);
    return isPoison(self) ? self
                          : exceptionMembers().callMethod(emitter, self, "__init__", arguments);
  }

 private:
  const ClassType& type_;
};

// Given one of these numbers and a text, Python's `OSError(...)` makes a subclass.
void refuseNumberedSubclass(Emitter& emitter, const Call& call) {
  if (call.positional.size() < 2 && call.rest == nullptr) return;
  std::vector<IValue> numbers;
  for (const int number :
       {EAGAIN, EALREADY, ECHILD, ECONNABORTED, ECONNREFUSED, ECONNRESET, EEXIST, EINPROGRESS,
        EINTR, EISDIR, ENOENT, ENOTDIR, EACCES, EPERM, EPIPE, ESHUTDOWN, ESRCH, ETIMEDOUT})
    numbers.emplace_back(int64_t{number});
  const Operand given = emitArgumentTuple(emitter, call.positional, call.rest);
  emitter.ifThen(
      emitter.emit(Op::IntGe, {emitLen(emitter, given), emitter.integer(2)}, BoolType::get()), [&] {
        Value* first = asAny(emitter, emitGetItem(emitter, given, emitter.integer(0)));
        emitter.ifThen(
            emitter.emit(Op::TupleContains, {emitter.constant(IValue::tuple(numbers)), first},
                         BoolType::get()),
            [&] {
              emitter.raise(
                  "NotImplementedError",
                  emitter.string("name the subclass of OSError that this number stands for"));
            });
      });
}

class ExceptionClass final : public SugaredValue {
 public:
  explicit ExceptionClass(const ClassType& type) : type_(type) {}

  std::string kind() const override { return absl::StrCat("class `", type_.name(), "`"); }
  Role role() const override { return Role::Function; }
  Operand call(Emitter& emitter, const Call& call) override {
    if (&type_ == exceptionClass(ExceptionKind::OSError)) refuseNumberedSubclass(emitter, call);
    Value* exception = emitter.emit(Op::CreateObject, {}, &type_);
    exceptionMembers().callMethod(emitter, exception, "__init__", call);
    return exception;
  }
  bool acceptsRest() const override { return true; }
  SugaredValuePtr member(std::string_view name) override {
    if (name == "__init__") return std::make_shared<ExceptionInitializer>(type_);
    return name == "__name__" ? std::make_shared<ConstantValue>(type_.name()) : nullptr;
  }
  TypePtr asType() override { return &type_; }
  Members* instanceMembers() override { return &exceptionMembers(); }

 private:
  const ClassType& type_;
};

void addClasses(Namespace& module) {
  const auto add = [&](std::string_view name, TypePtr type, Intrinsic intrinsic = Intrinsic::None) {
    const Builtin* constructor = std::ranges::find(
        constructorBuiltins(), name, [](const Builtin& builtin) { return builtin.signature.name; });
    module.add(name, std::make_shared<BuiltinClass>(*constructor, std::move(type), intrinsic));
  };
  const TypePtr& any = AnyType::get();
  add("bool", BoolType::get());
  add("int", IntType::get());
  add("float", FloatType::get());
  add("complex", ComplexType::get());
  add("str", StringType::get());
  add("bytes", BytesType::get());
  add("bytearray", ByteArrayType::get());
  add("frozenset", AbstractType::create(Abstract::FrozenSet), Intrinsic::Abstract);
  add("list", ListType::create(any), Intrinsic::List);
  add("dict", dictOf(StringType::get(), any), Intrinsic::Dict);
  add("set", setOf(StringType::get()), Intrinsic::Set);
  add("tuple", VarTupleType::create(any), Intrinsic::Tuple);
  add("slice", AbstractType::create(Abstract::Slice));
  add("type", AbstractType::create(Abstract::Class), Intrinsic::Abstract);
  module.add("range",
             std::make_shared<BuiltinClass>(kRange, AbstractType::create(Abstract::Range)));
}

void addExceptions(Namespace& module) {
  for (uint8_t kind = 0; kind <= static_cast<uint8_t>(ExceptionKind::UserWarning); ++kind) {
    const ClassType& type = *exceptionClass(static_cast<ExceptionKind>(kind));
    module.add(type.name(), std::make_shared<ExceptionClass>(type));
  }
}

void fillBuiltins(Namespace& module) {
  addClasses(module);
  module.addFunctions(numberBuiltins());
  module.addFunctions(iteratorBuiltins());
  module.addFunctions(reductionBuiltins());
  module.addFunctions(objectBuiltins());

  module.addFunctions({&kZip, 1});
  module.addNatives("");
  module.addConstants({{"__debug__", true}});
  module.add("Ellipsis", std::make_shared<EllipsisValue>());
  module.add("NotImplemented", std::make_shared<NotImplementedValue>());
  module.add("object", std::make_shared<RootClass>());
  module.addIntrinsics({
      {"staticmethod", Intrinsic::StaticMethod},
      {"classmethod", Intrinsic::ClassMethod},
      {"property", Intrinsic::Property},
      {"super", Intrinsic::Super},
      {"isinstance", Intrinsic::IsInstance},
      {"BroadcastingList1", Intrinsic::Broadcasting1},
      {"BroadcastingList2", Intrinsic::Broadcasting2},
      {"BroadcastingList3", Intrinsic::Broadcasting3},
  });
  module.addType("NoneType", NoneType::get());
  module.addType("number", NumberType::get());
  addTypingNames(module);
  addExceptions(module);

  module.addUnsupported(
      {"open", "breakpoint", "help", "exit", "quit"},
      "a script reaches the world only through the functions that its host gives it");
  module.addUnsupported({"eval", "exec", "compile", "__import__"},
                        "all of a script's code has to be known before it runs");
  module.addUnsupported({"vars", "dir", "globals", "locals", "delattr"},
                        "to look values up by name, keep them in a dict");
  module.addUnsupported({"memoryview"}, "slice the `bytes` or the `bytearray` itself");
  module.addUnsupported({"aiter", "anext", "ExceptionGroup", "BaseExceptionGroup"});
}

Namespace& builtins() { return sharedNamespace<fillBuiltins>("builtins"); }

class BuiltinResolver final : public Resolver {
 public:
  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    if (SugaredValuePtr value = builtins().member(name)) return value;
    if (name == "__builtins__") return unowned(builtins());
    const ClassType* exception = findExceptionClass(name);
    return exception != nullptr ? std::make_shared<ExceptionClass>(*exception) : nullptr;
  }

  TypePtr resolveType(std::string_view name, SourceRange range) override {
    if (name == "object") return ObjectType::get();
    const SugaredValuePtr value = builtins().member(name);
    return value != nullptr ? value->asType() : findExceptionClass(name);
  }
};

}  // namespace

SugaredValuePtr builtinValue(std::string_view name) { return builtins().member(name); }

ResolverPtr builtinResolver() {
  static absl::NoDestructor<BuiltinResolver> resolver;
  return {ResolverPtr(), resolver.get()};
}

}  // namespace wick
