// The methods and the operators of bytes and bytearray.

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "wick/ir/selector.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/native_function.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operators.h"

namespace wick {
namespace {

TypePtr bytesParameter(const TypePtr& /*self*/) { return BytesType::get(); }
TypePtr anyParameter(const TypePtr& /*self*/) { return AnyType::get(); }

Value* asOtherBytes(Emitter& emitter, const Operand& operand) {
  return convert(emitter, operand, BytesType::get(), [] { return "what is joined to bytes"; });
}

// Whether the types show that it picks one byte.
bool isPosition(Emitter& emitter, const Operand& index) {
  return index.value != nullptr && !isGeneral(index) && isIndex(emitter, index);
}

// The rest are left to the general operation.
Value* checkedSubscript(Emitter& emitter, const Operand& index) {
  const TypePtr wanted = unionOf({IntType::get(), AbstractType::create(Abstract::Slice)});
  return convert(emitter, index, wanted, [] { return "an index"; });
}

Operand getByteItem(Emitter& emitter, Value* self, const Arguments& arguments) {
  if (isPosition(emitter, arguments[0]))
    return emitter.emit(Op::BytesItem, {self, emitIndex(emitter, arguments[0], "an index")},
                        IntType::get());
  Value* index = checkedSubscript(emitter, arguments[0]);
  Value* item = emitGeneral(emitter, Special::GetItem, {self, index});
  return isAbstract(*index->type(), Abstract::Slice) ? emitter.refine(item, self->type()) : item;
}

Operand setByteItem(Emitter& emitter, Value* self, const Arguments& arguments) {
  if (isPosition(emitter, arguments[0])) {
    Value* index = emitIndex(emitter, arguments[0], "an index");
    emitter.perform(Op::BytesSetItem, {self, index, emitIndex(emitter, arguments[1], "a byte")});
    return emitter.none();
  }
  return emitGeneral(emitter, Special::SetItem,
                     {self, checkedSubscript(emitter, arguments[0]), arguments[1]});
}

Operand repeatedBytes(Emitter& emitter, Value* self, const Arguments& arguments) {
  return emitter.emit(Op::BytesRepeat,
                      {self, emitIndex(emitter, arguments[0], "a number of repeats")},
                      self->type());
}

// What is declared as `bytes` may be a bytearray, so the real class decides.
Operand changeInPlace(Emitter& emitter, Special method, Value* self, Value* operand) {
  Value* result = emitGeneral(emitter, method, {self, operand});
  return isPoison(result) ? result : emitter.refine(result, self->type());
}

constexpr Method kBytesMethods[] = {
    {"__len__()",
     [](Emitter& emitter, Value* self, const Arguments&) -> Operand {
       return emitter.emit(Op::BytesLen, {self}, IntType::get());
     }},
    {"__getitem__(index, /)", getByteItem},
    {"__contains__(part, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       Value* part = convert(emitter, arguments[0], unionOf({IntType::get(), BytesType::get()}),
                             [] { return "what `in` looks for in bytes"; });
       return emitter.emit(Op::BytesContains, {self, part}, BoolType::get());
     }},
    {"__add__(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       return emitter.emit(Op::BytesConcat, {self, asOtherBytes(emitter, arguments[0])},
                           self->type());
     },
     bytesParameter},
    {"__mul__(count, /)", repeatedBytes},
    {"__rmul__(count, /)", repeatedBytes},
    {"__mod__(values, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       return emitter.emit(Op::BytesPercent, {self, asAny(emitter, arguments[0])}, self->type());
     },
     anyParameter},
    {"__iadd__(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return changeInPlace(emitter, Special::InPlaceAdd, self,
                            asOtherBytes(emitter, arguments[0]));
     },
     bytesParameter},
    {"__imul__(count, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return changeInPlace(emitter, inPlaceFormOf(Special::Mul), self,
                            emitIndex(emitter, arguments[0], "a number of repeats"));
     }},
    {"join(iterable, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       Value* parts = collectList(emitter, arguments[0], BytesType::get());
       return emitter.emit(Op::BytesJoin, {self, parts}, self->type());
     },
     [](const TypePtr&) { return ListType::create(BytesType::get()); }},
};

constexpr Method kByteArrayMethods[] = {
    {"__setitem__(index, value, /)", setByteItem},
    {"__delitem__(index, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       const Operand& index = arguments[0];
       return emitGeneral(
           emitter, Special::DelItem,
           {self, isPosition(emitter, index) ? index.value : checkedSubscript(emitter, index)});
     }},
    {"extend(iterable, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       emitter.perform(Op::ByteArrayExtend,
                       {self, emitByteSource(emitter, arguments[0], {"__buffer__"})});
       return emitter.none();
     }},
};

// A bytearray has these, and then those of bytes.
class ByteArrayMembers final : public NativeMembers {
 public:
  ByteArrayMembers() : NativeMembers("bytearray", kByteArrayMethods) {}

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return bytesMembers().hasMethod(self, name) || NativeMembers::hasMethod(self, name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    return isShared(self->type(), name) ? bytesMembers().callMethod(emitter, self, name, call)
                                        : NativeMembers::callMethod(emitter, self, name, call);
  }

  TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                        std::string_view keyword) override {
    return isShared(self, method) ? bytesMembers().parameterType(self, method, position, keyword)
                                  : NativeMembers::parameterType(self, method, position, keyword);
  }

  TypePtr boundMethodType(const TypePtr& self, std::string_view method) override {
    return isShared(self, method) ? bytesMembers().boundMethodType(self, method)
                                  : NativeMembers::boundMethodType(self, method);
  }

  std::vector<std::string> names(const TypePtr& self) override {
    std::vector<std::string> all = bytesMembers().names(self);
    for (std::string& name : NativeMembers::names(self)) all.push_back(std::move(name));
    return all;
  }

 private:
  static bool isShared(const TypePtr& self, std::string_view name) {
    return !NativeFunction("bytearray", name) && bytesMembers().hasMethod(self, name);
  }
};

}  // namespace

Value* emitByteSource(Emitter& emitter, const Operand& source,
                      absl::Span<const std::string_view> methods) {
  if (source.value == nullptr) return collectList(emitter, source, IntType::get());
  const TypePtr& type = source.value->type();
  // The runtime asks an item that is an object for its `__index__`.
  const auto may_be_object = [](const TypePtr& item) {
    return std::ranges::any_of(alternativesOf(item), &Type::is<ClassType>);
  };
  if (!type->is<AnyType>() && !type->is<AbstractType>() && !type->isUnionType() &&
      !type->is<ClassType>() && std::ranges::none_of(type->containedTypes(), may_be_object)) {
    return isBytesLike(*type) || type == ListType::ofInts()
               ? source.value
               : collectList(emitter, source, IntType::get());
  }
  if (methods.empty()) {
    using enum Special;
    for (const Special method : {Iter, Next, GetItem, Index})
      emitter.dispatchOn(selectorOf(method));
    return emitter.refine(asAny(emitter, source), AnyType::get());
  }
  return emitter.select(
      emitHasMember(emitter, source.value, methods[0]),
      [&] {
        const Operand flags = emitter.integer(0);
        const Call call = {.positional = {&flags, methods[0] == "__buffer__" ? 1U : 0U}};
        return castResult(emitter, emitGeneralCall(emitter, source.value, methods[0], call),
                          BytesType::get(), "the bytes of an object");
      },
      [&] { return emitByteSource(emitter, source, methods.subspan(1)); });
}

Members& bytesMembers() {
  static absl::NoDestructor<NativeMembers> members("bytes", kBytesMethods);
  return *members;
}

Members& byteArrayMembers() {
  static absl::NoDestructor<ByteArrayMembers> members;
  return *members;
}

}  // namespace wick
