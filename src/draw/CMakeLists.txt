target_sources(fewest PRIVATE
  artwork.cpp canvas.cpp glyphs.cpp graph_text.cpp layout.cpp pixels.cpp plot.cpp scene.cpp svg.cpp text.cpp text_grid.cpp)
