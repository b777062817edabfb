#include "ui/computers/linking_page.h"

#include <QLabel>
#include <QLineEdit>
#include <QSysInfo>

#include "ui/bridge/sentence.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/switch.h"

namespace sotto::ui {

LinkingPage::LinkingPage(const Context& context, bool joins)
    : Page(context, "linkingPage", Place::Middle, 520),
      joins_(joins),
      step_(makeLabel("linkingStep")),
      code_(makeCode("linkingCode")),
      error_(makeLabel("linkingError", {}, "error")),
      start_(makeButton("startLinking", joins ? tr("Link") : tr("Show a code"), "primary")),
      same_(makeButton("wordsMatch", tr("They are the same"), "primary")),
      cancel_(makeButton("cancelLinking", tr("Cancel"))) {
    addTitle(joins ? tr("Link this computer") : tr("Link another computer"));
    QVBoxLayout* card = addCard(column());
    card->addWidget(step_);
    card->addWidget(code_);
    addForm();
    card->addWidget(form_);
    card->addWidget(error_);
    card->addLayout(makeRow({nullptr, cancel_, start_, same_}));

    onClick(cancel_, [this] { go.close(Screen::Linking); });
    onClick(start_, [this] { start(); });
    onClick(same_, [this] {
        computers.confirm(true);
        display(tr("Now confirm the words on the other computer."), code_->text());
    });
    connect(&computers, &Computers::linkingChanged, this, &LinkingPage::follow);
    follow({.step = LinkingChanged::Step::Failed});
}

void LinkingPage::addForm() {
    auto* form = new QVBoxLayout(form_ = new QWidget);
    form->setContentsMargins({});
    const auto addField = [&](const char* name, const QString& label) {
        form->addWidget(makeLabel("fieldLabel", label));
        QLineEdit* field = makeField(name, label);
        connect(field, &QLineEdit::returnPressed, this, &LinkingPage::start);
        form->addWidget(field);
        return field;
    };
    if (joins_) {
        typed_ = addField("typedCode", tr("The code"));
        typed_->setLayoutDirection(Qt::LeftToRight);
        startAt(typed_);
    }
    if (joins_ || book->computers.size() < 2) {
        name_ = addField("computerName", tr("A name for this computer"));
        name_->setText(QSysInfo::machineHostName().section('.', 0, 0));
    }
    if (settings.get().consent.rendezvous) return;
    far_ = new Switch("linksFar", tr("The other computer may be on another network"),
                      tr("Sotto then looks for it through a public file-sharing network, where "
                         "strangers see your internet address."));

    form->addWidget(far_);
}

void LinkingPage::start() {
    if (joins_ && typed_->text().trimmed().isEmpty())
        return say(error_, sentenceFor({Code::NotALinkingCode}));
    display(tr("One moment…"));
    computers.startLinking(joins_ ? typed_->text() : QString(),
                           name_ != nullptr ? name_->text().trimmed() : QString(),
                           far_ != nullptr && far_->isChecked());
}

void LinkingPage::display(const QString& step, const QString& code, const QString& error) {
    // Hiding the focused control would hand the next key press to Cancel.
    if (isAncestorOf(window()->focusWidget())) setFocus();
    say(step_, step);
    code_->setText(code);
    code_->setVisible(!code.isEmpty());
    say(error_, error);
    for (QWidget* each : std::initializer_list<QWidget*>{form_, start_, same_}) each->hide();
    relabel(cancel_, tr("Cancel"));
    announce(this, error + ' ' + step + ' ' + code);
}

void LinkingPage::follow(const LinkingChanged& change) {
    switch (change.step) {
        case LinkingChanged::Step::Waiting:
            if (joins_)
                return display(tr("Looking for the computer that shows this code…"),
                               textOf(change.code));
            return display(tr("Open Sotto on the other computer, choose “I use Sotto on another "
                              "computer”, and type this code. It works once, for ten minutes. "
                              "Never give it to anybody else."),
                           textOf(change.code));
        case LinkingChanged::Step::Comparing:
            display(tr("Does your other computer show the same words? Go on only if you can see "
                       "them there yourself."),
                    textOf(change.checkWords));
            relabel(cancel_, tr("They differ"));
            return same_->show();
        case LinkingChanged::Step::Linked:
            go.tell(
                tr("Linked with %1. Calls now ring on both.").arg(isolated(printable(change.name))),
                false);
            return go.close(Screen::Linking);
        case LinkingChanged::Step::Failed:
            display(joins_ ? tr("On your main computer, click your picture above the contacts, "
                                "then “My computers” and “Link another computer”. Type the code "
                                "that it then shows.")
                           : tr("The other computer gets your contacts, calls and messages, and "
                                "can call as you until you remove it."),
                    {}, change.error ? sentenceFor(*change.error) : QString());
            form_->show();
            start_->show();
    }
}

}  // namespace sotto::ui
