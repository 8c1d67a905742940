#include <string>

#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/imports.h"
#include "wick/tools/driver/projects.h"
#include "wick/tools/lsp/project.h"
#include "wick/tools/lsp/server.h"

namespace wick::driver {

Exit lspCommand(const Invocation& invocation) {
  const auto find = [&](const std::string& path, Script& script, const lsp::ReadFile& read) {
    const Projects::Found found = invocation.projects.of(path.empty() ? "-" : path, read);
    const Options& options = found.ok() ? (*found)->options : invocation.options;
    lsp::Project project = {
        .frontend = found.ok() ? (*found)->environment : invocation.environment,
        .options = {.loader = placeAmongModules(script, path, options.import_paths),
                    .strict = options.strict},
        .folders = options.import_paths,
        .problem = found.status()};
    if (!path.empty()) project.folders.push_back(topFolderOf(path));
    return project;
  };
  return lsp::serve(find) == 0 ? Exit::Fine : Exit::Failed;
}

}  // namespace wick::driver
