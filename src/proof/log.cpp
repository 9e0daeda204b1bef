#include "proof/log.hpp"

#include <bit>

#include "core/ensure.hpp"

namespace fewest::proof {

Log::Log(Text& text, RowId model_rows) : text_(&text), rows_(model_rows) {
    text << "pseudo-Boolean proof version 3.0\nf " << model_rows << " ;\n";
}

RowId Log::end_step() {
    text() << " ;\n";
    return ++rows_;
}

void Log::forget(std::span<const RowId> rows) {
    if (rows.empty()) return;
    text() << "del id";
    for (const RowId row : rows) text() << ' ' << row;
    text() << " ;\n";
}

Guard Log::define_guard(const Terms& terms, std::int64_t total, std::int64_t target) {
    const FreshName name = fresh_name('g');
    text() << "red " << target << " ~" << name;
    terms(false);
    text() << " >= " << target << " : " << name << " -> 0";
    const RowId reached = end_step();
    const std::int64_t shortfall = total - target + 1;
    text() << "red " << shortfall << ' ' << name;
    terms(true);
    text() << " >= " << shortfall << " : " << name << " -> 1";
    return {name, reached, end_step(), shortfall};
}

RowId Log::bound_from(const Guard& guard, RowId refuted) {
    text() << "pol " << guard.missed << ' ' << refuted << ' ' << guard.shortfall << " * +";
    return end_step();
}

void Log::conclude(std::int64_t minimum, RowId bound, const std::function<void()>& solution) {
    if (bound == no_row) {
        text() << "rup >= 0";
        bound = end_step();
    }
    // The checker takes an empty list for no solution at all, so there is always one more name.
    text() << "output NONE ;\nconclusion BOUNDS " << minimum << " : " << bound << ' ' << minimum << " : ~unused";
    solution();
    text() << " ;\nend pseudo-Boolean proof ;\n";
}

void Log::conclude_unsolvable(RowId contradiction) {
    text() << "output NONE ;\nconclusion BOUNDS INF : " << contradiction << " INF ;\nend pseudo-Boolean proof ;\n";
}

void Sum::close() {
    ensure(terms_ > 0, "an empty sum in a certificate");
    for (int trees = std::popcount(terms_); trees > 1; --trees) *text_ << " +";
}

}  // namespace fewest::proof
