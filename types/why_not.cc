#include "wick/types/why_not.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Lines = std::vector<std::string>;
using Step = WhyNot::Step;

std::string quoted(const TypePtr& type) { return absl::StrCat("`", type->repr_str(), "`"); }

std::string counted(size_t count, std::string_view noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

std::string describeStep(const Step& step) {
  switch (step.kind) {
    case Step::Kind::Element:
      return "the element type";
    case Step::Kind::Key:
      return "the key type";
    case Step::Kind::Value:
      return "the value type";
    case Step::Kind::TupleElement:
      return absl::StrCat("element ", step.index);
    case Step::Kind::Parameter:
      return absl::StrCat("parameter ", step.index);
    case Step::Kind::Result:
      return "the result";
    case Step::Kind::Method:
      return absl::StrCat("method `", step.name, "`");
  }
  return {};
}

bool isInParameter(const WhyNot& why) {
  return std::ranges::count(why.path, Step::Kind::Parameter, &Step::kind) != 0;
}

// How to get at the `wanted` part of a value.
std::string narrowingCure(const TypePtr& wanted) {
  return absl::StrCat("test the value with `isinstance` first, to be sure that it is ",
                      wanted->isUnionType() ? "in " : "of type ", quoted(wanted));
}

Lines describeUnrelated(const WhyNot& why) {
  const TypePtr& sub = why.sub;
  const TypePtr& super = why.super;
  Lines lines = {absl::StrCat(quoted(sub), " is not a subtype of ", quoted(super))};
  if (isInParameter(why)) return lines;
  if (sub->is<AnyType>()) {
    lines.push_back(absl::StrCat("`Any` could hold anything; ", narrowingCure(super)));
  } else if (sub->is<NumberType>() && super->isSubtypeOf(sub)) {
    lines.push_back(
        absl::StrCat("a `number` may be an `int`, a `float` or a `complex`; convert it "
                     "with `",
                     super->annotation_str(), "(x)`"));
  } else if (sub->is<NoneType>()) {
    lines.push_back(absl::StrCat("to allow None, write ", quoted(OptionalType::create(super))));
  } else if (sub->is<BoolType>() && IntType::get()->isSubtypeOf(super)) {
    lines.emplace_back("`bool` is a type of its own here; convert it with `int(x)`");
  } else if (sub->is<IntType>() && super->is<FloatType>()) {
    lines.emplace_back("they are stored differently; `float(x)` converts an `int`");
  } else if (sub->is<FloatType>() && super->is<IntType>()) {
    lines.emplace_back("the fraction would be lost; `int(x)` and `round(x)` convert a `float`");
  } else if (sub->isSubtypeOf(AnyTupleType::get()) && super->is<ListType>()) {
    lines.emplace_back("a tuple is not a list; `list(x)` makes one from it");
  }
  return lines;
}

Lines describeInvariance(const WhyNot& why) {
  const std::string container = why.container->annotation_str();
  const std::string_view kind = std::string_view(container).substr(0, container.find('['));
  Lines lines = {absl::StrCat(quoted(why.sub), " is not the same as ", quoted(why.super), ", and `",
                              kind, "` is invariant")};
  const bool converts = why.sub->is<IntType>() && why.super->is<FloatType>();
  if (!converts && !why.sub->isSubtypeOf(why.super)) return lines;

  const TypePtr extra = subtractTypes(why.super, {why.sub});
  const std::string intruder = extra->is<NoneType>() ? "None"
                               : extra->is<AnyType>()
                                   ? "anything"
                                   : absl::StrCat("a value of type ", quoted(extra));
  lines.push_back(absl::StrCat("code that sees it as `", container, "` could store ", intruder,
                               " where other code expects only ", quoted(why.sub)));

  std::string cure = absl::StrCat("annotate it as `", container, "` where it is created");
  if (why.container->is<ListType>()) {
    absl::StrAppend(&cure, ", or pass a copy such as `[x for x in xs]`");
  } else if (why.container->is<DictType>()) {
    absl::StrAppend(&cure, ", or pass a copy such as `{k: v for k, v in d.items()}`");
  } else if (why.container->is<SetType>()) {
    absl::StrAppend(&cure, ", or pass a copy such as `{x for x in s}`");
  }
  lines.push_back(cure);
  return lines;
}

std::string describeLength(const TypePtr& tuple) {
  if (tuple->is<VarTupleType>()) return "any number of elements";
  const auto* named = tuple->cast<ClassType>();
  return counted(named != nullptr ? named->attributes().size() : tuple->containedTypeSize(),
                 "element");
}

Lines describeClasses(const WhyNot& why) {
  const auto* sub = why.sub->expect<ClassType>();
  const auto* super = why.super->expect<ClassType>();
  if (sub->name() == super->name()) {
    return {absl::StrCat("`", sub->qualifiedName(), "` and `", super->qualifiedName(),
                         "` are different classes with one name")};
  }
  Lines lines = {absl::StrCat(quoted(sub), " does not derive from ", quoted(super))};
  if (super->derivesFrom(*sub) && !isInParameter(why)) lines.push_back(narrowingCure(super));
  return lines;
}

// The first line says what fails; any others, what could go wrong and the cure.
Lines describeRule(const WhyNot& why) {
  const std::string sub = quoted(why.sub);
  const std::string super = quoted(why.super);
  switch (why.rule) {
    case WhyNot::Rule::Unrelated:
      return describeUnrelated(why);
    case WhyNot::Rule::Invariant:
      return describeInvariance(why);
    case WhyNot::Rule::MayBeNone: {
      Lines lines = {absl::StrCat(sub, " may be None, and ", super, " can't hold None")};
      if (!isInParameter(why))
        lines.emplace_back("test the value first, as in `if x is not None:`");
      return lines;
    }
    case WhyNot::Rule::UnionMember: {
      Lines lines = {absl::StrCat(sub, " may hold ", quoted(why.member),
                                  ", which is not a subtype of ", super)};
      const bool some_member_fits = subtractTypes(why.sub, {why.super}) != why.sub;
      if (some_member_fits && !isInParameter(why)) lines.push_back(narrowingCure(why.super));
      return lines;
    }
    case WhyNot::Rule::NoMemberFits:
      return {absl::StrCat(sub, " is not a subtype of any member of ", super)};
    case WhyNot::Rule::TupleLength:
      return {absl::StrCat(sub, " has ", describeLength(why.sub), ", but ", super, " has ",
                           describeLength(why.super))};
    case WhyNot::Rule::TupleNames:
      return {absl::StrCat(sub, " is not the named tuple with the fields `",
                           absl::StrJoin(why.super->expect<TupleType>()->fieldNames(), "`, `"),
                           "`")};
    case WhyNot::Rule::ParameterCount:
      return {absl::StrCat(sub, " takes ", counted(why.sub->containedTypeSize() - 1, "argument"),
                           ", but ", super, " is called with ",
                           why.super->containedTypeSize() - 1)};
    case WhyNot::Rule::TensorDetail:
      return {absl::StrCat(sub, " is not known to be a ", super)};
    case WhyNot::Rule::NotDerived:
      return describeClasses(why);
    case WhyNot::Rule::MissingMethod:
      return {absl::StrCat(sub, " has no method `", why.name, "`, which the interface ", super,
                           " requires")};
    case WhyNot::Rule::ParameterName:
      return {absl::StrCat(super, " calls a parameter `", why.name, "`, and ", sub,
                           " calls it something else"),
              "a caller may pass it by name, so the names must agree"};
    case WhyNot::Rule::TooDeep:
      return {absl::StrCat("comparing ", sub, " with ", super,
                           " leads through too many other interfaces")};
  }
  return {};
}

}  // namespace

std::vector<std::string> WhyNot::describe() const {
  Lines lines = describeRule(*this);
  if (!path.empty()) {
    const auto append_step = [](std::string* out, const Step& step) { *out += describeStep(step); };
    lines[0] = absl::StrCat("in ", absl::StrJoin(path, ", then ", append_step), ": ", lines[0]);
  }
  if (isInParameter(*this)) {
    lines.emplace_back("a function must accept every argument that its callers may pass");
  }
  return lines;
}

}  // namespace wick
