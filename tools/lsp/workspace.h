#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/ide/analysis.h"
#include "wick/tools/lsp/project.h"

namespace wick::lsp {

struct Document {
  std::string uri;
  // With links followed; empty if it has no file.
  std::string path;
  std::string text;
  int64_t version = 0;
  // The client has not been sent its latest diagnostics.
  bool is_unreported = true;

  // These are of its latest check. There is none from an edit until the next question.
  std::optional<ide::Analysis> analysis;
  std::vector<std::string> folders;
  absl::Status project_problem;
};

// The files that an editor has open, over those on disk.
class Workspace {
 public:
  explicit Workspace(FindProject find_project) : find_project_(std::move(find_project)) {}
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // Null if it is not open.
  Document* find(std::string_view uri);
  void open(const std::string& uri, std::string text, int64_t version);
  void close(std::string_view uri);
  // Call it when the document's text changes. It drops each check that has read that text.
  void noteEdit(Document& document);
  // Drops every check. Call it when any file may have changed.
  void forgetChecks();
  // One whose diagnostics are due, the last edited first; or null.
  Document* nextUnreported();

  // Checks it, unless that has been done.
  absl::StatusOr<ide::Analysis*> analyse(Document& document);
  // Visits `origin`, which has been analysed, and each other script that may mention `target`.
  absl::Status search(Document& origin, const ide::Target& target,
                      absl::FunctionRef<absl::Status(Document&)> visit);

  // False for a stub, and for a copy of the library: those are not checked as scripts.
  static bool isScript(const Document& document);
  // For a file that an answer about `document` names. A module of the library is first copied to
  // the user's cache.
  std::string uriOf(const std::string& file, const Document& document) const;

  ide::Encoding encoding = ide::Encoding::Utf16;
  // The folders that the editor has open.
  std::vector<std::string> roots;

 private:
  class Loader;

  const Document* findByPath(std::string_view path) const;
  absl::StatusOr<std::string> read(const std::string& path) const;

  FindProject find_project_;
  std::map<std::string, Document, std::less<>> documents_;
  std::string last_edited_;
};

}  // namespace wick::lsp
