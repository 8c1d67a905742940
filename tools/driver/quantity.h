#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace wick::driver {

// A kind of number that an option takes. All are decimal, whatever zeros they start with.
template <typename T>
struct Quantity {
  std::string_view placeholder;  // for help
  std::string_view description;  // for errors
  std::optional<T> (*parse)(std::string_view text);
};

extern const Quantity<uint64_t> kCount;
// Its units are powers of 1,024, however they are spelt: `64k`, `1.5GB`, `2 GiB`.
extern const Quantity<uint64_t> kBytes;
extern const Quantity<double> kSeconds;

}  // namespace wick::driver
