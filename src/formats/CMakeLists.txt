target_sources(fewest PRIVATE
  readers.cpp
  build/board_builder.cpp build/digit_alphabet.cpp build/pack_rows.cpp build/piece_alphabet.cpp
  build/removals_builder.cpp build/sinks.cpp build/taps_builder.cpp build/tile_alphabet.cpp build/weights.cpp
  check/claim_reader.cpp check/judge.cpp
  detect/board_splitter.cpp detect/grid_layout.cpp detect/headers.cpp detect/labels.cpp detect/line_judge.cpp
  detect/number_lines.cpp detect/titles.cpp
  forms/array_reader.cpp forms/cells_reader.cpp forms/chess_board_reader.cpp forms/contest_reader.cpp
  forms/fen_reader.cpp forms/flip_reader.cpp forms/grid_doubts.cpp forms/grid_reader.cpp forms/joined_reader.cpp
  forms/pbm_reader.cpp forms/strict_reader.cpp
  json/json_reader.cpp json/json_value.cpp
  levels/json_grids.cpp levels/key_names.cpp levels/level_rules.cpp levels/number_rows.cpp levels/pack_reader.cpp
  levels/points_reader.cpp levels/request.cpp levels/weights_reader.cpp
  text/array_tokens.cpp text/cells.cpp text/characters.cpp text/encoding.cpp text/foreign_files.cpp text/text_input.cpp
  write/answer_line.cpp write/board_text.cpp write/level_json.cpp write/optima_json.cpp write/result_json.cpp
  write/size_json.cpp write/text_writer.cpp
)
