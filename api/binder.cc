#include "wick/api/binder.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/api/bindings.h"
#include "wick/api/declarations.h"
#include "wick/api/docstring.h"
#include "wick/api/host_error.h"
#include "wick/types/schema/alias_info.h"
#include "wick/types/schema/schema_parser.h"

namespace wick {
namespace {

using internal::HostFunction;
using Purpose = Declarations::Purpose;
using Target = Bindings::Target;

template <typename... Pieces>
absl::Status mistake(const Pieces&... pieces) {
  return absl::InvalidArgumentError(absl::StrCat(pieces...));
}

absl::Status hasNoScriptType(std::string_view what) {
  return mistake(what,
                 " has a C++ type that scripts don't know: name its class or enum with `bindClass` "
                 "or `bindEnum`, and give maps and sets keys that a script can hash");
}

absl::StatusOr<IValue> defaultFor(const Param& param, const TypePtr& type, const HostTypes& types) {
  Conversion conversion(types);
  const IValue value = param.default_value(conversion);
  if (!conversion.status().ok()) return conversion.status();
  if (std::optional<IValue> fitted = asValueOf(type, value)) return *std::move(fitted);
  return mistake("it is `", value.repr(), "`, which is no `", type->annotation_str(), "`");
}

absl::StatusOr<FunctionSchema> schemaOf(const std::string& name, const HostFunction& function,
                                        const Params& params, bool has_self,
                                        const HostTypes& types) {
  const size_t first = has_self ? std::min<size_t>(1, function.parameters.size()) : 0;
  const size_t count = function.parameters.size() - first;
  if (!params.empty() && params.size() != count) {
    return mistake("`", name, "` is given ", params.size(), " parameter names, and has ", count,
                   " parameters");
  }

  std::vector<Argument> arguments;
  for (size_t i = 0; i < function.parameters.size(); ++i) {
    const Param* param = i >= first && !params.empty() ? &params[i - first] : nullptr;
    std::string label = i < first          ? "self"
                        : param != nullptr ? param->name
                                           : absl::StrCat("arg", i - first);
    const std::string place = absl::StrCat("parameter `", label, "` of `", name, "`");
    const TypePtr type = function.parameters[i].type(types);
    if (type->hasError()) return hasNoScriptType(place);

    std::optional<IValue> default_value;
    if (param != nullptr && param->default_value) {
      const absl::StatusOr<IValue> value = defaultFor(*param, type, types);
      if (!value.ok()) return mistake(place, " has a bad default: ", value.status().message());
      default_value = *value;
    }
    std::optional<AliasInfo> alias;
    if (function.parameters[i].is_written) {
      const std::string set = absl::StrCat("a", i);
      alias = {.before_sets = {set}, .after_sets = {set}, .is_write = true};
    }
    arguments.emplace_back(std::move(label), type, std::nullopt, std::move(default_value),
                           /*kwarg_only=*/false, std::move(alias));
  }

  const TypePtr result = function.result(types);
  if (result->hasError()) return hasNoScriptType(absl::StrCat("the result of `", name, "`"));
  std::vector<Argument> returns;
  if (result != NoneType::get()) returns.emplace_back("", result);
  return FunctionSchema(name, "", std::move(arguments), std::move(returns));
}

absl::Status define(const Target& target, const absl::StatusOr<const FunctionSchema*>& schema,
                    runtime::Operator implementation) {
  if (schema.ok()) target.linker.define(**schema, std::move(implementation));
  return schema.status();
}

absl::Status addType(const Target& target, TypeKey key, const absl::StatusOr<ClassTypePtr>& type,
                     const internal::BaseLink& link = {}) {
  if (!type.ok() || target.linker.types().add(key, *type, link)) return type.status();
  return mistake("the C++ type of `", (*type)->qualifiedName(), "` is already bound as `",
                 target.linker.types().find(key)->annotation_str(), "`");
}

// A program's constants hold only what the VM itself understands.
bool holdsObjects(const TypePtr& type) {
  const auto* as_class = type->cast<ClassType>();
  if (as_class != nullptr) return !as_class->isEnum();
  return type->is<TensorType>() || std::ranges::any_of(type->containedTypes(), holdsObjects);
}

}  // namespace

void Binder::add(Purpose purpose, std::string_view name, HostFunction function, Params params) {
  const bool has_self =
      purpose == Purpose::Method || purpose == Purpose::Getter || purpose == Purpose::Setter;
  bindings_->addMember([=, name = qualify(scope_, name), function = std::move(function),
                        params = std::move(params)](const Target& target) {
    const HostTypes& types = target.linker.types();
    absl::StatusOr<FunctionSchema> schema = schemaOf(name, function, params, has_self, types);
    if (!schema.ok()) return schema.status();
    const absl::StatusOr<const FunctionSchema*> added =
        target.declarations.addSchema(purpose, *std::move(schema));
    return function.link ? define(target, added, function.link(types)) : added.status();
  });
}

Binder& Binder::defDynamic(std::string signature, DynamicFunction function) {
  runtime::GeneralOperator implementation =
      [function = std::move(function)](runtime::Instance& caller, std::span<IValue> values) {
        return internal::callHost([&] { return function(Instance::of(caller), values); });
      };
  bindings_->addMember([scope = scope_, signature = std::move(signature),
                        implementation = std::move(implementation)](const Target& target) {
    const ResolverPtr names = makeDeclarationResolver({ResolverPtr(), &target.declarations});
    const absl::StatusOr<FunctionSchema> schema =
        parseSchema(signature, [&](std::string_view name) { return names->resolveType(name, {}); });
    if (!schema.ok()) return mistake("in `", signature, "`: ", schema.status().message());
    if (absl::StrContains(schema->name(), "::")) {
      const absl::StatusOr<const FunctionSchema*> added = target.operators.add(*schema);
      if (added.ok()) target.declarations.addOperator(**added);
      return define(target, added, implementation);
    }
    FunctionSchema qualified(qualify(scope, schema->name()), schema->overload_name(),
                             schema->arguments(), schema->returns(), schema->is_vararg());
    return define(target, target.declarations.addSchema(Purpose::Function, std::move(qualified)),
                  implementation);
  });
  return *this;
}

void Binder::addConstant(std::string_view name, internal::TypeOf type_of,
                         internal::LateValue make_value) {
  bindings_->addMember([type_of, name = qualify(scope_, name),
                        make_value = std::move(make_value)](const Target& target) {
    Conversion conversion(target.linker.types());
    const IValue value = make_value(conversion);
    const TypePtr type = type_of != nullptr ? type_of(conversion.types()) : value.type();
    if (type->hasError()) return hasNoScriptType(absl::StrCat("`", name, "`"));
    if (!conversion.status().ok()) return mistake("`", name, "`: ", conversion.status().message());
    if (!holdsObjects(type)) return target.declarations.addConstant(name, type, value);
    return define(target,
                  target.declarations.addSchema(Purpose::Variable, {name, "", {}, {{"", type}}}),
                  [value](runtime::Instance&, std::span<IValue>) { return IValue(value); });
  });
}

Binder& Binder::doc(std::string_view text) {
  Bindings::Step* last = bindings_->lastStep();
  if (last == nullptr) {
    bindings_->addMember(
        [](const Target&) { return mistake("`doc` must follow what it is about"); });
    return *this;
  }
  *last = [step = std::move(*last), remark = Remark{cleanDocstring(text)}](const Target& target) {
    absl::Status status = step(target);
    if (status.ok()) target.declarations.remarkOnLast(remark);
    return status;
  };
  return *this;
}

Binder Binder::bindNamespace(std::string_view name) {
  bindings_->addScope([name = qualify(scope_, name)](const Target& target) {
    return target.declarations.addNamespace(name);
  });
  return {bindings_, qualify(scope_, name)};
}

void Binder::addEnum(std::string_view name, TypeKey key,
                     std::vector<ClassType::EnumMember> members) {
  bindings_->addScope(
      [key, name = qualify(scope_, name), members = std::move(members)](const Target& target) {
        return addType(target, key, target.declarations.addEnum(name, members));
      });
}

Binder Binder::addInterface(std::string_view name, TypeKey key) {
  bindings_->addScope([key, name = qualify(scope_, name)](const Target& target) {
    return addType(target, key, target.declarations.addInterface(name));
  });
  return {bindings_, qualify(scope_, name)};
}

Binder Binder::addClass(std::string_view name, TypeKey key, const internal::BaseLink& link) {
  bindings_->addScope([key, link, name = qualify(scope_, name)](const Target& target) {
    const TypePtr base = link.base != nullptr ? target.linker.types().find(link.base) : nullptr;
    if (base && base->hasError())
      return Bindings::notYet("the base of `" + name + "` is not bound: name it with `bindClass`");
    const ClassType* base_class = base ? base->expect<ClassType>() : nullptr;
    return addType(target, key, target.declarations.addClass(name, base_class), link);
  });
  return {bindings_, qualify(scope_, name)};
}

}  // namespace wick
