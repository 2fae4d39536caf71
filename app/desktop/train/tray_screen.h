#pragma once

#include "desktop/look/art.h"
#include "desktop/train/drill_screen.h"
#include "drills/count_drills.h"

namespace holecard {

/// A discard tray seen from the side: first the decks left, and then the true count.
class TrayScreen : public DrillScreen {
    Q_OBJECT

public:
    TrayScreen(const Setup& setup, QWidget* parent);

protected:
    void goOn() override;

private:
    enum class Stage : std::uint8_t { Decks, TrueCount, Answered };

    [[nodiscard]] TrayQuestion nextQuestion() const;
    void askForDecks();
    void checkDecks(double answer);
    void checkTrueCount(double answer);
    [[nodiscard]] int pivot() const;
    [[nodiscard]] QString division() const;
    [[nodiscard]] QString lesson() const;
    void finish();

    int m_decks;
    TrayQuestion m_question;
    Stage m_stage = Stage::Decks;
    /// How far off the answers would have put the true count. None while they are right.
    std::optional<double> m_error;
    Art m_art;
    QWidget* m_tray;
};

} // namespace holecard
