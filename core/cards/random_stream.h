#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace holecard {

/// The random numbers of one shoe: SHA-256 in counter mode. Seeds must give the same cards in every release, so
/// nothing here may change; docs/shuffle.md is the specification.
class RandomStream {
public:
    RandomStream(std::string_view seed, std::uint64_t shoeNumber);

    /// Uniform over 0 to bound - 1.
    std::uint32_t below(std::uint32_t bound);

    /// Fisher-Yates, from the last position down.
    template <typename Item>
    void shuffle(std::span<Item> items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(static_cast<std::uint32_t>(count))]);
        }
    }

    [[nodiscard]] std::uint64_t wordsTaken() const { return m_wordsTaken; }
    /// Goes straight to where the stream stood after that many words.
    void seek(std::uint64_t wordsTaken) { m_wordsTaken = wordsTaken; }

private:
    std::uint32_t nextWord();

    std::string m_prefix;
    std::uint64_t m_wordsTaken = 0;
    /// The block that the words are from.
    std::optional<std::uint64_t> m_block;
    std::array<std::uint32_t, 8> m_words{};
};

} // namespace holecard
