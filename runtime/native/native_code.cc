#include "wick/runtime/native/native_code.h"

#include <memory>

#if defined(__x86_64__)

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <mutex>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "runtime/native/code_pages.h"
#include "runtime/native/flow.h"
#include "runtime/native/translator.h"
#include "wick/runtime/bytecode/function.h"

namespace wick::runtime::native {
namespace {

class ProgramCode final : public MachineCode {
 public:
  explicit ProgramCode(const NativeCodeOptions& options) : options_(options) {}

  bool warm(const Function& function) noexcept override {
    // Threads may lose one another's counts, which only delays the work.
    std::atomic<uint32_t>& heat = function.native.heat;
    const uint32_t steps = heat.load(std::memory_order_relaxed);
    if (steps == kRefused) return false;
    if (steps < stepsToWait(function)) {
      heat.store(steps + 1, std::memory_order_relaxed);
      return true;
    }
    // No script waits while another thread compiles.
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || function.native.entrances.load() != nullptr || compile(function)) return true;
    heat.store(kRefused, std::memory_order_relaxed);
    return false;
  }

 private:
  static constexpr uint32_t kRefused = std::numeric_limits<uint32_t>::max();
  static constexpr size_t kUsualInstructions = 100;

  struct Compiled {
    CodePages pages;
    std::vector<const void*> entrances;
  };

  uint64_t stepsToWait(const Function& function) const {
    const size_t size = std::max(function.origins.size(), kUsualInstructions);
    return std::min<uint64_t>(options_.after_steps, kRefused) * size / kUsualInstructions;
  }

  bool compile(const Function& function) {
    if (bytes_ >= options_.max_bytes || !Flow::canAnalyze(function)) return false;
    try {
      const Translation translation = Translator(function).run();
      const size_t table_bytes = function.origins.size() * sizeof(void*);
      const size_t room = options_.max_bytes - bytes_;
      std::optional<CodePages> pages =
          CodePages::make(translation.code, compiled_.size(), room - std::min(room, table_bytes));
      if (!pages) return false;

      std::vector<const void*> entrances(function.origins.size());
      for (const auto [instruction, offset] : translation.entrances)
        entrances[instruction] = pages->code() + offset;
      const Compiled& kept = compiled_.emplace_back(*std::move(pages), std::move(entrances));
      bytes_ += kept.pages.size() + table_bytes;
      function.native.call.store(kept.pages.code() + translation.call, std::memory_order_release);
      function.native.entrances.store(kept.entrances.data(), std::memory_order_release);
      return true;
    } catch (const Xbyak::Error& error) {
      // Anything else is a mistake in the translator, which tests must not pass over.
      assert(error == Xbyak::ERR_CANT_ALLOC || error == Xbyak::ERR_CODE_IS_TOO_BIG);
    } catch (const std::bad_alloc&) {
      return false;
    }
    return false;
  }

  const NativeCodeOptions options_;
  std::mutex mutex_;  // for the rest
  std::vector<Compiled> compiled_;
  size_t bytes_ = 0;
};

class X64Generator final : public CodeGenerator {
 public:
  explicit X64Generator(const NativeCodeOptions& options) : options_(options) {}

  std::unique_ptr<MachineCode> startProgram() const override {
    return std::make_unique<ProgramCode>(options_);
  }

 private:
  const NativeCodeOptions options_;
};

// Machine code drops return addresses when it halts, which a shadow stack takes for an attack. The
// instruction that reads its pointer does nothing if there is none.
bool hasShadowStack() {
  uint64_t pointer = 0;
  asm volatile("rdsspq %0" : "+r"(pointer));
  return pointer != 0;
}

}  // namespace
}  // namespace wick::runtime::native

#endif

namespace wick {

std::shared_ptr<const runtime::CodeGenerator> nativeCode(const NativeCodeOptions& options) {
#if defined(__x86_64__)
  if (!runtime::native::hasShadowStack())
    return std::make_shared<runtime::native::X64Generator>(options);
#endif
  return nullptr;
}

}  // namespace wick
