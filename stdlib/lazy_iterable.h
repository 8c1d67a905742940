#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/iteration.h"

namespace wick {

// The result of a function such as `zip`. It emits nothing until something iterates it.
class LazyIterable : public SugaredValue {
 public:
  explicit LazyIterable(std::string_view function) : function_(function) {}

  std::string kind() const override { return absl::StrCat("the result of `", function_, "`"); }
  Role role() const override { return Role::Iterator; }

 private:
  std::string_view function_;
};

// An iterator that draws on others, and steps them all together.
class CompoundIterator : public Iterator {
 public:
  CompoundIterator(Emitter& emitter, absl::Span<const Operand> iterables) {
    for (const Operand& iterable : iterables) sources_.push_back(emitIter(emitter, iterable));
  }

  void addState(std::vector<FlowBuilder::Carried>& carried) const override {
    for (const auto& source : sources_) source->addState(carried);
  }
  void advance(Emitter& emitter) override {
    for (const auto& source : sources_) source->advance(emitter);
  }

 protected:
  // The next item of each.
  std::vector<Operand> nextOfEach(Emitter& emitter, FlowBuilder::Label& exhausted) {
    std::vector<Operand> items;
    items.reserve(sources_.size());
    for (const auto& source : sources_) items.emplace_back(source->next(emitter, exhausted));
    return items;
  }

  std::vector<std::unique_ptr<Iterator>> sources_;
};

}  // namespace wick
