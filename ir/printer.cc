#include "wick/ir/printer.h"

#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/types/ivalue.h"
#include "wick/types/repr.h"
#include "wick/types/types.h"

namespace wick {
namespace {

class Printer {
 public:
  explicit Printer(const Graph& graph) : numbers_(graph.valueCount()) {}

  std::string print(const Graph& graph, std::string_view name, const TypePtr& result_type) {
    absl::StrAppend(&out_, "graph ", name, "(");
    define(graph.inputs());
    absl::StrAppend(&out_, ") -> ", result_type->str(), ":\n");
    for (size_t id = 0; id < graph.slotCount(); ++id) {
      absl::StrAppend(&out_, "  slot $", id, " : ", graph.slot(id).type->str(), "\n");
    }
    printBlock(graph.body(), 1);
    return std::move(out_);
  }

 private:
  void define(absl::Span<const Value> values) {
    for (const Value& value : values) {
      numbers_[value.id()] = next_number_++;
      absl::StrAppend(&out_, &value == values.data() ? "%" : ", %", numbers_[value.id()], " : ",
                      value.type()->str());
    }
  }

  void printBlock(const Block& block, size_t depth) {
    for (const Node& node : block) printNode(node, depth);
  }

  void printNode(const Node& node, size_t depth) {
    out_.append(2 * depth, ' ');
    if (!node.outputs().empty()) {
      define(node.outputs());
      out_ += " = ";
    }
    if (isRegion(node.op())) labels_.emplace(&node, labels_.size());
    absl::StrAppend(&out_, node.op() == Op::Operator ? node.schema().name() : opName(node.op()));
    if (const std::string payload = describePayload(node); !payload.empty()) {
      absl::StrAppend(&out_, "[", payload, "]");
    }
    out_ += '(';
    for (size_t i = 0; i < node.inputs().size(); ++i) {
      absl::StrAppend(&out_, i == 0 ? "%" : ", %", numbers_[node.input(i)->id()]);
    }
    out_ += ")\n";
    for (size_t i = 0; i < node.blocks().size(); ++i) {
      out_.append(2 * (depth + 1), ' ');
      out_ += blockName(node.op(), i);
      if (!node.blocks()[i].parameters().empty()) {
        out_ += '(';
        define(node.blocks()[i].parameters());
        out_ += ')';
      }
      out_ += ":\n";
      printBlock(node.blocks()[i], depth + 2);
    }
  }

  static const char* blockName(Op op, size_t index) {
    if (op == Op::If) return index == 0 ? "then" : "else";
    return index == 0 ? "do" : "except";
  }

  static std::string describeConstant(const Node& node) {
    const TypePtr& type = node.output()->type();
    std::string text;
    switch (type->kind()) {
      case TypeKind::IntType:
        return absl::StrCat(node.integer());
      case TypeKind::BoolType:
        return node.integer() != 0 ? "True" : "False";
      case TypeKind::FloatType:
        appendFloatRepr(text, node.real());
        return text;
      case TypeKind::StringType:
        appendStringRepr(text, node.text());
        return text;
      case TypeKind::NoneType:
      case TypeKind::NeverType:
      case TypeKind::ErrorType:
        return "";
      default:
        if (const auto* enumeration = type->cast<ClassType>();
            enumeration != nullptr && enumeration->isEnum()) {
          return enumeration->enumMembers()[node.integer()].name;
        }
        return node.constant().repr();
    }
  }

  std::string describePayload(const Node& node) const {
    switch (node.op()) {
      case Op::If:
      case Op::Block:
      case Op::Loop:
      case Op::Try:
        return absl::StrCat("^", labels_.at(&node));
      case Op::Exit:
      case Op::Continue:
        return absl::StrCat("^", labels_.at(node.target()));
      case Op::Constant:
        return describeConstant(node);
      case Op::CallFunction:
      case Op::Closure:
      case Op::Generator:
        return node.function().name();
      case Op::CallMethod:
      case Op::UseMember:
      case Op::Cast:
        return std::string(node.text());
      case Op::Operator:
        return node.schema().overload_name();
      case Op::LoadSlot:
      case Op::StoreSlot:
        return absl::StrCat("$", node.slot().id);
      case Op::LoadGlobal:
      case Op::StoreGlobal:
        return node.global().name;
      case Op::GetAttr:
      case Op::GetCaptured:
      case Op::SetAttr: {
        const auto* owner = node.input(0)->type()->cast<ClassType>();
        const auto slot = static_cast<size_t>(node.integer());
        const bool named = owner != nullptr && slot < owner->attributes().size();
        return named ? owner->attributes()[slot].name : absl::StrCat(slot);
      }
      case Op::IsInstance:
      case Op::ClassObject:
        return node.testedType().str();
      case Op::TupleIndex:
        return absl::StrCat(node.integer());
      default:
        return "";
    }
  }

  std::string out_;
  std::vector<uint32_t> numbers_;  // by value id, in order of appearance
  uint32_t next_number_ = 0;
  absl::flat_hash_map<const Node*, size_t> labels_;
};

}  // namespace

std::string printGraph(const Graph& graph, std::string_view name, const TypePtr& result_type) {
  return Printer(graph).print(graph, name, result_type);
}

std::string printFunction(const GraphFunction& function) {
  return printGraph(*function.graph(), function.name(), function.resultType());
}

std::string printUnit(const CompilationUnit& unit) {
  std::string out;
  unit.forEachFunction([&](const GraphFunction& function) {
    absl::StrAppend(&out, out.empty() ? "" : "\n", printFunction(function));
  });
  return out;
}

}  // namespace wick
