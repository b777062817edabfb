#include "ui/diagnostics/stage_text.h"

#include <QLocale>

namespace sotto::ui {

QString StageText::name(Stage stage) {
    switch (stage) {
        case Stage::Capture: return tr("Capture");
        case Stage::Processing: return tr("Processing");
        case Stage::Framing: return tr("Framing");
        case Stage::Encode: return tr("Encode");
        case Stage::TunnelSeal: return tr("Tunnel seal");
        case Stage::LinkSeal: return tr("Link seal");
        case Stage::SendQueue: return tr("Send queue");
        case Stage::Network: return tr("Network");
        case Stage::LinkOpen: return tr("Link open");
        case Stage::TunnelOpen: return tr("Tunnel open");
        case Stage::JitterBuffer: return tr("Jitter buffer");
        case Stage::Decode: return tr("Decode");
        case Stage::Playback: break;
    }
    return tr("Playback");
}

QString StageText::explanation(Stage stage) {
    switch (stage) {
        case Stage::Capture: return tr("From the microphone into Sotto");
        case Stage::Processing: return tr("Removing echo and noise, and evening out loudness");
        case Stage::Framing: return tr("Waiting for enough sound to fill a packet");
        case Stage::Encode: return tr("Compressing the sound");
        case Stage::TunnelSeal: return tr("Encrypting it for the listener alone");
        case Stage::LinkSeal: return tr("Encrypting it again for the next computer on its way");
        case Stage::SendQueue: return tr("Waiting to be sent");
        case Stage::Network: return tr("Travelling between the two computers");
        case Stage::LinkOpen: return tr("Taking off the outer encryption");
        case Stage::TunnelOpen: return tr("Taking off the inner encryption");
        case Stage::JitterBuffer: return tr("Held back so that a late packet leaves no gap");
        case Stage::Decode: return tr("Turning the packet back into sound");
        case Stage::Playback: break;
    }
    return tr("From Sotto out of the speaker");
}

QString StageText::name(Source source) {
    switch (source) {
        case Source::Measured: return tr("measured");
        case Source::Driver: return tr("from driver");
        case Source::Estimated: return tr("estimated");
        case Source::Unknown: break;
    }
    return tr("unknown");
}

QString StageText::name(Layer layer) {
    return QStringList{tr("Device"), tr("Codec"),     tr("Call"),   tr("Tunnel"),
                       tr("Link"),   tr("Transport"), tr("Network")}[static_cast<int>(layer)];
}

QString StageText::name(Mark::Kind kind) {
    return QStringList{tr("New keys"), tr("Path"), tr("Device"),
                       tr("Bit rate"), tr("Hold"), tr("Trial")}[static_cast<int>(kind)];
}

QString StageText::name(SetupStep::Kind kind) {
    return QStringList{tr("Looking the name up"), tr("Finding a path"), tr("Making the tunnel"),
                       tr("Asking it to ring"),   tr("Ringing"),        tr("First voice both ways")}
        [static_cast<int>(kind)];
}

QString StageText::direction(bool incoming) {
    return incoming ? tr("Them to you") : tr("You to them");
}

QString StageText::delay(std::optional<double> known) {
    if (!known) return tr("–", "an unknown figure");
    const double milliseconds = *known;
    const auto number = [](double value, int decimals) {
        return QLocale().toString(value, 'f', decimals);
    };
    const double microseconds = milliseconds * 1e3;
    if (microseconds < 999.5)
        return tr("%1 µs").arg(number(microseconds, microseconds < 9.95 ? 1 : 0));
    return tr("%1 ms").arg(number(milliseconds, milliseconds < 99.95 ? 1 : 0));
}

std::optional<double> shownMs(const DelayFigure& figure, CallOutcome outcome) {
    if (!figure.known()) return std::nullopt;
    return outcome == CallOutcome::InProgress ? figure.now() : figure.medianMs;
}

}  // namespace sotto::ui
