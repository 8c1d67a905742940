// Displays of lists, tuples, dicts and sets, and the joining of strings.
//
// A short display is one instruction, which reads each element from a register. A long one would
// need too many registers, so its elements are *staged*: each is appended to a list as soon as it
// and those before it have been computed, and the instruction reads that list.

#include <algorithm>
#include <optional>

#include "absl/container/flat_hash_set.h"
#include "wick/runtime/bytecode/lowering.h"
#include "wick/types/leaf_types.h"
#include "wick/types/list_type.h"

namespace wick::runtime {
namespace {

bool isLongDisplay(const Node& node) {
  const Op op = node.op();
  return node.inputs().size() > CallSite::kMaxDisplayElements &&
         (op == Op::ListConstruct || op == Op::TupleConstruct || op == Op::DictConstruct ||
          op == Op::SetConstruct || op == Op::StrConcat);
}

}  // namespace

void Lowering::lowerDisplay(const Node& node) {
  const Layout& layout = layoutOf(*node.output()->type());
  Temps elements;
  if (isLongDisplay(node)) {
    stageElements(node);
    elements = {stagings_.extract(&node).mapped().list};
    if (node.op() == Op::ListConstruct) return define(node, elements[0]);
  } else if (node.op() == Op::TupleConstruct) {
    elements = useAll(node.inputs(), std::nullopt);
  } else {
    elements = useAll(node.inputs(), layout.item_storage);
  }

  // In `slot += text` the slot lets go first, so that the string can grow in place. If that fails
  // the run ends, so no handler sees the gap.
  if (const Node& next = *nextToLower(node);
      node.op() == Op::StrConcat && next.op() == Op::StoreSlot && next.input(0) == node.output()) {
    emit(Opcode::LoadOwned, next.slot().id).immediate.bits = {.boxed = Boxed::none()};
  }

  CallSite& site = newSite(elements, Storage::Boxed);
  site.layout = &layout;
  site.record_layout = namesOf(layout);
  site.is_spread = isLongDisplay(node);
  const Opcode opcode = node.op() == Op::ListConstruct    ? Opcode::NewList
                        : node.op() == Op::TupleConstruct ? Opcode::NewTuple
                        : node.op() == Op::DictConstruct  ? Opcode::NewDict
                        : node.op() == Op::SetConstruct   ? Opcode::NewSet
                                                          : Opcode::Concat;
  define(node, emitSite(opcode, site, elements));
}

// Has each long display wait for the first of its elements that this block has to compute.
void Lowering::findLongDisplays(const Block& block) {
  absl::flat_hash_set<const Node*> nodes;
  for (const Node& display : block) {
    if (!isLongDisplay(display) || dead_code_.isDead(display)) continue;
    if (nodes.empty()) {
      for (const Node& node : block) nodes.insert(&node);
    }
    const auto first = std::ranges::find_if(display.inputs(), [&](const Value* input) {
      return nodes.contains(input->node()) && input->node()->op() != Op::Constant;
    });
    if (first != display.inputs().end()) awaited_by_.try_emplace(*first, &display);
  }
}

void Lowering::stageWaiting(absl::Span<Value> defined) {
  for (const Value& value : defined) {
    if (const auto waiting = awaited_by_.extract(&value)) stageElements(*waiting.mapped());
  }
}

void Lowering::stageElements(const Node& display) {
  const Layout& layout =
      layoutOf(display.op() == Op::ListConstruct ? *display.output()->type()
                                                 : *ListType::create(AnyType::get()));
  Staging& staging = stagings_[&display];
  if (staging.list == kAbsent) {
    CallSite& site = newSite({}, Storage::Boxed);
    site.layout = &layout;
    staging.list = emitSite(Opcode::NewList, site, {});
  }
  const Storage storage = layout.item_storage;
  for (; staging.next < display.inputs().size(); ++staging.next) {
    const Value* element = display.input(staging.next);
    if (tempOf(element) == kAbsent) {
      awaited_by_.try_emplace(element, &display);
      return;
    }
    emit(storage == Storage::Boxed ? Opcode::ListAppendBoxed : Opcode::ListAppend, staging.list,
         use(element, storage));
  }
}

}  // namespace wick::runtime
