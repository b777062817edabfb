#include "ui/bridge/phone.h"

#include <QCoreApplication>

#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

/// Quick enough to feel live, slow enough for the figures to be read.
constexpr auto kRefreshInterval = 500ms;

/// A node that is bound to one address may not reach loopback, but can always reach that address.
std::string echoAddressFor(const std::string& listen) {
    const std::string host = listen.substr(0, listen.rfind(':'));
    if (host.empty() || host == "0.0.0.0") return "127.0.0.1:0";
    return (host == "[::]" ? "[::1]" : host) + ":0";
}

}  // namespace

Phone::Phone(NodeOptions options)
    : options_(std::move(options)), settings_(SoundSettings::load(options_.profile)) {
    worker_.setMaxThreadCount(1);
    refreshTimer_.setInterval(kRefreshInterval);
    connect(&refreshTimer_, &QTimer::timeout, this, &Phone::refresh);
}

Phone::~Phone() {
    node_.reset();
    worker_.waitForDone();
    deviceWorker_.waitForDone();
    // A node that has only just started is still in the queue, and posts events as it stops.
    QCoreApplication::removePostedEvents(this);
}

void Phone::post(std::function<void()> work) {
    QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
}

void Phone::startNode(const NodeOptions& options, const Node::EventHandler& handler,
                      void (Phone::*then)(Started)) {
    worker_.start([this, options, handler, then] {
        Started node = Node::start(options, handler);
        post([this, then, node = std::move(node)]() mutable { (this->*then)(std::move(node)); });
    });
}

void Phone::start() {
    if (node_ || std::exchange(starting_, true)) return;
    NodeOptions options = options_;
    options.sound.devices = settings_.devices;
    options.sound.processing = settings_.processing;
    options.saveData = settings_.saveData;
    const auto handler = [this](const Event& event) { post([this, event] { handle(event); }); };
    startNode(options, handler, &Phone::onStarted);
}

void Phone::onStarted(Started node) {
    starting_ = false;
    if (!node) {
        Q_EMIT startFailed(sentenceFor(node.error()));
        return;
    }
    node_ = std::move(*node);
    Q_EMIT started(QString::fromStdString(node_->link()));
}

void Phone::dial(const QString& text) {
    if (!node_ || call_) return;
    const auto id = node_->call(text.toStdString());
    if (!id) {
        Q_EMIT linkRefused(sentenceFor(id.error()));
        return;
    }
    CallStatus call;
    call.id = *id;
    begin(call);
}

void Phone::startEchoTest() {
    if (!node_ || call_) return;
    NodeOptions options;
    options.listen = echoAddressFor(options_.listen);
    options.autoAnswer = true;
    options.sound.echo = true;
    options.sound.processing = Processing::none();
    const auto ignore = [](const Event&) {};
    startNode(options, ignore, &Phone::onEchoStarted);

    CallStatus call;
    call.echoTest = true;
    begin(call);
}

void Phone::onEchoStarted(Started echo) {
    const bool stillWanted = call_ && call_->id == 0;
    if (!stillWanted) {
        if (echo) retire(std::move(*echo));
        return;
    }
    if (!echo) return end(sentenceFor(echo.error()), true);
    echo_ = std::move(*echo);
    const auto id = node_->call(echo_->link(), /*recorded=*/false);
    if (!id) return end(sentenceFor(id.error()), true);
    call_->id = *id;
}

void Phone::retire(std::shared_ptr<Node> echo) {
    worker_.start([echo = std::move(echo)]() mutable { echo.reset(); });
}

void Phone::accept() {
    if (node_ && call_) node_->accept(call_->id);
}

void Phone::decline() {
    if (node_ && call_) node_->decline(call_->id);
}

void Phone::hangUp() {
    if (!node_ || !call_) return;
    if (call_->id == 0) return end(tr("The echo test has ended."), false);
    node_->hangUp(call_->id);
}

void Phone::setMuted(bool muted) {
    if (!node_ || !call_ || call_->id == 0) return;
    node_->setMuted(muted);
    call_->muted = muted;
    Q_EMIT callChanged();
}

void Phone::setSoundSettings(const SoundSettings& settings) {
    if (!node_ || settings == settings_) return;
    if (settings.devices != settings_.devices) node_->setDevices(settings.devices);
    if (settings.processing != settings_.processing) node_->setProcessing(settings.processing);
    if (settings.saveData != settings_.saveData) node_->setSaveData(settings.saveData);
    settings_ = settings;

    worker_.start([this, settings] {
        if (settings.save(options_.profile)) return;
        post([this] {
            Q_EMIT noticed(Notice::Topic::File,
                           tr("Your sound settings could not be saved for next time."), true);
        });
    });
}

void Phone::listDevices() {
    if (std::exchange(listing_, true)) return;
    deviceWorker_.start([this] {
        // With no list the system's default is still on offer, and a call will name the trouble.
        post([this, devices = Node::devices().value_or(std::vector<SoundDevice>())] {
            listing_ = false;
            Q_EMIT devicesListed(devices);
        });
    });
}

void Phone::handle(const Event& event) {
    if (const auto* change = std::get_if<CallChanged>(&event)) {
        onChanged(*change);
    } else if (const auto* notice = std::get_if<Notice>(&event)) {
        Q_EMIT noticed(notice->topic, sentenceFor(notice->message), notice->trouble);
    } else if (const auto* ended = std::get_if<CallEnded>(&event)) {
        if (!call_ || call_->id != ended->call) return;
        Q_EMIT reported(ended->report);
        const bool testOver = call_->echoTest && !ended->failed();
        // A ring that we declined or missed has failed only for its caller.
        const bool unanswered = call_->state == CallState::RingingHere;
        end(testOver ? tr("The echo test has ended.") : sentenceFor(ended->reason),
            ended->failed() && !unanswered);
    }
}

void Phone::onChanged(const CallChanged& change) {
    // The node has the last word on which call is in progress: one may ring just as we dial.
    const bool isNew = !call_ || call_->id != change.call;
    CallStatus call = isNew ? CallStatus() : *call_;
    call.id = change.call;
    call.state = change.state;
    call.party = sentenceFor({"%1", {change.party}});
    if (call.state == CallState::Connected && !call.sinceConnected.isValid()) {
        call.sinceConnected.start();
    }
    if (isNew) return begin(call);
    call_ = call;
    Q_EMIT callChanged();
}

void Phone::begin(const CallStatus& call) {
    call_ = call;
    refreshTimer_.start();
    Q_EMIT callBegan();
    Q_EMIT callChanged();
}

void Phone::end(const QString& reason, bool failed) {
    call_.reset();
    refreshTimer_.stop();
    if (echo_) retire(std::move(echo_));
    Q_EMIT callEnded(reason, failed);
}

void Phone::refresh() {
    if (!node_ || !call_ || !call_->sinceConnected.isValid()) return;
    if (const auto report = node_->snapshot()) Q_EMIT reported(*report);
    Q_EMIT callChanged();
}

}  // namespace sotto::ui
