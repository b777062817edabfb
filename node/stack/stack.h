#pragma once

#include "call/phone.h"
#include "call/pinger.h"
#include "stack/impairer.h"
#include "stack/pipe.h"

namespace sotto {

/// Every protocol layer of one node, wired together, with no socket, thread or clock. The runtime
/// and the simulator both drive this: feed it, and call advance() at nextDeadline(), which any
/// call may change.
class Stack {
public:
    struct Settings {
        PhoneSettings phone{};
        MeshSettings mesh{};
        NameSettings names{};
    };
    struct Surroundings {
        Random& random;
        const Stopwatch& stopwatch;
        const Calendar& calendar;
        DatagramSender& sender;
        PhoneHost& host;
        BookKeeper& keeper;
    };

    Stack(const std::shared_ptr<const Book>& book, const Settings& settings,
          const Surroundings& around);

    void receive(TimePoint now, const Address& from, Packet& packet) {
        if (impairer_.admit(from, packet)) overlay_.receive(now, from, packet);
    }
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;
    /// Its device key must stay the same.
    void setBook(TimePoint now, std::shared_ptr<const Book> book);

    void setImpairment(TimePoint now, const Impairment& impairment);

    /// Pings whoever that call is with.
    void pingParty(TimePoint now, CallId call, const PingOptions& options);
    // These look the target up first, if they must.
    void ping(TimePoint now, const Target& target, const PingOptions& options);
    void connectPipe(TimePoint now, const Target& target, const std::string& port);
    /// Ends in a LookUpEnded.
    void lookUp(TimePoint now, const std::string& name, RecordType type);

    /// Hangs up, and ends pings and pipe. Keep driving until settled(), so that the other side
    /// hears.
    void close(TimePoint now);
    [[nodiscard]] bool settled() const { return !overlay_.hasUnacknowledged(); }

    [[nodiscard]] Phone& phone() { return phone_; }
    [[nodiscard]] Pipe& pipe() { return pipe_; }
    [[nodiscard]] Overlay& overlay() { return overlay_; }
    [[nodiscard]] OverlayCounters counters() const { return overlay_.counters(); }

private:
    void locate(TimePoint now, const Target& target,
                std::function<void(TimePoint, const Result<Target>&)> then);

    PhoneHost& host_;
    Impairer impairer_;
    Overlay overlay_;
    Directory directory_;
    Phone phone_;
    Pinger pinger_;
    Pipe pipe_;
    bool published_ = false;
};

/// A record as the facade shows it.
NameRecord describe(const std::string& label, const Record& record);

}  // namespace sotto
