#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/frontend/check/checker.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/sugared_value.h"

namespace wick::check {

class GlobalVariable;
class ScriptClass;
class ScriptFunction;
class Session;
class StarImports;
class TopLevel;
struct Local;
struct Mark;

// A name that a module's top level binds.
struct Definition {
  struct Binder {
    const ast::Stmt* statement;
    uint32_t index;  // of the top-level statement that is it, or holds it
  };

  ast::Identifier name;
  absl::InlinedVector<Binder, 1> binders;
  bool is_assigned_by_function = false;  // or by another module, once that has been asked
  bool is_being_resolved = false;
  bool is_required = false;  // as a whole, by the host
  bool is_alias = false;     // of a type, which may mention it
  // Code that runs before the last of its `binders` may use it. Set only if that is a declaration.
  bool is_used_before_last_binding = false;
  // Set as the script runs, once it is bound. Null unless code that uses it may run before that.
  Mark* mark = nullptr;

  // What the name means, once it is resolved. If that is a function, a class or a variable, one of
  // the next three points to it too. A class that a decorator replaces has both of the last two.
  SugaredValuePtr value;
  ScriptFunction* function = nullptr;
  ScriptClass* script_class = nullptr;
  GlobalVariable* variable = nullptr;
};

inline bool isPrivateName(std::string_view name) {
  return name.starts_with("__") && !name.ends_with("__");
}

// One source file. Its names are resolved when they are first used (meaning.cc), so what nothing
// reaches need not be anything that Wick can compile.
class Module final : public SugaredValue {
 public:
  // `outer`, if any, supplies the names that this one lacks.
  Module(Session& session, std::unique_ptr<Ast> ast, ModuleOptions options,
         Module* outer = nullptr);
  ~Module() override;

  Session& session() const { return session_; }
  Ast& ast() const { return *ast_; }
  const ModuleOptions& options() const { return options_; }
  TopLevel& topLevel() const { return *top_level_; }
  // Null if it has none.
  StarImports* starImports() const { return star_imports_.get(); }
  std::string_view name(ast::Symbol symbol) const { return ast_->name(symbol); }
  std::string_view name(const ast::Identifier& name) const { return ast_->name(name); }

  // As Python spells it where it stands: in a class `C`, `__x` is `_C__x`.
  std::string_view mangled(const ast::Identifier& name) {
    const std::string_view written = ast_->name(name);
    return !classes_.empty() && isPrivateName(written) ? mangle(written, name.range) : written;
  }

  // In source order.
  std::deque<Definition>& definitions() { return definitions_; }
  const std::deque<Definition>& definitions() const { return definitions_; }
  Definition* definition(ast::Symbol symbol) { return entry(symbol).definition; }
  Definition* definitionNamed(std::string_view name) { return definition(ast_->find(name)); }
  const SugaredValuePtr& resolve(Definition& definition);

  // For a `def` whose name is not simply its function: it is decorated, or bound again.
  ScriptFunction& functionOf(const ast::FunctionDef& def, const Definition& definition);
  // Whether some code assigns an attribute through the function's name, as in `f.calls = 0`.
  bool isGivenAttributes(const ast::FunctionDef& def);
  // Whether a function or another module may assign it.
  bool isReassigned(Definition& definition);

  // Whether the file assigns this attribute of something that is neither `self` nor like a class.
  bool assignsOnObjects(ast::Symbol attribute);
  // How often the file has this name after a dot.
  size_t mentionsOf(ast::Symbol attribute);
  // What its top level binds, by a definition or by `import *`; null if it doesn't.
  SugaredValuePtr ownMember(std::string_view name);
  // A definition or a free name; null if it is neither. `function` is the one being compiled.
  SugaredValuePtr lookup(ast::Symbol symbol, SourceRange range, GraphFunction* function = nullptr);
  // The type that a name alone stands for, or null.
  TypePtr lookupType(ast::Symbol symbol, SourceRange range);
  // For a class in a function or in a class, which the code in `scope` can name.
  void addInnerClass(const ast::ClassDef& def, SourceRange scope, ScriptClass& inner);
  // Null if that name means no such class at `range`.
  ScriptClass* innerClass(ast::Symbol symbol, SourceRange range) const;
  void addVisibleNames(std::vector<std::string_view>& names) const;

  // The last local of this name that the current pass declared.
  Local*& newestLocal(ast::Symbol symbol) {
    makeRoomFor(symbol);
    return newest_locals_[symbol.id];
  }

  std::string kind() const override;
  Role role() const override { return Role::Module; }
  SugaredValuePtr member(std::string_view name) override;
  std::vector<std::string> memberNames() override;
  void setAttr(Emitter& emitter, std::string_view name, const Operand& value) override;

 private:
  struct Entry {
    Definition* definition = nullptr;
    SugaredValuePtr free_value;
    TypePtr type;
  };

  // Parsing a quoted annotation can add symbols.
  void makeRoomFor(ast::Symbol symbol) {
    if (symbol.id >= newest_locals_.size()) addEntries();
  }
  [[gnu::cold]] void addEntries();
  Entry& entry(ast::Symbol symbol) {
    makeRoomFor(symbol);
    return entries_[symbol.id];
  }
  std::string_view mangle(std::string_view name, SourceRange range);
  Definition& define(const ast::Identifier& name);
  void collectDefinitions();
  void findEarlyUses();
  // The `x` of each `x.attribute = ...` in the file.
  const std::vector<const ast::Expr*>& ownersAssigned(ast::Symbol attribute);
  bool assignsMemberOf(const Module& other, std::string_view member);
  void addStarImports(const ast::Stmt& statement, uint32_t index);
  const SugaredValuePtr& resolveOwn(Definition& definition);
  SugaredValuePtr meaningOf(Definition& definition);
  SugaredValuePtr meaningOfAssigned(Definition& definition);
  SugaredValuePtr meaningOfAlias(Definition& definition, const ast::Expr& type,
                                 ast::Span<ast::TypeParam> parameters = {});

  SugaredValuePtr lookupFree(std::string_view name, SourceRange range, GraphFunction& function);

  Session& session_;
  std::unique_ptr<Ast> ast_;
  ModuleOptions options_;
  Module* outer_;
  // By symbol. The locals are read far more often, and stay in the cache on their own.
  std::vector<Entry> entries_;
  std::vector<Local*> newest_locals_;
  std::deque<Definition> definitions_;
  std::vector<const ast::ClassDef*> classes_;                                    // in source order
  std::multimap<uint32_t, std::pair<SourceRange, ScriptClass*>> inner_classes_;  // by symbol
  std::unique_ptr<StarImports> star_imports_;
  std::map<const ast::FunctionDef*, ScriptFunction*> rebound_functions_;
  std::optional<std::set<const ast::FunctionDef*>> given_attributes_;  // once they are needed
  std::set<std::string> mangled_names_;
  // By the attribute's symbol, once they are needed.
  std::optional<std::map<uint32_t, std::vector<const ast::Expr*>>> assigned_owners_;
  std::map<uint32_t, size_t> attribute_mentions_;  // likewise
  std::unique_ptr<TopLevel> top_level_;
};

// The `x` of `update_wrapper(x, ...)`, which gives it attributes; null for any other expression.
const ast::Name* updatedWrapperIn(const Module& module, const ast::Expr& expr);
// What a name means after its definition was reported as wrong.
SugaredValuePtr poisonValue();
// What an alias means. If it is written `origin[...]`, a call of it is a call of `origin`.
SugaredValuePtr typeAsValue(TypePtr type, SugaredValuePtr origin = nullptr);

// What an import statement binds to `name`, or with no name, the module of a `from`. Reports a
// failure, and gives poison.
SugaredValuePtr resolveImport(Module& module, const ast::Stmt& statement, ast::Symbol name);
// The full dotted name of what an import statement binds to `name`; empty if it has none.
std::string importedPath(Module& module, const ast::Stmt& statement, ast::Symbol name);
// Refuses `from source import name` if other code assigns that variable, and then gives true.
// Python copies the value that it has at that moment, and Wick would go on seeing the variable.
bool refuseImportOfReassigned(Module& source, std::string_view name, SourceRange range);
// Imports all that the statement names, as Python does, and gives the scripts among them, packages
// first. Nothing if one can't be found. It reports nothing.
std::optional<std::vector<Module*>> scriptsImportedBy(Module& module, const ast::Stmt& statement);
// What a name or a dotted name refers to, if that is neither a script's own function, class or
// variable, nor unknown; otherwise null. It resolves no definition, and so reports nothing.
SugaredValuePtr peekStatic(Module& module, const ast::Expr& expr);
// The module of a `from`, or null. It reports nothing.
SugaredValuePtr findImportedModule(Module& module, const ast::ImportFrom& statement);

}  // namespace wick::check
