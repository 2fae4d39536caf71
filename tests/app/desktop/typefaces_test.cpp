#include "common/language.h"
#include "desktop/look/theme.h"
#include "support/painted_text.h"
#include "support/test_window.h"

#include <QApplication>
#include <QFile>
#include <QFileDialog>
#include <QMenu>
#include <QScopeGuard>
#include <QToolTip>

namespace holecard::test {
namespace {

using testing::ElementsAre;

TEST(Typefaces, EachWeightHasAFileOfItsOwnWithLatinAndCyrillic) {
    EXPECT_THAT(facesOf(theme::textFont(13)), ElementsAre("text-regular"));
    EXPECT_THAT(facesOf(theme::textFont(13, QFont::DemiBold)), ElementsAre("text-semibold"));
    EXPECT_THAT(facesOf(theme::textFont(13, QFont::Bold)), ElementsAre("text-bold"));
    EXPECT_THAT(facesOf(theme::displayFont(25)), ElementsAre("display-bold"));
}

#ifdef Q_OS_LINUX
// A system that builds from Debian's packages has the very same faces, so only the open files tell them apart.
TEST(Typefaces, ComeFromTheProgramThoughTheSystemHasThemToo) {
    TestWindow table("K 9 T T");
    ASSERT_FALSE(table.picture().isNull());

    QFile maps("/proc/self/maps");
    ASSERT_TRUE(maps.open(QIODevice::ReadOnly));
    const QByteArray mapped = maps.readAll();
    ASSERT_TRUE(mapped.contains("holecard"));
    for (const char* file : {"/Inter-Regular.", "/Inter-Bold.", "/LinLibertine_RB."}) {
        EXPECT_FALSE(mapped.contains(file)) << file;
    }
}

TEST(Typefaces, LeaveEastAsianLettersToTheFormsOfTheLanguage) {
    for (const auto& [language, forms] : {std::pair{"ja", "JP"}, {"ko", "KR"}, {"zh_CN", "SC"}}) {
        useLanguage(language);
        theme::fitFontToLanguage();
        const std::string region = forms;
        EXPECT_THAT(facesOf(theme::textFont(13), "直"), ElementsAre("the system's Noto Sans CJK " + region));
        EXPECT_THAT(facesOf(theme::displayFont(25), "直"), ElementsAre("the system's Noto Serif CJK " + region));
    }
}
#endif

TEST(Typefaces, ReplaceTheSystemsButKeepItsSize) {
    const QFont before = QApplication::font();
    const auto restore = qScopeGuard([&] { QApplication::setFont(before); });
    // A desktop may name a font for each kind of widget.
    const QFont systems("Serif", 15, QFont::Bold, true);
    QApplication::setFont(systems);
    QApplication::setFont(systems, "QMenu");
    QApplication::setFont(systems, "QTipLabel");

    const TestWindow table("K 9 T T");

    for (const QFont& font : {QApplication::font(), QMenu().font(), QFileDialog().font(), QToolTip::font()}) {
        EXPECT_THAT(facesOf(font), ElementsAre("text-regular"));
        EXPECT_EQ(font.pointSize(), 15);
    }
}

} // namespace
} // namespace holecard::test
