#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/bridge/session.h"
#include "ui/bridge/somebody.h"

namespace sotto::ui {

struct CallStatus {
    CallId id = 0;  ///< 0 while the sound test's other end is still starting
    CallState state = CallState::Dialling;
    Somebody who;
    bool isTest = false;
    bool isHidden = false;         ///< our address, from them
    QElapsedTimer sinceConnected;  ///< not valid before then
    bool isMutedThere = false;
    QString checkWords;           ///< empty until they are agreed
    std::vector<Member> members;  ///< empty unless it is or has been a group
    Protection protection = Protection::Unknown;

    [[nodiscard]] bool isGroup() const { return members.size() > 1; }
    [[nodiscard]] bool ringsHere() const { return state == CallState::RingingHere; }
    [[nodiscard]] bool isAnswered() const {
        return !ringsHere() && state != CallState::Dialling && state != CallState::RingingThere;
    }
};

struct CallEnd {
    CallStatus call;  ///< as it last was
    CallOutcome outcome = CallOutcome::Completed;
    QString reason;
    bool failed = false;
    bool missed = false;
    Code cause = Code::None;
};

/// The calls in progress, of which there are at most two, and their sound.
class Phone : public QObject {
    Q_OBJECT

public:
    Phone(Session& session, SettingsStore& settings);

    /// Answered by callBegan() or dialRefused().
    void dial(const Somebody& who, bool hidden = false);
    /// True, after dialRefused(), if hiding has been asked for and the node has yet to take it up.
    bool refusesToShowAddress();
    /// Two to seven contacts.
    void dialGroup(const std::vector<Somebody>& people);
    /// Brings the call with that person here from another of the user's computers.
    void takeCall(const Somebody& who);
    /// Into the group that was left last.
    void rejoin();
    [[nodiscard]] bool mayRejoin() const { return leftGroup_.has_value(); }
    /// Has the node do something to the call in front, if there is one.
    void change(const std::function<void(Node&, CallId)>& command);
    /// Calls a second node in this program that says back what it hears.
    void startSoundTest();
    void stopSoundTest();
    /// The call that rings. Any other goes on hold.
    void accept();
    /// Also declines.
    void hangUp(CallId call);
    /// Resuming one holds the other.
    void setHeld(CallId call, bool held);

    /// The call that the controls act on: the one with the sound, if any. Null if there is none.
    [[nodiscard]] const CallStatus* front() const;
    /// The one that waits or is held beside it.
    [[nodiscard]] const CallStatus* other() const;
    [[nodiscard]] const CallStatus* ringing() const;
    [[nodiscard]] const CallStatus* withId(CallId id) const;

    /// Lasts until no call is left.
    void setMuted(bool muted);
    [[nodiscard]] bool isMuted() const { return muted_; }
    /// For push-to-talk. `limited` is for a key whose release may never be reported.
    void setTalking(bool talking, bool limited = false);
    [[nodiscard]] bool pushesToTalk() const;
    /// Whether the microphone's sound is being withheld, for either reason.
    [[nodiscard]] bool isSilent() const { return pushesToTalk() ? !talking_ : muted_; }

    /// Those of the call.
    [[nodiscard]] const DevicesChanged& devices() const { return devices_; }
    void useDefaultDevices();
    /// Answered by devicesListed().
    void listDevices();
    void testRinger();

Q_SIGNALS:
    void dialRefused(const QString& cause);
    void callBegan(const sotto::ui::CallStatus& call);
    /// Any call is different, or its duration has grown.
    void changed();
    void callEnded(const sotto::ui::CallEnd& end);
    /// Twice a second in a call, and once more when it has ended.
    void reported(const sotto::CallReport& report);
    void levelsRead(sotto::SoundLevels levels);
    void noticed(sotto::Notice::Topic topic, const QString& sentence, bool trouble);
    void devicesListed(const std::vector<sotto::SoundDevice>& devices);

private:
    [[nodiscard]] CallStatus* find(CallId id);
    void onEchoStarted(Result<std::shared_ptr<Node>> echo);
    void retire(std::shared_ptr<Node> echo);
    void handle(const Event& event);
    void onChanged(const CallChanged& change);
    void onGroup(const GroupChanged& group);
    /// `start` has the node dial.
    void dial(const Somebody& who, bool hidden, const std::function<Result<CallId>(Node&)>& start);
    void begin(const CallStatus& call);
    void end(CallId id, CallOutcome outcome, const QString& reason, Code cause = Code::None);
    void applyMute();
    void tick();

    Session& session_;
    SettingsStore& settings_;
    std::vector<CallStatus> calls_;
    GroupChanged beforeRing_;
    std::optional<Somebody> leftGroup_;
    DevicesChanged devices_;
    std::shared_ptr<Node> echo_;
    bool muted_ = false;
    bool talking_ = false;
    bool listing_ = false;
    int ticks_ = 0;
    QTimer ticker_;
    QTimer talkLimit_;
    Worker deviceWorker_;  ///< apart, since a sound driver can stall for seconds
};

}  // namespace sotto::ui
