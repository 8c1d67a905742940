#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

// Handles text a machine word at a time. Most text is so short that a call of the C library would
// cost more than the work.
namespace wick::runtime {

inline constexpr size_t kWordBytes = sizeof(uint64_t);
inline constexpr uint64_t kEachByte = 0x0101010101010101;
inline constexpr uint64_t kTopOfEachByte = 0x80 * kEachByte;

// The word whose lowest byte is at `bytes`.
inline uint64_t loadWord(const char* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, kWordBytes);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

// Gives the end of what it wrote.
inline char* copyBytes(std::string_view text, char* out) {
  const char* const in = text.data();
  const size_t size = text.size();
  // Pieces from both ends cover all the sizes in a range, by overlapping.
  if (size < 4) {
    if (size == 0) return out;
    out[0] = in[0];
    out[size / 2] = in[size / 2];
    out[size - 1] = in[size - 1];
  } else if (size <= 16) {
    const size_t inset = size < 8 ? 0 : 4;
    std::memcpy(out, in, 4);
    std::memcpy(out + inset, in + inset, 4);
    std::memcpy(out + size - 4 - inset, in + size - 4 - inset, 4);
    std::memcpy(out + size - 4, in + size - 4, 4);
  } else {
    std::memcpy(out, in, size);
  }
  return out + size;
}

// How many bytes at the start of `text` are ASCII, and not below `least`.
inline size_t countAsciiFrom(unsigned char least, std::string_view text) {
  size_t count = 0;
  for (; text.size() - count >= kWordBytes; count += kWordBytes) {
    const uint64_t word = loadWord(text.data() + count);
    const uint64_t others = (word | (word - least * kEachByte)) & kTopOfEachByte;
    if (others != 0) return count + static_cast<size_t>(std::countr_zero(others)) / 8;
  }
  while (count < text.size() && static_cast<signed char>(text[count]) >= int{least}) ++count;
  return count;
}

inline bool isAllAscii(std::string_view text) { return countAsciiFrom(0, text) == text.size(); }

}  // namespace wick::runtime
