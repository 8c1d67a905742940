#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wick/resolver/operand.h"

namespace wick {

class Emitter;
struct Documentation;

// The attributes and methods of the values of a type. As in Python, operators, indexing, `len`,
// truth, conversions and `with` are methods: `__add__`, `__radd__`, `__getitem__`, `__enter__`.
class Members {
 public:
  virtual ~Members() = default;

  // An attribute or a property. Nothing is emitted or reported if there is none of this name.
  virtual std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) = 0;
  // False, likewise, if there is none.
  virtual bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) {
    return false;
  }
  virtual bool hasAttribute(const TypePtr& self, std::string_view name) = 0;

  // Whether reading the attribute runs code, which `hasattr` must then do too.
  virtual bool isProperty(std::string_view name) { return false; }
  // What `hasattr` gives, as a bool, if the type alone doesn't decide that. Otherwise null.
  virtual Value* testAttribute(Emitter& emitter, Value* self, std::string_view name) {
    return nullptr;
  }

  virtual bool hasMethod(const TypePtr& self, std::string_view name) = 0;
  // Only for a method that it has.
  virtual Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                             const Call& call) = 0;
  // As SugaredValue's, with positions counted after `self`.
  virtual TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                                std::string_view keyword) {
    return nullptr;
  }
  virtual bool acceptsRest(const TypePtr& self, std::string_view method) { return false; }
  // The type of a method as a value, if it has just one.
  virtual TypePtr boundMethodType(const TypePtr& self, std::string_view method) { return nullptr; }

  // Tensor's: a Tensor passed for an int, a float, a complex or a Scalar. Device's: a str passed
  // for a Device. Null if there is no such conversion.
  virtual Value* convertImplicitly(Emitter& emitter, Value* self, const TypePtr& to) {
    return nullptr;
  }

  // For suggestions.
  virtual std::vector<std::string> names(const TypePtr& self) = 0;
  // Fills in what an editor shows of a member that it has: see documentation.h.
  virtual void documentMember(const TypePtr& self, std::string_view name, Documentation& out) {}
};

}  // namespace wick
