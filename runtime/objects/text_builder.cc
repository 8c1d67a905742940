#include "wick/runtime/objects/text_builder.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "wick/runtime/algorithms/byte_words.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

Result<> TextBuilder::fill(char32_t c, size_t count) {
  if (count > Heap::kNoLimit) return vm_.outOfMemory();
  const utf8::Encoded encoded(c);
  const std::string_view bytes = encoded.view();
  WICK_TRY(makeRoom(count * bytes.size()));
  char* end = data_ + size_;
  for (; count > 0; --count) end = copyBytes(bytes, end);
  size_ = static_cast<size_t>(end - data_);
  return {};
}

Result<> TextBuilder::grow(size_t more) {
  if (more > Heap::kNoLimit) return vm_.outOfMemory();
  const size_t capacity = std::max(size_ + more, capacity_ + capacity_ / 2 + 128);
  const bool was_inline = data_ == inline_.data();
  void* memory = was_inline ? vm_.heap().allocate(capacity)
                            : vm_.heap().reallocate(data_, capacity_, capacity);
  if (memory == nullptr) return vm_.outOfMemory();
  if (was_inline) view().copy(static_cast<char*>(memory), size_);
  const size_t added = capacity - capacity_;
  data_ = static_cast<char*>(memory);
  capacity_ = capacity;
  return vm_.chargeBytes(added);
}

}  // namespace wick::runtime
