#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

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
#include "wick/types/union_type.h"

namespace wick::runtime {
namespace {

// Marks a status that stands for `reported_exception_`. It holds that object's address.
constexpr std::string_view kPassedOnPayload = "wick/exception";

// The host's own value, if that is what a word holds. It is passed without a copy.
const IValue* sharedValue(Word word, Storage storage) {
  const bool is_shared =
      storage == Storage::Boxed && word.boxed.is<Opaque>() && !isHostView(word.boxed);
  return is_shared ? &word.boxed.as<Opaque>().value : nullptr;
}

// Handles None, and the numbers that already have the class that `declared` asks for. `out` is
// None.
bool exportPlain(Word word, Storage storage, const Type& declared, IValue& out) {
  const bool is_optional = declared.is<OptionalType>();
  if (storage == Storage::Boxed && word.boxed.isNone()) return is_optional;
  const Type& type = is_optional ? *declared.expect<OptionalType>()->getElementType() : declared;
  const bool takes_int = type.is<IntType>() || type.is<NumberType>();
  if (storage == Storage::Boxed) {
    if (!takes_int || !word.boxed.isSmallInt()) return false;
    out = word.boxed.asInt();
    return true;
  }
  const bool is_exact = storage == Storage::Int     ? takes_int
                        : storage == Storage::Float ? type.is<FloatType>() || type.is<NumberType>()
                                                    : type.is<BoolType>();
  if (!is_exact || isRare(word, storage)) return false;
  out = storage == Storage::Int     ? IValue(word.integer)
        : storage == Storage::Float ? IValue(word.real)
                                    : IValue(word.integer != 0);
  return true;
}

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
  const std::vector<Argument>& parameters = linked.schema->arguments();
  // A call back into the instance can move the frame.
  const auto word_at = [&](size_t i) { return frame_[site.arguments()[i]]; };
  const auto shared_at = [&](size_t i) {
    return sharedValue(word_at(i), site.convention.parameters[i]);
  };

  absl::InlinedVector<IValue, 8> arguments;
  std::optional<Exporter> exporter;
  for (size_t i = 0; i < site.count; ++i) {
    if (const IValue* shared = shared_at(i)) {
      arguments.push_back(*shared);
      continue;
    }
    const Word word = word_at(i);
    const Storage storage = site.convention.parameters[i];
    const bool is_declared = i < parameters.size();
    IValue& argument = arguments.emplace_back();
    if (is_declared && exportPlain(word, storage, *parameters[i].type(), argument)) continue;

    if (!exporter) exporter.emplace(*this, Sharing::Lost);
    const bool keeps =
        storage == Storage::Boxed && is_declared && holdsHandles(*parameters[i].type());
    WICK_TRY(keeps ? exportAs(*this, word.boxed, parameters[i].type(), argument)
                   : exporter->convert(word, storage, argument));
    if (is_declared && !convertNumbers(argument, parameters[i].type())) {
      return raise(ExceptionKind::OverflowError,
                   absl::StrCat("an int is too large for `", parameters[i].name(), "` of `",
                                linked.schema->name(), "`"));
    }
  }
  // The operator may move from its arguments, and only copies have to be written back.
  const bool changes_copies = !std::ranges::all_of(linked.written, shared_at);
  absl::InlinedVector<IValue, 2> written;
  if (changes_copies) {
    for (const size_t index : linked.written) written.push_back(arguments[index]);
  }

  absl::StatusOr<IValue> result =
      std::get<GeneralOperator>(linked.implementation)(*instance_, std::span(arguments));
  WICK_TRY(checkOperator(result.status()));
  if (changes_copies) return importOutcome(site, *result, written);

  // Most operators give a new tensor, the one that they have changed, or a size.
  const Type& result_type = *site.layout->type;
  if (result_type.is<TensorType>() && result->isTensor()) {
    for (const size_t index : linked.written) {
      if (result->isAliasOf(*shared_at(index))) return own(word_at(index).boxed);
    }
    return Opaque::make(*this, *std::move(result));
  }
  if (result_type.is<IntType>() && result->isInt()) return box(result->toInt());
  for (const size_t index : linked.written) written.push_back(*shared_at(index));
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
