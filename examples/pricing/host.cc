// Prices orders by rules that are scripts, and replaces the rules while it runs.
//
//   pricing_host RULES...   loads each file in turn, and prices the same orders after each
//   pricing_host --stub     prints host.pyi

#include <cstdint>
#include <fstream>
#include <iostream>
#include <memory>
#include <mutex>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/wick.h"

namespace {

enum class Tier : uint8_t { Standard, Gold };

struct Item {
  std::string product;
  int quantity;
};

struct Order {
  void addNote(const std::string& note) { notes += " (" + note + ")"; }

  std::string customer;
  Tier tier;
  std::vector<Item> items;
  std::string notes;
};

absl::StatusOr<int64_t> listPrice(std::string_view product) {
  if (product == "candle") return 450;
  if (product == "lamp") return 3900;
  return wick::scriptException(wick::ExceptionKind::LookupError, "the product is not for sale");
}

wick::Environment makeEnvironment() {
  wick::EnvironmentBuilder builder;
  builder.bindEnum<Tier>("Tier", {{"STANDARD", Tier::Standard}, {"GOLD", Tier::Gold}});
  builder.bindClass<Item>("Item")
      .readOnlyField("product", &Item::product)
      .readOnlyField("quantity", &Item::quantity);
  builder.bindClass<Order>("Order")
      .readOnlyField("tier", &Order::tier)
      .readOnlyField("items", &Order::items)
      .method("add_note", &Order::addNote, {"note"});
  builder.constant("SHIPPING", 500);
  builder.def("list_price", listPrice, {"product"});
  return builder.withoutTorch().build().value();
}

// Any threads may load and price at the same time.
class Pricer {
 public:
  // Rules that are wrong leave the old ones in force.
  absl::Status load(wick::Script script) {
    const absl::StatusOr<wick::Program> program = environment_.compile(std::move(script)).program();
    if (!program.ok()) return program.status();
    const auto price = program->function<int64_t(Order&)>("price");
    if (!price.ok()) return price.status();

    const std::scoped_lock lock(mutex_);
    rules_ = std::make_shared<const Rules>(Rules{*program, *price});
    return absl::OkStatus();
  }

  // In cents. Each order gets an instance of its own, so one can't affect the next.
  absl::StatusOr<int64_t> price(Order& order) const {
    const std::shared_ptr<const Rules> rules = current();
    if (!rules) return absl::FailedPreconditionError("there are no rules yet");
    wick::Instance instance(rules->program, {.limits = {.steps = 10'000, .memory = 1 << 20}});
    return rules->price(instance, order);
  }

 private:
  struct Rules {
    wick::Program program;
    wick::Function<int64_t(Order&)> price;
  };

  std::shared_ptr<const Rules> current() const {
    const std::scoped_lock lock(mutex_);
    return rules_;
  }

  const wick::Environment environment_ = makeEnvironment();
  mutable std::mutex mutex_;
  std::shared_ptr<const Rules> rules_;
};

void priceSampleOrders(const Pricer& pricer) {
  std::vector<Order> orders = {{"Ada", Tier::Gold, {{"lamp", 2}, {"candle", 1}}},
                               {"Bo", Tier::Standard, {{"candle", 2}}},
                               {"Cy", Tier::Standard, {{"torch", 1}}}};
  for (Order& order : orders) {
    const absl::StatusOr<int64_t> cents = pricer.price(order);
    std::cout << "  " << order.customer << ": ";
    if (cents.ok()) {
      std::cout << *cents << order.notes << "\n";
    } else {
      std::cout << cents.status().message() << "\n";
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> paths(argv + 1, argv + argc);
  if (paths == std::vector<std::string>{"--stub"}) {
    std::cout << makeEnvironment().stub();
    return 0;
  }
  Pricer pricer;
  for (const std::string& path : paths) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    const absl::Status status = pricer.load({path, text.str()});
    std::cout << (status.ok() ? "loaded " : "refused ") << path << "\n" << status.message();
    if (!status.ok() && !status.message().ends_with('\n')) std::cout << "\n";
    priceSampleOrders(pricer);
  }
}
