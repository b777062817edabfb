#pragma once

#include <QComboBox>

namespace sotto::ui {

/// A drop-down list in the theme's look. Each choice has a value beside its text.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    ChoiceBox(const char* name, const QString& accessibleName);

    /// For sound devices: `chosen` stays on offer while it is absent from `present`, and empty is
    /// the system default.
    void setDevices(const QStringList& present, const QString& chosen);
    void choose(const QString& value) { setCurrentIndex(std::max(0, findData(value))); }
    [[nodiscard]] QString chosen() const { return currentData().toString(); }

    void showPopup() override;

Q_SIGNALS:
    /// The moment to look for devices that have been plugged in since.
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList present_;
};

}  // namespace sotto::ui
