#include "wick/api/interface.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/bindings.h"
#include "wick/api/declarations.h"

namespace wick {

InterfaceBinder::InterfaceBinder(const Binder& outer, std::string_view name, TypeKey key)
    : scope_(outer.bindings_, qualify(outer.scope_, name)), key_(key) {
  scope_.bindings_->addScope([key, name = scope_.scope_](const Bindings::Target& target) {
    const absl::StatusOr<ClassTypePtr> type = target.declarations.addInterface(name);
    if (!type.ok() || target.linker.types().add(key, *type)) return type.status();
    return absl::InvalidArgumentError(
        absl::StrCat("the C++ type of `", name, "` is already bound"));
  });
}

InterfaceBinder& InterfaceBinder::require(std::string_view name,
                                          std::vector<internal::TypeOf> types,
                                          std::vector<std::string> parameters) {
  scope_.bindings_->addMember([key = key_, name = qualify(scope_.scope_, name),
                               types = std::move(types),
                               names = std::move(parameters)](const Bindings::Target& target) {
    const size_t count = types.size() - 1;
    if (!names.empty() && names.size() != count) {
      return absl::InvalidArgumentError(absl::StrCat("`", name, "` is given ", names.size(),
                                                     " parameter names, and has ", count,
                                                     " parameters"));
    }
    std::vector<Argument> arguments = {{"self", target.linker.types().find(key)}};
    for (size_t i = 0; i <= count; ++i) {
      arguments.emplace_back(i == count      ? ""
                             : names.empty() ? absl::StrCat("arg", i)
                                             : names[i],
                             types[i](target.linker.types()));
      if (!arguments.back().type()->hasError()) continue;
      return absl::InvalidArgumentError(
          absl::StrCat("`", name, "` has a C++ type that scripts don't know"));
    }
    std::vector<Argument> result = {arguments.back()};
    arguments.pop_back();
    return target.declarations
        .addSchema(internal::Purpose::Method, {name, "", std::move(arguments), std::move(result)})
        .status();
  });
  return *this;
}

}  // namespace wick
