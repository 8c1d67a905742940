#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/call_once.h"
#include "absl/status/statusor.h"
#include "wick/source/source_range.h"

namespace wick {

// Both count from 1. A column counts code points, and each byte that is not valid UTF-8.
struct LineColumn {
  uint32_t line = 0;
  uint32_t column = 0;

  friend bool operator==(LineColumn, LineColumn) = default;
};

// The line that a piece of generated code was made from.
struct Origin {
  std::string file;
  uint64_t line = 0;
  std::string text;
};
// Takes the number of bytes that come before the piece. Any thread may call it.
using OriginLookup = std::function<std::optional<Origin>(uint32_t position)>;

// One immutable text, owned by a SourceMap. Threads may share it.
class Source {
 public:
  const std::string& name() const { return name_; }

  // The text without a UTF-8 byte order mark, and with "\n" for each "\r\n" and lone "\r". A NUL
  // follows its last byte.
  std::string_view text() const { return text_; }

  // `text` with the line ending that this source's first line was written with.
  std::string withOwnNewlines(std::string_view text) const;

  // The offset of the first byte.
  uint32_t base() const { return base_; }
  SourceRange range() const { return {base_, base_ + static_cast<uint32_t>(text_.size())}; }

  // The offset just past the last byte also belongs to the source.
  bool contains(uint32_t offset) const { return offset >= base_ && offset <= range().end; }

  // The part of `range` that lies in this source.
  std::string_view text(SourceRange range) const;

  // An offset outside the source is moved to its nearer end.
  LineColumn lineColumn(uint32_t offset) const;
  uint32_t line(uint32_t offset) const;

  // Line `line`, without its newline. Requires 1 <= line <= lineCount().
  SourceRange lineRange(uint32_t line) const;
  uint32_t lineCount() const;

  // Nothing unless the text was generated, and it is known from what.
  std::optional<Origin> originOf(uint32_t offset) const {
    return origins_ ? origins_(offset - base_) : std::nullopt;
  }

 private:
  friend class SourceMap;
  Source(std::string name, std::string text, uint32_t base);

  const std::vector<uint32_t>& lineStarts() const;

  std::string name_;
  std::string text_;
  uint32_t base_;
  std::string_view newline_ = "\n";
  OriginLookup origins_;
  mutable absl::once_flag line_starts_built_;
  mutable std::vector<uint32_t> line_starts_;
};

// Owns the sources of one compilation. They keep their addresses, also when the map is moved.
// Threads may share a map once nothing more is added.
class SourceMap {
 public:
  static constexpr size_t kMaxSourceBytes = size_t{256} << 20;
  static constexpr size_t kMaxTotalBytes = size_t{2} << 30;

  // Fails with ResourceExhausted past either limit. The lexer checks the encoding.
  absl::StatusOr<const Source*> add(std::string name, std::string text,
                                    OriginLookup origins = nullptr);

  // The source in which `range` begins, or null.
  const Source* find(SourceRange range) const;

  // Empty if the range is nowhere.
  std::string_view text(SourceRange range) const;

  size_t size() const { return sources_.size(); }
  const Source& operator[](size_t index) const { return *sources_[index]; }

 private:
  std::vector<std::unique_ptr<Source>> sources_;
};

}  // namespace wick
