#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "wick/resolver/intrinsic.h"
#include "wick/resolver/iterator.h"
#include "wick/resolver/operand.h"
#include "wick/types/ivalue.h"

namespace wick {

class Emitter;
class Members;
struct Documentation;

// Something that a script can name but that need not be a value as it runs: a module, a function, a
// class, `range(n)`. The checker asks it to act as a value, a callee, an iterable and so on, and it
// answers by emitting IR. Each use that it doesn't override reports an error at the emitter's
// range, and gives poison.
//
// One that a Resolver shares between compilations must be safe to use from several threads.
class SugaredValue {
 public:
  enum class Role : uint8_t {
    Other,
    Value,     // the checker calls asValue() as soon as the name is read
    Function,  // or class: it converts to a Callable
    Module,
    View,      // of a dict
    Sequence,  // can be iterated again and again
    Iterator,  // is used up by iterating
  };

  virtual ~SugaredValue() = default;

  // For messages: "module `math`", "function `len`".
  virtual std::string kind() const = 0;
  virtual Role role() const { return Role::Other; }
  // Of a Function: a text that no other has, by which two mentions of it are equal as values. If it
  // is empty, each is equal only to itself.
  virtual std::string identity() const { return {}; }
  // A name is about to stand for this, and each mention of the name must give the same object. What
  // Python makes anew at each evaluation calls `mark` for a value that is just as new, and has its
  // closures capture that. False if the name must hold a value made of this instead.
  virtual bool keepIdentity(absl::FunctionRef<SugaredValuePtr()> mark) { return true; }

  // `expected` is a hint, or null. By default a constant() is emitted, and a Function is wrapped if
  // a Callable is expected.
  virtual Value* asValue(Emitter& emitter, const TypePtr& expected);
  // The type that asValue() gives with no hint; null if that is an error.
  virtual TypePtr valueType() const;

  // Of a Function: the IR values that it refers to. Whoever calls it from inside another function
  // replaces them for that time.
  virtual std::vector<Value**> heldValues() { return {}; }

  // By default these go by member(). The emitter's range is the attribute's name.
  virtual Operand attr(Emitter& emitter, std::string_view name);
  virtual bool hasAttr(Emitter& emitter, std::string_view name);
  virtual void setAttr(Emitter& emitter, std::string_view name, const Operand& value);

  virtual Operand call(Emitter& emitter, const Call& call);
  // The type wanted of an argument, named by `keyword` or else by `position`, so that it can flow
  // into `[]` or `2 ** n`. Null if there is no one answer.
  virtual TypePtr parameterType(size_t position, std::string_view keyword) { return nullptr; }
  virtual bool acceptsRest() const { return false; }

  // Its elements, if their number is known while compiling. It reports nothing.
  virtual std::optional<std::vector<Operand>> asTuple(Emitter& emitter) { return std::nullopt; }
  // Never null: after an error it gives poison.
  virtual std::unique_ptr<Iterator> iter(Emitter& emitter);
  // By default a loop over iter(). See forEach() in iteration.h.
  virtual void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body);
  virtual Value* len(Emitter& emitter);
  virtual Operand getitem(Emitter& emitter, const Operand& index);
  // `item in this`. Null, with nothing emitted, to have the items searched.
  virtual Value* contains(Emitter& emitter, const Operand& item) { return nullptr; }

  // What is known with no code emitted. Annotations, decorators, bases and defaults use these.
  virtual SugaredValuePtr member(std::string_view name) { return nullptr; }
  virtual std::vector<std::string> memberNames() { return {}; }
  virtual TypePtr asType() { return nullptr; }
  virtual std::optional<IValue> constant() const { return std::nullopt; }
  virtual Intrinsic intrinsic() const { return Intrinsic::None; }
  // Of a class: what its instances can do. It lives as long as this does.
  virtual Members* instanceMembers() { return nullptr; }
  // Fills in what an editor shows of it: see documentation.h.
  virtual void document(Documentation& out) {}
};

class ConstantValue final : public SugaredValue {
 public:
  explicit ConstantValue(IValue value) : value_(std::move(value)) {}

  std::string kind() const override { return "a constant"; }
  Role role() const override { return Role::Value; }
  std::optional<IValue> constant() const override { return value_; }

 private:
  IValue value_;
};

class IntrinsicValue final : public SugaredValue {
 public:
  IntrinsicValue(std::string name, Intrinsic intrinsic)
      : name_(std::move(name)), intrinsic_(intrinsic) {}

  std::string kind() const override { return "`" + name_ + "`"; }
  Intrinsic intrinsic() const override { return intrinsic_; }

 private:
  std::string name_;
  Intrinsic intrinsic_;
};

// `start:stop:step` in a subscript. A part that is left out has a null value.
class SliceValue final : public SugaredValue {
 public:
  std::string kind() const override { return "a slice"; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  TypePtr valueType() const override;

  Operand start;
  Operand stop;
  Operand step;
};

// `...`
class EllipsisValue final : public SugaredValue {
 public:
  std::string kind() const override { return "`...`"; }
};

// `a, b` in a subscript, of a Tensor or with a slice or `...` among them.
class IndexTupleValue final : public SugaredValue {
 public:
  std::string kind() const override { return "a tuple of indices"; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;
  std::optional<std::vector<Operand>> asTuple(Emitter& emitter) override { return indices; }

  std::vector<Operand> indices;
};

// The identity of the class `OrderedDict`, which means `Dict` only as an annotation.
inline constexpr std::string_view kOrderedDictIdentity = "collections.OrderedDict";

// The loosest type of the instances of `value`; null unless it is a class.
TypePtr instancesOf(SugaredValue& value);

// Shares an object that is never destroyed, with no count for threads to contend on.
inline SugaredValuePtr unowned(SugaredValue& value) { return {SugaredValuePtr(), &value}; }

}  // namespace wick
