#include "ui/settings/reach_cards.h"

#include "ui/bridge/sentence.h"

namespace sotto::ui {

QString ReachCards::title(Reachability level) {
    switch (level) {
        case Reachability::ThisNetwork: return tr("This network only");
        case Reachability::ProbablyAnyone: return tr("Anyone you invite");
        case Reachability::Nobody: return tr("Nobody can call you");
        case Reachability::Offline: return tr("You are offline");
        case Reachability::Confirmed: break;
    }
    return tr("Anyone, confirmed");
}

QString ReachCards::meaning(const ReachChanged& reach, const Settings& chosen) {
    if (reach.level == Reachability::Nobody) {
        return tr(
            "Your address is hidden, and too few helper computers answer, so no call can come or "
            "go. Add some under Advanced, or show your address again under Privacy.");
    }
    if (reach.level == Reachability::Offline) return sentenceFor({Code::YouAreOffline});
    if (reach.isHidden)
        return tr("Your address is hidden, and calls come only through your helper computers.");
    if (reach.level == Reachability::Confirmed)
        return tr("A way in from the internet has been tried, and it works.");
    if (reach.level == Reachability::ProbablyAnyone) {
        return tr(
            "Calls from other homes should get through. Some mobile and office networks let none "
            "in.");
    }
    if (chosen.consent.rendezvous) {
        return tr(
            "The public meeting place has not answered yet. If this lasts, you are offline or your "
            "network blocks it.");
    }
    return tr(
        "Sotto has no server, so nothing leads other networks to you yet. Use the public meeting "
        "place.");
}

QString ReachCards::relayed(const ReachChanged& reach) {
    const auto size = [](std::uint64_t bytes) {
        return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1,
                                           QLocale::DataSizeSIFormat);
    };
    return tr("Passed on today: %1 of at most %2. Connections now: %L3.")
        .arg(size(reach.relayedToday), size(reach.relayLimit))
        .arg(reach.relaying);
}

void ReachCards::follow(QWidget* widget,
                        const std::function<void(const ReachChanged&)>& display) const {
    const auto update = [display, &session = session] { display(session.reach()); };
    QObject::connect(&session, &Session::reachChanged, widget, update);
    QObject::connect(&settings, &SettingsStore::changed, widget, update);
    update();
}

void ReachCards::addStatus(QBoxLayout* column) const {
    QVBoxLayout* card = addCard(column, tr("Who can call you"));
    QLabel* level = makeLabel("reachLevel");
    QLabel* explanation = makeLabel("reachMeaning", {}, "quiet");
    card->addWidget(level);
    card->addWidget(explanation);
    follow(level, [=, &settings = settings](const ReachChanged& reach) {
        level->setText(title(reach.level));
        setRole(level, reach.level == Reachability::Nobody || reach.level == Reachability::Offline
                           ? "error"
                       : reach.level == Reachability::ThisNetwork ? ""
                                                                  : "accent");
        explanation->setText(meaning(reach, settings.get()));
    });
}

void ReachCards::addConsents(QBoxLayout* column) const {
    QVBoxLayout* card = addCard(column);
    const auto offer = [&](const char* name, bool ReachConsent::*field, const QString& text,
                           const QString& reveals) {
        card->addWidget(makeSetting(settings, name, text, reveals, [field](Settings& now) -> bool& {
            return now.consent.*field;
        }));
    };
    offer("useLan", &ReachConsent::lan, tr("Look for contacts on my network"),
          tr("Others on it can tell that Sotto runs here, but not who you are."));
    offer("mapPort", &ReachConsent::portMapping, tr("Ask my router to let calls in"),
          tr("The router lists an opening for Sotto until you quit."));
    offer("useRendezvous", &ReachConsent::rendezvous, tr("Use a public meeting place"),
          tr("Leaves sealed notes and your public names on the BitTorrent network. Strangers "
             "there see your address, and your provider sees BitTorrent traffic. No files are "
             "shared."));
    if (session.hasSeeds()) {
        card->addWidget(
            makeSetting(settings, "useSeeds", tr("Use the helper computers that came with Sotto"),
                        tr("Their owners see your address and whom you call, but cannot listen."),
                        &Settings::usesSeeds));
    }
    offer("relayForContacts", &ReachConsent::relayForContacts, tr("Pass on calls for my contacts"),
          tr("Uses up to 500 MB a day. You cannot listen; those they invite see your address."));
    QLabel* count = makeLabel("relayedCount", {}, "quiet");
    card->addWidget(count);
    follow(count, [count](const ReachChanged& reach) {
        say(count, reach.relayLimit == 0 ? QString() : relayed(reach));
    });
}

QLayout* ReachCards::makeSign() const {
    auto* sign = new QVBoxLayout;
    sign->setSpacing(0);
    QLabel* relaying = centred(makeLabel("relayingSign", {}, "quiet"));
    QPushButton* level =
        onClick(makeButton("reachSign", {}, "flat"), [&go = go] { go.openNetworkSettings(); });
    level->setToolTip(tr("Who can call you"));
    sign->addWidget(relaying);
    sign->addWidget(level);
    relaying->hide();
    follow(level, [=](const ReachChanged& reach) {
        const bool isReady = reach.isHidden && reach.level != Reachability::Nobody;
        const bool isFar =
            reach.level == Reachability::ProbablyAnyone || reach.level == Reachability::Confirmed;
        level->setText(isReady ? tr("Your address is hidden")
                       : isFar ? tr("Ready for calls")
                               : title(reach.level));
        setRole(level, isReady || isFar ? "flat" : "caution");
        level->setAccessibleName(tr("Who can call you: %1").arg(title(reach.level)));
        say(relaying, reach.relaying == 0 ? QString()
                                          : tr("Passing on %Ln connection(s) for contacts", nullptr,
                                               static_cast<int>(reach.relaying)));
    });
    return sign;
}

void ReachCards::addLocalWarning(QBoxLayout* card) const {
    auto* warning = new QWidget;
    card->addWidget(warning);
    QLabel* label = makeLabel("localOnly", {});
    QHBoxLayout* row = makeRow({label, onClick(makeButton("widenReach", tr("Change")),
                                               [&go = go] { go.openNetworkSettings(); })});
    row->setContentsMargins({});
    warning->setLayout(row);
    follow(warning, [warning, label](const ReachChanged& reach) {
        const bool isCutOff = reach.level == Reachability::Nobody;
        label->setText(isCutOff ? tr("Your address is hidden, and nobody can call you until enough "
                                     "helper computers answer.")
                                : tr("For now, this works only for people on your own network."));
        warning->setVisible(
            isCutOff || reach.level == Reachability::Offline ||
            (reach.level == Reachability::ThisNetwork && !reach.knowsPublicAddress));
    });
}

}  // namespace sotto::ui
