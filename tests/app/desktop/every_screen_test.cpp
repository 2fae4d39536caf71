#include "desktop/widgets/figure.h"
#include "support/every_screen.h"
#include "support/painted_text.h"
#include "support/paths.h"
#include "support/test_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTest>

#include <algorithm>
#include <set>

namespace holecard::test {
namespace {

QList<QWidget*> widgetsOnShow(QWidget& window) {
    const Screen* front = window.inherits("QMenu") ? nullptr : TestWindow::front();
    QList<QWidget*> widgets = window.findChildren<QWidget*>() << &window;
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->window() != &window ||
               (front != nullptr && !front->isAncestorOf(widget));
    });
    return widgets;
}

std::string describe(const QWidget& widget) {
    return widget.metaObject()->className() + (" " + widget.objectName().toStdString());
}

/// A screen's own body may scroll too, but only in a window smaller than any that is toured.
bool scrolls(const QWidget* widget) {
    return widget != nullptr &&
           ((qobject_cast<const QAbstractScrollArea*>(widget) != nullptr && widget->objectName() != "body") ||
            (!widget->isWindow() && scrolls(widget->parentWidget())));
}

/// The part of it that its parents leave in view.
QRectF roomOf(const QWidget& widget) {
    QRect room = widget.rect();
    for (const QWidget* outer = &widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        room &= outer->rect().translated(-widget.mapTo(outer, QPoint()));
    }
    return room;
}

void expectWhole(const QWidget& widget, const PaintedText& run, bool isFirst) {
    const QRectF room = (roomOf(widget) & run.clip).adjusted(-1.5, -1.5, 1.5, 1.5);
    if (scrolls(&widget) && (run.box.top() < room.top() || run.box.bottom() > room.bottom())) {
        return;
    }
    const bool endsSo =
        qobject_cast<const QMenu*>(&widget) != nullptr || widget.property("text").toString().endsWith(u'…');
    // After East Asian letters, the dots are in another face and so in a run of their own.
    const bool startsCut = run.text.startsWith(u'…') && (isFirst || run.text.size() > 1);
    // A space at the end of a line may hang over the edge.
    const QRectF letters = run.box.adjusted(0, 0, run.text.back().isSpace() ? -0.6 * run.box.height() : 0, 0);
    EXPECT_TRUE(room.contains(letters) && (!run.text.contains(u'…') || (endsSo && !startsCut)))
        << "cut short in " << describe(widget) << ": " << run.text.toStdString();
}

void expectApart(const QWidget& widget, const QList<PaintedText>& runs) {
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        const auto other = std::find_if(runs.begin(), run, [&](const PaintedText& each) {
            return each.box != run->box && each.box.adjusted(1, 1, -1, -1).intersects(run->box.adjusted(1, 1, -1, -1));
        });
        EXPECT_EQ(other, run) << run->text.toStdString() << " meets " << other->text.toStdString() << " in "
                              << describe(widget);
    }
}

/// The letters take less than half of their box, so the ground is what most of it has.
double contrastOnScreen(const QImage& screen, const QRect& box, const QColor& ink) {
    std::vector<double> contrasts;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= std::min(box.right(), box.left() + 30); ++x) {
            contrasts.push_back(contrastOf(ink, screen.pixelColor(x, y)));
        }
    }
    std::ranges::sort(contrasts);
    return contrasts.at(contrasts.size() * 4 / 5);
}

void expectLegible(QWidget& window) {
    const QImage screen = window.grab().toImage();
    for (QWidget* widget : widgetsOnShow(window)) {
        for (const PaintedText& run : textPaintedBy(*widget)) {
            const auto* menu = qobject_cast<QMenu*>(widget);
            const QAction* item = menu != nullptr ? menu->actionAt(run.box.center().toPoint()) : nullptr;
            const QRect box = (run.box & roomOf(*widget)).toRect().translated(widget->mapTo(&window, QPoint()));
            // Qt paints selected text in the usual ink too, outside the selection, where none of it shows.
            if (const auto* field = qobject_cast<QLineEdit*>(widget);
                field != nullptr && field->hasSelectedText() &&
                run.ink != field->palette().color(QPalette::HighlightedText)) {
                continue;
            }
            // WCAG asks nothing of what is disabled.
            if (widget->isEnabled() && (item == nullptr || item->isEnabled() || item->isSeparator()) &&
                box.height() >= run.box.height() - 1 && screen.rect().contains(box)) {
                EXPECT_GE(contrastOnScreen(screen, box, run.ink), 4.5)
                    << describe(*widget) << ": " << run.text.toStdString();
            }
        }
    }
}

bool isControl(const QWidget& widget) {
    const auto* field = qobject_cast<const QLineEdit*>(&widget);
    if (field != nullptr) {
        return !field->isReadOnly() && qobject_cast<QAbstractSpinBox*>(field->parent()) == nullptr;
    }
    // Of those that exclude each other Tab reaches the chosen one, and the arrow keys the rest.
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return (button != nullptr && (button->group() == nullptr || button->isChecked())) || widget.inherits("QComboBox") ||
           widget.inherits("QAbstractSpinBox") || widget.inherits("QSlider") || widget.inherits("QListView") ||
           widget.inherits("QTextBrowser");
}

void pressTab(QWidget& window) {
    QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
}

void expectUsableByKeyboard(QWidget& window) {
    if (window.inherits("QMenu")) {
        return;
    }
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    QWidget* const first = QApplication::focusWidget();
    std::set<const QWidget*> reached;
    for (const QWidget* before = nullptr; before == nullptr || reached.insert(before).second;) {
        pressTab(window);
        before = QApplication::focusWidget();
        ASSERT_NE(before, nullptr);
    }
    for (const QWidget* widget : widgetsOnShow(window)) {
        EXPECT_TRUE(!isControl(*widget) || !widget->isEnabled() || reached.contains(widget))
            << "Tab never reaches " << describe(*widget);
    }
    for (std::size_t step = 0; step < reached.size(); ++step) {
        QWidget& widget = *QApplication::focusWidget();
        const QAccessibleInterface& accessible = *QAccessible::queryAccessibleInterface(&widget);
        EXPECT_NE(widget.accessibleName() + accessible.text(QAccessible::Name), "")
            << describe(widget) << " has no name";
        const auto* figure = dynamic_cast<Figure*>(&widget);
        EXPECT_TRUE(figure == nullptr || !figure->textForm().isEmpty()) << describe(widget) << " has no text form";
        // Tab may scroll it.
        const auto picture = [&] { return window.grab({widget.mapTo(&window, QPoint()), widget.size()}).toImage(); };
        const QImage focused = picture();
        pressTab(window);
        EXPECT_TRUE(reached.size() == 1 || focused != picture()) << describe(widget) << " hides its focus";
    }
    if (first != nullptr) {
        first->setFocus();
    }
}

void expectOurTypefaces(const QWidget& window) {
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        EXPECT_THAT(facesOf(widget->font(), "A"),
                    ElementsAre(testing::AnyOf("text-regular", "text-semibold", "text-bold", "display-bold")))
            << describe(*widget);
    }
}

void expectTranslatedAndWhole(const QString& language, QSize size, const std::function<void(QWidget&)>& more = {}) {
    // In another script any two words give English away, and in our own only its commonest do.
    const QRegularExpression english(QLocale(language).script() == QLocale::LatinScript
                                         ? R"(\b(the|and|you|your|with|of)\b)"
                                         : R"(\b[a-z]{2,} [a-z]{2,}\b)");
    qsizetype runsSeen = 0;
    forEveryScreen(language, size, [&](QWidget& window) {
        for (QWidget* widget : widgetsOnShow(window)) {
            EXPECT_TRUE(!widget->inherits("QAbstractButton") || scrolls(widget) || roomOf(*widget) == widget->rect())
                << describe(*widget) << " is cut off";
            const auto* scroller = qobject_cast<QScrollArea*>(widget);
            EXPECT_TRUE(scroller == nullptr || ((scrolls(scroller) || scroller->verticalScrollBar()->maximum() == 0) &&
                                                scroller->widget()->width() <= scroller->viewport()->width()))
                << describe(*widget) << " does not fit";
            const QList<PaintedText> runs = textPaintedBy(*widget);
            for (const PaintedText& run : runs) {
                expectWhole(*widget, run, &run == &runs.first());
                EXPECT_TRUE(language == "en" || !run.text.contains(english)) << run.text.toStdString();
            }
            expectApart(*widget, runs);
            runsSeen += runs.size();
        }
        if (more) {
            more(window);
        }
    });
    EXPECT_GT(runsSeen, 1500);
}

TEST(EveryScreen, IsWholeAndLegibleInOurTypefacesAndUsableByKeyboard) {
    expectTranslatedAndWhole("en", {800, 600}, [](QWidget& window) {
        expectOurTypefaces(window);
        expectLegible(window);
        expectUsableByKeyboard(window);
    });
}

QStringList classesOfScreens() {
    const QRegularExpression declaration(R"(class (\w+) : public \w*(?:Screen|Sheet)\b)");
    QStringList names;
    for (QDirIterator files(sourceFile("app/desktop"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        for (const QRegularExpressionMatch& match : declaration.globalMatch(QString::fromUtf8(file.readAll()))) {
            names << match.captured(1);
        }
    }
    return names;
}

TEST(EveryScreen, IsWholeInALargeWindowAndNoneIsLeftOut) {
    QStringList unseen = classesOfScreens();
    EXPECT_GT(unseen.size(), 40);
    expectTranslatedAndWhole("en", {1920, 1080}, [&unseen](QWidget& /*window*/) {
        if (const Screen* front = TestWindow::front()) {
            unseen.removeIf([front](const QString& name) {
                return front->inherits(qPrintable("holecard::" + name)) ||
                       QString(typeid(*front).name()).contains(name);
            });
        }
    });
    // It is there only while a file is written.
    EXPECT_THAT(unseen, ElementsAre("ExportSheet"));
}

class EveryScreenIn : public testing::TestWithParam<const char*> {};

TEST_P(EveryScreenIn, IsTranslatedWithNothingCutShort) {
    expectTranslatedAndWhole(GetParam(), {800, 600});
}

INSTANTIATE_TEST_SUITE_P(, EveryScreenIn, testing::Values("de", "es", "fr", "ja", "ko", "pt_BR", "ru", "zh_CN"),
                         [](const auto& each) { return std::string(each.param); });

} // namespace
} // namespace holecard::test
