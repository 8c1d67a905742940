// Moving values between slots, counting references, and boxing.

#if defined(__x86_64__)

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "runtime/native/translator.h"
#include "wick/runtime/objects/word.h"

namespace wick::runtime::native {
namespace {

// Boxed's encoding. As signed numbers, the small ints come first, and then the small floats.
constexpr int64_t kLastNonPointer = Boxed::unset().bits();
constexpr int64_t kIntBias = Boxed::smallInt(0).bits();
constexpr int kFloatRotation = 2;
constexpr int64_t kFloatBias = std::rotr<uint64_t>(Boxed::smallFloat(0).bits(), kFloatRotation);
constexpr int64_t kFirstSmallFloat = std::numeric_limits<int64_t>::min() / 2;
static_assert(isContainer(Kind::List) && !isContainer(Kind::NotImplemented));
static_assert(Boxed::fromBits(kFirstSmallFloat).isSmallFloat() &&
              Boxed::fromBits(kFirstSmallFloat - 1).isSmallInt());

// Without their signs, only NaNs have more than this.
constexpr uint64_t kInfinityShifted =
    std::bit_cast<uint64_t>(std::numeric_limits<double>::infinity()) << 1;

}  // namespace

bool Translator::translateReferences() {
  using enum Opcode;
  const auto& [opcode, a, b, c, immediate] = instruction();
  switch (opcode) {
    case Load:
      slots_.setConstant(a, immediate.integer, rax);
      break;
    case Move: {
      if (const std::optional<int64_t> bits = slots_.constantIn(b)) {
        slots_.setConstant(a, *bits, rax);
        break;
      }
      const SlotCache earlier = slots_;
      slots_.isInRealRegister(b) || isWantedAsFloat() ? give(slots_.real(b))
                                                      : give(slots_.integer(b));
      slots_.copyFacts(a, earlier, b);
      break;
    }
    case LoadOwned:
      mov(rax, immediate.integer);
      giveOwned();
      if (!immediate.boxed.isPointer()) slots_.learn(Fact::NoPointer, a);
      break;
    case Copy:
      slots_.copy(rax, b);
      retain(rax, b);
      giveOwned();
      break;
    case Take:
      slots_.copy(rax, b);
      slots_.setConstant(b, Boxed::none().bits(), rcx);
      giveOwned();
      break;
    case BoxInt:
    case BoxFloat:
      box(rax, b, opcode == BoxInt ? Storage::Int : Storage::Float, &interpretInstead());
      giveOwned();
      break;
    case BoxBool:
      box(rax, b, Storage::Bool, nullptr);
      give(rax);
      slots_.learn(Fact::NoPointer, a);
      break;
    case UnboxInt:
    case CastInt:
    case UnboxFloat:
    case CastFloat:
      slots_.copy(rax, b);
      unboxAndGive(opcode == UnboxInt || opcode == CastInt ? Storage::Int : Storage::Float);
      break;
    case UnboxBool:
      cmp(slots_.integer(b), Boxed::boolean(true).bits());
      giveBool(Condition::Equal);
      break;
    case CheckType:
    case Cast: {
      const Reg64 value = slots_.integer(opcode == Cast ? b : a);
      jumpUnlessShape(value, immediate.cast->usual, interpretInstead());
      if (opcode == CheckType || a == b) break;
      slots_.copy(rax, b);
      retain(rax, b);
      giveOwned();
      break;
    }
    case CheckNotNone:
      cmp(slots_.integer(a), Boxed::none().bits());
      je(decline());
      break;
    case Finalize:
      lea(rax, machine(Bridge::kDying));
      cmp(rax, qword[rax + Bridge::kNext]);
      jne(interpretInstead());
      break;
    default:
      return false;
  }
  return true;
}

void Translator::retain(const Reg64& value) {
  Label done;
  cmp(value, kLastNonPointer);
  jle(done, T_SHORT);
  cmp(dword[value + Bridge::kCount], 0);
  je(done, T_SHORT);
  inc(dword[value + Bridge::kCount]);
  L(done);
}

void Translator::retain(const Reg64& value, Slot from) {
  // A constant is immortal.
  if (!slots_.knows(Fact::NoPointer, from) && !slots_.constantIn(from)) retain(value);
}

void Translator::releaseRcx() {
  Label& done = newLabel();
  cmp(rcx, kLastNonPointer);
  jle(done, T_SHORT);
  cmp(dword[rcx + Bridge::kCount], 1);
  jb(done, T_SHORT);
  je(outOfLine([this, slots = slots_, &done] {
    slots.saveCallerSaved();
    mov(rdi, rbp);
    mov(rsi, rcx);
    callWithFuel(Bridge::destroy);
    slots.restoreCallerSaved();
    jmp(done);
  }));
  dec(dword[rcx + Bridge::kCount]);
  L(done);
}

void Translator::giveOwned() {
  const Slot slot = instruction().a;
  const bool may_own = !slots_.knows(Fact::NoPointer, slot);
  if (may_own) slots_.copy(rcx, slot);
  slots_.keepOnly(flow_.across(at_));
  slots_.set(slot, rax);
  if (may_own) releaseRcx();
}

void Translator::replace(const Address& place) {
  mov(rcx, place);
  mov(place, rax);
  slots_.keepOnly(flow_.across(at_));
  releaseRcx();
}

void Translator::box(const Reg64& to, Slot slot, Storage storage, const Label* otherwise) {
  if (const std::optional<int64_t> bits = slots_.constantIn(slot);
      bits && storage != Storage::Boxed) {
    const Word word = {.integer = *bits};
    const bool is_real = storage == Storage::Float && !holdsShortInt(word);
    const Boxed boxed = storage == Storage::Bool    ? Boxed::boolean(*bits != 0)
                        : is_real                   ? Boxed::smallFloat(word.real)
                        : storage == Storage::Float ? Boxed::smallInt(shortIntOf(word))
                                                    : Boxed::smallInt(*bits);
    const bool fits = is_real ? boxed.isSmallFloat() && !std::isnan(word.real)
                              : boxed.isSmallInt() || storage == Storage::Bool;
    mov(to, boxed.bits());
    if (!fits && otherwise != nullptr) jmp(*otherwise);
    return;
  }

  slots_.copy(to, slot);
  switch (storage) {
    case Storage::Int:
      add(to, literal(kIntBias));
      if (otherwise == nullptr) return;
      cmp(to, literal(kFirstSmallFloat));
      return jge(*otherwise);
    case Storage::Float:
      if (otherwise != nullptr) {
        lea(rdx, ptr[to + to]);
        cmp(rdx, literal(static_cast<int64_t>(kInfinityShifted)));
        ja(*otherwise);
      }
      add(to, literal(kFloatBias));
      rol(to, kFloatRotation);
      if (otherwise == nullptr) return;
      cmp(to, literal(kFirstSmallFloat));
      return jb(*otherwise);
    case Storage::Bool:
      return add(to, Boxed::boolean(false).bits());
    case Storage::Boxed:
      return retain(to, slot);
  }
}

void Translator::unboxAndGive(Storage storage) {
  cmp(rax, literal(kFirstSmallFloat));
  if (storage == Storage::Int) {
    jge(interpretInstead());
    sub(rax, literal(kIntBias));
    return giveInt(rax);
  }
  // A float often holds an int, as after `self.x = 0`.
  Label& done = newLabel();
  jb(outOfLine([this, &done, &otherwise = interpretInstead()] {
    sub(rax, literal(kIntBias));
    makeShortInt(otherwise);
    jmp(done);
  }));
  ror(rax, kFloatRotation);
  sub(rax, literal(kFloatBias));
  L(done);
  give(rax);
}

void Translator::giveLoaded(Opcode family) {
  const Opcode opcode = instruction().opcode;
  if (opcode == family) return give(rax);
  if (opcode != family + 1)
    return unboxAndGive(opcode == family + 2 ? Storage::Int : Storage::Float);
  retain(rax);
  giveOwned();
}

// As Shape::fits(). Each level of tuples takes one of the scratch registers.
void Translator::jumpUnlessShape(const Reg64& value, const Shape& shape, const Label& otherwise,
                                 size_t depth) {
  switch (shape.form) {
    case Shape::Form::Made:
      cmp(value, kLastNonPointer);
      jle(otherwise);
      cmp(byte[value + Bridge::kKind], static_cast<uint8_t>(Kind::List));
      jb(otherwise);
      load(rax, shape.layout);
      cmp(rax, qword[value + Bridge::kLayout]);
      return jne(otherwise);
    case Shape::Form::Str:
      return jumpUnlessKind(value, Kind::Str, otherwise);
    case Shape::Form::SmallInt:
      cmp(value, literal(kFirstSmallFloat));
      return jge(otherwise);
    case Shape::Form::SmallFloat:
      cmp(value, literal(kFirstSmallFloat));
      return jb(otherwise);
    case Shape::Form::Tuple:
      break;
  }
  const Reg64 scratch[] = {rcx, rdx};
  if (depth == std::size(scratch)) return jmp(otherwise);
  jumpUnlessKind(value, Kind::Tuple, otherwise);
  cmp(qword[value + Bridge::kRecordSize], shape.items.size());
  jne(otherwise);
  for (size_t i = 0; i < shape.items.size(); ++i) {
    mov(scratch[depth], qword[value + Bridge::kRecordItems + i * sizeof(Boxed)]);
    jumpUnlessShape(scratch[depth], shape.items[i], otherwise, depth + 1);
  }
}

void Translator::jumpUnlessKind(const Reg64& value, Kind kind, const Label& otherwise) {
  cmp(value, kLastNonPointer);
  jle(otherwise);
  cmp(byte[value + Bridge::kKind], static_cast<uint8_t>(kind));
  jne(otherwise);
}

}  // namespace wick::runtime::native

#endif
