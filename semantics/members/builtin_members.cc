#include "wick/semantics/members/builtin_members.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "wick/semantics/general.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr Method kRealMethods[] = {
    {"conjugate()",
     [](Emitter& emitter, Value* self, const Arguments&) -> Operand {
       return withoutBool(emitter, self);
     }},
};

class NumberMembers final : public NativeMembers {
 public:
  using NativeMembers::NativeMembers;

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (!hasAttribute(self->type(), name)) return std::nullopt;
    if (self->type()->numberRank() >= NumberRank::Float) {
      return emitter.emit(name == "real" ? Op::ComplexReal : Op::ComplexImag,
                          {emitter.promote(self, ComplexType::get())}, FloatType::get());
    }
    if (name == "denominator") return emitter.integer(1);
    return name == "imag" ? emitter.integer(0) : withoutBool(emitter, self);
  }

  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    const bool is_integral = self->is<IntType>() || self->is<BoolType>();
    return name == "real" || name == "imag" ||
           (is_integral && (name == "numerator" || name == "denominator"));
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    return NativeMembers::callMethod(emitter, widenBool(emitter, self), name, call);
  }
};

// Where in its `args` an error of encoding or decoding has this attribute.
std::optional<int64_t> findCodecField(const TypePtr& exception, std::string_view name) {
  static constexpr std::string_view kFields[] = {"encoding", "object", "start", "end", "reason"};
  const auto* found = std::ranges::find(kFields, name);
  if (found == std::end(kFields)) return std::nullopt;
  const bool has_them = exception->isSubtypeOf(exceptionClass(ExceptionKind::UnicodeDecodeError)) ||
                        exception->isSubtypeOf(exceptionClass(ExceptionKind::UnicodeEncodeError));
  return has_them ? std::optional<int64_t>(found - kFields) : std::nullopt;
}

// An OSError that is given file names keeps them among its arguments, but not in its `args`.
Value* withoutFileNames(Emitter& emitter, Value* exception, Value* arguments) {
  const TypePtr os_error = exceptionClass(ExceptionKind::OSError);
  Value* length = emitter.emit(Op::TupleLen, {arguments}, IntType::get());
  const Variable shown = emitter.declare(arguments);
  emitter.scope([&](FlowBuilder::Label& done) {
    emitter.exitUnless(emitIsInstance(emitter, exception, os_error), done);
    emitter.exitIf(compareNumbers(emitter, Comparison::Lt, length, emitter.integer(3)), done);
    emitter.exitIf(compareNumbers(emitter, Comparison::Gt, length, emitter.integer(5)), done);
    Value* file = emitter.emit(Op::TupleItem, {arguments, emitter.integer(2)}, AnyType::get());
    emitter.exitIf(emitter.emit(Op::IsNone, {file}, BoolType::get()), done);
    emitter.assign(shown,
                   emitter.emit(Op::TupleSlice,
                                {arguments, emitter.none(), emitter.integer(2), emitter.none()},
                                arguments->type()));
  });
  return emitter.take(shown);
}

class ExceptionMembers final : public Members {
 public:
  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (!hasAttribute(self->type(), name)) return std::nullopt;
    if (name == kCause) {
      return emitter.emit(Op::ExceptionCause, {self},
                          OptionalType::create(exceptionClass(ExceptionKind::BaseException)));
    }
    Value* arguments = emitter.emit(Op::GetAttr, {self}, VarTupleType::create(AnyType::get()));
    if (name == kArgs) return withoutFileNames(emitter, self, arguments);
    if (const std::optional<int64_t> at = findCodecField(self->type(), name)) {
      const bool is_decoding =
          self->type()->isSubtypeOf(exceptionClass(ExceptionKind::UnicodeDecodeError));
      const TypePtr& type = name == "start" || name == "end"  ? IntType::get()
                            : name == "object" && is_decoding ? BytesType::get()
                                                              : StringType::get();
      return castResult(
          emitter, emitter.emit(Op::TupleItem, {arguments, emitter.integer(*at)}, AnyType::get()),
          type, "an argument of this exception");
    }
    return emitter.select(
        emitTruth(emitter, arguments),
        [&] {
          return emitter.emit(Op::TupleItem, {arguments, emitter.integer(0)}, AnyType::get());
        },
        [&] { return emitter.none(); });
  }
  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    // The `value` of a StopIteration is read from its `args`, which therefore can't change.
    if (name != kArgs || hasAttribute(self->type(), kValue) ||
        findCodecField(self->type(), "reason"))
      return false;
    Value* items = collectList(emitter, value, AnyType::get());
    emitter.perform(Op::SetAttr, {self, emitter.emit(Op::ListToTuple, {items},
                                                     VarTupleType::create(AnyType::get()))});
    return true;
  }
  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return name == kArgs || name == kCause || findCodecField(self, name) ||
           (name == kValue && self->isSubtypeOf(exceptionClass(ExceptionKind::StopIteration)));
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override { return name == "__init__"; }
  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (!call.keywords.empty() || call.keyword_rest != nullptr) {
      emitter.error(Code::ArgumentMismatch, "a builtin exception takes no keyword arguments");
    }
    emitter.perform(Op::SetAttr, {self, emitArgumentTuple(emitter, call.positional, call.rest)});
    return emitter.none();
  }
  bool acceptsRest(const TypePtr& self, std::string_view method) override { return true; }

  std::vector<std::string> names(const TypePtr& self) override { return {std::string(kArgs)}; }

 private:
  static constexpr std::string_view kArgs = "args";
  static constexpr std::string_view kCause = "__cause__";
  static constexpr std::string_view kValue = "value";
};

}  // namespace

Members& intMembers() {
  static absl::NoDestructor<NumberMembers> members("int", kRealMethods);
  return *members;
}

Members& floatMembers() {
  static absl::NoDestructor<NumberMembers> members("float", kRealMethods);
  return *members;
}

Members& complexMembers() {
  static absl::NoDestructor<NumberMembers> members("complex", absl::Span<const Method>());
  return *members;
}

Members& exceptionMembers() {
  static absl::NoDestructor<ExceptionMembers> members;
  return *members;
}

Members* builtinMembers(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::BoolType:
    case TypeKind::IntType:
      return &intMembers();
    case TypeKind::FloatType:
      return &floatMembers();
    case TypeKind::ComplexType:
      return &complexMembers();
    case TypeKind::StringType:
      return &strMembers();
    case TypeKind::AnyType:
      return &anyMembers();
    case TypeKind::AbstractType:
      if (isHostView(*type)) return &hostViewMembers();
      return isAbstract(*type, Abstract::FrozenSet) ? &frozenSetMembers() : &abstractMembers();
    case TypeKind::BytesType:
      return &bytesMembers();
    case TypeKind::ByteArrayType:
      return &byteArrayMembers();
    case TypeKind::ListType:
      return &listMembers();
    case TypeKind::DictType:
      return &dictMembers();
    case TypeKind::SetType:
      return &setMembers();
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return &tupleMembers();
    case TypeKind::ClassType: {
      const auto* class_type = type->expect<ClassType>();
      const bool is_builtin =
          class_type->isException() && findExceptionClass(class_type->name()) == class_type;
      return is_builtin ? &exceptionMembers() : nullptr;
    }
    default:
      return nullptr;
  }
}

}  // namespace wick
