# The library as WebAssembly. scripts/page makes the package of it.
add_executable(fewest_wasm binding.cpp)
set_target_properties(fewest_wasm PROPERTIES OUTPUT_NAME fewest)
target_link_libraries(fewest_wasm PRIVATE fewest::fewest)
target_compile_options(fewest PUBLIC -msimd128)
# The glue for `web` needs no window, and runs in Node too when it is handed the binary.
target_link_options(fewest_wasm PRIVATE
  --bind --no-entry -msimd128 -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=1GB)
