// Python's scopes, and each place where a name is written. This goes by syntax alone, so it also
// covers what the checker skips: annotations, dead branches, and functions that nothing calls.
#pragma once

#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/container/inlined_vector.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/source/source_range.h"

namespace wick::check {
class Module;
}  // namespace wick::check

namespace wick::ide {

struct NameScope;

// A name of one scope.
struct NameBinding {
  // Where it is first bound.
  ast::Identifier name;
  const NameScope* scope = nullptr;
  // Those that bind it, in order. Never empty.
  absl::InlinedVector<const ast::Stmt*, 1> statements;
  const ast::Expr* annotation = nullptr;
  bool is_parameter = false;
};

struct NameScope {
  enum class Form : uint8_t { Module, Function, Class, Expression };

  const NameBinding* find(ast::Symbol symbol) const;

  Form form = Form::Module;
  check::Module* module = nullptr;
  const NameScope* parent = nullptr;
  const ast::Stmt* definition = nullptr;  // of a function or a class
  SourceRange range;
  absl::flat_hash_map<ast::Symbol, NameBinding*> bindings;
  absl::flat_hash_set<ast::Symbol> globals;
  absl::flat_hash_set<ast::Symbol> nonlocals;
};

struct Mention {
  enum class Role : uint8_t {
    Name,
    Attribute,  // `expr` is the object
    Keyword,    // `expr` is what is called, or the class of a pattern
    Module,     // a part of a dotted name in an import
    Imported,   // the `name` of `from module import name as alias`
  };

  Role role = Role::Name;
  bool is_write = false;
  ast::Identifier name;
  const NameScope* scope = nullptr;
  const ast::Stmt* statement = nullptr;
  const ast::Expr* expr = nullptr;
};

class NameIndex {
 public:
  explicit NameIndex(check::Module& module);
  NameIndex(const NameIndex&) = delete;
  NameIndex& operator=(const NameIndex&) = delete;

  const NameScope& moduleScope() const { return scopes_.front(); }
  // In source order.
  const std::deque<NameBinding>& bindings() const { return bindings_; }
  const std::vector<Mention>& mentions() const { return mentions_; }
  // The strings that are known to be names, such as that in `getattr(x, "name")`.
  const std::vector<const ast::StringLiteral*>& quotedNames() const { return quoted_names_; }

  // The one that `offset` is in, or at the end of; null if there is none.
  const Mention* mentionAt(uint32_t offset) const;
  // A blank place after a body is still in it, if it is indented so.
  const NameScope& scopeAt(uint32_t offset) const;
  // Of the function or the class whose name is written at `name`; null if there is none.
  const NameScope* scopeOf(SourceRange name) const;

 private:
  class Builder;

  std::deque<NameScope> scopes_;
  std::deque<NameBinding> bindings_;
  std::vector<Mention> mentions_;
  std::vector<const ast::StringLiteral*> quoted_names_;
  absl::flat_hash_map<uint32_t, const NameScope*> scope_by_name_;
};

// What `name` means in `scope`; null if the module doesn't bind it.
const NameBinding* findBinding(const NameScope& scope, const ast::Identifier& name);

// `overload` for both `overload` and `typing.overload`; empty for other expressions.
std::string_view lastNameOf(const Ast& ast, const ast::Expr& expr);
bool hasDecorator(const Ast& ast, const ast::FunctionDef& def, std::string_view name);

}  // namespace wick::ide
