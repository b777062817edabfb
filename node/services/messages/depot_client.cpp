#include "services/messages/depot_client.h"

#include <algorithm>

#include "base/proto_packet.h"
#include "services/messages/depot.h"
#include "sotto_messages.pb.h"

namespace sotto {

void DepotClient::ask(TimePoint now, const RelayHint& relay, Question question) {
    Visit& visit = visits_[relay.peer];
    visit.addresses = relay.addresses;
    visit.questions.push_back(std::move(question));
    deadline_ = now;
}

void DepotClient::open(TimePoint now, const PeerKey& relay, Visit& visit) {
    // A node that hides has no wires of its own, so a circuit must be led there.
    const bool isHidden = context_.reach.mainline() == nullptr;
    if (isHidden && !context_.overlay.mesh().neighbours().isLive(relay))
        context_.reach.seek(now, {relay, visit.addresses}, Reach::Urgency::Waiting);
    visit.link.emplace(now, context_.overlay.open(now, relay, visit.addresses, depotPort(), *this));
}

void DepotClient::onReliable(TimePoint now, Channel& channel, ByteView message) {
    Visit& visit = visits_.at(channel.peer());
    const auto frame = visit.link->receive(now, message);
    messages::DepotAnswer answer;
    if (!frame) return;
    if (!parseInto(answer, *frame) || !std::exchange(visit.isAsking, false)) {
        ++*context_.dropped;
        return visit.link->end();
    }
    const Question question = std::move(visit.questions.front());
    visit.questions.pop_front();
    deadline_ = now;
    if (question.answered) question.answered(now, &answer);
}

void DepotClient::onAcknowledged(TimePoint now, Channel& channel) {
    visits_.at(channel.peer()).link->onProgress(now);
}

void DepotClient::onClosed(TimePoint /*now*/, Channel& channel, CloseReason /*reason*/) {
    visits_.at(channel.peer()).link->end();
}

void DepotClient::advance(TimePoint now) {
    if (now < nextDeadline()) return;
    deadline_ = kNever;
    std::vector<Question> failed;
    std::erase_if(visits_, [&](const auto& each) {
        const Visit& visit = each.second;
        if (!visit.questions.empty() && (!visit.link || now < visit.link->endsAt())) return false;
        failed.insert(failed.end(), visit.questions.begin(), visit.questions.end());
        return true;
    });
    auto links = static_cast<std::size_t>(std::ranges::count_if(
        visits_, [](const auto& each) { return each.second.link.has_value(); }));
    for (auto& [relay, visit] : visits_) {
        if (!visit.link && links++ < kMaxRelays) open(now, relay, visit);
        if (!visit.link || std::exchange(visit.isAsking, true)) continue;
        messages::DepotRequest request;
        visit.questions.front().write(request);
        visit.link->send(now, request.SerializeAsString());
    }
    for (const Question& question : failed) {
        if (question.answered) question.answered(now, nullptr);
    }
}

TimePoint DepotClient::nextDeadline() const {
    TimePoint next = deadline_;
    for (const auto& [relay, visit] : visits_)
        next = std::min(next, visit.link ? visit.link->endsAt() : kNever);
    return next;
}

}  // namespace sotto
