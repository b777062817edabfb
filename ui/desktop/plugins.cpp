#include "ui/desktop/plugins.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QPluginLoader>

namespace sotto::ui {

PluginReport checkPlugins() {
    QStringList loaded;
    for (const QString& root : QCoreApplication::libraryPaths()) {
        for (const QFileInfo& file : QDir(root + "/platforms").entryInfoList(QDir::Files)) {
            QPluginLoader plugin(file.filePath());
            const QJsonArray keys = plugin.metaData().value("MetaData")["Keys"].toArray();
            for (const char* wanted : {"xcb", "wayland", "windows"}) {
                if (!keys.contains(wanted) || loaded.contains(wanted)) continue;
                if (!plugin.load()) return {false, plugin.errorString()};
                loaded << wanted;
            }
        }
    }
    if (loaded.isEmpty()) return {false, "Qt has no plugin for X11, Wayland or Windows"};
    return {true, QString("Qt %1, with the plugins: %2").arg(qVersion(), loaded.join(", "))};
}

}  // namespace sotto::ui
