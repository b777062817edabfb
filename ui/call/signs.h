#pragma once

#include <QWidget>

#include "ui/bridge/somebody.h"

/// Small widgets that only show something, and paint it themselves.

namespace sotto::ui {

void paintPerson(QPainter& painter, const QRectF& area, const Somebody& who);
/// That of a call.
void paintBackdrop(QWidget& widget);

class Avatar : public QWidget {
public:
    explicit Avatar(int size) { setFixedSize(size, size); }
    void setPerson(const Somebody& who);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Somebody who_;
};

class LevelMeter : public QWidget {
public:
    LevelMeter(const char* name, const QString& label);
    /// Twenty times a second, from 0 to 1. The bar falls more slowly than it rises.
    void addPeak(float peak);
    void reset();
    /// The share of the bar that is lit.
    [[nodiscard]] double level() const { return level_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double level_ = 0;
};

/// An avatar with rings that grow while that person speaks.
class VoiceHalo : public LevelMeter {
public:
    VoiceHalo(const char* name, const QString& label, int size);
    void setPerson(const Somebody& who);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Somebody who_;
};

/// Three rising bars.
class QualityBars : public QWidget {
public:
    QualityBars() { setFixedSize(16, 14); }
    void setLit(int bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lit_ = 0;
};

}  // namespace sotto::ui
