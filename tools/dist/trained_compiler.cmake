# Takes the compiler out of the library `wick`, and builds it with a profile. It is compiled twice:
# once with counters, for train.cc to run, and once by what they counted. The second is optimised
# as a whole into one ordinary object, so that its three users share the cost of that.

get_target_property(all_sources wick SOURCES)
get_target_property(libraries wick LINK_LIBRARIES)

# The optimiser and the archives are left out with the runtime, as checking a script runs none.
set(folders "frontend/.+|ir|resolver|semantics|semantics/.+|source|stdlib|torch|types|types/schema")
set(compiler_sources "")
foreach(file IN LISTS all_sources)
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${WICK_CHECKOUT} OUTPUT_VARIABLE path)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${WICK_CHECKOUT} OUTPUT_VARIABLE relative)
  cmake_path(GET relative PARENT_PATH folder)
  if(folder MATCHES "^(${folders})$")
    list(REMOVE_ITEM all_sources ${file})
    list(APPEND compiler_sources ${path})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${path} PROPERTIES UNITY_GROUP ${unit})
  endif()
endforeach()
set_property(TARGET wick PROPERTY SOURCES ${all_sources})

# g++ knows a private function by its object's name too. With -dumpdir that is the same in both
# builds, and so is the file of counts.
set(profile ${CMAKE_BINARY_DIR}/profile)
function(compile_compiler target)
  add_library(${target} OBJECT ${compiler_sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE ${libraries})
  target_compile_options(${target} PRIVATE -flto "SHELL:-dumpdir ${profile}/" ${ARGN})
endfunction()

compile_compiler(counting -fprofile-generate)
add_executable(train train.cc ${WICK_CHECKOUT}/tools/file_test/case_file.cc)
target_link_libraries(train PRIVATE counting wick ${libraries})
target_link_options(train PRIVATE -flto=auto -fprofile-generate -static-libstdc++ -static-libgcc)

# Addresses decide the order of hash tables, so the counts repeat exactly only where those do.
execute_process(COMMAND setarch --addr-no-randomize true RESULT_VARIABLE refused ERROR_QUIET)
if(NOT refused)
  set(fixed_addresses setarch --addr-no-randomize)
endif()
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${WICK_CHECKOUT}/testdata/* ${WICK_CHECKOUT}/examples/*.py)
add_custom_command(OUTPUT ${profile}/trained.h
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${profile}
  COMMAND ${fixed_addresses} $<TARGET_FILE:train> examples testdata
  COMMAND ${CMAKE_COMMAND} -E touch ${profile}/trained.h
  DEPENDS train ${scripts} WORKING_DIRECTORY ${WICK_CHECKOUT} VERBATIM)
add_custom_target(training DEPENDS ${profile}/trained.h)

# The empty header makes each object depend on the counts. What the scripts never reach, or reach
# only now and then, may be common in a host's, so next to nothing is optimised for size.
set(keep_fast -fprofile-partial-training --param=hot-bb-count-ws-permille=999)
compile_compiler(trained -fprofile-use ${keep_fast} "SHELL:-include ${profile}/trained.h")
add_dependencies(trained training)

# g++ 12 fails if it has to partition such a link.
set(compiler_object ${CMAKE_BINARY_DIR}/compiler.o)
add_custom_command(OUTPUT ${compiler_object}
  COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -flto -flto-partition=none -flinker-output=nolto-rel -O2 -fPIC
    -ffunction-sections -fdata-sections -fno-semantic-interposition -fprofile-use ${keep_fast}
    $<TARGET_OBJECTS:trained> -o ${compiler_object}
  DEPENDS trained $<TARGET_OBJECTS:trained> COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(compiler DEPENDS ${compiler_object})

function(add_trained_compiler target)
  target_sources(${target} PRIVATE ${compiler_object})
  add_dependencies(${target} compiler)
endfunction()
