#include "tests/support/window_driver_text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QWidget>

namespace meadow::test {

namespace {

class TextRecordingEngine final : public QPaintEngine
{
public:
    TextRecordingEngine()
        : QPaintEngine(AllFeatures)
    {
    }

    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPixmap(const QRectF & /*target*/, const QPixmap & /*pixmap*/,
                    const QRectF & /*source*/) override
    {
    }
    void drawPath(const QPainterPath & /*path*/) override {}
    void drawPolygon(const QPointF * /*points*/, int /*pointCount*/,
                     PolygonDrawMode /*mode*/) override
    {
    }
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        const QTransform transform = painter()->combinedTransform();
        const double scale = transform.map(QLineF(0, 0, 0, 1)).length();
        if (!item.text().trimmed().isEmpty())
            texts +=
                {item.text(), QFontInfo(item.font()).pixelSize() * scale, transform.map(origin)};
    }

    QList<PaintedText> texts;
};

class TextRecordingDevice final : public QPaintDevice
{
public:
    explicit TextRecordingDevice(const QWidget &window)
        : m_window(window)
    {
    }

    QPaintEngine *paintEngine() const override { return &m_engine; }
    const QList<PaintedText> &getTexts() const { return m_engine.texts; }

protected:
    int metric(PaintDeviceMetric metricId) const override
    {
        switch (metricId) {
        case PdmWidth:
            return m_window.width();
        case PdmHeight:
            return m_window.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return m_window.logicalDpiY();
        case PdmDepth:
            return m_window.depth();
        case PdmDevicePixelRatioScaled:
            return qRound(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    const QWidget &m_window;
    mutable TextRecordingEngine m_engine;
};

} // namespace

QList<PaintedText> recordPaintedTexts(QWidget &window)
{
    TextRecordingDevice device(window);
    QPainter painter(&device);
    window.render(&painter);
    painter.end();
    return device.getTexts();
}

} // namespace meadow::test
