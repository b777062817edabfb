#pragma once

#include "metrics/call_log.h"
#include "ui/bridge/phone.h"

namespace sotto::ui {

/// The figures of the last calls, kept whether or not anything shows them, and the tester's tools.
class Diagnostics : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t kCallsKept = 10;

    struct Entry {
        CallId call = 0;  ///< 0 once it has ended
        QString party;
        QDateTime time;
        CallLog log;
        std::uint32_t member = 1;  ///< a group has an entry for each
    };
    struct Pings {
        std::vector<double> roundTripsMs;
        int lost = 0;
        QString error;
    };

    Diagnostics(Session& session, Phone& phone);

    /// The latest first.
    [[nodiscard]] const std::deque<Entry>& calls() const { return calls_; }
    /// The member of the call in progress whose figures are wanted.
    void follow(std::uint32_t member);
    [[nodiscard]] std::uint32_t followed() const { return followed_; }
    /// As CSV if the file's name says so, and otherwise as JSON.
    void save(const CallLog& log, const QString& file, const Done& done);

    /// Each layer in turn, to the other end of the call.
    void ping();
    /// By PingLayer, as far as they have got.
    [[nodiscard]] const std::vector<Pings>& pings() const { return pings_; }
    [[nodiscard]] bool isPinging() const { return pinging_; }

    /// Lasts until no call is left.
    void setImpairment(const Impairment& impairment);
    [[nodiscard]] const Impairment& impairment() const { return impairment_; }

    /// Answered by statusRead().
    void readStatus();

Q_SIGNALS:
    void callsListed();
    void callReported();
    void pinged();
    void impairmentChanged();
    void statusRead(const sotto::NodeStatus& status);

private:
    void add(const CallReport& report);
    void addPair(const CallReport& report);
    void handle(const Event& event);
    void pingNextLayer();

    Session& session_;
    Phone& phone_;
    std::deque<Entry> calls_;
    std::vector<Pings> pings_;
    bool pinging_ = false;
    std::uint32_t followed_ = 1;
    Impairment impairment_;
};

}  // namespace sotto::ui
