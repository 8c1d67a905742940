#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace wick::fuzz {

// A part of Wick that takes untrusted input.
struct Target {
  // Also that of its folder in testdata/.
  std::string_view name;
  // Takes any bytes, and aborts if Wick breaks a promise.
  void (*run)(std::string_view input);
  // Inputs to start from. They are made from the tests' files, relative to the repository's root.
  std::vector<std::string> (*seeds)();
};

extern const Target kParser;
extern const Target kChecker;
extern const Target kSchema;
extern const Target kArchive;
extern const Target kPickle;
extern const Target kJson;
extern const Target kRegex;
extern const Target kLsp;
extern const Target kNpy;
extern const Target kSafetensors;

inline constexpr std::array kTargets = {&kParser, &kChecker, &kSchema, &kArchive, &kPickle,
                                        &kJson,   &kRegex,   &kLsp,    &kNpy,     &kSafetensors};

}  // namespace wick::fuzz
