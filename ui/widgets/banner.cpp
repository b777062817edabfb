#include "ui/widgets/banner.h"

#include "ui/bridge/phone.h"
#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr auto kGoodNewsTime = 5s;
constexpr int kWidestBanner = 560;

}  // namespace

Banner::Banner(Phone& phone, QWidget* parent) : QFrame(parent), text_(makeLabel("noticeText")) {
    setObjectName("banner");
    QPushButton* close = makeIconButton("dismissNotice", Glyph::Close, tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 6, 6, 6);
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
    } else {
        troubles_.erase(topic);
    }
    goodNews_ = troubles_.empty() && ownTrouble_.isEmpty() ? sentence : QString();
    goodNewsTimer_.start(kGoodNewsTime);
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

void Banner::floatOver(const QRect& area, Qt::Alignment edge) {
    area_ = area.marginsRemoved({kGap, kSmallGap, kGap, kGap});
    edge_ = edge;
    place();
}

void Banner::place() {
    const int oneLine = text_->fontMetrics().horizontalAdvance(text_->text()) + 80;
    const int wanted = std::min({area_.width(), kWidestBanner, oneLine});
    layout()->invalidate();
    const int tall = std::max(heightForWidth(wanted), layout()->minimumSize().height());
    setGeometry(area_.center().x() - wanted / 2,
                edge_ == Qt::AlignTop ? area_.top() : area_.bottom() - tall, wanted, tall);
    raise();
}

void Banner::display() {
    QString sentence = goodNews_.isEmpty() ? ownTrouble_ : goodNews_;
    if (sentence.isEmpty() && !troubles_.empty()) sentence = troubles_.begin()->second;
    say(text_, sentence);
    if (!sentence.isEmpty()) announce(this, sentence);
    setRole(this, goodNews_.isEmpty() ? "warning" : "good");
    setVisible(!sentence.isEmpty());
    place();
}

}  // namespace sotto::ui
