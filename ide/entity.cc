#include "wick/ide/entity.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/ide/wording.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/types.h"

namespace wick::ide {
namespace {

using check::ScriptClass;
using ValueRole = SugaredValue::Role;

// Imports may lead to one another in a circle.
constexpr int kMaxImportsFollowed = 16;

Entity bindingEntity(CheckedScript& script, const NameBinding& binding, int depth);

const NameBinding* bindingNamed(const NameScope* scope, std::string_view name) {
  return scope != nullptr ? scope->find(scope->module->ast().find(name)) : nullptr;
}

const NameScope* bodyOf(CheckedScript& script, ScriptClass& owner) {
  return script.names(owner.module()).scopeOf(owner.range());
}

// The members of an object of this type, in the order in which they are searched.
std::vector<Members*> membersOfType(CheckedScript& script, const TypePtr& type) {
  std::vector<Members*> all;
  Emitter& emitter = Emitter::of(script.session().scratchFunction(script.module()));
  if (Members* own = findMembers(emitter, type)) all.push_back(own);
  if (const auto* as_class = type->cast<ClassType>()) {
    if (as_class->isNamedTuple()) all.push_back(&tupleMembers());
    if (as_class->isException()) all.push_back(&exceptionMembers());
  }
  return all;
}

void adoptValue(Entity& entity, SugaredValuePtr value) {
  value->document(entity.documentation);
  if (value->role() == ValueRole::Module) {
    entity.kind = Kind::Module;
  } else if (value->role() == ValueRole::Value) {
    const std::optional<IValue> constant = value->constant();
    if (constant) entity.kind = constant->isEnum() ? Kind::EnumMember : Kind::Constant;
    if (!entity.type) entity.type = value->valueType();
  } else if (value->asType() || dynamic_cast<ScriptClass*>(value.get()) != nullptr ||
             value->kind().starts_with("class ")) {
    entity.kind = Kind::Class;
  } else if (value->intrinsic() != Intrinsic::None) {
    entity.kind =
        infoOf(value->intrinsic()).use == IntrinsicInfo::Use::Call ? Kind::Function : Kind::Class;
  } else {
    entity.kind = Kind::Function;
  }
  entity.value = std::move(value);
}

std::optional<Entity> valueEntity(CheckedScript& script, std::string_view name,
                                  SugaredValuePtr value) {
  if (!value || value == check::poisonValue()) return std::nullopt;
  const NameScope* body = nullptr;
  if (auto* owner = dynamic_cast<ScriptClass*>(value.get())) body = bodyOf(script, *owner);
  if (const auto* function = dynamic_cast<check::ScriptFunction*>(value.get());
      function != nullptr && function->def() != nullptr) {
    body = script.names(function->module).scopeOf(function->def()->name.range);
  }
  if (body != nullptr) {
    // Its type parameters may have a scope of their own.
    const NameScope* outer = body->parent;
    if (outer->form == NameScope::Form::Expression) outer = outer->parent;
    const NameBinding* binding = bindingNamed(outer, name);
    if (binding != nullptr && std::ranges::count(binding->statements, body->definition) != 0)
      return bindingEntity(script, *binding, kMaxImportsFollowed);
  }
  Entity entity = {.name = std::string(name)};
  adoptValue(entity, std::move(value));
  if (const check::Module* module = scriptModuleOf(entity)) {
    const uint32_t start = module->ast().source().base();
    entity.origin = entity.definition = {start, start};
  }
  return entity;
}

// Where a method first assigns this attribute of the class's own; nowhere if none does.
SourceRange assignmentOf(CheckedScript& script, ScriptClass& owner, std::string_view name) {
  for (const check::ClassAttribute& attribute : owner.attributes()) {
    const bool is_mangled = check::isPrivateName(name) && attribute.name.ends_with(name);
    if ((attribute.name == name || is_mangled) && attribute.original == nullptr &&
        script.text(attribute.range).ends_with(name)) {
      return {attribute.range.end - static_cast<uint32_t>(name.size()), attribute.range.end};
    }
  }
  return {};
}

// Where the class's methods assign attributes of `self`. The checker takes one that is assigned
// late for a slip, until something reads it.
std::vector<const Mention*> writesToSelf(CheckedScript& script, ScriptClass& owner) {
  std::vector<const Mention*> writes;
  const NameScope* body = bodyOf(script, owner);
  for (const Mention& mention : script.names(owner.module()).mentions()) {
    if (mention.is_write && mention.role == Mention::Role::Attribute &&
        mention.scope->parent == body && script.text(mention.expr->range) == "self") {
      writes.push_back(&mention);
    }
  }
  return writes;
}

// The definition of this member in the furthest base that has one.
SourceRange originOfMember(CheckedScript& script, ScriptClass& owner, std::string_view name) {
  for (ScriptClass* base : std::views::reverse(owner.lineage())) {
    if (base != &owner && (check::isPrivateName(name) || name == "__init__")) continue;
    if (const NameBinding* binding = bindingNamed(bodyOf(script, *base), name))
      return binding->name.range;
    if (const SourceRange assignment = assignmentOf(script, *base, name); assignment.valid())
      return assignment;
  }
  return {};
}

// The parameter of this name in the first `def` of `function` that has one; nowhere if none does.
SourceRange firstParameterNamed(const NameBinding* function, std::string_view name) {
  if (function == nullptr) return {};
  for (const ast::Stmt* statement : function->statements) {
    const auto* def = statement->dynCast<ast::FunctionDef>();
    if (def == nullptr || def->name.symbol != function->name.symbol) continue;
    for (const ast::Parameter& parameter : def->params) {
      if (parameter.name && function->scope->module->name(parameter.name) == name)
        return parameter.name.range;
    }
  }
  return {};
}

// One keyword reaches a parameter of each of a function's overloads, and of a method's overrides.
SourceRange originOfParameter(CheckedScript& script, const NameBinding& parameter) {
  const NameScope& body = *parameter.scope;
  if (body.form != NameScope::Form::Function) return parameter.name.range;
  const auto& def = body.definition->as<ast::FunctionDef>();
  const NameScope* outer = body.parent;
  if (outer->form == NameScope::Form::Expression) outer = outer->parent;
  const std::string_view function = body.module->name(def.name);
  const std::string_view name = body.module->name(parameter.name);
  ScriptClass* owner = outer->form == NameScope::Form::Class ? script.classOf(*outer) : nullptr;
  const bool is_receiver = owner != nullptr &&
                           def.params.front().name.range == parameter.name.range &&
                           !hasDecorator(body.module->ast(), def, "staticmethod");
  if (is_receiver) return parameter.name.range;
  if (owner != nullptr && function != "__init__" && !check::isPrivateName(function)) {
    for (ScriptClass* base : std::views::reverse(owner->lineage())) {
      const SourceRange found =
          firstParameterNamed(bindingNamed(bodyOf(script, *base), function), name);
      if (found.valid()) return found;
    }
  }
  const SourceRange found = firstParameterNamed(bindingNamed(outer, function), name);
  return found.valid() ? found : parameter.name.range;
}

// Searches the lineage from `first` on.
std::optional<Entity> classMember(CheckedScript& script, ScriptClass& owner, std::string_view name,
                                  size_t first = 0) {
  for (ScriptClass* base : owner.lineage() | std::views::drop(first)) {
    if (const NameBinding* binding = bindingNamed(bodyOf(script, *base), name))
      return entityOf(script, *binding);
    if (const SourceRange assignment = assignmentOf(script, *base, name); assignment.valid()) {
      return Entity{.kind = Kind::Attribute,
                    .name = std::string(name),
                    .definition = assignment,
                    .origin = originOfMember(script, *base, name),
                    .type = base->knownAttributeType(name)};
    }
  }
  return std::nullopt;
}

std::optional<Entity> objectMember(CheckedScript& script, const TypePtr& type,
                                   std::string_view name) {
  if (isAbstract(*type, Abstract::Class)) {
    const SugaredValuePtr named = script.session().classNamedBy(type->containedType(0));
    return named ? memberOf(script, {.kind = Kind::Class, .value = named}, name) : std::nullopt;
  }
  ScriptClass* owner = script.session().classOf(type);
  if (owner != nullptr) {
    if (std::optional<Entity> member = classMember(script, *owner, name)) {
      member->receiver = type;
      return member;
    }
  }
  // Anything may be asked of an `Any`, or of a class that is half written.
  if (type->is<AnyType>()) return std::nullopt;
  for (Members* members : membersOfType(script, type)) {
    const bool is_attribute = members->hasAttribute(type, name);
    if (!is_attribute && !members->hasMethod(type, name)) continue;
    if (owner != nullptr && owner->isBroken() && members == owner->instanceMembers()) continue;
    Entity member = {.kind = is_attribute ? Kind::Attribute : Kind::Method,
                     .name = std::string(name),
                     .receiver = type};
    members->documentMember(type, name, member.documentation);
    if (is_attribute && !member.documentation.overloads.empty()) {
      member.type = member.documentation.overloads.front()->resultType();
      member.documentation.overloads.clear();
    }
    if (!is_attribute && !member.documentation.spelling.empty())
      member.first_parameter = members->parameterType(type, name, 0, "");
    return member;
  }
  if (owner == nullptr) return std::nullopt;
  for (const Mention* write : writesToSelf(script, *owner)) {
    const SourceRange range = write->name.range;
    if (script.text(range) == name) {
      return Entity{
          .kind = Kind::Attribute, .name = std::string(name), .definition = range, .origin = range};
    }
  }
  return std::nullopt;
}

std::optional<Entity> staticMember(CheckedScript& script, const Entity& owner,
                                   std::string_view name, int depth) {
  if (ScriptClass* named = scriptClassOf(owner)) {
    if (std::optional<Entity> member = classMember(script, *named, name)) return member;
  }
  SugaredValuePtr value = owner.value->member(name);
  if (check::Module* module = scriptModuleOf(owner); module != nullptr && value) {
    if (const NameBinding* binding = bindingNamed(&script.names(*module).moduleScope(), name))
      return bindingEntity(script, *binding, depth + 1);
  }
  return valueEntity(script, name, std::move(value));
}

std::optional<Entity> importedEntity(CheckedScript& script, check::Module& module,
                                     const ast::ImportFrom& statement, const ast::ImportAlias& name,
                                     int depth) {
  const std::string_view wanted = module.name(name.path.front());
  if (const auto source = valueEntity(script, "", check::findImportedModule(module, statement));
      source && scriptModuleOf(*source) != &module) {
    if (std::optional<Entity> member = staticMember(script, *source, wanted, depth)) return member;
  }
  return valueEntity(script, wanted, check::resolveImport(module, statement, name.bound().symbol));
}

std::optional<Entity> followImport(CheckedScript& script, const NameBinding& binding, int depth) {
  check::Module& module = *binding.scope->module;
  const ast::Stmt& statement = *binding.statements.front();
  const auto* from = statement.dynCast<ast::ImportFrom>();
  for (const ast::ImportAlias& name :
       from != nullptr ? from->names : statement.as<ast::Import>().names) {
    if (name.bound().symbol != binding.name.symbol) continue;
    std::optional<Entity> entity =
        from != nullptr
            ? importedEntity(script, module, *from, name, depth)
            : valueEntity(script, module.name(name.alias ? name.path.back() : name.bound()),
                          check::resolveImport(module, statement, binding.name.symbol));
    if (entity && name.alias && name.alias.symbol != name.path.back().symbol)
      entity->origin = name.alias.range;
    return entity;
  }
  return std::nullopt;
}

void describeClassMember(CheckedScript& script, const NameBinding& binding, Entity& entity) {
  const Ast& ast = binding.scope->module->ast();
  if (const ast::FunctionDef* def = functionOf(entity)) {
    const bool is_property =
        hasDecorator(ast, *def, "property") || hasDecorator(ast, *def, "cached_property");
    entity.kind = is_property ? Kind::Attribute : Kind::Method;
    if (is_property) entity.type = script.resultOf(*def);
  } else if (entity.kind != Kind::Class) {
    entity.kind = Kind::Attribute;
  }
  ScriptClass* owner = script.classOf(*binding.scope);
  if (owner == nullptr) return;
  entity.origin = originOfMember(script, *owner, entity.name);
  if (entity.kind != Kind::Attribute || entity.type) return;
  entity.type = owner->knownAttributeType(entity.name);
  if (entity.type || functionOf(entity) != nullptr) return;
  if (const SugaredValuePtr value = owner->member(entity.name); value && value->constant()) {
    adoptValue(entity, value);
  } else if (const auto* assignment = binding.statements.front()->dynCast<ast::Assign>()) {
    entity.type = script.findingAt(assignment->value->range).type;
  }
}

void adoptFinding(Entity& entity, CheckedScript::Finding finding) {
  if (finding.type && entity.kind != Kind::Class) entity.type = std::move(finding.type);
  if (finding.value && !entity.value) entity.value = std::move(finding.value);
}

Entity bindingEntity(CheckedScript& script, const NameBinding& binding, int depth) {
  check::Module& module = *binding.scope->module;
  const ast::Stmt& first = *binding.statements.front();
  if (check::isImport(first) && depth < kMaxImportsFollowed) {
    if (std::optional<Entity> imported = followImport(script, binding, depth))
      return *std::move(imported);
  }
  Entity entity = {
      .kind = binding.is_parameter ? Kind::Parameter : Kind::Variable,
      .name = std::string(module.name(binding.name)),
      .binding = &binding,
      .definition = binding.name.range,
      .origin = binding.is_parameter ? originOfParameter(script, binding) : binding.name.range};
  const NameScope* body = script.names(module).scopeOf(binding.name.range);
  if (body != nullptr && body->form == NameScope::Form::Function) {
    entity.kind = Kind::Function;
  } else if (body != nullptr) {
    entity.kind = Kind::Class;
    if (ScriptClass* named = script.classOf(*body)) entity.value = unowned(*named);
  } else {
    adoptFinding(entity, script.findingAt(binding.name.range));
    check::Definition* definition =
        binding.scope->parent == nullptr ? module.definition(binding.name.symbol) : nullptr;
    const SugaredValuePtr value = definition != nullptr ? module.resolve(*definition) : nullptr;
    if (value && definition->variable == nullptr && value != check::poisonValue())
      adoptValue(entity, value);
  }
  if (binding.scope->form == NameScope::Form::Class) describeClassMember(script, binding, entity);
  return entity;
}

// The module that a part of a dotted name in an import ends.
std::optional<Entity> mentionedModule(CheckedScript& script, const Mention& mention) {
  const auto* from = mention.statement->dynCast<ast::ImportFrom>();
  std::string name = from != nullptr ? packageAt(script, from->level) : "";
  ast::Span<ast::Identifier> path;
  if (from != nullptr) {
    path = from->module;
  } else {
    for (const ast::ImportAlias& alias : mention.statement->as<ast::Import>().names) {
      if (alias.path.front().range.begin <= mention.name.range.begin) path = alias.path;
    }
  }
  for (const ast::Identifier& part : path) {
    name += script.module().name(part);
    if (part.range == mention.name.range) break;
    name += '.';
  }
  return moduleNamed(script, name);
}

std::optional<Entity> attributeEntity(CheckedScript& script, const NameScope& scope,
                                      const ast::Expr& object, const ast::Identifier& name,
                                      SourceRange whole) {
  const std::optional<Entity> owner = entityOf(script, scope, object);
  std::optional<Entity> member =
      owner ? memberOf(script, *owner, scope.module->name(name)) : std::nullopt;
  CheckedScript::Finding finding = script.findingAt(whole);
  if (!member && finding.type) {
    member = {.kind = Kind::Attribute,
              .name = std::string(scope.module->name(name)),
              .receiver = owner ? owner->type : nullptr};
  }
  if (member) adoptFinding(*member, std::move(finding));
  return member;
}

}  // namespace

Entity entityOf(CheckedScript& script, const NameBinding& binding) {
  return bindingEntity(script, binding, 0);
}

std::optional<Entity> entityNamed(CheckedScript& script, const NameScope& scope,
                                  std::string_view name, SourceRange range) {
  check::Module& module = *scope.module;
  const ast::Symbol symbol = module.ast().find(name);
  std::optional<Entity> entity;
  if (const NameBinding* binding = findBinding(scope, {symbol, range})) {
    entity = entityOf(script, *binding);
  } else if (module.ownMember(name)) {
    for (const ast::Stmt* statement : std::views::reverse(module.ast().body())) {
      const auto* from = statement->dynCast<ast::ImportFrom>();
      if (entity || from == nullptr || !from->is_star) continue;
      if (const auto source = valueEntity(script, "", check::findImportedModule(module, *from)))
        entity = memberOf(script, *source, name);
    }
  } else {
    check::Session& session = script.session();
    entity = valueEntity(
        script, name,
        symbol ? module.lookup(symbol, range)
               : session.names().resolveValue(name, session.scratchFunction(module), range));
  }
  CheckedScript::Finding finding = script.findingAt(range);
  // A host's resolver may know a name only inside a function.
  if (!entity && finding.type) entity = {.name = std::string(name)};
  if (entity) adoptFinding(*entity, std::move(finding));
  return entity;
}

std::optional<Entity> entityOf(CheckedScript& script, const NameScope& scope,
                               const ast::Expr& expr) {
  if (const auto* name = expr.dynCast<ast::Name>())
    return entityNamed(script, scope, scope.module->name(name->symbol), expr.range);
  if (const auto* attribute = expr.dynCast<ast::Attribute>())
    return attributeEntity(script, scope, *attribute->value, attribute->attr, expr.range);
  if (const auto* call = expr.dynCast<ast::Call>();
      call != nullptr && script.text(call->func->range) == "super") {
    for (const NameScope* outer = &scope; outer != nullptr; outer = outer->parent) {
      if (outer->form == NameScope::Form::Class) return Entity{.subclass = script.classOf(*outer)};
    }
  }
  Entity entity;
  adoptFinding(entity, script.findingAt(expr.range));
  if (entity.type || entity.value) return entity;
  // `Stack[int]`
  const auto* generic = expr.dynCast<ast::Subscript>();
  std::optional<Entity> head =
      generic != nullptr ? entityOf(script, scope, *generic->value) : std::nullopt;
  return head && head->kind == Kind::Class ? head : std::nullopt;
}

std::optional<Entity> entityOf(CheckedScript& script, const Mention& mention) {
  check::Module& module = *mention.scope->module;
  const std::string_view name = module.name(mention.name);
  switch (mention.role) {
    case Mention::Role::Name:
      return entityNamed(script, *mention.scope, name, mention.name.range);
    case Mention::Role::Attribute:
      return attributeEntity(script, *mention.scope, *mention.expr, mention.name,
                             mention.expr->range.to(mention.name.range));
    case Mention::Role::Keyword: {
      const std::optional<Entity> callee = entityOf(script, *mention.scope, *mention.expr);
      return callee ? parameterOf(script, *callee, name) : std::nullopt;
    }
    case Mention::Role::Module:
      return mentionedModule(script, mention);
    case Mention::Role::Imported:
      break;
  }
  const auto& statement = mention.statement->as<ast::ImportFrom>();
  for (const ast::ImportAlias& alias : statement.names) {
    if (alias.path.front().range == mention.name.range)
      return importedEntity(script, module, statement, alias, 0);
  }
  return std::nullopt;
}

std::optional<Entity> moduleNamed(CheckedScript& script, std::string_view name) {
  return valueEntity(script, name, script.session().import(name, {}));
}

std::string packageAt(const CheckedScript& script, uint32_t level) {
  if (level == 0) return "";
  const ModuleOptions& options = script.module().options();
  std::string name = options.name;
  for (uint32_t up = options.is_package ? 1 : 0; up < level && !name.empty(); ++up) {
    const size_t dot = name.rfind('.');
    name.resize(dot == std::string::npos ? 0 : dot);
  }
  return name.empty() ? name : absl::StrCat(name, ".");
}

std::optional<Entity> memberOf(CheckedScript& script, const Entity& owner, std::string_view name) {
  if (owner.subclass != nullptr) {
    std::optional<Entity> member = classMember(script, *owner.subclass, name, 1);
    if (member) member->receiver = &owner.subclass->type();
    return member;
  }
  if (owner.value && owner.value->role() != ValueRole::Value)
    return staticMember(script, owner, name, 0);
  if (!owner.type) return std::nullopt;
  for (const TypePtr& alternative : alternativesOf(owner.type)) {
    if (std::optional<Entity> member = objectMember(script, alternative, name)) return member;
  }
  return std::nullopt;
}

std::optional<Entity> parameterOf(CheckedScript& script, const Entity& callee,
                                  std::string_view name) {
  if (ScriptClass* named = scriptClassOf(callee)) {
    const std::optional<Entity> initializer = classMember(script, *named, "__init__");
    const check::ScriptFunction* used = named->findMethod("__init__");
    return initializer && used != nullptr && used->def() != nullptr
               ? parameterOf(script, *initializer, name)
               : classMember(script, *named, name);
  }
  if (callee.name == "_replace" && callee.receiver)
    return objectMember(script, callee.receiver, name);
  const ast::FunctionDef* def = functionOf(callee);
  if (def == nullptr) return std::nullopt;
  const NameBinding* parameter =
      bindingNamed(script.names(*callee.binding->scope->module).scopeOf(def->name.range), name);
  if (parameter == nullptr || !parameter->is_parameter) return std::nullopt;
  return entityOf(script, *parameter);
}

std::vector<std::string> memberNamesOf(CheckedScript& script, const Entity& owner) {
  std::vector<std::string> names;
  const auto add = [&](const std::vector<std::string>& more) {
    names.insert(names.end(), more.begin(), more.end());
  };
  const auto add_written = [&](ScriptClass* named) {
    if (named == nullptr) return;
    for (ScriptClass* base : named->lineage()) {
      const NameScope* body = bodyOf(script, *base);
      if (body == nullptr) continue;
      for (const auto& [symbol, binding] : body->bindings)
        names.emplace_back(base->module().name(symbol));
    }
  };
  add_written(owner.subclass);
  if (owner.value && owner.value->role() != ValueRole::Value) {
    add_written(scriptClassOf(owner));
    add(owner.value->memberNames());
  } else if (owner.type) {
    for (const TypePtr& alternative : alternativesOf(owner.type)) {
      if (ScriptClass* named = script.session().classOf(alternative)) {
        add_written(named);
        for (const Mention* write : writesToSelf(script, *named))
          names.emplace_back(script.text(write->name.range));
      }
      for (Members* members : membersOfType(script, alternative)) add(members->names(alternative));
    }
  }
  return names;
}

std::string identityOf(CheckedScript& script, const Entity& entity) {
  if (const Source* source = script.result().sources().find(entity.origin))
    return absl::StrCat(source->name(), ":", entity.origin.begin - source->base());
  if (const Remark& remark = remarkOn(script, entity); !remark.file.empty())
    return absl::StrCat(remark.file, ":", remark.line, ":", remark.column);
  if (!entity.receiver) return entity.value ? entity.value->kind() : entity.name;
  const std::string owner = entity.receiver->annotation_str();
  return absl::StrCat(owner.substr(0, owner.find('[')), ".", entity.name);
}

ScriptClass* scriptClassOf(const Entity& entity) {
  return dynamic_cast<ScriptClass*>(entity.value.get());
}

check::Module* scriptModuleOf(const Entity& entity) {
  const SugaredValuePtr& script = entity.documentation.script;
  return dynamic_cast<check::Module*>(script ? script.get() : entity.value.get());
}

const ast::FunctionDef* functionOf(const Entity& entity) {
  if (entity.binding == nullptr || entity.binding->is_parameter) return nullptr;
  const Ast& ast = entity.binding->scope->module->ast();
  for (const ast::Stmt* statement : std::views::reverse(entity.binding->statements)) {
    const auto* def = statement->dynCast<ast::FunctionDef>();
    if (def != nullptr && def->name.symbol == entity.binding->name.symbol &&
        !hasDecorator(ast, *def, "setter") && !hasDecorator(ast, *def, "deleter")) {
      return def;
    }
  }
  return nullptr;
}

}  // namespace wick::ide
