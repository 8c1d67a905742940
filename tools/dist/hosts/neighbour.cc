// A host that uses the system's OpenSSL, zlib and Abseil in the same file as Wick. It prints what
// it sees of them, which must be the same when it is built WITHOUT_WICK.

#include <openssl/crypto.h>
#include <openssl/x509.h>

#include <iostream>
#include <string>

#include "absl/base/config.h"
#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

// The linters have no zlib.h.
extern "C" const char* zlibVersion();

#ifndef WITHOUT_WICK
#include "wick/wick.h"

namespace {

bool runsScript() {
  wick::EnvironmentBuilder builder;
  builder.def("tax", [](double net) { return net / 5; });
  const auto environment = builder.build().value();
  const auto compiled = environment.compile("def gross(net: float): return net + tax(net)");
  wick::Instance instance(compiled.program().value());
  const auto gross = instance.program().function<double(double)>("gross").value();
  return gross(instance, 100).value() == 120 && !instance.call("missing").ok();
}

bool readsArchive(const char* path) {
  const auto environment = wick::EnvironmentBuilder().build().value();
  return environment.compile(wick::Archive::open(path).value()).program().ok();
}

}  // namespace
#endif

int main([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifndef WITHOUT_WICK
  if (argc != 2 || !runsScript() || !readsArchive(argv[1])) return 1;
#endif
  const absl::StatusOr<int> failure = absl::NotFoundError("nothing");
  const absl::flat_hash_map<std::string, int> releases = {{"Abseil", ABSL_LTS_RELEASE_VERSION}};
  std::cout << absl::StrCat(OpenSSL_version(OPENSSL_VERSION), "; ", X509_get_default_cert_dir(),
                            "; zlib ", zlibVersion(), "; Abseil ", releases.at("Abseil"), "; ",
                            failure.status().ToString(), "\n");
}
