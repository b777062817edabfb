#include "ui/group/member_grid.h"

#include <QGridLayout>
#include <QSlider>

#include "ui/call/call_text.h"
#include "ui/call/signs.h"

namespace sotto::ui {

class MemberGrid::Tile : public QWidget {
public:
    static constexpr int kWidth = 118;

    Tile() {
        setObjectName("member");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(makeRow({nullptr, halo, nullptr}));
        column->addWidget(name);
        column->addWidget(state);
        column->addStretch();
        column->addLayout(makeRow({nullptr, bars, more, nullptr}));
    }

    VoiceHalo* halo = new VoiceHalo("memberLevel", MemberGrid::tr("Their voice"), 72);
    QLabel* name = centred(makeLabel("memberName", {}, "stage"));
    QLabel* state = centred(makeLabel("memberState", {}, "stageQuiet"));
    QualityBars* bars = new QualityBars;
    QPushButton* more = makeButton("memberMore", {}, "chip", Glyph::More);
};

MemberGrid::MemberGrid(const Context& context)
    : Context(context),
      grid_(new QGridLayout),
      name_(makeHeading("chosenName", {})),
      note_(makeLabel("chosenNote", {}, "quiet")),
      volume_(new QSlider(Qt::Horizontal)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(grid_);
    addCardForChosen();
    hide();
    connect(&phone, &Phone::changed, this, &MemberGrid::display);
    connect(&phone, &Phone::reported, this, &MemberGrid::showReport);
    connect(&phone, &Phone::levelsRead, this, [this](const SoundLevels& levels) {
        for (const auto& [number, tile] : tiles_) {
            const auto level =
                std::ranges::find(levels.members, number, &std::pair<std::uint32_t, float>::first);
            tile->halo->addPeak(level == levels.members.end() ? 0 : level->second);
        }
    });
    QTimer::singleShot(0, this, &MemberGrid::display);
}

void MemberGrid::addCardForChosen() {
    constexpr int kMostVolume = 200;
    volume_->setObjectName("memberVolume");
    volume_->setAccessibleName(tr("Their volume"));
    volume_->setRange(0, kMostVolume);
    volume_->setSingleStep(10);
    if (isRightToLeft()) setRole(volume_, "mirrored");
    connect(volume_, &QSlider::valueChanged, this, [this](int percent) {
        volumes_[{call_, chosen_}] = percent;
        phone.change([&](Node& node, CallId call) {
            node.setMemberVolume(call, chosen_, static_cast<float>(percent) / 100);
        });
    });
    const auto command = [this](void (Node::*act)(CallId, std::uint32_t)) {
        return [this, act] {
            phone.change([&](Node& node, CallId call) { (node.*act)(call, chosen_); });
        };
    };
    offer_ = onClick(makeButton("offerContact", {}, "primary", Glyph::AddPerson),
                     command(&Node::offerContact));
    remove_ = onClick(makeButton("removeMember", tr("Remove")), command(&Node::removeMember));
    delay_ = onClick(makeButton("memberDelay", tr("Delay"), "", Glyph::Chart), [this] {
        diagnostics.follow(chosen_);
        go.showDelay();
    });
    QVBoxLayout* card = addCard(static_cast<QBoxLayout*>(layout()));
    card->addWidget(name_);
    card->addWidget(note_);
    card->addLayout(makeRow({makeLabel("volumeLabel", volume_->accessibleName()), volume_}));
    card->addWidget(offer_);
    card->addLayout(makeRow({delay_, nullptr, remove_}));
}

QString MemberGrid::stateOf(const Member& member) {
    switch (member.state) {
        case MemberState::Invited: return tr("Ringing…");
        case MemberState::Connecting: return tr("Connecting…");
        case MemberState::Reconnecting: return tr("Reconnecting…");
        case MemberState::Held: return tr("On hold");
        case MemberState::Blocked: return tr("Blocked: you do not hear each other");
        case MemberState::Connected: break;
    }
    if (member.isMuted) return tr("Muted");
    return member.offer == Member::Offer::Received ? tr("Would like to be your contact")
                                                   : QString();
}

void MemberGrid::display() {
    const CallStatus* call = phone.front();
    const bool isShown =
        call != nullptr &&
        (call->isGroup() ||
         (call->members.size() == 1 && call->members.front().offer != Member::Offer::Impossible));
    const std::vector<Member> members = isShown ? call->members : std::vector<Member>();
    if (call == nullptr) volumes_.clear();
    const CallId id = isShown ? call->id : 0;
    const bool isOther = std::exchange(call_, id) != id;
    bool hasMoved = std::erase_if(tiles_, [&](const auto& each) {
                        const bool isGone = isOther || std::ranges::count(members, each.first,
                                                                          &Member::number) == 0;
                        if (isGone && each.second->isAncestorOf(window()->focusWidget()))
                            setFocus();
                        if (isGone) delete each.second;
                        return isGone;
                    }) > 0;
    if (!tiles_.contains(chosen_)) chosen_ = 0;
    const Member* chosen = nullptr;
    for (const Member& member : members) {
        Tile*& tile = tiles_[member.number];
        if (tile == nullptr) {
            tile = new Tile;
            tile->setParent(this);
            hasMoved = true;
            onClick(tile->more, [this, number = member.number] {
                chosen_ = chosen_ == number ? 0 : number;
                display();
            });
        }
        const QString name = CallText::nameOf(member);
        tile->halo->setPerson(book.latest(Somebody::from(member.person)));
        say(tile->name, name);
        setRole(tile->name, member.person.imitates ? "stageDanger" : "stage");
        say(tile->state, call->ringsHere() && member.state == MemberState::Connecting
                             ? QString()
                             : stateOf(member));
        tile->bars->setVisible(member.state == MemberState::Connected);
        tile->more->setVisible(!call->ringsHere());
        tile->more->setAccessibleName(tr("More about %1").arg(name));

        if (member.number == chosen_) chosen = &member;
    }
    showChosen(chosen);
    if (hasMoved) arrange();
    setVisible(isShown);
}

void MemberGrid::showChosen(const Member* member) {
    QWidget* card = name_->parentWidget();
    if (member == nullptr && card->isAncestorOf(window()->focusWidget())) setFocus();
    card->setVisible(member != nullptr);
    if (member == nullptr) return;
    using Offer = Member::Offer;
    say(name_, CallText::nameOf(*member));
    say(note_, member->offer == Offer::Made ? tr("You have sent them your invitation.")
               : member->offer != Offer::Impossible
                   ? tr("They are not your contact. Contacts can call you, and see where you are "
                        "on the internet.")
                   : QString());
    const QSignalBlocker quietly(volume_);
    volume_->setValue(volumes_.try_emplace({call_, chosen_}, 100).first->second);
    relabel(offer_, member->offer == Offer::Received ? tr("Become contacts")
                                                     : tr("Offer to become contacts"));
    offer_->setVisible(member->offer == Offer::Possible || member->offer == Offer::Received);
    delay_->setEnabled(member->state == MemberState::Connected);
    remove_->setVisible(member->mayRemove);
}

void MemberGrid::arrange() {
    // The rows are filled evenly, and a short last one is centred.
    const int count = static_cast<int>(tiles_.size());
    const int most = std::max(width() / Tile::kWidth, 1);
    const int rows = std::max((count + most - 1) / most, 1);
    const int columns = std::max((count + rows - 1) / rows, 1);
    for (int column = 0; column < std::max(grid_->columnCount(), 2 * columns); ++column)
        grid_->setColumnStretch(column, column < 2 * columns ? 1 : 0);
    QWidget* previous = this;
    for (int index = 0; const auto& [number, tile] : tiles_) {
        const int row = index / columns;
        const int spare = std::max((row + 1) * columns - count, 0);
        grid_->removeWidget(tile);
        grid_->addWidget(tile, row, 2 * (index++ % columns) + spare, 1, 2);
        tile->show();

        if (previous != this) setTabOrder(previous, tile->more);
        previous = tile->more;
    }
    for (QWidget* control : std::array<QWidget*, 4>{volume_, offer_, delay_, remove_}) {
        if (previous != this) setTabOrder(std::exchange(previous, control), control);
    }
}

void MemberGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void MemberGrid::showReport(const CallReport& report) {
    for (const CallReport& each : report.participants) {
        const auto tile = tiles_.find(each.member);
        if (report.call != call_ || tile == tiles_.end()) continue;
        tile->second->bars->setLit(static_cast<int>(verdictOf(each).grade));
        tile->second->bars->setToolTip(CallText::quality(each));
        tile->second->bars->setAccessibleName(CallText::quality(each));
    }
}

}  // namespace sotto::ui
