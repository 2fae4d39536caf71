#pragma once

#include "desktop/look/art.h"
#include "desktop/settings/preferences.h"
#include "desktop/widgets/screen.h"

class QCheckBox;
class QFormLayout;

namespace holecard {

/// The table's look, its sound and its language. Each change holds at once.
class SettingsScreen : public Screen {
    Q_OBJECT

public:
    SettingsScreen(Preferences preferences, QWidget* parent);

    void setMuted(bool muted);

Q_SIGNALS:
    void changed(const holecard::Preferences& preferences);

private:
    void addLanguage(QFormLayout& form);
    void addSwatches(QVBoxLayout& column);
    void addSound(QFormLayout& form);
    /// `setting` is a part of the preferences.
    QCheckBox* makeSwitch(const QString& name, const QString& text, bool& setting);
    void paintSample(QPainter& painter, const QRectF& room);

    Preferences m_preferences;
    Art m_art;
    QCheckBox* m_mute = nullptr;
};

} // namespace holecard
