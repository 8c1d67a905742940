#pragma once

#include <bit>
#include <cstdint>

#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/value.h"

namespace wick::runtime {

struct CallSite;
struct Cast;

// opcodes.def describes each one.
enum class Opcode : uint16_t {
#define WICK_OPCODE(name, ...) name,
#include "wick/runtime/bytecode/opcodes.def"
#undef WICK_OPCODE
  // Only while compiling.
  Label,
};

// Python's `//` and `%` by a constant above 1, as a multiplication.
class Divisor {
 public:
  explicit Divisor(int64_t value)
      : value_(value),
        shift_(std::bit_width(static_cast<uint64_t>(value - 1)) - 1),
        multiplier_(static_cast<uint64_t>(((Wide{1} << (64 + shift_)) - 1) / value + 1)) {}

  int64_t value() const { return value_; }
  int shift() const { return shift_; }
  uint64_t multiplier() const { return multiplier_; }

  // For a negative n, floor(n / d) is ~(~n / d).
  int64_t quotient(int64_t n) const {
    const int64_t sign = n >> 63;
    const auto high =
        static_cast<int64_t>(Wide{static_cast<uint64_t>(n ^ sign)} * multiplier_ >> 64);
    return (high >> shift_) ^ sign;
  }
  int64_t remainder(int64_t n) const {
    return static_cast<int64_t>(n - static_cast<uint64_t>(quotient(n)) * value_);
  }

 private:
  using Wide = unsigned __int128;

  int64_t value_;
  int shift_;
  uint64_t multiplier_;  // 2^(64 + shift) / value, rounded up
};

union Immediate {
  int64_t integer = 0;
  double real;
  Word bits;
  Boxed boxed;
  struct {
    int32_t distance;  // in bytes, from this instruction
    int32_t small;
  } jump;
  const Divisor* divisor;
  const Layout* layout;
  const Cast* cast;
  CallSite* site;
};

struct Instruction {
  Opcode opcode;
  uint16_t a = 0;
  uint16_t b = 0;
  uint16_t c = 0;
  Immediate immediate = {};
};

static_assert(sizeof(Instruction) == 16);

// A row of opcodes.def.
struct OpcodeInfo {
  enum class Operand : uint8_t { _, In, Out, Own, Any, Num };
  enum class Payload : uint8_t {
    _,
    Integer,
    Real,
    Bits,
    Boxed,
    Jump,
    SmallJump,
    Divisor,
    Layout,
    Cast,
    Site,
  };
  enum class Effect : uint8_t { _, Stores, Calls };
  // One that branches has an opposite. One that returns or departs never reaches the next.
  enum class Flow : uint8_t { _, Branches, Returns, Departs };

  bool writesA() const {
    return operands[0] == Operand::Out || operands[0] == Operand::Own ||
           operands[0] == Operand::Any;
  }
  bool jumps() const { return payload == Payload::Jump || payload == Payload::SmallJump; }

  const char* name;
  Operand operands[3];
  Payload payload;
  Effect effect;
  Flow flow = Flow::_;
};

inline const OpcodeInfo& infoOf(Opcode opcode) {
  using Operand = OpcodeInfo::Operand;
  static constexpr OpcodeInfo kTable[] = {
#define WICK_OPCODE(name, a, b, c, payload, effect) \
  {#name,                                           \
   {Operand::a, Operand::b, Operand::c},            \
   OpcodeInfo::Payload::payload,                    \
   OpcodeInfo::Effect::effect},
#define WICK_CONTROL(name, a, b, c, payload, flow) \
  {#name,                                          \
   {Operand::a, Operand::b, Operand::c},           \
   OpcodeInfo::Payload::payload,                   \
   {},                                             \
   OpcodeInfo::Flow::flow},
#include "wick/runtime/bytecode/opcodes.def"
      WICK_OPCODE(Label, _, _, _, _, _)
#undef WICK_OPCODE
  };
  return kTable[static_cast<uint16_t>(opcode)];
}

constexpr Opcode operator+(Opcode opcode, int offset) {
  return static_cast<Opcode>(static_cast<int>(opcode) + offset);
}

inline bool isConditionalJump(Opcode opcode) {
  return infoOf(opcode).flow == OpcodeInfo::Flow::Branches;
}
constexpr Opcode oppositeOf(Opcode jump) { return static_cast<Opcode>(static_cast<int>(jump) ^ 1); }
inline bool isReturn(Opcode opcode) { return infoOf(opcode).flow == OpcodeInfo::Flow::Returns; }
constexpr bool isScriptCall(Opcode opcode) {
  return opcode == Opcode::Call || opcode == Opcode::CallMethod || opcode == Opcode::CallClosure;
}

// Each comes just after the form that borrows.
constexpr bool isOwningLoad(Opcode opcode) {
  switch (opcode) {
    case Opcode::GlobalOwned:
    case Opcode::FieldOwned:
    case Opcode::TupleItemOwned:
    case Opcode::ListItemOwned:
    case Opcode::StrDictItemOwned:
    case Opcode::IntDictItemOwned:
    case Opcode::StrDictGetOwned:
    case Opcode::IntDictGetOwned:
      return true;
    default:
      return false;
  }
}

inline bool fallsThrough(Opcode opcode) {
  return !isReturn(opcode) && infoOf(opcode).flow != OpcodeInfo::Flow::Departs;
}

}  // namespace wick::runtime
