#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "wick/ir/selector.h"
#include "wick/source/source_range.h"
#include "wick/types/type.h"

namespace wick::check {

class Context;
class Session;
class Task;

// What general operations need compiled. The program is closed, so all the selectors that it uses
// and all its classes are known: each class that can answer a selector gets an entry for it.
class Dispatch {
 public:
  explicit Dispatch(Session& session);

  void addSelector(const Selector& selector, SourceRange first_use);
  // A class of a script's, of the host's or of a resolver's.
  void addReceiver(TypePtr type);
  // See Emitter::noteClassValue(). Only a class that becomes a value has entries of its own.
  void addClassValue(const TypePtr& instances, bool is_exact);

  // Appends the task of each entry. `context` is used only to ask what members a type has.
  void addEntries(Context& context, std::vector<Task*>& tasks);
  // Writes the compiled entries into the unit.
  void publish() const;

 private:
  class EntryTask;

  struct Wanted {
    Selector selector;
    // Invalid while no operation has asked for it, but the runtime may still call it on an object.
    SourceRange first_use;
    size_t receivers_asked = 0;
  };

  void addMadeClasses();
  void addClassesUnderBounds();
  bool inheritsEntry(const TypePtr& receiver, const Selector& selector) const;
  void ask(Context& context, const Wanted& wanted, const TypePtr& receiver);

  Session& session_;
  std::deque<Wanted> wanted_;
  absl::flat_hash_map<std::string, Wanted*> wanted_by_text_;
  std::vector<TypePtr> receivers_;
  // The library's classes, which need no entries until some code may make an object of one.
  std::vector<TypePtr> unmade_;
  absl::flat_hash_set<TypePtr> class_values_;  // by the type of their instances
  std::vector<TypePtr> class_bounds_;          // the types of the values whose classes are taken
  std::vector<EntryTask*> entries_;
  absl::flat_hash_set<std::pair<const Wanted*, const Type*>> answered_;
};

}  // namespace wick::check
