#include "modular/split.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace fewest::modular {
namespace {

using Positions = std::vector<std::uint32_t>;

constexpr std::size_t most_options = 128;
constexpr std::size_t most_ties = 16;
// A table of this many entries stays in the second cache. One of the most takes 20 MB, with its exact copy.
constexpr std::size_t entries_in_cache = 1 << 18;
constexpr std::size_t most_entries = 1 << 21;
constexpr double seconds_a_term = 1.2e-11;

class Planner {
public:
    Planner(const std::vector<Digits>& patterns, int modulus, gf2::Allowance allowance)
        : modulus_(modulus), length_(patterns[0].size()), allowance_(std::move(allowance)), patterns_(modulus) {
        for (const Digits& pattern : patterns) add(patterns_, pattern);
        rows_ = reduced_rows(patterns_);
    }

    std::unique_ptr<Split> plan(const std::vector<Positions>& lines) {
        Split split{
            .modulus = modulus_, .group_of = Positions(length_), .slots = Positions(length_), .patterns = patterns_};
        split.groups.push_back({.options = {Digits(1)}, .ties = {0}});
        split.ties = {Digits(length_)};
        Span options(modulus_);
        // A line with options is the best partner for the next, since locks may have left others without.
        const Positions* partner = nullptr;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Positions& next = lines[(index + 1) % lines.size()];
            if (add_group(lines[index], partner != nullptr ? *partner : next, split, options)) partner = &lines[index];
        }
        if ((!lines.empty() && !split.has_options()) || !add_ties(split)) return nullptr;
        add_links(std::move(options), split);
        choose_lanes(split);
        return split.entries <= most_entries ? std::make_unique<Split>(std::move(split)) : nullptr;
    }

private:
    void add(Span& span, Digits vector) {
        allowance_.spend((span.rows().size() + 16) * (length_ / 16 + 16));
        span.add(std::move(vector));
    }

    // Each is as near to 0 as can be where the later ones start.
    std::map<std::size_t, Digits> reduced_rows(const Span& span) {
        std::map<std::size_t, Digits> rows;
        for (const auto& [position, row] : span.rows()) {
            allowance_.spend(span.rows().size() * (length_ / 16 + 16));
            rows[position] = span.remainder(row, position + 1);
        }
        return rows;
    }

    // What the sums that lie within two lines put on the first. A row that starts elsewhere with a 1 is in no such sum.
    std::vector<Digits> local_patterns(const Positions& line, const Positions& partner) {
        Positions order;
        std::vector<bool> inside(length_);
        for (const Positions* own : {&line, &partner}) {
            for (const std::uint32_t position : *own) inside[position] = true;
        }
        for (std::uint32_t position = 0; position < length_; ++position) {
            if (!inside[position]) order.push_back(position);
        }
        const std::size_t outside = order.size();
        order.insert(order.end(), line.begin(), line.end());
        allowance_.spend(length_);

        Span span(modulus_);
        for (const auto& [start, row] : rows_) {
            if (row[start] == 1 && !inside[start]) continue;
            Digits moved(order.size());
            for (std::size_t index = 0; index < order.size(); ++index) moved[index] = row[order[index]];
            add(span, std::move(moved));
        }
        std::vector<Digits> local;
        for (auto row = span.rows().lower_bound(outside); row != span.rows().end(); ++row) {
            local.emplace_back(row->second.begin() + static_cast<std::ptrdiff_t>(outside), row->second.end());
        }
        return local;
    }

    [[nodiscard]] Digits spread(const Digits& local, const Positions& line) const {
        Digits whole(length_);
        for (std::size_t slot = 0; slot < line.size(); ++slot) whole[line[slot]] = local[slot];
        return whole;
    }

    static std::uint8_t tie_of(const Digits& vector, Split& split) {
        Digits tie = split.patterns.remainder(vector);
        const auto index =
            static_cast<std::size_t>(std::find(split.ties.begin(), split.ties.end(), tie) - split.ties.begin());
        if (index == split.ties.size() && index <= most_ties) split.ties.push_back(std::move(tie));
        return static_cast<std::uint8_t>(index);
    }

    bool add_group(const Positions& line, const Positions& partner, Split& split, Span& all_options) {
        if (split.ties.size() > most_ties) return false;
        const std::vector<Digits> local = local_patterns(line, partner);
        Split::Group group{.options = {Digits(line.size())}};
        for (const Digits& pattern : local) {
            const int lead = *std::find_if(pattern.begin(), pattern.end(), [](Digit digit) { return digit != 0; });
            const std::size_t count = group.options.size() * (modulus_ / lead);
            if (count > most_options) return false;
            for (std::size_t earlier = 0; group.options.size() < count; ++earlier) {
                Digits option = group.options[earlier];
                add_multiple(option, pattern, 1, modulus_);
                group.options.push_back(std::move(option));
            }
        }
        if (local.empty()) return false;
        for (const Digits& pattern : local) add(all_options, spread(pattern, line));
        for (const Digits& option : group.options) group.ties.push_back(tie_of(spread(option, line), split));
        for (std::uint32_t slot = 0; slot < line.size(); ++slot) {
            split.group_of[line[slot]] = static_cast<std::uint32_t>(split.groups.size());
            split.slots[line[slot]] = slot;
        }
        split.groups.push_back(std::move(group));
        return true;
    }

    // Adds the sums of ties until there is no new one, and then makes their table.
    bool add_ties(Split& split) const {
        for (std::size_t known = 0; known != split.ties.size();) {
            known = split.ties.size();
            if (known > most_ties) return false;
            split.tie_sums.assign(known, {});
            for (std::size_t pair = 0; pair < known * known; ++pair) {
                Digits sum = split.ties[pair / known];
                add_multiple(sum, split.ties[pair % known], 1, modulus_);
                split.tie_sums[pair / known].push_back(tie_of(sum, split));
            }
        }
        return true;
    }

    // With the options cleared from the first position of each column, what is left of a pattern is whole rows.
    void add_links(Span reached, Split& split) {
        Span rest(modulus_);
        for (const auto& [start, row] : rows_) add(rest, reached.remainder(row));
        const std::map<std::size_t, Digits> rows = reduced_rows(rest);
        for (auto row = rows.end(); row != rows.begin();) {
            --row;
            int order = 1;
            for (Digits multiple = row->second; !is_zero(reached.remainder(multiple)); ++order) {
                add_multiple(multiple, row->second, 1, modulus_);
            }
            add(reached, row->second);
            if (order > 1) split.links.push_back({row->second, order});
        }
    }

    void sort_positions(std::size_t lane_links, Split& split) {
        split.lane_links = lane_links;
        split.lanes = 1;
        double steps = 1;
        Digits users(length_);
        for (std::size_t index = 0; index < split.links.size(); ++index) {
            const auto& [digits, order] = split.links[index];
            if (index < lane_links) split.lanes *= order;
            if (index >= lane_links) steps = std::min(steps * order, 1e100);
            const Digit user = index < lane_links ? 1 : 2;
            for (std::size_t position = 0; position < length_; ++position)
                users[position] |= digits[position] != 0 ? user : 0;
        }
        for (Split::Group& group : split.groups) group.of_lanes = group.shared = group.of_steps = {};
        for (std::uint32_t position = 0; position < length_; ++position) {
            Split::Group& group = split.groups[split.group_of[position]];
            (users[position] == 1   ? group.of_lanes
             : users[position] == 3 ? group.shared
                                    : group.of_steps)
                .push_back(position);
        }
        std::size_t terms = 0;
        std::size_t rows = 0;
        for (const Split::Group& group : split.groups) {
            terms += group.options.size() * (4 + group.shared.size());
            rows += group.options.size() + modulus_ * group.shared.size();
        }
        const std::size_t padded = (split.lanes + 127) / 128 * 128;
        split.entries = rows * padded;
        // Besides its lanes, a step costs as much as a hundred more.
        split.seconds = seconds_a_term * steps * static_cast<double>(terms) * static_cast<double>(padded + 100);
        allowance_.spend(split.links.size() * length_ / 16);
    }

    void choose_lanes(Split& split) {
        std::size_t count = 0;
        for (; count < split.links.size() && split.lanes * split.links[count].order <= most_lane_choices(); ++count) {
            sort_positions(count + 1, split);
            if (split.lanes > 256 && split.entries > entries_in_cache) break;
        }
        sort_positions(count, split);
    }

    int modulus_;
    std::size_t length_;
    gf2::Allowance allowance_;
    Span patterns_;
    std::map<std::size_t, Digits> rows_;
};

}  // namespace

std::unique_ptr<Split> plan_split(const std::vector<Digits>& patterns, int modulus,
                                  std::span<const Positions> labellings, gf2::Allowance allowance) {
    if (!may_split(patterns.size(), patterns[0].size())) return nullptr;
    Planner planner(patterns, modulus, std::move(allowance));
    std::unique_ptr<Split> best = planner.plan({});
    for (const Positions& labels : labellings) {
        std::map<std::uint32_t, Positions> by_label;
        for (std::uint32_t position = 0; position < labels.size(); ++position)
            by_label[labels[position]].push_back(position);
        std::vector<Positions> lines;
        lines.reserve(by_label.size());
        for (auto& [label, line] : by_label) lines.push_back(std::move(line));
        std::unique_ptr<Split> split = planner.plan(lines);
        if (split && (!best || split->seconds < best->seconds)) best = std::move(split);
    }
    return best;
}

}  // namespace fewest::modular
