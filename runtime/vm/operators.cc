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
#include "wick/runtime/vm/conversion.h"
#include "wick/runtime/vm/is_instance.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime {
namespace {

// Marks a status that stands for `reported_exception_`. It holds that object's address.
constexpr std::string_view kPassedOnPayload = "wick/exception";

}  // namespace

absl::Status Machine::errorStatus() const {
  absl::Status status = scriptException(error().kind, error().message);
  if (!reported_exception_.isNone()) {
    status.SetPayload(kPassedOnPayload, absl::Cord(absl::StrCat(reported_exception_.bits())));
  }
  return status;
}

Result<> Machine::checkOperator(const absl::Status& status) {
  if (stopped_by_) return Failure{};
  if (status.ok()) return {};
  if (status.GetPayload(kPassedOnPayload) == absl::StrCat(reported_exception_.bits())) {
    resumeRaising(reported_exception_);
    return Failure{};
  }
  return raise(exceptionKindOf(status), status.message());
}

Result<Word> Machine::callScalarOperator(const CallSite& site) {
  const auto& host = *std::get_if<ScalarOperator>(&site.host_operator->implementation);
  std::array<RawScalar, ScalarOperator::kMaxParameters> arguments;
  for (size_t i = 0; i < site.count; ++i) {
    arguments[i] = std::bit_cast<RawScalar>(frame_[site.arguments()[i]]);
  }
  RawScalar result = {};
  const absl::Status status = host.call(host.state.get(), *instance_, arguments.data(), &result);
  if (!status.ok() || stopped_by_) [[unlikely]] {
    WICK_TRY(checkOperator(status));
  }
  WICK_TRY(deadline_ ? chargeSlowly(1) : charge(1));
  return std::bit_cast<Word>(result);
}

Owned<> Machine::callOperator(const CallSite& site) {
  const LinkedOperator& linked = *site.host_operator;
  const auto wordAt = [&](size_t index) { return frame_[site.arguments()[index]]; };
  const auto isBoxedAt = [&](size_t index) {
    return site.convention.parameters[index] == Storage::Boxed;
  };

  absl::InlinedVector<IValue, 8> arguments(site.count);
  Exporter exporter(*this);
  for (size_t i = 0; i < site.count; ++i) {
    WICK_TRY(exporter.convert(wordAt(i), site.convention.parameters[i], arguments[i]));
  }
  // The operator may move from its arguments.
  absl::InlinedVector<IValue, 2> written;
  for (const size_t index : linked.written) written.push_back(arguments[index]);

  const absl::StatusOr<IValue> result =
      std::get<GeneralOperator>(linked.implementation)(*instance_, std::span(arguments));
  WICK_TRY(checkOperator(result.status()));
  // An operator can take any time, so the limits are looked at after each.
  WICK_TRY(chargeSlowly(1));

  const Type& result_type = *site.layout->type;
  Importer importer(*this, {.function = linked.schema->name()});
  for (size_t i = 0; i < written.size(); ++i) {
    if (isBoxedAt(linked.written[i])) {
      WICK_TRY(importer.copyBack(written[i], wordAt(linked.written[i]).boxed));
    }
  }
  for (size_t i = 0; i < written.size(); ++i) {
    if (!result->isAliasOf(written[i])) continue;
    const Boxed original = wordAt(linked.written[i]).boxed;
    WICK_ASSIGN(const bool fits, isInstance(*this, original, result_type));
    if (fits) return own(original);
  }
  return importer.convert(*result, result_type);
}

}  // namespace wick::runtime
