#include "wick/frontend/check/module/module.h"

#include <algorithm>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/class/typed_dict.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/scripted.h"
#include "wick/frontend/check/module/star_imports.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/source/prefetch.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

class PoisonValue final : public SugaredValue {
 public:
  std::string kind() const override { return "an erroneous name"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr&) override { return emitter.poison(); }
  TypePtr valueType() const override { return ErrorType::get(); }
  SugaredValuePtr member(std::string_view) override { return unowned(*this); }
  TypePtr asType() override { return ErrorType::get(); }
};

class TypeAliasValue final : public SugaredValue {
 public:
  explicit TypeAliasValue(TypePtr type) : type_(std::move(type)) {}
  std::string kind() const override { return absl::StrCat("the type ", quoted(type_)); }
  TypePtr asType() override { return type_; }

  // `Stack[int]()`.
  Operand call(Emitter& emitter, const Call& call) override {
    ScriptClass* named = Context::of(emitter).session.classOf(type_);
    if (named == nullptr) return SugaredValue::call(emitter, call);
    Call typed = call;
    typed.expected = type_;
    return named->call(emitter, typed);
  }

 private:
  TypePtr type_;
};

// Whether an import binds `name` to nothing but the module or the package of that name.
bool bindsPackage(const ast::Stmt& statement, ast::Symbol name) {
  const auto* plain = statement.dynCast<ast::Import>();
  return plain != nullptr && std::ranges::none_of(plain->names, [&](const ast::ImportAlias& alias) {
           return alias.alias && alias.alias.symbol == name;
         });
}

// `(A, B)`, for `except` and `isinstance`, as a union. Null for any other expression.
TypePtr tupleOfClasses(Module& module, const ast::Expr& expr) {
  const auto* tuple = expr.dynCast<ast::Tuple>();
  if (tuple == nullptr) return nullptr;
  std::vector<TypePtr> types;
  for (const ast::Expr* element : tuple->elements) {
    const SugaredValuePtr named = evaluateStatic(module, *element);
    if (!named || !types.emplace_back(named->asType()) || types.back()->hasError()) return nullptr;
  }
  requireDefinedEarlier(module, expr);
  return unionOf(types);
}

}  // namespace

SugaredValuePtr poisonValue() {
  static absl::NoDestructor<PoisonValue> poison;
  return unowned(*poison);
}

SugaredValuePtr typeAsValue(TypePtr type) {
  return std::make_shared<TypeAliasValue>(std::move(type));
}

Module::Module(Session& session, std::unique_ptr<Ast> ast, ModuleOptions options, Module* outer)
    : session_(session),
      ast_(std::move(ast)),
      options_(std::move(options)),
      outer_(outer),
      top_level_(std::make_unique<TopLevel>(*this)) {
  addEntries();
  collectDefinitions();
  findEarlyUses();
}

Module::~Module() = default;

void Module::addEntries() {
  entries_.resize(ast_->symbolCount());
  newest_locals_.resize(ast_->symbolCount());
}

Definition& Module::define(const ast::Identifier& name) {
  Definition*& definition = entry(name.symbol).definition;
  if (definition == nullptr) definition = &definitions_.emplace_back(Definition{name});
  return *definition;
}

void Module::collectDefinitions() {
  constexpr uint32_t kAhead = 8;
  const ast::Block body = ast_->body();
  for (uint32_t index = 0; index < body.size(); ++index) {
    // In a long file they lie far apart, and have left the cache.
    if (index + kAhead < body.size()) prefetchBytes(body[index + kAhead], sizeof(ast::FunctionDef));
    Scan scan;
    scan.add(*body[index]);
    for (const Scan::Name& bound : scan.names) {
      define(bound.identifier).binders.push_back({bound.statement, index});
      if (const auto* def = bound.statement->dynCast<ast::ClassDef>()) classes_.push_back(def);
    }
    if (!isFunctionOrClass(*body[index])) addStarImports(*body[index], index);
    if (!body[index]->flags.has_global_or_nonlocal) continue;
    forEachStmt(*body[index], [&](const ast::Stmt& statement) {
      if (!statement.is<ast::Global>()) return;
      for (const ast::Identifier& name : statement.as<ast::Global>().names) {
        define(name).is_assigned_by_function = true;
      }
    });
  }
}

void Module::addStarImports(const ast::Stmt& statement, uint32_t index) {
  forEachStmt(statement, [&](const ast::Stmt& inner) {
    const auto* import = inner.dynCast<ast::ImportFrom>();
    if (import == nullptr || !import->is_star) return;
    if (!star_imports_) star_imports_ = std::make_unique<StarImports>(*this);
    star_imports_->add(*import, index);
  });
}

void Module::findEarlyUses() {
  uint32_t end = 0;
  for (const Definition& definition : definitions_) {
    if (definition.binders.empty()) continue;
    const Definition::Binder& first = definition.binders[0];
    end = std::max(end, first.index + (isFunctionOrClass(*first.statement) ? 1 : 0));
  }
  const FirstUses uses(*this, options_.is_archive_code ? 0 : end);
  std::vector<Definition*> early;
  for (Definition& definition : definitions_) {
    if (definition.binders.empty()) continue;
    // A `def` or a `class` runs some code before it binds its name.
    const Definition::Binder& first = definition.binders[0];
    const uint32_t bound_at = first.index + (isFunctionOrClass(*first.statement) ? 1 : 0);
    if (uses.isUsedBefore(definition.name.symbol, bound_at) || isBoundInBlock(*this, definition))
      early.push_back(&definition);
  }
  std::ranges::stable_sort(early, {}, [](const Definition* d) { return d->binders[0].index; });
  for (Definition* definition : early) top_level_->addMark(*definition);
}

std::string_view Module::mangle(std::string_view name, SourceRange range) {
  const auto around = std::ranges::partition_point(
      classes_, [&](const ast::ClassDef* def) { return def->range.end < range.end; });
  // An archive's names are those that its objects have.
  if (options_.is_archive_code || around == classes_.end() ||
      range.begin < (*around)->name.range.end) {
    return name;
  }
  const std::string_view owner = ast_->name((*around)->name);
  const size_t first = owner.find_first_not_of('_');
  if (first == std::string_view::npos) return name;
  return *mangled_names_.insert(absl::StrCat("_", owner.substr(first), name)).first;
}

const SugaredValuePtr& Module::resolve(Definition& definition) {
  if (!definition.value && star_imports_) {
    SugaredValuePtr imported =
        star_imports_->find(name(definition.name), [&] { return resolveOwn(definition); });
    if (imported) definition.value = std::move(imported);
  }
  return resolveOwn(definition);
}

const SugaredValuePtr& Module::resolveOwn(Definition& definition) {
  if (definition.value) return definition.value;
  // Types are finite, so inside its own definition an alias stands for `Any`.
  static const absl::NoDestructor<SugaredValuePtr> kAny(typeAsValue(AnyType::get()));
  if (definition.is_alias) return *kAny;
  const Session::Declaring declaring(session_);
  if (definition.is_being_resolved) {
    const bool is_import = isImport(*definition.binders.back().statement);
    session_.diagnostics().error(
        is_import ? Code::ImportCycle : Code::CannotInfer, definition.name.range,
        absl::StrCat("`", name(definition.name), "` is ",
                     is_import ? "imported in a circle of modules, and none defines it"
                               : "defined in terms of itself"));
    definition.value = poisonValue();
  } else if (declaring.isTooDeep(definition.name.range)) {
    definition.value = poisonValue();
  } else {
    definition.is_being_resolved = true;
    definition.value = meaningOf(definition);
  }
  return definition.value;
}

SugaredValuePtr Module::meaningOf(Definition& definition) {
  const auto& binders = definition.binders;
  const ast::Block body = ast_->body();
  const auto any = [&](auto holds) {
    return std::ranges::any_of(binders, [&](const auto& b) { return holds(*b.statement); });
  };
  if (any([](const ast::Stmt& s) { return s.is<ast::ErrorStmt>(); })) return poisonValue();
  if (!any(isDeclaration)) return meaningOfAssigned(definition);

  // In `try: import a` with a fallback, the import is meant. Otherwise the last binding holds, so
  // long as no code can have seen an earlier one.
  const bool has_fallback =
      isImport(*binders[0].statement) && body[binders[0].index]->is<ast::Try>();
  const Definition::Binder& binder = has_fallback ? binders.front() : binders.back();
  const ast::Stmt& statement = *binder.statement;
  // `import a.b` and `import a.c` both bind `a`, and an import may simply be repeated.
  const bool all_import = !any([&](const ast::Stmt& s) {
    const Source& source = ast_->source();
    return !isImport(s) || (source.text(s.range) != source.text(statement.range) &&
                            !bindsPackage(s, definition.name.symbol));
  });
  const bool is_replaced_unseen =
      body[binder.index] == &statement && isDeclaration(statement) &&
      std::all_of(body.begin() + binders[0].index, body.begin() + binder.index,
                  [](const ast::Stmt* s) { return isDeclaration(*s) || doesNothing(*s); });
  const bool is_rebound = binders.size() > 1 && !has_fallback && !all_import && !is_replaced_unseen;
  if (session_.only_checks_scripted && !options_.is_library &&
      !definition.is_assigned_by_function &&
      !any([](const ast::Stmt& s) { return !s.is<ast::FunctionDef>(); }) &&
      (is_rebound || isDecorated(*this, statement.as<ast::FunctionDef>()))) {
    definition.function = &functionOf(statement.as<ast::FunctionDef>(), definition);
    definition.function->declaration().decorated = nullptr;
    return unowned(*definition.function);
  }
  if (definition.is_assigned_by_function || is_rebound) {
    if (!any([](const ast::Stmt& s) { return isDeclaration(s) && !s.is<ast::FunctionDef>(); })) {
      return unowned(*(definition.variable = &top_level_->addVariable(definition)));
    }
    session_.diagnostics()
        .error(Code::DuplicateDefinition, binders.back().statement->range,
               absl::StrCat("`", name(definition.name), "` is given more than one meaning"))
        .label(definition.name.range, "first bound here")
        .note("the name of a class or an import can't change as the script runs");
    return poisonValue();
  }

  if (isImport(statement)) return resolveImport(*this, statement, definition.name.symbol);
  if (const auto* alias = statement.dynCast<ast::TypeAlias>()) {
    return meaningOfAlias(definition, *alias->value, alias->type_params);
  }
  if (const auto* class_def = statement.dynCast<ast::ClassDef>()) {
    if (SugaredValuePtr typed_dict = declareTypedDict(*this, *class_def)) return typed_dict;
    definition.script_class = &ScriptClass::declare(*this, *class_def, binder.index);
    if (!options_.is_library && isReplaced(*this, *class_def))
      return unowned(*(definition.variable = &top_level_->addVariable(definition)));
    return unowned(*definition.script_class);
  }
  const auto& def = statement.as<ast::FunctionDef>();
  if (isDecorated(*this, def)) return unowned(*functionOf(def, definition).declaration().decorated);
  if (isGivenAttributes(def) || standsInLoop(body.subspan(0), def))
    return unowned(*(definition.variable = &top_level_->addVariable(definition)));
  definition.function = &ScriptFunction::declare(*this, def, nullptr, binder.index, name(def.name));
  for (const Definition::Binder& earlier : binders) {
    const auto* stub = earlier.statement->dynCast<ast::FunctionDef>();
    if (stub != nullptr && stub != &def) definition.function->declaration().addOverload(*stub);
  }
  return unowned(*definition.function);
}

SugaredValuePtr Module::meaningOfAlias(Definition& definition, const ast::Expr& type,
                                       ast::Span<ast::TypeParam> parameters) {
  definition.is_alias = true;
  return declareAlias(*this, type, parameters);
}

ScriptFunction& Module::functionOf(const ast::FunctionDef& def, const Definition& definition) {
  if (const auto known = rebound_functions_.find(&def); known != rebound_functions_.end())
    return *known->second;
  const Session::Declaring declaring(session_);
  const uint32_t index =
      std::ranges::find(definition.binders, &def, &Definition::Binder::statement)->index;
  ScriptFunction& function = ScriptFunction::declare(*this, def, nullptr, index, name(def.name));
  function.declaration().is_made_in_place = true;
  return *(rebound_functions_[&def] = &function);
}

bool Module::isReassigned(Definition& definition) {
  if (definition.value || options_.is_library) return definition.is_assigned_by_function;
  // Looking at one can load another.
  for (size_t i = 0; i < session_.modules().size() && !definition.is_assigned_by_function; ++i) {
    Module& other = *session_.modules()[i];
    if (&other == this || other.options_.is_library) continue;
    definition.is_assigned_by_function = other.assignsMemberOf(*this, name(definition.name));
  }
  return definition.is_assigned_by_function;
}

const std::vector<const ast::Expr*>& Module::ownersAssigned(ast::Symbol attribute) {
  if (!assigned_owners_) {
    Scan scan;
    for (const ast::Stmt* statement : ast_->body()) {
      scan.add(*statement);
      forEachStmt(*statement, [&](const ast::Stmt& inner) {
        if (const auto* function = inner.dynCast<ast::FunctionDef>()) scan.add(function->body);
        if (const auto* def = inner.dynCast<ast::ClassDef>()) scan.add(def->body);
      });
    }
    assigned_owners_.emplace();
    for (const Scan::Attribute& assigned : scan.attributes)
      (*assigned_owners_)[assigned.target->attr.symbol.id].push_back(assigned.target->value);
  }
  return (*assigned_owners_)[attribute.id];
}

size_t Module::mentionsOf(ast::Symbol attribute) {
  if (attribute_mentions_.empty()) {
    for (const ast::Stmt* statement : ast_->body()) {
      forEachExpr(*statement, [&](const ast::Expr& expr) {
        if (expr.is<ast::Attribute>())
          ++attribute_mentions_[expr.as<ast::Attribute>().attr.symbol.id];
      });
    }
  }
  return attribute_mentions_[attribute.id];
}

bool Module::assignsMemberOf(const Module& other, std::string_view member) {
  return std::ranges::any_of(ownersAssigned(ast_->find(member)), [&](const ast::Expr* owner) {
    return (!owner->is<ast::Name>() || definition(owner->as<ast::Name>().symbol) != nullptr) &&
           peekStatic(*this, *owner).get() == &other;
  });
}

bool Module::assignsOnlyOnObjects(ast::Symbol attribute) {
  const auto is_named = [&](const ast::Expr* owner, std::string_view text) {
    return owner->is<ast::Name>() && name(owner->as<ast::Name>().symbol) == text;
  };
  const auto may_be_class = [&](const ast::Expr* owner) {
    if (const auto* member = owner->dynCast<ast::Attribute>())
      return name(member->attr) == "__class__";
    if (!owner->is<ast::Name>()) return owner->is<ast::Call>();
    const Definition* named = definition(owner->as<ast::Name>().symbol);
    return is_named(owner, "cls") ||
           innerClass(owner->as<ast::Name>().symbol, owner->range) != nullptr ||
           (named != nullptr && !named->binders.empty() &&
            named->binders[0].statement->is<ast::ClassDef>());
  };
  const std::vector<const ast::Expr*>& owners = ownersAssigned(attribute);
  session_.budget().spend(owners.size());
  return std::ranges::none_of(owners, may_be_class) &&
         !std::ranges::all_of(owners,
                              [&](const ast::Expr* owner) { return is_named(owner, "self"); });
}

// A name that is assigned once may be a constant, a type or another name. Any other is a variable.
SugaredValuePtr Module::meaningOfAssigned(Definition& definition) {
  const ast::Expr* value = nullptr;
  const ast::Expr* annotation = nullptr;
  if (!isReassigned(definition) && definition.binders.size() == 1) {
    const ast::Stmt& statement = *ast_->body()[definition.binders[0].index];
    const auto* plain = statement.dynCast<ast::Assign>();
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    if (plain != nullptr && plain->targets.size() == 1 &&
        plain->targets[0]->range == definition.name.range) {
      value = plain->value;
    } else if (annotated != nullptr && annotated->target->range == definition.name.range) {
      value = annotated->value;
      annotation = annotated->annotation;
    }
  }
  if (value != nullptr) {
    if (annotation != nullptr && intrinsicOf(*this, *annotation) == Intrinsic::TypeAlias) {
      return meaningOfAlias(definition, *value);
    }
    if (std::optional<IValue> constant = evaluateConstant(*this, *value)) {
      const TypePtr declared = annotation ? evaluateDeclaredType(*this, *annotation) : nullptr;
      if (declared) constant = constantAs(*constant, declared);
      if (constant && (!declared || constant->type() == declared)) {
        requireDefinedEarlier(*this, *value);
        return std::make_shared<ConstantValue>(*std::move(constant));
      }
    } else if (annotation == nullptr) {
      const ast::Expr* scripted = scriptedOperand(*this, *value);
      SugaredValuePtr same = evaluateStatic(*this, scripted != nullptr ? *scripted : *value);
      const auto* function = dynamic_cast<const ScriptFunction*>(same.get());
      // Each mention of a class method binds it anew, so a variable has to keep this one.
      if (function != nullptr && function->flavor() == ScriptFunction::Flavor::ClassMethod)
        same = nullptr;
      if (same && (same->role() != Role::Value || same == poisonValue())) {
        if (!same->asType()) requireDefinedEarlier(*this, *value);
        return same;
      }
      if (const auto* lambda = value->dynCast<ast::Lambda>();
          lambda != nullptr && hasNoDefaults(*lambda)) {
        return moduleLevelLambda(*this, *lambda);
      }
      if (looksLikeType(*this, *value)) {
        return meaningOfAlias(definition, *value);
      }
      if (SugaredValuePtr type = declareTypeByCall(*this, definition.name, *value)) return type;
      if (TypePtr classes = tupleOfClasses(*this, *value)) return typeAsValue(std::move(classes));
      if (SugaredValuePtr typed_dict = declareTypedDict(*this, *value)) return typed_dict;
      definition.script_class =
          ScriptClass::declareByCall(*this, *value, definition.binders[0].index);
      if (definition.script_class != nullptr) return unowned(*definition.script_class);
    }
  }
  definition.variable = &top_level_->addVariable(definition);
  return unowned(*definition.variable);
}

void Module::addInnerClass(const ast::ClassDef& def, SourceRange scope, ScriptClass& inner) {
  inner_classes_.emplace(def.name.symbol.id, std::pair(scope, &inner));
}

// One in a narrower scope is added later.
ScriptClass* Module::innerClass(ast::Symbol symbol, SourceRange range) const {
  ScriptClass* found = nullptr;
  for (auto [entry, end] = inner_classes_.equal_range(symbol.id); entry != end; ++entry) {
    const auto& [scope, inner] = entry->second;
    if (scope.begin <= range.begin && range.end <= scope.end) found = inner;
  }
  return found;
}

SugaredValuePtr Module::lookup(ast::Symbol symbol, SourceRange range, GraphFunction* function) {
  if (ScriptClass* inner = innerClass(symbol, range)) return unowned(*inner);
  const Entry& known = entry(symbol);
  if (known.definition != nullptr) return resolve(*known.definition);
  if (known.free_value) return known.free_value;
  const Session::Declaring declaring(session_);
  SugaredValuePtr value = lookupFree(
      name(symbol), range, function != nullptr ? *function : session_.scratchFunction(*this));
  // An expression's names may be bound to its receiver, which is a value of one pass.
  const bool is_lasting = value && (value->role() != Role::Value || value->constant());
  if (is_lasting && ast_->expression() == nullptr) entry(symbol).free_value = value;
  return value;
}

SugaredValuePtr Module::lookupFree(std::string_view name, SourceRange range,
                                   GraphFunction& function) {
  if (SugaredValuePtr own = ownMember(name)) return own;
  if (options_.resolver) {
    if (SugaredValuePtr value = options_.resolver->resolveValue(name, function, range))
      return value;
  }
  if (outer_ != nullptr) return outer_->lookupFree(name, range, function);
  if (name == "__name__") {
    return std::make_shared<ConstantValue>(options_.is_main ? "__main__" : options_.name);
  }
  return session_.names().resolveValue(name, function, range);
}

TypePtr Module::lookupType(ast::Symbol symbol, SourceRange range) {
  if (ScriptClass* inner = innerClass(symbol, range)) return inner->asType();
  if (entry(symbol).type) return entry(symbol).type;
  const Session::Declaring declaring(session_);
  TypePtr type;
  if (definition(symbol) == nullptr && !ownMember(name(symbol)) && outer_ == nullptr) {
    if (options_.resolver) type = options_.resolver->resolveType(name(symbol), range);
    if (!type) type = session_.names().resolveType(name(symbol), range);
  }
  if (!type) {
    if (const SugaredValuePtr value = lookup(symbol, range)) type = value->asType();
    // The name of a class that a decorator replaces is a variable.
    const Definition* own = definition(symbol);
    if (!type && own != nullptr && own->script_class != nullptr) type = own->script_class->asType();
  }
  if (const Definition* own = definition(symbol); own == nullptr || own->value)
    entry(symbol).type = type;
  return type;
}

void Module::addVisibleNames(std::vector<std::string_view>& names) const {
  for (const Definition& definition : definitions_) names.push_back(name(definition.name));
  if (outer_ != nullptr) return outer_->addVisibleNames(names);
  for (const std::string& builtin : session_.builtinNames()) names.push_back(builtin);
  names.insert(names.end(), {"math", "torch", "Tensor"});
}

SugaredValuePtr Module::ownMember(std::string_view name) {
  if (Definition* own = definitionNamed(name)) return resolve(*own);
  if (!star_imports_) return nullptr;
  return star_imports_->find(name, [&] {
    return session_.names().resolveValue(name, session_.scratchFunction(*this), {});
  });
}

std::string Module::kind() const { return absl::StrCat("module `", options_.name, "`"); }

SugaredValuePtr Module::member(std::string_view name) {
  // In a package's own `from . import name`, the name is that of a submodule.
  const Definition* own = definitionNamed(name);
  if (options_.is_package && own != nullptr && own->is_being_resolved && !own->value) {
    if (auto submodule = session_.import(absl::StrCat(options_.name, ".", name), {}))
      return submodule;
  }
  if (SugaredValuePtr found = ownMember(name)) return found;
  return options_.is_package ? session_.import(absl::StrCat(options_.name, ".", name), {})
                             : nullptr;
}

std::vector<std::string> Module::memberNames() {
  std::vector<std::string> names;
  names.reserve(definitions_.size());
  for (const Definition& definition : definitions_) names.emplace_back(name(definition.name));
  return names;
}

void Module::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  Definition* target = definitionNamed(name);
  if (target != nullptr) resolve(*target);
  if (target != nullptr && target->variable != nullptr) {
    target->variable->store(Context::of(emitter), value);
    return;
  }
  emitter.error(Code::ReadOnly, absl::StrCat("can't assign to `", name, "` of ", kind()))
      .help("give that module a function that assigns it under `global`");
}

}  // namespace wick::check
