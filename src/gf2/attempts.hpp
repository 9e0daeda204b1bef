// Runs methods until one finishes or is stopped.
#pragma once

#include <new>

#include "core/ending.hpp"

namespace fewest::gf2 {

class Attempts {
public:
    template <class Method>
    void run(bool suits, Method method) {
        if (!suits || ending_ == Ending::finished || ending_ == Ending::stopped) return;
        try {
            if (const Ending ending = method(); ending != Ending::out_of_reach) ending_ = ending;
        } catch (const std::bad_alloc&) {
            ending_ = Ending::out_of_memory;
        }
    }

    [[nodiscard]] Ending ending() const { return ending_; }

private:
    Ending ending_ = Ending::out_of_reach;
};

}  // namespace fewest::gf2
