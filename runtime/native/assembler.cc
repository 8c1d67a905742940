#if defined(__x86_64__)

#include "runtime/native/assembler.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace wick::runtime::native {
namespace {

constexpr size_t kFirstBufferBytes = 16 << 10;

// Xbyak's own would make the buffer executable.
struct PlainMemory final : Xbyak::Allocator {
  bool useProtect() const override { return false; }
};

Xbyak::Allocator* plainMemory() {
  static auto* const allocator = new PlainMemory;
  return allocator;
}

}  // namespace

Assembler::Assembler(size_t max_bytes)
    : CodeGenerator(kFirstBufferBytes, Xbyak::AutoGrow, plainMemory()), max_bytes_(max_bytes) {
  setDefaultJmpNEAR(true);
}

void Assembler::checkSize() const {
  if (getSize() > max_bytes_) throw Xbyak::Error(Xbyak::ERR_CODE_IS_TOO_BIG);
}

Label& Assembler::outOfLine(std::function<void()> write) {
  return *deferred_.emplace_back(&newLabel(), std::move(write)).start;
}

Address Assembler::literal(int64_t bits) { return qword[rip + literals_[bits]]; }

void Assembler::jumpIf(Condition condition, const Label& target) {
  switch (condition) {
      // clang-format off
    case Condition::Below:          return jb(target);
    case Condition::AboveOrEqual:   return jae(target);
    case Condition::Equal:          return je(target);
    case Condition::NotEqual:       return jne(target);
    case Condition::BelowOrEqual:   return jbe(target);
    case Condition::Above:          return ja(target);
    case Condition::Less:           return jl(target);
    case Condition::GreaterOrEqual: return jge(target);
    case Condition::LessOrEqual:    return jle(target);
    case Condition::Greater:        return jg(target);
      // clang-format on
  }
}

void Assembler::setRaxIf(Condition condition) {
  switch (condition) {
      // clang-format off
    case Condition::Below:          setb(al); break;
    case Condition::AboveOrEqual:   setae(al); break;
    case Condition::Equal:          sete(al); break;
    case Condition::NotEqual:       setne(al); break;
    case Condition::BelowOrEqual:   setbe(al); break;
    case Condition::Above:          seta(al); break;
    case Condition::Less:           setl(al); break;
    case Condition::GreaterOrEqual: setge(al); break;
    case Condition::LessOrEqual:    setle(al); break;
    case Condition::Greater:        setg(al); break;
      // clang-format on
  }
  movzx(eax, al);
}

void Assembler::store(const Address& to, int64_t bits, const Reg64& scratch) {
  if (bits == static_cast<int32_t>(bits)) return mov(to, bits);
  mov(scratch, bits);
  mov(to, scratch);
}

std::vector<uint8_t> Assembler::finish() {
  for (; !deferred_.empty(); deferred_.pop_front()) {
    L(*deferred_.front().start);
    deferred_.front().write();
    checkSize();
  }
  while (getSize() % sizeof(int64_t) != 0) int3();
  for (auto& [bits, label] : literals_) {
    L(label);
    dq(bits);
  }
  ready();
  return {getCode(), getCode() + getSize()};
}

}  // namespace wick::runtime::native

#endif
