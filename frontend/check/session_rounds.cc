// Checking goes in rounds, since the type of an attribute or a global may depend on any function.
// After each, the shared unknowns are settled. The next checks again only the tasks that made
// those, and the tasks that read a type from one that is checked again. It still starts from what
// is required, because new types may leave a call out, and what is not reached must not be
// reported.

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/session.h"

namespace wick::check {

void Session::checkUntilTypesSettle() {
  while (true) {
    checkEverything();
    if (budget().isExhausted()) return;
    std::vector<Task*> outdated;
    if (!is_outdated_) outdated = inference_.settleShared();
    if (std::exchange(is_outdated_, false) || (outdated.empty() && withdrawFailedPresumptions())) {
      is_outdated_ = false;
      inference_.forgetSharedGuesses();
      for (const std::unique_ptr<Task>& task : tasks_) outdated.push_back(task.get());
    }
    if (outdated.empty()) break;
    restart(std::move(outdated));
  }
  bool any_was_left = false;
  for (const std::unique_ptr<Task>& task : tasks_) {
    if (task->state != Task::State::Kept) continue;
    forget(*task);
    any_was_left = true;
  }
  if (any_was_left) forgetTypesOfIdleTasks();
}

bool Session::isPlainPython() const {
  return is_plain_python_ || (!modules_.empty() && modules_.front()->options().is_main);
}

void Session::widenDisplaysOf(const TypePtr& container) {
  if (widened_displays_.insert(container).second) checkEverythingAgain();
}

// A function that nothing calls is no reason to refuse a program that is plainly not TorchScript.
bool Session::withdrawFailedPresumptions() {
  if (!isPlainPython()) return false;
  std::vector<Task*> suspects;
  absl::flat_hash_set<const Task*> visited;
  for (const std::unique_ptr<Task>& task : tasks_) {
    if (task->state != Task::State::Done ||
        std::ranges::count(task->diagnostics, Severity::Error, &Diagnostic::severity) == 0)
      continue;
    for (Task* link = task.get(); link != nullptr && visited.insert(link).second;
         link = link->is_reached ? link->reached_from : nullptr) {
      budget().spend(1 + link->read_from.size());
      suspects.push_back(link);
      suspects.insert(suspects.end(), link->read_from.begin(), link->read_from.end());
    }
  }
  return std::ranges::count_if(suspects, &Task::withdraw) != 0;
}

void Session::restart(std::vector<Task*> outdated) {
  absl::flat_hash_map<const Task*, std::vector<Task*>> readers;
  for (const std::unique_ptr<Task>& task : tasks_) {
    budget().spend(1 + task->callees.size() + task->read_from.size());
    task->is_reached = false;
    if (task->state == Task::State::Done) task->state = Task::State::Kept;
    for (const Task* source : task->read_from) readers[source].push_back(task.get());
  }
  for (size_t i = 0; i < outdated.size(); ++i) {
    Task& task = *outdated[i];
    if (task.state == Task::State::Idle) continue;
    forget(task);
    outdated.insert(outdated.end(), readers[&task].begin(), readers[&task].end());
  }
  forgetTypesOfIdleTasks();
  queue_.clear();
  for (Task* task : required_) {
    if (!task->is_presumed) enqueue(*task, nullptr, {});
  }
}

void Session::forget(Task& task) {
  task.state = Task::State::Idle;
  task.callees.clear();
  task.read_from.clear();
  task.diagnostics.clear();
  task.unfinished_at = {};
  task.function.setGraph(nullptr);
  task.function.clearNested();
  budget().release(std::exchange(task.bytes_held, 0));
}

void Session::forgetTypesOfIdleTasks() {
  for (const auto& script_class : classes_) script_class->forgetInferredTypes();
  for (const auto& module : modules_) module->topLevel().forgetInferredTypes();
}

// Has the effect that checking `task` again would have.
void Session::revive(Task& task) {
  task.state = Task::State::Done;
  std::vector<Task*> revived = {&task};
  for (size_t i = 0; i < revived.size(); ++i) {
    enqueueCallees(*revived[i]);
    for (Task* source : revived[i]->read_from) {
      if (source->state != Task::State::Kept) continue;
      source->state = Task::State::Done;
      revived.push_back(source);
    }
  }
}

}  // namespace wick::check
