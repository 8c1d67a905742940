#include "wick/ir/passes/remove_objects.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "wick/ir/passes/dead_code.h"
#include "wick/ir/passes/edges.h"
#include "wick/types/class_type.h"

namespace wick {
namespace {

constexpr size_t kMaxAttributes = 32;
// Each takes a register for as long as the function runs.
constexpr size_t kMaxSlots = 256;

struct LocalAttribute {
  uint32_t stores = 0;
  bool is_set = false;  // on every path to where the walk is
  // In the new graph: its value if it is set just once, and otherwise its slot.
  Value* value = nullptr;
  const Slot* slot = nullptr;
};

struct LocalObject {
  const ClassType* type;
  std::vector<LocalAttribute> attributes;
  bool is_needed = false;
};

bool isAttributeAccess(Op op) {
  return op == Op::GetAttr || op == Op::GetCaptured || op == Op::SetAttr;
}

// An object is needed if anything else can come to see it, or if reading it might raise.
class EscapeAnalysis {
 public:
  explicit EscapeAnalysis(const Body& body)
      : dead_code_(body.deadCode()), objects_by_value_(body.graph().valueCount()) {
    visit(body.graph().body());
  }

  bool hasRemovable() const { return !std::ranges::all_of(objects_, &LocalObject::is_needed); }
  // Null unless the value is an object that is not needed.
  LocalObject* removable(const Value& value) const {
    LocalObject* object = objects_by_value_[value.id()];
    return object != nullptr && !object->is_needed ? object : nullptr;
  }

 private:
  void visit(const Block& block) {
    std::vector<LocalAttribute*> set_here;
    for (const Node& node : block) {
      if (dead_code_.isDead(node)) continue;
      if (node.op() == Op::CreateObject) {
        add(*node.output());
      } else if (node.op() == Op::Refine) {
        objects_by_value_[node.output()->id()] = removable(*node.input(0));
      } else {
        for (size_t i = 0; i < node.inputs().size(); ++i) noteUse(node, i, set_here);
      }
      if (!isRegion(node.op())) continue;
      for (const Block& inner : node.blocks()) visit(inner);
    }
    for (LocalAttribute* attribute : set_here) attribute->is_set = false;
  }

  void add(const Value& created) {
    const auto* type = created.type()->cast<ClassType>();
    if (type == nullptr || type->attributes().size() > kMaxAttributes) return;
    objects_by_value_[created.id()] =
        &objects_.emplace_back(type, std::vector<LocalAttribute>(type->attributes().size()));
  }

  void noteUse(const Node& node, size_t input, std::vector<LocalAttribute*>& set_here) {
    LocalObject* object = removable(*node.input(input));
    if (object == nullptr) return;
    if (isEdge(node.op()) && dead_code_.isDead(receiversOf(node)[input])) return;
    // Inlining can leave code that takes it for another class, behind a test that fails.
    if (input != 0 || !isAttributeAccess(node.op()) ||
        !object->type->isSubtypeOf(node.input(0)->type())) {
      object->is_needed = true;
      return;
    }
    LocalAttribute& attribute = object->attributes[node.integer()];
    if (node.op() != Op::SetAttr) {
      object->is_needed = !attribute.is_set;
      return;
    }
    if (++attribute.stores == 2 && ++slot_count_ > kMaxSlots) object->is_needed = true;
    if (!std::exchange(attribute.is_set, true)) set_here.push_back(&attribute);
  }

  const DeadCode dead_code_;
  std::deque<LocalObject> objects_;
  std::vector<LocalObject*> objects_by_value_;
  size_t slot_count_ = 0;
};

// It leaves each CreateObject, which is then dead.
class ObjectRemover final : public Rewriter {
 public:
  ObjectRemover(Body& body, const EscapeAnalysis& escapes) : Rewriter(body), escapes_(escapes) {}

 private:
  void rewrite(const Node& node) override {
    LocalObject* object =
        isAttributeAccess(node.op()) ? escapes_.removable(*node.input(0)) : nullptr;
    if (object == nullptr) return copy(node);
    LocalAttribute& attribute = object->attributes[node.integer()];
    if (attribute.stores > 1 && attribute.slot == nullptr)
      attribute.slot = graph().addSlot(object->type->attributes()[node.integer()].type);

    if (node.op() != Op::SetAttr) {
      replace(*node.output(), attribute.slot != nullptr ? load(*attribute.slot) : attribute.value);
    } else if (attribute.slot != nullptr) {
      store(*attribute.slot, copyOf(node.input(1)));
    } else {
      attribute.value = copyOf(node.input(1));
    }
  }

  const EscapeAnalysis& escapes_;
};

}  // namespace

bool removeObjects(Body& body) {
  if (!contains(body.graph().body(), {Op::CreateObject})) return false;
  const EscapeAnalysis escapes(body);
  if (!escapes.hasRemovable()) return false;
  ObjectRemover(body, escapes).run();
  return true;
}

}  // namespace wick
