#include "desktop/setup/friends_sheet.h"

#include "common/computer_seats.h"
#include "common/new_game.h"
#include "contests/tournament.h"
#include "desktop/setup/seating_editor.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/parts.h"
#include "formats/input_error.h"
#include "game/presets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>

namespace holecard {

FriendsSheet::FriendsSheet(const GameSetup& suggestion, const TableView& leaving, Store& store, QWidget* parent)
    : NewGameSheet(tr("Play with Friends"), suggestion, leaving, store, parent),
      m_store(&store),
      m_unfinished(savedContest(store, tournamentSetting)),
      m_kinds(new ChoiceBar("kind", {tr("Tournament"), tr("Open Game"), tr("Party Match")}, this)),
      m_rounds(makeList("rounds", {}, 0, this)),
      m_equalChips(new QCheckBox(tr("Equal chips"), this)),
      m_meaning(makeNote({}, this)) {
    for (const int rounds : {5, 10, 20, 30}) {
        m_rounds->addItem(tr("Rounds: %1").arg(rounds), rounds);
    }
    m_rounds->setCurrentIndex(1);
    m_rounds->setAccessibleName(tr("Length"));
    m_equalChips->setObjectName("equal-chips");
    m_equalChips->setChecked(true);
    auto* line = new QHBoxLayout;
    line->addWidget(m_kinds);
    line->addStretch();
    line->addWidget(m_rounds);
    line->addWidget(m_equalChips);
    body().insertLayout(0, line);
    body().insertWidget(1, m_meaning);
    if (m_unfinished) {
        BarButton* resume =
            addSideButton("resume", tr("Go On with the Tournament"), [this, tournament = *m_unfinished] {
                accept();
                Q_EMIT tournamentChosen(tournament);
            });
        // So that one Return too many does not put a new one in its place.
        resume->setFocus();
    }
    connect(m_kinds, &ChoiceBar::chosen, this, &FriendsSheet::showKind);
    connect(m_equalChips, &QCheckBox::toggled, this, &FriendsSheet::showKind);
    showKind();
}

void FriendsSheet::begin(const GameSetup& setup) {
    saveFriends(*m_store, setup);
    if (kind() == Kind::Tournament) {
        if (setup.players.size() < 2 || std::ranges::all_of(setup.players, &PlayerSetup::computer)) {
            throw InputError(tr("A tournament needs two players or more, and one of them must be a person."));
        }
        ContestSetup tournament = tournamentAmong(setup, m_rounds->currentData().toInt());
        for (auto& [name, habit] : tournament.entrants) {
            if (const std::optional<int> place = placeAmongComputers(name); place && habit) {
                habit = allHabits.at(*place);
            }
        }
        accept();
        Q_EMIT tournamentChosen(Contest(tournament));
        return;
    }
    choose(setup, kind() == Kind::PartyMatch && m_equalChips->isChecked());
}

FriendsSheet::Kind FriendsSheet::kind() const {
    return static_cast<Kind>(m_kinds->choice());
}

void FriendsSheet::showKind() {
    const bool isTournament = kind() == Kind::Tournament;
    const bool isParty = kind() == Kind::PartyMatch;
    const QStringList meanings{
        tr("Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake."),
        tr("Everyone plays with their own chips, for as long as they like."),
        tr("Play until the dealer's bank breaks or you do, and the largest gain wins.")};
    m_meaning->setText(meanings.at(m_kinds->choice()));
    m_rounds->setVisible(isTournament);
    m_equalChips->setVisible(isParty);
    seating().hideChipsAndSeats(isTournament || (isParty && m_equalChips->isChecked()));
    holdTable(isParty ? std::optional(presetOf(PresetId::Party).rules) : std::nullopt);
    const QString loss = m_unfinished ? tr("A new tournament takes the place of the unfinished one.") : QString();
    showNews(isTournament ? loss : caution());
}

} // namespace holecard
