// What holds for all tap boards of one shape, as JSON.
#include <fewest/taps.hpp>

#include "formats/write/text_writer.hpp"

void fewest::taps::write_size(const Sink& sink, Size size, const QuietPatterns& patterns) {
    formats::TextWriter out(sink);
    out << R"({"rows":)" << size.rows << R"(,"columns":)" << size.columns << R"(,"nullity":)" << patterns.nullity()
        << R"(,"solutions":")" << patterns.solutions() << R"(","solvable_one_in":")" << patterns.solvable_one_in()
        << "\"}";
    out.flush();
}
