#include "wick/stdlib/known_arguments.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/ir/compilation_unit.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Select = Operand (*)(Emitter&, const Operand& object, const IValue& selector);

Operand selectItem(Emitter& emitter, const Operand& object, const IValue& index) {
  const Operand item = emitGetItem(emitter, object, emitter.constant(index));
  // Which of several types a row has under this key is for the script to know.
  const bool is_mixed = isUnion(item) && hasKind(object, TypeKind::DictType);
  return is_mixed ? emitter.refine(item.value, AnyType::get()) : item;
}

Operand selectAttribute(Emitter& emitter, const Operand& object, const IValue& path) {
  Operand result = object;
  for (const std::string_view name : absl::StrSplit(path.toStringView(), '.'))
    result = emitGetAttr(emitter, result, name, emitter.range());
  return result;
}

Operand selectResult(Emitter& emitter, const Operand& object, const IValue& method) {
  return emitMethodCall(emitter, object, method.toStringView(), {});
}

// A getter of literals. Where it is called, its result has the type of what it selects.
class LiteralGetter final : public SugaredValue {
 public:
  LiteralGetter(SugaredValuePtr made_by, Select select, std::vector<IValue> selectors)
      : made_by_(std::move(made_by)), select_(select), selectors_(std::move(selectors)) {}

  std::string kind() const override { return "a getter"; }
  TypePtr valueType() const override { return made_by_->asType(); }
  Role role() const override { return Role::Function; }
  bool keepIdentity(absl::FunctionRef<SugaredValuePtr()>) override { return false; }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    if (expectedOfKind(expected, TypeKind::FunctionType))
      return SugaredValue::asValue(emitter, expected);
    std::vector<Operand> arguments;
    arguments.reserve(selectors_.size());
    for (const IValue& selector : selectors_) arguments.emplace_back(emitter.constant(selector));
    return made_by_->call(emitter, {arguments}).value;
  }

  Operand call(Emitter& emitter, const Call& call) override {
    const auto arguments = bindArguments(emitter, "getter(object, /)", call);
    if (!arguments) return emitter.poison();
    std::vector<Operand> results;
    results.reserve(selectors_.size());
    for (const IValue& selector : selectors_)
      results.push_back(select_(emitter, (*arguments)[0], selector));
    return results.size() == 1 ? results[0] : emitTuple(emitter, results);
  }

 private:
  SugaredValuePtr made_by_;
  Select select_;
  std::vector<IValue> selectors_;
};

template <Select kSelect>
Operand makeGetter(Emitter& emitter, const SugaredValuePtr& made_by, const Call& call) {
  std::vector<IValue> literals;
  for (const Operand& given : call.positional) {
    if (given.value == nullptr) break;
    if (const auto text = constantString(given.value)) literals.emplace_back(*text);
    if (const auto index = constantInt(given.value); index && kSelect == selectItem)
      literals.emplace_back(*index);
  }
  if (literals.empty() || literals.size() != call.positional.size() || call.isSpread() ||
      !call.keywords.empty() || (kSelect == selectResult && literals.size() > 1))
    return made_by->call(emitter, call);
  return std::make_shared<LiteralGetter>(made_by, kSelect, std::move(literals));
}

// A builtin is compiled for each way that it is called. This is the one that `partial` is most
// likely to need: the keywords that it was given, and one more positional argument.
Value* builtinForPartial(Emitter& emitter, BuiltinFunction& builtin, const Call& given) {
  const auto body = [&](Emitter& inner, Emitter::Inputs, const Call& spread) {
    const auto require_length = [&](Value* container, size_t length) {
      Value* wanted = inner.integer(static_cast<int64_t>(length));
      inner.ifThen(
          inner.emit(Op::IntNe, {emitLen(inner, container), wanted}, BoolType::get()), [&] {
            inner.raise("NotImplementedError",
                        inner.string(absl::StrCat("Wick can't give these arguments to a partial `",
                                                  builtin.name(), "`: write a lambda")));
          });
    };
    require_length(spread.keyword_rest, given.keywords.size());
    std::vector<Keyword> keywords(given.keywords.begin(), given.keywords.end());
    for (Keyword& keyword : keywords)
      keyword.operand = emitGetItem(inner, spread.keyword_rest, inner.string(keyword.name));
    if (builtin.acceptsRest())
      return builtin.call(inner, {.keywords = keywords, .rest = spread.rest});
    require_length(spread.rest, given.positional.size());
    std::vector<Operand> positional;
    while (positional.size() < given.positional.size())
      positional.push_back(emitGetItem(inner, spread.rest, inner.integer(std::ssize(positional))));
    return builtin.call(inner, {positional, keywords});
  };
  return emitter.closure(AbstractType::create(Abstract::Callable, {UnknownType::ofResult()}),
                         builtin.identity(), {}, body);
}

Operand makePartial(Emitter& emitter, const SugaredValuePtr& made_by, const Call& call) {
  auto* builtin = call.positional.empty() ? nullptr : sugarAs<BuiltinFunction>(call.positional[0]);
  if (builtin == nullptr) return made_by->call(emitter, call);
  std::vector<Operand> positional(call.positional.begin(), call.positional.end());
  positional[0] = {builtinForPartial(emitter, *builtin, call), positional[0].range};
  Call changed = call;
  changed.positional = positional;
  return made_by->call(emitter, changed);
}

// `warn` is told where it is called from.
Operand warnFromHere(Emitter& emitter, const SugaredValuePtr& warn, const Call& call) {
  const SourceMap& sources = emitter.function().unit().sources();
  const Source* source = sources.find(emitter.range());
  if (source == nullptr) return warn->call(emitter, call);
  const uint32_t line = source->line(emitter.range().begin);
  std::vector<Keyword> keywords(call.keywords.begin(), call.keywords.end());
  keywords.push_back({"_place", {}, emitter.string(absl::StrCat(source->name(), ":", line))});
  keywords.push_back(
      {"_line",
       {},
       emitter.string(absl::StripAsciiWhitespace(source->text(source->lineRange(line))))});
  keywords.push_back({"_is_main", {}, emitter.boolean(source == &sources[0])});
  Call placed = call;
  placed.keywords = keywords;
  return warn->call(emitter, placed);
}

// A class or a function, but for what a call of it does.
class FunctionMaker final : public SugaredValue {
 public:
  using Make = Operand (*)(Emitter&, const SugaredValuePtr& made_by, const Call&);

  FunctionMaker(SugaredValuePtr wrapped, Make make) : class_(std::move(wrapped)), make_(make) {}

  std::string kind() const override { return class_->kind(); }
  Role role() const override { return Role::Function; }
  std::string identity() const override { return class_->identity(); }
  TypePtr asType() override { return class_->asType(); }
  bool acceptsRest() const override { return true; }
  Operand call(Emitter& emitter, const Call& call) override { return make_(emitter, class_, call); }

 private:
  SugaredValuePtr class_;
  Make make_;
};

}  // namespace

SugaredValuePtr usingKnownArguments(std::string_view module, std::string_view name,
                                    SugaredValuePtr member) {
  FunctionMaker::Make make = nullptr;
  if (module == "operator" && name == "itemgetter") make = makeGetter<selectItem>;
  if (module == "operator" && name == "attrgetter") make = makeGetter<selectAttribute>;
  if (module == "operator" && name == "methodcaller") make = makeGetter<selectResult>;
  if (module == "functools" && name == "partial") make = makePartial;
  if (module == "warnings" && name == "warn") make = warnFromHere;
  if (make == nullptr) return member;
  return std::make_shared<FunctionMaker>(std::move(member), make);
}

}  // namespace wick
