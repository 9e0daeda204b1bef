// Reads one `--json` answer as a stream of events, so that its rows go straight into a grid.
// Unknown keys are skipped: answers of later releases must stay readable.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>
#include <nlohmann/json.hpp>

#include "answer_file.hpp"
#include "io/text.hpp"

namespace fewest::cli {
namespace {

// Lets the JSON parser take bytes from the file one at a time, so that it leaves off just after the object.
struct AnswerBytes {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    AnswerFile* file;

    char operator*() const { return static_cast<char>(file->peek()); }
    AnswerBytes& operator++() {
        file->advance();
        return *this;
    }
    // The parser compares only with the end.
    bool operator==(const AnswerBytes& /*end*/) const { return file->peek() == AnswerFile::end; }
};

class ClaimEvents : public nlohmann::json_sax<nlohmann::json> {
public:
    ClaimEvents(const AnswerFile& file, Size board) : file_(&file), board_(board) { claim.is_json = true; }

    Claim claim;

    bool null() override { return depth_ == 1 || other("null"); }
    bool boolean(bool /*value*/) override { return other("true or false"); }
    bool binary(binary_t& /*value*/) override { return other("binary data"); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return other(text); }
    bool number_unsigned(number_unsigned_t value) override {
        if (value > std::numeric_limits<std::int64_t>::max()) return other(std::to_string(value));
        return number_integer(static_cast<number_integer_t>(value));
    }

    bool number_integer(number_integer_t value) override {
        if (!wants_number()) return other("a number");
        if (key_ == "count") claim.count = value;
        if (key_ == "lower_bound") claim.lower_bound = value;
        if (key_ == "rows" && value != board_.rows) claim.fits_board = false;
        if (key_ == "columns" && value != board_.columns) claim.fits_board = false;
        return true;
    }

    bool string(string_t& text) override {
        if (grid_ != nullptr) return add_row(text);
        if (key_ != "status" || (text != "optimal" && text != "stopped" && text != "unsolvable")) {
            return other(in_quotes(text));
        }
        claim.optimal = text == "optimal";
        claim.unsolvable = text == "unsolvable";
        return true;
    }

    bool key(string_t& name) override {
        if (depth_ == 1) key_ = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return other("an object") && go_deeper(); }
    bool end_object() override { return --depth_ >= 0; }

    bool start_array(std::size_t /*size*/) override {
        if (!wants_grid() || depth_ > 1) return other("an array") && go_deeper();
        grid_ = &(key_ == "solution" ? claim.solution : claim.witness).emplace(board_.rows, board_.columns);
        rows_ = 0;
        return go_deeper();
    }

    bool end_array() override {
        if (grid_ != nullptr && rows_ != board_.rows) claim.fits_board = false;
        grid_ = nullptr;
        return end_object();
    }

    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override {
        const std::size_t shown = std::min<std::size_t>(token.size(), 20);
        throw file_->refusal(fmt::format("found broken JSON after {}, expected an answer as --json prints it",
                                         in_quotes(token.substr(token.size() - shown))));
    }

private:
    static constexpr int deepest = 32;

    [[nodiscard]] bool wants_grid() const { return key_ == "solution" || key_ == "witness"; }
    [[nodiscard]] bool wants_number() const {
        return key_ == "count" || key_ == "lower_bound" || key_ == "rows" || key_ == "columns";
    }

    // A value that only an unknown key may have.
    [[nodiscard]] bool other(const std::string& found) const {
        const std::string_view expected = wants_grid()       ? "an array of rows of X and ."
                                          : wants_number()   ? "a whole number"
                                          : key_ == "status" ? "optimal, stopped or unsolvable"
                                                             : "";
        if (expected.empty()) return true;
        throw file_->refusal(fmt::format("found {} in \"{}\", expected {}", found, key_, expected));
    }

    bool go_deeper() {
        if (++depth_ <= deepest) return true;
        throw file_->refusal(fmt::format("found JSON nested over {} deep, expected an answer", deepest));
    }

    bool add_row(const std::string& text) {
        const auto symbols = std::ranges::count(text, 'X') + std::ranges::count(text, '.');
        if (symbols != std::ssize(text)) return other("the row " + in_quotes(text));
        const std::int64_t row = rows_++;
        if (row >= board_.rows || std::ssize(text) != board_.columns) claim.fits_board = false;
        for (int column = 0; column < board_.columns && claim.fits_board; ++column) {
            grid_->set(static_cast<int>(row), column, text[column] == 'X');
        }
        return true;
    }

    const AnswerFile* file_;
    Size board_;
    int depth_ = 0;
    std::string key_;
    Grid* grid_ = nullptr;
    std::int64_t rows_ = 0;
};

}  // namespace

Claim read_json_claim(AnswerFile& file, Size board) {
    ClaimEvents events(file, board);
    constexpr bool up_to_the_end_of_input = false;
    nlohmann::json::sax_parse(AnswerBytes{&file}, AnswerBytes{&file}, &events, nlohmann::json::input_format_t::json,
                              up_to_the_end_of_input);
    return std::move(events.claim);
}

}  // namespace fewest::cli
