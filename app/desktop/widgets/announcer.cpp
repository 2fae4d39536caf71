#include "desktop/widgets/announcer.h"

#include "common/punctuation.h"
#include "desktop/widgets/screen.h"

#include <QAccessible>
#include <QAccessibleWidget>
#include <QGuiApplication>
#include <QLabel>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace holecard {
namespace {

constexpr const char* announcerName = "announcer";

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
/// This Qt has no announcements, but a screen reader reads out a notification as it appears. It lies out of sight.
class Notification : public QWidget {
public:
    explicit Notification(QWidget* window) : QWidget(window), m_label(new QLabel(this)) {
        QAccessible::installFactory(interfaceFor);
        m_label->setTextFormat(Qt::PlainText);
        setGeometry(-2, -2, 1, 1);
    }

    void present(const QString& text) {
        hide();
        m_label->setText(text);
        show();
    }

private:
    static QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
        auto* notification = dynamic_cast<Notification*>(object);
        return notification != nullptr ? new QAccessibleWidget(notification, QAccessible::Notification) : nullptr;
    }

    QLabel* m_label;
};
#endif

class Announcer : public QObject {
public:
    explicit Announcer(QWidget* window) : QObject(window), m_window(window) { setObjectName(announcerName); }

    static Announcer* of(const QWidget& window) {
        return dynamic_cast<Announcer*>(window.findChild<QObject*>(announcerName, Qt::FindDirectChildrenOnly));
    }

    void add(const QString& text) {
        constexpr qsizetype mostRemembered = 200;
        if (m_waiting.isEmpty()) {
            QTimer::singleShot(0, this, [this] { say(sentences(std::exchange(m_waiting, {}))); });
        }
        m_waiting << text;
        m_said << text;
        if (m_said.size() > mostRemembered) {
            m_said.removeFirst();
        }
    }

    [[nodiscard]] const QStringList& said() const { return m_said; }

private:
    void say(const QString& text) {
        if (!QAccessible::isActive()) {
            return;
        }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(m_window->window(), text);
        QAccessible::updateAccessibility(&event);
#else
        if (QGuiApplication::platformName() == "windows") {
            // Qt tells Windows of no widget that appears, but has a value that changes to a text read out.
            QAccessibleValueChangeEvent event(m_window->window(), text);
            QAccessible::updateAccessibility(&event);
            return;
        }
        if (m_notification == nullptr) {
            m_notification = new Notification(m_window->window());
            connect(this, &QObject::destroyed, m_notification, &QObject::deleteLater);
        }
        m_notification->present(text);
#endif
    }

    QWidget* m_window;
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    Notification* m_notification = nullptr;
#endif
    QStringList m_waiting;
    QStringList m_said;
};

} // namespace

void announce(QWidget& source, const QString& text) {
    if (!text.isEmpty()) {
        // What a screen says is no part of the table's log.
        QWidget* room = Screen::around(&source);
        room = room != nullptr ? room : source.window();
        Announcer* announcer = Announcer::of(*room);
        (announcer != nullptr ? announcer : new Announcer(room))->add(text);
    }
}

QStringList announcedIn(const QWidget& window) {
    const Announcer* announcer = Announcer::of(window);
    return announcer != nullptr ? announcer->said() : QStringList();
}

} // namespace holecard
