#include "wick/ir/passes/reuse_loads.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "wick/ir/builder.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// More would only take up registers, and time to search.
constexpr size_t kMaxKnownPlaces = 32;

// Where a value can be found: an attribute, a list's item or a module-level variable. A sum or a
// product of ints counts as a place that never changes, so that two reads of `xs[i + 1]` get the
// same index.
struct Place {
  Op op;  // the one that reads it
  int64_t number = 0;
  const Value* first = nullptr;
  const Value* second = nullptr;
};

bool isSameValue(const Value* a, const Value* b) {
  return a == b ||
         (a != nullptr && b != nullptr && constantInt(a) && constantInt(a) == constantInt(b));
}

bool isSum(Op op) { return op == Op::IntAdd || op == Op::IntSub || op == Op::IntMul; }

bool isRaw(const Type& type) {
  return type.is<IntType>() || type.is<FloatType>() || type.is<BoolType>();
}

// Whether two values may be one object. Ids are in order of definition, and a new object is none of
// those that were defined before it.
bool mayAlias(const Value& a, const Value& b) {
  const bool is_a_new = definedBy(&a, Op::CreateObject) != nullptr;
  const bool is_b_new = definedBy(&b, Op::CreateObject) != nullptr;
  return &a == &b || !(a.id() > b.id() ? is_a_new : is_b_new);
}

// Whether the node may run a script or the host's code. The nodes inside a region answer for it.
bool mayChangeAnyPlace(const Node& node) {
  const Op op = node.op();
  if (op == Op::ListItem) return node.input(0)->type()->hasAny();
  return effectsOf(op) == Effects::Anything && controlOf(op) == Control::None &&
         op != Op::StoreSlot;
}

class LoadReuser final : public Rewriter {
 public:
  explicit LoadReuser(Body& body) : Rewriter(body) {}

 private:
  struct Known {
    Place place;
    Value* value;
    size_t depth;
    // It is a loaded reference, which the bytecode can borrow only until some reference is stored.
    // To keep it past that would mean counting it, which costs more than to load it again.
    bool is_borrowed;
  };

  void rewrite(const Node& node) override {
    const Op op = node.op();
    const std::optional<Place> place = placeOf(node);
    const bool is_store = op == Op::SetAttr || op == Op::ListSetItem;
    if (place && !is_store) {
      if (Value* known = find(*place)) return replace(*node.output(), known);
    }
    // A task can pause at each turn of a loop, and other calls then run.
    if (op == Op::Loop) forgetMemory();
    copy(node);

    if (place && is_store) {
      forgetAliases(*place, *node.inputs().back()->type());
      remember(*place, copyOf(node.inputs().back()), /*is_loaded=*/false);
    } else if (op == Op::ListAppend && !node.input(0)->type()->hasAny()) {
      std::erase_if(known_, [](const Known& known) { return known.place.op == Op::ListItem; });
    } else if (mayChangeAnyPlace(node)) {
      forgetMemory();
    }
    if (place && !is_store) remember(*place, copyOf(node.output()), /*is_loaded=*/true);
  }

  void enterBlock(const Node&, const Block&) override { ++depth_; }
  void leaveBlock(const Node&, const Block&) override {
    std::erase_if(known_, [this](const Known& known) { return known.depth == depth_; });
    --depth_;
  }

  std::optional<Place> placeOf(const Node& node) const {
    const auto input = [&](size_t index) { return withoutCasts(copyOf(node.input(index))); };
    switch (node.op()) {
      case Op::GetAttr:
      case Op::GetCaptured:
      case Op::SetAttr:
        return Place{Op::GetAttr, node.integer(), input(0)};
      case Op::ListItem:
      case Op::ListSetItem:
        // The general operation may run a script.
        if (node.input(0)->type()->hasAny()) return std::nullopt;
        return Place{Op::ListItem, 0, input(0), input(1)};
      case Op::LoadGlobal:
        return Place{Op::LoadGlobal, reinterpret_cast<intptr_t>(&node.global())};
      default:
        if (!isSum(node.op())) return std::nullopt;
        return Place{node.op(), 0, input(0), input(1)};
    }
  }

  Value* find(const Place& place) const {
    for (const Known& known : known_) {
      if (known.place.op == place.op && known.place.number == place.number &&
          isSameValue(known.place.first, place.first) &&
          isSameValue(known.place.second, place.second)) {
        return known.value;
      }
    }
    return nullptr;
  }

  void remember(const Place& place, Value* value, bool is_loaded) {
    // A string grows in place only while nothing else holds it.
    if (StringType::get()->isSubtypeOf(value->type())) return;
    if (known_.size() == kMaxKnownPlaces) known_.erase(known_.begin());
    known_.push_back({place, value, depth_, is_loaded && !isRaw(*value->type())});
  }

  void forgetMemory() {
    std::erase_if(known_, [](const Known& known) { return !isSum(known.place.op); });
  }

  void forgetAliases(const Place& stored, const Type& type) {
    std::erase_if(known_, [&](const Known& known) {
      if (known.is_borrowed && !isRaw(type)) return true;
      return known.place.op == stored.op && known.place.number == stored.number &&
             mayAlias(*known.place.first, *stored.first);
    });
  }

  std::vector<Known> known_;
  size_t depth_ = 0;
};

}  // namespace

void reuseLoads(Body& body) {
  if (contains(body.graph().body(), {Op::GetAttr, Op::GetCaptured, Op::ListItem, Op::LoadGlobal}))
    LoadReuser(body).run();
}

}  // namespace wick
