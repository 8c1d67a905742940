// Reads a `class` statement: which members it has, for the kind of class that its header says.

#include <algorithm>
#include <memory>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/class_assignment.h"
#include "wick/frontend/check/class/container_class.h"
#include "wick/frontend/check/class/dataclass.h"
#include "wick/frontend/check/class/enum_class.h"
#include "wick/frontend/check/class/named_tuple_class.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/class/protocol_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/ir/selector.h"

namespace wick::check {
namespace {

bool isDunder(std::string_view name) { return name.starts_with("__") && name.ends_with("__"); }

// Python would run these without being asked, and Wick would not.
bool isRefusedHook(std::string_view name) {
  constexpr std::string_view kHooks[] = {
      "__new__",           "__del__",          "__getattr__", "__getattribute__", "__setattr__",
      "__delattr__",       "__get__",          "__set__",     "__delete__",       "__set_name__",
      "__class_getitem__", "__subclasshook__", "__class__"};
  return std::ranges::count(kHooks, name) != 0;
}

// The special names that hold data. Python would call what is under any other that it knows.
bool holdsData(std::string_view name) {
  const auto is_it = [&](const SpecialInfo& method) { return method.name == name; };
  constexpr std::string_view kOtherMethods[] = {
      "__init__", "__init_subclass__", "__post_init__", "__call__", "__enter__",
      "__exit__", "__int__",           "__float__",     "__abs__",  "__round__"};
  return !isRefusedHook(name) && std::ranges::none_of(kSpecials, is_it) &&
         std::ranges::count(kOtherMethods, name) == 0;
}

std::unique_ptr<ScriptClass> makeClass(Module& module, const ClassHeader& header) {
  if (header.is_object_enum) return std::make_unique<ObjectEnumClass>(module, header);
  if (header.flavor == ClassFlavor::Enum) return std::make_unique<EnumClass>(module, header);
  if (header.flavor == ClassFlavor::NamedTuple)
    return std::make_unique<NamedTupleClass>(module, header);
  if (header.flavor == ClassFlavor::Interface)
    return std::make_unique<ProtocolClass>(module, header);
  if (header.container) return std::make_unique<ContainerClass>(module, header);
  const auto* base =
      header.base ? dynamic_cast<Dataclass*>(module.session().classOf(header.base)) : nullptr;
  if (header.dataclass || base != nullptr) return std::make_unique<Dataclass>(module, header, base);
  return std::make_unique<ObjectClass>(module, header);
}

// What Python has under the name of a property or a class method, until the class is made.
class DescriptorInBody final : public SugaredValue {
 public:
  std::string kind() const override { return "a property or a class method"; }
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    return Context::of(emitter).unsupported(
        {}, absl::StrCat("using ", kind(), " in its class's body"), "move this below the class");
  }
};

SugaredValuePtr methodInBody(ScriptFunction& method) {
  static absl::NoDestructor<DescriptorInBody> descriptor;
  const bool is_function = method.flavor() == ScriptFunction::Flavor::Method ||
                           method.flavor() == ScriptFunction::Flavor::StaticMethod;
  return is_function ? unowned(method) : unowned(*descriptor);
}

class BodyReader {
 public:
  BodyReader(ScriptClass& script_class, const ast::ClassDef& def)
      : class_(script_class), module_(script_class.module()), def_(def) {}

  void read() {
    for (const ast::Stmt* statement : def_.body) {
      if (const auto* def = statement->dynCast<ast::FunctionDef>())
        method_names_.insert(module_.mangled(def->name));
    }
    for (const ast::Stmt* statement : def_.body) readMember(*statement);
    class_.finishBody(def_);
  }

 private:
  Diagnostic& refuse(SourceRange range, std::string_view what) {
    return class_.error(Code::Unsupported, range, absl::StrCat("Wick doesn't support ", what));
  }
  std::string_view text(const ast::Expr& expr) const {
    return module_.ast().source().text(expr.range);
  }

  std::string_view nameOf(const ast::Expr& name) const {
    return module_.mangled({name.as<ast::Name>().symbol, name.range});
  }

  bool isObjectEnum() const { return dynamic_cast<const ObjectEnumClass*>(&class_) != nullptr; }

  void readMember(const ast::Stmt& statement) {
    if (const auto* def = statement.dynCast<ast::FunctionDef>()) {
      // Nothing can run a deleter, since `del` of an attribute is refused.
      if (extendsProperty(*def, "deleter")) return;
      extendsProperty(*def, "setter");
      return readMethod(*def, module_.mangled(def->name), def->range.end);
    }
    if (doesNothing(statement) || statement.is<ast::ErrorStmt>()) return;
    if (const auto* def = statement.dynCast<ast::ClassDef>()) return readInnerClass(*def);
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    if (annotated != nullptr && annotated->target->is<ast::Name>()) {
      return readDeclaration(nameOf(*annotated->target), annotated->target->range,
                             annotated->annotation, annotated->value);
    }
    const auto* plain = statement.dynCast<ast::Assign>();
    const ast::Expr* target =
        plain != nullptr && plain->targets.size() == 1 ? plain->targets[0] : nullptr;
    if (target != nullptr && target->is<ast::Name>())
      return readDeclaration(nameOf(*target), target->range, nullptr, plain->value);
    // An archive's way to declare an attribute whose name is no identifier.
    const auto* item = target != nullptr ? target->dynCast<ast::Subscript>() : nullptr;
    if (item != nullptr && text(*item->value) == "__annotations__" &&
        item->index->is<ast::StringLiteral>()) {
      return readDeclaration(item->index->as<ast::StringLiteral>().value, item->range, plain->value,
                             nullptr);
    }
    if (plain != nullptr && plain->targets.size() > 1 && !class_.type().isEnum() &&
        !isObjectEnum() && std::ranges::all_of(plain->targets, &ast::Expr::is<ast::Name>)) {
      for (const ast::Expr* name : plain->targets)
        readDeclaration(nameOf(*name), name->range, nullptr, plain->value);
      return;
    }
    if (!class_.type().isEnum() && !isObjectEnum() && declareComputedVariables(class_, statement))
      return;
    // One that binds no name adds nothing to the class. It is run where the class stands.
    Scan scan;
    scan.add(statement);
    if (scan.names.empty() && scan.declarations.empty() && !isImport(statement) &&
        !module_.options().is_library)
      return;
    refuse(statement.range, absl::StrCat(ast::describe(statement), " in a class's body"));
  }

  // Whether `def` stands under `@x.setter`, or whichever `part` is. That is refused unless `x` is
  // the property that the class has under the name of the `def`.
  bool extendsProperty(const ast::FunctionDef& def, std::string_view part) {
    const std::string_view name = module_.mangled(def.name);
    for (const ast::Expr* decorator : def.decorators) {
      const auto* attribute = decorator->dynCast<ast::Attribute>();
      if (attribute == nullptr || module_.name(attribute->attr) != part) continue;
      const ScriptFunction* named = getterNamedBy(*attribute->value);
      if (named == nullptr || named != class_.findMethod(name) || named->name() != name)
        refuse(decorator->range,
               absl::StrCat("a ", part, " for any but the property `", name, "`"));
      return true;
    }
    return false;
  }

  // `x` or `Base.x`. Null unless that is a property.
  const ScriptFunction* getterNamedBy(const ast::Expr& expr) const {
    const ScriptFunction* found =
        expr.is<ast::Name>() ? class_.findOwnMethod(nameOf(expr)) : nullptr;
    if (const auto* member = expr.dynCast<ast::Attribute>()) {
      const SugaredValuePtr owner = evaluateStatic(module_, *member->value);
      if (const auto* base = dynamic_cast<const ScriptClass*>(owner.get()))
        found = base->findMethod(module_.mangled(member->attr));
    }
    return found != nullptr && found->flavor() == ScriptFunction::Flavor::Getter ? found : nullptr;
  }

  void readInnerClass(const ast::ClassDef& def) {
    if (class_.type().isEnum() || class_.findMethod(module_.name(def.name)) != nullptr ||
        class_.bindsInBody(module_.name(def.name))) {
      refuse(def.name.range, "a class in an enum, or in place of a method or a variable");
      return;
    }
    class_.addInnerClass(ScriptClass::declareInner(
        module_, def, class_.index(), def_.range, absl::StrCat(class_.path(), class_.name(), ".")));
  }

  // The rest of the body knows it by `name` from the offset `from` on.
  void readMethod(const ast::FunctionDef& def, std::string_view name, uint32_t from,
                  std::optional<ScriptFunction::Flavor> flavor = std::nullopt) {
    ScriptFunction& method = ScriptFunction::declare(module_, def, &class_, class_.index(), name);
    if (flavor) method.declaration().flavor = *flavor;
    if (name == kNextValueHook && isObjectEnum())
      method.declaration().flavor = ScriptFunction::Flavor::StaticMethod;
    if (class_.findOwnMethod(method.lookupName()) != nullptr) {
      for (const ast::Stmt* statement : def_.body) {
        const auto* stub = statement->dynCast<ast::FunctionDef>();
        if (stub != nullptr && stub != &def && stub->name.symbol == def.name.symbol)
          method.declaration().addOverload(*stub);
      }
    }
    if (isRefusedHook(method.name()) && !module_.options().is_library)
      refuse(def.name.range, absl::StrCat("`", method.name(), "`"));
    if (name == "__init_subclass__")
      method.declaration().flavor = ScriptFunction::Flavor::ClassMethod;
    class_.bindInBody(name, from, methodInBody(method));
    if (const ClassAttribute* attribute = class_.findAttribute(name);
        attribute != nullptr && &attribute->owner != &class_) {
      class_.error(Code::InvalidOverride, def.name.range,
                   absl::StrCat("`", name, "` is an attribute of a base of this class"));
    }
    if (method.declaration().is_cached) return class_.addCachedProperty(method);
    if (ScriptFunction* inherited = class_.overriddenBy(method)) method.noteOverriding(*inherited);
    class_.addMethod(method);
  }

  // The method that `expr` names; null if it is anything else.
  const ScriptFunction* methodNamedBy(const ast::Expr& expr) const {
    const ScriptFunction* method =
        expr.is<ast::Name>() ? class_.findOwnMethod(nameOf(expr)) : nullptr;
    const ClassVariable* variable =
        method != nullptr ? class_.findVariable(method->name()) : nullptr;
    return method != nullptr && method->def() != nullptr &&
                   (variable == nullptr || variable->owner != &class_)
               ? method
               : nullptr;
  }

  // `size = __len__` and `size = property(get_size, set_size)`. False for any other value.
  bool readMethodsUnder(std::string_view name, const ast::Expr& value) {
    using enum ScriptFunction::Flavor;
    if (const ScriptFunction* same = methodNamedBy(value)) {
      const ScriptFunction* setter = class_.findOwnMethod(absl::StrCat(same->name(), "="));
      readMethod(*same->def(), name, value.range.end, same->flavor());
      if (setter != nullptr) readMethod(*setter->def(), name, value.range.end, Setter);
      return true;
    }
    const auto* call = value.dynCast<ast::Call>();
    const auto is_plain_method = [&](const ast::Argument& part) {
      const ScriptFunction* method = methodNamedBy(*part.value);
      return part.kind == ast::ArgumentKind::Positional && method != nullptr &&
             method->flavor() == Method;
    };
    if (call == nullptr || call->args.empty() || call->args.size() > 2 ||
        !std::ranges::all_of(call->args, is_plain_method) ||
        intrinsicOf(module_, *call->func) != Intrinsic::Property)
      return false;
    const ast::FunctionDef& getter = *methodNamedBy(*call->args[0].value)->def();
    const ast::FunctionDef& last = *methodNamedBy(*call->args.back().value)->def();
    readMethod(getter, name, value.range.end, Getter);
    if (call->args.size() == 2) readMethod(last, name, value.range.end, Setter);
    return true;
  }

  // `__hash__ = Base.__hash__` names the inherited method. The likes of `__constants__` change no
  // value.
  void readSpecialName(std::string_view name, const ast::Expr& value) {
    if (name == "__hash__" && value.is<ast::NoneLiteral>()) return class_.disableHash();
    if (name == "__match_args__") return readMatchArguments(value);
    if (name == "__order__" && isEnumClass(class_)) refuse(value.range, "`__order__` in an enum");
    if (name == "__slots__")
      class_.declareSlots(evaluateConstant(module_, value, /*allow_lists=*/true), value.range);
    const SugaredValuePtr known = evaluateStatic(module_, value);
    const bool is_function = known && known->role() == SugaredValue::Role::Function;
    if (is_function ? known.get() != class_.findInheritedMethod(name)
                    : value.is<ast::Lambda>() || !holdsData(name)) {
      refuse(value.range, absl::StrCat("assigning this to `", name, "`")).help("write a `def`");
    }
  }

  void readMatchArguments(const ast::Expr& value) {
    const auto* tuple = value.dynCast<ast::Tuple>();
    if (tuple == nullptr ||
        !std::ranges::all_of(tuple->elements, &ast::Expr::is<ast::StringLiteral>)) {
      refuse(value.range, "a `__match_args__` that is not a tuple of string literals");
      return;
    }
    std::vector<std::string_view> names;
    for (const ast::Expr* name : tuple->elements)
      names.push_back(name->as<ast::StringLiteral>().value);
    class_.declareMatchArguments(std::move(names));
  }

  // An annotation binds nothing. So if the body has a method or a property of the same name, or a
  // base has a property, that is what the objects have.
  bool yieldsToMethod(std::string_view name, const ast::Expr* value) const {
    if (module_.options().is_archive_code) return false;
    const bool hides_inherited = value != nullptr || class_.type().isInterface() ||
                                 (class_.declaresFields() && class_.hasSlots());
    return method_names_.contains(name) ||
           (!hides_inherited && class_.writesMethod(name) &&
            class_.findMethod(name)->flavor() == ScriptFunction::Flavor::Getter);
  }

  void readDeclaration(std::string_view name, SourceRange range, const ast::Expr* annotation,
                       const ast::Expr* value) {
    if (value != nullptr && (annotation == nullptr || isDunder(name)) &&
        readMethodsUnder(name, *value))
      return;
    if (isDunder(name) && value != nullptr &&
        (annotation == nullptr || !holdsData(name) || name == "__slots__" ||
         name == "__match_args__"))
      return readSpecialName(name, *value);
    if (const ScriptClass* inner = class_.findInnerClass(name);
        inner != nullptr && value != nullptr && inner->range().begin > def_.range.begin &&
        inner->range().end < range.end) {
      refuse(range, "a variable in place of an inner class");
      return;
    }
    if (annotation != nullptr && yieldsToMethod(name, value)) {
      const Intrinsic qualifier = qualifierOf(module_, *annotation);
      const bool is_field = class_.declaresFields() && qualifier != Intrinsic::ClassVar;
      if (is_field && qualifier != Intrinsic::InitVar) {
        refuse(range, "a field that has the name of a method or a property")
            .help("give the field another name");
        return;
      }
      if (!is_field && value == nullptr) return;
    }
    class_.declareMember({name, range, annotation, value});
  }

  ScriptClass& class_;
  Module& module_;
  const ast::ClassDef& def_;
  absl::flat_hash_set<std::string_view> method_names_;
};

}  // namespace

ScriptClass& ScriptClass::declare(Module& module, const ast::ClassDef& def, uint32_t index) {
  ScriptClass& made =
      module.session().addClass(makeClass(module, readClassHeader(module, def, index)));
  // From here on, its own body can name it.
  module.definition(def.name.symbol)->value = unowned(made);
  BodyReader(made, def).read();
  return made;
}

ScriptClass& ScriptClass::declareInner(Module& module, const ast::ClassDef& def, uint32_t index,
                                       SourceRange scope, std::string path) {
  const Session::Declaring declaring(module.session());
  ClassHeader header = readClassHeader(module, def, index);
  header.path = std::move(path);
  ScriptClass& made = module.session().addClass(makeClass(module, header));
  module.addInnerClass(def, scope, made);
  BodyReader(made, def).read();
  const auto refuse = [&](SourceRange range, std::string_view what) {
    made.error(Code::Unsupported, range, absl::StrCat("Wick doesn't support an inner class ", what))
        .help("rename it, or move the class to the top level");
  };
  if (module.definition(def.name.symbol) != nullptr)
    refuse(def.name.range, "that has the name of something at the top level");
  // Module::mangled() knows only the classes at the top level, so it would give the wrong prefix.
  forEachExpr(def, [&](const ast::Expr& expr) {
    const auto* attribute = expr.dynCast<ast::Attribute>();
    if (attribute != nullptr && !made.isBroken() && isPrivateName(module.name(attribute->attr)))
      refuse(attribute->attr.range, "that uses a private name");
  });
  return made;
}

}  // namespace wick::check
