#pragma once

#include <memory>

#include "wick/frontend/check/class/object_class.h"

namespace wick::check {

// A class that derives from `list`, `dict` or `set`. See semantics/derived_container.h.
class ContainerClass final : public ObjectClass {
 public:
  ContainerClass(Module& module, const ClassHeader& header);

  bool isOrderedDict() const override { return is_ordered_dict_; }
  void finishBody(const ast::ClassDef& def) override;
  void complete() override;
  Members* instanceMembers() override { return inheriting_members_.get(); }

 private:
  Value* allocate(Context& context, const TypePtr& instance) override;
  void initializeByDefault(Context& context, Value* object, const Call& call) override;

  bool is_ordered_dict_;
  std::unique_ptr<Members> inheriting_members_;
};

}  // namespace wick::check
