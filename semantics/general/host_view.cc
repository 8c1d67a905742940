#include "wick/semantics/host_view.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/functional/function_ref.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/host_type.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr std::string_view kMethodsThatOnlyRead[] = {
    "copy",  "count",        "difference",           "fromkeys", "get",
    "index", "intersection", "isdisjoint",           "issubset", "issuperset",
    "items", "keys",         "symmetric_difference", "union",    "values"};

TypePtr containerSeenBy(const TypePtr& view) { return containerFor(*view->expect<AbstractType>()); }

Operand changeThroughCopy(Emitter& emitter, Value* view,
                          absl::FunctionRef<Operand(const Operand&)> change) {
  const Operand copy = withoutHostView(emitter, view, /*is_deep=*/true);
  Operand result = change(copy);
  if (!isPoison(result)) emitter.perform(Op::HostViewAssign, {view, copy.value});
  return result;
}

// The operations on one item of one view.
class HostItems {
 public:
  HostItems(Emitter& emitter, Value* view) : emitter_(emitter), view_(view) {}

  // Nothing if only a copy can answer this call.
  std::optional<Operand> call(std::string_view name, absl::Span<const Operand> given) {
    switch (view_->type()->expect<AbstractType>()->abstract()) {
      case Abstract::HostList:
        return callOnList(name, given);
      case Abstract::HostDict:
        return callOnDict(name, given);
      default:
        return callOnSet(name, given);
    }
  }

  void extend(const Operand& items) {
    const Operand source = isHostView(items) ? withoutHostView(emitter_, items, true) : items;
    Value* all = collectList(emitter_, source, hostTypeOf(itemType()));
    forEach(emitter_, all, {}, [&](const Operand& item) { insert(atEnd(), item); });
  }

 private:
  std::optional<Operand> callOnList(std::string_view name, absl::Span<const Operand> given) {
    const auto position = [&] { return emitIndex(emitter_, given[0], "an index"); };
    const bool has_one = given.size() == 1;
    if (name == "append" && has_one) return insert(atEnd(), given[0]);
    if (name == "insert" && given.size() == 2) return insert(position(), given[1]);
    if (name == "pop" && given.size() <= 1) return pop(has_one ? position() : emitter_.integer(-1));
    if (name == "extend" && has_one) {
      extend(given[0]);
      return emitter_.none();
    }
    if (given.empty() || sugarAs<SliceValue>(given[0]) != nullptr) return std::nullopt;
    if (isGeneral(given[0])) return std::nullopt;
    if (name == "__getitem__" && has_one) return get(position());
    if (name == "__setitem__" && given.size() == 2) return set(position(), given[1]);
    if (name == "__delitem__" && has_one) return remove(position());
    return std::nullopt;
  }

  std::optional<Operand> callOnDict(std::string_view name, absl::Span<const Operand> given) {
    if (given.empty() || given.size() > 2) return std::nullopt;
    const bool has_one = given.size() == 1;
    const auto key = [&] {
      return convert(emitter_, given[0], view_->type()->containedType(0),
                     [] { return std::string("a key"); });
    };
    if (name == "__getitem__" && has_one) return get(key());
    if (name == "__setitem__" && !has_one) return set(key(), given[1]);
    if (name == "__delitem__" && has_one) return remove(key());
    if (name == "pop" && has_one) return pop(key());
    if (name == "get" || name == "pop") {
      Value* sought = asAny(emitter_, given[0]);
      Value* fallback = has_one ? emitter_.none() : valueOf(emitter_, given[1], itemType());
      return emitter_.select(
          has(sought), [&] { return name == "get" ? get(sought) : pop(sought); },
          [&] { return fallback; });
    }
    if (name != "setdefault" || has_one) return std::nullopt;
    Value* sought = key();
    Value* fallback = stored(given[1]);
    if (isPoison(sought)) return sought;
    emitter_.ifThen(emitter_.emit(Op::Not, {has(sought)}, BoolType::get()),
                    [&] { set(sought, fallback); });
    return get(sought);
  }

  std::optional<Operand> callOnSet(std::string_view name, absl::Span<const Operand> given) {
    if (given.size() != 1) return std::nullopt;
    if (name == "add") return insert(atEnd(), given[0]);
    if (name != "remove" && name != "discard") return std::nullopt;
    Value* item = asAny(emitter_, given[0]);
    if (isPoison(item)) return item;
    emitter_.ifThen(name == "remove" ? emitter_.boolean(true) : has(item),
                    [&] { emitter_.emit(Op::HostViewPop, {view_, item}, AnyType::get()); });
    return emitter_.none();
  }

  const TypePtr& itemType() const { return view_->type()->containedTypes().back(); }
  Value* atEnd() const { return emitter_.integer(std::numeric_limits<int64_t>::max()); }

  // The runtime copies a view by itself.
  Value* stored(const Operand& item) const {
    const TypePtr type = hostTypeOf(itemType());
    if (isHostView(item) && hostTypeOf(item.value->type()) == type) return item.value;
    return convert(emitter_, item, type,
                   [] { return std::string("an item of the host's container"); });
  }
  Value* asItem(Value* found) const {
    return castResult(emitter_, found, itemType(), "an item of the host's container");
  }

  Value* has(Value* key) const { return emitGeneral(emitter_, Special::Contains, {view_, key}); }
  Value* get(Value* key) const {
    return asItem(emitGeneral(emitter_, Special::GetItem, {view_, key}));
  }
  Value* set(Value* key, const Operand& item) const {
    return emitGeneral(emitter_, Special::SetItem, {view_, key, stored(item)});
  }
  Value* remove(Value* key) const { return emitGeneral(emitter_, Special::DelItem, {view_, key}); }
  Value* pop(Value* key) const {
    return isPoison(key) ? key
                         : asItem(emitter_.emit(Op::HostViewPop, {view_, key}, AnyType::get()));
  }
  Value* insert(Value* index, const Operand& item) const {
    Value* converted = stored(item);
    if (isPoison(index) || isPoison(converted)) return emitter_.poison();
    emitter_.perform(Op::HostViewInsert, {view_, index, converted});
    return emitter_.none();
  }

  Emitter& emitter_;
  Value* view_;
};

class HostViewMembers final : public Members {
 public:
  std::optional<Operand> get(Emitter&, Value*, std::string_view) override { return std::nullopt; }
  bool hasAttribute(const TypePtr&, std::string_view) override { return false; }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    if (name.starts_with("__")) return abstractMembers().hasMethod(self, name);
    const TypePtr container = containerSeenBy(self);
    return builtinMembers(container)->hasMethod(container, name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    const absl::Span<const Operand> given = call.positional;
    if (call.keywords.empty() && !call.isSpread()) {
      if (std::optional<Operand> done = HostItems(emitter, self).call(name, given)) return *done;
    }
    // A slice has the type of a list.
    if (name == "__getitem__" && given.size() == 1 && !isAny(given[0]))
      return emitGetItem(emitter, withoutHostView(emitter, self), given[0]);
    if (name.starts_with("__")) return abstractMembers().callMethod(emitter, self, name, call);
    const auto on_copy = [&](const Operand& copy) {
      return builtinMembers(copy.value->type())->callMethod(emitter, copy.value, name, call);
    };
    if (std::ranges::count(kMethodsThatOnlyRead, name) == 0)
      return changeThroughCopy(emitter, self, on_copy);
    // These compare the items with what they are given.
    return on_copy(withoutHostView(emitter, self, name == "count" || name == "index"));
  }

  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override {
    const TypePtr container = hostTypeOf(self);
    if (name == "__setitem__" && position == 1) return container->containedTypes().back();
    if (name.starts_with("__")) return nullptr;
    return builtinMembers(container)->parameterType(container, name, position, keyword);
  }

  std::vector<std::string> names(const TypePtr& self) override {
    const TypePtr container = containerSeenBy(self);
    return builtinMembers(container)->names(container);
  }
};

}  // namespace

Operand withoutHostView(Emitter& emitter, const Operand& operand, bool is_deep) {
  if (!isHostView(operand)) return operand;
  const TypePtr& type = operand.value->type();
  return {emitter.emit(Op::HostViewCopy, {operand.value, emitter.boolean(is_deep)},
                       is_deep ? hostTypeOf(type) : containerSeenBy(type)),
          operand.range};
}

void updateHostView(Emitter& emitter, BinaryOperator op, Value* view, const Operand& other) {
  if (op == BinaryOperator::Add && isAbstract(*view->type(), Abstract::HostList))
    return HostItems(emitter, view).extend(other);
  const Operand source = withoutHostView(emitter, other, /*is_deep=*/true);
  changeThroughCopy(emitter, view,
                    [&](const Operand& copy) { return emitInPlace(emitter, op, copy, source); });
}

Members& hostViewMembers() {
  static absl::NoDestructor<HostViewMembers> members;
  return *members;
}

}  // namespace wick
