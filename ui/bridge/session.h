#pragma once

#include "node.h"
#include "ui/bridge/settings.h"

namespace sotto::ui {

/// The open profile and its node, which follows the settings. Like all of the bridge, it is for
/// the GUI thread and never waits: events are queued there, and what can block is left to a worker.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Starting, New, Locked, Running, Failed };
    struct Relay {
        QString link;
        QString address;
        bool connected = false;
    };

    /// The settings replace their like in `options`.
    Session(NodeOptions options, SettingsStore& settings);
    /// Hangs up and waits for the node, so hide the window first.
    ~Session() override;

    /// Also after a failure.
    void start();
    /// For a profile that is New.
    void create(const QString& name, const Done& done);

    /// The same with no name, for a computer that is to be linked. Does nothing to an open profile.
    void createBlank(const Done& done);
    // These make the profile, or add to the open one. restored() follows `done`.
    void restore(const QString& file, const QString& passphrase, OtherComputers others,
                 const Done& done);
    void recover(const QString& code, OtherComputers others, const Done& done);

    void unlock(const QString& passphrase, const Done& done);
    /// Whether the failure is damage that useLastGoodCopy() mends.
    [[nodiscard]] bool offersLastGoodCopy() const { return offersCopy_; }
    void useLastGoodCopy();
    /// Stops the node and forgets the keys.
    void lock();
    /// Settings that need a new node wait for the end of the call.
    void setInCall(bool inCall);
    [[nodiscard]] bool awaitsRestart() const { return stale_; }

    /// Returns why it cannot be added, if so.
    QString addRelay(const QString& text);
    void removeRelay(const QString& link);
    /// Answered by relaysListed().
    void listRelays();
    /// Returns why it cannot be added, if so.
    QString addStunServer(const QString& text);
    /// For ten minutes, tries the addresses of the contact with that id. Returns why not, if so.
    QString awaitReply(const QString& who);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const QString& failure() const { return failure_; }
    [[nodiscard]] const NodeOptions& options() const { return options_; }
    /// With the settings and the open profile.
    [[nodiscard]] NodeOptions nodeOptions() const;
    /// Null unless it is Running, and for a moment while it restarts.
    [[nodiscard]] const std::shared_ptr<Node>& node() const { return node_; }
    [[nodiscard]] const std::optional<Phonebook>& phonebook() const { return phonebook_; }
    [[nodiscard]] const ReachChanged& reach() const { return reach_; }
    /// Whether the packager or the user has made a list of relays to start with.
    [[nodiscard]] bool hasSeeds() const { return hasSeeds_; }
    [[nodiscard]] Worker& worker() { return worker_; }

Q_SIGNALS:
    void stateChanged();
    void nodeStarted();
    /// No more of its events follow.
    void nodeStopped();
    void happened(const sotto::Event& event);
    void reachChanged();
    void restored(const sotto::RestoreReport& report);
    /// `damaged` is where the damaged file is now; empty if there was none.
    void usedLastGoodCopy(const QString& damaged);
    void relaysListed(const std::vector<sotto::ui::Session::Relay>& relays);

private:
    void enter(State state, const QString& failure = {});
    void fail(const Message& cause);
    void open(std::function<Result<Phonebook>()> job, const Done& done);
    void restoreBy(std::function<Result<Phonebook>(RestoreReport*)> job, const Done& done);
    void storePrivacy();
    void startNode();
    void stopNode();
    void follow(const Settings& before);
    void steer();

    NodeOptions options_;
    SettingsStore& settings_;
    State state_ = State::Starting;
    QString failure_;
    ReachChanged reach_;
    std::atomic<bool> hasSeeds_{false};
    bool opening_ = false;
    bool offersCopy_ = false;
    std::string damagedPassphrase_;  ///< with which the damage was found
    bool inCall_ = false;
    bool stale_ = false;
    unsigned generation_ = 0;  ///< tells a node's events from those of the one before
    std::optional<Phonebook> phonebook_;
    std::shared_ptr<Node> node_;
    /// Filled by the worker, which also empties it if the node is no longer wanted: so that one
    /// lets go of the profile before the next starts.
    std::shared_ptr<std::shared_ptr<Node>> starting_;
    Worker worker_;
};

}  // namespace sotto::ui
