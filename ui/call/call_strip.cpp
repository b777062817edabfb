#include "ui/call/call_strip.h"

#include "ui/call/call_text.h"

namespace sotto::ui {

CallStrip::CallStrip(const Context& context) {
    setObjectName("callStrip");
    setRole(this, "good");
    QLabel* text = makeLabel("stripText");
    Phone& phone = context.phone;
    QPushButton* hangUp =
        onClick(makeButton("stripHangUp", tr("Hang up"), "danger", Glyph::HangUp), [&phone] {
            if (const CallStatus* call = phone.front()) phone.hangUp(call->id);
        });
    QHBoxLayout* row = makeRow({text,
                                onClick(makeButton("showCall", tr("Show call")),
                                        [&go = context.go] { go.open(Screen::Call); }),
                                hangUp});
    row->setContentsMargins(16, 6, 6, 6);
    setLayout(row);
    connect(&phone, &Phone::changed, this, [=, &phone] {
        const CallStatus* call = phone.front();
        if (call == nullptr) return;
        QString line = tr("%1 · %2").arg(CallText::party(*call), CallText::progress(*call));
        if (phone.isSilent()) line = tr("%1 · Muted").arg(line);
        if (phone.ringing() != nullptr && phone.ringing() != call)
            line += '\n' + tr("%1 is calling").arg(phone.ringing()->who.mention());
        say(text, line);
        relabel(hangUp, call->ringsHere() ? tr("Decline") : tr("Hang up"));
    });
}

}  // namespace sotto::ui
