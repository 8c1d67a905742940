#include "wick/torch/archive/pickle.h"

#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/torch/archive/problem.h"

namespace wick::archive {
namespace {

using Kind = PickleNode::Kind;

// Of pickle's protocol 2.
enum class Opcode : uint8_t {
  Mark = '(',
  EmptyTuple = ')',
  Stop = '.',
  BinFloat = 'G',
  BinInt = 'J',
  BinInt1 = 'K',
  BinInt2 = 'M',
  None = 'N',
  BinPersId = 'Q',
  Reduce = 'R',
  BinUnicode = 'X',
  EmptyList = ']',
  Append = 'a',
  Build = 'b',
  Global = 'c',
  Appends = 'e',
  BinGet = 'h',
  LongBinGet = 'j',
  BinPut = 'q',
  LongBinPut = 'r',
  SetItem = 's',
  Tuple = 't',
  SetItems = 'u',
  EmptyDict = '}',
  Proto = 0x80,
  NewObj = 0x81,
  Tuple1 = 0x85,
  Tuple2 = 0x86,
  Tuple3 = 0x87,
  NewTrue = 0x88,
  NewFalse = 0x89,
  Long1 = 0x8a,
};

}  // namespace

// After a failure every step is harmless, so that only the loop has to look for one.
class Pickle::Parser {
 public:
  Parser(std::string_view bytes, std::deque<PickleNode>& nodes) : rest_(bytes), nodes_(nodes) {}

  absl::StatusOr<const PickleNode*> run() {
    for (size_t count = 0; count < kMaxOpcodes; ++count) {
      const auto opcode = static_cast<Opcode>(takeUnsigned(1));
      if (opcode != Opcode::Stop) {
        step(opcode);
      } else if (stack_.size() == 1 && marks_.empty()) {
        return stack_.back();
      } else {
        fail("it does not end with exactly one value");
      }
      if (!status_.ok()) return status_;
    }
    return problem("it is too large: it has more than ", kMaxOpcodes, " opcodes");
  }

 private:
  void step(Opcode opcode) {
    switch (opcode) {
      case Opcode::Proto:
        if (takeUnsigned(1) != 2) fail("it does not use protocol 2");
        return;
      case Opcode::Mark:
        return marks_.push_back(stack_.size());
      case Opcode::None:
        return gather(Kind::None, 0);
      case Opcode::NewTrue:
      case Opcode::NewFalse:
        push(Kind::Bool).integer = opcode == Opcode::NewTrue ? 1 : 0;
        return;
      case Opcode::BinInt1:
      case Opcode::BinInt2:
        push(Kind::Int).integer =
            static_cast<int64_t>(takeUnsigned(opcode == Opcode::BinInt1 ? 1 : 2));
        return;
      case Opcode::BinInt:
      case Opcode::Long1:
        push(Kind::Int).integer = takeSigned(opcode == Opcode::BinInt ? 4 : takeUnsigned(1));
        return;
      case Opcode::BinFloat:
        push(Kind::Float).real = std::bit_cast<double>(__builtin_bswap64(takeUnsigned(8)));
        return;
      case Opcode::BinUnicode:
        push(Kind::String).text = take(takeUnsigned(4));
        return;
      case Opcode::Global:
        push(Kind::Global).text = take(rest_.find('\n', rest_.find('\n') + 1));
        take(1);
        return;
      case Opcode::EmptyTuple:
        return gather(Kind::Tuple, 0);
      case Opcode::Tuple1:
        return gather(Kind::Tuple, 1);
      case Opcode::Tuple2:
        return gather(Kind::Tuple, 2);
      case Opcode::Tuple3:
        return gather(Kind::Tuple, 3);
      case Opcode::Tuple:
        return gather(Kind::Tuple, popMark());
      case Opcode::EmptyList:
        return gather(Kind::List, 0);
      case Opcode::EmptyDict:
        return gather(Kind::Dict, 0);
      case Opcode::Append:
        return addTo(Kind::List, 1);
      case Opcode::Appends:
        return addTo(Kind::List, popMark());
      case Opcode::SetItem:
        return addTo(Kind::Dict, 2);
      case Opcode::SetItems:
        return addTo(Kind::Dict, popMark());
      case Opcode::Reduce:
        return gather(Kind::Call, 2);
      case Opcode::NewObj:
        if (has(2)) stack_.pop_back();  // the arguments, of which there are none
        return gather(Kind::Object, 1);
      case Opcode::Build:
        return addTo(Kind::Object, 1);
      case Opcode::BinPersId:
        return gather(Kind::Persistent, 1);
      case Opcode::BinPut:
      case Opcode::LongBinPut:
        if (has(1)) memo_[takeUnsigned(opcode == Opcode::BinPut ? 1 : 4)] = stack_.back();
        return;
      case Opcode::BinGet:
      case Opcode::LongBinGet:
        return recall(takeUnsigned(opcode == Opcode::BinGet ? 1 : 4));
      default:
        return fail(absl::StrCat("it uses the opcode 0x",
                                 absl::Hex(static_cast<uint8_t>(opcode), absl::kZeroPad2),
                                 ", which TorchScript does not write"));
    }
  }

  void fail(std::string_view reason) { status_.Update(problem(reason)); }

  std::string_view take(size_t size) {
    if (size > rest_.size()) fail("it ends too soon");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  uint64_t takeUnsigned(size_t size) {
    const std::string_view bytes = take(size);
    uint64_t value = 0;
    for (size_t i = bytes.size(); i-- > 0;) value = value << 8 | static_cast<uint8_t>(bytes[i]);
    return value;
  }

  int64_t takeSigned(size_t size) {
    if (size > sizeof(int64_t)) fail("it has an int of more than 64 bits");
    if (size == 0 || !status_.ok()) return 0;
    const size_t unused_bits = 64 - 8 * size;
    return static_cast<int64_t>(takeUnsigned(size) << unused_bits) >> unused_bits;
  }

  // Whether there are this many values above the last mark.
  bool has(size_t count) {
    if (stack_.size() - (marks_.empty() ? 0 : marks_.back()) >= count) return true;
    fail("an opcode lacks its operands");
    return false;
  }

  // Gives the number of values above it.
  size_t popMark() {
    if (marks_.empty()) {
      fail("an opcode lacks its mark");
      return 0;
    }
    const size_t count = stack_.size() - marks_.back();
    marks_.pop_back();
    return count;
  }

  PickleNode& push(Kind kind) { return *stack_.emplace_back(&nodes_.emplace_back(kind)); }

  void moveTop(size_t count, PickleNode& target) {
    const auto first = stack_.end() - static_cast<ptrdiff_t>(count);
    target.items.insert(target.items.end(), first, stack_.end());
    stack_.erase(first, stack_.end());
  }

  // Replaces the top values by a new node that holds them.
  void gather(Kind kind, size_t count) {
    if (!has(count)) return;
    PickleNode& node = nodes_.emplace_back(kind);
    moveTop(count, node);
    stack_.push_back(&node);
  }

  // Moves the top values into the node below them.
  void addTo(Kind kind, size_t count) {
    if (!has(count + 1)) return;
    PickleNode& target = *stack_[stack_.size() - count - 1];
    if (target.kind != kind) return fail("it adds to a value of the wrong kind");
    if (kind == Kind::Dict && count % 2 != 0) return fail("it has a key without a value");
    moveTop(count, target);
  }

  void recall(uint64_t key) {
    const auto found = memo_.find(key);
    if (found == memo_.end()) return fail("it refers to a value that it has not stored");
    stack_.push_back(found->second);
  }

  std::string_view rest_;
  std::deque<PickleNode>& nodes_;
  std::vector<PickleNode*> stack_;
  std::vector<size_t> marks_;
  absl::flat_hash_map<uint64_t, PickleNode*> memo_;
  absl::Status status_;
};

absl::StatusOr<Pickle> Pickle::parse(std::string_view bytes) {
  Pickle pickle;
  const absl::StatusOr<const PickleNode*> root = Parser(bytes, pickle.nodes_).run();
  if (!root.ok()) return root.status();
  pickle.root_ = *root;
  return pickle;
}

}  // namespace wick::archive
