#include "wick/torch/archive/archive.h"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace wick {

absl::StatusOr<Archive> Archive::open(std::string path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  const bool is_readable = file != nullptr && (std::fgetc(file) != EOF || std::feof(file) != 0);
  const int reason = errno;
  if (file != nullptr) std::fclose(file);
  if (!is_readable) {
    return absl::NotFoundError(
        absl::StrCat("can't read `", path, "`: ", std::generic_category().message(reason)));
  }
  Archive archive;
  archive.name_ = std::move(path);
  return archive;
}

Archive Archive::fromBytes(std::string name, std::string bytes) {
  Archive archive;
  archive.name_ = std::move(name);
  archive.bytes_ = std::make_shared<const std::string>(std::move(bytes));
  return archive;
}

bool Archive::hasMagic(std::string_view start) {
  return start.starts_with("PK\x03\x04") || start.starts_with("\x80\x02");
}

}  // namespace wick
