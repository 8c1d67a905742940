# find_package(wick) gives wick::wick (the C++ API), wick::c (the C API) and wick::driver.

if(TARGET wick::wick)
  return()
endif()

get_filename_component(_wick_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# A header such as "absl/status/status.h" is Wick's only in a project that has not found an Abseil.
# The other headers of Abseil are Wick's only where the system has none.
add_library(wick::wick SHARED IMPORTED)
set_target_properties(wick::wick PROPERTIES
  IMPORTED_LOCATION "${_wick_root}/lib/libwick_cpp.so"
  INTERFACE_COMPILE_FEATURES cxx_std_20
  INTERFACE_COMPILE_OPTIONS "-idirafter${_wick_root}/include/wick_fallback"
  INTERFACE_INCLUDE_DIRECTORIES
    "${_wick_root}/include;$<$<NOT:$<TARGET_EXISTS:absl::status>>:${_wick_root}/include/wick_status>")

add_library(wick::c SHARED IMPORTED)
set_target_properties(wick::c PROPERTIES
  IMPORTED_LOCATION "${_wick_root}/lib/libwick.so"
  INTERFACE_INCLUDE_DIRECTORIES "${_wick_root}/include")

add_executable(wick::driver IMPORTED)
set_target_properties(wick::driver PROPERTIES IMPORTED_LOCATION "${_wick_root}/bin/wick")

unset(_wick_root)
