#include "runtime/native/bridge.h"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wick::runtime::native {

std::optional<Bridge::Allocation> Bridge::allocationOf(Kind kind, size_t size, bool tracked) {
  if (size > Heap::kMaxSmallSize - sizeof(Heap::Link)) return std::nullopt;
  const size_t granules = Heap::granulesFor(size) + (tracked ? 1 : 0);
  return Allocation{.bytes = granules * Heap::kGranule,
                    .link_bytes = tracked ? static_cast<int>(sizeof(Heap::Link)) : 0,
                    .free_list = static_cast<int>(kFreeLists + granules * sizeof(void*)),
                    .header = Heap::headerFor(kind, granules, tracked)};
}

Halt Bridge::interpretOne(Machine& machine, const Instruction* pc, Word* registers) {
  Instruction copy[] = {pc[0], pc[1], {Opcode::Leave}};
  if (pc->opcode != Opcode::AppendAndStore) copy[1].opcode = Opcode::Leave;
  const Halt halt = machine.interpret({copy, registers}, 0);
  if (halt == Halt::Failed) machine.halted_at_.pc = pc + (machine.halted_at_.pc - copy);
  return halt;
}

void Bridge::destroy(Machine& machine, HeapObject* object) { machine.heap_.destroy(object); }

void Bridge::setReturned(Machine& machine, Boxed value) { machine.setReturned(value); }

Boxed* Bridge::findStr(const Dict& dict, const Str& key) { return dict.findStr(key); }

Boxed* Bridge::findInt(const Dict& dict, int64_t key) { return dict.findInt(key); }

bool Bridge::differ(const Str& a, const Str& b) { return !a.equals(b); }

Bridge::Entry Bridge::findEntry(Machine& machine, Boxed receiver, const EntryTable& table) {
  const Function* callee = machine.entryFor(receiver, table);
  const bool only_reads = callee != nullptr && callee->attribute_read && receiver.is<Object>();
  return {callee, only_reads ? receiver.as<Object>()[*callee->attribute_read] : Boxed::unset()};
}

}  // namespace wick::runtime::native
