#pragma once

#include "desktop/train/drill_screen.h"
#include "drills/count_drills.h"
#include <QVariantAnimation>

namespace holecard {

/// Decks turned a few cards at a time, on request or in timed flashes, and then their count.
class CountdownScreen : public DrillScreen {
    Q_OBJECT

public:
    CountdownScreen(const Setup& setup, QWidget* parent);

protected:
    void goOn() override;

private:
    enum class Stage : std::uint8_t { Ready, Turning, Count, Aces };

    QComboBox* addChoice(const QString& name, const QString& purpose, const QStringList& choices, int chosen);
    void begin();
    void turnCards();
    void check(std::optional<double> aces);
    void layCards(std::vector<Card> cards);
    [[nodiscard]] int decks() const;

    QWidget* m_choices;
    QComboBox* m_decks = nullptr;
    QComboBox* m_atATime = nullptr;
    QComboBox* m_pace = nullptr;
    QVariantAnimation m_flash;
    Countdown m_deck;
    Stage m_stage = Stage::Ready;
    int m_turned = 0;
    double m_countGiven = 0;
};

} // namespace holecard
