// Lists, sets, tuples, dicts and f-strings that are written out.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/text.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Values = absl::InlinedVector<Value*, 8>;

bool isStarred(const ast::Expr* expr) { return expr->is<ast::Starred>(); }

// The elements of a list, or the keys or the values of a dict. They take the type that the context
// has for them if they all can, and otherwise the join of their own.
class Column {
 public:
  Column(Context& context, const TypePtr& container, size_t index, bool is_firm, const char* role)
      : context_(context), container_(container), role_(role) {
    if (container && !isPoison(container->containedType(index))) {
      expected_ = {container->containedType(index), is_firm};
    }
  }

  void add(const ast::Expr& expr) {
    Operand operand = checkExpr(context_, expr, expected_);
    if (expected_.is_firm) {
      operand.value = convert(context_, operand, expected_.type,
                              [&] { return absl::StrCat(role_, " of ", quoted(container_)); });
    } else if (operand.value == nullptr) {
      operand = {valueOf(context_, operand, expected_.type), expr.range};
    }
    operands_.push_back(std::move(operand));
  }

  // Null if there is nothing to go by.
  TypePtr settle() {
    if (expected_.is_firm) return expected_.type;
    const auto fits_hint = [&](const Operand& o) {
      return fits(o, expected_.type, Leniency::Implicit);
    };
    if (expected_.type && std::ranges::all_of(operands_, fits_hint)) {
      for (Operand& operand : operands_) {
        operand.value = tryConvert(context_, operand, expected_.type, Leniency::Implicit);
      }
      return expected_.type;
    }
    TypePtr joined;
    for (const Operand& operand : operands_) {
      const TypePtr& type = operand.value->type();
      if (joined != type) joined = joined ? context_.join(joined, type) : type;
    }
    if (joined && joined->isUnionType() && joined->hasAny() && !joined->hasFreeVariables())
      joined = preferLoosest(joined);
    // Ints among floats are floats to mypy. TorchScript infers their union, as a signature may
    // show.
    const bool may_show = context_.script_function != nullptr && !context_.declared_result;
    if (!may_show && joined && joined->isUnionType() &&
        joined == unionOf({IntType::get(), FloatType::get()})) {
      joined = FloatType::get();
      for (Operand& operand : operands_)
        operand.value = tryConvert(context_, operand, joined, Leniency::Implicit);
    }
    return joined;
  }

  const absl::InlinedVector<Operand, 4>& operands() const { return operands_; }
  SourceRange firstRange() const { return operands_.empty() ? SourceRange() : operands_[0].range; }

 private:
  // A `List[int]` beside a `List[Any]` is taken for one too, since no declared type would fit their
  // union.
  TypePtr preferLoosest(const TypePtr& joined) {
    const TypeArrayRef members = alternativesOf(joined);
    const auto loosest = [&](TypePtr type) {
      for (const TypePtr& member : members) {
        if (passageBetween(*type, *member) == Passage::Free && refines(*type, *member))
          type = member;
      }
      return type;
    };
    std::vector<TypePtr> types;
    for (Operand& operand : operands_) {
      operand.value = context_.refine(operand.value, loosest(operand.value->type()));
      types.push_back(operand.value->type());
    }
    const TypePtr narrower = unionOf(types);
    return alternativesOf(narrower).size() < members.size() ? narrower : joined;
  }

  Context& context_;
  const TypePtr& container_;
  const char* role_;
  Expected expected_;
  absl::InlinedVector<Operand, 4> operands_;
};

// What an empty display holds when the context is poison or silent.
TypePtr typeOfNothing(Context& context, const Expected& expected, const TypePtr& fallback,
                      int ordinal) {
  if (expected.type && expected.type->hasError()) return ErrorType::get();
  return context.inferredType(fallback, ordinal);
}

Value* collect(Context& context, ast::Exprs elements, TypeKind kind, const TypePtr& expected) {
  Collector collector(context, kind, expected);
  for (const ast::Expr* element : elements) {
    if (!isStarred(element)) {
      collector.add(checkExpr(context, *element, {collector.expectedItem()}));
      continue;
    }
    const Operand iterable = checkExpr(context, *element->as<ast::Starred>().value);
    forEach(context, iterable, {}, [&](const Operand& item) { collector.add(item); });
  }
  return collector.finish();
}

// The type wanted of one of a tuple's `count` elements.
Expected expectedOfElement(const Expected& expected, size_t index, size_t count) {
  for (const TypeKind kind : {TypeKind::TupleType, TypeKind::VarTupleType, TypeKind::ListType}) {
    const TypePtr tuple = expectedOfKind(expected.type, kind);
    if (!tuple || (kind == TypeKind::TupleType && tuple->containedTypeSize() != count)) continue;
    const bool is_only = kind != TypeKind::ListType && !expected.type->is<UnionType>();
    return {tuple->containedType(kind == TypeKind::TupleType ? index : 0),
            expected.is_firm && is_only};
  }
  return {};
}

Value* checkSpreadTuple(Context& context, const ast::Tuple& tuple) {
  // It has a fixed length for as long as each `*` is of a tuple that has one.
  Values fixed;
  std::optional<Collector> collector;
  for (const ast::Expr* element : tuple.elements) {
    if (!isStarred(element)) {
      Value* value = checkValue(context, *element);
      collector ? collector->add(value) : fixed.push_back(value);
      continue;
    }
    const Operand iterable = checkExpr(context, *element->as<ast::Starred>().value);
    if (const auto known = collector ? std::nullopt : staticElements(context, iterable)) {
      for (const Operand& item : *known) fixed.push_back(valueOf(context, item));
      continue;
    }
    if (!collector) {
      collector.emplace(context, TypeKind::ListType, nullptr);
      for (Value* value : fixed) collector->add(value);
    }
    forEach(context, iterable, {}, [&](const Operand& item) { collector->add(item); });
  }
  context.setRange(tuple.range);
  if (!collector) return context.tuple(fixed);
  Value* list = collector->finish();
  if (isPoison(list->type())) return list;
  return context.emit(Op::ListToTuple, {list},
                      VarTupleType::create(list->type()->containedType(0)));
}

Value* checkSpreadDict(Context& context, const ast::Dict& dict, const TypePtr& expected) {
  Collector collector(context, TypeKind::DictType, expected);
  for (const ast::DictItem& item : dict.items) {
    if (item.key != nullptr) {
      const Operand key = checkExpr(context, *item.key, {collector.expectedKey()});
      collector.add(key, checkExpr(context, *item.value, {collector.expectedItem()}));
      continue;
    }
    const Operand other = {checkValue(context, *item.value), item.value->range};
    if (!isAny(other) && !seenAs(*other.value->type(), Abstract::Mapping)) {
      if (!isPoison(other)) {
        context.error(Code::TypeMismatch, item.value->range,
                      absl::StrCat("`**` needs a dict, not ", quoted(other.value->type())));
      }
      collector.add(context.poison(), context.poison());
      continue;
    }
    const Operand mapping = isAny(other) ? emitMethodCall(context, other, "items", {}) : other;
    forEachEntry(context, mapping,
                 [&](const Operand& key, const Operand& value) { collector.add(key, value); });
  }
  return collector.finish();
}

}  // namespace

Value* checkSequenceDisplay(Context& context, ast::Exprs elements, TypeKind kind,
                            const Expected& expected) {
  const SourceRange range = context.range();
  const TypePtr wanted = expectedOfKind(expected.type, kind);
  if (std::ranges::any_of(elements, isStarred)) return collect(context, elements, kind, wanted);
  Column column(context, wanted, 0, expected.is_firm, "an element");
  for (const ast::Expr* element : elements) column.add(*element);
  context.setRange(range);
  TypePtr element = column.settle();
  // `[None] * n` is there to be filled with something else.
  if (element == NoneType::get() && kind == TypeKind::ListType && !wanted) {
    element = OptionalType::create(context.inferredType(NeverType::get(), 0));
  }
  if (!element)
    element =
        wanted ? wanted->containedType(0) : typeOfNothing(context, expected, TensorType::get(), 0);
  Values values;
  for (const Operand& operand : column.operands()) values.push_back(operand.value);
  TypePtr type = kind == TypeKind::ListType ? ListType::create(element)
                                            : setTypeOf(context, element, column.firstRange());
  if (!expected.is_firm) type = context.typeOfDisplay(type);
  if (kind == TypeKind::ListType) return context.emit(Op::ListConstruct, values, type);
  Value* set = context.emit(Op::SetConstruct, values, type);
  // CPython copies such a display from a constant, which can change the order of its elements.
  const auto is_constant = [](const Value* value) {
    return definedBy(value, Op::Constant) != nullptr;
  };
  const bool is_copied = values.size() > 2 && std::ranges::all_of(values, is_constant);
  return is_copied ? context.emit(Op::SetCopy, {set}, set->type()) : set;
}

Value* checkTupleDisplay(Context& context, const ast::Tuple& tuple, const Expected& expected) {
  if (std::ranges::any_of(tuple.elements, isStarred)) return checkSpreadTuple(context, tuple);
  Values values;
  for (const ast::Expr* element : tuple.elements) {
    const Expected wanted = expected.type
                                ? expectedOfElement(expected, values.size(), tuple.elements.size())
                                : Expected();
    const Operand operand = checkExpr(context, *element, wanted);
    // A misfit is left for the whole tuple to report, which can say where in it the fault is.
    Value* converted =
        wanted.is_firm ? tryConvert(context, operand, wanted.type, Leniency::Implicit) : nullptr;
    values.push_back(converted != nullptr ? converted : valueOf(context, operand, wanted.type));
  }
  context.setRange(tuple.range);
  return context.tuple(values);
}

Value* checkDictDisplay(Context& context, const ast::Dict& dict, const Expected& expected) {
  const TypePtr wanted = expectedOfKind(expected.type, TypeKind::DictType);
  if (std::ranges::count(dict.items, nullptr, &ast::DictItem::key) != 0) {
    return checkSpreadDict(context, dict, wanted);
  }
  if (dict.items.empty() && !wanted && expectedOfKind(expected.type, TypeKind::SetType)) {
    context.error(Code::TypeMismatch, "`{}` is an empty dict, and a set is expected here")
        .fix(dict.range, "set()", "an empty set is written `set()`");
    return context.poison();
  }
  Column keys(context, wanted, 0, expected.is_firm, "a key");
  Column items(context, wanted, 1, expected.is_firm, "a value");
  for (const ast::DictItem& item : dict.items) {
    keys.add(*item.key);
    items.add(*item.value);
  }
  context.setRange(dict.range);
  TypePtr key = keys.settle();
  TypePtr item = items.settle();
  if (!key)
    key =
        wanted ? wanted->containedType(0) : typeOfNothing(context, expected, StringType::get(), 0);
  if (!item)
    item =
        wanted ? wanted->containedType(1) : typeOfNothing(context, expected, TensorType::get(), 1);
  Values values;
  for (size_t i = 0; i < dict.items.size(); ++i) {
    values.insert(values.end(), {keys.operands()[i].value, items.operands()[i].value});
  }
  const TypePtr type = dictTypeOf(context, key, item, keys.firstRange());
  return context.emit(Op::DictConstruct, values,
                      expected.is_firm ? type : context.typeOfDisplay(type));
}

Value* checkFString(Context& context, const ast::FString& text) {
  constexpr char kConversions[] = {0, 's', 'r', 'a'};
  Values parts;
  for (const ast::FStringPart& part : text.parts) {
    if (part.value == nullptr) {
      parts.push_back(context.string(part.text));
      continue;
    }
    const Operand field = checkExpr(context, *part.value);
    Value* spec = part.spec != nullptr ? checkFString(context, *part.spec) : nullptr;
    context.setRange(part.value->range);
    parts.push_back(
        emitFormatField(context, field, kConversions[static_cast<size_t>(part.conversion)], spec));
  }
  context.setRange(text.range);
  if (parts.empty()) return context.string("");
  return parts.size() == 1 ? parts[0] : context.emit(Op::StrConcat, parts, StringType::get());
}

}  // namespace wick::check
