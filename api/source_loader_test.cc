#include "wick/api/source_loader.h"

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace wick {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

const MemorySourceLoader::Files& files() {
  static const MemorySourceLoader::Files kFiles = {
      {"both.py", "module"},      {"both/__init__.py", "package"}, {"both/inner.py", "inner"},
      {"loose/part.py", "loose"}, {"plain.py", "plain"},
  };
  return kFiles;
}

void expectPythonsRules(const SourceLoader& loader) {
  struct Row {
    std::string_view name;
    std::string_view text;
    bool is_package;
  };
  for (const Row& row : {Row{"plain", "plain", false}, Row{"both", "package", true},
                         Row{"both.inner", "inner", false}, Row{"loose", "", true}}) {
    const absl::StatusOr<ModuleSource> source = loader.load(row.name);
    ASSERT_TRUE(source.ok()) << row.name;
    EXPECT_EQ(source->text, row.text);
    EXPECT_EQ(source->is_package, row.is_package) << row.name;
  }
  for (const std::string_view name :
       {"", "loos", "plain.inner", ".plain", "both..inner", "both/inner", "../secret"}) {
    EXPECT_TRUE(absl::IsNotFound(loader.load(name).status())) << name;
  }
}

TEST(MemorySourceLoaderTest, FollowsPythonsRules) {
  expectPythonsRules(MemorySourceLoader(files()));
}

TEST(MemorySourceLoaderTest, ListsOnlyScripts) {
  const MemorySourceLoader loader(MemorySourceLoader::Files{{"model.pt", ""}, {"plain.py", ""}});
  EXPECT_THAT(loader.modulesIn(""), ::testing::ElementsAre("plain"));
}

class FileSourceLoaderTest : public ::testing::Test {
 protected:
  void SetUp() override {
    for (const auto& [name, text] : files()) write(root_ / "lib" / name, text);
    write(root_ / "secret.py", "secret");
  }
  void TearDown() override { fs::remove_all(root_); }

  static void write(const fs::path& file, std::string_view text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file) << text;
  }

  const fs::path root_ = fs::path(::testing::TempDir()) / "source_loader_test";
};

TEST_F(FileSourceLoaderTest, FollowsPythonsRules) {
  expectPythonsRules(FileSourceLoader({root_ / "lib"}));
}

TEST_F(FileSourceLoaderTest, PrefersEarlierFoldersButNotTheirBarePackages) {
  write(root_ / "later/plain.py", "later");
  write(root_ / "later/loose.py", "later");
  const FileSourceLoader loader({root_ / "lib", root_ / "later"});
  EXPECT_EQ(loader.load("plain")->text, "plain");
  EXPECT_EQ(loader.load("loose")->text, "later");
}

TEST_F(FileSourceLoaderTest, FollowsLinksOnlyWithinItsFolders) {
  fs::create_symlink(root_ / "lib/plain.py", root_ / "lib/near.py");
  fs::create_symlink(root_ / "secret.py", root_ / "lib/far.py");
  fs::create_directory_symlink(root_, root_ / "lib/up");
  const FileSourceLoader loader({root_ / "lib"});
  EXPECT_EQ(loader.load("near")->text, "plain");
  EXPECT_THAT(loader.load("far").status().message(), HasSubstr("outside the folders"));
  EXPECT_THAT(loader.load("up.secret").status().message(), HasSubstr("outside the folders"));
}

}  // namespace
}  // namespace wick
