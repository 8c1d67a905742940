// The methods of str that take more than a row of the library.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/native_function.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/operations/formatting.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// The `.name` or `[key]` after a field's argument.
struct FieldStep {
  bool is_attribute;
  std::string_view text;
};

// Some text, and the field that follows it, if any does.
struct Piece {
  std::string text;
  const Operand* argument = nullptr;
  std::vector<FieldStep> steps;
  char conversion = 0;
  std::string_view spec;
};

constexpr size_t kMaxIndexDigits = 18;

// Many times as fast as find_first_of(), which searches its set anew for each character.
size_t findBrace(std::string_view text, size_t from = 0) {
  for (size_t at = from; at < text.size(); ++at) {
    if (text[at] == '{' || text[at] == '}') return at;
  }
  return std::string_view::npos;
}

// Reads a template whose fields are plain: `{}`, `{0}` or `{name.x[0]}`, perhaps with a conversion
// and a spec that has no field in it. Any other, and any that is wrong, is left to the runtime.
class TemplateReader {
 public:
  explicit TemplateReader(const Call& call) : call_(call) {}

  std::optional<std::vector<Piece>> read(std::string_view text) {
    std::vector<Piece> pieces;
    pieces.reserve(1 + call_.positional.size() + call_.keywords.size());
    pieces.emplace_back();
    for (size_t brace = 0; (brace = findBrace(text)) != std::string_view::npos;) {
      pieces.back().text += text.substr(0, brace);
      text.remove_prefix(brace);
      if (text.starts_with("{{") || text.starts_with("}}")) {
        pieces.back().text += text[0];
        text.remove_prefix(2);
        continue;
      }
      const size_t end = findBrace(text, 1);
      if (text[0] != '{' || end == std::string_view::npos || text[end] != '}' ||
          !readField(text.substr(1, end - 1), pieces.back())) {
        return std::nullopt;
      }
      text.remove_prefix(end + 1);
      pieces.emplace_back();
    }
    pieces.back().text += text;
    return pieces;
  }

 private:
  bool readField(std::string_view field, Piece& piece) {
    if (const size_t colon = field.find(':'); colon != std::string_view::npos) {
      piece.spec = field.substr(colon + 1);
      field = field.substr(0, colon);
    }
    if (field.ends_with("!s") || field.ends_with("!r") || field.ends_with("!a")) {
      piece.conversion = field.back();
      field.remove_suffix(2);
    }
    const std::string_view name = field.substr(0, field.find_first_of(".["));
    if (!readSteps(field.substr(name.size()), piece.steps)) return false;
    piece.argument = findArgument(name);
    return piece.argument != nullptr && (automatic_fields_ == 0 || !has_numbered_field_);
  }

  static bool readSteps(std::string_view path, std::vector<FieldStep>& steps) {
    while (!path.empty()) {
      const bool is_attribute = absl::ConsumePrefix(&path, ".");
      if (!is_attribute && !absl::ConsumePrefix(&path, "[")) return false;
      const std::string_view text = path.substr(0, path.find_first_of(is_attribute ? ".[" : "]"));
      path.remove_prefix(text.size());
      const auto is_in_name = [](char c) { return absl::ascii_isalnum(c) || c == '_'; };
      if (text.empty() || !std::ranges::all_of(text, is_in_name) ||
          (!is_attribute && (text.size() > kMaxIndexDigits || !absl::ConsumePrefix(&path, "]"))))
        return false;
      steps.push_back({is_attribute, text});
    }
    return true;
  }

  const Operand* findArgument(std::string_view name) {
    size_t position = 0;
    if (name.empty()) {
      position = automatic_fields_++;
    } else if (std::ranges::all_of(name, absl::ascii_isdigit) &&
               absl::SimpleAtoi(name, &position)) {
      has_numbered_field_ = true;
    } else {
      const auto* keyword = std::ranges::find(call_.keywords, name, &Keyword::name);
      return keyword != call_.keywords.end() ? &keyword->operand : nullptr;
    }
    return position < call_.positional.size() ? &call_.positional[position] : nullptr;
  }

  const Call& call_;
  size_t automatic_fields_ = 0;
  bool has_numbered_field_ = false;
};

// As in Python, a step that the value lacks is found as the script runs.
Operand emitFieldValue(Emitter& emitter, const Piece& piece) {
  Operand value = *piece.argument;
  for (const FieldStep& step : piece.steps) {
    int64_t index = 0;
    if (step.is_attribute) {
      value = emitSelector(emitter, {Selector::Use::Get, std::string(step.text)}, {value});
    } else {
      Value* key =
          absl::SimpleAtoi(step.text, &index) ? emitter.integer(index) : emitter.string(step.text);
      value = emitGeneral(emitter, Special::GetItem, {value, key});
    }
  }
  return value;
}

Value* emitPieces(Emitter& emitter, const std::vector<Piece>& pieces) {
  std::vector<Value*> texts;
  texts.reserve(2 * pieces.size());
  for (const Piece& piece : pieces) {
    if (!piece.text.empty()) texts.push_back(emitter.string(piece.text));
    if (piece.argument == nullptr) continue;
    Value* spec = piece.spec.empty() ? nullptr : emitter.string(piece.spec);
    texts.push_back(
        emitUncheckedField(emitter, emitFieldValue(emitter, piece), piece.conversion, spec));
  }
  return emitJoined(emitter, texts);
}

Operand format(Emitter& emitter, Value* self, const Arguments& arguments) {
  const Call& call = arguments.call;
  if (const auto text = constantString(self); text && !call.isSpread()) {
    if (const auto pieces = TemplateReader(call).read(*text)) return emitPieces(emitter, *pieces);
  }
  if (call.keyword_rest != nullptr) {
    Value* entries = emitKeywordDict(emitter, call, AnyType::get());
    const auto tuple_of = [&](std::string_view part) {
      return emitArgumentTuple(emitter, {},
                               collectList(emitter, emitMethodCall(emitter, entries, part, {})));
    };
    return emitter.emit(Op::StrFormat,
                        {self, emitArgumentTuple(emitter, call.positional, call.rest),
                         tuple_of("keys"), tuple_of("values")},
                        StringType::get());
  }
  std::vector<Operand> names;
  std::vector<Operand> values;
  for (const Keyword& keyword : call.keywords) {
    names.emplace_back(emitter.string(keyword.name));
    values.push_back(keyword.operand);
  }
  return emitter.emit(Op::StrFormat,
                      {self, emitArgumentTuple(emitter, call.positional, call.rest),
                       emitTuple(emitter, names), emitTuple(emitter, values)},
                      StringType::get());
}

Operand join(Emitter& emitter, Value* self, const Arguments& arguments) {
  const TypePtr item = itemTypeOf(arguments[0]);
  if (item && isNumber(item)) {
    return refuseOperand(emitter, Code::InvalidArgument, arguments[0],
                         "can't be joined, since its items are not `str`",
                         "make text of them first: `\", \".join(str(x) for x in xs)`");
  }
  return NativeFunction("str", "join").call(emitter, self, arguments.call);
}

constexpr Method kStrMethods[] = {
    {"format(*args, **names)", format},
    {"join(iterable, /)", join, [](const TypePtr&) { return ListType::ofStrings(); }},
};

}  // namespace

Members& strMembers() {
  static absl::NoDestructor<NativeMembers> members("str", kStrMethods);
  return *members;
}

}  // namespace wick
