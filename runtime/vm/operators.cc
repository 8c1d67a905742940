#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/runtime/vm/machine.h"
#include "wick/runtime/vm/typed_export.h"
#include "wick/types/host_type.h"
#include "wick/types/leaf_types.h"
#include "wick/types/promotion.h"
#include "wick/types/tensor_type.h"

namespace wick::runtime {
namespace {

// Marks a status that stands for `reported_exception_`. It holds that object's address.
constexpr std::string_view kPassedOnPayload = "wick/exception";

}  // namespace

absl::Status Machine::errorStatus() const {
  absl::Status status = scriptException(error().kind, error().message);
  if (!reported_exception_.isNone()) {
    status.SetPayload(kPassedOnPayload,
                      absl::Cord(std::string_view(absl::StrCat(reported_exception_.bits()))));
  }
  return status;
}

Result<> Machine::checkOperator(const absl::Status& status) {
  WICK_TRY(checkInterruption());
  if (status.ok()) return charge(1);
  is_told_to_wait_ = isNotYet(status);
  if (is_told_to_wait_) return Failure{};
  if (status.GetPayload(kPassedOnPayload) == absl::StrCat(reported_exception_.bits())) {
    resumeRaising(reported_exception_);
    return Failure{};
  }
  return raise(exceptionKindOf(status), status.message());
}

Owned<> Machine::askHost(absl::FunctionRef<absl::StatusOr<IValue>()> ask) {
  return guard([&]() -> Owned<> {
    const absl::StatusOr<IValue> answer = [&]() -> absl::StatusOr<IValue> {
      try {
        return ask();
      } catch (...) {
        return statusOfCurrentException();
      }
    }();
    if (!answer.ok()) return raise(exceptionKindOf(answer.status()), answer.status().message());
    if (answer->isInt()) return box(answer->toInt());
    if (answer->isDouble()) return box(answer->toDouble());
    return Importer(*this, {.function = "the host's container"}).convert(*answer, *AnyType::get());
  });
}

Result<> Machine::copyForHost(Boxed value, const TypePtr& type, IValue& out) {
  if (value.isSmallInt() && type->is<IntType>()) {
    out = value.asInt();
    return {};
  }
  return guard([&]() -> Result<> {
    WICK_ASSIGN(const Owned<> plain, withoutHostView(*this, value, /*is_deep=*/true));
    WICK_ASSIGN(const Owned<> checked,
                cast(*this, plain.get(), *type, "what is stored in the host's container"));
    WICK_TRY(Exporter(*this, Sharing::Lost).convert({.boxed = checked.get()}, Storage::Boxed, out));
    if (convertNumbers(out, type)) return {};
    return raise(ExceptionKind::OverflowError, "an int is too large for the host's container");
  });
}

Result<Word> Machine::callScalarOperator(const CallSite& site) {
  const auto& host = *std::get_if<ScalarOperator>(&site.host_operator->implementation);
  std::array<RawScalar, ScalarOperator::kMaxParameters> arguments;
  for (size_t i = 0; i < site.count; ++i) {
    WICK_ASSIGN(const Word word,
                plainWord(frame_[site.arguments()[i]], site.convention.parameters[i]));
    arguments[i] = std::bit_cast<RawScalar>(word);
  }
  RawScalar result = {};
  const auto call = [&] {
    return checkOperator(host.call(host.state.get(), *instance_, arguments.data(), &result));
  };
  const Result<> outcome = guard(call);
  const Storage storage = site.convention.result.value_or(Storage::Bool);
  if (storage == Storage::Boxed && !outcome.ok()) heap_.release(std::bit_cast<Boxed>(result));
  WICK_TRY(outcome);
  return storage == Storage::Boxed ? std::bit_cast<Word>(result) : wordOf(*this, result, storage);
}

Owned<> Machine::callOperator(const CallSite& site) {
  if (std::holds_alternative<ScalarOperator>(site.host_operator->implementation)) {
    WICK_ASSIGN(const Word result, callScalarOperator(site));
    return {heap_, result.boxed};
  }
  return guard([&] { return callGeneralOperator(site); });
}

Owned<> Machine::callGeneralOperator(const CallSite& site) {
  const LinkedOperator& linked = *site.host_operator;
  absl::InlinedVector<IValue, 8> arguments;
  Exporter exporter(*this, Sharing::Lost);
  for (size_t i = 0; i < site.count; ++i) {
    const Word word = frame_[site.arguments()[i]];
    const Storage storage = site.convention.parameters[i];
    if (storage == Storage::Boxed && word.boxed.is<Opaque>() && !isHostView(word.boxed)) {
      arguments.push_back(word.boxed.as<Opaque>().value);
    } else {
      const std::vector<Argument>& parameters = linked.schema->arguments();
      const bool keeps =
          storage == Storage::Boxed && i < parameters.size() && holdsHandles(*parameters[i].type());
      IValue& argument = arguments.emplace_back();
      WICK_TRY(keeps ? exportAs(*this, word.boxed, parameters[i].type(), argument)
                     : exporter.convert(word, storage, argument));
      if (i < parameters.size() && !convertNumbers(arguments.back(), parameters[i].type())) {
        return raise(ExceptionKind::OverflowError,
                     absl::StrCat("an int is too large for `", parameters[i].name(), "` of `",
                                  linked.schema->name(), "`"));
      }
    }
  }
  // The operator may move from its arguments.
  absl::InlinedVector<IValue, 2> written;
  for (const size_t index : linked.written) written.push_back(arguments[index]);

  absl::StatusOr<IValue> result =
      std::get<GeneralOperator>(linked.implementation)(*instance_, std::span(arguments));
  WICK_TRY(checkOperator(result.status()));

  // Most operators give a new tensor and change nothing.
  if (written.empty() && site.layout->type->is<TensorType>() && result->isTensor()) {
    return Opaque::make(*this, *std::move(result));
  }
  return importOutcome(site, *result, written);
}

Owned<> Machine::importOutcome(const CallSite& site, const IValue& result,
                               std::span<const IValue> written) {
  const LinkedOperator& linked = *site.host_operator;
  const auto originalOf = [&](size_t i) {
    return frame_[site.arguments()[linked.written[i]]].boxed;
  };
  const Type& result_type = *site.layout->type;
  Importer importer(*this, {.function = linked.schema->name()});
  for (size_t i = 0; i < written.size(); ++i) {
    if (site.convention.parameters[linked.written[i]] == Storage::Boxed) {
      WICK_TRY(importer.copyBack(written[i], originalOf(i)));
    }
  }
  for (size_t i = 0; i < written.size(); ++i) {
    if (!result.isAliasOf(written[i])) continue;
    WICK_ASSIGN(const bool fits, isInstance(*this, originalOf(i), result_type));
    if (fits) return own(originalOf(i));
  }
  return importer.convert(result, result_type);
}

}  // namespace wick::runtime
