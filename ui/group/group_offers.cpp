#include "ui/group/group_offers.h"

#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"

namespace sotto::ui {
namespace {

/// Stands among the contacts' ids.
constexpr const char* kOtherCall = "other";

bool isIn(const CallStatus& call, const Somebody& who) {
    if (call.members.empty()) return call.who.id == who.id;
    return std::ranges::any_of(
        call.members, [&](const Member& each) { return textOf(each.person.id) == who.id; });
}

}  // namespace

GroupOffers::GroupOffers(const Context& context)
    : Context(context),
      merge_(makeButton("mergeCalls", tr("Merge the calls"), "chip", Glyph::Group)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(
        makeRow({nullptr,
                 onClick(makeButton("addMember", tr("Add someone"), "chip", Glyph::Group),
                         [this] { askWhom(false); }),
                 onClick(makeButton("transfer", tr("Hand on"), "chip", Glyph::Outgoing),
                         [this] { askWhom(true); }),
                 nullptr}));
    column->addLayout(makeRow({nullptr, merge_, nullptr}));
    onClick(merge_, [this] {
        if (const CallStatus* other = mergeable())
            phone.change([&](Node& node, CallId call) { node.merge(call, other->id); });
    });
    hide();
    connect(&phone, &Phone::changed, this, &GroupOffers::display);
    QTimer::singleShot(0, this, &GroupOffers::display);
}

const CallStatus* GroupOffers::mergeable() const {
    const CallStatus* other = phone.other();
    return other != nullptr && other->isAnswered() ? other : nullptr;
}

void GroupOffers::display() {
    const CallStatus* call = phone.front();
    const bool isShown = call != nullptr && call->isAnswered() && !call->isTest;
    if (isAncestorOf(window()->focusWidget()) &&
        (!isShown || (merge_->hasFocus() && mergeable() == nullptr)))
        parentWidget()->setFocus();
    merge_->setVisible(mergeable() != nullptr);
    setVisible(isShown);
}

void GroupOffers::askWhom(bool handsOn) {
    const CallStatus* call = phone.front();
    if (call == nullptr || phone.refusesToShowAddress()) return;
    const CallStatus* other = mergeable();
    QStringList choices;
    if (handsOn && other != nullptr)
        choices << QString(kOtherCall) + '\t' +
                       tr("%1, who is on hold").arg(CallText::party(*other));
    for (const Somebody& who : book->contacts) {
        if (who.takesMessages() && !isIn(*call, who) && (other == nullptr || !isIn(*other, who)))
            choices << who.target + '\t' + who.title();
    }
    if (choices.isEmpty()) return go.tell(tr("You have no other contact to ring."), false);
    const auto ring = [&session = session, handsOn, id = call->id,
                       otherId = other != nullptr ? other->id : 0](const Question::Answers& answers,
                                                                   const Done& done) {
        const auto& node = session.node();
        const std::string whom = answers["whom"].toStdString();
        if (node && whom == kOtherCall) node->merge(id, otherId, true);
        done(!node || whom == kOtherCall
                 ? QString()
                 : errorOf(handsOn ? node->transfer(id, whom) : node->add(id, whom)));
    };
    go.ask({handsOn ? tr("Hand the call on") : tr("Add someone to the call"),
            handsOn ? tr("You leave the call once they have answered. To speak to them first, call "
                         "them from the list, and then press Hand on.")
                    : tr("They will see who is in the call."),
            {{"whom", tr("Who"), Question::Field::Kind::Choice, choices.front().section('\t', 0, 0),
              choices.join('\n')}},
            handsOn ? tr("Hand on") : tr("Ring them"),
            ring});
}

}  // namespace sotto::ui
