#include "net/quic/streams.h"

#include <gtest/gtest.h>

#include "net/quic/library.h"

namespace sotto {
namespace {

#if NGTCP2_VERSION_NUM < 0x010000  // later releases cannot be handed a peer's parameters

/// A connection that never sends, whose peer has given it a gigabyte of credit.
ngtcp2_conn* withGenerousPeer() {
    const auto unused = [](auto...) { return 0; };
    const auto ignored = [](auto...) {};
    ngtcp2_callbacks on{};
    on.client_initial = unused;
    on.recv_crypto_data = unused;
    on.recv_retry = unused;
    on.encrypt = unused;
    on.decrypt = unused;
    on.hp_mask = unused;
    on.update_key = unused;
    on.get_new_connection_id = unused;
    on.get_path_challenge_data = unused;
    on.delete_crypto_aead_ctx = ignored;
    on.delete_crypto_cipher_ctx = ignored;
    on.rand = ignored;

    ngtcp2_settings settings;
    ngtcp2_settings_default(&settings);
    ngtcp2_transport_params parameters;
    ngtcp2_transport_params_default(&parameters);
    const ngtcp2_cid id{8, {}};
    const quic::Path way(Address::parse("44.1.0.1:443").value());
    ngtcp2_conn* connection = nullptr;
    if (ngtcp2_conn_client_new(&connection, &id, &id, &way.path, NGTCP2_PROTO_VER_V1, &on,
                               &settings, &parameters, nullptr, nullptr) != 0)
        throw std::runtime_error("ngtcp2 made no connection");
    parameters.initial_max_streams_uni = 1;
    parameters.initial_max_data = parameters.initial_max_stream_data_uni = 1U << 30U;
    ngtcp2_conn_set_early_remote_transport_params(connection, &parameters);
    return connection;
}

TEST(QuicStreams, HoldLittleForAPeerThatGivesCreditAndAcknowledgesNothing) {
    const std::unique_ptr<ngtcp2_conn, void (*)(ngtcp2_conn*)> connection(withGenerousPeer(),
                                                                          ngtcp2_conn_del);
    const Packet packet(Bytes(1000));
    QuicStreams streams;
    QuicStreams::Rest last;
    std::uint64_t held = 0;
    while (held < 2 * QuicStreams::kMostHeldBytes && streams.begin(connection.get(), packet)) {
        last = streams.rest();
        held += last.bytes.size();
        streams.written(last.bytes.size());
    }
    EXPECT_GE(held, QuicStreams::kMostHeldBytes);
    EXPECT_LT(held, QuicStreams::kMostHeldBytes + last.bytes.size());

    streams.acknowledged(last.stream, last.bytes.size());
    EXPECT_TRUE(streams.begin(connection.get(), packet));
}

#endif

}  // namespace
}  // namespace sotto
