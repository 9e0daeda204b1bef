// The tokens of an array in JSON, or as Python, numpy, MATLAB, C or Mathematica write one.
#pragma once

#include <cstdint>
#include <string>

#include "formats/text/scanner.hpp"

namespace fewest::formats {

struct ArrayToken {
    enum class Kind : std::uint8_t { open, close, semicolon, string, word, end };

    Kind kind = Kind::end;
    /// For both kinds of bracket, the closing one.
    char32_t bracket = 0;
    /// In UTF-8, with escapes resolved.
    std::string text;
    Position position;
};

/// The bracket that closes `code`, or 0 if it opens none.
constexpr char32_t closing_bracket(char32_t code) noexcept {
    return code == '[' ? U']' : code == '{' ? U'}' : code == '(' ? U')' : U'\0';
}

/// Skips spaces, line ends, comments and one comma before the token. It reads nothing after a bracket.
ArrayToken take_array_token(Scanner& scanner);

std::string describe_token(const ArrayToken& token);

}  // namespace fewest::formats
