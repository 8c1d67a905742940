#include "wick/frontend/check/class/named_tuple_class.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/frontend/check/class/enum_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/ir/selector.h"

namespace wick::check {

namespace {

// The items of a list or a tuple that is written out; nothing for any other expression.
std::optional<ast::Exprs> displayedItems(const ast::Expr& expr) {
  if (const auto* list = expr.dynCast<ast::List>()) return list->elements;
  if (const auto* tuple = expr.dynCast<ast::Tuple>()) return tuple->elements;
  return std::nullopt;
}

// `namedtuple("Name", "x y", defaults=[0])`. Null unless all of that is written out.
ScriptClass* declareUntypedTuple(Module& module, const ast::Call& call, uint32_t index) {
  const bool has_defaults = call.args.size() == 3 && module.name(call.args[2].name) == "defaults";
  if (call.args.size() != (has_defaults ? 3 : 2) || !call.args[0].value->is<ast::StringLiteral>())
    return nullptr;
  const ast::Expr& fields = *call.args[1].value;
  std::vector<std::string_view> names;
  if (const auto* text = fields.dynCast<ast::StringLiteral>()) {
    names = absl::StrSplit(text->value, absl::ByAnyChar(", \t\n"), absl::SkipEmpty());
  } else if (const std::optional<ast::Exprs> items = displayedItems(fields)) {
    for (const ast::Expr* item : *items) {
      if (!item->is<ast::StringLiteral>()) return nullptr;
      names.push_back(item->as<ast::StringLiteral>().value);
    }
  } else {
    return nullptr;
  }
  const std::optional<ast::Exprs> defaults =
      has_defaults ? displayedItems(*call.args[2].value) : ast::Exprs();
  if (!defaults || defaults->size() > names.size()) return nullptr;

  const ClassHeader header{.name = call.args[0].value->as<ast::StringLiteral>().value,
                           .range = call.range,
                           .index = index,
                           .flavor = ClassFlavor::NamedTuple};
  auto& made = static_cast<NamedTupleClass&>(
      module.session().addClass(std::make_unique<NamedTupleClass>(module, header)));
  const size_t required = names.size() - defaults->size();
  for (size_t i = 0; i < names.size(); ++i)
    made.declareUntypedField(names[i], fields.range,
                             i < required ? nullptr : (*defaults)[i - required]);
  return &made;
}

}  // namespace

void NamedTupleClass::declareUntypedField(std::string_view name, SourceRange range,
                                          const ast::Expr* value) {
  if (name.empty() || name.starts_with('_') || findAttribute(name) != nullptr) {
    error(Code::InvalidClass, range,
          absl::StrCat("`", name, "` can't be the name of another field"));
    return;
  }
  declareField(*this, fields_, {name, range, nullptr, value});
  findAttribute(name)->holds_anything = true;
}

ScriptClass* ScriptClass::declareByCall(Module& module, const ast::Expr& expr, uint32_t index) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call != nullptr && intrinsicOf(module, *call->func) == Intrinsic::UntypedNamedTuple)
    return declareUntypedTuple(module, *call, index);
  if (ScriptClass* made =
          call != nullptr ? EnumClass::declareFromNames(module, *call, index) : nullptr)
    return made;
  if (call == nullptr || intrinsicOf(module, *call->func) != Intrinsic::NamedTuple ||
      call->args.size() != 2 || !call->args[0].value->is<ast::StringLiteral>() ||
      !call->args[1].value->is<ast::List>()) {
    return nullptr;
  }
  const ClassHeader header{.name = call->args[0].value->as<ast::StringLiteral>().value,
                           .range = expr.range,
                           .index = index,
                           .flavor = ClassFlavor::NamedTuple};
  ScriptClass& made = module.session().addClass(std::make_unique<NamedTupleClass>(module, header));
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
    made.declareMember({name->value, name->range, pair->elements[1], nullptr});
  }
  return &made;
}

void NamedTupleClass::declareMember(const MemberDeclaration& member) {
  if (member.annotation != nullptr &&
      qualifierOf(module(), *member.annotation) != Intrinsic::ClassVar)
    return declareField(*this, fields_, member);
  // A tuple has no room for an attribute that is not a field.
  if (member.value != nullptr) ScriptClass::declareMember(member);
}

void NamedTupleClass::complete() {
  parameters_ = completeFields(fields_);
  for (const Field& field : fields_) {
    if (!field.is_parameter)
      error(Code::InvalidClass, field.declaration.range,
            "each field of a NamedTuple is a parameter");
    type().addAttribute(field.parameter.name, field.parameter.type);
  }
  // Code that is already checked took no tuple to have such a method.
  const auto is_special = [](const ScriptFunction* method) {
    return isOperatorMethod(method->name()) || method->name() == "__contains__" ||
           method->name() == "__format__";
  };
  if (std::ranges::any_of(methods(), is_special)) module().session().checkEverythingAgain();
  if (const ScriptFunction* initializer = findMethod("__init__")) {
    error(Code::InvalidClass, initializer->function.range(),
          "a NamedTuple can't define `__init__`");
  }
}

Operand NamedTupleClass::call(Emitter& emitter, const Call& call) {
  Context& context = Context::of(emitter);
  return resolveSpread(context, {name(), range()}, parameters_, call, [&](const Call& bound) {
    ValueList arguments;
    if (!bindArguments(context, {name(), range()}, parameters_, bound, arguments))
      return context.poison();
    return context.emit(Op::TupleConstruct, arguments, &type());
  });
}

TypePtr NamedTupleClass::parameterType(size_t position, std::string_view keyword) {
  return parameterTypeAt(parameters_, position, keyword);
}

SugaredValuePtr NamedTupleClass::member(std::string_view name) {
  if (name != "_fields") return ScriptClass::member(name);
  const std::vector<std::string_view> names = positionalFields();
  return std::make_shared<ConstantValue>(IValue::tuple({names.begin(), names.end()}));
}

}  // namespace wick::check
