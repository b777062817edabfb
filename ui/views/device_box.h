#pragma once

#include <QComboBox>

namespace sotto::ui {

/// The choice of one microphone or one speaker.
class DeviceBox : public QComboBox {
    Q_OBJECT

public:
    DeviceBox(const char* name, const QString& accessibleName);

    /// `chosen` stays on offer while it is absent from `present`; empty is the system default.
    void setDevices(const QStringList& present, const QString& chosen);
    [[nodiscard]] QString chosen() const { return currentData().toString(); }

    void showPopup() override;

Q_SIGNALS:
    /// The moment to look for devices that have been plugged in since.
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList present_;
};

}  // namespace sotto::ui
