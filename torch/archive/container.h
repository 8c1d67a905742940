#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/torch/archive/archive.h"

struct zip;

namespace wick::archive {

// The records of an archive's zip. Their names leave out the folder that holds them all. It is for
// one thread at a time.
class Container {
 public:
  static constexpr int kNewestVersion = 10;
  static constexpr size_t kMaxRecords = 1'000'000;
  // Of a file of code or a pickle.
  static constexpr uint64_t kMaxTextSize = uint64_t{256} << 20;
  // All records together may unpack to kFreeSize, plus kMaxExpansion times the zip's size.
  static constexpr uint64_t kFreeSize = uint64_t{64} << 20;
  static constexpr uint64_t kMaxExpansion = 64;

  struct Record {
    uint64_t index;
    uint64_t size;
  };

  // If the file is no TorchScript archive, the error says what it is.
  static absl::StatusOr<Container> open(const Archive& archive);

  const std::string& name() const { return archive_.name(); }
  // Of the file format. It decides what some operators mean.
  int version() const { return version_; }

  std::optional<Record> find(std::string_view name) const;
  bool hasFolder(std::string_view folder) const;
  // The full names of the records under `folder`, sorted.
  std::vector<std::string_view> namesIn(std::string_view folder) const;

  absl::StatusOr<std::string> readText(std::string_view name);
  // `out` has room for the record's size.
  absl::Status read(const Record& record, void* out);

 private:
  struct Discard {
    void operator()(zip* file) const;
  };

  explicit Container(Archive archive) : archive_(std::move(archive)) {}

  absl::Status openZip();
  absl::Status listRecords();
  absl::Status checkKind() const;
  absl::Status readFormat();

  Archive archive_;
  std::unique_ptr<zip, Discard> zip_;
  std::map<std::string_view, Record, std::less<>> records_;  // `zip_` owns the names
  uint64_t zip_size_ = 0;
  int version_ = 0;
};

}  // namespace wick::archive
