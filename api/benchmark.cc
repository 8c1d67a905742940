// What crossing between host and script costs, and how long the collector stops a frame loop. With
// WICK_BENCHMARK_LUA, each crossing is also made through Lua 5.4's C API.

#include "benchmark/benchmark.h"

#include <malloc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "wick/wick.h"

#ifdef WICK_BENCHMARK_LUA
#include <new>

#include "lua.hpp"
#endif

namespace wick {
namespace {

constexpr const char* kScript = R"(
def add(a: int, b: int) -> int:
    return a + b

def greet(name: str) -> str:
    return name

def health_of(entity: Entity) -> int:
    return entity.health

def call_numbers(n: int, entity: Entity, text: str) -> int:
    total = 0
    for i in range(n):
        total = host_add(total, 1)
    return total

def call_text(n: int, entity: Entity, text: str) -> int:
    total = 0
    for i in range(n):
        total += host_size(text)
    return total

def call_method(n: int, entity: Entity, text: str) -> int:
    total = 0
    for i in range(n):
        total += entity.heal(1)
    return total

def read_field(n: int, entity: Entity, text: str) -> int:
    total = 0
    for i in range(n):
        total += entity.health
    return total

def read_item(n: int, entity: Entity, text: str) -> int:
    total = 0
    for i in range(n):
        total += entity.items[5]
    return total
)";

// A script's loop makes this many calls, and its time includes a turn of that loop.
constexpr int64_t kCalls = 1000;
constexpr std::string_view kName = "a name of 20 letters";

struct Entity {
  int64_t heal(int64_t by) { return health += by; }

  int64_t health = 1;
  std::vector<int64_t> items = std::vector<int64_t>(1000, 1);
};

Environment makeEnvironment() {
  EnvironmentBuilder builder;
  builder.def("host_add", [](int64_t a, int64_t b) { return a + b; });
  builder.def("host_size", [](std::string_view text) { return text.size(); });
  builder.bindClass<Entity>("Entity")
      .field("health", &Entity::health)
      .field("items", &Entity::items)
      .method("heal", &Entity::heal);
  return builder.build().value();
}

Program makeProgram() { return makeEnvironment().compile(kScript).program().value(); }

void hostCallsScriptWithNumbers(benchmark::State& state) {
  Instance instance(makeProgram());
  const auto add = instance.program().function<int64_t(int64_t, int64_t)>("add").value();
  int64_t total = 0;
  while (state.KeepRunning()) total = add(instance, total, 1).value();
  benchmark::DoNotOptimize(total);
}
BENCHMARK(hostCallsScriptWithNumbers);

void hostCallsScriptWithText(benchmark::State& state) {
  Instance instance(makeProgram());
  const auto greet = instance.program().function<std::string(std::string_view)>("greet").value();
  while (state.KeepRunning()) benchmark::DoNotOptimize(greet(instance, kName).value());
}
BENCHMARK(hostCallsScriptWithText);

void hostCallsScriptWithObject(benchmark::State& state) {
  Instance instance(makeProgram());
  const auto health_of = instance.program().function<int64_t(Entity&)>("health_of").value();
  Entity entity;
  while (state.KeepRunning()) benchmark::DoNotOptimize(health_of(instance, entity).value());
}
BENCHMARK(hostCallsScriptWithObject);

void hostCallsScriptByName(benchmark::State& state) {
  Instance instance(makeProgram());
  while (state.KeepRunning()) benchmark::DoNotOptimize(instance.call("add", {1, 2}).value());
}
BENCHMARK(hostCallsScriptByName);

void scriptCallsHost(benchmark::State& state, const char* name, size_t text_size) {
  Instance instance(makeProgram());
  const auto loop =
      instance.program().function<int64_t(int64_t, Entity&, std::string_view)>(name).value();
  Entity entity;
  const std::string text(text_size, 'x');
  while (state.KeepRunningBatch(kCalls))
    benchmark::DoNotOptimize(loop(instance, kCalls, entity, text).value());
}
BENCHMARK_CAPTURE(scriptCallsHost, numbers, "call_numbers", 0);
BENCHMARK_CAPTURE(scriptCallsHost, shortText, "call_text", 32);
BENCHMARK_CAPTURE(scriptCallsHost, longText, "call_text", 64 << 10);
BENCHMARK_CAPTURE(scriptCallsHost, method, "call_method", 0);
BENCHMARK_CAPTURE(scriptCallsHost, field, "read_field", 0);
BENCHMARK_CAPTURE(scriptCallsHost, item, "read_item", 0);

// Each instance makes one call, so that nothing is saved by putting it off.
void newInstance(benchmark::State& state) {
  const Program program = makeProgram();
  const auto add = program.function<int64_t(int64_t, int64_t)>("add").value();
  while (state.KeepRunning()) {
    Instance instance(program);
    benchmark::DoNotOptimize(add(instance, 1, 2).value());
  }

  constexpr size_t kInstances = 100;
  const size_t before = mallinfo().uordblks;
  std::vector<Instance> instances;
  instances.reserve(kInstances);
  while (instances.size() < kInstances) add(instances.emplace_back(program), 1, 2).IgnoreError();
  state.counters["bytes"] = static_cast<double>(mallinfo().uordblks - before) / kInstances;
}
BENCHMARK(newInstance);

void compileSmallScript(benchmark::State& state) {
  const Environment environment = makeEnvironment();
  while (state.KeepRunning()) benchmark::DoNotOptimize(environment.compile(kScript).program());
}
BENCHMARK(compileSmallScript)->Unit(benchmark::kMicrosecond);

constexpr const char* kFrameScript = R"(
class Node:
    def __init__(self) -> None:
        self.peer: Optional[Node] = None

def pair() -> Node:
    a, b = Node(), Node()
    a.peer, b.peer = b, a
    return a

world = [pair() for _ in range(500_000)]
turn = 0

def frame() -> None:
    global turn
    for _ in range(100):
        pair()
        turn = (turn + 7919) % len(world)
        world[turn] = pair()
)";

double threadMilliseconds() {
  timespec now = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

// A million objects live in cycles. Each frame drops 200 new ones and replaces 200 old ones, so the
// whole heap is turned over many times. The longest frame is a bound on the longest pause.
void frameLoop(benchmark::State& state) {
  Instance instance(Environment().compile(kFrameScript).program().value());
  const auto frame = instance.program().function<void()>("frame").value();
  if (!instance.initialize().ok()) return state.SkipWithError("the top level failed");
  const auto live_bytes = static_cast<double>(instance.bytesInUse());
  double longest = 0;
  size_t peak_bytes = 0;
  while (state.KeepRunning()) {
    const double start = threadMilliseconds();
    if (!frame(instance).ok()) return state.SkipWithError("a frame failed");
    longest = std::max(longest, threadMilliseconds() - start);
    peak_bytes = std::max(peak_bytes, instance.bytesInUse());
  }
  state.counters["longest_ms"] = longest;
  state.counters["peak_to_live"] = static_cast<double>(peak_bytes) / live_bytes;
}
BENCHMARK(frameLoop)->Iterations(30'000)->Unit(benchmark::kMicrosecond);

#ifdef WICK_BENCHMARK_LUA

constexpr const char* kLuaScript = R"(
function add(a, b) return a + b end
function greet(name) return name end
function health_of(entity) return entity.health end

function call_numbers(n, entity, text)
  local total = 0
  for i = 1, n do total = host_add(total, 1) end
  return total
end

function call_text(n, entity, text)
  local total = 0
  for i = 1, n do total = total + host_size(text) end
  return total
end

function call_method(n, entity, text)
  local total = 0
  for i = 1, n do total = total + entity:heal(1) end
  return total
end

function read_field(n, entity, text)
  local total = 0
  for i = 1, n do total = total + entity.health end
  return total
end

function read_item(n, entity, text)
  local total = 0
  for i = 1, n do total = total + entity.items[6] end
  return total
end
)";

// The same host, bound by hand as Lua's manual has it: an object is a userdata with a pointer and a
// named metatable, arguments are checked, and calls are protected.
class LuaHost {
 public:
  LuaHost() : lua_(luaL_newstate()) {
    lua_register(lua_, "host_add", add);
    lua_register(lua_, "host_size", size);
    addMetatable("Entity", indexEntity);
    addMetatable("Items", indexItems);
    if (luaL_dostring(lua_, kLuaScript)) lua_error(lua_);
  }
  LuaHost(const LuaHost&) = delete;
  LuaHost& operator=(const LuaHost&) = delete;
  ~LuaHost() { lua_close(lua_); }

  lua_State* state() const { return lua_; }

  // Gives its place on the stack, where it stays.
  int findFunction(const char* name) {
    lua_getglobal(lua_, name);
    return lua_gettop(lua_);
  }

  void call(int arguments) {
    if (lua_pcall(lua_, arguments, 1, 0) != LUA_OK) lua_error(lua_);
  }
  int64_t callForInt(int arguments) {
    call(arguments);
    const int64_t result = lua_tointeger(lua_, -1);
    lua_pop(lua_, 1);
    return result;
  }

  static void pushObject(lua_State* lua, void* object, const char* metatable) {
    new (lua_newuserdatauv(lua, sizeof object, 0)) void*(object);
    luaL_setmetatable(lua, metatable);
  }

 private:
  template <typename T>
  static T& self(lua_State* lua, const char* metatable) {
    return *static_cast<T*>(*static_cast<void**>(luaL_checkudata(lua, 1, metatable)));
  }
  static int give(lua_State* lua, int64_t result) {
    lua_pushinteger(lua, result);
    return 1;
  }

  static int add(lua_State* lua) {
    return give(lua, luaL_checkinteger(lua, 1) + luaL_checkinteger(lua, 2));
  }
  static int size(lua_State* lua) {
    size_t length = 0;
    luaL_checklstring(lua, 1, &length);
    return give(lua, static_cast<int64_t>(length));
  }
  static int heal(lua_State* lua) {
    return give(lua, self<Entity>(lua, "Entity").heal(luaL_checkinteger(lua, 2)));
  }
  static int indexEntity(lua_State* lua) {
    auto& entity = self<Entity>(lua, "Entity");
    const std::string_view name = luaL_checkstring(lua, 2);
    if (name == "health") return give(lua, entity.health);
    if (name == "items") {
      pushObject(lua, &entity.items, "Items");
    } else {
      lua_pushcfunction(lua, heal);
    }
    return 1;
  }
  static int indexItems(lua_State* lua) {
    const auto& items = self<std::vector<int64_t>>(lua, "Items");
    const auto index = static_cast<size_t>(luaL_checkinteger(lua, 2) - 1);
    return index < items.size() ? give(lua, items[index]) : 0;
  }

  void addMetatable(const char* name, lua_CFunction index) {
    luaL_newmetatable(lua_, name);
    lua_pushcfunction(lua_, index);
    lua_setfield(lua_, -2, "__index");
    lua_pop(lua_, 1);
  }

  lua_State* lua_;
};

void hostCallsLuaWithNumbers(benchmark::State& state) {
  LuaHost host;
  const int add = host.findFunction("add");
  int64_t total = 0;
  while (state.KeepRunning()) {
    lua_pushvalue(host.state(), add);
    lua_pushinteger(host.state(), total);
    lua_pushinteger(host.state(), 1);
    total = host.callForInt(2);
  }
  benchmark::DoNotOptimize(total);
}
BENCHMARK(hostCallsLuaWithNumbers);

void hostCallsLuaWithText(benchmark::State& state) {
  LuaHost host;
  const int greet = host.findFunction("greet");
  while (state.KeepRunning()) {
    lua_pushvalue(host.state(), greet);
    lua_pushlstring(host.state(), kName.data(), kName.size());
    host.call(1);
    size_t size = 0;
    const char* text = lua_tolstring(host.state(), -1, &size);
    benchmark::DoNotOptimize(std::string(text, size));
    lua_pop(host.state(), 1);
  }
}
BENCHMARK(hostCallsLuaWithText);

void hostCallsLuaWithObject(benchmark::State& state) {
  LuaHost host;
  const int health_of = host.findFunction("health_of");
  Entity entity;
  while (state.KeepRunning()) {
    lua_pushvalue(host.state(), health_of);
    LuaHost::pushObject(host.state(), &entity, "Entity");
    benchmark::DoNotOptimize(host.callForInt(1));
  }
}
BENCHMARK(hostCallsLuaWithObject);

void luaCallsHost(benchmark::State& state, const char* name, size_t text_size) {
  LuaHost host;
  const int loop = host.findFunction(name);
  Entity entity;
  const std::string text(text_size, 'x');
  while (state.KeepRunningBatch(kCalls)) {
    lua_pushvalue(host.state(), loop);
    lua_pushinteger(host.state(), kCalls);
    LuaHost::pushObject(host.state(), &entity, "Entity");
    lua_pushlstring(host.state(), text.data(), text.size());
    benchmark::DoNotOptimize(host.callForInt(3));
  }
}
BENCHMARK_CAPTURE(luaCallsHost, numbers, "call_numbers", 0);
BENCHMARK_CAPTURE(luaCallsHost, shortText, "call_text", 32);
BENCHMARK_CAPTURE(luaCallsHost, longText, "call_text", 64 << 10);
BENCHMARK_CAPTURE(luaCallsHost, method, "call_method", 0);
BENCHMARK_CAPTURE(luaCallsHost, field, "read_field", 0);
BENCHMARK_CAPTURE(luaCallsHost, item, "read_item", 0);

#endif  // WICK_BENCHMARK_LUA

}  // namespace
}  // namespace wick
