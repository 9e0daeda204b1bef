// Constants that affect only speed. Tests shrink them, so that small boards reach the rare paths.
#pragma once

#include <type_traits>
#include <utility>

namespace fewest {

/// Declared beside its use as `inline Tunable<int> chunk{1024};`. Only `Retuned` changes it.
template <class Value>
class Tunable {
public:
    constexpr explicit Tunable(Value value) noexcept : value_(value) {}
    [[nodiscard]] Value operator()() const noexcept { return value_; }

private:
    template <class>
    friend class Retuned;
    Value value_;
};

/// Sets a tunable for a scope. For tests and benchmarks, while no search runs.
template <class Value>
class Retuned {
public:
    Retuned(Tunable<Value>& tunable, std::type_identity_t<Value> value) noexcept
        : tunable_(&tunable), usual_(std::exchange(tunable.value_, value)) {}
    Retuned(const Retuned&) = delete;
    Retuned& operator=(const Retuned&) = delete;
    ~Retuned() { tunable_->value_ = usual_; }

private:
    Tunable<Value>* tunable_;
    Value usual_;
};

}  // namespace fewest
