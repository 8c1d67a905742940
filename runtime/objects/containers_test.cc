// Str, Dict and Set against simple models, and with allocations that fail.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"
#include "wick/source/arena.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

// An instance with no program and no limits.
class ContainersTest : public testing::Test, public Vm {
 protected:
  ContainersTest() : Vm(Heap::kNoLimit) {}

  void TearDown() override { EXPECT_EQ(heap().bytesInUse(), 0); }

  Failure raise(ExceptionKind /*kind*/, Boxed /*argument*/) override { return {}; }
  Failure outOfMemory() override { return {}; }
  Owned<> call(const Function& /*function*/, std::span<const Boxed> /*arguments*/) override {
    return Failure{};
  }
  Owned<> call(const Closure& /*closure*/, std::span<const Boxed> /*arguments*/) override {
    return Failure{};
  }
  Result<> reachWorld(absl::FunctionRef<absl::Status(const World&)> /*use*/) override {
    return Failure{};
  }
  Failure raiseWithArguments(ExceptionKind kind, const Tuple& arguments) override {
    return raise(kind, Boxed(arguments));
  }
  Failure raiseAgain(Boxed /*exception*/) override { return {}; }
  Owned<Object> catchException(ExceptionKind /*kind*/) override { return Failure{}; }
  Result<Word> resume(Generator& /*generator*/, Boxed /*sent*/, Boxed /*thrown*/) override {
    return Failure{};
  }
  const Layout& layoutOf(const Type& /*type*/) override { return layout_; }
  Result<> print(std::string_view /*text*/) override { return {}; }
  std::string describe(const IValue& /*opaque*/, bool /*as_repr*/) override { return ""; }
  Owned<> askHost(absl::FunctionRef<absl::StatusOr<IValue>()> /*ask*/) override {
    return Failure{};
  }
  Result<> copyForHost(Boxed /*value*/, const TypePtr& /*type*/, IValue& /*out*/) override {
    return Failure{};
  }
  Result<> chargeSlowly(uint64_t /*steps*/) override { return {}; }

  size_t below(size_t limit) { return random_() % limit; }
  // One of few, which share their low bits. Some are too large for a Boxed word.
  int64_t collidingInt() { return (static_cast<int64_t>(below(120)) - 60) << 56; }

  Result<> fillContainers() {
    WICK_ASSIGN(const Owned<Dict> dict, Dict::make(*this, layout_));
    WICK_ASSIGN(const Owned<Set> set, Set::make(*this, layout_));
    for (int64_t i = 0; i < 30; ++i) {
      WICK_ASSIGN(const Owned<> number, box(std::numeric_limits<int64_t>::max() - i));
      WICK_ASSIGN(const Owned<Str> text, toRepr(*this, number.get()));
      WICK_TRY(dict->set(*this, text.get(), set.get()));
      WICK_TRY(set->add(*this, number.get()));
    }
    WICK_ASSIGN(const Owned<Dict> copy, Dict::make(*this, layout_));
    WICK_TRY(copy->update(*this, *dict));
    WICK_TRY(toRepr(*this, copy.get()));
    return {};
  }

  const Layout layout_ = {.tracked = false};
  std::mt19937_64 random_{2024};
};

TEST_F(ContainersTest, StrFindsEveryCodePointWhileItGrowsInPlace) {
  const std::vector<std::string> alphabet = {"a", "é", "語", "😀"};
  std::vector<std::string> model;
  Owned<Str> text = Str::make(*this, "");
  for (size_t round = 0; round < 600; ++round) {
    model.push_back(alphabet[round < 40 ? 0 : below(alphabet.size())]);
    const Owned<Str> part = Str::make(*this, model.back());
    const Boxed boxed = part.get();
    Boxed place = text.take();
    ASSERT_TRUE(Str::append(*this, place, {&boxed, 1}).ok());
    text = Owned<Str>(heap(), place);
    ASSERT_EQ(text->length, model.size());
    const size_t index = below(model.size());
    ASSERT_EQ(text->item(*this, index)->view(), model[index]);
  }
  Arena arena;
  const Str& constant = Str::makeImmortal(arena, text->view());
  EXPECT_EQ(constant.hash(), text->hash());
  for (size_t i = 0; i < model.size(); ++i) ASSERT_EQ(constant.view(i, i + 1), model[i]);
}

TEST_F(ContainersTest, StrRepairsBytesThatAreNotText) {
  EXPECT_EQ(Str::make(*this, "a\xFF\xC3")->view(), "a\uFFFD\uFFFD");
  EXPECT_EQ(toRepr(*this, Str::make(*this, "\xED\xA0\x80").get())->view(), R"('\ud800')");
}

TEST_F(ContainersTest, DictKeepsOrderThroughRemovals) {
  using Pair = std::pair<int64_t, int64_t>;
  std::vector<Pair> model;
  const Owned<Dict> dict = Dict::make(*this, layout_);
  for (int64_t round = 0; round < 3000; ++round) {
    const int64_t key = collidingInt();
    const auto known = std::ranges::find(model, key, &Pair::first);
    ASSERT_EQ(dict->findInt(key) != nullptr, known != model.end());
    if (known == model.end()) {
      ASSERT_TRUE(dict->set(*this, box(key).get(), Boxed::smallInt(round)).ok());
      model.emplace_back(key, round);
    } else {
      dict->remove(heap(), **dict->find(*this, box(key).get()));
      model.erase(known);
    }
  }
  std::vector<Pair> entries;
  for (int64_t at = dict->next(0); at >= 0; at = dict->next(at + 1)) {
    entries.emplace_back(dict->keyAt(at).asInt(), dict->valueAt(at).asInt());
  }
  EXPECT_EQ(entries, model);
}

TEST_F(ContainersTest, SetRemembersThroughRemovals) {
  std::set<int64_t> model;
  const Owned<Set> set = Set::make(*this, layout_);
  for (int round = 0; round < 3000; ++round) {
    const Owned<> item = box(collidingInt());
    const int64_t n = item.get().asInt();
    if (below(2) == 0) {
      ASSERT_TRUE(set->add(*this, item.get()).ok());
      model.insert(n);
    } else {
      ASSERT_EQ(*set->discard(*this, item.get(), hashInt(n)), model.erase(n) == 1);
    }
    ASSERT_EQ(set->size, model.size());
  }
  while (set->size != 0) ASSERT_EQ(model.erase(set->pop(*this).get().asInt()), 1);
}

TEST_F(ContainersTest, NothingLeaksWhicheverAllocationFails) {
  uint64_t failing = 0;
  do {
    heap().failAllocation(++failing);
  } while (!fillContainers().ok() && heap().bytesInUse() == 0);
  EXPECT_GT(failing, 60);
}

}  // namespace
}  // namespace wick::runtime
