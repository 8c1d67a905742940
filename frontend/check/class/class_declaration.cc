// Reads a `class` statement: what kind of class it is, and which members it has.

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/class_enum.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Flavor = ScriptFunction::Flavor;

// Looking a member up walks the bases.
constexpr int kMaxInheritanceDepth = 100;

const ast::Expr& headOf(const ast::Expr& annotation) {
  return annotation.is<ast::Subscript>() ? *annotation.as<ast::Subscript>().value : annotation;
}

bool isDunder(std::string_view name) { return name.starts_with("__") && name.ends_with("__"); }

}  // namespace

class ClassReader {
 public:
  ClassReader(Module& module, const ast::ClassDef& def) : module_(module), def_(def) {}

  ScriptClass& read(uint32_t index) {
    for (const ast::Expr* decorator : def_.decorators) readDecorator(*decorator);
    for (const ast::Argument& base : def_.bases) readBase(base);
    if (!def_.type_params.empty()) refuse(def_.type_params[0].name.range, "generic classes");

    class_ = &module_.session().addClass(std::make_unique<ScriptClass>(
        module_, module_.name(def_.name), def_.name.range, flavor_, index));
    // From here on, its own body can name it.
    module_.definition(def_.name.symbol)->value = unowned(*class_);

    class_->has_fields_ = dataclass_ || flavor_ == ClassFlavor::NamedTuple;
    class_->is_keyword_only_ = is_keyword_only_;
    class_->acts_as_value_ = acts_as_value_;
    class_->is_abstract_base_ = is_abstract_base_;
    if (dataclass_) class_->type_->setDataclass(*dataclass_);
    if (base_) inherit();
    class_->has_unknown_base_ = class_->has_unknown_base_ || has_unknown_base_;

    if (flavor_ == ClassFlavor::Enum) enum_.emplace(*class_, enum_base_);
    for (const ast::Stmt* statement : def_.body) readMember(*statement);
    class_->findAssignedAttributes(def_);
    addVariableGetters();
    if (enum_) enum_->finish();
    class_->is_broken_ = class_->is_broken_ || is_broken_ || def_.flags.has_error;
    return *class_;
  }

 private:
  Diagnostic& error(Code code, SourceRange range, std::string message) {
    is_broken_ = true;
    return module_.session().diagnostics().error(code, range, std::move(message));
  }
  Diagnostic& refuse(SourceRange range, std::string_view what) {
    return error(Code::Unsupported, range, absl::StrCat("Wick doesn't support ", what));
  }
  std::string_view text(const ast::Expr& expr) const {
    return module_.ast().source().text(expr.range);
  }

  std::string_view nameOf(const ast::Expr& name) const {
    return module_.mangled({name.as<ast::Name>().symbol, name.range});
  }

  void readDecorator(const ast::Expr& decorator) {
    switch (intrinsicOf(module_, calleeOf(decorator))) {
      case Intrinsic::Interface:
        flavor_ = ClassFlavor::Interface;
        return;
      case Intrinsic::Dataclass:
        dataclass_.emplace();
        if (!decorator.is<ast::Call>()) return;
        for (const ast::Argument& option : decorator.as<ast::Call>().args)
          readDataclassOption(option);
        return;
      case Intrinsic::Script:
      case Intrinsic::NoEffect:
        return;
      default:
        if (evaluateStatic(module_, calleeOf(decorator)) == poisonValue()) return;
        refuse(decorator.range, absl::StrCat("the decorator `", text(calleeOf(decorator)), "`"));
    }
  }

  void readDataclassOption(const ast::Argument& option) {
    const std::string_view name = module_.name(option.name);
    bool ignored = false;
    bool* flag = name == "eq"        ? &dataclass_->eq
                 : name == "order"   ? &dataclass_->order
                 : name == "frozen"  ? &dataclass_->frozen
                 : name == "kw_only" ? &is_keyword_only_
                 : name == "slots"   ? &ignored
                                     : nullptr;
    if (flag == nullptr || !option.value->is<ast::BoolLiteral>()) {
      refuse(option.range(), "this option of `dataclass`");
      return;
    }
    *flag = option.value->as<ast::BoolLiteral>().value;
  }

  // An archive saves a plain nn.Module as `class Module(Module)`, where the base is not the class.
  SugaredValuePtr evaluateBase(const ast::Expr& expr) {
    const ModuleOptions& options = module_.options();
    SugaredValuePtr known;
    if (options.is_archive_code && options.resolver && expr.is<ast::Name>()) {
      known = options.resolver->resolveValue(text(expr), module_.session().scratchFunction(module_),
                                             expr.range);
    }
    return known ? known : evaluateStatic(module_, expr);
  }

  void readBase(const ast::Argument& written) {
    const ast::Expr& expr = *written.value;
    if (written.kind != ast::ArgumentKind::Positional) {
      is_abstract_base_ = text(expr).ends_with("ABCMeta");
      if (!is_abstract_base_) refuse(written.range(), "metaclasses, or other options of a class");
      return;
    }
    const SugaredValuePtr base = evaluateBase(expr);
    const Intrinsic intrinsic = base ? base->intrinsic() : Intrinsic::None;
    if (infoOf(intrinsic).use == IntrinsicInfo::Use::Base) return readSpecialBase(intrinsic, expr);
    const TypePtr type = base ? base->asType() : nullptr;
    const auto* base_class = type ? type->cast<ClassType>() : nullptr;
    if (type && type->hasError()) {
      has_unknown_base_ = true;
      is_broken_ = true;
    } else if (!base && expr.is<ast::Name>()) {
      evaluateAnnotation(module_, expr);  // for its report
      is_broken_ = true;
    } else if (def_.bases.size() == 2 && type && (type->is<StringType>() || type->is<IntType>())) {
      acts_as_value_ = true;  // `class Mode(str, Enum)`
    } else if (base_class == nullptr || base_class->isOpaque() || base_class->isEnum() ||
               base_class->isNamedTuple()) {
      has_unknown_base_ = true;
      Diagnostic& report =
          refuse(expr.range, absl::StrCat("deriving a class from `", text(expr), "`"));
      if (text(expr).ends_with("Module"))
        report.help("save the model with `torch.jit.save`, and give Wick the `.pt` file");
    } else if (base_) {
      refuse(expr.range, "multiple inheritance")
          .help("keep one base, and hold the other in an attribute");
    } else {
      requireDefinedEarlier(module_, expr);
      base_ = base_class;
      if (base_class->isException()) flavor_ = ClassFlavor::Exception;
    }
  }

  void readSpecialBase(Intrinsic intrinsic, const ast::Expr& expr) {
    switch (intrinsic) {
      case Intrinsic::NamedTuple:
        flavor_ = ClassFlavor::NamedTuple;
        return;
      case Intrinsic::IntEnum:
      case Intrinsic::StrEnum:
        acts_as_value_ = true;
        [[fallthrough]];
      case Intrinsic::Enum:
        flavor_ = ClassFlavor::Enum;
        enum_base_ = intrinsic;
        return;
      case Intrinsic::Protocol:
        flavor_ = ClassFlavor::Interface;
        return;
      case Intrinsic::Module:
        flavor_ = ClassFlavor::Module;
        return;
      default:
        is_abstract_base_ = text(expr) != "object";
    }
  }

  void inherit() {
    int depth = 0;
    for (const ClassType* base = base_.get(); base != nullptr; base = base->base()) ++depth;
    if (depth > kMaxInheritanceDepth) {
      error(Code::TooComplex, def_.name.range,
            absl::StrCat("this class has more than ", kMaxInheritanceDepth, " bases"));
      return;
    }
    class_->type_->setBase(base_);
    ScriptClass* base = class_->base_ = module_.session().classOf(base_);
    class_->slot_count_ =
        base != nullptr ? base->slot_count_ : static_cast<int64_t>(base_->attributes().size());
    if (base == nullptr) return;
    for (ScriptClass* above = base; above != nullptr; above = above->base_) {
      above->subclasses_.push_back(class_);
      if (std::exchange(above->were_subclasses_asked_for_, false))
        module_.session().checkEverythingAgain();
    }
    class_->fields_ = base->fields_;
    // Each is also copied as a parameter, for the class and for its `__init__`.
    module_.session().budget().hold(base->fields_.size() *
                                    (sizeof(base->fields_[0]) + (2 * sizeof(Parameter))));
    class_->is_broken_ = base->is_broken_;
    class_->is_abstract_base_ = is_abstract_base_ || base->is_abstract_base_;
    class_->has_unknown_base_ = base->has_unknown_base_;
    // It acts as a dataclass too, unless that would hide a method that a base defines itself.
    const auto is_written = [&](std::string_view name) {
      const ScriptFunction* method = base->findMethod(name);
      return method != nullptr && method->def() != nullptr;
    };
    if (!dataclass_ && base_->isDataclass() && !is_written("__repr__") && !is_written("__eq__") &&
        !is_written("__hash__")) {
      class_->type_->setDataclass(base_->dataclassOptions());
    }
  }

  void readMember(const ast::Stmt& statement) {
    if (const auto* def = statement.dynCast<ast::FunctionDef>())
      return readMethod(*def, module_.mangled(def->name));
    if (doesNothing(statement) || statement.is<ast::ErrorStmt>()) return;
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
    // One that binds no name adds nothing to the class. It is run where the class stands.
    Scan scan;
    scan.add(statement);
    if (scan.names.empty() && scan.declarations.empty() && !isImport(statement) &&
        !module_.options().is_library)
      return;
    refuse(statement.range, absl::StrCat(ast::describe(statement), " in a class's body"));
  }

  void readMethod(const ast::FunctionDef& def, std::string_view name) {
    ScriptFunction& method = ScriptFunction::declare(module_, def, class_, class_->index_, name);
    if (const auto earlier = class_->method_by_name_.find(method.lookupName());
        earlier != class_->method_by_name_.end()) {
      for (const ast::Stmt* statement : def_.body) {
        const auto* stub = statement->dynCast<ast::FunctionDef>();
        if (stub != nullptr && stub != &def && stub->name.symbol == def.name.symbol)
          method.declaration().addOverload(*stub);
      }
    }
    constexpr std::string_view kReflective[] = {"__new__",     "__getattr__", "__getattribute__",
                                                "__setattr__", "__del__",     "__init_subclass__"};
    if (std::ranges::count(kReflective, method.name()) != 0)
      refuse(def.name.range, absl::StrCat("`", method.name(), "`"));
    if (class_->base_ != nullptr && class_->base_->findAttribute(method.name()) != nullptr) {
      error(Code::InvalidOverride, def.name.range,
            absl::StrCat("`", method.name(), "` is an attribute of a base of this class"));
    }
    if (ScriptFunction* inherited = class_->overriddenBy(method)) method.noteOverriding(*inherited);
    class_->addMethod(method.lookupName(), method);
  }

  // `__radd__ = __add__` defines a method. The likes of `__slots__` and `__constants__` change no
  // value.
  void readSpecialName(std::string_view name, const ast::Expr& value) {
    const ScriptFunction* same =
        value.is<ast::Name>() ? class_->findMethod(nameOf(value)) : nullptr;
    if (same != nullptr && same->owner() == class_) return readMethod(*same->def(), name);
    const SugaredValuePtr known =
        text(value).ends_with(name) ? nullptr : evaluateStatic(module_, value);
    if (value.is<ast::Lambda>() || (known && known->role() == SugaredValue::Role::Function)) {
      refuse(value.range, absl::StrCat("assigning this to `", name, "`")).help("write a `def`");
    } else if (name == "__match_args__" && class_->has_fields_) {
      refuse(value.range, "`__match_args__`").help("name the attributes in the pattern");
    }
  }

  void readDeclaration(std::string_view name, SourceRange range, const ast::Expr* annotation,
                       const ast::Expr* value) {
    if (isDunder(name) && value != nullptr && annotation == nullptr)
      return readSpecialName(name, *value);
    if (enum_ && value == nullptr) return;
    if (enum_ && !isPrivateName(module_.ast().source().text(range)))
      return enum_->readMember(name, *value);
    const bool is_field = annotation != nullptr &&
                          (dataclass_ || flavor_ == ClassFlavor::NamedTuple) &&
                          intrinsicOf(module_, headOf(*annotation)) != Intrinsic::ClassVar;
    if (is_field) {
      const auto known = std::ranges::find(class_->fields_, name, &ScriptClass::Field::name);
      (known != class_->fields_.end() ? *known : class_->fields_.emplace_back()) = {name, range,
                                                                                    value, class_};
    }
    if (is_field || (annotation != nullptr && value == nullptr)) {
      ScriptClass::Attribute& attribute = class_->declareAttribute(name, range);
      if (attribute.owner == class_) attribute.annotation = annotation;
      return;
    }
    if (value == nullptr) return;
    const bool is_final = annotation != nullptr && isFinal(module_, *annotation);
    const TypePtr type =
        annotation != nullptr ? evaluateDeclaredType(module_, *annotation, class_->type_) : nullptr;
    std::optional<IValue> constant =
        is_final && !class_->isNamedIn(*value)
            ? evaluateConstant(module_, *value, module_.options().is_archive_code)
            : std::nullopt;
    if (constant) requireDefinedEarlier(module_, *value);
    if (constant && type) constant = constantAs(*constant, type);
    class_->variables_[name] = {
        &module_.topLevel().addHiddenVariable(absl::StrCat(class_->name(), ".", name), *value, type,
                                              class_->index_, class_),
        std::move(constant), type ? annotation : nullptr};
  }

  // Reading a class variable through an object is a call, since a subclass may have its own.
  void addVariableGetters() {
    std::vector<std::string_view> names;
    for (const auto& [name, variable] : class_->variables_) names.push_back(name);
    std::ranges::sort(names);
    for (const std::string_view name : names) {
      if (class_->findAttribute(name) != nullptr) continue;
      GlobalVariable* variable = class_->variables_[name].variable;
      class_->addMethod(std::string(name),
                        ScriptFunction::synthesize(
                            *class_, name, def_.name.range, Flavor::Getter,
                            {class_->selfParameter()}, nullptr, [variable](Context& context) {
                              context.emitReturn(variable->asValue(context, nullptr));
                            }));
    }
  }

  Module& module_;
  const ast::ClassDef& def_;
  ScriptClass* class_ = nullptr;
  ClassFlavor flavor_ = ClassFlavor::Object;
  ClassTypePtr base_;
  std::optional<ClassType::DataclassOptions> dataclass_;

  bool is_broken_ = false;
  bool has_unknown_base_ = false;
  bool is_abstract_base_ = false;
  bool is_keyword_only_ = false;
  bool acts_as_value_ = false;
  Intrinsic enum_base_ = Intrinsic::Enum;
  std::optional<EnumReader> enum_;
};

ScriptClass& ScriptClass::declare(Module& module, const ast::ClassDef& def, uint32_t index) {
  return ClassReader(module, def).read(index);
}

ScriptClass* ScriptClass::declareByCall(Module& module, const ast::Expr& expr, uint32_t index) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call == nullptr || intrinsicOf(module, *call->func) != Intrinsic::NamedTuple ||
      call->args.size() != 2 || !call->args[0].value->is<ast::StringLiteral>() ||
      !call->args[1].value->is<ast::List>()) {
    return nullptr;
  }
  ScriptClass& made = module.session().addClass(
      std::make_unique<ScriptClass>(module, call->args[0].value->as<ast::StringLiteral>().value,
                                    expr.range, ClassFlavor::NamedTuple, index));
  made.has_fields_ = true;
  for (const ast::Expr* element : call->args[1].value->as<ast::List>().elements) {
    const auto* pair = element->dynCast<ast::Tuple>();
    const auto* name = pair != nullptr && pair->elements.size() == 2
                           ? pair->elements[0]->dynCast<ast::StringLiteral>()
                           : nullptr;
    if (name == nullptr || made.findAttribute(name->value) != nullptr) {
      module.session().diagnostics().error(Code::InvalidClass, element->range,
                                           "expected a new field, such as `(\"x\", int)`");
      continue;
    }
    made.fields_.push_back({name->value, name->range, nullptr, &made});
    made.declareAttribute(name->value, name->range).annotation = pair->elements[1];
  }
  return &made;
}

}  // namespace wick::check
