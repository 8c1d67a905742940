#include "wick/tools/driver/explanations.h"

#include "wick/source/diagnostic_code.h"

namespace wick::driver {

Explanation explanationOf(Code code) {
  switch (code) {
// Each text opens with a line break, which is dropped.
#define WICK_EXPLANATION(enumerator, meaning, wrong, repaired) \
  case Code::enumerator:                                       \
    return {&(meaning)[1], &(wrong)[1], &(repaired)[1]};
#include "wick/tools/driver/explanations.def"
    default:
      return {};
  }
}

}  // namespace wick::driver
