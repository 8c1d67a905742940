#include "wick/api/container_view.h"

#include "absl/strings/str_cat.h"
#include "wick/api/host_error.h"

namespace wick::internal {

absl::Status AnyView::refusal() const {
  const bool is_gone = address() == nullptr;
  return scriptException(is_gone ? ExceptionKind::ReferenceError : ExceptionKind::TypeError,
                         absl::StrCat("this `", view_type_->annotation_str(), "` ",
                                      is_gone ? whyGone() : "is read-only"));
}

absl::Status AnyView::refuseResizing() {
  return scriptException(ExceptionKind::TypeError, "the length of a lent span can't change");
}

const std::shared_ptr<PartTable>& AnyView::itemTable() {
  if (table()) return table();
  if (!own_table_) own_table_ = std::make_shared<PartTable>();
  return own_table_;
}

}  // namespace wick::internal
