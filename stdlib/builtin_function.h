#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/calls/signature.h"
#include "wick/semantics/members/native_function.h"

namespace wick {

// A function that is compiled inline, wherever it is called. It is never given a positional
// argument that is poison.
struct Builtin {
  SpelledSignature signature;
  Operand (*emit)(Emitter& emitter, const Arguments& arguments);
  // Whether `emit` looks at Call::rest.
  bool accepts_rest = false;
};

absl::Span<const Builtin> numberBuiltins();
absl::Span<const Builtin> mathBuiltins();
absl::Span<const Builtin> iteratorBuiltins();
absl::Span<const Builtin> reductionBuiltins();
absl::Span<const Builtin> objectBuiltins();
// The classes' constructors: `int`, `list` and the like.
absl::Span<const Builtin> constructorBuiltins();
absl::Span<const Builtin> heapBuiltins();
extern const Builtin kRange;
extern const Builtin kZip;

class BuiltinFunction : public SugaredValue {
 public:
  explicit BuiltinFunction(const Builtin& builtin) : builtin_(builtin) {}

  std::string_view name() const { return builtin_.signature.name; }

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override;
  Operand call(Emitter& emitter, const Call& call) override;
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  bool acceptsRest() const override { return builtin_.accepts_rest; }
  void document(Documentation& out) override { out.spelling = builtin_.signature.text; }

 private:
  const Builtin& builtin_;
};

// A builtin class. Its members are its methods, unbound: `str.lower`.
class BuiltinClass final : public BuiltinFunction {
 public:
  // `type` is that of any one of its instances. A generic class also has an `intrinsic`.
  BuiltinClass(const Builtin& constructor, TypePtr type, Intrinsic intrinsic = Intrinsic::None)
      : BuiltinFunction(constructor), type_(std::move(type)), intrinsic_(intrinsic) {}

  std::string kind() const override;
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;
  TypePtr asType() override {
    return intrinsic_ == Intrinsic::None || intrinsic_ == Intrinsic::Abstract ? type_ : nullptr;
  }
  Intrinsic intrinsic() const override { return intrinsic_; }

 private:
  TypePtr type_;
  Intrinsic intrinsic_;
};

// A function that is one operation of the library, or a choice among several.
class NativeFunctionValue final : public SugaredValue {
 public:
  explicit NativeFunctionValue(NativeFunction function) : function_(function) {}

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override { return std::string(function_.fullName()); }
  TypePtr valueType() const override { return function_.valueType(nullptr); }
  Operand call(Emitter& emitter, const Call& call) override {
    return function_.call(emitter, nullptr, call);
  }
  TypePtr parameterType(size_t position, std::string_view keyword) override {
    return function_.parameterType(nullptr, position, keyword);
  }
  bool acceptsRest() const override { return function_.acceptsRest(); }
  void document(Documentation& out) override { function_.document(out); }

 private:
  NativeFunction function_;
};

}  // namespace wick
