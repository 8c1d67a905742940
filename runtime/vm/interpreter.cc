// The interpreter's loop. bytecode/opcodes.def gives each instruction's contract.
//
// It is one function, in which each handler ends by jumping straight to the next. Such a jump runs
// no destructors, so an Owned may be only a temporary here.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/instructions.h"
#include "wick/runtime/vm/machine.h"
#include "wick/runtime/vm/rare_numbers.h"
#include "wick/runtime/vm/shortcuts.h"

namespace wick::runtime {
namespace {

// Python's index, made to count from the start. It is `size` or more if it is out of range.
inline size_t positionOf(int64_t index, size_t size) {
  if (static_cast<size_t>(index) < size) [[likely]] {
    return index;
  }
  if (isRareInt(index)) [[unlikely]] {
    const Boxed rare = referentOf({.integer = index});
    return rare.isBool() ? static_cast<size_t>(rare.asBool()) : size;
  }
  return index < 0 ? index + size : size;
}

// Dividing 32-bit numbers is quicker on most processors.
inline bool areNarrow(int64_t a, int64_t b) { return static_cast<uint64_t>(a | b) >> 32 == 0; }

// `b` is positive.
inline int64_t floorQuotient(int64_t a, int64_t b) {
  if (areNarrow(a, b)) return static_cast<uint32_t>(a) / static_cast<uint32_t>(b);
  return a / b - (a % b < 0 ? 1 : 0);
}

inline int64_t floorRemainder(int64_t a, int64_t b) {
  if (areNarrow(a, b)) return static_cast<uint32_t>(a) % static_cast<uint32_t>(b);
  const int64_t remainder = a % b;
  return remainder < 0 ? remainder + b : remainder;
}

inline double trueQuotient(int64_t a, int64_t b) {
  if ((magnitudeOf(a) | magnitudeOf(b)) >> 53 != 0) return divideExactly(a, b);
  return static_cast<double>(a) / static_cast<double>(b);
}

// Comparing long strings is work that the limits must see.
inline Result<> chargeToCompare(Vm& vm, Boxed a, Boxed b) {
  const size_t size = a.as<Str>().size;
  if (size < kLeastChargedStrBytes) [[likely]] {
    return {};
  }
  return vm.chargeBytes(std::min(size, b.as<Str>().size));
}

inline bool isOfClass(Boxed value, const Layout* wanted) {
  if (!value.is<Object>()) return false;
  const Layout* layout = value.as<Object>().layout;
  while (layout != nullptr && layout != wanted) layout = layout->base;
  return layout != nullptr;
}

// Copies a site's arguments, from the `first` on. Frames always have room for two.
inline void passArguments(const CallSite& site, size_t first, const Word* from, Word* to) {
  const uint16_t* arguments = site.arguments() + first;
  to[0] = from[arguments[0]];
  to[1] = from[arguments[1]];
  for (size_t i = 2; i + first < site.count; ++i) to[i] = from[arguments[i]];
}

}  // namespace

#define A registers[pc->a]
#define B registers[pc->b]
#define C registers[pc->c]
#define IMMEDIATE pc->immediate

#define DISPATCH() goto* kHandlers[static_cast<uint16_t>(pc->opcode)]
#define NEXT() \
  ++pc;        \
  DISPATCH()
#define GOTO_IF(condition, label) \
  if (__builtin_expect(static_cast<bool>(condition), 0)) goto label
#define HALT(reason)            \
  halted_at_ = {pc, registers}; \
  return Halt::reason
#define TAKE_STEP() GOTO_IF(--fuel_ < fuel_to_keep, stepped)
#define CHARGE_TO_COMPARE(a, b) GOTO_IF(!chargeToCompare(*this, (a).boxed, (b).boxed).ok(), failed)
#define FAIL_IF(condition, failure)                        \
  if (__builtin_expect(static_cast<bool>(condition), 0)) { \
    std::ignore = failure;                                 \
    goto failed;                                           \
  }
#define RAISE_IF(condition, kind, argument) FAIL_IF(condition, raise(ExceptionKind::kind, argument))

#define JUMP()                                                                               \
  {                                                                                          \
    const int64_t distance = IMMEDIATE.jump.distance;                                        \
    pc = reinterpret_cast<const Instruction*>(reinterpret_cast<const char*>(pc) + distance); \
    if (distance > 0) DISPATCH();                                                            \
    TAKE_STEP();                                                                             \
    DISPATCH();                                                                              \
  }
#define JUMP_IF(condition) \
  if (condition) JUMP();   \
  NEXT()

// Each of these ends a handler by writing register a.
#define GIVE_INT(value) \
  A.integer = (value);  \
  NEXT()
#define GIVE_FLOAT(value) \
  A.real = (value);       \
  NEXT()
#define GIVE_WORD_OR_FAIL(expression)       \
  {                                         \
    const Result<Word> word = (expression); \
    GOTO_IF(!word.ok(), failed);            \
    GIVE_INT((*word).integer);              \
  }
#define GIVE_OWNED(value)          \
  heap_.replace(A.boxed, (value)); \
  NEXT()
#define GIVE_OWNED_OR_FAIL(value)    \
  {                                  \
    const Boxed made = (value);      \
    GOTO_IF(made.isUnset(), failed); \
    GIVE_OWNED(made);                \
  }

// Instructions on numbers do only what is plain, and leave the rest to rare_numbers.h.
#define IS_RARE(word) isRareInt((word).integer)
#define PLAIN_B() GOTO_IF(IS_RARE(B), compute_generally)
#define PLAIN_BC() GOTO_IF(IS_RARE(B) || IS_RARE(C), compute_generally)
#define GIVE_PLAIN(value)                          \
  {                                                \
    const int64_t result = (value);                \
    GOTO_IF(isRareInt(result), compute_generally); \
    GIVE_INT(result);                              \
  }
#define GIVE_CHECKED(operation, left, right)                                           \
  {                                                                                    \
    int64_t exact;                                                                     \
    GOTO_IF(__builtin_##operation##_overflow(left, right, &exact), compute_generally); \
    GIVE_PLAIN(exact);                                                                 \
  }
#define JUMP_IF_INT(condition)           \
  GOTO_IF(IS_RARE(A), branch_generally); \
  JUMP_IF(condition)
#define JUMP_IF_INTS(relation)           \
  GOTO_IF(IS_RARE(B), branch_generally); \
  JUMP_IF_INT(A.integer relation B.integer)
#define STEP_AND_JUMP_IF(relation)                                                                 \
  {                                                                                                \
    int64_t next;                                                                                  \
    GOTO_IF(IS_RARE(A) || IS_RARE(B) ||                                                            \
                __builtin_add_overflow(A.integer, IMMEDIATE.jump.small, &next) || isRareInt(next), \
            branch_generally);                                                                     \
    A.integer = next;                                                                              \
    JUMP_IF(next relation B.integer);                                                              \
  }

// A rare operand makes a NaN, so only the result is tested. An int that meets a float is common
// enough to be dealt with here.
#define GIVE_REAL(value)                            \
  {                                                 \
    const double result = (value);                  \
    GOTO_IF(std::isnan(result), compute_generally); \
    GIVE_FLOAT(result);                             \
  }
#define GIVE_MIXED(operation)                                                          \
  if (const double result = B.real operation C.real; !std::isnan(result)) [[likely]] { \
    GIVE_FLOAT(result);                                                                \
  }                                                                                    \
  GOTO_IF(holdsShortInt(B) == holdsShortInt(C), compute_generally);                    \
  GIVE_REAL(widened(B) operation widened(C))
// Runs `use` with the operands as the doubles `x` and `y`.
#define WITH_ORDERED(left, right, otherwise, use) \
  {                                               \
    double x = (left).real;                       \
    double y = (right).real;                      \
    if (std::isunordered(x, y)) [[unlikely]] {    \
      x = widened(left);                          \
      y = widened(right);                         \
      GOTO_IF(std::isunordered(x, y), otherwise); \
    }                                             \
    use;                                          \
  }
#define JUMP_IF_REALS(condition) WITH_ORDERED(A, B, branch_generally, JUMP_IF(condition))
#define GIVE_OF_REALS(value) WITH_ORDERED(B, C, compute_generally, GIVE_INT(value))

// The four forms of a load. `fetch` sets `loaded`.
#define LOAD_FORM(name, fetch, give) \
  name: {                            \
    Boxed loaded;                    \
    fetch;                           \
    give;                            \
  }
#define LOAD(name, fetch)                                                     \
  LOAD_FORM(name, fetch, GIVE_INT(loaded.bits()))                             \
  LOAD_FORM(name##Owned, fetch, GIVE_OWNED(retain(loaded)))                   \
  LOAD_FORM(name##Int, fetch, GIVE_WORD_OR_FAIL(unbox(loaded, Storage::Int))) \
  LOAD_FORM(name##Float, fetch, GIVE_WORD_OR_FAIL(unbox(loaded, Storage::Float)))

// Evaluates what may run a script, and so move the stack.
#define REENTERING(variable, expression) \
  frame_ = registers;                    \
  const auto variable = (expression);    \
  registers = frame_

// Sets `frame` for a call of `callee`, or else makes room and runs the instruction again.
#define RESERVE_FRAME()                                         \
  Word* const frame = registers + pc->b;                        \
  GOTO_IF(callee->frame_size > stack_end_ - frame, stack_full); \
  GOTO_IF(--depth_left_ < 0, too_deep)
#define ENTER_FRAME()            \
  openFrame(frame, *callee, pc); \
  registers = frame;             \
  pc = callee->code;             \
  TAKE_STEP();                   \
  DISPATCH()
#define ENTER_SLOWLY(expression)      \
  {                                   \
    REENTERING(entered, expression);  \
    GOTO_IF(!entered.ok(), failed);   \
    pc = (*entered).pc;               \
    registers = (*entered).registers; \
    TAKE_STEP();                      \
    DISPATCH();                       \
  }
// Afterwards `pc` is the caller's call.
#define LEAVE_FRAME()                                                           \
  for (size_t i = 0; i < pc->c; ++i) heap_.release(registers[pc->b + i].boxed); \
  ++depth_left_;                                                                \
  pc = headerOf(registers).call;                                                \
  registers -= pc->b

Halt Machine::interpret(Position start, int64_t fuel_to_keep) {
  static const void* const kHandlers[] = {
#define WICK_OPCODE(name, ...) &&name,
#include "wick/runtime/bytecode/opcodes.def"
#undef WICK_OPCODE
  };

  const Instruction* pc = start.pc;
  Word* registers = start.registers;
  const Function* callee = nullptr;
  DISPATCH();

  // clang-format off
JumpIfSame:        JUMP_IF(A.integer == B.integer);
JumpUnlessSame:    JUMP_IF(A.integer != B.integer);
JumpIfSameImm:     JUMP_IF(A.integer == IMMEDIATE.jump.small);
JumpUnlessSameImm: JUMP_IF(A.integer != IMMEDIATE.jump.small);
JumpIfEq:          JUMP_IF_INTS(==);
JumpIfNe:          JUMP_IF_INTS(!=);
JumpIfLt:          JUMP_IF_INTS(<);
JumpIfGe:          JUMP_IF_INTS(>=);
JumpIfEqImm:       JUMP_IF_INT(A.integer == IMMEDIATE.jump.small);
JumpIfNeImm:       JUMP_IF_INT(A.integer != IMMEDIATE.jump.small);
JumpIfLtImm:       JUMP_IF_INT(A.integer < IMMEDIATE.jump.small);
JumpIfGeImm:       JUMP_IF_INT(A.integer >= IMMEDIATE.jump.small);
JumpIfFloatEq:     JUMP_IF_REALS(x == y);
JumpIfFloatNe:     JUMP_IF_REALS(x != y);
JumpIfFloatLt:     JUMP_IF_REALS(x < y);
JumpUnlessFloatLt: JUMP_IF_REALS(x >= y);
JumpIfFloatLe:     JUMP_IF_REALS(x <= y);
JumpUnlessFloatLe: JUMP_IF_REALS(x > y);
JumpIfStrEq:       CHARGE_TO_COMPARE(A, B);
                   JUMP_IF(A.boxed.as<Str>().equals(B.boxed.as<Str>()));
JumpIfStrNe:       CHARGE_TO_COMPARE(A, B);
                   JUMP_IF(!A.boxed.as<Str>().equals(B.boxed.as<Str>()));
JumpIfInList:      JUMP_IF_INT(A.integer < static_cast<int64_t>(B.boxed.as<List>().size));
JumpIfPastList:    JUMP_IF_INT(A.integer >= static_cast<int64_t>(B.boxed.as<List>().size));
StepIfLt:          STEP_AND_JUMP_IF(<);
StepIfGt:          STEP_AND_JUMP_IF(>);
StepIfLtImm:       JUMP_IF_INT(++A.integer < IMMEDIATE.jump.small);
StepIfInList:      JUMP_IF(++A.integer < static_cast<int64_t>(B.boxed.as<List>().size));
Jump:              JUMP();

Load:       GIVE_INT(IMMEDIATE.integer);
LoadOwned:  GIVE_OWNED(IMMEDIATE.bits.boxed);
Move:       GIVE_INT(B.integer);
Copy:       GIVE_OWNED(retain(B.boxed));
Take:       GIVE_OWNED(std::exchange(B.boxed, Boxed::none()));
Catch:      GIVE_OWNED(std::exchange(exception_, Boxed::none()));
BoxInt:     GIVE_OWNED_OR_FAIL(box(B, Storage::Int).take());
BoxFloat:   GIVE_OWNED_OR_FAIL(box(B, Storage::Float).take());
BoxBool:    GIVE_INT(Boxed::boolean(B.integer != 0).bits());
UnboxInt:   GIVE_WORD_OR_FAIL(unbox(B.boxed, Storage::Int));
UnboxFloat: GIVE_WORD_OR_FAIL(unbox(B.boxed, Storage::Float));
UnboxBool:  GIVE_INT(B.boxed.asBool());

Add:           PLAIN_BC(); GIVE_CHECKED(add, B.integer, C.integer);
Sub:           PLAIN_BC(); GIVE_CHECKED(sub, B.integer, C.integer);
Mul:           PLAIN_BC(); GIVE_CHECKED(mul, B.integer, C.integer);
Min:           PLAIN_BC(); GIVE_INT(std::min(B.integer, C.integer));
Max:           PLAIN_BC(); GIVE_INT(std::max(B.integer, C.integer));
And:           PLAIN_BC(); GIVE_PLAIN(B.integer & C.integer);
Or:            PLAIN_BC(); GIVE_PLAIN(B.integer | C.integer);
Xor:           PLAIN_BC(); GIVE_PLAIN(B.integer ^ C.integer);
Eq:            PLAIN_BC(); GIVE_INT(B.integer == C.integer);
Ne:            PLAIN_BC(); GIVE_INT(B.integer != C.integer);
Lt:            PLAIN_BC(); GIVE_INT(B.integer < C.integer);
Ge:            PLAIN_BC(); GIVE_INT(B.integer >= C.integer);
Neg:           PLAIN_B(); GIVE_PLAIN(-B.integer);
Abs:           PLAIN_B(); GIVE_INT(std::abs(B.integer));
StepImm:
AddImm:        PLAIN_B(); GIVE_CHECKED(add, B.integer, IMMEDIATE.integer);
MulImm:        PLAIN_B(); GIVE_CHECKED(mul, B.integer, IMMEDIATE.integer);
AndImm:        PLAIN_B(); GIVE_PLAIN(B.integer & IMMEDIATE.integer);
XorImm:        PLAIN_B(); GIVE_PLAIN(B.integer ^ IMMEDIATE.integer);
ShiftRightImm: PLAIN_B(); GIVE_INT(B.integer >> IMMEDIATE.integer);
FloorDivImm:   PLAIN_B(); GIVE_INT(IMMEDIATE.divisor->quotient(B.integer));
ModImm:        PLAIN_B(); GIVE_INT(IMMEDIATE.divisor->remainder(B.integer));
IntToFloat:    PLAIN_B(); GIVE_FLOAT(static_cast<double>(B.integer));
IsZero:        GIVE_INT(B.integer == 0);

FloatAdd:    GIVE_MIXED(+);
FloatSub:    GIVE_MIXED(-);
FloatMul:    GIVE_MIXED(*);
FloatNeg:    GIVE_REAL(-B.real);
FloatAbs:    GIVE_REAL(std::fabs(B.real));
FloatAddInt:
FloatAddImm: GIVE_REAL(B.real + IMMEDIATE.real);
FloatMulInt:
FloatMulImm: GIVE_REAL(B.real * IMMEDIATE.real);
FloatMin:    GIVE_OF_REALS(y < x ? C.integer : B.integer);
FloatMax:    GIVE_OF_REALS(y > x ? C.integer : B.integer);
FloatEq:     GIVE_OF_REALS(x == y);
FloatNe:     GIVE_OF_REALS(x != y);
FloatLt:     GIVE_OF_REALS(x < y);
FloatLe:     GIVE_OF_REALS(x <= y);

Same:       GIVE_INT(B.integer == C.integer);
Is:         GIVE_INT(isSameObject(B.boxed, C.boxed));
IsOfClass:  GIVE_INT(isOfClass(B.boxed, IMMEDIATE.layout));
StrLen:     GIVE_INT(B.boxed.as<Str>().length);
StrEq:      CHARGE_TO_COMPARE(B, C);
            GIVE_INT(B.boxed.as<Str>().equals(C.boxed.as<Str>()));
TupleLen:   GIVE_INT(B.boxed.as<Tuple>().size);
ListLen:    GIVE_INT(B.boxed.as<List>().size);
StrDictHas: CHARGE_TO_COMPARE(C, C);
            GIVE_INT(B.boxed.as<Dict>().findStr(C.boxed.as<Str>()) != nullptr);

NewTuple:   GIVE_OWNED_OR_FAIL(makeRecord(*this, Kind::Tuple, *IMMEDIATE.site, registers));
NewClosure: GIVE_OWNED_OR_FAIL(makeRecord(*this, Kind::Closure, *IMMEDIATE.site, registers));
NewGenerator: GIVE_OWNED_OR_FAIL(makeGenerator(*this, *IMMEDIATE.site, registers));
NewList:    GIVE_OWNED_OR_FAIL(makeList(*this, *IMMEDIATE.site, registers));
Concat:     GIVE_OWNED_OR_FAIL(concatenate(*this, *IMMEDIATE.site, registers));
Append:     GIVE_OWNED_OR_FAIL(appendToString(*this, *IMMEDIATE.site, registers));
  // clang-format on

  // Arithmetic whose shortcut has a narrower domain.
Div:
  GOTO_IF(IS_RARE(B) || IS_RARE(C) || C.integer == 0, compute_generally);
  GIVE_FLOAT(trueQuotient(B.integer, C.integer));
FloorDiv:
  GOTO_IF(IS_RARE(B) || C.integer <= 0, compute_generally);
  GIVE_INT(floorQuotient(B.integer, C.integer));
Mod:
  GOTO_IF(IS_RARE(B) || C.integer <= 0, compute_generally);
  GIVE_INT(floorRemainder(B.integer, C.integer));
ShiftLeft:
  GOTO_IF(IS_RARE(B) || static_cast<uint64_t>(C.integer) > 62, compute_generally);
  GIVE_CHECKED(mul, B.integer, int64_t{1} << C.integer);
ShiftRight:
  GOTO_IF(IS_RARE(B) || C.integer < 0, compute_generally);
  GIVE_INT(B.integer >> std::min<int64_t>(C.integer, 63));
IntAsFloat:
  GOTO_IF(!isShortInt(B.integer), compute_generally);
  GIVE_INT(shortIntWord(B.integer).integer);
FloatDiv:
  WITH_ORDERED(B, C, compute_generally, GOTO_IF(y == 0, compute_generally); GIVE_FLOAT(x / y));
FloatSqrt:
  GOTO_IF(!(B.real >= 0), compute_generally);
  GIVE_FLOAT(std::sqrt(B.real));
FloatToInt:
  GOTO_IF(!(std::fabs(B.real) < 0x1p62), compute_generally);
  GIVE_INT(static_cast<int64_t>(B.real));
compute_generally:
  GIVE_WORD_OR_FAIL(computeGenerally(*this, *pc, registers));
branch_generally: {
  const Result<bool> jumps = branchGenerally(*this, *pc, registers);
  GOTO_IF(!jumps.ok(), failed);
  JUMP_IF(*jumps);
}

  // Types.
IsInstance: {
  const Result<bool> fits = isInstance(*this, B.boxed, *IMMEDIATE.layout->type);
  GOTO_IF(!fits.ok(), failed);
  GIVE_INT(*fits);
}
TryCast: {
  const Result<bool> fits =
      guard([this, value = B.boxed, pc] { return tryCast(*this, value, *IMMEDIATE.layout->type); });
  GOTO_IF(!fits.ok(), failed);
  GIVE_INT(*fits);
}
Cast:
  GOTO_IF(IMMEDIATE.cast->usual.fits(B.boxed), Copy);
  GIVE_OWNED_OR_FAIL(castTo(*this, B.boxed, *IMMEDIATE.cast));
CastInt:
  GOTO_IF(!isIntegral(B.boxed), failed_cast);
  goto UnboxInt;
CastFloat:
  GOTO_IF(!isReal(B.boxed), failed_cast);
  goto UnboxFloat;
failed_cast:
  castTo(*this, B.boxed, *IMMEDIATE.cast);
  goto failed;
CheckType: {
  if (IMMEDIATE.cast->usual.fits(A.boxed)) {
    NEXT();
  }
  const Result<bool> fits = isInstance(*this, A.boxed, IMMEDIATE.cast->type());
  GOTO_IF(!fits.ok(), failed);
  FAIL_IF(!*fits, raiseFailedCast(*this, A.boxed, *IMMEDIATE.cast));
  NEXT();
}
VerifyType:
  GOTO_IF(!verifyType(*this, A.boxed, *IMMEDIATE.cast).ok(), failed);
  NEXT();
CheckNotNone:
  FAIL_IF(A.boxed.isNone(), raiseFailedCast(*this, A.boxed, *IMMEDIATE.cast));
  NEXT();

  // Objects and tuples.
#define FIELD_OF(word) (*static_cast<Record*>((word).boxed.pointer()))[IMMEDIATE.integer]
NewObject:
  if (heap_.isCollectionDue()) [[unlikely]] {
    collectSome();
  }
  GIVE_OWNED_OR_FAIL(Object::make(*this, *IMMEDIATE.layout).take());
  LOAD(Field, loaded = FIELD_OF(B); GOTO_IF(loaded.isUnset(), unset_field))
SetField:
  heap_.replace(FIELD_OF(A), retain(B.boxed));
  NEXT();
SetFieldInt: {
  const Boxed value = box(B, Storage::Int).take();
  GOTO_IF(value.isUnset(), failed);
  heap_.replace(FIELD_OF(A), value);
  NEXT();
}
SetFieldFloat: {
  const Boxed value = box(B, Storage::Float).take();
  GOTO_IF(value.isUnset(), failed);
  heap_.replace(FIELD_OF(A), value);
  NEXT();
}
  LOAD(TupleItem, {
    const auto& tuple = B.boxed.as<Tuple>();
    const size_t at = positionOf(C.integer, tuple.size);
    RAISE_IF(at >= tuple.size, IndexError, "tuple index out of range");
    loaded = tuple[at];
  })

  // Strings and lists.
StrItem: {
  const auto& text = B.boxed.as<Str>();
  const size_t at = positionOf(C.integer, text.length);
  RAISE_IF(at >= text.length, IndexError, "string index out of range");
  GIVE_OWNED_OR_FAIL(text.item(*this, at).take());
}
AppendAndStore: {
  Boxed& first = registers[IMMEDIATE.site->arguments()[0]].boxed;
  Boxed* const place = placeOf(pc[1], registers, globals_);
  GOTO_IF(place == nullptr || *place != first, Append);
  heap_.replace(first, Boxed::none());
  GOTO_IF(!appendInPlace(*this, *place, *IMMEDIATE.site, registers).ok(), failed);
  ++pc;
  NEXT();
}

#define FIND_ITEM(list_word, index_word, message)                \
  const auto& list = (list_word).boxed.as<List>();               \
  const size_t at = positionOf((index_word).integer, list.size); \
  RAISE_IF(at >= list.size, IndexError, message);                \
  Word& item = list.items[at]
ListItem: {
  FIND_ITEM(B, C, "list index out of range");
  GIVE_INT(item.integer);
}
ListItemOwned: {
  FIND_ITEM(B, C, "list index out of range");
  GIVE_OWNED(retain(item.boxed));
}
SetListItem: {
  FIND_ITEM(A, B, "list assignment index out of range");
  item = C;
  NEXT();
}
SetListItemBoxed: {
  FIND_ITEM(A, B, "list assignment index out of range");
  heap_.replace(item.boxed, retain(C.boxed));
  NEXT();
}
ListAppend: {
  auto& list = A.boxed.as<List>();
  GOTO_IF(!list.reserve(*this, list.size + 1).ok(), failed);
  list.items[list.size++] = B;
  NEXT();
}
ListAppendBoxed: {
  auto& list = A.boxed.as<List>();
  GOTO_IF(!list.reserve(*this, list.size + 1).ok(), failed);
  list.items[list.size++].boxed = retain(B.boxed);
  NEXT();
}

// Dicts and sets.
#define FIND_INT_KEY(dict_word, key_word)                                                        \
  const auto& dict = (dict_word).boxed.as<Dict>();                                               \
  const Result<Boxed*> found =                                                                   \
      IS_RARE(key_word) ? findRareKey(*this, dict, key_word) : dict.findInt((key_word).integer); \
  GOTO_IF(!found.ok(), failed);                                                                  \
  Boxed* const place = *found
NewDict: {
  REENTERING(dict, makeDict(*this, *IMMEDIATE.site, registers));
  GIVE_OWNED_OR_FAIL(dict);
}
NewSet: {
  REENTERING(set, makeSet(*this, *IMMEDIATE.site, registers));
  GIVE_OWNED_OR_FAIL(set);
}
  LOAD(StrDictItem, {
    CHARGE_TO_COMPARE(C, C);
    const Boxed* place = B.boxed.as<Dict>().findStr(C.boxed.as<Str>());
    RAISE_IF(place == nullptr, KeyError, C.boxed);
    loaded = *place;
  })
  LOAD(IntDictItem, {
    FIND_INT_KEY(B, C);
    FAIL_IF(place == nullptr, raiseMissingKey(*this, C));
    loaded = *place;
  })
  LOAD(StrDictGet, {
    CHARGE_TO_COMPARE(C, C);
    const Boxed* place = B.boxed.as<Dict>().findStr(C.boxed.as<Str>());
    loaded = place != nullptr ? *place : IMMEDIATE.boxed;
  })
  LOAD(IntDictGet, {
    FIND_INT_KEY(B, C);
    loaded = place != nullptr ? *place : IMMEDIATE.boxed;
  })
SetStrDictItem:
  CHARGE_TO_COMPARE(B, B);
  if (Boxed* place = A.boxed.as<Dict>().findStr(B.boxed.as<Str>())) {
    heap_.replace(*place, retain(C.boxed));
    NEXT();
  }
  GOTO_IF(!A.boxed.as<Dict>().insert(*this, B.boxed, B.boxed.as<Str>().hash(), C.boxed).ok(),
          failed);
  NEXT();
IntDictHas: {
  FIND_INT_KEY(B, C);
  GIVE_INT(place != nullptr);
}
SetIntDictItem: {
  FIND_INT_KEY(A, B);
  if (place != nullptr) {
    heap_.replace(*place, retain(C.boxed));
    NEXT();
  }
  GOTO_IF(!addIntKey(*this, A.boxed.as<Dict>(), B, C.boxed).ok(), failed);
  NEXT();
}

  // Module-level variables.
  LOAD(Global, loaded = globals_[IMMEDIATE.integer]; GOTO_IF(loaded.isUnset(), unset_global))
SetGlobal:
  if (globals_[IMMEDIATE.integer].isUnset()) {
    callee = pendingInitializer(image_.initializers[IMMEDIATE.integer]);
    GOTO_IF(callee != nullptr, initialize);
  }
  heap_.replace(globals_[IMMEDIATE.integer], retain(A.boxed));
  NEXT();
Start:
  // Only a host can call one again, and then its frame is as yet empty.
  if (globals_[IMMEDIATE.integer].isNone()) goto ReturnAndRetry;
  FAIL_IF(!globals_[IMMEDIATE.integer].isUnset(),
          raise(ExceptionKind::ImportError, "an earlier import of this module failed"));
  globals_[IMMEDIATE.integer] = Boxed::none();
  NEXT();
unset_global:
  callee = pendingInitializer(image_.initializers[IMMEDIATE.integer]);
  FAIL_IF(callee == nullptr, raiseUndefined(*this, image_.unit->globals()[IMMEDIATE.integer].name));
initialize:
  ENTER_SLOWLY(enterInitializer(pc, *callee));

  // Calls and returns.
Call: {
  const CallSite& site = *IMMEDIATE.site;
  callee = site.function;
  RESERVE_FRAME();
  passArguments(site, 0, registers, frame);
  ENTER_FRAME();
}
CallMethod: {
  const CallSite& site = *IMMEDIATE.site;
  callee = methodFor(registers[site.arguments()[0]].boxed, *site.methods);
  if (callee == nullptr || !site.convention.matches(callee->convention)) [[unlikely]] {
    ENTER_SLOWLY(enterAdapted(pc, callee, {}, 0));
  }
  RESERVE_FRAME();
  passArguments(site, 0, registers, frame);
  ENTER_FRAME();
}
CallClosure: {
  const CallSite& site = *IMMEDIATE.site;
  const auto& closure = registers[site.arguments()[0]].boxed.as<Closure>();
  const auto& layout = static_cast<const ClosureLayout&>(*closure.layout);
  callee = layout.function;
  if (!site.convention.matches(layout.convention)) [[unlikely]] {
    ENTER_SLOWLY(enterAdapted(pc, callee, closure.items(), 1));
  }
  RESERVE_FRAME();
  for (size_t i = 0; i < closure.size; ++i) frame[i].boxed = closure[i];
  passArguments(site, 1, registers, frame + closure.size);
  ENTER_FRAME();
}
CallEntry: {
  const CallSite& site = *IMMEDIATE.site;
  const Boxed receiver = registers[site.arguments()[0]].boxed;
  callee = entryFor(receiver, *site.entries);
  if (callee == nullptr) [[unlikely]] {
    ENTER_SLOWLY(enterWithoutEntry(pc));
  }
  if (callee->attribute_read && receiver.is<Object>()) {
    const Boxed attribute = receiver.as<Object>()[*callee->attribute_read];
    if (!attribute.isUnset()) {
      GIVE_OWNED(retain(attribute));
    }
  }
  RESERVE_FRAME();
  passArguments(site, 0, registers, frame);
  ENTER_FRAME();
}
CallCheckedNative: {
  REENTERING(result, callCheckedNative(*this, *IMMEDIATE.site, registers));
  GOTO_IF(!result.ok(), failed);
  const std::optional<Storage> storage = IMMEDIATE.site->convention.result;
  if (storage == Storage::Boxed) {
    GIVE_OWNED((*result).boxed);
  }
  if (storage) A = *result;
  NEXT();
}
#define CALL_NATIVE()                                                                \
  const CallSite& site = *IMMEDIATE.site;                                            \
  REENTERING(result, site.native(*this, registers, site.arguments(), *site.layout)); \
  GOTO_IF(!result.ok(), failed)
CallNative: {
  CALL_NATIVE();
  GIVE_INT((*result).integer);
}
CallNativeVoid: {
  CALL_NATIVE();
  NEXT();
}
CallNativeOwned: {
  CALL_NATIVE();
  GIVE_OWNED((*result).boxed);
}
#define SHORTCUT(name)                                            \
  name: {                                                         \
    constexpr auto kShortcut = shortcut::forOpcode(Opcode::name); \
    const Boxed answer = kShortcut(B.boxed, C.boxed);             \
    GOTO_IF(answer.isUnset(), CallNativeOwned);                   \
    GIVE_OWNED(retain(answer));                                   \
  }
  SHORTCUT(AnyAdd)
  SHORTCUT(AnySub)
  SHORTCUT(AnyMul)
  SHORTCUT(AnyFloorDiv)
  SHORTCUT(AnyMod)
  SHORTCUT(AnyEq)
  SHORTCUT(AnyNe)
  SHORTCUT(AnyLt)
  SHORTCUT(AnyLe)
  SHORTCUT(AnyGt)
  SHORTCUT(AnyGe)
  SHORTCUT(AnyItem)
AnySetItem: {
  Boxed* const place = shortcut::placeForAnything(B.boxed, C.boxed);
  GOTO_IF(place == nullptr, CallNativeVoid);
  heap_.replace(*place, retain(registers[IMMEDIATE.site->arguments()[2]].boxed));
  NEXT();
}
AnyLen: {
  const Boxed length = shortcut::length(B.boxed);
  GOTO_IF(length.isUnset(), CallNative);
  GIVE_INT(length.asInt());
}
AnyTruth:
  GOTO_IF(!B.boxed.isBool(), CallNative);
  GIVE_INT(B.boxed.asBool());
CallOperator: {
  REENTERING(result, callOperator(*IMMEDIATE.site).take());
  GIVE_OWNED_OR_FAIL(result);
}
CallScalarOperator: {
  REENTERING(result, callScalarOperator(*IMMEDIATE.site));
  GOTO_IF(!result.ok(), failed);
  if (IMMEDIATE.site->convention.result) A = *result;
  NEXT();
}
Next: {
  auto* const generator = C.boxed.cast<Generator>();
  if (generator == nullptr || !generator->canResume()) {
    auto* const cursor = C.boxed.cast<Cursor>();
    if (const Boxed found = cursor != nullptr ? shortcut::next(*cursor) : Boxed::unset();
        !found.isUnset()) {
      GIVE_OWNED(retain(found));
    }
    REENTERING(item, guard([this, iterator = C.boxed] { return nextItem(*this, iterator); }));
    GOTO_IF(!item.ok(), failed);
    GIVE_OWNED((*item).boxed);
  }
  callee = &bodyOf(*generator);
  RESERVE_FRAME();
  pc = restoreFrame(*generator, frame, pc);
  registers = frame;
  TAKE_STEP();
  DISPATCH();
}
#define YIELD(expression)                  \
  {                                        \
    const Boxed item = (expression);       \
    heap_.replace(A.boxed, Boxed::none()); \
    saveFrame(registers, pc);              \
    ++depth_left_;                         \
    pc = headerOf(registers).call;         \
    registers -= pc->b;                    \
    GIVE_OWNED(item);                      \
  }
Yield:
  YIELD(retain(C.boxed));
YieldOwned:
  YIELD(std::exchange(C.boxed, Boxed::none()));
Adopt:
  heap_.replace(A.boxed, retain(B.boxed));
  releaseArgument(registers, A.boxed);
  NEXT();
Finalize:
  if (heap_.hasDying()) {
    REENTERING(closed, closeDropped());
    GOTO_IF(!closed.ok(), failed);
  }
  NEXT();
Finish: {
  setReturned(A.boxed);
  generatorOf(registers).setState(Generator::State::Finished);
  LEAVE_FRAME();
  GIVE_OWNED(Boxed::unset());
}

ReturnRaw: {
  const int64_t result = A.integer;
  LEAVE_FRAME();
  GIVE_INT(result);
}
ReturnBorrowed: {
  const Boxed result = retain(A.boxed);
  LEAVE_FRAME();
  GIVE_OWNED(result);
}
ReturnOwned: {
  const Boxed result = std::exchange(A.boxed, Boxed::none());
  LEAVE_FRAME();
  GIVE_OWNED(result);
}
ReturnNothing:
  LEAVE_FRAME();
  NEXT();
ReturnAndRetry:
  GOTO_IF(!keepLocals(registers, top_level_locals_).ok(), failed);
  LEAVE_FRAME();
  DISPATCH();
Leave:
  HALT(Left);

  // Failures.
Raise:
  startRaising(A.boxed, B.boxed);
  goto failed;
Reraise:
  resumeRaising(A.boxed);
  goto failed;
SetContext:
  GOTO_IF(!setContext(A.boxed, B.boxed).ok(), failed);
  NEXT();
Unreachable:
  std::ignore = raise(ExceptionKind::SystemError, "the script reached code that can't run");
  goto failed;

unset_field:
  std::ignore = raiseUnset(*this, B.boxed.as<Object>(), IMMEDIATE.integer);
  goto failed;
too_deep:
  ++depth_left_;
  std::ignore = raiseRecursionError();
  goto failed;
stack_full: {
  REENTERING(grown, growStack(registers - stack_ + pc->b + callee->frame_size));
  GOTO_IF(!grown.ok(), failed);
  DISPATCH();
}
stepped:
  HALT(Stepped);
failed:
  HALT(Failed);
}

}  // namespace wick::runtime
