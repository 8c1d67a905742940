#include "wick/frontend/check/decl/archive_code.h"

#include <complex>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// A NamedTuple hides its parts from the limits on a type's size, and may even contain itself.
constexpr int kMaxPlaceholderParts = 200;

// Null if there is none.
Value* placeholder(Emitter& emitter, const TypePtr& type, int& parts_left) {
  if (--parts_left < 0) return nullptr;
  if (NoneType::get()->isSubtypeOf(type)) return emitter.none();
  if (IntType::get()->isSubtypeOf(type)) return emitter.integer(0);
  const auto tuple_of = [&](TypeArrayRef part_types) -> Value* {
    std::vector<Value*> parts;
    for (const TypePtr& part : part_types) {
      if (parts.emplace_back(placeholder(emitter, part, parts_left)) == nullptr) return nullptr;
    }
    return emitter.emit(Op::TupleConstruct, parts, type);
  };
  switch (type->kind()) {
    case TypeKind::BoolType:
      return emitter.boolean(false);
    case TypeKind::FloatType:
      return emitter.real(0);
    case TypeKind::ComplexType:
      return emitter.constant(std::complex<double>());
    case TypeKind::StringType:
      return emitter.string("");
    case TypeKind::DeviceObjType:
      return emitter.constant(IValue::device("cpu"));
    case TypeKind::TensorType:
    case TypeKind::GeneratorType:
      // A backend refuses it, as it does a weight that was never loaded.
      return emitter.constant(IValue::opaque(type, nullptr));
    case TypeKind::ListType:
      return emitter.emit(Op::ListConstruct, {}, type);
    case TypeKind::DictType:
      return emitter.emit(Op::DictConstruct, {}, type);
    case TypeKind::TupleType:
    case TypeKind::FutureType:
      return tuple_of(type->containedTypes());
    case TypeKind::UnionType:
      return placeholder(emitter, type->containedType(0), parts_left);
    case TypeKind::ClassType:
      break;
    default:
      return nullptr;
  }
  const ClassType& as_class = *type->expect<ClassType>();
  if (as_class.isNamedTuple()) return tuple_of(as_class.attributeTuple()->containedTypes());
  if (!as_class.enumMembers().empty()) return emitter.constant(IValue::enumMember(&as_class, 0));
  if (as_class.isOpaque() && as_class.qualifiedName().starts_with("__torch__.")) {
    return emitter.constant(IValue::opaque(type, nullptr));
  }
  const bool is_plain = as_class.flavor() == ClassFlavor::Object || as_class.is_module();
  return is_plain ? emitter.emit(Op::CreateObject, {}, type) : nullptr;
}

class Allocator final : public SugaredValue {
 public:
  explicit Allocator(ClassTypePtr type) : type_(std::move(type)) {}

  std::string kind() const override { return "`__new__`"; }
  Operand call(Emitter& emitter, const Call&) override {
    return emitter.emit(Op::CreateObject, {}, type_);
  }

 private:
  ClassTypePtr type_;
};

}  // namespace

Value* emitUninitialized(Emitter& emitter, const TypePtr& type) {
  if (type->hasError()) return emitter.poison();
  int parts_left = kMaxPlaceholderParts;
  if (Value* value = placeholder(emitter, type, parts_left)) return emitter.refine(value, type);
  emitter.error(Code::Unsupported, absl::StrCat("Wick has no stand-in for a ", quoted(type)));
  return emitter.poison();
}

SugaredValuePtr allocatorOf(const ClassTypePtr& type) { return std::make_shared<Allocator>(type); }

Value* emitSubmoduleLookup(Emitter& emitter, Value* modules, const Operand& key) {
  const bool is_name = fits(key, StringType::get(), Leniency::Exact);
  Value* wanted = convert(emitter, key, is_name ? StringType::get() : IntType::get(),
                          [] { return "the index of a submodule"; });
  if (isPoison(wanted)) return wanted;

  const ArrayRef<ClassType::Attribute> attributes =
      modules->type()->expect<ClassType>()->attributes();
  std::vector<Value*> inputs;
  std::vector<TypePtr> types;
  for (size_t slot = 0; slot < attributes.size(); ++slot) {
    if (!attributes[slot].type->is_module()) continue;
    if (is_name) inputs.push_back(emitter.string(attributes[slot].name));
    inputs.push_back(emitter.emit(Op::GetAttr, {modules}, types.emplace_back(attributes[slot].type),
                                  {.integer = static_cast<int64_t>(slot)}));
  }
  const TypePtr submodule = unionOf(types);
  if (submodule->hasError()) {
    emitter.error(Code::TooComplex, "this holds too many kinds of submodule");
    return emitter.poison();
  }
  return emitGetItem(
             emitter,
             is_name ? emitter.emit(Op::DictConstruct, inputs, dictOf(wanted->type(), submodule))
                     : emitter.emit(Op::ListConstruct, inputs, ListType::create(submodule)),
             wanted)
      .value;
}

Operand emitSavedSubscript(Context& context, const Operand& container, const Operand& index) {
  const ResolverPtr& dialect = context.module.options().resolver;
  if (container.value == nullptr || !container.value->type()->is<StringType>() ||
      index.value == nullptr || !dialect) {
    return emitGetItem(context, container, index);
  }
  const Operand torch = dialect->resolveValue("torch", context.function(), context.range());
  return emitCall(context, emitGetAttr(context, torch, "__getitem__", context.range()),
                  {.positional = {container, index}});
}

std::optional<IValue> evaluateSavedConstant(Module& module, const ast::Call& call,
                                            bool allow_lists) {
  if (call.args.empty()) return std::nullopt;
  std::optional<IValue> last = evaluateConstant(module, *call.args.back().value, allow_lists);
  if (!last || intrinsicOf(module, *call.func) == Intrinsic::Annotate) return last;
  const bool is_device = module.ast().source().text(call.func->range) == "torch.device" &&
                         call.args.size() == 1 && last->isString();
  return is_device ? std::optional(IValue::device(last->toStringRef())) : std::nullopt;
}

}  // namespace wick::check
