#include "ui/views/main_window.h"

#include <QApplication>
#include <QStackedLayout>

#include "ui/bridge/phone.h"
#include "ui/views/banner.h"
#include "ui/views/call_page.h"
#include "ui/views/delay_card.h"
#include "ui/views/dial_page.h"
#include "ui/views/link_card.h"
#include "ui/views/parts.h"
#include "ui/views/sound_card.h"

namespace sotto::ui {
namespace {

/// With its frame and a task bar, it fits a screen of 1366 by 768.
constexpr QSize kFirstSize(1000, 620);
constexpr int kMargin = 16;

}  // namespace

MainWindow::MainWindow(Phone& phone) {
    setObjectName("mainWindow");
    setWindowTitle(tr("Starting – Sotto"));
    auto* pages = new QStackedLayout(this);
    QWidget* phonePage = makePhonePage(phone);
    QWidget* failurePage = makeFailurePage(phone);
    pages->addWidget(phonePage);
    pages->addWidget(failurePage);
    resize(kFirstSize);

    // The task bar then tells of a call while the window is covered.
    const auto retitle = [this, &phone] {
        const auto& call = phone.call();
        setWindowTitle(call ? tr("%1 – Sotto").arg(CallPage::stateOf(*call)) : tr("Sotto"));
    };
    connect(&phone, &Phone::started, this, retitle);
    connect(&phone, &Phone::startFailed, this, retitle);
    connect(&phone, &Phone::callChanged, this, retitle);
    connect(&phone, &Phone::callEnded, this, retitle);

    connect(&phone, &Phone::startFailed, this, [=] { pages->setCurrentWidget(failurePage); });
    connect(&phone, &Phone::started, this, [=] { pages->setCurrentWidget(phonePage); });
}

QWidget* MainWindow::makePhonePage(Phone& phone) {
    auto* page = new QWidget;
    page->setEnabled(false);  // until the node has started
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(kMargin, kMargin, kMargin, kMargin);
    columns->setSpacing(kGap);

    auto* controls = new QVBoxLayout;
    columns->addLayout(controls, 2);
    auto* calling = new QStackedLayout;
    controls->addLayout(calling, 1);
    auto* dialPage = new DialPage(phone);
    auto* callPage = new CallPage(phone);
    calling->addWidget(dialPage);
    calling->addWidget(callPage);
    controls->addWidget(new LinkCard(phone));
    controls->addWidget(new SoundCard(phone));

    // Notices go beside the controls, so that none moves Hang up from under the pointer.
    auto* readings = new QVBoxLayout;
    columns->addLayout(readings, 3);
    readings->addWidget(new Banner(phone));
    readings->addWidget(new DelayCard(phone), 1);

    const auto turnTo = [page, calling](QWidget* next) {
        // Hiding the focused widget would hand the focus to the link below, and select it.
        page->setFocus();
        calling->setCurrentWidget(next);
    };
    connect(&phone, &Phone::callBegan, this, [this, &phone, turnTo, callPage] {
        turnTo(callPage);
        // On the page and not on a button, so that someone who is typing does not answer.
        callPage->setFocus();
        if (phone.call()->state == CallState::RingingHere) QApplication::alert(this);
    });
    connect(&phone, &Phone::callEnded, this, [turnTo, dialPage] {
        turnTo(dialPage);
        dialPage->focusField();
    });
    connect(&phone, &Phone::started, dialPage, [page, dialPage] {
        page->setEnabled(true);
        dialPage->focusField();
    });
    return page;
}

QWidget* MainWindow::makeFailurePage(Phone& phone) {
    QLabel* cause = makeLabel("startFailure");
    cause->setAlignment(Qt::AlignCenter);
    cause->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* retry = makeButton("tryAgain", tr("Try again"), "primary");

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(10 * kMargin, kMargin, 10 * kMargin, kMargin);
    layout->setSpacing(kMargin);
    layout->addStretch();
    layout->addWidget(makeHeading("failureHeading", tr("Sotto could not start"), 1.6), 0,
                      Qt::AlignCenter);
    layout->addWidget(cause);
    layout->addWidget(retry, 0, Qt::AlignCenter);
    layout->addStretch();

    connect(&phone, &Phone::startFailed, cause, &QLabel::setText);
    connect(retry, &QPushButton::clicked, &phone, &Phone::start);
    return page;
}

}  // namespace sotto::ui
