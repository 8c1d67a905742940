#include "wick/frontend/check/decl/overload_stubs.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/function_declaration.h"
#include "wick/frontend/check/decl/type_arguments.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// How many combinations of the members of unions are tried for one call.
constexpr size_t kMaxStubCombinations = 32;

// A stub that takes as many arguments as a call has, with a type for each of them.
struct StubCandidate {
  std::vector<TypePtr> wanted;
  TypePtr result;
};

std::optional<std::vector<TypePtr>> typesWantedOf(Parameters parameters, const Call& call) {
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Parameter& parameter = parameters[i];
    const bool is_given = (parameter.isPositional() && i < call.positional.size()) ||
                          std::ranges::count(call.keywords, parameter.name, &Keyword::name) != 0;
    if (!is_given && !parameter.gathers() && !parameter.hasDefault()) return std::nullopt;
  }
  std::vector<TypePtr> wanted;
  wanted.reserve(call.positional.size() + call.keywords.size());
  for (size_t i = 0; i < call.positional.size(); ++i)
    wanted.push_back(parameterTypeAt(parameters, i, ""));
  for (const Keyword& keyword : call.keywords)
    wanted.push_back(parameterTypeAt(parameters, 0, keyword.name));
  if (std::ranges::count(wanted, TypePtr()) != 0) return std::nullopt;
  return wanted;
}

// What the first candidate that fits gives; null if none does. Stubs that differ only in their
// `Literal`s want the same types, so any of them may be meant. A null type in `given` fits all.
TypePtr resultOfFirstFit(const std::vector<StubCandidate>& candidates,
                         const std::vector<TypePtr>& given) {
  for (const bool is_exact : {true, false}) {
    const auto takes = [&](const TypePtr& type, const TypePtr& wanted) {
      return !type || (is_exact ? type->isSubtypeOf(wanted) : mayStandFor(type, wanted));
    };
    const auto first = std::ranges::find_if(candidates, [&](const StubCandidate& candidate) {
      return std::ranges::equal(given, candidate.wanted, takes);
    });
    if (first == candidates.end()) continue;
    std::vector<TypePtr> results;
    for (const StubCandidate& candidate : candidates) {
      if (candidate.wanted == first->wanted) results.push_back(candidate.result);
    }
    return unionOf(results);
  }
  return nullptr;
}

// Each member of a union may choose another candidate.
TypePtr resultOfEachFit(const std::vector<StubCandidate>& candidates, std::vector<TypePtr> given,
                        size_t combinations) {
  const auto split =
      std::ranges::find_if(given, [](const TypePtr& type) { return type && type->isUnionType(); });
  if (split == given.end()) return resultOfFirstFit(candidates, given);
  const TypePtr whole = std::move(*split);
  combinations *= alternativesOf(whole).size();
  if (combinations > kMaxStubCombinations) return nullptr;
  std::vector<TypePtr> results;
  for (const TypePtr& member : alternativesOf(whole)) {
    *split = member;
    if (!results.emplace_back(resultOfEachFit(candidates, given, combinations))) return nullptr;
  }
  return unionOf(results);
}

}  // namespace

OverloadStubs::OverloadStubs(FunctionDeclaration& declaration) : declaration_(declaration) {
  Module& module = declaration.module;
  const Session::Declaring declaring(module.session());
  const ScriptClass* owner = declaration.owner;
  const bool has_receiver =
      declaration.takesSelf() || declaration.flavor == FunctionDeclaration::Flavor::ClassMethod;
  for (const ast::FunctionDef* def : declaration.stubs) {
    Stub& stub = stubs_.emplace_back();
    if (owner != nullptr) stub.variables = owner->typeParameters();
    const TypePtr self = owner != nullptr ? owner->instanceType(stub.variables.types()) : nullptr;
    stub.variables.addWritten(module, def->type_params);
    stub.variables.is_open = true;
    const auto evaluate = [&](const ast::Expr* annotation) {
      return annotation != nullptr
                 ? evaluateAnnotation(module, *annotation, self, nullptr, &stub.variables)
                 : AnyType::get();
    };
    for (const ast::Parameter& written :
         def->params.subspan(has_receiver && !def->params.empty() ? 1 : 0)) {
      Parameter& parameter = stub.parameters.emplace_back();
      parameter.name = module.name(written.name);
      parameter.kind = written.kind;
      parameter.type = wholeTypeOf(written.kind, evaluate(written.annotation));
      if (written.default_value != nullptr) parameter.constant_default.emplace();
    }
    stub.result = evaluate(def->returns);
  }
}

Value* OverloadStubs::narrow(Context& context, const Value* self, const Call& call,
                             Value* result) const {
  const TypePtr& wide = result->type();
  if (!wide->isUnionType() || call.isSpread()) return result;
  const TypePtr instance = self != nullptr && declaration_.owner != nullptr
                               ? declaration_.owner->asInstance(self->type())
                               : nullptr;
  std::vector<StubCandidate> candidates;
  for (const Stub& stub : stubs_) {
    std::optional<std::vector<TypePtr>> wanted = typesWantedOf(stub.parameters, call);
    if (!wanted) continue;
    const TypeBindings bindings =
        stub.variables.with(instance ? instance->containedTypes() : TypeArrayRef());
    for (TypePtr& type : *wanted) type = bindings.apply(type);
    candidates.push_back({*std::move(wanted), bindings.apply(stub.result)});
  }
  std::vector<TypePtr> given;
  const auto add = [&](const Operand& operand) {
    if (operand.value != nullptr) return given.push_back(operand.value->type());
    // What has no type yet rules out the candidates that it can't be made to fit.
    std::erase_if(candidates, [&](const StubCandidate& candidate) {
      return !fits(operand, candidate.wanted[given.size()], Leniency::Argument);
    });
    given.emplace_back();
  };
  std::ranges::for_each(call.positional, add);
  std::ranges::for_each(call.keywords, add, &Keyword::operand);
  context.session.budget().spend(stubs_.size() * (1 + given.size()));

  for (size_t i = 0; i < given.size(); ++i) {
    const auto differs = [&](const StubCandidate& candidate) {
      return candidate.wanted[i] != candidates.front().wanted[i];
    };
    if (given[i] == AnyType::get() && std::ranges::any_of(candidates, differs))
      return withoutAssumption(result) == result ? context.refine(result, AnyType::get()) : result;
  }
  const TypePtr promised = resultOfEachFit(candidates, std::move(given), 1);
  if (!promised || promised == wide || promised->hasError() || promised->hasFreeVariables() ||
      promised->is<NeverType>() || !promised->isSubtypeOf(wide))
    return result;
  return context.emit(Op::CheckedCast, {withoutAssumption(result)}, promised,
                      context.graph().keep(declaration_.name));
}

}  // namespace wick::check
