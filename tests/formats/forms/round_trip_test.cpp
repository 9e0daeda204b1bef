// Any board written in any form reads back the same, and one wrong character never passes unnoticed.
#include <rapidcheck.h>

#include <string>
#include <vector>

#include "core/random.hpp"
#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

using Rows = std::vector<std::string>;
using Table = std::vector<std::vector<std::string>>;

template <class Item>
Item pick(Random& random, std::initializer_list<Item> items) {
    return items.begin()[random.below(static_cast<int>(items.size()))];
}

std::string join(const Rows& parts, std::string_view joint) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index)
        text += (index > 0 ? std::string(joint) : "") + parts[index];
    return text;
}

/// Often nearly empty or nearly full, since those are the boards that forms confuse.
Rows random_rows(Random& random, std::string_view filled) {
    Rows rows(1 + random.below(pick(random, {3, 12})));
    const int columns = 1 + random.below(pick(random, {3, 12, 70}));
    const int share = pick(random, {0, 10, 50, 50, 90, 100});
    for (std::string& row : rows) {
        for (int column = 0; column < columns; ++column) {
            row += random.below(100) < share ? filled[random.below(static_cast<int>(filled.size()))] : '.';
        }
    }
    return rows;
}

template <class Spelling>
Table spell(const Rows& rows, Spelling spelling) {
    Table table(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const char cell : rows[row]) table[row].emplace_back(spelling(cell));
    }
    return table;
}

Rows join_cells(const Table& table, std::string_view separator, const std::string& before = "",
                const std::string& after = "") {
    Rows lines;
    for (const Rows& cells : table) lines.push_back(before + join(cells, separator).append(after));
    return lines;
}

std::string separator_for(Random& random, const Table& table) {
    const bool words = table[0][0].size() > 3;
    return words || random.below(2) == 0 ? pick(random, {" ", ",", ", ", ";", "\t", "  "}) : "";
}

std::string plain_grid(Random& random, const Table& table) {
    return join(join_cells(table, separator_for(random, table)), "\n") + '\n';
}

std::string labelled_grid(Random& random, Table table, std::string_view separator) {
    const bool descending = random.below(2) == 0;
    const bool right_too = random.below(2) == 0;
    Rows labels = {""};
    for (std::size_t column = 0; column < table[0].size(); ++column) {
        labels.push_back(table[0].size() > 26 ? std::to_string(column + 1)
                                              : std::string(1, static_cast<char>('a' + column)));
    }
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::string label = std::to_string(descending ? table.size() - row : row + 1);
        table[row].insert(table[row].begin(), label);
        if (right_too) table[row].push_back(label);
    }
    table.insert(table.begin(), labels);
    if (random.below(2) == 0) table.push_back(labels);
    return join(join_cells(table, separator), "\n") + '\n';
}

std::string boxed_grid(Random& random, const Table& table) {
    std::string border = "+";
    for (std::size_t column = 0; column < table[0].size(); ++column) border += "---+";
    const std::string bar = pick(random, {"|", "│"});
    Rows lines = join_cells(table, ' ' + bar + ' ', bar + ' ', ' ' + bar);
    const int labels = lines.size() > 1 ? random.below(4) : 0;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::string label = std::to_string(lines.size() - row);
        lines[row] = (labels % 2 == 1 ? label + ' ' : "") + lines[row] + (labels >= 2 ? ' ' + label : "");
    }
    return border + '\n' + join(lines, random.below(2) == 0 ? "\n" : '\n' + border + '\n') + '\n' + border + '\n';
}

std::string joined_line(Random& random, const Table& table) {
    const std::string joint = pick(random, {"/", "|"});
    return join(join_cells(table, table[0][0].size() > 3 ? "," : ""), joint) +
           (table.size() == 1 || random.below(2) == 0 ? joint : "") + '\n';
}

std::string json_array(Random& random, const Table& table) {
    const bool cells = table[0][0].size() > 3 || random.below(2) == 0;
    const Rows rows = cells ? join_cells(table, "\", \"", "[\"", "\"]") : join_cells(table, "", "\"", "\"");
    return '[' + join(rows, pick(random, {",", ",\n  "})) + "]\n";
}

std::string in_a_shared_form(Random& random, const Table& table) {
    // Such rows have a second reading: a header, the end of the input, flat boards, or a board with empty lines in it.
    const bool bits = table[0][0] == "0" || table[0][0] == "1";
    const bool tiny = table.size() <= 2 && table[0].size() <= 2;
    const bool collides = (bits && (tiny || table[0].size() == 1 || table[0] == Rows{"0", "0"})) || table.size() == 1 ||
                          table[0].size() == 25 || table[0].size() == 36;
    switch (collides ? (bits ? 4 : 3 + random.below(2)) : random.below(5)) {
        case 0: return plain_grid(random, table);
        case 1: return labelled_grid(random, table, pick(random, {" ", ",", "\t"}));
        case 2: return boxed_grid(random, table);
        case 3: return joined_line(random, table);
        default: return json_array(random, table);
    }
}

std::string raw_pbm(const Rows& rows) {
    std::string text = "P4\n" + std::to_string(rows[0].size()) + ' ' + std::to_string(rows.size()) + '\n';
    for (const std::string& row : rows) {
        std::string bytes((row.size() + 7) / 8, '\xFF');
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (row[column] == '.') bytes[column / 8] = static_cast<char>(bytes[column / 8] ^ (0x80 >> (column % 8)));
        }
        text += bytes;
    }
    return text;
}

std::string fen(const Rows& rows) {
    Rows ranks;
    for (const std::string& row : rows) {
        std::string& rank = ranks.emplace_back();
        for (std::size_t column = 0; column < row.size();) {
            const std::size_t run = std::min(row.find_first_not_of('.', column), row.size()) - column;
            rank += run > 0 ? std::to_string(run) : row.substr(column, 1);
            column += std::max<std::size_t>(run, 1);
        }
    }
    return join(ranks, "/") + " w - - 0 1\n";
}

std::string as_saved(Random& random, const std::string& text) {
    const std::string indent = pick(random, {"", "", "    ", "\t "});
    const std::string ending = pick(random, {"", "", " ", " \t"}) + std::string(pick(random, {"\n", "\r\n", "\r"}));
    std::string saved = pick(random, {"", "\xEF\xBB\xBF"}) + indent;
    // A lone # directly under a comment is a comment too.
    const char* comment = text.starts_with('#') ? "// a comment\n\n" : "// a comment\n";
    for (const char byte : pick(random, {"", "", "Spring pack, part 3\n", comment}) + text) {
        saved += byte == '\n' ? ending + indent : std::string(1, byte);
    }
    return saved;
}

std::string write_tiles(Random& random, const Rows& rows) {
    using Pair = std::pair<const char*, const char*>;
    const Pair pair = pick<Pair>(random, {{"X", "."},
                                          {"1", "0"},
                                          {"1", "0"},
                                          {"x", "-"},
                                          {"*", "."},
                                          {"#", "."},
                                          {"O", "."},
                                          {"b", "w"},
                                          {"true", "false"},
                                          {"⬛", "⬜"}});
    const Table table = spell(rows, [&pair](char cell) { return cell == 'X' ? pair.first : pair.second; });
    const std::string header = std::to_string(rows.size()) + ' ' + std::to_string(rows[0].size()) + '\n';
    return random.below(4) == 0 ? "Next one\n" + header + plain_grid(random, table) + "\n// end\n"
                                : in_a_shared_form(random, table);
}

std::string write_pieces(Random& random, const Rows& rows) {
    const std::string empty = pick(random, {"E", ".", "·", "-", "_"});
    const bool figures = random.below(4) == 0;
    const Table table = spell(rows, [&](char cell) {
        const std::size_t figure = std::string_view("KQRBNPp").find(cell);
        if (figures && figure != std::string_view::npos) return std::string("♔♛♖♝♘♙♟").substr(3 * figure, 3);
        return cell == '.' ? empty : std::string(1, cell);
    });
    const std::string header = "START\n" + std::to_string(rows[0].size()) + '\n' + std::to_string(rows.size()) + '\n';
    switch (random.below(rows[0].size() > 1 ? 7 : 6)) {
        case 0: return header + plain_grid(random, table) + "END\n// end\n";
        case 1: return fen(rows);
        case 2:
            return boxed_grid(random, spell(rows, [](char cell) { return std::string(1, cell == '.' ? ' ' : cell); }));
        case 6:
            return labelled_grid(random, spell(rows, [](char cell) { return std::string(cell == '.' ? 0 : 1, cell); }),
                                 ",");
        default: return in_a_shared_form(random, table);
    }
}

template <class Write, class Read>
void check_round_trips(std::string_view filled, Write write, Read read) {
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        for (int round = 0; round < 25; ++round) {
            Rows texts;
            Rows boards;
            for (int count = 1 + random.below(2); count > 0; --count) {
                const Rows rows = random_rows(random, filled);
                texts.push_back(write(random, rows));
                boards.push_back(join(rows, "/"));
            }
            // After a board with a header, a line with a lone 0 ends the input.
            if (texts.size() > 1 &&
                texts[1].substr(0, texts[1].find('\n')).find_first_not_of("0,; \t") == std::string::npos)
                continue;
            const std::string text = as_saved(random, join(texts, "\n"));
            if (read(text) != join(boards, " ")) RC_FAIL(text + "\nreads as " + read(text));
        }
    }));
}

TEST(RoundTrip, Tiles) {
    check_round_trips("X", write_tiles, [](const std::string& text) { return tiles(text); });
}

TEST(RoundTrip, Pieces) {
    check_round_trips("KQRBNPp#", write_pieces, [](const std::string& text) { return pieces(text); });
}

TEST(RoundTrip, ContestFiles) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        for (int round = 0; round < 10; ++round) {
            const bool chess = random.below(2) == 0;
            const std::string_view symbols = pick(random, {"X.", "x-", "10"});
            const std::string line_end = pick(random, {"\n", "\n", "\n\n"});
            std::string text;
            Rows boards;
            for (int count = 0; count < 4; ++count) {
                const Rows rows = random_rows(random, chess ? "KQRBNPp#" : "X");
                const Rows sides = {std::to_string(rows.size()), std::to_string(rows[0].size())};
                const Table table = spell(rows, [&](char cell) {
                    return std::string(1, chess ? (cell == '.' ? 'E' : cell) : symbols[cell == '.' ? 1 : 0]);
                });
                Rows lines = join_cells(table, pick(random, {"", " ", "\t"}));
                lines.insert(lines.begin(), chess ? join({"START", sides[1], sides[0]}, line_end)
                                                  : join(sides, pick(random, {" ", "\t"})));
                if (chess) lines.emplace_back("END");
                text.append(join(lines, line_end)).append(line_end).append(pick(random, {"", "\n"}));
                boards.push_back(join(rows, "/"));
            }
            text = as_saved(random, text.append(pick(random, {"", "0 0", "0 0\n"})));
            const std::string read = chess ? pieces(text) : tiles(text);
            if (read != join(boards, " ")) RC_FAIL(text.append("\nreads as ").append(read));
        }
    }));
}

TEST(RoundTrip, PicturesAndBlankCells) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const Rows first = random_rows(random, "X");
        const Rows second = random_rows(random, "X");
        RC_ASSERT(tiles(raw_pbm(first) + raw_pbm(second)) == join(first, "/") + ' ' + join(second, "/"));
        const Rows rows = random_rows(random, "KQRBNPp#");
        const Table table = spell(rows, [](char cell) { return std::string(cell == '.' ? 0 : 1, cell); });
        if (rows[0].size() > 1) RC_ASSERT(pieces(join(join_cells(table, ","), "\n")) == join(rows, "/"));
    }));
}

TEST(RoundTrip, ATypoInAnyCellIsAnError) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        for (int round = 0; round < 25; ++round) {
            const bool chess = random.below(2) == 0;
            Rows rows = random_rows(random, chess ? "KQRBNPp#" : "X");
            if (rows[0].size() < 2) continue;
            std::string& row = rows[random.below(static_cast<int>(rows.size()))];
            row[random.below(static_cast<int>(row.size()))] = pick(random, {'Z', 'z', '?', '@'});
            const std::string text =
                in_a_shared_form(random, spell(rows, [](char cell) { return std::string(1, cell); }));
            if (!(chess ? pieces(text) : tiles(text)).starts_with('!')) RC_FAIL(text);
        }
    }));
}

}  // namespace
}  // namespace fewest::testing
