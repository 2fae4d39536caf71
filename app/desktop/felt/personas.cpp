#include "desktop/felt/personas.h"

#include "common/computer_seats.h"
#include "common/round_words.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"
#include "table/game_setup.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <set>
#include <span>

namespace holecard {
namespace {

// None is gold, which marks the turn and a win, and none is lost beside a white card.
constexpr std::array<QRgb, mostSeats> playerColours{0x6fb7f0, 0xf0607a, 0xd97fe8, 0x7fcf6a,
                                                    0x9a7cf5, 0xe07848, 0x22cfc4};
/// In the order of their names. No person has one of these, so a computer always keeps its own.
constexpr std::array<QRgb, mostSeats> computersColours{0xf2806b, 0xb79af0, 0x4fd0c0, 0xf08fc0,
                                                       0xa8d65c, 0xf59e42, 0x5fd47a};
constexpr std::array peoplesPortraits{0, 8, 9, 10, 11, 13, 14, 15};
/// In the order of their names.
constexpr std::array<int, mostSeats> computersPortraits{1, 2, 3, 4, 5, 6, 7};
constexpr int dealersPortrait = 12;
static_assert(peoplesPortraits.size() >= mostSeats);

/// The same on every system and in every run, which `qHash` is not. Whoever has given no name has 0.
int numberOf(const std::string& name) {
    return qChecksum(QByteArrayView(name)) ^ qChecksum(QByteArrayView(defaultName));
}

int takeFirstFree(std::span<const int> choices, std::size_t wanted, std::set<int>& taken) {
    for (std::size_t tries = 0; tries < choices.size() && !taken.insert(choices[wanted % choices.size()]).second;
         ++tries) {
        ++wanted;
    }
    return choices[wanted % choices.size()];
}

/// In degrees of hue.
int distanceBetween(QRgb one, QRgb other) {
    const int turn = std::abs(QColor(one).hue() - QColor(other).hue());
    return std::min(turn, 360 - turn);
}

/// The one that is wanted, or else the next that is clearly unlike all those taken, as far as any is. It gives way to a
/// computer's only if they are much alike, so that a person mostly keeps theirs from game to game.
QRgb takeDistinctColour(std::size_t wanted, std::vector<QRgb>& taken) {
    const auto distinctness = [&taken](QRgb colour) {
        int least = 65;
        for (const QRgb other : taken) {
            const bool isAComputers = std::ranges::count(computersColours, other) > 0;
            least = std::min(least, (isAComputers ? 3 : 1) * distanceBetween(colour, other));
        }
        return least;
    };
    std::array choices = playerColours;
    std::ranges::rotate(choices, choices.begin() + static_cast<std::ptrdiff_t>(wanted % choices.size()));
    return taken.emplace_back(*std::ranges::max_element(choices, {}, distinctness));
}

enum class Precedence : std::uint8_t { OwnComputer, Person, OtherComputer };

Precedence precedenceOf(const PlayerView& player) {
    if (!player.computer) {
        return Precedence::Person;
    }
    return placeAmongComputers(QString::fromStdString(player.name)) ? Precedence::OwnComputer
                                                                    : Precedence::OtherComputer;
}

Persona takePersona(const PlayerView& player, std::set<int>& portraits, std::vector<QRgb>& colours) {
    if (const std::optional<int> own =
            player.computer ? placeAmongComputers(QString::fromStdString(player.name)) : std::nullopt) {
        return {.portrait = takeFirstFree(computersPortraits, *own, portraits),
                .colour = colours.emplace_back(computersColours.at(*own))};
    }
    const std::size_t number = numberOf(player.name);
    return {.portrait = takeFirstFree(peoplesPortraits, number / playerColours.size(), portraits),
            .colour = takeDistinctColour(number, colours)};
}

} // namespace

std::vector<Persona> personasOf(const std::vector<PlayerView>& players) {
    std::vector<Persona> personas(players.size());
    std::set<int> portraits;
    std::vector<QRgb> colours;
    for (const Precedence next : {Precedence::OwnComputer, Precedence::Person, Precedence::OtherComputer}) {
        for (std::size_t index = 0; index < players.size(); ++index) {
            if (precedenceOf(players[index]) == next) {
                personas[index] = takePersona(players[index], portraits, colours);
            }
        }
    }
    return personas;
}

Persona dealersPersona() {
    return {.portrait = dealersPortrait, .colour = theme::gold};
}

void paintPortrait(QPainter& painter, Art& art, const QRectF& box, const Persona& persona) {
    const qreal ring = std::max(1.2, box.width() / 22);
    const QRectF face = box.adjusted(ring, ring, -ring, -ring);
    QLinearGradient ground(box.topLeft(), box.bottomLeft());
    ground.setStops({{0, persona.colour}, {1, persona.colour.darker(150)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::shadow(0.45));
    painter.drawEllipse(box.translated(0, 0.7 * ring));
    painter.setBrush(ground);
    painter.drawEllipse(face);
    const int pixels = qRound(face.width() * painter.device()->devicePixelRatioF());
    copyPicture(painter, face.topLeft(), art.picture(portraitName(persona.portrait), pixels));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(persona.colour, 1.3 * ring));
    painter.drawEllipse(box.adjusted(0.65 * ring, 0.65 * ring, -0.65 * ring, -0.65 * ring));
}

QPixmap portraitPicture(const Persona& persona, QSize pixels) {
    QPixmap picture(pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal shadow = std::max(2.0, pixels.height() / 24.0);
    Art art;
    paintPortrait(painter, art, QRectF(picture.rect()).adjusted(shadow / 2, 0, -shadow / 2, -shadow), persona);
    painter.end();
    return picture;
}

} // namespace holecard
