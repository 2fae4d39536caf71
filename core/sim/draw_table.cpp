#include "sim/draw_table.h"

#include "cards/hand.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace holecard {
namespace {

/// All that any rule asks of a hand once it has drawn: its number of cards, its points, and whether it has an ace.
using Shape = std::tuple<std::size_t, int, bool>;

Shape shapeOf(std::span<const Card> hand) {
    return {hand.size(), totalOf(hand, false).value, std::ranges::count(hand, Rank::Ace, &Card::rank) > 0};
}

std::vector<Card> with(std::vector<Card> hand, CardKind kind) {
    hand.push_back(cardOfKind(kind));
    return hand;
}

struct Example {
    std::vector<Card> cards;
    std::size_t row = 0;
};

/// Of every hand that could take another card.
std::map<Shape, Example> findExamples() {
    std::map<Shape, Example> examples{{shapeOf({}), {}}};
    std::size_t row = 0;
    // A longer hand sorts later, so the loop reaches what it adds.
    for (auto& [shape, example] : examples) {
        example.row = row++;
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            if (const std::vector<Card> longer = with(example.cards, kind); totalOf(longer, false).value < bestTotal) {
                examples.try_emplace(shapeOf(longer), Example{.cards = longer});
            }
        }
    }
    return examples;
}

const std::map<Shape, Example>& examples() {
    static const std::map<Shape, Example> all = findExamples();
    return all;
}

} // namespace

DrawTable::DrawTable() : m_next(firstDrawing + (mostWays * examples().size() * rowLength)) {
    for (std::size_t cell = 0; cell < firstDrawing; ++cell) {
        m_next[cell] = static_cast<State>(cell - (cell % rowLength));
    }
}

void DrawTable::define(std::size_t way, const std::function<State(std::span<const Card>)>& stateOf) {
    std::map<Shape, State> known;
    for (const auto& [shape, example] : examples()) {
        const std::size_t row = drawing(way, example.cards);
        for (CardKind kind = 0; kind < kindCount && example.cards.size() >= 2; ++kind) {
            const std::vector<Card> longer = with(example.cards, kind);
            const auto [entry, isNew] = known.try_emplace(shapeOf(longer));
            entry->second = isNew ? stateOf(longer) : entry->second;
            m_next.at(row + kind) = entry->second;
        }
    }
}

DrawTable::State DrawTable::drawing(std::size_t way, std::span<const Card> hand) {
    return static_cast<State>(firstDrawing +
                              (((way * examples().size()) + examples().at(shapeOf(hand)).row) * rowLength));
}

DrawTable::State DrawTable::stopped(Ending ending, std::span<const Card> hand) {
    return static_cast<State>((((hand.size() - 2) * endingCount) + ending) * rowLength);
}

} // namespace holecard
