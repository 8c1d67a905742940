#include "wick/torch/archive/test_support.h"

#include <zip.h>

#include <fstream>
#include <iterator>

#include "absl/strings/str_cat.h"

namespace wick::archive::testing {
namespace {

std::string littleEndian(uint64_t value, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

}  // namespace

std::string zipOf(const Records& records) {
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : records) {
    const zip_int64_t index =
        zip_file_add(zip, absl::StrCat("model/", name).c_str(),
                     zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
  }
  zip_close(zip);

  zip_stat_t facts;
  zip_source_stat(buffer, &facts);
  std::string bytes(facts.size, '\0');
  zip_source_open(buffer);
  zip_source_read(buffer, bytes.data(), bytes.size());
  zip_source_close(buffer);
  zip_source_free(buffer);
  return bytes;
}

std::string fileBytes(std::string_view name) {
  std::ifstream file(absl::StrCat("torch/archive/testdata/", name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Archive archiveOf(std::string_view body, std::string_view fields, Records records) {
  records.emplace("version", "10\n");
  records.emplace("constants.pkl", "\x80\x02).");
  records.emplace("data.pkl", absl::StrCat("\x80\x02", object("M", fields), "."));
  records.emplace("code/__torch__.py",
                  absl::StrCat("class M(Module):\n  __parameters__ = []\n", body, "\n"));
  return Archive::fromBytes("model.pt", zipOf(records));
}

std::string text(std::string_view value) {
  return absl::StrCat("X", littleEndian(value.size(), 4), value);
}

std::string integer(int64_t value) { return absl::StrCat("\x8a\x08", littleEndian(value, 8)); }

std::string global(std::string_view module, std::string_view name) {
  return absl::StrCat("c", module, "\n", name, "\n");
}

std::string tuple(std::string_view items) { return absl::StrCat("(", items, "t"); }

std::string list(std::string_view items) { return absl::StrCat("](", items, "e"); }

std::string object(std::string_view class_name, std::string_view fields) {
  return absl::StrCat(global("__torch__", class_name), ")\x81}(", fields, "ub");
}

std::string tensor(int64_t offset, std::string_view sizes, std::string_view strides) {
  const std::string storage = tuple(text("storage") + global("torch", "FloatStorage") + text("0") +
                                    text("cpu") + integer(0));
  const std::string arguments =
      absl::StrCat(storage, "Q", integer(offset), tuple(sizes), tuple(strides), "\x89",
                   global("collections", "OrderedDict"), ")R");
  return absl::StrCat(global("torch._utils", "_rebuild_tensor_v2"), tuple(arguments), "R");
}

}  // namespace wick::archive::testing
