#include "types/subtyping.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/container/inlined_vector.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Rule = WhyNot::Rule;
using StepKind = WhyNot::Step::Kind;

// Types are limited in depth, but an interface's methods can lead to ever more interfaces. One is
// not entered below this many pairs of parts.
constexpr int kMaxDepthAtInterface = 96;

// The step to part `index` of `type`.
StepKind stepInto(const Type& type, size_t index) {
  switch (type.kind()) {
    case TypeKind::DictType:
      return index == 0 ? StepKind::Key : StepKind::Value;
    case TypeKind::TupleType:
      return StepKind::TupleElement;
    case TypeKind::AbstractType:
      if (isAbstract(type, Abstract::Callable) || index == 2) return StepKind::Result;
      if (type.containedTypeSize() != 2) return StepKind::Element;
      return index == 0 ? StepKind::Key : StepKind::Value;
    default:
      return StepKind::Element;
  }
}

// Whether the two differ, if at all, only in their parts.
bool haveOneShape(const Type& a, const Type& b) {
  return !a.isUnionType() && a.containedTypeSize() != 0 && areBuiltAlike(a, b);
}

// Equality, except that an error is the same as anything.
bool areSame(const Type& a, const Type& b) {
  if (&a == &b || a.is<ErrorType>() || b.is<ErrorType>()) return true;
  if (!(a.hasError() || b.hasError()) || !haveOneShape(a, b)) return false;
  return std::ranges::equal(a.containedTypes(), b.containedTypes(),
                            [](const TypePtr& x, const TypePtr& y) { return areSame(*x, *y); });
}

bool isNamedTupleClass(const Type& type) {
  const auto* class_type = type.cast<ClassType>();
  return class_type != nullptr && class_type->isNamedTuple();
}

// The type of the getter, or of the setter, that an attribute stands for. Null if there is none.
TypePtr accessorOf(const ClassType& owner, std::string_view name, bool assigns) {
  const std::optional<size_t> slot = owner.findAttribute(name);
  if (!slot || owner.isOpaque()) return nullptr;
  const TypePtr& type = owner.attributes()[*slot].type;
  if (!assigns) return FunctionType::create({}, type);
  if (owner.isNamedTuple() || owner.dataclassOptions().frozen) return nullptr;
  return FunctionType::create({type}, NoneType::get());
}

// One subtype query. The same rules decide and explain: given a `WhyNot`, the innermost failure
// fills it in, and each level adds its step to the path on the way out.
class Subtyping {
 public:
  enum class Classes : uint8_t { ByNameOnly, ByContentsToo };

  explicit Subtyping(Classes classes, WhyNot* why = nullptr) : classes_(classes), why_(why) {}

  bool holds(const Type& sub, const Type& super) {
    if (&sub == &super || sub.is<ErrorType>() || sub.is<NeverType>()) return true;
    if (super.is<ErrorType>() || super.isTop()) return true;
    if (const auto* members = sub.cast<UnionType>()) return everyMemberFits(*members, super);

    switch (super.kind()) {
      case TypeKind::OptionalType:
      case TypeKind::UnionType:
        return fitsSomeMember(sub, *super.expect<UnionType>());
      case TypeKind::ListType:
      case TypeKind::DictType:
      case TypeKind::SetType:
      case TypeKind::RRefType:
        if (sub.kind() != super.kind()) break;
        return areSame(sub, super) || failInvariance(sub, super);
      case TypeKind::FutureType:
      case TypeKind::AwaitType:
        if (sub.kind() != super.kind()) break;
        return partFits(*sub.containedType(0), *super.containedType(0), StepKind::Element, 0);
      case TypeKind::TupleType:
      case TypeKind::VarTupleType:
        return fitsTuple(sub, super);
      case TypeKind::FunctionType:
        if (!sub.is<FunctionType>()) break;
        return fitsFunction(*sub.expect<FunctionType>(), *super.expect<FunctionType>());
      case TypeKind::AbstractType:
        return fitsAbstract(sub, *super.expect<AbstractType>());
      case TypeKind::TensorType:
        if (!sub.is<TensorType>()) break;
        return sub.expect<TensorType>()->merge(*super.expect<TensorType>()) == &super ||
               fail(Rule::TensorDetail, sub, super);
      case TypeKind::ClassType:
        if (!sub.is<ClassType>()) break;
        return fitsClass(*sub.expect<ClassType>(), *super.expect<ClassType>());
      default:
        if (isInFamily(sub, super.kind())) return true;
    }
    return fail(Rule::Unrelated, sub, super);
  }

 private:
  using ClassPair = std::pair<const ClassType*, const ClassType*>;

  // What this query has learnt about classes and interfaces.
  struct Conformance {
    // The pairs being checked, and those proved on the assumption that they hold.
    absl::flat_hash_set<ClassPair> assumed;
    std::vector<ClassPair> assumed_in_order;
    absl::flat_hash_set<ClassPair> refuted;
  };

  // For the leaves that stand for several types.
  static bool isInFamily(const Type& type, TypeKind family) {
    switch (family) {
      case TypeKind::NumberType:
        return type.is<IntType>() || type.is<FloatType>() || type.is<ComplexType>();
      case TypeKind::AnyListType:
        return type.is<ListType>();
      case TypeKind::AnyTupleType:
        return type.is<TupleType>() || type.is<VarTupleType>() || isNamedTupleClass(type);
      case TypeKind::AnyClassType:
        return type.is<ClassType>() || type.is<AnyEnumType>();
      case TypeKind::AnyEnumType:
        return type.is<ClassType>() && type.expect<ClassType>()->isEnum();
      default:
        return false;
    }
  }

  bool holdsSilently(const Type& sub, const Type& super) {
    WhyNot* why = std::exchange(why_, nullptr);
    const bool result = holds(sub, super);
    why_ = why;
    return result;
  }

  bool partFits(const Type& sub, const Type& super, StepKind step, size_t index,
                std::string_view name = {}) {
    ++depth_;
    const bool result = holds(sub, super);
    --depth_;
    return result || failInside(step, index, name);
  }

  bool everyMemberFits(const UnionType& sub, const Type& super) {
    for (const TypePtr& member : sub.getTypes()) {
      if (!member->is<NoneType>() && !holds(*member, super)) return failMember(sub, member, super);
    }
    const bool holds_none = std::ranges::count(sub.getTypes(), NoneType::get()) != 0;
    return !holds_none || holdsSilently(*NoneType::get(), super) ||
           fail(Rule::MayBeNone, sub, super);
  }

  bool fitsSomeMember(const Type& sub, const UnionType& super) {
    const TypeArrayRef members = super.getTypes();
    if (std::find(members.begin(), members.end(), &sub) != members.end()) return true;
    const Type* lookalike = nullptr;
    int lookalikes = 0;
    for (const TypePtr& member : members) {
      if (holdsSilently(sub, *member)) return true;
      if (member->kind() == sub.kind()) {
        lookalike = member.get();
        ++lookalikes;
      }
    }
    // If only one member could have been meant, the best reason is why that one doesn't do.
    if (why_ != nullptr && lookalikes == 1) return holds(sub, *lookalike);
    return fail(Rule::NoMemberFits, sub, super);
  }

  // `super` is a tuple, of fixed length or not.
  bool fitsTuple(const Type& sub, const Type& super) {
    const auto* fixed = super.cast<TupleType>();
    if (sub.is<VarTupleType>()) {
      if (fixed != nullptr) return fail(Rule::TupleLength, sub, super);
      return partFits(*sub.containedType(0), *super.containedType(0), StepKind::Element, 0);
    }

    const auto* tuple = sub.cast<TupleType>();
    if (tuple == nullptr && !(classes_ == Classes::ByContentsToo && isNamedTupleClass(sub))) {
      return fail(Rule::Unrelated, sub, super);
    }
    const auto attributes =
        tuple != nullptr ? ArrayRef<ClassType::Attribute>() : sub.expect<ClassType>()->attributes();
    const size_t length = tuple != nullptr ? tuple->elements().size() : attributes.size();
    if (fixed != nullptr && fixed->elements().size() != length) {
      return fail(Rule::TupleLength, sub, super);
    }
    if (fixed != nullptr && fixed->isNamed() &&
        (tuple == nullptr || !tuple->isNamed() || tuple->name() != fixed->name() ||
         tuple->fieldNames() != fixed->fieldNames())) {
      return fail(Rule::TupleNames, sub, super);
    }
    for (size_t i = 0; i < length; ++i) {
      const Type& element = tuple != nullptr ? *tuple->elements()[i] : *attributes[i].type;
      const Type& expected = *super.containedType(fixed != nullptr ? i : 0);
      if (!partFits(element, expected, StepKind::TupleElement, i)) return false;
    }
    return true;
  }

  bool fitsAbstract(const Type& sub, const AbstractType& super) {
    const TypePtr seen = depth_ > kMaxDepthAtInterface ? nullptr : seenAs(sub, super.abstract());
    if (!seen) return fail(Rule::NotAbstract, sub, super);
    for (size_t i = 0; i < super.containedTypeSize(); ++i) {
      if (!argumentFits(*seen, super, i, super.varianceOf(i))) return false;
    }
    return true;
  }

  bool argumentFits(const Type& sub, const Type& super, size_t index, Variance variance) {
    const Type& given = *sub.containedType(index);
    const Type& wanted = *super.containedType(index);
    if (variance == Variance::Covariant)
      return partFits(given, wanted, stepInto(super, index), index);
    if (variance == Variance::Contravariant) return partFits(wanted, given, StepKind::Parameter, 0);
    if (areSame(given, wanted)) return true;
    fail(Rule::Invariant, given, wanted);
    if (why_ != nullptr) why_->container = &super;
    return failInside(stepInto(super, index), index);
  }

  bool fitsFunction(const FunctionType& sub, const FunctionType& super) {
    const TypeArrayRef accepted = sub.parameters();
    const TypeArrayRef passed = super.parameters();
    if (accepted.size() != passed.size()) return fail(Rule::ParameterCount, sub, super);
    for (size_t i = 0; i < passed.size(); ++i) {
      if (!partFits(*passed[i], *accepted[i], StepKind::Parameter, i)) return false;
    }
    return partFits(*sub.result(), *super.result(), StepKind::Result, 0);
  }

  bool fitsClass(const ClassType& sub, const ClassType& super) {
    const TypePtr items = sub.containerBase();
    const TypePtr wanted_items = super.containerBase();
    if (items && wanted_items && sub.derivesFrom(super) && !refines(*items, *wanted_items))
      return areSame(*items, *wanted_items) || failInvariance(*items, *wanted_items);
    if (areBuiltAlike(sub, super)) {
      for (size_t i = 0; i < super.containedTypeSize(); ++i) {
        if (!super.containedType(i)->is<AnyType>() &&
            !argumentFits(sub, super, i, super.variances()[i]))
          return false;
      }
      return true;
    }
    if (sub.derivesFrom(super)) return true;
    if (!super.isInterface() || classes_ == Classes::ByNameOnly) {
      return fail(Rule::NotDerived, sub, super);
    }
    if (depth_ > kMaxDepthAtInterface) return fail(Rule::TooDeep, sub, super);

    // An interface may mention itself, so the pair is assumed to hold while it is checked.
    if (conformance_ == nullptr) conformance_ = std::make_unique<Conformance>();
    auto& [assumed, assumed_in_order, refuted] = *conformance_;
    const ClassPair pair = {&sub, &super};
    if (why_ == nullptr && refuted.contains(pair)) return false;
    if (!assumed.insert(pair).second) return true;
    const size_t earlier = assumed_in_order.size();
    assumed_in_order.push_back(pair);
    if (hasMethodsOf(sub, super)) return true;

    for (; assumed_in_order.size() > earlier; assumed_in_order.pop_back()) {
      assumed.erase(assumed_in_order.back());
    }
    refuted.insert(pair);
    return false;
  }

  bool hasMethodsOf(const ClassType& sub, const ClassType& interface) {
    absl::InlinedVector<const ClassType*, 4> owners;
    for (const ClassType* owner = &interface; owner != nullptr; owner = owner->base())
      owners.push_back(owner);
    for (const ClassTypePtr& mixin : interface.mixins()) owners.push_back(mixin.get());
    for (const ClassType* owner : owners) {
      // Copied, since a look-up runs the compiler, which may add methods.
      for (const ClassType::Method& required : owner->methods().vec()) {
        if (required.is_accessor) {
          if (!hasAccessor(sub, interface, required)) return false;
          continue;
        }
        const std::optional<ClassType::Method> offered =
            sub.findMethod(required.name, required.type);
        if (!offered || offered->is_accessor)
          return fail(Rule::MissingMethod, sub, interface, required.name);
        if (!partFits(*offered->type, *required.type, StepKind::Method, 0, required.name)) {
          return false;
        }
        // A caller may pass arguments by the interface's names.
        const auto [wanted, given] =
            std::ranges::mismatch(required.parameter_names, offered->parameter_names);
        if (wanted != required.parameter_names.end() && given != offered->parameter_names.end()) {
          fail(Rule::ParameterName, sub, interface, *wanted);
          return failInside(StepKind::Method, 0, required.name);
        }
      }
    }
    return true;
  }

  bool hasAccessor(const ClassType& sub, const ClassType& interface,
                   const ClassType::Method& required) {
    const bool assigns = required.name.ends_with('=');
    const std::string name = required.name.substr(0, required.name.size() - (assigns ? 1 : 0));
    const std::optional<ClassType::Method> offered = sub.findMethod(required.name, required.type);
    const TypePtr type = !offered               ? accessorOf(sub, name, assigns)
                         : offered->is_accessor ? offered->type
                                                : nullptr;
    if (!type) return fail(assigns ? Rule::ReadOnly : Rule::MissingAttribute, sub, interface, name);
    if (type->is<ErrorType>() || required.type->is<ErrorType>()) return true;
    if (!assigns) {
      return partFits(*type->containedTypes().back(), *required.type->containedTypes().back(),
                      StepKind::Attribute, 0, name);
    }
    ++depth_;
    const bool fits = holdsSilently(*type, *required.type);
    --depth_;
    return fits || fail(Rule::AssignedAttribute, *type->containedType(0),
                        *required.type->containedType(0), name);
  }

  // These record a reason, if one is wanted, and give false.

  bool fail(Rule rule, const Type& sub, const Type& super, std::string_view name = {}) {
    if (why_ != nullptr) {
      *why_ = {.sub = &sub, .super = &super, .rule = rule, .name = std::string(name)};
    }
    return false;
  }

  bool failInside(StepKind step, size_t index, std::string_view name = {}) {
    if (why_ != nullptr) why_->path.insert(why_->path.begin(), {step, index, std::string(name)});
    return false;
  }

  // A reason that only says "`member` is something else" is better told of the whole union.
  bool failMember(const UnionType& sub, const TypePtr& member, const Type& super) {
    if (why_ != nullptr && why_->path.empty() &&
        (why_->rule == Rule::Unrelated || why_->rule == Rule::NoMemberFits)) {
      fail(Rule::UnionMember, sub, super);
      why_->member = member;
    }
    return false;
  }

  // Follows two containers of one kind down to their first difference.
  bool failInvariance(const Type& sub, const Type& super) {
    if (why_ == nullptr) return false;
    std::vector<WhyNot::Step> path;
    const Type* left = &sub;
    const Type* right = &super;
    while (haveOneShape(*left, *right) && !left->is<FunctionType>()) {
      size_t index = 0;
      const size_t count = left->containedTypeSize();
      while (index < count && areSame(*left->containedType(index), *right->containedType(index))) {
        ++index;
      }
      if (index == count) break;  // Tuples that differ only in their names.
      path.push_back({stepInto(*left, index), index});
      left = left->containedType(index).get();
      right = right->containedType(index).get();
    }
    fail(Rule::Invariant, *left, *right);
    why_->path = std::move(path);
    why_->container = &super;
    return false;
  }

  Classes classes_;
  int depth_ = 0;
  WhyNot* why_;
  std::unique_ptr<Conformance> conformance_;
};

}  // namespace

bool isNominalSubtype(const Type& sub, const Type& super) {
  return Subtyping(Subtyping::Classes::ByNameOnly).holds(sub, super);
}

bool Type::isOtherSubtypeOf(const Type& super) const {
  return Subtyping(Subtyping::Classes::ByContentsToo).holds(*this, super);
}

std::optional<WhyNot> whyNotSubtype(const Type& sub, const Type& super) {
  WhyNot why;
  if (Subtyping(Subtyping::Classes::ByContentsToo, &why).holds(sub, super)) return std::nullopt;
  return why;
}

bool Type::isSubtypeOfExt(const Type& super, std::ostream* why_not) const {
  if (why_not == nullptr) return isSubtypeOf(super);
  const std::optional<WhyNot> why = whyNotSubtype(*this, super);
  if (!why) return true;
  for (const std::string& line : why->describe()) *why_not << line << '\n';
  return false;
}

}  // namespace wick
