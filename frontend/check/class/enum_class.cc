#include "wick/frontend/check/class/enum_class.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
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

Value* bindEnumValue(Context& context, const ScriptClass& owner, const Call& call) {
  const Parameter value = owner.parameter("value", AnyType::get());
  ValueList arguments;
  const bool fits =
      bindArguments(context, {owner.name(), owner.range()}, {&value, 1}, call, arguments);
  return fits ? arguments[0] : nullptr;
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
  // The member is made only once the body has run, so until then its name means the value.
  if (value) bindInBody(member.name, where.end, std::make_shared<ConstantValue>(*value));
  addConstant(member.name, std::move(value), where);
}

void EnumClass::addConstant(std::string_view name, std::optional<IValue> constant,
                            SourceRange where) {
  if (!constant) {
    error(Code::InvalidClass, where, "the value of an enum member must be a constant");
    return;
  }
  IValue value = *std::move(constant);
  if (acts_as_ && value.type() != acts_as_) {
    error(Code::InvalidClass, where,
          absl::StrCat("the values of this enum must be of type ", quoted(acts_as_)));
  }
  noteForAuto(value);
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

void EnumClass::noteForAuto(const IValue& value) {
  if (!value.isBool() && !value.isInt() && !value.isDouble() && !value.isComplexDouble()) {
    has_only_numbers_ = false;
    return;
  }
  last_number_ = value.isBool() ? IValue(int64_t{value.toBool() ? 1 : 0}) : value;
  has_only_numbers_ = has_only_numbers_ && !value.isComplexDouble();
  const auto size = [](const IValue& number) {
    return number.isInt() ? static_cast<long double>(number.toInt()) : number.toDouble();
  };
  if (has_only_numbers_ && (!highest_ || size(*last_number_) >= size(*highest_)))
    highest_ = last_number_;
}

std::optional<IValue> EnumClass::autoValue(std::string_view name) const {
  if (base_ == Intrinsic::StrEnum) {
    if (!std::ranges::all_of(name, absl::ascii_isascii)) return std::nullopt;
    return IValue(absl::AsciiStrToLower(name));
  }
  const std::optional<IValue>& earlier = has_only_numbers_ ? highest_ : last_number_;
  return foldArithmetic(BinaryOperator::Add, earlier.value_or(0), 1);
}

void EnumClass::declareAutoMembers(const std::vector<std::string_view>& names, SourceRange where) {
  for (const std::string_view name : names) addConstant(name, autoValue(name), where);
  if (acts_as_) addMethodsOfValue();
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
  if (base_ != Intrinsic::Enum) {
    add("__str__", {}, StringType::get(),
        [](Context& c, Value* value, Value*) { return emitStr(c, value); });
    // As for any subclass of `int` or `str`, only an empty spec goes by the class's own `__str__`.
    add("__format__", {parameter("spec", StringType::get())}, StringType::get(),
        [](Context& c, Value* value, Value* spec) {
          return c.select(
              emitTruth(c, spec), [&] { return emitFormatField(c, value, 0, spec); },
              [&] { return emitStr(c, c.graph().inputs().data()); });
        });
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

// As in Python 3.12, the value of a member is in it too.
Value* EnumClass::contains(Emitter& emitter, const Operand& item) {
  Value* given = emitter.refine(withoutAssumption(valueOf(emitter, item)), AnyType::get());
  std::vector<IValue> values;
  values.reserve(type().enumMembers().size());
  for (const auto& member : type().enumMembers()) values.push_back(member.value);
  return emitter.select(
      emitIsInstance(emitter, given, &type()), [&] { return emitter.boolean(true); },
      [&] {
        return emitContains(emitter, given,
                            emitter.constant(IValue::list(std::move(values), AnyType::get())));
      });
}

Operand EnumClass::call(Emitter& emitter, const Call& call) {
  Context& context = Context::of(emitter);
  Value* value = bindEnumValue(context, *this, call);
  if (value == nullptr) return context.poison();
  const auto find = [&] { return context.emit(Op::EnumFromValue, {value}, &type()); };
  ScriptFunction* missing = methodOfClass("_missing_");
  if (missing == nullptr) return find();
  const Variable result = context.declare();
  context.tryCatch(
      [&] { context.assign(result, find()); },
      [&](Value* exception) {
        const Operand given = value;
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
