#pragma once

#include <random>
#include <string>
#include <string_view>

namespace wick::fuzz {

// Makes one change to `input`, mostly to a whole word or line, so that a script often still
// parses. New material comes from itself or from `donor`. The result depends only on the arguments.
std::string mutate(std::string_view input, std::string_view donor, std::minstd_rand& random);

}  // namespace wick::fuzz
