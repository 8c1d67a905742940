#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "wick/torch/archive/archive.h"

// Builds archives in memory, for the cases that PyTorch would never write.
namespace wick::archive::testing {

using Records = std::map<std::string, std::string>;

// The bytes of a zip that holds the records, compressed, in one folder.
std::string zipOf(const Records& records);
// The bytes of a file in testdata/.
std::string fileBytes(std::string_view name);

// An archive whose root is a `__torch__.M`. `body` is that of its class, and may go on to define
// others. `fields` are the pickled names and values of its attributes, by turns. `records` are
// added, or replace the usual ones.
Archive archiveOf(std::string_view body, std::string_view fields = "", Records records = {});

// Pieces of a pickle.
std::string text(std::string_view value);
std::string integer(int64_t value);
std::string global(std::string_view module, std::string_view name);
std::string tuple(std::string_view items);
std::string list(std::string_view items);
std::string object(std::string_view class_name, std::string_view fields);
// Of floats, in the record `data/0`.
std::string tensor(int64_t offset, std::string_view sizes, std::string_view strides);

}  // namespace wick::archive::testing
