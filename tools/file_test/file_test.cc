#include "wick/tools/file_test/file_test.h"

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/runtime/native/native_code.h"
#include "wick/tools/file_test/case_file.h"
#include "wick/tools/file_test/check_case.h"
#include "wick/tools/file_test/golden.h"
#include "wick/tools/file_test/support.h"

namespace wick {
namespace file_test {
namespace {

namespace fs = std::filesystem;

// Scripts can import what is in `lib/`, beside their file. It is read up front, since Bazel
// presents each file as a link, which a FileSourceLoader would refuse to follow out of the folder.
Environment environmentFor(const fs::path& file, const FileTestHooks& hooks) {
  const fs::path folder = file.parent_path() / "lib";
  MemorySourceLoader::Files modules;
  for (const fs::path& path : filesIn(folder)) {
    if (path.extension() == ".py" || path.extension() == ".pt")
      modules[path.lexically_relative(folder)] = contentsOf(path);
  }
  EnvironmentBuilder builder;
  builder.setLoader(std::make_shared<MemorySourceLoader>(std::move(modules)));
  builder.setCodeGenerator(nativeCode({.after_steps = 0}));
  if (hooks.install_backend) hooks.install_backend(builder);
  return builder.build().value();
}

void addCases(const fs::path& file, const FileTestHooks& hooks) {
  const absl::StatusOr<std::vector<Case>> cases = parseCases(contentsOf(file));
  if (!cases.ok()) {
    return addTest(file.stem(), "format", file, 1,
                   [status = cases.status()] { FAIL() << status.message(); });
  }
  const Environment environment = environmentFor(file, hooks);
  const bool has_backend = hooks.install_backend != nullptr;
  for (const Case& each : *cases) {
    addTest(file.stem(), each.name, file, each.line,
            [=] { checkCase(environment, each, has_backend); });
    if (!each.calls.empty() && each.error_lines.empty() && !each.needs_tensors && !each.needs_types)
      addTest(file.stem(), each.name + "-on-Any", file, each.line,
              [=] { checkCaseOnAny(environment, each); });
  }
}

void addGolden(const fs::path& file, const FileTestHooks& hooks, bool update) {
  addTest(file.stem(), file.extension().string().substr(1), file, 1, [=] {
    const fs::path script = fs::path(file).replace_extension(".py");
    ASSERT_TRUE(fs::exists(script)) << script << " is missing";
    const absl::StatusOr<std::string> actual =
        renderGolden(environmentFor(file, hooks), {script.filename().string(), contentsOf(script)},
                     file.extension().native());
    ASSERT_TRUE(actual.ok()) << actual.status().message();
    if (update) writeFile(file, *actual);
    EXPECT_EQ(contentsOf(file), *actual)
        << "if that is right: tools/bazel run //testdata:file_test -- --update";
  });
}

// Under `bazel run`, the files are those of the checkout and not their links among the runfiles.
fs::path folderFromBazel(const char* variable) {
  const char* folder = std::getenv(variable);
  return folder != nullptr ? folder : "";
}

}  // namespace
}  // namespace file_test

int fileTestMain(int argc, char** argv, const FileTestHooks& hooks) {
  using file_test::folderFromBazel;
  GTEST_FLAG_SET(brief, true);
  testing::InitGoogleMock(&argc, argv);

  bool update = false;
  std::vector<std::filesystem::path> paths;
  for (const std::string_view argument : std::vector<std::string_view>(argv + 1, argv + argc)) {
    if (argument == "--update") {
      update = true;
    } else {
      paths.push_back(folderFromBazel("BUILD_WORKING_DIRECTORY") / argument);
    }
  }
  if (paths.empty()) paths.push_back(folderFromBazel("BUILD_WORKSPACE_DIRECTORY") / "testdata");

  for (const std::filesystem::path& path : paths) {
    if (!std::filesystem::exists(path)) {
      std::cerr << "there is no file or folder " << path << "\n";
      return EXIT_FAILURE;
    }
    for (const std::filesystem::path& file : file_test::filesIn(path)) {
      if (file.extension() == ".txt") {
        file_test::addCases(file, hooks);
      } else if (file_test::isGoldenExtension(file.extension().native())) {
        file_test::addGolden(file, hooks, update);
      }
    }
  }
  return RUN_ALL_TESTS();
}

}  // namespace wick
