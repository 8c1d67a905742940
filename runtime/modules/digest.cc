// What `hashlib` rests on.

#include <md5.h>
#include <sha1.h>
#include <sha2.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {
namespace {

// `state` is empty at the start. Gives the state after `data`, or the digest if it is to `finish`.
// No state of the right size can make the library leave its bounds.
template <typename Context, auto kStart, auto kUpdate, auto kFinish, size_t kSize>
Owned<Bytes> runDigest(Vm& vm, const Bytes& state, const Bytes& data, bool finish) {
  Context context = {};
  kStart(&context);
  if (state.size == sizeof(context)) std::memcpy(&context, state.data, sizeof(context));
  constexpr size_t kPiece = 1 << 16;
  for (size_t at = 0; at < data.size; at += kPiece) {
    const size_t size = std::min(kPiece, data.size - at);
    WICK_TRY(vm.charge(size / 4));
    kUpdate(&context, reinterpret_cast<const uint8_t*>(data.data + at), size);
  }
  if (!finish) return Bytes::make(vm, {reinterpret_cast<const char*>(&context), sizeof(context)});
  WICK_TRY(vm.charge(32));
  std::array<uint8_t, kSize> digest = {};
  kFinish(digest.data(), &context);
  return Bytes::make(vm, {reinterpret_cast<const char*>(digest.data()), kSize});
}

struct DigestAlgorithm {
  std::string_view name;
  Owned<Bytes> (*run)(Vm& vm, const Bytes& state, const Bytes& data, bool finish);
};

constexpr DigestAlgorithm kDigestAlgorithms[] = {
    {"md5", runDigest<MD5_CTX, MD5Init, MD5Update, MD5Final, MD5_DIGEST_LENGTH>},
    {"sha1", runDigest<SHA1_CTX, SHA1Init, SHA1Update, SHA1Final, SHA1_DIGEST_LENGTH>},
    {"sha256", runDigest<SHA2_CTX, SHA256Init, SHA256Update, SHA256Final, SHA256_DIGEST_LENGTH>},
    {"sha384", runDigest<SHA2_CTX, SHA384Init, SHA384Update, SHA384Final, SHA384_DIGEST_LENGTH>},
    {"sha512", runDigest<SHA2_CTX, SHA512Init, SHA512Update, SHA512Final, SHA512_DIGEST_LENGTH>},
};

}  // namespace

WICK_NATIVE(Digest,
            [](Vm& vm, const Str& name, const Bytes& state, const Bytes& data,
               bool finish) -> Owned<Bytes> {
              for (const DigestAlgorithm& algorithm : kDigestAlgorithms) {
                if (algorithm.name == name.view()) return algorithm.run(vm, state, data, finish);
              }
              return raiseValueError(vm, "unsupported hash type ", name.view());
            });

}  // namespace wick::runtime
