cmake_minimum_required(VERSION 3.25)
project(hosts C CXX)

include(FetchContent)
FetchContent_Declare(wick GIT_REPOSITORY WICK_URL GIT_TAG WICK_COMMIT)
FetchContent_MakeAvailable(wick)

add_executable(ten_lines ten_lines.cc)
target_link_libraries(ten_lines wick::wick)

add_executable(c_host c_host.c)
target_link_libraries(c_host wick::c)
