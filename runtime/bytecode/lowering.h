#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "wick/ir/graph.h"
#include "wick/ir/passes/dead_code.h"
#include "wick/ir/passes/rewriter.h"
#include "wick/runtime/bytecode/compiler.h"
#include "wick/runtime/bytecode/linear_code.h"

namespace wick::runtime {

// Chooses the instructions for one function, in a walk over its graph. A value stays as it was
// produced, raw or boxed, and is converted where it is used. Each lower_*.cc has one part.
class Lowering {
 public:
  Lowering(Compiler& compiler, const Function& function, const Body& body);

  LinearCode run();

 private:
  using Temps = absl::InlinedVector<Temp, 8>;
  using Inputs = absl::Span<Value* const>;

  struct Label {
    LabelId id = kAbsent;
    bool is_reached = false;
  };
  struct OpenRegion {
    const Node* node;
    Label end;
    Label start;  // of a loop
    // A region whose one output is a bool that is only tested is *lowered as jumps*. It computes no
    // value, but jumps here for false, and to `end` for true. In any other this is absent.
    Label if_false;
  };
  // The innermost handler that is being lowered, in a unit that closes generators.
  struct Handling {
    Temp exception = kAbsent;
    LabelId guard = kAbsent;        // catches what the handler raises
    LabelId outer_guard = kAbsent;  // catches what leaves the whole Try
  };
  // A long display's elements go into a list as they become available, and free their registers.
  struct Staging {
    Temp list = kAbsent;
    size_t next = 0;
  };

  // lowering.cc: temporaries and steps.
  Temp newTemp(Storage storage, bool is_owned);
  Temp newTemp(Storage storage) { return newTemp(storage, storage == Storage::Boxed); }
  Temp constant(Word value, Storage storage);
  Temp constant(Boxed value) { return constant({.boxed = value}, Storage::Boxed); }
  Temp tempOf(const Value* value) const { return temps_[value->id()]; }
  void define(const Node& node, Temp temp);
  void verify(Temp temp, const Value& value, std::string_view source);
  // The value in this storage, perhaps as a constant.
  Temp converted(const Value* value, Storage storage);
  Temp convert(Temp temp, Storage storage);
  // The same, in a register.
  Temp use(const Value* value, Storage storage) { return inRegister(converted(value, storage)); }
  Temp use(const Value* value) { return use(value, storageOf(*value->type())); }
  Temp boxed(const Value* value) { return use(value, Storage::Boxed); }
  Temp inRegister(Temp temp);
  std::optional<Word> constantOf(const Value* value) const;
  Step& emit(Opcode opcode, Temp a = kAbsent, Temp b = kAbsent, Temp c = kAbsent,
             Immediate immediate = {});
  // Emits an instruction that writes a new temporary, and gives that.
  Temp compute(Opcode opcode, Storage storage, Temp b = kAbsent, Temp c = kAbsent,
               Immediate immediate = {});
  void attach(Step& step, std::span<const Temp> arguments);
  const Layout& layoutOf(const Type& type) { return compiler_.image().statics.layoutOf(type); }
  void lowerBlock(const Block& block);
  void lowerNode(const Node& node);
  void lowerConstant(const Node& node);
  void lowerStrToInt(const Node& node);

  // lower_control.cc
  Label newLabel() { return {code_.label_count++}; }
  void place(Label label, absl::Span<Value> receivers = {});
  void jump(Label& label, const Node& edge);
  Step& jump(Label& label);
  void lowerRegion(const Node& node);
  void lowerLoop(const Node& node);
  void lowerTry(const Node& node);
  // Lowers the block, and then catches what it raises at `guard`. Gives that exception.
  Temp lowerGuarded(const Block& block, LabelId guard);
  void lowerReraise(Temp exception);
  void lowerTerminator(const Node& node);
  void lowerReturn(const Value* result);
  const Node* nextToLower(const Node& node) const;
  bool isOnlyTested(const Node& node, const Value& condition) const;
  bool isPartOfJump(const Node& node) const;
  void lowerExit(const Node& exit, OpenRegion& target);
  void jumpIf(const Value* condition, bool expected, Label& label);
  Step& jumpIfTrue(const Node& test);
  Step& jumpIfEqual(const Value* a, const Value* b);
  Step& jumpIfLess(const Value* a, const Value* b);
  Step& jumpWithSmall(Opcode opcode, Temp a, int64_t small);

  // lower_numbers.cc. It gives kAbsent for a node that is none of its own.
  Temp lowerArithmetic(const Node& node);
  Temp lowerWithConstant(Op op, const Value* a, Word b);

  // lower_objects.cc. It gives false for a node that is none of its own.
  bool lowerAccess(const Node& node);
  bool lowerDictAccess(const Node& node);
  Shape shapeOf(const Type& type, size_t max_items);
  const Cast* castOf(const Node& node);
  void lowerCast(const Node& node);
  void lowerPassage(const Node& node);
  void lowerTypeTest(const Node& node);
  void lowerSetAttr(const Node& node);
  void lowerSlot(const Node& node);
  void load(const Node& node, Opcode family, Temp b, Temp c, Immediate immediate = {});
  static bool canCompareBits(const Node& is);

  // lower_calls.cc
  CallSite& newSite(std::span<const Temp> arguments, std::optional<Storage> result);
  Temp emitSite(Opcode opcode, CallSite& site, std::span<const Temp> arguments);
  Temps useAll(Inputs inputs, std::span<const Storage> storages);
  Temps useAll(Inputs inputs, std::optional<Storage> storage);
  void lowerCall(const Node& node, const GraphFunction& callee);
  void lowerIndirectCall(const Node& node);
  void lowerOperator(const Node& node);
  // `op` takes the node's inputs.
  void lowerNative(const Node& node, Op op);
  void lowerUseMember(const Node& node);
  void lowerGenerator(const Node& node);
  void lowerClosure(const Node& node);

  // lower_displays.cc
  void lowerDisplay(const Node& node);
  void findLongDisplays(const Block& block);
  void stageElements(const Node& display);
  void stageWaiting(absl::Span<Value> defined);

  Compiler& compiler_;
  const Function& function_;
  const Body& body_;
  const DeadCode dead_code_;
  LinearCode code_;

  std::vector<Temp> temps_;  // by the values' ids
  std::vector<OpenRegion> regions_;
  Handling handling_;
  // Where the region that has just been lowered as jumps goes when its output is false.
  Label if_false_;
  Origin origin_;
  bool is_reachable_ = true;

  // Constants are loaded before the outermost loop that uses them.
  bool is_in_loop_ = false;
  std::vector<Step> hoisted_;
  absl::flat_hash_map<std::pair<int64_t, Storage>, Temp> hoisted_constants_;

  absl::flat_hash_map<const Node*, Staging> stagings_;
  // For a value that is yet to be computed, the long display that is to stage it next.
  absl::flat_hash_map<const Value*, const Node*> awaited_by_;
};

}  // namespace wick::runtime
