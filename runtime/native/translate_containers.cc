// Items of lists, tuples, strings and dicts, and the shortcuts for values of any class.

#if defined(__x86_64__)

#include <cstddef>
#include <cstdint>
#include <optional>

#include "runtime/native/translator.h"
#include "wick/runtime/vm/instructions.h"
#include "wick/runtime/vm/shortcuts.h"

namespace wick::runtime::native {
namespace {

// A constant index below this becomes part of an address.
constexpr int64_t kLargestFixedIndex = 1 << 20;

}  // namespace

bool Translator::translateContainers() {
  using enum Opcode;
  const auto& [opcode, a, b, c, immediate] = instruction();
  switch (opcode) {
    case ListLen:
    case TupleLen:
    case StrLen:
      mov(rax, qword[slots_.integer(b) + (opcode == ListLen    ? Bridge::kListSize
                                          : opcode == TupleLen ? Bridge::kRecordSize
                                                               : Bridge::kStrLength)]);
      giveInt(rax);
      break;

    case ListItem:
    case ListItemOwned:
      if (isWantedAsFloat()) {
        movsd(xmm0, findListItem(b, c));
        give(xmm0);
      } else {
        mov(rax, findListItem(b, c));
        giveLoaded(ListItem);
      }
      break;
    case SetListItem:
      slots_.copy(findListItem(a, b), c, rax);
      break;
    case SetListItemBoxed:
      lea(rdx, findListItem(a, b));
      box(rax, c, Storage::Boxed, nullptr);
      replace(qword[rdx]);
      break;
    case ListAppend:
    case ListAppendBoxed:
      appendToList(opcode == ListAppendBoxed);
      break;

    case TupleItem:
    case TupleItemOwned:
    case TupleItemInt:
    case TupleItemFloat: {
      const Reg64 tuple = slots_.integer(b);
      const Xbyak::RegExp offset = findItem(c, qword[tuple + Bridge::kRecordSize], sizeof(Boxed));
      mov(rax, qword[tuple + Bridge::kRecordItems + offset]);
      giveLoaded(TupleItem);
      break;
    }

    case StrItem:
      loadCharacter();
      break;
    case StrEq:
      compareStrs(b, c);
      giveBool(Condition::Equal);
      break;
    case JumpIfStrEq:
    case JumpIfStrNe:
      compareStrs(a, b);
      jumpTo(flow_.targetOf(at_), opcode == JumpIfStrEq ? Condition::Equal : Condition::NotEqual);
      break;

    case StrDictHas:
    case IntDictHas:
      findInDict(b, c, opcode == StrDictHas);
      giveBool(Condition::NotEqual);
      break;
    case SetStrDictItem:
    case SetIntDictItem:
      findInDict(a, b, opcode == SetStrDictItem);
      jz(interpretInstead());
      mov(rdx, rax);
      box(rax, c, Storage::Boxed, nullptr);
      replace(qword[rdx]);
      break;
    case AppendAndStore:
      // The interpreter can't call a variable's initializer in the middle of these two.
      if (const Instruction& store = function_.code[at_ + 1]; store.opcode == SetGlobal)
        findGlobal(store.immediate.integer);
      interpret();
      jumpTo(at_ + 2, std::nullopt);
      break;

    case AnyTruth:
      slots_.copy(rax, b);
      sub(rax, Boxed::boolean(false).bits());
      cmp(rax, 1);
      ja(interpretInstead());
      giveInt(rax);
      break;
    default:
      for (const Opcode family : {StrDictItem, IntDictItem, StrDictGet, IntDictGet}) {
        if (opcode < family || opcode > family + 3) continue;
        loadFromDict(family, family == StrDictItem || family == StrDictGet, family >= StrDictGet);
        return true;
      }
      return tryShortcut();
  }
  return true;
}

Xbyak::RegExp Translator::findItem(Slot index, const Address& size, int item_bytes) {
  const std::optional<int64_t> fixed = slots_.constantIn(index);
  if (fixed && *fixed >= 0 && *fixed < kLargestFixedIndex) {
    cmp(size, *fixed);
    jbe(decline());
    return Xbyak::RegExp(*fixed * item_bytes);
  }
  if (fixed && *fixed < 0 && *fixed > -kLargestFixedIndex) {
    mov(rcx, size);
    add(rcx, *fixed);
    js(decline());
    return rcx * item_bytes;
  }
  mov(rcx, slots_.integer(index));
  cmp(rcx, size);
  Label& found = newLabel();
  jae(outOfLine([this, size, &found, &otherwise = interpretInstead()] {
    // Only an index that counts from the end, and is in range, carries.
    add(rcx, size);
    jc(found);
    jmp(otherwise);
  }));
  L(found);
  return rcx * item_bytes;
}

Address Translator::findListItem(Slot list, Slot index) {
  const Reg64 held = slots_.integer(list);
  const Xbyak::RegExp offset = findItem(index, qword[held + Bridge::kListSize], sizeof(Word));
  mov(rdx, qword[held + Bridge::kListItems]);
  return qword[rdx + offset];
}

void Translator::appendToList(bool is_boxed) {
  const Reg64 list = slots_.integer(instruction().a);
  mov(rcx, qword[list + Bridge::kListSize]);
  cmp(rcx, qword[list + Bridge::kListCapacity]);
  jae(interpretInstead());
  mov(rdx, qword[list + Bridge::kListItems]);
  const Address place = qword[rdx + rcx * sizeof(Word)];
  if (is_boxed) {
    box(rax, instruction().b, Storage::Boxed, nullptr);
    mov(place, rax);
  } else {
    slots_.copy(place, instruction().b, rax);
  }
  inc(rcx);
  mov(qword[list + Bridge::kListSize], rcx);
}

// Those of an ASCII string are its bytes, each of which has an immortal Str.
void Translator::loadCharacter() {
  const Reg64 text = slots_.integer(instruction().b);
  mov(rdx, qword[text + Bridge::kStrLength]);
  cmp(rdx, qword[text + Bridge::kStrSize]);
  jne(interpretInstead());
  const Xbyak::RegExp offset = findItem(instruction().c, qword[text + Bridge::kStrLength], 1);
  movzx(eax, byte[text + Bridge::kStrBytes + offset]);
  imul(eax, eax, sizeof(internal::OneByteStr));
  add(rax, literal(&Str::ofAscii(0)));
  giveOwned();
}

// Leaves Equal in the flags if they are, as Str::equals() finds it.
void Translator::compareStrs(Slot a, Slot b) {
  const Reg64 left = slots_.integer(a);
  const Reg64 right = slots_.integer(b);
  Label& done = newLabel();
  mov(rax, qword[left + Bridge::kStrSize]);
  cmp(rax, kLeastChargedStrBytes);
  jae(decline());
  cmp(left, right);
  je(done, T_SHORT);
  cmp(rax, qword[right + Bridge::kStrSize]);
  jne(done, T_SHORT);
  test(rax, rax);
  jz(done, T_SHORT);
  movzx(ecx, byte[left + Bridge::kStrBytes]);
  cmp(cl, byte[right + Bridge::kStrBytes]);
  jne(done, T_SHORT);
  cmp(rax, 1);
  jne(outOfLine([this, left, right, slots = slots_, &done] {
    slots.saveCallerSaved();
    mov(rax, right);
    mov(rdi, left);
    mov(rsi, rax);
    callHelper(Bridge::differ);
    slots.restoreCallerSaved();
    test(al, al);
    jmp(done);
  }));
  L(done);
}

void Translator::prepareHelper(Slot first, Slot second) {
  slots_.saveCallerSaved();
  slots_.copy(rax, second);
  slots_.copy(rcx, first);
  mov(rdi, rcx);
  mov(rsi, rax);
  slots_.forgetCallerSaved();
}

void Translator::findInDict(Slot dict, Slot key, bool is_str) {
  if (is_str) {
    cmp(qword[slots_.integer(key) + Bridge::kStrSize], kLeastChargedStrBytes);
    jae(interpretInstead());
  } else {
    requirePlain(key);
  }
  prepareHelper(dict, key);
  is_str ? callHelper(Bridge::findStr) : callHelper(Bridge::findInt);
  test(rax, rax);
}

void Translator::loadFromDict(Opcode family, bool is_str, bool has_default) {
  findInDict(instruction().b, instruction().c, is_str);
  if (has_default) {
    lea(rcx, literal(instruction().immediate.integer));
    cmovz(rax, rcx);
  } else {
    jz(decline());
  }
  mov(rax, qword[rax]);
  giveLoaded(family);
}

bool Translator::tryShortcut() {
  const shortcut::Binary answer = shortcut::forOpcode(instruction().opcode);
  if (answer == nullptr) return false;
  prepareHelper(instruction().b, instruction().c);
  callHelper(answer);
  cmp(rax, Boxed::unset().bits());
  je(interpretInstead());
  retain(rax);
  giveOwned();
  return true;
}

}  // namespace wick::runtime::native

#endif
