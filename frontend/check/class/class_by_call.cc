// The classes that a call makes, such as `namedtuple("Point", "x y")`. They are declared as the
// script is compiled, so each function here gives null unless the arguments are written out.

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "absl/strings/str_split.h"
#include "wick/frontend/check/class/enum_class.h"
#include "wick/frontend/check/class/named_tuple_class.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// The items of a list or a tuple; nothing for any other expression.
std::optional<ast::Exprs> displayedItems(const ast::Expr& expr) {
  if (const auto* list = expr.dynCast<ast::List>()) return list->elements;
  if (const auto* tuple = expr.dynCast<ast::Tuple>()) return tuple->elements;
  return std::nullopt;
}

// The names in `"x y"`, `"x, y"` or `["x", "y"]`.
std::optional<std::vector<std::string_view>> namesWrittenIn(const ast::Expr& expr) {
  std::vector<std::string_view> names;
  if (const auto* text = expr.dynCast<ast::StringLiteral>()) {
    names = absl::StrSplit(text->value, absl::ByAnyChar(", \t\n"), absl::SkipEmpty());
    return names;
  }
  const std::optional<ast::Exprs> items = displayedItems(expr);
  if (!items || !std::ranges::all_of(*items, &ast::Expr::is<ast::StringLiteral>))
    return std::nullopt;
  for (const ast::Expr* item : *items) names.push_back(item->as<ast::StringLiteral>().value);
  return names;
}

// The value of the call's third and last argument, if that has this keyword; otherwise null.
const ast::Expr* optionOf(const Module& module, const ast::Call& call, std::string_view keyword) {
  const bool is_given = call.args.size() == 3 && module.name(call.args[2].name) == keyword;
  return is_given ? call.args[2].value : nullptr;
}

template <typename Class>
Class& addClass(Module& module, ClassHeader header, ClassFlavor flavor) {
  header.flavor = flavor;
  return static_cast<Class&>(module.session().addClass(std::make_unique<Class>(module, header)));
}

// `namedtuple("Name", "x y", defaults=[0])`.
ScriptClass* declareUntypedTuple(Module& module, const ast::Call& call, const ClassHeader& header) {
  const ast::Expr* option = optionOf(module, call, "defaults");
  const auto names = namesWrittenIn(*call.args[1].value);
  const auto defaults = option != nullptr ? displayedItems(*option) : ast::Exprs();
  if ((call.args.size() > 2 && option == nullptr) || !names || !defaults ||
      defaults->size() > names->size())
    return nullptr;
  auto& made = addClass<NamedTupleClass>(module, header, ClassFlavor::NamedTuple);
  const size_t required = names->size() - defaults->size();
  for (size_t i = 0; i < names->size(); ++i) {
    made.declareUntypedField((*names)[i], call.args[1].value->range,
                             i < required ? nullptr : (*defaults)[i - required]);
  }
  return &made;
}

// `NamedTuple("Name", [("x", int)])`.
ScriptClass* declareTypedTuple(Module& module, const ast::Call& call, const ClassHeader& header) {
  const std::optional<ast::Exprs> fields = displayedItems(*call.args[1].value);
  if (call.args.size() != 2 || !fields) return nullptr;
  auto& made = addClass<NamedTupleClass>(module, header, ClassFlavor::NamedTuple);
  for (const ast::Expr* field : *fields) {
    const std::optional<ast::Exprs> pair = displayedItems(*field);
    const auto* name =
        pair && pair->size() == 2 ? (*pair)[0]->dynCast<ast::StringLiteral>() : nullptr;
    if (name == nullptr || made.findAttribute(name->value) != nullptr) {
      module.session().diagnostics().error(Code::InvalidClass, field->range,
                                           "expected a new field, such as `(\"x\", int)`");
      continue;
    }
    made.declareMember({name->value, name->range, (*pair)[1], nullptr});
  }
  return &made;
}

// `Enum("Color", "RED GREEN")`, or the same with `IntEnum` or `StrEnum` for `base`.
ScriptClass* declareEnum(Module& module, const ast::Call& call, ClassHeader header,
                         Intrinsic base) {
  const auto names = namesWrittenIn(*call.args[1].value);
  const auto is_plain = [](std::string_view name) { return !name.empty() && name[0] != '_'; };
  if (call.args.size() != 2 || !names || names->empty() || !std::ranges::all_of(*names, is_plain))
    return nullptr;
  header.enum_base = base;
  if (base != Intrinsic::Enum)
    header.acts_as = base == Intrinsic::IntEnum ? IntType::get() : StringType::get();
  auto& made = addClass<EnumClass>(module, header, ClassFlavor::Enum);
  made.declareAutoMembers(*names, call.args[1].value->range);
  return &made;
}

}  // namespace

ScriptClass* ScriptClass::declareByCall(Module& module, const ast::Expr& expr, uint32_t index) {
  const auto* call = expr.dynCast<ast::Call>();
  if (call == nullptr || call->args.size() < 2 || !call->args[0].value->is<ast::StringLiteral>())
    return nullptr;
  const ClassHeader header{.name = call->args[0].value->as<ast::StringLiteral>().value,
                           .range = call->range,
                           .index = index};
  switch (const Intrinsic maker = intrinsicOf(module, *call->func)) {
    case Intrinsic::UntypedNamedTuple:
      return declareUntypedTuple(module, *call, header);
    case Intrinsic::NamedTuple:
      return declareTypedTuple(module, *call, header);
    case Intrinsic::Enum:
    case Intrinsic::IntEnum:
    case Intrinsic::StrEnum:
      return declareEnum(module, *call, header, maker);
    default:
      return nullptr;
  }
}

}  // namespace wick::check
