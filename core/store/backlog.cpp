#include "store/backlog.h"

#include "store/summaries.h"

#include <algorithm>
#include <utility>

namespace holecard {

void writeMoves(Database& database, std::span<const UnsavedMove> moves) {
    std::vector<PastRound> rounds;
    for (const auto& [entry, time, bankrolls, planKey] : moves) {
        if (entry.settled) {
            PastRound round{
                .game = gameId(database, entry.game), .settledAt = time, .record = *entry.settled, .planKey = planKey};
            if (writeRound(database, round)) {
                rounds.push_back(std::move(round));
            }
        }
        writeBankrolls(database, bankrolls);
    }
    addToSummaries(database, rounds);
    if (!moves.empty()) {
        writeCurrentGame(database, moves.back().entry);
    }
}

void Backlog::add(JournalEntry entry, const QString& planKey) {
    Bankrolls bankrolls;
    if (!m_moves.empty() && !m_moves.back().entry.settled) {
        bankrolls = std::move(m_moves.back().bankrolls);
        m_moves.pop_back();
    }
    for (const Bankroll& bankroll : bankrollsIn(entry)) {
        std::erase_if(bankrolls, [&](const Bankroll& earlier) { return earlier.name == bankroll.name; });
        bankrolls.push_back(bankroll);
    }
    m_moves.push_back({.entry = std::move(entry),
                       .time = QDateTime::currentDateTimeUtc(),
                       .bankrolls = std::move(bankrolls),
                       .planKey = planKey});
}

void Backlog::saveWith(const std::function<void(std::span<const UnsavedMove>)>& save) {
    constexpr std::ptrdiff_t mostAtOnce = 512;
    if (m_moves.empty()) {
        save({});
    }
    for (std::ptrdiff_t count = 1; !m_moves.empty(); count = std::min(2 * count, mostAtOnce)) {
        const auto end = m_moves.begin() + std::min(count, std::ssize(m_moves));
        std::vector<UnsavedMove> batch(m_moves.begin(), end);
        save(batch);
        m_moves.erase(m_moves.begin(), end);
        batch.back().entry.settled.reset();
        m_lastSaved = std::move(batch.back().entry);
    }
}

std::optional<JournalEntry> Backlog::repeatLast() {
    if (m_moves.empty() && m_lastSaved) {
        add(*m_lastSaved);
    }
    return m_moves.empty() ? std::nullopt : std::optional(m_moves.back().entry);
}

} // namespace holecard
