# The target fewest::fewest. Each folder of src/ adds its own files.
add_library(fewest STATIC)
add_library(fewest::fewest ALIAS fewest)
target_compile_features(fewest PUBLIC cxx_std_20)
target_include_directories(fewest PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)

# The library uses only the headers of its dependencies, so its users link none of them. They are linked into the build
# folder, because putting /usr/include on the path would hide Emscripten's own C library.
set(FEWEST_DEPENDENCY_HEADERS ${PROJECT_BINARY_DIR}/dependencies)
file(MAKE_DIRECTORY ${FEWEST_DEPENDENCY_HEADERS})
foreach(header hwy/highway.h nlohmann/json.hpp boost/multiprecision/cpp_int.hpp fmt/format.h utf8cpp/utf8.h
    fast_float/fast_float.h)
  string(REGEX MATCH "^[^/]+" folder ${header})
  find_path(FEWEST_${folder}_HEADERS ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT FEWEST_${folder}_HEADERS)
    message(FATAL_ERROR "fewest cannot find ${header}. On Debian or Ubuntu, install all that it needs with:\n"
      "  apt-get install libhwy-dev nlohmann-json3-dev libboost-dev libfmt-dev libutfcpp-dev libfast-float-dev"
      " libcli11-dev libpng-dev")
  endif()
  file(CREATE_LINK ${FEWEST_${folder}_HEADERS}/${folder} ${FEWEST_DEPENDENCY_HEADERS}/${folder} SYMBOLIC)
endforeach()
target_include_directories(fewest SYSTEM PRIVATE ${FEWEST_DEPENDENCY_HEADERS})
# Highway's debug checks would call into its shared library.
target_compile_definitions(fewest PRIVATE HWY_IS_DEBUG_BUILD=0 FMT_HEADER_ONLY)

if(EMSCRIPTEN)
  # WebAssembly has one vector target and no threads.
  target_compile_definitions(fewest PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_compile_options(fewest PUBLIC -fwasm-exceptions)
  target_link_options(fewest INTERFACE -fwasm-exceptions)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(fewest PRIVATE Threads::Threads)
  # Only the targets that src/core/vectors.hpp chooses from are compiled. Those past AVX3 have the bits below its own.
  target_compile_definitions(fewest PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3+HWY_AVX3-1$<$<CONFIG:Sanitized>:+HWY_AVX3>)")
  # So that it can go into a shared library or a plug-in, at no cost in inlining.
  set_target_properties(fewest PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(fewest PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endif()

foreach(part core tasks gf2 modular graph taps removals proof formats check keys draw)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${part}/CMakeLists.txt)
    add_subdirectory(src/${part})
  endif()
endforeach()

# A folder compiles as one unit. Files that Highway includes again for each vector target must stand alone.
set_target_properties(fewest PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources fewest SOURCES)
foreach(source IN LISTS sources)
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
  string(REGEX MATCH "^[^/]+" part ${path})
  file(STRINGS ${source} compiled_for_each_target REGEX "hwy/foreach_target.h")
  if(NOT compiled_for_each_target)
    # These two share the JSON parser and fmt, which take longer to compile than they do.
    string(REGEX REPLACE "^check$" "keys" part ${part})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${part})
  endif()
endforeach()

# The C interface: the same objects as a shared library.
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN AND NOT SKBUILD)
  add_library(fewest_c SHARED $<TARGET_OBJECTS:fewest>)
  add_library(fewest::c ALIAS fewest_c)
  set_target_properties(fewest_c PROPERTIES OUTPUT_NAME fewest EXPORT_NAME c SOVERSION 1 LINKER_LANGUAGE CXX)
  target_include_directories(fewest_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(fewest_c PRIVATE Threads::Threads)
endif()
