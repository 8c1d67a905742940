#pragma once

#include <optional>
#include <string_view>

#include "wick/frontend/check/class/instance_members.h"

namespace wick::check {

// What a value of a protocol's type can do. It may be an object of the host's, which has no table
// of methods, and so answers through its entries.
class ProtocolMembers final : public InstanceMembers {
 public:
  using InstanceMembers::InstanceMembers;

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override;
  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override;
  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override;
};

}  // namespace wick::check
