#include "support/painted_text.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>
#include <QTextLayout>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace holecard::test {
namespace {

class TextRecorder : public QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const QPainter& now = *painter();
        const qreal size = QFontInfo(item.font()).pixelSize();
        const QRectF box(baseline.x(), baseline.y() - (0.75 * size), item.width(), 0.85 * size);
        QColor ink = now.pen().color();
        ink.setAlphaF(ink.alphaF() * static_cast<float>(now.opacity()));
        const QRectF clip = now.hasClipping() ? now.clipBoundingRect() : box;
        if (!item.text().trimmed().isEmpty()) {
            m_runs << PaintedText{.text = item.text(),
                                  .box = now.transform().mapRect(box),
                                  .clip = now.transform().mapRect(clip),
                                  .ink = ink};
        }
    }

    [[nodiscard]] const QList<PaintedText>& runs() const { return m_runs; }

private:
    QList<PaintedText> m_runs;
};

/// Has the widget's own measurements.
class Paper : public QPaintDevice {
public:
    Paper(const QWidget& like, QPaintEngine& engine) : m_like(&like), m_engine(&engine) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return m_like->width();
        case PdmHeight: return m_like->height();
        case PdmDepth: return m_like->depth();
        case PdmDpiX:
        case PdmPhysicalDpiX: return m_like->logicalDpiX();
        case PdmDpiY:
        case PdmPhysicalDpiY: return m_like->logicalDpiY();
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    const QWidget* m_like;
    QPaintEngine* m_engine;
};

double luminanceOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) + (0.0722 * linear(colour.blueF()));
}

} // namespace

QList<PaintedText> textPaintedBy(QWidget& widget) {
    TextRecorder recorder;
    Paper paper(widget, recorder);
    widget.render(&paper, {}, {}, {});
    return recorder.runs();
}

double contrastOf(const QColor& ink, const QColor& ground) {
    const QColor seen = QColor::fromRgbF(std::lerp(ground.redF(), ink.redF(), ink.alphaF()),
                                         std::lerp(ground.greenF(), ink.greenF(), ink.alphaF()),
                                         std::lerp(ground.blueF(), ink.blueF(), ink.alphaF()));
    const auto [darker, lighter] = std::minmax({luminanceOf(seen), luminanceOf(ground)});
    return (lighter + 0.05) / (darker + 0.05);
}

std::vector<std::string> facesOf(const QFont& font, const QString& text) {
    static const auto carried = [] {
        QHash<QByteArray, std::string> faces;
        for (const char* face : {"text-regular", "text-semibold", "text-bold", "display-bold"}) {
            faces[QRawFont(QString(":/typefaces/") + face, 12).fontTable("name")] = face;
        }
        faces.remove({});
        return faces;
    }();
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    std::vector<std::string> faces;
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QRawFont used = run.rawFont();
        faces.push_back(carried.value(used.fontTable("name"), "the system's " + used.familyName().toStdString()));
    }
    faces.erase(std::ranges::unique(faces).begin(), faces.end());
    return faces;
}

} // namespace holecard::test
