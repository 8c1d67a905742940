#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/objects/heap.h"
#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/lent_ints.h"
#include "wick/runtime/objects/result.h"
#include "wick/runtime/objects/value.h"
#include "wick/runtime/objects/word.h"
#include "wick/types/exception_classes.h"

namespace wick {
class IValue;
}

namespace wick::runtime {

struct Closure;
struct Generator;
struct Object;
struct Tuple;
struct World;

// What natives keep from one call to the next, to save work. It may hold objects and Reservations.
class NativeCache {
 public:
  virtual ~NativeCache() = default;
};

// What native code can ask of the instance that runs it. Boxed arguments are borrowed throughout.
class Vm {
 public:
  // Bulk work, such as copying or searching, costs a step for each so many bytes.
  static constexpr size_t kBytesPerStep = 64;

  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;

  Heap& heap() { return heap_; }

  // A new reference to `value`.
  Owned<> own(Boxed value) { return {heap_, retain(value)}; }
  template <std::derived_from<HeapObject> T>
  Owned<T> own(const T& object) {
    return {heap_, retain(object)};
  }

  Owned<> box(int64_t value) {
    const Boxed small = Boxed::smallInt(value);
    return small.isSmallInt() ? Owned<>(heap_, small) : boxBig(Kind::Int, value);
  }
  Owned<> box(double value) {
    const Boxed small = Boxed::smallFloat(withoutPayload(value));
    if (small.isSmallFloat()) return {heap_, small};
    return boxBig(Kind::Float, std::bit_cast<uint64_t>(value));
  }
  Owned<> box(bool value) { return {heap_, Boxed::boolean(value)}; }
  Owned<> box(Word word, Storage storage);

  // The value as a register or a list of this storage holds it. A boxed one is still borrowed. A
  // raw one must be in a register or a list before any script runs.
  Result<Word> unbox(Boxed value, Storage storage);
  Result<Word> intWord(int64_t value) {
    if (isRareInt(value)) [[unlikely]]
      return lend(value, Storage::Int);
    return Word{.integer = value};
  }
  // A raw word as a plain int64_t or double, for C++. It is an OverflowError if it doesn't fit.
  Result<Word> plainWord(Word word, Storage storage);
  LentInts& lentInts() { return lent_ints_; }

  // A `T` followed by `extra` bytes, with nothing but its header set. Fill it in before anything
  // else can fail.
  template <typename T>
  Owned<T> allocate(size_t extra = 0, bool tracked = false) {
    HeapObject* object = extra < Heap::kNoLimit
                             ? heap_.allocateObject(T::kKind, sizeof(T) + extra, tracked)
                             : nullptr;
    if (object == nullptr) [[unlikely]] {
      return outOfMemory();
    }
    return {heap_, object};
  }

  // Counts work against the limits on steps and time, and notices cancellation. Charge before the
  // work, or as it goes.
  Result<> charge(uint64_t steps) {
    if (steps > static_cast<uint64_t>(fuel_)) [[unlikely]] {
      return chargeSlowly(steps);
    }
    fuel_ -= static_cast<int64_t>(steps);
    return {};
  }
  Result<> chargeBytes(size_t bytes) { return charge(bytes / kBytesPerStep); }

  // Call it at each level of a recursion whose depth a script decides. Raises RecursionError, with
  // `where` (such as " in comparison") ending the message, if the C++ stack's budget is spent.
  Result<> checkStack(std::string_view where = "") {
    if (reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) >= stack_floor_) return {};
    return raiseRecursionError(where);
  }

  // Raises a builtin exception whose one argument is `message`, or `argument`, as for a KeyError.
  // It has none if that is Unset.
  Failure raise(ExceptionKind kind, std::string_view message);
  virtual Failure raise(ExceptionKind kind, Boxed argument) = 0;
  virtual Failure raiseWithArguments(ExceptionKind kind, const Tuple& arguments) = 0;
  Failure raise(Fault fault) { return raise(fault.kind, fault.message); }
  // The message is the `pieces`, joined.
  Failure raiseJoined(ExceptionKind kind, std::initializer_list<std::string_view> pieces);
  // Ends the run with a MemoryError.
  virtual Failure outOfMemory() = 0;
  // Stops counting the memory that the host was charged for and has let go of. It frees no object.
  virtual void refundCharges() {}
  // Gives what `body` does, or that MemoryError if it throws std::bad_alloc. No exception may pass
  // through the interpreter, so all that it calls and that uses `new` runs under this.
  template <typename Body>
  auto guard(Body&& body) -> decltype(body()) {
    try {
      return body();
    } catch (const std::bad_alloc&) {
      return outOfMemory();
    }
  }

  // Raises an exception that has been raised before, and goes on with its traceback.
  virtual Failure raiseAgain(Boxed exception) = 0;
  // Ends the failure in progress and gives its exception, if that is of this class.
  virtual Owned<Object> catchException(ExceptionKind kind) = 0;

  // Runs a script's function, such as `findMethod(vm, self, Special::Eq)`, on arguments that fit
  // it. It may change or release anything that a script can reach, so own the arguments.
  virtual Owned<> call(const Function& function, std::span<const Boxed> arguments) = 0;
  virtual Owned<> call(const Closure& closure, std::span<const Boxed> arguments) = 0;
  // Runs a generator up to its next item, which the caller owns, or gives Unset at its end. Its
  // `yield` gives `sent`, or else raises `thrown` if that is not None.
  virtual Result<Word> resume(Generator& generator, Boxed sent, Boxed thrown) = 0;

  // What the iterator that was last found exhausted has returned.
  void setReturned(Boxed value) { heap_.replace(returned_, retain(value)); }
  Owned<> takeReturned() { return {heap_, std::exchange(returned_, Boxed::none())}; }

  virtual const Layout& layoutOf(const Type& type) = 0;
  // The containers that must keep their types for now.
  absl::InlinedVector<Boxed, 8>& pinned() { return pinned_; }

  // Sends UTF-8 text to the instance's sink.
  virtual Result<> print(std::string_view text) = 0;
  // Runs `use`, which calls the host. If that fails or throws, it raises OSError.
  virtual Result<> reachWorld(absl::FunctionRef<absl::Status(const World&)> use) = 0;
  std::unique_ptr<NativeCache>& regexCache() { return regex_cache_; }
  // Gives the script's copy of what the host answers, or raises what it fails with.
  virtual Owned<> askHost(absl::FunctionRef<absl::StatusOr<IValue>()> ask) = 0;
  // Gives the host a copy of a value, after checking that it has this type.
  virtual Result<> copyForHost(Boxed value, const TypePtr& type, IValue& out) = 0;
  // What `str` or `repr` gives for an Opaque's value.
  virtual std::string describe(const IValue& opaque, bool as_repr) = 0;

 protected:
  explicit Vm(size_t memory_limit) : heap_(*this, memory_limit) {}
  ~Vm() = default;

  virtual Result<> chargeSlowly(uint64_t steps) = 0;
  Failure raiseRecursionError(std::string_view where = "");

  // The steps that may be taken before the limits are looked at again. Never negative.
  int64_t fuel_ = 0;
  uintptr_t stack_floor_ = 0;
  Heap heap_;
  Boxed returned_ = Boxed::none();
  absl::InlinedVector<Boxed, 8> pinned_;
  LentInts lent_ints_;
  std::unique_ptr<NativeCache> regex_cache_;

 private:
  Owned<> boxBig(Kind kind, uint64_t bits);
  Owned<> boxRare(Word word);
  Result<Word> unboxSlowly(Boxed number, Storage storage);
  Result<Word> lend(int64_t value, Storage storage);
};

inline Result<Word> Vm::unbox(Boxed value, Storage storage) {
  switch (storage) {
    case Storage::Int:
      if (value.isSmallInt()) [[likely]]
        return Word{.integer = value.asInt()};
      return unboxSlowly(value, storage);
    case Storage::Float:
      if (value.isSmallFloat()) [[likely]]
        return Word{.real = value.asFloat()};
      return unboxSlowly(value, storage);
    case Storage::Bool:
      return Word{.integer = value.asBool()};
    case Storage::Boxed:
      break;
  }
  return Word{.boxed = value};
}

inline Owned<> Vm::box(Word word, Storage storage) {
  switch (storage) {
    case Storage::Int:
      // A rare word is no small int either, so the common case has just one test.
      if (Boxed::smallInt(word.integer).isSmallInt()) [[likely]]
        return box(word.integer);
      return isRare(word, storage) ? boxRare(word) : box(word.integer);
    case Storage::Float:
      return isRare(word, storage) ? boxRare(word) : box(word.real);
    case Storage::Bool:
      return box(word.integer != 0);
    case Storage::Boxed:
      break;
  }
  return own(word.boxed);
}

}  // namespace wick::runtime
