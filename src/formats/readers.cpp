// Readers of the two contest formats.
#include <array>
#include <charconv>
#include <string>

#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

namespace fewest {
namespace {

class Words {
public:
    explicit Words(Source source) : source_(std::move(source)) {}

    /// The next run of visible characters; empty at the end.
    const std::string& next() {
        word_.clear();
        for (;;) {
            if (at_ == end_) {
                at_ = 0;
                end_ = source_(buffer_);
                if (end_ == 0) return word_;
            }
            const char byte = buffer_[at_];
            if (byte <= ' ' && !word_.empty()) return word_;
            if (byte > ' ') word_ += byte;
            line_ += byte == '\n' ? 1 : 0;
            ++at_;
        }
    }
    [[nodiscard]] int number() const {
        int value = -1;
        std::from_chars(word_.data(), word_.data() + word_.size(), value);
        if (value < 0) fail("a size");
        return value;
    }
    [[noreturn]] void fail(const std::string& expected) const {
        throw InputError(line_, 1, "found '" + word_ + "', expected " + expected);
    }

private:
    Source source_;
    std::array<char, 65536> buffer_{};
    std::size_t at_ = 0;
    std::size_t end_ = 0;
    std::int64_t line_ = 1;
    std::string word_;
};

template <class Reader, class Board, class Options>
Board parse_one(std::string_view text, const Options& options) {
    Reader reader(
        [&text](std::span<char> buffer) {
            const std::size_t size = text.copy(buffer.data(), buffer.size());
            text.remove_prefix(size);
            return size;
        },
        options);
    Board board;
    if (!reader.next(board)) throw InputError(1, 1, "found no board, expected one");
    return board;
}

}  // namespace

namespace taps {

class Reader::State {
public:
    Words words;
    ReadOptions options;
};

Reader::Reader(Source source, const ReadOptions& options) : state_(new State{Words(std::move(source)), options}) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

bool Reader::next(Board& board) {
    Words& words = state_->words;
    if (words.next().empty()) return false;
    const int rows = words.number();
    words.next();
    const int columns = words.number();
    if (rows == 0 && columns == 0) return false;
    board = Board(rows, columns, state_->options.rules);
    for (int row = 0; row < rows; ++row) {
        const std::string& text = words.next();
        if (text.size() != static_cast<std::size_t>(columns)) words.fail("a row");
        for (int column = 0; column < columns; ++column) {
            if (text[column] == '.') continue;
            const bool hole = state_->options.holes.find(text[column]) != std::string::npos;
            if (!hole && text[column] != 'X') words.fail("X or .");
            board.set(row, column, hole ? Tile::hole : Tile::black);
        }
    }
    return true;
}

Board parse(std::string_view text, const ReadOptions& options) { return parse_one<Reader, Board>(text, options); }

}  // namespace taps

namespace removals {

class Reader::State {
public:
    Words words;
    ReadOptions options;
};

Reader::Reader(Source source, const ReadOptions& options) : state_(new State{Words(std::move(source)), options}) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

bool Reader::next(Board& board) {
    Words& words = state_->words;
    const std::string& first = words.next();
    if (first.empty()) return false;
    if (first != "START") words.fail("START");
    words.next();
    const int columns = words.number();
    words.next();
    const int rows = words.number();
    board = Board(rows, columns, state_->options.rules);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::string& text = words.next();
            if (text.size() != 1) words.fail("a piece");
            if (text != "E") board.set(row, column, static_cast<Square>(text[0]));
        }
    }
    if (words.next() != "END") words.fail("END");
    return true;
}

Board parse(std::string_view text, const ReadOptions& options) { return parse_one<Reader, Board>(text, options); }

}  // namespace removals
}  // namespace fewest
