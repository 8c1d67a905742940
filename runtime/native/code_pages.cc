#include "runtime/native/code_pages.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace wick::runtime::native {
namespace {

constexpr size_t kPageBytes = 4096;
constexpr size_t kCacheLineBytes = 64;

}  // namespace

std::optional<CodePages> CodePages::make(std::span<const uint8_t> code, size_t ordinal,
                                         size_t max_size) {
  const size_t size = (code.size() + kPageBytes - 1) / kPageBytes * kPageBytes;
  if (size > max_size) return std::nullopt;
  void* const memory =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return std::nullopt;

  const size_t places = (size - code.size()) / kCacheLineBytes + 1;
  CodePages pages(static_cast<uint8_t*>(memory), size, ordinal * 11 % places * kCacheLineBytes);
  std::ranges::copy(code, pages.pages_.get() + pages.offset_);
  if (mprotect(memory, size, PROT_READ | PROT_EXEC) != 0) return std::nullopt;
  return pages;
}

void CodePages::Unmap::operator()(uint8_t* pages) const { munmap(pages, size); }

}  // namespace wick::runtime::native
