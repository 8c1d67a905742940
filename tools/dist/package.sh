#!/usr/bin/env bash
# Makes wick.tar.gz, the first argument. defs.bzl sets the variables in capitals.
#
#   bin/wick             the driver
#   lib/libwick_cpp.so   all of Wick, once; the other two are thin layers over it
#   lib/libwick.so       the C API
#   lib/wick/            every library that those load, but the C library
#   include/             the public headers, and all that they include of Wick's and Abseil's
#
# Each file finds the others through $ORIGIN, so the folder can be anywhere.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$scratch/wick
mkdir -p "$root"/{bin,include,lib/{wick,pkgconfig,cmake/wick}}

# The folders of the libraries that the build uses, with the compiler's own last.
folders=$({ tr ' ' '\n' <<<"$LINK_FLAGS" | sed -n 's/^-L//p'; dirname "$("$CC" -print-file-name=libstdc++.so)"; } |
  awk '!seen[$0]++' | paste -sd:)

# conda-forge's g++ has a link command that records its own folder in each file. This is g++'s own.
"$CC" -dumpspecs | sed -n '/^\*link_command:/,/^$/p' >"$scratch/specs"

link() {
  local output=$1 search_path=$2
  shift 2
  "$CC" -specs="$scratch/specs" -o "$root/$output" "$@" -Wl,--as-needed $LINK_FLAGS -lstdc++ -lm \
    -Wl,--gc-sections,-z,relro,-z,now,--enable-new-dtags,-rpath,"$search_path",-rpath-link,"$folders"
  "$STRIP" --strip-unneeded "$root/$output"
}
whole() { echo -Wl,--whole-archive "$@" -Wl,--no-whole-archive; }

link lib/libwick_cpp.so '$ORIGIN/wick' -shared $(whole $LIBRARY_ARCHIVES) \
  -Wl,-soname,libwick_cpp.so,-Bsymbolic-functions,--no-undefined
link lib/libwick.so '$ORIGIN:$ORIGIN/wick' -shared $(whole $C_API_ARCHIVES) \
  "$root/lib/libwick_cpp.so" -Wl,-soname,libwick.so,--version-script="$C_EXPORTS",--no-undefined
link bin/wick '$ORIGIN/../lib:$ORIGIN/../lib/wick' $(whole $DRIVER_ARCHIVES) "$root/lib/libwick_cpp.so"

# Wick loads libzip only when it opens an archive, so this stands in for that need.
link ../needs_zip.so '$ORIGIN' -shared -Wl,--no-as-needed -lzip

LD_LIBRARY_PATH=$folders ldd "$root/bin/wick" "$root/lib/libwick.so" "$scratch/needs_zip.so" |
  awk '$2 == "=>" && $1 !~ /^(lib(wick_cpp|c|m|dl|rt|pthread)\.so|\/)/ { print $1, $3 }' | sort -u -k1,1 |
  while read -r name path; do
    "$STRIP" --strip-unneeded -o "$root/lib/wick/$name" "$path"
  done

mkdir "$scratch/all"
for folder in $INCLUDE_FOLDERS; do
  [[ ! -d $folder/wick ]] || cp --recursive --dereference --no-preserve=mode "$folder/wick" "$scratch/all"
done
(cd "$scratch/all" && printf '#include "%s"\n' wick/{.,api,ir,semantics}/*.h \
  wick/semantics/calls/overloads.h \
  wick/frontend/syntax/{parser,printer,visitor}.h) >"$scratch/public.cc"
"$CC" -std=c++20 -M -I"$scratch/all" $(printf -- '-isystem %s ' $SYSTEM_INCLUDE_FOLDERS) "$scratch/public.cc" |
  tr ' ' '\n' | sort -u | while read -r header; do
  case $header in
    "$scratch"/all/*) install -D -m 644 "$header" "$root/include/${header#"$scratch"/all/}" ;;
    */absl/*) install -D -m 644 "$header" "$root/include/absl/${header##*/absl/}" ;;
  esac
done

version=$("$root/bin/wick" --version | cut -d' ' -f2)
cp --dereference --no-preserve=mode "$CMAKE_CONFIG" "$root/lib/cmake/wick"

# A C++ host needs Abseil for what the headers inline, and a libstdc++ as new as Wick's.
cpp_libraries=$(cd "$root/lib/wick" && printf ' -l:%s' libabsl_* libstdc++*)
pkg_config_file() {
  cat >"$root/lib/pkgconfig/$1.pc" <<END
prefix=\${pcfiledir}/../..
Name: $1
Description: An embeddable compiler for statically typed Python: $2
Version: $version
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -Wl,-rpath,\${prefix}/lib $3
END
}
pkg_config_file wick-c "the C API" -lwick
pkg_config_file wick "the C++ API" \
  "-lwick_cpp -L\${prefix}/lib/wick -Wl,-rpath,\${prefix}/lib/wick$cpp_libraries"

tar --create --sort=name --mtime=2020-01-01 --owner=0 --group=0 --numeric-owner \
  --directory="$scratch" wick | gzip --no-name >"$1"
