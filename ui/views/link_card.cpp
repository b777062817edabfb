#include "ui/views/link_card.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include "ui/bridge/phone.h"
#include "ui/views/parts.h"

namespace sotto::ui {
namespace {

constexpr auto kConfirmationTime = 2s;

}  // namespace

LinkCard::LinkCard(Phone& phone) {
    auto* field = new QLineEdit;
    field->setObjectName("myLink");
    field->setAccessibleName(tr("Your link"));
    field->setReadOnly(true);

    QPushButton* copy = makeButton("copyLink", tr("Copied"));
    copy->ensurePolished();
    copy->setMinimumWidth(copy->sizeHint().width());  // the row keeps still as the word changes
    copy->setText(tr("Copy"));
    copy->setAccessibleName(tr("Copy your link"));

    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(copy);
    QVBoxLayout* layout = makeCard(this);
    layout->addWidget(makeHeading("linkHeading", tr("Your link")));
    layout->addWidget(makeLabel("linkHint", tr("Anyone you give it to can call you."), "quiet"));
    layout->addLayout(row);

    auto* confirmation = new QTimer(this);
    confirmation->setSingleShot(true);
    connect(confirmation, &QTimer::timeout, copy, [copy] { copy->setText(tr("Copy")); });
    connect(copy, &QPushButton::clicked, this, [field, copy, confirmation] {
        QGuiApplication::clipboard()->setText(field->text());
        copy->setText(tr("Copied"));
        confirmation->start(kConfirmationTime);
    });
    connect(&phone, &Phone::started, field, [field](const QString& link) {
        field->setText(link);
        field->setCursorPosition(0);
    });
}

}  // namespace sotto::ui
