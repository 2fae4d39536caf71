#pragma once

#include "desktop/widgets/page_view.h"
#include "game/rules.h"

namespace holecard {

/// The rules of a table, each beside a picture of an example, and then the controls.
class HowToPlayPage : public PageView {
    Q_OBJECT

public:
    HowToPlayPage(const QString& title, QWidget* parent);

    void setRules(const Rules& rules);
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    /// For another size or look. The reader keeps their place.
    void setAgain();

    Rules m_rules;
};

} // namespace holecard
