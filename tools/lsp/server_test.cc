#include "wick/tools/lsp/server.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/source/uri.h"
#include "wick/tools/lsp/channel.h"
#include "wick/tools/lsp/test_support.h"
#include "wick/tools/lsp/text.h"

namespace wick::lsp {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Json = nlohmann::json;

class Serving : public ::testing::Test {
 protected:
  Serving() {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
  }

  std::string uri(const std::string& name) const { return uriOfPath((folder / name).string()); }
  void save(const std::string& name, const std::string& text) const {
    std::ofstream(folder / name) << text;
  }

  // "FILE: CODE..." for each list of diagnostics that comes.
  std::vector<std::string> reports() {
    std::vector<std::string> lines;
    for (Json& message : client.messages()) {
      const std::string file = message["params"]["uri"];
      std::string& line = lines.emplace_back(file.substr(file.rfind('/') + 1) + ":");
      for (Json& diagnostic : message["params"]["diagnostics"])
        absl::StrAppend(&line, " ", diagnostic["code"].get<std::string>());
    }
    return lines;
  }

  int errorOf(const std::string& body) {
    client.server.receive(body);
    return client.messages().at(0)["error"]["code"];
  }

  const std::filesystem::path folder = std::filesystem::canonical(::testing::TempDir()) / "a café";
  TestClient client;
};

TEST(Framing, TakesAnyPiecesAndSkipsWhatIsNoHeader) {
  const std::string stream =
      "Content-Length: 2\r\n\r\n{}junk\xff\r\n\r\nContent-Length: x\r\n\r\n"
      "Content-Type: a\r\ncontent-length: 3\r\nContent-Type: b\r\n\r\n[1]Content-Length: 0\r\n\r\n";
  for (size_t size = 1; size <= stream.size(); ++size) {
    Framer framer;
    std::vector<std::string> bodies;
    for (size_t at = 0; at < stream.size(); at += size) {
      for (std::string& body : framer.add(stream.substr(at, size)))
        bodies.push_back(std::move(body));
    }
    EXPECT_THAT(bodies, ElementsAre("{}", "[1]", "")) << size;
  }
  EXPECT_THAT(Framer().add("Content-Length: 99999999999\r\n\r\n{}"), ElementsAre(""));
}

TEST(Text, IsEditedByLinesAndColumns) {
  std::string text = "a😀b\r\nc\rd\n";
  replaceRange(text, {{0, 3}, {0, 99}}, "X", ide::Encoding::Utf16);
  replaceRange(text, {{1, 0}, {2, 0}}, "", ide::Encoding::Utf8);
  replaceRange(text, {{9, 9}, {9, 9}}, "e", ide::Encoding::Utf32);
  EXPECT_EQ(text, "a😀X\r\nd\ne");
  EXPECT_EQ(pathOfUri("file://localhost/a%20b/%c3%A9%"), "/a b/é%");
  EXPECT_EQ(pathOfUri("untitled:1"), "");
}

TEST_F(Serving, KeepsToTheOrderOfALife) {
  EXPECT_EQ(client.ask("shutdown", nullptr)["error"]["code"], -32002);
  client.open(uri("a.py"), "x");
  EXPECT_EQ(client.start()["capabilities"]["positionEncoding"], "utf-16");
  EXPECT_EQ(client.ask("initialize", nullptr)["error"]["code"], -32600);
  EXPECT_EQ(client.ask("$/unknown", nullptr)["error"]["code"], -32601);
  EXPECT_EQ(client.ask("shutdown", nullptr),
            (Json{{"jsonrpc", "2.0"}, {"id", 1}, {"result", nullptr}}));
  EXPECT_EQ(client.ask("textDocument/hover", nullptr)["error"]["code"], -32600);
  client.post("exit", nullptr);
  client.settle();
  EXPECT_EQ(client.server.exitStatus(), 0);

  TestClient rude;
  rude.post("exit", nullptr);
  rude.settle();
  EXPECT_EQ(rude.server.exitStatus(), 1);
}

TEST_F(Serving, CountsColumnsAsTheClientPrefers) {
  for (const auto& [encoding, column] : {std::pair("utf-8", 12), {"utf-16", 10}, {"utf-32", 9}}) {
    TestClient other;
    Json capabilities;
    capabilities["general"]["positionEncodings"] = {"ebcdic", encoding, "utf-16"};
    EXPECT_EQ(other.start(capabilities)["capabilities"]["positionEncoding"], encoding);
    other.open("untitled:1", "s = '😀'; s");
    other.replace("untitled:1", TestClient::position(0, column), TestClient::position(0, column),
                  "z");
    Json report = other.messages().at(0)["params"];
    EXPECT_EQ(report["version"], 2);
    EXPECT_THAT(report["diagnostics"][0]["message"].get<std::string>(), HasSubstr("`zs`"));
    EXPECT_EQ(report["diagnostics"][0]["range"]["start"]["character"], column);
  }
}

TEST_F(Serving, SendsLabelsNotesAndFixes) {
  client.start();
  client.open(uri("a.py"), "def f(count: int) -> str:\n  cuont\n  return 1\n");
  Json diagnostics = client.messages().at(0)["params"]["diagnostics"];
  EXPECT_EQ(diagnostics[0]["message"], "`cuont` is not defined\nhelp: did you mean `count`?");
  EXPECT_EQ(diagnostics[1]["relatedInformation"][0]["message"], "declared here");

  Json params = TestClient::at(uri("a.py"), 0, 0);
  params["range"] = diagnostics[0]["range"];
  Json actions = client.ask("textDocument/codeAction", params)["result"];
  ASSERT_EQ(actions.size(), 1);
  EXPECT_EQ(actions[0]["edit"]["changes"][uri("a.py")][0],
            (Json{{"range", params["range"]}, {"newText", "count"}}));
  params["context"]["only"].push_back("refactor");
  EXPECT_THAT(client.ask("textDocument/codeAction", params)["result"], IsEmpty());
}

TEST_F(Serving, DropsWhatIsCancelledAndChecksABurstOnce) {
  client.start();
  client.open(uri("a.py"), "");
  for (const char* text : {"1", " = ", "x"})
    client.replace(uri("a.py"), TestClient::position(0, 0), TestClient::position(0, 0), text);
  client.post("textDocument/hover", TestClient::at(uri("a.py"), 0, 0), "old");
  client.post("textDocument/hover", TestClient::at(uri("a.py"), 0, 0), "new");
  client.post("$/cancelRequest", {{"id", "old"}});
  std::vector<Json> messages = client.messages();
  ASSERT_EQ(messages.size(), 3);
  EXPECT_EQ(messages[0]["error"]["code"], -32800);
  EXPECT_THAT(messages[1]["params"]["diagnostics"], IsEmpty());
  EXPECT_EQ(messages[2]["result"]["contents"]["value"], "x: int = 1");
}

TEST_F(Serving, FollowsUnsavedEditsOfImports) {
  client.start();
  save("util.py", "def f(): pass\n");
  client.open(uri("main.py"), "import fresh\nfrom util import f\n");
  EXPECT_THAT(reports(), ElementsAre("main.py: unknown-import"));
  client.open(uri("fresh.py"), "");
  EXPECT_THAT(reports(), ElementsAre("fresh.py:", "main.py:"));
  client.open(uri("util.py"), "def f(): pass\n");
  EXPECT_THAT(reports(), ElementsAre("util.py:"));
  client.replace(uri("util.py"), TestClient::position(0, 4), TestClient::position(0, 5), "g");
  EXPECT_THAT(reports(), ElementsAre("util.py:", "main.py: unknown-import"));
  client.post("textDocument/didClose", TestClient::at(uri("util.py"), 0, 0));
  EXPECT_THAT(reports(), ElementsAre("util.py:", "fresh.py:", "main.py:"));

  save("util.py", "");
  client.post("workspace/didChangeWatchedFiles", nullptr);
  EXPECT_THAT(reports(), ElementsAre("fresh.py:", "main.py: unknown-import"));
}

TEST_F(Serving, SearchesFilesThatAreNotOpen) {
  client.start();
  save("util.py", "def area(side: int): return side\n");
  save("closed.py", "import util\nutil.area(1)\n");
  save("unrelated.py", "def area(): pass\n");
  client.open(uri("main.py"), "from util import area\narea(2)\n");
  Json params = TestClient::at(uri("main.py"), 1, 0);
  params["context"]["includeDeclaration"] = false;
  EXPECT_EQ(client.ask("textDocument/references", params)["result"].size(), 3);

  params["newName"] = "size";
  Json changes = client.ask("textDocument/rename", params)["result"]["changes"];
  EXPECT_EQ(changes.size(), 3);
  EXPECT_EQ(changes[uri("main.py")].size(), 2);
  EXPECT_EQ(changes[uri("closed.py")][0]["range"]["start"], TestClient::position(1, 5));
  EXPECT_EQ(changes[uri("util.py")][0]["range"]["start"], TestClient::position(0, 4));
  params["newName"] = "1st";
  EXPECT_EQ(client.ask("textDocument/rename", params)["error"]["code"], -32803);
}

TEST_F(Serving, ShowsTheLibraryInACopyThatIsNotChecked) {
  setenv("XDG_CACHE_HOME", folder.c_str(), 1);
  client.start();
  client.open(uri("a.py"), "from json import dumps");
  const std::string copy =
      client.ask("textDocument/definition", TestClient::at(uri("a.py"), 0, 18))["result"]["uri"];
  const std::string text = contentsOf(pathOfUri(copy));
  EXPECT_THAT(text, HasSubstr("\ndef dumps"));
  client.open(copy, text);
  EXPECT_THAT(reports(), ElementsAre("json.py:"));
}

TEST_F(Serving, AnswersMalformedMessages) {
  client.start();
  EXPECT_EQ(errorOf("{"), -32700);
  EXPECT_EQ(errorOf(""), -32700);
  EXPECT_EQ(errorOf("[]"), -32600);
  EXPECT_EQ(errorOf(R"({"id": {}, "method": "shutdown"})"), -32600);
  EXPECT_EQ(errorOf(R"({"id": 1, "method": 2})"), -32600);
  EXPECT_EQ(errorOf(R"({"id": 1, "method": "textDocument/hover", "params": 3})"), -32602);
  EXPECT_EQ(errorOf(std::string(100'000, '[') + std::string(100'000, ']')), -32600);

  client.server.receive(
      R"({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "a:b", "text": "'\ud800\ud83d\ude00\\ud800)"
      "\xff'; z\"}}}");
  EXPECT_EQ(client.messages().at(0)["params"]["diagnostics"].back()["range"]["start"]["character"],
            14);
}

TEST_F(Serving, OutlivesAnyValueInAnyField) {
  client.start();
  Json good = TestClient::at(uri("a.py"), 1, 2);
  good["textDocument"]["text"] = "def f(n: int): pass\nf(1)\n";
  good["range"] = {{"start", TestClient::position(0, 0)}, {"end", TestClient::position(1, 1)}};
  good["contentChanges"].push_back({{"range", good["range"]}, {"text", "g(x."}});
  good["context"] = {{"only", Json::array({"quickfix"})}, {"includeDeclaration", true}};
  good["newName"] = "g";
  std::vector<Json::json_pointer> fields;
  const Json flat = good.flatten();
  for (const auto& item : flat.items()) {
    for (Json::json_pointer field(item.key()); !field.empty(); field.pop_back())
      fields.push_back(field);
  }
  const Json values =
      Json::parse(R"([null, true, -1, 1e300, 4294967296, "", "file://", [], [[]], {}])");
  const std::vector<std::string> notifications = {"didChange", "didOpen", "didClose", "didSave"};
  const std::vector<std::string> requests = {
      "codeAction",     "completion", "definition",   "documentHighlight",
      "documentSymbol", "hover",      "inlayHint",    "prepareRename",
      "references",     "rename",     "signatureHelp"};

  std::mt19937 random(1);  // NOLINT: the same cases on every run.
  const auto any = [&](const auto& items) { return items[random() % items.size()]; };
  for (int round = 0; round < 500; ++round) {
    Json params = good;
    params[any(fields)] = any(values);
    client.post("textDocument/didOpen", good);
    client.post("textDocument/" + any(notifications), params);
    const Json answer = client.ask("textDocument/" + any(requests), params);
    ASSERT_NE(answer.contains("result"), answer.contains("error")) << params;
  }
}

}  // namespace
}  // namespace wick::lsp
