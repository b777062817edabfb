#include "ui/widgets/banner.h"

#include "ui/bridge/phone.h"
#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr auto kGoodNewsTime = 5s;

}  // namespace

Banner::Banner(Phone& phone) : text_(makeLabel("noticeText")) {
    setObjectName("banner");
    QPushButton* close = makeIconButton("dismissNotice", Glyph::Close, tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 4, 6, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(close);
    hide();

    goodNewsTimer_.setSingleShot(true);
    connect(&goodNewsTimer_, &QTimer::timeout, this, [this] {
        goodNews_.clear();
        display();
    });
    connect(close, &QPushButton::clicked, this, &Banner::dismiss);
    connect(&phone, &Phone::noticed, this, &Banner::onNotice);
    connect(&phone, &Phone::callBegan, this, [this, &phone] {
        if (phone.other() == nullptr) dismiss();
    });
    connect(&phone, &Phone::callEnded, this, [this, &phone] {
        if (phone.front() != nullptr) return;
        // These speak of a call that is over.
        for (const auto topic : {Notice::Topic::Network, Notice::Topic::Microphone,
                                 Notice::Topic::Speaker, Notice::Topic::TheirDevices})
            troubles_.erase(topic);
        display();
    });
}

void Banner::onNotice(Notice::Topic topic, const QString& sentence, bool trouble) {
    if (trouble) {
        troubles_[topic] = sentence;
        goodNews_.clear();
    } else {
        troubles_.erase(topic);
        goodNews_ = sentence;
        goodNewsTimer_.start(kGoodNewsTime);
    }
    display();
}

void Banner::tell(const QString& sentence, bool trouble) {
    ownTrouble_ = trouble ? sentence : QString();
    goodNews_ = trouble ? QString() : sentence;
    goodNewsTimer_.start(kGoodNewsTime);
    display();
}

void Banner::dismiss() {
    ownTrouble_.clear();
    troubles_.clear();
    goodNews_.clear();
    display();
}

void Banner::display() {
    QStringList sentences;
    for (const auto& trouble : troubles_) sentences << trouble.second;
    sentences << ownTrouble_ << goodNews_;
    sentences.removeAll("");
    say(text_, sentences.join(' '));
    if (!sentences.isEmpty()) announce(this, sentences.join(' '));
    setRole(this, troubles_.empty() && ownTrouble_.isEmpty() ? "good" : "warning");
    setVisible(!sentences.isEmpty());
}

}  // namespace sotto::ui
