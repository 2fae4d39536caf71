#include "common/pending_bets.h"
#include "desktop/felt/chips.h"
#include "desktop/felt/lettering.h"
#include "desktop/look/art.h"
#include "desktop/look/originals.h"
#include "support/painted_text.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

/// How many pixels differ plainly.
int difference(const QImage& left, const QImage& right, const QRect& area) {
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb first = left.pixel(x, y);
            const QRgb second = right.pixel(x, y);
            count += std::abs(qRed(first) - qRed(second)) + std::abs(qGreen(first) - qGreen(second)) > 80 ? 1 : 0;
        }
    }
    return count;
}

void expectAllDiffer(const std::vector<QImage>& images, const QRect& area, int byPixels) {
    for (std::size_t first = 0; first < images.size(); ++first) {
        ASSERT_TRUE(images[first].rect().contains(area)) << "image " << first << " is missing";
        for (std::size_t second = 0; second < first; ++second) {
            EXPECT_GE(difference(images[first], images[second], area), byPixels) << first << " and " << second;
        }
    }
}

/// Each test leaves the plain deck behind it.
class Deck : public testing::TestWithParam<std::tuple<bool, bool>> {
protected:
    void SetUp() override {
        setAppearance({.fourColour = std::get<0>(GetParam()), .largeIndex = std::get<1>(GetParam())});
    }
    void TearDown() override { setAppearance({}); }
};

TEST_P(Deck, EveryCardIsRenderedAndDiffersFromTheOthersByItsIndexAlone) {
    constexpr int width = 100;
    Art art;
    std::vector<QImage> cards;
    cards.reserve(cardBackKeys.size() + cardsInDeck);
    for (std::size_t back = 0; back < cardBackKeys.size(); ++back) {
        cards.push_back(art.back(static_cast<CardBack>(back), width).toImage());
    }
    for (int position = 0; position < cardsInDeck; ++position) {
        cards.push_back(art.card(cardOfNewDeck(position), width).toImage());
    }
    for (const QImage& card : cards) {
        ASSERT_EQ(card.size(), QSize(100, 140));
        EXPECT_EQ(qAlpha(card.pixel(0, 0)), 0);
        EXPECT_EQ(qAlpha(card.pixel(50, 70)), 255);
    }
    expectAllDiffer(cards, QRectF({}, (appearance().largeIndex ? largeIndex : standardIndex) * width).toRect(), 12);
}

TEST_P(Deck, EachSuitHasItsColourAndStandsOutFromThePaper) {
    Art art;
    for (int position = 0; position < cardsInDeck; ++position) {
        const Card card = cardOfNewDeck(position);
        const QImage image = art.card(card, 500).toImage();
        const QColor mark = image.pixelColor(appearance().largeIndex ? QPoint(90, 255) : QPoint(62, 172));
        const bool four = appearance().fourColour;
        EXPECT_EQ(mark.red() > 150, card.suit == Suit::Hearts || (card.suit == Suit::Diamonds && !four)) << position;
        EXPECT_EQ(mark.blue() > 150, card.suit == Suit::Diamonds && four) << position;
        EXPECT_EQ(mark.green() > 100, card.suit == Suit::Clubs && four) << position;
        EXPECT_GE(contrastOf(mark, image.pixelColor(10, 350)), 5.5) << position;
    }
}

INSTANTIATE_TEST_SUITE_P(, Deck, testing::Combine(testing::Bool(), testing::Bool()));

TEST(Art, EveryChipIsRenderedAndDiffersFromTheOthers) {
    Art art;
    std::vector<QImage> fromAbove;
    std::vector<QImage> stacked;
    for (const Money value : chipValues) {
        fromAbove.push_back(art.chipFromAbove(value, 64).toImage());
        for (int place = 0; place < 3; ++place) {
            stacked.push_back(art.stackedChip(value, place, 64).toImage());
        }
    }
    expectAllDiffer(fromAbove, {0, 0, 64, 64}, 100);
    expectAllDiffer(stacked, {0, 0, 64, 52}, 20);
}

TEST(Art, APictureThatWasReadAheadIsTheSamePicture) {
    const QImage unprepared = Art().picture(rackName, 200).toImage();
    ASSERT_EQ(unprepared.width(), 200);
    Art::readFirstPictures(appearance().back);
    EXPECT_EQ(Art().picture(rackName, 200).toImage(), unprepared);
    EXPECT_EQ(Art().picture(rackName, 200).toImage(), unprepared);
    forgetWhatWasReadAhead();
    EXPECT_EQ(Art().picture(rackName, 200).toImage(), unprepared);
}

TEST(Art, TheFeltsLettersKeepTheirHolesThoughTheyAreFilledOneByOne) {
    const QList<QPainterPath> parts = letteringParts({.headline = "OBO"}, Geometry(QSizeF(1280, 700)));
    ASSERT_GE(parts.size(), 3);
    EXPECT_EQ(parts[1].toSubpathPolygons().size(), 3);
    for (const QPainterPath& letter : {parts[0], parts[2]}) {
        EXPECT_EQ(letter.toSubpathPolygons().size(), 2);
        EXPECT_FALSE(letter.contains(letter.boundingRect().center()));
    }
}

TEST(Art, TheIconHasEverySize) {
    for (const int size : {16, 32, 256}) {
        EXPECT_EQ(Art::icon().pixmap(size).width(), size);
    }
}

TEST(Art, AStackIsTheFewestChipsThatMakeItsAmount) {
    EXPECT_EQ(chipsMaking(chips(137.5), 20), chips({100, 25, 5, 5, 1, 1, 0.5}));
    EXPECT_EQ(chipsMaking(chips(1e9), 2), chips({100'000, 100'000}));
}

} // namespace
} // namespace holecard::test
