#include "ui/views/dial_page.h"

#include <QLineEdit>

#include "ui/bridge/phone.h"
#include "ui/views/parts.h"

namespace sotto::ui {

DialPage::DialPage(Phone& phone)
    : phone_(phone), field_(new QLineEdit), outcome_(makeLabel("outcome")) {
    field_->setObjectName("theirLink");
    field_->setAccessibleName(tr("Link to call"));
    field_->setPlaceholderText(tr("Paste their link here"));
    outcome_->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    outcome_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Room for a cause of three lines, so that nothing moves when one appears.
    outcome_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    QPushButton* call = makeButton("call", tr("Call"), "primary");
    QPushButton* echo = makeButton("echoTest", tr("Echo test"));

    auto* dialRow = new QHBoxLayout;
    dialRow->addWidget(field_, 1);
    dialRow->addWidget(call);
    auto* echoRow = new QHBoxLayout;
    echoRow->addWidget(makeLabel("echoHint", tr("Hear how you sound to others."), "quiet"), 1);
    echoRow->addWidget(echo);
    QVBoxLayout* layout = makeCard(this);
    layout->addWidget(makeHeading("dialHeading", tr("Call someone")));
    layout->addWidget(makeLabel("dialHint", tr("Only the two of you can hear the call."), "quiet"));
    layout->addLayout(dialRow);
    layout->addWidget(outcome_, 1);
    layout->addLayout(echoRow);

    connect(call, &QPushButton::clicked, this, &DialPage::dial);
    connect(field_, &QLineEdit::returnPressed, this, &DialPage::dial);
    connect(echo, &QPushButton::clicked, &phone, &Phone::startEchoTest);
    connect(field_, &QLineEdit::textEdited, this, [this] { showOutcome({}, false); });
    connect(&phone, &Phone::callEnded, this, &DialPage::showOutcome);
    connect(&phone, &Phone::linkRefused, this, [this](const QString& cause) {
        showOutcome(cause, true);
        setRole(field_, "error");
        field_->setFocus();
        field_->selectAll();
    });
}

void DialPage::focusField() {
    field_->setFocus();
}

void DialPage::dial() {
    if (!field_->text().trimmed().isEmpty()) return phone_.dial(field_->text());
    showOutcome(tr("Ask the other person for their link, and paste it above."), false);
    field_->setFocus();
}

void DialPage::showOutcome(const QString& sentence, bool failed) {
    outcome_->setText(sentence);
    setRole(outcome_, failed ? "error" : "");
    setRole(field_, "");
    field_->setAccessibleDescription(sentence);
}

}  // namespace sotto::ui
