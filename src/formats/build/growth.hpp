// Grows the storage of a board as its rows arrive, without ever holding two copies of a large one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

namespace fewest::formats {

/// Resizes to `size`, where `largest` is the most that the board can come to.
/// Past a few megabytes it reserves `largest` once: pages cost no memory until they are written.
template <class Item>
void grow(std::vector<Item>& items, std::size_t size, [[maybe_unused]] std::uint64_t largest) {
#ifndef __EMSCRIPTEN__  // Its heap has no such pages.
    constexpr std::size_t large_bytes = std::size_t{2} << 20U;
    if (size > items.capacity() && size * sizeof(Item) > large_bytes && largest <= items.max_size()) {
        try {
            items.reserve(static_cast<std::size_t>(largest));
        } catch (const std::bad_alloc&) {
            // Address space is rationed here, and the board may well be smaller than `largest`.
            items.reserve(size + size / 2);
        }
    }
#endif
    items.resize(size);
}

}  // namespace fewest::formats
