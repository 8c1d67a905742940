// The Mersenne Twister. Its state is a list of 624 words and then the index of the next to use, as
// `random.getstate()` shows it.

#include <algorithm>
#include <random>

#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {
namespace {

using Twister = std::mt19937;

// It doesn't temper, so its outputs are the words of its next state.
using UntemperedTwister = std::mersenne_twister_engine<
    uint64_t, Twister::word_size, Twister::state_size, Twister::shift_size, Twister::mask_bits,
    Twister::xor_mask, 0, 0, 0, 0, 0, 0, Twister::word_size, Twister::initialization_multiplier>;

// A seed sequence that gives a saved state as it is.
struct SavedState {
  using result_type = uint32_t;

  template <typename Iterator>
  void generate(Iterator begin, Iterator end) const {
    std::transform(words, words + (end - begin), begin,
                   [](Word word) { return static_cast<uint32_t>(word.integer); });
  }

  const Word* words;
};

Result<int64_t> randomWord(Vm& vm, List& state) {
  if (state.size != Twister::state_size + 1)
    return raiseValueError(vm, "state vector is the wrong size");
  int64_t& index = state.items[Twister::state_size].integer;
  if (static_cast<uint64_t>(index) >= Twister::state_size) {
    SavedState saved = {state.items};
    UntemperedTwister twister(saved);
    for (Word& word : state.words().first(Twister::state_size))
      word.integer = static_cast<int64_t>(twister());
    index = 0;
  }
  auto word = static_cast<uint32_t>(state.items[index++].integer);
  word ^= word >> Twister::tempering_u;
  word ^= (word << Twister::tempering_s) & Twister::tempering_b;
  word ^= (word << Twister::tempering_t) & Twister::tempering_c;
  return int64_t{word ^ (word >> Twister::tempering_l)};
}

// 27 bits of one word and 26 of the next, as in the algorithm's reference code.
Result<double> randomFloat(Vm& vm, List& state) {
  WICK_ASSIGN(const int64_t high, randomWord(vm, state));
  WICK_ASSIGN(const int64_t low, randomWord(vm, state));
  return static_cast<double>((high >> 5 << 26) + (low >> 6)) * 0x1p-53;
}

}  // namespace

WICK_NATIVE(RandomWord, randomWord);
WICK_NATIVE(RandomFloat, randomFloat);

}  // namespace wick::runtime
