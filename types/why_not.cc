#include "wick/types/why_not.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "wick/source/wording.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Explanation = WhyNot::Explanation;
using Step = WhyNot::Step;

std::string quoted(const TypePtr& type) { return absl::StrCat("`", type->repr_str(), "`"); }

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
    case Step::Kind::Attribute:
      return absl::StrCat("attribute `", step.name, "`");
  }
  return {};
}

bool isInParameter(const WhyNot& why) {
  return std::ranges::count(why.path, Step::Kind::Parameter, &Step::kind) != 0;
}

// Whether the part that fails is one that a test could narrow, and no part of a signature.
bool isInValue(const WhyNot& why) {
  return !isInParameter(why) &&
         std::ranges::count(why.path, Step::Kind::Attribute, &Step::kind) == 0 &&
         std::ranges::count(why.path, Step::Kind::Result, &Step::kind) == 0;
}

template <typename... Pieces>
Explanation because(const Pieces&... pieces) {
  return {{absl::StrCat(pieces...)}};
}

// How to get at the `wanted` part of a value.
std::string narrowingCure(const TypePtr& wanted, std::string_view x) {
  const bool is_plain = wanted->containedTypeSize() == 0 && !wanted->is<NoneType>();
  if (!is_plain) return absl::StrCat("test with `isinstance` first that it is ", quoted(wanted));
  return absl::StrCat("test it first: `if isinstance(", x, ", ", wanted->repr_str(), "):`");
}

Explanation explainUnrelated(const WhyNot& why, std::string_view x) {
  const TypePtr& sub = why.sub;
  const TypePtr& super = why.super;
  Explanation text = {{absl::StrCat(quoted(sub), " is not a subtype of ", quoted(super))}};
  if (isInParameter(why)) return text;
  const auto convert = [&](const char* reason, std::string_view function) {
    text.reasons.emplace_back(reason);
    text.cure = absl::StrCat("convert it with `", function, "(", x, ")`");
  };
  if (sub->isTop()) {
    text.reasons.push_back(absl::StrCat(quoted(sub), " could hold anything"));
    text.cure = narrowingCure(super, x);
  } else if (sub->is<NumberType>() && super->isSubtypeOf(sub)) {
    convert("a `number` may be an `int`, a `float` or a `complex`", super->annotation_str());
  } else if (sub->is<NoneType>()) {
    text.cure = absl::StrCat("to allow None, write ", quoted(OptionalType::create(super)));
  } else if (sub->is<BoolType>() && IntType::get()->isSubtypeOf(super)) {
    convert("`bool` is a type of its own here", "int");
  } else if (sub->is<IntType>() && super->is<FloatType>()) {
    convert("they are stored differently", "float");
  } else if (sub->is<FloatType>() && super->is<IntType>()) {
    convert("the fraction would be lost", "int");
  } else if (sub->isSubtypeOf(AnyTupleType::get()) && super->is<ListType>()) {
    convert("a tuple is not a list", "list");
  }
  return text;
}

// An expression that copies a container, and so may widen its elements. Empty if there is none.
std::string copyOf(const TypePtr& container, std::string_view variable) {
  const auto name = [&](std::string_view usual) { return variable.empty() ? usual : variable; };
  if (container->is<ListType>()) return absl::StrCat("[x for x in ", name("xs"), "]");
  if (container->is<SetType>()) return absl::StrCat("{x for x in ", name("s"), "}");
  if (container->is<DictType>()) return absl::StrCat("{k: v for k, v in ", name("d"), ".items()}");
  return {};
}

Explanation explainInvariance(const WhyNot& why, std::string_view variable) {
  Explanation text = {{absl::StrCat(quoted(why.sub), " is not the same as ", quoted(why.super))}};
  // Invariance is to blame only if the parts themselves would fit.
  const bool converts = why.sub->is<IntType>() && why.super->is<FloatType>();
  if (!converts && !why.sub->isSubtypeOf(why.super)) return text;

  const std::string container = why.container->annotation_str();
  absl::StrAppend(&text.reasons[0], ", and `", container.substr(0, container.find('[')),
                  "` is invariant");
  const TypePtr extra = subtractTypes(why.super, {why.sub});
  const std::string intruder = extra->is<NoneType>() ? "None"
                               : extra->isTop() ? "anything"
                                                : absl::StrCat("a value of type ", quoted(extra));
  text.reasons.push_back(absl::StrCat("code that sees it as `", container, "` could store ",
                                      intruder, " where other code expects only ",
                                      quoted(why.sub)));

  text.cure = absl::StrCat("annotate it as `", container, "` where it is created");
  if (const std::string copy = copyOf(why.container, variable); !copy.empty()) {
    absl::StrAppend(&text.cure, ", or pass a copy such as `", copy, "`");
  }
  return text;
}

std::string describeLength(const TypePtr& tuple) {
  if (tuple->is<VarTupleType>()) return "any number of elements";
  const auto* named = tuple->cast<ClassType>();
  return counted(named != nullptr ? named->attributes().size() : tuple->containedTypeSize(),
                 "element");
}

Explanation explainLength(const WhyNot& why) {
  Explanation text = because(quoted(why.sub), " has ", describeLength(why.sub), ", but ",
                             quoted(why.super), " has ", describeLength(why.super));
  if (why.super->is<TupleType>() && why.super->containedTypeSize() == 1) {
    text.cure = absl::StrCat("a tuple of any length is written ",
                             quoted(VarTupleType::create(why.super->containedType(0))));
  }
  return text;
}

Explanation explainClasses(const WhyNot& why, std::string_view x) {
  const auto* sub = why.sub->expect<ClassType>();
  const auto* super = why.super->expect<ClassType>();
  if (sub->name() == super->name()) {
    return because("`", sub->qualifiedName(), "` and `", super->qualifiedName(),
                   "` are different classes with one name");
  }
  Explanation text = because(quoted(sub), " does not derive from ", quoted(super));
  if (super->derivesFrom(*sub) && isInValue(why)) text.cure = narrowingCure(super, x);
  return text;
}

Explanation explainRule(const WhyNot& why, std::string_view variable) {
  const std::string sub = quoted(why.sub);
  const std::string super = quoted(why.super);
  const std::string_view x = variable.empty() ? "x" : variable;
  switch (why.rule) {
    case WhyNot::Rule::Unrelated:
      return explainUnrelated(why, x);
    case WhyNot::Rule::Invariant:
      return explainInvariance(why, variable);
    case WhyNot::Rule::MayBeNone: {
      Explanation text = because(sub, " may be None, and ", super, " can't hold None");
      if (!isInValue(why)) return text;
      text.cure = variable.empty()
                      ? "put it in a variable, and test that first: `if value is not None:`"
                      : absl::StrCat("test it first: `if ", variable, " is not None:`");
      return text;
    }
    case WhyNot::Rule::UnionMember: {
      Explanation text =
          because(sub, " may hold ", quoted(why.member), ", which is not a subtype of ", super);
      const bool some_member_fits = subtractTypes(why.sub, {why.super}) != why.sub;
      if (some_member_fits && isInValue(why)) text.cure = narrowingCure(why.super, x);
      return text;
    }
    case WhyNot::Rule::NoMemberFits:
      return because(sub, " is not a subtype of any member of ", super);
    case WhyNot::Rule::TupleLength:
      return explainLength(why);
    case WhyNot::Rule::TupleNames:
      return because(sub, " is not the named tuple with the fields `",
                     absl::StrJoin(why.super->expect<TupleType>()->fieldNames(), "`, `"), "`");
    case WhyNot::Rule::ParameterCount:
      return because(sub, " takes ", counted(why.sub->containedTypeSize() - 1, "argument"),
                     ", but ", super, " is called with ", why.super->containedTypeSize() - 1);
    case WhyNot::Rule::TensorDetail:
      return because(sub, " is not known to be a ", super);
    case WhyNot::Rule::NotDerived:
      return explainClasses(why, x);
    case WhyNot::Rule::NotAbstract:
      return because(sub, " is not a kind of `", why.super->expect<AbstractType>()->name(), "`");
    case WhyNot::Rule::MissingMethod:
      return because(sub, " has no method `", why.name, "`, which the interface ", super,
                     " requires");
    case WhyNot::Rule::MissingAttribute:
      return because(sub, " has no attribute `", why.name, "`, which the interface ", super,
                     " requires");
    case WhyNot::Rule::ReadOnly:
      return because("`", why.name, "` of ", sub, " is read-only, and can be assigned through ",
                     super);
    case WhyNot::Rule::AssignedAttribute:
      return {{absl::StrCat("the attribute `", why.name,
                            "` is invariant, since it can be assigned through the interface"),
               absl::StrCat("that could store a value of type ", super,
                            " where other code expects only ", sub)}};
    case WhyNot::Rule::ParameterName:
      return {{absl::StrCat(super, " calls a parameter `", why.name, "`, and ", sub,
                            " calls it something else"),
               "a caller may pass it by name, so the names must agree"}};
    case WhyNot::Rule::TooDeep:
      return because("comparing ", sub, " with ", super,
                     " leads through too many other interfaces");
  }
  return {};
}

}  // namespace

Explanation WhyNot::explain(std::string_view variable) const {
  // The name is the whole value's, and most cures are for the part that fails.
  const bool cure_is_for_whole = path.size() == (rule == Rule::Invariant ? 1 : 0);
  Explanation text = explainRule(*this, cure_is_for_whole ? variable : "");
  if (!path.empty()) {
    const auto append_step = [](std::string* out, const Step& step) { *out += describeStep(step); };
    text.reasons[0] =
        absl::StrCat("in ", absl::StrJoin(path, ", then ", append_step), ": ", text.reasons[0]);
  }
  if (isInParameter(*this)) {
    text.reasons.emplace_back("a function must accept every argument that its callers may pass");
  }
  return text;
}

std::vector<std::string> WhyNot::describe() const {
  Explanation text = explain();
  if (!text.cure.empty()) text.reasons.push_back(std::move(text.cure));
  return std::move(text.reasons);
}

}  // namespace wick
