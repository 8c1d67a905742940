#include "wick/tools/driver/explanations.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/source_loader.h"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/wick.h"

namespace wick::driver {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::IsEmpty;

// The host of the example of `host-error`. The manual quotes it.
class NoPrinting final : public Resolver {
 public:
  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    if (name != "print") return nullptr;
    Emitter& emitter = Emitter::of(function);
    emitter.error(Code::HostError, range, "a pricing rule can't print")
        .help("return the value instead");
    return std::make_shared<SimpleValue>(emitter.poison());
  }

  TypePtr resolveType(std::string_view name, SourceRange range) override { return nullptr; }
};

// An archive's example is the PyTorch call that writes it. These samples were written by the same.
CheckResult checkSavedBy(std::string_view call) {
  const char* path = call.starts_with("torch.jit.save(") ? "torch/archive/testdata/language.pt"
                     : call.starts_with("torch.save(")   ? "torch/archive/testdata/checkpoint.pt"
                                                         : "";
  return Environment().check(Archive::open(path).value());
}

CheckResult compileExample(Code code, std::string_view example) {
  if (code == Code::InvalidArchive) return checkSavedBy(example);

  MemorySourceLoader::Files files;
  std::string file_name = "example.py";
  for (const std::string_view line : absl::StrSplit(example, '\n')) {
    if (line.starts_with("# ") && line.ends_with(".py")) file_name = line.substr(2);
    absl::StrAppend(&files[file_name], line, "\n");
  }
  Script script(file_name, files[file_name]);
  script.module_name = file_name.substr(0, file_name.find('.'));

  CheckOptions options;
  options.loader = std::make_shared<MemorySourceLoader>(std::move(files));
  options.strict = code == Code::DynamicOperation;
  if (code == Code::HostError) options.resolver = std::make_shared<NoPrinting>();
  return Environment().compile(std::move(script), options);
}

std::vector<std::string_view> codesOf(const CheckResult& result) {
  std::vector<std::string_view> names;
  for (const Diagnostic& each : result.diagnostics()) names.push_back(codeName(each.code));
  return names;
}

TEST(ExplanationsTest, EachCodeHasAnExampleThatGivesItAndARepairThatIsClean) {
  for (const Code code : allCodes()) {
    SCOPED_TRACE(codeName(code));
    const Explanation explanation = explanationOf(code);
    EXPECT_THAT(explanation.meaning, EndsWith(".\n"));
    EXPECT_THAT(explanation.repaired, EndsWith("\n"));

    const CheckResult wrong = compileExample(code, explanation.wrong);
    EXPECT_THAT(codesOf(wrong), ElementsAre(codeName(code))) << wrong.report();
    const CheckResult repaired = compileExample(code, explanation.repaired);
    EXPECT_THAT(codesOf(repaired), IsEmpty()) << repaired.report();
  }
}

}  // namespace
}  // namespace wick::driver
