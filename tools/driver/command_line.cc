// The only file that includes CLI11, which is slow to compile.

#include "wick/tools/driver/command_line.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "CLI/CLI.hpp"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/api/version.h"
#include "wick/source/suggest.h"
#include "wick/tools/driver/quantity.h"

namespace wick::driver {
namespace {

using Words = std::vector<std::string>;

template <typename Enum>
CLI::Option* addChoice(CLI::App& app, const std::string& name, Enum& target,
                       const std::vector<std::pair<std::string, Enum>>& choices,
                       const std::string& help) {
  std::vector<std::string> words;
  words.reserve(choices.size());
  for (const auto& choice : choices) words.push_back(choice.first);
  const auto store = [&target, choices](const std::string& word) {
    target = std::ranges::find(choices, word, &std::pair<std::string, Enum>::first)->second;
  };
  return app.add_option_function<std::string>(name, store, help)
      ->check(CLI::IsMember(std::move(words)))
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <typename Target, typename T>
void addQuantity(CLI::App& app, const std::string& name, Target& target,
                 const Quantity<T>& quantity, const std::string& help) {
  const auto store = [name, &target, quantity](const std::string& word) {
    const std::optional<T> value = quantity.parse(word);
    if (!value) {
      throw CLI::ValidationError(
          absl::StrCat("`", name, "` takes ", quantity.description, ", not `", word, "`"));
    }
    target = *value;  // NOLINT(bugprone-optional-value-conversion): not every target is optional.
  };
  app.add_option_function<std::string>(name, store, help)
      ->option_text(std::string(quantity.placeholder));
}

// An option that may be repeated, with one value each time.
void addList(CLI::App& app, const std::string& name, std::vector<std::string>& target,
             const std::string& value_name, const std::string& help) {
  app.add_option(name, target, help)->allow_extra_args(false)->option_text(value_name);
}

void addExtraOption(CLI::App& app, const ExtraOption& extra) {
  CLI::Option* option = extra.value_name.empty()
                            ? app.add_flag(extra.name)
                            : app.add_option(extra.name)->option_text(extra.value_name);
  option->description(extra.help)->take_all()->each(extra.store);
}

void addSelectionOptions(CLI::App& app, Options& options) {
  addList(app, "--function", options.functions, "NAME",
          "Compile only this function or class, and what it reaches");
  app.add_flag("--scripted", options.scripted,
               "Compile only what is under @torch.jit.script, and what it reaches");
  app.add_flag("--strict", options.strict, "Refuse what would be resolved as the script runs");
}

void addEnvironmentOptions(CLI::App& app, Options& options) {
  addList(app, "--import-path", options.import_paths, "DIR",
          "Look for imports here, after the script's folder");
  addList(app, "--ops", options.operator_files, "FILE",
          "Read more operator signatures, one a line");
  addList(app, "--stub", options.stubs, "FILE", "Read what a host offers from this .pyi file");
}

void addOutputOptions(CLI::App& app, Options& options) {
  addChoice(app, "--format", options.format,
            {{"text", DiagnosticFormat::Text},
             {"concise", DiagnosticFormat::Concise},
             {"json", DiagnosticFormat::Json},
             {"sarif", DiagnosticFormat::Sarif}},
            "text (the default), concise, json or sarif")
      ->option_text("FORMAT");
  addChoice(
      app, "--color", options.color,
      {{"auto", ColorChoice::Auto}, {"always", ColorChoice::Always}, {"never", ColorChoice::Never}},
      "auto (on a terminal, unless NO_COLOR is set), always or never")
      ->option_text("WHEN");
  addQuantity(app, "--max-errors", options.max_errors, kCount,
              "Show this many errors (100; 0 shows all)");
}

void addOptimizerOption(CLI::App& app, Options& options) {
  app.add_flag("--no-optimize", options.no_optimize, "Make the bytecode without optimising it");
}

void describeCheck(CLI::App& app, Options& options) {
  app.add_option("PATH", options.paths,
                 "Scripts, .pt archives or folders of scripts; - is standard input")
      ->required();
  addSelectionOptions(app, options);
}

void describeCompile(CLI::App& app, Options& options) {
  app.add_option("FILE", options.file, "The script or .pt archive; - is standard input")
      ->required();
  addChoice(app, "--emit", options.emit,
            {{"tokens", Emit::Tokens},
             {"ast", Emit::Ast},
             {"schema", Emit::Schema},
             {"ir", Emit::Ir},
             {"bytecode", Emit::Bytecode}},
            "tokens, ast, schema, ir (the default) or bytecode")
      ->option_text("WHAT");
  addSelectionOptions(app, options);
  addOptimizerOption(app, options);
}

void describeRun(CLI::App& app, Options& options) {
  app.add_option("FILE", options.file, "The script or .pt archive; - is standard input")
      ->required();
  app.add_option("EXPR", options.expression,
                 "What to print; without it the top-level statements run, or main()");
  addQuantity(app, "--max-steps", options.max_steps, kCount,
              "Stop after this many calls and loop turns");
  addQuantity(app, "--max-memory", options.max_memory, kBytes,
              "Stop at this much memory, such as 64MiB");
  addQuantity(app, "--max-time", options.max_seconds, kSeconds, "Stop after this long");
  addQuantity(app, "--max-depth", options.max_depth, kCount,
              "Raise RecursionError at this depth of calls");
  addSelectionOptions(app, options);
  addOptimizerOption(app, options);
  app.add_flag("--verify-types", options.verify_types,
               "Check each value against its static type, to find faults in Wick");
  app.add_flag("--no-native", options.no_native, "Interpret everything, and make no machine code");
  addQuantity(app, "--native-after", options.native_after, kCount,
              "Make a function's machine code after this many of its steps (1000)");
}

void describeLsp(CLI::App& app, Options& options) {
  app.add_flag("--strict", options.strict, "Refuse what would be resolved as the script runs");
  app.add_flag("--stdio")->description("Use standard input and output, as it always does");
}

void describeInspect(CLI::App& app, Options& options) {
  app.add_option("FILE", options.file, "What torch.jit.save wrote; - is standard input")
      ->required();
}

void describeSubtype(CLI::App& app, Options& options) {
  app.add_option("A", options.subtype, "An annotation, such as 'List[int]'")->required();
  app.add_option("B", options.supertype, "The annotation that is expected")->required();
}

void describeSchema(CLI::App& app, Options& options) {
  app.add_option("TEXT", options.signature, "A signature, or an operator's name")->required();
  addList(app, "--arg", options.bindings, "NAME=LITERAL", "Say what an argument's value is");
}

void describeExplain(CLI::App& app, Options& options) {
  app.add_option("CODE", options.code, "The name in a diagnostic's brackets; none lists them all");
}

struct CommandSpec {
  Command command;
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::string_view example;
  void (*describe)(CLI::App&, Options&);
};

constexpr CommandSpec kCommands[] = {
    {Command::Check, "check", "PATH...", "Report the mistakes in scripts", "scripts/",
     describeCheck},
    {Command::Run, "run", "FILE [EXPR]", "Run a script, or evaluate an expression in it",
     "shapes.py 'area(3, 4)'", describeRun},
    {Command::Compile, "compile", "FILE", "Print what a stage of the compiler makes of a script",
     "shapes.py --emit=schema", describeCompile},
    {Command::Lsp, "lsp", "", "Serve an editor, on standard input and output", "--strict",
     describeLsp},
    {Command::Inspect, "inspect", "FILE", "Show a saved model's modules, methods and operators",
     "model.pt", describeInspect},
    {Command::Subtype, "subtype", "A B", "Say whether type A is a subtype of B, or why not",
     "'List[int]' 'List[Optional[int]]'", describeSubtype},
    {Command::Schema, "schema", "TEXT", "Show what an operator mutates and aliases",
     "aten::batch_norm --arg training=False", describeSchema},
    {Command::Explain, "explain", "[CODE]", "Say what a diagnostic's code means, with an example",
     "maybe-none", describeExplain},
};

const CommandSpec* findCommand(std::string_view name) {
  const auto* found = std::ranges::find(kCommands, name, &CommandSpec::name);
  return found != std::end(kCommands) ? found : nullptr;
}

void describeCommand(CLI::App& app, const CommandSpec& spec, Options& options) {
  options.command = spec.command;
  app.description(std::string(spec.summary));
  app.set_help_flag("--help", "Show this help");
  spec.describe(app, options);
  addEnvironmentOptions(app, options);
  addOutputOptions(app, options);
}

void appendRow(std::string& out, std::string_view term, std::string_view meaning) {
  constexpr size_t kTermWidth = 22;
  const std::string padding(kTermWidth - std::min(term.size(), kTermWidth - 2), ' ');
  absl::StrAppend(&out, "  ", term, padding, meaning, "\n");
}

HelpText generalHelp(const std::string& program) {
  std::string text =
      absl::StrCat("Checks, compiles and runs statically typed Python, TorchScript included\n\n",
                   "Usage: ", program, " COMMAND [OPTIONS]\n\nCommands:\n");
  for (const CommandSpec& spec : kCommands) {
    appendRow(text, absl::StrCat(spec.name, " ", spec.operands), spec.summary);
  }
  absl::StrAppend(&text, "\nOptions:\n");
  appendRow(text, "-h, --help", "Show this help, or after a command that command's");
  appendRow(text, "--version", "Show the version");
  absl::StrAppend(&text, "\nExit status:\n",
                  "  0  fine\n"
                  "  1  the script is wrong, or raised, or the answer is no\n"
                  "  2  bad usage, or a file that can't be read or written\n");
  return {std::move(text)};
}

HelpText commandHelp(const std::string& program, const CommandSpec& spec, const CLI::App& app) {
  std::string operands;
  std::string flags;
  for (const CLI::Option* option : app.get_options()) {
    const std::string term =
        absl::StrCat(option->get_name(option->get_positional()), " ", option->get_option_text());
    appendRow(option->get_positional() ? operands : flags, term, option->get_description());
  }
  const std::string command = absl::StrCat(program, " ", spec.name);
  return {absl::StrCat(spec.summary, "\n\nUsage: ", command, operands.empty() ? "" : " ",
                       spec.operands, " [OPTIONS]\n", operands.empty() ? "" : "\nArguments:\n",
                       operands, "\nOptions:\n", flags, "\nExample:\n  ", command, " ",
                       spec.example, "\n")};
}

void suggest(UsageError& error, std::string_view word, const std::vector<std::string>& known) {
  const std::vector<std::string_view> candidates(known.begin(), known.end());
  if (const std::optional<std::string_view> closest = closestName(word, candidates)) {
    error.hints.push_back(absl::StrCat("did you mean `", *closest, "`?"));
  }
}

UsageError unknownCommand(const std::string& program, const Words& arguments) {
  const auto word = std::ranges::find_if(
      arguments, [](const std::string& argument) { return !argument.starts_with('-'); });
  UsageError error = {"a command is needed"};
  if (word != arguments.end()) {
    error.message = absl::StrCat("there is no command `", *word, "`");
    std::vector<std::string> names;
    for (const CommandSpec& spec : kCommands) names.emplace_back(spec.name);
    suggest(error, *word, names);
    if (word->ends_with(".py")) {
      error.hints.push_back(absl::StrCat("to run it, type `", program, " run ", *word, "`"));
    }
  }
  error.hints.push_back(absl::StrCat("`", program, " --help` lists the commands"));
  return error;
}

UsageError unexpectedArgument(const CLI::App& app, const std::string& argument) {
  if (argument == "-" || !argument.starts_with('-')) {
    return {absl::StrCat("`", argument, "` is one argument too many")};
  }
  const std::string name = argument.substr(0, argument.find('='));
  UsageError error = {absl::StrCat("`", app.get_name(), "` has no option `", name, "`")};
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
  suggest(error, name, names);
  return error;
}

// Takes the command out of the arguments. Options may come before it, and their values may look
// like commands, so a word that follows `--option` is the last choice.
const CommandSpec* takeCommand(Words& arguments) {
  auto chosen = arguments.end();
  for (auto at = arguments.begin(); at != arguments.end(); ++at) {
    const bool may_be_value =
        at != arguments.begin() && at[-1].starts_with("--") && !absl::StrContains(at[-1], '=');
    if (findCommand(*at) != nullptr && (!may_be_value || chosen == arguments.end())) chosen = at;
    if (!may_be_value && !at->starts_with('-')) break;
  }
  if (chosen == arguments.end()) return nullptr;
  const CommandSpec* spec = findCommand(*chosen);
  arguments.erase(chosen);
  return spec;
}

// CLI11 would take whatever follows a bare `--color` for its value.
void completeBareColor(Words& arguments) {
  const auto end = std::ranges::find(arguments, "--");
  for (auto at = arguments.begin(); at != end; ++at) {
    const std::string next = at + 1 != end ? at[1] : "";
    if (*at == "--color" && next != "auto" && next != "always" && next != "never") {
      *at = "--color=always";
    }
  }
}

// Whether a word that looks like a short option, such as `-x + 1`, stands where `run` wants EXPR.
bool isNegatedExpression(const std::string& word, const Words& arguments, const Options& options) {
  return options.command == Command::Run && !options.expression && !word.starts_with("--") &&
         std::ranges::find(arguments, options.file) < std::ranges::find(arguments, word);
}

bool has(const Words& arguments, std::string_view flag) {
  return std::ranges::find(arguments, flag) < std::ranges::find(arguments, "--");
}

}  // namespace

std::variant<Options, HelpText, UsageError> parseCommandLine(
    const std::string& program, Words arguments, const std::vector<ExtraOption>& extra_options) {
  if (has(arguments, "--version")) return HelpText{absl::StrCat(program, " ", kVersion, "\n")};
  if (!arguments.empty() && arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const bool wants_help = has(arguments, "--help") || has(arguments, "-h");
  const CommandSpec* spec = takeCommand(arguments);
  if (spec == nullptr) {
    if (wants_help && arguments.front().starts_with('-')) return generalHelp(program);
    return unknownCommand(program, arguments);
  }

  // What follows a `--` that comes after the script is the script's own.
  if (const auto mark = std::ranges::find(arguments, "--");
      spec->command == Command::Run && mark != arguments.end()) {
    Words before(arguments.begin(), mark);
    before.emplace(before.begin(), spec->name);
    auto parsed = parseCommandLine(program, std::move(before), extra_options);
    if (auto* options = std::get_if<Options>(&parsed)) {
      options->script_arguments.assign(mark + 1, arguments.end());
      return parsed;
    }
  }

  Options options;
  CLI::App app("", absl::StrCat(program, " ", spec->name));
  app.allow_extras();
  describeCommand(app, *spec, options);
  for (const ExtraOption& option : extra_options) addExtraOption(app, option);
  if (wants_help) return commandHelp(program, *spec, app);

  completeBareColor(arguments);
  std::optional<UsageError> error;
  try {
    app.parse(Words(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& exception) {
    error = {exception.what()};
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    if (!isNegatedExpression(extra, arguments, options)) {
      error = unexpectedArgument(app, extra);
      break;
    }
    options.expression = extra;
  }
  if (error) {
    error->hints.push_back(absl::StrCat("`", app.get_name(), " --help` shows how to use it"));
    return *std::move(error);
  }
  if (options.expression) absl::StripAsciiWhitespace(&*options.expression);
  return options;
}

}  // namespace wick::driver
