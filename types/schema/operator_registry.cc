#include "wick/types/schema/operator_registry.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cassert>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/hash/hash.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/types/schema/schema_parser.h"

namespace wick {
namespace {

// PyTorch's signatures as text, one on each line and sorted by name, with a newline at either end.
constexpr char kTableText[] =
#include "types/schema/operators.inc"
    ;
constexpr std::string_view kTable(kTableText, sizeof(kTableText) - 1);

// These take the offset of a line's start. The table's size stands for the line after the last.

size_t nextLine(size_t line) { return kTable.find('\n', line) + 1; }

std::string_view nameAt(size_t line) {
  const std::string_view rest = kTable.substr(line);
  return {rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '.' || c == '('; })};
}

// The first line whose name is not before `name`.
size_t lowerBound(std::string_view name) {
  size_t low = 1;
  size_t high = kTable.size();
  while (low < high) {
    const size_t middle = kTable.rfind('\n', low + (high - low) / 2 - 1) + 1;
    if (nameAt(middle) < name) {
      low = nextLine(middle);
    } else {
      high = middle;
    }
  }
  return low;
}

// The parsed overloads of one name.
struct Operator {
  std::string_view name;
  std::vector<FunctionSchema> schemas;
  std::vector<const FunctionSchema*> overloads;
};

// Null if the table lacks `name`.
std::unique_ptr<Operator> parseOperator(std::string_view name) {
  size_t line = lowerBound(name);
  if (line == kTable.size() || nameAt(line) != name) return nullptr;
  auto parsed = std::make_unique<Operator>(Operator{.name = nameAt(line)});
  for (; line != kTable.size() && nameAt(line) == name; line = nextLine(line)) {
    absl::StatusOr<FunctionSchema> schema = parseSchema(kTable.substr(line, nextLine(line) - line));
    assert(schema.ok());  // A test parses the whole table.
    if (schema.ok()) parsed->schemas.push_back(*std::move(schema));
  }
  for (const FunctionSchema& schema : parsed->schemas) parsed->overloads.push_back(&schema);
  return parsed;
}

// The operators parsed so far, in an open-addressed table that only grows and so needs no lock. It
// can't fill up: it has a slot for each 64 bytes of text, and the average name takes far more.
constinit std::array<std::atomic<const Operator*>, std::bit_ceil(kTable.size() / 64)>
    parsed_operators;

ArrayRef<const FunctionSchema*> builtinOverloads(std::string_view name) {
  std::unique_ptr<Operator> parsed;
  for (size_t index = absl::HashOf(name);; ++index) {
    std::atomic<const Operator*>& slot = parsed_operators[index % parsed_operators.size()];
    const Operator* known = slot.load(std::memory_order_acquire);
    if (known == nullptr) {
      if (parsed == nullptr) parsed = parseOperator(name);
      if (parsed == nullptr) return {};
      if (slot.compare_exchange_strong(known, parsed.get(), std::memory_order_acq_rel)) {
        return parsed.release()->overloads;
      }
    }
    if (known->name == name) return known->overloads;
  }
}

}  // namespace

const OperatorRegistry& OperatorRegistry::builtin() {
  static const absl::NoDestructor<OperatorRegistry> kRegistry;
  return *kRegistry;
}

ArrayRef<const FunctionSchema*> OperatorRegistry::overloads(std::string_view name) const {
  const auto found = overloads_.find(name);
  if (found != overloads_.end()) return found->second;
  return builtinOverloads(name);
}

const FunctionSchema* OperatorRegistry::find(std::string_view name,
                                             std::string_view overload_name) const {
  for (const FunctionSchema* schema : overloads(name)) {
    if (schema->overload_name() == overload_name) return schema;
  }
  return nullptr;
}

std::vector<std::string_view> OperatorRegistry::names(std::string_view prefix) const {
  std::vector<std::string_view> found;
  for (size_t line = lowerBound(prefix); line != kTable.size() && nameAt(line).starts_with(prefix);
       line = nextLine(line)) {
    found.push_back(nameAt(line));
  }
  const auto builtin_count = std::ssize(found);
  for (auto added = overloads_.lower_bound(prefix);
       added != overloads_.end() && added->first.starts_with(prefix); ++added) {
    found.push_back(added->first);
  }
  std::ranges::inplace_merge(found, found.begin() + builtin_count);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

bool OperatorRegistry::hasNamespace(std::string_view name_space) const {
  const std::string prefix = absl::StrCat(name_space, "::");
  const auto added = overloads_.lower_bound(prefix);
  return (added != overloads_.end() && added->first.starts_with(prefix)) ||
         nameAt(lowerBound(prefix)).starts_with(prefix);
}

absl::StatusOr<const FunctionSchema*> OperatorRegistry::add(std::string_view signature) {
  absl::StatusOr<FunctionSchema> schema = parseSchema(signature);
  if (!schema.ok()) return schema.status();
  return add(*std::move(schema));
}

absl::StatusOr<const FunctionSchema*> OperatorRegistry::add(FunctionSchema schema) {
  if (schema.name().find("::") == std::string::npos) {
    return absl::InvalidArgumentError(
        absl::StrCat("an operator needs a namespace, as in `mylib::", schema.name(), "`"));
  }
  if (const FunctionSchema* earlier = find(schema.name(), schema.overload_name())) {
    if (earlier->str() == schema.str()) return earlier;
    return absl::AlreadyExistsError(absl::StrCat("there is already `", earlier->str(),
                                                 "`; give this one another overload name"));
  }
  const FunctionSchema& kept = added_.emplace_back(std::move(schema));
  const auto [entry, is_new] = overloads_.try_emplace(kept.name());
  if (is_new) entry->second = builtinOverloads(kept.name()).vec();
  entry->second.push_back(&kept);
  return &kept;
}

absl::Status OperatorRegistry::addAll(std::string_view text) {
  size_t number = 0;
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    ++number;
    const std::string_view content = absl::StripAsciiWhitespace(line);
    if (content.empty() || content.starts_with('#')) continue;
    if (const absl::Status status = add(line).status(); !status.ok()) {
      return {status.code(), absl::StrCat("line ", number, ": ", status.message())};
    }
  }
  return absl::OkStatus();
}

}  // namespace wick
