#include "ui/people/person_page.h"

#include <QEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include "ui/call/call_text.h"
#include "ui/call/signs.h"
#include "ui/messages/composer.h"
#include "ui/people/history.h"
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
      find_(makeIconButton("findMessages", Glyph::Search, tr("Search the messages"))),
      search_(makeField("messageSearch", find_->accessibleName(), find_->accessibleName())),
      line_(makeLabel("requestLine", {}, "code")),
      history_(new History(context)),
      composer_(new Composer(context)),
      details_(new PersonDetails(context)) {
    addHeader();
    column()->addWidget(details_);
    column()->addWidget(history_);
    column()->addWidget(line_);
    addFooter();
    QScrollBar* bar = findChild<QScrollArea*>()->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int first, int last) {
        // Whoever is reading further up stays where they are.
        if (more_->isChecked()) return bar->setValue(first);
        if (holdsPlace_ || aboveTheEnd_ == 0) bar->setValue(last - aboveTheEnd_);
    });
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] {
        aboveTheEnd_ = bar->maximum() - bar->sliderPosition();
        holdsPlace_ = false;
        markRead();
    });
    connect(history_, &History::growingUpwards, this, [this, bar] {
        aboveTheEnd_ = bar->maximum() - bar->value();
        holdsPlace_ = true;
    });
    connect(composer_, &Composer::sent, this, [this, bar] {
        aboveTheEnd_ = 0;
        bar->setValue(bar->maximum());
        if (find_->isChecked()) find_->click();
    });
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
    QHBoxLayout* row = makeRow({avatar_, call_, find_, more_});
    row->insertLayout(1, words, 1);
    row->setContentsMargins(16, kSmallGap, kGap, kSmallGap);
    auto* bar = new QFrame;
    setRole(bar, "header");
    bar->setLayout(row);
    header()->addWidget(bar);
    QHBoxLayout* searching = makeRow({search_});
    searching->setContentsMargins(16, 4, 16, 0);
    header()->addLayout(searching);
    setRole(search_, "search");
    // The header is made after the column, and Tab must come to it first.
    setTabOrder(this, call_);
    setTabOrder(call_, find_);
    setTabOrder(find_, more_);
    setTabOrder(more_, search_);
    find_->setCheckable(true);
    onClick(find_, [this](bool on) {
        more_->setChecked(false);
        search_->clear();
        display();
        if (on) search_->setFocus();
    });
    connect(search_, &QLineEdit::textEdited, this, &PersonPage::display);

    onClick(call_, [this] { phone.dial(who_); });
    more_->setCheckable(true);
    onClick(more_, [this] { display(); });
}

void PersonPage::addFooter() {
    footer()->setContentsMargins(0, kSmallGap, 0, kGap);
    block_ = onClick(makeButton("blockRequest", tr("Block")),
                     [this] { go.ask(Questions(*this).block(who_)); });
    footer()->setSpacing(6);
    footer()->addLayout(makeRow({standing_, verify_}));
    footer()->addLayout(makeRow({nullptr, dismiss_, block_, add_, nullptr}));
    footer()->addWidget(composer_);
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
    find_->setChecked(false);
    search_->clear();
    aboveTheEnd_ = 0;
    display();
}

void PersonPage::write() {
    composer_->write();
}

void PersonPage::record() {
    composer_->record();
}

bool PersonPage::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        QTimer::singleShot(0, this, &PersonPage::markRead);
    return Page::event(event);
}

void PersonPage::markRead() {
    if (who_.unread > 0 && aboveTheEnd_ == 0 && history_->isVisible() && isActiveWindow() &&
        search_->text().isEmpty())
        messages.markRead(who_.id);
}

void PersonPage::display() {
    who_ = book.latest(who_);
    for (const RecentCall& call : book->calls) {
        if (who_.target.isEmpty() && !who_.id.isEmpty() && call.who.id == who_.id)
            who_.target = call.who.target;
    }
    const auto request = std::ranges::find_if(
        book->requests, [&](const Request& each) { return each.who.id == who_.id; });
    const bool asked = request != book->requests.end();
    say(line_, asked && !request->line.isEmpty() ? tr("They wrote: %1").arg(isolated(request->line))
                                                 : QString());
    standing_->setAlignment(who_.isContact ? Qt::AlignVCenter | Qt::AlignLeading : Qt::AlignCenter);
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
    history_->setPerson(who_, search_->text().trimmed());
    history_->setVisible(!more_->isChecked());
    find_->setVisible(who_.isContact);
    search_->setVisible(find_->isChecked() && !more_->isChecked());
    composer_->setPerson(who_.id);
    composer_->setVisible(who_.takesMessages() && !more_->isChecked());
    markRead();
}

}  // namespace sotto::ui
