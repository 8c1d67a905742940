#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/iteration.h"

namespace wick {

// The result of a function such as `zip`. A loop that consumes it at once has its steps fused in.
// As a value it is an iterator, whose frame runs that same loop. So a subclass must refer to no IR
// value except through `sources_` and `arguments_`, which are moved into that frame.
class LazyIterable : public SugaredValue {
 public:
  LazyIterable(std::string_view function, absl::Span<const Operand> sources,
               absl::Span<const Operand> arguments = {})
      : sources_(sources.begin(), sources.end()),
        arguments_(arguments.begin(), arguments.end()),
        function_(function) {}

  std::string kind() const override;
  Role role() const override { return Role::Iterator; }
  Value* asValue(Emitter& emitter, const TypePtr& expected) override;

 protected:
  std::vector<Operand> sources_;  // what it iterates
  std::vector<Operand> arguments_;

 private:
  std::string_view function_;
};

// `function(arguments...)`, on behalf of an iterator. As in Python, a StopIteration that it raises
// ends the iteration.
Value* callForItem(Emitter& emitter, const Operand& function, absl::Span<const Operand> arguments,
                   FlowBuilder::Label& exhausted);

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
