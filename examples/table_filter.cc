// A Resolver that turns a table's columns into typed names, so that a filter can be written as
// `price < 10 and name.startswith("c")` and is checked before it sees a row.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/wick.h"

namespace {

struct Column {
  std::string name;
  wick::TypePtr type;
};
using Row = std::vector<wick::IValue>;

// Reading a column calls `table::cell(index)`, whose result `t` is given the column's type. The VM
// checks that the host's value has it.
class ColumnResolver final : public wick::Resolver {
 public:
  ColumnResolver(std::vector<Column> columns, const wick::FunctionSchema& cell)
      : columns_(std::move(columns)), cell_(cell) {}

  wick::SugaredValuePtr resolveValue(std::string_view name, wick::GraphFunction& function,
                                     wick::SourceRange range) override {
    for (size_t index = 0; index < columns_.size(); ++index) {
      if (columns_[index].name != name) continue;
      wick::Emitter& emitter = wick::Emitter::of(function);
      wick::Value* argument = emitter.integer(static_cast<int64_t>(index));
      return std::make_shared<wick::SimpleValue>(
          emitter.emit(wick::Op::Operator, {argument}, columns_[index].type, {.schema = &cell_}));
    }
    return nullptr;
  }

  wick::TypePtr resolveType(std::string_view name, wick::SourceRange range) override {
    return nullptr;
  }

 private:
  std::vector<Column> columns_;
  const wick::FunctionSchema& cell_;
};

wick::Environment makeEnvironment() {
  wick::EnvironmentBuilder builder;
  builder.defDynamic("table::cell(int index) -> t",
                     [](wick::Instance& caller, std::span<wick::IValue> arguments) {
                       return static_cast<const Row*>(caller.data())->at(arguments[0].toInt());
                     });
  return builder.build().value();
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<Column> columns = {
      {"name", wick::StringType::get()},
      {"price", wick::FloatType::get()},
      {"stock", wick::OptionalType::create(wick::IntType::get())},
  };
  std::vector<Row> rows = {{"candle", 4.5, 120}, {"lamp", 39.0, 3}, {"wick", 0.5, std::nullopt}};
  if (argc != 2) {
    std::cerr << "usage: table_filter CONDITION\n";
    return 2;
  }

  const wick::Environment environment = makeEnvironment();
  const wick::FunctionSchema& cell = *environment.operators().find("table::cell", "");
  const wick::CompileResult filter = environment.compile(
      "", {.expression = argv[1], .resolver = std::make_shared<ColumnResolver>(columns, cell)});
  std::cerr << filter.report();
  if (!filter.ok()) return 1;

  for (Row& row : rows) {
    wick::Instance instance(*filter.program(), {.data = &row});
    const absl::StatusOr<wick::IValue> keep = instance.call(*filter.entry(), {});
    if (!keep.ok()) {
      std::cerr << instance.traceback();
      return 1;
    }
    if (*keep == wick::IValue(true)) std::cout << wick::IValue::tuple(row) << "\n";
  }
}
