#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// Collects the well-formed pieces of a Str, within the limits on memory and steps.
class TextBuilder {
 public:
  explicit TextBuilder(Vm& vm) : vm_(vm) {}
  TextBuilder(const TextBuilder&) = delete;
  TextBuilder& operator=(const TextBuilder&) = delete;
  ~TextBuilder() {
    if (data_ != inline_.data()) vm_.heap().free(data_, capacity_);
  }

  Vm& vm() const { return vm_; }
  std::string_view view() const { return {data_, size_}; }

  Result<> makeRoom(size_t more) { return more <= capacity_ - size_ ? Result<>() : grow(more); }
  Result<> append(std::string_view text) {
    WICK_TRY(makeRoom(text.size()));
    size_ += text.copy(data_ + size_, text.size());
    return {};
  }
  template <typename... Rest>
  Result<> append(std::string_view first, std::string_view second, const Rest&... rest) {
    WICK_TRY(append(first));
    return append(second, rest...);
  }
  Result<> appendCodePoint(char32_t c) {
    if (c >= 0x80) return append(utf8::Encoded(c).view());
    WICK_TRY(makeRoom(1));
    data_[size_++] = static_cast<char>(c);
    return {};
  }
  Result<> appendRepeated(char32_t c, size_t count) {
    return count == 0 ? Result<>() : fill(c, count);
  }

  Owned<Str> finish() const { return Str::copy(vm_, view(), utf8::length(view())); }

 private:
  Result<> fill(char32_t c, size_t count);
  Result<> grow(size_t more);

  Vm& vm_;
  std::array<char, 96> inline_;
  char* data_ = inline_.data();
  size_t size_ = 0;
  size_t capacity_ = inline_.size();
};

}  // namespace wick::runtime
