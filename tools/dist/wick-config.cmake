# find_package(wick) gives wick::wick (the C++ API), wick::c (the C API) and wick::driver.

if(TARGET wick::wick)
  return()
endif()

get_filename_component(_wick_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# A C++ host needs Abseil for what the headers inline, and a libstdc++ as new as Wick's.
file(GLOB _wick_libraries "${_wick_root}/lib/wick/libabsl_*" "${_wick_root}/lib/wick/libstdc++*")

add_library(wick::wick SHARED IMPORTED)
set_target_properties(wick::wick PROPERTIES
  IMPORTED_LOCATION "${_wick_root}/lib/libwick_cpp.so"
  INTERFACE_COMPILE_FEATURES cxx_std_20
  INTERFACE_INCLUDE_DIRECTORIES "${_wick_root}/include"
  INTERFACE_LINK_LIBRARIES "${_wick_libraries}")

add_library(wick::c SHARED IMPORTED)
set_target_properties(wick::c PROPERTIES
  IMPORTED_LOCATION "${_wick_root}/lib/libwick.so"
  INTERFACE_INCLUDE_DIRECTORIES "${_wick_root}/include")

add_executable(wick::driver IMPORTED)
set_target_properties(wick::driver PROPERTIES IMPORTED_LOCATION "${_wick_root}/bin/wick")

unset(_wick_libraries)
unset(_wick_root)
