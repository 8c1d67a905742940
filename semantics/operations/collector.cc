#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Op constructorOf(TypeKind kind) {
  if (kind == TypeKind::ListType) return Op::ListConstruct;
  return kind == TypeKind::SetType ? Op::SetConstruct : Op::DictConstruct;
}

bool requireHashable(Emitter& emitter, const TypePtr& type, std::string_view role,
                     SourceRange range) {
  if (isHashable(type)) return true;
  if (type->hasError()) return false;
  Diagnostic& diagnostic =
      emitter.error(Code::InvalidKeyType, range, absl::StrCat(quoted(type), " can't be ", role));
  diagnostic.note("it is looked up by its hash, which a value that can change doesn't have");
  if (type->is<ListType>()) {
    diagnostic.help(absl::StrCat("use a tuple: `tuple(xs)` gives a ",
                                 quoted(VarTupleType::create(type->containedType(0)))));
  } else if (type->is<SetType>()) {
    diagnostic.help("use a `frozenset`");
  } else if (type->is<ByteArrayType>()) {
    diagnostic.help("use `bytes`");
  } else if (const auto* class_type = type->cast<ClassType>();
             class_type != nullptr && class_type->isDataclass()) {
    diagnostic.help("declare the class with `@dataclass(frozen=True)`");
  }
  return false;
}

}  // namespace

TypePtr dictTypeOf(Emitter& emitter, const TypePtr& key, const TypePtr& value, SourceRange range) {
  if (!requireHashable(emitter, key, "the key of a dict", range)) return ErrorType::get();
  return withinLimits(emitter, dictOf(key, value));
}

TypePtr setTypeOf(Emitter& emitter, const TypePtr& element, SourceRange range) {
  if (!requireHashable(emitter, element, "the element of a set", range)) return ErrorType::get();
  return withinLimits(emitter, setOf(element));
}

Collector::Collector(Emitter& emitter, TypeKind kind, const TypePtr& expected)
    : emitter_(emitter),
      kind_(kind),
      range_(emitter.range()),
      container_(emitter.emit(constructorOf(kind), {}, ErrorType::get())) {
  if (const TypePtr hint = expectedOfKind(expected, kind)) {
    if (kind == TypeKind::DictType) wanted_key_ = hint->containedType(0);
    wanted_item_ = hint->containedTypes().back();
  }
}

void Collector::add(const Operand& item) {
  emitter_.perform(kind_ == TypeKind::ListType ? Op::ListAppend : Op::SetAdd,
                   {container_, accept(item, wanted_item_, item_)});
}

void Collector::add(const Operand& key, const Operand& item) {
  Value* accepted_key = accept(key, wanted_key_, key_);
  emitter_.perform(Op::DictSetItem, {container_, accepted_key, accept(item, wanted_item_, item_)});
}

Value* Collector::accept(const Operand& operand, const TypePtr& wanted, TypePtr& joined) {
  // A hint that is itself unknown must not hide what the items are.
  const bool has_hint = wanted && !wanted->isVariable();
  Value* value = has_hint ? tryConvert(emitter_, operand, wanted, Leniency::Implicit) : nullptr;
  const bool fitted = value != nullptr;
  if (!fitted) value = valueOf(emitter_, operand);
  // Nothing says that the result of `int ** int` must be an int here.
  if (!fitted && value->type()->is<IntType>() && withoutAssumption(value)->type()->is<FloatType>())
    value = emitter_.refine(withoutAssumption(value), AnyType::get());
  const TypePtr& type = fitted ? wanted : value->type();
  if (!type->is<NeverType>()) joined = joined ? emitter_.join(joined, type) : type;
  return value;
}

void Collector::abandon() { emitter_.graph().setType(*container_, ListType::ofInts()); }

Value* Collector::finish() { return finishWith(AnyType::get(), AnyType::get()); }

Value* Collector::finishEmpty() {
  return finishWith(StringType::get(),
                    kind_ == TypeKind::SetType ? IntType::get() : TypePtr(TensorType::get()));
}

Value* Collector::finishWith(const TypePtr& key_fallback, const TypePtr& item_fallback) {
  const bool is_set = kind_ == TypeKind::SetType;
  if (!item_) item_ = wanted_item_;
  if (!item_) item_ = emitter_.inferredType(item_fallback);
  // A list of Nones is there to be filled with something else.
  if (item_->is<NoneType>() && kind_ == TypeKind::ListType && !wanted_item_)
    item_ = OptionalType::create(emitter_.inferredType(NeverType::get(), 2));
  TypePtr type;
  if (kind_ == TypeKind::DictType) {
    if (!key_) key_ = wanted_key_ ? wanted_key_ : emitter_.inferredType(key_fallback, 1);
    type = dictTypeOf(emitter_, key_, item_, range_);
  } else {
    type = is_set ? setTypeOf(emitter_, item_, range_)
                  : withinLimits(emitter_, ListType::create(item_));
  }
  if (!wanted_item_) type = emitter_.typeOfDisplay(type);
  emitter_.graph().setType(*container_, type);
  return container_;
}

}  // namespace wick
