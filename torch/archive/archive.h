#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace wick {

// A file that `torch.jit.save` wrote, or that is thought to be one. Like a Script, it is only
// input: what is wrong with its contents comes out as diagnostics when it is checked or compiled.
// It is cheap to copy, and threads may share it.
class Archive {
 public:
  // How many bytes hasMagic() looks at.
  static constexpr size_t kMagicSize = 4;

  // Fails only if the file can't be read. It is read again at each use.
  static absl::StatusOr<Archive> open(std::string path);
  // `name` is for diagnostics.
  static Archive fromBytes(std::string name, std::string bytes);

  // Whether a file that starts so is a zip or a pickle, and so certainly no script.
  static bool hasMagic(std::string_view start);

  const std::string& name() const { return name_; }
  // Null if it is in the file name().
  const std::shared_ptr<const std::string>& bytes() const { return bytes_; }

 private:
  Archive() = default;

  std::string name_;
  std::shared_ptr<const std::string> bytes_;
};

}  // namespace wick
