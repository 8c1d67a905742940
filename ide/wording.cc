#include "wick/ide/wording.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "wick/api/docstring.h"
#include "wick/api/stub.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/module.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/types.h"

namespace wick::ide {
namespace {

constexpr size_t kMaxOverloadsShown = 8;
constexpr size_t kMaxValueShown = 80;

// Builds a signature from its parameters as Python writes them, `/` and `*` included.
class SignatureWriter {
 public:
  explicit SignatureWriter(std::string_view name) { signature_.label = absl::StrCat(name, "("); }

  void add(std::string_view name, std::string_view type = "", std::string_view value = "") {
    std::string& label = signature_.label;
    if (!label.ends_with('(')) label += ", ";
    const size_t begin = label.size();
    absl::StrAppend(&label, name, name.empty() || type.empty() ? "" : ": ", type);
    if (!value.empty()) absl::StrAppend(&label, type.empty() ? "=" : " = ", value);
    if (name == "/") {
      for (CallSignature::Parameter& earlier : signature_.parameters) earlier.by_keyword = false;
      return;
    }
    const size_t stars = std::min(name.find_first_not_of('*'), name.size());
    if (name != "*") {
      signature_.parameters.push_back({.name = std::string(name.substr(stars)),
                                       .begin = begin,
                                       .end = label.size(),
                                       .by_position = !has_star_ && stars < 2,
                                       .by_keyword = stars != 1 && !name.empty(),
                                       .gathers = stars != 0});
    }
    has_star_ = has_star_ || stars != 0;
  }

  void beginKeywords() {
    if (!has_star_) add("*");
  }

  CallSignature finish(std::string_view result) {
    absl::StrAppend(&signature_.label, ")", result.empty() ? "" : " -> ", result);
    return std::move(signature_);
  }

 private:
  CallSignature signature_;
  bool has_star_ = false;
};

// On one line; empty for null.
std::string written(CheckedScript& script, const ast::Expr* expr) {
  std::string text(expr != nullptr ? script.text(expr->range) : "");
  if (text.find_first_of('\n') != std::string::npos) {
    std::ranges::replace(text, '\n', ' ');
    absl::RemoveExtraAsciiWhitespace(&text);
  }
  return text;
}

std::string shortRepr(const IValue& value) {
  std::string text = value.repr();
  return text.size() <= kMaxValueShown ? text : "...";
}

CallSignature fromDefinition(CheckedScript& script, std::string_view name,
                             const ast::FunctionDef& def, bool is_bound) {
  using enum ast::ParameterKind;
  SignatureWriter writer(name);
  const bool skips_first = is_bound && !def.params.empty() && def.params.front().isPositional();
  const std::span<const ast::Parameter> parameters = def.params.subspan(skips_first ? 1 : 0);
  for (size_t i = 0; i < parameters.size(); ++i) {
    const ast::Parameter& parameter = parameters[i];
    if (parameter.kind == KeywordOnly) writer.beginKeywords();
    const std::string_view stars = parameter.kind == VarArgs  ? "*"
                                   : parameter.kind == KwArgs ? "**"
                                                              : "";
    writer.add(absl::StrCat(stars, script.text(parameter.name.range)),
               written(script, parameter.annotation), written(script, parameter.default_value));
    if (parameter.kind == PositionalOnly &&
        (i + 1 == parameters.size() || parameters[i + 1].kind != PositionalOnly)) {
      writer.add("/");
    }
  }
  if (name != script.text(def.name.range)) return writer.finish("");
  return writer.finish(def.returns != nullptr ? written(script, def.returns)
                                              : spell(script.resultOf(def)));
}

// `name` is the entity's, or for a constructor its class's.
std::vector<CallSignature> fromBinding(CheckedScript& script, std::string_view name,
                                       const Entity& entity) {
  const Ast& ast = entity.binding->scope->module->ast();
  const ast::FunctionDef& last = *functionOf(entity);
  const bool is_bound = entity.kind == Kind::Method && !hasDecorator(ast, last, "staticmethod") &&
                        (entity.receiver || hasDecorator(ast, last, "classmethod"));
  std::vector<CallSignature> signatures;
  for (const ast::Stmt* statement : entity.binding->statements) {
    const auto* def = statement->dynCast<ast::FunctionDef>();
    if (def != nullptr && hasDecorator(ast, *def, "overload"))
      signatures.push_back(fromDefinition(script, name, *def, is_bound));
  }
  if (signatures.empty()) signatures.push_back(fromDefinition(script, name, last, is_bound));
  return signatures;
}

CallSignature fromSchema(const Entity& entity, const FunctionSchema& schema) {
  const std::optional<size_t> self =
      entity.receiver ? schema.argumentIndexWithName("self") : std::nullopt;
  TypeEnv variables;
  if (self) matchTypeVariables(schema.arguments()[*self].type(), entity.receiver, variables);
  const auto text = [&](const TypePtr& type) {
    return substitute(type, variables)->annotation_str();
  };
  SignatureWriter writer(entity.name);
  for (size_t i = 0; i < schema.arguments().size(); ++i) {
    const Argument& parameter = schema.arguments()[i];
    if (i == self) continue;
    if (parameter.kwarg_only()) writer.beginKeywords();
    const std::optional<IValue>& value = parameter.default_value();
    if (parameter.name() == "args" && parameter.type()->is<VarTupleType>()) {
      writer.add("*args", text(parameter.type()->containedType(0)));
    } else {
      writer.add(parameter.name(), text(parameter.type()), value ? stubLiteral(*value) : "");
    }
  }
  if (schema.is_vararg()) writer.add("*args");
  return writer.finish(entity.kind == Kind::Class ? "" : text(schema.resultType()));
}

CallSignature fromSpelling(const Entity& entity) {
  const std::string_view spelling = entity.documentation.spelling;
  std::string type = spell(entity.first_parameter);
  SignatureWriter writer(entity.name);
  const size_t open = spelling.find('(') + 1;
  const std::string_view list = spelling.substr(open, spelling.rfind(')') - open);
  for (const std::string_view part : absl::StrSplit(list, ", ", absl::SkipEmpty())) {
    const std::pair<std::string_view, std::string_view> halves =
        absl::StrSplit(part, absl::MaxSplits('=', 1));
    writer.add(halves.first, std::exchange(type, {}), halves.second);
  }
  return writer.finish("");
}

// Of a function that the checker wrote, or that is known by another name.
CallSignature fromParameters(std::string_view name, check::Parameters parameters) {
  SignatureWriter writer(name);
  for (const check::Parameter& parameter : parameters) {
    if (parameter.kind == ast::ParameterKind::KeywordOnly) writer.beginKeywords();
    if (parameter.gathers()) {
      writer.add(
          absl::StrCat(parameter.kind == ast::ParameterKind::VarArgs ? "*" : "**", parameter.name));
      continue;
    }
    writer.add(parameter.name, parameter.is_annotated ? spell(parameter.type) : "",
               parameter.constant_default ? shortRepr(*parameter.constant_default)
               : parameter.hasDefault()   ? "..."
                                          : "");
  }
  return writer.finish("");
}

std::vector<CallSignature> constructorsOf(CheckedScript& script, const Entity& entity,
                                          check::ScriptClass& named) {
  if (named.type().isEnum()) return {};
  check::ScriptFunction* initializer = named.findMethod("__init__");
  if (initializer != nullptr && initializer->def() == nullptr)
    return {fromParameters(entity.name, initializer->parametersAfterSelf())};
  const std::optional<Entity> method = memberOf(script, {.type = &named.type()}, "__init__");
  if (method && functionOf(*method) != nullptr) return fromBinding(script, entity.name, *method);
  SignatureWriter writer(entity.name);
  if (named.type().isException()) writer.add("*args");
  if (named.type().isNamedTuple()) {
    for (const ClassType::Attribute& field : named.type().attributes())
      writer.add(field.name, spell(field.type));
  }
  return {writer.finish("")};
}

std::string typeTextOf(CheckedScript& script, const Entity& entity) {
  if (const check::ScriptClass* named = scriptClassOf(entity))
    return absl::StrCat("type[", named->name(), "]");
  std::string text = spell(entity.type);
  if (entity.binding == nullptr) return text;
  // A type variable is checked as `Any` until a call gives it a type.
  if (!text.empty() && (text != "Any" || entity.binding->annotation == nullptr)) return text;
  const ast::FunctionDef* getter = functionOf(entity);
  return written(script, getter != nullptr ? getter->returns : entity.binding->annotation);
}

bool isCallableKind(Kind kind) { return kind == Kind::Function || kind == Kind::Method; }

}  // namespace

std::string spell(const TypePtr& type) {
  if (!type || type->hasError() || type->hasFreeVariables()) return "";
  return type->annotation_str();
}

std::vector<CallSignature> signaturesOf(CheckedScript& script, const Entity& entity) {
  if (check::ScriptClass* named = scriptClassOf(entity))
    return constructorsOf(script, entity, *named);
  if (isCallableKind(entity.kind) && functionOf(entity) != nullptr)
    return fromBinding(script, entity.name, entity);
  if (auto* function = dynamic_cast<check::ScriptFunction*>(entity.value.get()))
    return {fromParameters(entity.name, function->parameters())};

  std::vector<CallSignature> signatures;
  if (!entity.documentation.spelling.empty()) signatures.push_back(fromSpelling(entity));
  for (const FunctionSchema* schema : entity.documentation.overloads) {
    // Operators differ in ways that Python's notation doesn't show.
    CallSignature signature = fromSchema(entity, *schema);
    if (std::ranges::count(signatures, signature.label, &CallSignature::label) == 0)
      signatures.push_back(std::move(signature));
  }
  if (!signatures.empty() || !entity.type) return signatures;

  if (const auto* function = entity.type->cast<FunctionType>()) {
    SignatureWriter writer(entity.name);
    for (const TypePtr& parameter : function->parameters()) writer.add("", spell(parameter));
    return {writer.finish(spell(function->result()))};
  }
  const std::optional<Entity> call = memberOf(script, {.type = entity.type}, "__call__");
  return call && call->kind == Kind::Method ? signaturesOf(script, *call) : signatures;
}

const Remark& remarkOn(const CheckedScript& script, const Entity& entity) {
  const std::vector<const FunctionSchema*>& overloads = entity.documentation.overloads;
  const auto& operators = script.frontendOptions().operator_remarks;
  const auto found = overloads.empty() ? operators.end() : operators.find(overloads[0]->name());
  return found != operators.end() ? found->second : entity.documentation.remark;
}

std::string docstringOf(CheckedScript& script, const Entity& entity) {
  if (const check::Module* module = scriptModuleOf(entity))
    return docstringIn(module->ast().body());
  if (const ast::FunctionDef* def = functionOf(entity)) return docstringIn(def->body);
  if (entity.binding == nullptr) return remarkOn(script, entity).docstring;
  if (entity.binding->is_parameter) return "";
  const ast::Stmt* statement = entity.binding->statements.front();
  if (const auto* def = statement->dynCast<ast::ClassDef>()) return docstringIn(def->body);

  // A string after an assignment in a module or a class documents it.
  const NameScope& scope = *entity.binding->scope;
  if (scope.form != NameScope::Form::Module && scope.form != NameScope::Form::Class) return "";
  const ast::Block block = scope.definition != nullptr ? scope.definition->as<ast::ClassDef>().body
                                                       : scope.module->ast().body();
  const auto* found = std::ranges::find(block, statement);
  return found != block.end() ? docstringIn({found + 1, block.end()}) : "";
}

std::string declarationOf(CheckedScript& script, const Entity& entity) {
  if (entity.kind == Kind::Module) return absl::StrCat("module ", entity.name);
  if (entity.kind != Kind::Class && !isCallableKind(entity.kind)) {
    const std::string type = typeTextOf(script, entity);
    std::string text = absl::StrCat(entity.name, type.empty() ? "" : ": ", type);
    if (entity.kind == Kind::Constant) {
      if (const std::optional<IValue> value = entity.value->constant())
        absl::StrAppend(&text, " = ", shortRepr(*value));
    }
    return text;
  }
  if (entity.kind == Kind::Class && entity.binding != nullptr && entity.value &&
      scriptClassOf(entity) == nullptr && !entity.binding->statements[0]->is<ast::ClassDef>()) {
    const std::string meaning = spell(entity.value->asType());
    if (!meaning.empty()) return absl::StrCat("type ", entity.name, " = ", meaning);
  }
  const std::string_view keyword = entity.kind == Kind::Class ? "class " : "def ";
  const std::vector<CallSignature> signatures = signaturesOf(script, entity);
  std::vector<std::string> lines;
  for (const CallSignature& signature : signatures) {
    if (lines.size() == kMaxOverloadsShown) {
      lines.push_back(absl::StrCat("# and ", signatures.size() - kMaxOverloadsShown, " more"));
      break;
    }
    lines.push_back(absl::StrCat(keyword, signature.label));
  }
  if (!lines.empty()) return absl::StrJoin(lines, "\n");
  return absl::StrCat(keyword, entity.name, entity.kind == Kind::Class ? "" : "(...)");
}

std::string detailOf(CheckedScript& script, const Entity& entity) {
  if (entity.kind != Kind::Class && !isCallableKind(entity.kind)) return typeTextOf(script, entity);
  const std::vector<CallSignature> signatures = signaturesOf(script, entity);
  return signatures.empty() ? "" : signatures.front().label;
}

}  // namespace wick::ide
