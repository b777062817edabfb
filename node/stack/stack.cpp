#include "stack/stack.h"

namespace sotto {

Stack::Stack(const Credentials& credentials, PhoneSettings phone, MeshSettings mesh,
             const Surroundings& around)
    : overlay_(credentials.peer, std::move(mesh),
               {around.random, around.stopwatch, around.calendar, around.sender}),
      phone_(overlay_, around.host, around.stopwatch, credentials.peer.publicKey(),
             {credentials.zone, credentials.line, credentials.token}, phone),
      pinger_(overlay_, around.host, around.stopwatch),
      pipe_(overlay_, around.host) {}

void Stack::advance(TimePoint now) {
    overlay_.advance(now);
    phone_.advance(now);
    pinger_.advance(now);
}

TimePoint Stack::nextDeadline() const {
    return std::min({overlay_.nextDeadline(), phone_.nextDeadline(), pinger_.nextDeadline()});
}

void Stack::close(TimePoint now) {
    pinger_.stop();
    pipe_.stop();
    phone_.close(now);
}

std::string linkFor(const Credentials& credentials, std::vector<Address> addresses, bool peerOnly) {
    SottoLink link;
    link.peer = credentials.peer.publicKey();
    link.addresses = std::move(addresses);
    if (!peerOnly) {
        link.zone = credentials.zone.publicKey();
        link.line = credentials.line;
        link.token = credentials.token;
    }
    return formatLink(link);
}

}  // namespace sotto
