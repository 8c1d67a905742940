// Finds the attributes that a class declares by assigning them. `__init__` does that, and so do the
// methods that it calls. In another method, a new name that the file never reads is more likely a
// slip, and is left unknown.

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

bool isSelf(const ScriptFunction& method, const ast::Expr& expr) {
  return method.takesSelf() && !method.def()->params.empty() && expr.is<ast::Name>() &&
         expr.as<ast::Name>().symbol == method.def()->params[0].name.symbol;
}

class AttributeFinder {
 public:
  AttributeFinder(ScriptClass& script_class, const ast::ClassDef& def)
      : class_(script_class), module_(script_class.module()), def_(def) {}

  void find() {
    addInitializer("__init__");
    addInitializer("__post_init__");
    for (size_t i = 0; i < initializers_.size(); ++i) {
      ScriptFunction& method = *initializers_[i];
      readAssignments(method);
      if (class_.methods().size() == 1) break;
      forEachExpr(*method.def(), [&](const ast::Expr& expr) {
        const auto* callee =
            expr.is<ast::Call>() ? calleeOf(expr).dynCast<ast::Attribute>() : nullptr;
        if (callee != nullptr && isSelf(method, *callee->value))
          addInitializer(module_.mangled(callee->attr));
      });
    }
    for (ScriptFunction* method : class_.methods()) {
      if (!method->is_initializing && method->def() != nullptr) readAssignments(*method);
    }
    for (const ast::Stmt* statement : def_.body) {
      if (statement->is<ast::Assign>()) readVariable(*statement->as<ast::Assign>().targets[0]);
      if (statement->is<ast::AnnAssign>()) readVariable(*statement->as<ast::AnnAssign>().target);
    }
  }

 private:
  void addInitializer(std::string_view name) {
    ScriptFunction* method = class_.findOwnMethod(name);
    if (method != nullptr && !std::exchange(method->is_initializing, true))
      initializers_.push_back(method);
  }

  // A class variable that code outside the class assigns on an object is each object's default.
  void readVariable(const ast::Expr& target) {
    if (!target.is<ast::Name>()) return;
    const ast::Identifier written = {target.as<ast::Name>().symbol, target.range};
    const std::string_view name = module_.mangled(written);
    const ClassVariable* variable = class_.findVariable(name);
    if (variable == nullptr || variable->final_value || class_.findAttribute(name) != nullptr ||
        module_.options().is_library || !module_.assignsOnObjects(written.symbol))
      return;
    ClassAttribute& attribute = class_.declareAttribute(name, target.range);
    attribute.annotation = variable->annotation;
    attribute.is_assigned = true;
  }

  void readAssignments(ScriptFunction& method) {
    Scan scan;
    scan.add(method.def()->body);
    for (const auto& [target, statement] : scan.attributes) {
      if (isSelf(method, *target->value)) readAssignment(method, *target, *statement);
    }
  }

  void readAssignment(ScriptFunction& method, const ast::Attribute& target,
                      const ast::Stmt& statement) {
    const std::string_view name = module_.mangled(target.attr);
    if (class_.type().isException() && name == "args") return;
    const ClassVariable* initial = class_.findVariable(name);
    const bool is_new = class_.findAttribute(name) == nullptr;
    if (initial == nullptr) {
      if (class_.findMethod(name) != nullptr) return;
      if (statement.is<ast::AugAssign>()) return;
      if (!method.is_initializing && (!is_new || module_.mentionsOf(target.attr.symbol) < 2))
        return;
    }
    ClassAttribute& attribute = class_.declareAttribute(name, target.attr.range);
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    if (&attribute.owner != &class_ || attribute.original != nullptr) {
      if (annotated != nullptr) class_.annotateAttribute(attribute, *annotated->annotation);
      return;
    }
    if (is_new && initial != nullptr && initial->owner == &class_)
      attribute.annotation = initial->annotation;
    if (is_new && initial == nullptr) {
      attribute.declarer = &method;
      method.declares_attributes = true;
    }
    attribute.is_assigned = true;
    if (annotated != nullptr && attribute.annotation == nullptr &&
        infoOf(intrinsicOf(module_, *annotated->annotation)).use != IntrinsicInfo::Use::Qualifier) {
      attribute.annotation = annotated->annotation;
    }
    const auto* plain = statement.dynCast<ast::Assign>();
    // In a generic class, `self.item = item` has the type that the parameter is written with.
    if (is_new && class_.isGeneric() && plain != nullptr && plain->value->is<ast::Name>() &&
        attribute.annotation == nullptr && method.def()->type_params.empty()) {
      for (const ast::Parameter& parameter : method.def()->params) {
        if (parameter.name.symbol == plain->value->as<ast::Name>().symbol &&
            parameter.isPositional() && parameter.default_value == nullptr)
          attribute.annotation = parameter.annotation;
      }
    }
    if (plain != nullptr && plain->value->is<ast::NoneLiteral>() && attribute.declarer == &method) {
      attribute.is_given_none = true;
    }
  }

  ScriptClass& class_;
  Module& module_;
  const ast::ClassDef& def_;
  std::vector<ScriptFunction*> initializers_;
};

// Whether the statement does more with `self` than use its attributes.
bool mayHandOverSelf(const ScriptFunction& method, const ast::Stmt& statement) {
  int other_uses = 0;
  forEachExpr(statement, [&](const ast::Expr& expr) {
    if (const auto* name = expr.dynCast<ast::Name>()) {
      if (isSelf(method, expr) || method.module.name(name->symbol) == "super") ++other_uses;
    } else if (const auto* member = expr.dynCast<ast::Attribute>();
               member != nullptr && isSelf(method, *member->value) &&
               method.owner()->findAttribute(method.module.mangled(member->attr)) != nullptr) {
      --other_uses;
    }
  });
  return other_uses != 0;
}

}  // namespace

bool isSetFirstByInit(const ClassAttribute& attribute) {
  const ScriptFunction* method = attribute.owner.findOwnMethod("__init__");
  if (method == nullptr || method->def() == nullptr || method->declaration().decorated != nullptr ||
      !attribute.is_assigned)
    return false;
  const auto sets_it = [&](const Scan::Attribute& assigned) {
    return isSelf(*method, *assigned.target->value) &&
           method->module.mangled(assigned.target->attr) == attribute.name;
  };
  for (const ast::Stmt* statement : method->def()->body) {
    method->module.session().budget().spend(1);
    Scan scan;
    scan.add(*statement);
    if (scan.returns || mayHandOverSelf(*method, *statement)) return false;
    const auto* annotated = statement->dynCast<ast::AnnAssign>();
    const bool assigns =
        annotated != nullptr ? annotated->value != nullptr : statement->is<ast::Assign>();
    if (assigns && std::ranges::any_of(scan.attributes, sets_it)) return true;
  }
  return false;
}

void declareAssignedAttributes(ScriptClass& script_class, const ast::ClassDef& def) {
  AttributeFinder(script_class, def).find();
}

}  // namespace wick::check
