# A project of its own, since libFuzzer needs Clang and its flags on the library too. See fuzz/run.
cmake_minimum_required(VERSION 3.22)
project(fewest_fuzz LANGUAGES CXX)

add_compile_options(-O1 -g1 -DHWY_COMPILE_ONLY_STATIC -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
add_subdirectory(.. library)

add_executable(read_fuzzer read_fuzzer.cpp)
target_include_directories(read_fuzzer PRIVATE ../src ../tests)
target_include_directories(read_fuzzer SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/library/dependencies)
target_compile_definitions(read_fuzzer PRIVATE FMT_HEADER_ONLY)
target_link_libraries(read_fuzzer PRIVATE fewest::fewest)
target_link_options(read_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
