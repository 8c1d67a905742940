// What an Analysis is asked with, and what it answers. Nothing here refers back to it.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"

namespace wick::ide {

// What a column counts: bytes, UTF-16 code units or code points.
enum class Encoding : uint8_t { Utf8, Utf16, Utf32 };

// Both count from 0. One that is past the end of its line, or of the text, means that end.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;

  friend auto operator<=>(Position, Position) = default;
};

struct Range {
  Position begin;
  Position end;

  friend auto operator<=>(Range, Range) = default;
};

struct Location {
  // As its script, its loader or its stub names it. For the library's, see Analysis::textOf().
  std::string file;
  Range range;
};

enum class Kind : uint8_t {
  Variable,
  Parameter,
  Constant,
  Function,
  Method,
  Attribute,
  EnumMember,
  Class,
  Module,
  Keyword,
};

// A diagnostic, placed in the script. One about an imported file stands at what leads there.
struct Problem {
  struct Label {
    Location location;
    std::string text;
  };

  struct Fix {
    Range range;
    std::string replacement;
    std::string description;
  };

  Range range;
  Severity severity = Severity::Error;
  Code code = Code::HostError;
  std::string message;
  std::vector<Diagnostic::Note> notes;
  std::vector<Label> labels;
  std::optional<Fix> fix;
};

struct Hover {
  Range range;
  // Python: `limit: int`, or a line for each overload.
  std::string declaration;
  std::string docstring;
};

struct Completion {
  // A keyword argument ends in `=`.
  std::string text;
  Kind kind = Kind::Variable;
  // Its type or its signature.
  std::string detail;
  std::string docstring;
};

struct Completions {
  // The part of a word that has been typed, which each item replaces.
  Range range;
  // The nearest first.
  std::vector<Completion> items;
  // There are so many that they have no details. Ask again when more has been typed.
  bool is_abridged = false;
};

struct CallSignature {
  struct Parameter {
    std::string name;
    // Its bytes in the label.
    size_t begin = 0;
    size_t end = 0;
    bool by_position = true;
    bool by_keyword = true;
    bool gathers = false;
  };

  // `area(width: float, height: float = 1.0) -> float`
  std::string label;
  std::vector<Parameter> parameters;
  // In a SignatureHelp, the one whose argument is being typed, if any.
  std::optional<size_t> active_parameter;
};

struct SignatureHelp {
  std::vector<CallSignature> signatures;
  size_t active = 0;
  std::string docstring;
};

// What a name refers to, in a form that the analyses of other files know too. A method and its
// overrides are one target.
struct Target {
  std::string name;
  std::string identity;
  // The mention that was asked about.
  Range range;
  // No other file can mention it.
  bool is_local = false;
  // It may be written after a dot, or as a keyword of a call.
  bool is_member = false;
  bool is_keyword = false;
  // Empty if it can be renamed.
  std::string why_fixed;
};

struct Reference {
  Range range;
  bool is_write = false;
  bool is_definition = false;
};

struct Symbol {
  std::string name;
  Kind kind = Kind::Variable;
  Range range;
  Range name_range;
  std::vector<Symbol> children;
};

// An annotation that could stand at `position`: ": List[int]" or " -> int".
struct Hint {
  Position position;
  std::string text;
};

}  // namespace wick::ide
