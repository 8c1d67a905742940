#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "nlohmann/json.hpp"
#include "wick/source/render.h"
#include "wick/source/utf8.h"
#include "wick/source/wording.h"
#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/input.h"

namespace wick::driver {
namespace {

using Json = nlohmann::ordered_json;

void appendTree(std::string& out, const ArchiveSummary::Module& module, size_t depth) {
  const std::string_view class_name = module.class_name;
  absl::StrAppend(&out, std::string(2 * depth, ' '), escapeForTerminal(module.name),
                  module.name.empty() ? "" : ": ",
                  escapeForTerminal(class_name.substr(class_name.rfind('.') + 1)), "\n");
  for (const ArchiveSummary::Module& child : module.children) appendTree(out, child, depth + 1);
}

void appendList(std::string& out, std::string_view title, const std::vector<std::string>& lines) {
  if (!lines.empty()) absl::StrAppend(&out, title, ":\n");
  for (const std::string& line : lines) absl::StrAppend(&out, "  ", escapeForTerminal(line), "\n");
}

std::vector<std::string> tensorLines(const std::vector<ArchiveSummary::Tensor>& tensors) {
  std::vector<std::string> lines;
  lines.reserve(tensors.size());
  for (const auto& [name, dtype, shape] : tensors) {
    lines.push_back(
        absl::StrCat(name, ": ", dtypeName(dtype), "[", absl::StrJoin(shape, ", "), "]"));
  }
  return lines;
}

std::string asText(const ArchiveSummary& summary) {
  std::string out = absl::StrCat("version: ", summary.version, "\nmodules:\n");
  appendTree(out, summary.root, 1);
  appendList(out, "methods", summary.methods);
  std::vector<std::string> hooks;
  hooks.reserve(summary.hooks.size());
  for (const auto& [module, name, is_before] : summary.hooks) {
    hooks.push_back(absl::StrCat(name, is_before ? ": before " : ": after ", module,
                                 module.empty() ? "" : ".", "forward"));
  }
  appendList(out, "hooks", hooks);
  appendList(out, "parameters", tensorLines(summary.parameters));
  appendList(out, "buffers", tensorLines(summary.buffers));
  std::vector<std::string> files;
  files.reserve(summary.extra_files.size());
  for (const auto& [name, contents] : summary.extra_files) {
    files.push_back(absl::StrCat(name, ": ", counted(contents.size(), "byte")));
  }
  appendList(out, "extra files", files);
  appendList(out, "operators", summary.operators);
  appendList(out, "unknown operators", summary.unknown_operators);
  return out;
}

Json treeAsJson(const ArchiveSummary::Module& module) {
  Json children = Json::array();
  for (const ArchiveSummary::Module& child : module.children) children.push_back(treeAsJson(child));
  return {{"name", module.name}, {"class", module.class_name}, {"children", std::move(children)}};
}

Json tensorsAsJson(const std::vector<ArchiveSummary::Tensor>& tensors) {
  Json rows = Json::array();
  for (const auto& [name, dtype, shape] : tensors) {
    rows.push_back({{"name", name}, {"dtype", dtypeName(dtype)}, {"shape", shape}});
  }
  return rows;
}

std::string asJson(const ArchiveSummary& summary) {
  Json hooks = Json::array();
  for (const auto& [module, name, is_before] : summary.hooks) {
    hooks.push_back(
        {{"module", module}, {"name", name}, {"kind", is_before ? "forward_pre" : "forward"}});
  }
  Json files = Json::array();
  for (const auto& [name, contents] : summary.extra_files) {
    const bool is_text = findInvalidUtf8(contents) == std::string_view::npos;
    files.push_back(
        {{"name", name}, {"size", contents.size()}, {"text", is_text ? Json(contents) : Json()}});
  }
  const Json document = {{"version", summary.version},
                         {"root", treeAsJson(summary.root)},
                         {"methods", summary.methods},
                         {"operators", summary.operators},
                         {"unknown_operators", summary.unknown_operators},
                         {"hooks", std::move(hooks)},
                         {"parameters", tensorsAsJson(summary.parameters)},
                         {"buffers", tensorsAsJson(summary.buffers)},
                         {"extra_files", std::move(files)}};
  return document.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + "\n";
}

}  // namespace

Exit inspectCommand(const Invocation& invocation) {
  Console& console = invocation.console;
  const absl::StatusOr<Archive> archive = openArchive(invocation.options.file);
  if (!archive.ok()) {
    console.error(archive.status().message());
    return Exit::Trouble;
  }
  const auto [checked, summary] = invocation.environment.inspect(*archive);
  // Unknown operators are a part of the answer.
  const bool is_sound = std::ranges::all_of(checked.diagnostics(), [](const Diagnostic& mistake) {
    return mistake.severity != Severity::Error || mistake.code == Code::MissingOperator;
  });
  if (!is_sound || !summary) {
    reportDiagnostics(console, checked);
    return Exit::Failed;
  }
  console.write(console.isStructured() ? asJson(*summary) : asText(*summary));
  return Exit::Fine;
}

}  // namespace wick::driver
