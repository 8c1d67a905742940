#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <vector>

// A host may link another version of the library, whose inline functions must not be taken for
// these.
#define Xbyak WickXbyak
#include "xbyak/xbyak.h"

namespace wick::runtime::native {

using Xbyak::Address;
using Xbyak::Label;
using Xbyak::Reg64;
using Xbyak::Xmm;

// The processor's conditions, numbered as it numbers them.
enum class Condition : uint8_t {
  Below = 2,
  AboveOrEqual = 3,
  Equal = 4,
  NotEqual = 5,
  BelowOrEqual = 6,
  Above = 7,
  Less = 12,
  GreaterOrEqual = 13,
  LessOrEqual = 14,
  Greater = 15,
};

constexpr Condition operator!(Condition condition) {
  return static_cast<Condition>(static_cast<uint8_t>(condition) ^ 1);
}

// Xbyak, with a pool of literals and a place for code that seldom runs. It writes into plain
// memory, and what it writes may be moved.
class Assembler : public Xbyak::CodeGenerator {
 public:
  // To write much more than `max_bytes` throws Xbyak::ERR_CODE_IS_TOO_BIG, at the next checkSize().
  explicit Assembler(size_t max_bytes);
  void checkSize() const;

  // It lasts as long as the assembler.
  Label& newLabel() { return labels_.emplace_back(); }
  // The start of what `write` will add after the rest of the code.
  Label& outOfLine(std::function<void()> write);

  // Eight bytes that hold `bits`.
  Address literal(int64_t bits);
  Address literal(const void* pointer) { return literal(reinterpret_cast<int64_t>(pointer)); }

  void jumpIf(Condition condition, const Label& target);
  // Sets all of rax to 0 or 1.
  void setRaxIf(Condition condition);

  // These take a constant of any size. They leave the flags as they are.
  void load(const Reg64& to, const void* pointer) { mov(to, reinterpret_cast<uint64_t>(pointer)); }
  void store(const Address& to, int64_t bits, const Reg64& scratch);
  // Calls `write` with the constant as an immediate if it fits, and otherwise as a literal.
  template <typename Write>
  void withConstant(int64_t bits, Write write) {
    if (bits == static_cast<int32_t>(bits)) return write(static_cast<int32_t>(bits));
    write(literal(bits));
  }

  // Adds what was put off, and gives all the code.
  std::vector<uint8_t> finish();

 private:
  struct Deferred {
    Label* start;
    std::function<void()> write;
  };

  const size_t max_bytes_;
  std::deque<Label> labels_;
  std::deque<Deferred> deferred_;
  std::map<int64_t, Label> literals_;
};

}  // namespace wick::runtime::native
