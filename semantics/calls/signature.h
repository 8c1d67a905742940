#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// Python's rules for giving a call's arguments to parameters, whatever their types. Builtins,
// operators and a script's own functions all follow them.
namespace wick {

// The ways in which a function can be called. It borrows its name and its parameters.
struct Signature {
  struct Parameter {
    std::string_view name;
    bool is_required = true;
    bool by_position = true;
    bool by_keyword = true;
    std::string_view alias;  // another keyword for it, unless a parameter has that name
  };
  using Parameters = absl::InlinedVector<Parameter, 16>;

  std::string_view name;
  absl::Span<const Parameter> parameters;  // all but `*args` and `**kwargs`
  bool gathers_positional = false;         // it has `*args`
  bool gathers_keywords = false;           // it has `**kwargs`
};

// Why a call doesn't fit a Signature. It is cheap, as most are of overloads that nobody meant.
struct Misfit {
  enum class Kind : uint8_t {
    None,
    Rest,            // a `*xs` of unknown length would have to fill more than `*args`
    KeywordRest,     // there is a `**d`
    TooMany,         // positional arguments
    UnknownKeyword,  // `keyword` names no parameter
    PositionalOnly,  // `keyword` names one that takes no keyword
    Repeated,        // `keyword` names one that has its argument already
    Missing,         // a required parameter has no argument
  };

  explicit operator bool() const { return kind != Kind::None; }

  Kind kind = Kind::None;
  const Keyword* keyword = nullptr;
};

// A call's arguments, sorted by the parameters of a Signature.
struct Arguments {
  // Places all the arguments that have a place, and gives the first mistake. It may be called again
  // with another signature.
  Misfit bind(const Signature& signature);

  // Of a parameter that is required, or was given.
  const Operand& operator[](size_t parameter) const { return *named[parameter]; }
  // Null if it was left out.
  const Operand* find(size_t parameter) const {
    return parameter < named.size() ? named[parameter] : nullptr;
  }

  const Call& call;
  absl::InlinedVector<const Operand*, 16> named = {};
  absl::Span<const Operand> gathered;  // for `*args`; `call.rest` follows them
  absl::InlinedVector<const Keyword*, 4> gathered_keywords = {};  // for `**kwargs`
};

// Words what `arguments.bind(signature)` gave, as the rest of a sentence about the function.
std::string describeMisfit(const Signature& signature, const Arguments& arguments,
                           const Misfit& misfit);
// Reports it with a cure, if there is one. The caller adds where the signature comes from.
Diagnostic& reportMisfit(Emitter& emitter, const Signature& signature, const Arguments& arguments,
                         const Misfit& misfit);

// Holds a builtin's Signature, which it reads from the spelling that Python's documentation uses:
// "sorted(iterable, /, *, key=None, reverse=False)".
class SpelledSignature {
 public:
  consteval SpelledSignature(const char* spelling)
      : text(spelling), name(text.substr(0, text.find('('))) {
    std::string_view rest = text.substr(name.size() + 1, text.size() - name.size() - 2);
    bool by_position = true;
    while (!rest.empty()) {
      const std::string_view word = rest.substr(0, rest.find(", "));
      rest = word.size() < rest.size() ? rest.substr(word.size() + 2) : "";
      if (word == "/") {
        for (Signature::Parameter& parameter : parameters_) parameter.by_keyword = false;
      } else if (word.starts_with("**")) {
        gathers_keywords_ = true;
      } else if (word.starts_with('*')) {
        by_position = false;
        gathers_positional_ = word.size() > 1;
      } else {
        const std::string_view parameter = word.substr(0, word.find('='));
        parameters_.at(count_++) = {parameter, parameter == word, by_position};
      }
    }
  }

  Signature view() const {
    return {name, {parameters_.data(), count_}, gathers_positional_, gathers_keywords_};
  }

  std::string_view text;
  std::string_view name;

 private:
  std::array<Signature::Parameter, 4> parameters_ = {};
  size_t count_ = 0;
  bool gathers_positional_ = false;
  bool gathers_keywords_ = false;
};

// Reports a call that doesn't fit, and gives nothing.
std::optional<Arguments> bindArguments(Emitter& emitter, const SpelledSignature& signature,
                                       const Call& call);

// The same call for a callee that must know its keywords: what `**` gives has to be empty.
Call withoutKeywordRest(Emitter& emitter, const Call& call);

}  // namespace wick
