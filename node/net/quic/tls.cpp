#include "net/quic/tls.h"

#include <gnutls/x509.h>
#include <ngtcp2/ngtcp2_crypto_gnutls.h>

#include <array>
#include <ctime>

namespace sotto {
namespace {

constexpr const char* kPriorities =
    "%DISABLE_TLS13_COMPAT_MODE:NORMAL:-VERS-ALL:+VERS-TLS1.3:-CIPHER-ALL:+AES-128-GCM:"
    "+AES-256-GCM:+CHACHA20-POLY1305:-GROUP-ALL:+GROUP-X25519:+GROUP-SECP256R1";

/// Null unless `init` succeeds.
template <typename Handle, typename Init, typename... Arguments>
TlsOwned<Handle> own(void (*release)(Handle), Init init, Arguments... arguments) {
    Handle handle = nullptr;
    return {init(&handle, arguments...) == 0 ? handle : nullptr, release};
}

}  // namespace

QuicTls::QuicTls()
    : credentials_(
          own(gnutls_certificate_free_credentials, gnutls_certificate_allocate_credentials)),
      priorities_(own(gnutls_priority_deinit, gnutls_priority_init, kPriorities, nullptr)) {}

bool QuicTls::makeCertificate() {
    const auto key = own(gnutls_x509_privkey_deinit, gnutls_x509_privkey_init);
    const auto owned = own(gnutls_x509_crt_deinit, gnutls_x509_crt_init);
    gnutls_x509_crt_t certificate = owned.get();
    constexpr std::array<std::uint8_t, 1> kSerial{1};
    constexpr std::time_t kNoExpiry = -1;
    return key && owned &&
           gnutls_x509_privkey_generate(key.get(), GNUTLS_PK_EDDSA_ED25519, 256, 0) == 0 &&
           gnutls_x509_crt_set_key(certificate, key.get()) == 0 &&
           gnutls_x509_crt_set_version(certificate, 3) == 0 &&
           gnutls_x509_crt_set_serial(certificate, kSerial.data(), kSerial.size()) == 0 &&
           gnutls_x509_crt_set_activation_time(certificate, 0) == 0 &&
           gnutls_x509_crt_set_expiration_time(certificate, kNoExpiry) == 0 &&
           gnutls_x509_crt_set_dn(certificate, "CN=localhost", nullptr) == 0 &&
           gnutls_x509_crt_sign2(certificate, certificate, key.get(), GNUTLS_DIG_SHA512, 0) == 0 &&
           gnutls_certificate_set_x509_key(credentials_.get(), &certificate, 1, key.get()) >= 0;
}

TlsOwned<gnutls_session_t> QuicTls::startSession(bool accepts, ngtcp2_crypto_conn_ref& connection) {
    const unsigned role = accepts ? GNUTLS_SERVER : GNUTLS_CLIENT;
    auto session = own(gnutls_deinit, gnutls_init, role | GNUTLS_NO_TICKETS | GNUTLS_KEY_SHARE_TOP);
    if (!session || !credentials_ || !priorities_) return {nullptr, gnutls_deinit};
    if (accepts && !hasCertificate_) hasCertificate_ = makeCertificate();

    gnutls_session_set_ptr(session.get(), &connection);
    // Or GnuTLS would write the keys to any file that the environment names.
    gnutls_session_set_keylog_function(
        session.get(), [](gnutls_session_t, const char*, const gnutls_datum_t*) { return 0; });
    std::array<unsigned char, 7> protocol{'s', 'o', 't', 't', 'o', '/', '1'};
    const gnutls_datum_t name{protocol.data(), protocol.size()};
    const auto configure = accepts ? ngtcp2_crypto_gnutls_configure_server_session
                                   : ngtcp2_crypto_gnutls_configure_client_session;
    if (configure(session.get()) != 0 ||
        gnutls_priority_set(session.get(), priorities_.get()) != 0 ||
        gnutls_credentials_set(session.get(), GNUTLS_CRD_CERTIFICATE, credentials_.get()) != 0 ||
        gnutls_alpn_set_protocols(session.get(), &name, 1, GNUTLS_ALPN_MANDATORY) != 0) {
        session.reset();
    }
    return session;
}

}  // namespace sotto
