#pragma once

#include "base/wire.h"
#include "sim/network.h"

namespace sotto::fuzz {

/// Changes what honest nodes say: just before it is encrypted, so that the receiver takes it for
/// authentic, or on the wire. There is one at a time.
class Meddler {
public:
    explicit Meddler(SimNetwork& network);
    ~Meddler();
    Meddler(const Meddler&) = delete;
    Meddler& operator=(const Meddler&) = delete;

    // Each reads from the script which of the coming ones to change, and how.
    void planPlaintext(Reader& script) { plaintexts_.push_back(Change::read(script)); }
    void planDatagram(Reader& script) { datagrams_.push_back(Change::read(script)); }
    /// The very next plaintext begins with these bytes.
    void dictate(ByteView bytes);

    void onPlaintext(MutableBytes plaintext);

private:
    struct Change {
        static Change read(Reader& script);
        /// Whether this is one of those to change.
        bool isDue();
        void apply(MutableBytes target) const;

        unsigned skip = 0;
        unsigned times = 1;
        unsigned stride = 0;
        std::uint8_t style = 0;
        std::size_t offset = 0;
        ByteView bytes;
    };

    bool onDatagram(const SimDatagram& datagram);

    SimNetwork& network_;
    std::vector<Change> plaintexts_;
    std::vector<Change> datagrams_;
};

}  // namespace sotto::fuzz
