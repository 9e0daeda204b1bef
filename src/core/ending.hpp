// How a search, or one step of it, ended.
#pragma once

#include <cstdint>

namespace fewest {

/// Only `finished` allows a conclusion, such as "nothing better exists".
enum class Ending : std::uint8_t {
    finished,       ///< Everything was looked at.
    paused,         ///< Its share of work is used up; it can go on later.
    stopped,        ///< The watch ended it: a time limit or a request.
    out_of_memory,  ///< It would pass the memory limit.
    out_of_reach,   ///< It would pass a fixed cap, or cannot finish at all.
};

}  // namespace fewest
