// The builtin functions that take a value of any type.

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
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

// Whether showing a value of this type may run a method of the script's, which may print or raise.
bool mayRunScript(Emitter& emitter, const TypePtr& type) {
  if (type->is<ClassType>() || type->isTop() || type->is<AbstractType>() ||
      type->is<FunctionType>())
    return true;
  const auto may_run = [&](const TypePtr& part) { return mayRunScript(emitter, part); };
  return type->containedTypeSize() != 0 && (std::ranges::any_of(type->containedTypes(), may_run) ||
                                            emitter.subclassMayDefine(type, "__str__") ||
                                            emitter.subclassMayDefine(type, "__repr__"));
}

// Hands `write` each item of the call's `*xs`, and the separators before them.
void writeRest(Emitter& emitter, const Arguments& arguments, Value* separator,
               absl::FunctionRef<void(Value*)> write) {
  const Counter written(emitter, emitter.integer(std::ssize(arguments.gathered)));
  std::vector<Emitter::Carried> carried;
  written.addState(carried);
  forEach(emitter, arguments.call.rest, {carried}, [&](const Operand& item) {
    emitter.ifThen(emitTruth(emitter, written.read(emitter)), [&] { write(separator); });
    write(emitStr(emitter, item));
    written.step(emitter, emitter.integer(1));
  });
  emitter.bind(carried[0].variable, {});
}

// As in Python, each value and each separator is a write of its own.
Value* printToFile(Emitter& emitter, const Arguments& arguments, const Operand& file) {
  Value* separator = emitSeparator(emitter, arguments.find(0), " ");
  const auto write = [&](const Operand& text) {
    emitMethodCall(emitter, file, "write", {.positional = {&text, 1}});
  };
  for (const Operand& operand : arguments.gathered) {
    if (&operand != arguments.gathered.data()) write(separator);
    write(emitStr(emitter, operand));
  }
  if (arguments.call.rest != nullptr) writeRest(emitter, arguments, separator, write);
  write(emitSeparator(emitter, arguments.find(1), "\n"));
  const Operand* flush = arguments.find(3);
  if (flush == nullptr) return emitter.none();
  const auto flush_file = [&] {
    emitMethodCall(emitter, file, "flush", {});
    return emitter.none();
  };
  return emitter.select(emitTruth(emitter, *flush), flush_file, [&] { return emitter.none(); });
}

// The text goes out in one piece, unless the script could tell.
Value* printToSink(Emitter& emitter, const Arguments& arguments) {
  Value* separator = emitSeparator(emitter, arguments.find(0), " ");
  std::vector<Value*> pieces;
  const auto write = [&](Value* text) { emitter.perform(Op::Print, {text}); };
  const auto flush = [&] {
    if (!pieces.empty()) write(emitJoined(emitter, std::exchange(pieces, {})));
  };
  for (const Operand& operand : arguments.gathered) {
    if (!pieces.empty()) pieces.push_back(separator);
    const Operand shown(valueOf(emitter, operand), operand.range);
    if (mayRunScript(emitter, shown.value->type())) flush();
    pieces.push_back(emitStr(emitter, shown));
  }
  if (Value* rest = arguments.call.rest;
      rest != nullptr && mayRunScript(emitter, rest->type()->containedType(0))) {
    flush();
    writeRest(emitter, arguments, separator, write);
  } else if (rest != nullptr) {
    Collector texts(emitter, TypeKind::ListType, ListType::ofStrings());
    if (!pieces.empty()) texts.add(emitJoined(emitter, pieces));
    forEach(emitter, rest, {}, [&](const Operand& item) { texts.add(emitStr(emitter, item)); });
    pieces = {emitter.emit(Op::StrJoin, {separator, texts.finish()}, StringType::get())};
  }
  pieces.push_back(emitSeparator(emitter, arguments.find(1), "\n"));
  flush();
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
    if (isGeneral(member) || subclassMayAdd(emitter, member, "__call__"))
      return emitIsCallable(emitter, member);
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
