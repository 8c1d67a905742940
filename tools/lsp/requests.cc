#include "wick/tools/lsp/requests.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/ide/columns.h"
#include "wick/source/diagnostic_code.h"

namespace wick::lsp {
namespace {

// A file of nothing but mistakes would otherwise take longer to send than to check.
constexpr size_t kMaxDiagnostics = 500;

ide::Position readPosition(const Json& position) {
  const auto number = [&](const char* key) {
    return static_cast<uint32_t>(std::clamp<double>(position.at(key).get<double>(), 0, UINT32_MAX));
  };
  return {number("line"), number("character")};
}

ide::Position positionIn(const Request& request) {
  return readPosition(request.params.at("position"));
}

Json toJson(ide::Position position) {
  return Json::object_t{{"line", position.line}, {"character", position.column}};
}

Json toJson(ide::Range range) {
  Json json;
  json["start"] = toJson(range.begin);
  json["end"] = toJson(range.end);
  return json;
}

// Null if it is in no file.
Json toJson(const ide::Location& location, const Workspace& workspace, const Document& document) {
  const std::string uri = workspace.uriOf(location.file, document);
  return uri.empty() ? Json() : Json{{"uri", uri}, {"range", toJson(location.range)}};
}

struct KindNumbers {
  int completion;
  int symbol;
};

KindNumbers numbersOf(ide::Kind kind) {
  switch (kind) {
    case ide::Kind::Variable:
    case ide::Kind::Parameter:
      break;
    case ide::Kind::Constant:
      return {21, 14};
    case ide::Kind::Function:
      return {3, 12};
    case ide::Kind::Method:
      return {2, 6};
    case ide::Kind::Attribute:
      return {5, 8};
    case ide::Kind::EnumMember:
      return {20, 22};
    case ide::Kind::Class:
      return {7, 5};
    case ide::Kind::Module:
      return {9, 2};
    case ide::Kind::Keyword:
      return {14, 20};
  }
  return {6, 13};
}

Json toJson(const ide::Problem& problem, const Workspace& workspace, const Document& document) {
  std::string message = problem.message;
  Json related = Json::array();
  for (const ide::Problem::Label& label : problem.labels) {
    Json location = toJson(label.location, workspace, document);
    if (label.text.empty() || location.is_null()) continue;
    // A label on the mistake itself is its caption.
    if (label.location.range == problem.range && location["uri"] == document.uri) {
      absl::StrAppend(&message, "\n", label.text);
    } else {
      related.push_back({{"location", std::move(location)}, {"message", label.text}});
    }
  }
  for (const Diagnostic::Note& note : problem.notes)
    absl::StrAppend(&message, note.is_help ? "\nhelp: " : "\nnote: ", note.text);
  Json json = {{"range", toJson(problem.range)},
               {"severity", problem.severity == Severity::Error ? 1 : 2},
               {"code", codeName(problem.code)},
               {"source", "wick"},
               {"message", std::move(message)}};
  if (!related.empty()) json["relatedInformation"] = std::move(related);
  return json;
}

Json textEdit(ide::Range range, std::string_view text) {
  return {{"range", toJson(range)}, {"newText", text}};
}

absl::StatusOr<Json> answerHover(const Request& request) {
  const std::optional<ide::Hover> hover = request.analysis.hover(positionIn(request));
  if (!hover) return Json();
  const bool is_markdown = request.client.has_markdown_hovers;
  std::string text =
      is_markdown ? absl::StrCat("```python\n", hover->declaration, "\n```") : hover->declaration;
  if (!hover->docstring.empty()) absl::StrAppend(&text, "\n\n", hover->docstring);
  return Json{{"contents", {{"kind", is_markdown ? "markdown" : "plaintext"}, {"value", text}}},
              {"range", toJson(hover->range)}};
}

absl::StatusOr<Json> answerCompletion(const Request& request) {
  ide::Completions completions = request.analysis.complete(positionIn(request));
  Json items = Json::array();
  for (ide::Completion& completion : completions.items) {
    // Numbers of one length sort as text does.
    std::string order = absl::StrCat(100'000 + items.size());
    Json& item = items.emplace_back();
    item["label"] = std::move(completion.text);
    item["kind"] = numbersOf(completion.kind).completion;
    item["sortText"] = std::move(order);
    if (!completion.detail.empty()) item["detail"] = std::move(completion.detail);
    if (!completion.docstring.empty()) item["documentation"] = std::move(completion.docstring);
  }
  Json list;
  list["isIncomplete"] = completions.is_abridged;
  list["items"] = std::move(items);
  return list;
}

absl::StatusOr<Json> answerSignatureHelp(const Request& request) {
  const std::optional<ide::SignatureHelp> help =
      request.analysis.signatureHelp(positionIn(request));
  if (!help) return Json();
  Json signatures = Json::array();
  for (const ide::CallSignature& signature : help->signatures) {
    const std::string_view label = signature.label;
    const auto column = [&](size_t bytes) {
      return ide::columnsIn(label.substr(0, bytes), request.workspace.encoding);
    };
    Json parameters = Json::array();
    for (const ide::CallSignature::Parameter& parameter : signature.parameters) {
      parameters.emplace_back()["label"] =
          request.client.has_label_offsets
              ? Json::array({column(parameter.begin), column(parameter.end)})
              : Json(label.substr(parameter.begin, parameter.end - parameter.begin));
    }
    signatures.push_back(
        {{"label", label},
         {"parameters", std::move(parameters)},
         {"activeParameter", signature.active_parameter.value_or(signature.parameters.size())}});
    if (!help->docstring.empty()) signatures.back()["documentation"] = help->docstring;
  }
  Json parameter = signatures[help->active]["activeParameter"];
  return Json{{"signatures", std::move(signatures)},
              {"activeSignature", help->active},
              {"activeParameter", std::move(parameter)}};
}

absl::StatusOr<Json> answerDefinition(const Request& request) {
  const std::optional<ide::Location> location = request.analysis.definition(positionIn(request));
  return location ? toJson(*location, request.workspace, request.document) : Json();
}

absl::StatusOr<Json> answerReferences(const Request& request) {
  const std::optional<ide::Target> target = request.analysis.target(positionIn(request));
  if (!target) return Json();
  const bool wants_definitions =
      request.params.value(Json::json_pointer("/context/includeDeclaration"), true);
  Json locations = Json::array();
  absl::Status status =
      request.workspace.search(request.document, *target, [&](Document& document) {
        for (const ide::Reference& reference : document.analysis->references(*target)) {
          if (wants_definitions || !reference.is_definition)
            locations.push_back({{"uri", document.uri}, {"range", toJson(reference.range)}});
        }
        return absl::OkStatus();
      });
  if (!status.ok()) return status;
  return locations;
}

absl::StatusOr<Json> answerHighlights(const Request& request) {
  const std::optional<ide::Target> target = request.analysis.target(positionIn(request));
  if (!target) return Json();
  Json highlights = Json::array();
  for (const ide::Reference& reference : request.analysis.references(*target))
    highlights.push_back(
        {{"range", toJson(reference.range)}, {"kind", reference.is_write ? 3 : 2}});
  return highlights;
}

absl::StatusOr<Json> answerPrepareRename(const Request& request) {
  const std::optional<ide::Target> target = request.analysis.target(positionIn(request));
  if (!target) return Json();
  absl::Status status = request.analysis.rename(*target, target->name).status();
  if (!status.ok()) return status;
  return toJson(target->range);
}

absl::StatusOr<Json> answerRename(const Request& request) {
  const std::optional<ide::Target> target = request.analysis.target(positionIn(request));
  if (!target) return absl::FailedPreconditionError("there is nothing here to rename");
  if (!Workspace::isScript(request.document))
    return absl::FailedPreconditionError("only what a script defines can be renamed");
  const auto name = request.params.at("newName").get<std::string>();
  Json changes = Json::object();
  absl::Status status =
      request.workspace.search(request.document, *target, [&](Document& document) {
        const auto ranges = document.analysis->rename(*target, name);
        if (!ranges.ok()) return ranges.status();
        for (const ide::Range& range : *ranges)
          changes[document.uri].push_back(textEdit(range, name));
        return absl::OkStatus();
      });
  if (!status.ok()) return status;
  return Json{{"changes", std::move(changes)}};
}

void addSymbols(const Request& request, const std::vector<ide::Symbol>& symbols, Json& list) {
  for (const ide::Symbol& symbol : symbols) {
    Json& json = list.emplace_back();
    json = {{"name", symbol.name}, {"kind", numbersOf(symbol.kind).symbol}};
    if (request.client.has_nested_symbols) {
      json["range"] = toJson(symbol.range);
      json["selectionRange"] = toJson(symbol.name_range);
      addSymbols(request, symbol.children, json["children"] = Json::array());
    } else {
      json["location"] = {{"uri", request.document.uri}, {"range", toJson(symbol.range)}};
      addSymbols(request, symbol.children, list);
    }
  }
}

absl::StatusOr<Json> answerSymbols(const Request& request) {
  Json list = Json::array();
  addSymbols(request, request.analysis.symbols(), list);
  return list;
}

absl::StatusOr<Json> answerHints(const Request& request) {
  Json hints = Json::array();
  for (const ide::Hint& hint : request.analysis.hints(readRange(request.params.at("range"))))
    hints.push_back({{"position", toJson(hint.position)}, {"label", hint.text}, {"kind", 1}});
  return hints;
}

absl::StatusOr<Json> answerCodeActions(const Request& request) {
  const ide::Range range = readRange(request.params.at("range"));
  const auto kinds = request.params.value(Json::json_pointer("/context/only"),
                                          std::vector<std::string>{"quickfix"});
  Json actions = Json::array();
  if (std::ranges::count(kinds, "quickfix") == 0 || !Workspace::isScript(request.document))
    return actions;
  for (const ide::Problem& problem : request.analysis.problems()) {
    if (!problem.fix || problem.range.end.line < range.begin.line ||
        range.end.line < problem.range.begin.line) {
      continue;
    }
    Json& action = actions.emplace_back();
    action = {{"title", problem.fix->description}, {"kind", "quickfix"}, {"isPreferred", true}};
    action["diagnostics"].push_back(toJson(problem, request.workspace, request.document));
    action["edit"]["changes"][request.document.uri].push_back(
        textEdit(problem.fix->range, problem.fix->replacement));
  }
  return actions;
}

constexpr std::pair<std::string_view, Handler> kHandlers[] = {
    {"textDocument/codeAction", answerCodeActions},
    {"textDocument/completion", answerCompletion},
    {"textDocument/definition", answerDefinition},
    {"textDocument/documentHighlight", answerHighlights},
    {"textDocument/documentSymbol", answerSymbols},
    {"textDocument/hover", answerHover},
    {"textDocument/inlayHint", answerHints},
    {"textDocument/prepareRename", answerPrepareRename},
    {"textDocument/references", answerReferences},
    {"textDocument/rename", answerRename},
    {"textDocument/signatureHelp", answerSignatureHelp},
};

}  // namespace

Handler findHandler(std::string_view method) {
  for (const auto& [name, handler] : kHandlers) {
    if (name == method) return handler;
  }
  return nullptr;
}

Json diagnosticsOf(Workspace& workspace, Document& document) {
  Json diagnostics = Json::array();
  if (!Workspace::isScript(document)) return diagnostics;
  const absl::StatusOr<ide::Analysis*> analysis = workspace.analyse(document);
  const absl::Status& failure = analysis.ok() ? document.project_problem : analysis.status();
  if (!failure.ok()) {
    diagnostics.push_back(
        toJson(ide::Problem{.message = std::string(failure.message())}, workspace, document));
  }
  if (!analysis.ok()) return diagnostics;
  for (const ide::Problem& problem : (*analysis)->problems()) {
    if (diagnostics.size() == kMaxDiagnostics) break;
    diagnostics.push_back(toJson(problem, workspace, document));
  }
  return diagnostics;
}

ide::Range readRange(const Json& range) {
  return {readPosition(range.at("start")), readPosition(range.at("end"))};
}

}  // namespace wick::lsp
