#include "wick/frontend/check/expr/unknown_name.h"

#include <cstdint>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/scan.h"
#include "wick/source/suggest.h"

namespace wick::check {
namespace {

using Row = std::pair<std::string_view, std::string_view>;

constexpr Row kSpellings[] = {
    {"true", "True"},    {"false", "False"},    {"none", "None"},        {"null", "None"},
    {"nil", "None"},     {"void", "None"},      {"this", "self"},        {"string", "str"},
    {"String", "str"},   {"double", "float"},   {"boolean", "bool"},     {"integer", "int"},
    {"long", "int"},     {"sqrt", "math.sqrt"}, {"floor", "math.floor"}, {"ceil", "math.ceil"},
    {"log", "math.log"}, {"exp", "math.exp"},   {"sin", "math.sin"},     {"cos", "math.cos"},
    {"pi", "math.pi"},   {"inf", "math.inf"},
};

constexpr Row kImports[] = {
    {"F", "import torch.nn.functional as F"},
    {"nn", "from torch import nn"},
    {"Enum", "from enum import Enum"},
    {"IntEnum", "from enum import IntEnum"},
    {"auto", "from enum import auto"},
    {"dataclass", "from dataclasses import dataclass"},
    {"field", "from dataclasses import field"},
    {"ABC", "from abc import ABC"},
    {"abstractmethod", "from abc import abstractmethod"},
    {"reduce", "from functools import reduce"},
    {"heapq", "import heapq"},
    {"bisect", "import bisect"},
    {"itertools", "import itertools"},
    {"cmath", "import cmath"},
    {"enum", "import enum"},
};

}  // namespace

void offerFirstStatement(Diagnostic& diagnostic, const Ast& ast, ast::Block block,
                         std::string_view statement, std::string help) {
  const Source& source = ast.source();
  for (const ast::Stmt* next : block) {
    if (doesNothing(*next) || source.text(next->range).starts_with("from __future__")) continue;
    const ast::Exprs decorators = decoratorsOf(*next);
    const uint32_t begin = decorators.empty() ? next->range.begin : decorators[0]->range.begin - 1;
    const std::string_view indent =
        source.text({source.lineRange(source.line(begin)).begin, begin});
    if (indent.find_first_not_of(" \t") != std::string_view::npos) break;
    diagnostic.fix({begin, begin}, absl::StrCat(statement, "\n", indent), std::move(help));
    return;
  }
  diagnostic.help(std::move(help));
}

bool explainUnknownName(Diagnostic& diagnostic, const Ast& ast, SourceRange range,
                        std::string_view name) {
  for (const auto& [written, meant] : kSpellings) {
    if (written != name) continue;
    offerName(diagnostic, range, name, meant, absl::StrCat("did you mean `", meant, "`?"));
    return true;
  }
  for (const auto& [written, statement] : kImports) {
    if (written != name) continue;
    offerFirstStatement(diagnostic, ast, ast.body(), statement,
                        absl::StrCat("add `", statement, "`"));
    return true;
  }
  return false;
}

}  // namespace wick::check
