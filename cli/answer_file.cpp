#include "answer_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/text.hpp"

namespace fewest::cli {
namespace {

constexpr std::string_view line_ends = "\r\n";
constexpr std::string_view answer_separators = " \t\r\n,;[]\"";
constexpr std::size_t longest_plain_answer = 200;

bool is_among(int byte, std::string_view bytes) {
    return byte != AnswerFile::end && bytes.find(static_cast<char>(byte)) != std::string_view::npos;
}

// Reads "START 7 END" or "START between 5 and 7 END".
bool read_judge_line(std::string_view line, std::string_view start, std::string_view finish, Claim& claim) {
    if (!line.starts_with(start) || !line.substr(start.size()).ends_with(finish)) return false;
    std::string_view low = line.substr(start.size(), line.size() - start.size() - finish.size());
    std::string_view high = low;
    constexpr std::string_view between = "between ";
    constexpr std::string_view joint = " and ";
    if (const std::size_t middle = low.find(joint, between.size());
        low.starts_with(between) && middle != std::string_view::npos) {
        high = low.substr(middle + joint.size());
        low = low.substr(between.size(), middle - between.size());
    }
    claim.lower_bound = number_in<std::int64_t>(low);
    claim.count = number_in<std::int64_t>(high);
    return claim.lower_bound && claim.count;
}

}  // namespace

AnswerFile::AnswerFile(const std::string& path, std::string_view puzzle) : input_(path), puzzle_(puzzle) {
    if (input_.continues_with("\xFF\xFE")) encoding_ = Encoding::utf16_low_first;
    if (input_.continues_with("\xFE\xFF")) encoding_ = Encoding::utf16_high_first;
    int mark = encoding_ != Encoding::utf8 ? 2 : input_.continues_with("\xEF\xBB\xBF") ? 3 : 0;
    for (; mark > 0; --mark) next_byte();
}

int AnswerFile::next_byte() {
    if (unread_.empty()) unread_ = {buffer_.data(), input_.read(buffer_)};
    if (unread_.empty()) return end;
    const auto byte = static_cast<unsigned char>(unread_.front());
    unread_.remove_prefix(1);
    return byte;
}

int AnswerFile::peek() {
    if (peeked_) return *peeked_;
    int byte = next_byte();
    if (encoding_ != Encoding::utf8 && byte != end) {
        int high = next_byte();
        if (encoding_ == Encoding::utf16_high_first) std::swap(byte, high);
        if (high != 0 || byte < 0 || byte >= 0x80) byte = '?';
    }
    peeked_ = byte;
    return byte;
}

void AnswerFile::advance() {
    const bool new_line = peek() == '\n';
    line_ += new_line ? 1 : 0;
    column_ = new_line ? 1 : column_ + 1;
    peeked_.reset();
}

Failure AnswerFile::refusal(std::string_view message) const {
    return {Exit::bad_input, fmt::format("{}:{}:{}: {}", name(), line_, column_, message)};
}

std::string AnswerFile::take_until(std::string_view stops) {
    std::string text;
    for (; peek() != end && !is_among(peek(), stops) && text.size() < longest_plain_answer; advance()) {
        text += static_cast<char>(peek());
    }
    return text;
}

std::optional<Claim> AnswerFile::next(Size board) {
    for (bool comment = false; peek() != end; advance()) {
        comment = !is_among(peek(), line_ends) && (comment || is_among(peek(), "#/"));
        if (comment || is_among(peek(), answer_separators)) continue;
        const std::int64_t line = line_;
        Claim claim = peek() == '{' ? read_json_claim(*this, board) : plain_claim();
        claim.line = line;
        return claim;
    }
    return std::nullopt;
}

Claim AnswerFile::plain_claim() {
    const std::int64_t first_column = column_;
    std::string text = take_until(answer_separators);
    Claim claim;
    claim.unsolvable = text == "-1" || lower_case(text) == "none" || text == "null";
    if (claim.unsolvable) return claim;
    claim.lower_bound = claim.count = number_in<std::int64_t>(text);
    if (claim.count && *claim.count >= 0) return claim;

    text += take_until(line_ends);
    text.erase(text.find_last_not_of(" \t") + 1);
    const std::string line = lower_case(text);
    claim.unsolvable = line == "damaged billboard.";
    const bool taps = claim.unsolvable || read_judge_line(line, "you have to tap ", " tiles.", claim);
    const bool removals = read_judge_line(line, "minimum number of pieces to be removed: ", "", claim);
    if (puzzle_ == "taps" ? taps : removals) return claim;

    column_ = first_column;
    if (taps || removals) {
        throw refusal(fmt::format("found an answer for {0}, expected one for {1}; use `fewest check {0}`",
                                  taps ? "taps" : "removals", puzzle_));
    }
    throw refusal(fmt::format(
        "found {}, expected a number, -1 or none, a line such as \"{}\", or a --json answer", in_quotes(text),
        puzzle_ == "taps" ? "You have to tap 5 tiles." : "Minimum Number of Pieces to be removed: 5"));
}

}  // namespace fewest::cli
