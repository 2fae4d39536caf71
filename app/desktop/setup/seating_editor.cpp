#include "desktop/setup/seating_editor.h"

#include "common/refusal_words.h"
#include "common/round_words.h"
#include "desktop/felt/personas.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/picture.h"
#include "formats/input_error.h"
#include "formats/number_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace holecard {
namespace {

constexpr int portraitSide = 38;
constexpr int chipsWidth = 116;
constexpr int seatsWidth = 62;
constexpr int playedByWidth = 112;
constexpr int removeWidth = 84;

QLineEdit* makeField(const QString& text, const QString& purpose, QWidget* parent) {
    QLineEdit* field = makeTextField({}, purpose, parent);
    field->setText(text);
    return field;
}

QLineEdit* makeChipsField(const QString& text, const QString& purpose, QWidget* parent) {
    QLineEdit* field = makeField(text, purpose, parent);
    field->setAlignment(Qt::AlignRight);
    setWidth(*field, chipsWidth);
    return field;
}

} // namespace

SeatingEditor::SeatingEditor(const std::vector<PlayerSetup>& players, bool seated, Store& store, QWidget* parent)
    : QWidget(parent), m_store(&store), m_offersChips(seated), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    whenScaled(*m_column, [this] { m_column->setSpacing(px(2)); });
    addHeadings();
    BarButton* add = makeButton("add-player", tr("Add a Player"), this);
    m_add = add;
    connect(add, &BarButton::clicked, this, &SeatingEditor::addNewPlayer);
    m_column->addWidget(add);
    m_column->addStretch();
    for (const PlayerSetup& player : players) {
        addRow(player, seated);
    }
}

std::vector<SeatingEditor::Entry> SeatingEditor::entries() const {
    std::vector<Entry> entries(m_rows.size());
    std::ranges::transform(m_rows, entries.begin(), entryOf);
    const GameSetup setup{.players = playersOf(entries)};
    if (const std::optional<SetupProblem> problem = checkSetup(setup)) {
        throw InputError(setupProblemText(*problem, setup));
    }
    return entries;
}

std::vector<PlayerSetup> SeatingEditor::playersOf(const std::vector<Entry>& entries) {
    std::vector<PlayerSetup> players(entries.size());
    std::ranges::transform(entries, players.begin(), &Entry::player);
    return players;
}

void SeatingEditor::hideChipsAndSeats(bool hidden) {
    m_hidesChipsAndSeats = hidden;
    for (QWidget* heading : std::as_const(m_chipsAndSeatsHeadings)) {
        heading->setHidden(hidden);
    }
    for (const Row& row : m_rows) {
        if (hidden) {
            row.seats->setCurrentIndex(0);
        }
    }
    refresh();
}

void SeatingEditor::addHeadings() {
    auto* row = new QHBoxLayout;
    row->setSpacing(px(8));
    const auto add = [&](const QString& text, int width, Qt::Alignment side = Qt::AlignRight) {
        QLabel* label = makeLabel(text, theme::gold, this);
        setWidth(*label, width);
        label->setAlignment(side);
        label->setIndent(px(7));
        row->addWidget(label);
        return label;
    };
    add({}, portraitSide);
    QLabel* name = makeLabel(tr("Name"), theme::gold, this);
    name->setIndent(px(7));
    row->addWidget(name, 1);
    m_chipsAndSeatsHeadings << add(tr("Chips"), chipsWidth);
    if (m_offersChips) {
        add(tr("Buy more"), chipsWidth);
    }
    m_chipsAndSeatsHeadings << add(tr("Seats"), seatsWidth, Qt::AlignLeft);
    add(tr("Played by"), playedByWidth, Qt::AlignLeft);
    add({}, removeWidth);
    m_column->addLayout(row);
}

void SeatingEditor::addRow(const PlayerSetup& player, bool seated) {
    auto* widget = new QWidget(this);
    auto* remove =
        new BarButton(seated ? tr("Leave") : tr("Remove"), {}, BarButton::Look::Plain, {removeWidth, 32}, widget);
    whenScaled(*remove, [remove] { remove->setScale(uiScale()); });
    const Row row{.widget = widget,
                  .portrait = new PictureBox(
                      [this, widget](QSize size, qreal ratio) { return portraitIn(widget, size * ratio); }, widget),
                  .name = makeField(player.name, tr("Name"), widget),
                  .chips = makeChipsField(chipsText(player.bankroll), tr("Chips"), widget),
                  .purchase = makeChipsField({}, tr("Buy more"), widget),
                  .seats = makeList({}, {}, 0, widget),
                  .playedBy = makeList({}, {}, 0, widget),
                  .remove = remove};
    for (QLineEdit* fixed : seated ? QList{row.name, row.chips} : QList{row.purchase}) {
        fixed->setReadOnly(true);
        fixed->setFrame(false);
        fixed->setFocusPolicy(Qt::NoFocus);
    }
    row.purchase->setVisible(m_offersChips);
    row.purchase->setPlaceholderText(seated ? chipsText(Money()) : QString());
    row.seats->setAccessibleName(tr("Seats"));
    setWidth(*row.seats, seatsWidth);
    for (int seats = 1; seats <= mostSeatsOfOnePlayer; ++seats) {
        row.seats->addItem(QString::number(seats));
    }
    row.seats->setCurrentIndex(player.seats - 1);
    row.playedBy->setAccessibleName(tr("Played by"));
    setWidth(*row.playedBy, playedByWidth);
    row.playedBy->addItems({tr("Person"), tr("Computer")});
    row.playedBy->setCurrentIndex(player.computer ? 1 : 0);

    auto* line = new QHBoxLayout(widget);
    line->setContentsMargins({});
    line->setSpacing(px(8));
    whenScaled(*row.portrait,
               [portrait = row.portrait] { portrait->setFixedSize(px(portraitSide), px(portraitSide)); });
    line->addWidget(row.portrait);
    QWidget* before = m_rows.empty() ? m_add->previousInFocusChain() : m_rows.back().remove;
    for (QWidget* part :
         std::initializer_list<QWidget*>{row.name, row.chips, row.purchase, row.seats, row.playedBy, remove, m_add}) {
        if (part != m_add) {
            line->addWidget(part);
        }
        if (part != row.name || !m_rows.empty()) {
            setTabOrder(before, part);
        }
        before = part;
    }
    connect(row.name, &QLineEdit::textEdited, this, [this, row] { recallBankroll(row); });
    connect(row.name, &QLineEdit::textEdited, this, &SeatingEditor::refresh);
    connect(row.playedBy, &QComboBox::currentIndexChanged, this, &SeatingEditor::refresh);
    connect(row.seats, &QComboBox::currentIndexChanged, this, &SeatingEditor::refresh);
    connect(remove, &BarButton::clicked, this, [this, widget, remove] { removeRow(widget, *remove); });

    m_column->insertWidget(m_column->indexOf(m_add), widget);
    m_rows.push_back(row);
    refresh();
}

void SeatingEditor::addNewPlayer() {
    const auto isTaken = [this](const QString& name) {
        return std::ranges::any_of(m_rows, [&](const Row& row) { return row.name->text() == name; });
    };
    std::size_t number = m_rows.size() + 1;
    while (isTaken(tr("Player %1").arg(number))) {
        ++number;
    }
    addRow({.name = tr("Player %1").arg(number)}, false);
    m_rows.back().widget->show();
    m_rows.back().name->setFocus();
    m_rows.back().name->selectAll();
}

void SeatingEditor::removeRow(QWidget* widget, const QWidget& button) {
    std::erase_if(m_rows, [widget](const Row& row) { return row.widget == widget; });
    refresh();
    passFocus(button, m_add->isVisible() ? *m_add : *m_rows.back().playedBy);
    widget->hide();
    widget->deleteLater();
}

void SeatingEditor::recallBankroll(const Row& row) {
    if (!row.chips->isModified()) {
        std::optional<Money> known;
        m_store->read([&](const History& history) { known = history.bankrollOf(row.name->text().trimmed()); });
        if (known && known->isPositive()) {
            row.chips->setText(chipsText(std::min(*known, largestStartingBankroll)));
        } else if (row.chips->property("recalled").toBool()) {
            row.chips->setText(chipsText(defaultBankroll));
        }
        row.chips->setProperty("recalled", known.has_value());
    }
}

void SeatingEditor::refresh() {
    int seats = 0;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        const QString number = QString::number(index + 1);
        row.portrait->refresh();
        row.chips->setHidden(m_hidesChipsAndSeats);
        row.seats->setHidden(m_hidesChipsAndSeats);
        row.name->setObjectName("name-" + number);
        row.chips->setObjectName("chips-" + number);
        row.purchase->setObjectName("purchase-" + number);
        row.seats->setObjectName("seats-" + number);
        row.playedBy->setObjectName("played-by-" + number);
        row.remove->setObjectName("remove-" + number);
        row.remove->setEnabled(m_rows.size() > 1);
        seats += row.seats->currentIndex() + 1;
    }
    m_add->setVisible(seats < mostSeats);
}

QPixmap SeatingEditor::portraitIn(const QWidget* row, QSize pixels) const {
    std::vector<PlayerView> players(m_rows.size());
    std::ranges::transform(m_rows, players.begin(), [](const Row& each) {
        return PlayerView{.name = each.name->text().trimmed().toStdString(),
                          .computer = each.playedBy->currentIndex() == 1};
    });
    const auto found = std::ranges::find(m_rows, row, &Row::widget);
    return found != m_rows.end() ? portraitPicture(personasOf(players).at(found - m_rows.begin()), pixels) : QPixmap();
}

SeatingEditor::Entry SeatingEditor::entryOf(const Row& row) {
    const QString name = row.name->text().trimmed();
    const TypedNumber chips = numberIn(row.chips->text(), Notation::Local);
    const std::optional<Money> bankroll = chips.money();
    if (!bankroll) {
        throw InputError(chips.withDoubt(badBankrollText(name, row.chips->text())));
    }
    const QString wanted = row.purchase->text().trimmed();
    const TypedNumber more = numberIn(wanted, Notation::Local);
    const std::optional<Money> purchase = wanted.isEmpty() ? Money() : more.money();
    if (!purchase || *purchase < Money() || (purchase->isPositive() && !isStartingBankroll(*bankroll + *purchase))) {
        throw InputError(more.withDoubt(tr("%1 cannot buy %2. It must be a number that keeps the bankroll within %3.")
                                            .arg(quoted(name), quoted(wanted), chipsText(largestStartingBankroll))));
    }
    return {.player = {.name = name,
                       .bankroll = *bankroll,
                       .seats = row.seats->currentIndex() + 1,
                       .computer = row.playedBy->currentIndex() == 1},
            .purchase = *purchase};
}

} // namespace holecard
