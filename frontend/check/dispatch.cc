#include "wick/frontend/check/dispatch.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/general/entries.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Only a script's code makes objects of the library's classes, and that runs their `__init__`.
bool mayHaveObjects(ScriptClass& library_class) {
  ScriptFunction* initializer = library_class.findOwnMethod("__init__");
  if (initializer == nullptr || initializer->def() == nullptr || library_class.type().builtinBase())
    return true;
  return std::ranges::any_of(initializer->versions(), [](const ScriptFunction* version) {
    return version->shownVersion().is_reached;
  });
}

}  // namespace

// If the typed operation is a mistake for this class, such as a call with too few arguments, that
// is the script's only when a value of the class gets there. So the entry raises it.
class Dispatch::EntryTask final : public Task {
 public:
  EntryTask(Module& module, GraphFunction& function, TypePtr receiver, const Selector& selector)
      : Task(module, function), receiver(std::move(receiver)), selector(selector) {
    function.setForm(GraphFunction::Form::Entry);
  }

  void check(Context& context) override {
    const TypePtr& any = AnyType::get();
    context.graph().setParameters(context.graph().body(),
                                  std::vector(1 + selector.argumentCount(), any));
    function.setResultType(context.declared_result = any);
    const Hints::Key has_failed = Hints::keyOf(function.range());
    if (context.pass.hints.types.contains(has_failed))
      return context.raise(failure_class_, context.string(failure_));

    ValueList inputs;
    for (Value& input : context.graph().inputs()) inputs.push_back(&input);
    context.emitReturn(emitEntry(context, receiver, selector, inputs));
    for (const Diagnostic& diagnostic : context.session.diagnostics().takeFrom(0)) {
      if (diagnostic.severity != Severity::Error || context.pass.hints.changed_at.valid()) continue;
      failure_class_ = exceptionFor(diagnostic.code);
      failure_ = diagnostic.message;
      context.pass.hints.types[has_failed] = nullptr;
      context.pass.hints.changed_at = function.range();
    }
  }

  const TypePtr receiver;
  const Selector& selector;

 private:
  static std::string_view exceptionFor(Code code) {
    if (code == Code::ReadOnly || code == Code::UnknownAttribute) return "AttributeError";
    return code == Code::Unsupported || code == Code::NotAValue || code == Code::CannotInfer
               ? "NotImplementedError"
               : "TypeError";
  }

  std::string_view failure_class_;
  std::string failure_;
};

Dispatch::Dispatch(Session& session) : session_(session) {
  // Containers compare, hash and print their items.
  using enum Special;
  for (const Special method : {Eq, Ne, Lt, Le, Gt, Ge, Hash, Bool, Len, Str, Repr, Format})
    addSelector(selectorOf(method), {});
}

void Dispatch::addSelector(const Selector& selector, SourceRange first_use) {
  Wanted*& wanted = wanted_by_text_[selector.text()];
  if (wanted == nullptr) wanted = &wanted_.emplace_back(Wanted{selector});
  if (wanted->first_use.valid() || !first_use.valid()) return;
  wanted->first_use = first_use;
  wanted->receivers_asked = 0;
}

void Dispatch::addReceiver(TypePtr type) {
  const ScriptClass* own = session_.classOf(type);
  const bool may_wait = own != nullptr && own->module().options().is_library;
  (may_wait ? unmade_ : receivers_).push_back(std::move(type));
}

void Dispatch::addMadeClasses() {
  session_.budget().spend(unmade_.size() * receivers_.size());
  // A class comes after its bases, whose entries it inherits.
  for (TypePtr& type : std::views::reverse(unmade_)) {
    const auto derives = [&](const TypePtr& other) {
      return other->is<ClassType>() &&
             other->expect<ClassType>()->derivesFrom(*type->expect<ClassType>());
    };
    if (mayHaveObjects(*session_.classOf(type)) || std::ranges::any_of(receivers_, derives))
      receivers_.push_back(std::exchange(type, nullptr));
  }
  std::erase(unmade_, TypePtr());
}

void Dispatch::addClassValue(const TypePtr& instances, bool is_exact) {
  if (!is_exact) {
    if (std::ranges::count(class_bounds_, instances) == 0) class_bounds_.push_back(instances);
  } else if (class_values_.insert(instances).second) {
    addReceiver(AbstractType::create(Abstract::Class, {instances}));
  }
}

void Dispatch::addClassesUnderBounds() {
  if (class_bounds_.empty()) return;
  std::vector<TypePtr> candidates = builtinReceivers();
  for (uint8_t kind = 0; kind <= static_cast<uint8_t>(ExceptionKind::UserWarning); ++kind) {
    candidates.emplace_back(exceptionClass(static_cast<ExceptionKind>(kind)));
  }
  std::ranges::copy_if(receivers_, std::back_inserter(candidates),
                       [](const TypePtr& type) { return !type->is<AbstractType>(); });
  session_.budget().spend(candidates.size() * class_bounds_.size());
  for (const TypePtr& candidate : candidates) {
    const auto may_hold = [&](const TypePtr& bound) {
      return candidate->is<ClassType>() ? candidate->isSubtypeOf(bound) : !bound->is<ClassType>();
    };
    if (std::ranges::any_of(class_bounds_, may_hold)) addClassValue(candidate, true);
  }
}

void Dispatch::addEntries(Context& context, std::vector<Task*>& tasks) {
  addMadeClasses();
  addClassesUnderBounds();
  for (Wanted& wanted : wanted_) {
    if (wanted.first_use.valid() && wanted.receivers_asked == 0) {
      for (const TypePtr& builtin : builtinReceivers()) ask(context, wanted, builtin);
    }
    // Asking may add receivers.
    for (size_t i = wanted.receivers_asked; i < receivers_.size(); wanted.receivers_asked = ++i) {
      const TypePtr receiver = receivers_[i];
      if (wanted.first_use.valid() || receiver->is<ClassType>()) ask(context, wanted, receiver);
    }
  }
  tasks.insert(tasks.end(), entries_.begin(), entries_.end());
}

// The runtime tells by its entries whether a subclass has a special method of its own.
bool Dispatch::inheritsEntry(const TypePtr& receiver, const Selector& selector) const {
  const ScriptClass* own = session_.classOf(receiver);
  if (own != nullptr && isSpecial(selector) && own->type().containerBase() &&
      !own->hasMember(selector.name))
    return true;
  if (own == nullptr || !isSpecial(selector) || own->type().base() == nullptr ||
      own->type().base()->isInterface())
    return false;
  // It also takes a class with an `__eq__` of its own, but no `__hash__`, to have no hash.
  if (own->hasMixins() && selector.name == "__hash__") return false;
  const ScriptClass* base = session_.classOf(own->type().base());
  const ScriptFunction* method = own->findMethod(selector.name);
  return base != nullptr && method != nullptr && base->findMethod(selector.name) == method;
}

void Dispatch::ask(Context& context, const Wanted& wanted, const TypePtr& receiver) {
  session_.budget().spend(1);
  if (!needsEntry(context, receiver, wanted.selector) || inheritsEntry(receiver, wanted.selector) ||
      !answered_.emplace(&wanted, receiver.get()).second) {
    return;
  }
  const ScriptClass* script_class = session_.classOf(receiver);
  Module& module = script_class != nullptr ? script_class->module() : *session_.modules().front();
  const SourceRange range =
      wanted.first_use.valid() ? wanted.first_use : module.ast().source().range();
  GraphFunction& function =
      session_.unit().addFunction(receiver->annotation_str() + wanted.selector.text(), range);
  entries_.push_back(&session_.addTask<EntryTask>(module, function, receiver, wanted.selector));
}

void Dispatch::publish() const {
  for (const EntryTask* entry : entries_) {
    if (entry->function.graph() != nullptr)
      session_.unit().addEntry({entry->receiver, entry->selector.text(), &entry->function});
  }
}

}  // namespace wick::check
