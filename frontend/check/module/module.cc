#include "wick/frontend/check/module/module.h"

#include <algorithm>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/star_imports.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/semantics/access.h"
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
  TypeAliasValue(TypePtr type, SugaredValuePtr origin)
      : type_(std::move(type)), origin_(std::move(origin)) {}
  std::string kind() const override { return absl::StrCat("the type ", quoted(type_)); }
  TypePtr asType() override { return type_; }

  // `Stack[int]()` or `list[int]()`.
  Operand call(Emitter& emitter, const Call& call) override {
    ScriptClass* named = Context::of(emitter).session.classOf(type_);
    if (named == nullptr && !origin_) return SugaredValue::call(emitter, call);
    Call typed = call;
    typed.expected = type_;
    return named != nullptr ? named->call(emitter, typed) : emitCall(emitter, origin_, typed);
  }

 private:
  TypePtr type_;
  SugaredValuePtr origin_;
};

// The first top-level statement that finds the name bound. A `def` or a `class` runs some code
// before it binds its name.
uint32_t boundAt(const Definition::Binder& binder) {
  return binder.index + (isFunctionOrClass(*binder.statement) ? 1 : 0);
}

}  // namespace

SugaredValuePtr poisonValue() {
  static absl::NoDestructor<PoisonValue> poison;
  return unowned(*poison);
}

SugaredValuePtr typeAsValue(TypePtr type, SugaredValuePtr origin) {
  return std::make_shared<TypeAliasValue>(std::move(type), std::move(origin));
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
    const Definition::Binder& last = definition.binders.back();
    end = std::max(end, boundAt(isDeclaration(*last.statement) ? last : definition.binders[0]));
  }
  const FirstUses uses(*this, options_.is_archive_code ? 0 : end);
  std::vector<Definition*> early;
  for (Definition& definition : definitions_) {
    if (definition.binders.empty()) continue;
    const auto is_used_before = [&](const Definition::Binder& binder) {
      return uses.isUsedBefore(definition.name.symbol, boundAt(binder));
    };
    definition.is_used_before_last_binding = is_used_before(definition.binders.back());
    if (is_used_before(definition.binders[0]) || isBoundInBlock(*this, definition))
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
