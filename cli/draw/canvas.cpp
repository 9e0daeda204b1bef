// A pixel's share of a fill or a line follows from its distance to the outline, which gives smooth edges, and round
// ends and joins, with no further code.
#include "draw/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <string_view>

namespace fewest::cli {
namespace {

using Point = std::complex<double>;

struct Segment {
    Point from;
    Point to;
};

// Pen strokes for 0 to 9 and a to z, centred on x = 28 with the baseline at y = 80.
constexpr std::array<std::string_view, 36> glyph_strokes{
    "M28 14C3 14 3 80 28 80C53 80 53 14 28 14Z",
    "M15 27L31 14L31 80",
    "M10 30C10 9 46 9 46 31C46 48 14 60 9 80L47 80",
    "M11 26C16 8 45 11 45 30Q45 44 26 45Q47 46 47 62C47 85 12 85 9 66",
    "M38 80L38 14L7 60L50 60",
    "M44 14L15 14L11 46C26 33 47 41 47 59C47 85 13 86 9 67",
    "M45 25C36 6 9 11 9 52C9 90 47 86 47 60C47 35 15 34 9 55",
    "M9 14L47 14Q27 44 22 80",
    "M28 44C6 44 6 14 28 14C50 14 50 44 28 44C2 44 2 80 28 80C54 80 54 44 28 44Z",
    "M11 69C20 88 47 83 47 42C47 4 9 8 9 34C9 59 41 60 47 39",
    "M12 42C16 28 44 28 44 46L44 80M44 53C0 52 3 82 24 80Q40 79 44 66",
    "M11 12L11 80M11 50C17 24 47 28 47 56C47 84 17 88 11 62",
    "M45 42C36 25 10 30 10 56C10 82 36 87 45 70",
    "M45 12L45 80M45 50C39 24 9 28 9 56C9 84 39 88 45 62",
    "M10 55L47 55C47 24 9 24 9 56C9 83 37 86 46 71",
    "M41 13Q25 10 25 26L25 80M14 33L40 33",
    "M45 32L45 80C45 102 17 102 11 91M45 50C39 24 9 28 9 55C9 82 39 86 45 60",
    "M11 12L11 80M11 50C16 28 45 26 45 48L45 80",
    "M28 33L28 80M28 14L28 16",
    "M31 33L31 88Q31 100 18 98M31 14L31 16",
    "M13 12L13 80M43 32L13 61M25 50L46 80",
    "M28 12L28 80",
    "M1 32L1 80M1 48C5 28 28 27 28 47L28 80M28 48C32 28 55 27 55 47L55 80",
    "M11 32L11 80M11 50C16 28 45 26 45 48L45 80",
    "M28 32C2 32 2 80 28 80C54 80 54 32 28 32Z",
    "M11 32L11 99M11 50C17 24 47 28 47 56C47 84 17 88 11 62",
    "M45 32L45 99M45 50C39 24 9 28 9 56C9 84 39 88 45 62",
    "M19 32L19 80M19 52Q23 30 42 32",
    "M43 41C38 28 12 29 12 44C12 58 45 52 45 67C45 84 14 84 10 70",
    "M25 18L25 70Q25 83 40 79M14 33L40 33",
    "M45 32L45 80M45 62C40 84 11 86 11 64L11 32",
    "M9 32L28 80L47 32",
    "M-1 32L13 80L28 34L43 80L57 32",
    "M10 32L46 80M46 32L10 80",
    "M9 32L28 80M47 32L24 90Q21 100 11 98",
    "M11 32L45 32L10 80L47 80",
};

Point point_on_curve(std::vector<Point> controls, double along) {
    for (; controls.size() > 1; controls.pop_back()) {
        for (std::size_t index = 0; index + 1 < controls.size(); ++index) {
            controls[index] += (controls[index + 1] - controls[index]) * along;
        }
    }
    return controls.front();
}

std::vector<Segment> flattened(const std::string& path, Point origin, double scale) {
    constexpr int steps_of_a_curve = 10;
    std::vector<Segment> segments;
    Point start;
    Point pen;
    for (const char* next = path.c_str(); *next != '\0';) {
        const char verb = *next++;
        std::vector<Point> controls{pen};
        for (int points = verb == 'Z' ? 0 : verb == 'C' ? 3 : verb == 'Q' ? 2 : 1; points > 0; --points) {
            char* end = nullptr;
            const double x = std::strtod(next, &end);
            const double y = std::strtod(end, &end);
            controls.push_back(origin + Point(x, y) * scale);
            next = end;
        }
        if (verb == 'M') {
            start = pen = controls.back();
            continue;
        }
        if (verb == 'Z') controls.push_back(start);
        const int steps = controls.size() == 2 ? 1 : steps_of_a_curve;
        for (int step = 1; step <= steps; ++step) {
            const Point to = step == steps ? controls.back() : point_on_curve(controls, 1.0 * step / steps);
            segments.push_back({pen, to});
            pen = to;
        }
    }
    return segments;
}

// Negative inside the outline.
double signed_distance(const std::vector<Segment>& segments, Point point) {
    double nearest = HUGE_VAL;
    bool inside = false;
    for (const Segment& segment : segments) {
        const Point way = segment.to - segment.from;
        const Point offset = point - segment.from;
        const double along = (offset.real() * way.real() + offset.imag() * way.imag()) / (std::norm(way) + 1e-12);
        nearest = std::min(nearest, std::norm(offset - way * std::clamp(along, 0.0, 1.0)));
        const bool level = (segment.from.imag() > point.imag()) != (segment.to.imag() > point.imag());
        if (level && offset.real() < way.real() * offset.imag() / way.imag()) inside = !inside;
    }
    return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

}  // namespace

Canvas::Canvas(int width, int height, Colour ground)
    : width_(width), height_(height), bytes_(std::size_t{3} * width * height) {
    for (std::size_t byte = 0; byte < bytes_.size(); ++byte) bytes_[byte] = ground >> (16 - byte % 3 * 8);
}

void Canvas::blend(int x, int y, Colour colour, double share) {
    if (share <= 0) return;
    std::uint8_t* pixel = &bytes_[std::size_t{3} * (y * width_ + x)];
    for (int channel = 0; channel < 3; ++channel) {
        const double wanted = (colour >> (16 - 8 * channel)) & 0xFFU;
        pixel[channel] = std::lround(pixel[channel] + (wanted - pixel[channel]) * std::min(share, 1.0));
    }
}

void Canvas::paint(const Shape& shape, double left, double top, double side) {
    const std::vector<Segment> segments = flattened(shape.path, {left, top}, side / 100);
    const double line_width = shape.line_width * side / 100;
    const auto first = [](double edge) { return std::max(0, static_cast<int>(edge) - 2); };
    for (int y = first(top); y < height_ && y < top + side + 2; ++y) {
        for (int x = first(left); x < width_ && x < left + side + 2; ++x) {
            const double distance = signed_distance(segments, {x + 0.5, y + 0.5});
            if (shape.fill) blend(x, y, *shape.fill, 0.5 - distance);
            blend(x, y, shape.line, std::min(line_width, 0.5 + line_width / 2 - std::abs(distance)));
        }
    }
}

void Canvas::paint(const Label& label, int font_size) {
    const double advance = 0.56 * font_size;
    double left = label.x - advance * static_cast<double>(label.text.size()) / 2;
    for (const char character : label.text) {
        const std::string_view strokes = glyph_strokes.at(character <= '9' ? character - '0' : character - 'a' + 10);
        paint({std::string(strokes), std::nullopt, label_colour, 8.5}, left, label.y - 0.47 * font_size, font_size);
        left += advance;
    }
}

void Canvas::paste(const Canvas& other, int left, int top) {
    for (int y = 0; y < other.height_; ++y) {
        std::copy_n(other.row(y).data(), other.row(y).size(), &bytes_[std::size_t{3} * ((top + y) * width_ + left)]);
    }
}

std::span<const std::uint8_t> Canvas::row(int y) const {
    return std::span(bytes_).subspan(std::size_t{3} * width_ * y, std::size_t{3} * width_);
}

}  // namespace fewest::cli
