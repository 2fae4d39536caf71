#pragma once

#include "cards/random_stream.h"

#include <array>
#include <bit>
#include <cstdint>

namespace holecard {

/// Blackman and Vigna's xoshiro256++.
class FastRandom {
public:
    explicit FastRandom(RandomStream seeds) {
        for (std::uint64_t& word : m_state) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                word = (word << 16U) | seeds.below(1U << 16U);
            }
        }
    }

    std::uint64_t next() {
        auto& [a, b, c, d] = m_state;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        const std::uint64_t shifted = b << 17U;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    /// Scales the low half of a word to below `bound`. For a shoe, the chances are even to one part in ten million.
    static std::size_t below(std::size_t bound, std::uint64_t word) { return ((word & 0xffff'ffffU) * bound) >> 32U; }

private:
    std::array<std::uint64_t, 4> m_state{};
};

} // namespace holecard
