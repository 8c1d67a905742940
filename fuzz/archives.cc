// The targets whose input is an archive, or one of its pickles.
//
// A change to a zip would seldom get past its checksums. So, unless an input starts as a zip does,
// it is the records in the clear, each after a line `### NAME`, and the zip is made from those.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/algorithm/container.h"
#include "absl/base/no_destructor.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "wick/archive/tensor_loader.h"
#include "wick/fuzz/promises.h"
#include "wick/fuzz/target.h"
#include "wick/tools/file_test/support.h"
#include "wick/torch/archive/container.h"
#include "wick/torch/archive/pickle.h"
#include "wick/torch/archive/test_support.h"
#include "wick/torch/archive/value_reader.h"
#include "wick/wick.h"

namespace wick::fuzz {
namespace {

using archive::Container;
using archive::testing::Records;
using archive::testing::zipOf;

constexpr std::string_view kHeading = "\n### ";

// Holds each tensor to the promises that a real backend relies on.
class CheckingLoader final : public TensorLoader {
 public:
  absl::StatusOr<Storage> allocate(size_t size) const override {
    const auto bytes = std::make_shared<std::vector<std::byte>>(size);
    return Storage{bytes, bytes->data(), size};
  }

  absl::StatusOr<IValue> makeTensor(const Storage& storage,
                                    const TensorDescriptor& tensor) const override {
    require(tensor.sizes.size() == tensor.strides.size(), "each dimension has a stride");
    if (!absl::c_linear_search(tensor.sizes, 0)) {
      int64_t last = tensor.offset;
      for (size_t i = 0; i < tensor.sizes.size(); ++i) {
        require(tensor.sizes[i] > 0 && tensor.strides[i] >= 0, "no size or stride is negative");
        last += (tensor.sizes[i] - 1) * tensor.strides[i];
      }
      require(tensor.offset >= 0 && std::cmp_less(last, storage.size / elementSize(tensor.dtype)),
              "a tensor lies inside its storage");
    }
    return IValue::opaque(TensorType::get(), storage.handle);
  }

  absl::StatusOr<IValue> restoreObject(const ClassTypePtr& type,
                                       const IValue& state) const override {
    return IValue::opaque(type, std::make_shared<IValue>(state));
  }
};

const Environment& environment() {
  static const absl::NoDestructor<Environment> shared(
      EnvironmentBuilder().setTensorLoader(std::make_shared<CheckingLoader>()).build().value());
  return *shared;
}

// The bytes of each archive that the tests have.
std::vector<std::string> sampleZips() {
  std::vector<std::string> zips;
  for (const std::filesystem::path& file : file_test::filesIn("torch/archive/testdata")) {
    if (file.extension() == ".pt") zips.push_back(file_test::contentsOf(file));
  }
  return zips;
}

// None if it is no TorchScript archive.
Records recordsOf(const std::string& zip) {
  absl::StatusOr<Container> container = Container::open(Archive::fromBytes("model.pt", zip));
  if (!container.ok()) return {};
  Records records = {{"version", absl::StrCat(container->version())}};
  std::vector<std::string_view> names = {"data.pkl", "constants.pkl"};
  for (const std::string_view folder : {"code", "data", "constants"}) {
    absl::c_copy(container->namesIn(folder), std::back_inserter(names));
  }
  for (const std::string_view name : names) {
    records.emplace(name, container->readText(name).value());
  }
  return records;
}

std::vector<std::string> archives() {
  std::vector<std::string> seeds = sampleZips();
  for (const std::string& zip : sampleZips()) {
    std::string& clear = seeds.emplace_back();
    for (const auto& [name, bytes] : recordsOf(zip)) {
      absl::StrAppend(&clear, kHeading, name, "\n", bytes);
    }
  }
  return seeds;
}

std::string zipFrom(std::string_view input) {
  if (input.starts_with("PK")) return std::string(input);
  Records records;
  for (const std::string_view part : absl::StrSplit(input, kHeading)) {
    const std::pair<std::string, std::string> record =
        absl::StrSplit(part, absl::MaxSplits('\n', 1));
    // libzip refuses to write some other names.
    if (!record.first.empty() && absl::c_all_of(record.first, absl::ascii_isgraph)) {
      records.insert(record);
    }
  }
  records.emplace("version", "10");
  return zipOf(records);
}

// Calls each method of the root module. It is refused unless all that it needs are numbers.
absl::StatusOr<std::string> callMethods(Instance& instance) {
  std::string results;
  for (const GraphFunction* method : instance.program().functions()) {
    std::vector<IValue> arguments;
    for (const Argument& argument : method->schema()->arguments()) {
      arguments.push_back(argument.default_value().value_or(2));
    }
    const absl::StatusOr<IValue> result = instance.call(*method, arguments);
    if (Instance::wasRaised(result.status())) return result.status();
    if (result.ok()) results += result->repr();
  }
  return results;
}

void loadAndRun(std::string_view input) {
  const Archive archive = Archive::fromBytes("model.pt", zipFrom(input));
  const CheckResult inspected = environment().inspect(archive).checked;
  requireSoundDiagnostics(inspected.sources(), inspected.diagnostics());
  const CheckResult loaded = environment().load(archive);
  requireSoundResult(loaded);
  if (loaded.ok()) requireSameRuns(environment(), loaded, callMethods);
}

// A pickle on its own can name the builtin types, but no class.
class BuiltinTypes final : public archive::SavedTypes {
 public:
  ClassTypePtr findClass(std::string_view qualified_name) override { return nullptr; }
  TypePtr parseAnnotation(std::string_view annotation) override {
    return environment().parseType(annotation).value_or(nullptr);
  }
};

// The samples' pickles, and some that need no class.
std::vector<std::string> pickles() {
  using namespace archive::testing;  // NOLINT(google-build-using-namespace)
  const std::string numbers = integer(2) + integer(3);
  const std::string values[] = {
      tensor(1, numbers, numbers),
      absl::StrCat("}(", text("key"), list(numbers), "q\x01", text("same"), "h\x01u"),
      absl::StrCat(global("torch.jit._pickle", "build_intlist"), tuple(list(numbers)), "R"),
      absl::StrCat(global("torch.jit._pickle", "restore_type_tag"),
                   tuple(list(numbers) + text("List[Optional[int]]")), "R"),
      absl::StrCat(global("torch", "device"), tuple(text("cuda:0")), "R"),
  };
  std::vector<std::string> seeds;
  for (const std::string& value : values) seeds.push_back("\x80\x02" + tuple(value) + ".");
  for (const std::string& zip : sampleZips()) {
    for (const auto& [name, bytes] : recordsOf(zip)) {
      if (name.ends_with(".pkl")) seeds.push_back(bytes);
    }
  }
  return seeds;
}

void readPickle(std::string_view input) {
  if (!archive::Pickle::parse(input).ok()) return;
  const Records records = {{"version", "10"},
                           {"constants.pkl", ""},
                           {"data.pkl", std::string(input)},
                           {"data/0", std::string(64, '\0')}};
  Container container = Container::open(Archive::fromBytes("model.pt", zipOf(records))).value();
  BuiltinTypes types;
  const CheckingLoader loader;
  const auto saved = archive::readSavedValue(container, "data", types, &loader);
  require(!saved.ok() || !saved->value.repr().empty(), "a saved value can be shown");
}

}  // namespace

const Target kArchive = {"archive", loadAndRun, archives};
const Target kPickle = {"pickle", readPickle, pickles};

}  // namespace wick::fuzz
