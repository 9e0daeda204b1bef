// Invariants that stay on in release builds, since an error is better than a false minimum.
#pragma once

#include <stdexcept>
#include <string>

namespace fewest {

[[noreturn]] inline void report_fault(const char* fault) {
    throw std::logic_error(std::string("fewest found ") + fault + "; please report this board");
}

/// `fault` completes "fewest found ...".
inline void ensure(bool holds, const char* fault) {
    if (!holds) report_fault(fault);
}

}  // namespace fewest
