#include "wick/tools/file_test/support.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "gtest/gtest.h"

namespace wick::file_test {
namespace {

namespace fs = std::filesystem;

class FunctionTest final : public testing::Test {
 public:
  explicit FunctionTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

std::string identifier(std::string name) {
  std::ranges::replace_if(name, [](char c) { return !absl::ascii_isalnum(c); }, '_');
  return name;
}

}  // namespace

std::string contentsOf(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return std::move(text).str();
}

void writeFile(const fs::path& file, std::string_view text) {
  fs::create_directories(fs::absolute(file).parent_path());
  std::ofstream out(file, std::ios::binary);
  EXPECT_TRUE(out << text << std::flush) << "can't write " << file;
}

std::vector<fs::path> filesIn(const fs::path& path) {
  if (!fs::exists(path)) return {};
  if (!fs::is_directory(path)) return {path};
  std::vector<fs::path> files(fs::recursive_directory_iterator(path), {});
  std::ranges::sort(files);
  return files;
}

void addTest(std::string suite, std::string name, const fs::path& file, int line,
             const std::function<void()>& body) {
  testing::RegisterTest(identifier(std::move(suite)).c_str(), identifier(std::move(name)).c_str(),
                        nullptr, nullptr, file.c_str(), line,
                        [body]() -> testing::Test* { return new FunctionTest(body); });
}

}  // namespace wick::file_test
