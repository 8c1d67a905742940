#include "wick/tools/lsp/server.h"

#include <unistd.h>

#include <cstdint>
#include <deque>
#include <exception>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/api/version.h"
#include "wick/tools/lsp/channel.h"
#include "wick/tools/lsp/requests.h"
#include "wick/tools/lsp/text.h"
#include "wick/tools/lsp/workspace.h"

namespace wick::lsp {
namespace {

enum class ErrorCode : int32_t {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  ServerNotInitialized = -32002,
  RequestCancelled = -32800,
  RequestFailed = -32803,
};

constexpr std::pair<std::string_view, ide::Encoding> kEncodings[] = {
    {"utf-8", ide::Encoding::Utf8},
    {"utf-16", ide::Encoding::Utf16},
    {"utf-32", ide::Encoding::Utf32},
};

// Copying a value recurses, so what is nested deeper than any message needs is left out.
Json parseShallow(std::string_view text) {
  constexpr int kMaxDepth = 64;
  const auto keeps = [](int depth, Json::parse_event_t, Json&) { return depth < kMaxDepth; };
  return Json::parse(text, keeps, /*allow_exceptions=*/false);
}

// Null if there is nothing at that path.
const Json& partOf(const Json& json, const char* path) {
  static const Json kNull;
  const Json::json_pointer pointer(path);
  return json.contains(pointer) ? json.at(pointer) : kNull;
}

Json capabilitiesFor(const Json& client, std::string_view encoding) {
  Json capabilities = {
      {"positionEncoding", encoding},
      {"textDocumentSync", {{"openClose", true}, {"change", 2}, {"save", true}}},
      {"completionProvider", {{"triggerCharacters", Json::array({"."})}}},
      {"signatureHelpProvider", {{"triggerCharacters", Json::array({"(", ","})}}},
      {"codeActionProvider", {{"codeActionKinds", Json::array({"quickfix"})}}},
      {"definitionProvider", true},
      {"documentHighlightProvider", true},
      {"documentSymbolProvider", true},
      {"hoverProvider", true},
      {"inlayHintProvider", true},
      {"referencesProvider", true},
      {"renameProvider", true},
  };
  if (partOf(client, "/textDocument/rename/prepareSupport") == true)
    capabilities["renameProvider"] = {{"prepareProvider", true}};
  return capabilities;
}

}  // namespace

class Server::State {
 public:
  State(FindProject find_project, Send send)
      : workspace_(std::move(find_project)), send_(std::move(send)) {}

  void receive(std::string_view body) {
    Json message = parseShallow(body);
    if (message.is_discarded())
      message = parseShallow(withValidCharacters(body, workspace_.encoding));
    if (partOf(message, "/method") != "$/cancelRequest" || message.contains("id"))
      return queue_.push_back({std::move(message)});
    for (Queued& queued : queue_) {
      if (partOf(queued.message, "/id") == partOf(message, "/params/id"))
        queued.is_cancelled = true;
    }
  }

  bool step() {
    if (exit_status) return false;
    if (queue_.empty()) return reportNext();
    const Queued next = std::move(queue_.front());
    queue_.pop_front();
    handle(next.message, next.is_cancelled);
    return true;
  }

  std::optional<int> exit_status;

 private:
  enum class Phase : uint8_t { New, Running, ShutDown };

  struct Queued {
    Json message;
    bool is_cancelled = false;
  };

  void send(Json message) {
    message["jsonrpc"] = "2.0";
    send_(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  void notify(std::string_view method, Json params) {
    Json message = {{"method", method}};
    message["params"] = std::move(params);
    send(std::move(message));
  }

  void reply(const Json& id, Json result) {
    Json message = {{"id", id}};
    message["result"] = std::move(result);
    send(std::move(message));
  }

  void refuse(const Json& id, ErrorCode code, std::string_view reason) {
    send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", reason}}}});
  }

  void logError(std::string_view text) {
    notify("window/logMessage", {{"type", 1}, {"message", text}});
  }

  void handle(const Json& message, bool is_cancelled) {
    if (message.is_discarded()) return refuse({}, ErrorCode::ParseError, "this is not JSON");
    const Json& id = partOf(message, "/id");
    const bool has_id = id.is_number() || id.is_string();
    const Json& method = partOf(message, "/method");
    // What the client answers to the server's own request changes nothing.
    if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
    if (!method.is_string() || (!has_id && !id.is_null())) {
      return refuse(has_id ? id : Json(), ErrorCode::InvalidRequest,
                    "a request needs a method, and a number or a string for its id");
    }
    if (has_id && is_cancelled) return refuse(id, ErrorCode::RequestCancelled, "it was cancelled");

    const auto& name = method.get_ref<const std::string&>();
    const auto fail = [&](ErrorCode code, const std::exception& exception) {
      const std::string reason = absl::StrCat(name, ": ", exception.what());
      has_id ? refuse(id, code, reason) : logError(reason);
    };
    try {
      const Json& params = partOf(message, "/params");
      has_id ? answer(id, name, params) : takeNote(name, params);
    } catch (const Json::exception& exception) {
      fail(ErrorCode::InvalidParams, exception);
    } catch (const std::exception& exception) {
      fail(ErrorCode::InternalError, exception);
    }
  }

  void answer(const Json& id, std::string_view method, const Json& params) {
    if (phase_ == Phase::New) {
      if (method == "initialize") return reply(id, initialize(params));
      return refuse(id, ErrorCode::ServerNotInitialized, "`initialize` must come first");
    }
    if (phase_ == Phase::ShutDown || method == "initialize") {
      return refuse(id, ErrorCode::InvalidRequest,
                    phase_ == Phase::ShutDown ? "the server has been shut down"
                                              : "the server is running already");
    }
    if (method == "shutdown") {
      while (reportNext()) continue;
      phase_ = Phase::ShutDown;
      return reply(id, nullptr);
    }
    const Handler handler = findHandler(method);
    if (handler == nullptr)
      return refuse(id, ErrorCode::MethodNotFound,
                    absl::StrCat("there is no method `", method, "`"));

    Document* document = workspace_.find(uriIn(params));
    if (document == nullptr) return reply(id, nullptr);
    if (document->is_unreported) report(*document);
    const absl::StatusOr<ide::Analysis*> analysis = workspace_.analyse(*document);
    absl::StatusOr<Json> result =
        analysis.ok() ? handler({client_, workspace_, *document, **analysis, params})
                      : absl::StatusOr<Json>(analysis.status());
    if (!result.ok()) return refuse(id, ErrorCode::RequestFailed, result.status().message());
    reply(id, *std::move(result));
  }

  static const std::string& uriIn(const Json& params) {
    return params.at("textDocument").at("uri").get_ref<const std::string&>();
  }

  static int64_t versionIn(const Json& params) {
    const Json& version = partOf(params, "/textDocument/version");
    return version.is_number_integer() ? version.get<int64_t>() : 0;
  }

  Json initialize(const Json& params) {
    const Json& client = partOf(params, "/capabilities");
    // The client lists them in the order in which it prefers them.
    std::string_view encoding;
    for (const Json& offered : partOf(client, "/general/positionEncodings")) {
      for (const auto& [name, known] : kEncodings) {
        if (!encoding.empty() || offered != name) continue;
        encoding = name;
        workspace_.encoding = known;
      }
    }
    for (const Json& format : partOf(client, "/textDocument/hover/contentFormat"))
      client_.has_markdown_hovers |= format == "markdown";
    client_.has_label_offsets =
        partOf(client,
               "/textDocument/signatureHelp/signatureInformation/parameterInformation/"
               "labelOffsetSupport") == true;
    client_.has_nested_symbols =
        partOf(client, "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true;
    can_watch_ = partOf(client, "/workspace/didChangeWatchedFiles/dynamicRegistration") == true;

    const auto add_root = [&](const Json& uri) {
      std::string path = uri.is_string() ? pathOfUri(uri.get_ref<const std::string&>()) : "";
      if (!path.empty()) workspace_.roots.push_back(std::move(path));
    };
    add_root(partOf(params, "/rootUri"));
    for (const Json& folder : partOf(params, "/workspaceFolders")) add_root(partOf(folder, "/uri"));

    phase_ = Phase::Running;
    return {{"capabilities", capabilitiesFor(client, encoding.empty() ? "utf-16" : encoding)},
            {"serverInfo", {{"name", "wick"}, {"version", kVersion}}}};
  }

  void askToWatchFiles() {
    Json registration = {{"id", "files"}, {"method", "workspace/didChangeWatchedFiles"}};
    registration["registerOptions"]["watchers"].push_back({{"globPattern", "**/*.{py,pyi,toml}"}});
    Json request = {{"id", "watch"}, {"method", "client/registerCapability"}};
    request["params"]["registrations"].push_back(std::move(registration));
    send(std::move(request));
  }

  void takeNote(std::string_view method, const Json& params) {
    if (method == "exit") exit_status = phase_ == Phase::ShutDown ? 0 : 1;
    if (phase_ != Phase::Running) return;
    if (method == "initialized" && std::exchange(can_watch_, false)) {
      askToWatchFiles();
    } else if (method == "textDocument/didOpen") {
      workspace_.open(uriIn(params), params.at("textDocument").at("text").get<std::string>(),
                      versionIn(params));
    } else if (method == "textDocument/didChange") {
      if (Document* document = workspace_.find(uriIn(params))) change(*document, params);
    } else if (method == "textDocument/didClose") {
      workspace_.close(uriIn(params));
      notify("textDocument/publishDiagnostics",
             {{"uri", uriIn(params)}, {"diagnostics", Json::array()}});
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      workspace_.forgetChecks();
    }
  }

  void change(Document& document, const Json& params) {
    workspace_.noteEdit(document);
    document.version = versionIn(params);
    for (const Json& edit : params.at("contentChanges")) {
      const auto& text = edit.at("text").get_ref<const std::string&>();
      if (const Json& range = partOf(edit, "/range"); range.is_null()) {
        document.text = text;
      } else {
        replaceRange(document.text, readRange(range), text, workspace_.encoding);
      }
    }
  }

  void report(Document& document) {
    document.is_unreported = false;
    Json params = {{"uri", document.uri}, {"version", document.version}};
    params["diagnostics"] = diagnosticsOf(workspace_, document);
    notify("textDocument/publishDiagnostics", std::move(params));
  }

  bool reportNext() {
    Document* document = phase_ == Phase::Running ? workspace_.nextUnreported() : nullptr;
    if (document == nullptr) return false;
    try {
      report(*document);
    } catch (const std::exception& exception) {
      logError(absl::StrCat("can't check ", document->uri, ": ", exception.what()));
    }
    return true;
  }

  Workspace workspace_;
  Send send_;
  std::deque<Queued> queue_;
  Phase phase_ = Phase::New;
  Client client_;
  bool can_watch_ = false;
};

Server::Server(FindProject find_project, Send send)
    : state_(std::make_unique<State>(std::move(find_project), std::move(send))) {}

Server::~Server() = default;

void Server::receive(std::string_view body) { state_->receive(body); }

bool Server::step() { return state_->step(); }

std::optional<int> Server::exitStatus() const { return state_->exit_status; }

int serve(FindProject find_project) {
  Channel channel(STDIN_FILENO, STDOUT_FILENO);
  Server server(std::move(find_project), [&](std::string_view body) { channel.send(body); });
  while (true) {
    const bool is_idle = !server.step();
    if (is_idle && (server.exitStatus() || channel.isClosed()))
      return server.exitStatus().value_or(1);
    for (const std::string& body : channel.receive(/*wait=*/is_idle)) server.receive(body);
  }
}

}  // namespace wick::lsp
