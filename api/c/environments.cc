#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "api/c/objects.h"
#include "api/c/support.h"
#include "wick/runtime/native/native_code.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

using wick::IValue;
using wick::c_api::orNull;

namespace {

absl::StatusOr<IValue> callBack(wick_callback callback, void* data, wick::Instance& instance,
                                std::span<IValue> values) {
  absl::InlinedVector<const wick_value*, 8> arguments;
  for (const IValue& value : values) arguments.push_back(wick::c_api::view(value));
  auto* caller = static_cast<wick_instance*>(instance.data());
  caller->pending = absl::OkStatus();

  const std::unique_ptr<wick_value, decltype(&wick_value_free)> result(
      callback(data, caller, arguments.data(), arguments.size()), wick_value_free);
  absl::Status failure = std::exchange(caller->pending, absl::OkStatus());
  if (result) return wick::c_api::unwrap(result.get());
  return failure.ok() ? absl::UnknownError("a host function failed, and gave no reason") : failure;
}

// Implements what stubs declare, by name.
class CallbackLinker final : public wick::runtime::Linker {
 public:
  absl::Status add(std::string_view name, const wick_function& function) {
    const wick_function& known = functions_.emplace(name, function).first->second;
    if (known.callback == function.callback && known.data == function.data) return absl::OkStatus();
    return absl::InvalidArgumentError(absl::StrCat("`", name, "` is given two callbacks"));
  }

  absl::StatusOr<wick::runtime::Operator> link(const wick::FunctionSchema& schema) const override {
    const auto found = functions_.find(schema.name());
    if (found == functions_.end())
      return absl::NotFoundError("the host's stub declares it, but it was given no callback");
    return [callback = found->second.callback, data = found->second.data](
               wick::runtime::Instance& caller, std::span<IValue> values) {
      return callBack(callback, data, wick::Instance::of(caller), values);
    };
  }

 private:
  std::map<std::string, wick_function, std::less<>> functions_;
};

// Whether the first parameter is annotated, as it can be only in Python's notation.
bool startsWithAnnotation(std::string_view parameters) {
  const size_t end = parameters.find_first_of(":,=)");
  return end != std::string_view::npos && parameters[end] == ':' &&
         !parameters.substr(end).starts_with("::");
}

absl::Status addFunction(const wick_function& function, wick::EnvironmentBuilder& builder,
                         CallbackLinker& linker) {
  std::string_view signature = absl::StripAsciiWhitespace(function.signature);
  const bool has_def = absl::ConsumePrefix(&signature, "def ");
  const size_t open = signature.find('(');
  const std::string_view name = absl::StripAsciiWhitespace(signature.substr(0, open));
  if (open == std::string_view::npos && !has_def) return linker.add(name, function);
  if (has_def || startsWithAnnotation(signature.substr(open + 1))) {
    for (const std::string_view ending : {"...", ":"})
      signature = absl::StripTrailingAsciiWhitespace(absl::StripSuffix(signature, ending));
    builder.declareStub({std::string(name), absl::StrCat("def ", signature, ": ...")});
    return linker.add(name, function);
  }
  builder.defDynamic(function.signature, [function](wick::Instance& caller, auto values) {
    return callBack(function.callback, function.data, caller, values);
  });
  return absl::OkStatus();
}

absl::StatusOr<wick::Environment> buildEnvironment(const wick_environment_options& options) {
  wick::EnvironmentBuilder builder;
  if (options.native_code) builder.setCodeGenerator(wick::nativeCode());
  if (options.stub != nullptr) builder.declareStub({"<stub>", options.stub});
  const auto linker = std::make_shared<CallbackLinker>();
  for (const wick_function& function : std::span(options.functions, options.function_count)) {
    if (absl::Status status = addFunction(function, builder, *linker); !status.ok()) return status;
  }

  if (options.import_folder != nullptr) {
    if (options.module_count != 0)
      return absl::InvalidArgumentError("give either `modules` or an `import_folder`");
    builder.setLoader(std::make_shared<wick::FileSourceLoader>(
        std::vector<std::filesystem::path>{options.import_folder}));
  } else if (options.module_count != 0) {
    wick::MemorySourceLoader::Files files;
    for (const wick_module& module : std::span(options.modules, options.module_count))
      files[module.path] = module.text;
    builder.setLoader(std::make_shared<wick::MemorySourceLoader>(std::move(files)));
  }
  return builder.setBackend(linker).withoutTorch().build();
}

}  // namespace

wick_environment* wick_environment_new(const wick_function* functions, size_t count,
                                       wick_error** error) {
  const wick_environment_options options = {.functions = functions, .function_count = count};
  return wick_environment_with(&options, error);
}

wick_environment* wick_environment_with(const wick_environment_options* options,
                                        wick_error** error) {
  return orNull(error, [&]() -> wick_environment* {
    absl::StatusOr<wick::Environment> environment = buildEnvironment(*options);
    if (environment.ok()) return new wick_environment{*std::move(environment)};
    if (error != nullptr) *error = new wick_error{std::string(environment.status().message())};
    return nullptr;
  });
}

wick_value* wick_environment_stub(const wick_environment* environment) {
  return orNull([&] { return wick::c_api::newValue(environment->environment.stub()); });
}

void wick_environment_free(wick_environment* environment) { delete environment; }
