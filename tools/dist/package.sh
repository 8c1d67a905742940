#!/usr/bin/env bash
# Usage: tools/dist/package.sh OUTPUT [ENVIRONMENT SOURCES]
#
# Makes the package, which is this folder as a .tar.gz:
#
#   bin/wick             the driver, which needs only the C library
#   lib/libwick.so       the C API, which needs only the C library
#   lib/libwick_cpp.so   the C++ API, which uses the host's libstdc++
#   include/             the public headers, and those of Abseil that they include, renamed
#   share/wick/          the notices of all that is linked in
#
# The last two arguments are the folders that `tools/build/environment package` and
# `tools/dist/sources` print. The compiler is the oldest that a host may have. The objects are kept
# in the cache folder, so a second run compiles only what has changed, and the compiler, whose
# profile any change may alter: see trained_compiler.cmake.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
checkout=$(readlink -f "$here/../..")
output=$(readlink -f "$1")
environment=${2:-$("$checkout/tools/build/environment" package)}
sources=${3:-$("$here/sources")}
build=$environment/../../packages/$(sha256sum <<<"$checkout $environment $sources" | cut -c1-8)
mkdir -p "$build"
build=$(readlink -f "$build")
tool=$environment/bin/x86_64-conda-linux-gnu
root=$build/staged/wick

compile() {
  # conda-forge's g++ has a link command that records its own folder in each file. This is g++'s own.
  "$tool-g++" -dumpspecs | sed -n '/^\*link_command:/,/^$/p' >"$build/specs"
  local link="-specs=$build/specs -Wl,--as-needed,--gc-sections,-z,relro,-z,now"
  CFLAGS='' CXXFLAGS='' LDFLAGS=$link "$environment/bin/cmake" -S "$here" -B "$build" -G Ninja \
    --log-level=ERROR -Wno-dev -DCMAKE_BUILD_TYPE=None -DCMAKE_SKIP_RPATH=ON \
    -DCMAKE_MAKE_PROGRAM="$environment/bin/ninja" -DCMAKE_PREFIX_PATH="$environment" \
    -DCMAKE_C_COMPILER="$tool-gcc" -DCMAKE_CXX_COMPILER="$tool-g++" \
    -DWICK_CHECKOUT="$checkout" -DWICK_SOURCES="$sources"
  "$environment/bin/cmake" --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

stage_programs() {
  "$tool-strip" -o "$root/bin/wick" "$build/wick/wick"
  "$tool-strip" --strip-unneeded -o "$root/lib/libwick.so" "$build/libwick.so"
  "$tool-strip" --strip-unneeded -o "$root/lib/libwick_cpp.so" "$build/libwick_cpp.so"
}

stage_headers() {
  local all=$build/wick/include header name
  (cd "$all" && printf '#include "%s"\n' wick/{.,api,ir,semantics}/*.h \
    wick/{archive/tensor_loader,runtime/native/native_code,semantics/calls/overloads}.h \
    wick/frontend/syntax/{parser,printer,visitor}.h) | grep -v /test_ >"$build/public.cc"
  for header in $("$tool-g++" -std=c++20 -M -I"$all" -I"$sources/abseil" "$build/public.cc"); do
    case $header in
      "$all"/*) install -D -m 644 "$header" "$root/include/${header#"$all"/}" ;;
      "$sources"/abseil/*) install -D -m 644 "$header" "$root/include/wick_${header#"$sources"/abseil/}" ;;
    esac
  done
  # Which of these is included depends on the host's compiler.
  (cd "$sources/abseil/absl" && cp --parents types/internal/*.h numeric/*.inc "$root/include/wick_absl")

  # Wick's Abseil has no sanitizer, so a host's must not change the layout of its tables.
  find "$root/include" -type f -exec sed -i -E \
    -e '/^#define ABSL_HAVE_(ADDRESS|HWADDRESS|MEMORY|THREAD)_SANITIZER/d' \
    -e 's/\babsl\b/wick_absl/g' -e 's/\bABSL_/WICK_ABSL_/g' {} +
  find "$root/include/wick_absl" -type f -exec sed -i \
    '1i // Changed for Wick: the namespace and the macros are renamed.' {} +
  # A host's choice of warnings is for its own code.
  find "$root/include" -type f ! -name wick_c.h -exec sed -i '1i #pragma GCC system_header' {} +
  cat >>"$root/include/wick_absl/base/config.h" <<END

// A name in absl is that of the host's Abseil, if that declares it, and otherwise that of Wick's.
namespace wick_absl {}
namespace absl {
using namespace wick_absl;
}
END

  # A host with no Abseil may include these under their usual names.
  for name in $(cd "$root/include/wick_absl" && find . -name '*.h' ! -path '*/internal/*' -printf '%P\n'); do
    echo "#include \"wick_absl/$name\"" | install -D -m 644 /dev/stdin "$root/include/wick_fallback/absl/$name"
  done
  mkdir -p "$root/include/wick_status/absl"
  cp --recursive "$root/include/wick_fallback/absl/status" "$root/include/wick_status/absl"
}

stage_notices() {
  local notices=$root/share/wick/notices name package
  for name in $(ls "$sources"); do
    mkdir -p "$notices/$name"
    cp "$sources/$name"/LICENSE* "$notices/$name"
  done
  for name in cli11 fmt libboost-headers libmd nlohmann_json tomlplusplus xbyak zlib; do
    package=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$environment/conda-meta/$name"-[0-9]*.json)
    cp --recursive "$package/info/licenses" "$notices/$name"
  done
  cp --recursive --dereference "$environment/share/licenses/libstdc++" "$notices/libstdc++-and-libgcc"
}

pkg_config_file() {
  cat >"$root/lib/pkgconfig/$1.pc" <<END
prefix=\${pcfiledir}/../..
Name: $1
Description: An embeddable compiler for statically typed Python: $2
Version: $version
Cflags: -I\${prefix}/include $4
Libs: -L\${prefix}/lib -Wl,-rpath,\${prefix}/lib $3
END
}

stage_descriptions() {
  version=$("$root/bin/wick" --version | cut -d' ' -f2)
  pkg_config_file wick-c "the C API" -lwick ""
  pkg_config_file wick "the C++ API" -lwick_cpp '-idirafter${prefix}/include/wick_fallback'
  cp "$here/wick-config.cmake" "$root/lib/cmake/wick"
  cat >"$build/version.cmake" <<END
include(CMakePackageConfigHelpers)
set(CMAKE_SIZEOF_VOID_P 8)
write_basic_package_version_file("$root/lib/cmake/wick/wick-config-version.cmake"
  VERSION $version COMPATIBILITY SameMinorVersion)
END
  "$environment/bin/cmake" -P "$build/version.cmake"
}

compile
rm -rf "$root"
mkdir -p "$root"/{bin,include,lib/{pkgconfig,cmake/wick}}
stage_programs
stage_headers
stage_notices
stage_descriptions
tar --create --sort=name --mtime=2020-01-01 --owner=0 --group=0 --numeric-owner \
  --directory="$root/.." wick | gzip --no-name >"$output"
