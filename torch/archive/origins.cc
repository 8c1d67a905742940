#include "wick/torch/archive/origins.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "wick/torch/archive/pickle.h"

// The record is a tuple of rows `(position, ((text, file, first line), begin, end), ...)`, ordered
// by position. Since PyTorch 1.12 that follows a marker and a table of strings, and then `file` is
// an index in the table and `text` a list of them.
namespace wick::archive {
namespace {

constexpr size_t kMaxOriginalText = size_t{1} << 20;
constexpr size_t kMaxOriginalLine = 200;

// An item that is missing is None.
const PickleNode& itemOf(const PickleNode& node, uint64_t index) {
  static const PickleNode* const none = new PickleNode{PickleNode::Kind::None};
  return index < node.items.size() ? *node.items[index] : *none;
}

uint64_t numberIn(const PickleNode& node) {
  return node.kind == PickleNode::Kind::Int ? static_cast<uint64_t>(node.integer) : UINT64_MAX;
}

std::string originalText(const PickleNode& text, const PickleNode& table) {
  if (text.kind == PickleNode::Kind::String) return std::string(text.text);
  // A list of ints is written as a call with one argument.
  const PickleNode& pieces =
      text.kind == PickleNode::Kind::Call ? itemOf(itemOf(text, 1), 0) : text;
  std::string whole;
  for (const PickleNode* piece : pieces.items) {
    if (whole.size() < kMaxOriginalText) whole += itemOf(table, numberIn(*piece)).text;
  }
  return whole;
}

std::optional<Origin> findOrigin(const PickleNode& root, uint32_t position) {
  const bool has_table = itemOf(root, 0).kind == PickleNode::Kind::String;
  const PickleNode& table = itemOf(root, 1);
  const PickleNode* last = nullptr;
  for (const PickleNode* row : (has_table ? itemOf(root, 2) : root).items) {
    if (numberIn(itemOf(*row, 0)) <= position) last = row;
  }
  if (last == nullptr) return std::nullopt;

  const PickleNode& range = itemOf(*last, 1);
  const PickleNode& source = itemOf(range, 0);
  const std::string_view file =
      (has_table ? itemOf(table, numberIn(itemOf(source, 1))) : itemOf(source, 1)).text;
  const std::string text = originalText(itemOf(source, 0), table);
  const uint64_t begin = numberIn(itemOf(range, 1));
  if (file.empty() || begin >= text.size()) return std::nullopt;

  const std::string_view before = std::string_view(text).substr(0, begin);
  std::string_view line = std::string_view(text).substr(before.rfind('\n') + 1);
  line = absl::StripAsciiWhitespace(line.substr(0, line.find('\n'))).substr(0, kMaxOriginalLine);
  return Origin{std::string(file), numberIn(itemOf(source, 2)) + std::ranges::count(before, '\n'),
                std::string(line)};
}

}  // namespace

OriginLookup originsIn(std::string record) {
  return [record = std::move(record)](uint32_t position) {
    const absl::StatusOr<Pickle> pickle = Pickle::parse(record);
    return pickle.ok() ? findOrigin(pickle->root(), position) : std::nullopt;
  };
}

}  // namespace wick::archive
