target_sources(fewest PRIVATE
  readers.cpp
  build/board_builder.cpp build/pack_rows.cpp build/removals_builder.cpp build/taps_builder.cpp build/tile_symbols.cpp
  detect/board_splitter.cpp detect/grid_layout.cpp detect/headers.cpp detect/labels.cpp detect/line_judge.cpp
  detect/titles.cpp
  forms/array_reader.cpp forms/chess_board_reader.cpp forms/contest_reader.cpp forms/fen_reader.cpp
  forms/flip_reader.cpp forms/grid_reader.cpp forms/joined_reader.cpp forms/pbm_reader.cpp forms/strict_reader.cpp
  text/array_tokens.cpp text/cells.cpp text/characters.cpp text/encoding.cpp text/text_input.cpp
  write/answer_line.cpp
)
