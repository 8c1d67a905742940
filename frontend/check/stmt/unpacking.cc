// `a, *rest = whole`: assigning the items of one value to several targets.

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

void poisonAll(Context& context, ast::Exprs targets) {
  for (const ast::Expr* target : targets) assignTo(context, *target, context.poison());
}

// What a starred target gets. TorchScript makes a tuple, each of whose elements can be used by its
// own type, so a list of differing types holds `Any` and not their union.
Value* listOfRest(Context& context, absl::Span<const Operand> elements) {
  ValueList values;
  for (const Operand& element : elements) values.push_back(valueOf(context, element));
  TypePtr type = values.empty() ? context.inferredType(TensorType::get(), 0) : values[0]->type();
  if (std::ranges::any_of(values, [&](Value* value) { return value->type() != type; })) {
    type = AnyType::get();
    for (Value*& value : values) value = asAny(context, value);
  }
  return context.emit(Op::ListConstruct, values, ListType::create(type));
}

void unpackFixed(Context& context, ast::Exprs targets, size_t star, const Operand& whole,
                 const std::vector<Operand>& elements, SourceRange range) {
  const bool has_star = star < targets.size();
  const size_t named = targets.size() - (has_star ? 1 : 0);
  if (has_star ? elements.size() < named : elements.size() != named) {
    context
        .error(
            Code::BadUnpacking, range,
            absl::StrCat("can't unpack ", elements.size(),
                         elements.size() == 1 ? " value" : " values", " into ",
                         has_star ? "at least " : "", named, named == 1 ? " target" : " targets"))
        .label(whole.range, absl::StrCat("this gives ", describe(whole)));
    return poisonAll(context, targets);
  }
  const size_t rest = elements.size() - named;
  for (size_t i = 0; i < targets.size(); ++i) {
    if (i != star) {
      const Operand& element = elements[i < star ? i : i + rest - 1];
      assignTo(context, *targets[i], finishOperand(context, element, targets[i]->range));
      continue;
    }
    assignTo(context, *targets[i],
             listOfRest(context, absl::MakeConstSpan(elements).subspan(i, rest)));
  }
}

// An iterator is asked for no more items than it takes to tell that it has too many.
Value* collectAtMost(Context& context, const Operand& iterable, size_t count) {
  Collector items(context, TypeKind::ListType, nullptr);
  const Counter taken(context, context.integer(0));
  std::vector<Emitter::Carried> carried;
  taken.addState(carried);
  context.scope([&](Emitter::Label& enough) {
    forEach(context, iterable, {carried}, [&](const Operand& item) {
      items.add(item);
      taken.step(context, context.integer(1));
      context.exitIf(
          context.emit(Op::IntEq,
                       {taken.read(context), context.integer(static_cast<int64_t>(count))},
                       BoolType::get()),
          enough);
    });
  });
  context.bind(carried[0].variable, {});
  return items.finish();
}

// A value for each target, of an iterable whose length is not known.
std::vector<Value*> takeItems(Context& context, ast::Exprs targets, size_t star,
                              const Operand& whole, SourceRange range) {
  const bool is_list = whole.value != nullptr && whole.value->type()->is<ListType>();
  Value* list = is_list                 ? whole.value
                : star < targets.size() ? collectList(context, whole)
                                        : collectAtMost(context, whole, targets.size() + 1);
  if (!list->type()->is<ListType>()) return std::vector(targets.size(), context.poison());
  context.setRange(range);
  const auto count = static_cast<int64_t>(targets.size());
  const bool has_star = star < targets.size();
  context.perform(Op::CheckUnpack,
                  {context.emit(Op::ListLen, {list}, IntType::get()),
                   context.integer(count - (has_star ? 1 : 0)), context.boolean(has_star)});
  // All are read before any is assigned, since a target may be an item of the list.
  std::vector<Value*> values;
  for (int64_t i = 0; i < count; ++i) {
    if (std::cmp_equal(i, star)) {
      Value* stop = i + 1 == count ? context.none() : context.integer(i + 1 - count);
      values.push_back(context.emit(Op::ListSlice, {list, context.integer(i), stop, context.none()},
                                    list->type()));
    } else {
      values.push_back(context.emit(Op::ListItem,
                                    {list, context.integer(std::cmp_less(i, star) ? i : i - count)},
                                    list->type()->containedType(0)));
    }
  }
  return values;
}

// For a union of tuples that all have this length, one tuple type that holds them all; else null.
TypePtr mergeTuples(const TypePtr& type, size_t length) {
  if (!type->isUnionType()) return nullptr;
  std::vector<TypePtr> places(length, NeverType::get());
  for (const TypePtr& member : alternativesOf(type)) {
    const auto elements = staticElementTypes(member);
    if (!elements || elements->size() != length) return nullptr;
    for (size_t i = 0; i < length; ++i) places[i] = joinTypes(places[i], (*elements)[i]);
  }
  TypePtr merged = TupleType::create(places);
  return merged->is<TupleType>() && type->isSubtypeOf(merged) ? merged : nullptr;
}

}  // namespace

void unpack(Context& context, const ast::Expr& pattern, ast::Exprs targets, const Operand& whole) {
  if (isPoison(whole)) return poisonAll(context, targets);
  context.setRange(pattern.range);
  const size_t star =
      std::ranges::find_if(targets, [](const ast::Expr* t) { return t->is<ast::Starred>(); }) -
      targets.begin();
  if (const auto elements = staticElements(context, whole)) {
    return unpackFixed(context, targets, star, whole, *elements, pattern.range);
  }
  if (whole.value != nullptr && star == targets.size()) {
    if (const TypePtr merged = mergeTuples(whole.value->type(), targets.size()))
      return unpack(context, pattern, targets, {context.refine(whole.value, merged), whole.range});
  }
  if (isAny(whole) && star == targets.size()) {
    // Most often it is a tuple already.
    const TypePtr shape = TupleType::create(std::vector<TypePtr>(targets.size(), AnyType::get()));
    Value* tuple = splitAny(
        context, whole, {shape}, [](const Operand& known) { return known.value; },
        [&] { return context.tuple(takeItems(context, targets, star, whole, pattern.range)); });
    return unpack(context, pattern, targets, {tuple, whole.range});
  }
  const std::vector<Value*> values = takeItems(context, targets, star, whole, pattern.range);
  for (size_t i = 0; i < targets.size(); ++i) {
    assignTo(context, *targets[i], finishOperand(context, values[i], targets[i]->range));
  }
}

}  // namespace wick::check
