#pragma once

#include "desktop/look/theme.h"
#include "game/table_view.h"

#include <QWidget>

class QLabel;

namespace holecard {

/// The line between the felt and the buttons: which table this is, what is asked, and the player's record.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    explicit StatusStrip(QWidget* parent = nullptr);

    /// `seat` is the one whose player is meant. With `ready` false nothing is asked.
    void present(const TableView& table, std::size_t seat, bool ready);
    /// These three stand in place of the question until the next `present`.
    void ask(const QString& text) { showMessage(text, theme::cream); }
    void askForBet(const QString& name);
    void showRefusal(const QString& reason);
    /// Stands in place of the message until the next one, or until it is empty.
    void showExplanation(const QString& text);
    /// Stands in for the name of the rules, unless it is empty.
    void setTableName(const QString& name) { m_tableName = name; }
    /// Stands in for all that it would say of the table.
    void setCaption(const QStringList& parts) { m_fixedCaption = parts; }
    void setScale(qreal scale);
    /// For a strip that has buttons beside it. The two must have one parent.
    void centreUnder(const QWidget& felt) { m_felt = &felt; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    static QString question(const TableView& table, std::size_t seat);
    void showMessage(const QString& text, const QColor& colour);
    void arrange();

    QLabel* m_caption;
    QLabel* m_message;
    QLabel* m_record;
    const QWidget* m_felt = this;
    QStringList m_captionParts;
    QStringList m_fixedCaption;
    QString m_tableName;
    QString m_messageText;
    QColor m_messageColour = theme::cream;
    QString m_explanation;
    qreal m_scale = 1;
};

} // namespace holecard
