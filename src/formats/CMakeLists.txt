target_sources(fewest PRIVATE
  answer_line.cpp array_reader.cpp array_tokens.cpp board_builder.cpp board_splitter.cpp cells.cpp
  characters.cpp chess_board_reader.cpp contest_reader.cpp encoding.cpp fen_reader.cpp flip_reader.cpp
  grid_layout.cpp grid_reader.cpp headers.cpp joined_reader.cpp labels.cpp line_judge.cpp pack_rows.cpp
  pbm_reader.cpp readers.cpp removals_builder.cpp strict_reader.cpp taps_builder.cpp text_input.cpp
  tile_symbols.cpp titles.cpp
)
