cmake_minimum_required(VERSION 3.20)
project(hosts C CXX)

find_package(wick 0.1 REQUIRED)

add_executable(ten_lines ten_lines.cc)
target_link_libraries(ten_lines wick::wick)

add_executable(c_host c_host.c)
target_link_libraries(c_host wick::c)
