#include "wick/frontend/check/class/object_enum_class.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/enum_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

class StoredEnumMember final : public SugaredValue {
 public:
  explicit StoredEnumMember(Global& global) : global_(global) {}

  std::string kind() const override { return "a member of an enum"; }
  Role role() const override { return Role::Value; }
  TypePtr valueType() const override { return global_.type; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    return emitter.emit(Op::LoadGlobal, {}, global_.type, {.global = &global_});
  }

 private:
  Global& global_;
};

}  // namespace

ScriptClass* enumLibraryClass(Module& user, std::string_view name) {
  const SugaredValuePtr module = user.session().import("enum", {});
  const auto* flag = module ? dynamic_cast<ScriptClass*>(module->member("Flag").get()) : nullptr;
  if (flag == nullptr || !flag->module().options().is_library) return nullptr;
  return dynamic_cast<ScriptClass*>(flag->module().ownMember(name).get());
}

bool isEnumClass(const ScriptClass& script_class) {
  return script_class.type().isEnum() ||
         dynamic_cast<const ObjectEnumClass*>(&script_class) != nullptr;
}

bool needsObjectEnum(Module& module, const ast::ClassDef& def) {
  absl::flat_hash_map<std::string_view, std::optional<IValue>> earlier;
  for (const ast::Stmt* statement : def.body) {
    if (const auto* method = statement->dynCast<ast::FunctionDef>();
        method != nullptr &&
        (module.name(method->name) == "__init__" || module.name(method->name) == kNextValueHook))
      return true;
    const ast::Expr* written = assignedValue(*statement);
    if (written == nullptr) continue;
    Scan scan;
    scan.add(*statement);
    const std::string_view name = scan.names.empty() ? "" : module.name(scan.names[0].identifier);
    if (name.empty() || name.starts_with("__")) continue;
    std::optional<IValue> value =
        isAuto(module, *written) ? std::optional(IValue(1))
                                 : evaluateEnumValue(module, *written, [&](std::string_view other) {
                                     const auto found = earlier.find(other);
                                     return found != earlier.end() ? &found->second : nullptr;
                                   });
    if (!value) return true;
    earlier[name] = std::move(value);
  }
  // One that has methods but no members is there to be derived from.
  return earlier.empty() && std::ranges::any_of(def.body, &ast::Stmt::is<ast::FunctionDef>);
}

ObjectEnumClass::ObjectEnumClass(Module& module, const ClassHeader& header)
    : ObjectClass(module, header) {
  if (derivesFromLibrary("IntFlag")) type().setBuiltinBase(IntType::get());
  const ScriptClass* table = enumLibraryClass(module, "_Table");
  table_ = &addGlobal(name(), table != nullptr ? TypePtr(&table->type()) : ErrorType::get());
  for (const ScriptClass* above : lineage()) {
    const auto* base = above != this ? dynamic_cast<const ObjectEnumClass*>(above) : nullptr;
    if (base != nullptr && !base->enum_members_.empty())
      error(Code::InvalidClass, range(), "an enum that has members can't be derived from");
  }
}

bool ObjectEnumClass::derivesFromLibrary(std::string_view name) const {
  return std::ranges::any_of(lineage(), [&](const ScriptClass* above) {
    return above->module().options().is_library && above->name() == name;
  });
}

Global& ObjectEnumClass::addGlobal(std::string_view name, TypePtr type) {
  Global& global =
      module().session().unit().addGlobal(std::string(name), module().topLevel().function());
  global.type = std::move(type);
  return global;
}

// Nothing if that depends on a value that is no constant.
std::optional<IValue> ObjectEnumClass::nextAuto() const {
  constexpr int64_t kLargest = int64_t{1} << 61;
  module().session().budget().spend(enum_members_.size());
  if (enum_members_.empty()) return IValue(1);
  int64_t highest = -kLargest;
  for (const Member& earlier : enum_members_) {
    if (!earlier.constant || !earlier.constant->isInt()) return std::nullopt;
    highest = std::max(highest, earlier.constant->toInt());
  }
  if (highest > kLargest || (highest < 0 && derivesFromLibrary("Flag"))) return std::nullopt;
  if (!derivesFromLibrary("Flag")) return IValue(highest + 1);
  return IValue(int64_t{1} << std::bit_width(static_cast<uint64_t>(highest)));
}

Operand ObjectEnumClass::generateValue(Context& context, ScriptFunction& hook,
                                       size_t position) const {
  std::vector<Value*> earlier;
  for (size_t i = 0; i < position && !context.mustStop(); ++i)
    earlier.push_back(valueOf(context, enum_members_[i].value));
  const Operand arguments[] = {
      context.string(enum_members_[position].name), context.integer(1),
      context.integer(static_cast<int64_t>(position)),
      context.emit(Op::ListConstruct, earlier, ListType::create(AnyType::get()))};
  return hook.invoke(context, nullptr, {arguments});
}

void ObjectEnumClass::declareMember(const MemberDeclaration& member) {
  if (member.value == nullptr || isPrivateName(module().ast().source().text(member.range)))
    return ObjectClass::declareMember(member);
  const ast::Expr& expr = *member.value;
  ScriptFunction* hook = isAuto(module(), expr) ? findMethod(kNextValueHook) : nullptr;
  const bool is_auto = hook == nullptr && isAuto(module(), expr);
  has_counted_ = has_counted_ || is_auto;
  Member made{member.name, member.range};
  made.constant =
      is_auto ? nextAuto() : evaluateEnumValue(module(), expr, [&](std::string_view other) {
        static const std::optional<IValue> kUnknown;
        const auto found = position_by_name_.find(other);
        if (found != position_by_name_.end())
          return &std::as_const(enum_members_[found->second].constant);
        return bindsInBody(other) ? &kUnknown : nullptr;
      });
  if ((member.name.starts_with('_') && member.name.ends_with('_')) || expr.is<ast::Lambda>() ||
      (is_auto && !made.constant) || hasMember(member.name)) {
    error(Code::Unsupported, member.range,
          absl::StrCat("Wick doesn't support `", member.name, "` with this value in an enum"));
    return;
  }
  if (!position_by_name_.try_emplace(member.name, enum_members_.size()).second) {
    error(Code::DuplicateDefinition, member.range,
          absl::StrCat("this enum already has a member `", member.name, "`"));
    return;
  }
  const std::string shown = absl::StrCat(name(), ".", member.name);
  TopLevel& top_level = module().topLevel();
  if (made.constant) {
    made.value = std::make_shared<ConstantValue>(*made.constant);
  } else if (hook != nullptr) {
    made.value = unowned(top_level.addComputedVariable(
        shown, expr, *this, [this, hook, position = enum_members_.size()](Context& context) {
          return generateValue(context, *hook, position);
        }));
  } else {
    made.value = unowned(top_level.addHiddenVariable(shown, expr, nullptr, index(), this));
  }
  bindInBody(member.name, expr.range.end, made.value);
  made.object = &addGlobal(shown, &type());
  enum_members_.push_back(std::move(made));
}

void ObjectEnumClass::finishBody(const ast::ClassDef& def) {
  ObjectClass::finishBody(def);
  if (const ScriptFunction* hook = findMethod(kNextValueHook); hook != nullptr && has_counted_) {
    error(Code::InvalidClass, hook->function.range(),
          absl::StrCat("`", kNextValueHook, "` must come before the members"));
  }
  // The library's operators are compiled again, so that `Self` means this class.
  for (const std::string_view name : {"__or__", "__and__", "__xor__", "__ror__", "__rand__",
                                      "__rxor__", "__invert__", "__iter__"}) {
    const ScriptFunction* method = findMethod(name);
    if (method != nullptr && method->module.options().is_library)
      addMethod(method->declaration().specialize({this}));
  }
}

void ObjectEnumClass::emitCreation(Context& context) {
  context.setRange(range());
  if (isBroken() || isPoison(table_->type)) return;
  const Operand class_name = context.string(name());
  Value* table = context.session.classOf(table_->type)->call(context, {{&class_name, 1}}).value;
  context.perform(Op::StoreGlobal, {table}, {.global = table_});
  for (const Member& member : enum_members_) {
    if (context.mustStop()) return;
    context.setRange(member.range);
    Value* object = context.emit(Op::CreateObject, {}, &type());
    const Operand value(valueOf(context, member.value), member.range);
    const Operand identity[] = {table, context.string(member.name), value};
    emitMethodCall(context, object, "_start_", {identity});
    if (ScriptFunction* initializer = findMethod("__init__")) {
      const TypePtr& given = value.value->type();
      if (given->isTop() || given->is<VarTupleType>())
        context.unsupported(member.range, "`__init__` for a value whose length is not known");
      const std::vector<Operand> arguments =
          staticElements(context, value).value_or(std::vector{value});
      initializer->invoke(context, object, {arguments});
    }
    // A second name for a value is an alias of the first.
    Value* first = emitMethodCall(context, object, "_join_", {}).value;
    context.perform(Op::StoreGlobal, {castResult(context, first, &type(), "a member")},
                    {.global = member.object});
  }
  ObjectClass::emitCreation(context);
}

Value* ObjectEnumClass::loadTable(Emitter& emitter) const {
  return emitter.emit(Op::LoadGlobal, {}, table_->type, {.global = table_});
}

Value* ObjectEnumClass::askTable(Emitter& emitter, std::string_view method,
                                 const Operand& argument) const {
  return emitMethodCall(emitter, loadTable(emitter), method, {{&argument, 1}}).value;
}

Operand ObjectEnumClass::call(Emitter& emitter, const Call& call) {
  Context& context = Context::of(emitter);
  const Operand given = bindEnumValue(context, *this, call);
  if (given.value == nullptr) return context.poison();
  const Variable found =
      context.declare(context.refine(askTable(context, "find", given), AnyType::get()));
  const auto unless_found = [&](absl::FunctionRef<Value*()> other) {
    context.ifThen(context.emit(Op::IsNone, {context.read(found)}, BoolType::get()),
                   [&] { context.assign(found, context.refine(other(), AnyType::get())); });
  };
  if (ScriptFunction* missing = methodOfClass("_missing_")) {
    unless_found([&] { return missing->invoke(context, nullptr, {{&given, 1}}).value; });
  } else if (derivesFromLibrary("Flag")) {
    unless_found([&] { return askTable(context, "combine", given); });
  }
  unless_found([&] { return askTable(context, "refuse", given); });
  return castResult(context, context.take(found), &type(), "the result of `_missing_`");
}

std::unique_ptr<Iterator> ObjectEnumClass::iter(Emitter& emitter) {
  Value* members = emitGetAttr(emitter, loadTable(emitter), "listed", {}).value;
  return emitIter(emitter, castResult(emitter, members, ListType::create(&type()), "the members"));
}

Value* ObjectEnumClass::len(Emitter& emitter) {
  return emitLen(emitter, emitGetAttr(emitter, loadTable(emitter), "listed", {}));
}

Operand ObjectEnumClass::getitem(Emitter& emitter, const Operand& index) {
  return castResult(emitter, askTable(emitter, "named", index), &type(), "a member");
}

Value* ObjectEnumClass::contains(Emitter& emitter, const Operand& item) {
  return askTable(emitter, "has", item);
}

Operand ObjectEnumClass::attr(Emitter& emitter, std::string_view name) {
  if (name != "__members__") return ObjectClass::attr(emitter, name);
  Value* by_name = emitGetAttr(emitter, loadTable(emitter), "by_name", {}).value;
  return emitMemberProxy(
      Context::of(emitter),
      castResult(emitter, by_name, dictOf(StringType::get(), &type()), "the members"));
}

SugaredValuePtr ObjectEnumClass::member(std::string_view name) {
  const auto found = position_by_name_.find(name);
  if (found == position_by_name_.end()) return ObjectClass::member(name);
  return std::make_shared<StoredEnumMember>(*enum_members_[found->second].object);
}

std::vector<std::string> ObjectEnumClass::memberNames() {
  std::vector<std::string> names = ObjectClass::memberNames();
  for (const Member& member : enum_members_) names.emplace_back(member.name);
  return names;
}

}  // namespace wick::check
