// Reads a `class` statement: what kind of class it is, and which members it has.

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/annotation.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/script_class.h"
#include "wick/frontend/check/static_value.h"
#include "wick/frontend/check/top_level.h"
#include "wick/resolver/operators.h"
#include "wick/resolver/text.h"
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

    for (const ast::Stmt* statement : def_.body) readMember(*statement);
    findAssignedAttributes();
    addVariableGetters();
    if (flavor_ == ClassFlavor::Enum) finishEnum();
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
    if (intrinsic >= Intrinsic::Object && intrinsic <= Intrinsic::Module)
      return readSpecialBase(intrinsic, expr);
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
        acts_as_value_ = prints_as_value_ = true;
        names_its_values_ = intrinsic == Intrinsic::StrEnum;
        [[fallthrough]];
      case Intrinsic::Enum:
        flavor_ = ClassFlavor::Enum;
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
    class_->fields_ = base->fields_;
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
    if (const auto* def = statement.dynCast<ast::FunctionDef>()) return readMethod(*def);
    if (doesNothing(statement) || statement.is<ast::ErrorStmt>()) return;
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    if (annotated != nullptr && annotated->target->is<ast::Name>()) {
      return readDeclaration(text(*annotated->target), annotated->target->range,
                             annotated->annotation, annotated->value);
    }
    const auto* plain = statement.dynCast<ast::Assign>();
    const ast::Expr* target =
        plain != nullptr && plain->targets.size() == 1 ? plain->targets[0] : nullptr;
    if (target != nullptr && target->is<ast::Name>())
      return readDeclaration(text(*target), target->range, nullptr, plain->value);
    // An archive's way to declare an attribute whose name is no identifier.
    const auto* item = target != nullptr ? target->dynCast<ast::Subscript>() : nullptr;
    if (item != nullptr && text(*item->value) == "__annotations__" &&
        item->index->is<ast::StringLiteral>()) {
      return readDeclaration(item->index->as<ast::StringLiteral>().value, item->range, plain->value,
                             nullptr);
    }
    refuse(statement.range, absl::StrCat(ast::describe(statement), " in a class's body"));
  }

  void readMethod(const ast::FunctionDef& def) {
    ScriptFunction& method = ScriptFunction::declare(module_, def, class_, class_->index_);
    if (const auto earlier = class_->method_by_name_.find(method.lookupName());
        earlier != class_->method_by_name_.end()) {
      for (const ast::Stmt* statement : def_.body) {
        const auto* stub = statement->dynCast<ast::FunctionDef>();
        if (stub != nullptr && stub != &def && stub->name.symbol == def.name.symbol)
          method.addOverload(*stub);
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
    checkPrivateName(method.name(), def.name.range);
    if (ScriptFunction* inherited = class_->overriddenBy(method)) method.noteOverriding(*inherited);
    class_->addMethod(method.lookupName(), method);
  }

  void readDeclaration(std::string_view name, SourceRange range, const ast::Expr* annotation,
                       const ast::Expr* value) {
    if (isDunder(name) && value != nullptr && annotation == nullptr)
      return;  // `__slots__`, `__constants__`
    if (flavor_ == ClassFlavor::Enum)
      return value != nullptr ? readEnumMember(name, *value) : void();
    const bool is_qualified = annotation != nullptr &&
                              intrinsicOf(module_, headOf(*annotation)) == Intrinsic::Final &&
                              !text(headOf(*annotation)).ends_with("Annotated");
    const bool is_field = annotation != nullptr &&
                          (dataclass_ || flavor_ == ClassFlavor::NamedTuple) &&
                          !text(headOf(*annotation)).ends_with("ClassVar");
    if (is_field) {
      const auto known = std::ranges::find(class_->fields_, name, &ScriptClass::Field::name);
      (known != class_->fields_.end() ? *known : class_->fields_.emplace_back()) = {name, range,
                                                                                    value, class_};
    }
    if (is_field || (annotation != nullptr && value == nullptr)) {
      declareAttribute(name, range).annotation = annotation;
      return;
    }
    if (value == nullptr) return;
    const bool is_final = is_qualified && text(headOf(*annotation)).ends_with("Final");
    variable_annotations_[name] =
        annotation != nullptr && intrinsicOf(module_, *annotation) != Intrinsic::Final ? annotation
                                                                                       : nullptr;
    const TypePtr type =
        annotation != nullptr ? evaluateDeclaredType(module_, *annotation, class_->type_) : nullptr;
    std::optional<IValue> constant =
        is_final ? evaluateConstant(module_, *value, module_.options().is_archive_code)
                 : std::nullopt;
    if (constant && type) constant = constantAs(*constant, type);
    class_->variables_[name] = {
        &module_.topLevel().addHiddenVariable(absl::StrCat(class_->name(), ".", name), *value, type,
                                              class_->index_, class_),
        std::move(constant)};
  }

  // One that a base has is left as it is, and the record that is returned is a throwaway.
  ScriptClass::Attribute& declareAttribute(std::string_view name, SourceRange range) {
    if (ScriptClass::Attribute* known = class_->findAttribute(name))
      return known->owner == class_ ? *known : inherited_;
    ScriptClass::Attribute& attribute = class_->attributes_.emplace_back(
        ScriptClass::Attribute{name, range, class_->slot_count_++, class_});
    return *(class_->attribute_by_name_[name] = &attribute);
  }

  // `__init__` declares attributes by assigning them, and so do the methods that it calls. In
  // another method a new name that the class never reads is more likely a slip, and is left
  // unknown.
  void findAssignedAttributes() {
    if (flavor_ == ClassFlavor::Enum || flavor_ == ClassFlavor::NamedTuple ||
        module_.options().is_archive_code)
      return;
    std::vector<ScriptFunction*> declarers;
    const auto add = [&](std::string_view name) {
      const auto found = class_->method_by_name_.find(name);
      if (found == class_->method_by_name_.end() ||
          std::exchange(found->second->is_initializing, true))
        return;
      declarers.push_back(found->second);
    };
    add("__init__");
    add("__post_init__");
    for (size_t i = 0; i < declarers.size(); ++i) {
      ScriptFunction& method = *declarers[i];
      readAssignments(method);
      if (class_->methods_.size() == 1) break;
      forEachExpr(*method.def(), [&](const ast::Expr& expr) {
        const auto* callee =
            expr.is<ast::Call>() ? calleeOf(expr).dynCast<ast::Attribute>() : nullptr;
        if (callee != nullptr && isSelf(method, *callee->value)) add(module_.name(callee->attr));
      });
    }
    for (ScriptFunction* method : class_->methods_) {
      if (!method->is_initializing) readAssignments(*method);
    }
  }

  static bool isSelf(const ScriptFunction& method, const ast::Expr& expr) {
    return method.takesSelf() && !method.def()->params.empty() && expr.is<ast::Name>() &&
           expr.as<ast::Name>().symbol == method.def()->params[0].name.symbol;
  }

  bool isRead(const ast::Attribute& target) const {
    size_t mentions = 0;
    forEachExpr(def_, [&](const ast::Expr& expr) {
      if (expr.is<ast::Attribute>() && expr.as<ast::Attribute>().attr.symbol == target.attr.symbol)
        ++mentions;
    });
    return mentions > 1;
  }

  // Python gives each class its own `__name`. Wick has one for the class and all its bases.
  void checkPrivateName(std::string_view name, SourceRange range) {
    if (name.starts_with("__") && !isDunder(name) && class_->base_ != nullptr &&
        class_->base_->hasMember(name)) {
      refuse(range, absl::StrCat("the private name `", name, "` in both a class and its base"))
          .help("rename one of them");
    }
  }

  void readAssignments(ScriptFunction& method) {
    Scan scan;
    scan.add(method.def()->body);
    for (const auto& [target, statement] : scan.attributes) {
      const std::string_view name = module_.name(target->attr);
      const bool has_default = class_->findVariable(name) != nullptr;
      if (!isSelf(method, *target->value)) continue;
      if (method.is_initializing) checkPrivateName(name, target->attr.range);
      if (!has_default && !method.is_initializing && (class_->hasMember(name) || !isRead(*target)))
        continue;
      const ScriptFunction* same_name = class_->findMethod(name);
      if (!has_default && same_name != nullptr) continue;
      if (flavor_ == ClassFlavor::Exception && name == "args") continue;
      const bool is_new = class_->findAttribute(name) == nullptr;
      if (is_new && has_default && !class_->variables_.contains(name)) {
        error(Code::InvalidOverride, target->range,
              absl::StrCat("`", name,
                           "` is a class variable of a base, which its methods don't expect an "
                           "object to have"))
            .help(absl::StrCat("assign `self.", name, "` in the base's `__init__` too"));
        continue;
      }
      ScriptClass::Attribute& attribute = declareAttribute(name, target->attr.range);
      attribute.is_always_set =
          attribute.is_always_set || has_default ||
          (method.name() == "__init__" && std::ranges::count(method.def()->body, statement) != 0);
      if (is_new && has_default) attribute.annotation = variable_annotations_[name];
      if (is_new && !has_default) {
        attribute.declarer = &method;
        method.declares_attributes = true;
      }
      const auto* annotated = statement->dynCast<ast::AnnAssign>();
      if (annotated != nullptr && attribute.annotation == nullptr &&
          intrinsicOf(module_, *annotated->annotation) != Intrinsic::Final) {
        attribute.annotation = annotated->annotation;
      }
      const auto* plain = statement->dynCast<ast::Assign>();
      if (plain != nullptr && plain->value->is<ast::NoneLiteral>() && attribute.declarer == &method)
        attribute.is_given_none = true;
    }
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

  void readEnumMember(std::string_view name, const ast::Expr& expr) {
    ClassType& type = *class_->type_;
    std::optional<IValue> value = evaluateConstant(module_, expr);
    if (expr.is<ast::Call>() && intrinsicOf(module_, calleeOf(expr)) == Intrinsic::Auto) {
      value = names_its_values_ ? IValue(absl::AsciiStrToLower(name)) : IValue(next_auto_);
    } else if (expr.is<ast::Name>() && class_->enum_index_by_name_.contains(text(expr))) {
      value = type.enumMembers()[class_->enum_index_by_name_[text(expr)]].value;
    }
    if (!value) {
      error(Code::InvalidClass, expr.range, "the value of an enum member must be a constant");
      return;
    }
    if (value->isInt() && value->toInt() < INT64_MAX)
      next_auto_ = std::max(next_auto_, value->toInt() + 1);
    // A second name for a value is an alias of the first.
    const auto [first, is_new] =
        index_by_value_.try_emplace(value->repr(), type.enumMembers().size());
    if (!class_->enum_index_by_name_.try_emplace(name, first->second).second) {
      error(Code::DuplicateDefinition, expr.range,
            absl::StrCat("this enum already has a member `", name, "`"));
    } else if (is_new) {
      class_->value_type_ =
          class_->value_type_ ? joinTypes(class_->value_type_, value->type()) : value->type();
      type.addEnumMember(name, *std::move(value));
    }
  }

  // The runtime knows nothing of IntEnum and StrEnum, so their members get methods to print and
  // sort.
  void finishEnum() {
    if (!class_->value_type_) class_->value_type_ = NeverType::get();
    if (class_->findMethod("__init__") != nullptr)
      refuse(def_.name.range, "an enum with `__init__`");
    const auto value_of = [type = class_->value_type_](Context& context, size_t parameter) {
      return context.emit(Op::EnumValue, {&context.graph().inputs()[parameter]}, type);
    };
    const auto add = [&](std::string_view name, size_t arity, const TypePtr& result,
                         ScriptFunction::Body body) {
      if (class_->findMethod(name) != nullptr) return;
      ScriptFunction& method = ScriptFunction::synthesize(
          *class_, name, def_.name.range, Flavor::Method,
          std::vector(arity, class_->selfParameter()), result, std::move(body));
      class_->addMethod(std::string(name), method);
    };
    if (prints_as_value_ && class_->findMethod("__str__") == nullptr &&
        class_->findMethod("__format__") == nullptr) {
      const Parameter spec{"spec", def_.name.range, ast::ParameterKind::Normal, StringType::get()};
      class_->addMethod(
          "__format__",
          ScriptFunction::synthesize(
              *class_, "__format__", def_.name.range, Flavor::Method,
              {class_->selfParameter(), spec}, StringType::get(), [=](Context& c) {
                c.emitReturn(emitFormatField(c, value_of(c, 0), 0, &c.graph().inputs()[1]));
              }));
    }
    if (prints_as_value_) {
      add("__str__", 1, StringType::get(),
          [=](Context& c) { c.emitReturn(emitStr(c, value_of(c, 0))); });
    }
    if (!acts_as_value_) return;
    add("__hash__", 1, IntType::get(),
        [=](Context& c) { c.emitReturn(c.emit(Op::Hash, {value_of(c, 0)}, IntType::get())); });
    add("__bool__", 1, BoolType::get(),
        [=](Context& c) { c.emitReturn(emitTruth(c, value_of(c, 0))); });
    add("__lt__", 2, BoolType::get(), [=](Context& c) {
      c.emitReturn(emitComparison(c, Comparison::Lt, value_of(c, 0), value_of(c, 1)));
    });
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
  bool prints_as_value_ = false;
  bool names_its_values_ = false;
  int64_t next_auto_ = 1;
  absl::flat_hash_map<std::string, size_t> index_by_value_;
  absl::flat_hash_map<std::string_view, const ast::Expr*> variable_annotations_;
  ScriptClass::Attribute inherited_;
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
    made.attribute_by_name_[name->value] = &made.attributes_.emplace_back(
        Attribute{name->value, name->range, made.slot_count_++, &made, pair->elements[1]});
  }
  return &made;
}

}  // namespace wick::check
