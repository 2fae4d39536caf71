#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace holecard {

struct Ratio {
    std::int16_t numerator = 1;
    std::int16_t denominator = 1;
};

/// Play money, in whole cents. Amounts stop at a trillion chips either way, which leaves the integer room for any sum
/// or ratio of them, so nothing can overflow.
class Money {
public:
    static constexpr std::int64_t centsInChip = 100;
    static constexpr std::int64_t mostChips = 1'000'000'000'000;

    constexpr Money() = default;
    static constexpr Money cents(std::int64_t count) { return Money(count); }
    static constexpr Money chips(std::int64_t count) {
        return Money(std::clamp(count, -mostChips, mostChips) * centsInChip);
    }

    [[nodiscard]] constexpr std::int64_t inCents() const { return m_cents; }
    [[nodiscard]] constexpr std::int64_t wholeChips() const { return m_cents / centsInChip; }
    [[nodiscard]] constexpr double inChips() const { return static_cast<double>(m_cents) / centsInChip; }
    [[nodiscard]] constexpr bool isWhole() const { return m_cents % centsInChip == 0; }
    [[nodiscard]] constexpr bool isZero() const { return m_cents == 0; }
    [[nodiscard]] constexpr bool isPositive() const { return m_cents > 0; }

    /// Rounds towards zero. Every payout on a whole bet is exact.
    [[nodiscard]] constexpr Money times(Ratio ratio) const {
        return Money(m_cents * ratio.numerator / ratio.denominator);
    }
    /// For a stake within the table's limits, at odds within `payRange`.
    [[nodiscard]] constexpr Money timesTenths(int tenths) const { return Money(m_cents * tenths / 10); }
    [[nodiscard]] constexpr Money half() const { return Money(m_cents / 2); }

    constexpr Money operator-() const { return Money(-m_cents); }
    constexpr Money& operator+=(Money other) { return *this = Money(m_cents + other.m_cents); }
    constexpr Money& operator-=(Money other) { return *this += -other; }
    friend constexpr Money operator+(Money left, Money right) { return left += right; }
    friend constexpr Money operator-(Money left, Money right) { return left -= right; }
    friend constexpr auto operator<=>(const Money&, const Money&) = default;

private:
    explicit constexpr Money(std::int64_t count)
        : m_cents(std::clamp(count, -mostChips * centsInChip, mostChips * centsInChip)) {}

    std::int64_t m_cents = 0;
};

} // namespace holecard
