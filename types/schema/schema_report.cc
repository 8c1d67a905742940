#include "wick/types/schema/schema_report.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "nlohmann/json.hpp"
#include "types/schema/default_value.h"
#include "wick/source/suggest.h"
#include "wick/types/schema/schema_info.h"
#include "wick/types/schema/schema_parser.h"

namespace wick {
namespace {

using Json = nlohmann::ordered_json;

// One overload, and the bindings that apply to it.
struct Subject {
  SchemaInfo info;
  std::vector<std::string_view> bindings = {};
};

absl::StatusOr<std::vector<Subject>> findSubjects(const OperatorRegistry& registry,
                                                  std::string_view query) {
  std::vector<Subject> subjects;
  if (query.find('(') != std::string_view::npos) {
    absl::StatusOr<SchemaInfo> info = SchemaInfo::create(query);
    if (!info.ok()) return info.status();
    subjects.push_back({*std::move(info)});
    return subjects;
  }

  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(absl::StripAsciiWhitespace(query), absl::MaxSplits('.', 1));
  const auto [written_name, overload_name] = parts;
  const bool has_namespace = written_name.find("::") != std::string_view::npos;
  const std::string name = absl::StrCat(has_namespace ? "" : "aten::", written_name);
  std::vector<std::string_view> overload_names;
  for (const FunctionSchema* schema : registry.overloads(name)) {
    const std::string_view shown =
        schema->overload_name().empty() ? "default" : std::string_view(schema->overload_name());
    overload_names.push_back(shown);
    if (overload_name.empty() || overload_name == shown) subjects.push_back({SchemaInfo(*schema)});
  }
  if (!subjects.empty()) return subjects;

  if (!overload_names.empty()) {
    return absl::NotFoundError(absl::StrCat("`", name, "` has no overload `",
                                            absl::CHexEscape(overload_name), "`; it has `",
                                            absl::StrJoin(overload_names, "`, `"), "`"));
  }
  std::string problem = absl::StrCat("unknown operator `", absl::CHexEscape(name), "`");
  if (const auto close = closestName(name, registry.names())) {
    absl::StrAppend(&problem, "; did you mean `", *close, "`?");
  }
  return absl::NotFoundError(problem);
}

absl::Status applyBinding(std::string_view binding, std::vector<Subject>& subjects) {
  const auto refuse = [binding](std::string_view problem) {
    return absl::InvalidArgumentError(
        absl::StrCat("can't bind `", absl::CHexEscape(binding), "`: ", problem));
  };
  const size_t equals = binding.find('=');
  if (equals == std::string_view::npos) return refuse("write it as `NAME=LITERAL`");
  const std::string_view name = absl::StripAsciiWhitespace(binding.substr(0, equals));
  const absl::StatusOr<IValue> literal = parseSchemaLiteral(binding.substr(equals + 1));
  if (!literal.ok()) return refuse(absl::StrCat("in the value, ", literal.status().message()));

  std::string problem = "there is no argument of that name";
  bool is_bound = false;
  for (auto& [info, bindings] : subjects) {
    const std::optional<size_t> index = info.schema().argumentIndexWithName(name);
    if (!index) continue;
    const Argument& argument = info.schema().arguments()[*index];
    const std::optional<IValue> value = conformLiteral(*literal, argument.type(), argument.N());
    if (value && info.addArgumentValue(name, *value).ok()) {
      bindings.push_back(binding);
      is_bound = true;
    } else {
      problem = absl::StrCat("the argument has type `", argument.type()->annotation_str(), "`");
    }
  }
  return is_bound ? absl::OkStatus() : refuse(problem);
}

// The arguments, then the results.
std::vector<SchemaArgument> placesOf(const FunctionSchema& schema) {
  std::vector<SchemaArgument> places;
  places.reserve(schema.arguments().size() + schema.returns().size());
  for (size_t i = 0; i < schema.arguments().size(); ++i)
    places.push_back({SchemaArgType::input, i});
  for (size_t i = 0; i < schema.returns().size(); ++i) places.push_back({SchemaArgType::output, i});
  return places;
}

Json toJson(const Subject& subject) {
  const auto label = [](const SchemaArgument& place) {
    return absl::StrCat(place.type == SchemaArgType::input ? "in" : "out", place.index);
  };
  const SchemaInfo& info = subject.info;
  const std::vector<SchemaArgument> places = placesOf(info.schema());
  Json mutated = Json::array();
  Json aliases = Json::array();
  Json containments = Json::array();
  for (const SchemaArgument& a : places) {
    if (info.is_mutable(a)) mutated.push_back(label(a));
    for (const SchemaArgument& b : places) {
      if (&a < &b && info.may_alias(a, b)) aliases.push_back(Json::array({label(a), label(b)}));
      if (&a != &b && info.may_contain_alias(a, b, /*bidirectional=*/false)) {
        containments.push_back(Json::array({label(a), label(b)}));
      }
    }
  }
  return {{"schema", info.schema().str()},
          {"arg", absl::StrJoin(subject.bindings, " ")},
          {"nondeterministic", info.is_nondeterministic()},
          {"mutable", mutated},
          {"may_alias", aliases},
          {"may_contain_alias", containments}};
}

std::string toText(const Subject& subject) {
  const SchemaInfo& info = subject.info;
  const FunctionSchema& schema = info.schema();
  const auto label = [&](const SchemaArgument& place) {
    if (place.type == SchemaArgType::input) return schema.arguments()[place.index].name();
    return schema.returns().size() == 1 ? "the result" : absl::StrCat("result ", place.index);
  };
  const std::vector<SchemaArgument> places = placesOf(schema);
  std::vector<std::string> mutated;
  std::vector<std::string> aliases;
  std::vector<std::string> containments;
  for (const SchemaArgument& a : places) {
    if (a.type == SchemaArgType::input && info.is_mutable(a)) mutated.push_back(label(a));
    for (const SchemaArgument& b : places) {
      if (&a >= &b || !info.may_contain_alias(a, b)) continue;
      (info.may_alias(a, b) ? aliases : containments).push_back(label(a) + " and " + label(b));
    }
  }

  std::string text = schema.str() + "\n";
  const auto add_row = [&](std::string_view heading, const auto& items) {
    absl::StrAppend(&text, "  ", heading, items.empty() ? "nothing" : absl::StrJoin(items, ", "),
                    "\n");
  };
  if (!subject.bindings.empty()) add_row("given:              ", subject.bindings);
  add_row("mutates:            ", mutated);
  add_row("may alias:          ", aliases);
  if (!containments.empty()) add_row("may share contents: ", containments);
  absl::StrAppend(&text, "  deterministic:      ", info.is_nondeterministic() ? "no\n" : "yes\n");
  return text;
}

}  // namespace

absl::StatusOr<std::string> schemaReport(const OperatorRegistry& registry, std::string_view query,
                                         ArrayRef<std::string> bindings,
                                         SchemaReportFormat format) {
  absl::StatusOr<std::vector<Subject>> subjects = findSubjects(registry, query);
  if (!subjects.ok()) return subjects.status();
  for (const std::string& binding : bindings) {
    if (absl::Status status = applyBinding(binding, *subjects); !status.ok()) return status;
  }

  if (format == SchemaReportFormat::Text) {
    return absl::StrJoin(*subjects, "\n",
                         [](std::string* out, const Subject& subject) { *out += toText(subject); });
  }
  Json rows = Json::array();
  for (const Subject& subject : *subjects) rows.push_back(toJson(subject));
  const bool names_one = query.find_first_of(".(") != std::string_view::npos && rows.size() == 1;
  return (names_one ? rows[0] : rows).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace wick
