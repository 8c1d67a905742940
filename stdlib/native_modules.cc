// The parts of the standard modules that are written in C++. The rest is in library/.

#include <algorithm>
#include <cfloat>
#include <complex>
#include <cstdint>
#include <limits>
#include <memory>
#include <numbers>
#include <string>
#include <string_view>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/builtin_resolver.h"
#include "wick/stdlib/namespace.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

void addMathConstants(Namespace& module) {
  module.addConstants({{"pi", std::numbers::pi},
                       {"e", std::numbers::e},
                       {"tau", 2 * std::numbers::pi},
                       {"inf", kInfinity},
                       {"nan", kNan}});
}

void fillMath(Namespace& module) {
  module.addFunctions(mathBuiltins());
  module.addNatives("math");
  addMathConstants(module);
}

void fillCmath(Namespace& module) {
  module.addNatives("cmath");
  addMathConstants(module);
  module.addConstants(
      {{"infj", std::complex<double>(0, kInfinity)}, {"nanj", std::complex<double>(0, kNan)}});
}

class AbstractName final : public SugaredValue {
 public:
  explicit AbstractName(Abstract abstract) : abstract_(abstract) {}

  std::string kind() const override {
    return absl::StrCat("type `", AbstractType::create(abstract_)->expect<AbstractType>()->name(),
                        "`");
  }
  TypePtr asType() override { return AbstractType::create(abstract_); }
  Intrinsic intrinsic() const override { return Intrinsic::Abstract; }

 private:
  Abstract abstract_;
};

void addAbstracts(Namespace& module,
                  std::initializer_list<std::pair<std::string_view, Abstract>> names) {
  for (const auto& [name, abstract] : names)
    module.add(name, std::make_shared<AbstractName>(abstract));
}

// Those that `typing` and `collections.abc` name alike, but for `Generator`.
void addAbstractContainers(Namespace& module) {
  module.addIntrinsics({{"Callable", Intrinsic::Callable}});
  using enum Abstract;
  addAbstracts(module, {{"Sized", Sized},
                        {"Hashable", Hashable},
                        {"Container", Container},
                        {"Iterable", Iterable},
                        {"Reversible", Reversible},
                        {"Iterator", Iterator},
                        {"Collection", Collection},
                        {"Sequence", Sequence},
                        {"MutableSequence", MutableSequence},
                        {"MutableSet", MutableSet},
                        {"Mapping", Mapping},
                        {"MutableMapping", MutableMapping},
                        {"KeysView", KeysView},
                        {"ValuesView", ValuesView},
                        {"ItemsView", ItemsView}});
}

void fillTyping(Namespace& module) {
  addTypingNames(module);
  addAbstracts(module, {{"Generator", Abstract::Generator}});
  module.addIntrinsics({{"TypeGuard", Intrinsic::TypeGuard}});
  module.addUnsupported({"AsyncGenerator", "AsyncIterable", "AsyncIterator", "Awaitable",
                         "Coroutine", "TypeVarTuple", "Unpack", "get_type_hints", "get_args",
                         "get_origin"});
}

void fillCollectionsAbc(Namespace& module) {
  addAbstractContainers(module);
  addAbstracts(module, {{"Generator", Abstract::Generator}, {"Set", Abstract::Set}});
}

Value* markOrdered(Emitter& emitter, Value* dict) {
  if (!isPoison(dict)) emitter.perform(Op::DictMarkOrdered, {dict});
  return dict;
}

class OrderedDictFromKeys final : public SugaredValue {
 public:
  std::string kind() const override { return "function `OrderedDict.fromkeys`"; }
  Role role() const override { return Role::Function; }
  Operand call(Emitter& emitter, const Call& call) override {
    return markOrdered(emitter,
                       builtinValue("dict")->member("fromkeys")->call(emitter, call).value);
  }
};

// As in TorchScript, its type is `Dict`. The runtime knows the dicts that it makes by a mark.
class OrderedDictClass final : public SugaredValue {
 public:
  std::string kind() const override { return "class `OrderedDict`"; }
  Role role() const override { return Role::Function; }
  Intrinsic intrinsic() const override { return Intrinsic::Dict; }
  std::string identity() const override { return std::string(kOrderedDictIdentity); }
  Operand call(Emitter& emitter, const Call& call) override {
    return markOrdered(emitter, builtinValue("dict")->call(emitter, call).value);
  }
  SugaredValuePtr member(std::string_view name) override {
    return name == "fromkeys" ? std::make_shared<OrderedDictFromKeys>() : nullptr;
  }
};

void fillCollections(Namespace& module) {
  module.add("abc", unowned(sharedNamespace<fillCollectionsAbc>("collections.abc")));
  module.add("OrderedDict", std::make_shared<OrderedDictClass>());
  module.addIntrinsics({{"namedtuple", Intrinsic::UntypedNamedTuple}});
  module.addUnsupported({"UserString"});
}

void fillEnum(Namespace& module) {
  module.addIntrinsics({{"Enum", Intrinsic::Enum},
                        {"IntEnum", Intrinsic::IntEnum},
                        {"StrEnum", Intrinsic::StrEnum},
                        {"auto", Intrinsic::Auto}});
}

void fillDataclasses(Namespace& module) {
  module.addIntrinsics({{"dataclass", Intrinsic::Dataclass},
                        {"field", Intrinsic::Field},
                        {"InitVar", Intrinsic::InitVar},
                        {"KW_ONLY", Intrinsic::KeywordOnly}});
  module.addUnsupported({"make_dataclass"}, "write a class");
}

void fillAbc(Namespace& module) {
  module.addIntrinsics({{"ABC", Intrinsic::AbstractBase},
                        {"ABCMeta", Intrinsic::AbstractMeta},
                        {"abstractmethod", Intrinsic::AbstractMethod}});
}

void fillFuture(Namespace& module) {
  for (const char* name :
       {"annotations", "division", "print_function", "absolute_import", "unicode_literals",
        "with_statement", "generators", "generator_stop", "nested_scopes"}) {
    module.addIntrinsics({{name, Intrinsic::NoEffect}});
  }
}

void fillHeapq(Namespace& module) {
  module.addFunctions(heapBuiltins());
  module.addNatives("heapq");
}

// What only the library's own files can import.
void fillIntrinsics(Namespace& module) { module.addNatives("_wick"); }

void fillFloatInfo(Namespace& module) {
  module.addConstants({{"max", DBL_MAX}, {"min", DBL_MIN}, {"epsilon", DBL_EPSILON}});
}

void fillSys(Namespace& module) {
  module.addConstants({{"maxsize", std::numeric_limits<int64_t>::max()}, {"maxunicode", 0x10FFFF}});
  module.add("float_info", unowned(sharedNamespace<fillFloatInfo>("sys.float_info")));
  module.addUnsupported(
      {"path", "modules"},
      "a script reaches the world only through the functions that its host gives it");
}

void fillFunctools(Namespace& module) {
  module.addIntrinsics({{"cached_property", Intrinsic::CachedProperty},
                        {"total_ordering", Intrinsic::TotalOrdering}});
}

void fillOperator(Namespace& module) { module.add("abs", builtinValue("abs")); }

void fillTypes(Namespace& module) { module.addType("NoneType", NoneType::get()); }

struct StandardModule {
  std::string_view name;
  Namespace& (*get)(std::string_view name);
};

constexpr StandardModule kModules[] = {

    {"__future__", sharedNamespace<fillFuture>},
    {"_wick", sharedNamespace<fillIntrinsics>},
    {"abc", sharedNamespace<fillAbc>},
    {"cmath", sharedNamespace<fillCmath>},
    {"collections", sharedNamespace<fillCollections>},
    {"collections.abc", sharedNamespace<fillCollectionsAbc>},
    {"dataclasses", sharedNamespace<fillDataclasses>},
    {"enum", sharedNamespace<fillEnum>},
    {"functools", sharedNamespace<fillFunctools>},
    {"heapq", sharedNamespace<fillHeapq>},
    {"math", sharedNamespace<fillMath>},

    {"operator", sharedNamespace<fillOperator>},
    {"types", sharedNamespace<fillTypes>},
    {"sys", sharedNamespace<fillSys>},
    {"typing", sharedNamespace<fillTyping>},

    {"typing_extensions",
     [](std::string_view) -> Namespace& { return sharedNamespace<fillTyping>("typing"); }},
};

}  // namespace

void addTypingNames(Namespace& module) {
  addAbstractContainers(module);
  module.add("OrderedDict", std::make_shared<OrderedDictClass>());
  module.addIntrinsics({
      {"List", Intrinsic::List},
      {"Dict", Intrinsic::Dict},

      {"Set", Intrinsic::Set},
      {"Tuple", Intrinsic::Tuple},
      {"Optional", Intrinsic::Optional},
      {"Union", Intrinsic::Union},
      {"Final", Intrinsic::Final},
      {"ClassVar", Intrinsic::ClassVar},
      {"Annotated", Intrinsic::Annotated},
      {"Required", Intrinsic::Required},
      {"NotRequired", Intrinsic::NotRequired},
      {"TypedDict", Intrinsic::TypedDict},
      {"Literal", Intrinsic::Literal},
      {"TypeAlias", Intrinsic::TypeAlias},
      {"Self", Intrinsic::Self},
      {"NamedTuple", Intrinsic::NamedTuple},
      {"Protocol", Intrinsic::Protocol},
      {"overload", Intrinsic::Overload},
      {"final", Intrinsic::NoEffect},
      {"override", Intrinsic::NoEffect},
      {"runtime_checkable", Intrinsic::RuntimeCheckable},
      {"no_type_check", Intrinsic::NoEffect},
      {"cast", Intrinsic::Cast},
      {"reveal_type", Intrinsic::RevealType},
  });
  addAbstracts(module, {{"AbstractSet", Abstract::Set}, {"FrozenSet", Abstract::FrozenSet}});
  module.addType("Any", AnyType::get());
  module.addType("NoReturn", NeverType::get());
  module.addType("Never", NeverType::get());
  module.addType("Text", StringType::get());
  module.addType("LiteralString", StringType::get());
  module.addConstants({{"TYPE_CHECKING", false}});
  module.addIntrinsics({{"TypeVar", Intrinsic::TypeVar},
                        {"ParamSpec", Intrinsic::ParamSpec},
                        {"Concatenate", Intrinsic::Concatenate},
                        {"Generic", Intrinsic::Generic},
                        {"NewType", Intrinsic::NewType}});
  module.addType("AnyStr", AnyType::get());
  addAbstracts(module, {{"Type", Abstract::Class}});
}

std::vector<std::string_view> nativeModuleNames() {
  std::vector<std::string_view> names;
  for (const StandardModule& module : kModules) names.push_back(module.name);
  return names;
}

SugaredValuePtr nativeModule(std::string_view name) {
  const auto* found = std::ranges::find(kModules, name, &StandardModule::name);
  return found != std::end(kModules) ? unowned(found->get(found->name)) : nullptr;
}

}  // namespace wick
