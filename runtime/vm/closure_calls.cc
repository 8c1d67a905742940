// What a closure does when it is used through `Any`. No entry is compiled for one: its function
// says what its parameters are called.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/machine.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

using OwnedList = absl::InlinedVector<Owned<>, 6>;

// The arguments of one call.
struct Given {
  OwnedList positional;
  std::vector<std::pair<std::string, Owned<>>> keywords;
};

Result<> addSpread(Vm& vm, const List& positional, const Dict& keywords, Given& given) {
  WICK_TRY(vm.charge(positional.size + keywords.size));
  for (size_t i = 0; i < positional.size; ++i)
    WICK_TRY(given.positional.emplace_back(positional.get(vm, i)));
  for (int64_t at = keywords.next(0); at >= 0; at = keywords.next(at + 1)) {
    given.keywords.emplace_back(keywords.keyAt(at).as<Str>().view(), vm.own(keywords.valueAt(at)));
  }
  return {};
}

// For a function whose two `parameters` are a list and a dict, and which does its own binding.
Result<> packArguments(Vm& vm, Given& given, absl::Span<const Value> parameters) {
  WICK_ASSIGN(Owned<List> list, List::make(vm, vm.layoutOf(*parameters[0].type())));
  WICK_ASSIGN(Owned<Dict> dict, Dict::make(vm, vm.layoutOf(*parameters[1].type())));
  for (const Owned<>& value : given.positional) WICK_TRY(list->append(vm, value.get()));
  for (const auto& [keyword, value] : given.keywords) {
    WICK_ASSIGN(const Owned<Str> key, Str::make(vm, keyword));
    WICK_TRY(dict->set(vm, key.get(), value.get()));
  }
  given.positional.clear();
  given.positional.emplace_back(std::move(list));
  given.positional.emplace_back(std::move(dict));
  return {};
}

// Leaves a positional argument of the right type for each parameter. None has a default.
Result<> bindArguments(Vm& vm, Given& given, absl::Span<const Value> parameters,
                       const GraphFunction& function) {
  const GraphFunction::Names* names = function.closureNames();
  const std::string_view name = names != nullptr ? names->own : function.name();
  if (const size_t count = given.positional.size() + given.keywords.size();
      count != parameters.size()) {
    return vm.raise(ExceptionKind::TypeError,
                    absl::StrCat(name, "() takes ", parameters.size(), " arguments here, but ",
                                 count, " were given"));
  }
  for (size_t i = given.positional.size(); i < parameters.size(); ++i) {
    const auto is_for_it = [&](const auto& keyword) {
      return names != nullptr && i < names->keywords.size() && !keyword.first.empty() &&
             names->keywords[i] == keyword.first;
    };
    const auto found = std::ranges::find_if(given.keywords, is_for_it);
    if (found == given.keywords.end()) {
      return vm.raise(
          ExceptionKind::TypeError,
          absl::StrCat(name, "() got a keyword that names none of its remaining parameters"));
    }
    given.positional.push_back(std::move(found->second));
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    Owned<>& value = given.positional[i];
    WICK_ASSIGN(const bool fits, isInstance(vm, value.get(), *parameters[i].type()));
    if (fits) continue;
    WICK_ASSIGN(value, cast(vm, value.get(), *parameters[i].type(),
                            absl::StrCat("argument ", i + 1, " of `", name, "`")));
  }
  return {};
}

// What an adapter stands for.
const Closure& withoutAdapters(const Closure& used) {
  const Closure* closure = &used;
  while (functionFor(*closure->layout).source->form() == GraphFunction::Form::Adapter &&
         closure->items().back().is<Closure>()) {
    closure = &closure->items().back().as<Closure>();
  }
  return *closure;
}

bool describesFunction(std::string_view name) {
  return name == "__name__" || name == "__qualname__" || name == "__doc__";
}

// What the script has stored under `name`, borrowed; unset if there is nothing. The library's
// `wraps` copies them all, which it finds under a name that no script can spell.
Result<Boxed> storedAttribute(Vm& vm, const Closure& closure, std::string_view name) {
  const Dict* attributes = closure.attributes();
  if (attributes == nullptr) return Boxed::unset();
  if (name == "<attributes>") return closure.items().back();
  WICK_ASSIGN(const Owned<Str> key, Str::make(vm, name));
  WICK_ASSIGN(const Dict::Entry* entry, attributes->find(vm, key.get()));
  return entry != nullptr ? entry->value : Boxed::unset();
}

Owned<> readAttribute(Vm& vm, const Closure& closure, std::string_view name) {
  WICK_ASSIGN(const Boxed stored, storedAttribute(vm, closure, name));
  if (!describesFunction(name)) {
    if (!stored.isUnset()) return vm.own(stored);
    return vm.raiseJoined(ExceptionKind::AttributeError,
                          {"'function' object has no attribute '", name, "'"});
  }
  // `wraps` stores NotImplemented for what is not known of the function that is wrapped.
  if (!stored.isUnset() && stored.kind() != Kind::NotImplemented) return vm.own(stored);
  const GraphFunction::Names* names = functionFor(*closure.layout).source->closureNames();
  if (names != nullptr && stored.isUnset()) {
    if (name == "__name__") return Str::make(vm, names->own);
    if (name == "__qualname__" && !names->qualified.empty()) return Str::make(vm, names->qualified);
    if (name == "__doc__" && names->doc) return Str::make(vm, *names->doc);
    if (name == "__doc__" && names->knows_doc) return vm.own(Boxed::none());
  }
  return vm.raiseJoined(ExceptionKind::NotImplementedError,
                        {"Wick doesn't know the ", name, " of this function"});
}

Result<> writeAttribute(Vm& vm, const Closure& closure, std::string_view name, Boxed value) {
  Dict* attributes = closure.attributes();
  if (attributes == nullptr ||
      (name.starts_with("__") && !describesFunction(name) && name != "__wrapped__")) {
    return vm.raiseJoined(ExceptionKind::NotImplementedError,
                          {"Wick can't give this function the attribute '", name,
                           "': it must be a `def` that is decorated, or whose name an attribute is "
                           "assigned through"});
  }
  WICK_ASSIGN(const Owned<Str> key, Str::make(vm, name));
  return attributes->set(vm, key.get(), value);
}

}  // namespace

Result<Machine::Position> Machine::useClosure(const Instruction* call, const Closure& used) {
  const CallSite& site = *call->immediate.site;
  const Selector& selector = site.entries->selector;
  const std::string_view name = selector.name;
  const Closure* closure = &withoutAdapters(used);
  const auto argument = [&](size_t index) { return frame_[site.arguments()[1 + index]].boxed; };
  const auto give = [&](Boxed result) {
    heap_.replace(frame_[call->a].boxed, result);
    return Position{call + 1, frame_};
  };
  if (selector.use == Selector::Use::Has) {
    WICK_ASSIGN(const Boxed stored, storedAttribute(*this, *closure, name));
    return give(Boxed::boolean(name == "__call__" || describesFunction(name) || !stored.isUnset()));
  }
  if (selector.use == Selector::Use::Set) {
    WICK_TRY(writeAttribute(*this, *closure, name, argument(0)));
    return give(Boxed::none());
  }
  if (selector.use == Selector::Use::Get) {
    WICK_ASSIGN(Owned<> value, readAttribute(*this, *closure, name));
    return give(value.take());
  }
  if (name.starts_with("__") && name != "__call__" && name != "__wrapped__") {
    return raiseJoined(ExceptionKind::TypeError, {"'function' object has no method ", name});
  }
  Owned<> callee = own(Boxed::none());
  if (name != "__call__") {
    WICK_ASSIGN(callee, readAttribute(*this, *closure, name));
    if (!callee.get().is<Closure>()) {
      return raiseJoined(ExceptionKind::NotImplementedError,
                         {"Wick can't call a function's attribute '", name,
                          "' in one step, as it is no function: put it in a variable first"});
    }
    closure = &withoutAdapters(callee.get().as<Closure>());
  }

  const Function& function = functionFor(*closure->layout);
  Given given;
  if (selector.is_spread)
    WICK_TRY(addSpread(*this, argument(0).as<List>(), argument(1).as<Dict>(), given));
  for (size_t i = 0; i < selector.positional; ++i) given.positional.push_back(own(argument(i)));
  for (const std::string& keyword : selector.keywords)
    given.keywords.emplace_back(keyword,
                                own(argument(selector.positional + given.keywords.size())));

  const absl::Span<const Value> parameters =
      function.source->graph()->inputs().subspan(closure->size);
  WICK_TRY(closure->layout->type->is<FunctionType>()
               ? bindArguments(*this, given, parameters, *function.source)
               : packArguments(*this, given, parameters));
  absl::InlinedVector<Boxed, 8> all(closure->items().begin(), closure->items().end());
  for (const Owned<>& value : given.positional) all.push_back(value.get());
  return enterAdapted(call, &function, all, site.count);
}

}  // namespace wick::runtime
