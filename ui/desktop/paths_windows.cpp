#include "ui/desktop/paths.h"

namespace sotto::ui {

// Qt and Windows both name files in UTF-16, so no path needs an alias.

QString qtPathOf(const std::filesystem::path& path) {
    return QString::fromStdWString(path.native());
}

bool isPathAlias(const QString& /*path*/) {
    return false;
}

void aliasHomeFolders() {}

}  // namespace sotto::ui
