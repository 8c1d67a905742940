// The questions about a document, and their answers, in the protocol's JSON. Reading a message
// that has the wrong shape throws the JSON library's exception.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "nlohmann/json.hpp"
#include "wick/ide/analysis.h"
#include "wick/tools/lsp/workspace.h"

namespace wick::lsp {

using Json = nlohmann::json;

// What the client has said that it understands.
struct Client {
  bool has_markdown_hovers = false;
  bool has_label_offsets = false;
  bool has_nested_symbols = false;
};

struct Request {
  const Client& client;
  Workspace& workspace;
  Document& document;
  ide::Analysis& analysis;
  const Json& params;
};

using Handler = absl::StatusOr<Json> (*)(const Request&);

// Null for any other method.
Handler findHandler(std::string_view method);
// For `textDocument/publishDiagnostics`.
Json diagnosticsOf(Workspace& workspace, Document& document);

ide::Range readRange(const Json& range);

}  // namespace wick::lsp
