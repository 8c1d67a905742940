#include "wick/api/declarations.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/source/diagnostic.h"
#include "wick/source/source.h"
#include "wick/types/function_type.h"
#include "wick/types/leaf_types.h"

namespace wick {
namespace {

using Kind = Declaration::Kind;

absl::Status refuse(std::string_view name, std::string_view problem) {
  return absl::InvalidArgumentError(absl::StrCat("`", name, "` ", problem));
}

std::string_view lastPart(std::string_view name) { return name.substr(name.rfind('.') + 1); }

absl::Status checkParameters(const FunctionSchema& schema) {
  const std::vector<Argument>& parameters = schema.arguments();
  for (size_t i = 0; i < parameters.size(); ++i) {
    const std::string& name = parameters[i].name();
    const auto problem = [&](std::string_view text) {
      return refuse(schema.name(), absl::StrCat("has a parameter `", name, "` ", text));
    };
    if (!isIdentifier(name)) return problem("whose name a script can't write");
    if (schema.argumentIndexWithName(name) != i) return problem("twice");
    if (i > 0 && parameters[i - 1].default_value() && !parameters[i].default_value() &&
        !parameters[i].kwarg_only()) {
      return problem("with no default, after one that has a default");
    }
  }
  return absl::OkStatus();
}

bool takeTheSame(const FunctionSchema& a, const FunctionSchema& b) {
  return std::ranges::equal(a.arguments(), b.arguments(), {}, &Argument::type, &Argument::type);
}

// Without `self`, and without the parameters that have defaults and that `wanted` leaves out.
TypePtr methodTypeOf(const FunctionSchema& schema, const TypePtr& wanted) {
  const auto* required = wanted ? wanted->cast<FunctionType>() : nullptr;
  std::vector<TypePtr> parameters;
  for (const Argument& parameter : std::span(schema.arguments()).subspan(1)) {
    if (required != nullptr && parameter.default_value() &&
        parameters.size() >= required->parameters().size())
      break;
    parameters.push_back(parameter.type());
  }
  return FunctionType::create(parameters, schema.resultType());
}

}  // namespace

// The parser is the one that knows keywords and Unicode's letters.
bool isIdentifier(std::string_view name) {
  SourceMap sources;
  const absl::StatusOr<const Source*> source = sources.add("", std::string(name));
  if (!source.ok()) return false;
  Diagnostics diagnostics;
  const std::unique_ptr<Ast> ast = parseExpression(**source, diagnostics);
  const ast::Expr& expression = *ast->expression();
  return expression.is<ast::Name>() && ast->name(expression.as<ast::Name>().symbol) == name;
}

std::string qualify(std::string_view scope, std::string_view name) {
  return absl::StrCat(scope, scope.empty() || name.empty() ? "" : ".", name);
}

std::optional<IValue> asValueOf(const TypePtr& type, IValue value) {
  if (value.type()->isSubtypeOf(type)) return value;
  if (!value.isInt() || !FloatType::get()->isSubtypeOf(type)) return std::nullopt;
  return static_cast<double>(value.toInt());
}

std::string_view Declaration::name() const { return lastPart(qualified_name); }

const Declaration* Declarations::find(std::string_view qualified_name) const {
  const auto found = by_name_.find(qualified_name);
  return found != by_name_.end() ? found->second.get() : nullptr;
}

// A value may keep its class alive for longer.
Declarations::~Declarations() {
  for (const MutableClassTypePtr& type : classes_)
    type->isInterface() ? type->dissolve() : type->setMethodLookup(nullptr);
}

const Declaration* Declarations::findMember(const Declaration& scope, std::string_view name) const {
  for (const Declaration* owner = &scope; owner != nullptr; owner = owner->base) {
    if (const Declaration* member = find(qualify(owner->qualified_name, name))) return member;
  }
  return nullptr;
}

absl::StatusOr<Declaration*> Declarations::declare(Kind kind, std::string_view name) {
  if (!isIdentifier(lastPart(name))) return refuse(name, "is not a name that a script can write");
  if (const auto found = by_name_.find(name); found != by_name_.end()) {
    const bool repeats = kind == Kind::Namespace || kind == Kind::Function || kind == Kind::Method;
    if (repeats && found->second->kind == kind) return last_ = found->second.get();
    return refuse(name, "is declared twice");
  }

  Declaration* parent = &root_;
  if (const size_t dot = name.rfind('.'); dot != std::string_view::npos) {
    const auto found = by_name_.find(name.substr(0, dot));
    parent = found != by_name_.end() ? found->second.get() : nullptr;
  }
  if (parent == nullptr || (parent->kind != Kind::Namespace && parent->kind != Kind::Class)) {
    return refuse(name, "is not inside a namespace or a class");
  }
  if ((kind == Kind::Method || kind == Kind::Field) && parent->kind != Kind::Class) {
    return refuse(name, "is not inside a class");
  }

  auto owner = std::make_unique<Declaration>(Declaration{kind, std::string(name)});
  Declaration* declaration = owner.get();
  parent->members.push_back(declaration);
  by_name_.emplace(declaration->qualified_name, std::move(owner));
  return last_ = declaration;
}

absl::Status Declarations::addNamespace(std::string_view name) {
  return declare(Kind::Namespace, name).status();
}

absl::StatusOr<ClassTypePtr> Declarations::addClass(std::string_view name, const ClassType* base) {
  const absl::StatusOr<Declaration*> declared = declare(Kind::Class, name);
  if (!declared.ok()) return declared.status();
  Declaration& declaration = **declared;
  const MutableClassTypePtr type =
      classes_.emplace_back(ClassType::create(name, ClassFlavor::Opaque));
  declaration.type = type;
  type->setMethodLookup([this, &declaration](std::string_view method, const TypePtr& wanted) {
    return offerMethod(declaration, method, wanted);
  });
  if (base != nullptr) {
    type->setBase(base);
    Declaration& parent = *by_name_.at(base->qualifiedName());
    declaration.base = &parent;
    parent.subclasses.push_back(&declaration);
  }
  return ClassTypePtr(type);
}

absl::StatusOr<ClassTypePtr> Declarations::addInterface(std::string_view name) {
  const absl::StatusOr<Declaration*> declared = declare(Kind::Class, name);
  if (!declared.ok()) return declared.status();
  (*declared)->type = classes_.emplace_back(ClassType::create(name, ClassFlavor::Interface));
  return ClassTypePtr(classes_.back());
}

// Arguments are passed by position, so a class may give its parameters other names.
absl::Status Declarations::requireOfInterface(const Declaration& interface, Purpose purpose,
                                              const FunctionSchema& schema) {
  const auto is_plain = [](const Argument& one) {
    return !one.default_value() && !one.kwarg_only();
  };
  if (purpose != Purpose::Method || find(schema.name()) != nullptr ||
      !std::ranges::all_of(schema.arguments(), is_plain)) {
    return refuse(schema.name(),
                  "is in an interface, which has only methods, with no overloads, defaults or "
                  "keyword-only parameters");
  }
  for (const MutableClassTypePtr& type : classes_) {
    if (type.get() == interface.type.get())
      type->addMethod({std::string(lastPart(schema.name())), {}, methodTypeOf(schema, nullptr)});
  }
  return absl::OkStatus();
}

// What a protocol sees of the class's own members. Of overloads, that is the first that fits.
std::optional<ClassType::Method> Declarations::offerMethod(const Declaration& owner,
                                                           std::string_view name,
                                                           const TypePtr& wanted) const {
  const bool assigns = name.ends_with('=');
  const Declaration* member = find(qualify(owner.qualified_name, absl::StripSuffix(name, "=")));
  if (member == nullptr) return std::nullopt;
  if (member->kind == Kind::Field) {
    if (assigns && member->schemas.size() == 1) return std::nullopt;
    const FunctionSchema& accessor = assigns ? *member->schemas.back() : *member->schemas.front();
    return ClassType::Method{std::string(name), {}, methodTypeOf(accessor, nullptr), true};
  }
  if (member->kind != Kind::Method || assigns) return std::nullopt;
  const auto fitting = std::ranges::find_if(member->schemas, [&](const FunctionSchema* schema) {
    return !wanted || methodTypeOf(*schema, wanted)->isSubtypeOf(wanted);
  });
  const FunctionSchema& chosen = fitting != member->schemas.end() ? **fitting : *member->schemas[0];
  // A call is matched against the host's own names, so they need not be the protocol's.
  return ClassType::Method{std::string(name), {}, methodTypeOf(chosen, wanted)};
}

absl::StatusOr<ClassTypePtr> Declarations::addEnum(
    std::string_view name, const std::vector<ClassType::EnumMember>& members) {
  if (members.empty()) return refuse(name, "is an enum with no members");
  const MutableClassTypePtr type = ClassType::create(name, ClassFlavor::Enum);
  absl::flat_hash_set<std::string> values;
  for (const auto& [member, value] : members) {
    const auto problem = [&](std::string_view text) {
      return refuse(absl::StrCat(name, ".", member), text);
    };
    if (!isIdentifier(member)) return problem("is not a name that a script can write");
    if (type->findEnumMember(member)) return problem("is declared twice");
    if (value.tag() != members.front().value.tag()) return problem("has a value of another type");
    if (!values.insert(value.repr()).second) {
      return problem("has the same value as another member");
    }
    type->addEnumMember(member, value);
  }
  const absl::StatusOr<Declaration*> declaration = declare(Kind::Enum, name);
  if (!declaration.ok()) return declaration.status();
  (*declaration)->type = type;
  return ClassTypePtr(type);
}

absl::Status Declarations::addConstant(std::string_view name, TypePtr type, IValue value) {
  const absl::StatusOr<Declaration*> declaration = declare(Kind::Constant, name);
  if (!declaration.ok()) return declaration.status();
  (*declaration)->type = std::move(type);
  (*declaration)->value = std::move(value);
  return absl::OkStatus();
}

absl::StatusOr<Declaration*> Declarations::placeFor(Purpose purpose, const FunctionSchema& schema) {
  const std::string& name = schema.name();
  const auto found = by_name_.find(name);
  Declaration* existing = found != by_name_.end() ? found->second.get() : nullptr;
  switch (purpose) {
    case Purpose::Function:
      return declare(Kind::Function, name);
    case Purpose::Variable:
      return declare(Kind::Variable, name);
    case Purpose::Method:
      return declare(Kind::Method, name);
    case Purpose::Getter:
      return declare(Kind::Field, name);
    case Purpose::Constructor:
      if (existing != nullptr && existing->kind == Kind::Class) return existing;
      return refuse(name, "has a constructor, but is not a class");
    case Purpose::Setter:
      break;
  }
  if (existing == nullptr || existing->kind != Kind::Field || existing->schemas.size() != 1) {
    return refuse(name, "can have a setter only after its getter, and only one");
  }
  if (schema.arguments().size() != 2) return refuse(name, "needs a setter that takes one value");
  return existing;
}

absl::StatusOr<const FunctionSchema*> Declarations::addSchema(Purpose purpose,
                                                              FunctionSchema schema) {
  if (absl::Status status = checkParameters(schema); !status.ok()) return status;
  const size_t count = schema.arguments().size();
  if ((purpose == Purpose::Variable && count != 0) || (purpose == Purpose::Getter && count != 1)) {
    return refuse(schema.name(), "is read like a value, so it can take no arguments");
  }
  if (purpose == Purpose::Method || purpose == Purpose::Getter || purpose == Purpose::Setter) {
    const Declaration* owner = find(schema.name().substr(0, schema.name().rfind('.')));
    if (count == 0 || owner == nullptr || schema.arguments().front().type() != owner->type) {
      return refuse(schema.name(), "must take an object of its class first");
    }
  }

  const Declaration* scope = find(schema.name().substr(
      0, purpose == Purpose::Constructor ? std::string::npos : schema.name().rfind('.')));
  if (scope != nullptr && scope->isInterface()) {
    if (absl::Status status = requireOfInterface(*scope, purpose, schema); !status.ok())
      return status;
  }

  const absl::StatusOr<Declaration*> declaration = placeFor(purpose, schema);
  if (!declaration.ok()) return declaration.status();
  for (const FunctionSchema* other : (*declaration)->schemas) {
    if (takeTheSame(*other, schema)) {
      return refuse(schema.name(), "is declared twice with the same parameter types");
    }
  }
  last_ = *declaration;
  return (*declaration)->schemas.emplace_back(&schemas_.emplace_back(std::move(schema)));
}

void Declarations::addOperator(const FunctionSchema& schema) {
  last_ = &operators_.try_emplace(schema.name(), Declaration{Kind::Function, schema.name()})
               .first->second;
  if (std::ranges::count(last_->schemas, &schema) == 0) last_->schemas.push_back(&schema);
}

void Declarations::remarkOnLast(const Remark& remark) {
  Remark& kept = last_->remark;
  std::string docstring =
      absl::StrCat(kept.docstring, kept.docstring.empty() || remark.docstring.empty() ? "" : "\n\n",
                   remark.docstring);
  if (kept.file.empty()) kept = remark;
  kept.docstring = std::move(docstring);
}

}  // namespace wick
