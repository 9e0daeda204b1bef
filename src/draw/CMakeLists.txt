target_sources(fewest PRIVATE
  artwork.cpp canvas.cpp glyphs.cpp layout.cpp pixels.cpp scene.cpp svg.cpp text.cpp text_grid.cpp)
