#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nlohmann/json.hpp"
#include "wick/api/source_loader.h"
#include "wick/tools/lsp/server.h"

namespace wick::lsp {

inline std::string contentsOf(const std::filesystem::path& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

// Talks to a server in the same process. Scripts import from their own folders.
class TestClient {
 public:
  using Json = nlohmann::json;

  explicit TestClient(const Frontend& frontend = Frontend())
      : server(
            [frontend](const std::string& path, Script&, const ReadFile&) {
              const std::filesystem::path folder = std::filesystem::path(path).parent_path();
              return Project{frontend,
                             {.loader = std::make_shared<FileSourceLoader>(std::vector{folder})},
                             {folder}};
            },
            [this](std::string_view body) { received.emplace_back(body); }) {}

  static Json position(uint32_t line, uint32_t column) {
    return Json::object_t{{"line", line}, {"character", column}};
  }

  // Only queues it.
  void post(std::string_view method, Json params, const Json& id = nullptr) {
    Json message = Json::object_t{{"jsonrpc", "2.0"}, {"method", method}};
    message["params"] = std::move(params);
    if (!id.is_null()) message["id"] = id;
    server.receive(message.dump());
  }

  // What the server sends until it has nothing more to do.
  std::vector<std::string> settle() {
    while (server.step()) continue;
    return std::exchange(received, {});
  }

  std::vector<Json> messages() {
    std::vector<Json> parsed;
    for (const std::string& body : settle()) parsed.push_back(Json::parse(body));
    return parsed;
  }

  // The whole response.
  Json ask(std::string_view method, Json params) {
    post(method, std::move(params), 1);
    for (Json& message : messages()) {
      if (message.contains("id")) return std::move(message);
    }
    return nullptr;
  }

  Json start(const Json& capabilities = Json::object()) {
    return ask("initialize", {{"capabilities", capabilities}})["result"];
  }

  void open(const std::string& uri, std::string_view text) {
    post("textDocument/didOpen",
         {{"textDocument", {{"uri", uri}, {"version", 1}, {"text", text}}}});
  }

  void replace(const std::string& uri, Json start, Json end, std::string_view text) {
    Json params;
    params["textDocument"]["uri"] = uri;
    params["textDocument"]["version"] = ++version;
    Json& change = params["contentChanges"].emplace_back();
    change["range"]["start"] = std::move(start);
    change["range"]["end"] = std::move(end);
    change["text"] = text;
    post("textDocument/didChange", std::move(params));
  }

  static Json at(const std::string& uri, uint32_t line, uint32_t column) {
    Json params;
    params["textDocument"]["uri"] = uri;
    params["position"] = position(line, column);
    return params;
  }

  std::vector<std::string> received;
  int version = 1;
  Server server;
};

}  // namespace wick::lsp
