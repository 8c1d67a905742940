#pragma once

#include <cstddef>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/types/ivalue.h"

namespace wick {

// Reads the words, punctuation and literals of a signature, skipping spaces. After the first error
// it is at the end and nothing matches, so that a parser's loops stop by themselves.
class SchemaCursor {
 public:
  explicit SchemaCursor(std::string_view text) : text_(text) { skip(0); }

  size_t position() const { return position_; }
  void rewind(size_t position);
  bool ok() const { return status_.ok(); }

  // `token` is not empty. Its first character nearly always decides.
  bool sees(std::string_view token) const {
    return rest().starts_with(token.front()) && rest().starts_with(token);
  }
  bool seesName() const;
  bool accept(std::string_view token);
  void expect(std::string_view token);

  // `what` names the thing for an error, as in "a type".
  std::string_view readName(std::string_view what);
  std::string_view readDottedName(std::string_view what);
  std::string_view readDigits();
  IValue readLiteral(size_t depth = 0);

  void failAt(size_t position, std::string_view problem);
  void failExpecting(std::string_view what);

  // `result`, if the text has been read to its end without an error.
  template <typename T>
  absl::StatusOr<T> finish(T result) {
    if (!rest().empty()) failExpecting("nothing more");
    if (!ok()) return status_;
    return result;
  }

 private:
  std::string_view rest() const { return text_.substr(position_); }
  // Moves past `length` bytes and the spaces after them, and gives those bytes.
  std::string_view skip(size_t length);

  IValue readSequence(std::string_view close, size_t depth);
  IValue readString();
  IValue readNumber();
  IValue readReal();
  IValue readNamedConstant();

  std::string_view text_;
  size_t position_ = 0;
  absl::Status status_;
};

}  // namespace wick
