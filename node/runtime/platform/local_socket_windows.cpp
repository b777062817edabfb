// First, because libuv's winsock2.h must come before windows.h.
#include "runtime/platform/platform.h"

#include <windows.h>

#include <aclapi.h>

#include <array>

// A local socket is a named pipe here. Those live outside the file system, so the folder's access
// list neither keeps others from reading one, nor from making one under our name.
namespace sotto::platform {
namespace {

/// A TOKEN_OWNER is the start of a TOKEN_USER.
struct TokenAnswer {
    TOKEN_USER user;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
};

/// This process's TokenUser or TokenOwner. Null if the system does not tell.
std::shared_ptr<void> ownSid(TOKEN_INFORMATION_CLASS which) {
    HANDLE token = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == 0) return nullptr;
    const std::shared_ptr<void> open(token, CloseHandle);
    const auto found = std::make_shared<TokenAnswer>();
    DWORD size = 0;
    if (GetTokenInformation(token, which, found.get(), sizeof *found, &size) == 0) return nullptr;
    return {found, found->user.User.Sid};
}

}  // namespace

// The folder's number is the same however its path is spelt.
std::shared_ptr<const std::string> localSocketName(const std::filesystem::path& folder) {
    HANDLE handle =
        CreateFileW(folder.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return nullptr;
    const std::shared_ptr<void> open(handle, CloseHandle);
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileInformationByHandle(handle, &about) == 0) return nullptr;
    std::string name = R"(\\.\pipe\sotto-status)";
    for (const DWORD part : {about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow})
        name += '-' + std::to_string(part);
    return std::make_shared<std::string>(std::move(name));
}

bool keepLocalSocketPrivate(uv_os_fd_t listener, const std::string& /*name*/) {
    const std::shared_ptr<void> user = ownSid(TokenUser);
    struct {
        ACL list;
        ACCESS_ALLOWED_ACE entry;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
    } access{};
    SECURITY_DESCRIPTOR descriptor{};
    if (!user || InitializeAcl(&access.list, sizeof access, ACL_REVISION) == 0 ||
        AddAccessAllowedAce(&access.list, ACL_REVISION, FILE_ALL_ACCESS, user.get()) == 0 ||
        InitializeSecurityDescriptor(&descriptor, SECURITY_DESCRIPTOR_REVISION) == 0 ||
        SetSecurityDescriptorDacl(&descriptor, TRUE, &access.list, FALSE) == 0 ||
        SetKernelObjectSecurity(listener, DACL_SECURITY_INFORMATION, &descriptor) == 0) {
        return false;
    }
    DisconnectNamedPipe(listener);  // whoever came before the list was set
    return true;
}

bool isOwnLocalSocket(uv_os_fd_t connection) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetSecurityInfo(connection, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr,
                        nullptr, nullptr, &descriptor) != ERROR_SUCCESS) {
        return false;
    }
    const std::shared_ptr<void> allocated(descriptor, LocalFree);
    if (owner == nullptr) return false;
    // What an elevated program makes belongs to the administrators, and under wine to a group.
    for (const auto& sid : {ownSid(TokenUser), ownSid(TokenOwner)}) {
        if (sid && EqualSid(owner, sid.get()) != 0) return true;
    }
    return IsWellKnownSid(owner, WinBuiltinAdministratorsSid) != 0;
}

}  // namespace sotto::platform
