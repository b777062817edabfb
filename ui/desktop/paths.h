#pragma once

#include <QString>
#include <filesystem>

/// Qt can name only files whose paths are valid Unicode, and a Linux path may hold any bytes.
namespace sotto::ui {

/// The name under which Qt's classes reach the file. It is the path itself if that is Unicode, and
/// otherwise an alias that lasts as long as this process.
QString qtPathOf(const std::filesystem::path& path);
/// Whether qtPathOf() has made up this name, so that it must not be stored.
bool isPathAlias(const QString& path);

/// Points HOME and the XDG folders at aliases where needed. Call it before any thread starts.
void aliasHomeFolders();

}  // namespace sotto::ui
