// What can be typed next: names, and the arguments of a call.

#include <algorithm>
#include <string>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/functional/function_ref.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/ide/cursor.h"
#include "wick/ide/entity.h"
#include "wick/ide/questions.h"
#include "wick/ide/wording.h"
#include "wick/stdlib/standard_library.h"

namespace wick::ide {
namespace {

constexpr size_t kMaxDetailed = 300;

bool isSpelledLikeAName(std::string_view text) {
  const auto is_letter = [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || !absl::ascii_isascii(c);
  };
  return !text.empty() && !absl::ascii_isdigit(text[0]) && std::ranges::all_of(text, is_letter);
}

class Completer {
 public:
  Completer(CheckedScript& script, const Cursor& cursor)
      : script_(script), cursor_(cursor), typed_(script.text(cursor.word())) {}

  void collect() {
    using enum ast::TokenKind;
    const std::vector<ast::Token>& tokens = cursor_.tokens();
    const ast::TokenKind first = tokens.empty() ? Newline : tokens.front().kind;
    if (cursor_.follows(Def) || cursor_.follows(Class) || cursor_.follows(As)) return;
    if (first == Import) {
      if (!cursor_.follows(Name)) addModules(dottedNameBefore(tokens.size()));
    } else if (first == From) {
      addForImportFrom();
    } else if (cursor_.follows(Dot)) {
      if (const auto owner = cursor_.entityBefore(tokens.size() - 1)) addMembers(*owner);
    } else if (first != Def || !isAtParameterName()) {
      if (cursor_.follows(LeftParen) || cursor_.follows(Comma)) addKeywordArguments();
      addVisibleNames();
    }
  }

  Completions finish() {
    Completions result = {.range = script_.rangeOf(cursor_.word()),
                          .is_abridged = found_.size() > kMaxDetailed};
    result.items.reserve(found_.size());
    for (auto& [item, entity] : found_) {
      if (entity && !result.is_abridged) {
        item.detail = detailOf(script_, *entity);
        item.docstring = docstringOf(script_, *entity);
      }
      result.items.push_back(std::move(item));
    }
    return result;
  }

 private:
  using Lookup = absl::FunctionRef<std::optional<Entity>(const std::string&)>;

  bool fits(std::string_view name) const {
    if (!isSpelledLikeAName(name)) return false;
    if (typed_.empty()) return true;
    if (absl::ascii_tolower(name[0]) != absl::ascii_tolower(typed_[0])) return false;
    size_t matched = 0;
    for (const char c : name) {
      if (matched < typed_.size() && absl::ascii_tolower(c) == absl::ascii_tolower(typed_[matched]))
        ++matched;
    }
    return matched == typed_.size();
  }

  // Private names come last.
  void addGroup(std::vector<std::string> names, Lookup look_up) {
    std::erase_if(names, [&](const std::string& name) { return !fits(name); });
    std::ranges::sort(names, {}, [](const std::string& name) {
      return std::pair<bool, std::string_view>(name.starts_with('_'), name);
    });
    for (std::string& name : names) {
      if (seen_.contains(name)) continue;
      std::optional<Entity> entity = look_up(name);
      if (!entity || entity->documentation.is_unsupported) continue;
      seen_.insert(name);
      const Kind kind = entity->kind;
      found_.emplace_back(Completion{std::move(name), kind}, std::move(entity));
    }
  }

  void addWords(std::vector<std::string> names, Kind kind) {
    addGroup(std::move(names), [&](const std::string&) { return Entity{.kind = kind}; });
  }

  void addMembers(const Entity& owner) {
    std::vector<std::string> names = memberNamesOf(script_, owner);
    // The private names of a script's own objects are worth showing unasked.
    const bool is_own = owner.subclass != nullptr || owner.name == "self" || owner.name == "cls";
    std::erase_if(names, [&](const std::string& name) {
      return typed_.empty() && !is_own && name.starts_with('_');
    });
    addGroup(std::move(names),
             [&](const std::string& name) { return memberOf(script_, owner, name); });
  }

  // The names and dots that end before the token at `end`, with leading dots resolved.
  std::string dottedNameBefore(size_t end) const {
    using enum ast::TokenKind;
    const std::vector<ast::Token>& tokens = cursor_.tokens();
    std::string name;
    for (; end > 0; --end) {
      const ast::Token& token = tokens[end - 1];
      if (token.kind != Name && token.kind != Dot && token.kind != Ellipsis) break;
      name.insert(0, script_.text(token.range));
    }
    const size_t level = std::min(name.find_first_not_of('.'), name.size());
    return packageAt(script_, static_cast<uint32_t>(level)) + name.substr(level);
  }

  // `prefix` is empty, or a package's name and a dot.
  void addModules(const std::string& prefix) {
    const std::string package = prefix.substr(0, prefix.empty() ? 0 : prefix.size() - 1);
    const FrontendOptions& options = script_.frontendOptions();
    std::vector<std::string> names;
    if (script_.loader() != nullptr) names = script_.loader()->modulesIn(package);
    for (const std::string_view name : StandardLibrary::moduleNames()) {
      if (name.starts_with(prefix) && std::ranges::count(options.omitted_modules, name) == 0)
        names.emplace_back(name.substr(prefix.size()));
    }
    if (prefix.empty() && options.torch) names.emplace_back("torch");
    std::erase_if(names, [](const std::string& name) { return name.starts_with('_'); });

    // The loader has listed the scripts, with none of them read.
    std::vector<std::string> others =
        prefix.empty() ? options.known_names : std::vector<std::string>();
    if (const auto parent = prefix.empty() ? std::nullopt : moduleNamed(script_, package);
        parent && dynamic_cast<check::Module*>(parent->value.get()) == nullptr) {
      others = memberNamesOf(script_, *parent);
    }
    addGroup(std::move(others),
             [&](const std::string& name) { return moduleNamed(script_, prefix + name); });
    addWords(std::move(names), Kind::Module);
  }

  void addForImportFrom() {
    using enum ast::TokenKind;
    const std::vector<ast::Token>& tokens = cursor_.tokens();
    const size_t import = std::ranges::find(tokens, Import, &ast::Token::kind) - tokens.begin();
    if (cursor_.follows(Name)) {
      addWords({import == tokens.size() ? "import" : "as"}, Kind::Keyword);
    } else if (import == tokens.size()) {
      addModules(dottedNameBefore(import));
    } else {
      std::string name = dottedNameBefore(import);
      if (name.ends_with('.')) name.pop_back();
      if (const auto source = name.empty() ? std::nullopt : moduleNamed(script_, name))
        addMembers(*source);
      if (script_.loader() == nullptr) return;
      std::vector<std::string> submodules = script_.loader()->modulesIn(name);
      std::erase_if(submodules, [](const std::string& inner) { return inner.starts_with("__"); });
      addWords(std::move(submodules), Kind::Module);
    }
  }

  bool isAtParameterName() const {
    using enum ast::TokenKind;
    int depth = 0;
    for (const ast::Token& token : cursor_.tokens())
      depth +=
          static_cast<int>(ast::isOpener(token.kind)) - static_cast<int>(ast::isCloser(token.kind));
    return depth == 1 && (cursor_.follows(LeftParen) || cursor_.follows(Comma) ||
                          cursor_.follows(Star) || cursor_.follows(DoubleStar));
  }

  void addKeywordArguments() {
    const std::optional<OpenCall> call = cursor_.openCall();
    if (!call || !call->is_innermost) return;
    const std::optional<Entity> callee = cursor_.entityBefore(call->parenthesis);
    if (!callee) return;
    for (const CallSignature& signature : signaturesOf(script_, *callee)) {
      for (size_t i = 0; i < signature.parameters.size(); ++i) {
        const CallSignature::Parameter& parameter = signature.parameters[i];
        const bool is_given = (parameter.by_position && i < call->positional) ||
                              std::ranges::count(call->keywords, parameter.name) != 0;
        std::string text = parameter.name + "=";
        if (!parameter.by_keyword || parameter.gathers || is_given || !fits(parameter.name) ||
            !seen_.insert(text).second) {
          continue;
        }
        found_.emplace_back(
            Completion{std::move(text), Kind::Parameter,
                       signature.label.substr(parameter.begin, parameter.end - parameter.begin)},
            std::nullopt);
      }
    }
  }

  void addVisibleNames() {
    check::Module& module = script_.module();
    // An empty range has no finding of its own.
    const SourceRange here = {cursor_.word().begin, cursor_.word().begin};
    const auto look_up = [&](const std::string& name) {
      return entityNamed(script_, cursor_.scope(), name, here);
    };
    for (const NameScope* scope = &cursor_.scope(); scope != nullptr; scope = scope->parent) {
      if (scope->form == NameScope::Form::Class && scope != &cursor_.scope()) continue;
      std::vector<std::string> names;
      for (const auto& [symbol, binding] : scope->bindings) {
        if (binding->name.range.begin != here.begin || binding->statements.size() > 1)
          names.emplace_back(module.name(symbol));
      }
      addGroup(std::move(names), look_up);
    }
    for (const ast::Stmt* statement : module.ast().body()) {
      const auto* from = statement->dynCast<ast::ImportFrom>();
      if (from == nullptr || !from->is_star) continue;
      if (const SugaredValuePtr source = check::findImportedModule(module, *from))
        addGroup(source->memberNames(), look_up);
    }
    // A host's resolver may give one of its names a meaning only while a function is compiled.
    addGroup(script_.frontendOptions().known_names,
             [&](const std::string& name) { return look_up(name).value_or(Entity{.name = name}); });

    std::vector<std::string> builtins = script_.session().builtinNames();
    builtins.insert(builtins.end(), {"math", "torch", "Tensor"});
    if (const SugaredValuePtr library = script_.session().import("builtins", {})) {
      for (std::string& name : library->memberNames()) builtins.push_back(std::move(name));
    }
    addGroup(std::move(builtins), look_up);
    std::vector<std::string> keywords(ast::kKeywords.begin(), ast::kKeywords.end());
    keywords.insert(keywords.end(), {"match", "case"});
    addWords(std::move(keywords), Kind::Keyword);
  }

  CheckedScript& script_;
  const Cursor& cursor_;
  std::string_view typed_;
  absl::flat_hash_set<std::string> seen_;
  std::vector<std::pair<Completion, std::optional<Entity>>> found_;
};

std::optional<size_t> parameterFor(const CallSignature& signature, size_t position,
                                   std::string_view keyword) {
  for (size_t i = 0; i < signature.parameters.size(); ++i) {
    const CallSignature::Parameter& parameter = signature.parameters[i];
    if (keyword.empty()
            ? parameter.by_position && (i == position || parameter.gathers)
            : parameter.by_keyword && (parameter.name == keyword || parameter.gathers)) {
      return i;
    }
  }
  return std::nullopt;
}

}  // namespace

Completions findCompletions(CheckedScript& script, uint32_t offset) {
  const Cursor cursor(script, offset);
  Completer completer(script, cursor);
  if (cursor.isInCode()) completer.collect();
  return completer.finish();
}

std::optional<SignatureHelp> findSignatureHelp(CheckedScript& script, uint32_t offset) {
  const Cursor cursor(script, offset);
  const std::optional<OpenCall> call = cursor.openCall();
  if (!call) return std::nullopt;
  const std::optional<Entity> callee = cursor.entityBefore(call->parenthesis);
  if (!callee) return std::nullopt;
  SignatureHelp help = {.signatures = signaturesOf(script, *callee),
                        .docstring = docstringOf(script, *callee)};
  if (help.signatures.empty()) return std::nullopt;

  // After a keyword argument, only another can follow.
  const bool is_undecided = call->keyword.empty() && !call->keywords.empty();
  for (CallSignature& signature : help.signatures) {
    if (!is_undecided)
      signature.active_parameter = parameterFor(signature, call->positional, call->keyword);
  }
  const auto fits = [&](const CallSignature& signature) {
    return (is_undecided || signature.active_parameter) &&
           std::ranges::all_of(call->keywords, [&](std::string_view keyword) {
             return parameterFor(signature, 0, keyword).has_value();
           });
  };
  if (const auto best = std::ranges::find_if(help.signatures, fits); best != help.signatures.end())
    help.active = best - help.signatures.begin();
  return help;
}

}  // namespace wick::ide
