#pragma once

#include <gnutls/gnutls.h>
#include <ngtcp2/ngtcp2_crypto.h>

#include <memory>

namespace sotto {

template <typename Handle>
using TlsOwned = std::unique_ptr<std::remove_pointer_t<Handle>, void (*)(Handle)>;

/// The TLS 1.3 that QUIC needs: no tickets, and so no 0-RTT. A listener shows a nameless
/// certificate that is new each run, and a dialler does not check it.
class QuicTls {
public:
    QuicTls();

    /// Null on failure. `connection` must outlive it.
    TlsOwned<gnutls_session_t> startSession(bool accepts, ngtcp2_crypto_conn_ref& connection);

private:
    bool makeCertificate();

    TlsOwned<gnutls_certificate_credentials_t> credentials_{nullptr,
                                                            gnutls_certificate_free_credentials};
    TlsOwned<gnutls_priority_t> priorities_{nullptr, gnutls_priority_deinit};
    bool hasCertificate_ = false;
};

}  // namespace sotto
