#include "ui/people/person_page.h"

#include <QScrollArea>
#include <QScrollBar>

#include "ui/call/call_text.h"
#include "ui/call/signs.h"
#include "ui/people/call_history.h"
#include "ui/people/person_details.h"
#include "ui/window/questions.h"

namespace sotto::ui {

PersonPage::PersonPage(const Context& context)
    : Page(context, "personPage", Place::Top, 680),
      avatar_(new Avatar(48)),
      name_(makeHeading("personName", {}, 1.3)),
      presence_(makeLabel("personPresence", {}, "quiet")),
      standing_(makeLabel("personStanding")),
      call_(makeButton("call", tr("Call"), "primary", Glyph::Call)),
      more_(makeIconButton("more", Glyph::More, tr("More about this person"))),
      verify_(makeButton("verify", tr("Verify"), "", Glyph::Verified)),
      add_(makeButton("acceptRequest", tr("Add to contacts"), "primary", Glyph::AddPerson)),
      dismiss_(makeButton("dismissRequest", tr("Dismiss"), "flat")),
      history_(new CallHistory),
      details_(new PersonDetails(context)) {
    addHeader();
    column()->addWidget(details_);
    column()->addWidget(history_);
    addFooter();
    QScrollBar* bar = findChild<QScrollArea*>()->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this,
            [this, bar](int first, int last) { bar->setValue(more_->isChecked() ? first : last); });
    connect(&book, &PhonebookModel::changed, this, &PersonPage::display);
    connect(&book, &PhonebookModel::presenceChanged, this, [this] {
        if (who_.isContact && !who_.blocked)
            say(presence_, CallText::presence(book.presenceOf(who_.id)));
    });
}

void PersonPage::addHeader() {
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    for (QLabel* label : {name_, presence_}) {
        // Whichever way their name runs, it stands beside their picture.
        label->setAlignment((isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignAbsolute);
        words->addWidget(label);
    }
    words->addStretch();
    QHBoxLayout* row = makeRow({avatar_, call_, more_});
    row->insertLayout(1, words, 1);
    row->setContentsMargins(16, kSmallGap, kGap, kSmallGap);
    auto* bar = new QFrame;
    setRole(bar, "header");
    bar->setLayout(row);
    header()->addWidget(bar);
    // The header is made after the column, and Tab must come to it first.
    setTabOrder(this, call_);
    setTabOrder(call_, more_);

    onClick(call_, [this] { phone.dial(who_); });
    more_->setCheckable(true);
    onClick(more_, [this] { display(); });
}

void PersonPage::addFooter() {
    footer()->setContentsMargins(0, kSmallGap, 0, kGap);
    block_ = onClick(makeButton("blockRequest", tr("Block")),
                     [this] { go.ask(Questions(*this).block(who_)); });
    footer()->addWidget(centred(standing_));
    footer()->addLayout(makeRow({nullptr, dismiss_, block_, add_, verify_, nullptr}));
    onClick(verify_, [this] { go.ask(Questions(*this).verify(who_)); });
    onClick(add_, [this] {
        setFocus();
        Questions(*this).addAtOnce(who_);
    });
    onClick(dismiss_, [this] {
        book.dismissRequest(who_.id, go.tellingFailure());
        go.close(Screen::Person);
    });
}

void PersonPage::setPerson(const Somebody& who) {
    who_ = who;
    more_->setChecked(false);
    display();
}

void PersonPage::display() {
    who_ = book.latest(who_);
    for (const RecentCall& call : book->calls) {
        if (who_.target.isEmpty() && !who_.id.isEmpty() && call.who.id == who_.id)
            who_.target = call.who.target;
    }
    const bool asked = std::ranges::any_of(
        book->requests, [&](const Request& request) { return request.who.id == who_.id; });
    avatar_->setPerson(who_);
    say(name_, who_.title());
    say(standing_, who_.blocked ? tr("Blocked") : who_.standing());
    setRole(standing_, who_.imitates || who_.revoked || who_.blocked ? "error"
                       : who_.verified                               ? "accent"
                                                                     : "quiet");
    const QString id =
        who_.fingerprint.isEmpty() ? QString() : tr("Their ID: %1").arg(who_.fingerprint);
    say(presence_, who_.isContact ? CallText::presence(book.presenceOf(who_.id)) : id);
    setAccessibleName(who_.title());
    setAccessibleDescription(standing_->text());

    call_->setVisible(!who_.target.isEmpty());
    add_->setVisible(who_.canBeAdded() && (asked || !who_.target.isEmpty()));
    dismiss_->setVisible(asked);
    block_->setVisible(who_.canBeAdded());
    setRole(block_, who_.imitates ? "danger" : "");
    setRole(add_, who_.imitates ? "" : "primary");
    add_->setIcon(iconOf(Glyph::AddPerson, who_.imitates ? &Theme::text : &Theme::onFill));
    verify_->setVisible(who_.isContact && (!who_.verified || more_->isChecked()));
    relabel(verify_, who_.verified ? tr("Safety number") : tr("Verify"));
    details_->setPerson(who_);
    details_->setVisible(more_->isChecked());
    history_->setCalls(book->calls, who_);
    history_->setVisible(!more_->isChecked());
}

}  // namespace sotto::ui
