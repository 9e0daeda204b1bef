target_sources(fewest PRIVATE
  board_finder.cpp pipeline.cpp readers.cpp
  build/board_builder.cpp build/digit_alphabet.cpp build/pack_rows.cpp build/piece_alphabet.cpp
  build/removals_builder.cpp build/rules.cpp build/sinks.cpp build/taps_builder.cpp build/tile_alphabet.cpp
  data/brackets.cpp data/document.cpp data/json_grids.cpp data/number_table.cpp
  forms/array_reader.cpp forms/contest_reader.cpp forms/edge_list.cpp forms/fen_reader.cpp forms/flip_reader.cpp
  forms/graph_reader.cpp forms/joined_reader.cpp forms/pbm_reader.cpp forms/strict_reader.cpp
  grid/grid_doubts.cpp grid/grid_reader.cpp grid/headers.cpp grid/labels.cpp grid/layout.cpp grid/lines.cpp
  grid/titles.cpp
  levels/key_names.cpp levels/level_parts.cpp levels/level_reader.cpp levels/pack_reader.cpp levels/points_reader.cpp
  text/cells.cpp text/characters.cpp text/encoding.cpp text/foreign_files.cpp text/text_input.cpp
  write/answer_line.cpp write/board_text.cpp write/level_json.cpp write/result_json.cpp write/text_writer.cpp
)
