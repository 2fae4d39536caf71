#include "desktop/settings/settings_screen.h"

#include "common/language.h"
#include "desktop/felt/cloth.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/theme.h"
#include "desktop/sound/sound.h"
#include "desktop/widgets/bar_button.h"
#include "desktop/widgets/cell_grid.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPainterPath>
#include <QSlider>

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

void paintRoundedCloth(QPainter& painter, const QRectF& room, const Cloth& cloth) {
    QPainterPath outline;
    outline.addRoundedRect(room, 4, 4);
    painter.save();
    painter.setClipPath(outline);
    paintCloth(painter, room, cloth);
    painter.restore();
}

/// The table's own felt is shown as a strip of each of several.
void paintFeltSwatch(QPainter& painter, const QRectF& room, Felt felt) {
    const std::vector<Felt> strips =
        felt == Felt::TablesOwn ? std::vector{Felt::Green, Felt::Burgundy, Felt::Blue} : std::vector{felt};
    QRectF rest = room;
    for (const Felt strip : strips) {
        paintRoundedCloth(painter, rest, Appearance{.felt = strip}.cloth());
        rest.setLeft(rest.left() + (room.width() / static_cast<qreal>(strips.size())));
    }
}

/// Pictures in a row, each as large as its cell allows at that shape.
CellGrid* makeSwatches(const QString& name, const QStringList& choices, QSizeF shape,
                       const CellGrid::Painting& painting, QWidget* parent) {
    const auto paintCell = [shape, painting](QPainter& painter, const QRectF& box, int index) {
        const QSizeF room = box.size() - QSizeF(px(8), px(8));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painting(painter, rectAround(box.center(), shape.scaled(room, Qt::KeepAspectRatio)).toRect(), index);
    };
    auto* swatches = new CellGrid(name, static_cast<int>(choices.size()), 1, paintCell, parent);
    for (int index = 0; index < choices.size(); ++index) {
        swatches->cell(index).setAccessibleName(choices[index]);
        swatches->cell(index).setToolTip(choices[index]);
    }
    setLeastSize(*swatches, {0, 56});
    return swatches;
}

} // namespace

SettingsScreen::SettingsScreen(Preferences preferences, QWidget* parent)
    : Screen(tr("Settings"), parent), m_preferences(std::move(preferences)) {
    auto* grid = new QGridLayout;
    const auto addPanel = [&](const QString& title, int row, int column) {
        auto* panel = new Panel(title, this);
        QFormLayout* form = makeForm();
        panel->content().addLayout(form);
        panel->content().addStretch();
        grid->addWidget(panel, row, column);
        return form;
    };
    auto* table = new Panel(tr("The table"), this);
    addSwatches(table->content());
    grid->addWidget(table, 0, 0);
    Appearance& look = m_preferences.appearance;
    QFormLayout* aids = addPanel(tr("Easier to see"), 1, 0);
    aids->addRow(makeSwitch("four-colour", tr("Four-colour deck"), look.fourColour));
    aids->addRow(makeSwitch("large-index", tr("Large-index deck"), look.largeIndex));
    aids->addRow(makeSwitch("high-contrast", tr("High-contrast table"), look.highContrast));
    aids->addRow(makeSwitch("reduced-motion", tr("Reduced motion"), look.reducedMotion));
    QFormLayout* general = addPanel(tr("Language and sound"), 1, 1);
    addLanguage(*general);
    addSound(*general);

    auto* sample =
        new Canvas("sample", [this](QPainter& painter, const QRectF& room) { paintSample(painter, room); }, this);
    sample->setFocusPolicy(Qt::NoFocus);
    grid->addWidget(new Panel(sample), 0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    body().addLayout(grid, 1);
}

void SettingsScreen::addLanguage(QFormLayout& form) {
    QComboBox* list = makeList("language", {tr("As the system")}, 0, this);
    for (const Language& language : languages()) {
        list->addItem(language.name, language.code);
    }
    list->setCurrentIndex(std::max(0, list->findData(m_preferences.language)));
    addField(form, tr("Language"), list);
    connect(list, &QComboBox::activated, this, [this, list] {
        m_preferences.language = list->currentData().toString();
        Q_EMIT changed(m_preferences);
    });
}

void SettingsScreen::addSwatches(QVBoxLayout& column) {
    const auto add = [&](const QString& label, CellGrid* swatches) {
        swatches->setAccessibleName(label);
        QLabel* choice = makeLabel({}, theme::quiet, this);
        const auto name = [choice, swatches] { choice->setText(swatches->cell(swatches->choice()).accessibleName()); };
        connect(swatches, &CellGrid::chosen, choice, name);
        name();
        auto* heading = new QHBoxLayout;
        heading->addWidget(makeLabel(label, theme::cream, this), 1);
        heading->addWidget(choice);
        column.addLayout(heading);
        column.addWidget(swatches, 1);
    };
    const auto paintFelt = [this](QPainter& painter, const QRectF& room, int index) {
        painter.setOpacity(m_preferences.appearance.highContrast ? 0.3 : 1);
        paintFeltSwatch(painter, room, static_cast<Felt>(index));
    };
    CellGrid* felts =
        makeSwatches("felt", {tr("The table's own"), tr("Green"), tr("Blue"), tr("Burgundy"), tr("Plum"), tr("Slate")},
                     {1, 2.2}, paintFelt, this);
    felts->choose(static_cast<int>(m_preferences.appearance.felt));
    add(tr("Felt"), felts);
    // The high-contrast table has a felt of its own.
    felts->setDisabled(m_preferences.appearance.highContrast);
    connect(this, &SettingsScreen::changed, felts,
            [felts](const Preferences& preferences) { felts->setDisabled(preferences.appearance.highContrast); });
    connect(felts, &CellGrid::chosen, this, [this](int index) {
        m_preferences.appearance.felt = static_cast<Felt>(index);
        Q_EMIT changed(m_preferences);
    });

    const auto paintBack = [this](QPainter& painter, const QRectF& room, int index) {
        const QPixmap back = m_art.back(static_cast<CardBack>(index), qRound(room.width() * devicePixelRatioF()));
        painter.drawPixmap(room, back, back.rect());
    };
    CellGrid* backs =
        makeSwatches("back", {tr("Crimson"), tr("Navy"), tr("Emerald"), tr("Onyx")}, {1, cardAspect}, paintBack, this);
    backs->choose(static_cast<int>(m_preferences.appearance.back));
    add(tr("Card back"), backs);
    connect(backs, &CellGrid::chosen, this, [this](int index) {
        m_preferences.appearance.back = static_cast<CardBack>(index);
        Q_EMIT changed(m_preferences);
    });
}

void SettingsScreen::addSound(QFormLayout& form) {
    auto* volume = new QSlider(Qt::Horizontal, this);
    volume->setObjectName("volume");
    volume->setRange(0, fullVolume);
    volume->setSingleStep(5);
    volume->setTracking(false);
    setLeastSize(*volume, {0, 29});
    volume->setValue(m_preferences.volume);
    addField(form, tr("Volume"), volume);
    connect(volume, &QSlider::valueChanged, this, [this](int value) {
        m_preferences.volume = value;
        Q_EMIT changed(m_preferences);
    });
    m_mute = makeSwitch("mute", tr("Mute"), m_preferences.muted);
    form.addRow(QString(), m_mute);
}

void SettingsScreen::setMuted(bool muted) {
    m_mute->setChecked(muted);
}

QCheckBox* SettingsScreen::makeSwitch(const QString& name, const QString& text, bool& setting) {
    auto* box = new QCheckBox(text, this);
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setChecked(setting);
    connect(box, &QCheckBox::toggled, this, [this, &setting](bool on) {
        setting = on;
        Q_EMIT changed(m_preferences);
    });
    return box;
}

void SettingsScreen::paintSample(QPainter& painter, const QRectF& room) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintRoundedCloth(painter, room, appearance().cloth());
    const int width = qRound(std::min(room.width() / 2.4, room.height() / 3.2));
    const auto lay = [&](std::optional<Card> face, qreal across, qreal down) {
        const QPixmap image = m_art.card(face, qRound(width * devicePixelRatioF()));
        const QPoint corner = (room.center() + (QPointF(across, down * cardAspect) * width)).toPoint();
        painter.drawPixmap(QRectF(corner, QSizeF(image.size()) / devicePixelRatioF()), image, image.rect());
    };
    lay(Card{.rank = Rank::King, .suit = Suit::Clubs}, -1.03, -1.05);
    lay(std::nullopt, 0.03, -1.05);
    lay(Card{.rank = Rank::Ace, .suit = Suit::Spades}, -1.03, 0.05);
    lay(Card{.rank = Rank::Three, .suit = Suit::Hearts}, -0.5, 0.05);
    lay(Card{.rank = Rank::Seven, .suit = Suit::Diamonds}, 0.03, 0.05);
}

} // namespace holecard
