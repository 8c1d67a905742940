#include "wick/backends/aten/tensor_text.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "fmt/format.h"

namespace wick::aten {
namespace {

constexpr std::string_view kOpening = "tensor(";
constexpr size_t kLineWidth = 80;

// The text of each element, and the width by which lines are filled.
struct Cells {
  void pad() {
    for (std::string& text : texts) text = fmt::format("{:>{}}", text, width);
  }

  std::vector<std::string> texts;
  size_t width = 1;
};

template <typename T>
Cells cellsOf(const std::vector<T>& values) {
  Cells cells;
  for (const T value : values) {
    if constexpr (std::is_same_v<T, bool>) {
      cells.texts.emplace_back(value ? "True" : "False");
    } else {
      cells.texts.push_back(absl::StrCat(value));
    }
    cells.width = std::max(cells.width, cells.texts.back().size());
  }
  cells.pad();
  return cells;
}

// All share one notation and one width, in which zeros, infinities and NaN have no say.
Cells cellsOf(const std::vector<double>& values) {
  const auto counts = [](double value) { return value != 0 && std::isfinite(value); };
  double least = std::numeric_limits<double>::infinity();
  double greatest = 0;
  bool are_whole = true;
  for (const double value : values) {
    if (!counts(value)) continue;
    least = std::min(least, std::abs(value));
    greatest = std::max(greatest, std::abs(value));
    are_whole &= value == std::ceil(value);
  }
  const bool is_scientific = greatest / least > 1000 || greatest > 1e8 || least < 1e-4;

  Cells cells;
  for (const double value : values) {
    cells.texts.push_back(std::isnan(value) ? "nan"
                          : is_scientific   ? fmt::format("{:.4e}", value)
                          : are_whole       ? fmt::format("{:#.0f}", value)
                                            : fmt::format("{:.4f}", value));
    if (counts(value)) cells.width = std::max(cells.width, cells.texts.back().size());
  }
  cells.pad();
  return cells;
}

Cells cellsOf(const std::vector<std::complex<double>>& values) {
  std::vector<double> reals;
  std::vector<double> imaginaries;
  for (const std::complex<double>& value : values) {
    reals.push_back(value.real());
    imaginaries.push_back(value.imag());
  }
  Cells cells = cellsOf(reals);
  const Cells imaginary = cellsOf(imaginaries);
  for (size_t i = 0; i < values.size(); ++i) {
    const std::string_view part = absl::StripLeadingAsciiWhitespace(imaginary.texts[i]);
    absl::StrAppend(&cells.texts[i], part.starts_with('-') ? "" : "+", part, "j");
  }
  cells.width += imaginary.width + 1;
  return cells;
}

// Writes cells in nested brackets.
class Grid {
 public:
  Grid(const std::vector<int64_t>& shape, Cells cells, std::string& out)
      : shape_(shape), cells_(std::move(cells)), out_(out) {
    double count = 1;
    for (const int64_t size : shape) count *= static_cast<double>(size);
    is_summary_ = count > kSummaryThreshold;
  }

  void write(size_t dimension) {
    if (dimension == shape_.size()) {
      out_ += cells_.texts[next_++];
      return;
    }
    const bool has_gap = is_summary_ && shape_[dimension] > 2 * kEdgeItems;
    const int64_t count = has_gap ? 2 * kEdgeItems + 1 : shape_[dimension];
    const size_t inner_dimensions = shape_.size() - dimension - 1;
    const size_t indent = kOpening.size() + dimension;
    const size_t per_line =
        inner_dimensions > 0 ? 1 : std::max<size_t>(1, (kLineWidth - indent) / (cells_.width + 2));

    out_ += '[';
    for (int64_t i = 0; i < count; ++i) {
      if (i % per_line != 0) {
        out_ += ", ";
      } else if (i > 0) {
        out_.append(",").append(std::max<size_t>(inner_dimensions, 1), '\n');
        out_.append(indent + 1, ' ');
      }
      if (has_gap && i == kEdgeItems) {
        out_ += inner_dimensions > 0 ? "..." : " ...";
      } else {
        write(dimension + 1);
      }
    }
    out_ += ']';
  }

 private:
  const std::vector<int64_t>& shape_;
  Cells cells_;
  std::string& out_;
  bool is_summary_;
  size_t next_ = 0;
};

}  // namespace

std::string TensorText::str() const {
  std::string out(kOpening);
  if (!elements) {
    out += "...";
  } else if (Cells cells = std::visit([](const auto& all) { return cellsOf(all); }, *elements);
             cells.texts.empty()) {
    out += "[]";
  } else {
    Grid(shape, std::move(cells), out).write(0);
  }

  // The last line of the elements counts as two longer than it is.
  size_t column = out.size() - (out.rfind('\n') + 1) + 2;
  for (const std::string& note : notes) {
    const bool fits = column + 2 + note.size() <= kLineWidth;
    absl::StrAppend(&out, fits ? ", " : ",\n" + std::string(kOpening.size(), ' '), note);
    column = (fits ? column + 2 : kOpening.size()) + note.size();
  }
  return out + ")";
}

std::string sizeNote(const std::vector<int64_t>& shape) {
  return absl::StrCat("size=(", absl::StrJoin(shape, ", "), shape.size() == 1 ? ",)" : ")");
}

}  // namespace wick::aten
