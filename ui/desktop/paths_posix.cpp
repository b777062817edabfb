#include <fcntl.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include "base/text.h"
#include "ui/desktop/paths.h"

namespace sotto::ui {
namespace {

/// With our number and not "self", so that an alias also works for the programs that we start.
QString aliasFolder() {
    return QString("/proc/%1/fd/").arg(getpid());
}

/// Empty if the folder cannot be opened.
QString aliasOf(const std::filesystem::path& folder) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, int> opened;
    const std::lock_guard lock(mutex);
    if (!opened.contains(folder)) {
        const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor < 0) return {};
        opened[folder] = descriptor;
    }
    return aliasFolder() + QString::number(opened[folder]);
}

}  // namespace

QString qtPathOf(const std::filesystem::path& path) {
    std::error_code ignored;
    // Qt makes a relative path absolute, so the working folder counts too.
    std::filesystem::path folder = std::filesystem::absolute(path, ignored);
    if (isUtf8(folder.native())) return QString::fromStdString(path.native());
    std::string rest;
    for (; isUtf8(folder.filename().native()); folder = folder.parent_path())
        rest.insert(0, '/' + folder.filename().native());
    const QString alias = aliasOf(folder);
    // Nothing can be made under /dev/null, whereas a near miss of the name would be a new folder.
    return (alias.isEmpty() ? "/dev/null/unreachable" : alias) + QString::fromStdString(rest);
}

bool isPathAlias(const QString& path) {
    return path.startsWith(aliasFolder());
}

void aliasHomeFolders() {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        const std::string folder = qgetenv(variable).toStdString();
        if (!isUtf8(folder)) qputenv(variable, qtPathOf(folder).toUtf8());
    }
}

}  // namespace sotto::ui
