#include <windows.h>
// After windows.h, which it needs.
#include <sddl.h>

#include "store/private_files.h"

namespace sotto::private_files {
namespace {

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// The user's SID. "The owner" would not do: an elevated program's files belong to the
/// administrators, and wine does not know that name.
std::wstring currentUser() {
    struct {
        TOKEN_USER user;
        BYTE sid[SECURITY_MAX_SID_SIZE];
    } found{};
    HANDLE token = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == 0) return L"OW";
    const std::shared_ptr<void> open(token, CloseHandle);
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (GetTokenInformation(token, TokenUser, &found, sizeof found, &size) == 0 ||
        ConvertSidToStringSidW(found.user.User.Sid, &text) == 0) {
        return L"OW";
    }
    const std::shared_ptr<void> allocated(text, LocalFree);
    return text;
}

/// Full access for the user and the system, nothing inherited from above, and the same for
/// whatever is made inside: that covers SQLite's journals.
class OwnerOnly {
public:
    OwnerOnly() {
        const std::wstring rules = L"D:P(A;OICI;FA;;;" + currentUser() + L")(A;OICI;FA;;;SY)";
        ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rules.c_str(), SDDL_REVISION_1, &attributes_.lpSecurityDescriptor, nullptr);
    }
    ~OwnerOnly() { LocalFree(attributes_.lpSecurityDescriptor); }
    OwnerOnly(const OwnerOnly&) = delete;
    OwnerOnly& operator=(const OwnerOnly&) = delete;

    SECURITY_ATTRIBUTES* attributes() { return &attributes_; }

private:
    SECURITY_ATTRIBUTES attributes_{sizeof(SECURITY_ATTRIBUTES), nullptr, FALSE};
};

}  // namespace

std::error_code makeFolder(const std::filesystem::path& folder) {
    OwnerOnly access;
    if (CreateDirectoryW(folder.c_str(), access.attributes()) != 0) return {};
    return GetLastError() == ERROR_ALREADY_EXISTS ? std::error_code() : lastError();
}

std::error_code makeFile(const std::filesystem::path& file) {
    OwnerOnly access;
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, access.attributes(), CREATE_NEW,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return lastError();
    CloseHandle(handle);
    return {};
}

std::error_code publish(const std::filesystem::path& draft, const std::filesystem::path& file) {
    if (MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_WRITE_THROUGH) != 0) return {};
    return GetLastError() == ERROR_ALREADY_EXISTS ? std::error_code() : lastError();
}

std::error_code replace(const std::filesystem::path& draft, const std::filesystem::path& file) {
    const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return MoveFileExW(draft.c_str(), file.c_str(), how) != 0 ? std::error_code() : lastError();
}

std::shared_ptr<void> hold(const std::filesystem::path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return {handle, CloseHandle};
    return GetLastError() == ERROR_SHARING_VIOLATION ? nullptr : std::make_shared<int>();
}

void closeToOthers(const std::filesystem::path& file) {
    OwnerOnly access;
    if (void* descriptor = access.attributes()->lpSecurityDescriptor) {
        SetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor);
    }
}

}  // namespace sotto::private_files
