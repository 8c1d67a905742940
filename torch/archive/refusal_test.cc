// Files that are no archives, or are damaged, or ask for too much.

#include <cstdint>
#include <limits>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/torch/archive/container.h"
#include "wick/torch/archive/test_support.h"
#include "wick/wick.h"

namespace wick::archive::testing {
namespace {

using ::testing::HasSubstr;
using namespace std::string_literals;

// Each case is an input and a part of the message that it gets.
using Cases = std::vector<std::pair<std::string, std::string_view>>;

std::string firstError(const Archive& archive) {
  const CheckResult result = Frontend().check(archive);
  return result.ok() ? "no error" : result.diagnostics().front().message;
}

// Of a module with one attribute.
std::string errorFor(std::string_view type, const std::string& value) {
  return firstError(archiveOf(absl::StrCat("  x : ", type), text("x") + value,
                              {{"data/0", std::string(6 * sizeof(float), '\0')}}));
}

std::string repeat(std::string_view piece, int count) {
  std::string whole;
  for (int i = 0; i < count; ++i) whole += piece;
  return whole;
}

TEST(Refusal, SaysWhatAFileIs) {
  const std::string sound = fileBytes("weights.pt");
  std::string flipped = sound;
  flipped[flipped.find("_rebuild_tensor")] ^= 1;
  for (const auto& [bytes, expected] : Cases{
           {"", "the file is empty"},
           {"def f(): pass", "it is no zip file"},
           {sound.substr(0, sound.size() / 2), "truncated"},
           {sound.substr(0, sound.size() - 1), "truncated"},
           {flipped, "can't read `archive/data.pkl`: CRC error"},
           {fileBytes("checkpoint.pt"), "`torch.save` checkpoint"},
           {fileBytes("old_checkpoint.pt"), "`torch.save` checkpoint"},
           {"\x80\x04N.", "a Python pickle"},
           {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
           {"\x02\0\0\0\0\0\0\0{\"a\""s, "safetensors"},
           {zipOf({{"notes.txt", "hello"}}), "this zip file is not a TorchScript archive"},
           {zipOf({{"model.json", "{}"}, {"code/a.py", ""}}), "PyTorch 1.2 or older"},
           {zipOf({{"archive_format", "pt2"}}), "`torch.export`"},
           {zipOf({{"code/a.py", ""}, {"data.pkl", ""}}), "it has no `constants.pkl`"},
           {zipOf({{"zeros", std::string(2 * Container::kFreeSize, '\0')}}), "too large"},
       }) {
    EXPECT_THAT(firstError(Archive::fromBytes("model.pt", bytes)), HasSubstr(expected));
  }
  EXPECT_THAT(Archive::open("absent.pt").status().message(), HasSubstr("can't read `absent.pt`"));
}

TEST(Refusal, NamesAFormatThatItDoesNotKnow) {
  EXPECT_THAT(firstError(archiveOf("", "", {{"version", "11\n"}})), HasSubstr("has version 11"));
  EXPECT_THAT(firstError(archiveOf("", "", {{"version", "new"}})), HasSubstr("version is `new`"));
  EXPECT_THAT(firstError(archiveOf("", "", {{"byteorder", "big"}})), HasSubstr("order is `big`"));
}

TEST(Refusal, MalformedPickles) {
  for (const auto& [pickle, expected] : Cases{
           {"", "ends too soon"},
           {"X\xff\xff\xff\xff", "ends too soon"},
           {"cos\nsystem", "ends too soon"},
           {"\x80\x05N.", "protocol 2"},
           {"I1\n.", "opcode 0x49"},
           {".", "exactly one value"},
           {"N(\x85.", "lacks its operands"},
           {"Nt.", "lacks its mark"},
           {"h\x07.", "has not stored"},
           {"NNa.", "wrong kind"},
           {"}(Nu.", "key without a value"},
           {"\x8a\x09xxxxxxxxx.", "more than 64 bits"},
           {"N.", "holds no module"},
           {global("os", "system") + tuple(text("true")) + "R.", "`os.system` is not among"},
           {object("Absent", "") + ".", "no class `__torch__.Absent`"},
           {object("M", text("y") + "N") + ".", "`M` has no attribute `y`"},
       }) {
    EXPECT_THAT(firstError(archiveOf("", "", {{"data.pkl", pickle}})), HasSubstr(expected));
  }
}

TEST(Refusal, ValuesOfAnotherTypeThanDeclared) {
  EXPECT_THAT(errorFor("int", text("1")), HasSubstr("in `x`, expected `int`, found `str`"));
  EXPECT_THAT(errorFor("Tensor", "N"), HasSubstr("expected `Tensor`, found `None`"));
  EXPECT_THAT(errorFor("List[int]", list("\x88")), HasSubstr("expected `int`, found `bool`"));
  EXPECT_THAT(errorFor("Tuple[int, int]", tuple(integer(1))), HasSubstr("found `Tuple[int]`"));
  EXPECT_THAT(errorFor("str", text("\xff")), HasSubstr("not UTF-8"));
  EXPECT_THAT(firstError(archiveOf("  x : int")), HasSubstr("`x` has no value"));
  // Through its second name, None could be put among the ints.
  EXPECT_THAT(errorFor("Tuple[List[int], List[Optional[int]]]", tuple(list("") + "q\x01h\x01")),
              HasSubstr("expected `List[Optional[int]]`, found `List[int]`"));
}

TEST(Refusal, ValuesWithoutEnd) {
  EXPECT_THAT(errorFor("Any",
                       "]q\x01h\x01"
                       "a"),
              HasSubstr("contains itself"));
  EXPECT_THAT(errorFor("Any", repeat("]", 100'000) + repeat("a", 99'999)), HasSubstr("deep"));
  // Each list holds the one before it, twice or once.
  EXPECT_THAT(errorFor("Any", list("]q\x01" + repeat("](h\x01h\x01"
                                                     "eq\x01",
                                                     60))),
              HasSubstr("holds more than"));
  EXPECT_THAT(errorFor("Any", list("]q\x01" + repeat("](h\x01"
                                                     "eq\x01",
                                                     200))),
              HasSubstr("deep"));
}

TEST(Refusal, TensorsOutsideTheirStorage) {
  constexpr int64_t kMax = std::numeric_limits<int64_t>::max();
  const auto pair = [](int64_t a, int64_t b) { return integer(a) + integer(b); };
  for (const auto& [value, expected] : Cases{
           {tensor(0, pair(2, 3), pair(3, 1)), "no error"},
           {tensor(5, pair(1000, 1), pair(0, 77)), "no error"},
           {tensor(99, pair(0, 3), pair(3, 1)), "no error"},
           {tensor(1, pair(2, 3), pair(3, 1)), "does not fit its storage of 6 elements"},
           {tensor(6, "", ""), "does not fit"},
           {tensor(-1, "", ""), "impossible"},
           {tensor(0, pair(2, -3), pair(3, 1)), "impossible"},
           {tensor(5, integer(2), integer(-1)), "impossible"},
           {tensor(0, pair(2, 3), integer(1)), "impossible"},
           {tensor(0, integer(5), integer(int64_t{1} << 62)), "too large"},
           {tensor(kMax, integer(2), integer(1)), "too large"},
           {tensor(0, pair(kMax, kMax), pair(0, 0)), "too large"},
           {tensor(0, repeat(integer(1), 65), repeat(integer(1), 65)), "more than 64 dimensions"},
           {tensor(0, "N", "N"), "not described as TorchScript does"},
       }) {
    EXPECT_THAT(errorFor("Tensor", value), HasSubstr(expected));
  }
  EXPECT_THAT(firstError(archiveOf("  x : Tensor", text("x") + tensor(0, "", ""))),
              HasSubstr("`data/0`, is missing"));
}

TEST(Refusal, MistakesInTheCodeAreShownThere) {
  const CheckResult result =
      Frontend().check(archiveOf("  def forward(self: __torch__.M) -> int:\n    return \"one\""));
  EXPECT_THAT(result.report(), HasSubstr("model.pt/code/__torch__.py:4"));
}

// Whatever still checks must also load and run.
TEST(Refusal, DamagedPicklesAreRefusedOrHarmless) {
  std::mt19937 random(1);
  for (const char* name : {"language.pt", "weights.pt"}) {
    absl::StatusOr<Container> container =
        Container::open(Archive::fromBytes(name, fileBytes(name)));
    ASSERT_TRUE(container.ok());
    Records sound;
    for (const char* folder : {"code", "data"}) {
      for (const std::string_view record : container->namesIn(folder)) {
        sound.emplace(record, *container->readText(record));
      }
    }
    for (const char* record : {"data.pkl", "constants.pkl"}) {
      sound.emplace(record, *container->readText(record));
    }
    int refused = 0;
    constexpr int kTrials = 150;
    for (int trial = 0; trial < kTrials; ++trial) {
      Records records = sound;
      std::string& pickle = records["data.pkl"];
      pickle[random() % pickle.size()] = pickle[random() % pickle.size()];
      const CompileResult result =
          Environment().compile(archiveOf("", "", records), {.expression = "training"});
      refused += result.ok() ? 0 : 1;
      if (result.ok()) {
        EXPECT_THAT(*Instance(*result.program()).run(), ::testing::AnyOf("True", "False"));
      }
    }
    EXPECT_GT(refused, kTrials / 2);
    EXPECT_LT(refused, kTrials);
  }
}

}  // namespace
}  // namespace wick::archive::testing
