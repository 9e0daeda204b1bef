// A proof in VeriPB's format 3.0. The checker numbers the rows: first the model's, then one for each step.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "proof/text.hpp"

namespace fewest::proof {

using RowId = std::int64_t;
inline constexpr RowId no_row = 0;

/// Writes a literal: the variable, or its negation if `value` is false.
template <class Name>
struct Literal {
    Name name;
    bool value;

    friend Text& operator<<(Text& text, const Literal& literal) {
        return text << (literal.value ? "" : "~") << literal.name;
    }
};
template <class Name>
Literal(Name, bool) -> Literal<Name>;

/// A variable that the proof defines itself.
struct FreshName {
    char kind;
    std::int64_t number;

    friend Text& operator<<(Text& text, FreshName name) { return text << name.kind << name.number; }
};

/// Writes a term " FACTOR LITERAL" for each of some variables, negated on request.
using Terms = std::function<void(bool negated)>;

/// A variable that is true exactly if a sum reaches a target. A search refutes it, and so bounds the sum.
struct Guard {
    FreshName name;
    /// The guard implies that the sum reaches the target.
    RowId reached;
    /// Its negation implies that the negated terms sum to at least `shortfall`.
    RowId missed;
    std::int64_t shortfall;
};

class Log {
public:
    Log(Text& text, RowId model_rows);

    /// A step is written here, and `end_step` gives the number of its row.
    [[nodiscard]] Text& text() const noexcept { return *text_; }
    RowId end_step();
    void forget(std::span<const RowId> rows);

    [[nodiscard]] FreshName fresh_name(char kind) noexcept { return {kind, ++names_}; }
    /// `total` is the sum of the factors, and at least `target`.
    Guard define_guard(const Terms& terms, std::int64_t total, std::int64_t target);
    /// The row that bounds the sum, once the row `refuted` says that the guard is false.
    RowId bound_from(const Guard& guard, RowId refuted);

    /// `solution` writes a literal for each of the model's variables. `bound` may be `no_row` if the minimum is 0.
    void conclude(std::int64_t minimum, RowId bound, const std::function<void()>& solution);
    void conclude_unsolvable(RowId contradiction);

private:
    Text* text_;
    RowId rows_;
    std::int64_t names_ = 0;
};

/// Writes a sum in a `pol` step as a balanced tree, since each addition costs the checker the length of both rows.
class Sum {
public:
    explicit Sum(Text& text) noexcept : text_(&text) {}

    /// A term is a row's number, or a literal, which stands for the axiom that it is at least 0.
    template <class Term>
    void add(Term term, std::int64_t factor = 1) {
        *text_ << ' ' << term;
        if (factor != 1) *text_ << ' ' << factor << " *";
        for (std::uint64_t pairs = ++terms_; pairs % 2 == 0; pairs /= 2) *text_ << " +";
    }
    /// Leaves one row on the checker's stack. There must have been a term.
    void close();

private:
    Text* text_;
    std::uint64_t terms_ = 0;
};

}  // namespace fewest::proof
