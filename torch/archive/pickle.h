#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace wick::archive {

// What a pickle says, with none of it done: a call is only a node here.
struct PickleNode {
  enum class Kind : uint8_t {
    None,
    Bool,    // `integer`
    Int,     // `integer`
    Float,   // `real`
    String,  // `text`, which may be any bytes
    Global,  // `text` is the module, a line break and the name
    Tuple,
    List,
    Dict,        // keys and values by turns
    Call,        // the callee and its argument
    Object,      // the class, and the state if that was given
    Persistent,  // what identifies data outside the pickle
  };

  bool hasItems() const {
    return kind == Kind::Tuple || kind == Kind::List || kind == Kind::Dict || kind == Kind::Call ||
           kind == Kind::Object || kind == Kind::Persistent;
  }

  Kind kind;
  union {
    int64_t integer = 0;
    double real;
  };
  std::string_view text;
  // Nodes may be shared, and may even contain themselves.
  std::vector<PickleNode*> items;
};

// A parsed pickle. It knows only the opcodes that TorchScript writes, and refers to the bytes from
// which it was parsed.
class Pickle {
 public:
  static constexpr size_t kMaxOpcodes = size_t{1} << 23;

  static absl::StatusOr<Pickle> parse(std::string_view bytes);

  Pickle(Pickle&&) noexcept = default;
  Pickle& operator=(Pickle&&) = default;

  const PickleNode& root() const { return *root_; }

 private:
  class Parser;
  Pickle() = default;

  std::deque<PickleNode> nodes_;
  const PickleNode* root_ = nullptr;
};

}  // namespace wick::archive
