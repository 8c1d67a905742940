// A class in a function. It is compiled as one at the top level is, so it can't see the function's
// variables, and its statement may run only once.

#include <algorithm>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The first name in the class that may mean a local of the function other than a class; or null.
const ast::Name* findCapture(Context& context, const ast::ClassDef& def) {
  absl::flat_hash_set<ast::Symbol> classes;
  for (const ast::Stmt* statement : context.script_function->def()->body) {
    if (const auto* other = statement->dynCast<ast::ClassDef>()) classes.insert(other->name.symbol);
  }
  const ast::Name* found = nullptr;
  const auto is_hidden = [&](const ast::Name& name) {
    return std::ranges::any_of(def.body, [&](const ast::Stmt* member) {
      const auto* method = member->dynCast<ast::FunctionDef>();
      if (method == nullptr || method->flags.has_global_or_nonlocal || method->body.empty() ||
          name.range.begin < method->body.front()->range.begin ||
          name.range.end > method->range.end) {
        return false;
      }
      Scan scan;
      scan.add(method->body);
      context.spendOnScanning(method->range);
      return std::ranges::any_of(
                 method->params,
                 [&](const ast::Parameter& one) { return one.name.symbol == name.symbol; }) ||
             std::ranges::any_of(scan.names, [&](const Scan::Name& one) {
               return one.identifier.symbol == name.symbol;
             });
    });
  };
  forEachName(def, [&](const ast::Name& name) {
    const Local* local = findLocal(context.module, context.current_scope, name.symbol);
    if (found != nullptr || local == nullptr || context.mustStop()) return;
    const bool is_class = local->binding_count == 1 &&
                          (name.symbol == def.name.symbol || classes.contains(name.symbol));
    if (!is_class && !is_hidden(name)) found = &name;
  });
  return found;
}

}  // namespace

void ScriptClass::emitSingleCreationCheck(Context& context) {
  if (was_created_ == nullptr) {
    was_created_ =
        &context.session.unit().addGlobal(std::string(name()), module_.topLevel().function());
    was_created_->type = BoolType::get();
  }
  const Variable is_again = context.declare();
  context.tryCatch(
      [&] {
        context.assign(is_again,
                       context.emit(Op::LoadGlobal, {}, BoolType::get(), {.global = was_created_}));
      },
      [&](Value*) { context.assign(is_again, context.boolean(false)); });
  context.ifThen(context.take(is_again), [&] {
    context.raise("NotImplementedError",
                  context.string(absl::StrCat("Wick can't make the class `", name(),
                                              "` a second time: move it to the top level")));
  });
  context.perform(Op::StoreGlobal, {context.boolean(true)}, {.global = was_created_});
}

void checkLocalClass(Context& context, const ast::ClassDef& def) {
  const auto refuse = [&](SourceRange range, std::string_view what) {
    assignName(context, def.name,
               context.unsupported(range, what, "move the class to the top level"));
  };
  Module& module = context.module;
  const ScriptFunction* function = context.script_function;
  const Local* local = findLocal(module, context.current_scope, def.name.symbol);
  if (function == nullptr || function->isNested() || local == nullptr ||
      local->binding_count != 1) {
    return refuse(def.name.range, "a class in a nested function, or one whose name is bound again");
  }
  if (const ast::Name* captured = findCapture(context, def)) {
    return refuse(captured->range, "a class that uses a variable of the function round it");
  }
  ScriptClass* inner = module.innerClass(def.name.symbol, def.name.range);
  if (inner == nullptr || inner->range() != def.name.range) {
    const ScriptClass* owner = function->declaration().owner;
    const std::string outer =
        owner != nullptr ? absl::StrCat(owner->path(), owner->name(), ".") : "";
    inner = &ScriptClass::declareInner(module, def, function->declaration().index,
                                       function->def()->range,
                                       absl::StrCat(outer, function->name(), ".<locals>."));
  }
  inner->emitSingleCreationCheck(context);
  module.topLevel().emitClassBody(context, *inner, def);
  if (context.reachable()) bindStatic(context, def.name, unowned(*inner));
}

}  // namespace wick::check
