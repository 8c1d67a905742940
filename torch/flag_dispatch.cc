#include "wick/torch/flag_dispatch.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/resolver/emitter.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

// The flag's value, which is False if it is left out. One that isn't constant is reported.
std::optional<bool> readFlag(Emitter& emitter, const Call& call, std::string_view name,
                             size_t position) {
  const Operand* flag = position < call.positional.size() ? &call.positional[position] : nullptr;
  const auto keyword = std::ranges::find(call.keywords, name, &Keyword::name);
  if (keyword != call.keywords.end()) flag = &keyword->operand;
  if (flag == nullptr) return false;
  const std::optional<bool> value =
      flag->value != nullptr ? constantBool(flag->value) : std::nullopt;
  if (!value && !isPoison(*flag)) {
    emitter
        .error(Code::InvalidArgument, flag->range,
               absl::StrCat("`", name, "` must be `True` or `False`, written out"))
        .note("it decides the type of the result")
        .help("test the flag with `if`, and make one call in each branch");
  }
  return value;
}

class FunctionWithFlags : public SugaredValue {
 public:
  explicit FunctionWithFlags(SugaredValuePtr function) : function_(std::move(function)) {}

  std::string kind() const override { return function_->kind(); }
  Role role() const override { return Role::Function; }
  TypePtr parameterType(size_t position, std::string_view keyword) override {
    return function_->parameterType(position, keyword);
  }

 protected:
  SugaredValue& function() const { return *function_; }

 private:
  SugaredValuePtr function_;
};

// `max_pool2d(..., return_indices=True)` is `max_pool2d_with_indices(...)`.
class MaxPool final : public FunctionWithFlags {
 public:
  MaxPool(SugaredValuePtr plain, SugaredValuePtr with_indices, size_t flag_position)
      : FunctionWithFlags(std::move(plain)),
        with_indices_(std::move(with_indices)),
        flag_position_(flag_position) {}

  Operand call(Emitter& emitter, const Call& call) override {
    const std::optional<bool> flag = readFlag(emitter, call, "return_indices", flag_position_);
    if (!flag) return emitter.poison();
    return (*flag ? *with_indices_ : function()).call(emitter, call);
  }

 private:
  SugaredValuePtr with_indices_;
  size_t flag_position_;
};

// The library's function gives the values, the inverse and the counts; the flags choose among them.
class Unique final : public FunctionWithFlags {
 public:
  Unique(SugaredValuePtr function, size_t first_flag_position)
      : FunctionWithFlags(std::move(function)), first_flag_position_(first_flag_position) {}

  Operand call(Emitter& emitter, const Call& call) override {
    const std::optional<bool> inverse =
        readFlag(emitter, call, "return_inverse", first_flag_position_);
    const std::optional<bool> counts =
        readFlag(emitter, call, "return_counts", first_flag_position_ + 1);
    if (!inverse || !counts) return emitter.poison();
    Operand all = function().call(emitter, call);
    if (isPoison(all)) return all;

    std::vector<Value*> chosen;
    const bool wanted[] = {true, *inverse, *counts};
    for (int64_t index = 0; index < std::ssize(wanted); ++index) {
      if (!wanted[index]) continue;
      chosen.push_back(
          emitter.emit(Op::TupleIndex, {all.value}, TensorType::get(), {.integer = index}));
    }
    return chosen.size() == 1 ? chosen[0] : emitter.tuple(chosen);
  }

 private:
  size_t first_flag_position_;
};

}  // namespace

SugaredValuePtr withFlagDispatch(SugaredValue& library, std::string_view name,
                                 SugaredValuePtr function) {
  if (name == "unique") return std::make_shared<Unique>(std::move(function), 2);
  if (name == "unique_consecutive") return std::make_shared<Unique>(std::move(function), 1);
  SugaredValuePtr with_indices = library.member(absl::StrCat(name, "_with_indices"));
  if (with_indices == nullptr) return function;
  const size_t flag_position = name.starts_with("adaptive_")     ? 2
                               : name.starts_with("fractional_") ? 4
                                                                 : 6;
  return std::make_shared<MaxPool>(std::move(function), std::move(with_indices), flag_position);
}

}  // namespace wick::torch
