#include "wick/frontend/check/class/class_header.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/inheritance.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Looking a member up walks the bases.
constexpr size_t kMaxInheritanceDepth = 100;

// What a base that gives a class no method asks of it; empty for any other base.
std::vector<std::string_view> methodsRequiredBy(const Type& base) {
  if (isAbstract(base, Abstract::Sized)) return {"__len__"};
  if (isAbstract(base, Abstract::Hashable)) return {"__hash__"};
  if (isAbstract(base, Abstract::Container)) return {"__contains__"};
  if (isAbstract(base, Abstract::Iterable)) return {"__iter__"};
  if (isAbstract(base, Abstract::Reversible)) return {"__iter__", "__reversed__"};
  if (isAbstract(base, Abstract::Collection)) return {"__contains__", "__iter__", "__len__"};
  return {};
}

bool isWithoutMethods(const Type& base) { return !methodsRequiredBy(base).empty(); }

TypePtr bareContainerType(Intrinsic name) {
  const TypePtr& any = AnyType::get();
  if (name == Intrinsic::List) return ListType::create(any);
  return name == Intrinsic::Dict ? dictOf(any, any) : name == Intrinsic::Set ? setOf(any) : nullptr;
}

class HeaderReader {
 public:
  HeaderReader(Module& module, ClassHeader& header) : module_(module), header_(header) {}

  void read(const ast::ClassDef& def) {
    for (const ast::Expr* decorator : def.decorators) readDecorator(*decorator);
    for (const ast::Argument& base : def.bases) readBase(base);
    header_.type_parameters.addWritten(module_, def.type_params);
    // `Generic[...]` says their order, if it is there.
    for (const bool is_listing : {true, false}) {
      for (const ast::Argument& base : def.bases) {
        if (def.type_params.empty() && base.value->is<ast::Subscript>() &&
            (intrinsicOf(module_, headOf(*base.value)) == Intrinsic::Generic) == is_listing)
          addTypeVariables(*base.value);
      }
    }
    header_.doc = docstringOf(def.body);
    readNamesAndDoc(def);
    if (def.flags.has_error) worsen(ClassHealth::Broken);
    if (header_.enum_base == Intrinsic::Enum && !header_.acts_as && needsObjectEnum(module_, def))
      becomeObjectEnum();
    checkCombination();
    if (header_.base && header_.base->isException()) header_.flavor = ClassFlavor::Exception;
  }

 private:
  void worsen(ClassHealth health) { header_.health = std::max(header_.health, health); }
  Diagnostic& error(Code code, SourceRange range, std::string message) {
    worsen(ClassHealth::Broken);
    return module_.session().diagnostics().error(code, range, std::move(message));
  }
  Diagnostic& refuse(SourceRange range, std::string_view what) {
    return error(Code::Unsupported, range, absl::StrCat("Wick doesn't support ", what));
  }
  std::string_view text(const ast::Expr& expr) const {
    return module_.ast().source().text(expr.range);
  }

  void setFlavor(ClassFlavor flavor, const ast::Expr& cause) {
    if (flavor_cause_ != nullptr && flavor != header_.flavor) {
      refuse(cause.range, absl::StrCat("a class that is both `", text(*flavor_cause_), "` and `",
                                       text(cause), "`"));
      return;
    }
    header_.flavor = flavor;
    flavor_cause_ = &cause;
  }

  static const ast::Expr& headOf(const ast::Expr& base) {
    return base.is<ast::Subscript>() ? *base.as<ast::Subscript>().value : base;
  }

  void addTypeVariables(const ast::Expr& base) {
    forEachName(*base.as<ast::Subscript>().index, [&](const ast::Name& name) {
      if (module_.name(name.symbol) == header_.name) return;
      const auto variable =
          std::dynamic_pointer_cast<const TypeVariable>(evaluateStatic(module_, name));
      const auto& known = header_.type_parameters.all;
      if (variable && std::ranges::count(known, variable, &TypeBindings::Binding::variable) == 0)
        header_.type_parameters.add(variable);
    });
  }

  // What the body assigns to `__module__`, `__qualname__` and `__doc__`.
  void readNamesAndDoc(const ast::ClassDef& def) {
    for (const ast::Stmt* statement : def.body) {
      const auto* plain = statement->dynCast<ast::Assign>();
      const std::string_view name = plain != nullptr ? text(*plain->targets[0]) : "";
      if (name != "__module__" && name != "__qualname__" && name != "__doc__") continue;
      const auto* literal = plain->value->dynCast<ast::StringLiteral>();
      if (literal == nullptr && name == "__doc__") {
        header_.doc.reset();
        header_.has_computed_doc = true;
      } else if (literal == nullptr) {
        refuse(plain->value->range, absl::StrCat("a `", name, "` that is not a string literal"));
      } else if (name == "__doc__") {
        header_.doc = literal->value;
      } else if (name == "__module__") {
        header_.module = literal->value;
      } else if (module_.options().is_library) {
        // So a class of the library's can show a name that its file has another use for.
        header_.name = literal->value;
      } else {
        refuse(plain->range, "assigning `__qualname__`");
      }
    }
  }

  void becomeObjectEnum() {
    const ScriptClass* base = enumLibraryClass(module_, "_Member");
    if (base == nullptr) return;
    header_.flavor = ClassFlavor::Object;
    bases_.emplace_back(&base->type(), flavor_cause_);
  }

  void readDecorator(const ast::Expr& decorator) {
    switch (intrinsicOf(module_, calleeOf(decorator))) {
      case Intrinsic::Interface:
        header_.is_runtime_checkable = true;
        return setFlavor(ClassFlavor::Interface, decorator);
      case Intrinsic::RuntimeCheckable:
        header_.is_runtime_checkable = true;
        return;
      case Intrinsic::Dataclass:
        setFlavor(ClassFlavor::Object, calleeOf(decorator));
        header_.dataclass.emplace();
        if (!decorator.is<ast::Call>()) return;
        for (const ast::Argument& option : decorator.as<ast::Call>().args)
          readDataclassOption(option);
        return;
      case Intrinsic::TotalOrdering:
        header_.has_total_ordering = true;
        return;
      case Intrinsic::None:  // It runs where the class stands.
        // Python runs it before `@dataclass` adds any method, or makes another class with slots.
        if (header_.dataclass && (header_.has_slots || !onlyKeepsClass(module_, decorator)))
          refuse(decorator.range, "this decorator under `@dataclass`").help("put it above");
        return;
      case Intrinsic::Script:
      case Intrinsic::NoEffect:
        return;
      default:
        refuse(decorator.range, absl::StrCat("the decorator `", text(calleeOf(decorator)), "`"));
    }
  }

  void readDataclassOption(const ast::Argument& option) {
    const std::string_view name = module_.name(option.name);
    bool ignored = false;
    bool* flag = name == "eq"             ? &header_.dataclass->eq
                 : name == "order"        ? &header_.dataclass->order
                 : name == "frozen"       ? &header_.dataclass->frozen
                 : name == "kw_only"      ? &header_.is_keyword_only
                 : name == "init"         ? &header_.generates_init
                 : name == "repr"         ? &header_.generates_repr
                 : name == "unsafe_hash"  ? &header_.has_unsafe_hash
                 : name == "slots"        ? &header_.has_slots
                 : name == "weakref_slot" ? &ignored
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

  void readKeyword(const ast::Argument& written) {
    const std::string_view name = written.name ? module_.name(written.name) : "";
    if (name == "metaclass") {
      header_.enforces_abstract_methods = true;
      if (intrinsicOf(module_, *written.value) != Intrinsic::AbstractMeta)
        refuse(written.range(), "metaclasses");
      return;
    }
    std::optional<IValue> value = evaluateConstant(module_, *written.value);
    if (name.empty() || !value) {
      refuse(written.range(), "an option of a class that is not a constant");
      return;
    }
    requireDefinedEarlier(module_, *written.value);
    header_.keywords.emplace_back(name, *std::move(value));
  }

  void readBase(const ast::Argument& written) {
    if (written.kind != ast::ArgumentKind::Positional) return readKeyword(written);
    const ast::Expr& expr = headOf(*written.value);
    const SugaredValuePtr base = evaluateBase(expr);
    const Intrinsic intrinsic = base ? base->intrinsic() : Intrinsic::None;
    if (intrinsic == Intrinsic::AbstractMeta || intrinsic == Intrinsic::UntypedNamedTuple)
      return refuseBase(expr);
    if (dynamic_cast<const TypeName*>(base.get()) != nullptr) {
      error(Code::InvalidClass, expr.range, absl::StrCat("expected a class, found ", base->kind()));
      return worsen(ClassHealth::UnknownBase);
    }
    if (header_.flavor == ClassFlavor::Enum && infoOf(intrinsic).use != IntrinsicInfo::Use::Base) {
      error(Code::InvalidClass, expr.range,
            absl::StrCat("`", text(*flavor_cause_), "` must be the last base of an enum"));
    }
    if (infoOf(intrinsic).use == IntrinsicInfo::Use::Base) return readSpecialBase(intrinsic, expr);
    if (TypePtr container = bareContainerType(intrinsic)) {
      header_.is_ordered_dict = base->identity() == kOrderedDictIdentity;
      return readContainerBase(std::move(container), written);
    }
    TypePtr type = base ? base->asType() : nullptr;
    if (type && type->is<AbstractType>() && !isWithoutMethods(*type)) {
      header_.abstract_bases.push_back(type->expect<AbstractType>()->abstract());
      type = mixinFor(*type->expect<AbstractType>());
      if (type) return bases_.push_back({type->expect<ClassType>(), &expr});
    }
    const auto* base_class = type ? type->cast<ClassType>() : nullptr;
    if (type && type->hasError()) {
      worsen(ClassHealth::UnknownBase);
    } else if (!base && expr.is<ast::Name>()) {
      evaluateAnnotation(module_, expr);  // for its report
      worsen(ClassHealth::Broken);
    } else if (!header_.acts_as && type && (type->is<StringType>() || type->is<IntType>())) {
      header_.acts_as = type;  // `class Mode(str, Enum)`
      value_base_ = &expr;
    } else if (type && isWithoutMethods(*type)) {
      header_.enforces_abstract_methods = true;
      std::ranges::copy(methodsRequiredBy(*type), std::back_inserter(header_.required_methods));
    } else if (base_class != nullptr && base_class->isInterface() &&
               module_.session().classOf(type) == nullptr) {
      header_.promised.emplace_back(base_class);
    } else if (base_class == nullptr || base_class->isOpaque() || base_class->isEnum() ||
               base_class->isNamedTuple()) {
      refuseBase(expr);
    } else {
      requireDefinedEarlier(module_, expr);
      bases_.emplace_back(base_class, &expr);
      header_.written_bases.push_back(written.value);
      if (const TypePtr container = base_class->containerBase()) {
        header_.is_ordered_dict = module_.session().classOf(type)->isOrderedDict();
        header_.container =
            container->withContained(std::vector(container->containedTypeSize(), AnyType::get()));
        container_cause_ = &expr;
      }
    }
  }

  void readContainerBase(TypePtr container, const ast::Argument& written) {
    header_.container = std::move(container);
    header_.written_bases.push_back(written.value);
    container_cause_ = &headOf(*written.value);
  }

  // The library's class with the methods that an abstract base gives; null if there is none.
  TypePtr mixinFor(const AbstractType& abstract) {
    const SugaredValuePtr library = module_.session().import("__abstract_bases__", {});
    const SugaredValuePtr mixin = library ? library->member(abstract.name()) : nullptr;
    return mixin ? mixin->asType() : nullptr;
  }

  void refuseBase(const ast::Expr& expr) {
    worsen(ClassHealth::UnknownBase);
    Diagnostic& report =
        refuse(expr.range, absl::StrCat("deriving a class from `", text(expr), "`"));
    if (text(expr).ends_with("Module"))
      report.help("save the model with `torch.jit.save`, and give Wick the `.pt` file");
  }

  void readSpecialBase(Intrinsic intrinsic, const ast::Expr& expr) {
    switch (intrinsic) {
      case Intrinsic::NamedTuple:
        return setFlavor(ClassFlavor::NamedTuple, expr);
      case Intrinsic::IntEnum:
      case Intrinsic::StrEnum:
        header_.acts_as = intrinsic == Intrinsic::IntEnum ? IntType::get() : StringType::get();
        [[fallthrough]];
      case Intrinsic::Enum:
        header_.enum_base = intrinsic;
        return setFlavor(ClassFlavor::Enum, expr);
      case Intrinsic::Protocol:
        header_.enforces_abstract_methods = true;
        return setFlavor(ClassFlavor::Interface, expr);
      case Intrinsic::Module:
        return setFlavor(ClassFlavor::Module, expr);
      default:
        if (intrinsic == Intrinsic::AbstractBase) header_.enforces_abstract_methods = true;
    }
  }

  // The base's methods read its attributes by their slots, so the objects must have those.
  bool canDeriveFrom(const ClassType& type, const ScriptClass* base) const {
    switch (header_.flavor) {
      case ClassFlavor::Object:
        return true;
      case ClassFlavor::Interface:
        return type.isInterface();
      case ClassFlavor::Enum:
        return base != nullptr && !base->hasAttributes() && !type.isDataclass();
      default:
        return false;
    }
  }

  void checkCombination() {
    if (value_base_ != nullptr && header_.flavor != ClassFlavor::Enum) refuseBase(*value_base_);
    const bool has_other_base = header_.written_bases.size() + header_.abstract_bases.size() > 1;
    if (header_.container && (has_other_base || flavor_cause_ != nullptr)) {
      refuse(container_cause_->range,
             absl::StrCat("a class that derives from `", text(*container_cause_),
                          "` and from another, or is also a dataclass"));
      worsen(ClassHealth::UnknownBase);
      header_.container = nullptr;
      return;
    }
    std::vector<const ClassType*> bases;
    for (const auto& [type, expr] : bases_) {
      if (canDeriveFrom(*type, module_.session().classOf(type))) {
        bases.push_back(type);
        continue;
      }
      error(Code::InvalidClass, expr->range,
            absl::StrCat("a class with `", text(*flavor_cause_), "` can't derive from `",
                         text(*expr), "`"));
    }
    if (bases.empty()) return;
    std::optional<std::vector<const ClassType*>> order = searchOrderOf(module_.session(), bases);
    if (!order) {
      error(Code::InvalidClass, header_.range, "these bases can't be put in one order")
          .note("each must come before its own bases, and be named once");
    } else if (order->size() > kMaxInheritanceDepth) {
      error(Code::TooComplex, header_.range,
            absl::StrCat("this class has more than ", kMaxInheritanceDepth, " bases"));
    } else {
      header_.base = mainBaseOf(module_.session(), bases);
      header_.ancestors = *std::move(order);
      header_.is_object_enum =
          !module_.options().is_library && std::ranges::any_of(header_.ancestors, [](auto* above) {
            return above->qualifiedName() == "enum._Member";
          });
    }
  }

  Module& module_;
  ClassHeader& header_;
  // What gave the header its `flavor` and its `acts_as`.
  const ast::Expr* flavor_cause_ = nullptr;

  const ast::Expr* value_base_ = nullptr;
  const ast::Expr* container_cause_ = nullptr;
  std::vector<std::pair<const ClassType*, const ast::Expr*>> bases_;
};

}  // namespace

ClassHeader readClassHeader(Module& module, const ast::ClassDef& def, uint32_t index) {
  ClassHeader header{.name = module.name(def.name), .range = def.name.range, .index = index};
  HeaderReader(module, header).read(def);
  return header;
}

}  // namespace wick::check
