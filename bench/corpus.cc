#include "wick/bench/corpus.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace wick::bench {
namespace {

// In a pattern, $ and a letter stand for a random choice:
//   $i $f $t   an expression that is an int, a float or a Tensor
//   $c $n $w   a condition, a small number and a word
//   $I $F $T   the function's int, float and Tensor variable
//   $L $D $S   its List[int], its Dict[str, int] and its str
//   $g $h      an earlier function over scalars, and one over tensors
using Patterns = std::span<const std::string_view>;

constexpr std::string_view kInts[] = {
    "$I",          "$I",        "$n",      "$n",      "len($L)",
    "$L[0]",       "($i + $i)", "$i * $n", "$I % $n", "($I - $n) // 2",
    "max($i, $n)", "abs($I)",   "int($F)"};
constexpr std::string_view kFloats[] = {"$F",      "$F",        "$n.5",      "float($I)",
                                        "$f * $f", "($f + $f)", "$F / $n.0", "min($F, $n.0)"};
constexpr std::string_view kConditions[] = {
    "$i < $i", "$I == $n", "$f >= $f", "$I > 0 and $F < $f", "$I in $L", "not $I <= $n"};
constexpr std::string_view kTensors[] = {"$T",
                                         "$T",
                                         "$T",
                                         "torch.relu($t)",
                                         "($t + $t)",
                                         "$t * $F",
                                         "torch.matmul($t, $T)",
                                         "$T.transpose(0, 1)",
                                         "torch.softmax($t, dim=-1)",
                                         "$T.sum(dim=0, keepdim=True)",
                                         "torch.sigmoid($T)",
                                         "$T.view($I, -1)",
                                         "$T[:, $n]"};
constexpr std::string_view kScalarStatements[] = {
    "$I = $i",
    "$F += $f",
    "$L.append($i)",
    "if $c:\n    $I += $i",
    "if $c:\n    $F = $f\nelif $c:\n    $I -= $n\nelse:\n    $L.append($I)",
    "for k in range($i):\n    $I += k * $n",
    "for item in $L:\n    if item > $i:\n        break\n    $F += float(item)",
    "while $I > $n:\n    $I = $I // 2",
    "$L = [k + $i for k in $L]",
    "$D[\"$w\"] = $i",
    "if $S in $D:\n    $I += $D[$S]",
    "$S = $S.upper() + \"$w\"",
    "$S = \"{}: {}\".format($S, $i)",
    "$I, $F = $i, $f",
    "if $c:\n    return $i",
    "if limit is not None:\n    $I = min($I, limit)",
    "$I = $g($i, $f, $L, None)"};
constexpr std::string_view kTensorStatements[] = {
    "$T = $t",
    "$T = $t",
    "$T = torch.cat([$t, $t], dim=0)",
    "$I = $T.size(0) + $i",
    "if $T.dim() == $n:\n    $T = $T.unsqueeze(0)",
    "if $c:\n    $T = $t\nelse:\n    $T = $T.clamp(min=0.0)",
    "for k in range($I):\n    $T = $t + k",
    "if mask is not None:\n    $T = $T.masked_fill(mask, $f)",
    "$T, index = torch.max($t, 1)",
    "$T = $T + torch.zeros([$I, $n], dtype=torch.float32)",
    "$T = $T.reshape($L).contiguous()",
    "$T = $h($t, $i, $f, $L, mask)"};

constexpr std::string_view kScalarHead =
    "($I: int, $F: float, $L: List[int], limit: Optional[int]) -> int:";
constexpr std::string_view kTensorHead =
    "($T: Tensor, $I: int, $F: float, $L: List[int], mask: Optional[Tensor]) -> Tensor:";
constexpr std::array<std::string_view, 24> kWords = {
    "count", "total", "scale", "width", "depth", "score", "value", "state",
    "batch", "shape", "gain",  "rate",  "table", "label", "level", "entry",
    "heads", "delta", "alpha", "sizes", "cache", "bias",  "step",  "span"};

class Generator {
 public:
  explicit Generator(uint32_t seed) : random_(seed) {}

  std::string run(size_t lines) {
    for (; lines_ < lines; ++function_count_) addFunction();
    return out_;
  }

 private:
  static constexpr std::string_view kVariables = "IFTLDS";
  // Only these first functions are called, and they call nothing, so that no chain is long.
  static constexpr size_t kLeafFunctions = 40;

  size_t below(size_t bound) { return random_() % bound; }

  void addFunction() {
    const size_t first_word = below(kWords.size());
    for (size_t i = 0; i < names_.size(); ++i) {
      names_[i] = absl::StrCat(kWords[(first_word + i) % kWords.size()], "_", below(50));
    }
    const bool has_tensors = function_count_ % 2 == 1;
    addLine("", absl::StrCat("def function_", function_count_,
                             expand(has_tensors ? kTensorHead : kScalarHead)));
    if (!has_tensors) addStatement("$S = \"$w\"\n$D: Dict[str, int] = {}");
    Patterns statements = has_tensors ? Patterns(kTensorStatements) : Patterns(kScalarStatements);
    if (function_count_ < kLeafFunctions) statements = statements.first(statements.size() - 1);
    for (size_t n = 2 + below(6); n > 0; --n) addStatement(statements[below(statements.size())]);
    addStatement(has_tensors ? "return $t" : "return $i");
    addLine("", "");
  }

  void addStatement(std::string_view pattern) {
    for (const std::string_view line : absl::StrSplit(pattern, '\n')) addLine("    ", expand(line));
  }

  void addLine(std::string_view indent, std::string_view text) {
    absl::StrAppend(&out_, indent, text, "\n");
    ++lines_;
  }

  std::string expand(std::string_view pattern, int depth = 0) {
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
      text += pattern[at] == '$' ? choose(pattern[++at], depth) : std::string(1, pattern[at]);
    }
    return text;
  }

  std::string choose(char letter, int depth) {
    // The first choices of each kind of expression have no expression inside.
    const auto pick = [&](Patterns patterns) {
      return expand(patterns[below(depth < 2 ? patterns.size() : 3)], depth + 1);
    };
    switch (letter) {
      case 'i':
        return pick(kInts);
      case 'f':
        return pick(kFloats);
      case 't':
        return pick(kTensors);
      case 'c':
        return pick(kConditions);
      case 'n':
        return absl::StrCat(1 + below(9));
      case 'w':
        return std::string(kWords[below(kWords.size())]);
      case 'g':
      case 'h':
        return absl::StrCat("function_", 2 * below(kLeafFunctions / 2) + (letter == 'h' ? 1 : 0));
      default:
        return names_[kVariables.find(letter)];
    }
  }

  std::mt19937 random_;
  std::array<std::string, kVariables.size()> names_;
  std::string out_;
  size_t lines_ = 0;
  size_t function_count_ = 0;
};

}  // namespace

std::string generateCorpus(size_t lines, uint32_t seed) { return Generator(seed).run(lines); }

}  // namespace wick::bench
