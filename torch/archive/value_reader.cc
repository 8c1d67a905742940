#include "wick/torch/archive/value_reader.h"

#include <algorithm>
#include <complex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/status/status.h"
#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "wick/source/utf8.h"
#include "wick/torch/archive/pickle.h"
#include "wick/torch/archive/problem.h"
#include "wick/torch/archive/tensor_reader.h"
#include "wick/types/types.h"

namespace wick::archive {
namespace {

using Kind = PickleNode::Kind;
using Result = absl::StatusOr<IValue>;

constexpr size_t kTextPerValue = 64;

std::string dottedName(const PickleNode& global) {
  return absl::StrReplaceAll(global.text, {{"\n", "."}});
}

bool isTupleOf(const PickleNode& node, std::initializer_list<Kind> kinds) {
  return node.kind == Kind::Tuple && std::ranges::equal(node.items, kinds, {}, &PickleNode::kind);
}

// The type of list that a function of `torch.jit._pickle` makes, or null.
TypePtr specializedList(std::string_view global) {
  if (global == "torch.jit._pickle\nbuild_intlist") return ListType::ofInts();
  if (global == "torch.jit._pickle\nbuild_doublelist") return ListType::ofFloats();
  if (global == "torch.jit._pickle\nbuild_boollist") return ListType::ofBools();
  if (global == "torch.jit._pickle\nbuild_tensorlist") return ListType::ofTensors();
  return nullptr;
}

// The member of `expected` that could be this list, dict or tuple, if there is just one.
TypePtr onlyCandidate(const PickleNode& node, const TypePtr& expected) {
  TypePtr found;
  for (const TypePtr& member : alternativesOf(expected)) {
    const auto* as_class = member->cast<ClassType>();
    bool fits = node.kind == Kind::List ? member->is<ListType>() : member->is<DictType>();
    if (node.kind == Kind::Tuple) {
      fits = as_class != nullptr
                 ? as_class->isNamedTuple() && as_class->attributes().size() == node.items.size()
                 : member->is<TupleType>() && member->containedTypeSize() == node.items.size();
    }
    if (fits && std::exchange(found, member)) return nullptr;
  }
  return found;
}

class ValueReader {
 public:
  ValueReader(TensorReader tensors, SavedTypes& types, const TensorLoader* loader)
      : tensors_(std::move(tensors)), types_(types), loader_(loader) {}

  absl::StatusOr<SavedValue> readAll(const PickleNode& root) && {
    Result value = read(root, AnyType::get());
    if (value.ok()) {
      saved_.value = *std::move(value);
      saved_.unread = tensors_.takeUnread();
      return std::move(saved_);
    }
    if (path_.empty()) return value.status();
    return problem("in ", cited(absl::StrJoin(path_, ".")), ", ", value.status().message());
  }

 private:
  // A node that has been read, or is being read. It counts again wherever it is shared.
  struct Visit {
    std::optional<IValue> value;
    size_t count = 0;
    size_t height = 0;
  };

  Result read(const PickleNode& node, const TypePtr& expected) {
    Result value = node.hasItems() ? readShared(node, expected) : readLeaf(node);
    if (!value.ok()) return value;
    return check(*std::move(value), expected);
  }

  Result check(IValue value, const TypePtr& expected) const {
    if (count_ > kMaxValueCount) return problem("it holds more than ", kMaxValueCount, " values");
    if (expected->isTop()) return value;
    const TypePtr type = value.type();
    if (!type->hasError() && type->isSubtypeOf(expected)) return value;
    return problem("expected ", cited(expected->annotation_str()), ", found ",
                   cited(type->annotation_str()));
  }

  Result readLeaf(const PickleNode& node) {
    count_ += 1 + node.text.size() / kTextPerValue;
    switch (node.kind) {
      case Kind::None:
        return IValue();
      case Kind::Bool:
        return IValue(node.integer != 0);
      case Kind::Int:
        return IValue(node.integer);
      case Kind::Float:
        return IValue(node.real);
      case Kind::String:
        if (findInvalidUtf8(node.text) == std::string_view::npos) return IValue(node.text);
        return problem("a string is not UTF-8 text");
      default:
        return problem(cited(dottedName(node)), " is not a value");
    }
  }

  Result readShared(const PickleNode& node, const TypePtr& expected) {
    const auto [known, is_new] = visits_.try_emplace(&node);
    if (!is_new && !known->second.value) return problem("a value contains itself");
    const size_t bottom = depth_ + (is_new ? 1 : known->second.height);
    if (bottom > kMaxValueDepth) return problem("values nest more than ", kMaxValueDepth, " deep");
    if (!is_new) {
      count_ += known->second.count;
      deepest_ = std::max(deepest_, bottom);
      return *known->second.value;
    }

    const size_t count_before = count_++;
    const size_t deepest_before = std::exchange(deepest_, ++depth_);
    Result value = readCompound(node, expected);
    --depth_;
    if (value.ok()) visits_[&node] = {*value, count_ - count_before, deepest_ - depth_};
    deepest_ = std::max(deepest_, deepest_before);
    return value;
  }

  Result readCompound(const PickleNode& node, const TypePtr& expected) {
    if (node.kind == Kind::Persistent) return problem("a storage is not a value");
    if (node.kind == Kind::Tuple) return readTuple(node, onlyCandidate(node, expected));
    if (node.kind == Kind::List) return readList(node, onlyCandidate(node, expected));
    if (node.kind == Kind::Dict) return readDict(node, onlyCandidate(node, expected));
    if (node.items[0]->kind != Kind::Global) return problem("it calls something that has no name");
    count_ += node.items[0]->text.size() / kTextPerValue;
    if (TensorReader::isTensor(node)) return tensors_.read(node);
    return node.kind == Kind::Object ? readObject(node) : readCall(node, expected);
  }

  // In these three, a null type is left to the contents.
  Result readTuple(const PickleNode& node, const TypePtr& type) {
    const ClassType* named = type ? type->cast<ClassType>() : nullptr;
    std::vector<IValue> elements;
    for (const PickleNode* item : node.items) {
      const size_t index = elements.size();
      Result element = read(*item, named != nullptr ? named->attributes()[index].type
                                   : type           ? type->containedType(index)
                                                    : AnyType::get());
      if (!element.ok()) return element;
      elements.push_back(*std::move(element));
    }
    return named != nullptr ? IValue::object(named, std::move(elements))
                            : IValue::tuple(std::move(elements));
  }

  Result readList(const PickleNode& node, const TypePtr& type) {
    std::vector<IValue> elements;
    elements.reserve(node.items.size());
    for (const PickleNode* item : node.items) {
      Result element = read(*item, type ? type->containedType(0) : AnyType::get());
      if (!element.ok()) return element;
      elements.push_back(*std::move(element));
    }
    return IValue::list(std::move(elements), type ? type->containedType(0) : AnyType::get());
  }

  Result readDict(const PickleNode& node, const TypePtr& type) {
    if (!type) return problem("a dict's type is not stated");
    std::vector<IValue::DictEntry> entries(node.items.size() / 2);
    for (size_t i = 0; i < node.items.size(); ++i) {
      Result part = read(*node.items[i], type->containedType(i % 2));
      if (!part.ok()) return part;
      (i % 2 == 0 ? entries[i / 2].first : entries[i / 2].second) = *std::move(part);
    }
    return IValue::dict(std::move(entries), type->containedType(0), type->containedType(1));
  }

  Result readCall(const PickleNode& call, const TypePtr& expected) {
    const std::string_view callee = call.items[0]->text;
    const PickleNode& argument = *call.items[1];
    if (const TypePtr list = specializedList(callee); list && isTupleOf(argument, {Kind::List})) {
      return read(*argument.items[0], list);
    }
    if (callee == "torch.jit._pickle\nrestore_type_tag" &&
        (isTupleOf(argument, {Kind::List, Kind::String}) ||
         isTupleOf(argument, {Kind::Dict, Kind::String}))) {
      return readTagged(*argument.items[0], argument.items[1]->text, expected);
    }
    if (callee == "torch\ndevice" && isTupleOf(argument, {Kind::String})) {
      const Result name = read(*argument.items[0], StringType::get());
      return name.ok() ? IValue::device(name->toStringRef()) : name;
    }
    if (callee == "builtins\ncomplex" && isTupleOf(argument, {Kind::Float, Kind::Float})) {
      return IValue(std::complex<double>(argument.items[0]->real, argument.items[1]->real));
    }
    return readEnumMember(call);
  }

  Result readTagged(const PickleNode& container, std::string_view tag, const TypePtr& expected) {
    if (onlyCandidate(container, expected)) return read(container, expected);
    count_ += tag.size() / kTextPerValue;
    const TypePtr type = types_.parseAnnotation(tag);
    return type ? read(container, type) : problem(cited(tag), " is not a type");
  }

  absl::StatusOr<ClassTypePtr> findClass(const PickleNode& global) {
    const std::string name = dottedName(global);
    if (!name.starts_with("__torch__.")) {
      return problem(cited(name), " is not among the few functions that an archive may call");
    }
    if (ClassTypePtr type = types_.findClass(name)) return type;
    return problem("the code has no class ", cited(name));
  }

  Result readEnumMember(const PickleNode& call) {
    ABSL_ASSIGN_OR_RETURN(const ClassTypePtr type, findClass(*call.items[0]));
    ABSL_ASSIGN_OR_RETURN(const IValue value, read(*call.items[1], AnyType::get()));
    const ArrayRef<ClassType::EnumMember> members = type->enumMembers();
    const auto* member = std::ranges::find(members, value, &ClassType::EnumMember::value);
    count_ += (member - members.begin()) / kTextPerValue;
    if (member != members.end()) return IValue::enumMember(type, member - members.begin());
    return problem("a value is not that of a member of ", cited(type->name()));
  }

  Result readObject(const PickleNode& node) {
    const absl::StatusOr<ClassTypePtr> found = findClass(*node.items[0]);
    if (!found.ok()) return found.status();
    const ClassTypePtr& type = *found;
    const bool has_objects = type->isOpaque() || type->flavor() == ClassFlavor::Object ||
                             type->flavor() == ClassFlavor::Module;
    if (!has_objects || node.items.size() != 2) return malformedObject(*type);
    const PickleNode& state = *node.items[1];
    if (type->isOpaque()) return readForeignObject(type, state);
    if (const std::optional<ClassType::Method> method = type->findMethod("__setstate__")) {
      return readState(type, method->type, state);
    }
    return state.kind == Kind::Dict ? readFields(type, state) : malformedObject(*type);
  }

  Result readFields(const ClassTypePtr& type, const PickleNode& state) {
    const size_t field_count = type->attributes().size();
    std::vector<IValue> fields(field_count);
    std::vector<bool> is_set(field_count);
    for (size_t i = 0; i < state.items.size(); i += 2) {
      const std::string_view name = state.items[i]->text;
      count_ += name.size() / kTextPerValue;
      const std::optional<size_t> slot = type->findAttribute(name);
      if (!slot) return problem(cited(type->name()), " has no attribute ", cited(name));
      // After a failure the path is left as it is, to say where.
      path_.push_back(name);
      Result field = read(*state.items[i + 1], TypePtr(type->attributes()[*slot].type));
      if (!field.ok()) return field;
      path_.pop_back();
      fields[*slot] = *std::move(field);
      is_set[*slot] = true;
    }
    const auto unset = std::find(is_set.begin(), is_set.end(), false);
    if (unset == is_set.end()) return IValue::object(type, std::move(fields));
    return problem("the attribute ", cited(type->attributes()[unset - is_set.begin()].name),
                   " has no value");
  }

  Result readState(const ClassTypePtr& type, const TypePtr& method, const PickleNode& node) {
    const auto* signature = method->cast<FunctionType>();
    if (signature == nullptr || signature->parameters().size() != 1) {
      return problem("`__setstate__` of ", cited(type->name()), " does not take one argument");
    }
    count_ += type->attributes().size();
    Result state = read(node, signature->parameters()[0]);
    if (!state.ok()) return state;
    IValue object = IValue::object(type, {});
    saved_.states.emplace(object.identity(), *std::move(state));
    if (restored_classes_.insert(type.get()).second) saved_.restored_classes.push_back(type.get());
    return object;
  }

  Result readForeignObject(const ClassTypePtr& type, const PickleNode& node) {
    Result state = read(node, AnyType::get());
    if (!state.ok()) return state;
    if (loader_ == nullptr) return IValue::opaque(type, nullptr);
    Result object = loader_->restoreObject(type, *state);
    if (object.ok()) return object;
    return problem("can't restore a ", cited(type->qualifiedName()), ": ",
                   object.status().message());
  }

  static absl::Status malformedObject(const ClassType& type) {
    return problem("a ", cited(type.name()), " is not described as TorchScript does it");
  }

  TensorReader tensors_;
  SavedTypes& types_;
  const TensorLoader* loader_;
  absl::flat_hash_map<const PickleNode*, Visit> visits_;
  absl::flat_hash_set<const ClassType*> restored_classes_;
  SavedValue saved_;
  std::vector<std::string_view> path_;
  size_t count_ = 0;
  size_t depth_ = 0;
  size_t deepest_ = 0;  // within the node that is being read
};

}  // namespace

absl::StatusOr<SavedValue> readSavedValue(Container& container, std::string_view name,
                                          SavedTypes& types, const TensorLoader* loader) {
  const std::string record = absl::StrCat(name, ".pkl");
  ABSL_ASSIGN_OR_RETURN(const std::string bytes, container.readText(record));
  const absl::StatusOr<Pickle> pickle = Pickle::parse(bytes);
  absl::StatusOr<SavedValue> saved =
      pickle.ok() ? ValueReader({container, std::string(name), loader}, types, loader)
                        .readAll(pickle->root())
                  : pickle.status();
  if (saved.ok()) return saved;
  return problem("can't load the archive's `", record, "`: ", saved.status().message());
}

}  // namespace wick::archive
