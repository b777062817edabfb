#include "ui/bridge/diagnostics.h"

#include "saved_report.h"
#include "ui/bridge/sentence.h"

namespace sotto::ui {

Diagnostics::Diagnostics(Session& session, Phone& phone) : session_(session), phone_(phone) {
    connect(&phone, &Phone::reported, this, &Diagnostics::add);
    connect(&session, &Session::happened, this, &Diagnostics::handle);
    connect(&phone, &Phone::callEnded, this, [this] {
        if (phone_.front() == nullptr) setImpairment({});
    });
    connect(&session, &Session::nodeStopped, this, [this] {
        pinging_ = false;
        for (Entry& entry : calls_) entry.call = 0;
        if (!session_.phonebook()) calls_.clear();
        Q_EMIT callsListed();
    });
}

void Diagnostics::follow(std::uint32_t member) {
    followed_ = member;
    Q_EMIT callsListed();
}

void Diagnostics::add(const CallReport& report) {
    if (report.participants.empty()) addPair(report);
    for (const CallReport& each : report.participants) addPair(each);
    Q_EMIT callReported();
}

void Diagnostics::addPair(const CallReport& report) {
    const std::uint32_t member = std::max(report.member, 1U);
    const bool over = report.outcome != CallOutcome::InProgress;
    auto entry = std::ranges::find_if(calls_, [&](const Entry& each) {
        return each.call == report.call && each.member == member;
    });
    const bool isNew = entry == calls_.end();
    if (isNew) {
        const CallStatus* call = phone_.withId(report.call);
        if (call == nullptr || (over && report.member != 0)) return;
        const auto seat = std::ranges::find(call->members, member, &Member::number);
        const Somebody who = seat != call->members.end() ? Somebody::from(seat->person) : call->who;
        const auto ended = std::find_if(calls_.rbegin(), calls_.rend(),
                                        [](const Entry& each) { return each.call == 0; });
        if (calls_.size() >= kCallsKept && ended != calls_.rend())
            calls_.erase(std::next(ended).base());
        calls_.push_front(
            {report.call,
             who.mention(),
             QDateTime::currentDateTime().addMSecs(-std::lround(1e3 * report.seconds)),
             {},
             member});
        entry = calls_.begin();
        if (!pinging_) pings_.clear();
    }
    entry->log.add(report);
    if (over) entry->call = 0;
    if (isNew || over) Q_EMIT callsListed();
}

void Diagnostics::save(const CallLog& log, const QString& file, const Done& done) {
    session_.worker().run(
        [log, path = pathOf(file)] {
            const bool isTable = textOf(path).endsWith(".csv", Qt::CaseInsensitive);
            return errorOf(saveReport(path, isTable ? log.toCsv() : log.toJson()));
        },
        done);
}

void Diagnostics::ping() {
    if (pinging_) return;
    pings_.clear();
    pingNextLayer();
}

void Diagnostics::pingNextLayer() {
    pinging_ = session_.node() && phone_.front() != nullptr &&
               pings_.size() <= static_cast<std::size_t>(PingLayer::Call);
    if (pinging_) {
        session_.node()->pingParty(phone_.front()->id,
                                   {static_cast<PingLayer>(pings_.size()), 10, 50ms, 2s});
        pings_.emplace_back();
    }
    Q_EMIT pinged();
}

void Diagnostics::handle(const Event& event) {
    if (!pinging_) return;
    if (const auto* result = std::get_if<PingResult>(&event)) {
        result->roundTrip ? pings_.back().roundTripsMs.push_back(toMs(*result->roundTrip))
                          : static_cast<void>(++pings_.back().lost);
    } else if (const auto* end = std::get_if<PingEnded>(&event)) {
        if (end->error) pings_.back().error = sentenceFor(*end->error);
        std::ranges::sort(pings_.back().roundTripsMs);
        pingNextLayer();
    }
}

void Diagnostics::setImpairment(const Impairment& impairment) {
    const Impairment wanted = phone_.front() != nullptr ? impairment : Impairment();
    if (std::exchange(impairment_, wanted) == wanted) return;
    if (session_.node()) session_.node()->setImpairment(wanted);
    Q_EMIT impairmentChanged();
}

void Diagnostics::readStatus() {
    if (!session_.node()) return Q_EMIT statusRead({});
    session_.worker().run(
        [node = session_.node()]() mutable { return std::exchange(node, nullptr)->overview(); },
        [this](const NodeStatus& status) { Q_EMIT statusRead(status); });
}

}  // namespace sotto::ui
