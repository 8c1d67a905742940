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

const Function& functionIn(const Closure& closure) {
  return *static_cast<const ClosureLayout&>(*closure.layout).function;
}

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

}  // namespace

Result<Machine::Position> Machine::useClosure(const Instruction* call, const Closure& used) {
  const CallSite& site = *call->immediate.site;
  const Selector& selector = site.entries->selector;
  const Closure* closure = &used;
  while (functionIn(*closure).source->form() == GraphFunction::Form::Adapter &&
         closure->items().back().is<Closure>()) {
    closure = &closure->items().back().as<Closure>();
  }
  const Function& function = functionIn(*closure);
  if (selector.use != Selector::Use::Call) {
    const GraphFunction::Names* names = function.source->closureNames();
    if (names == nullptr)
      return raise(ExceptionKind::NotImplementedError,
                   "Wick doesn't know the name of this function");
    WICK_ASSIGN(Owned<Str> name, Str::make(*this, names->own));
    heap_.replace(frame_[call->a].boxed, name.take());
    return Position{call + 1, frame_};
  }

  const auto argument = [&](size_t index) { return frame_[site.arguments()[1 + index]].boxed; };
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
