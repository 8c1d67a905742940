// What a dataclass tells the library's dataclasses.py of itself. Each answer is a static method
// that is written when it is first asked for, so a class that nothing looks into pays nothing.
#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/dataclass.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

Value* refuseFieldPart(Context& context, const Field& field, std::string_view part) {
  context.raise("NotImplementedError",
                context.string(absl::StrCat("Wick doesn't keep the ", part, " of the field `",
                                            field.declaration.name, "`")));
  return context.none();
}

Value* loadField(Context& context, const ScriptClass& owner, const Field& field) {
  Value* object =
      castResult(context, &context.graph().inputs()[1], owner.instanceType({}), "this object");
  return owner.findAttribute(field.declaration.name)->load(context, object);
}

// Only a class is a value that an annotation can give.
Value* emitFieldType(Context& context, const ScriptClass&, const Field& field) {
  Module& home = field.owner->module();
  const ast::Expr& annotation = *field.declaration.annotation;
  const bool is_text = home.definitionNamed("annotations") != nullptr;
  if (is_text && annotation.is<ast::Name>())
    return context.string(home.name(annotation.as<ast::Name>().symbol));
  if (!is_text && annotation.is<ast::StringLiteral>())
    return context.string(annotation.as<ast::StringLiteral>().value);
  const SugaredValuePtr named = is_text ? nullptr : evaluateStatic(home, annotation);
  return named && instancesOf(*named) && named->member("__name__")
             ? valueOf(context, named)
             : refuseFieldPart(context, field, "type");
}

Value* emitFieldDefault(Context& context, const ScriptClass&, const Field& field) {
  if (!field.parameter.hasDefault()) return context.none();
  if (field.factory == nullptr) return defaultOf(context, field.parameter);
  if (&field.owner->module() != &context.module || field.owner->isNamedIn(*field.factory) ||
      !(field.factory->is<ast::Lambda>() || evaluateStatic(context.module, *field.factory)))
    return refuseFieldPart(context, field, "factory");
  return valueOf(context, checkExpr(context, *field.factory));
}

Value* emitFieldMetadata(Context& context, const ScriptClass&, const Field& field) {
  return field.metadata ? valueOf(context, field.metadata) : context.none();
}

// Each takes a field's name, and the object if it needs one.
struct FieldQuestion {
  std::string_view name;
  Value* (*answer)(Context&, const ScriptClass&, const Field&);
};
constexpr FieldQuestion kFieldQuestions[] = {{"_field_value_", loadField},
                                             {"_field_type_", emitFieldType},
                                             {"_field_default_", emitFieldDefault},
                                             {"_field_metadata_", emitFieldMetadata}};

}  // namespace

Value* Dataclass::emitFieldList(Context& context) const {
  ValueList rows;
  for (const Field& field : fields_) {
    rows.push_back(
        context.tuple({context.string(field.declaration.name), context.boolean(field.is_stored),
                       context.boolean(field.is_parameter), context.boolean(field.is_shown),
                       context.boolean(field.is_compared), context.boolean(field.is_keyword_only),
                       context.boolean(field.parameter.hasDefault()),
                       context.boolean(field.factory != nullptr)}));
  }
  return context.tuple(rows);
}

SugaredValuePtr Dataclass::member(std::string_view name) {
  constexpr std::string_view kList = "_field_list_";
  const auto* question = std::ranges::find(kFieldQuestions, name, &FieldQuestion::name);
  const bool is_list = name == kList;
  if (!is_list && question == std::end(kFieldQuestions)) return ObjectClass::member(name);
  const auto answer = [this, question, is_list](Context& context) {
    if (is_list) return context.emitReturn(emitFieldList(context));
    openFunctionScope(context, nullptr, {}, {}, {});
    for (const Field& field : fields_) {
      if (!field.is_stored) continue;
      Value* is_it = context.emit(
          Op::StrEq, {context.graph().inputs().data(), context.string(field.declaration.name)},
          BoolType::get());
      context.ifThen(is_it, [&] { context.emitReturn(question->answer(context, *this, field)); });
    }
  };
  ScriptFunction*& made = reflections_[name];
  if (made == nullptr) {
    std::vector<Parameter> parameters;
    if (!is_list)
      parameters = {parameter("name", StringType::get()), parameter("object", AnyType::get())};
    made = &ScriptFunction::synthesize(*this, is_list ? kList : question->name, range(),
                                       ScriptFunction::Flavor::StaticMethod, std::move(parameters),
                                       AnyType::get(), answer);
  }
  return unowned(*made);
}

}  // namespace wick::check
