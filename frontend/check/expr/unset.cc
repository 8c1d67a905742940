#include "wick/frontend/check/expr/unset.h"

#include <algorithm>
#include <map>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/expr/lifetime.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/semantics/general.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// An enum of one member, which no script can name.
const ClassTypePtr& placeholderType() {
  static const absl::NoDestructor<ClassTypePtr> type([] {
    const MutableClassTypePtr made = ClassType::create("<unset>", ClassFlavor::Enum);
    made->addEnumMember("unset", IValue(0));
    return made;
  }());
  return *type;
}

Hints::Key unsetLocalKey(const Local& local) { return {local.range.begin, UINT32_MAX, 2}; }
Hints::Key doubtfulReadKey(SourceRange use) { return {use.begin, UINT32_MAX, 3}; }
Hints::Key deletedCaptureKey(const Local& local) { return {local.range.begin, UINT32_MAX, 5}; }

void raiseDeletedCapture(Context& context, const Local& local) {
  const std::string_view name = context.module.name(local.symbol);
  if (local.scope->is_top_level) {
    context.raise("NameError", context.string(absl::StrCat("name '", name, "' is not defined")));
  } else if (local.scope->context == &context) {
    raiseUnboundLocal(context, local);
  } else {
    context.raise("NameError",
                  context.string(absl::StrCat(
                      "cannot access free variable '", name,
                      "' where it is not associated with a value in enclosing scope")));
  }
}

void reportDoubtfulRead(Context& context, const Local& local, SourceRange use) {
  if (context.module.options().is_library) return;
  Diagnostic& report = context.session.diagnostics().add(
      {context.session.isStrict() ? Severity::Error : Severity::Warning, Code::UnboundVariable, use,
       absl::StrCat("`", context.module.name(local.symbol), "` may have no value here")});
  if (local.was_deleted) {
    report.note("it has been deleted, by `del` or by the end of its `except` block");
  } else {
    report.label(local.range, "it is set here, but not on every path to that use")
        .help("give it a value before the branch or the loop");
  }
}

}  // namespace

void requireCheckedRead(Context& context, const Local& local, SourceRange use) {
  Hints& hints = context.pass.hints;
  hints.types.try_emplace(doubtfulReadKey(use));
  if (!hints.types.try_emplace(unsetLocalKey(local)).second) return;
  hints.changed_at = use;
  // A loop that deletes it can now carry it after all.
  std::erase_if(hints.types,
                [](const auto& hint) { return !hint.second && hint.first.depth != UINT32_MAX; });
}

void prepareForCheckedReads(Context& context, Local& local) {
  if (!context.pass.hints.types.contains(unsetLocalKey(local))) return;
  local.may_be_unset = true;
  Value* placeholder = emitPlaceholder(context);
  context.assign(local.variable, placeholder);
  keepValue(context, local, placeholder);
}

Value* emitPlaceholder(Context& context) {
  return context.constant(IValue::enumMember(placeholderType(), 0));
}

bool isPlaceholder(const TypePtr& type) { return type.get() == placeholderType().get(); }

Value* readChecked(Context& context, const Local& local, SourceRange use) {
  const TypePtr type = context.binding(local.variable).type;
  const TypePtr placeholder = placeholderType();
  const bool is_shown = std::ranges::any_of(alternativesOf(type), isPlaceholder);
  // The type of an `Any` doesn't show whether the placeholder can get here.
  if (is_shown || context.pass.hints.types.contains(doubtfulReadKey(use)))
    reportDoubtfulRead(context, local, use);
  if (!is_shown && !type->isTop()) return readLocal(context, local);

  context.ifThen(emitIsInstance(context, readLocal(context, local), placeholder),
                 [&] { raiseUnboundLocal(context, local); });
  if (is_shown) context.narrow(local.variable, subtractTypes(type, {placeholder}));
  return readLocal(context, local);
}

void raiseUnboundLocal(Context& context, const Local& local) {
  context.raise("UnboundLocalError",
                context.string(absl::StrCat("cannot access local variable '",
                                            context.module.name(local.symbol),
                                            "' where it is not associated with a value")));
}

void deleteCaptured(Context& context, Local& local) {
  if (!local.scope->environment_type || !local.captured_type) return;
  Hints& hints = context.pass.hints;
  if (hints.types.try_emplace(deletedCaptureKey(local)).second && local.is_observed)
    hints.changed_at = context.range();
  const Override undeclared(local.declared_type, nullptr);
  storeCaptured(context, local, emitPlaceholder(context));
}

Value* readCaptured(Context& context, Local& local) {
  Value* held = loadCaptured(context, local);
  if (!context.pass.hints.types.contains(deletedCaptureKey(local))) return held;
  const TypePtr& type = held->type();
  const TypePtr placeholder = placeholderType();
  if (isPoison(type) || !placeholder->isSubtypeOf(type)) return held;
  context.ifThen(emitIsInstance(context, held, placeholder),
                 [&] { raiseDeletedCapture(context, local); });
  return type->isTop() ? held : context.refine(held, subtractTypes(type, {placeholder}));
}

}  // namespace wick::check
