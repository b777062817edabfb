#include "ui/call/small_call.h"

#include <QCloseEvent>

#include "ui/call/call_text.h"
#include "ui/call/signs.h"
#include "ui/widgets/round_button.h"

namespace sotto::ui {

SmallCall::SmallCall(const Context& context)
    : QWidget(nullptr, Qt::Window | Qt::WindowStaysOnTopHint) {
    setObjectName("smallCall");
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::ClickFocus);
    auto* halo = new VoiceHalo("smallLevel", tr("Them"), 84);
    QLabel* name = centred(makeHeading("smallParty", {}, 1.2));
    setRole(name, "stage");
    QLabel* state = centred(makeLabel("smallState", {}, "stageQuiet"));
    const auto commanding = [this](RoundButton* button, const char* command) {
        onClick(button, [=, this] { Q_EMIT commanded(command); });
        return button;
    };
    RoundButton* mute = commanding(new RoundButton("smallMute", {}, Glyph::Microphone), "mute");
    mute->setCheckable(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(halo, 0, Qt::AlignHCenter);
    layout->addWidget(name);
    layout->addWidget(state);
    QLabel* notice = centred(makeLabel("smallNotice", {}, "stageDanger"));
    layout->addWidget(notice);
    notice->hide();
    connect(&context.phone, &Phone::noticed, this,
            [notice](Notice::Topic, const QString& sentence, bool trouble) {
                say(notice, trouble ? sentence : QString());
            });
    connect(&context.phone, &Phone::callEnded, notice, &QWidget::hide);
    layout->addSpacing(kSmallGap);
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(
        commanding(new RoundButton("smallShow", tr("Show call"), Glyph::Enlarge), "show"));
    row->addWidget(mute);
    row->addWidget(commanding(
        new RoundButton("smallHangUp", tr("Hang up"), Glyph::HangUp, &Theme::hangUp), "hang-up"));
    setMinimumWidth(280);
    setFocus();

    const auto display = [=, this, &phone = context.phone, &book = context.book] {
        const CallStatus* call = phone.front();
        if (call == nullptr) return;
        const Somebody who = book.latest(call->who);
        halo->setPerson(who);
        say(name, who.mention());
        say(state, CallText::progress(*call) +
                       (call->isMutedThere ? '\n' + tr("They are muted") : QString()));
        setWindowTitle(tr("%1 – Sotto").arg(CallText::state(*call)));
        mute->setEnabled(!phone.pushesToTalk());
        mute->setChecked(phone.isSilent());
        mute->setGlyph(phone.isSilent() ? Glyph::MicrophoneOff : Glyph::Microphone);
        relabel(mute, phone.isMuted() ? tr("Unmute") : tr("Mute"));
    };
    display();
    connect(&context.phone, &Phone::changed, this, display);
    connect(&context.phone, &Phone::levelsRead, this,
            [halo](SoundLevels levels) { halo->addPeak(levels.speaker); });
}

void SmallCall::closeEvent(QCloseEvent* event) {
    event->ignore();
    Q_EMIT commanded("show");
}

void SmallCall::paintEvent(QPaintEvent* /*event*/) {
    paintBackdrop(*this);
}

}  // namespace sotto::ui
