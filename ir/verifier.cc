#include "wick/ir/verifier.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Whether `actual` fits `formal` under some binding of its variables.
bool fitsPattern(const TypePtr& actual, const TypePtr& formal) {
  if (!formal->hasFreeVariables() || actual->is<NeverType>()) return actual->isSubtypeOf(formal);
  if (formal->is<VarType>() || formal->isUnionType()) return true;
  if (formal->is<VarTupleType>()) return actual->isSubtypeOf(AnyTupleType::get());
  return actual->kind() == formal->kind();
}

class Verifier {
 public:
  Verifier(const Graph& graph, const TypePtr& result_type)
      : result_type_(result_type), visible_(graph.valueCount()) {}

  const std::string& problem() const { return problem_; }

  void checkBlock(const Block& block) {
    setVisible(block.parameters(), true);
    if (block.last() == nullptr || !isTerminator(block.last()->op())) {
      report("a block has no terminator");
    }
    for (const Node& node : block) {
      node_ = &node;
      require(!isTerminator(node.op()) || &node == block.last(), "ends its block early");
      for (const Value* input : node.inputs()) {
        require(input != nullptr && input->id() < visible_.size() && visible_[input->id()],
                "uses a value that is not visible");
      }
      if (!problem_.empty()) return;
      checkNode(node);
      open_.push_back(&node);
      for (const Block& inner : node.blocks()) checkBlock(inner);
      open_.pop_back();
      setVisible(node.outputs(), true);
    }
    for (const Node& node : block) setVisible(node.outputs(), false);
    setVisible(block.parameters(), false);
  }

 private:
  void report(std::string problem) {
    if (problem_.empty()) problem_ = std::move(problem);
  }

  bool require(bool holds, std::string_view complaint) {
    if (!holds) report(absl::StrCat(opName(node_->op()), " ", complaint));
    return holds;
  }

  void setVisible(absl::Span<const Value> values, bool visible) {
    for (const Value& value : values) {
      visible_[value.id()] = visible;
      if (value.type()->hasError() || value.type()->hasFreeVariables()) {
        report(absl::StrCat("a value has the unfinished type ", value.type()->str()));
      }
    }
  }

  void requireFit(const TypePtr& actual, const TypePtr& formal) {
    if (fitsPattern(actual, formal)) return;
    require(false, absl::StrCat("has ", actual->str(), " where ", formal->str(), " belongs"));
  }

  bool requireInputCount(size_t count) {
    return require(node_->inputs().size() == count, "has the wrong number of inputs");
  }

  void requireInputs(TypeArrayRef types) {
    if (!requireInputCount(types.size())) return;
    for (size_t i = 0; i < types.size(); ++i) requireFit(node_->input(i)->type(), types[i]);
  }

  static std::vector<TypePtr> typesOf(absl::Span<const Value> values) {
    std::vector<TypePtr> types;
    for (const Value& value : values) types.push_back(value.type());
    return types;
  }

  void checkSignature(const Node& node, const FunctionSchema& schema) {
    const std::vector<Argument>& parameters = schema.arguments();
    const bool has_varargs = schema.is_vararg() && node.inputs().size() > parameters.size();
    if (!has_varargs && !requireInputCount(parameters.size())) return;
    for (size_t i = 0; i < parameters.size(); ++i) {
      requireFit(node.input(i)->type(), parameters[i].type());
    }
    if (node.op() == Op::Operator) return;
    if (!require(node.outputs().size() == (schema.returns().empty() ? 0 : 1),
                 "has the wrong number of outputs")) {
      return;
    }
    if (!node.outputs().empty() && !schema.resultType()->hasFreeVariables()) {
      requireFit(node.output()->type(), schema.resultType());
    }
  }

  void checkCall(const Node& node) {
    const GraphFunction& callee = node.function();
    if (!require(callee.graph() != nullptr, "names a function that is not compiled")) return;
    const std::vector<TypePtr> parameters = typesOf(callee.graph()->inputs());
    if (node.op() == Op::CallFunction) {
      requireInputs(parameters);
      requireFit(callee.resultType(), node.output()->type());
      return;
    }
    if (node.op() == Op::Generator) return requireInputs(parameters);
    const size_t bound = std::min(node.inputs().size(), parameters.size());
    requireInputs(TypeArrayRef(parameters).slice(0, bound));
    requireFit(FunctionType::create(TypeArrayRef(parameters).slice(bound), callee.resultType()),
               node.output()->type());
  }

  void checkAttribute(const Node& node) {
    if (!requireInputCount(node.op() == Op::SetAttr ? 2 : 1)) return;
    if (node.input(0)->type()->is<NeverType>()) return;
    const auto* owner = node.input(0)->type()->cast<ClassType>();
    const auto slot = static_cast<size_t>(node.integer());
    if (!require(owner != nullptr && slot < owner->attributes().size(), "has no such slot")) return;
    const TypePtr& type = owner->attributes()[slot].type;
    if (node.op() == Op::SetAttr) {
      requireFit(node.input(1)->type(), type);
    } else {
      requireFit(type, node.output()->type());
    }
  }

  void checkDisplay(const Node& node) {
    const TypeArrayRef parts = node.output()->type()->containedTypes();
    if (!require(!parts.empty(), "gives no container")) return;
    for (size_t i = 0; i < node.inputs().size(); ++i) {
      requireFit(node.input(i)->type(), parts[i % parts.size()]);
    }
  }

  void checkNode(const Node& node) {
    switch (node.op()) {
      case Op::If:
        return requireInputs({BoolType::get()});
      case Op::Loop:
        return requireInputs(typesOf(node.blocks()[0].parameters()));
      case Op::Exit:
      case Op::Continue:
        if (!require(std::ranges::count(open_, node.target()) == 1, "is outside its target"))
          return;
        if (node.op() == Op::Exit) return requireInputs(typesOf(node.target()->outputs()));
        require(node.target()->op() == Op::Loop, "restarts what is no loop");
        return requireInputs(typesOf(node.target()->blocks()[0].parameters()));
      case Op::Return:
        return requireInputs({result_type_});
      case Op::Raise:
      case Op::Reraise: {
        const TypePtr exception = exceptionClass(ExceptionKind::BaseException);
        const bool has_cause = node.op() == Op::Raise && node.inputs().size() == 2;
        return has_cause ? requireInputs({exception, OptionalType::create(exception)})
                         : requireInputs({exception});
      }
      case Op::CallFunction:
      case Op::Closure:
      case Op::Generator:
        return checkCall(node);
      case Op::CallValue: {
        const auto* callee = node.input(0)->type()->cast<FunctionType>();
        if (!require(callee != nullptr, "calls what is no function")) return;
        std::vector<TypePtr> types = {callee};
        types.insert(types.end(), callee->parameters().begin(), callee->parameters().end());
        requireInputs(types);
        return requireFit(callee->result(), node.output()->type());
      }
      case Op::Operator:
        return checkSignature(node, node.schema());
      case Op::LoadSlot:
        return requireFit(node.slot().type, node.output()->type());
      case Op::StoreSlot:
        return requireInputs({node.slot().type});
      case Op::LoadGlobal:
        return requireFit(node.global().type, node.output()->type());
      case Op::StoreGlobal:
        return requireInputs({node.global().type});
      case Op::GetAttr:
      case Op::GetCaptured:
      case Op::SetAttr:
        return checkAttribute(node);
      case Op::ListConstruct:
      case Op::SetConstruct:
      case Op::DictConstruct:
        return checkDisplay(node);
      case Op::StrConcat:
        return requireInputs(std::vector<TypePtr>(node.inputs().size(), StringType::get()));
      case Op::ListAppend:
      case Op::ListSetItem:
        checkSignature(node, *signatureOf(node.op()));
        if (!problem_.empty() || !node.input(0)->type()->is<ListType>()) return;
        return requireFit(node.inputs().back()->type(), node.input(0)->type()->containedType(0));
      default:
        if (const FunctionSchema* schema = signatureOf(node.op())) checkSignature(node, *schema);
    }
  }

  const TypePtr& result_type_;
  std::vector<bool> visible_;
  std::vector<const Node*> open_;
  const Node* node_ = nullptr;
  std::string problem_;
};

}  // namespace

absl::Status verify(const Graph& graph, const TypePtr& result_type) {
  Verifier verifier(graph, result_type);
  verifier.checkBlock(graph.body());
  return verifier.problem().empty() ? absl::OkStatus() : absl::InternalError(verifier.problem());
}

absl::Status verify(const CompilationUnit& unit) {
  absl::Status first;
  unit.forEachFunction([&](const GraphFunction& function) {
    const absl::Status status = verify(*function.graph(), function.resultType());
    if (status.ok()) return;
    first.Update(absl::InternalError(absl::StrCat("in ", function.name(), ": ", status.message())));
  });
  return first;
}

}  // namespace wick
