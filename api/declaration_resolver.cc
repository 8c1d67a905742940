// How a script sees what a host has declared.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "wick/api/declarations.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Kind = Declaration::Kind;

SugaredValuePtr sugarFor(const Declarations& all, const Declaration* declaration);

bool belongsToObjects(const Declaration& declaration) {
  return declaration.kind == Kind::Method || declaration.kind == Kind::Field;
}

void documentDeclaration(const Declaration& declaration, Documentation& out) {
  out.overloads = declaration.schemas;
  out.remark = declaration.remark;
}

Value* emitAccess(Emitter& emitter, const FunctionSchema& schema, Builder::Inputs inputs) {
  return emitter.emit(Op::Operator, inputs, schema.resultType(), {.schema = &schema});
}

void assignField(Emitter& emitter, Value* self, Overloads accessors, const Operand& value) {
  const auto field = [&] {
    const std::string& name = accessors.front()->name();
    return absl::StrCat("`", accessors.front()->arguments().front().type()->annotation_str(),
                        name.substr(name.rfind('.')), "`");
  };
  if (accessors.size() == 1) {
    emitter.error(Code::ReadOnly, absl::StrCat(field(), " can't be assigned to"))
        .note("the host makes it read-only");
    return;
  }
  const FunctionSchema& setter = *accessors.back();
  const auto assign = [&] {
    const Operand plain = withoutHostView(emitter, value, /*is_deep=*/true);
    Value* converted = convert(emitter, plain, setter.arguments().back().type(), field);
    emitAccess(emitter, setter, {self, converted});
  };
  if (!isHostView(value) || value.value->type() != accessors.front()->resultType()) return assign();
  // `object.items += more` stores a view where it already is.
  Value* is_same = emitIs(emitter, emitAccess(emitter, *accessors.front(), {self}), value);
  emitter.ifThen(emitter.emit(Op::Not, {is_same}, BoolType::get()), assign);
}

class DeclaredConstant final : public SugaredValue {
 public:
  explicit DeclaredConstant(const Declaration& constant) : constant_(constant) {}

  std::string kind() const override { return absl::StrCat("constant `", constant_.name(), "`"); }
  Role role() const override { return Role::Value; }
  TypePtr valueType() const override { return constant_.type; }
  std::optional<IValue> constant() const override { return constant_.value; }
  void document(Documentation& out) override { out.remark = constant_.remark; }

  // An Optional stays one whatever it holds, so that what checks doesn't depend on its value.
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    const TypePtr& type = constant_.type;
    if (!type->isUnionType()) return emitter.constant(constant_.value, type);
    return emitter.refine(emitter.constant(constant_.value, constant_.value.type()), type);
  }

 private:
  const Declaration& constant_;
};

class DeclaredVariable final : public SugaredValue {
 public:
  explicit DeclaredVariable(const Declaration& variable)
      : getter_(*variable.schemas.front()), remark_(variable.remark) {}

  std::string kind() const override { return absl::StrCat("variable `", getter_.name(), "`"); }
  Role role() const override { return Role::Value; }
  TypePtr valueType() const override { return getter_.resultType(); }
  void document(Documentation& out) override { out.remark = remark_; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    return emitAccess(emitter, getter_, {});
  }

 private:
  const FunctionSchema& getter_;
  const Remark& remark_;
};

class DeclaredFunction final : public OperatorValue {
 public:
  explicit DeclaredFunction(const Declaration& function)
      : OperatorValue(function.qualified_name, function.schemas), function_(function) {}

  void document(Documentation& out) override { documentDeclaration(function_, out); }

 private:
  const Declaration& function_;
};

class DeclaredEnum final : public SugaredValue, private Members {
 public:
  explicit DeclaredEnum(const Declaration& declaration)
      : type_(declaration.type->expect<ClassType>()), remark_(declaration.remark) {}

  std::string kind() const override { return absl::StrCat("enum `", type_->name(), "`"); }
  TypePtr asType() override { return type_; }
  void document(Documentation& out) override { out.remark = remark_; }
  Members* instanceMembers() override { return this; }

  Operand call(Emitter& emitter, const Call& call) override {
    if (call.positional.size() == 1 && call.keywords.empty()) {
      return emitter.emit(Op::EnumFromValue, {valueOf(emitter, call.positional[0])}, type_);
    }
    emitter.error(Code::ArgumentMismatch,
                  absl::StrCat("`", type_->name(), "` takes one argument, a member's value"));
    return emitter.poison();
  }

  Operand getitem(Emitter& emitter, const Operand& index) override {
    const auto place = [] { return std::string("a member's name"); };
    return emitter.emit(Op::EnumFromName, {convert(emitter, index, StringType::get(), place)},
                        type_);
  }

  Value* len(Emitter& emitter) override {
    return emitter.integer(static_cast<int64_t>(type_->enumMembers().size()));
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    std::vector<Value*> members;
    members.reserve(type_->enumMembers().size());
    while (members.size() < type_->enumMembers().size()) {
      members.push_back(emitter.constant(IValue::enumMember(type_, members.size())));
    }
    return emitIter(emitter, emitter.emit(Op::ListConstruct, members, ListType::create(type_)));
  }

  SugaredValuePtr member(std::string_view name) override {
    const std::optional<size_t> index = type_->findEnumMember(name);
    return index ? std::make_shared<ConstantValue>(IValue::enumMember(type_, *index)) : nullptr;
  }

  std::vector<std::string> memberNames() override {
    std::vector<std::string> names;
    for (const ClassType::EnumMember& member : type_->enumMembers()) names.push_back(member.name);
    return names;
  }

 private:
  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (name == "name") return emitter.emit(Op::EnumName, {self}, StringType::get());
    if (name != "value") return std::nullopt;
    return emitter.emit(Op::EnumValue, {self}, type_->enumMembers().front().value.type());
  }
  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return name == "name" || name == "value";
  }
  std::vector<std::string> names(const TypePtr& self) override { return {"name", "value"}; }

  // There are no methods.
  bool hasMethod(const TypePtr& self, std::string_view name) override { return false; }
  Operand callMethod(Emitter& emitter, Value*, std::string_view, const Call&) override {
    return emitter.poison();
  }

  ClassTypePtr type_;
  const Remark& remark_;
};

class DeclaredNamespace : public SugaredValue {
 public:
  DeclaredNamespace(const Declarations& all, const Declaration& self) : all_(all), self_(self) {}

  std::string kind() const override { return absl::StrCat("module `", self_.qualified_name, "`"); }
  Role role() const override { return Role::Module; }
  SugaredValuePtr member(std::string_view name) override { return sugarFor(all_, find(name)); }
  std::vector<std::string> memberNames() override { return namesOf(/*objects=*/false); }
  void document(Documentation& out) override { documentDeclaration(self_, out); }

 protected:
  const Declaration& declaration() const { return self_; }

  const Declarations& all() const { return all_; }
  const Declaration* find(std::string_view name) const { return all_.findMember(self_, name); }

  std::vector<std::string> namesOf(bool objects) const {
    std::vector<std::string> names;
    for (const Declaration* owner = &self_; owner != nullptr; owner = owner->base) {
      for (const Declaration* member : owner->members) {
        if (belongsToObjects(*member) == objects) names.emplace_back(member->name());
      }
    }
    return names;
  }

 private:
  const Declarations& all_;
  const Declaration& self_;
};

// A namespace that is also a type, and says what its objects can do.
class DeclaredClass final : public DeclaredNamespace, private Members {
 public:
  using DeclaredNamespace::DeclaredNamespace;

  std::string kind() const override { return absl::StrCat("class `", declaration().name(), "`"); }
  Role role() const override { return Role::Function; }
  TypePtr asType() override { return declaration().type; }
  Members* instanceMembers() override { return this; }

  Operand call(Emitter& emitter, const Call& call) override {
    const Declaration& self = declaration();
    if (!self.schemas.empty()) {
      return emitOperator(emitter, self.name(), self.schemas, nullptr, call, Conventions::Python);
    }
    emitter.error(Code::NotCallable, absl::StrCat("a script can't make a `", self.name(), "`"))
        .note("the host gives this class no constructor");
    return emitter.poison();
  }

  TypePtr parameterType(size_t position, std::string_view keyword) override {
    return commonParameterType(declaration().schemas, nullptr, position, keyword);
  }

 private:
  // Empty if there is no such member.
  Overloads schemasOf(Kind kind, std::string_view name) const {
    const Declaration* member = find(name);
    return member != nullptr && member->kind == kind ? Overloads(member->schemas) : Overloads();
  }

  // The classes under `owner` that bind the name anew, each before its own base.
  void addOverriders(const Declaration& owner, std::string_view name,
                     std::vector<const Declaration*>& found) const {
    for (const Declaration* subclass : owner.subclasses) {
      addOverriders(*subclass, name, found);
      if (all().find(qualify(subclass->qualified_name, name)) != nullptr) found.push_back(subclass);
    }
  }

  // Emits `use` for the member of the object's real class. It is given the schemas of that member.
  Value* byRealClass(Emitter& emitter, Value* self, Kind kind, std::string_view name,
                     absl::FunctionRef<Value*(Value*, Overloads)> use) const {
    std::vector<const Declaration*> overriders;
    addOverriders(declaration(), name, overriders);
    if (overriders.empty()) return use(self, schemasOf(kind, name));
    const Variable result = emitter.declare();
    emitter.scope([&](Emitter::Label& done) {
      for (const Declaration* subclass : overriders) {
        const Declaration& member = *all().findMember(*subclass, name);
        const Payload tested = emitter.graph().keep(subclass->type);
        emitter.ifThen(emitter.emit(Op::IsInstance, {self}, BoolType::get(), tested), [&] {
          if (member.kind != kind) {
            return emitter.raise("TypeError",
                                 emitter.string(absl::StrCat("`", member.qualified_name,
                                                             "` is another kind of member")));
          }
          emitter.assign(result, use(emitter.refine(self, subclass->type), member.schemas));
          emitter.exit(done);
        });
      }
      emitter.assign(result, use(self, schemasOf(kind, name)));
    });
    return emitter.take(result);
  }

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (schemasOf(Kind::Field, name).empty()) return std::nullopt;
    return byRealClass(emitter, self, Kind::Field, name, [&](Value* object, Overloads accessors) {
      return emitAccess(emitter, *accessors.front(), {object});
    });
  }

  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    if (schemasOf(Kind::Field, name).empty()) return false;
    byRealClass(emitter, self, Kind::Field, name, [&](Value* object, Overloads accessors) {
      assignField(emitter, object, accessors, value);
      return emitter.none();
    });
    return true;
  }

  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return !schemasOf(Kind::Field, name).empty();
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return !schemasOf(Kind::Method, name).empty();
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (declaration().isInterface()) {
      const std::optional<Match> match = matchOverloads(
          emitter, name, schemasOf(Kind::Method, name), self, call, Conventions::Python);
      if (!match) return emitter.poison();
      return emitter.emit(Op::CallMethod, match->inputs, match->result, emitter.graph().keep(name));
    }
    return byRealClass(emitter, self, Kind::Method, name, [&](Value* object, Overloads overloads) {
      return emitOperator(emitter, overloads.front()->name(), overloads, object, call,
                          Conventions::Python);
    });
  }

  TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                        std::string_view keyword) override {
    return commonParameterType(schemasOf(Kind::Method, method), self, position, keyword);
  }

  std::vector<std::string> names(const TypePtr& self) override { return namesOf(/*objects=*/true); }

  void documentMember(const TypePtr& self, std::string_view name, Documentation& out) override {
    if (const Declaration* member = find(name)) documentDeclaration(*member, out);
  }
};

SugaredValuePtr sugarFor(const Declarations& all, const Declaration* declaration) {
  if (declaration == nullptr) return nullptr;
  switch (declaration->kind) {
    case Kind::Namespace:
      return std::make_shared<DeclaredNamespace>(all, *declaration);
    case Kind::Class:
      return std::make_shared<DeclaredClass>(all, *declaration);
    case Kind::Enum:
      return std::make_shared<DeclaredEnum>(*declaration);
    case Kind::Constant:
      return std::make_shared<DeclaredConstant>(*declaration);
    case Kind::Variable:
      return std::make_shared<DeclaredVariable>(*declaration);
    case Kind::Function:
    case Kind::Method:  // as in Python, `Order.total(order)`
      return std::make_shared<DeclaredFunction>(*declaration);
    case Kind::Field:
      break;
  }
  return nullptr;
}

class DeclarationResolver final : public Resolver {
 public:
  explicit DeclarationResolver(std::shared_ptr<const Declarations> all) : all_(std::move(all)) {}

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction&, SourceRange) override {
    return sugarFor(*all_, all_->find(name));
  }

  TypePtr resolveType(std::string_view name, SourceRange) override {
    const Declaration* declaration = all_->find(name);
    const bool is_type = declaration != nullptr &&
                         (declaration->kind == Kind::Class || declaration->kind == Kind::Enum);
    return is_type ? declaration->type : nullptr;
  }

 private:
  std::shared_ptr<const Declarations> all_;
};

}  // namespace

ResolverPtr makeDeclarationResolver(std::shared_ptr<const Declarations> declarations) {
  return std::make_shared<DeclarationResolver>(std::move(declarations));
}

}  // namespace wick
