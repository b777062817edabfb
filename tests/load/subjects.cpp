#include "load/subjects.h"

#include <unistd.h>

#include <thread>

#include "load/yardsticks.h"

namespace sotto::load {

std::unique_ptr<Process> startCli(std::initializer_list<Core> cores, Arguments arguments) {
    const Pinned pinned(cores);
    arguments.insert(arguments.begin(), {"--listen", "127.0.0.1:0"});
    return std::make_unique<Process>(SOTTO_CLI, arguments);
}

std::string linkOf(Process& server) {
    if (!server.waitForErr("sotto:")) throw std::runtime_error("sotto-cli: " + server.err());
    return linesOf(server.err().substr(server.err().find("sotto:"))).front();
}

Subject Subject::sotto(int workers) {
    const Arguments arguments{"relay", "--workers", std::to_string(workers)};
    auto relay = workers == 0 ? startCli({kSubjectCore}, arguments)
                              : startCli({kSubjectCore, kLoadCore}, arguments);
    const ContactUri link = parseLink(linkOf(*relay)).value();
    return {std::move(relay), nullptr, sottoCrowd(link.peer.value(), link.addresses.at(0).port())};
}

std::optional<Subject> Subject::coturn() {
    constexpr const char* kProgram = "/usr/bin/turnserver";
    if (access(kProgram, X_OK) != 0) return std::nullopt;
    const int spare = loopbackSocket();
    const std::uint16_t port = portOf(spare);
    close(spare);
    const Pinned pinned{kSubjectCore};
    const Arguments arguments{"-n",
                              "--no-auth",
                              "--no-cli",
                              "--no-tls",
                              "--no-dtls",
                              "--no-tcp",
                              "--no-rfc5780",
                              "--allow-loopback-peers",
                              "--relay-threads=1",
                              "--listening-ip=127.0.0.1",
                              "--relay-ip=127.0.0.1",
                              "--listening-port=" + std::to_string(port),
                              "--log-file=stdout",
                              "--pidfile=pid",
                              "--db=turndb"};
    return Subject{std::make_unique<Process>(kProgram, arguments), nullptr, turnCrowd(port)};
}

Subject Subject::bare(std::size_t datagramBytes) {
    const int socket = loopbackSocket();
    Subject subject{
        nullptr, std::unique_ptr<Child>(new Child({kSubjectCore}, [&] { forwardBarely(socket); })),
        bareCrowd(portOf(socket), datagramBytes)};
    close(socket);
    return subject;
}

Subject Subject::lockSharing() {
    SystemRandom random;
    const PeerSecret secret = PeerSecret::generate(random);
    const int socket = loopbackSocket();
    const auto serve = [&] {
        SharedRelay relay(secret, socket);
        const std::atomic<bool> never = false;
        const std::jthread second([&] { relay.serve(never); });
        relay.serve(never);
    };
    Subject subject{nullptr, std::unique_ptr<Child>(new Child({kSubjectCore, kLoadCore}, serve)),
                    sottoCrowd(secret.publicKey(), portOf(socket))};
    close(socket);
    return subject;
}

}  // namespace sotto::load
