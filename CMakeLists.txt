# Builds Wick from source, on the libraries of the project that adds it or else the system's.
# docs/building.md is the guide. Bazel is Wick's own build, and no source file is named here.
cmake_minimum_required(VERSION 3.25)

file(STRINGS api/version.h version REGEX kVersion)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(wick VERSION ${version} LANGUAGES CXX)

option(WICK_BUILD_DRIVER "Build the wick command" ON)
option(WICK_BUILD_FILE_TEST "Build the runner of testdata/, which needs GoogleTest" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(tools/build/targets.cmake)

wick_find(absl::strings PACKAGE absl 20220623)
wick_find(re2::re2 MODULE re2)
wick_find(utf8proc::utf8proc MODULE libutf8proc>=2.6) # Debian numbers 2.8 by its ABI.
wick_find(libzip::zip MODULE libzip>=1.7)
wick_find(md::md MODULE libmd>=1.0)
wick_find(fmt::fmt-header-only PACKAGE fmt 9)
wick_find(nlohmann_json::nlohmann_json PACKAGE nlohmann_json 3.11)
wick_find(Boost::headers PACKAGE Boost 1.74)
wick_find(Threads::Threads PACKAGE Threads)

# What each of Wick's targets is compiled with, and no host is.
add_library(wick_private INTERFACE)
target_include_directories(wick_private INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(wick_private INTERFACE
  -ffp-contract=off -fno-math-errno -fno-semantic-interposition -fvisibility-inlines-hidden
  $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi -Wno-stringop-overflow -Wno-stringop-overread
  -Wno-subobject-linkage>)
target_link_libraries(wick_private INTERFACE
  absl::cleanup absl::node_hash_map absl::str_format absl::time Boost::headers fmt::fmt-header-only
  libzip::zip md::md nlohmann_json::nlohmann_json re2::re2 utf8proc::utf8proc Threads::Threads
  ${CMAKE_DL_LIBS})
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  wick_find(xbyak::xbyak PACKAGE xbyak 6.68)
  target_link_libraries(wick_private INTERFACE xbyak::xbyak)
endif()
include(third_party/old_abseil/adapt.cmake)

# The library is each folder that Bazel builds, but for these.
wick_top_folders(folders EXCEPT backends bench docs examples fuzz testdata third_party tools)
wick_link_headers(${folders} tools api/wick.h api/c/wick_c.h torch/archive)
wick_embed_modules(${folders})

add_library(wick STATIC)
add_library(wick::wick ALIAS wick)
add_library(wick::c ALIAS wick)
wick_sources(wick ${folders})
set_target_properties(wick PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(wick PUBLIC cxx_std_20)
target_include_directories(wick SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
target_link_libraries(wick PUBLIC
  absl::cord absl::flat_hash_map absl::flat_hash_set absl::function_ref absl::hash
  absl::inlined_vector absl::span absl::status absl::statusor absl::strings)

if(WICK_BUILD_DRIVER)
  wick_find(CLI11::CLI11 PACKAGE CLI11 2.1)
  wick_find(tomlplusplus::tomlplusplus PACKAGE tomlplusplus 3.3)
  add_executable(wick_driver)
  add_executable(wick::driver ALIAS wick_driver)
  wick_sources(wick_driver tools/driver tools/lsp)
  set_target_properties(wick_driver PROPERTIES OUTPUT_NAME wick)
  target_link_libraries(wick_driver PRIVATE wick CLI11::CLI11 tomlplusplus::tomlplusplus)
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS wick_driver)
  endif()
endif()

if(WICK_BUILD_FILE_TEST)
  wick_find(GTest::gmock PACKAGE GTest)
  add_executable(wick_file_test tools/file_test/file_test.cc)
  wick_sources(wick_file_test tools/file_test)
  target_link_libraries(wick_file_test PRIVATE wick GTest::gmock)
endif()
