#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "store/private_files.h"

namespace sotto::private_files {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Makes a new name in `folder` survive a power cut. Some file systems cannot, which is no
/// reason to refuse them.
void sync(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

}  // namespace

std::error_code makeFolder(const std::filesystem::path& folder) {
    if (::mkdir(folder.c_str(), S_IRWXU) != 0) {
        return errno == EEXIST ? std::error_code() : lastError();
    }
    sync(folder / "..");
    return {};
}

std::error_code makeFile(const std::filesystem::path& file) {
    const int descriptor =
        ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) return lastError();
    ::close(descriptor);
    return {};
}

std::error_code publish(const std::filesystem::path& draft, const std::filesystem::path& file) {
    if (::link(draft.c_str(), file.c_str()) != 0 && errno != EEXIST) {
        // FAT has no hard links. There, only the look before the rename guards against a rival.
        const bool absent = ::access(file.c_str(), F_OK) != 0 && errno == ENOENT;
        if (absent && std::rename(draft.c_str(), file.c_str()) != 0) return lastError();
    }
    sync(file.parent_path());
    return {};
}

std::error_code replace(const std::filesystem::path& draft, const std::filesystem::path& file) {
    const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return lastError();
    const std::error_code error = ::fsync(descriptor) != 0 ? lastError() : std::error_code();
    ::close(descriptor);
    if (error) return error;
    if (std::rename(draft.c_str(), file.c_str()) != 0) return lastError();
    sync(file.parent_path());
    return {};
}

std::shared_ptr<void> hold(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) return std::make_shared<int>();
    const bool taken = ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    const std::shared_ptr<int> holder(new int(descriptor), [](const int* held) {
        ::close(*held);
        delete held;
    });
    return taken ? nullptr : holder;
}

void closeToOthers(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        ::chmod(file.c_str(), status.st_mode & S_IRWXU);
    }
}

}  // namespace sotto::private_files
