// A class as a script names it: `Shape.count`, `Shape.area`.

#include <memory>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/module/top_level.h"

namespace wick::check {

std::string ScriptClass::identity() const { return absl::StrCat(name(), " at ", absl::Hex(this)); }

std::string ScriptClass::kind() const {
  return absl::StrCat(type_->isEnum() ? "enum `" : "class `", name(), "`");
}

SugaredValuePtr ScriptClass::member(std::string_view name) {
  if (const ClassVariable* found = findVariable(name)) {
    return found->final_value ? std::make_shared<ConstantValue>(*found->final_value)
                              : unowned(*found->variable);
  }
  if (name == "__name__") return std::make_shared<ConstantValue>(this->name());
  ScriptFunction* method = methodOfClass(name);
  return method != nullptr && method->flavor() != ScriptFunction::Flavor::Getter ? unowned(*method)
                                                                                 : nullptr;
}

SugaredValuePtr ScriptClass::nameInBody(std::string_view name) {
  return bindsInBody(name) ? member(name) : nullptr;
}

bool ScriptClass::isNamedIn(const ast::Expr& expr) const {
  bool found = false;
  forEachName(expr, [&](const ast::Name& name) {
    found = found || bindsInBody(module_.mangled({name.symbol, name.range}));
  });
  return found;
}

std::vector<std::string> ScriptClass::memberNames() {
  std::vector<std::string> names;
  for (const ScriptClass* owner : lineage_) {
    for (const auto& [name, method] : owner->method_by_name_) names.push_back(name);
  }
  return names;
}

Operand ScriptClass::attr(Emitter& emitter, std::string_view name) {
  if (SugaredValuePtr found = member(name)) return found;
  if (isBroken()) return emitter.poison();
  if (!hasMember(name)) return SugaredValue::attr(emitter, name);
  emitter.error(Code::UnknownAttribute, absl::StrCat("`", name, "` belongs to each `", this->name(),
                                                     "` object, and not to the class"));
  return emitter.poison();
}

void ScriptClass::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  const auto own = variables_.find(name);
  if (own == variables_.end() || own->second.final_value)
    return SugaredValue::setAttr(emitter, name, value);
  if (findAttribute(name) != nullptr) {
    Context::of(emitter).unsupported(
        {}, absl::StrCat("assigning `", name, "` both on the class and on its objects"));
    return;
  }
  own->second.variable->store(Context::of(emitter), value);
}

}  // namespace wick::check
