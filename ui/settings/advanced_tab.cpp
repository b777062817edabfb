#include "ui/settings/settings_page.h"
#include "ui/widgets/short_list.h"

namespace sotto::ui {

void SettingsPage::buildAdvanced(QVBoxLayout* tab) {
    buildRelays(addCard(
        tab, tr("Relays (helper computers)"),
        tr("Calls go straight to the other computer. Where routers stand in the way, a relay that "
           "either of you uses can pass them on. It cannot listen, but it sees who is "
           "connected.")));
    buildStunServers(addCard(
        tab, tr("STUN servers"),
        tr("One tells Sotto your public address, for invitations and reply codes, and learns it "
           "too. With a relay or the public meeting place you need none.")));
    QVBoxLayout* card = addCard(tab);
    QList<std::pair<QString, QString>> transports{
        {"any", tr("Whatever works best")}, {"udp", tr("UDP only")}, {"tcp", tr("TCP only")}};
    if (Node::hasQuic()) transports.append({"quic", tr("QUIC, or else TCP")});
    card->addLayout(makeChoice("transport", tr("Connect by"), &Settings::transport, transports));
    card->addLayout(makeChoice(
        "hops", tr("Relays of a hidden call"), &Settings::hops,
        {{"3", tr("Three: the safest")}, {"2", tr("Two")}, {"1", tr("One: it sees both ends")}}));
    addCard(tab, tr("Push to talk"),
            tr("If your desktop keeps F8 from Sotto in other windows, give the commands “sotto "
               "--do talk” and “sotto --do quiet” shortcuts in its settings."));
}

void SettingsPage::buildStunServers(QVBoxLayout* card) {
    const Question question{tr("Add a STUN server"),
                            tr("Give its name or address, and its port unless that is 3478."),
                            {{"stunServer", tr("The server")}},
                            tr("Add server"),
                            [this](const Question::Answers& answers, const Done& done) {
                                done(session.addStunServer(answers["stunServer"]));
                            }};
    QPushButton* remove = makeButton("removeStunServer", tr("Remove"));
    auto* list = new ShortList("stunServers", tr("STUN servers"), remove);
    card->addWidget(list);
    onClick(remove, [=, this] {
        settings.change([&](Settings& now) { now.stunServers.removeAll(list->chosen()); });
    });
    card->addLayout(makeRow(
        {onClick(makeButton("addStunServer", tr("Add a server")), [=, this] { go.ask(question); }),
         nullptr, remove}));
    const auto display = [=, this] {
        QList<std::pair<QString, QString>> rows;
        for (const QString& server : settings.get().stunServers) rows.emplace_back(server, server);
        list->fill(rows);
    };
    display();
    connect(&settings, &SettingsStore::changed, list, display);
}

void SettingsPage::buildRelays(QVBoxLayout* card) {
    const Question question{tr("Add a relay"),
                            tr("Whoever runs the relay can give you its link."),
                            {{"relay", tr("The relay's link")}},
                            tr("Add relay"),
                            [this](const Question::Answers& answers, const Done& done) {
                                done(session.addRelay(answers["relay"]));
                            }};
    QPushButton* remove = makeButton("removeRelay", tr("Remove"));
    auto* list = new ShortList("relays", tr("Relays"), remove);
    card->addWidget(list);
    card->addLayout(makeRow(
        {onClick(makeButton("addRelay", tr("Add a relay")), [=, this] { go.ask(question); }),
         nullptr, onClick(remove, [=, this] { session.removeRelay(list->chosen()); })}));
    list->fill({});
    connect(
        &session, &Session::relaysListed, list, [list](const std::vector<Session::Relay>& relays) {
            QList<std::pair<QString, QString>> rows;
            for (const Session::Relay& relay : relays) {
                rows.emplace_back(
                    relay.link, (relay.connected ? tr("%1 · Connected") : tr("%1 · Not connected"))
                                    .arg(relay.address));
            }
            list->fill(rows);
        });
    auto* timer = new QTimer(list);
    connect(timer, &QTimer::timeout, list, [this, card] {
        if (card->parentWidget()->isVisible()) session.listRelays();
    });
    timer->start(1s);
    connect(&session, &Session::nodeStarted, list, [this] { session.listRelays(); });
    session.listRelays();
}

}  // namespace sotto::ui
