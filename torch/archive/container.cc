#include "wick/torch/archive/container.h"

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status_macros.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "wick/torch/archive/libzip.h"
#include "wick/torch/archive/problem.h"

namespace wick::archive {
namespace {

// A line break starts a note.
constexpr std::string_view kHowToSave =
    "\nto make an archive, use `torch.jit.script(model).save(path)`";
constexpr std::string_view kCheckpoint =
    "this is a `torch.save` checkpoint, not a TorchScript archive: it holds no code";

// Files that are mistaken for archives, by their first bytes.
struct Signature {
  size_t offset;
  std::string_view bytes;
  std::string_view description;
};

constexpr Signature kSignatures[] = {
    {2, "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19", kCheckpoint},
    {0, "\x80", "this is a Python pickle, not a TorchScript archive"},
    {4, "PTMF", "this is a flatbuffer for PyTorch Mobile, not a TorchScript archive"},
    {8, "{\"", "this is a safetensors file, not a TorchScript archive: it holds no code"},
};

// Zips that are, by a record that they have.
struct Marker {
  std::string_view record;
  std::string_view description;
};

constexpr Marker kMarkers[] = {
    {"model.json", "this archive is in the format of PyTorch 1.2 or older, which is not supported"},
    {".data/extern_modules", "this is a `torch.package`, not a TorchScript archive"},
    {"archive_format", "this is a `torch.export` program, not a TorchScript archive"},
    {"serialized_exported_program.json",
     "this is a `torch.export` program, not a TorchScript archive"},
    {"data.pkl", kCheckpoint},
};

// Container::open() has seen to it that the library is loaded.
const Libzip& libzip() { return *Libzip::load(); }

std::string startOf(zip_source_t* source) {
  std::array<char, 64> start = {};
  if (libzip().source_open(source) != 0) return "";
  const zip_int64_t size = libzip().source_read(source, start.data(), start.size());
  libzip().source_close(source);
  return {start.data(), size > 0 ? static_cast<size_t>(size) : 0};
}

absl::Status explainNotZip(std::string_view start) {
  if (start.empty()) return problem("the file is empty");
  if (start.starts_with("PK")) {
    return problem("the archive is truncated: the zip's directory is missing from its end",
                   "\nwas it only partly downloaded or copied?");
  }
  if (start.starts_with("version https://git-lfs")) {
    return problem("this is a Git LFS pointer, not the archive itself",
                   "\nto fetch that, run `git lfs pull`");
  }
  for (const auto& [offset, bytes, description] : kSignatures) {
    if (start.size() > offset && start.substr(offset).starts_with(bytes)) {
      return problem(description, kHowToSave);
    }
  }
  return problem("this is not a TorchScript archive: it is no zip file", kHowToSave);
}

}  // namespace

void Container::Discard::operator()(zip* file) const { libzip().discard(file); }

absl::StatusOr<Container> Container::open(const Archive& archive) {
  ABSL_RETURN_IF_ERROR(Libzip::load().status());
  Container container(archive);
  ABSL_RETURN_IF_ERROR(container.openZip());
  ABSL_RETURN_IF_ERROR(container.listRecords());
  ABSL_RETURN_IF_ERROR(container.checkKind());
  ABSL_RETURN_IF_ERROR(container.readFormat());
  return container;
}

absl::Status Container::openZip() {
  zip_error_t error;
  libzip().error_init(&error);
  const absl::Cleanup forget_error = [&] { libzip().error_fini(&error); };

  const std::string* bytes = archive_.bytes().get();
  zip_source_t* source =
      bytes != nullptr ? libzip().source_buffer_create(bytes->data(), bytes->size(), 0, &error)
                       : libzip().source_file_create(name().c_str(), 0, -1, &error);
  if (source == nullptr) {
    return problem("can't read the archive: ", libzip().error_strerror(&error));
  }
  zip_stat_t facts;
  if (libzip().source_stat(source, &facts) == 0) zip_size_ = facts.size;
  const std::string start = startOf(source);

  zip_.reset(libzip().open_from_source(source, ZIP_RDONLY, &error));
  if (zip_ == nullptr) libzip().source_free(source);
  if (zip_ != nullptr && !start.empty()) return absl::OkStatus();
  const int code = libzip().error_code_zip(&error);
  if (zip_ != nullptr || code == ZIP_ER_NOZIP || code == ZIP_ER_TRUNCATED_ZIP) {
    return explainNotZip(start);
  }
  return problem(code == ZIP_ER_INCONS ? "the archive is truncated or damaged: "
                                       : "can't read the archive's zip: ",
                 libzip().error_strerror(&error));
}

absl::Status Container::listRecords() {
  const auto count = static_cast<uint64_t>(libzip().get_num_entries(zip_.get(), 0));
  if (count > kMaxRecords) {
    return problem("the archive is too large: it has more than ", kMaxRecords, " records");
  }
  const uint64_t allowed = kFreeSize + kMaxExpansion * zip_size_;
  uint64_t total = 0;
  std::string_view root;
  for (uint64_t index = 0; index < count; ++index) {
    zip_stat_t facts;
    if (libzip().stat_index(zip_.get(), index, ZIP_FL_ENC_RAW, &facts) != 0) {
      return problem("the archive is damaged: ", libzip().strerror(zip_.get()));
    }
    if (facts.size > allowed - total) {
      return problem("the archive is too large: its ", zip_size_, " bytes unpack to more than ",
                     allowed);
    }
    total += facts.size;
    const std::string_view path = facts.name;
    if (index == 0) root = path.substr(0, path.find('/') + 1);
    if (!path.starts_with(root) || path.ends_with('/')) continue;
    if (!records_.try_emplace(path.substr(root.size()), Record{index, facts.size}).second) {
      return problem("the archive is damaged: it has two records named ", cited(path));
    }
  }
  return absl::OkStatus();
}

absl::Status Container::checkKind() const {
  if (find("data.pkl") && find("constants.pkl")) return absl::OkStatus();
  if (hasFolder("code") && !find("model.json")) {
    return problem("the archive is damaged: it has no `",
                   find("data.pkl") ? "constants.pkl" : "data.pkl", "`");
  }
  for (const auto& [record, description] : kMarkers) {
    if (find(record)) return problem(description, kHowToSave);
  }
  return problem("this zip file is not a TorchScript archive: it has no `data.pkl`", kHowToSave);
}

absl::Status Container::readFormat() {
  ABSL_ASSIGN_OR_RETURN(const std::string version,
                        readText(find(".data/version") ? ".data/version" : "version"));
  if (!absl::SimpleAtoi(version, &version_) || version_ < 1) {
    return problem("the archive is damaged: its version is ", cited(version));
  }
  if (version_ > kNewestVersion) {
    return problem("the archive has version ", version_, ", and the newest that Wick knows is ",
                   kNewestVersion);
  }
  if (!find("byteorder")) return absl::OkStatus();
  ABSL_ASSIGN_OR_RETURN(const std::string order, readText("byteorder"));
  if (order == "little") return absl::OkStatus();
  return problem("the archive's byte order is ", cited(order), ", and only `little` is supported");
}

std::optional<Container::Record> Container::find(std::string_view name) const {
  const auto found = records_.find(name);
  return found != records_.end() ? std::optional(found->second) : std::nullopt;
}

bool Container::hasFolder(std::string_view folder) const {
  const std::string prefix = absl::StrCat(folder, "/");
  const auto first = records_.lower_bound(prefix);
  return first != records_.end() && first->first.starts_with(prefix);
}

std::vector<std::string_view> Container::namesIn(std::string_view folder) const {
  const std::string prefix = absl::StrCat(folder, "/");
  std::vector<std::string_view> names;
  for (auto record = records_.lower_bound(prefix);
       record != records_.end() && record->first.starts_with(prefix); ++record) {
    names.push_back(record->first);
  }
  return names;
}

absl::StatusOr<std::string> Container::readText(std::string_view name) {
  const std::optional<Record> record = find(name);
  if (!record) return problem("the archive is damaged: it has no ", cited(name));
  if (record->size > kMaxTextSize) {
    return problem("the archive is too large: ", cited(name), " has more than ", kMaxTextSize >> 20,
                   " MiB");
  }
  std::string text(record->size, '\0');
  ABSL_RETURN_IF_ERROR(read(*record, text.data()));
  return text;
}

absl::Status Container::read(const Record& record, void* out) {
  const auto unreadable = [&](std::string_view reason) {
    return problem("the archive is damaged: can't read ",
                   cited(libzip().get_name(zip_.get(), record.index, ZIP_FL_ENC_RAW)), ": ",
                   reason);
  };
  zip_file_t* file = libzip().fopen_index(zip_.get(), record.index, 0);
  if (file == nullptr) return unreadable(libzip().strerror(zip_.get()));
  const absl::Cleanup close = [file] { libzip().fclose(file); };

  // The checksum is compared when a read finds the end.
  char beyond = 0;
  const zip_int64_t size = libzip().fread(file, out, record.size);
  const zip_int64_t more = libzip().fread(file, &beyond, 1);
  if (size < 0 || more < 0) return unreadable(libzip().file_strerror(file));
  if (std::cmp_not_equal(size, record.size) || more > 0) return unreadable("its size is wrong");
  return absl::OkStatus();
}

}  // namespace wick::archive
