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

    /// From 0 up to 1. Each draw takes its leading digit, in the base of that draw's bound, and leaves the rest.
    class Fraction {
    public:
        /// So many from a shoe of eight decks are together even to one part in a million.
        static constexpr std::size_t draws = 4;

        explicit Fraction(std::uint64_t word) : m_bits(word & mask) {}

        /// `bound` is at most 512.
        std::size_t below(std::size_t bound) {
            const std::uint64_t product = m_bits * bound;
            m_bits = product & mask;
            return product >> width;
        }

    private:
        static constexpr unsigned width = 55;
        static constexpr std::uint64_t mask = (std::uint64_t{1} << width) - 1;

        std::uint64_t m_bits;
    };

    Fraction fraction() { return Fraction(next()); }

private:
    std::array<std::uint64_t, 4> m_state{};
};

} // namespace holecard
