# The target fewest::fewest. Each folder of src/ adds its own files.
add_library(fewest STATIC)
add_library(fewest::fewest ALIAS fewest)
target_compile_features(fewest PUBLIC cxx_std_20)
target_include_directories(fewest PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)

if(EMSCRIPTEN)
  # WebAssembly has one vector target and no threads, so Highway's headers are enough. They are linked into the build
  # folder, because putting /usr/include on the path would hide Emscripten's own C library.
  find_path(FEWEST_HIGHWAY_HEADERS hwy/highway.h PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/highway)
  file(CREATE_LINK ${FEWEST_HIGHWAY_HEADERS}/hwy ${PROJECT_BINARY_DIR}/highway/hwy SYMBOLIC)
  target_include_directories(fewest SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/highway)
  target_compile_definitions(fewest PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_compile_options(fewest PUBLIC -fwasm-exceptions)
  target_link_options(fewest INTERFACE -fwasm-exceptions)
else()
  find_package(Threads REQUIRED)
  find_package(hwy CONFIG REQUIRED)
  target_link_libraries(fewest PRIVATE Threads::Threads hwy::hwy)
  # So that it can go into a shared library or a plug-in, at no cost in inlining.
  set_target_properties(fewest PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(fewest PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endif()

foreach(part core gf2 graph taps removals formats)
  add_subdirectory(src/${part})
endforeach()

# A folder compiles as one unit. Files that Highway includes again for each vector target must stand alone.
set_target_properties(fewest PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources fewest SOURCES)
foreach(source IN LISTS sources)
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
  string(REGEX MATCH "^[^/]+" part ${path})
  file(STRINGS ${source} compiled_for_each_target REGEX "hwy/foreach_target.h")
  if(NOT compiled_for_each_target)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${part})
  endif()
endforeach()
