// The builtin functions that take a value of any type.

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/has_attribute.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/formatting.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/type_of.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// `sep` or `end`.
Value* emitSeparator(Emitter& emitter, const Operand* given, std::string_view usual) {
  if (given == nullptr) return emitter.string(usual);
  Value* text = convert(emitter, *given, OptionalType::create(StringType::get()),
                        [] { return "a separator of `print`"; });
  return forEachAlternative(emitter, text, [&](Value* member) {
    return isNone(member) ? emitter.string(usual) : member;
  });
}

// The text of each value, as a list.
void forEachPrinted(Emitter& emitter, const Arguments& arguments,
                    absl::FunctionRef<void(Value*)> use) {
  const auto use_text = [&](const Operand& operand) { use(emitStr(emitter, operand)); };
  for (const Operand& operand : arguments.gathered) use_text(operand);
  if (arguments.call.rest != nullptr) forEach(emitter, arguments.call.rest, {}, use_text);
}

// As in Python, each value and each separator is a write of its own.
Value* printToFile(Emitter& emitter, const Arguments& arguments, const Operand& file) {
  Value* separator = emitSeparator(emitter, arguments.find(0), " ");
  Collector pieces(emitter, TypeKind::ListType, ListType::ofStrings());
  forEachPrinted(emitter, arguments, [&](Value* text) {
    pieces.add(separator);
    pieces.add(text);
  });
  const auto write = [&](const Operand& text) {
    emitMethodCall(emitter, file, "write", {.positional = {&text, 1}});
  };
  const auto after_first = std::make_shared<SliceValue>();
  after_first->start = emitter.integer(1);
  forEach(emitter, emitGetItem(emitter, pieces.finish(), after_first), {}, write);
  write(emitSeparator(emitter, arguments.find(1), "\n"));
  const Operand* flush = arguments.find(3);
  if (flush == nullptr) return emitter.none();
  const auto flush_file = [&] {
    emitMethodCall(emitter, file, "flush", {});
    return emitter.none();
  };
  return emitter.select(emitTruth(emitter, *flush), flush_file, [&] { return emitter.none(); });
}

Value* printToSink(Emitter& emitter, const Arguments& arguments) {
  Value* separator = emitSeparator(emitter, arguments.find(0), " ");
  std::vector<Value*> pieces;
  if (arguments.call.rest != nullptr) {
    Collector texts(emitter, TypeKind::ListType, ListType::ofStrings());
    forEachPrinted(emitter, arguments, [&](Value* text) { texts.add(text); });
    pieces.push_back(emitter.emit(Op::StrJoin, {separator, texts.finish()}, StringType::get()));
  } else {
    for (const Operand& operand : arguments.gathered) {
      if (!pieces.empty()) pieces.push_back(separator);
      pieces.push_back(emitStr(emitter, operand));
    }
  }
  pieces.push_back(emitSeparator(emitter, arguments.find(1), "\n"));
  emitter.perform(Op::Print, {emitJoined(emitter, pieces)});
  return emitter.none();
}

Operand print(Emitter& emitter, const Arguments& arguments) {
  const Operand* file = arguments.find(2);
  const auto to_sink = [&](const auto&...) { return printToSink(emitter, arguments); };
  if (file == nullptr) return to_sink();
  if (file->value == nullptr) return printToFile(emitter, arguments, *file);
  if (isAny(*file)) {
    return splitAny(emitter, *file, {NoneType::get()}, to_sink,
                    [&] { return printToFile(emitter, arguments, *file); });
  }
  return forEachAlternative(emitter, file->value, [&](Value* member) {
    return isNone(member) ? to_sink() : printToFile(emitter, arguments, {member, file->range});
  });
}

Operand len(Emitter& emitter, const Arguments& arguments) {
  if (hasRole(arguments[0], SugaredValue::Role::Iterator)) {
    return refuseOperand(emitter, Code::InvalidArgument, arguments[0], "has no length",
                         "to count its items, write `len(list(...))`");
  }
  return emitLen(emitter, arguments[0]);
}

Operand repr(Emitter& emitter, const Arguments& arguments) {
  return emitRepr(emitter, arguments[0]);
}

Operand format(Emitter& emitter, const Arguments& arguments) {
  Value* spec = arguments.find(1) != nullptr ? convert(emitter, arguments[1], StringType::get(),
                                                       [] { return "a format spec"; })
                                             : nullptr;
  return emitUncheckedField(emitter, arguments[0], 0, spec);
}

std::optional<std::string_view> literalName(const Operand& name) {
  return name.value != nullptr ? constantString(name.value) : std::nullopt;
}

// Calls kGetByName or kSetByName. `arguments` are the object, the name and any value.
Value* useComputedName(Emitter& emitter, std::string_view method, std::vector<Operand> arguments) {
  emitter.noteDynamic("this attribute");
  arguments[1] =
      convert(emitter, arguments[1], StringType::get(), [] { return "the name of an attribute"; });
  return emitSelector(emitter, {Selector::Use::Call, std::string(method), arguments.size() - 1},
                      arguments);
}

Operand objectOf(Emitter& emitter, const Operand& operand) {
  return sugarAs<TypeOfValue>(operand) != nullptr ? materialize(emitter, operand) : operand;
}

Operand hasattr(Emitter& emitter, const Arguments& arguments) {
  const Operand object = objectOf(emitter, arguments[0]);
  if (const std::optional<std::string_view> name = literalName(arguments[1]))
    return emitHasAttr(emitter, object, *name);
  return canRead(emitter, [&] { useComputedName(emitter, kGetByName, {object, arguments[1]}); });
}

Operand getattr(Emitter& emitter, const Arguments& arguments) {
  const std::optional<std::string_view> name = literalName(arguments[1]);
  const Operand* fallback = arguments.find(2);
  if (!name) {
    const auto read = [&] {
      return useComputedName(emitter, kGetByName, {arguments[0], arguments[1]});
    };
    return fallback == nullptr
               ? read()
               : unlessMissing(emitter, read, [&] { return asAny(emitter, *fallback); });
  }
  return fallback != nullptr ? emitGetAttrOr(emitter, objectOf(emitter, arguments[0]), *name,
                                             arguments[1].range, *fallback)
                             : emitGetAttr(emitter, arguments[0], *name, arguments[1].range);
}

Operand setattr(Emitter& emitter, const Arguments& arguments) {
  if (const std::optional<std::string_view> name = literalName(arguments[1])) {
    emitSetAttr(emitter, arguments[0], *name, arguments[1].range, arguments[2]);
  } else {
    useComputedName(emitter, kSetByName, {arguments[0], arguments[1], arguments[2]});
  }
  return emitter.none();
}

Operand issubclass(Emitter& emitter, const Arguments& arguments) {
  return emitter.emit(Op::IsSubclass, {asAny(emitter, arguments[0]), asAny(emitter, arguments[1])},
                      BoolType::get());
}

Operand callable(Emitter& emitter, const Arguments& arguments) {
  const Operand object = settle(emitter, arguments[0]);
  if (object.value == nullptr)
    return emitter.boolean(hasRole(object, SugaredValue::Role::Function));
  if (isGeneral(object) || hasKind(object, TypeKind::ObjectType))
    return emitIsCallable(emitter, object.value);
  return forEachAlternative(emitter, object.value, [&](Value* member) {
    return emitter.boolean(member->type()->is<FunctionType>() ||
                           hasSpecialMethod(emitter, member->type(), "__call__"));
  });
}

constexpr Builtin kObjectBuiltins[] = {
    {"print(*values, sep=' ', end='\\n', file=None, flush=False)", print, /*accepts_rest=*/true},
    {"len(container, /)", len},
    {"repr(value, /)", repr},
    {"format(value, format_spec='', /)", format},
    {"hasattr(object, name, /)", hasattr},
    {"getattr(object, name, default=..., /)", getattr},
    {"callable(object, /)", callable},
    {"setattr(object, name, value, /)", setattr},
    {"issubclass(cls, classinfo, /)", issubclass},

};

}  // namespace

absl::Span<const Builtin> objectBuiltins() { return kObjectBuiltins; }

}  // namespace wick
