#include "wick/frontend/check/class/enum_class.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"
#include "wick/types/types.h"

namespace wick::check {

namespace {

// A text that is the same for constants that are equal, as `1`, `True` and `1.0` are.
std::string equalityKey(const IValue& value) {
  if (value.isBool()) return absl::StrCat(static_cast<int>(value.toBool()));
  if (value.isComplexDouble() && value.toComplexDouble().imag() == 0)
    return equalityKey(value.toComplexDouble().real());
  if (value.isDouble() && value.toDouble() == std::trunc(value.toDouble()))
    return absl::StrFormat("%.0f", value.toDouble() + 0.0);
  if (!value.isTuple()) return value.repr();
  std::string key = "(";
  for (const IValue& element : value.elements()) absl::StrAppend(&key, equalityKey(element), ",");
  return key + ")";
}

}  // namespace

EnumClass::EnumClass(Module& module, const ClassHeader& header)
    : ScriptClass(module, header),
      base_(header.enum_base),
      acts_as_(header.acts_as),
      value_type_(NeverType::get()),
      members_(makeEnumMembers(*this)) {}

Value* EnumClass::emitValueOf(Emitter& emitter, Value* member) const {
  return emitter.emit(Op::EnumValue, {member}, value_type_);
}

bool isAuto(Module& module, const ast::Expr& expr) {
  return expr.is<ast::Call>() && intrinsicOf(module, calleeOf(expr)) == Intrinsic::Auto;
}

std::optional<IValue> evaluateEnumValue(
    Module& module, const ast::Expr& expr,
    absl::FunctionRef<const std::optional<IValue>*(std::string_view)> named) {
  bool uses_member = false;
  forEachName(expr, [&](const ast::Name& name) {
    uses_member = uses_member || named(module.name(name.symbol)) != nullptr;
  });
  if (!uses_member) {
    std::optional<IValue> value = evaluateConstant(module, expr);
    if (value) requireDefinedEarlier(module, expr);
    return value;
  }
  if (const auto* name = expr.dynCast<ast::Name>()) return *named(module.name(name->symbol));
  const auto* binary = expr.dynCast<ast::BinOp>();
  if (binary == nullptr) return std::nullopt;
  const std::optional<IValue> left = evaluateEnumValue(module, *binary->left, named);
  const std::optional<IValue> right = evaluateEnumValue(module, *binary->right, named);
  return left && right ? foldArithmetic(binaryOperatorOf(binary->op), *left, *right) : std::nullopt;
}

Operand emitMemberProxy(Context& context, Value* by_name) {
  ScriptClass* table = enumLibraryClass(context.module, "_Table");
  if (table == nullptr) return context.unsupported({}, "`__members__` without the module `enum`");
  const Operand argument = by_name;
  return emitCall(context, table->member("proxy_of"), {{&argument, 1}});
}

std::optional<IValue> EnumClass::evaluateMember(std::string_view name, const ast::Expr& expr) {
  if (isAuto(module(), expr)) return autoValue(name);
  std::optional<IValue> earlier;
  return evaluateEnumValue(module(), expr, [&](std::string_view other) {
    const auto found = index_by_name_.find(other);
    earlier.reset();
    if (found != index_by_name_.end()) earlier = type().enumMembers()[found->second].value;
    return bindsInBody(other) ? &earlier : nullptr;
  });
}

void EnumClass::declareMember(const MemberDeclaration& member) {
  if (member.value == nullptr) return;
  if (isPrivateName(module().ast().source().text(member.range)))
    return ScriptClass::declareMember(member);
  if (member.name.size() > 2 && member.name.starts_with('_') && member.name.ends_with('_')) {
    error(Code::Unsupported, member.range,
          absl::StrCat("Wick doesn't support `", member.name, "` in an enum"));
    return;
  }
  const SourceRange where = member.value->range;
  std::optional<IValue> value = evaluateMember(member.name, *member.value);
  if (!value) {
    error(Code::InvalidClass, where, "the value of an enum member must be a constant");
    return;
  }
  // The member is made only once the body has run.
  bindInBody(member.name, where.end, std::make_shared<ConstantValue>(*value));
  addConstant(member.name, *std::move(value), where);
}

void EnumClass::addConstant(std::string_view name, IValue value, SourceRange where) {
  if (acts_as_ && value.type() != acts_as_) {
    error(Code::InvalidClass, where,
          absl::StrCat("the values of this enum must be of type ", quoted(acts_as_)));
  }
  if (value.isInt() && value.toInt() < INT64_MAX)
    next_auto_ = std::max(next_auto_, value.toInt() + 1);
  names_.push_back(name);
  // A second name for a value is an alias of the first.
  const auto [first, is_new] =
      index_by_value_.try_emplace(equalityKey(value), type().enumMembers().size());
  if (!index_by_name_.try_emplace(name, first->second).second) {
    error(Code::DuplicateDefinition, where,
          absl::StrCat("this enum already has a member `", name, "`"));
  } else if (is_new) {
    value_type_ = joinTypes(value_type_, value.type());
    type().addEnumMember(name, std::move(value));
  }
}

IValue EnumClass::autoValue(std::string_view name) const {
  return base_ == Intrinsic::StrEnum ? IValue(absl::AsciiStrToLower(name)) : IValue(next_auto_);
}

ScriptClass* EnumClass::declareFromNames(Module& module, const ast::Call& call, uint32_t index) {
  const Intrinsic base = intrinsicOf(module, *call.func);
  if ((base != Intrinsic::Enum && base != Intrinsic::IntEnum && base != Intrinsic::StrEnum) ||
      call.args.size() != 2 || !call.args[0].value->is<ast::StringLiteral>())
    return nullptr;
  const ast::Expr& written = *call.args[1].value;
  std::vector<std::string_view> names;
  if (const auto* text = written.dynCast<ast::StringLiteral>()) {
    names = absl::StrSplit(text->value, absl::ByAnyChar(", \t\n"), absl::SkipEmpty());
  } else if (const auto* list = written.dynCast<ast::List>()) {
    for (const ast::Expr* element : list->elements)
      names.push_back(element->is<ast::StringLiteral>() ? element->as<ast::StringLiteral>().value
                                                        : "");
  }
  const auto is_plain = [](std::string_view name) { return !name.empty() && name[0] != '_'; };
  if (names.empty() || !std::ranges::all_of(names, is_plain)) return nullptr;
  ClassHeader header{.name = call.args[0].value->as<ast::StringLiteral>().value,
                     .module = module.options().name,
                     .range = call.range,
                     .index = index,
                     .flavor = ClassFlavor::Enum,
                     .enum_base = base};
  if (base != Intrinsic::Enum)
    header.acts_as = base == Intrinsic::IntEnum ? IntType::get() : StringType::get();
  auto& made = static_cast<EnumClass&>(
      module.session().addClass(std::make_unique<EnumClass>(module, header)));
  for (const std::string_view name : names)
    made.addConstant(name, made.autoValue(name), written.range);
  if (made.acts_as_) made.addMethodsOfValue();
  return &made;
}

void EnumClass::finishBody(const ast::ClassDef& def) {
  ScriptClass::finishBody(def);
  if (findMethod("__init__") != nullptr)
    error(Code::Unsupported, range(), "Wick doesn't support `__init__` in this kind of enum");
  if (const ScriptFunction* hook = findMethod("_generate_next_value_")) {
    error(Code::Unsupported, hook->function.range(),
          "Wick doesn't support `_generate_next_value_` in an enum of ints or strs")
        .help("write each value out");
  }
  if (acts_as_ && !type().enumMembers().empty()) addMethodsOfValue();
}

// The runtime knows nothing of IntEnum and StrEnum, so their members get methods to print, compare
// and sort.
void EnumClass::addMethodsOfValue() {
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters,
                       const TypePtr& result, auto compute) {
    if (findMethod(name) != nullptr) return;
    synthesize(name, std::move(parameters), result, [this, compute](Context& context) {
      Value* self = context.graph().inputs().data();
      context.emitReturn(compute(context, emitValueOf(context, self), self + 1));
    });
  };
  if (base_ != Intrinsic::Enum && findMethod("__str__") == nullptr) {
    add("__format__", {parameter("spec", StringType::get())}, StringType::get(),
        [](Context& c, Value* value, Value* spec) { return emitFormatField(c, value, 0, spec); });
    add("__str__", {}, StringType::get(),
        [](Context& c, Value* value, Value*) { return emitStr(c, value); });
  }
  add("__hash__", {}, IntType::get(),
      [](Context& c, Value* value, Value*) { return c.emit(Op::Hash, {value}, IntType::get()); });
  add("__eq__", {parameter("other", AnyType::get())}, BoolType::get(),
      [](Context& c, Value* value, Value* other) {
        return c.emit(Op::Equal, {value, other}, BoolType::get());
      });
  add("__bool__", {}, BoolType::get(),
      [](Context& c, Value* value, Value*) { return emitTruth(c, value); });
  add("__lt__", {parameter("other", &type())}, BoolType::get(),
      [this](Context& c, Value* value, Value* other) {
        return emitComparison(c, Comparison::Lt, value, emitValueOf(c, other));
      });
}

Operand EnumClass::call(Emitter& emitter, const Call& call) {
  Context& context = Context::of(emitter);
  const Parameter value = parameter("value", AnyType::get());
  ValueList arguments;
  if (!bindArguments(context, {name(), range()}, {&value, 1}, call, arguments))
    return context.poison();
  const auto find = [&] { return context.emit(Op::EnumFromValue, arguments, &type()); };
  ScriptFunction* missing = methodOfClass("_missing_");
  if (missing == nullptr) return find();
  const Variable result = context.declare();
  context.tryCatch(
      [&] { context.assign(result, find()); },
      [&](Value* exception) {
        const Operand given = arguments[0];
        Value* found =
            context.refine(missing->invoke(context, nullptr, {{&given, 1}}).value, AnyType::get());
        context.ifThen(context.emit(Op::IsNone, {found}, BoolType::get()),
                       [&] { context.terminate(Op::Reraise, {exception}); });
        context.assign(result, castResult(context, found, &type(), "the result of `_missing_`"));
      });
  return context.take(result);
}

std::unique_ptr<Iterator> EnumClass::iter(Emitter& emitter) {
  std::vector<Value*> members;
  for (size_t i = 0; i < type().enumMembers().size(); ++i)
    members.push_back(emitter.constant(IValue::enumMember(&type(), i)));
  return emitIter(emitter, emitter.emit(Op::ListConstruct, members, ListType::create(&type())));
}

Value* EnumClass::len(Emitter& emitter) {
  return emitter.integer(std::ssize(type().enumMembers()));
}

Operand EnumClass::attr(Emitter& emitter, std::string_view name) {
  if (name != "__members__") return ScriptClass::attr(emitter, name);
  std::vector<Value*> entries;
  for (const std::string_view key : names_)
    entries.insert(entries.end(), {emitter.string(key), valueOf(emitter, member(key))});
  return emitMemberProxy(Context::of(emitter), emitter.emit(Op::DictConstruct, entries,
                                                            dictOf(StringType::get(), &type())));
}

Operand EnumClass::getitem(Emitter& emitter, const Operand& index) {
  Value* name = convert(emitter, index, StringType::get(), [] { return "the name of a member"; });
  // The runtime knows each member by its first name only.
  const Variable first_name = emitter.declare(name);
  std::vector<std::pair<std::string_view, size_t>> names(index_by_name_.begin(),
                                                         index_by_name_.end());
  std::ranges::sort(names);
  for (const auto& [alias, member] : names) {
    const std::string& first = type().enumMembers()[member].name;
    if (alias == first) continue;
    emitter.ifThen(emitter.emit(Op::StrEq, {name, emitter.string(alias)}, BoolType::get()),
                   [&] { emitter.assign(first_name, emitter.string(first)); });
  }
  return emitter.emit(Op::EnumFromName, {emitter.take(first_name)}, &type());
}

SugaredValuePtr EnumClass::member(std::string_view name) {
  const auto found = index_by_name_.find(name);
  if (found == index_by_name_.end()) return ScriptClass::member(name);
  return std::make_shared<ConstantValue>(IValue::enumMember(&type(), found->second));
}

std::vector<std::string> EnumClass::memberNames() {
  std::vector<std::string> names = ScriptClass::memberNames();
  for (const auto& [name, index] : index_by_name_) names.emplace_back(name);
  return names;
}

}  // namespace wick::check
