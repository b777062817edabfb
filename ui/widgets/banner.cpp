#include "ui/widgets/banner.h"

#include "ui/bridge/phone.h"
#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr auto kNewsTime = 5s;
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

    newsTimer_.setSingleShot(true);
    connect(&newsTimer_, &QTimer::timeout, this, [this] {
        news_.clear();
        display();
    });
    connect(close, &QPushButton::clicked, this, [this] {
        // Only the one that is shown goes.
        const QString shown = accessibleDescription();
        std::erase_if(troubles_, [&](const auto& each) { return each.second == shown; });
        if (ownTrouble_ == shown) ownTrouble_.clear();
        news_.clear();
        display();
    });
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
    // It tells of something that has happened, and no later notice takes it back.
    if (topic == Notice::Topic::Group) return tell(sentence, trouble);
    if (trouble) {
        troubles_[topic] = sentence;
    } else {
        troubles_.erase(topic);
    }
    news_ = troubles_.empty() && ownTrouble_.isEmpty() ? sentence : QString();
    newsTimer_.start(kNewsTime);
    display();
}

void Banner::tell(const QString& sentence, bool trouble) {
    ownTrouble_ = trouble ? sentence : QString();
    news_ = sentence;
    newsTimer_.start(kNewsTime);
    display();
}

void Banner::dismiss() {
    ownTrouble_.clear();
    troubles_.clear();
    news_.clear();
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
    QString sentence = troubles_.empty() ? ownTrouble_ : troubles_.begin()->second;
    if (!news_.isEmpty()) sentence = news_;
    say(text_, sentence);
    if (!sentence.isEmpty()) announce(this, sentence);
    setRole(this, news_.isEmpty() || news_ == ownTrouble_ ? "warning" : "good");
    setVisible(!sentence.isEmpty());
    place();
}

}  // namespace sotto::ui
