// Usage: doc_test DRIVER PAGE... [--update]

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/tools/doc_test/page.h"
#include "wick/tools/file_test/case_file.h"
#include "wick/tools/file_test/check_case.h"
#include "wick/tools/file_test/support.h"
#include "wick/wick.h"

namespace wick::doc_test {
namespace {

namespace fs = std::filesystem;
using file_test::contentsOf;
using file_test::writeFile;

constexpr std::string_view kBackendDriver = "wick-aten";

// Stands in for the wrapper, so that the README's own commands run.
constexpr std::string_view kBazel = R"(#!/usr/bin/env bash
[[ $1 == run && $3 == -- ]] && exec "${2##*:}" "${@:4}"
echo 'a page can use only `tools/bazel run TARGET -- ...`'
exit 1
)";

struct Settings {
  fs::path driver;
  bool update = false;
  // The files that Bazel has given the test, as far as pages may quote them.
  std::vector<Lines> sources;
};

class PageRun {
 public:
  PageRun(const Settings& settings, const fs::path& page)
      : settings_(settings), page_(page), blocks_(parsePage(contentsOf(page))) {
    std::string pattern = testing::TempDir() + "/page-XXXXXX";
    scratch_ = mkdtemp(pattern.data());
    folder_ = scratch_ / "work";
    writeFile(folder_ / "tools/bazel", kBazel);
    fs::permissions(folder_ / "tools/bazel", fs::perms::owner_all);
    fs::create_directory(scratch_ / "bin");
    fs::create_symlink(fs::absolute(settings.driver),
                       scratch_ / "bin" / settings.driver.filename());
    fs::create_directory_symlink(fs::current_path(), folder_ / "bazel-bin");
    fs::create_directory_symlink(fs::absolute("torch"), folder_ / "torch");
    // Copied, since imports don't follow Bazel's links. What has no ending is a program.
    for (const fs::path& file : file_test::filesIn("examples")) {
      if (file.has_extension() && fs::is_regular_file(file)) {
        writeFile(folder_ / file, contentsOf(file));
      }
    }
  }
  PageRun(const PageRun&) = delete;
  PageRun& operator=(const PageRun&) = delete;
  ~PageRun() { fs::remove_all(scratch_); }

  void run() {
    for (Block& block : blocks_) {
      const testing::ScopedTrace trace(page_.c_str(), static_cast<int>(block.line), block.language);
      runBlock(block);
    }
    if (!is_changed_) return;
    std::string text;
    for (const Block& block : blocks_) text += joinLines(block.lines);
    writeFile(page_, text);
  }

 private:
  void runBlock(Block& block) {
    if (const std::string name = fileNameOf(block); !name.empty()) return save(block, name);
    const std::string& language = block.language;
    const bool needs_backend =
        language == "console" && absl::StrContains(joinLines(block.lines), kBackendDriver);
    if (needs_backend != (settings_.driver.filename() == kBackendDriver)) return;

    if (language == "console") {
      runTranscript(block);
    } else if (language == "python") {
      checkScript(block);
    } else if (language == "cpp" || language == "c" || language == "cmake" ||
               language == "starlark") {
      EXPECT_TRUE(std::ranges::any_of(
          settings_.sources,
          [&](const Lines& source) { return isQuotedFrom(block.lines, source); }))
          << "no example or test has these lines:\n"
          << joinLines(block.lines);
    }
  }

  void save(const Block& block, const fs::path& name) {
    writeFile(folder_ / name, joinLines({block.lines.begin() + 1, block.lines.end()}));
    const std::string first_part = name.begin()->stem().string();
    EXPECT_TRUE(std::ranges::any_of(blocks_,
                                    [&](const Block& other) {
                                      return &other != &block && !other.language.empty() &&
                                             absl::StrContains(joinLines(other.lines), first_part);
                                    }))
        << "nothing uses " << name;
  }

  void checkScript(const Block& block) const {
    const auto cases = file_test::parseCases(absl::StrCat("### page\n", joinLines(block.lines)));
    ASSERT_TRUE(cases.ok()) << cases.status().message();
    EnvironmentBuilder builder;
    builder.setLoader(std::make_shared<FileSourceLoader>(std::vector{folder_}));
    file_test::checkCase(builder.build().value(), cases->front(), /*has_backend=*/false);
  }

  Lines outputOf(const Command& command) const {
    writeFile(scratch_ / "command", command.text);
    const std::string line =
        absl::StrCat("cd '", folder_.string(), "' && env -i LC_ALL=C PATH=../bin:/usr/bin:/bin ",
                     "bash ../command </dev/null >../output 2>&1");
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    Lines output = splitLines(contentsOf(scratch_ / "output"));
    EXPECT_TRUE(status == 0 || !output.empty()) << "it fails in silence: " << command.text;
    return output;
  }

  void runTranscript(Block& block) {
    std::vector<Command> commands = parseTranscript(block.lines);
    ASSERT_FALSE(commands.empty()) << "the block must start with `$ `";
    Lines updated;
    for (Command& command : commands) {
      const Lines output = outputOf(command);
      if (!matches(command.output, output)) {
        if (!settings_.update) {
          EXPECT_EQ(joinLines(command.output), joinLines(output)) << "$ " << command.text;
        }
        is_changed_ = settings_.update;
        command.output = output;
      }
      updated.push_back("$ " + command.text);
      updated.insert(updated.end(), command.output.begin(), command.output.end());
    }
    block.lines = std::move(updated);
  }

  const Settings& settings_;
  fs::path page_;
  std::vector<Block> blocks_;
  fs::path scratch_;
  fs::path folder_;
  bool is_changed_ = false;
};

std::vector<Lines> quotableSources() {
  std::vector<Lines> sources;
  for (const fs::path& file : file_test::filesIn(".")) {
    const fs::path ending = file.extension();
    if (ending == ".cc" || ending == ".c" || ending == ".txt" || ending == ".host" ||
        ending == ".cmake") {
      sources.push_back(splitLines(contentsOf(file)));
    }
  }
  return sources;
}

}  // namespace
}  // namespace wick::doc_test

int main(int argc, char** argv) {
  using wick::doc_test::PageRun;
  testing::InitGoogleTest(&argc, argv);
  std::vector<std::string> arguments(argv + 1, argv + argc);
  const bool update = std::erase(arguments, "--update") != 0;
  if (arguments.size() < 2) {
    std::fputs("usage: doc_test DRIVER PAGE... [--update]\n", stderr);
    return EXIT_FAILURE;
  }

  const wick::doc_test::Settings settings = {arguments[0], update,
                                             wick::doc_test::quotableSources()};
  for (size_t i = 1; i < arguments.size(); ++i) {
    const std::string& page = arguments[i];
    wick::file_test::addTest("pages", page, page, 1,
                             [&settings, page] { PageRun(settings, page).run(); });
  }
  return RUN_ALL_TESTS();
}
