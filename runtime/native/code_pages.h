#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace wick::runtime::native {

// Whole pages that hold one function's machine code. They are written once, before they become
// executable, and never again. So no page is both, and none is taken from a thread that runs it.
class CodePages {
 public:
  // Nothing if that takes more than `max_size` bytes, or the system refuses. Functions with
  // different `ordinal`s start at different places in their pages, and so in the processor's cache.
  static std::optional<CodePages> make(std::span<const uint8_t> code, size_t ordinal,
                                       size_t max_size);

  const uint8_t* code() const { return pages_.get() + offset_; }
  size_t size() const { return pages_.get_deleter().size; }

 private:
  struct Unmap {
    void operator()(uint8_t* pages) const;
    size_t size;
  };

  CodePages(uint8_t* pages, size_t size, size_t offset) : pages_(pages, {size}), offset_(offset) {}

  std::unique_ptr<uint8_t, Unmap> pages_;
  size_t offset_;
};

}  // namespace wick::runtime::native
