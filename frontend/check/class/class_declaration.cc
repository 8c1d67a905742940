// Reads a `class` statement: which members it has, for the kind of class that its header says.

#include <algorithm>
#include <memory>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/class_assignment.h"
#include "wick/frontend/check/class/container_class.h"
#include "wick/frontend/check/class/dataclass.h"
#include "wick/frontend/check/class/enum_class.h"
#include "wick/frontend/check/class/named_tuple_class.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/class/protocol_class.h"
#include "wick/frontend/check/context.h"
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
    for (const ast::Stmt* statement : def_.body) readMember(*statement);
    class_.finishBody(def_);
    if (slots_ != nullptr) checkSlots();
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
    if (const auto* def = statement.dynCast<ast::FunctionDef>())
      return readMethod(*def, module_.mangled(def->name), def->range.end);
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

  void readInnerClass(const ast::ClassDef& def) {
    if (class_.type().isEnum() || class_.findMethod(module_.name(def.name)) != nullptr) {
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
    if (name == "__slots__") {
      slots_ = &value;
      class_.noteSlots();
    }
    const SugaredValuePtr known = evaluateStatic(module_, value);
    const bool is_function = known && known->role() == SugaredValue::Role::Function;
    if (is_function ? known.get() != class_.findInheritedMethod(name)
                    : value.is<ast::Lambda>() || !holdsData(name)) {
      refuse(value.range, absl::StrCat("assigning this to `", name, "`")).help("write a `def`");
    } else if (name == "__match_args__" &&
               (class_.type().isDataclass() || class_.type().isNamedTuple())) {
      refuse(value.range, "`__match_args__`").help("name the attributes in the pattern");
    }
  }

  // Objects never gain attributes, so `__slots__` can only forbid one that the class assigns. A
  // base may give its objects a dict, so only a class without one is held to it.
  void checkSlots() {
    const std::optional<IValue> slots = evaluateConstant(module_, *slots_, /*allow_lists=*/true);
    if (!slots || !class_.ancestors().empty() || class_.type().flavor() != ClassFlavor::Object)
      return;
    const auto lists = [&](std::string_view name) {
      const auto is_it = [&](const IValue& slot) {
        return slot.isString() &&
               (slot.toStringView() == name ||
                (isPrivateName(slot.toStringView()) && name.ends_with(slot.toStringView())));
      };
      return slots->isTuple() || slots->isList() ? std::ranges::any_of(slots->elements(), is_it)
                                                 : is_it(*slots);
    };
    for (const ClassAttribute& attribute : class_.attributes()) {
      if (lists(attribute.name) || lists("__dict__") ||
          (attribute.annotation != nullptr && !attribute.is_always_set))
        continue;
      class_
          .error(Code::InvalidClass, attribute.range,
                 absl::StrCat("`", attribute.name, "` is not among the `__slots__` of this class"))
          .label(slots_->range, "listed here");
    }
  }

  void readDeclaration(std::string_view name, SourceRange range, const ast::Expr* annotation,
                       const ast::Expr* value) {
    if (value != nullptr && (annotation == nullptr || isDunder(name)) &&
        readMethodsUnder(name, *value))
      return;
    if (isDunder(name) && value != nullptr &&
        (annotation == nullptr || !holdsData(name) || name == "__slots__"))
      return readSpecialName(name, *value);
    class_.declareMember({name, range, annotation, value});
  }

  ScriptClass& class_;
  Module& module_;
  const ast::ClassDef& def_;
  const ast::Expr* slots_ = nullptr;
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
  // Those are mangled with the name of the outermost class.
  forEachExpr(def, [&](const ast::Expr& expr) {
    const auto* attribute = expr.dynCast<ast::Attribute>();
    if (attribute != nullptr && !made.isBroken() && isPrivateName(module.name(attribute->attr)))
      refuse(attribute->attr.range, "that uses a private name");
  });
  return made;
}

}  // namespace wick::check
