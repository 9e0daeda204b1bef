// A pixel's share of a fill or a line follows from its distance to the outline, which gives smooth edges, and round
// ends and joins, with no further code.
#include "draw/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <string_view>

#include "draw/glyphs.hpp"
#include "formats/text/characters.hpp"

namespace fewest::draw {
namespace {

using Spot = std::complex<double>;

struct Segment {
    Spot from;
    Spot to;
};

Spot spot_on_curve(std::vector<Spot> controls, double along) {
    for (; controls.size() > 1; controls.pop_back()) {
        for (std::size_t index = 0; index + 1 < controls.size(); ++index) {
            controls[index] += (controls[index + 1] - controls[index]) * along;
        }
    }
    return controls.front();
}

double take_coordinate(std::string_view& path) {
    if (path.starts_with(' ')) path.remove_prefix(1);
    const std::string_view number = path.substr(0, path.find_first_not_of("-.0123456789"));
    path.remove_prefix(number.size());
    return formats::decimal_in(number).value_or(0);
}

std::vector<Segment> flattened(std::string_view path, Spot origin, double scale) {
    constexpr int steps_of_a_curve = 10;
    std::vector<Segment> segments;
    Spot start;
    Spot pen;
    while (!path.empty()) {
        const char verb = path.front();
        path.remove_prefix(1);
        std::vector<Spot> controls{pen};
        for (int points = verb == 'Z' ? 0 : verb == 'C' ? 3 : verb == 'Q' ? 2 : 1; points > 0; --points) {
            const double x = take_coordinate(path);
            controls.push_back(origin + Spot(x, take_coordinate(path)) * scale);
        }
        if (verb == 'M') {
            start = pen = controls.back();
            continue;
        }
        if (verb == 'Z') controls.push_back(start);
        const int steps = controls.size() == 2 ? 1 : steps_of_a_curve;
        for (int step = 1; step <= steps; ++step) {
            const Spot to = step == steps ? controls.back() : spot_on_curve(controls, 1.0 * step / steps);
            segments.push_back({pen, to});
            pen = to;
        }
    }
    return segments;
}

// Negative inside the outline.
double signed_distance(const std::vector<Segment>& segments, Spot point) {
    double nearest = HUGE_VAL;
    bool inside = false;
    for (const Segment& segment : segments) {
        const Spot way = segment.to - segment.from;
        const Spot offset = point - segment.from;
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
    if (share <= 0 || x < 0 || y < 0 || x >= width_ || y >= height_) return;
    std::uint8_t* pixel = &bytes_[std::size_t{3} * (y * width_ + x)];
    for (int channel = 0; channel < 3; ++channel) {
        const double wanted = (colour >> (16 - 8 * channel)) & 0xFFU;
        pixel[channel] = std::lround(pixel[channel] + (wanted - pixel[channel]) * std::min(share, 1.0));
    }
}

void Canvas::paint(const Shape& shape, double left, double top, double side) {
    left += shape.left * side / 100;
    top += shape.top * side / 100;
    side *= shape.scale;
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

void Canvas::paint(const Label& label) {
    const double advance = 0.56 * label.font_size;
    double left = label.x - advance * static_cast<double>(label.text.size()) / 2;
    for (const char character : label.text) {
        paint({std::string(glyph_of(character)), std::nullopt, label.colour, 8.5}, left,
              label.y - 0.47 * label.font_size, label.font_size);
        left += advance;
    }
}

void Canvas::paint(const Dot& dot, double radius, double line_width) {
    const double reach = radius + line_width + 1;
    for (auto y = static_cast<int>(dot.y - reach); y < dot.y + reach; ++y) {
        for (auto x = static_cast<int>(dot.x - reach); x < dot.x + reach; ++x) {
            const double distance = std::abs(Spot(x + 0.5 - dot.x, y + 0.5 - dot.y)) - radius;
            blend(x, y, dot.fill, 0.5 - distance);
            blend(x, y, dot.line, std::min(line_width, 0.5 + line_width / 2 - std::abs(distance)));
        }
    }
}

// It walks along the longer axis, so a slanting line costs its length and not the area of its box.
void Canvas::join(const Dot& from, const Dot& to, Colour colour, double line_width) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    Spot start = steep ? Spot(from.y, from.x) : Spot(from.x, from.y);
    Spot end = steep ? Spot(to.y, to.x) : Spot(to.x, to.y);
    if (end.real() < start.real()) std::swap(start, end);
    if (end.real() - start.real() < 1) return;
    const double slope = (end - start).imag() / (end - start).real();
    const double reach = line_width / 2 * std::hypot(1.0, slope) + 0.5;
    for (auto along = static_cast<int>(start.real()); along < end.real(); ++along) {
        const double middle = start.imag() + slope * (along + 0.5 - start.real());
        for (auto side = static_cast<int>(middle - reach); side < middle + reach; ++side) {
            blend(steep ? side : along, steep ? along : side, colour, reach - std::abs(side + 0.5 - middle));
        }
    }
}

void Canvas::paste(const Canvas& other, int left, int top, bool sparing_paper) {
    for (int y = 0; y < other.height_; ++y) {
        const std::span<const std::uint8_t> from = other.row(y);
        std::uint8_t* to = &bytes_[std::size_t{3} * ((top + y) * width_ + left)];
        std::transform(from.begin(), from.end(), to, to, [sparing_paper](std::uint8_t over, std::uint8_t under) {
            return sparing_paper ? std::min(over, under) : over;
        });
    }
}

std::span<const std::uint8_t> Canvas::row(int y) const {
    return std::span(bytes_).subspan(std::size_t{3} * width_ * y, std::size_t{3} * width_);
}

}  // namespace fewest::draw
