#include <QAbstractItemView>
#include <QJsonArray>
#include <QJsonDocument>

#include "desk.h"
#include "ui/bridge/sentence.h"
#include "ui/diagnostics/report_facts.h"

namespace sotto::ui {
namespace {

using Pane = WindowTest;

TEST_F(Pane, ShowsATrialInTheNetworkStageUnderASignThatEndsWithTheCall) {
    Desk ada("Ada");
    Desk ben("Ben");
    ada.connectTo(ben);
    ada.click("showDelay");
    EXPECT_TRUE(ada.shows("incomingTotal", " ms"));
    int spoken = 0;
    const QAbstractItemModel* table = ada.find<QAbstractItemView>("delayTable").model();
    QObject::connect(table, &QAbstractItemModel::dataChanged, [&] { ++spoken; });
    QObject::connect(table, &QAbstractItemModel::modelReset, [&] { ++spoken; });

    ada.turnTo("paneTabs", 4);
    ada.choose("addDelay", "300");
    EXPECT_TRUE(ada.shows("impairmentText", "making this call worse: 300 ms of delay"));
    EXPECT_TRUE(ada.window.windowTitle().contains("made worse"));
    ada.turnTo("paneTabs", 0);
    EXPECT_TRUE(ada.shows("verdict", "of them in the network between you"));
    EXPECT_TRUE(ada.shows("delayTable", "\nNetwork 30"));
    EXPECT_EQ(spoken, 0);
    ada.turnTo("paneTabs", 1);
    EXPECT_TRUE(ada.shows("outliers", "Network"));
    ada.turnTo("paneTabs", 2);
    ada.click("ping");
    EXPECT_TRUE(ada.shows("pings", "\nCall 6"));
    EXPECT_TRUE(ada.text("pings").starts_with("Transport 6"));
    EXPECT_TRUE(ada.shows("route", "You to them UDP"));
    EXPECT_TRUE(ada.shows("packets", "E-model, an estimate R "));
    ada.turnTo("paneTabs", 3);
    EXPECT_TRUE(ada.shows("nodeTable", "Peers: 1"));

    ben.click("hangUp");
    EXPECT_TRUE(ada.hides("impairmentSign"));
}

TEST_F(Pane, KeepsCallsThatWereMadeWhileItWasShutAndExportsThemWithoutAnyIdentity) {
    Desk ada("Ada");
    Desk ben("Benjamin");
    ada.connectTo(ben);
    ASSERT_TRUE(ada.shows("callState", "0:02"));
    ada.click("hangUp");
    ASSERT_TRUE(ben.hides("callPage"));
    ben.click("quiet");
    ada.click("call");
    ASSERT_TRUE(ada.shows("callState", "Busy"));

    ada.click("showDelay");
    EXPECT_TRUE(ada.shows("verdict", "reached, but did not ring"));
    ada.turnTo("paneTabs", 2);
    EXPECT_TRUE(ada.shows("setup", "Asking it to ring ended here"));
    ada.choose("paneCalls", "Call ended");
    EXPECT_TRUE(ada.shows("setup", "In all"));
    ada.click("exportJson");
    ada.submit({{"file", textOf(home / "call.json")}});
    ada.click("exportCsv");
    ada.submit({{"file", textOf(home / "call.csv")}});

    const std::string json = readFile(home / "call.json");
    const std::string csv = readFile(home / "call.csv");
    EXPECT_GE(QJsonDocument::fromJson(json.c_str())["timeline"].toArray().size(), 2);
    EXPECT_NE(csv.find("\nsummary,,incoming,jitter_buffer,p99,"), std::string::npos);
    const std::string peer = Node::checkPeer(ben.link().toStdString())->id.substr(0, 8);
    for (const std::string& secret : {std::string("127.0.0.1"), std::string("Benjamin"), peer,
                                      ben.bridge.book->me.id.toStdString()})
        EXPECT_EQ((json + csv).find(secret), std::string::npos) << secret;
}

TEST_F(Pane, FiguresAreLegibleAtAnySizeAndUnknownIsNotZero) {
    CallReport report;
    report.incoming.stages[indexOf(Stage::Capture)] = {Source::Driver, 10.04, 123.4};
    report.incoming.stages[indexOf(Stage::LinkSeal)] = {Source::Measured, 0.00083, 0.1204};
    report.incoming.stages[indexOf(Stage::LinkOpen)] = {Source::Measured, 0.001, 0.001};
    const auto facts = ReportFacts::delays(report.incoming, report.outcome);
    const auto row = [](const Fact& fact) { return fact.cells.join('|').toStdString(); };
    EXPECT_EQ(row(facts[1].parts[0]), "Capture|10.0 ms|123 ms|–|–|–|from driver");
    EXPECT_EQ(row(facts[1]), "Device|–|–||||unknown");
    EXPECT_EQ(row(facts[5]), "Link|1.8 µs|121 µs||||measured");

    report.outgoing.packets = {.lost = 7, .late = 3};
    report.outgoing.clockDriftPpm = -199.6;
    const auto packets = ReportFacts::packets(report);
    EXPECT_EQ(row(packets[1]) + row(packets[2]) + row(packets[9]),
              "Lost|7|–Late|3|–Clock drift|-200 ppm|–");
}

}  // namespace
}  // namespace sotto::ui
