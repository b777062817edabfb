#pragma once

// ngtcp2 in our terms, and the same whether it is Debian 12's 0.12 or a release from 1.0 on.

#include <ngtcp2/ngtcp2.h>

#include "base/time.h"
#include "net/transport/system_address.h"

namespace sotto::quic {

inline ngtcp2_tstamp stampOf(TimePoint time) {
    return static_cast<ngtcp2_tstamp>(time.time_since_epoch() / 1ns);
}
inline ngtcp2_duration lengthOf(Duration time) {
    return stampOf(TimePoint(time));
}
inline ByteView bytesOf(const ngtcp2_cid& id) {
    return {static_cast<const std::uint8_t*>(id.data), id.datalen};
}

/// Our own end is left blank: the system picks it.
struct Path : ngtcp2_path_storage {
    explicit Path(const Address& remote) : ngtcp2_path_storage{} {
        const sockaddr_storage ours = toSystem(Address());
        const sockaddr_storage theirs = toSystem(remote);
        const auto raw = [](const sockaddr_storage& storage) {
            return reinterpret_cast<const sockaddr*>(&storage);
        };
        ngtcp2_path_storage_init(this, raw(ours), sizeof(sockaddr_in), raw(theirs),
                                 remote.isV6() ? sizeof(sockaddr_in6) : sizeof(sockaddr_in),
                                 nullptr);
    }
    Path(const Path&) = delete;
    Path& operator=(const Path&) = delete;
};

#if NGTCP2_VERSION_NUM >= 0x010000

inline constexpr auto kBbr2 = NGTCP2_CC_ALGO_BBR;
using CloseError = ngtcp2_ccerr;
inline ByteView tokenOf(const ngtcp2_pkt_hd& header) {
    return {header.token, header.tokenlen};
}
inline void takeToken(ngtcp2_settings& settings, const ngtcp2_pkt_hd& header) {
    settings.token = header.token;
    settings.tokenlen = header.tokenlen;
    settings.token_type = NGTCP2_TOKEN_TYPE_RETRY;
}
inline void setOriginalId(ngtcp2_transport_params& parameters, const ngtcp2_cid& id) {
    parameters.original_dcid = id;
    parameters.original_dcid_present = 1;
}
inline ngtcp2_conn_info windowOf(ngtcp2_conn* connection) {
    ngtcp2_conn_info info{};
    ngtcp2_conn_get_conn_info(connection, &info);
    return info;
}

#else

inline constexpr auto kBbr2 = NGTCP2_CC_ALGO_BBR2;
using CloseError = ngtcp2_connection_close_error;
inline ByteView tokenOf(const ngtcp2_pkt_hd& header) {
    return {header.token.base, header.token.len};
}
inline void takeToken(ngtcp2_settings& settings, const ngtcp2_pkt_hd& header) {
    settings.token = header.token;
}
inline void setOriginalId(ngtcp2_transport_params& parameters, const ngtcp2_cid& id) {
    parameters.original_dcid = id;
}
inline ngtcp2_conn_stat windowOf(ngtcp2_conn* connection) {
    ngtcp2_conn_stat info{};
    ngtcp2_conn_get_conn_stat(connection, &info);
    return info;
}

#endif

}  // namespace sotto::quic
