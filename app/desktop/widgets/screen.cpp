#include "desktop/widgets/screen.h"

#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/sheet.h"
#include "desktop/widgets/spare_memory.h"
#include "desktop/widgets/stage.h"
#include "desktop/widgets/tab_order.h"
#include "desktop/widgets/text_sheet.h"
#include "formats/input_error.h"

#include <QAccessibleWidget>
#include <QDir>
#include <QKeyEvent>
#include <QLocale>
#include <QSaveFile>
#include <QScrollArea>

#include <algorithm>

namespace holecard {
namespace {

constexpr qreal screenMargin = 18;
/// On a very wide window the lines would be too long to read.
constexpr qreal widestContent = 1240;

/// It scrolls only if its parts cannot be had at their smallest.
class Body : public QWidget {
public:
    [[nodiscard]] int heightForWidth(int width) const override {
        return std::max(layout()->minimumHeightForWidth(width), layout()->minimumSize().height());
    }
};

QAccessibleInterface* interfaceForScreen(const QString& /*className*/, QObject* object) {
    auto* screen = qobject_cast<Screen*>(object);
    const QAccessible::Role role = qobject_cast<Sheet*>(object) != nullptr ? QAccessible::Dialog : QAccessible::Pane;
    return screen != nullptr ? new QAccessibleWidget(screen, role) : nullptr;
}

} // namespace

Screen::Screen(const QString& title, QWidget* opener) : Screen(title, Shape::Whole, opener) {}

Screen::Screen(const QString& title, Shape shape, QWidget* opener)
    : QWidget(Stage::of(opener)),
      m_frame(new QWidget(this)),
      m_header(new QWidget(m_frame)),
      m_heading(makeLabel({}, theme::gold, m_header, Type::Title)),
      m_headingRow(new QHBoxLayout(m_header)),
      m_scroller(makeScroller(new Body, m_frame)),
      m_footer(new QWidget(m_frame)),
      m_message(makeNote({}, m_footer)),
      m_sideButtons(new QHBoxLayout),
      m_buttons(new QHBoxLayout) {
    QAccessible::installFactory(interfaceForScreen);
    // The window keeps the locale that it was made in, whatever language is chosen later.
    setLocale(QLocale());
    setType(*this, Type::Body);
    setHeading(title);
    m_heading->setObjectName("heading");
    m_message->setObjectName("news");
    m_scroller->setObjectName("body");
    m_body = new QVBoxLayout(m_scroller->widget());
    arrange(shape);
}

Screen::~Screen() {
    returnSpareMemorySoon();
}

void Screen::arrange(Shape shape) {
    if (shape == Shape::Whole) {
        auto* back = addTool("cancel", tr("Back"), [this] { reject(); });
        back->setLook(BarButton::Look::Back);
        back->setFocus();
        m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_heading->setWordWrap(shape != Shape::Whole);
    if (shape == Shape::Strip) {
        setType(*m_heading, Type::Section);
    }
    m_headingRow->addWidget(m_heading, 1);
    m_buttons->addLayout(m_sideButtons);
    m_buttons->addStretch();
    auto* footer = new QVBoxLayout(m_footer);
    footer->addWidget(m_message);
    footer->addLayout(m_buttons);
    m_message->hide();
    m_footer->hide();

    auto* column = new QBoxLayout(shape == Shape::Strip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, m_frame);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_footer);
    whenScaled(*this, [this, footer, shape] {
        const int side = px(screenMargin);
        if (shape == Shape::Strip) {
            m_headingRow->setContentsMargins(side, 0, 0, 0);
            m_body->setContentsMargins(side, px(3), side, px(5));
            footer->setContentsMargins(0, px(4), side, px(4));
            return;
        }
        const bool isCard = shape == Shape::Card;
        m_headingRow->setContentsMargins(side, px(isCard ? 14 : 8), side, px(isCard ? 0 : 8));
        m_headingRow->setSpacing(px(10));
        if (!m_body->contentsMargins().isNull()) {
            m_body->setContentsMargins(side, px(12), side, px(12));
        }
        footer->setContentsMargins(side, 0, side, px(isCard ? 16 : 12));
    });
}

Screen* Screen::around(QWidget* widget) {
    while (widget != nullptr && qobject_cast<Screen*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return qobject_cast<Screen*>(widget);
}

void Screen::open() {
    if (auto* stage = qobject_cast<Stage*>(parentWidget())) {
        stage->present(*this);
    } else {
        show();
    }
}

void Screen::accept() {
    finish();
    Q_EMIT accepted();
}

void Screen::reject() {
    finish();
    Q_EMIT rejected();
}

void Screen::finish() {
    if (auto* stage = qobject_cast<Stage*>(parentWidget())) {
        stage->dismiss(*this);
    }
    close();
    if (!m_kept) {
        deleteLater();
    }
    Q_EMIT finished();
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        reject();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const QList<BarButton*> buttons = findChildren<BarButton*>();
        const auto main =
            std::ranges::find_if(buttons, [](const auto* each) { return each->isDefault() && each->isVisible(); });
        if (main != buttons.end()) {
            (*main)->click();
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Screen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWall(painter, rect());
    painter.fillRect(0, 0, width(), m_header->height(), theme::shadow(0.3));
    paintRule(painter, QRectF(0, m_header->height() - 1, width(), 1));
}

void Screen::resizeEvent(QResizeEvent* /*event*/) {
    const int spare = m_body->contentsMargins().isNull() ? 0 : std::max(0, width() - px(widestContent)) / 2;
    m_frame->setGeometry(rect().adjusted(spare, 0, -spare, 0));
}

void Screen::showEvent(QShowEvent* /*event*/) {
    followLayoutWithTab(*m_frame);
}

int Screen::heightForWhole(int width) const {
    const auto heightOf = [width](const QWidget& part) {
        return part.isHidden() ? 0 : std::max(part.heightForWidth(width), part.minimumSizeHint().height());
    };
    return heightOf(*m_header) + m_scroller->widget()->heightForWidth(width) + heightOf(*m_footer);
}

void Screen::setHeading(const QString& text) {
    m_heading->setText(text);
    setAccessibleName(text);
}

void Screen::removeMargins() {
    m_body->setContentsMargins({});
    m_body->setSpacing(0);
}

BarButton* Screen::addButton(const QString& name, const QString& text, const std::function<void()>& pressed,
                             bool main) {
    BarButton* button = makeButton(name, text, m_footer, main);
    button->setDefault(main);
    connect(button, &BarButton::clicked, this, [this, main, pressed] {
        if (!main || commitFieldsIn(*this)) {
            pressed();
        }
    });
    m_buttons->addWidget(button);
    m_footer->show();
    return button;
}

BarButton* Screen::addSideButton(const QString& name, const QString& text, const std::function<void()>& pressed) {
    BarButton* button = addButton(name, text, pressed);
    m_buttons->removeWidget(button);
    m_sideButtons->addWidget(button);
    return button;
}

BarButton* Screen::addTool(const QString& name, const QString& text, const std::function<void()>& pressed) {
    BarButton* button = makeTool(name, text, m_header);
    connect(button, &BarButton::clicked, this, pressed);
    m_headingRow->addWidget(button);
    return button;
}

QLabel* Screen::addCaption() {
    QLabel* caption = makeNote({}, m_header);
    theme::setTextColour(*caption, theme::cream);
    caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_headingRow->setStretchFactor(m_heading, 0);
    m_headingRow->addWidget(caption, 1);
    return caption;
}

BarButton* Screen::addTextButton() {
    return addTool("as-text", tr("As Text"), [this] {
        QStringList lines;
        const QList<QWidget*> widgets = findChildren<QWidget*>();
        for (const QWidget* widget : widgets) {
            if (const auto* figure = dynamic_cast<const Figure*>(widget); figure != nullptr && figure->isVisible()) {
                lines << figure->accessibleName() << figure->textForm();
            }
        }
        lines.removeAll(QString());
        (new TextSheet(m_heading->text(),
                       lines.isEmpty() ? QStringList(tr("There is no chart or plot on show.")) : lines,
                       TextSheet::Start::AtTheTop, this))
            ->open();
    });
}

void Screen::showProblem(const QString& text) {
    showMessage(text, theme::warning);
}

void Screen::withdraw(const QString& problem) {
    if (!problem.isEmpty() && m_message->text() == problem) {
        showNews(m_standingNews);
    }
}

void Screen::setStandingNews(const QString& text) {
    m_standingNews = text;
    showNews(text);
}

void Screen::showNews(const QString& text) {
    showMessage(text, theme::paleGold);
}

bool Screen::saveFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    if (opened && write(file) && file.commit()) {
        showNews(tr("Saved as %1.").arg(quotedPath(QDir::toNativeSeparators(path))));
        return true;
    }
    showProblem(file.error() == QFile::NoError
                    ? tr("Nothing was saved.")
                    : tr("Cannot write %1: %2.").arg(quotedPath(QDir::toNativeSeparators(path)), file.errorString()));
    return false;
}

void Screen::showMessage(const QString& text, const QColor& colour) {
    theme::setTextColour(*m_message, colour);
    m_message->setText(text);
    announce(*this, text);
    m_message->setVisible(!text.isEmpty());
    m_footer->setVisible(!text.isEmpty() || m_footer->findChild<BarButton*>() != nullptr);
}

} // namespace holecard
