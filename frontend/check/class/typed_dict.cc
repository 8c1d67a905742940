#include "wick/frontend/check/class/typed_dict.h"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/semantics/access.h"
#include "wick/semantics/calls/signature.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

class TypedDict final : public SugaredValue {
 public:
  TypedDict(Module& module, std::string_view name) : module_(module), name_(name) {}

  std::string kind() const override { return absl::StrCat("class `", name_, "`"); }
  TypePtr asType() override { return dictOf(StringType::get(), AnyType::get()); }
  Intrinsic intrinsic() const override { return Intrinsic::TypedDict; }

  TypePtr parameterType(size_t position, std::string_view keyword) override {
    if (keyword.empty()) return asType();
    const auto found = std::ranges::find(keys_, keyword, &Key::name);
    return found != keys_.end() ? evaluateAnnotation(*found->module, *found->annotation) : nullptr;
  }

  Operand call(Emitter& emitter, const Call& call) override {
    if (!call.positional.empty()) {
      return convert(emitter, emitCall(emitter, module_.session().builtin("dict"), call), asType(),
                     [&] { return kind(); });
    }
    Signature::Parameters parameters;
    for (const Key& key : keys_)
      parameters.push_back(
          {.name = key.name, .is_required = key.is_required, .by_position = false});
    const Signature signature{name_, parameters};
    Arguments arguments{call};
    if (const Misfit misfit = arguments.bind(signature)) {
      reportMisfit(emitter, signature, arguments, misfit);
      return emitter.poison();
    }
    std::vector<Value*> entries;
    for (const Keyword& keyword : call.keywords) {
      const TypePtr wanted = parameterType(0, keyword.name);
      if (!fits(keyword.operand, wanted, Leniency::Implicit))
        reportMismatch(emitter, keyword.operand, wanted,
                       absl::StrCat("the key `", keyword.name, "`"));
      entries.insert(entries.end(),
                     {emitter.string(keyword.name), valueOf(emitter, keyword.operand, wanted)});
    }
    return emitter.emit(Op::DictConstruct, entries, asType());
  }

  // A base or an option. Those of a class come before its keys.
  void addArgument(const ast::Argument& argument) {
    if (argument.kind != ast::ArgumentKind::Positional) {
      const auto* flag = argument.value->dynCast<ast::BoolLiteral>();
      if (flag == nullptr || module_.name(argument.name) != "total")
        return refuse(argument.range(), "has only the option `total`");
      is_total_ = flag->value;
    } else if (intrinsicOf(module_, *argument.value) != Intrinsic::TypedDict) {
      refuse(argument.range(), "can derive only from others");
    } else if (const auto* base =
                   dynamic_cast<TypedDict*>(evaluateStatic(module_, *argument.value).get())) {
      for (const Key& key : base->keys_) add(key);
    }
  }

  void addKey(std::string_view name, const ast::Expr& annotation) {
    const auto* qualified = annotation.dynCast<ast::Subscript>();
    const Intrinsic qualifier =
        qualified != nullptr ? intrinsicOf(module_, *qualified->value) : Intrinsic::None;
    add({name, &module_, &annotation,
         qualifier == Intrinsic::Required || (is_total_ && qualifier != Intrinsic::NotRequired)});
  }

  void refuse(SourceRange range, std::string_view rule) {
    module_.session().diagnostics().error(Code::InvalidClass, range,
                                          absl::StrCat("a `TypedDict` ", rule));
  }

 private:
  // The annotation is evaluated at each use, as it may name this class or a later one.
  struct Key {
    std::string_view name;
    Module* module;
    const ast::Expr* annotation;
    bool is_required;
  };

  void add(const Key& key) {
    module_.session().budget().spend(keys_.size());
    std::erase_if(keys_, [&](const Key& inherited) { return inherited.name == key.name; });
    keys_.push_back(key);
  }

  Module& module_;
  std::string_view name_;
  std::vector<Key> keys_;
  bool is_total_ = true;
};

}  // namespace

SugaredValuePtr declareTypedDict(Module& module, const ast::ClassDef& def) {
  const auto is_typed_dict = [&](const ast::Argument& base) {
    return intrinsicOf(module, *base.value) == Intrinsic::TypedDict;
  };
  // An archive's class may have the name of its own base.
  if (module.options().is_archive_code || std::ranges::none_of(def.bases, is_typed_dict))
    return nullptr;
  auto made = std::make_shared<TypedDict>(module, module.name(def.name));
  for (const ast::Expr* decorator : def.decorators) {
    if (intrinsicOf(module, *decorator) != Intrinsic::NoEffect)
      made->refuse(decorator->range, "takes no decorator");
  }
  for (const ast::Argument& base : def.bases) made->addArgument(base);
  for (const ast::Stmt* member : def.body) {
    const auto* key = member->dynCast<ast::AnnAssign>();
    if (key != nullptr && key->value == nullptr && key->target->is<ast::Name>()) {
      made->addKey(module.name(key->target->as<ast::Name>().symbol), *key->annotation);
    } else if (!doesNothing(*member)) {
      made->refuse(member->range, "holds only keys and their types");
    }
  }
  return made;
}

SugaredValuePtr declareTypedDict(Module& module, const ast::Expr& expr) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call == nullptr || intrinsicOf(module, *call->func) != Intrinsic::TypedDict ||
      call->args.size() < 2 || !call->args[0].value->is<ast::StringLiteral>() ||
      !call->args[1].value->is<ast::Dict>()) {
    return nullptr;
  }
  auto made =
      std::make_shared<TypedDict>(module, call->args[0].value->as<ast::StringLiteral>().value);
  for (const ast::Argument& option : call->args.subspan(2)) made->addArgument(option);
  for (const auto& item : call->args[1].value->as<ast::Dict>().items) {
    if (item.key != nullptr && item.key->is<ast::StringLiteral>()) {
      made->addKey(item.key->as<ast::StringLiteral>().value, *item.value);
    } else {
      made->refuse(item.value->range, "needs a string literal for each key");
    }
  }
  return made;
}

}  // namespace wick::check
