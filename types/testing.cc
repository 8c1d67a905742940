#include "wick/types/testing.h"

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/strip.h"
#include "gtest/gtest.h"
#include "wick/types/types.h"

namespace wick::test {
namespace {

class AnnotationReader {
 public:
  AnnotationReader(std::string_view text, TypeArrayRef classes) : text_(text), classes_(classes) {}

  TypePtr read() {
    const std::string_view name = text_.substr(0, text_.find_first_of("[],"));
    text_.remove_prefix(name.size());
    if (!accept("[")) return named(name);
    if (name == "Callable") {
      accept("[");
      const std::vector<TypePtr> parameters = readUntilBracket();
      accept(", ");
      return FunctionType::create(parameters, readUntilBracket().at(0));
    }
    if (accept("()]")) return TupleType::create({});
    const std::vector<TypePtr> parts = readUntilBracket();
    if (name == "Tuple" && !parts.back()) return VarTupleType::create(parts.at(0));
    if (name == "Tuple") return TupleType::create(parts);
    if (name == "Union") return unionOf(parts);
    if (name == "Optional") return OptionalType::create(parts.at(0));
    if (name == "List") return ListType::create(parts.at(0));
    if (name == "Set") return setOf(parts.at(0));
    if (name == "Dict") return dictOf(parts.at(0), parts.at(1));
    if (name == "Future") return FutureType::create(parts.at(0));
    if (name == "Await") return AwaitType::create(parts.at(0));
    if (name == "RRef") return RRefType::create(parts.at(0));
    return unknown(name);
  }

 private:
  bool accept(std::string_view token) { return absl::ConsumePrefix(&text_, token); }

  // `...` is null.
  std::vector<TypePtr> readUntilBracket() {
    std::vector<TypePtr> types;
    while (!text_.empty() && !accept("]")) {
      types.push_back(accept("...") ? nullptr : read());
      accept(", ");
    }
    return types;
  }

  TypePtr named(std::string_view name) const {
    if (name == "t" || name == "u") return VarType::create(name);
    for (const TypeArrayRef known : {TypeArrayRef(internal::kLeafTable.types), classes_}) {
      for (const TypePtr& type : known) {
        if (type && type->annotation_str() == name) return type;
      }
    }
    const ClassType* exception = findExceptionClass(name);
    return exception != nullptr ? exception : unknown(name);
  }

  static TypePtr unknown(std::string_view name) {
    ADD_FAILURE() << "unknown type " << name;
    return ErrorType::get();
  }

  std::string_view text_;
  TypeArrayRef classes_;
};

}  // namespace

TypePtr parseType(std::string_view annotation, TypeArrayRef classes) {
  return AnnotationReader(annotation, classes).read();
}

TypePtr randomType(std::mt19937& random, int depth, TypeArrayRef classes) {
  const auto part = [&] { return randomType(random, depth - 1, classes); };
  const auto parts = [&](size_t count) {
    std::vector<TypePtr> types(count);
    std::ranges::generate(types, part);
    return types;
  };
  switch (depth <= 1 ? 0 : random() % 12) {
    case 1:
      return ListType::create(part());
    case 2:
      return dictOf(StringType::get(), part());
    case 3:
    case 4:
      return TupleType::create(parts(random() % 3));
    case 5:
      return VarTupleType::create(part());
    case 6:
      return OptionalType::create(part());
    case 7:
    case 8:
      return unionOf(parts(3));
    case 9:
      return FutureType::create(part());
    case 10: {
      const std::vector<TypePtr> parameters = parts(random() % 2);
      return FunctionType::create(parameters, part());
    }
    default: {
      std::vector<TypePtr> leaves = {IntType::get(),    FloatType::get(),  ComplexType::get(),
                                     NumberType::get(), StringType::get(), NoneType::get(),
                                     TensorType::get(), AnyType::get(),    NeverType::get()};
      leaves.insert(leaves.end(), classes.begin(), classes.end());
      return leaves[random() % leaves.size()];
    }
  }
}

std::vector<std::string> readLines(const std::string& path) {
  std::ifstream file(path);
  EXPECT_TRUE(file.is_open()) << path;
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

}  // namespace wick::test
