#include "wick/source/uri.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"

namespace wick {

std::string uriOfPath(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    if (absl::ascii_isalnum(c) || std::string_view("/-._~").find(c) != std::string_view::npos) {
      uri += c;
    } else {
      absl::StrAppendFormat(&uri, "%%%02X", static_cast<unsigned char>(c));
    }
  }
  return uri;
}

}  // namespace wick
