#include "wick/frontend/syntax/symbol.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "wick/frontend/syntax/token.h"

namespace wick::ast {
namespace {

PackedName pack(std::string_view name) {
  std::array<uint64_t, 2> halves{};
  std::memcpy(halves.data(), name.data(), name.size());
  return {halves[0], halves[1]};
}

template <typename Map>
Symbol findIn(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found != map.end() ? found->second : Symbol();
}

}  // namespace

SymbolTable::SymbolTable() : short_names_(2 * kKeywords.size()) {
  names_.reserve(2 * kKeywords.size());
  names_.emplace_back();
  packed_.reserve(2 * kKeywords.size());
  packed_.emplace_back();
  for (const std::string_view keyword : kKeywords) intern(keyword);
}

Symbol SymbolTable::find(std::string_view name) const {
  // One that ends in a NUL would pack as a shorter name.
  if (name.empty() || name.back() == '\0') return {};
  return name.size() <= kMaxPackedSize ? findIn(short_names_, pack(name))
                                       : findIn(long_names_, name);
}

Symbol SymbolTable::intern(std::string_view name) {
  if (const Symbol known = find(name)) return known;
  const Symbol symbol{static_cast<uint32_t>(names_.size())};
  const std::string_view kept = names_.emplace_back(texts_.copy(name));
  if (name.size() <= kMaxPackedSize) {
    short_names_.emplace(packed_.emplace_back(pack(name)), symbol);
  } else {
    packed_.emplace_back();
    long_names_.emplace(kept, symbol);
  }
  return symbol;
}

}  // namespace wick::ast
