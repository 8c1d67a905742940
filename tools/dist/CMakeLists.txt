# Builds what goes into the package: Wick, and the libraries in the folder WICK_SOURCES.
# package.sh runs this.
cmake_minimum_required(VERSION 3.25)
project(wick_package C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
add_compile_options(-O2 -ffunction-sections -fdata-sections -fno-semantic-interposition
  $<$<COMPILE_LANGUAGE:CXX>:-fvisibility-inlines-hidden>
  -ffile-prefix-map=${WICK_SOURCES}/= -ffile-prefix-map=${WICK_CHECKOUT}/=
  -ffile-prefix-map=${CMAKE_BINARY_DIR}/= -ffile-prefix-map=${CMAKE_PREFIX_PATH}/=)
# Under this name, Wick's Abseil can share a process, and a source file, with any other.
add_compile_definitions(NDEBUG absl=wick_absl)

# libzip gets no cryptography, and no compression but deflate.
foreach(option BUILD_SHARED_LIBS BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_TOOLS
    ENABLE_BZIP2 ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL
    ENABLE_ZSTD LIBZIP_DO_INSTALL UTF8PROC_INSTALL)
  set(${option} OFF CACHE BOOL "")
endforeach()
set(ABSL_PROPAGATE_CXX_STD ON)
set(ABSL_ENABLE_INSTALL ON) # RE2 exports its targets, which name Abseil's.
set(ZLIB_USE_STATIC_LIBS ON)
foreach(library abseil re2 utf8proc libzip)
  add_subdirectory(${WICK_SOURCES}/${library} ${library} EXCLUDE_FROM_ALL SYSTEM)
endforeach()
add_library(utf8proc::utf8proc ALIAS utf8proc)

find_library(md libmd.a REQUIRED)
add_library(md::md STATIC IMPORTED)
set_target_properties(md::md PROPERTIES
  IMPORTED_LOCATION ${md} INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_PREFIX_PATH}/include)

add_subdirectory(${WICK_CHECKOUT} wick)
include(trained_compiler.cmake)
add_trained_compiler(wick_driver)

# A fixed address saves relocating the driver each time that it starts.
set(alone -static-libstdc++ -static-libgcc)
target_link_options(wick_driver PRIVATE ${alone} -no-pie)

function(add_shared_library target name exports)
  file(CONFIGURE OUTPUT empty.cc CONTENT "")
  add_library(${target} SHARED ${CMAKE_BINARY_DIR}/empty.cc)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LINK_DEPENDS ${exports})
  add_trained_compiler(${target})
  target_link_libraries(${target} PRIVATE wick ${ARGN})
  list(JOIN ARGN "," whole)
  set_property(TARGET ${target} PROPERTY LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,wick,${whole}")
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${exports},-Bsymbolic-functions,--no-undefined)
endfunction()

add_shared_library(c_api wick ${WICK_CHECKOUT}/api/c/exports.lds)
target_link_options(c_api PRIVATE ${alone})

# A C++ host calls these through what Wick's headers inline.
add_shared_library(cpp_api wick_cpp ${CMAKE_CURRENT_SOURCE_DIR}/cpp_exports.lds
  base city cord hash int128 low_level_hash raw_hash_set raw_logging_internal status statusor
  str_format_internal strings throw_delegate)
