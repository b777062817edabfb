#include <windows.h>
// After windows.h, which it needs.
#include <sddl.h>

#include "store/private_files.h"

namespace sotto::private_files {
namespace {

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Full access for the owner and the system, nothing inherited from above, and the same for
/// whatever is made inside: that covers SQLite's journals.
class OwnerOnly {
public:
    OwnerOnly() {
        ConvertStringSecurityDescriptorToSecurityDescriptorW(
            L"D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)", SDDL_REVISION_1,
            &attributes_.lpSecurityDescriptor, nullptr);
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
