#pragma once

#include <QWidget>

/// Small widgets that only show something, and paint it themselves.

namespace sotto::ui {

class Avatar : public QWidget {
public:
    explicit Avatar(int size) { setFixedSize(size, size); }
    void show(const QString& id, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString id_;
    QString name_;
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

/// A link as a QR code, dark on white in every theme, since not all scanners read the reverse.
class QrCode : public QWidget {
public:
    QrCode(const char* name, const QString& label);
    void setLink(const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_;
};

}  // namespace sotto::ui
