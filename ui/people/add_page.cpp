#include "ui/people/add_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include "ui/bridge/sentence.h"

namespace sotto::ui {

AddPage::AddPage(const Context& context)
    : Page(context, "addPage", Place::Middle, 640),
      invitation_(
          makeField("theirLink", tr("Their invitation"), tr("A message, a link or eight words"))),
      verdict_(makeLabel("invitationVerdict")),
      remedy_(makeButton("wordsRemedy", {})),
      details_(new QWidget),
      nameLabel_(makeLabel("fieldLabel", tr("Your name for them"))),
      name_(makeField("theirName", nameLabel_->text())),
      add_(makeButton("addContact", tr("Add contact"))),
      addAndCall_(makeButton("addAndCall", tr("Add and call"), "primary", Glyph::Call)) {
    addTitle(
        tr("Add someone"),
        tr("Paste the message that they sent you, or type the eight words that they told you."));
    QVBoxLayout* card = addCard(column());
    card->addLayout(makeRow({invitation_, onClick(makeButton("pasteLink", tr("Paste")), [this] {
                                 setInvitation(QGuiApplication::clipboard()->text());
                             })}));
    card->addWidget(verdict_);
    card->addLayout(makeRow({onClick(remedy_,
                                     [this] {
                                         settings.get().consent.rendezvous
                                             ? fetch()
                                             : go.openNetworkSettings();
                                     }),
                             nullptr}));
    card->addWidget(details_);
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins(0, 4, 0, 0);
    details->setSpacing(kSmallGap);
    details->addWidget(nameLabel_);
    details->addWidget(name_);
    details->addSpacing(4);
    details->addLayout(makeRow({nullptr, onClick(add_, [this] { add(false); }),
                                onClick(addAndCall_, [this] { add(true); })}));
    startAt(invitation_);

    connect(invitation_, &QLineEdit::textChanged, this, &AddPage::onEdited);
    typingPause_.setSingleShot(true);
    connect(&typingPause_, &QTimer::timeout, this, &AddPage::fetch);
    connect(&session, &Session::happened, this, [this](const Event& event) {
        if (const auto* fetched = std::get_if<InvitationFetched>(&event)) onFetched(*fetched);
    });
    connect(&session, &Session::nodeStarted, this, [this] {
        if (!who_) fetch();
    });
    for (QLineEdit* field : {invitation_, name_})
        connect(field, &QLineEdit::returnPressed, this, [this] { add(false); });
    onEdited();
}

void AddPage::setInvitation(const QString& text) {
    invitation_->setText(text);
    invitation_->setCursorPosition(0);
    onEdited();
}

void AddPage::onEdited() {
    constexpr auto kTypingPause = 600ms;
    const std::string text = invitation_->text().toStdString();
    words_.clear();
    remedy_->hide();
    if (!Node::isSpoken(text)) return check(invitation_->text());
    who_.reset();
    details_->hide();
    const auto words = Node::checkWords(text);
    if (!words) return showVerdict(errorOf(words), "quiet");
    words_ = *words;
    showVerdict(tr("Looking for their invitation…"), "quiet");
    typingPause_.start(kTypingPause);
}

void AddPage::fetch() {
    if (words_.empty() || !session.node()) return;
    if (remedy_->hasFocus()) invitation_->setFocus();
    remedy_->hide();
    showVerdict(tr("Looking for their invitation…"), "quiet");
    if (const auto asked = session.node()->fetchInvitation(words_); !asked)
        onFetched({words_, {}, asked.error()});
}

void AddPage::onFetched(const InvitationFetched& fetched) {
    if (fetched.words != words_) return;
    if (fetched.error) {
        showVerdict(sentenceFor(*fetched.error), "error");
        relabel(remedy_,
                settings.get().consent.rendezvous ? tr("Try again") : tr("Open the settings"));
        remedy_->show();
    } else {
        check(textOf(fetched.link));
    }
    announce(invitation_, verdict_->text());
}

void AddPage::showVerdict(const QString& verdict, const char* role) {
    setRole(verdict_, role);
    say(verdict_, verdict);
    invitation_->setAccessibleDescription(verdict);
}

void AddPage::check(const QString& text) {
    const auto checked = book.checkInvitation(text);
    who_ = checked ? std::optional(*checked) : std::nullopt;
    details_->setVisible(who_.has_value());
    const bool isUnproven = who_ && book.isUnproven(text);
    QString verdict = text.trimmed().isEmpty() ? QString() : errorOf(checked);
    if (who_) {
        const bool known = who_->isContact;
        verdict = (known ? tr("%1 is your contact already.") : tr("This is an invitation from %1."))
                      .arg(who_->mention());
        if (who_->imitates) verdict += ' ' + who_->standing();
        if (isUnproven) {
            verdict = tr("This link names %1, who has not signed it, so it changes nothing. "
                         "Calling it shows your address to whoever made it; the call goes through "
                         "only if it is really them.")
                          .arg(who_->mention());
        }
        add_->setVisible(!isUnproven);
        name_->setText(who_->claim);
        name_->setVisible(!known);
        nameLabel_->setVisible(!known);
        relabel(add_, known ? tr("Update contact") : tr("Add contact"));
        relabel(addAndCall_, isUnproven ? tr("Call this link")
                             : known    ? tr("Update and call")
                                        : tr("Add and call"));
    }
    showVerdict(verdict, !who_ || who_->imitates || isUnproven ? "error" : "accent");
}

void AddPage::add(bool thenCall) {
    if (!who_) return;
    if (book.isUnproven(who_->target)) {
        if (thenCall) phone.dial(*who_);
        return;
    }
    book.add(name_->text(), who_->target, [=, this, added = *who_](const QString& error) {
        if (!error.isEmpty()) {
            showVerdict(error, "error");
            return announce(this, error);
        }
        // It may be a reply code, whose owner is trying our addresses now.
        if (settings.get().seeksPresence && book.latest(added).proven) session.awaitReply(added.id);
        go.openPerson(book.latest(added), true);
        setInvitation({});
        if (thenCall) phone.dial(book.latest(added));
    });
}

}  // namespace sotto::ui
