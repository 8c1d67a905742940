#pragma once

#include <zip.h>  // IWYU pragma: export

#include "absl/status/statusor.h"

// Older versions take a truncated zip for none at all.
#ifndef ZIP_ER_TRUNCATED_ZIP
#define ZIP_ER_TRUNCATED_ZIP ZIP_ER_NOZIP
#endif

// clang-format off
#define WICK_LIBZIP_FUNCTIONS(X) \
  X(discard) X(error_code_zip) X(error_fini) X(error_init) \
  X(error_strerror) X(fclose) X(file_strerror) X(fopen_index) \
  X(fread) X(get_name) X(get_num_entries) X(open_from_source) \
  X(source_buffer_create) X(source_close) X(source_file_create) X(source_free) \
  X(source_open) X(source_read) X(source_stat) X(stat_index) \
  X(strerror)
// clang-format on

namespace wick::archive {

// libzip's functions, without their prefix. An installed libzip brings OpenSSL along, which Wick
// never uses and which adds about 2 ms to the start of a program. So a build that defines
// WICK_LOAD_LIBZIP as the name of its file loads it when the first archive is opened.
struct Libzip {
  // Any thread may call it. The library stays loaded.
  static const absl::StatusOr<Libzip>& load();

#define WICK_DECLARE(name) decltype(&zip_##name) name;
  WICK_LIBZIP_FUNCTIONS(WICK_DECLARE)
#undef WICK_DECLARE
};

}  // namespace wick::archive
