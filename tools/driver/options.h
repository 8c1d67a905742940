#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wick/source/render.h"

namespace wick::driver {

enum class Exit : uint8_t {
  Fine = 0,
  // The script is wrong, or raised, or the answer is no.
  Failed = 1,
  // Bad usage, or a file that can't be read or written.
  Trouble = 2,
};

enum class Command : uint8_t { Check, Compile, Run, Lsp, Inspect, Subtype, Schema, Explain };
enum class Emit : uint8_t { Tokens, Ast, Schema, Ir, Bytecode };
enum class ColorChoice : uint8_t { Auto, Always, Never };

// The command line, parsed.
struct Options {
  Command command = Command::Check;

  // What the commands work on.
  std::vector<std::string> paths;
  std::string file;
  std::optional<std::string> expression;
  std::vector<std::string> script_arguments;
  std::string subtype;
  std::string supertype;
  std::string signature;
  std::vector<std::string> bindings;
  std::string code;

  // What is compiled, and against what.
  std::vector<std::string> functions;
  bool scripted = false;
  bool strict = false;
  std::vector<std::string> import_paths;
  std::vector<std::string> operator_files;
  std::vector<std::string> stubs;
  bool no_optimize = false;
  bool verify_types = false;
  bool no_native = false;
  std::optional<uint64_t> native_after;

  std::optional<uint64_t> max_steps;
  std::optional<uint64_t> max_memory;
  std::optional<uint64_t> max_depth;
  std::optional<double> max_seconds;

  Emit emit = Emit::Ir;
  DiagnosticFormat format = DiagnosticFormat::Text;
  ColorChoice color = ColorChoice::Auto;
  size_t max_errors = RenderOptions().max_diagnostics;
};

}  // namespace wick::driver
