#pragma once

#include <memory>
#include <string>
#include <vector>

#include "wick/api/script.h"
#include "wick/api/source_loader.h"

namespace wick::driver {

// Gives `script` the module name that its file has, and gives the loader for its imports. As in
// Python, a link counts as the file that it leads to. `path` is empty for a script that has no
// file, which imports from the current folder.
std::shared_ptr<const SourceLoader> placeAmongModules(Script& script, const std::string& path,
                                                      const std::vector<std::string>& import_paths);

// The folder of the outermost package that the file is in, or else its own.
std::string topFolderOf(const std::string& path);

}  // namespace wick::driver
