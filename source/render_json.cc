// The formats for programs.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "nlohmann/json.hpp"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/render_formats.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"
#include "wick/source/terminal_text.h"
#include "wick/source/uri.h"
#include "wick/source/utf8.h"

namespace wick {
namespace {

using Json = nlohmann::ordered_json;

// One line of JSON. Text outside ASCII stays readable, except for what could fool a terminal.
std::string dump(const Json& json) {
  const auto serialize = [](const Json& value, bool ensure_ascii) {
    return value.dump(-1, ' ', ensure_ascii, Json::error_handler_t::replace);
  };
  const std::string raw = serialize(json, /*ensure_ascii=*/false);
  std::string out;
  for (std::string_view rest = raw; !rest.empty();) {
    const Utf8Char next = decodeUtf8(rest);
    const std::string_view character = rest.substr(0, next.size);
    if (isUnsafeForTerminal(next.code_point)) {
      const std::string quoted = serialize(character, /*ensure_ascii=*/true);
      out.append(quoted, 1, quoted.size() - 2);
    } else {
      out += character;
    }
    rest.remove_prefix(next.size);
  }
  return out;
}

struct Place {
  std::string_view file;
  LineColumn begin = {1, 1};
  LineColumn end = {1, 1};
};

Place placeOf(const RenderInput& input, SourceRange range) {
  const Source* const source = input.sources.find(range);
  if (source == nullptr) return {input.fallback_name};
  return {source->name(), source->lineColumn(range.begin), source->lineColumn(range.end)};
}

Json sarifText(std::string_view text) { return {{"text", text}}; }

// In a message, single braces enclose a placeholder.
Json sarifMessage(std::string_view text) {
  return sarifText(absl::StrReplaceAll(text, {{"{", "{{"}, {"}", "}}"}}));
}

Json sarifRule(Code code) {
  const std::string_view name = codeName(code);
  const std::string_view summary = codeSummary(code);
  return {
      {"id", name},
      {"shortDescription", sarifMessage(summary)},
      {"fullDescription",
       sarifMessage(absl::StrCat("Wick reports `", name, "` where ", summary, "."))},
      {"help", sarifMessage(absl::StrCat("Run `wick explain ", name,
                                         "` for an example of this mistake, and its repair."))}};
}

Json sarifArtifact(const Place& place) { return {{"uri", uriOfPath(place.file)}}; }

Json sarifRegion(const Place& place) {
  return {{"startLine", place.begin.line},
          {"startColumn", place.begin.column},
          {"endLine", place.end.line},
          {"endColumn", place.end.column}};
}

Json sarifLocation(const Place& place) {
  return {{"physicalLocation",
           {{"artifactLocation", sarifArtifact(place)}, {"region", sarifRegion(place)}}}};
}

Json sarifFix(const Diagnostic::Fix& fix, const Source& source, const Place& place) {
  const Json replacement = {
      {"deletedRegion", sarifRegion(place)},
      {"insertedContent", sarifText(source.withOwnNewlines(fix.replacement))}};
  const Json change = {{"artifactLocation", sarifArtifact(place)},
                       {"replacements", Json::array({replacement})}};
  return {{"description", sarifMessage(fix.description)},
          {"artifactChanges", Json::array({change})}};
}

// An array with a line for each element.
std::string arrayOf(std::span<const std::string> elements) {
  if (elements.empty()) return "[]";
  return absl::StrCat("[\n  ", absl::StrJoin(elements, ",\n  "), "\n]");
}

}  // namespace

std::string renderJson(const RenderInput& input) {
  const Diagnostic& diagnostic = input.diagnostic;
  Json notes = Json::array();
  for (const Diagnostic::Label& label : diagnostic.labels) {
    if (!label.text.empty()) notes.push_back(label.text);
  }
  for (const Diagnostic::Note& note : notesWithFix(diagnostic)) notes.push_back(note.text);
  const Place place = placeOf(input, diagnostic.range);
  return dump({{"file", place.file},
               {"line", place.begin.line},
               {"column", place.begin.column},
               {"end_line", place.end.line},
               {"end_column", place.end.column},
               {"severity", severityName(diagnostic.severity)},
               {"code", codeName(diagnostic.code)},
               {"message", diagnostic.message},
               {"notes", std::move(notes)}});
}

std::string renderSarifResult(const RenderInput& input) {
  const Diagnostic& diagnostic = input.diagnostic;
  std::string message = diagnostic.message;
  for (const Diagnostic::Note& note : notesWithFix(diagnostic)) {
    absl::StrAppend(&message, note.is_help ? "\nhelp: " : "\nnote: ", note.text);
  }
  Json result = {{"ruleId", codeName(diagnostic.code)},
                 {"level", severityName(diagnostic.severity)},
                 {"message", sarifMessage(message)}};
  if (const Place place = placeOf(input, diagnostic.range); !place.file.empty()) {
    result["locations"].push_back(sarifLocation(place));
  }
  for (size_t i = 0; i < diagnostic.labels.size(); ++i) {
    const Diagnostic::Label& label = diagnostic.labels[i];
    Json related = label.range.valid() ? sarifLocation(placeOf(input, label.range)) : Json();
    related["id"] = i;
    related["message"] = sarifMessage(label.text);
    result["relatedLocations"].push_back(std::move(related));
  }
  const auto& fix = diagnostic.suggested_fix;
  if (const Source* source = fix ? input.sources.find(fix->range) : nullptr) {
    result["fixes"].push_back(sarifFix(*fix, *source, placeOf(input, fix->range)));
  }
  return dump(result);
}

std::string joinJson(std::span<const std::string> objects) { return arrayOf(objects) + '\n'; }

std::string joinSarif(std::span<const std::string> results, std::string_view notice) {
  Json rules = Json::array();
  for (const Code code : allCodes()) rules.push_back(sarifRule(code));
  Json invocation = {{"executionSuccessful", true}};
  if (!notice.empty()) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", "warning"}, {"message", sarifMessage(notice)}});
  }
  const Json tool = {{"driver", {{"name", "wick"}, {"rules", std::move(rules)}}}};
  return absl::StrCat(R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json",)",
                      R"("version":"2.1.0","runs":[{"tool":)", dump(tool), R"(,"invocations":[)",
                      dump(invocation), "]", R"(,"columnKind":"unicodeCodePoints","results":)",
                      arrayOf(results), "}]}\n");
}

}  // namespace wick
