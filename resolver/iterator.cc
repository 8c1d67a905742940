#include "wick/resolver/iterator.h"

#include "wick/resolver/emitter.h"

namespace wick {
namespace {

class PoisonIterator final : public Iterator {
 public:
  void addState(std::vector<FlowBuilder::Carried>& carried) const override {}
  Value* next(Emitter& emitter, FlowBuilder::Label& exhausted) override {
    emitter.exitIf(emitter.poison(), exhausted);
    return emitter.poison();
  }
  void advance(Emitter& emitter) override {}
};

}  // namespace

std::unique_ptr<Iterator> iteratePoison() { return std::make_unique<PoisonIterator>(); }

void forEach(Emitter& emitter, Iterator& iterator, const LoopSpec& loop, LoopBody body) {
  std::vector<FlowBuilder::Carried> carried(loop.carried.begin(), loop.carried.end());
  iterator.addState(carried);
  emitter.loop(carried, [&](FlowBuilder::Label& exhausted) {
    Value* item = iterator.next(emitter, exhausted);
    if (emitter.reachable()) body(item);
    if (emitter.reachable()) iterator.advance(emitter);
  });
  for (size_t i = loop.carried.size(); i < carried.size(); ++i) {
    emitter.bind(carried[i].variable, {});
  }
}

}  // namespace wick
