# The library as WebAssembly. scripts/page puts it beside the page.
add_executable(fewest_page binding.cpp)
set_target_properties(fewest_page PROPERTIES OUTPUT_NAME fewest)
target_link_libraries(fewest_page PRIVATE fewest::fewest)
target_compile_options(fewest PUBLIC -msimd128)
target_link_options(fewest_page PRIVATE
  --bind --no-entry -msimd128 -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=1GB)
