#include "wick/ide/checked_script.h"

#include <algorithm>
#include <utility>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/check/task.h"
#include "wick/ide/columns.h"
#include "wick/types/types.h"

namespace wick::ide {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";

void widen(TypePtr& type, const TypePtr& other) {
  if (type != other) type = type ? unionOf({type, other}) : other;
}

}  // namespace

CheckedScript::CheckedScript(const Frontend& frontend, Script script, CheckOptions options,
                             Encoding encoding)
    : encoding_(encoding), loader_(options.loader), check_session_(frontend, std::move(options)) {
  if (!loader_) loader_ = frontendOptions().loader;
  if (script.text.starts_with(kByteOrderMark)) mark_columns_ = columnsIn(kByteOrderMark, encoding);
  check_session_.setObserver(*this);
  result_ = check_session_.check(std::move(script));
}

bool CheckedScript::wasParsed() const { return !session_->modules().empty(); }

check::Module& CheckedScript::module() const { return *session_->modules().front(); }

const NameIndex& CheckedScript::names(check::Module& module) {
  return names_.try_emplace(&module, module).first->second;
}

void CheckedScript::beginPass(const check::Task& task) {
  current_task_ = &task;
  current_notes_ = &notes_[&task];
  current_notes_->all.clear();
}

void CheckedScript::note(const check::Task& task, SourceRange range, const Operand& operand) {
  if (&task != current_task_ || isPoison(operand)) return;
  if (operand.value != nullptr) {
    current_notes_->all.push_back({range, {.type = operand.value->type()}});
  } else if (const SugaredValue::Role role = operand.sugar->role();
             role == SugaredValue::Role::View || role == SugaredValue::Role::Sequence) {
    current_notes_->all.push_back({range, {.type = operand.sugar->valueType()}});
  } else if (role == SugaredValue::Role::Module ||
             dynamic_cast<check::ScriptClass*>(operand.sugar.get()) != nullptr) {
    // Any other may refer to what the pass owns.
    current_notes_->all.push_back({range, {.value = operand.sugar}});
  }
  current_notes_->lowest = std::min(current_notes_->lowest, range.begin);
  current_notes_->highest = std::max(current_notes_->highest, range.begin);
}

CheckedScript::Finding CheckedScript::findingAt(SourceRange range) const {
  Finding finding = search(range, /*in_trials=*/false);
  return finding.type || finding.value ? finding : search(range, /*in_trials=*/true);
}

CheckedScript::Finding CheckedScript::search(SourceRange range, bool in_trials) const {
  Finding finding;
  for (const auto& [task, notes] : notes_) {
    if (range.begin < notes.lowest || range.begin > notes.highest ||
        task->state != check::Task::State::Done || task->isTrial() != in_trials) {
      continue;
    }
    for (const Note& note : notes.all) {
      if (note.range != range) continue;
      if (note.finding.type) {
        widen(finding.type, note.finding.type);
      } else if (!finding.value || task->specialization == 0) {
        finding.value = note.finding.value;
      }
    }
  }
  if (finding.type) finding.value = nullptr;
  return finding;
}

TypePtr CheckedScript::resultOf(const ast::FunctionDef& def) {
  if (!results_) {
    results_.emplace();
    for (const auto& task : session_->tasks()) {
      const auto* function = dynamic_cast<const check::ScriptFunction*>(task.get());
      if (function != nullptr && task->state == check::Task::State::Done &&
          task->function.resultType()) {
        widen((*results_)[function->def()], task->function.resultType());
      }
    }
  }
  const auto found = results_->find(&def);
  return found != results_->end() ? found->second : nullptr;
}

check::ScriptClass* CheckedScript::classOf(const NameScope& scope) {
  const ast::Identifier& name = scope.definition->as<ast::ClassDef>().name;
  if (check::Definition* definition = scope.module->definition(name.symbol))
    scope.module->resolve(*definition);
  for (; indexed_classes_ < session_->classes().size(); ++indexed_classes_) {
    check::ScriptClass* next = session_->classes()[indexed_classes_].get();
    classes_[next->range().begin] = next;
  }
  const auto found = classes_.find(name.range.begin);
  return found != classes_.end() ? found->second : nullptr;
}

uint32_t CheckedScript::offsetOf(Position position) const {
  if (position.line >= source().lineCount()) return source().range().end;
  if (position.line == 0) position.column -= std::min(position.column, mark_columns_);
  const SourceRange line = source().lineRange(position.line + 1);
  return line.begin +
         static_cast<uint32_t>(bytesBefore(source().text(line), position.column, encoding_));
}

Range CheckedScript::rangeOf(SourceRange range) const {
  const Source& owner = *result_->sources().find(range);
  const auto position = [&](uint32_t offset) {
    const uint32_t line = owner.line(offset);
    const uint32_t column = columnsIn(owner.text({owner.lineRange(line).begin, offset}), encoding_);
    return Position{line - 1, column + (line == 1 && &owner == &source() ? mark_columns_ : 0)};
  };
  return {position(range.begin), position(range.end)};
}

Location CheckedScript::locationOf(SourceRange range) const {
  return {result_->sources().find(range)->name(), rangeOf(range)};
}

}  // namespace wick::ide
