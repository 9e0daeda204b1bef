// Boards as strings, so that a test states what it reads in one line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <fewest/fewest.hpp>

namespace fewest::testing {

/// Rows joined by /, with X, '.' and # for a hole.
inline std::string text_of(const taps::Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        if (row > 0) text += '/';
        for (int column = 0; column < board.columns(); ++column) text += ".X#"[static_cast<int>(board.at(row, column))];
    }
    return text;
}

inline std::string text_of(const removals::Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        if (row > 0) text += '/';
        for (int column = 0; column < board.columns(); ++column) text += static_cast<char>(board.at(row, column));
    }
    return text;
}

/// Gives at most `piece` bytes a call.
inline Source in_pieces(std::string_view text, std::size_t piece) {
    return [text, piece](std::span<char> buffer) mutable {
        const std::size_t size = text.copy(buffer.data(), std::min(piece, buffer.size()));
        text.remove_prefix(size);
        return size;
    };
}

/// The boards with a space between them, and then any error as "!LINE:COLUMN: message".
template <class Reader, class Board, class Options>
std::string read_all(const Source& source, const Options& options) {
    std::string text;
    const auto add = [&text](const std::string& item) { text += (text.empty() ? "" : " ") + item; };
    try {
        Reader reader(source, options);
        for (Board board; reader.next(board);) add(text_of(board));
    } catch (const InputError& error) {
        add('!' + std::string(error.what()));
    }
    return text;
}

inline std::string read_all(const Source& source, const taps::ReadOptions& options) {
    return read_all<taps::Reader, taps::Board>(source, options);
}

inline std::string read_all(const Source& source, const removals::ReadOptions& options) {
    return read_all<removals::Reader, removals::Board>(source, options);
}

/// Reads the text whole and a byte at a time, which takes the general readers where the other takes shortcuts.
template <class Options>
std::string read_both_ways(std::string_view text, const Options& options) {
    const std::string whole = read_all(in_pieces(text, text.size()), options);
    const std::string by_byte = read_all(in_pieces(text, 1), options);
    return whole == by_byte ? whole : "whole: " + whole + "; a byte at a time: " + by_byte;
}

inline std::string tiles(std::string_view text, const taps::ReadOptions& options = {}) {
    return read_both_ways(text, options);
}

inline std::string pieces(std::string_view text, const removals::ReadOptions& options = {}) {
    return read_both_ways(text, options);
}

}  // namespace fewest::testing
