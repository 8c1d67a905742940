// The target whose input is what an editor sends to the language server, a message on each line.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "nlohmann/json.hpp"
#include "wick/fuzz/promises.h"
#include "wick/fuzz/target.h"
#include "wick/tools/lsp/channel.h"
#include "wick/tools/lsp/server.h"

namespace wick::fuzz {
namespace {

// The server reads and searches where a `file:` URI leads, so no input may spell one.
bool mayNameAFile(std::string_view body) {
  return absl::StrContainsIgnoreCase(body, "file:") || absl::StrContains(body, "\\u00");
}

// With no folder for its cache, the server writes no copy of the library.
void withholdCacheFolder() {
  unsetenv("XDG_CACHE_HOME");
  unsetenv("HOME");
}

void requireSoundMessage(std::string_view body) {
  constexpr int kInternalError = -32603;
  const nlohmann::json message = nlohmann::json::parse(body, nullptr, /*allow_exceptions=*/false);
  require(message.is_object(), "the server sends JSON objects", body);
  const bool is_response = message.contains("result") != message.contains("error");
  require(message.contains("method") != is_response, "it sends requests and responses", body);
  require(!message.contains("error") || message["error"]["code"] != kInternalError,
          "no request ends in an internal error", body);
}

void serveMessages(std::string_view input) {
  static const absl::NoDestructor<Frontend> frontend;
  withholdCacheFolder();
  lsp::Framer().add(input);

  const std::vector<std::string> bodies = absl::StrSplit(input, '\n');
  std::string stream;
  for (const std::string& body : bodies)
    absl::StrAppend(&stream, "Content-Length: ", body.size(), "\r\n\r\n", body);
  lsp::Framer framer;
  const size_t cut = stream.size() / 3;
  std::vector<std::string> framed = framer.add(std::string_view(stream).substr(0, cut));
  for (const std::string& body : framer.add(std::string_view(stream).substr(cut)))
    framed.push_back(body);
  require(framed == bodies, "messages come out whole, wherever the stream is cut");
  if (std::ranges::any_of(bodies, mayNameAFile)) return;

  lsp::Server server(
      [](const std::string&, Script&, const lsp::ReadFile&) { return lsp::Project{*frontend}; },
      requireSoundMessage);
  for (const std::string& body : bodies) server.receive(body);
  while (server.step()) continue;
}

// One for each request: it opens a script, edits it, asks, and leaves.
std::vector<std::string> conversations() {
  constexpr std::string_view kDocument = R"("textDocument": {"uri": "untitled:a", "version": 1)";
  constexpr std::string_view kRange =
      R"("range": {"start": {"line": 4, "character": 8}, "end": {"line": 4, "character": 9}})";
  std::vector<std::string> seeds;
  for (const std::string_view request :
       {"codeAction", "completion", "definition", "documentHighlight", "documentSymbol", "hover",
        "inlayHint", "prepareRename", "references", "rename", "signatureHelp"}) {
    std::string& seed = seeds.emplace_back();
    const auto add = [&](const auto&... pieces) { absl::StrAppend(&seed, pieces..., "\n"); };
    add(R"({"id": 1, "method": "initialize", "params": {"capabilities": {"general": )",
        R"({"positionEncodings": [")", seeds.size() % 2 == 0 ? "utf-8" : "utf-16", R"("]}}}})");
    add(R"({"method": "textDocument/didOpen", "params": {)", kDocument,
        R"(, "text": "class Box:\n  def put(self, n: int): return [n]\r\nbox = Box()\n)",
        R"json(s = 'é🕯'\nbox.put(1, lenn(s))"}}})json");
    add(R"({"method": "textDocument/didChange", "params": {)", kDocument,
        R"(}, "contentChanges": [{)", kRange, R"(, "text": "n=2"}]}})");
    add(R"({"id": 2, "method": "textDocument/)", request, R"(", "params": {)", kDocument, "}, ",
        kRange, R"(, "position": {"line": 4, "character": 5}, "newName": "add", )",
        R"("context": {"includeDeclaration": true, "diagnostics": []}}})");
    add(R"({"method": "$/cancelRequest", "params": {"id": 0}})");
    add(R"({"method": "textDocument/didClose", "params": {)", kDocument, "}}}");
    add(R"({"id": "last", "method": "shutdown"})");
    add(R"({"method": "exit"})");
  }
  return seeds;
}

}  // namespace

const Target kLsp = {"lsp", serveMessages, conversations};

}  // namespace wick::fuzz
