#pragma once

#include "wick/resolver/sugared_value.h"

namespace wick {

// An IR value, for a Resolver to give back. It belongs to the function for which it was resolved.
class SimpleValue final : public SugaredValue {
 public:
  explicit SimpleValue(Value* value) : value_(value) {}

  std::string kind() const override;
  Role role() const override { return Role::Value; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override { return value_; }
  TypePtr valueType() const override { return value_->type(); }
  Operand attr(Emitter& emitter, std::string_view name) override;
  bool hasAttr(Emitter& emitter, std::string_view name) override;
  void setAttr(Emitter& emitter, std::string_view name, const Operand& value) override;
  Operand call(Emitter& emitter, const Call& call) override;
  std::optional<std::vector<Operand>> asTuple(Emitter& emitter) override;
  std::unique_ptr<Iterator> iter(Emitter& emitter) override;
  Value* len(Emitter& emitter) override;
  Operand getitem(Emitter& emitter, const Operand& index) override;

 private:
  Value* value_;
};

}  // namespace wick
