// Types each example into the server, a character at a time, and asks questions after each. For a
// slow build, WICK_TYPING_STRIDE=N asks only after every Nth.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/source/uri.h"
#include "wick/source/utf8.h"
#include "wick/tools/lsp/test_support.h"
#include "wick/tools/lsp/text.h"
#include "wick/wick.h"

namespace wick::lsp {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> examples() {
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator("examples")) {
    if (entry.path().extension() == ".py") paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

Environment hostOf(const fs::path& example) {
  EnvironmentBuilder builder;
  for (const fs::directory_entry& entry : fs::directory_iterator(example.parent_path())) {
    if (entry.path().extension() == ".pyi") builder.declareStub(contentsOf(entry.path()));
  }
  return builder.build().value();
}

size_t stride() {
  const char* text = std::getenv("WICK_TYPING_STRIDE");
  size_t count = 0;
  return text != nullptr && absl::SimpleAtoi(text, &count) && count > 0 ? count : 1;
}

class Typing : public ::testing::TestWithParam<fs::path> {};

TEST_P(Typing, GetsAnswersAllTheWay) {
  const std::string text = contentsOf(GetParam());
  const std::string uri = uriOfPath(fs::absolute(GetParam()).string());
  const Environment host = hostOf(GetParam());
  TestClient client(host);
  client.start();
  client.open(uri, "");
  client.settle();

  uint32_t line = 0;
  uint32_t column = 0;
  size_t hovers = 0;
  size_t completions = 0;
  std::string report;
  for (size_t typed = 0; typed < text.size();) {
    const Utf8Char character = decodeUtf8(std::string_view(text).substr(typed));
    const std::string_view key = std::string_view(text).substr(typed, character.size);
    typed += character.size;
    client.replace(uri, TestClient::position(line, column), TestClient::position(line, column),
                   key);
    line += key == "\n" ? 1 : 0;
    column = key == "\n" ? 0 : column + (character.code_point > 0xFFFF ? 2 : 1);

    if (typed % stride() != 0 && typed < text.size()) continue;

    client.post("textDocument/hover", TestClient::at(uri, line, column), 1);
    client.post(key == "(" || key == "," ? "textDocument/signatureHelp" : "textDocument/completion",
                TestClient::at(uri, line, column), 2);
    const std::vector<std::string> messages = client.settle();
    ASSERT_EQ(messages.size(), 3) << text.substr(0, typed);
    ASSERT_TRUE(absl::StrContains(messages[1], R"("result":)")) << messages[1];
    ASSERT_TRUE(absl::StrContains(messages[2], R"("result":)")) << messages[2];
    report = messages[0];
    hovers += absl::StrContains(messages[1], R"("contents":)") ? 1 : 0;
    completions += absl::StrContains(messages[2], R"("label":)") ? 1 : 0;
  }
  // Much of a text is comments, strings and blanks.
  EXPECT_GE(hovers, text.size() / stride() / 100);
  EXPECT_GE(completions, text.size() / stride() / 10);
  const CheckOptions options = {.loader = std::make_shared<FileSourceLoader>(
                                    std::vector{fs::weakly_canonical(GetParam()).parent_path()})};
  EXPECT_EQ(TestClient::Json::parse(report)["params"]["diagnostics"].size(),
            host.check(text, options).diagnostics().size());
}

INSTANTIATE_TEST_SUITE_P(Examples, Typing, ::testing::ValuesIn(examples()),
                         [](const ::testing::TestParamInfo<fs::path>& info) {
                           return absl::StrCat(info.param.stem().string(), info.index);
                         });

}  // namespace
}  // namespace wick::lsp
