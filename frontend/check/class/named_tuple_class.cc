#include "wick/frontend/check/class/named_tuple_class.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/syntax/token.h"
#include "wick/ir/selector.h"

namespace wick::check {
namespace {

bool isFieldName(std::string_view name) {
  const auto may_continue = [](unsigned char c) {
    return absl::ascii_isalnum(c) || c == '_' || !absl::ascii_isascii(c);
  };
  return !name.empty() && name[0] != '_' && !absl::ascii_isdigit(name[0]) &&
         std::ranges::all_of(name, may_continue) && std::ranges::count(ast::kKeywords, name) == 0;
}

}  // namespace

void NamedTupleClass::declareUntypedField(std::string_view name, SourceRange range,
                                          const ast::Expr* value) {
  if (findAttribute(name) != nullptr) {
    error(Code::InvalidClass, range,
          absl::StrCat("`", name, "` can't be the name of another field"));
    return;
  }
  declareField(*this, fields_, {name, range, nullptr, value});
  findAttribute(name)->holds_anything = true;
}

void NamedTupleClass::declareMember(const MemberDeclaration& member) {
  if (member.annotation != nullptr
          ? qualifierOf(module(), *member.annotation) != Intrinsic::ClassVar
          : findField(fields_, member.name) != nullptr)
    return declareField(*this, fields_, member);
  // A tuple has no room for an attribute that is not a field.
  if (member.value != nullptr) ScriptClass::declareMember(member);
}

void NamedTupleClass::complete() {
  parameters_ = completeFields(fields_);
  declareMatchArguments(positionalNames(fields_));
  for (const Field& field : fields_) {
    if (!isFieldName(field.declaration.name) && !module().options().is_archive_code) {
      error(Code::InvalidClass, field.declaration.range,
            absl::StrCat("`", field.declaration.name, "` can't be the name of a field"));
    }
    type().addAttribute(field.parameter.name, field.parameter.type);
  }
  // Code that is already checked took no tuple to have such a method.
  const auto is_special = [](const ScriptFunction* method) {
    return isOperatorMethod(method->name()) || method->name() == "__contains__" ||
           method->name() == "__format__" || method->name() == "__iter__" ||
           method->name() == "__bool__" || method->name() == "__len__" ||
           method->name() == "__getitem__";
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
  const std::vector<std::string_view> names = positionalNames(fields_);
  return std::make_shared<ConstantValue>(IValue::tuple({names.begin(), names.end()}));
}

}  // namespace wick::check
