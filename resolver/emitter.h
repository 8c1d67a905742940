#pragma once

#include <string>

#include "absl/functional/function_ref.h"
#include "wick/ir/flow_builder.h"
#include "wick/ir/function.h"
#include "wick/resolver/operand.h"
#include "wick/source/diagnostic.h"

namespace wick {

class Members;
struct Selector;

// What a SugaredValue sees of the checker: a builder for the function being compiled, a place to
// report, and the few services that need to know the whole program.
//
// A function may be checked several times, as the checker learns what its `[]`s hold, and only the
// last pass counts. In the earlier ones an unknown type is an `UnknownType`.
// Code that stores through convert() and takes poison in its stride needs no special care for them.
class Emitter : public FlowBuilder {
 public:
  using FlowBuilder::FlowBuilder;

  // Only while `function` is being compiled, as it is in Resolver::resolveValue().
  static Emitter& of(GraphFunction& function) { return static_cast<Emitter&>(*function.builder()); }

  virtual GraphFunction& function() = 0;

  // Takes a step of the compilation's budget. True once that or the thread's stack has run out,
  // which the checker reports. Code that repeats or recurses as often as a script likes asks this,
  // and then gives poison.
  virtual bool mustStop() = 0;

  // An invalid range means the current one. The record can be added to until the next report.
  [[gnu::cold]] Diagnostic& error(Code code, SourceRange range, std::string message);
  [[gnu::cold]] Diagnostic& error(Code code, std::string message) {
    return error(code, {}, std::move(message));
  }
  // The result of anything that has been reported. See isPoison().
  [[gnu::cold]] Value* poison();
  // Adds why `operand` has its type: where it was declared, or how it may be None.
  virtual void explainType(Diagnostic& diagnostic, const Operand& operand) = 0;

  // Raises a builtin exception, such as "ValueError". `message` may be null.
  void raise(std::string_view exception_class, Value* message);

  // Of a class, a Tensor or the like; null for a type that has none. A host's class, Tensor,
  // Device, Generator and Future have the instanceMembers() of what their names resolve to.
  virtual Members* membersOf(const TypePtr& type) = 0;
  // Whether a value of this type may be of a subclass that has a `member` of its own; of any
  // subclass, if `member` is empty.
  virtual bool subclassMayDefine(const TypePtr& type, std::string_view member) = 0;

  // The type of the elements of a container that starts empty, here, with nothing to say what it
  // will hold. `ordinal` tells apart those of one expression. The checker learns it from the first
  // use, and falls back on `fallback`.
  virtual TypePtr inferredType(const TypePtr& fallback, int ordinal = 0) = 0;
  // A value of type `from` goes where `to` is wanted, and one of them is not fully known yet.
  virtual void learn(const TypePtr& from, const TypePtr& to) = 0;

  // Makes a Callable of type `type`, whose body `emit_body` emits through another emitter. There,
  // `captures` have become the values that it is handed. The result is converted afterwards.
  // Two that have the same `identity`, unless it is empty, and the same captures are equal.
  using ClosureBody =
      absl::FunctionRef<Operand(Emitter& emitter, Inputs captures, const Call& call)>;
  // If `type` is `Callable[..., R]`, the body is given any arguments as a spread call.
  virtual Value* closure(const TypePtr& type, std::string_view identity, Inputs captures,
                         ClosureBody emit_body) = 0;

  // For a callee that must know how many arguments it is given, and a call that spreads some: hands
  // `emit` a plain call for each number that it may take, and chooses one as the script runs.
  virtual Operand callByCount(const Call& call, absl::FunctionRef<Operand(const Call&)> emit) = 0;

  // Makes a generator whose body `emit_body` emits through another emitter, by calling its yield().
  // A builtin iterator is one whose frame a script can't tell of.
  enum class Generates : bool { Generator, BuiltinIterator };
  using GeneratorBody = absl::FunctionRef<void(Emitter& emitter, Inputs captures)>;
  virtual Value* generator(std::string_view name, Generates what, Inputs captures,
                           GeneratorBody emit_body) = 0;
  // Gives what is sent, as an `Any`.
  virtual Value* yield(const Operand& item) = 0;

  // The code says no types, so a value that may be None is tested as it runs, and not refused.
  virtual bool isLoose() const = 0;
  // Such code has stored in a container what its type may not allow. From now on, one of that type
  // that is made where nothing says its type holds `Any`.
  virtual void widenDisplaysOf(const TypePtr& container) = 0;
  // The type to make a container with, whose items alone would give it the type `natural`.
  virtual TypePtr typeOfDisplay(const TypePtr& natural) = 0;

  // Has each class that can answer `selector` compiled an entry for it.
  virtual void dispatchOn(const Selector& selector) = 0;
  // The class of these instances becomes a value, so it may be asked to answer a selector itself.
  // Unless `is_exact`, it may be the class of any value of that type.
  virtual void noteClassValue(const TypePtr& instances, bool is_exact) = 0;
  // A method of this name becomes a value, so the runtime must know which class defines it.
  virtual void noteBoundMethod(std::string_view name) = 0;
  // `what` is resolved, or checked, only as the script runs. A strict check refuses that.
  virtual void noteDynamic(std::string_view what) = 0;
};

// "`List[int]`", for a message.
[[gnu::cold]] std::string quoted(const TypePtr& type);
// The same for a value, and kind() for a SugaredValue.
[[gnu::cold]] std::string describe(const Operand& operand);

// The identity of a closure that only checks the calls of its one capture.
inline constexpr std::string_view kAdapterIdentity = "<adapter>";

}  // namespace wick
