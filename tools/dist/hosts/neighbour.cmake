# The end of a host's CMakeLists.txt, once it has the targets wick::wick and wick::c.

find_package(absl REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)

foreach(name neighbour without_wick)
  add_executable(${name} neighbour.cc)
  target_link_libraries(${name} absl::flat_hash_map absl::statusor OpenSSL::Crypto ZLIB::ZLIB)
endforeach()
target_link_libraries(neighbour wick::wick)
target_compile_definitions(without_wick PRIVATE WITHOUT_WICK)

add_executable(c_api c_api.cc)
target_link_libraries(c_api wick::c)
